import { isGM } from "../../shared/permissions.ts";
import { PERMISSIONS } from "../../shared/protocol.ts";
import { Document } from "../document.ts";
import { session, getWorldCollection } from "../environment.ts";
import { createNullableStringField, createNameField, createNumberField, createObjectField } from "./common-fields.ts";

/** Returns the same user on every client: the connected GM with the highest role, and then the lowest id. */
export const getActiveGM = (): User | null =>
  getWorldCollection<User>("User")
    .filter((user) => user.active && user.isGM)
    .sort((a, b) => Number(b._source.role) - Number(a._source.role) || (a._id < b._id ? -1 : 1))[0] ?? null;

const targets = new Set<unknown>();

export class User extends Document {
  static override documentName = "User";
  static override defineSchema = () => ({
    name: createNameField(),
    role: createNumberField(1),
    character: createNullableStringField(),
    hotbar: createObjectField(),
  });

  declare character: Document | null;
  declare hotbar: Partial<Record<number, string>>;

  override prepareDerivedData(): void {
    Object.defineProperty(this, "character", {
      get: () => getWorldCollection("Actor").get(String(this._source.character)) ?? null,
    });
  }

  get isGM(): boolean {
    return isGM(this._source);
  }
  get isSelf(): boolean {
    return this === session.user;
  }
  get active(): boolean {
    return session.active.includes(this._id);
  }
  get isActiveGM(): boolean {
    return this === getActiveGM();
  }
  get targets(): Set<unknown> {
    return this.isSelf ? targets : new Set();
  }

  can(permission: string): boolean {
    const minimumRole = PERMISSIONS[permission];
    if (!minimumRole) throw new Error(`The mock has no permission ${permission}`);
    return Number(this._source.role) >= minimumRole;
  }

  async assignHotbarMacro(macro: Document | null, slot: number | string): Promise<unknown> {
    if (!(Number(slot) >= 1 && Number(slot) <= 50)) throw new Error("Invalid Hotbar slot requested");
    return this.update({ hotbar: { [slot]: macro?.id ?? null } });
  }
}
