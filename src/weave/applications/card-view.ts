import { findAnyActor } from "../../operations/actors.ts";
import { isConcealed } from "../../operations/permissions.ts";
import { isWeaveCardEditable, isWeaveCardUndone } from "../workflows/roll.ts";
import { isAwaitingRound, getDeclaredRolls, getVisibleNameByUuid, type WeaveStepReport } from "../workflows/round.ts";
import { isWeaveCardResolved, getWeaveStageOperation } from "../workflows/stages.ts";
import type { OperationRef } from "../../data/message/card.ts";
import type { WeaveCardModel } from "../data/card.ts";
import { ICONS } from "../../platform/icons.ts";
import type { Term } from "../../core/terms.ts";
import { localizeLabel, t } from "../../core/i18n.ts";
import { buildSummaryChips, formatTerms } from "../../applications/shared/format.ts";
import { getHitLocation } from "../rules/hit-locations.ts";
import { WEAVE_DAMAGE_KINDS } from "../rules/snapshot.ts";
import { formatPool } from "../rules/pool.ts";
import type { WeaveIntent } from "../rules/intents.ts";
import { getSelectableSets, type RolledPool } from "../rules/roll.ts";
import {
  type DeclaredRoll,
  createHitOrHealIntent,
  type RolledAction,
  getRolledActions,
  getActionRecipients,
} from "../rules/round.ts";
import { formatSet, groupFaces } from "../rules/sets.ts";
import { MIN_SET_WIDTH } from "../rules/constants.ts";
import { prepareOperationView } from "../../applications/chat/operation-view.ts";
import { getTokenIdentity } from "../../operations/visibility.ts";
import { CasterModel } from "../data/caster.ts";
import { getWeaveActorModel } from "../data/weave-actor.ts";

/** View models of One-Roll cards: a single roll, or a resolved round. */

/** Builds the player-visible chips of `summary`. A mob's losses are never concealed. */
const buildVisibleChips = (uuid: string, summary: Term[]) => {
  const actor = findAnyActor(uuid);
  return buildSummaryChips(summary, !getWeaveActorModel(actor)?.areLossesPublic && isConcealed(actor));
};

const prepareEffectView = (operation: OperationRef) => ({
  ...prepareOperationView(operation),
  chips: buildVisibleChips(operation.actor, operation.summary),
});

/** Groups the dice by face, widest set first. Master dice count as the face that they were assigned. */
function groupDiceByFace({ rolled, experts, picks, pool }: RolledPool) {
  const masterFaces = picks.flatMap((pick) => (pick ? Array<number>(pick.masters).fill(pick.height) : []));
  const facesByKind = { normal: rolled, expert: experts, master: masterFaces };
  const groups = groupFaces(Object.values(facesByKind).flat())
    .filter(({ width }) => width)
    .map((set) => ({
      caption: set.width >= MIN_SET_WIDTH ? formatSet(set) : "",
      isAssigned: picks.some((pick) => pick?.height === set.height),
      dice: Object.entries(facesByKind).flatMap(([kind, faces]) =>
        faces
          .filter((face) => face === set.height)
          .map((face) => ({ face, kind, badge: kind !== "normal" && t(`Weave.Mark.${kind}`) })),
      ),
    }));
  const unassignedMasterDice = Array.from({ length: pool.master - masterFaces.length }, () => ({
    face: "?",
    kind: "master",
    badge: t("Weave.Mark.master"),
  }));
  return unassignedMasterDice.length ? [...groups, { dice: unassignedMasterDice }] : groups;
}

/** Formats a hit or heal intent, such as "Torso · 3 shock". Returns "" for any other intent. */
function formatDamageOrHealing(intent?: WeaveIntent | null): string {
  if (intent?.kind !== "hit" && intent?.kind !== "heal") return "";
  const { damage } = intent;
  const amounts = WEAVE_DAMAGE_KINDS.filter((kind) => damage[kind]).map((kind) =>
    t(`Weave.Amount.${kind}`, { value: damage[kind] }),
  );
  const heading =
    intent.kind === "heal" ? t("Weave.Use.heal") : t(`Weave.Location.${getHitLocation(intent.set.height)}`);
  return [heading, ...amounts].join(" · ");
}

/** Formats an action's result: damage and hit location, an effect's duration, or the difficulty if no set was rolled. */
function formatActionResult({ deed: weaveAction, set }: RolledAction, { facts }: DeclaredRoll): string {
  if (!set) return weaveAction.difficulty > 1 ? t("Weave.difficultyOf", { value: weaveAction.difficulty }) : "";
  if (weaveAction.use === "cast" && facts.casting?.shapes) return t("Weave.lasts", { count: set.width });
  return /attack|heal/.test(weaveAction.use)
    ? formatDamageOrHealing(createHitOrHealIntent(weaveAction, set))
    : t("Weave.success");
}

