import { getItemPack } from "../workflows/compendium/content.ts";
import { getSceneBackground, needsTemporaryForIcon } from "../platform/compat.ts";
import { isSystemPack } from "../workflows/compendium/corrections.ts";
import { StepRoll } from "../dice/step-roll.ts";
import { withCurrentFormat } from "../data/format.ts";
import type { TimedEffectData } from "../rules/effect-snapshot.ts";
import { SYSTEM_ID } from "../platform/system.ts";
import { type SelfCheck, getProperties } from "./check.ts";
import { createScratchDocument, SCRATCH_NAME, type ScratchDocuments } from "./scratch-documents.ts";

/**
 * Foundry behaviour that the system relies on and the mock implements. Each check cites its evidence: "typings" is
 * League-of-Foundry-Developers/foundry-vtt-types under src/foundry, "wiki" is foundryvtt.wiki under development, and a
 * number is an issue of foundryvtt/foundryvtt. Checks that would modify the world are in
 * test/browser/mock-contract.test.ts.
 */

const createTalent = (system: object = {}) => createScratchDocument(Item.implementation, { type: "talent", system });
const getGearItem = (actor: ScratchDocuments["tokenActor"]) => actor.items.getName(SCRATCH_NAME);

/** Counts the `updateActor` hook calls for `actor` during `write`. */
async function countActorUpdates(actor: ScratchDocuments["tokenActor"], write: () => unknown): Promise<number> {
  let count = 0;
  const hookId = Hooks.on("updateActor", ({ uuid }) => void (count += Number(uuid === actor.uuid)));
  try {
    await write();
  } finally {
    Hooks.off("updateActor", hookId);
  }
  return count;
}

