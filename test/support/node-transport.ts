import { EventEmitter } from "node:events";

/** Predicates on the messages of tools/foundry-mock/shared/protocol.ts, for `MessageQueue`. */
export const isRelayRequest = ({ kind, data }) => kind === "socket" && !("answer" in data);
export const isRelayResponse = ({ kind, data }) => kind === "socket" && "answer" in data;
export const matchWrite =
  (action, documentName) =>
  ({ kind, write }) =>
    kind === "write" && write.action === action && write.name === documentName;

/** One direction of a connection. Like a WebSocket, it never reorders messages. */
export class MessageQueue {
  /** Every message that was sent, including the dropped ones. */
  log = [];
  /** The latency of the messages that are sent from now on. */
  delayMs = 0;
  #clock;
  #deliver;
  #pending = [];
  #dropRules = [];
  #pausePredicate = null;

  constructor(clock, deliver) {
    this.#clock = clock;
    this.#deliver = deliver;
  }

  /** Drops the next `count` messages that match `predicate`. */
  drop(predicate, count = 1) {
    this.#dropRules.push({ predicate, count });
  }

  /** Stops delivery at the first message that matches `predicate`. All later messages wait behind it. */
  pause(predicate = () => true) {
    this.#pausePredicate = predicate;
  }

  /** Ends a pause, and removes all drop rules. */
  resume() {
    this.#pausePredicate = null;
    this.#dropRules = [];
    this.#clock.addTimer(() => this.#deliverNext());
  }

  /** Sends a message of `log` again, as a late duplicate. */
  replay(message) {
    this.send(JSON.stringify(message));
  }

  send(text) {
    const message = JSON.parse(text);
    this.log.push(message);
    const dropRule = this.#dropRules.find(({ predicate, count }) => count > 0 && predicate(message));
    if (dropRule) {
      dropRule.count--;
      return;
    }
    this.#pending.push({ text, message, dueMs: this.#clock.elapsedMs + this.delayMs });
    this.#clock.addTimer(() => this.#deliverNext(), this.delayMs);
  }

  #deliverNext() {
    const [next] = this.#pending;
    if (!next || next.dueMs > this.#clock.elapsedMs || this.#pausePredicate?.(next.message)) return;
    this.#pending.shift();
    if (this.#pending.length) this.#clock.addTimer(() => this.#deliverNext());
    this.#deliver(next.text);
  }
}

/** An in-memory connection: `serverSocket` is for the Host, and `clientSocket` replaces the page's WebSocket. */
export class Connection {
  isOpen = true;
  closeReason = "";

  constructor(clock) {
    this.outgoing = new MessageQueue(clock, (text) => this.isOpen && this.serverSocket.emit("message", text));
    this.incoming = new MessageQueue(
      clock,
      (data) => this.isOpen && this.clientSocket.dispatchEvent(new MessageEvent("message", { data })),
    );
    this.serverSocket = Object.assign(new EventEmitter(), {
      send: (text) => this.incoming.send(text),
      close: (_code, reason) => this.close(reason),
    });
    this.clientSocket = Object.assign(new EventTarget(), {
      readyState: WebSocket.OPEN,
      send: (text) => this.outgoing.send(text),
    });
  }

  /** Discards the undelivered messages of both directions. */
  close(reason = "") {
    if (!this.isOpen) return;
    this.isOpen = false;
    this.closeReason = reason;
    this.clientSocket.readyState = WebSocket.CLOSED;
    this.serverSocket.emit("close");
    this.clientSocket.dispatchEvent(new CloseEvent("close", { reason }));
  }
}
