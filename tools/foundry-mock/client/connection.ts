import type { ClientRequest, ServerMessage } from "../shared/protocol.ts";
import { query } from "./environment.ts";
import { randomID } from "./utils.ts";

/** Exposed to tests and benchmarks as `preview`: a log of this page's requests, and network fault injection. */
export const connectionControls = {
  sentRequests: [] as ClientRequest[],
  /** The delay, in milliseconds, of every request that this page sends. */
  delayMs: Number(query.get("delay")),
  /** The number of upcoming system socket messages to drop. */
  socketDropCount: 0,
  /** The number of this page's requests that have no response yet. */
  get pendingCount(): number {
    return responseHandlers.size;
  },
  /** Resolves once this page has handled all that the server has sent it so far. */
  async waitForServerMessages(): Promise<void> {
    if (socket.readyState !== WebSocket.OPEN) return;
    await Promise.allSettled(pendingHttpRequests);
    const requestId = randomID();
    await new Promise<void>((resolve) => {
      echoResolvers.set(requestId, resolve);
      socket.send(JSON.stringify({ kind: "echo", requestId }));
    });
    echoResolvers.delete(requestId);
  },
};

const responseHandlers = new Map<string, { resolve: (result: unknown) => void; reject: (error: Error) => void }>();
const echoResolvers = new Map<string, () => void>();
const pendingHttpRequests = new Set<Promise<unknown>>();
let socket: WebSocket;
let sendQueue = Promise.resolve();

/** Makes `waitForServerMessages` wait for `request`, which the server answers over HTTP. */
export function trackRequest<T>(request: Promise<T>): Promise<T> {
  pendingHttpRequests.add(request);
  return request.finally(() => pendingHttpRequests.delete(request));
}

/** Resolves to the result of `handleMessage`, after the server has accepted `request` and this page has applied it. */
export function sendRequest(request: ClientRequest): Promise<unknown> {
  connectionControls.sentRequests.push(request);
  if (request.kind === "socket" && connectionControls.socketDropCount > 0)
    return Promise.resolve(connectionControls.socketDropCount--);
  const requestId = randomID();
  const text = JSON.stringify({ ...request, requestId });
  const delay = connectionControls.delayMs
    ? new Promise((resolve) => setTimeout(resolve, connectionControls.delayMs))
    : null;
  sendQueue = sendQueue.then(() => delay).then(() => socket.send(text));
  return request.kind === "socket"
    ? Promise.resolve()
    : new Promise((resolve, reject) => responseHandlers.set(requestId, { resolve, reject }));
}

/** Opens the WebSocket, and passes each message to `handleMessage` after the previous call has settled. */
export function connectToServer(
  handleMessage: (message: ServerMessage) => unknown,
  onClose: (reason: string) => void,
): void {
  socket = new WebSocket(`ws://${location.host}/?${query}`);
  let receiveQueue: Promise<unknown> = Promise.resolve();
  const receiveMessage = async (message: ServerMessage) => {
    if (message.kind === "echo") return echoResolvers.get(message.requestId)?.();
    const responseHandler = "requestId" in message ? responseHandlers.get(message.requestId) : undefined;
    if ("requestId" in message) responseHandlers.delete(message.requestId);
    if (message.kind !== "error") return (responseHandler?.resolve ?? Boolean)(await handleMessage(message));
    console.error(message.message);
    responseHandler?.reject(new Error(message.message));
  };
  socket.addEventListener("message", ({ data }) => {
    receiveQueue = receiveQueue
      .then(() => receiveMessage(JSON.parse(String(data)) as ServerMessage))
      .catch(console.error);
  });
  socket.addEventListener("close", ({ reason }) => onClose(reason));
}
