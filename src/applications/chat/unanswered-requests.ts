/**
 * Unanswered rows of the rendered request cards. Maps each row's operation id to the UUID of the actor who must roll.
 */
export const unansweredRequestRows = new Map<string, string>();

/** Ids of the answer messages whose dice Dice So Nice is still animating. */
export const animatingAnswerIds = new Set<string | null>();
