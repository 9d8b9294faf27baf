export interface Progress {
  stage:
    | "reading"
    | "checking"
    | "qualifying"
    | "rehearsing"
    | "playing"
    | "substituting"
    | "comparing"
    | "refereeing";
  /** Submissions while reading or checking, and games after that. */
  done: number;
  total: number;
}