function prepareTargetViews(
  card: WeaveCardModel,
  roll: DeclaredRoll,
  { deed: weaveAction, set }: RolledAction,
  index: number,
) {
  return (set ? getActionRecipients(weaveAction, roll) : []).flatMap((uuid) => {
    const name = card.targets.find((target) => target.uuid === uuid)?.name;
    if (name === "" && !game.user.isGM) return [];
    const operationState = getWeaveStageOperation(card, index, uuid);
    const isApplied = operationState?.status === "applied";
    return {
      uuid,
      index,
      name: name || getVisibleNameByUuid(uuid),
      note: isApplied ? t("Card.applied") : operationState ? "" : t("OperationStatus.deleted"),
      chips: isApplied ? buildVisibleChips(uuid, operationState.summary) : [],
      canApply: operationState?.status === "pending" && operationState.actor.isOwner && isAwaitingRound(card),
      canUndo: isApplied && operationState.actor.isOwner && isAwaitingRound(card),
    };
  });
}

function prepareOneRollView(card: WeaveCardModel, roll: DeclaredRoll) {
  const { throws, casting } = roll.facts;
  const rolledActions = getRolledActions(roll.facts);
  const isEditable = isWeaveCardEditable(card);
  const isRollerConcealed = card.actor !== "" && isConcealed(findAnyActor(card.actor));
  const roller = findAnyActor(card.actor);
  // The portrait of a GM's caster would give away a disguised token.
  const tokenImage = roller && isRollerConcealed ? getTokenIdentity(roller).token?.texture.src : null;
  const [firstAction] = rolledActions;
  const hasMultipleActions = (throws[0]?.deeds.length ?? 0) > 1;
  return {
    img: tokenImage ?? roller?.img ?? CasterModel.metadata.icon,
    title:
      firstAction && (card.actor || !hasMultipleActions) ? localizeLabel(firstAction.deed.title) : t("Weave.oneRoll"),
    subtitle: casting && t(casting.shapes ? "Weave.freeform" : "Type.weaveSpell"),
    throws: throws.map((poolRoll, throwIndex) => ({
      throwIndex,
      heading: throwIndex > 0 && t("Weave.ownDice"),
      groups: groupDiceByFace(poolRoll),
      pool: formatPool(poolRoll.pool),
      terms: isRollerConcealed ? [] : formatTerms(poolRoll.parts),
      actions: rolledActions.flatMap((rolledAction, index) => {
        if (rolledAction.instant !== throwIndex > 0) return [];
        const actionIndex = throwIndex ? 0 : index;
        const { deed: weaveAction, set } = rolledAction;
        const pick = poolRoll.picks[actionIndex];
        // When casting is the only action, the widest set is always the best, so no alternatives are offered.
        const options =
          isEditable && (hasMultipleActions || weaveAction.use !== "cast")
            ? getSelectableSets(poolRoll, actionIndex)
            : [];
        return {
          actionIndex,
          title: hasMultipleActions && !throwIndex && localizeLabel(weaveAction.title),
          isFailure: !set,
          result: set ? formatSet(set) : t(weaveAction.follows && pick ? "Weave.notCast" : "Weave.noSet"),
          resultDetail: [
            set && pick && pick.width > set.width && t("Weave.capped", { set: formatSet(pick) }),
            formatActionResult(rolledAction, roll),
          ]
            .filter(Boolean)
            .join(" · "),
          options:
            options.length > Number(Boolean(pick)) &&
            options.map((option) => ({
              ...option,
              text: formatSet(option),
              isSelected: option.height === pick?.height,
            })),
          targets: prepareTargetViews(card, roll, rolledAction, index),
        };
      }),
    })),
    cost: casting &&
      !isRollerConcealed &&
      throws[0]?.picks[0] && {
        title: t("Weave.cost", { value: casting.price.value }),
        terms: formatTerms(casting.price.parts),
      },
    operation: card.entries.map(prepareOperationView)[0],
    undone: isWeaveCardUndone(card),
    isResolved: isWeaveCardResolved(card),
    isBlindPending: roll.facts.blind && isAwaitingRound(card),
    canRetarget:
      isEditable &&
      card.actor &&
      rolledActions.some(({ deed: weaveAction, set }) => set && /attack|heal/.test(weaveAction.use)),
    canResolveRound: game.user.isGM && isAwaitingRound(card),
  };
}

export const prepareRoundStepViews = (steps: WeaveStepReport[]) =>
  steps.map(({ name, title, set, from, outcome, effects }) => ({
    name,
    set: set ? formatSet(set) : "–",
    detail: [
      localizeLabel(title),
      set && from > set.width && t("Weave.cutFrom", { set: formatSet({ ...set, width: from }) }),
    ]
      .filter(Boolean)
      .join(" · "),
    note: outcome !== "acts" && t(`Weave.Outcome.${outcome}`),
    effects: effects.map(({ name: target, stopped, intent, entry }) => ({
      ...(entry && prepareEffectView(entry)),
      name: target,
      resultText: stopped ? t("Weave.stopped") : formatDamageOrHealing(intent),
    })),
  }));

export function prepareWeaveCardView(card: WeaveCardModel): object {
  const [roll] = getDeclaredRolls(card);
  if (roll) return prepareOneRollView(card, roll);
  const undone = card.entries.map(prepareOperationView).every((operation) => operation.undone);
  return { img: ICONS.initiative, title: t("Weave.round"), steps: prepareRoundStepViews(card.steps), undone };
}
