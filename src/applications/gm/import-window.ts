import { getCorrections } from "../../workflows/compendium/corrections.ts";
import { getContentName } from "../../workflows/compendium/content.ts";
import {
  type TextImportPlan,
  type ImportProposal,
  planTextImport,
  removeCorrection,
  applyTextImport,
} from "../../workflows/compendium/text-import.ts";
import { getDistinctActors, isCharacter } from "../../workflows/actors.ts";
import { requireGM } from "../../operations/permissions.ts";
import type { ActionError } from "../../core/action-error.ts";
import { t } from "../../core/i18n.ts";
import { runAndNotifyErrors, notifyInfo } from "../../platform/notifications.ts";
import type { ItemType } from "../../rules/items/item-types.ts";
import { findDifferences } from "../../rules/compendium/differences.ts";
import { requireTextSizeLimit } from "../../importer/normalize.ts";
import { getExcerpt } from "../../importer/strings.ts";
import { getTemplatePath } from "../../platform/system.ts";
import { type FormControlElement, getDatasetValue } from "../shared/dom.ts";
import { createWindowActions } from "../shared/patched-window.ts";
import { PagedListWindow } from "../shared/paged-list-window.ts";
import { openConfirmPrompt } from "../dialogs/prompt.ts";
import { openRefreshWindow } from "../dialogs/refresh-window.ts";
import { prepareDifferenceViews, type ReviewRow } from "../shared/review-view.ts";

const PARSE_DEBOUNCE_MS = 250;
/** Fields that most entries lack. They are hidden when their value is null, instead of being shown as NA. */
const RARE_FIELD_PATTERN = /carry|lift|karma|castingDifficulty/;
const getWorldCharacters = () => getDistinctActors(game.actors.filter(isCharacter));
/** Returns 2 if the proposal has errors, 1 if it has only warnings, and otherwise 0. */
const getSeverity = ({ problems, warnings }: ImportProposal) => (problems.length ? 2 : Math.sign(warnings.length));

/** Parses pasted text and previews the resulting changes. Nothing is saved until the GM confirms the import. */
class ImportWindow extends PagedListWindow {
  static override DEFAULT_OPTIONS = {
    window: { title: "ED.Library.paste" },
    actions: createWindowActions<ImportWindow>({
      apply: (app) => app.#importSelection(),
      showLine: (app, target) => app.#showLine(Number(getDatasetValue(target, "id"))),
      refreshItems: () => openRefreshWindow(getWorldCharacters()),
      removeCorrection(app, target) {
        const id = getDatasetValue(target, "id");
        const removeAndRender = () => removeCorrection(id).then(() => app.render());
        return openConfirmPrompt(t("Library.retract"), t("Library.retractText"), "Library.retract", removeAndRender);
      },
    }),
  };
  static override PARTS = { body: { template: getTemplatePath("apps/review") } };

  #text = "";
  #plan: TextImportPlan | null = null;
  #selectedProposals = new Set<ImportProposal>();
  #errorMessage = "";
  #parseTimer = 0;

  /**
   * Stores `text` and schedules parsing. The previous plan is discarded immediately, so that an import always matches
   * the preview.
   */
  #setText(text: string): void {
    [this.#text, this.#plan, this.#errorMessage] = [text, null, ""];
    this.#selectedProposals.clear();
    clearTimeout(this.#parseTimer);
    if (text.trim())
      this.#parseTimer = window.setTimeout(
        () => void runAndNotifyErrors(() => this.#parseText(text)),
        PARSE_DEBOUNCE_MS,
      );
  }

  async #parseText(text: string): Promise<void> {
    const plan = this.#checkTextSize(text) && (await planTextImport(text));
    if (plan && text === this.#text) {
      const existingActorNames = new Set(game.actors.map(({ name }) => name));
      for (const proposal of plan.entries) {
        if (proposal.kind === "creature" && existingActorNames.has(proposal.name)) proposal.alreadyExists = true;
        else if (!proposal.problems.length) this.#selectedProposals.add(proposal);
      }
      // Sort proposals with errors first, then those with warnings.
      plan.entries.sort((a, b) => getSeverity(b) - getSeverity(a));
      this.#plan = plan;
      if (!plan.entries.length) this.#errorMessage = t("Reading.nothing");
    }
    await this.render();
  }

