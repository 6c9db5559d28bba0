import { mapFromKeys } from "../core/objects.ts";
import { ITEM_DEFINITIONS, ITEM_TYPES } from "../rules/items/item-types.ts";

/** The pack that holds each item type. A pack item's document id is a hash of its `type` and `contentId`. */
export const PACK_NAME_BY_ITEM_TYPE = mapFromKeys(ITEM_TYPES, (type) => ITEM_DEFINITIONS[type].pack);
