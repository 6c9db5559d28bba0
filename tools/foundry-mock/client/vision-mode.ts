import type { Json } from "../shared/protocol.ts";
import { assertSupportedOptions, StrictObject } from "./strict.ts";

/**
 * `foundry.canvas.perception.VisionMode` (typings, client/canvas/perception/vision-mode). The mock has no vision, so it
 * only validates and keeps the data.
 */
export class VisionMode extends StrictObject {
  static LIGHTING_LEVELS = { DARKNESS: -2, HALFDARK: -1, UNLIT: 0, DIM: 1, BRIGHT: 2, BRIGHTEST: 3 };

  constructor(data: { id: string; label: string; lighting?: { levels?: Json } }) {
    super();
    assertSupportedOptions("VisionMode", data, ["id", "label", "lighting", "vision"]);
    const validLevels = Object.values(VisionMode.LIGHTING_LEVELS).map(String);
    const levels = Object.entries(data.lighting?.levels ?? {}).flat();
    if (!data.id || !data.label || !levels.every((level) => validLevels.includes(String(level))))
      throw new Error(`Invalid VisionMode data: ${JSON.stringify(data)}`);
    Object.assign(this, data);
  }
}
