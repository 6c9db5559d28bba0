import { mapFromKeys } from "../../core/objects.ts";
import { WEAVE_BOUNDS, DIE_KINDS, POWER_QUALITIES } from "../rules/constants.ts";
import {
  createChoiceField,
  createBooleanField,
  createSchemaField,
  createArrayField,
  createNullableIntegerField,
  createStringField,
  createIntegerField,
} from "../../data/fields.ts";

export const createDamageField = (initialKilling: number | null) =>
  createSchemaField({
    shock: createNullableIntegerField(WEAVE_BOUNDS.modifier, 0),
    killing: createNullableIntegerField(WEAVE_BOUNDS.modifier, initialKilling),
  });

export const createPowerField = () =>
  createSchemaField({
    dice: createSchemaField(
      mapFromKeys(DIE_KINDS, (kind) => createIntegerField(kind === "normal" ? 2 : 0, WEAVE_BOUNDS.dice)),
    ),
    price: createIntegerField(1, WEAVE_BOUNDS.dice),
    qualities: createArrayField(createChoiceField("Weave.Quality", POWER_QUALITIES)),
    extras: createArrayField(
      createSchemaField({
        name: createStringField(),
        price: createIntegerField(1, WEAVE_BOUNDS.dice),
        dice: createNullableIntegerField({ ...WEAVE_BOUNDS.dice, min: 1 }),
      }),
    ),
    flaws: createArrayField(
      createSchemaField({ name: createStringField(), price: createIntegerField(1, WEAVE_BOUNDS.dice) }),
    ),
    school: createStringField(),
    domain: createStringField(),
    harm: createDamageField(0),
    heals: createBooleanField(),
  });
