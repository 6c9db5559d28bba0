import { getTokenIconData } from "../platform/compat.ts";
import { createLocalizedLabel, createLiteralLabel } from "../core/terms.ts";
import type { EffectSnapshot, TimedEffectData } from "../rules/effect-snapshot.ts";
import { isSecretLabel, getPublicLabelText, SECRET_LABEL_KEY } from "../rules/checks/secret.ts";
import { STATUSES } from "../rules/constants.ts";
import { ICONS } from "../platform/icons.ts";
import { SYSTEM_ID } from "../platform/system.ts";
import { withCurrentFormat } from "./format.ts";

/** Status effects have no `changes`. The rules read the actor's statuses, which works the same on v13 and v14. */
export const STATUS_EFFECTS = STATUSES.map((id) => ({
  id,
  name: `ED.Status.${id}`,
  img: ICONS[id],
  flags: { [SYSTEM_ID]: withCurrentFormat({}) },
}));

export function getTimedEffectData(effect: ActiveEffect.Implementation): TimedEffectData | null {
  return (foundry.utils.getProperty(effect.flags, `${SYSTEM_ID}.timed`) as TimedEffectData | undefined) ?? null;
}

export function getEffectSnapshot(effect: ActiveEffect.Implementation): EffectSnapshot {
  const secretName = foundry.utils.getProperty(effect.flags, `${SYSTEM_ID}.secret`);
  return {
    id: effect.id ?? "",
    label:
      typeof secretName === "string"
        ? createLocalizedLabel(SECRET_LABEL_KEY, secretName)
        : createLiteralLabel(effect.name),
    img: effect.img ?? "",
    statuses: [...effect.statuses],
    timed: getTimedEffectData(effect),
  };
}

/** Returns the ActiveEffect creation data for an effect that the rules produced. */
export function toActiveEffectData({ id, label, img, statuses, timed }: EffectSnapshot): ActiveEffect.CreateData {
  const status = STATUSES.find((statusId) => statuses.includes(statusId));
  return {
    _id: id,
    name: getPublicLabelText(label),
    img: img || ICONS[status ?? "effect"],
    statuses,
    flags: {
      [SYSTEM_ID]: withCurrentFormat(timed ? { timed, ...(isSecretLabel(label) && { secret: label.name }) } : {}),
    },
    ...getTokenIconData(!timed?.victim),
  };
}
