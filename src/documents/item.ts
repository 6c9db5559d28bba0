import { ICONS } from "../platform/icons.ts";
import { findReferencedContentId } from "./content-references.ts";
import { filterCreateDialogTypes } from "./create-dialog.ts";
import { getTypeMetadata } from "../data/type-metadata.ts";

export class EarthdawnItem<SubType extends Item.SubType = Item.SubType> extends Item<SubType> {
  static override createDialog(data?: never, createOptions?: never, options?: object): Promise<never> {
    return super.createDialog(
      data,
      createOptions,
      filterCreateDialogTypes("Item", this.TYPES, options),
    ) as Promise<never>;
  }

  /** Keeps a renamed item's content id if its actor refers to it, so that a spell stays in its matrix. */
  protected override async _preUpdate(...args: Parameters<Item["_preUpdate"]>): Promise<boolean | void> {
    const [changes] = args;
    const isRenamed = changes.name && changes.name !== this.name;
    const contentId = isRenamed && findReferencedContentId(this as Item.Implementation);
    if (contentId && !foundry.utils.getProperty(changes, "system.contentId"))
      foundry.utils.setProperty(changes, "system.contentId", contentId);
    return super._preUpdate(...args);
  }

  static override getDefaultArtwork(data?: Item.CreateData): Item.GetDefaultArtworkReturn {
    return { img: getTypeMetadata("Item", data?.type)?.icon ?? ICONS.gear };
  }
}
