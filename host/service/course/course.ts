import { EventEmitter } from "node:events";
import { mkdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { messageOf } from "../../../sandbox/host-error.js";
import type { Game } from "../../engine/game.js";
import { findGame, GAMES } from "../../games/registry.js";
import { parseSettingsText } from "../../contest/settings/settings-file.js";
import type { Settings } from "../../contest/settings/settings.js";
import { lockFolder } from "../../base/lock.js";
import { UsageError } from "../../base/usage-error.js";
import { contenders, enteredUpload } from "./entry.js";
import { DATABASE_FILE, openDatabase, Queries } from "./store/database.js";
import { People } from "./store/people.js";
import { Records } from "./store/records.js";
import { Uploads } from "./store/uploads.js";
import { type Actor, Refused, type Team, type Terms, type Upload } from "./types.js";

/** One data folder: one course, with one game. It emits "change" after each. */
export class Course extends EventEmitter<{ change: [] }> {
  readonly people: People;
  readonly uploads: Uploads;
  readonly records: Records;
  readonly game: Game;
  private parsed: { text: string; settings: Settings } | undefined;

  private constructor(
    readonly folder: string,
    private readonly queries: Queries,
    private readonly unlock: () => void,
    gameName: string | undefined,
  ) {
    super();
    this.people = new People(queries);
    this.uploads = new Uploads(queries);
    this.records = new Records(queries);
    const name = this.records.get("game") ?? gameName ?? GAMES[0].name;
    const game = findGame(name);
    if (!game || name !== (gameName ?? name))
      throw new UsageError(`The course in ${folder} plays ${name}. Each game needs a folder of its own.`);
    this.game = game;
    this.records.set("game", name);
    rmSync(this.scratch, { recursive: true, force: true });
  }

  static open(folder: string, gameName?: string): Course {
    try {
      mkdirSync(folder, { recursive: true, mode: 0o700 });
    } catch (error) {
      throw new UsageError(`${folder} cannot be the course's folder: ${messageOf(error)}.`);
    }
    const unlock = lockFolder(folder, "server");
    try {
      return new Course(folder, new Queries(openDatabase(join(folder, DATABASE_FILE))), unlock, gameName);
    } catch (error) {
      unlock();
      throw error;
    }
  }

  /** For files that can be made again. It is emptied at each start. */
  get scratch(): string {
    return join(this.folder, "scratch");
  }

  get terms(): Terms {
    const defaults = {
      title: this.game.title,
      deadlines: { optional: null, final: null },
      lastUploadCounts: false,
    };
    return this.records.get("terms") ?? defaults;
  }

  get settingsSource(): { text: string; version: number } {
    return this.records.get("settings") ?? { text: "{}\n", version: 1 };
  }

  get settings(): Settings {
    const { text } = this.settingsSource;
    if (this.parsed?.text !== text)
      this.parsed = { text, settings: parseSettingsText(this.game, text, "the settings") };
    return this.parsed.settings;
  }

  team(name: string): Team {
    const team = this.people.team(name);
    if (!team) throw new Refused("not-found", `There is no team ${name} on the roster.`);
    return team;
  }

  entered(team: Team): Upload | undefined {
    return enteredUpload(this.uploads.ofTeam(team.name), team, this.terms);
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
      this.records.audit(actor, action, result.detail);
      return result;
    }, team);
  }

  /** Give `team` if no other can be affected. */
  change<Result>(make: () => Result, team?: string): Result {
    const result = this.queries.inTransaction(() => {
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

  /** A verdict under older settings is renewed as soon as it could decide which upload plays. */
  private markStale(team: Team): void {
    const { version } = this.settingsSource;
    for (const { id, status, needsCheck, settingsVersion } of contenders(
      this.uploads.ofTeam(team.name),
      team,
      this.terms,
    )) {
      if (!needsCheck && status !== "rejected" && settingsVersion !== version)
        this.uploads.update(id, { needsCheck: true });
    }
  }
}
