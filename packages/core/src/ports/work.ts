/** Adds up what several evaluations cost. A step is about one operator or one value, on any machine. */
export interface Work {
  steps: number;
}
