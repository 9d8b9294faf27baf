import { existsSync } from "node:fs";
import { readdir, readFile, stat } from "node:fs/promises";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import type { Bundle } from "../../../../sandbox/types.js";
import { isClutter } from "../../../../validator/intake/names.js";
import type { Game } from "../../../engine/game.js";
import { builtInGame, isBuiltIn } from "../../../games/registry.js";
import { packageText, storedGame } from "../../../games/stored-game.js";
import { bundleText, type Player, storedBundle } from "../../../players/player.js";
import { conditionsOf, parseSettings, type Settings } from "../../settings/settings.js";
import { at } from "../../../base/lists.js";
import { UsageError } from "../../../base/usage-error.js";
import type { Conditions } from "../../../runner/types.js";
import { UNFINISHED_SUFFIX, writeWhole } from "../../../base/durable.js";
import {
  type BatchEntry,
  type DisqualificationEntry,
  type JournalEntry,
  type CpuUse,
  cpuUseSchema,
  FORMAT,
  type Manifest,
  manifestSchema,
  type StoredConfinement,
} from "./format.js";
import { Journal } from "./journal.js";
import { DamagedManifest, needsNewerRelease, readManifest, writeJson } from "./json-files.js";
import { LOCK } from "../../../base/lock.js";
import { makeFolder } from "../../../base/make-folder.js";

const MANIFEST = "manifest.json";
export const JOURNAL = "journal.jsonl";
export const EARLIER_GAMES = "earlier.jsonl";
const GAME = "game.json";
const BUNDLES = "bundles";
export const RESULT = "standings.json";
const CPU_USE = "cpu.json";
const REPORT = "report.html";

export const reportPath = (folder: string): string => join(folder, REPORT);

/** The record of one tournament. */
export class RunFolder {
  /** First the disqualifications, and then the batches in the schedule's order. */
  readonly journal: Journal<JournalEntry>;
  /** The batches from before a late disqualification, until the run is finished. Losing it loses only time. */
  readonly earlierGames: Journal<BatchEntry>;
  readonly settings: Settings;

  private constructor(
    readonly path: string,
    public manifest: Manifest,
    readonly game: Game,
  ) {
    try {
      this.settings = parseSettings(game, manifest.settings, join(path, MANIFEST));
    } catch (error) {
      throw error instanceof UsageError ? new DamagedManifest(error.message) : error;
    }
    this.journal = new Journal(join(path, JOURNAL));
    this.earlierGames = new Journal(join(path, EARLIER_GAMES));
  }

  get conditions(): Conditions {
    return conditionsOf(this.game, this.settings, { keepConsole: false });
  }

  static existsAt(path: string): boolean {
    return existsSync(join(path, MANIFEST));
  }

  /** A stricter look, for a folder that could as well be a team's. */
  static isRun(path: string): boolean {
    return RunFolder.existsAt(path) && existsSync(join(path, JOURNAL));
  }

  static async open(path: string): Promise<RunFolder> {
    if (!RunFolder.existsAt(path)) {
      throw new UsageError(
        existsSync(path)
          ? `${path} is not a run folder: it has no ${MANIFEST}.`
          : `There is no run folder ${path}.`,
      );
    }
    const kind = { name: "run", schema: manifestSchema, format: FORMAT };
    const manifest = await readManifest(join(path, MANIFEST), kind);
    return new RunFolder(path, manifest, await gameOf(path, manifest));
  }

  /** Refuses a folder that holds anything but what an interrupted `create` leaves. */
  static async requireVacant(path: string): Promise<void> {
    const own = [
      LOCK,
      BUNDLES,
      GAME,
      JOURNAL,
      ...[GAME, JOURNAL, MANIFEST].map((name) => name + UNFINISHED_SUFFIX),
    ];
    const stranger = (await readdir(path)).find((name) => !own.includes(name) && !isClutter(name));
    const hasGames = existsSync(join(path, JOURNAL)) && (await stat(join(path, JOURNAL))).size > 0;
    if (stranger === undefined && !hasGames) return;
    throw new UsageError(
      `${path} holds ${stranger ?? JOURNAL}, but no ${MANIFEST}. Give a new or empty folder for the run.`,
    );
  }

