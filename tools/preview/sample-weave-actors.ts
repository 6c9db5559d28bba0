import { createStableId } from "../../src/core/ids.ts";
import { CURRENT_FORMAT } from "../../src/migrations/format.ts";
import { getUserId } from "../foundry-mock/server/host.ts";
import { type Json, OWNERSHIP, type StoredDocument } from "../foundry-mock/shared/protocol.ts";

/** The sample world's weave casters, and a mob as their opponent. */

const CASTERS = [
  {
    name: "Teodric Vane",
    player: "player1",
    icon: "wizard-face",
    system: { tradition: "wizard", stats: { knowledge: 3 } },
    casting: 3,
    spells: { "ember-dart": 4, "borrowed-face": 2 },
    items: ["walking-staff", "sleet-wand", "grasping-roots"],
  },
  {
    name: "Sister Amsel",
    player: "player2",
    icon: "healing",
    system: { tradition: "cleric", domains: "Healing, Protection", stats: { knowledge: 4, body: 3 } },
    casting: 3,
    spells: { "knitting-hands": 3, "glass-ward": 2 },
    items: ["wakeful-sword", "heartwood-mail", "eager-buckler"],
  },
  {
    name: "Ysolde Marrow",
    player: "player1",
    icon: "explosion-rays",
    system: { tradition: "sorcerer", stats: { command: 4, coordination: 3 } },
    casting: 4,
    spells: { "bursting-star": 3, "thunder-word": 2 },
    items: ["quilted-coat", "red-cordial", "ring-of-the-sidestep"],
  },
];

export function createSampleWeaveActors(
  copyPackRecord: (type: string, id: string, changes: Json) => StoredDocument,
): StoredDocument[] {
  const createActorData = (name: string, type: string, icon: string) => ({
    _id: createStableId("sample", name),
    name,
    type,
    img: `systems/earthdawn1e/icons/${icon}.svg`,
    system: { format: CURRENT_FORMAT },
  });
  const casters = CASTERS.map(({ name, player, icon, system, casting, spells, items }) => ({
    ...createActorData(name, "caster", `violet/${icon}`),
    ownership: { default: OWNERSHIP.LIMITED, [getUserId(player)]: OWNERSHIP.OWNER },
    prototypeToken: { actorLink: true, bar1: { attribute: "weave" } },
    system: {
      ...system,
      format: CURRENT_FORMAT,
      core: { casting: { rank: casting }, fight: { rank: 2 }, parry: { rank: 1 }, dodge: { rank: 2 } },
      weave: { max: 12 },
      play: { points: 12, experience: 8 },
    },
    items: [
      ...Object.entries(spells).map(([id, rank]) => copyPackRecord("weaveSpell", id, { system: { rank } })),
      ...items.map((id) => copyPackRecord("weaveItem", id, { system: { equipped: true } })),
    ],
  }));
  return [...casters, createActorData("Angry Mob", "mob", "red/three-friends")];
}
