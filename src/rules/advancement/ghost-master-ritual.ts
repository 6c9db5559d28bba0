import { ActionError } from "../../core/action-error.ts";
import { t } from "../../core/i18n.ts";
import { createLiteralLabel, createLocalizedLabel } from "../../core/terms.ts";
import type { ActorSnapshot } from "../actor-snapshot.ts";
import type { Intent } from "../changes/intents.ts";
import { planAbilityTest, type TestPlan } from "../checks/plan.ts";
import type { TestData } from "../checks/test-data.ts";
import { GHOST_MASTER_RULES } from "../tables/advancement.ts";
import { ROUND_SECONDS } from "../tables/combat.ts";
import { quoteMasterAppearance, requireMaster } from "./ghost-master.ts";

export const findGhostMasterRitual = ({ abilities }: ActorSnapshot) =>
  abilities.find(({ data }) => data.role === "ghostMaster" && data.rank > 0);

/**
 * Returns the ritual's plan and difficulty. Throws before the roll if `quoteMasterAppearance` would reject the
 * appearance.
 */
export function planGhostMasterRitual(snapshot: ActorSnapshot, now: number): { plan: TestPlan; difficulty: number } {
  const ritual = findGhostMasterRitual(snapshot);
  if (!ritual || snapshot.circle < GHOST_MASTER_RULES.circle)
    throw new ActionError("noGhostRitual", { name: snapshot.name, circle: GHOST_MASTER_RULES.circle });
  const { name, spellDefense } = requireMaster(snapshot);
  quoteMasterAppearance({ snapshot, now, free: false });
  const intent: Intent = { kind: "order", order: { what: "masterAppears" }, free: false, at: 0 };
  const plan = {
    ...planAbilityTest(snapshot, ritual),
    subtitle: createLiteralLabel(name),
    against: "difficulty" as const,
  };
  return { plan: { ...plan, consequences: [{ on: "success", recipient: "self", intent }] }, difficulty: spellDefense };
}

/** A failed ritual with a result of 5 or more opens a portal for that many rounds. A lower result has no effect. */
export function withPortal(testData: TestData): TestData {
  const result = testData.rolled?.total ?? 0;
  const timed = { modifiers: [], expires: null, ending: "time" as const, user: "", group: "portal", rank: 0 };
  const effect = {
    label: createLocalizedLabel("Ghost.portal", String(result)),
    img: testData.img,
    statuses: [],
    timed,
  };
  const intent: Intent =
    result >= GHOST_MASTER_RULES.portalFrom
      ? { kind: "effect", effect, seconds: result * ROUND_SECONDS }
      : { kind: "note", text: t("Ghost.nothing") };
  return { ...testData, consequences: [...testData.consequences, { on: "failure", recipient: "self", intent }] };
}
