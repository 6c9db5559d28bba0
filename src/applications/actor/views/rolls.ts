import { ActionError } from "../../../core/action-error.ts";
import { createSum } from "../../../core/terms.ts";
import { localizeLabel, t } from "../../../core/i18n.ts";
import { type ActorSnapshot, getRating } from "../../../rules/actor-snapshot.ts";
import type { TestPlan } from "../../../rules/checks/plan.ts";
import { formatStepDice, renderSumTooltip } from "../../shared/format.ts";

/** Identifies the test that a roll button starts. Rendered as the button's `data-*` attributes. */
interface RollButtonData {
  kind:
    | "attribute"
    | "ability"
    | "attack"
    | "power"
    | "recovery"
    | "ritual"
    | "karmaRitual"
    | "astralSight"
    | "casting"
    | "reattune";
  id?: string;
  variant?: string;
}

/** View model of a roll button with its step and dice, or `{ error }` if the rules reject the test. */
export function prepareRollButton(snapshot: ActorSnapshot, buttonData: RollButtonData, createPlan: () => TestPlan) {
  try {
    const plan = createPlan();
    const name = [plan.title, plan.subtitle].flatMap((label) => (label ? localizeLabel(label) : [])).join(", ");
    const step = plan.parts && createSum(plan.parts, 1);
    const karmaStep = getRating(snapshot, "karmaStep");
    const karmaDie = karmaStep ? formatStepDice(karmaStep) : "?";
    const requiredKarma = plan.karma === "required" && karmaDie;
    const dice = step ? formatStepDice(step.value) : "";
    return {
      ...buttonData,
      step: step?.value,
      dice,
      // The accessible name includes the visible text, for voice control.
      label: step
        ? t("Roll.label", { name, step: step.value, dice: requiredKarma ? `${dice} +${karmaDie}` : dice })
        : t("Roll.use", { name: requiredKarma ? `+${karmaDie} ${name}` : name }),
      tooltip: step ? renderSumTooltip(t("Word.step"), step, t("Roll.hint")) : "",
      requiredKarma,
      optionalKarma: plan.karma === "optional" && { die: karmaDie, label: t("Roll.karmaLabel", { name }) },
    };
  } catch (error) {
    if (error instanceof ActionError) return { error: error.message };
    throw error;
  }
}

/** View model of a characteristic, with a tooltip that lists its terms. */
export function prepareStatView(
  label: string,
  stat: { value: number; parts: Parameters<typeof createSum>[0] } | null,
  note = "",
) {
  if (!stat) return { label, value: "–", tooltip: "" };
  return { label, value: stat.value === 0.5 ? "½" : String(stat.value), tooltip: renderSumTooltip(label, stat, note) };
}

export const prepareRatingView = (
  snapshot: ActorSnapshot,
  name: keyof ActorSnapshot["ratings"],
  useShortLabel = false,
) => ({
  ...prepareStatView(t(`Stat.${name}`), snapshot.ratings[name]),
  ...(useShortLabel && { label: t(`Short.${name}`) }),
});
