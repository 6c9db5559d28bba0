import { isObject } from "../shared/json.ts";
import { parseUpdateKey } from "../shared/operators.ts";
import type { Json } from "../shared/protocol.ts";
import { generation } from "./environment.ts";

/** v14's `foundry.data.operators`, `_del` and `_replace`. Evidence: the v14 typings, common/data/operators. */

const OPERATOR_IDENTIFIER = "__$OPERATOR$__";
const OPERATOR_VALUE = Symbol("operator value");

export class DataFieldOperator {
  [OPERATOR_VALUE]: unknown;

  constructor(value?: unknown) {
    this[OPERATOR_VALUE] = value;
  }

  static create(value?: unknown): DataFieldOperator {
    return new this(value);
  }

  /** Returns the value that `target` wraps, or `target` itself if it is not an operator. */
  static get(target: unknown): unknown {
    return target instanceof DataFieldOperator ? target[OPERATOR_VALUE] : target;
  }

  toJSON(): Json {
    return { [OPERATOR_IDENTIFIER]: this.constructor.name, value: this[OPERATOR_VALUE] };
  }
}

export class ForcedDeletion extends DataFieldOperator {}

export class ForcedReplacement extends DataFieldOperator {
  /** Returns a proxy that also exposes the properties of `value`. */
  static override create(value?: unknown): ForcedReplacement {
    const wrappedObject = Object(value) as object;
    return new Proxy(new this(value), {
      get: (operator, key) => Reflect.get(key in operator ? operator : wrappedObject, key) as unknown,
      has: (operator, key) => key in operator || key in wrappedObject,
      set: (_operator, key, assigned) => Reflect.set(wrappedObject, key, assigned),
      deleteProperty: (_operator, key) => Reflect.deleteProperty(wrappedObject, key),
    });
  }
}

export const operatorGlobals = {
  _del: new ForcedDeletion(),
  _replace: (value: unknown) => ForcedReplacement.create(value),
};

/** Copies `changes` through JSON, and reconstructs the operators in it. */
export function cloneChanges(changes: Json): Json {
  return JSON.parse(JSON.stringify(changes), (_key, value: unknown) => {
    if (!isObject(value) || !(OPERATOR_IDENTIFIER in value)) return value;
    return value[OPERATOR_IDENTIFIER] === ForcedDeletion.name
      ? new ForcedDeletion()
      : ForcedReplacement.create(value.value);
  }) as Json;
}

function mapEntries(data: unknown, mapEntry: (key: string, value: unknown) => [string, unknown]): unknown {
  if (Array.isArray(data)) return data.map((element) => mapEntries(element, mapEntry));
  if (!isObject(data)) return data;
  const entries = Object.entries(data).map(([key, value]) => mapEntry(key, value));
  return Object.fromEntries(entries.map(([key, value]) => [key, mapEntries(value, mapEntry)]));
}

/** Rewrites operator instances as `-=key` and `==key`, the only form that the mock's server accepts. */
export const encodeOperators = (changes: Json) =>
  mapEntries(changes, (key, value) => {
    if (value instanceof ForcedDeletion) return [`-=${key}`, null];
    return value instanceof ForcedReplacement ? [`==${key}`, DataFieldOperator.get(value)] : [key, value];
  }) as Json;

/** The inverse of `encodeOperators` in v14 mode. In v13 mode it only copies `changes`. */
export const decodeOperators = (changes: Json) =>
  mapEntries(changes, (updateKey, value) => {
    const { operator, key } = parseUpdateKey(updateKey);
    if (generation === 13 || !operator) return [updateKey, value];
    return [key, operator === "-=" ? new ForcedDeletion() : ForcedReplacement.create(value)];
  }) as Json;
