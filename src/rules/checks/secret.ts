import type { Label } from "../../core/terms.ts";
import { localizeLabel, t } from "../../core/i18n.ts";

/** The key of a label whose name is visible only to a GM. */
export const SECRET_LABEL_KEY = "Secret.known";

export const isSecretLabel = ({ key }: Label): boolean => key === SECRET_LABEL_KEY;

/** Returns the player-visible text of `label`, for text that is stored or shown to all users. */
export const getPublicLabelText = (label: Label): string =>
  isSecretLabel(label) ? t("Secret.unknown") : localizeLabel(label);
