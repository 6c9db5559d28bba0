import type { IntentHandler } from "../intent-handler.ts";

/** Adds `text` to the summary and changes nothing. */
export interface NoteIntent {
  kind: "note";
  text: string;
}

export const noteHandler: IntentHandler<NoteIntent> = {
  canTarget: true,
  apply(draft, { text }) {
    draft.addSummary("told", 0, text);
  },
};
