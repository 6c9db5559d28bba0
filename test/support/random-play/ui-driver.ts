import { getTableScene, getVisibleTokens, waitForPendingRequests } from "./page-state.ts";

/** Uses a page's sheets, cards and prompts with random choices. */

const RECENT_MESSAGE_COUNT = 10;

export const createActionSelector = (...names) => names.map((name) => `[data-action=${name}]`).join();

function typeText(input, text) {
  input.focus();
  input.value = text;
  for (const type of ["input", "change"]) input.dispatchEvent(new Event(type, { bubbles: true }));
}

/** `logInput` receives a description of each click and typed text. */
export function createUiDriver({ pickElement, rollChance, rollInteger, shuffleList }, doubleClickRate, logInput) {
  function clickButton(button) {
    if (!button) return false;
    logInput(`"${(button.getAttribute("aria-label") ?? button.textContent).trim().replace(/\s+/g, " ")}"`);
    button.click();
    if (rollChance(doubleClickRate)) button.click();
    return true;
  }

  /** Fills in the blank fields that have no default, and changes some of the choices. */
  function fillPrompt(form) {
    for (const input of form.querySelectorAll("input[name=name]")) input.value ||= "Aldous";
    for (const input of form.querySelectorAll("input:is([name=difficulty], [name=amount])"))
      if (rollChance(0.5)) input.value ||= String(rollInteger(12));
    for (const select of form.querySelectorAll("select"))
      if (rollChance(0.3)) select.selectedIndex = rollInteger(select.options.length) - 1;
    const choices = [...form.querySelectorAll("[type=checkbox], [type=radio]")];
    for (const choice of [choices.find(({ checked }) => checked), pickElement(choices)])
      if (rollChance(0.7)) choice?.click();
  }

  /** Submits each prompt, including one that another opens, and closes it in case it rejected its values. */
  async function submitPrompts() {
    const submittedForms = new Set();
    const findForm = () => [...document.querySelectorAll(".ed-prompt")].find((form) => !submittedForms.has(form));
    for (let form = findForm(); form; form = findForm()) {
      submittedForms.add(form);
      fillPrompt(form);
      const buttons = [...form.querySelectorAll("[type=submit]")];
      clickButton(rollChance(0.8) ? buttons[0] : pickElement(buttons));
      await waitForPendingRequests();
      form.querySelector("[data-action=close]").click();
    }
  }

  /** Opens the sheet of `actor` on `tab`, and returns the result of `useSheet(element)` after closing it. */
  async function withOpenSheet(actor, tab, useSheet) {
    if (!actor.isOwner) return undefined;
    const { sheet } = actor;
    sheet.viewState.tab = tab;
    const result = await useSheet((await sheet.render({ force: true })).element);
    await waitForPendingRequests();
    await sheet.close();
    return result;
  }

  /** Clicks a random match of the first of `selectors` that has one. */
  const clickOnSheet = (actor, tab, ...selectors) =>
    withOpenSheet(actor, tab, (element) => {
      for (const selector of selectors) if (clickButton(pickElement([...element.querySelectorAll(selector)]))) return;
    });

  const renderedElements = new WeakMap();
  Hooks.on("updateChatMessage", (message) => void renderedElements.delete(message));

  /** Returns the chat log's element of `message`. A page without a chat log renders it on first use. */
  function getMessageElement(message) {
    const element = document.querySelector(`#chat-log [data-message-id="${message.id}"]`);
    return element ?? renderedElements.getOrInsertComputed(message, () => message.renderHTML());
  }

  function targetRandomToken() {
    if (canvas.scene !== getTableScene()) return;
    const token = pickElement(getVisibleTokens());
    logInput(`targets ${token.name}`);
    token.object.setTarget(true, { releaseOthers: rollChance(0.9) });
  }

  /** Clicks a match of `selector` on one of `messages`, by default the recent ones. Returns whether there was one. */
  async function clickOnCard(selector, messages = game.messages.contents.slice(-RECENT_MESSAGE_COUNT)) {
    for (const message of shuffleList(messages.filter(({ visible }) => visible))) {
      const element = await getMessageElement(message);
      if (!clickButton(pickElement([...element.querySelectorAll(selector)]))) continue;
      logInput(`on ${message.type} card ${message.id}`);
      return true;
    }
    return false;
  }

  /** Calls `action`. An `ActionError` is the expected result of what the rules forbid, so it is only logged. */
  const runAllowingRejection = (action) =>
    Promise.try(action).catch((error) => {
      if (error.name !== "Refusal") throw error;
      logInput(`rejected: ${error.reason}`);
    });

  return { targetRandomToken, runAllowingRejection, typeText, submitPrompts, withOpenSheet, clickOnSheet, clickOnCard };
}
