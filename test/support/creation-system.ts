import "../../src/main.ts";

/** A `systemEntry` for tests of what character creation commits. */
export { canUndoOperation } from "../../src/operations/commit.ts";
export { applyCharacterBuild } from "../../src/workflows/advancement/character-creation.ts";
