import { defineActions } from "./actions.ts";
import { waitForPendingRequests } from "./page-state.ts";
import { createSeededRandom } from "./random.ts";
import { createUiDriver } from "./ui-driver.ts";

/** Returns the simulated user of this page. `seed` determines its choices and dice. */
export function createRandomUser(seed, { doubleClickRate = 0, extraActions = {} } = {}) {
  const random = createSeededRandom(seed);
  CONFIG.Dice.randomUniform = random.getRandom;
  let inputs = [];
  const logInput = (text) => inputs.push(text);
  const uiDriver = createUiDriver(random, doubleClickRate, logInput);
  const actions = { ...defineActions(random, uiDriver, logInput), ...extraActions };

  /** Returns one of `actionNames` by weight, by default any that may run concurrently with others. */
  function pickActionName(actionNames = Object.keys(actions).filter((name) => !actions[name].isExclusive)) {
    const allowedNames = actionNames.filter((name) => game.user.isGM || !actions[name].isGMOnly);
    let remainder = random.getRandom() * allowedNames.reduce((sum, name) => sum + actions[name].weight, 0);
    return allowedNames.find((name) => (remainder -= actions[name].weight) < 0);
  }

  /** Performs an action, and submits the prompts that it opens. Appends a description of each input to `inputLog`. */
  async function performAction(actionName, inputLog = []) {
    inputs = inputLog;
    if (random.rollChance(0.1)) uiDriver.targetRandomToken();
    const result = await uiDriver.runAllowingRejection(actions[actionName].perform);
    await waitForPendingRequests();
    await uiDriver.submitPrompts();
    for (const notification of document.querySelectorAll(".notification")) notification.remove();
    return result;
  }

  async function performRandomAction(actionNames) {
    const actionName = pickActionName(actionNames);
    await performAction(actionName);
    return actionName;
  }

  return { actions, pickActionName, performAction, performRandomAction, waitForPendingRequests };
}
