import { applyRulesToUpdate } from "../../workflows/combat/direct-updates.ts";
import { editCounter } from "../../workflows/combat/counters.ts";
import { runAndNotifyErrors } from "../../platform/notifications.ts";
import { filterCreateDialogTypes } from "../../documents/create-dialog.ts";
import { trackDocument } from "../../operations/rollback.ts";
import { getAnyActorModel } from "../../data/actor/actor-model.ts";
import { getTypeMetadata } from "../../data/type-metadata.ts";
import { CharacterModel } from "../../data/actor/character.ts";

export class EarthdawnActor<SubType extends Actor.SubType = Actor.SubType> extends Actor<SubType> {
  static override createDialog(data?: never, createOptions?: never, options?: object): Promise<never> {
    return super.createDialog(
      data,
      createOptions,
      filterCreateDialogTypes("Actor", this.TYPES, options),
    ) as Promise<never>;
  }

  static override getDefaultArtwork(data?: Actor.CreateData): Actor.GetDefaultArtworkReturn {
    const img = getTypeMetadata("Actor", data?.type)?.icon ?? CharacterModel.metadata.icon;
    return { img, texture: { src: img } };
  }

  /** Sets the model's prototype token defaults. Values in `data.prototypeToken` take precedence. */
  protected override async _preCreate(
    data: Actor.CreateData,
    options: Actor.Database.PreCreateOptions,
    user: User.Implementation,
  ): Promise<boolean | void> {
    if ((await super._preCreate(data, options, user)) === false) return false;
    const defaults = Object.entries(
      getAnyActorModel(this)?.getTokenDefaults() ?? { displayBars: CONST.TOKEN_DISPLAY_MODES.OWNER_HOVER },
    );
    const providedToken = data.prototypeToken ?? {};
    this.updateSource({ prototypeToken: Object.fromEntries(defaults.filter(([key]) => !(key in providedToken))) });
  }

  protected override async _preUpdate(
    changes: Actor.UpdateData,
    options: Actor.Database.PreUpdateOptions,
    user: User.Implementation,
  ): Promise<boolean | void> {
    if (changes.system) await applyRulesToUpdate(this, changes.system as never);
    return super._preUpdate(changes, options, user);
  }

  override prepareData(): void {
    super.prepareData();
    trackDocument(this as Actor.Implementation);
  }

  override getRollData(): Record<string, unknown> {
    return getAnyActorModel(this)?.getRollData() ?? { ...super.getRollData() };
  }

  /** Commits an edit of a token bar as a change to the bar's counter. */
  override async modifyTokenAttribute(
    attribute: string,
    value: number,
    isDelta?: boolean,
    isBar?: boolean,
  ): Promise<this | undefined> {
    const bar = getAnyActorModel(this)?.metadata.bars[attribute];
    if (!bar) return super.modifyTokenAttribute(attribute, value, isDelta, isBar);
    const maximum = Number(foundry.utils.getProperty(this.system, `${attribute}.max`));
    const [baseValue, delta] = bar.isInverted ? [maximum, -value] : [0, value];
    const counterInput = isDelta ? `${delta < 0 ? "" : "+"}${delta}` : String(Math.max(0, baseValue + delta));
    await runAndNotifyErrors(() => editCounter(this, bar.counter, counterInput));
    return this;
  }
}
