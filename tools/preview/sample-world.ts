import { createStableId } from "../../src/core/ids.ts";
import { CURRENT_FORMAT } from "../../src/migrations/format.ts";
import { SYSTEM_ID } from "../../src/platform/system.ts";
import { getUserId } from "../foundry-mock/server/host.ts";
import { deepClone, mergeDeep } from "../foundry-mock/shared/json.ts";
import {
  GAMEMASTER_ROLE,
  type Json,
  OWNERSHIP,
  type StoredDocument,
  type World,
} from "../foundry-mock/shared/protocol.ts";
import { createSampleWeaveActors } from "./sample-weave-actors.ts";

/** The sample world: a fictional party, some opponents, two GMs and two players. */

const GRID_SIZE = 100;

interface SampleAdept {
  name: string;
  player: string;
  icon: string;
  /** dex, str, tou, per, wil, cha */
  attributes: number[];
  karma: number;
  /** "type id", then a rank, Circle or quantity. */
  items: string[];
}

const PARTY: SampleAdept[] = [
  {
    name: "Kessa Vorn",
    player: "player1",
    icon: "gold/fencer",
    attributes: [16, 13, 13, 10, 10, 12],
    karma: 8,
    items: [
      "race tskrang",
      "discipline swordmaster 2",
      "talent melee-weapons 3",
      "talent avoid-blow 2",
      "talent maneuver 2",
      "talent taunt 2",
      "talent wound-balance 2",
      "talent karma-ritual 1",
      "talent durability 1",
      "talent riposte 1",
      "skill legends-and-heroes 2",
      "skill dancing 1",
      "weapon broadsword",
      "weapon dagger",
      "armor hardened-leather",
      "shield buckler",
      "gear booster-potion",
      "gear adventurers-kit",
    ],
  },
  {
    name: "Borrun Ashhand",
    player: "player2",
    icon: "gold/swordman",
    attributes: [16, 14, 14, 10, 11, 7],
    karma: 6,
    items: [
      "race dwarf",
      "discipline warrior 1",
      "talent melee-weapons 3",
      "talent air-dance 1",
      "talent wood-skin 2",
      "talent acrobatic-strike 1",
      "talent karma-ritual 1",
      "skill ancient-weapons 2",
      "weapon battle-axe",
      "armor ring-mail",
      "gear healing-potion",
    ],
  },
  {
    name: "Ilvane",
    player: "player1",
    icon: "gold/archer",
    attributes: [16, 13, 12, 14, 10, 9],
    karma: 5,
    items: [
      "race elf",
      "discipline archer 1",
      "talent missile-weapons 3",
      "talent true-shot 2",
      "talent mystic-aim 1",
      "talent avoid-blow 1",
      "talent karma-ritual 1",
      "weapon longbow",
      "weapon dagger",
      "gear 20-longbow-arrows",
      "armor padded-leather",
    ],
  },
  {
    name: "Odo Quill",
    player: "player2",
    icon: "gold/pointy-hat",
    attributes: [11, 8, 11, 17, 16, 11],
    karma: 10,
    items: [
      "race human",
      "discipline wizard 1",
      "talent spellcasting 3",
      "talent thread-weaving 2",
      "talent spell-matrix 1",
      "talent karma-ritual 1",
      "talent read-and-write-magic 1",
      "talent versatility 0",
      "spell mind-dagger",
      "spell dispel-magic",
      "weapon quarterstaff",
      "armor padded-cloth",
    ],
  },
];

const COUNT_FIELDS: Partial<Record<string, string>> = { talent: "rank", skill: "rank", discipline: "circle" };

const createFormatFlags = () => ({ [SYSTEM_ID]: { format: CURRENT_FORMAT } });

export function createSampleWorld(packs: Record<string, StoredDocument[]>): World {
  const records = new Map(
    Object.values(packs)
      .flat()
      .map((record) => [record._id, record]),
  );
  const copyPackRecord = (type: string, id: string, changes: Json = {}): StoredDocument => {
    const packRecord = records.get(createStableId(type, id));
    if (!packRecord) throw new Error(`The sample world needs the ${type} "${id}".`);
    const { _key, ...record } = deepClone(packRecord);
    return mergeDeep(record, { folder: null, ...changes });
  };

  const adepts = PARTY.map(
    ({ name, player, icon, attributes: [dex, str, tou, per, wil, cha], karma, items }): StoredDocument => ({
      _id: createStableId("sample", name),
      name,
      type: "character",
      img: `systems/earthdawn1e/icons/${icon}.svg`,
      ownership: { default: OWNERSHIP.LIMITED, [getUserId(player)]: OWNERSHIP.OWNER },
      prototypeToken: { actorLink: true },
      system: {
        format: CURRENT_FORMAT,
        attributes: { dex, str, tou, per, wil, cha },
        play: { karma },
        purse: { silver: 40 },
      },
      items: items.map((itemDescriptor, sort) => {
        const [type = "", id = "", count] = itemDescriptor.split(" ");
        const isEquipped = type === "armor" || type === "shield";
        return copyPackRecord(type, id, {
          sort,
          system: {
            ...(count && { [COUNT_FIELDS[type] ?? "quantity"]: Number(count) }),
            ...(isEquipped && { equipped: true }),
          },
        });
      }),
    }),
  );
  const blankCharacter = {
    _id: createStableId("sample", "blank"),
    name: "New Adept",
    type: "character",
    ownership: { [getUserId("player1")]: OWNERSHIP.OWNER },
    prototypeToken: { actorLink: true },
    system: { format: CURRENT_FORMAT },
  };
  const [bogGob, espagra] = [copyPackRecord("creature", "bog-gob"), copyPackRecord("creature", "espagra")];

  const weaveActors = createSampleWeaveActors(copyPackRecord);

  const createTokenData = (actor: StoredDocument, name: unknown, column: number, row: number) => ({
    _id: createStableId("token", String(name)),
    name,
    actorId: actor._id,
    actorLink: actor.type === "character",
    texture: { src: actor.img },
    x: column * GRID_SIZE,
    y: row * GRID_SIZE,
    flags: createFormatFlags(),
  });
  const tokens = [
    ...adepts.map((adept, index) => createTokenData(adept, adept.name, index, 0)),
    ...[1, 2, 3].map((ordinal) => createTokenData(bogGob, `Bog Gob ${ordinal}`, ordinal + 4, 0)),
    createTokenData(espagra, espagra.name, 8, 0),
    ...weaveActors.map((actor, index) => ({
      ...createTokenData(actor, actor.name, index, 1),
      ...(actor.prototypeToken as Json),
    })),
  ];
  const createUserData = (login: string, name: string, role: number, character?: StoredDocument) => ({
    _id: getUserId(login),
    name,
    role,
    character: character?._id ?? null,
  });

  return {
    User: [
      createUserData("gm", "Gamemaster", GAMEMASTER_ROLE),
      createUserData("gm2", "Second GM", GAMEMASTER_ROLE),
      createUserData("player1", "Player 1", 1, adepts[0]),
      createUserData("player2", "Player 2", 1, adepts[1]),
    ],
    Actor: [...adepts, blankCharacter, bogGob, espagra, ...weaveActors],
    Item: [copyPackRecord("weapon", "short-sword"), copyPackRecord("talent", "climbing")],
    Scene: [{ _id: createStableId("sample", "scene"), name: "Table", tokens, flags: createFormatFlags() }],
    Combat: [],
    ChatMessage: [],
    settings: { "earthdawn1e.weave": true, "earthdawn1e.format": CURRENT_FORMAT },
    time: 0,
  };
}
