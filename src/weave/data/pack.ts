/** The pack that holds both item types of weave magic. */
export const WEAVE_PACK_NAME = "weave-magic";
