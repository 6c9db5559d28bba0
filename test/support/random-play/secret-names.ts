/** The name of a creature whose token is hidden. */
export const HIDDEN_CREATURE_NAME = "Unseen Stalker";

/** The name of a linked actor whose token has another name. */
export const DISGUISED_CREATURE_NAME = "Master Assassin";

export const SECRET_NAME_PATTERN = new RegExp(`${HIDDEN_CREATURE_NAME}|${DISGUISED_CREATURE_NAME}`);
