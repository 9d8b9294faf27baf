import { existsSync } from "node:fs";
import { readdir, readFile, stat } from "node:fs/promises";
import { join } from "node:path";
import { z } from "zod";
import { messageOf } from "../../../../sandbox/host-error.js";
import type { Bundle } from "../../../../sandbox/types.js";
import { isClutter } from "../../../../validator/intake/names.js";
import type { Game } from "../../../engine/game.js";
import { findGame } from "../../../games/registry.js";
import { bundleText, type Player, storedBundle } from "../../../players/player.js";
import { conditionsOf, parseSettings, type Settings } from "../../settings/settings.js";
import { UsageError } from "../../../base/usage-error.js";
import type { Conditions } from "../../../runner/types.js";
import { UNFINISHED_SUFFIX, writeWhole } from "../../../base/durable.js";
import { type CpuUse, cpuUseSchema, FORMAT, type Manifest, manifestSchema } from "./format.js";
import { Journal } from "./journal.js";
import { LOCK } from "../../../base/lock.js";
import { makeFolder } from "../../../base/make-folder.js";

const MANIFEST = "manifest.json";
const JOURNAL = "journal.jsonl";
const BUNDLES = "bundles";
export const RESULT = "standings.json";
const CPU_USE = "cpu.json";
const REPORT = "report.html";

export const reportPath = (folder: string): string => join(folder, REPORT);

export class DamagedManifest extends UsageError {}

/** The record of one tournament. */
export class RunFolder {
  readonly journal: Journal;
  readonly game: Game;
  readonly settings: Settings;

  private constructor(
    readonly path: string,
    public manifest: Manifest,
  ) {
    const game = findGame(manifest.game);
    if (game?.rulesVersion !== manifest.versions.rules) {
      throw needsNewerRelease(path, `version ${manifest.versions.rules} of the rules of ${manifest.game}`);
    }
    this.game = game;
    try {
      this.settings = parseSettings(game, manifest.settings, join(path, MANIFEST));
    } catch (error) {
      throw error instanceof UsageError ? new DamagedManifest(error.message) : error;
    }
    this.journal = new Journal(join(path, JOURNAL));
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
    return new RunFolder(path, await readManifest(path));
  }

  /** Refuses a folder that holds anything but what an interrupted `create` leaves. */
  static async requireVacant(path: string): Promise<void> {
    const own = [LOCK, BUNDLES, JOURNAL, JOURNAL + UNFINISHED_SUFFIX, MANIFEST + UNFINISHED_SUFFIX];
    const stranger = (await readdir(path)).find((name) => !own.includes(name) && !isClutter(name));
    const hasGames = existsSync(join(path, JOURNAL)) && (await stat(join(path, JOURNAL))).size > 0;
    if (stranger === undefined && !hasGames) return;
    throw new UsageError(
      `${path} holds ${stranger ?? JOURNAL}, but no ${MANIFEST}. Give a new or empty folder for the run.`,
    );
  }

  /** The manifest is written last: with it, the run exists. */
  static async create(path: string, manifest: Manifest, players: readonly Player[]): Promise<RunFolder> {
    makeFolder(join(path, BUNDLES));
    for (const { bundleHash, bundle } of players)
      await writeWhole(bundlePath(path, bundleHash), bundleText(bundle));
    await writeWhole(join(path, JOURNAL), "");
    await writeWhole(join(path, MANIFEST), pretty(manifest));
    return RunFolder.open(path);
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
    const manifest = { ...this.manifest, deals, goal, stoppedBy };
    await writeWhole(join(this.path, MANIFEST), pretty(manifest));
    this.manifest = manifest;
  }

  /** The text of what `saveResult` wrote, if it is there. */
  savedResult(): Promise<string | undefined> {
    return readFile(join(this.path, RESULT), "utf8").catch(() => undefined);
  }

  /** For people and scripts. Cardroom itself always works the standings out from the journal. */
  async saveResult(result: object): Promise<void> {
    await writeWhole(join(this.path, RESULT), pretty(result));
  }

  async saveReport(html: string): Promise<void> {
    await writeWhole(reportPath(this.path), html);
  }

  /** Timings stay out of the journal, which is then the same on every machine. */
  async saveCpuUse(use: CpuUse): Promise<void> {
    await writeWhole(join(this.path, CPU_USE), pretty(use));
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

async function readManifest(folder: string): Promise<Manifest> {
  const path = join(folder, MANIFEST);
  let stored: { format?: unknown } | null;
  try {
    stored = JSON.parse(await readFile(path, "utf8")) as typeof stored;
  } catch (error) {
    throw new DamagedManifest(`${path} cannot be read: ${messageOf(error)}.`);
  }
  if (typeof stored?.format === "number" && stored.format > FORMAT)
    throw needsNewerRelease(folder, `format ${stored.format}`);
  const parsed = manifestSchema.safeParse(stored);
  if (!parsed.success)
    throw new DamagedManifest(
      `${path} is not the manifest of a run, or is damaged:\n${z.prettifyError(parsed.error)}`,
    );
  return parsed.data;
}

function needsNewerRelease(folder: string, what: string): UsageError {
  return new UsageError(`The run in ${folder} uses ${what}, which takes a newer release of Cardroom.`);
}

const bundlePath = (folder: string, hash: string): string => join(folder, BUNDLES, `${hash}.json`);
const pretty = (value: object): string => `${JSON.stringify(value, null, 2)}\n`;