  #checkTextSize(text: string): boolean {
    try {
      requireTextSizeLimit(text);
      return true;
    } catch (error) {
      this.#errorMessage = (error as ActionError).message;
      return false;
    }
  }

  #prepareRow(proposal: ImportProposal, id: number): ReviewRow {
    const { kind, name, line, values, target, problems, warnings, text, alreadyExists } = proposal;
    const changes = findDifferences(target?.data, values);
    const unchangedFields = findDifferences({}, values).filter(
      ({ path }) => !changes.some((change) => change.path === path),
    );
    const outcomeKey = !target ? `new.${kind}` : !changes.length ? "agrees" : target.item.pack ? "corrects" : "amends";
    return {
      id,
      text,
      problems,
      name: target?.name ?? (name || t("Library.nameless")),
      line,
      details: t(problems.length ? "Library.blocked" : `Library.${outcomeKey}`),
      checked: this.#selectedProposals.has(proposal),
      blocked: problems.length > 0,
      warnings: alreadyExists ? [...warnings, t("Library.held")] : warnings,
      changes: prepareDifferenceViews(
        kind,
        [...changes, ...unchangedFields].filter(({ path, to }) => to !== null || !RARE_FIELD_PATTERN.test(path)),
      ),
    };
  }

  protected preparePartView(): object {
    const plan = this.#plan;
    const count = this.#selectedProposals.size;
    const commonView = {
      count,
      textareaLabel: t("Library.pasteHere"),
      errorMessage: this.#errorMessage,
      submitLabel: t("Library.import", { count }),
    };
    if (!plan) {
      const correctionRows = Object.keys(this.#text ? {} : getCorrections()).map((id) => {
        const [type = "", contentId = ""] = id.split("/");
        return { id, name: getContentName(type as ItemType, contentId), details: t(`Type.${type}`) };
      });
      return {
        ...commonView,
        hint: t("Library.pasteHint"),
        corrections: correctionRows.sort((a, b) => a.name.localeCompare(b.name)),
      };
    }
    const { entries } = plan;
    const ignoredText = (["fragments", "skipped", "headersAndFooters"] as const).flatMap((category) => {
      const lines = plan[category]
        .slice(0, this.visibleRowCount)
        .map(({ line, text }) => ({ line, text: getExcerpt(text) }));
      return lines.length ? { lines, title: t(`Library.${category}`, { count: plan[category].length }) } : [];
    });
    const [warningCount = 0, errorCount = 0] = [1, 2].map(
      (severity) => entries.filter((proposal) => getSeverity(proposal) === severity).length,
    );
    return {
      ...commonView,
      ignoredText,
      hint: t("Library.read", { count: entries.length, doubts: warningCount, faults: errorCount }),
      rows: entries.slice(0, this.visibleRowCount).map((proposal, index) => this.#prepareRow(proposal, index)),
      hasMore: Object.values(plan).some(({ length }) => length > this.visibleRowCount),
    };
  }

  protected handleInput({ type, value }: FormControlElement): void {
    const proposal = type === "checkbox" && this.#plan?.entries[Number(value)];
    if (!proposal) {
      this.#setText(value);
      this.resetPagination();
    } else if (!this.#selectedProposals.delete(proposal)) this.#selectedProposals.add(proposal);
  }

  async #importSelection(): Promise<unknown> {
    const [text, selectedProposals] = [this.#text, [...this.#selectedProposals]];
    const isEverythingSelected = selectedProposals.length === this.#plan?.entries.length;
    this.#selectedProposals.clear();
    void this.render();
    await applyTextImport(selectedProposals);
    notifyInfo(t("Library.imported", { count: selectedProposals.length }));
    // If some entries were not imported, keep the text so that the GM can correct it.
    if (isEverythingSelected && text === this.#text) this.#setTextareaValue("");
    else if (this.#plan)
      this.#plan.entries = this.#plan.entries.filter((proposal) => !selectedProposals.includes(proposal));
    // Existing characters hold copies of the items that were just changed, so offer to refresh them.
    return selectedProposals.some(({ target }) => target) && openRefreshWindow(getWorldCharacters());
  }

  #showLine(line: number): void {
    const textarea = this.element.querySelector("textarea");
    const offset = this.#text.split("\n", line - 1).reduce((total, { length }) => total + length + 1, 0);
    textarea?.setSelectionRange(offset, offset);
    textarea?.focus();
  }

  #setTextareaValue(text: string): void {
    this.#setText(text);
    const textarea = this.rendered && this.element.querySelector("textarea");
    if (textarea) textarea.value = text;
  }

  protected override attachListeners(): void {
    super.attachListeners();
    this.#setTextareaValue(this.#text);
    // Reject oversized text before it is inserted, because laying it out in the textarea would freeze the page.
    this.element.addEventListener("paste", (event) => {
      if (this.#checkTextSize(event.clipboardData?.getData("text/plain") ?? "")) return;
      event.preventDefault();
      void this.render();
    });
    void this.render();
  }
}

let importWindow: ImportWindow | undefined;

export async function openImportWindow(): Promise<void> {
  requireGM();
  await (importWindow ??= new ImportWindow({})).render({ force: true });
}
