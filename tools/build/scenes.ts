import { createStableId } from "../../src/core/ids.ts";
import { mapFromKeys } from "../../src/rules/constants.ts";
import { readManifest } from "../manifest.ts";
import { getProjectPath } from "../paths.ts";
import type { StoredDocument } from "../foundry-mock/shared/protocol.ts";
import { validateKeys, DOCUMENT_STATS, createTokenData } from "./records.ts";

type GridPosition = [column: number, row: number];

export interface SceneSource {
  id: string;
  name: string;
  squares: GridPosition;
  tokens: { creature: string; at: GridPosition[]; name?: string; hidden?: boolean; neutral?: boolean }[];
}

const GRID_SIZE = 100;
const { distance, units } = readManifest(getProjectPath()).grid;

/** v13's default values. v14 builds a scene's Level from these fields, and its migrations expect complete data. */
const BACKGROUND_DEFAULTS = {
  anchorX: 0,
  anchorY: 0,
  offsetX: 0,
  offsetY: 0,
  fit: "fill",
  scaleX: 1,
  scaleY: 1,
  rotation: 0,
  tint: "#ffffff",
  alphaThreshold: 0,
};
const NEUTRAL_AMBIENCE = mapFromKeys(["hue", "intensity", "luminosity", "saturation", "shadows"], () => 0);
const SCENE_DEFAULTS = {
  initial: { x: null, y: null, scale: null },
  environment: {
    darknessLevel: 0,
    darknessLock: false,
    cycle: true,
    globalLight: {
      enabled: true,
      bright: false,
      color: null,
      alpha: 0.5,
      coloration: 1,
      darkness: { min: 0, max: 1 },
      ...mapFromKeys(["luminosity", "saturation", "contrast", "shadows"], () => 0),
    },
    base: NEUTRAL_AMBIENCE,
    dark: NEUTRAL_AMBIENCE,
  },
  backgroundColor: "#999999",
  foreground: null,
  foregroundElevation: null,
  fog: { exploration: true, overlay: null, colors: { explored: null, unexplored: null } },
  ...mapFromKeys(["drawings", "lights", "notes", "regions", "sounds", "templates", "tiles", "walls"], () => []),
};

/** A whole ActorDelta, as Foundry exports it. On import, Babele renames every token whose delta has no `name`. */
const createDelta = (_id: string, name: string) => ({
  _id,
  name,
  type: null,
  img: null,
  ownership: null,
  system: {},
  items: [],
  effects: [],
  flags: {},
});

/**
 * Creates a Scene record with a grid, no walls and no token vision. `padding` is 0, so the grid starts at the corner of
 * the image.
 */
export function createSceneRecord(
  scene: SceneSource,
  _id: string,
  mapPath: string,
  getActorRecord: (id: string) => StoredDocument,
): StoredDocument {
  validateKeys(scene, ["id", "name", "squares", "tokens"]);
  const [columnCount, rowCount] = scene.squares;
  const tokens = scene.tokens.flatMap((group) => {
    validateKeys(group, ["creature", "at"], ["name", "hidden", "neutral"]);
    const actor = getActorRecord(group.creature);
    const name = group.name ?? String(actor.name);
    return group.at.map(([column, row], index) => {
      if (!(column >= 0 && column < columnCount && row >= 0 && row < rowCount))
        throw new Error(`token "${name}" at [${column}, ${row}] is outside the ${columnCount}×${rowCount} grid`);
      const tokenName = group.at.length > 1 ? `${name} ${index + 1}` : name;
      return {
        ...createTokenData(tokenName, String(actor.img), group.neutral ? "neutral" : "hostile"),
        // Two tokens on the same square get the same id, which fails the build.
        _id: createStableId(_id, column, row),
        actorId: actor._id,
        actorLink: false,
        delta: createDelta(createStableId(_id, column, row, "delta"), tokenName),
        detectionModes: [],
        elevation: 0,
        hidden: group.hidden ?? false,
        x: column * GRID_SIZE,
        y: row * GRID_SIZE,
      };
    });
  });
  return {
    _id,
    name: scene.name,
    navigation: true,
    ...SCENE_DEFAULTS,
    background: { ...BACKGROUND_DEFAULTS, src: mapPath },
    width: columnCount * GRID_SIZE,
    height: rowCount * GRID_SIZE,
    padding: 0,
    grid: { distance, units, size: GRID_SIZE },
    tokenVision: false,
    tokens,
    _stats: DOCUMENT_STATS,
  };
}
