export interface InitiativeEntry {
  id: string;
  initiative: number | null;
}

/**
 * Sorts by descending initiative, with unrolled combatants last. Ties act simultaneously; `id` only keeps their order
 * stable.
 */
export function compareInitiative(a: InitiativeEntry, b: InitiativeEntry): number {
  return (b.initiative ?? -1) - (a.initiative ?? -1) || (a.id < b.id ? -1 : 1);
}
