import type { MigrationStep } from "../step.ts";
import { VISION_HEALTH_AND_UNDO_STEP } from "./002-vision-health-and-undo.ts";

/** Every migration step in order. The step at index `i` produces format `i + 2`. */
export const MIGRATION_STEPS: readonly MigrationStep[] = [VISION_HEALTH_AND_UNDO_STEP];
