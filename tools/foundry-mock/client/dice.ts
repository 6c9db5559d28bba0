import { cloneThroughJson } from "../shared/json.ts";
import type { Json } from "../shared/protocol.ts";
import { promptForDiceResults } from "../ui/dialogs.ts";
import type { User } from "./documents/user.ts";
import { CONFIG, session, getWorldCollection } from "./environment.ts";
import { CHAT_MODE, settings } from "./settings.ts";
import { assertSupportedOptions, StrictObject } from "./strict.ts";
import { getProperty } from "./utils.ts";

/** Supports sums of numbers and dice, with the `x` modifier and flavor text. Any other formula, even `0d6`, throws. */

interface TermData {
  class: "Die" | "NumericTerm" | "OperatorTerm";
  options: { flavor?: string };
  number?: number;
  faces?: number;
  modifiers?: string[];
  operator?: string;
  results?: { result: number; active: boolean; exploded?: boolean }[];
}

const TERM_PATTERN = /\s*(?:([+-])|([1-9]\d*)?d(\d+)(x?)(?:\[([^\]]*)\])?|(\d+(?:\.\d+)?)(?![\dd]))\s*/gy;
const MAX_DICE = 999;

function parseFormula(formula: string): TermData[] {
  const matches = [...formula.matchAll(TERM_PATTERN)];
  if (!matches.length || matches.map(([text]) => text).join("") !== formula)
    throw new Error(`The mock cannot roll "${formula}".`);
  return matches.map(([, operator, count, faces, explode, flavor, number]): TermData => {
    if (operator) return { class: "OperatorTerm", operator, options: {} };
    if (!faces) return { class: "NumericTerm", number: Number(number), options: {} };
    return {
      class: "Die",
      number: Number(count || 1),
      faces: Number(faces),
      modifiers: explode ? ["x"] : [],
      results: [],
      options: { flavor },
    };
  });
}

const isManualDie = ({ faces }: TermData) =>
  (settings.get("core", "diceConfiguration") as Json)[`d${faces}`] === "manual" && session.user.can("MANUAL_ROLLS");

/**
 * Appends exploded dice to `term.results`, after the first `term.number`. `promptForResult` supplies them for a manual
 * roll.
 */
async function rollDie(
  term: TermData,
  initialResults: number[],
  promptForResult: (() => Promise<number[]>) | null,
): Promise<void> {
  const { number = 0, faces = 0, modifiers = [], results = [] } = term;
  const addResult = (face?: number) =>
    results.push({ result: face || Math.ceil((1 - CONFIG.Dice.randomUniform()) * faces), active: true });
  for (let index = 0; index < number; index++) addResult(initialResults[index]);
  for (const dieResult of modifiers.includes("x") ? results : []) {
    if (results.length > MAX_DICE) throw new Error("Maximum recursion depth for exploding dice roll exceeded");
    if (dieResult.result !== faces) continue;
    dieResult.exploded = true;
    addResult(promptForResult ? (await promptForResult())[0] : 0);
  }
}

export class Roll extends StrictObject {
  readonly data: Json;
  readonly options: Json;
  readonly formula: string;
  terms: TermData[];
  _total: number | undefined = undefined;
  _evaluated = false;

  constructor(formula: string, data: Json = {}, options: Json = {}) {
    super();
    this.data = data;
    this.options = options;
    this.formula = formula.replace(/@([\w.-]+)/g, (_, path: string) => String(Number(getProperty(data, path) ?? 0)));
    this.terms = parseFormula(this.formula);
  }

  static validate(formula: string): boolean {
    return formula !== "" && formula.replace(/@[\w.-]+/g, "0").replace(TERM_PATTERN, "") === "";
  }

  get total(): number | undefined {
    return this._total;
  }

  get dice(): (TermData & { flavor: string })[] {
    return this.terms
      .filter((term) => term.class === "Die")
      .map((term) => ({ ...term, flavor: term.options.flavor ?? "" }));
  }

  async evaluate(options: Json = {}): Promise<this> {
    assertSupportedOptions("Roll#evaluate", options, ["allowInteractive", "minimize"]);
    if (this._evaluated) throw new Error("This Roll has already been evaluated.");
    this._evaluated = true;
    const dice = this.terms.filter((term) => term.class === "Die");
    const manualDice = options.allowInteractive === false || options.minimize ? [] : dice.filter(isManualDie);
    const faceCounts = manualDice.flatMap(({ number = 0, faces = 0 }) => Array<number>(number).fill(faces));
    const manualResults = faceCounts.length ? await promptForDiceResults(this.formula, faceCounts) : [];
    for (const term of dice) {
      const promptForResult = manualDice.includes(term)
        ? () => promptForDiceResults(this.formula, [term.faces ?? 0])
        : null;
      const initialResults = options.minimize
        ? Array<number>(term.number ?? 0).fill(1)
        : manualResults.splice(0, promptForResult ? term.number : 0);
      await rollDie(term, initialResults, promptForResult);
    }
    // No source confirms that evaluation calls `_evaluateTotal`, so the mock ignores an override of it.
    this._total = this.terms.reduce((total, term, index) => {
      const value = term.results?.reduce((sum, { result }) => sum + result, 0) ?? term.number ?? 0;
      return total + (this.terms[index - 1]?.operator === "-" ? -value : value);
    }, 0);
    return this;
  }

  /** Roll data and instance fields are not saved. */
  toJSON(): Json {
    const { options, formula, terms } = this;
    return {
      class: this.constructor.name,
      options,
      dice: [],
      formula,
      terms,
      total: this._total,
      evaluated: this._evaluated,
    };
  }

  static fromData(serializedRoll: Json): Roll {
    const data = cloneThroughJson(serializedRoll);
    const Class = CONFIG.Dice.rolls.find(({ name }) => name === data.class);
    if (!Class) throw new Error(`Unable to recreate ${String(data.class)} instance from provided data`);
    const roll = new Class(String(data.formula), {}, data.options as Json);
    return Object.assign(roll, { terms: data.terms, _total: data.total, _evaluated: data.evaluated });
  }

  /** Unlike `ChatMessage.create`, this follows the user's chat mode. */
  async toMessage(data: Json = {}): Promise<unknown> {
    const mode = CHAT_MODE.values.indexOf(String(settings.get("core", CHAT_MODE.key)));
    const gms = getWorldCollection<User>("User").filter(({ isGM }) => isGM);
    const [whisper, blind] = [[[], gms, gms, [session.user]][mode]?.map(({ id }) => id), mode === 2];
    if (!this._evaluated) await this.evaluate({ allowInteractive: !blind });
    return CONFIG.ChatMessage.documentClass.create({
      content: String(this.total),
      ...data,
      whisper,
      blind,
      rolls: [this],
    });
  }
}
