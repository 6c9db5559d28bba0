import { createLocalizedLabel, createLiteralLabel } from "../../core/terms.ts";
import type { Modifier } from "../automation/modifier.ts";
import { getRuleModifiers } from "../automation/rule.ts";
import type { ActorSourceData } from "../actor-snapshot.ts";
import type { ItemSnapshot } from "../item-snapshot.ts";
import { OPTION_TABLE, STATUS_TABLE } from "../tables/combat.ts";
import { ATTRIBUTES, COMBAT_OPTIONS, RATINGS, STATUSES } from "../constants.ts";

const TEST_BONUSES = ["attack", "damage", "initiative", "knockdown", "recovery"] as const;
/** The keys under `system.bonuses` that Active Effects may change. */
export const BONUS_KEYS = [...ATTRIBUTES, ...RATINGS, "tests", ...TEST_BONUSES] as const;

function getActiveEffectModifiers(bonuses: ActorSourceData["bonuses"]): Modifier[] {
  const source = createLocalizedLabel("Part.activeEffects");
  const modifiers: Modifier[] = [
    ...[...ATTRIBUTES, ...RATINGS].map((stat) => ({ ...source, stat, value: bonuses[stat] ?? 0 })),
    { ...source, stat: "step", value: bonuses.tests ?? 0 },
    ...TEST_BONUSES.map((tag) => ({ ...source, stat: "step" as const, tags: [tag], value: bonuses[tag] ?? 0 })),
  ];
  return modifiers.filter(({ value }) => value).map((modifier) => ({ ...modifier, value: Math.round(modifier.value) }));
}

function getItemModifiers({ type, name, data }: ItemSnapshot, circle: number): Modifier[] {
  if (type === "spell" || !("rules" in data)) return [];
  if (("equipped" in data && !data.equipped) || ("quantity" in data && data.quantity < 1)) return [];
  const ruleModifiers = getRuleModifiers(data.rules, "always", createLiteralLabel(name), {
    rank: "rank" in data ? data.rank : "circle" in data ? data.circle : 0,
    circle,
  });
  if (type === "race" || type === "discipline") return ruleModifiers.map((modifier) => ({ ...modifier, innate: true }));
  // The bonuses of a thread item's woven ranks are cumulative.
  const wovenRanks = type === "threadItem" ? data.ranks.slice(0, data.rank).filter(({ bonus }) => bonus) : [];
  return [
    ...ruleModifiers,
    ...wovenRanks.map(({ stat, bonus, tags }) => ({ ...createLiteralLabel(name), stat, tags, value: bonus })),
  ];
}

/**
 * Returns all of an actor's modifiers: from items, timed effects, statuses, declared combat options and Active Effects.
 */
export function collectModifiers(
  { items, effects, statuses, options, bonuses }: ActorSourceData,
  circle: number,
): Modifier[] {
  const modifiers = items.flatMap((item) => getItemModifiers(item, circle));
  for (const { id, timed } of effects) {
    for (const modifier of timed?.modifiers ?? []) {
      modifiers.push(timed?.ending === "use" || timed?.ending === "opening" ? { ...modifier, spends: id } : modifier);
    }
  }
  for (const status of STATUSES.filter((candidate) => statuses.includes(candidate))) {
    for (const modifier of STATUS_TABLE[status]?.modifiers ?? [])
      modifiers.push({ ...modifier, ...createLocalizedLabel(`Status.${status}`) });
  }
  for (const option of COMBAT_OPTIONS.filter((candidate) => options[candidate] > 0)) {
    const { counted, modifiers: optionModifiers } = OPTION_TABLE[option];
    for (const modifier of optionModifiers) {
      modifiers.push({
        ...modifier,
        ...createLocalizedLabel(`Option.${option}`),
        value: modifier.value * (counted ? options[option] : 1),
      });
    }
  }
  return [...modifiers, ...getActiveEffectModifiers(bonuses)];
}
