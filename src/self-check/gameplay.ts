import { awardLegend } from "../workflows/advancement/legend.ts";
import { findContent } from "../workflows/compendium/content.ts";
import { rollPendingTests } from "../workflows/checks/roll.ts";
import type { AnyActor } from "../operations/actors.ts";
import { getActorSnapshot } from "../workflows/actors.ts";
import { createAttackTests, createAttributeTests } from "../workflows/checks/actor-tests.ts";
import { findTestCard } from "../data/message/test-card.ts";
import { type SelfCheck, getProperties, waitUntil } from "./check.ts";
import { createScratchDocument } from "./scratch-documents.ts";

/** Gameplay checks, which go through the sheets and chat cards where possible. */

type Sheet = foundry.applications.api.ApplicationV2;
type Message = ChatMessage.Implementation;

/** Blind rolls never prompt for manual dice entry. */
const BLIND_ROLL_OPTIONS = { visibility: "blind" } as const;

async function withSheet<Result>(document: { sheet: unknown }, callback: (root: HTMLElement) => Promise<Result>) {
  const sheet = document.sheet as Sheet;
  try {
    return await callback((await sheet.render({ force: true })).element);
  } finally {
    await sheet.close();
  }
}

async function visitAllTabs(root: HTMLElement): Promise<boolean> {
  const getTabs = () => [...root.querySelectorAll<HTMLElement>("[role=tab]")];
  for (const index of getTabs().keys()) {
    getTabs()[index]?.click();
    await waitUntil(() => getTabs()[index]?.ariaSelected === "true");
  }
  return root.querySelector(".ed") !== null;
}

/** Skips types with a dot in their name, which belong to modules. */
const createSheetChecks = (documentClass: typeof Actor | typeof Item): SelfCheck[] =>
  documentClass.TYPES.filter((type) => !/^base$|\./.test(type)).map((type) => [
    `open a sheet: ${type}`,
    true,
    async () =>
      withSheet(
        await createScratchDocument(documentClass.implementation as Item.ImplementationClass, { type }),
        visitAllTabs,
      ),
  ]);

async function clickCardButton(message: Message, action: string): Promise<void> {
  const button = (await message.renderHTML()).querySelector<HTMLElement>(`[data-card-action=${action}]`);
  if (!button) throw new Error(`The chat card has no button with data-card-action="${action}"`);
  button.click();
}

const getDamage = (actor: AnyActor) => getActorSnapshot(actor).play.damage;

export function createGameplayChecks(): SelfCheck[] {
  let weapon: Item.Implementation;
  let damageMessage: Message;
  return [
    ...createSheetChecks(Actor),
    ...createSheetChecks(Item),
    [
      "drop a weapon from its pack",
      "weapon",
      ({ adept }) =>
        withSheet(adept, async (root) => {
          const dataTransfer = new DataTransfer();
          const { uuid } = await findContent("weapon", "broadsword");
          dataTransfer.setData("text/plain", JSON.stringify({ type: "Item", uuid }));
          root.dispatchEvent(new DragEvent("drop", { dataTransfer }));
          weapon = await waitUntil(() => adept.items.contents[0]);
          return weapon.type;
        }),
    ],
    [
      "the editor holds a changed description",
      true,
      () =>
        withSheet(weapon, async (root) => {
          await weapon.update({ system: { description: "<p>Notched</p>" } });
          return waitUntil(() =>
            String(getProperties(root.querySelector("prose-mirror") ?? {}, "value")).includes("Notched"),
          );
        }),
    ],
    [
      "roll, and render the card",
      true,
      async ({ adept }) => {
        const message = await rollPendingTests(createAttributeTests(adept, "dex"), BLIND_ROLL_OPTIONS);
        const card = (await message.renderHTML()).querySelector(".ed-card");
        return card?.textContent.includes(String(message.rolls[0]?.total));
      },
    ],
    [
      "hit an unlinked token, and apply the damage",
      [true, 0],
      async ({ adept, tokenActor, baseActor }) => {
        const attackMessage = await rollPendingTests(
          createAttackTests(adept, weapon.id ?? "", undefined, [tokenActor]),
          { ...BLIND_ROLL_OPTIONS, modifier: 40 },
        );
        await clickCardButton(attackMessage, "damage");
        damageMessage = await waitUntil(() =>
          game.messages.find(({ id }) => findTestCard(id)?.source === attackMessage.id),
        );
        await clickCardButton(damageMessage, "apply");
        return [await waitUntil(() => getDamage(tokenActor) > 0), getDamage(baseActor)];
      },
    ],
    [
      "undo the damage",
      true,
      async ({ adept, tokenActor }) => {
        await clickCardButton(damageMessage, "undo");
        return waitUntil(
          () => !getDamage(tokenActor) && getActorSnapshot(adept).play.records.every(({ undone }) => undone),
        );
      },
    ],
    [
      "award Legend",
      [100],
      async ({ adept }) => {
        await awardLegend([{ actor: adept }], 100, "");
        return getProperties(adept.getRollData(), "legend.current");
      },
    ],
  ];
}
