import { ActionError, type ActionErrorCode } from "../core/action-error.ts";
import type { TranslationData } from "../core/i18n.ts";
import { SOCKET_CHANNEL } from "../platform/system.ts";
import { isRequestWritten, type RequestSender } from "./fencing.ts";
import { ensureLeaseClaimed, getLease, isActingPage, saveUserFlag } from "./writer-page.ts";

/**
 * Remote procedure calls between pages, over the system socket. The server supplies the sender's user id, so a
 * handler can check that user's permission. A request that times out is resent, so handlers must be idempotent.
 */

const RESPONSE_TIMEOUT_MS = 5000;
const MAX_ATTEMPTS = 3;
/** A request of this age is handled only if its sender confirms it. A wrong clock costs only that round trip. */
const MAX_UNCONFIRMED_AGE_MS = 3000;

export type { RequestSender };

type SocketResponse = { result: unknown } | { reason: ActionErrorCode; details: TranslationData };
/** A confirmed request has no `sentAt`. */
type RequestPacket = { name: string; payload: unknown; sentAt?: number };
/** `lease` identifies the page that responds. */
type ResponsePacket = { answer: SocketResponse | "confirm"; lease: string };
type SocketPacket = { to: string; request: string } & (RequestPacket | ResponsePacket);

interface SocketService<Payload, Result> {
  /** Returns the user whose acting page handles the request, or nothing if no eligible user is connected. */
  getHandlerUser: (payload: Payload) => User.Implementation | null | undefined;
  handle: (payload: Payload, sender: RequestSender) => Promise<Result>;
  /** Returns the result of a request whose write was stored, but whose response never arrived. */
  recoverResult?: (payload: Payload, request: string) => Result;
}

const services = new Map<string, SocketService<unknown, unknown>>();
const responseListeners = new Map<string, (packet: ResponsePacket, senderId: string) => void>();

/** Emits `packet` to `recipient`, and resolves to the response or to the reason for sending it again. */
async function sendRequest(
  recipient: User.Implementation,
  packet: RequestPacket & { request: string },
  getRecipient: () => unknown,
): Promise<SocketResponse | "timeout" | "newHandler"> {
  const { promise, resolve, reject } = Promise.withResolvers<SocketResponse | "timeout" | "newHandler">();
  const lease = getLease(recipient);
  const emitRequest = (sentAt?: number) => game.socket.emit(SOCKET_CHANNEL, { ...packet, sentAt, to: recipient.id });
  const checkRecipient = () => {
    try {
      if (getRecipient() !== recipient || getLease(recipient) !== lease) resolve("newHandler");
    } catch (error) {
      reject(error);
    }
  };
  responseListeners.set(packet.request, ({ answer, lease: responderLease }, senderId) => {
    if (senderId !== recipient.id) return;
    if (answer === "confirm") emitRequest();
    // A page that has lost its lease may have refused on outdated data.
    else if ("result" in answer || responderLease === lease) resolve(answer);
  });
  const timeoutId = setTimeout(resolve, RESPONSE_TIMEOUT_MS, "timeout");
  const hooks = ["updateUser", "userConnected"] as const;
  for (const hook of hooks) Hooks.on(hook, checkRecipient);
  emitRequest(game.time.serverTime);
  try {
    return await promise;
  } finally {
    clearTimeout(timeoutId);
    for (const hook of hooks) Hooks.off(hook, checkRecipient);
    responseListeners.delete(packet.request);
  }
}

/** Runs a service on this page. Resolves to null if another page has become its handler. */
async function runService(
  definition: SocketService<unknown, unknown>,
  payload: unknown,
  sender: RequestSender,
): Promise<{ result: unknown } | null> {
  try {
    return { result: (await definition.handle(payload, sender)) ?? null };
  } catch (error) {
    if (error instanceof ActionError && error.reason === "writerChanged") return null;
    throw error;
  }
}

async function callService(
  name: string,
  definition: SocketService<unknown, unknown>,
  payload: unknown,
  request: string,
): Promise<unknown> {
  const sender = { user: game.user, request };
  const getRecipient = () => definition.getHandlerUser(payload);
  if (!getRecipient()) throw new ActionError("noGM");
  for (let failureCount = 0; failureCount < MAX_ATTEMPTS;) {
    await ensureLeaseClaimed();
    const recipient = getRecipient();
    if (!recipient) break;
    const response = isActingPage(recipient)
      ? await runService(definition, payload, sender)
      : await sendRequest(recipient, { request, name, payload }, getRecipient);
    if (!response || response === "timeout") failureCount++;
    else if (response === "newHandler") continue;
    else if ("result" in response) return response.result;
    else throw new ActionError(response.reason, response.details);
  }
  // A write of this request is now either stored already, or stale.
  await saveUserFlag("cancelledRequest", request);
  if (!isRequestWritten(sender)) throw new ActionError("noAnswer");
  return definition.recoverResult?.(payload, request);
}

/**
 * Registers the service `name`, and returns a function that invokes it from any page. If that rejects with "noAnswer",
 * the request is cancelled for good. A service that returns a value needs `recoverResult`.
 */
export function registerService<Payload, Result>(
  name: string,
  definition: SocketService<Payload, Result>,
): (payload: Payload, request?: string) => Promise<Result> {
  const service = definition as SocketService<unknown, Result>;
  services.set(name, service);
  return (payload, request = foundry.utils.randomID()) =>
    callService(name, service, payload, request) as Promise<Result>;
}

/** Resolves to null if this page is not the handler. The sender then resends the request. */
async function handleRequest(
  { name, payload, sentAt = game.time.serverTime }: RequestPacket,
  sender: RequestSender,
): Promise<ResponsePacket["answer"] | null> {
  try {
    const definition = services.get(name);
    if (!definition || !isActingPage(game.user) || !definition.getHandlerUser(payload)?.isSelf) return null;
    // After a stall, the backlog may hold a newer lease or a cancellation. The confirmation arrives after both.
    if (Math.abs(game.time.serverTime - sentAt) > MAX_UNCONFIRMED_AGE_MS) return "confirm";
    return await runService(definition, payload, sender);
  } catch (error) {
    if (error instanceof ActionError) return { reason: error.reason, details: error.details };
    console.error(error);
    return { reason: "failed", details: { message: String(error) } };
  }
}

async function receivePacket(packet: SocketPacket, senderId: string): Promise<void> {
  const user = game.users.get(senderId);
  if (packet.to !== game.user.id || !user) return;
  const { request } = packet;
  if ("answer" in packet) return responseListeners.get(request)?.(packet, senderId);
  const lease = getLease(game.user);
  const answer = await handleRequest(packet, { user, request });
  if (answer) game.socket.emit(SOCKET_CHANNEL, { to: senderId, request, answer, lease });
}

export function registerSocketListener(): void {
  game.socket.on(SOCKET_CHANNEL, (packet: SocketPacket, senderId: string) => void receivePacket(packet, senderId));
}
