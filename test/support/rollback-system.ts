import "../../src/main.ts";

export { getRollbacks, isWorldTimeStale } from "../../src/operations/rollback.ts";
