import { defineArray, defineBoolean, defineChoice, defineString, type InferData } from "../../core/schema.ts";
import { ARMOR_TYPES, ATTRIBUTES, STATS, STATUSES, TEST_TAGS } from "../constants.ts";
import { ROUND_SECONDS } from "../tables/combat.ts";
import { AMOUNT_FIELD } from "./amount.ts";

const RULE_KINDS = ["modify", "replace", "react", "follow", "result"] as const;
/** `chosen`: when the player selects the talent for a test. `switched`: while its toggle on the sheet is on. */
const ACTIVATION_MODES = ["always", "chosen", "switched"] as const;
/**
 * `average`: exactly that level. `plain`: a success with no bonus die. `unresisted` and `resisted`: an actor fails or
 * passes the test that a `resist` or `oppose` outcome gives them. `resisted` rules use that actor's result and apply to
 * the talent's user.
 */
const TRIGGERS = [
  "use",
  "success",
  "failure",
  "average",
  "good",
  "excellent",
  "extraordinary",
  "plain",
  "unresisted",
  "resisted",
] as const;
/** Which of a spell's tests triggers a `result` rule: the Spellcasting Test or the Effect Test. */
const RESULT_SOURCES = ["test", "effect"] as const;
/**
 * `versus`: the user, but only for tests against the target. `others`: any actor that accepts it from the chat card.
 */
const RECIPIENTS = ["self", "target", "versus", "others"] as const;
export const RESOURCES = ["karma", "recoveries", "wounds", "damage"] as const;
const REQUIRED_LEVELS = ["average", "good", "excellent", "extraordinary"] as const;
export const SECONDS_PER_UNIT = { rounds: ROUND_SECONDS, minutes: 60, hours: 3600, days: 86_400 };
export const DURATION_UNITS = ["rounds", "minutes", "hours", "days"] as const;
/**
 * What ends a timed effect besides its duration. `collapse`: its creator falls unconscious. `use`: the first test that
 * it modifies. `time`: nothing else. `wound` and `hit`: the affected actor takes a Wound, or any hit. `opening`: its
 * first use, or any hit on the affected actor before its last round.
 */
const END_CONDITIONS = ["collapse", "use", "time", "wound", "hit", "opening"] as const;

export const TAGS_FIELD = defineArray(defineChoice("Tag", TEST_TAGS));

/**
 * Defines the flat row in which every rule is stored. `outcomes` is a parameter because each outcome imports this file.
 */
export const defineRuleFields = <Outcome extends string>(outcomes: readonly Outcome[]) => ({
  kind: defineChoice("RuleKind", RULE_KINDS),
  when: defineChoice("When", ACTIVATION_MODES),
  /** The modified stat. For `replace`, "str" substitutes for Strength only and "step" for the whole step. */
  stat: defineChoice("Stat", STATS),
  /** Matches tests with any of these tags. If empty, matches every test except a Recovery Test. */
  tags: TAGS_FIELD,
  /**
   * Content id of the talent that a bonus applies to, that `resist` or `oppose` rolls, or whose effects `negate` ends.
   */
  talent: defineString(),
  /** Free text such as "against fear". The rule applies only if the roller selects this condition. */
  condition: defineString(),
  /**
   * For `react`, the margin by which the reaction must exceed the opposing result. For `resist` and `oppose`, the
   * difficulty.
   */
  amount: AMOUNT_FIELD,
  on: defineChoice("Trigger", TRIGGERS),
  from: defineChoice("Origin", RESULT_SOURCES),
  outcome: defineChoice("Outcome", outcomes),
  recipient: defineChoice("Recipient", RECIPIENTS),
  status: defineChoice("Status", STATUSES, "knockedDown"),
  armor: defineChoice("Armor", ARMOR_TYPES),
  resource: defineChoice("Resource", RESOURCES),
  attribute: defineChoice("Attribute", ATTRIBUTES, "wil"),
  /** The success level required to resist or oppose. */
  needs: defineChoice("Level", REQUIRED_LEVELS),
  /** The label of a `figure` outcome, such as "Yards leapt". */
  text: defineString(),
  duration: AMOUNT_FIELD,
  unit: defineChoice("Unit", DURATION_UNITS),
  ending: defineChoice("Ending", END_CONDITIONS),
  /** Whether each use adds another effect instead of replacing the previous one. */
  stacks: defineBoolean(),
});

/** Every field of a stored rule. */
export type RuleFields<Outcome extends string = string> = InferData<ReturnType<typeof defineRuleFields<Outcome>>>;

export type Trigger = RuleFields["on"];
export type EndCondition = RuleFields["ending"];
export type Resource = RuleFields["resource"];
export type Recipient = RuleFields["recipient"];
