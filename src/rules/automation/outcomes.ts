import { bonusOutcome } from "./outcomes/bonus.ts";
import { counterOutcome } from "./outcomes/counter.ts";
import { damageOutcome } from "./outcomes/damage.ts";
import { figureOutcome } from "./outcomes/figure.ts";
import { forgeOutcome } from "./outcomes/forge.ts";
import { grantOutcome } from "./outcomes/grant.ts";
import { halveOutcome } from "./outcomes/halve.ts";
import { healOutcome } from "./outcomes/heal.ts";
import { markerOutcome } from "./outcomes/marker.ts";
import { negateOutcome } from "./outcomes/negate.ts";
import { opposeOutcome } from "./outcomes/oppose.ts";
import { recastOutcome } from "./outcomes/recast.ts";
import { recoverOutcome } from "./outcomes/recover.ts";
import { repeatOutcome } from "./outcomes/repeat.ts";
import { resistOutcome } from "./outcomes/resist.ts";
import { resourceOutcome } from "./outcomes/resource.ts";
import { setOutcome } from "./outcomes/set.ts";
import { statusOutcome } from "./outcomes/status.ts";
import { transferOutcome } from "./outcomes/transfer.ts";
import { woundOutcome } from "./outcomes/wound.ts";

/** Every outcome of a `result` rule, in the order of the editor. The first is the default. */
export const OUTCOME_DEFINITIONS = {
  bonus: bonusOutcome,
  set: setOutcome,
  halve: halveOutcome,
  status: statusOutcome,
  marker: markerOutcome,
  grant: grantOutcome,
  repeat: repeatOutcome,
  recast: recastOutcome,
  negate: negateOutcome,
  damage: damageOutcome,
  wound: woundOutcome,
  heal: healOutcome,
  recover: recoverOutcome,
  transfer: transferOutcome,
  resource: resourceOutcome,
  forge: forgeOutcome,
  resist: resistOutcome,
  oppose: opposeOutcome,
  figure: figureOutcome,
  counter: counterOutcome,
};

export type RuleOutcome = keyof typeof OUTCOME_DEFINITIONS;
export const OUTCOMES = Object.keys(OUTCOME_DEFINITIONS) as RuleOutcome[];
