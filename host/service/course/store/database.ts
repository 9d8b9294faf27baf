import type Database from "better-sqlite3";
import { loadSqlite } from "../../../base/sqlite.js";
import { storageProblem } from "../../../base/storage-problem.js";
import { UsageError } from "../../../base/usage-error.js";

/** Step n makes version n. A released step is never edited: add another. JSON in a column is part of the format. */
export const MIGRATIONS = [
  `CREATE TABLE course (key TEXT PRIMARY KEY, json TEXT NOT NULL) STRICT;
   CREATE TABLE staff (name TEXT PRIMARY KEY COLLATE NOCASE, tokenHash TEXT NOT NULL UNIQUE) STRICT;
   CREATE TABLE teams (
     name TEXT PRIMARY KEY COLLATE NOCASE, tokenHash TEXT NOT NULL UNIQUE, isOnRoster INTEGER NOT NULL DEFAULT 1,
     extension TEXT, pinnedId INTEGER
   ) STRICT;
   CREATE TABLE uploads (
     id INTEGER PRIMARY KEY, team TEXT NOT NULL COLLATE NOCASE REFERENCES teams, kind TEXT NOT NULL,
     createdAt TEXT NOT NULL, uploadedBy TEXT, bytes INTEGER NOT NULL, isLateAccepted INTEGER NOT NULL DEFAULT 0,
     status TEXT NOT NULL DEFAULT 'queued', needsCheck INTEGER NOT NULL DEFAULT 1, settingsVersion INTEGER,
     reason TEXT, fingerprint TEXT, cpuMsPerDeal REAL, hasPractised INTEGER NOT NULL DEFAULT 0,
     soakGames INTEGER NOT NULL DEFAULT 0, hasSoakFault INTEGER NOT NULL DEFAULT 0
   ) STRICT;
   CREATE INDEX uploadsByTeam ON uploads (team);
   CREATE INDEX uploadsToCheck ON uploads (id) WHERE needsCheck;
   CREATE TABLE files (
     uploadId INTEGER NOT NULL REFERENCES uploads, name TEXT NOT NULL, content BLOB NOT NULL, PRIMARY KEY (uploadId, name)
   ) STRICT;
   CREATE TABLE findings (uploadId INTEGER PRIMARY KEY REFERENCES uploads, json TEXT NOT NULL, sources TEXT) STRICT;
   CREATE TABLE notices (id INTEGER PRIMARY KEY, postedAt TEXT NOT NULL, text TEXT NOT NULL) STRICT;
   CREATE TABLE tournaments (id INTEGER PRIMARY KEY, json TEXT NOT NULL) STRICT;
   CREATE TABLE audit (
     id INTEGER PRIMARY KEY, at TEXT NOT NULL, actor TEXT NOT NULL, action TEXT NOT NULL, detail TEXT NOT NULL
   ) STRICT;`,

  // Version 1 kept no bundles: `compileStoredUploads` makes them, since that takes the validator. Nor did it keep the
  // game that put an upload out, so a failed one is qualified again if it ever matters.
  `CREATE TABLE bundles (hash TEXT PRIMARY KEY, json TEXT NOT NULL) STRICT;
   ALTER TABLE uploads ADD bundleHash TEXT REFERENCES bundles;
   ALTER TABLE uploads ADD sourceHash TEXT;
   ALTER TABLE uploads ADD problem TEXT;
   ALTER TABLE uploads RENAME needsCheck TO needsVerdict;
   UPDATE uploads SET settingsVersion = NULL WHERE status = 'failed';
   ALTER TABLE tournaments RENAME TO oldTournaments;
   CREATE TABLE tournaments (
     id INTEGER PRIMARY KEY, status TEXT NOT NULL, startedAt TEXT NOT NULL, deals INTEGER NOT NULL,
     isPublished INTEGER NOT NULL, json TEXT NOT NULL
   ) STRICT;
   INSERT INTO tournaments
     SELECT id, json ->> 'status', json ->> 'startedAt', json ->> 'deals', json ->> 'isPublished',
       json_remove(json, '$.id', '$.status', '$.startedAt', '$.deals', '$.isPublished')
     FROM oldTournaments;
   DROP TABLE oldTournaments;`,

  `ALTER TABLE tournaments ADD name TEXT;
   ALTER TABLE tournaments ADD counts INTEGER NOT NULL DEFAULT 0;
   CREATE TABLE regrades (
     id INTEGER PRIMARY KEY, tournamentId INTEGER NOT NULL, team TEXT NOT NULL COLLATE NOCASE REFERENCES teams,
     status TEXT NOT NULL, json TEXT NOT NULL
   ) STRICT;
   CREATE INDEX regradesByTeam ON regrades (team);`,

  `CREATE TABLE games (hash TEXT PRIMARY KEY, json TEXT NOT NULL) STRICT;
   ALTER TABLE uploads ADD interfaceHash TEXT;`,

  // Practice is played again, since it now keeps the worst games and a profile. The old scores stand until then.
  `CREATE TABLE drafts (
     team TEXT PRIMARY KEY COLLATE NOCASE REFERENCES teams, version INTEGER NOT NULL, json TEXT NOT NULL
   ) STRICT;
   CREATE TABLE earlierDrafts (
     id INTEGER PRIMARY KEY AUTOINCREMENT, team TEXT NOT NULL COLLATE NOCASE REFERENCES teams,
     setAsideAt TEXT NOT NULL, before TEXT NOT NULL, json TEXT NOT NULL
   ) STRICT;
   CREATE INDEX earlierDraftsByTeam ON earlierDrafts (team);
   CREATE TABLE ladderRounds (id INTEGER PRIMARY KEY, json TEXT NOT NULL) STRICT;
   UPDATE uploads SET hasPractised = 0;`,

  // The audit log's older entries name their team only in their text.
  `ALTER TABLE staff ADD role TEXT NOT NULL DEFAULT 'owner';
   CREATE TABLE studentLinks (
     team TEXT NOT NULL COLLATE NOCASE REFERENCES teams, student INTEGER NOT NULL, label TEXT NOT NULL,
     tokenHash TEXT NOT NULL UNIQUE, isOnRoster INTEGER NOT NULL, PRIMARY KEY (team, student)
   ) STRICT;
   ALTER TABLE uploads ADD sentBy TEXT;
   CREATE TABLE housePlayers (name TEXT PRIMARY KEY COLLATE NOCASE, json TEXT NOT NULL, player TEXT NOT NULL) STRICT;
   CREATE TABLE earlierWork (
     id INTEGER PRIMARY KEY, name TEXT NOT NULL, kind TEXT NOT NULL, addedAt TEXT NOT NULL, content BLOB NOT NULL
   ) STRICT;
   ALTER TABLE audit ADD team TEXT COLLATE NOCASE;
   UPDATE audit SET team = (SELECT name FROM teams WHERE CASE
     WHEN action IN ('upload', 'retry') THEN detail LIKE '% ' || name
     WHEN action IN ('extension', 'pin') THEN detail LIKE name || ': %'
     WHEN action = 'new link' THEN detail = name
     WHEN action = 'late upload' THEN detail LIKE '% of ' || name || ' is %'
     WHEN action = 'override' THEN substr(detail, instr(detail, ', ') + 2) LIKE name || ': %'
     WHEN action = 'regrade' THEN substr(detail, 1, instr(detail, ')') - 1) || ',' LIKE '% of ' || name || ',%'
   END);`,
];

