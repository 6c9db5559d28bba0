import { PLACEHOLDER_INPUTS } from "../../../workflows/checks/roll.ts";
import { isAllowed } from "../../../core/action-error.ts";
import { t } from "../../../core/i18n.ts";
import type { ActorSnapshot } from "../../../rules/actor-snapshot.ts";
import { type ItemSnapshot, filterByType } from "../../../rules/item-snapshot.ts";
import type { Spell } from "../../../rules/items/spell.ts";
import { prepareCastingTest, prepareReattuneTest } from "../../../rules/magic/casting.ts";
import { getHeldThreadCount, getMatrices, type SpellMatrix } from "../../../rules/magic/matrices.ts";
import { createCastingState, getCastingStage, getOrCreateCasting } from "../../../rules/magic/casting-progress.ts";
import { findKnownSpell, findGrimoireSpell } from "../../../rules/magic/spells.ts";
import type { CastingState, CastingMethod } from "../../../rules/magic/state.ts";
import { getThreadRankPrice } from "../../../rules/magic/permanent-threads.ts";
import { formatEffectLabel, formatNumber } from "../../shared/format.ts";
import type { MagicAction } from "../magic-actions.ts";
import { getSpellDetails, createSpellRows } from "./item-rows.ts";
import { prepareRollButton } from "./rolls.ts";
import { type SheetRow, createRowList } from "./rows.ts";
import { ActionError } from "../../../core/action-error.ts";
import { findAnyActor } from "../../../operations/actors.ts";
import { getGameTime } from "../../../operations/game-time.ts";
import { hasCastingLapsed } from "../../../rules/magic/commands.ts";

const createCommandButton = (action: MagicAction, id = "", subjectName = "", label = t(`Magic.${action}`)) => ({
  command: action,
  id,
  label,
  title: subjectName ? `${label}: ${subjectName}` : label,
});

const getCastingProgressDetails = (casting: CastingState) => [
  t(`Stage.${getCastingStage(casting)}`),
  casting.needed !== 0 &&
    t("Magic.threads", { woven: Math.min(casting.woven, casting.needed ?? Infinity), needed: casting.needed ?? "?" }),
];

const createCastingRollButton = (snapshot: ActorSnapshot, id: string, method: CastingMethod) =>
  prepareRollButton(snapshot, { kind: "casting", id, variant: method }, () => {
    const { casting } = getOrCreateCasting(snapshot, id, method);
    const actor = findAnyActor(snapshot.uuid);
    if (actor && hasCastingLapsed(snapshot, casting, getGameTime(actor))) throw new ActionError("threadsLapsed");
    return prepareCastingTest(snapshot, id, method, PLACEHOLDER_INPUTS).plan;
  });

/** Returns the row of a re-attunement in progress, or of a casting in progress that does not use a matrix. */
function createInProgressRows(snapshot: ActorSnapshot): SheetRow[] {
  const { casting, reattuning } = snapshot.magic;
  if (reattuning) {
    const { spell: id, matrix: matrixId } = reattuning;
    const { name = id, img } = findKnownSpell(snapshot, id) ?? {};
    const roll = prepareRollButton(
      snapshot,
      { kind: "reattune", id, variant: matrixId },
      () => prepareReattuneTest(snapshot, id, matrixId, PLACEHOLDER_INPUTS).plan,
    );
    return [{ name, img, details: [t("Magic.reattuning")], buttons: [createCommandButton("giveUp")], roll }];
  }
  if (!casting || casting.method === "matrix") return [];
  const { spell: id, method } = casting;
  const { name = id, img } = findKnownSpell(snapshot, id) ?? findGrimoireSpell(snapshot, id) ?? {};
  const details = [t(`Method.${method}`), ...getCastingProgressDetails(casting)];
  return [
    {
      name,
      img,
      details,
      buttons: [createCommandButton("abandon")],
      roll: createCastingRollButton(snapshot, id, method),
    },
  ];
}

function createAttunedSpellRow(snapshot: ActorSnapshot, matrix: SpellMatrix, attunedSpell: Spell): SheetRow {
  const { contentId: spellId, name, img } = attunedSpell;
  const { casting } = snapshot.magic;
  const activeCasting = casting?.method === "matrix" && casting.spell === spellId ? casting : null;
  return {
    name,
    img,
    isSubRow: true,
    spellContainerId: matrix.id,
    details: getCastingProgressDetails(
      activeCasting ?? createCastingState(attunedSpell, "matrix", getHeldThreadCount(matrix)),
    ),
    buttons: activeCasting ? [createCommandButton("abandon")] : [],
    roll: createCastingRollButton(snapshot, spellId, "matrix"),
  };
}

