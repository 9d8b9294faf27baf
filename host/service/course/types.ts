import type { TeamVerdict } from "../../api/results.js";
import type { GameReport } from "../../engine/transcript.js";
import type { Fault } from "../../engine/types.js";
import type { Standing } from "../../contest/tournament/standings.js";

export const KINDS = ["optional", "final"] as const;
export type Kind = (typeof KINDS)[number];

/** Who is asking: a team by its name, or a member of staff by theirs. */
export interface Actor {
  role: "team" | "staff";
  name: string;
}

/** Times are ISO 8601 in UTC throughout, so that they compare as text. */
export interface Terms {
  title: string;
  deadlines: Record<Kind, string | null>;
  /** Whether a team's last upload counts even if it failed. */
  lastUploadCounts: boolean;
}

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
  isLateAccepted: boolean;
  /** By its latest check. It stands until another check has ended. */
  status: "queued" | "rejected" | "failed" | "qualified";
  needsCheck: boolean;
  /** Of the settings that the latest check used. */
  settingsVersion: number | null;
  /** Why it did not qualify, in a line. */
  reason: string | null;
  /** The same for code that differs only in comments, layout and the team's name. */
  fingerprint: string | null;
  cpuMsPerDeal: number | null;
  hasPractised: boolean;
  soakGames: number;
  hasSoakFault: boolean;
}

export interface UploadedFile {
  name: string;
  content: Buffer;
}

/** What checks have found out about an upload. Only its team and the staff may see it. */
export interface Findings {
  verdict?: TeamVerdict;
  failingGame?: GameReport;
  /** Against the house players. */
  practice?: Standing[];
  soakFault?: { fault: Fault; command: string; game: GameReport };
}

/** A request that the course turns down, for a reason other than its form. */
export class Refused extends Error {
  constructor(
    readonly code: "not-found" | "conflict" | "too-large",
    message: string,
  ) {
    super(message);
  }
}
