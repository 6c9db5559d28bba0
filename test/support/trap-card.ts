import "../../src/main.ts";
import { createLiteralLabel } from "../../src/core/terms.ts";
import { createArrayField, createObjectField, createStringField } from "../../src/data/fields.ts";
import { createFormatField } from "../../src/data/format.ts";
import { CardModel } from "../../src/data/message/card.ts";
import { requireAnyActor } from "../../src/operations/actors.ts";
import { commitIntents } from "../../src/operations/commit.ts";
import { getOperationStates } from "../../src/operations/operation-state.ts";
import { canUndoOperations, filterOperationsToUndo, undoOperations } from "../../src/operations/undo.ts";
import { getTemplatePath } from "../../src/platform/system.ts";

/** A system entry that adds a card which the system does not know: a trap, whose button deals 3 damage once. */

const TEMPLATE = `<p>{{status}}</p>
<button type="button" data-card-action="trigger">Trigger</button>
{{#if canUndo}}<button type="button" data-card-action="undo">Undo</button>{{/if}}`;

class TrapCard extends CardModel {
  static defineSchema = () => ({
    ...createFormatField(),
    actor: createStringField(),
    entries: createArrayField(createObjectField()),
  });

  get operationRefs() {
    return this.entries;
  }

  get template() {
    return "chat/trap";
  }

  prepareView() {
    requireAnyActor(this.actor);
    return { status: getOperationStates(this.entries)[0].status };
  }

  async handleAction(action) {
    const intents = [{ kind: "adjust", counter: "damage", value: 3 }];
    if (action === "trigger")
      await commitIntents(requireAnyActor(this.actor), createLiteralLabel("Trap"), intents, this.entries[0]);
  }

  canUndo() {
    return canUndoOperations(getOperationStates(this.entries));
  }

  undo() {
    return undoOperations(filterOperationsToUndo(getOperationStates(this.entries)));
  }
}

Hooks.once("init", () => {
  Object.assign(CONFIG.ChatMessage.dataModels, { trap: TrapCard });
  // Foundry's template cache is the partials, so this takes the place of a file.
  Handlebars.registerPartial(getTemplatePath("chat/trap"), Handlebars.compile(TEMPLATE));
});
