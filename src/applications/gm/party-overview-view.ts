import type { AnyActor } from "../../operations/actors.ts";
import { getActorSnapshot } from "../../workflows/actors.ts";
import { t } from "../../core/i18n.ts";
import { type ActorSnapshot, hasStatus } from "../../rules/actor-snapshot.ts";
import { getSilverValue } from "../../rules/character/currency.ts";
import { type ItemSnapshot, filterByType } from "../../rules/item-snapshot.ts";
import { getMatrices } from "../../rules/magic/matrices.ts";
import { getCircleReadiness } from "../../rules/party/readiness.ts";
import { TRAINING_RULES } from "../../rules/tables/advancement.ts";
import { DEFENSES } from "../../rules/constants.ts";
import { prepareVitalsView } from "../actor/views/common.ts";
import { prepareRatingView } from "../actor/views/rolls.ts";
import { formatEffectLabel, formatNumber } from "../shared/format.ts";

function prepareReadinessView(snapshot: ActorSnapshot, discipline: ItemSnapshot<"discipline">) {
  const { stage, circle, amount } = getCircleReadiness(snapshot, discipline, game.time.worldTime);
  const showsPrice = stage === "short" || stage === "affordable";
  return {
    stage,
    ready: stage === "ready" || stage === "trained",
    text: t(`Readiness.${stage}`, { circle, figure: formatNumber(amount), of: TRAINING_RULES.hours }),
    tooltip: showsPrice ? `${discipline.name}. ${t("Advance.priceNote")}` : discipline.name,
  };
}

/** View model of one character's row in the party overview. */
export function preparePartyMemberView(actor: AnyActor, isSelected: boolean) {
  const snapshot = getActorSnapshot(actor);
  const { damage, damagePercent, unconsciousPercent, ratings, wounds, penalty, karma, recovery, chips } =
    prepareVitalsView(actor, snapshot);
  const disciplines = filterByType(snapshot.items, "discipline");
  // The sheet's chips omit Active Effects that modules or the GM created through Foundry itself.
  const externalEffects = snapshot.effects.filter(({ timed, statuses }) => !timed && !statuses.length);
  return {
    selected: isSelected,
    damage,
    damagePercent,
    unconsciousPercent,
    ratings,
    wounds,
    penalty,
    karma,
    uuid: actor.uuid,
    name: snapshot.name,
    img: actor.img,
    incapacitated: hasStatus(snapshot, "dead") || hasStatus(snapshot, "unconscious"),
    disciplineText: disciplines.map(({ name, data }) => `${name} ${data.circle}`).join(" · ") || t("Desk.noDiscipline"),
    recovery: recovery && recovery.remainingText,
    defenses: DEFENSES.map((name) => prepareRatingView(snapshot, name, true)),
    legend: formatNumber(snapshot.legend.current),
    total: formatNumber(snapshot.legend.total),
    silver: formatNumber(getSilverValue(snapshot.purse)),
    circles: disciplines.map((discipline) => prepareReadinessView(snapshot, discipline)),
    chips: [...chips, ...externalEffects.map((effect) => ({ text: formatEffectLabel(effect), kind: "option" }))],
    matrices: getMatrices(snapshot).map(({ name, spells, usable }) => ({
      name,
      empty: !spells.length,
      text: t(usable ? "Change.told" : "Desk.stowed", {
        name: spells.map((spell) => spell.name).join(", ") || t("Desk.emptyMatrix"),
      }),
    })),
  };
}
