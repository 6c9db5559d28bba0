/**
 * Returns row `rowNumber` of `table`, counting from 1. An out-of-range `rowNumber` is clamped to the first or last row.
 */
export function getTableRow<Row>(table: readonly Row[], rowNumber: number): Row {
  return table[Math.min(Math.max(rowNumber, 1), table.length) - 1] as Row;
}
