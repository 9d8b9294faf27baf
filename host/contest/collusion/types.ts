/** One team that does better or worse in another's presence. It is a thing to look at, and no verdict. */
export interface CollusionFlag {
  team: string;
  other: string;
  /** The share of third teams that `team` beat with `other` at the table, and without it. */
  present: number;
  absent: number;
  /** `present` less `absent`, with the ends of its 95% interval. */
  difference: { value: number; low: number; high: number };
  /** How many games they had together, at tables that can tell. */
  games: number;
  /** The numbers of those that show it best. */
  gamesToWatch: number[];
}

export interface CollusionResult {
  teams: number;
  deals: number;
  /** The run's table sizes that can tell: above two, and below the number of teams. */
  tableSizes: number[];
  /** Each two teams count twice, once for each in the other's presence. */
  pairs: { all: number; judged: number };
  /** For a typical pair, the least difference that can be flagged. null if none was judged. */
  threshold: number | null;
  /** The largest difference first. */
  flags: CollusionFlag[];
  /** What this run cannot tell, in sentences. */
  limits: string[];
}
