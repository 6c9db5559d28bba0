/** A rule that needs dice: a generator that yields each roll request, receives its result, and returns the outcome. */
export type Procedure<Request, Reply, Outcome> = Generator<Request, Outcome, Reply>;

/** Runs `procedure` to completion, answering each request with `roll`. */
export function runProcedureSync<Request, Reply, Outcome>(
  procedure: Procedure<Request, Reply, Outcome>,
  roll: (request: Request) => Reply,
): Outcome {
  let iteration = procedure.next();
  while (!iteration.done) iteration = procedure.next(roll(iteration.value));
  return iteration.value;
}

export async function runProcedureAsync<Request, Reply, Outcome>(
  procedure: Procedure<Request, Reply, Outcome>,
  roll: (request: Request) => Promise<Reply>,
): Promise<Outcome> {
  let iteration = procedure.next();
  while (!iteration.done) iteration = procedure.next(await roll(iteration.value));
  return iteration.value;
}
