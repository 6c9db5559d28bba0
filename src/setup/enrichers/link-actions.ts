import { applyDamage } from "../../workflows/combat/damage.ts";
import { runProcedure } from "../../workflows/procedure-runner.ts";
import { loadDefaultTalents } from "../../workflows/compendium/content.ts";
import { postCard, getDefaultAudience } from "../../workflows/chat/messages.ts";
import type { PendingTest } from "../../workflows/checks/roll.ts";
import { rollStepCommand } from "../../workflows/checks/step-command.ts";
import { redactTargetNames } from "../../workflows/redaction.ts";
import { getActorSnapshot, getControlledActors, getSelectedActors, getTargetedActors } from "../../workflows/actors.ts";
import { requireGM } from "../../operations/permissions.ts";
import { createAbilityTests, createAttributeTests, type PendingTests } from "../../workflows/checks/actor-tests.ts";
import { startLegendAward } from "../../applications/dialogs/legend-dialogs.ts";
import { createTargetChecklist } from "../../applications/dialogs/target-checklist.ts";
import { openPrompt } from "../../applications/dialogs/prompt.ts";
import { startTest } from "../../applications/dialogs/roll-dialog.ts";
import { ActionError } from "../../core/action-error.ts";
import { createLocalizedLabel } from "../../core/terms.ts";
import { t } from "../../core/i18n.ts";
import { runAndNotifyErrors } from "../../platform/notifications.ts";
import { findAttributeByName, type JournalLink } from "../../rules/link-parser.ts";
import { performTest } from "../../rules/checks/perform.ts";
import { planStepTest } from "../../rules/checks/plan.ts";
import { createTargetData } from "../../rules/checks/targets.ts";

/** The actions that a click on an enriched link performs. */

type LinkOfKind<Kind> = Extract<JournalLink, { kind: Kind }>;

async function rollTestLink({ test, difficulty }: LinkOfKind<"test">, event: MouseEvent): Promise<void> {
  const actors = getControlledActors().filter(({ isOwner }) => isOwner);
  if (!actors.length) throw new ActionError("nobodySelected");
  await loadDefaultTalents();
  const attribute = findAttributeByName(test);
  const withLinkDifficulty = (pendingTest: PendingTest): PendingTest => ({
    ...pendingTest,
    prepare(snapshot, options) {
      const prepared = pendingTest.prepare(snapshot, options);
      return difficulty ? { ...prepared, choices: { difficulty, ...prepared.choices } } : prepared;
    },
  });
  // An error for one actor does not stop the others.
  for (const actor of actors) {
    const createTests = () => (attribute ? createAttributeTests(actor, attribute) : createAbilityTests(actor, test));
    await runAndNotifyErrors(() => startTest(createTests().map(withLinkDifficulty) as PendingTests, event));
  }
}

/** Rolls a Damage Test with no actor, against the GM's targets. Its card is applied like any other. */
async function rollDamageLink({ amount, armor }: LinkOfKind<"damage">): Promise<unknown> {
  const plan = {
    ...planStepTest(amount, createLocalizedLabel("Purpose.damage")),
    purpose: "damage",
    against: "none",
  } as const;
  const audience = getDefaultAudience(null);
  const { outcome, rolls } = await runProcedure(performTest(null, plan), !audience.blind);
  const facts = {
    ...outcome,
    targets: redactTargetNames(createTargetData(getTargetedActors().map(getActorSnapshot), "none", null)),
    harm: { amount: outcome.rolled?.total ?? 0, armor, ruling: armor },
  };
  return postCard({ type: "test", system: { actor: "", facts }, audience, rolls });
}

function promptDamageTargets({ amount, armor }: LinkOfKind<"damage">): Promise<void> {
  const targetedActors = getTargetedActors();
  const actorOptions = createTargetChecklist(
    canvas.scene,
    targetedActors.length ? targetedActors : getSelectedActors(),
  );
  return openPrompt({
    title: t(`Title.damage.${armor}`, { name: amount }),
    checklists: [{ title: t("Card.targets"), options: actorOptions.options }],
    buttons: [{ label: t("Card.apply") }],
    async submit(values) {
      const recipients = actorOptions.readSelection(values);
      if (!recipients.length) throw new ActionError("noRecipients");
      for (const { actor, token } of recipients)
        await runAndNotifyErrors(() => applyDamage(actor, { amount, armor }, token ?? undefined));
    },
  });
}

/**
 * Performs the action of `link`. `isRequest` is true if the GM clicked a test link's request button. A GM who controls
 * no actor always gets the request dialog.
 */
export async function executeLink(link: JournalLink, event: MouseEvent, isRequest: boolean): Promise<unknown> {
  if (link.kind === "step") return rollStepCommand(link);
  if (link.kind === "test") {
    if (!game.user.isGM || (!isRequest && getControlledActors().length)) return rollTestLink(link, event);
    return (await import("../../applications/gm/request-dialog.ts")).openRequestDialog(link);
  }
  requireGM();
  if (link.kind === "legend") return startLegendAward(link);
  return link.rolled ? rollDamageLink(link) : promptDamageTargets(link);
}
