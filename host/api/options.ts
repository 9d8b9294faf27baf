import type { Progress } from "../contest/progress.js";

export interface CommonOptions {
  /** A built-in game's name, or the path of a game's folder. Default: the one that the settings name, or else "sevens". */
  game?: string;
  /** The path of a settings file, or the settings themselves. */
  config?: string | object;
  /** How many processes work at once. Default: one for each core. It changes no result. */
  workers?: number;
  onProgress?: (progress: Progress) => void;
  /** News for people, such as how long a run will take. */
  onNotice?: (text: string) => void;
}

export interface CheckOptions extends Pick<CommonOptions, "game" | "config"> {
  /** Names the main module, where the submission leaves that open. */
  team?: string;
}

export interface DebugOptions {
  /** false runs the players in this process, with no limits and no protection, so that a debugger reaches them. */
  sandbox?: boolean;
}

export interface QualifyOptions extends CommonOptions, CheckOptions, DebugOptions {
  /** Default: the fixed seed that tournaments use. */
  seed?: string;
  /** Runs only this scenario. */
  scenario?: string;
  /** Adds so many games on the tournament's settings. */
  soak?: number;
}

export interface PlayOptions
  extends Pick<CommonOptions, "game" | "config" | "onNotice">, CheckOptions, DebugOptions {
  /** Default: a random one, which the result names. */
  seed?: string;
  /** With `trial`, plays that qualification game, for which there is only one player to give. */
  scenario?: string;
  trial?: string;
  /** Plays on the counted clock, and gives each submission's time by function. */
  profile?: boolean;
  /** The port on which remote players sign up, for the seats after the given players. 0 takes a free one. */
  listen?: number;
  /** The address to listen on. Default: "127.0.0.1". */
  host?: string;
  /** Begins once so many seats are taken, and no sooner. */
  seats?: number;
  /** Without `seats`, how long to wait for each player beyond the fewest that can play. Default: "10s". */
  wait?: string;
}

export interface TournamentOptions extends CommonOptions {
  /** The run folder. If it holds a run, that run is resumed. */
  out: string;
  /** Default: the recorded one, or else a secret random one. */
  seed?: string;
  /** Default: the recorded number, or else the game's. With `precision` or `time`, the most that are played. */
  deals?: number;
  /** Plays until every team's 95% interval is within this much of its score. */
  precision?: number;
  /** Plays for at most so long, such as "2h", and keeps the blocks of deals that are whole by then. */
  time?: string;
  /** Such as "8h". A notice then suggests the `limits.gameMs` that keeps the run within it. It stops nothing. */
  mayTake?: string;
  /** The URL of a Redis server. The games are then played by `cardroom worker`, wherever that runs. */
  queue?: string;
  skipQualification?: boolean;
  /** Gets the lines that say which files were taken for which team, and which for none, before anything is played. */
  onListing?: (lines: string[]) => void;
}

export interface CompareOptions extends CommonOptions {
  /** The opponents: submissions, classes or house players. Default: all of the game's house players. */
  against?: string | readonly string[];
  /** Default: a random one, which the result names. */
  seed?: string;
  /** The most that are played. Default: as many as a tournament has. */
  deals?: number;
  /** Plays for at most so long, such as "10m". Default: "2m", unless `deals` is given. */
  time?: string;
}

export interface SimilarOptions extends CommonOptions {
  /** Files, folders or zips of code that the course gave out. It does not count, and neither does the starter. */
  base?: string | readonly string[];
  /** Earlier years' classes or submissions, with which each team is compared too. */
  earlier?: string | readonly string[];
  /** The path of a roster. Each league's pairs with its own teams are then set apart. */
  roster?: string;
  /** The path of an HTML file to write, which shows the closest pairs side by side. */
  out?: string;
}

export interface RegradeOptions extends CommonOptions, CheckOptions {
  /** For the record, and for the students' feedback. */
  reason?: string;
  /** Gives the score, and records nothing. */
  dryRun?: boolean;
  /** Default: a new secret one. */
  seed?: string;
  /** The URL of a Redis server. The games are then played by `cardroom worker`, wherever that runs. */
  queue?: string;
}
