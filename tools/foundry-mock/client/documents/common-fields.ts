import { session } from "../environment.ts";
import {
  ArrayField,
  BooleanField,
  type DataField,
  FilePathField,
  NumberField,
  ObjectField,
  StringField,
} from "../fields.ts";

/** Field factories for the schemas of core documents. */

export const createStringField = (initial = "") => new StringField({ required: true, initial });
export const createNullableStringField = () => new StringField({ nullable: true, initial: null });
export const createImageField = () => new FilePathField({ categories: ["IMAGE"] });
export const createNumberField = (initial: number | null = 0) => new NumberField({ required: true, initial });
export const createBooleanField = (initial = false) => new BooleanField({ initial });
export const createObjectField = (initial = {}) => new ObjectField({ initial });
export const createStringArrayField = () => new ArrayField(new StringField());
export const createNameField = () => new StringField({ required: true, blank: false });

export const defineDirectoryFields = (): Record<string, DataField> => ({
  name: createNameField(),
  folder: createNullableStringField(),
  sort: createNumberField(),
  ownership: createObjectField({ default: 0 }),
});

export const defineTypedFields = () => ({
  ...defineDirectoryFields(),
  type: createNameField(),
  img: createImageField(),
  system: createObjectField(),
});

/** The fields that a prototype token and a placed token share. */
export const defineTokenFields = (): Record<string, DataField> => ({
  name: createStringField(),
  actorLink: createBooleanField(),
  disposition: createNumberField(-1),
  displayName: createNumberField(),
  displayBars: createNumberField(),
  width: createNumberField(1),
  height: createNumberField(1),
  texture: createObjectField(),
  sight: createObjectField(),
  bar1: createObjectField({ attribute: session.manifest.primaryTokenAttribute }),
  bar2: createObjectField({ attribute: session.manifest.secondaryTokenAttribute }),
});
