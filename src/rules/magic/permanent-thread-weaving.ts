import { ActionError } from "../../core/action-error.ts";
import { createLiteralLabel } from "../../core/terms.ts";
import type { ActorSnapshot } from "../actor-snapshot.ts";
import { requireItem } from "../advancement/requests.ts";
import type { Intent } from "../changes/intents.ts";
import type { PreparedTest } from "../checks/perform.ts";
import { planTest } from "../checks/plan.ts";
import { PERMANENT_THREAD_RULES } from "../tables/magic.ts";
import { quoteThreadRank } from "./permanent-threads.ts";
import { requireAbilityWithRole } from "./spells.ts";

/** Prepares Thread Weaving against the current thread rank + 8. The Legend is paid only on a success. */
export function preparePermanentThreadTest(snapshot: ActorSnapshot, itemId: string, timestamp: number): PreparedTest {
  const { name, img, data } = requireItem(snapshot, itemId, "threadItem");
  const ability = requireAbilityWithRole(snapshot, "threadWeaving");
  const request = { what: "thread", item: itemId, rank: data.rank + 1 } as const;
  const { legend = 0 } = quoteThreadRank({ snapshot, now: 0, free: false }, request);
  const { current } = snapshot.legend;
  if (legend > current) throw new ActionError("tooLittleLegend", { name: snapshot.name, needed: legend, current });

  const intent: Intent = { kind: "order", order: request, free: false, at: timestamp };
  const plan = planTest(snapshot, {
    purpose: "weaving",
    ability,
    img,
    title: createLiteralLabel(name),
    subtitle: createLiteralLabel(ability.name),
    parts: ability.base,
    against: "difficulty",
    consequences: [{ on: "success", recipient: "self", intent }],
  });
  return { plan, choices: { difficulty: data.rank + PERMANENT_THREAD_RULES.difficulty } };
}