  /** The manifest is written last: with it, the run exists. */
  static async create(
    path: string,
    manifest: Manifest,
    game: Game,
    players: readonly Player[],
  ): Promise<RunFolder> {
    makeFolder(join(path, BUNDLES));
    for (const player of players) await saveBundle(path, player);
    await writeWhole(join(path, GAME), packageText(game.package));
    await writeWhole(join(path, JOURNAL), "");
    await writeJson(join(path, MANIFEST), manifest);
    return RunFolder.open(path);
  }

  async disqualifications(): Promise<DisqualificationEntry[]> {
    const found: DisqualificationEntry[] = [];
    for await (const entry of this.journal.entries()) {
      if (entry.type !== "disqualification") break;
      found.push(entry);
    }
    return found;
  }

  /** The teams at these places of the manifest. */
  teamsOf(players: readonly number[]): string[] {
    return players.map((place) => at(this.manifest.players, place).team);
  }

  /** In the manifest's order. */
  async players(): Promise<Player[]> {
    const players: Player[] = [];
    for (const player of this.manifest.players)
      players.push({ ...player, bundle: await this.bundleOf(player) });
    return players;
  }

  async bundleOf({ team, bundleHash }: { team: string; bundleHash: string }): Promise<Bundle> {
    const path = bundlePath(this.path, bundleHash);
    const bundle = storedBundle(await readFile(path, "utf8").catch(() => ""), bundleHash);
    if (!bundle) throw new UsageError(`The bundle of ${team}, ${path}, is missing or changed.`);
    return bundle;
  }

  async recordStop(deals: number, stoppedBy: NonNullable<Manifest["stoppedBy"]>): Promise<void> {
    const { goal = { maxDeals: this.manifest.deals } } = this.manifest;
    await this.amendManifest({ deals, goal, stoppedBy });
  }

  async recordConfinement(current: StoredConfinement): Promise<void> {
    const { confinement = [] } = this.manifest;
    if (!confinement.some((earlier) => isDeepStrictEqual(earlier, current)))
      await this.amendManifest({ confinement: [...confinement, current] });
  }

  private async amendManifest(changes: Partial<Manifest>): Promise<void> {
    const manifest = { ...this.manifest, ...changes };
    await writeJson(join(this.path, MANIFEST), manifest);
    this.manifest = manifest;
  }

  /** The text of what `saveResult` wrote, if it is there. */
  savedResult(): Promise<string | undefined> {
    return readFile(join(this.path, RESULT), "utf8").catch(() => undefined);
  }

  /** For people and scripts. Cardroom itself always works the standings out from the journal. */
  async saveResult(result: object): Promise<void> {
    await writeJson(join(this.path, RESULT), result);
  }

  async saveReport(html: string): Promise<void> {
    await writeWhole(reportPath(this.path), html);
  }

  /** Timings stay out of the journal, which is then the same on every machine. */
  async saveCpuUse(use: CpuUse): Promise<void> {
    await writeJson(join(this.path, CPU_USE), use);
  }

  /** Empty if it was not saved. No result depends on it. */
  async cpuUse(): Promise<CpuUse> {
    try {
      return cpuUseSchema.parse(JSON.parse(await readFile(join(this.path, CPU_USE), "utf8")));
    } catch {
      return [];
    }
  }
}

/** This runs the game's code. */
async function gameOf(path: string, { game: name, gameHash, versions }: Manifest): Promise<Game> {
  if (gameHash === undefined) {
    if (isBuiltIn(name) && builtInGame(name).rulesVersion === versions.rules) return builtInGame(name);
    throw needsNewerRelease(`The run in ${path}`, `version ${versions.rules} of the rules of ${name}`);
  }
  const game = storedGame(await readFile(join(path, GAME), "utf8").catch(() => ""), gameHash);
  if (game?.name === name && game.rulesVersion === versions.rules) return game;
  throw new DamagedManifest(`${join(path, GAME)} is missing, or is not the game that ${MANIFEST} names.`);
}

export function saveBundle(folder: string, { bundleHash, bundle }: Player): Promise<void> {
  return writeWhole(bundlePath(folder, bundleHash), bundleText(bundle));
}

const bundlePath = (folder: string, hash: string): string => join(folder, BUNDLES, `${hash}.json`);
