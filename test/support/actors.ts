import "../../src/rules/package.ts";
import { runProcedureSync } from "../../src/core/procedure.ts";
import { appendOperationRecord } from "../../src/core/operation-log.ts";
import { findAbility, withDefaultAbilities } from "../../src/rules/character/abilities.ts";
import { deriveCharacter } from "../../src/rules/character/character.ts";
import { deriveCreature } from "../../src/rules/character/creature.ts";
import { COINS, applyPurseDelta } from "../../src/rules/character/currency.ts";
import { EMPTY_ADVANCEMENT_DATA } from "../../src/rules/advancement/advancement-data.ts";
import { getStepPool } from "../../src/rules/dice/steps.ts";
import { getLedgerLine, getStateAfterChange } from "../../src/rules/changes/draft.ts";
import { resolveIntents } from "../../src/rules/changes/resolve.ts";
import { invertChange, findActorOperationRecord } from "../../src/rules/changes/undo.ts";
import { finishBlindTest, toBlindPlan, getImmediateIntents } from "../../src/rules/checks/blind.ts";
import { performTest } from "../../src/rules/checks/perform.ts";
import { planAbilityTest } from "../../src/rules/checks/plan.ts";
import { mapFromKeys, COMBAT_OPTIONS } from "../../src/rules/constants.ts";
import { loadSources } from "../../tools/build/sources.ts";
import { getProjectPath } from "../../tools/paths.ts";
import { EMPTY_MAGIC_STATE } from "../../src/rules/magic/state.ts";

/** Builds characters and creatures from the real pack sources, for unit tests of the rules. */

export const packSources = await loadSources(getProjectPath("packs"));

export function getPackSource(type, id) {
  const source = packSources.find((candidate) => candidate.type === type && candidate.id === id);
  if (!source) throw new Error(`The packs have no ${type} with id "${id}".`);
  return source;
}

let nextSerial = 0;

/** Creates an item snapshot with a unique `id` from a pack source. `data` overrides its system fields. */
export function createItem(type, id, data = {}) {
  const { name, img, system } = getPackSource(type, id);
  return { type, id: `item${nextSerial++}`, contentId: id, name, img, data: { ...system, ...data } };
}

export const catalog = packSources
  .filter(({ type }) => type !== "creature")
  .map(({ type, id }) => createItem(type, id));
const DEFAULT_TALENTS = packSources.filter(({ system }) => system.defaults).map(({ id }) => createItem("talent", id));
export const OUT_OF_COMBAT = { now: 0, fight: "", round: "" };
export const getRoundTime = (round) => ({ now: round * 10, fight: "f", round: `f.${round}` });

export function createSourceData({
  name = "Tester",
  items: itemSnapshots = [],
  play = {},
  options = {},
  statuses = [],
  bonuses = {},
  ledger = {},
  purse = {},
}) {
  const counters = { damage: 0, stun: 0, dazed: 0, wounds: 0, karma: 0, recoveries: 0, days: 0 };
  return {
    uuid: `Actor.${name}`,
    name,
    items: itemSnapshots,
    bonuses,
    ledger,
    statuses,
    effects: statuses.map((id) => ({ id, label: { key: "", name: id }, img: "", statuses: [id], timed: null })),
    growth: EMPTY_ADVANCEMENT_DATA,
    magic: EMPTY_MAGIC_STATE,
    purse: { ...mapFromKeys(COINS, () => 0), ...purse },
    options: { ...mapFromKeys(COMBAT_OPTIONS, () => 0), ...options },
    play: { ...counters, marks: [], records: [], horizon: 0, ...play },
  };
}

function applyItemChange(item, { supplies, levels, forged }) {
  const data = { ...item.data, ...forged?.[item.id]?.to };
  if (supplies?.[item.id]) data.quantity += supplies[item.id];
  if (levels?.[item.id]) data[item.type === "discipline" ? "circle" : "rank"] = levels[item.id].to;
  return { ...item, data };
}

/** An in-memory actor. Holds its source data and commits intents to it, as the writer does in Foundry. */
class TestActor {
  #snapshotCache;

  constructor(sourceData, derive) {
    this.sourceData = sourceData;
    this.derive = derive;
  }

  get snapshot() {
    const { sourceData } = this;
    const from = [...Object.values(sourceData), sourceData.items.length];
    if (!this.#snapshotCache?.from.every((value, index) => value === from[index])) {
      const snapshot = this.derive({ ...sourceData, statuses: sourceData.effects.flatMap(({ statuses }) => statuses) });
      this.#snapshotCache = { from, snapshot };
    }
    return this.#snapshotCache.snapshot;
  }

  get play() {
    return this.sourceData.play;
  }

  /** The state that an undo must restore. Excludes the operation log. */
  get state() {
    const { play, effects, items: itemSnapshots, ledger, growth, magic, purse } = this.sourceData;
    const { records, horizon, ...counters } = play;
    return {
      counters,
      effects: effects.toSorted((a, b) => a.id.localeCompare(b.id)),
      growth,
      magic,
      purse,
      levels: itemSnapshots.map(({ contentId, data }) => `${contentId} ${data.rank ?? data.circle}`).sort(),
      forged: itemSnapshots.map(({ data }) => [data.forged, data.forgings]),
      quantities: itemSnapshots.map(({ data }) => data.quantity),
      ledger: Object.values(ledger).filter(({ undone }) => !undone),
    };
  }

  getRating(name) {
    return this.snapshot.ratings[name]?.value ?? null;
  }

  getAbility(id) {
    return findAbility(this.snapshot, id);
  }

