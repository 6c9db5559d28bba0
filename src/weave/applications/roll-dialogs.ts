import { getDefaultVisibility } from "../../workflows/chat/messages.ts";
import type { AnyActor } from "../../operations/actors.ts";
import { getWeaveClock, rollWeavePool } from "../workflows/roll.ts";
import { getCasterSnapshot } from "../workflows/advancement.ts";
import { VISIBILITIES } from "../../platform/compat.ts";
import { getWeaveActorSnapshot } from "../data/snapshots.ts";
import { parseOptionalInteger, slugify } from "../../core/parsing.ts";
import { localizeLabel, t } from "../../core/i18n.ts";
import {
  createCheckbox,
  createSelectOptions,
  type ControlView,
  createNumberInput,
  createSelect,
  createTextInput,
} from "../../applications/shared/form-controls.ts";
import { hasModifierKey } from "../../applications/shared/dom.ts";
import { formatNumber, formatPercent, formatTerms } from "../../applications/shared/format.ts";
import { renderTemplate } from "../../applications/shared/templates.ts";
import { planFreeformCasting, planWeaveSpell, type WeaveCastingOptions } from "../rules/casting.ts";
import { parseOreCommand, planOreRoll } from "../rules/ore-command.ts";
import { getAvailableWeaveActions, requireAvailableWeaveAction, getPowerUses } from "../rules/actions.ts";
import { type CasterSnapshot, POWER_USES } from "../rules/snapshot.ts";
import { calculateAllActionsChance, calculateSetupOdds } from "../rules/odds.ts";
import { parsePool, formatPool } from "../rules/pool.ts";
import { requireById } from "../rules/intents.ts";
import { getActionDifficulties, planWeaveRoll, type WeaveRollPlan } from "../rules/roll.ts";
import { isSchoolProhibited, isFavouredDomain, requireCastingSkill } from "../rules/spells.ts";
import {
  WEAVE_BOUNDS,
  CASTING_COST,
  DIE_FACE_COUNT,
  type HolySymbol,
  HIT_LOCATIONS,
  HOLY_SYMBOLS,
} from "../rules/constants.ts";
import { openPrompt, openConfirmPrompt, type FormValues } from "../../applications/dialogs/prompt.ts";

/** Dialogs that configure a One-Roll roll and preview its pool, cost and exact odds. */

/** Unlike `formatPercent`, this can return 100%: the odds are exact, and a master die can guarantee a set. */
const formatExactPercent = (probability: number) =>
  probability > 1 - 1e-12 ? `${formatNumber(100)}%` : formatPercent(probability);

function renderOddsPreview({ setups: [setup, spellDiceSetup], casting }: WeaveRollPlan): Promise<string> {
  if (!setup) return Promise.resolve("");
  const { pool, experts, parts, deeds } = setup;
  const difficulties = getActionDifficulties(setup);
  const { success, widths } = calculateSetupOdds(setup);
  const spellDiceChance = spellDiceSetup ? calculateSetupOdds(spellDiceSetup).success : 0;
  return renderTemplate("weave/odds", {
    sums: [
      { title: formatPool(pool), terms: formatTerms(parts) },
      ...(casting
        ? [
            {
              title: t("Weave.difficultyOf", { value: casting.difficulty.value }),
              terms: formatTerms(casting.difficulty.parts),
            },
            {
              title: t("Weave.priceOf", { value: casting.price.value, failure: CASTING_COST.failure }),
              terms: formatTerms(casting.price.parts),
            },
          ]
        : []),
    ],
    bloodCost: casting?.blood && t("Weave.fromBlood", { value: casting.blood }),
    success: formatExactPercent(success),
    widths: widths
      .filter(({ chance }) => chance >= 0.001)
      .map(({ width, chance }) => ({ width, text: formatExactPercent(chance) })),
    spellDice: spellDiceSetup && {
      pool: formatPool(spellDiceSetup.pool),
      chance: formatExactPercent(spellDiceChance),
      combinedChance: formatExactPercent(success * spellDiceChance),
    },
    allActionsChance: deeds.length > 1 && formatExactPercent(calculateAllActionsChance(pool, experts, difficulties)),
  });
}