export function openDatabase(path: string, migrations: readonly string[] = MIGRATIONS): Database.Database {
  const Sqlite = loadSqlite();
  const database = new Sqlite(path);
  try {
    const version = database.pragma("user_version", { simple: true }) as number;
    if (version > migrations.length) {
      throw new UsageError(`${path} has format ${version}, which takes a newer release of Cardroom.`);
    }
    database.pragma("journal_mode = WAL");
    // An upload that was acknowledged must survive a power cut too.
    database.pragma("synchronous = FULL");
    database.transaction(() => {
      for (const [index, step] of migrations.entries())
        if (index >= version) database.exec(step).pragma(`user_version = ${index + 1}`);
    })();
    return database;
  } catch (error) {
    database.close();
    if (!(error instanceof Sqlite.SqliteError) || storageProblem(error)) throw error;
    throw new UsageError(`${path} cannot be opened as a course: ${error.message}.`);
  }
}

/** Statements with typed rows, each prepared once. */
export class Queries {
  private readonly prepared = new Map<string, Database.Statement>();

  constructor(readonly database: Database.Database) {}

  all<Row>(sql: string, ...values: unknown[]): Row[] {
    return this.statement(sql).all(...values) as Row[];
  }

  /** Returns the id of the row that it inserted, if any. */
  run(sql: string, ...values: unknown[]): number {
    return Number(this.statement(sql).run(...values).lastInsertRowid);
  }

  inTransaction<Result>(work: () => Result): Result {
    return this.database.transaction(work)();
  }

  private statement(sql: string): Database.Statement {
    const statement = this.prepared.get(sql) ?? this.database.prepare(sql);
    this.prepared.set(sql, statement);
    return statement;
  }
}