  #storeChange(change, record) {
    const { snapshot, sourceData } = this;
    this.sourceData = {
      ...sourceData,
      play: { ...getStateAfterChange(snapshot, change), ...appendOperationRecord(sourceData.play, record) },
      effects: [
        ...sourceData.effects.filter(({ id }) => !change.removed?.some((effect) => effect.id === id)),
        ...(change.added ?? []),
      ],
      items: [
        ...sourceData.items
          .filter(({ id }) => !change.lost?.some((item) => item.id === id))
          .map((item) => applyItemChange(item, change)),
        ...(change.gained ?? []).map(({ id, stored }) => ({ ...stored, id })),
      ],
      purse: applyPurseDelta(sourceData.purse, change.coins ?? {}),
      magic: { ...sourceData.magic, ...change.magic?.to },
      growth: { ...sourceData.growth, ...change.growth?.to },
      ledger: { ...sourceData.ledger, ...(change.line && { [record.id]: getLedgerLine(change) }) },
    };
  }

  commitIntents(intents, { faces = [], gameTime = OUT_OF_COMBAT } = {}) {
    const id = `operation${nextSerial++}`;
    const resolution = runProcedureSync(
      resolveIntents(this.snapshot, intents, { ...gameTime, cause: id }),
      createScriptedRoller(faces),
    );
    for (const lostItem of resolution.change.lost ?? []) {
      const item = this.sourceData.items.find(({ id }) => id === lostItem.id);
      lostItem.stored = { ...item, system: { ...item.data, contentId: item.contentId } };
    }
    this.#storeChange(resolution.change, { id, attempt: 0, undone: false, change: resolution.change });
    return { id, ...resolution };
  }

  undo({ id }) {
    const record = findActorOperationRecord(this.snapshot, id);
    this.#storeChange(invertChange(this.snapshot, record), { ...record, undone: true });
  }

  /**
   * Rolls `plan` with the scripted `faces` and commits its immediate intents. Returns the test data, the operation `id`
   * and the roll `requests`.
   */
  performTest(plan, { faces = [], gameTime = OUT_OF_COMBAT, finish = (testData) => testData, blind, ...choices } = {}) {
    const roller = createScriptedRoller(faces);
    const rolledData = runProcedureSync(performTest(this.snapshot, blind ? toBlindPlan(plan) : plan, choices), roller);
    const testData = blind ? finishBlindTest(rolledData, finish) : finish(rolledData);
    return {
      ...testData,
      id: this.commitIntents(getImmediateIntents(testData), { gameTime }).id,
      requests: roller.requests,
    };
  }

  useAbility(id, options) {
    return this.performTest(planAbilityTest(this.snapshot, this.getAbility(id)), options);
  }

  commitAdvancement(request, { free = false, now = 0 } = {}) {
    return this.commitIntents([{ kind: "order", order: request, free, at: 0 }], {
      gameTime: { ...OUT_OF_COMBAT, now },
    });
  }

  takeDamage(amount, damageOptions = {}, faces = []) {
    return this.commitIntents([{ kind: "harm", harm: { amount, armor: "physical", ...damageOptions } }], { faces });
  }
}

/**
 * Creates a roller that returns `faces` in order, Karma dice last, and 2 once they run out. A maximum face consumes the
 * next value as its bonus die.
 */
export function createScriptedRoller(faces) {
  const remainingFaces = [...faces];
  const roller = (request) => {
    roller.requests.push(request);
    const pools = [request.step, request.karmaStep].filter(Boolean).map(getStepPool);
    const rolledFaces = [];
    const dieCount = pools.flatMap((pool) => pool.dice).reduce((sum, die) => sum + die.count, 0);
    for (const { count, faces: maxFace } of pools.flatMap((pool) => pool.dice)) {
      for (let dieIndex = 0; dieIndex < count; dieIndex++) {
        do rolledFaces.push(remainingFaces.shift() ?? 2);
        while (rolledFaces.at(-1) === maxFace);
      }
    }
    const total = [...rolledFaces, ...pools.map(({ modifier }) => modifier)].reduce((a, b) => a + b, 0);
    return {
      total: Math.max(1, total),
      allOnes: rolledFaces.every((face) => face === 1),
      ...(rolledFaces.length > dieCount && { bonusDie: true }),
    };
  };
  roller.requests = [];
  return roller;
}

/** Creates a character, by default a human with 10 in every attribute. `race: null` omits the race item. */
export function createAdept({
  race = "human",
  discipline,
  circle = 1,
  attributes,
  talents = {},
  skills = {},
  items = [],
  karma = 5,
  play,
  ...sourceOptions
} = {}) {
  const itemSnapshots = [
    ...(race ? [createItem("race", race)] : []),
    ...(discipline ? [createItem("discipline", discipline, { circle })] : []),
    ...Object.entries(talents).map(([id, rank]) =>
      createItem("talent", id, typeof rank === "number" ? { rank } : rank),
    ),
    ...Object.entries(skills).map(([id, rank]) => createItem("skill", id, { rank })),
    ...items.map((item) =>
      typeof item === "string"
        ? createItem(...item.split(" "), item.startsWith("gear") ? {} : { equipped: true })
        : item,
    ),
  ];
  const values = { dex: 10, str: 10, tou: 10, per: 10, wil: 10, cha: 10, ...attributes };
  return new TestActor(
    createSourceData({ items: itemSnapshots, play: { karma, ...play }, ...sourceOptions }),
    (sourceData) => withDefaultAbilities(deriveCharacter(sourceData, values), DEFAULT_TALENTS),
  );
}

export function createCreature(id, { ratings, ...sourceOptions } = {}) {
  const { name, system } = getPackSource("creature", id);
  return new TestActor(createSourceData({ name, ...sourceOptions }), (sourceData) =>
    deriveCreature(sourceData, { ...system, ratings: { ...system.ratings, ...ratings } }),
  );
}
