import { needsTemporaryForIcon, ensureTokenIcon } from "../platform/compat.ts";
import { getTimedEffectData } from "../data/effects.ts";
import { getItemSnapshot } from "../data/item/snapshot.ts";

/** Whether `effect` is timed and not secret. A Horror Mark (`victim` is set) is timed but secret. */
function isPublicTimedEffect(effect: ActiveEffect.Implementation): boolean {
  const timedData = getTimedEffectData(effect);
  return timedData !== null && !timedData.victim;
}

export class EarthdawnEffect<
  SubType extends ActiveEffect.SubType = ActiveEffect.SubType,
> extends ActiveEffect<SubType> {
  /** An effect on a weapon or armor is suppressed while that item is not equipped. */
  override get isSuppressed(): boolean {
    const itemData = this.parent instanceof Item ? getItemSnapshot(this.parent)?.data : undefined;
    return super.isSuppressed || (itemData !== undefined && "equipped" in itemData && !itemData.equipped);
  }

  /**
   * The system tracks the expiry of timed effects itself, but they must show on the token like any temporary effect.
   */
  override get isTemporary(): boolean {
    return super.isTemporary || (needsTemporaryForIcon() && isPublicTimedEffect(this));
  }

  override prepareBaseData(): void {
    super.prepareBaseData();
    if (this.statuses.size || isPublicTimedEffect(this)) ensureTokenIcon(this);
  }
}
