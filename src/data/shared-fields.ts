import { CONTENT_FIELDS } from "../rules/items/common-fields.ts";
import { createDataSchema } from "./descriptor-fields.ts";
import { createFormatField } from "./format.ts";

/** Creates the format number and `CONTENT_FIELDS`, for content that has no item type definition, such as a creature. */
export const createContentFields = () => ({ ...createFormatField(), ...createDataSchema(CONTENT_FIELDS) });
