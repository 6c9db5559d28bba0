/** Registers low-light vision: normal colours, with dim light seen as bright. */
export function registerVisionModes(): void {
  const { VisionMode } = foundry.canvas.perception;
  const { DIM, BRIGHT } = VisionMode.LIGHTING_LEVELS;
  const lowLight = new VisionMode({
    id: "lowLight",
    label: "ED.Sight.lowLight",
    lighting: { levels: { [DIM]: BRIGHT } },
    vision: { defaults: { attenuation: 0, contrast: 0, saturation: 0, brightness: 0 } },
  });
  Object.assign(CONFIG.Canvas.visionModes, { lowLight });
}
