import { execFileSync } from "node:child_process";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { getProjectPath } from "../../../tools/paths.ts";

const createImportExpression = (path) => `await import(${JSON.stringify(pathToFileURL(getProjectPath(path)).href)})`;

test("oversized input throws an ActionError within a 96 MB heap and 20 seconds", () => {
  const script = `
    const { odds, stepDice, successLevel } = ${createImportExpression("src/rules/package.ts")};
    const { sets, weavePointCost } = ${createImportExpression("src/weave/rules/package.ts")};
    const { parsePool } = ${createImportExpression("src/weave/rules/pool.ts")};
    const { parseStepCommand } = ${createImportExpression("src/rules/dice/command.ts")};
    const { parseBookText } = ${createImportExpression("src/importer/parse.ts")};
    const huge = "9".repeat(20e6);
    const attempts = [
      () => stepDice(1e15),
      () => odds({ step: 1e9, difficulty: 1e9 }),
      () => odds({ step: 8, karmaStep: 1e9, difficulty: 5 }),
      () => successLevel(5, huge),
      () => parseStepCommand(huge),
      () => sets(Array(1e9)),
      () => weavePointCost({ dice: { normal: 1e9 } }),
      () => parsePool(huge),
      () => parseBookText(huge),
    ];
    console.log(attempts.map((attempt) => { try { attempt(); } catch (error) { return error.name; } }).join());`;
  const nodeArguments = ["--max-old-space-size=96", "--input-type=module", "-e", script];
  const output = execFileSync(process.execPath, nodeArguments, { timeout: 20_000, encoding: "utf8" });
  expect(output.trim().split(",")).toEqual(Array(9).fill("Refusal"));
});
