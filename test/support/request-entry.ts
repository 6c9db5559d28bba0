// An entry module that exports the workflow behind the party overview's "Ask for a test".
import "../../src/main.ts";

export { postTestRequest } from "../../src/workflows/party/test-requests.ts";