function createMatrixRows(snapshot: ActorSnapshot): SheetRow[] {
  return getMatrices(snapshot).flatMap((matrix) => {
    const { id, name, img, capacity, usable, spells, isObject, kind } = matrix;
    const details = [
      t("Magic.capacity", { circle: Math.max(0, capacity) }),
      kind === "armored" && t("Magic.armored", { rank: capacity }),
      usable ? !spells.length && t("Magic.dropHere") : t("Magic.stowed"),
    ];
    const buttons = [
      createCommandButton("choose", id, name),
      ...(isObject ? [createCommandButton("destroy", id, name)] : []),
    ];
    return [
      { name, img, itemId: id, spellContainerId: id, details, buttons },
      ...spells.map((spell) => createAttunedSpellRow(snapshot, matrix, spell)),
    ];
  });
}

function createGrimoireRows(snapshot: ActorSnapshot): SheetRow[] {
  const knownSpellIds = new Set(filterByType(snapshot.items, "spell").map(({ contentId }) => contentId));
  return filterByType(snapshot.items, "grimoire").flatMap(({ id, name, img, data }) => [
    { name, img, itemId: id, spellContainerId: id, details: [t("Magic.dropHere")] },
    ...data.spells.map((spell) => ({
      name: spell.name,
      isSubRow: true,
      spellContainerId: id,
      details: getSpellDetails(spell),
      buttons: [
        ...(knownSpellIds.has(spell.contentId) ? [] : [createCommandButton("learn", spell.contentId, spell.name)]),
        createCommandButton("read", spell.contentId, spell.name),
      ],
    })),
  ]);
}

function createThreadItemRow(item: ItemSnapshot<"threadItem">): SheetRow {
  const { id, name, img, data } = item;
  const priceLabel =
    isAllowed(() => void getThreadRankPrice(item)) &&
    t("Magic.thread", { price: formatNumber(getThreadRankPrice(item)) });
  const revealedWovenRanks = data.ranks.slice(0, data.rank).filter(({ revealed }) => revealed);
  return {
    name,
    img,
    itemId: id,
    details: [
      data.rank ? t("Fact.rank", { rank: data.rank }) : t("Magic.noThread"),
      ...revealedWovenRanks.map(({ text }) => text),
    ],
    buttons: priceLabel ? [createCommandButton("thread", id, name, priceLabel)] : [],
    toggle: { pressed: data.equipped, label: t("Magic.held") },
  };
}

export const hasMagic = ({ items, abilities }: ActorSnapshot): boolean =>
  filterByType(items, "spell", "grimoire", "threadItem").length > 0 ||
  abilities.some(({ data }) => data.role === "spellcasting");

export function prepareMagicTab(snapshot: ActorSnapshot) {
  const { attuned, sets } = snapshot.magic;
  const setRows = sets.map(({ name, attuned: attunements }) => ({
    name,
    details: attunements.flatMap(({ spells }) => spells.map((id) => findKnownSpell(snapshot, id)?.name ?? id)),
    buttons: [createCommandButton("attuneSet", name, name), createCommandButton("dropSet", name, name)],
  }));
  const spells = createSpellRows(snapshot, ({ contentId, name }) => [
    createCommandButton("attune", contentId, name),
    createCommandButton("raw", contentId, name),
  ]);
  return {
    lists: [
      createRowList("Magic.underWay", createInProgressRows(snapshot)),
      createRowList("Magic.matrices", createMatrixRows(snapshot), {
        buttons: attuned.length ? [createCommandButton("saveSet")] : [],
      }),
      createRowList("Magic.sets", setRows),
      createRowList("Sheet.spells", spells, { emptyText: t("Sheet.noSpells"), pack: "spells", itemType: "spell" }),
      createRowList("Magic.grimoires", createGrimoireRows(snapshot), {
        emptyText: t("Magic.noGrimoires"),
        itemType: "grimoire",
      }),
      createRowList("Magic.threadItems", filterByType(snapshot.items, "threadItem").map(createThreadItemRow)),
    ],
  };
}

/** Returns a row with a Renew button for each of a Horror's Marks. Empty for players. */
export const createHorrorMarkRows = ({ effects }: ActorSnapshot): SheetRow[] =>
  effects.flatMap((effect) =>
    game.user.isGM && effect.timed?.victim
      ? { name: formatEffectLabel(effect), buttons: [createCommandButton("renew", effect.timed.victim)] }
      : [],
  );
