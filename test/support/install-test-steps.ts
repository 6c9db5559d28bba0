// Must be evaluated before src/migrations/format.ts, which derives the current format from the list of steps.
import { MIGRATION_STEPS } from "../../src/migrations/steps/index.ts";
import { createTestSteps } from "./legacy-format.ts";

MIGRATION_STEPS.push(...createTestSteps(MIGRATION_STEPS.length + 1));