export const CONTRACT_CHECKS: SelfCheck[] = [
  // typings common/data/fields
  [
    "numbers are clamped and rounded",
    [15, 2],
    async () => getProperties((await createTalent({ rank: 99, strain: 1.6 })).system, "rank", "strain"),
  ],
  // typings common/data/fields
  [
    "an update replaces an array, and merges an object",
    [1, 0, 1, 2],
    async () => {
      const item = await createTalent({ rules: [{ amount: { base: 3 } }, {}] });
      await item.update({ "flags.world.x": { a: 1 } } as Item.UpdateData);
      await item.update({ "system.rules": [{ stat: "dex" }], "flags.world.x": { b: 2 } } as Item.UpdateData);
      return getProperties(
        item,
        "system.rules.length",
        "system.rules.0.amount.base",
        "flags.world.x.a",
        "flags.world.x.b",
      );
    },
  ],
  // typings common/packages/sub-types
  [
    "the server sanitizes descriptions",
    false,
    async () =>
      JSON.stringify((await createTalent({ description: '<p onclick="1">x</p>' })).system).includes("onclick"),
  ],
  // typings client/utils/helpers
  [
    "a deleted document's uuid gives null",
    null,
    async () => {
      const item = await createTalent();
      await item.delete();
      return fromUuid(item.uuid);
    },
  ],
  // typings client/documents/abstract/client-document
  [
    "prepared values are not saved",
    [0, 900],
    ({ baseActor }) => [
      ...getProperties(baseActor.toObject(), "system.health.max"),
      ...getProperties(baseActor, "system.health.max"),
    ],
  ],
  // wiki api/document
  [
    "changing an owned item does not fire updateActor",
    0,
    ({ baseActor }) => countActorUpdates(baseActor, () => getGearItem(baseActor)?.update({ system: { quantity: 2 } })),
  ],
  // typings client/documents/token; draw-steel data/actor/hero.mjs
  [
    "only a character's token is linked",
    [true, false, true],
    ({ adept, token, tokenActor }) => [
      adept.prototypeToken.actorLink,
      token.actorLink,
      fromUuidSync(tokenActor.uuid) === tokenActor,
    ],
  ],
  // 8973 and 8351; typings common/documents/actor-delta; crucible documents/actor.mjs (alterResources)
  [
    "an unlinked token's actor takes items in an update, and keeps changes to itself",
    [1, 7, 2],
    async ({ baseActor, tokenActor }) => {
      const item = getGearItem(tokenActor)?.toObject();
      const items = [{ ...item, system: { ...item?.system, quantity: 7 } }];
      const updateCount = await countActorUpdates(tokenActor, () => tokenActor.update({ items }, { diff: false }));
      return [
        updateCount,
        ...[tokenActor, baseActor].flatMap((actor) => getProperties(getGearItem(actor), "system.quantity")),
      ];
    },
  ],
  // draw-steel and dnd5e documents/token.mjs
  [
    "a token's health bar can be edited",
    [900, true],
    ({ token }) => getProperties(token.getBarAttribute("bar1") ?? {}, "max", "editable"),
  ],
  // typings client/documents/actor and active-effect; 14551
  [
    "an effect keeps its id and status, and Foundry does not time it",
    [true, true, true],
    async ({ baseActor }) => {
      const _id = foundry.utils.randomID();
      const timed: TimedEffectData = { modifiers: [], expires: null, ending: "time", user: "", group: _id, rank: 0 };
      const data = {
        _id,
        name: SCRATCH_NAME,
        statuses: ["harried"],
        flags: { [SYSTEM_ID]: withCurrentFormat({ timed }) },
      };
      await baseActor.createEmbeddedDocuments("ActiveEffect", [data], { keepId: true });
      const observed = [
        baseActor.statuses.has("harried"),
        baseActor.effects.get(_id)?.isTemporary === needsTemporaryForIcon(),
      ];
      await baseActor.toggleStatusEffect("harried");
      return [...observed, !baseActor.effects.size];
    },
  ],
  // typings client/dice/terms/die
  [
    "x explodes on the top face, within the same term",
    [30, true],
    async () => {
      const { dice, total } = await new Roll("30d2x").evaluate({ allowInteractive: false });
      const faces = dice[0]?.results.map(({ result }) => result) ?? [];
      return [faces.filter((face) => face === 1).length, total === 2 * faces.length - 30];
    },
  ],
  // typings client/dice/roll
  [
    "a step never rolls less than 1",
    1,
    async () => (await StepRoll.of({ step: 1 }).evaluate({ minimize: true })).total,
  ],
  // typings client/dice/roll; 8671; 11442
  [
    "a saved roll keeps its class, options and Karma die",
    [true, 9, true, 1],
    async () => {
      const roll = await StepRoll.of({ step: 4, karmaStep: 5, difficulty: 9 }).evaluate({ allowInteractive: false });
      const data = { rolls: [roll], whisper: [game.user.id], sound: null };
      const { rolls, whisper } = await createScratchDocument(ChatMessage.implementation, data);
      const savedRoll = rolls[0] as StepRoll;
      return [savedRoll.total === roll.total, savedRoll.request.difficulty, savedRoll.chains[1]?.karma, whisper.length];
    },
  ],
  // typings client/documents/combat; crucible documents/combat.mjs
  [
    "a combat's update may carry initiatives",
    [0, 7],
    async ({ scene, token, baseActor }) => {
      const combatants = [{ tokenId: token.id, sceneId: scene.id, actorId: baseActor.id }];
      const combat = await createScratchDocument(Combat.implementation, { scene: scene.id, combatants });
      await combat.update({ combatants: combat.combatants.map(({ id }) => ({ _id: id, initiative: 7 })) });
      return getProperties(combat, "round", "turns.0.initiative");
    },
  ],
  // typings common/documents/item
  [
    "a pack's index holds the fields asked for",
    [1],
    async () =>
      getProperties(
        (await getItemPack("skill")?.getIndex({ fields: ["system.rank" as "system"] }))?.contents[0],
        "system.rank",
      ),
  ],
  // typings client/applications/ux/text-editor; dnd5e enrichers.mjs
  [
    "links are enriched, and secrets removed",
    [true, true, false],
    async ({ adept }) => {
      const text = `<p>@UUID[${adept.uuid}] [[/step 8]]</p><section class="secret">hush</section>`;
      const html = await foundry.applications.ux.TextEditor.implementation.enrichHTML(text);
      return ["content-link", "<enriched-content", "hush"].map((fragment) => html.includes(fragment));
    },
  ],
  // Assumed: the migration runner saves tokens this way.
  [
    "a non-recursive update replaces a token's delta",
    [{ b: 2 }, true],
    async ({ scene, baseActor }) => {
      const data = { name: SCRATCH_NAME, actorId: baseActor.id, delta: { flags: { world: { a: 1 } } } };
      const [token] = await scene.createEmbeddedDocuments("Token", [data as TokenDocument.CreateData]);
      const delta = { ...token?.toObject().delta, flags: { world: { b: 2 } } };
      await token?.update({ delta } as TokenDocument.UpdateData, { diff: false, recursive: false });
      return [
        ...getProperties(token?.actor ?? undefined, "flags.world"),
        token?.actor?.items.size === baseActor.items.size,
      ];
    },
  ],
  // Crucible _source/playtest, as saved by v13 and by v14
  [
    "each scene of the adventure has a background",
    true,
    async () => {
      const pack = game.packs.find(
        ({ documentName, collection }) => documentName === "Adventure" && isSystemPack(collection),
      );
      const adventures = ((await pack?.getDocuments()) ?? []) as Adventure.Implementation[];
      const scenes = adventures.flatMap((adventure) => adventure.toObject().scenes);
      return scenes.length > 0 && scenes.every(getSceneBackground);
    },
  ],
  // typings client/documents/macro
  [
    "a script macro gets its scope",
    3,
    async () =>
      (await createScratchDocument(Macro.implementation, { type: "script", command: "return x" })).execute({
        x: 3,
      }),
  ],
];
