import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { DiceRoll } from "@dice-roller/rpg-dice-roller";
import { build } from "esbuild";
import { getStepFormula, getStepPool } from "../../src/rules/dice/steps.ts";
import { createSeededDice } from "../../src/forecast/seeded-dice.ts";
import { getProjectPath } from "../../tools/paths.ts";
import { createCreatureConfig, createCreatureGroup, createEncounter, createAdeptParty } from "../support/encounters.ts";
import { reportComparison } from "./report.ts";

/** The forecast window's default number of fights. */
const FIGHT_COUNT = 10_000;

/**
 * Imports the forecast as a bundle, as in production. The test runner's transform names every closure, which slows it
 * down.
 */
async function loadForecast() {
  const { outputFiles } = await build({
    entryPoints: [getProjectPath("src/forecast/forecast.ts")],
    bundle: true,
    format: "esm",
    write: false,
  });
  return import(`data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`);
}

/**
 * Returns each job's CPU time in milliseconds: the median of three runs after one warm-up. The jobs are interleaved, so
 * that machine load affects them equally.
 */
function measureCpuTimes(...jobs) {
  const runs = Array.from({ length: 4 }, () =>
    jobs.map((job) => {
      const startUsage = process.cpuUsage();
      job();
      const { user, system } = process.cpuUsage(startUsage);
      return (user + system) / 1000;
    }),
  ).slice(1);
  return jobs.map((_, index) => runs.map((times) => times[index]).sort((a, b) => a - b)[1]);
}

/** Returns the heap size in MB after garbage collection, while the result of `callback` is still referenced. */
function measureHeapAfter(callback) {
  setFlagsFromString("--expose-gc");
  const retainedResult = callback();
  runInNewContext("gc")();
  return retainedResult && process.memoryUsage().heapUsed / 2 ** 20;
}

function measureForecast(Forecast, label, opponents) {
  const sides = [createAdeptParty(), opponents];
  // Each forecast starts with empty caches, so it selects tactics and computes plans again.
  const runForecast = (fightCount, options) => {
    const forecast = new Forecast(createEncounter(...sides), options);
    while (forecast.played < fightCount) forecast.simulateFight();
    return forecast;
  };

  const rollsByFormula = new Map();
  const rolls = [];
  const createDice = (seed) => {
    const dice = createSeededDice(seed);
    const recordAndRoll = (request) => {
      const steps = [request.step, request.karmaStep].filter(Boolean);
      const formula = steps.map(getStepFormula).join("+").replace(/d\d+/g, "$&!");
      const dieSizes = steps.flatMap((step) =>
        getStepPool(step).dice.flatMap(({ count, faces }) => Array(count).fill(faces)),
      );
      if (!rollsByFormula.has(formula)) rollsByFormula.set(formula, { roll: new DiceRoll(formula), sides: dieSizes });
      rolls.push(rollsByFormula.get(formula));
      return dice.roll(request);
    };
    return { ...dice, roll: recordAndRoll };
  };
  const forecast = runForecast(FIGHT_COUNT, { createDice });

  const rollWithLibrary = () => rolls.reduce((sum, { roll }) => (roll.roll(), sum + roll.total), 0);
  const rollWithBareLoop = () => {
    let total = 0;
    for (const { sides: dieSizes } of rolls) {
      for (const faces of dieSizes) {
        let face;
        do total += face = ((Math.random() * faces) | 0) + 1;
        while (face === faces);
      }
    }
    return total;
  };
  const [forecastTime, libraryTime, bareLoopTime] = measureCpuTimes(
    () => runForecast(FIGHT_COUNT),
    rollWithLibrary,
    rollWithBareLoop,
  );
  const { victory, rounds } = forecast.getReport();
  const formatCount = (value) => Math.round(value).toLocaleString("en");
  console.log(
    `Forecast of 5 adepts against ${label}: ${formatCount(FIGHT_COUNT)} fights of ${rounds.value.toFixed(1)} rounds, ` +
      `${formatCount(victory.value * 100)}% won, ${formatCount(forecast.tests)} tests, ${formatCount((forecast.tests / forecastTime) * 1000)} tests a CPU second`,
  );
  reportComparison("Forecast", ["whole tests", forecastTime], ["rpg-dice-roller's same dice", libraryTime], {
    atLeast: 2,
  });
  reportComparison("Forecast", ["whole tests", forecastTime], ["a bare dice loop", bareLoopTime]);

  const baselineHeap = measureHeapAfter(() => sides);
  const heapSummaries = [FIGHT_COUNT, 10 * FIGHT_COUNT].map(
    (fightCount) =>
      `${(measureHeapAfter(() => runForecast(fightCount)) - baselineHeap).toFixed(1)} MB after ${formatCount(fightCount)} fights`,
  );
  console.log(`A forecast holds ${heapSummaries.join(", and ")}`);
}

export async function benchmarkForecast() {
  const { Forecast } = await loadForecast();
  const creatureIds = "bog-gob espagra scree-hound thornback-boar gallows-heron soot-husk sump-leech lintel-spider";
  measureForecast(Forecast, "7 bog gobs and an espagra", createCreatureGroup());
  measureForecast(
    Forecast,
    "8 different creatures",
    creatureIds.split(" ").map((id) => createCreatureConfig(id)),
  );
}
