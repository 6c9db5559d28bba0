/**
 * The world time in seconds (`now`) and the ids of the current combat and round. Outside combat, `fight` and `round`
 * are empty.
 */
export interface GameTime {
  now: number;
  fight: string;
  round: string;
}
