import { EventEmitter } from "node:events";
import { rmSync } from "node:fs";
import { join } from "node:path";
import { messageOf } from "../../../sandbox/host-error.js";
import type { Game } from "../../engine/game.js";
import { housePlayer, isHouseName, withoutRepeats } from "../../players/house.js";
import type { Player } from "../../players/player.js";
import type { Titles } from "../../contest/grading/roster-teams.js";
import { parseJson } from "../../contest/settings/settings-file.js";
import { gameNamedIn, parseSettings, type Settings } from "../../contest/settings/settings.js";
import { explainStorage, storageProblem } from "../../base/storage-problem.js";
import { lockFolder } from "../../base/lock.js";
import { makeFolder } from "../../base/make-folder.js";
import { UsageError } from "../../base/usage-error.js";
import { DATABASE_FILE, RUNS_FOLDER } from "../../base/data-folder.js";
import { adoptGame, chosenGame, interfaceOf, recordedGame } from "./course-game.js";
import { contenders, enteredUpload } from "./entered.js";
import { Audit } from "./store/audit.js";
import { openDatabase, Queries } from "./store/database.js";
import { Drafts } from "./store/drafts.js";
import { EarlierWorks } from "./store/earlier-works.js";
import { Games } from "./store/games.js";
import { HousePlayers } from "./store/house-players.js";
import { LadderRounds } from "./store/ladder-rounds.js";
import { People } from "./store/people.js";
import { Records, type TournamentRecord } from "./store/records.js";
import { Regrades } from "./store/regrades.js";
import { StudentLinks } from "./store/student-links.js";
import { Uploads } from "./store/uploads.js";
import {
  type Actor,
  type Enrolled,
  type PracticeTerms,
  Refused,
  type Team,
  type Terms,
  type Upload,
} from "./types.js";

/** Without a limit, one slow upload would keep a tournament waiting for hours. */
const DEFAULT_QUALIFICATION_MS = 600_000;

const FIRST_SETTINGS = '{\n  "limits": { "clock": "counted" }\n}\n';

/** One data folder: one course, with one game. It emits "change" after each. */
export class Course extends EventEmitter<{ change: [] }> {
  readonly people: People;
  readonly studentLinks: StudentLinks;
  readonly audit: Audit;
  readonly housePlayers: HousePlayers;
  readonly uploads: Uploads;
  readonly records: Records;
  readonly regrades: Regrades;
  readonly games: Games;
  readonly drafts: Drafts;
  readonly ladderRounds: LadderRounds;
  readonly earlierWorks: EarlierWorks;
  readonly game: Game;
  readonly interfaceHash: string | null;
  private parsed: { text: string; settings: Settings } | undefined;

  private constructor(
    readonly folder: string,
    private readonly queries: Queries,
    private readonly unlock: () => void,
    given: Game | undefined,
  ) {
    super();
    this.people = new People(queries);
    this.studentLinks = new StudentLinks(queries);
    this.audit = new Audit(queries);
    this.housePlayers = new HousePlayers(queries);
    this.uploads = new Uploads(queries);
    this.records = new Records(queries);
    this.regrades = new Regrades(queries);
    this.games = new Games(queries);
    this.drafts = new Drafts(queries);
    this.ladderRounds = new LadderRounds(queries);
    this.earlierWorks = new EarlierWorks(queries);
    const recorded = recordedGame(this);
    this.game = chosenGame(folder, recorded, given);
    this.interfaceHash = interfaceOf(this.game);
    // Release 0.1 unpacked uploads there.
    rmSync(join(folder, "scratch"), { recursive: true, force: true });
    // As after any change, since a migration may have outdated some verdicts.
    this.change(() => {
      if (!recorded) this.records.set("settings", { text: FIRST_SETTINGS, version: 1 });
      adoptGame(this, recorded);
      this.retryUploadsWithProblem();
    });
  }

  static open(folder: string, game?: Game): Course {
    let unlock: (() => void) | undefined;
    let queries: Queries | undefined;
    try {
      makeFolder(folder, 0o700);
      unlock = lockFolder(folder, "server");
      queries = new Queries(openDatabase(join(folder, DATABASE_FILE)));
      return new Course(folder, queries, unlock, game);
    } catch (error) {
      if (!unlock && !storageProblem(error) && !(error instanceof UsageError))
        throw new UsageError(`${folder} cannot be the course's folder: ${messageOf(error)}.`);
      queries?.database.close();
      unlock?.();
      throw explainStorage(error, `The course cannot be kept in ${folder}`);
    }
  }

  get terms(): Terms {
    const defaults = {
      title: this.game.title,
      deadlines: { optional: null, final: null },
      lastUploadCounts: false,
    };
    return this.records.get("terms") ?? defaults;
  }

