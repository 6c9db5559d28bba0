/** One page of one user. Its documents are live objects, which tests read and call directly. */
export class NodeClient {
  /** `{ type, message }` for each call of `ui.notifications`. */
  notifications = [];
  /** The exports of the system's entry module. */
  exports = {};
  #clock;

  constructor(window, connection, clock) {
    this.window = window;
    this.connection = connection;
    /** The `MessageQueue` from this client to the server. */
    this.outgoing = connection.outgoing;
    /** The `MessageQueue` from the server to this client. */
    this.incoming = connection.incoming;
    this.#clock = clock;
  }

  get game() {
    return this.window.game;
  }

  get api() {
    return this.game.system.api;
  }

  get lastMessage() {
    return this.game.messages.contents.at(-1);
  }

  /** The actor of the token with that name, or else the world actor. */
  getActor(name) {
    const actor = this.game.scenes.contents[0]?.tokens.getName(name)?.actor ?? this.game.actors.getName(name);
    if (!actor) throw new Error(`There is no token or actor named "${name}".`);
    return actor;
  }

  /** The roll data of an actor, with its sorted status ids and effect names. */
  getActorState(name) {
    const actor = this.getActor(name);
    return {
      ...actor.getRollData(),
      statuses: [...actor.statuses].sort((a, b) => a.localeCompare(b)),
      effects: actor.effects.map((effect) => effect.name).sort((a, b) => a.localeCompare(b)),
    };
  }

  /** This client's instance of a ChatMessage, which may come from any client. */
  getMessage({ id }) {
    return this.game.messages.get(id);
  }

  undo(message) {
    return this.api.undo(this.getMessage(message));
  }

  setTargets(...tokenNames) {
    for (const token of this.window.canvas.tokens.placeables)
      token.setTarget(tokenNames.includes(token.name), { releaseOthers: false });
  }

  /** Scripts the next dice, as in "5/6 3/8" (face/sides). Later dice come from the seeded generator. */
  scriptDice(script) {
    const dice = script.split(" ").map((die) => die.split("/").map(Number));
    const samples = dice.map(([face, sideCount]) => 1 - (face - 0.5) / sideCount);
    this.window.CONFIG.Dice.randomUniform = () => samples.shift() ?? this.window.Math.random();
  }

  /** The element of a ChatMessage, as this user sees it now. */
  renderMessage(message) {
    return this.getMessage(message).renderHTML();
  }

  /** Clicks the first button of a card whose text or label matches, and waits for all that needs no time to pass. */
  async clickButton(message, label) {
    const buttons = [...(await this.renderMessage(message)).querySelectorAll("button")];
    const labels = buttons.map((button) => button.getAttribute("aria-label") ?? button.textContent.trim());
    const index = labels.findIndex((text) => (typeof label === "string" ? text === label : label.test(text)));
    if (index < 0) throw new Error(`The card has no button ${label}. Its buttons are: ${labels.join(", ")}.`);
    buttons[index].click();
    await this.#clock.settle();
  }

  /** Closes the page. Its timers and undelivered messages are discarded, and its pending promises never settle. */
  async leave() {
    this.connection.close();
    this.#clock.removeTimers(({ owner }) => owner === this.window);
    await this.#clock.settle();
  }
}
