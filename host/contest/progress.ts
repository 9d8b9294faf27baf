export interface Progress {
  stage: "checking" | "qualifying" | "rehearsing" | "playing" | "substituting" | "comparing" | "refereeing";
  /** Submissions while checking, and games after that. */
  done: number;
  total: number;
}
