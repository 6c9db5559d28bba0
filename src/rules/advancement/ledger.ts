import type { LedgerLine } from "../changes/actor-change.ts";
import { LEGENDARY_STATUS_THRESHOLDS } from "../tables/advancement.ts";

/** Ledger lines by the id of the operation that wrote them. */
export type Ledger = Record<string, LedgerLine>;

export interface LegendTotals {
  current: number;
  total: number;
}

/** Awards increase both totals; spending decreases only Current Legend. */
export function getLegendTotals(ledger: Ledger): LegendTotals {
  const legend = { current: 0, total: 0 };
  for (const { amount, undone } of Object.values(ledger)) {
    if (undone) continue;
    legend.current += amount;
    if (amount > 0) legend.total += amount;
  }
  return legend;
}

/** Returns the level of Legendary Status, from 0 to 5. */
export const getLegendaryStatus = ({ total }: LegendTotals): number =>
  LEGENDARY_STATUS_THRESHOLDS.filter((threshold) => total >= threshold).length;
