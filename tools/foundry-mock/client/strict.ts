import type { Json } from "../shared/protocol.ts";

/** The mock implements only what the system uses. Any other member or option throws, even if Foundry has it. */

/** Keys that generic code reads on any object. */
const PROBED_KEYS = new Set([
  // `await`, `JSON.stringify` and module interop.
  "then",
  "toJSON",
  "__esModule",
  // Vitest, to compare and print the values of a failing assertion.
  "asymmetricMatch",
  "$$typeof",
  "nodeType",
  "tagName",
  "@@__IMMUTABLE_ITERABLE__@@",
  "@@__IMMUTABLE_RECORD__@@",
]);

export function createStrictProxy<T extends object>(name: string | null, target: T): T {
  return new Proxy(target, {
    get(object, key, receiver: object) {
      if (key in object || typeof key === "symbol" || PROBED_KEYS.has(key))
        return Reflect.get(object, key, receiver) as unknown;
      throw new Error(`The mock has no ${name ?? receiver.constructor.name}.${key}`);
    },
  });
}

/** Instances of subclasses throw on reading a member that they lack. */
// oxlint-disable-next-line typescript/no-extraneous-class
export class StrictObject {}
Object.setPrototypeOf(StrictObject.prototype, createStrictProxy(null, {}));

export function assertSupportedOptions(apiName: string, options: object, supportedKeys: readonly string[]): void {
  const unsupportedKey = Object.keys(options as Json).find((key) => !supportedKeys.includes(key));
  if (unsupportedKey) throw new Error(`The mock has no option "${unsupportedKey}" for ${apiName}`);
}
