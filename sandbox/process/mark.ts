import { randomUUID } from "node:crypto";
import { closeSync, openSync, readSync, unlinkSync, writeSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

// A child that aborts or hangs cannot say what it was doing. So it says so beforehand, in a file that it
// inherits: a write costs two microseconds, and needs no event loop.

/** The descriptor under which a child finds its mark file. */
export const MARK_FD = 4;

const HEARTBEAT_MS = 20;

export interface Mark {
  /** Rises with each step of a request. 0 until the first. */
  step: number;
  /** Two numbers of the child's choosing, such as a game and a seat. */
  place: [number, number];
}

const written = new Int32Array(3);

/** In the child: starts a step, which has a time limit of its own. */
export function markStep(first = 0, second = 0): void {
  written[0] = ((written[0] ?? 0) % 2 ** 30) + 1;
  written[1] = first;
  written[2] = second;
  writeSync(MARK_FD, written, 0, written.byteLength, 0);
}

let lastBeatAt = 0;

/** In the child: shows only that the work goes on, at almost no cost. The steps since the last beat count as one. */
export function markHeartbeat(): void {
  const now = performance.now();
  if (now - lastBeatAt < HEARTBEAT_MS) return;
  lastBeatAt = now;
  markStep();
}

/** The parent's end. */
export class MarkFile {
  readonly fd: number;

  constructor() {
    const path = join(tmpdir(), `cardroom-${randomUUID()}`);
    this.fd = openSync(path, "wx+", 0o600);
    unlinkSync(path);
    try {
      this.reset();
    } catch (error) {
      // A full disk is tried again and again, which must not use up the descriptors.
      this.close();
      throw error;
    }
  }

  reset(): void {
    writeSync(this.fd, new Int32Array(3), 0, written.byteLength, 0);
  }

  read(): Mark {
    const words = new Int32Array(3);
    readSync(this.fd, words, 0, words.byteLength, 0);
    const [step = 0, first = 0, second = 0] = words;
    return { step, place: [first, second] };
  }

  close(): void {
    closeSync(this.fd);
  }
}
