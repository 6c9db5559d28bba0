import { applyDamage } from "../workflows/combat/damage.ts";
import { awardLegend } from "../workflows/advancement/legend.ts";
import { startNewDay } from "../workflows/time/new-day.ts";
import type { CharacterInput } from "../workflows/advancement/character-import.ts";
import { findContent, loadDefaultTalents } from "../workflows/compendium/content.ts";
import { rollPendingTests } from "../workflows/checks/roll.ts";
import { createAbilityTests, createAttackTests } from "../workflows/checks/actor-tests.ts";
import { clickItem } from "../applications/actor/hotbar-macro.ts";
import {
  createCastingTests,
  attuneWithoutTest,
  isInCombat,
  findMatrixForSpell,
  createReattuneTests,
} from "../workflows/magic/spellcasting.ts";
import { parseChoice, slugify } from "../core/parsing.ts";
import { CASTING_METHODS } from "../rules/magic/state.ts";
import { ITEM_TYPES } from "../rules/items/item-types.ts";
import { requireOwner } from "../operations/permissions.ts";
import { applyCardToAllTargets } from "../workflows/checks/card-application.ts";
import { addItem } from "../workflows/inventory/items.ts";
import { createSecondRollTests } from "../workflows/magic/spell-follow-ups.ts";
import {
  findTokenArgument,
  parseActorArgument,
  parseActorsArgument,
  parseCardArgument,
  parseOptionalBoolean,
  parseTestCardArgument,
  parseTargetsArgument,
  parseWeaponArgument,
  withActingToken,
} from "./api-arguments.ts";
import { requireActiveCard } from "../workflows/chat/inert-cards.ts";

/** The asynchronous functions of `game.system.api`. Only `clickItem` may open a dialog. */
export const API_ACTIONS = {
  clickItem,

  createCharacter: async (input?: CharacterInput) =>
    (await import("../workflows/advancement/character-import.ts")).createCharacter(input ?? { name: "" }),

  async rollTalent(actor: unknown, talentId: unknown, { karma, difficulty, modifier }: Record<string, unknown> = {}) {
    await loadDefaultTalents();
    return rollPendingTests(withActingToken(createAbilityTests(parseActorArgument(actor), String(talentId)), actor), {
      karma: parseOptionalBoolean(karma, "Counter.karma"),
      difficulty,
      modifier,
    });
  },

  async rollAttack(
    actorOrToken: unknown,
    weapon: unknown,
    { karma, difficulty, modifier }: Record<string, unknown> = {},
  ) {
    await loadDefaultTalents();
    const actor = parseActorArgument(actorOrToken);
    return rollPendingTests(
      withActingToken(createAttackTests(actor, parseWeaponArgument(actor, weapon)), actorOrToken),
      {
        karma: parseOptionalBoolean(karma, "Counter.karma"),
        difficulty,
        modifier,
      },
    );
  },

  rollDamage: async (message: unknown, { karma, modifier, damage, outcome }: Record<string, unknown> = {}) =>
    rollPendingTests(createSecondRollTests(await parseTestCardArgument(message)), {
      karma: parseOptionalBoolean(karma, "Counter.karma"),
      modifier,
      damage,
      outcome,
    }),

  setTargets: async (message: unknown, tokens: unknown) =>
    (await import("../workflows/checks/amendment.ts")).amendCard(await parseTestCardArgument(message), {
      targets: parseTargetsArgument(tokens),
    }),

  applyCard: async (message: unknown) => applyCardToAllTargets(await parseTestCardArgument(message)),

  async addItem(actorOrToken: unknown, type: unknown, contentId: unknown) {
    const actor = parseActorArgument(actorOrToken);
    requireOwner(actor);
    return addItem(actor, await findContent(parseChoice(type, "Word.itemType", ITEM_TYPES), String(contentId)));
  },

  async attune(actorOrToken: unknown, spellId: unknown, { onTheFly, karma, figure }: Record<string, unknown> = {}) {
    const actor = parseActorArgument(actorOrToken);
    const { spell, matrix } = findMatrixForSpell(actor, String(spellId));
    if (!(parseOptionalBoolean(onTheFly, "Magic.onTheFly") ?? isInCombat(actor)))
      return attuneWithoutTest(actor, spell, matrix);
    return rollPendingTests(createReattuneTests(actor, spell, matrix), {
      karma: parseOptionalBoolean(karma, "Counter.karma"),
      figure,
    });
  },

  async cast(actor: unknown, spellId: unknown, options: Record<string, unknown> = {}) {
    const { method = "matrix", karma, difficulty, modifier, threads, atOnce, figure } = options;
    const tests = createCastingTests(
      parseActorArgument(actor),
      slugify(String(spellId)),
      parseChoice(method, "Magic.method", CASTING_METHODS),
    );
    return rollPendingTests(withActingToken(tests, actor), {
      karma: parseOptionalBoolean(karma, "Counter.karma"),
      difficulty,
      modifier,
      threads,
      atOnce,
      figure,
    });
  },

  applyDamage: async (actor: unknown, damageInput: Parameters<typeof applyDamage>[1] = {}) =>
    applyDamage(parseActorArgument(actor), damageInput, findTokenArgument(actor)),

  awardLegend: async (recipients: unknown, amount: unknown, reason?: unknown) =>
    awardLegend(
      parseActorsArgument(recipients).map((actor) => ({ actor })),
      amount,
      reason,
    ),

  raiseTalent: async (actor: unknown, talentId: unknown) =>
    (await import("../workflows/advancement/purchases.ts")).raiseTalent(parseActorArgument(actor), String(talentId)),

  importStatBlock: async (text: unknown) =>
    (await import("../workflows/compendium/text-import.ts")).importStatBlock(text),

  selfCheck: async () => (await import("../self-check/main.ts")).runSelfCheck(),

  newDay: async (actors: unknown) => startNewDay(parseActorsArgument(actors)),

  async undo(message: unknown): Promise<void> {
    const card = parseCardArgument(message);
    requireActiveCard(card);
    await card.undo();
  },
};
