import { t } from "../../core/i18n.ts";

/** View model of one labelled form control, rendered by `partials/field.hbs`. */
export interface ControlView {
  label: string;
  /** Form field name. Sheets set `path` instead, so that they never submit a whole form. */
  name?: string;
  path?: string;
  value?: string | number;
  placeholder?: string;
  /** Autocomplete suggestions. */
  suggestions?: string[];
  numeric?: boolean;
  /** Whether a typed sign is part of the value, as in a modifier. Otherwise it means a change to `value`. */
  signed?: boolean;
  wide?: boolean;
  /** Whether the control spans two columns. */
  twoColumns?: boolean;
  /** Whether the control begins a new row. */
  startsRow?: boolean;
  multiline?: boolean;
  autofocus?: boolean;
  checkbox?: { checked: boolean };
  options?: SelectOption[];
  /** Selected values of a multi-select. `options` then holds the values that can be added. */
  selectedOptions?: SelectOption[];
}

export interface SelectOption {
  value: string;
  label: string;
  selected?: boolean;
}

/**
 * Creates an option for each of `values`, labelled by the key `keyPrefix.value`. `blankLabelKey` prepends an empty
 * option.
 */
export function createSelectOptions(
  keyPrefix: string,
  values: readonly string[],
  selectedValue?: string | null,
  blankLabelKey?: string,
): SelectOption[] {
  const options = values.map((value) => ({
    value,
    label: t(`${keyPrefix}.${value}`),
    selected: value === selectedValue,
  }));
  return blankLabelKey ? [{ value: "", label: t(blankLabelKey), selected: !selectedValue }, ...options] : options;
}

export const createNumberInput = (
  name: string,
  labelKey: string,
  overrides: Partial<ControlView> = {},
): ControlView => ({
  name,
  label: t(labelKey),
  numeric: true,
  ...overrides,
});

export const createTextInput = (name: string, labelKey: string, overrides: Partial<ControlView> = {}): ControlView => ({
  name,
  label: t(labelKey),
  wide: true,
  ...overrides,
});

export const createSelect = (name: string, labelKey: string, options: SelectOption[]): ControlView => ({
  name,
  label: t(labelKey),
  options,
});
export const createCheckbox = (name: string, labelKey: string, checked = false): ControlView => ({
  name,
  label: t(labelKey),
  checkbox: { checked },
});
