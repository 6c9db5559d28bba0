/**
 * The types that each ruleset passes through the commit path, as `{ intent, change }` by ruleset id. Filled in by
 * setup/type-augmentations.ts, so that the commit path is typed without importing a game.
 */
export interface RulesetConfig {}

export type RulesetId = keyof RulesetConfig;
export type RulesetIntent<Id extends RulesetId> = RulesetConfig[Id]["intent"];
export type RulesetChange<Id extends RulesetId> = RulesetConfig[Id]["change"];

export type AnyIntent = RulesetIntent<RulesetId>;

/** A counter that a user may set or adjust directly. */
export type AnyEditableCounter = Extract<AnyIntent, { kind: "set" | "adjust" }>["counter"];
