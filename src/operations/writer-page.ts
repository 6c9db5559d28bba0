import { createStableId } from "../core/ids.ts";
import { runAndNotifyErrors } from "../platform/notifications.ts";
import { SOCKET_CHANNEL, SYSTEM_ID } from "../platform/system.ts";
import type { AnyActor } from "./actors.ts";

/**
 * Elects the page that writes. Foundry identifies the user; among that user's pages, the one whose lease is stored in
 * the User document writes. The server orders the claims, so the last one wins on every page. A standby page claims
 * the lease when it is needed and its holder does not answer a ping.
 */

type UserDocument = User.Implementation;
type LeasePacket = { lease?: "ping" | "pong" | "release" };

/** Longer than a round trip over a slow connection, and shorter than the timeout of a request. */
const PING_TIMEOUT_MS = 4000;

const ownLeases = new Set<string>();
const becomeWriterListeners: (() => unknown)[] = [];
let wasCandidate = false;
let pendingClaim: Promise<unknown> | undefined;
let pendingProbe: Promise<void> | undefined;
let resolvePong: (() => void) | undefined;

export const getLease = (user: UserDocument): string => user.getFlag(SYSTEM_ID, "lease") ?? "";

export const isLeaseChange = (userChanges: object): boolean =>
  !!foundry.utils.getProperty(userChanges, `flags.${SYSTEM_ID}.lease`);

const holdsLease = () => ownLeases.has(getLease(game.user));

/**
 * Returns the fencing token of a write by `user`, which changes whenever a page that could replace its writer claims a
 * lease. It depends only on stored data, so all pages agree on it at each point in the server's order.
 */
export const getFencingToken = (user: UserDocument): string =>
  createStableId(
    ...game.users
      .filter(({ isGM }) => isGM || !user.isGM)
      .map(getLease)
      .sort(),
  );

/** Writes a flag of the current user. Once it resolves, this page has received all that the server ordered before it. */
export const saveUserFlag = (key: "lease" | "echo" | "cancelledRequest", value = foundry.utils.randomID()) =>
  game.user.update({ flags: { [SYSTEM_ID]: { [key]: value } } }, { render: false });

function claimLease(): Promise<unknown> {
  const lease = foundry.utils.randomID();
  ownLeases.add(lease);
  return (pendingClaim = runAndNotifyErrors(() => saveUserFlag("lease", lease)));
}

/** Claims the lease if the current user has just become a possible writer. Returns the latest claim. */
export function ensureLeaseClaimed(): Promise<unknown> | undefined {
  const isCandidate = game.users.activeGM?.isSelf ?? true;
  if (isCandidate && !wasCandidate) void claimLease();
  wasCandidate = isCandidate;
  return pendingClaim;
}

const emitLeasePacket = (lease: LeasePacket["lease"]) => game.socket.emit(SOCKET_CHANNEL, { lease });

async function probeLeaseHolder(): Promise<void> {
  await ensureLeaseClaimed();
  if (holdsLease()) return;
  const lease = getLease(game.user);
  const { promise: pong, resolve } = Promise.withResolvers<boolean>();
  resolvePong = () => resolve(true);
  // This page may be the slow one, so it catches up with the server before it gives up on the pong.
  const timeoutId = setTimeout(() => void saveUserFlag("echo").finally(() => resolve(false)), PING_TIMEOUT_MS);
  emitLeasePacket("ping");
  const isHolderAlive = await pong;
  clearTimeout(timeoutId);
  if (!isHolderAlive && getLease(game.user) === lease) await claimLease();
}

/**
 * Whether this page acts for `user`. On a standby page of `user` it also starts a probe of the lease's holder, so
 * that the work is not lost if that page has stalled or closed.
 */
export function isActingPage(user: UserDocument | null | undefined): boolean {
  if (!user?.isSelf || !game.ready) return false;
  if (holdsLease()) return true;
  pendingProbe ??= probeLeaseHolder().finally(() => (pendingProbe = undefined));
  return false;
}

/** Returns the user who writes `actor`: the active GM, or else the connected owner with the lowest id. */
export function getWriter(actor: AnyActor): UserDocument | undefined {
  if (game.users.activeGM) return game.users.activeGM;
  const owners = game.users.filter((user) => user.active && actor.testUserPermission(user, "OWNER"));
  return owners.sort((a, b) => (a.id < b.id ? -1 : 1))[0];
}

/** Whether this page runs rounds and the other world-wide jobs. */
export const isLeaderPage = (): boolean => isActingPage(game.users.activeGM);

/** Whether this page writes `actor`. Only then may it call `writeOperation`. */
export const isWriterPage = (actor: AnyActor): boolean => isActingPage(getWriter(actor));

/** Runs `job` if this page is the leader, or becomes the leader because the previous one does not answer. */
export function runOnLeaderPage(job: () => unknown): void {
  void runAndNotifyErrors(async () => {
    if (!game.user.isActiveGM) return;
    if (!isLeaderPage()) await pendingProbe;
    if (holdsLease()) await job();
  });
}

/**
 * Calls `listener` at start, and whenever this page may have become the writer of more actors. The listener catches up
 * with what the previous writer left undone, so it must be idempotent. Call this during `init`.
 */
export const onBecomeWriter = (listener: () => unknown): void => void becomeWriterListeners.push(listener);

function notifyBecomeWriterListeners(): void {
  if (wasCandidate && holdsLease()) for (const listener of becomeWriterListeners) void runAndNotifyErrors(listener);
}

function receiveLeasePacket({ lease }: LeasePacket, senderId: string): void {
  if (senderId !== game.user.id) return;
  if (lease === "ping" && holdsLease()) emitLeasePacket("pong");
  if (lease === "pong") resolvePong?.();
  if (lease === "release" && wasCandidate) void claimLease();
}

/** Starts the election. Call this once the game is ready. */
export function startWriterElection(): void {
  game.socket.on(SOCKET_CHANNEL, receiveLeasePacket);
  // A page that reconnects may have missed a claim.
  game.socket.on("connect", () => void (wasCandidate && claimLease()));
  window.addEventListener("pagehide", () => holdsLease() && emitLeasePacket("release"));
  Hooks.on("updateUser", (_user, changes) => {
    void ensureLeaseClaimed();
    if (isLeaseChange(changes)) notifyBecomeWriterListeners();
  });
  Hooks.on("userConnected", (_user, isConnected) => {
    // Another owner may have been the writer of some of this user's actors.
    if (!isConnected && !game.user.isGM && wasCandidate) notifyBecomeWriterListeners();
    void ensureLeaseClaimed();
  });
  void ensureLeaseClaimed();
}
