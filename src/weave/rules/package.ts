import "../../core/english-translator.ts";

export * from "./index.ts";
