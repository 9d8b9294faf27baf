import { existsSync, statSync } from "node:fs";
import { readdir } from "node:fs/promises";
import { join } from "node:path";
import { writeWhole } from "../../base/durable.js";
import { makeFolder } from "../../base/make-folder.js";
import { UsageError } from "../../base/usage-error.js";
import { VERSION } from "../../base/version.js";
import type { Player, RehearsedPlayer } from "../../players/player.js";
import { storePlayer } from "../tournament/run/format.js";
import { Journal } from "../tournament/run/journal.js";
import { readManifest, writeJson } from "../tournament/run/json-files.js";
import { JOURNAL, type RunFolder, saveBundle } from "../tournament/run/run-folder.js";
import { type DealEntry, REGRADE_FORMAT, type RegradeManifest, regradeSchema } from "./format.js";

const REGRADES = "regrades";
const MANIFEST = "regrade.json";

/** The record of one regrade, inside its run's folder. Whoever writes to it holds the run's lock. */
export class RegradeFolder {
  readonly journal: Journal<DealEntry>;

  private constructor(
    readonly run: RunFolder,
    /** From 1, in the order in which they were begun. */
    readonly number: number,
    public manifest: RegradeManifest,
  ) {
    this.journal = new Journal(join(this.path, JOURNAL));
  }

  get path(): string {
    return pathOf(this.run, this.number);
  }

  /** In order. A folder with nothing recorded is what an interrupted `create` leaves. */
  static async numbersIn(run: RunFolder): Promise<number[]> {
    const names = existsSync(join(run.path, REGRADES)) ? await readdir(join(run.path, REGRADES)) : [];
    const isFilled = (file: string): boolean => existsSync(file) && statSync(file).size > 0;
    const hasRecord = (path: string): boolean =>
      existsSync(join(path, MANIFEST)) || isFilled(join(path, JOURNAL));
    return names
      .filter((name) => /^[1-9]\d*$/.test(name))
      .map(Number)
      .filter((number) => hasRecord(pathOf(run, number)))
      .sort((a, b) => a - b);
  }

  /** The newest first. */
  static async allIn(run: RunFolder): Promise<RegradeFolder[]> {
    const folders: RegradeFolder[] = [];
    for (const number of await RegradeFolder.numbersIn(run))
      folders.unshift(await RegradeFolder.open(run, number));
    return folders;
  }

  static async open(run: RunFolder, number: number): Promise<RegradeFolder> {
    const path = pathOf(run, number);
    if (!existsSync(path)) throw new UsageError(`The run in ${run.path} has no regrade ${number}.`);
    const kind = { name: "regrade", schema: regradeSchema, format: REGRADE_FORMAT };
    return new RegradeFolder(run, number, await readManifest(join(path, MANIFEST), kind));
  }

  /** Its manifest is written last: with it, the regrade exists. */
  static async create(run: RunFolder, player: RehearsedPlayer, seed: string): Promise<RegradeFolder> {
    const folder = new RegradeFolder(run, 1 + Math.max(0, ...(await RegradeFolder.numbersIn(run))), {
      format: REGRADE_FORMAT,
      createdAt: new Date().toISOString(),
      versions: { cardroom: VERSION, node: process.versions.node, v8: process.versions.v8 },
      player: storePlayer(player),
      seed,
    });
    makeFolder(folder.path);
    await saveBundle(run.path, player);
    await writeWhole(join(folder.path, JOURNAL), "");
    await folder.update({});
    return folder;
  }

  async player(): Promise<Player> {
    return { ...this.manifest.player, bundle: await this.run.bundleOf(this.manifest.player) };
  }

  async update(changes: Partial<RegradeManifest>): Promise<void> {
    const manifest = { ...this.manifest, ...changes };
    await writeJson(join(this.path, MANIFEST), manifest);
    this.manifest = manifest;
  }
}

const pathOf = (run: RunFolder, number: number): string => join(run.path, REGRADES, `${number}`);
