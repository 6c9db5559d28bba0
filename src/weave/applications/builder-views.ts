import { getSchoolNames } from "./roll-dialogs.ts";
import { getWeaveActorSnapshot, getWeaveItemSnapshot } from "../data/snapshots.ts";
import { isBlank, parseAmount } from "../../core/parsing.ts";
import { isAllowed } from "../../core/action-error.ts";
import { t } from "../../core/i18n.ts";
import { renderSumTooltip } from "../../applications/shared/format.ts";
import type { CasterSnapshot, WeaveItemSnapshot, WeavePower, WeaveSpellSnapshot } from "../rules/snapshot.ts";
import { getPoolSize } from "../rules/pool.ts";
import { calculateBuildCost, calculateDiePrice, getCastingLimits, getRequiredCastingSkill } from "../rules/spells.ts";
import { WEAVE_BOUNDS, BUILD_FACTOR, DIE_KINDS } from "../rules/constants.ts";
import { createArraySection, createFieldSection } from "../../applications/shared/document-fields.ts";
import type { PartViews } from "../../applications/shared/incremental-sheet-mixin.ts";
import { getWeaveActorModel } from "../data/weave-actor.ts";

/** View models of the sheet that builds a weave spell or magic item. */

const withSuggestions = (fieldSection: ReturnType<typeof createFieldSection>, path: string, suggestions: string[]) => ({
  ...fieldSection,
  controls: fieldSection.controls.map((control) => (control.path === path ? { ...control, suggestions } : control)),
});

/** Returns a copy of `savedPower` with the unsaved value of `input` applied, if that value is valid. */
function applyUnsavedInput(savedPower: WeavePower, input?: HTMLInputElement): WeavePower {
  const draft = { power: foundry.utils.deepClone(savedPower) };
  const path = input?.dataset.field ?? "";
  if (input?.isConnected && input.value !== input.defaultValue && /^power.*(dice|price)/.test(path)) {
    isAllowed(() => {
      const value = isBlank(input.value)
        ? null
        : parseAmount(input.value, Number(input.defaultValue), "Weave.dice", WEAVE_BOUNDS.dice);
      if (value !== null || path.endsWith("dice")) foundry.utils.setProperty(draft, path, value);
    });
  }
  return draft.power;
}

function getOwningCaster({ actor }: Item.Implementation): CasterSnapshot | null {
  const owner = actor && getWeaveActorModel(actor) ? getWeaveActorSnapshot(actor) : null;
  return owner?.kind === "caster" ? owner : null;
}

function createPowerSections(item: Item.Implementation, { qualities, heals }: WeavePower) {
  const damagePaths = heals || qualities.includes("attack") ? ["harm.shock", "harm.killing"] : [];
  const paths = [
    ...DIE_KINDS.map((kind) => `dice.${kind}`),
    "price",
    "school",
    "domain",
    "qualities",
    "heals",
    ...damagePaths,
  ];
  const effectSection = createFieldSection(
    item,
    "Weave.effect",
    paths.map((path) => `power.${path}`),
  );
  return [
    withSuggestions(effectSection, "power.school", getSchoolNames()),
    createArraySection(item, "Weave.extras", "power.extras", () => ["name", "price", "dice"]),
    createArraySection(item, "Weave.flaws", "power.flaws", () => ["name", "price"]),
  ];
}

/**
 * Creates the tiles for Intensity, Build Cost, price per die and required skill. The first two show the limits of
 * `caster`, if there is one.
 */
function createCostTiles(power: WeavePower, caster: CasterSnapshot | null) {
  const limits = caster && getCastingLimits(caster);
  const [pricePerDie, totalCost] = [calculateDiePrice(power), calculateBuildCost(power)];
  const createLimitTile = (name: "intensity" | "build", value: number) => ({
    label: t(limits && value > limits[name] ? `Weave.Over.${name}` : `Weave.${name}`),
    value: limits ? t("Weave.within", { value, limit: limits[name] }) : value,
    exceedsLimit: limits && value > limits[name],
  });
  return [
    createLimitTile("intensity", getPoolSize(power.dice)),
    { ...createLimitTile("build", totalCost.value), tooltip: renderSumTooltip(t("Weave.build"), totalCost) },
    {
      label: t("Weave.perDie"),
      value: DIE_KINDS.map((kind) => pricePerDie.value * BUILD_FACTOR[kind]).join("/"),
      tooltip: renderSumTooltip(t("Weave.perDie"), pricePerDie),
    },
    { label: t("Weave.skillNeeded"), value: getRequiredCastingSkill(power) },
  ];
}

function getItemFieldPaths({ kind, plus, uses }: WeaveItemSnapshot): string[] {
  const pathsByKind: Partial<Record<string, string[]>> = {
    weapon: ["plus", "wielded", "harm.shock", "harm.killing"],
    armor: ["plus", "armorRating", "covers", ...(plus === WEAVE_BOUNDS.plus.max ? ["hardy"] : [])],
    shield: ["plus"],
  };
  const pathsByUses = { none: [], once: ["used"], charges: ["charges", "used"], daily: ["charges", "used"] };
  return ["kind", "uses", ...pathsByUses[uses], ...(pathsByKind[kind] ?? [])];
}

export function prepareBuilderViews(
  item: Item.Implementation,
  editable: boolean,
  activeInput?: HTMLInputElement,
): PartViews {
  const itemData = getWeaveItemSnapshot<
    (WeaveSpellSnapshot | WeaveItemSnapshot) & { summary: string; description: string }
  >(item);
  const spell = "rank" in itemData ? itemData : null;
  const hasPower = "rank" in itemData || itemData.uses !== "none" || /scroll|book/.test(itemData.kind);
  const fieldPaths = "rank" in itemData ? (itemData.fixed && item.actor ? ["rank"] : []) : getItemFieldPaths(itemData);
  const skillNames = getOwningCaster(item)?.skills.map(({ name }) => name) ?? [];
  return {
    header: {
      name: item.name,
      img: item.img,
      editable,
      subtitle: t(`Type.${item.type}`) + (spell?.fixed === false ? ` · ${t("Weave.draft")}` : ""),
    },
    // Foundry shows all rendered content to a user with Limited permission.
    body: item.limited
      ? {}
      : {
          editable,
          summary: itemData.summary,
          richText: itemData.description,
          tiles:
            hasPower && createCostTiles(applyUnsavedInput(itemData.power, activeInput), spell && getOwningCaster(item)),
          mainSection:
            fieldPaths.length > 0 &&
            withSuggestions(
              createFieldSection(item, spell ? "Weave.spellSkill" : "Type.weaveItem", fieldPaths),
              "wielded",
              skillNames,
            ),
          sections: hasPower && createPowerSections(item, itemData.power),
          fixed: spell?.fixed,
          canFinalize: editable && spell?.fixed === false,
          canReopen: editable && spell?.fixed && game.user.isGM,
        },
  };
}
