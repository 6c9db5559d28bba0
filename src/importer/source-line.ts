/** A line of the pasted text, with its 1-based line number. */
export interface SourceLine {
  line: number;
  text: string;
}
