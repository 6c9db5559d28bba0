import type { WebSocket } from "ws";
import { validateRequest } from "../shared/permissions.ts";
import type { ClientMessage, ServerMessage, Generation, Manifest, StoredDocument, World } from "../shared/protocol.ts";
import { applyWrite } from "../shared/store.ts";
import { containsV14Effect } from "./v14-data.ts";

const POLICY_VIOLATION = 1008;
/** A WebSocket close reason holds at most 123 bytes. */
const V14_DATA_REASON =
  "This world has Active Effects that v14 saved, and v13 mode cannot read them. Remove core=13 from the URL.";

/** The persistent storage of a Host's world. */
export interface WorldStorage {
  readonly world: World;
  /** The error message of the last save, or null. While it is set, the Host rejects changes, which could be lost. */
  readonly saveError: string | null;
  scheduleSave(): void;
}

/** One world in memory, and its connected clients. The last write wins, as in Foundry. */
export class Host {
  readonly #world: World;
  readonly #manifest: Manifest;
  readonly #usersBySocket = new Map<WebSocket, StoredDocument>();
  readonly #v13Sockets = new Set<WebSocket>();
  readonly #storage: WorldStorage | undefined;

  constructor(world: World, manifest: Manifest, storage?: WorldStorage) {
    this.#storage = storage;
    this.#world = world;
    this.#manifest = manifest;
  }

  get #activeUserIds(): string[] {
    return [...this.#usersBySocket.values()].map(({ _id }) => _id);
  }

  #sendMessage(message: ServerMessage, sockets: Iterable<WebSocket> = this.#usersBySocket.keys()): void {
    const text = JSON.stringify(message);
    for (const socket of sockets) socket.send(text);
  }

  join(socket: WebSocket, login: string, generation: Generation = 14): void {
    const user = this.#world.User.find(({ _id }) => _id === getUserId(login));
    if (!user) return socket.close(POLICY_VIOLATION, "There is no such user. Try gm, player1 or player2.");
    if (generation === 13) {
      if (containsV14Effect(this.#world)) return socket.close(POLICY_VIOLATION, V14_DATA_REASON);
      this.#v13Sockets.add(socket);
    }
    this.#sendMessage({ kind: "active", active: [...this.#activeUserIds, user._id] });
    this.#usersBySocket.set(socket, user);
    this.#sendMessage(
      { kind: "welcome", world: this.#world, user: user._id, active: this.#activeUserIds, manifest: this.#manifest },
      [socket],
    );
    socket.on("message", (text: Buffer) => this.#receiveMessage(socket, user, text.toString()));
    socket.on("error", () => socket.terminate());
    socket.on("close", () => this.#removeSocket(socket));
  }

  #removeSocket(socket: WebSocket): void {
    this.#v13Sockets.delete(socket);
    if (this.#usersBySocket.delete(socket)) this.#sendMessage({ kind: "active", active: this.#activeUserIds });
  }

  /** Disconnects the v13 clients before they receive data that they cannot read. */
  #closeIncompatibleSockets(): void {
    if (!this.#v13Sockets.size || !containsV14Effect(this.#world)) return;
    for (const socket of this.#v13Sockets) {
      this.#removeSocket(socket);
      socket.close(POLICY_VIOLATION, V14_DATA_REASON);
    }
  }

  #receiveMessage(socket: WebSocket, user: StoredDocument, text: string): void {
    if (!this.#usersBySocket.has(socket)) return;
    let requestId = "";
    try {
      const request = JSON.parse(text) as ClientMessage;
      requestId = request.requestId;
      if (request.kind === "echo") return this.#sendMessage(request, [socket]);
      validateRequest(this.#world, this.#manifest, user, request);
      if (request.kind !== "socket") {
        if (this.#storage?.saveError) throw new Error(this.#storage.saveError);
        this.#storage?.scheduleSave();
      }
      if (request.kind === "write") applyWrite(this.#world, request.write);
      if (request.kind === "setting") this.#world.settings[request.key] = request.value;
      if (request.kind === "time") this.#world.time += request.delta;
      if (request.kind === "write" && !this.#v13Sockets.has(socket)) this.#closeIncompatibleSockets();
      // The system socket reaches every client but the sender.
      this.#sendMessage(
        { ...request, user: user._id },
        [...this.#usersBySocket.keys()].filter((recipient) => request.kind !== "socket" || recipient !== socket),
      );
    } catch (error) {
      this.#sendMessage({ kind: "error", requestId, message: (error as Error).message }, [socket]);
    }
  }
}

/** The document id of the user who logs in as `login`. */
export const getUserId = (login: string): string => `user${login}`.padEnd(16, "0");
