import { compileFunction } from "node:vm";
import { createStableId } from "../../src/core/ids.ts";
import type { StoredDocument } from "../foundry-mock/shared/protocol.ts";
import { withErrorContext, validateKeys, DOCUMENT_STATS } from "./records.ts";
import { getIconPath } from "./sources.ts";

export interface MacroSource {
  id: string;
  name: string;
  icon: string;
  about: string;
  script: string;
  /** True if the script needs no selected actor. */
  anyone?: boolean;
}

const ACTOR_SELECTION_SCRIPT = `const actors = (canvas.tokens?.controlled ?? []).flatMap((each) => each.actor ?? []);
const selected = actors.length ? [...new Set(actors)] : character ? [character] : [];
if (!selected.length) throw new Error("Select a token first.");
`;

/**
 * Wraps `script` into a self-contained macro that users can edit. It shows errors as notifications, since Foundry would
 * only log them to the console.
 */
const buildMacroCommand = ({ about, script, anyone }: MacroSource) => `// ${about}
const { api } = game.system;
try {
${((anyone ? "" : ACTOR_SELECTION_SCRIPT) + script.trim()).replace(/^/gm, "  ")}
} catch (error) {
  ui.notifications.warn(foundry.utils.escapeHTML(error.message));
}`;

export function buildMacroRecord(macro: MacroSource): StoredDocument {
  return withErrorContext(`macro ${macro.id}`, () => {
    validateKeys(macro, ["id", "name", "icon", "about", "script"], ["anyone"]);
    const command = buildMacroCommand(macro);
    // Compiles the command without running it, so that a syntax error fails the build.
    compileFunction(`async () => {${command}}`);
    return {
      _id: createStableId("macro", macro.id),
      name: macro.name,
      type: "script",
      scope: "global",
      // Foundry requires an author id, but the user does not have to exist.
      author: createStableId("author"),
      img: getIconPath(macro.icon),
      command,
      folder: null,
      _stats: DOCUMENT_STATS,
    };
  });
}
