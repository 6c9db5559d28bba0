import { t } from "../../../core/i18n.ts";
import type { ActorSnapshot } from "../../../rules/actor-snapshot.ts";
import { getLegendaryStatus } from "../../../rules/advancement/ledger.ts";
import { formatNumber, formatSigned, renderSumTooltip } from "../../shared/format.ts";
import { createTerm } from "../../../core/terms.ts";

const PAGE_SIZE = 30;

export function prepareLegendTotals({ legend }: ActorSnapshot) {
  const { current, total } = legend;
  const terms = [createTerm("Sheet.totalLegend", total), createTerm("Sheet.spent", current - total)];
  return {
    current: formatNumber(current),
    total: formatNumber(total),
    tooltip: renderSumTooltip(t("Sheet.currentLegend"), { value: current, parts: terms }),
  };
}

export function prepareLegendTab(snapshot: ActorSnapshot, pageCount: number) {
  const entries = Object.entries(snapshot.ledger).sort((a, b) => a[1].at - b[1].at);
  const dateFormat = new Intl.DateTimeFormat(game.i18n.lang, { dateStyle: "medium" });
  return {
    ...prepareLegendTotals(snapshot),
    status: getLegendaryStatus(snapshot.legend),
    isGM: game.user.isGM,
    hasMore: entries.length > pageCount * PAGE_SIZE,
    entries: entries
      .slice(-pageCount * PAGE_SIZE)
      .reverse()
      .map(([id, { amount, reason, at: timestamp, undone, granted, change }]) => ({
        id,
        undone,
        reason: reason || t(amount > 0 ? "Title.award" : "Title.spend"),
        amount: formatSigned(amount),
        date: dateFormat.format(timestamp),
        canUndo: !undone && change?.undoableBy !== "nobody" && ((amount <= 0 && !granted) || game.user.isGM),
      })),
  };
}
