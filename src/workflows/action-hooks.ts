import { ActionError } from "../core/action-error.ts";
import type { DamageData } from "../rules/combat/damage-result.ts";
import type { SuccessLevel } from "../rules/constants.ts";
import { SYSTEM_ID } from "../platform/system.ts";
import type { Message } from "./chat/messages.ts";
import type { AnyActor } from "../operations/actors.ts";

/** The public hooks for macros and modules, documented in docs/macros.md. */

interface HookPayloads {
  Test: {
    before: { actor: AnyActor | null; name: string; purpose: string; step: number; options: object };
    after: { actor: AnyActor | null; name: string; total: number | null; level: SuccessLevel | null; card: Message };
  };
  Damage: {
    before: { actor: AnyActor; blow: DamageData };
    after: { actor: AnyActor; blow: DamageData; damage: number; wounds: number };
  };
  Award: {
    before: { awards: { actor: AnyActor; amount: number }[]; reason: string };
    after: { awards: { actor: AnyActor; amount: number }[]; reason: string; card: Message };
  };
}

/** The names of these hooks, for Foundry's typings. `callPreHook` and `callPostHook` type each payload. */
export type ActionHookConfig = Record<
  `${typeof SYSTEM_ID}.${"pre" | "post"}${keyof HookPayloads}`,
  (payload: object) => unknown
>;

/**
 * Calls the `pre<name>` hook, whose listeners may mutate `payload`. Throws an `ActionError` if a listener returns
 * false.
 */
export function callPreHook<Name extends keyof HookPayloads>(name: Name, payload: HookPayloads[Name]["before"]): void {
  if (!Hooks.call(`${SYSTEM_ID}.pre${name as keyof HookPayloads}`, payload)) throw new ActionError("stopped");
}

/** Calls the `post<name>` hook. */
export function callPostHook<Name extends keyof HookPayloads>(name: Name, payload: HookPayloads[Name]["after"]): void {
  Hooks.callAll(`${SYSTEM_ID}.post${name as keyof HookPayloads}`, payload);
}