function openPoolRollDialog(
  actor: AnyActor | null,
  title: string,
  controls: ControlView[],
  createPlan: (values: FormValues) => WeaveRollPlan,
) {
  const performRoll = (values: FormValues) =>
    rollWeavePool(
      actor,
      () => createPlan(values),
      VISIBILITIES.find((visibility) => visibility === values.visibility),
    );
  return openPrompt({
    title,
    controls: [
      ...controls,
      createNumberInput("modifier", "Weave.bonusDice", { placeholder: "0" }),
      createSelect(
        "visibility",
        "Roll.visibility",
        createSelectOptions("Visibility", VISIBILITIES, getDefaultVisibility(actor)),
      ),
    ],
    buttons: [{ label: t("Roll.roll") }],
    preview: (values) => renderOddsPreview(createPlan(values)),
    submit(values) {
      if (!values.sacrifice || !actor) return performRoll(values);
      createPlan(values);
      const text = t("Weave.sacrificeText", { name: actor.name });
      return openConfirmPrompt(t("Weave.sacrifice"), text, "Weave.sacrificeConfirm", () => performRoll(values));
    },
  });
}

const createPoolInput = (labelKey: string, value = "") =>
  createTextInput("pool", labelKey, { value, wide: false, placeholder: t("Weave.poolExample") });
const createExpertFaceInput = (overrides: Partial<ControlView> = {}) =>
  createNumberInput("experts", "Weave.expertFace", { placeholder: String(DIE_FACE_COUNT), ...overrides });
const createDifficultyInput = (value?: string) =>
  createNumberInput("difficulty", "Word.difficulty", { placeholder: "1", value });

/** Handles the `/ore` chat command. Opens a dialog only if `text` is empty or an expert die has no face. */
export function handleOreCommand(text: string): Promise<unknown> {
  const command = text ? parseOreCommand(text) : { pool: "6d" };
  const { setups } = planOreRoll(command);
  if (text && (command.experts || !setups[0]?.experts.length)) return rollWeavePool(null, () => planOreRoll(command));
  const controls = [
    { ...createPoolInput("Weave.dice", command.pool), autofocus: !text },
    createExpertFaceInput({ autofocus: Boolean(text) }),
    createDifficultyInput(command.difficulty),
    createNumberInput("actions", "Weave.actions", { placeholder: "1", value: command.actions }),
  ];
  return openPoolRollDialog(null, t("Weave.oneRoll"), controls, (values) =>
    planOreRoll({ ...values, pool: values.pool ?? "" }),
  );
}

function createExtraActionSelect(actor: AnyActor, name: "second" | "third"): ControlView {
  const actionOptions = getAvailableWeaveActions(getWeaveActorSnapshot(actor), getWeaveClock(actor)).map(
    ({ id, title }) => ({ value: id, label: localizeLabel(title) }),
  );
  return createSelect(name, `Weave.${name}`, [{ value: "", label: t("Weave.none") }, ...actionOptions]);
}

const requireActions = (actor: AnyActor, ...ids: (string | undefined)[]) =>
  ids.flatMap((id) => (id ? requireAvailableWeaveAction(getWeaveActorSnapshot(actor), id, getWeaveClock(actor)) : []));

/**
 * Rolls a skill, weapon, effect or item. Opens a dialog first if a modifier key is held or an expert die needs a face.
 */
export function startWeaveActionRoll(actor: AnyActor, id: string, event?: MouseEvent): Promise<unknown> {
  const createPlan = (values: FormValues) =>
    planWeaveRoll(getWeaveActorSnapshot(actor), null, requireActions(actor, id, values.second, values.third), values);
  const [setup] = createPlan({}).setups;
  if (!(event && hasModifierKey(event)) && !setup?.experts.length) return rollWeavePool(actor, () => createPlan({}));
  const controls = [
    ...(setup?.experts.length ? [createExpertFaceInput({ autofocus: true })] : []),
    createDifficultyInput(),
    createExtraActionSelect(actor, "second"),
    createExtraActionSelect(actor, "third"),
  ];
  return openPoolRollDialog(
    actor,
    setup?.deeds.map(({ title }) => localizeLabel(title)).join() ?? "",
    controls,
    createPlan,
  );
}

const parseDiceCount = (rawInput: unknown, fieldLabel: string) =>
  parseOptionalInteger(rawInput, fieldLabel, WEAVE_BOUNDS.dice) ?? 0;

