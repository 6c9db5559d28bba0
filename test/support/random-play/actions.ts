import { getCombat, getOperationRefs, getTableScene, getTokenActors, getVisibleTokens } from "./page-state.ts";
import { createActionSelector } from "./ui-driver.ts";

/**
 * The actions of random play. Each has:
 * - `weight`: its relative frequency.
 * - `event`: the event of write-audit.ts that shows that it took effect. If it has none, `perform` returns true.
 * - `perform`: may return a function that returns a violation, if any. It is called if nothing ran concurrently.
 * - `enabledBy`: the action that creates what this one needs.
 * - `isGMOnly`: only a GM's page has its controls.
 * - `isExclusive`: it bypasses the writer, so Foundry's last write would win over a concurrent commit.
 */
export function defineActions(random, uiDriver, logInput) {
  const { typeText, withOpenSheet, clickOnSheet, clickOnCard, targetRandomToken, runAllowingRejection } = uiDriver;
  const { pickElement, rollChance, rollInteger } = random;
  const { api } = game.system;

  /** An actor that the user does not own is eligible 5% of the time, to exercise the permission checks. */
  function pickActor(typePattern = /character|creature/) {
    const actors = getTokenActors();
    const actor =
      pickElement(actors.filter(({ type, isOwner }) => typePattern.test(type) && (isOwner || rollChance(0.05)))) ??
      actors[0];
    logInput(actor.token?.name ?? actor.name);
    return actor;
  }
  const pickCharacter = () => pickActor(/character/);
  const getWizard = () => game.actors.getName("Odo Quill");
  const pickItem = (actor, type) => pickElement(actor.items.filter((item) => item.type === type));
  const pickTalentId = (actor) => pickItem(actor, "talent")?.system.contentId ?? "climbing";
  const pickTab = () => pickElement(["play", "play", "magic", "gear", "advance"]);
  const getMessages = (type) => game.messages.filter((message) => message.type === type && message.visible);
  /** Picks a recent test card, 80% of the time among those that this user rolled and whose test data match. */
  function pickTestCard(predicate = () => true) {
    const messages = getMessages("test").slice(-10);
    const matches = messages.filter(({ isOwner, system }) => isOwner && predicate(system.facts));
    return (rollChance(0.8) && pickElement(matches.slice(-2))) || pickElement(messages);
  }
  const pickCombatant = () => pickElement(getCombat()?.combatants.filter(({ isOwner }) => isOwner) ?? []);

  const rollTalent = (actor = pickActor()) =>
    api.rollTalent(actor, pickTalentId(actor), { karma: rollChance(0.3) || undefined, difficulty: rollInteger(12) });

  async function updateActor(actor, changes) {
    logInput(JSON.stringify(changes));
    if (actor.isOwner) await actor.update(changes);
  }

  /** Raises by one rank each talent that is below the rank that the next Circle requires. */
  async function buyRanksForNextCircle(actor) {
    const { circle } = actor.getRollData();
    for (const { type, system } of actor.items.contents)
      if (type === "talent" && system.rank <= circle)
        await runAllowingRejection(() => api.raiseTalent(actor, system.contentId));
  }

  async function addCombatants(combat, tokens) {
    const combatants = tokens.map(({ id, actorId, parent, hidden }) => ({
      tokenId: id,
      sceneId: parent.id,
      actorId,
      hidden,
    }));
    await combat.createEmbeddedDocuments("Combatant", combatants);
  }

  /** Whether the record of `operationRef` has been evicted from its actor's operation log. */
  function isExpired({ actor: uuid, id, since }) {
    const { horizon, slots } = fromUuidSync(uuid)._source.system.play;
    return since < horizon && !Object.values(slots).some((text) => text.includes(id));
  }

  function typeRelativeAmount(actor, element) {
    const input = pickElement([...element.querySelectorAll('[data-counter], [data-field^="purse."]')]);
    if (!input) return undefined;
    const { counter, field } = input.dataset;
    const getAmount = () => Number(foundry.utils.getProperty(actor._source.system, field ?? `play.${counter}`));
    // A payment from a purse may exchange coins, so its result is not predictable from one denomination.
    const [before, delta] = [getAmount(), rollInteger(3) * (counter && rollChance(0.5) ? -1 : 1)];
    const text = `${delta > 0 ? "+" : ""}${delta}`;
    logInput(`${text} in ${field ?? counter}`);
    typeText(input, text);
    const isInRange = (value) => Math.min(before, before + delta) <= value && value <= Math.max(before, before + delta);
    return () => !isInRange(getAmount()) && `Typing ${text} changed ${before} to ${getAmount()}.`;
  }

  const rollActions = {
    rollTalent: { weight: 10, event: "card", perform: () => rollTalent() },
    rollMeleeWeapons: {
      weight: 4,
      event: "card",
      perform: () => api.rollTalent(pickCharacter(), "melee-weapons", { karma: rollChance(0.5) }),
    },
    rollAttack: {
      weight: 5,
      event: "card",
      perform(actor = pickCharacter()) {
        if (rollChance(0.7)) targetRandomToken();
        return api.rollAttack(actor, pickItem(actor, "weapon")?.name);
      },
    },
    rollBlind: {
      weight: 3,
      event: "blindCard",
      async perform() {
        const [key, blindMode] = game.release.generation < 14 ? ["rollMode", "blindroll"] : ["messageMode", "blind"];
        const previousMode = game.settings.get("core", key);
        await game.settings.set("core", key, blindMode);
        await rollTalent().finally(() => game.settings.set("core", key, previousMode));
      },
    },
    castSpell: {
      weight: 2,
      enabledBy: "attuneSpell",
      event: "card",
      perform: () => api.cast(getWizard(), "mind-dagger", { difficulty: 5 }),
    },
    attuneSpell: {
      weight: 2,
      event: "magic",
      perform: (wizard = getWizard()) =>
        wizard.system.magic.reattuning
          ? clickOnSheet(wizard, "magic", "[data-kind=reattune], [data-command=giveUp]")
          : api.attune(wizard, rollChance(0.8) ? "mind-dagger" : "dispel-magic", {
              onTheFly: pickElement([true, undefined]),
            }),
    },
  };

  const actorActions = {
    applyDamage: {
      weight: 8,
      event: "commit",
      perform: () =>
        api.applyDamage(pickActor(), { amount: rollInteger(14), armor: pickElement(["physical", "mystic", "none"]) }),
    },
    startNewDay: { weight: 2, event: "commit", perform: () => api.newDay([pickActor(), pickActor()]) },
    editTokenBar: {
      weight: 6,
      event: "commit",
      perform: () =>
        pickActor().modifyTokenAttribute(pickElement(["health", "karma"]), rollInteger(30) - 5, true, true),
    },
    clickOnSheet: {
      weight: 4,
      event: "commit",
      perform: () =>
        clickOnSheet(
          pickActor(),
          pickTab(),
          createActionSelector(
            "roll",
            "adjustCounter",
            "standUp",
            "toggleStatus",
            "endEffect",
            "useItem",
            "purchase",
            "runMagicCommand",
          ),
        ),
    },
    clickOnWeaveSheet: {
      weight: 4,
      event: "commit",
      perform: () =>
        clickOnSheet(
          pickActor(/caster|mob/),
          pickTab(),
          createActionSelector("roll", "adjustCounter", "startNewDay", "runMagicCommand"),
        ),
    },
    typeRelativeAmount: {
      weight: 1,
      event: "commit",
      perform: (actor = pickActor()) =>
        withOpenSheet(actor, pickElement(["play", "gear"]), (element) => typeRelativeAmount(actor, element)),
    },
  };

  const directUpdateActions = {
    updateDamage: {
      weight: 2,
      event: "directUpdate",
      isExclusive: true,
      perform: () => updateActor(pickActor(), { "system.play.damage": rollInteger(50) - 1 }),
    },
    updateKarma: {
      weight: 2,
      event: "directUpdate",
      isExclusive: true,
      async perform(actor = pickCharacter()) {
        const limit = Math.max(actor.system.karma.max, actor.system.karma.value);
        await updateActor(actor, { "system.play.karma": rollInteger(60) });
        return () => actor.system.karma.value > limit && `Karma exceeds its maximum of ${limit}.`;
      },
    },
    updateRatings: {
      weight: 1,
      event: "directUpdate",
      isGMOnly: true,
      perform: (unconsciousness = 5 + rollInteger(40)) =>
        updateActor(pickActor(/creature/), {
          "system.ratings": { unconsciousness, deathRating: unconsciousness + rollInteger(10) },
        }),
    },
    updateBarValue: {
      weight: 2,
      event: "commit",
      perform: () =>
        updateActor(pickActor(), { [`system.${pickElement(["health", "karma"])}.value`]: rollInteger(30) }),
    },
  };

  const advancementActions = {
    awardLegend: {
      weight: 5,
      event: "award",
      perform: () => api.awardLegend([pickCharacter(), pickCharacter()], rollInteger(400), "For nothing"),
    },
    raiseTalent: {
      weight: 4,
      enabledBy: "awardLegend",
      event: "purchase",
      perform: (actor = pickCharacter()) => api.raiseTalent(actor, pickTalentId(actor)),
    },
    purchaseOnSheet: {
      weight: 1,
      event: "purchase",
      perform: () =>
        clickOnSheet(pickCharacter(), "advance", "[data-action=purchase]:is(.affordable, :not(.ed-price))"),
    },
    runTrainingCommand: {
      weight: 1,
      event: "growth",
      async perform(actor = pickCharacter()) {
        await buyRanksForNextCircle(actor);
        await clickOnSheet(actor, "advance", "[data-action=runTrainingCommand]:not([data-command=advance])");
      },
    },
    advanceCircle: {
      weight: 0.5,
      event: "circleChange",
      async perform(actor = pickCharacter()) {
        await buyRanksForNextCircle(actor);
        for (const command of ["hire", "train", "advance"]) {
          await clickOnSheet(actor, "advance", `[data-action=runTrainingCommand][data-command=${command}]`);
          await uiDriver.submitPrompts();
        }
      },
    },
    undoPurchase: {
      weight: 1,
      enabledBy: "raiseTalent",
      event: "refund",
      perform: () => clickOnSheet(pickCharacter(), "legend", "[data-action=undo]"),
    },
  };

  const cardActions = {
    clickCardButton: {
      weight: 22,
      event: "commit",
      perform: () => clickOnCard("[data-card-action]:not([data-card-action=undo], [data-card-action=amend])"),
    },
    clickUndo: {
      weight: 8,
      enabledBy: "applyDamage",
      event: "undo",
      perform: () => clickOnCard("[data-card-action=undo]"),
    },
    undoMessage: { weight: 6, event: "undo", perform: () => api.undo(pickElement(game.messages.contents.slice(-12))) },
    rollDamage: {
      weight: 3,
      enabledBy: "rollAttack",
      event: "card",
      perform: () => api.rollDamage(pickTestCard(({ purpose }) => purpose === "attack")),
    },
    applyCard: {
      weight: 3,
      enabledBy: "rollDamage",
      event: "commit",
      perform: () => api.applyCard(pickTestCard(({ harm }) => harm)),
    },
    setTargets: {
      weight: 3,
      enabledBy: "rollAttack",
      event: "cardUpdate",
      perform: () => api.setTargets(pickTestCard(), [pickElement(getVisibleTokens())]),
    },
    amendCard: {
      weight: 2,
      enabledBy: "rollAttack",
      event: "cardUpdate",
      perform: () => clickOnCard("[data-card-action=amend]"),
    },
    answerRequest: {
      weight: 3,
      enabledBy: "requestTest",
      event: "card",
      perform: () => clickOnCard("[data-card-action=answer]", getMessages("request").slice(-2)),
    },
    deleteCard: {
      weight: 2,
      event: "cardDeletion",
      isGMOnly: true,
      isExclusive: true,
      perform: () => pickElement(game.messages.contents.slice(-6))?.delete(),
    },
    useExpiredCard: {
      weight: 2,
      async perform() {
        const message = pickElement(game.messages.filter((each) => getOperationRefs(each).some(isExpired)));
        if (!message) return false;
        if (!(await clickOnCard("[data-card-action]", [message])))
          await runAllowingRejection(() => api[pickElement(["undo", "applyCard", "rollDamage"])](message));
        return true;
      },
    },
  };

  /** Calls the method that the tracker's button of the same name calls. */
  const defineTrackerAction = (methodName, weight = 1) => ({
    weight,
    event: "combatUpdate",
    isGMOnly: true,
    perform: () => getCombat()?.[methodName](),
  });
  const trackerActions = {
    nextRound: defineTrackerAction("nextRound", 2),
    previousRound: defineTrackerAction("previousRound"),
    previousTurn: defineTrackerAction("previousTurn"),
    resetAll: defineTrackerAction("resetAll", 0.5),
    rollAll: { ...defineTrackerAction("rollAll"), enabledBy: "resetAll" },
    nextTurn: {
      weight: 3,
      event: "combatUpdate",
      perform: (combat = getCombat()) => (game.user.isGM || combat?.combatant?.isOwner) && combat?.nextTurn(),
    },
    rollInitiative: { weight: 1, event: "combatUpdate", perform: () => pickCombatant()?.rollInitiative() },
    toggleDefeated: {
      weight: 0.5,
      event: "manualStatus",
      isGMOnly: true,
      isExclusive: true,
      perform: (combatant = pickCombatant()) => combatant && ui.combat._onToggleDefeatedStatus(combatant),
    },
    readdCombatant: {
      weight: 0.5,
      isGMOnly: true,
      isExclusive: true,
      async perform(combatant = pickCombatant()) {
        await combatant.delete();
        await addCombatants(getCombat(), [combatant.token]);
        return getCombat().combatants.some(({ tokenId }) => tokenId === combatant.tokenId);
      },
    },
    restartCombat: {
      weight: 0.3,
      event: "combatUpdate",
      isGMOnly: true,
      isExclusive: true,
      async perform() {
        await getCombat()?.delete();
        const combat = await Combat.create({});
        await addCombatants(combat, getTableScene().tokens.contents);
        await combat.startCombat();
      },
    },
  };

  const sceneActions = {
    viewOtherScene: {
      weight: 1,
      isGMOnly: true,
      async perform() {
        game.user.targets.clear();
        const scene = game.scenes.find((each) => each !== canvas.scene);
        await scene?.view();
        return canvas.scene !== getTableScene();
      },
    },
  };

  return {
    ...rollActions,
    ...actorActions,
    ...directUpdateActions,
    ...advancementActions,
    ...cardActions,
    ...trackerActions,
    ...sceneActions,
  };
}
