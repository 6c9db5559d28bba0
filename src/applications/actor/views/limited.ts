import { type AnyActor, getActorName } from "../../../operations/actors.ts";
import { getEffectSnapshot } from "../../../data/effects.ts";
import { ICONS } from "../../../platform/icons.ts";
import { t } from "../../../core/i18n.ts";
import { STATUSES } from "../../../rules/constants.ts";

/** View model for a user with Limited permission: name, portrait, race, appearance and statuses only. */
export function prepareLimitedView(actor: AnyActor) {
  const activeStatuses = actor.effects
    .filter(({ active }) => active)
    .flatMap((effect) => getEffectSnapshot(effect).statuses);
  return {
    limited: true,
    name: getActorName(actor),
    img: actor.img,
    race: actor.items.find(({ type }) => type === "race")?.name,
    appearance: foundry.utils.getProperty(actor.system, "appearance"),
    statuses: STATUSES.filter((id) => activeStatuses.includes(id)).map((id) => ({
      label: t(`Status.${id}`),
      img: ICONS[id],
    })),
  };
}
