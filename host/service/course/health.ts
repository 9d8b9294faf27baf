import { rm } from "node:fs/promises";
import { join } from "node:path";
import { writeWhole } from "../../base/durable.js";
import { storageProblem } from "../../base/storage-problem.js";
import type { Service } from "./service.js";

/** About what an ordinary upload and its verdict take. */
const PROBE = " ".repeat(128 * 1024);
/** Anyone may ask, so the disk is tried at most this often. */
const PROBE_EVERY_MS = 1000;

export interface Health {
  /** "failing" cannot store an upload. "degraded" can, but other work is held up. */
  status: "ok" | "degraded" | "failing";
  /** For anyone to read, so they name no team and no path. */
  problems?: string[];
}

export class HealthMonitor {
  private probing: Promise<string | undefined> | undefined;

  constructor(private readonly service: Service) {}

  async health(): Promise<Health> {
    const { director, regrader, scheduler } = this.service;
    const disk = await (this.probing ??= this.probeDisk());
    const problems = [
      disk !== undefined && `Nothing can be stored: ${disk}.`,
      director.hasProblem && "A tournament is held up. Its page says why.",
      regrader.hasProblem && "A regrade is held up. Its tournament's page says why.",
      scheduler.isRetrying && "Work on an upload has failed, and is being tried again.",
    ].filter((problem) => problem !== false);
    return problems.length === 0
      ? { status: "ok" }
      : { status: disk === undefined ? "degraded" : "failing", problems };
  }

  private async probeDisk(): Promise<string | undefined> {
    const path = join(this.service.course.folder, "health-probe");
    try {
      await writeWhole(path, PROBE);
      await rm(path);
      return undefined;
    } catch (error) {
      return storageProblem(error) ?? "the course's folder cannot be written to";
    } finally {
      setTimeout(() => (this.probing = undefined), PROBE_EVERY_MS).unref();
    }
  }
}
