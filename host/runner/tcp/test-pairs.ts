import { readdirSync } from "node:fs";
import { join } from "node:path";
import { Readable } from "node:stream";
import { messageOf } from "../../../sandbox/host-error.js";
import { decodeText } from "../../../validator/intake/decode.js";
import { plural } from "../../base/show.js";
import { readUserFile } from "../../base/user-file.js";
import { UsageError } from "../../base/usage-error.js";
import { JsonReader } from "./json-reader.js";
import { REPLY_LIMITS } from "./limits.js";

const PAIR_FILE = /^([^.].*)-(in|out)\.json$/i;
const MAX_FILE_BYTES = 8 * 2 ** 20;

/** One test of a remote player: what the host sends, and the replies that must come back. */
export interface TestPair {
  name: string;
  /** Sent as it is, so that a pair may hold text that is not JSON. */
  input: string;
  expected: unknown[];
}

/** The folder's `n-in.json` and `n-out.json` pairs, in the order of their numbers. */
export async function readPairs(folder: string): Promise<TestPair[]> {
  const files = filesIn(folder).flatMap((file) => {
    const [, name, side] = PAIR_FILE.exec(file) ?? [];
    return name && side ? [{ name, side: side.toLowerCase(), path: join(folder, file) }] : [];
  });
  const names = [...new Set(files.map(({ name }) => name))];
  if (names.length === 0) throw new UsageError(`${folder} holds no pair such as 1-in.json and 1-out.json.`);

  const pairs: TestPair[] = [];
  for (const name of names.sort(new Intl.Collator("en", { numeric: true }).compare)) {
    const pathOf = (side: string): string =>
      files.find((file) => file.name === name && file.side === side)?.path ??
      join(folder, `${name}-${side}.json`);
    pairs.push({ name, input: textOf(pathOf("in")), expected: await valuesOf(pathOf("out")) });
  }
  return pairs;
}

function filesIn(folder: string): string[] {
  try {
    return readdirSync(folder);
  } catch (error) {
    const isMissing = ["ENOENT", "ENOTDIR"].includes((error as NodeJS.ErrnoException).code ?? "");
    throw new UsageError(
      isMissing
        ? `There is no folder ${folder}.`
        : `The folder ${folder} cannot be read: ${messageOf(error)}.`,
    );
  }
}

const textOf = (path: string): string => decodeText(readUserFile(path, "test file", MAX_FILE_BYTES));

async function valuesOf(path: string): Promise<unknown[]> {
  const reader = new JsonReader(Readable.from([Buffer.from(textOf(path))]), REPLY_LIMITS);
  const values: unknown[] = [];
  for (;;) {
    const arrival = await reader.next();
    if ("value" in arrival) values.push(arrival.value);
    else if (arrival.ending === "closed") return values;
    else
      throw new UsageError(
        `${path} is not JSON after ${plural(values.length, "value")}: a player with these replies would have ${arrival.reason}.`,
      );
  }
}
