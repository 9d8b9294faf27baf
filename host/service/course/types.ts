import type { Diagnostic } from "../../../validator/types.js";
import type { Review } from "../../contest/gauntlet/review.js";
import type { Student } from "../../contest/grading/roster.js";
import type { TeamVerdict } from "../../contest/qualification/types.js";
import type { Mistake } from "../../engine/game-error.js";
import type { GameReport } from "../../engine/transcript.js";
import type { Fault } from "../../engine/types.js";
import type { StoredExclusion } from "../../contest/tournament/run/format.js";
import type { Standing } from "../../contest/tournament/standings.js";
import type { StaffRole } from "./roles.js";

export const KINDS = ["optional", "final"] as const;
export type Kind = (typeof KINDS)[number];

/** Who is asking: a team by its name, or a member of staff by theirs. */
export interface Actor {
  role: "team" | "staff";
  name: string;
  /** For a member of staff. */
  staffRole?: StaffRole;
  /** For one who came by a link of their own, and not by the team's. */
  student?: string;
}

/** Times are ISO 8601 in UTC throughout, so that they compare as text. */
export interface Terms {
  title: string;
  deadlines: Record<Kind, string | null>;
  /** Whether a team's last upload counts even if it failed. */
  lastUploadCounts: boolean;
}

export const LADDER_MODES = ["off", "named", "anonymous"] as const;

/** What the teams may do that counts for no grade. */
export interface PracticeTerms {
  ladder: (typeof LADDER_MODES)[number];
  /** Of the server's time, for each team's runs and comparisons in any hour. 0 switches those off. */
  allowanceMinutes: number;
}

export type Enrolled = Student & { number: number };

export interface Team {
  name: string;
  /** Its own deadline for both kinds, where that is later than the course's. */
  extension: string | null;
  pinnedId: number | null;
}

export interface Upload {
  id: number;
  team: string;
  kind: Kind;
  createdAt: string;
  /** The member of staff who uploaded for the team. */
  uploadedBy: string | null;
  /** The student who sent it, if they came by a link of their own. */
  sentBy: string | null;
  isLateAccepted: boolean;
  /** By its latest verdict, which stands until there is another. */
  status: "queued" | "rejected" | "failed" | "qualified";
  needsVerdict: boolean;
  /** Of the settings that its latest verdict is under. */
  settingsVersion: number | null;
  /** Why it did not qualify, in a line. */
  reason: string | null;
  /** Present if it failed because the server could not qualify it. That is no fault of its team. */
  problem: string | null;
  /** Of the game's interface that it was last checked against, as `interfaceOf` gives it. */
  interfaceHash: string | null;
  /** Set when it is compiled, which happens again only for a new interface. */
  bundleHash: string | null;
  sourceHash: string | null;
  /** The same for code that differs only in comments, layout and the team's name. */
  fingerprint: string | null;
  /** From its qualification, until its practice gives a truer figure. */
  cpuMsPerDeal: number | null;
  hasPractised: boolean;
  soakGames: number;
  hasSoakFault: boolean;
}

/** What is known about an upload. Only its team and the staff may see it. */
export interface Findings {
  /** All that the compiler said. A verdict holds what applies under its settings. */
  diagnostics?: Diagnostic[];
  verdict?: TeamVerdict;
  failingGame?: GameReport;
  /** What a run folder records of it, if it did not qualify. */
  exclusion?: StoredExclusion;
  /** Against the house players. */
  practice?: Standing[];
  review?: Review;
  /** The game's own, which kept it from getting a verdict. */
  mistake?: Mistake;
  soakFault?: { fault: Fault; command: string; game: GameReport };
}

/** A request that the course turns down, for a reason other than its form. */
export class Refused extends Error {
  constructor(
    readonly code: "forbidden" | "not-found" | "conflict" | "too-large" | "too-many-requests",
    message: string,
  ) {
    super(message);
  }
}
