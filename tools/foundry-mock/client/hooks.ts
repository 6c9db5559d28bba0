import { createStrictProxy } from "./strict.ts";

type Listener = (...args: never[]) => unknown;

const listeners = new Map<string, Map<number, Listener>>();
let lastId = 0;

/** Listeners are never awaited, and an exception in one does not stop the others. */
function callListeners(name: string, args: unknown[], isCancellable: boolean): boolean {
  for (const listener of Array.from(listeners.get(name)?.values() ?? [])) {
    try {
      if (listener(...(args as never[])) === false && isCancellable) return false;
    } catch (error) {
      console.error(error);
    }
  }
  return true;
}

/** A function that is added twice is called twice. */
function addListener(name: string, listener: Listener): number {
  listeners.set(name, (listeners.get(name) ?? new Map<number, Listener>()).set(++lastId, listener));
  return lastId;
}

function removeListener(name: string, listenerOrId: Listener | number): void {
  const listenerEntry = [...(listeners.get(name) ?? [])].find((entry) => entry.includes(listenerOrId));
  if (listenerEntry) listeners.get(name)?.delete(listenerEntry[0]);
}

export const Hooks = createStrictProxy("Hooks", {
  on: addListener,
  off: removeListener,
  once(name: string, listener: Listener): number {
    const id = addListener(name, (...args) => {
      removeListener(name, id);
      return listener(...args);
    });
    return id;
  },
  call: (name: string, ...args: unknown[]): boolean => callListeners(name, args, true),
  callAll: (name: string, ...args: unknown[]): boolean => callListeners(name, args, false),
});
