import { SYSTEM_ID } from "./system.ts";

/** The build generates each icon from the game-icons set, on a background of color `tint`. */
export const getIconPath = (tint: string, name: string) => `systems/${SYSTEM_ID}/icons/${tint}/${name}.svg`;

/** Icons that the code refers to by name. Data models and pack entries specify their own. */
export const ICONS = {
  spell: getIconPath("violet", "magic-swirl"),
  gear: getIconPath("brown", "knapsack"),
  step: getIconPath("teal", "rune-stone"),
  strike: getIconPath("red", "punch"),
  tail: getIconPath("red", "reptile-tail"),
  claws: getIconPath("red", "claw-slashes"),
  damage: getIconPath("red", "bleeding-wound"),
  recovery: getIconPath("green", "heart-shield"),
  initiative: getIconPath("slate", "crossed-swords"),
  legend: getIconPath("gold", "laurels"),
  newDay: getIconPath("gold", "sunrise"),
  astralSight: getIconPath("violet", "third-eye"),
  effect: getIconPath("violet", "sands-of-time"),

  dead: getIconPath("slate", "death-skull"),
  unconscious: getIconPath("red", "knocked-out-stars"),
  knockedDown: getIconPath("red", "falling"),
  surprised: getIconPath("gold", "surprised"),
  harried: getIconPath("red", "encirclement"),
  blindsided: getIconPath("red", "backstab"),
  partialCover: getIconPath("green", "stone-wall"),
  fullCover: getIconPath("green", "brick-wall"),
  darkness: getIconPath("slate", "night-sky"),
  perfectDarkness: getIconPath("slate", "sight-disabled"),
  blind: getIconPath("slate", "blindfold"),
  invisible: getIconPath("violet", "invisible"),
  fly: getIconPath("teal", "feathered-wing"),
};
