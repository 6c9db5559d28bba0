import { ActionError } from "../../core/action-error.ts";
import { createLocalizedLabel, createLiteralLabel, createTerm } from "../../core/terms.ts";
import { SECONDS_PER_UNIT } from "../automation/rule-fields.ts";
import { type ActorSnapshot, getNaturalRating } from "../actor-snapshot.ts";
import type { Intent } from "../changes/intents.ts";
import { HORROR_MARK_DAYS, RAW_MAGIC_TABLE } from "../tables/magic.ts";
import type { AttackData } from "../checks/test-data.ts";
import type { PreparedTest } from "../checks/perform.ts";
import { planStepTest } from "../checks/plan.ts";
import { withRating } from "../checks/targets.ts";
import type { AstralRegion } from "../constants.ts";
import { GM_ONLY_UNDO } from "../changes/intents/restrict-undo.ts";

const createRegionStepTerms = (circle: number, region: AstralRegion, regionSteps: number) => [
  createTerm("Word.circle", circle),
  createTerm(`Region.${region}`, regionSteps),
];

/**
 * Prepares the Warping Test against the caster's unmodified Spell Defense. Only natural Mystic Armor reduces its
 * damage.
 */
export function prepareWarpingTest(caster: ActorSnapshot, circle: number, region: AstralRegion): PreparedTest {
  const { warping, damage } = RAW_MAGIC_TABLE[region];
  const attack: AttackData = {
    weapon: createLocalizedLabel("Method.raw"),
    weaponId: "",
    kind: "unarmed",
    damage: circle,
    addsStrength: false,
    impersonal: true,
    extras: [createTerm(`Region.${region}`, damage)],
    harm: { armor: "mystic", natural: true, isWarping: true },
    blindside: true,
  };
  const plan = {
    ...planStepTest(1, createLocalizedLabel("Purpose.warping")),
    purpose: "warping" as const,
    parts: createRegionStepTerms(circle, region, warping),
    karma: "no" as const,
    against: "spellDefense" as const,
    costs: [GM_ONLY_UNDO],
    attack,
  };
  return { plan, choices: { targets: [withRating(caster, "spellDefense", getNaturalRating(caster, "spellDefense"))] } };
}

/** A Mark is stored as an effect on `horror`, so nothing is stored on `victim`. Applying it again renews it. */
export function createHorrorMarkIntent(horror: ActorSnapshot, victim: Pick<ActorSnapshot, "uuid" | "name">): Intent {
  const timed = {
    modifiers: [],
    expires: null,
    ending: "time" as const,
    user: horror.uuid,
    group: `mark/${victim.uuid}`,
    rank: 0,
    victim: victim.uuid,
  };
  return {
    kind: "effect",
    effect: { label: createLocalizedLabel("Magic.markOn", victim.name), img: "", statuses: [], timed },
    seconds: HORROR_MARK_DAYS * SECONDS_PER_UNIT.days,
  };
}

/** Prepares a nearby Horror's test to Mark `caster`. The step is capped at the Horror's Spellcasting step. */
export function prepareHorrorMarkTest(
  horror: ActorSnapshot,
  caster: ActorSnapshot,
  circle: number,
  region: AstralRegion,
): PreparedTest {
  const { mark } = RAW_MAGIC_TABLE[region];
  if (mark === null) throw new ActionError("regionSafe");
  if (horror.spellcasting === null)
    throw new ActionError("noSuchStep", { name: horror.name, what: createLocalizedLabel("Role.spellcasting") });
  const parts = [
    ...createRegionStepTerms(circle, region, mark),
    createTerm("Magic.horrorLimit", Math.min(0, horror.spellcasting - circle - mark)),
  ];
  const consequences = [
    { on: "success" as const, recipient: "self" as const, intent: createHorrorMarkIntent(horror, caster) },
  ];
  const plan = {
    ...planStepTest(1, createLocalizedLabel("Magic.markTest")),
    subtitle: createLiteralLabel(caster.name),
    parts,
    consequences,
    karma: "no" as const,
  };
  return { plan, choices: { difficulty: getNaturalRating(caster, "spellDefense") } };
}