const parseCastingOptions = (values: FormValues): WeaveCastingOptions => ({
  dice: parsePool(values.pool),
  school: values.school,
  use: POWER_USES.find((use) => use === values.use),
  symbol: HOLY_SYMBOLS.find((symbol) => symbol === values.symbol),
  sacrifice: Boolean(values.sacrifice),
  blood: {
    shock: parseDiceCount(values.shock, "Weave.bloodShock"),
    killing: parseDiceCount(values.killing, "Weave.bloodKilling"),
    location: HIT_LOCATIONS.find((location) => location === values.location) ?? "torso",
  },
});

export const getSchoolNames = (): string[] => t("Weave.schools").split(", ");

/**
 * Only a specialist chooses a school. It is a select, so that a different spelling cannot bypass a prohibited school.
 */
function createSchoolControls({ play: { specialty } }: CasterSnapshot): ControlView[] {
  if (!specialty) return [];
  const schoolsBySlug = new Map(
    [specialty.school, ...specialty.barred, ...getSchoolNames()].map((name) => [slugify(name), name]),
  );
  const options = [...schoolsBySlug.values()].map((name) => ({
    value: name,
    label: isSchoolProhibited(specialty, name) ? t("Weave.barredSchool", { school: name }) : name,
  }));
  return [createSelect("school", "Weave.school", [{ value: "", label: "–" }, ...options])];
}

function createTraditionControls({ tradition }: CasterSnapshot, symbol: HolySymbol): ControlView[] {
  if (tradition === "cleric")
    return [createSelect("symbol", "Weave.symbol", createSelectOptions("Weave.Symbol", HOLY_SYMBOLS, symbol))];
  if (tradition === "wizard") return [];
  return [
    createNumberInput("shock", "Weave.bloodShock", { placeholder: "0" }),
    createNumberInput("killing", "Weave.bloodKilling", { placeholder: "0" }),
    createSelect("location", "Weave.bloodFrom", createSelectOptions("Weave.Location", HIT_LOCATIONS, "torso")),
    createCheckbox("sacrifice", "Weave.sacrifice"),
  ];
}

export function openWeaveSpellDialog(actor: AnyActor, id: string): Promise<void> {
  const caster = getCasterSnapshot(actor);
  const { name, power } = requireById(caster.spells, id);
  const uses = getPowerUses(power);
  const controls = [
    { ...createPoolInput("Weave.intensityDice", formatPool(power.dice)), autofocus: true },
    createExpertFaceInput(),
    ...(slugify(power.school) ? [] : createSchoolControls(caster)),
    ...(uses.length > 1 ? [createSelect("use", "Weave.use", createSelectOptions("Weave.Use", uses))] : []),
    createExtraActionSelect(actor, "second"),
    ...createTraditionControls(caster, isFavouredDomain(caster, power) ? "favoured" : "shown"),
  ];
  return openPoolRollDialog(actor, name, controls, (values) => {
    const currentCaster = getCasterSnapshot(actor);
    return planWeaveRoll(
      currentCaster,
      planWeaveSpell(currentCaster, requireById(currentCaster.spells, id), parseCastingOptions(values)),
      requireActions(actor, values.second),
      values,
    );
  });
}

export function openFreeformDialog(actor: AnyActor): Promise<void> {
  const caster = getCasterSnapshot(actor);
  requireCastingSkill(caster);
  const id = foundry.utils.randomID();
  const controls = [
    createTextInput("name", "Weave.effect", { autofocus: true, value: t("Weave.freeformEffect") }),
    createPoolInput("Weave.intensityDice", String(caster.core.casting.rank)),
    ...createSchoolControls(caster),
    createSelect("use", "Weave.use", createSelectOptions("Weave.Use", POWER_USES)),
    createNumberInput("surcharge", "Weave.surcharge", { placeholder: "0" }),
    createExtraActionSelect(actor, "second"),
    createExpertFaceInput(),
    { ...createCheckbox("atOnce", "Weave.atOnce"), wide: true },
    ...createTraditionControls(caster, "shown"),
  ];
  return openPoolRollDialog(actor, t("Weave.freeform"), controls, (values) => {
    const { name = "" } = values;
    const currentCaster = getCasterSnapshot(actor);
    const castingOptions = { ...parseCastingOptions(values), id, name, atOnce: Boolean(values.atOnce) };
    const plan = planFreeformCasting(
      currentCaster,
      { ...castingOptions, surcharge: parseDiceCount(values.surcharge, "Weave.surcharge") },
      getWeaveClock(actor),
    );
    return planWeaveRoll(currentCaster, plan, requireActions(actor, values.second), values);
  });
}