  get practiceTerms(): PracticeTerms {
    return this.records.get("practiceTerms") ?? { ladder: "off", allowanceMinutes: 10 };
  }

  /** Before format 6 students had no numbers, and their lines serve as those. */
  get roster(): Enrolled[] {
    return (this.records.get("roster") ?? []).map((student) => ({ number: student.line, ...student }));
  }

  get titles(): Titles {
    return new Map(this.records.get("titles"));
  }

  get settingsSource(): { text: string; version: number } {
    return this.records.get("settings") ?? { text: "{}\n", version: 1 };
  }

  get settings(): Settings {
    const { text } = this.settingsSource;
    if (this.parsed?.text !== text) this.parsed = { text, settings: this.parseSettings(text) };
    return this.parsed.settings;
  }

  parseSettings(text: string): Settings {
    const { game } = this;
    const input = parseJson(text, "the settings");
    if ((gameNamedIn(input) ?? game.name) !== game.name)
      throw new UsageError(
        `This course plays ${game.name}, which only serve --game can change. Leave "game" out.`,
      );
    return { qualificationMs: DEFAULT_QUALIFICATION_MS, ...parseSettings(game, input) };
  }

  requireUsable({ house }: Settings): void {
    const path = house.find((player) => !isHouseName(player));
    if (path !== undefined)
      throw new UsageError(`The service reads no path, so "house" can have only house:<name>, not ${path}.`);
    withoutRepeats(house.map((name) => this.housePlayer(name)));
  }

  /** One that the staff have uploaded, or else one of the game's. */
  housePlayer(name: string): Player {
    const own = this.housePlayers.player(name);
    if (own && own.team !== name)
      throw new UsageError(`There is no player ${name}, but there is ${own.team}.`);
    return own ?? housePlayer(this.game, name);
  }

  /** The one that a tournament was played by. */
  gameOf({ gameHash }: TournamentRecord): Game {
    return (gameHash === undefined ? undefined : this.games.get(gameHash)) ?? this.game;
  }

  team(name: string): Team {
    const team = this.people.team(name);
    if (!team) throw new Refused("not-found", `There is no team ${name} on the roster.`);
    return team;
  }

  uploadOf({ name }: Team, id: number): Upload {
    const upload = this.uploads.get(id);
    if (upload?.team !== name) throw new Refused("not-found", `${name} has no upload ${id}.`);
    return upload;
  }

  tournament(id: number): TournamentRecord {
    const record = this.records.tournament(id);
    if (!record) throw new Refused("not-found", `There is no tournament ${id}.`);
    return record;
  }

  /** The run folder of a tournament. */
  folderOf(id: number): string {
    return join(this.folder, RUNS_FOLDER, `${id}`);
  }

  entered(team: Team): Upload | undefined {
    return enteredUpload(this.uploads.ofTeam(team), team, this.terms);
  }

  /** Gives the uploads that the server could not qualify their tries again. */
  retryUploadsWithProblem(): void {
    for (const { id } of this.uploads.withProblem()) this.uploads.update(id, { needsVerdict: true });
  }

  /** Makes a change and writes it in the audit log: both, or neither. `make` returns what to log. */
  act<Result extends { detail: string }>(
    actor: Actor,
    action: string,
    make: () => Result,
    team?: string,
  ): Result {
    return this.change(() => {
      const result = make();
      this.audit.add(actor, action, result.detail, team);
      return result;
    }, team);
  }

  /** Give `team` if no other can be affected. */
  change<Result>(make: () => Result, team?: string): Result {
    const result = this.inTransaction(() => {
      const made = make();
      for (const affected of team === undefined ? this.people.teams() : [this.people.team(team) ?? []].flat())
        this.markStale(affected);
      return made;
    });
    this.emit("change");
    return result;
  }

  close(): void {
    this.queries.database.close();
    this.unlock();
  }

  private inTransaction<Result>(work: () => Result): Result {
    try {
      return this.queries.inTransaction(work);
    } catch (error) {
      this.uploads.clearCache();
      throw error;
    }
  }

  /** A verdict under older settings is renewed as soon as it could decide which upload plays. */
  private markStale(team: Team): void {
    const { version } = this.settingsSource;
    for (const { id, status, needsVerdict, settingsVersion, interfaceHash } of contenders(
      this.uploads.ofTeam(team),
      team,
      this.terms,
    )) {
      // No setting and no rule bears on a rejection. Only the interface does.
      const isStale =
        status === "rejected" ? interfaceHash !== this.interfaceHash : settingsVersion !== version;
      if (!needsVerdict && isStale) this.uploads.update(id, { needsVerdict: true });
    }
  }
}
