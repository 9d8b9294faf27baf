import { CHANGE_NODE, NODES_WITH_BINARY } from "../../sandbox/isolate/install-advice.js";
import { messageOf } from "../../sandbox/host-error.js";
import { loadLocks } from "../base/lock.js";
import { SQLITE_ADVICE, trySqlite } from "../base/sqlite.js";
import { VERSION } from "../base/version.js";
import { bubblewrapNeed, engineNeed, type Need } from "../runner/confinement.js";

export interface DoctorResult {
  cardroom: string;
  system: string;
  canPlay: boolean;
  needs: Need[];
}

/** Tries each thing for real, in the way in which the commands use it. */
export function runDoctor(): DoctorResult {
  const needs = [nodeNeed(), engineNeed(), sqliteNeed(), bubblewrapNeed(), locksNeed()];
  return {
    cardroom: VERSION,
    system: `${process.platform}-${process.arch}`,
    canPlay: needs.every(({ status }) => status !== "missing"),
    needs,
  };
}

export function nodeNeed(version = process.versions.node): Need {
  const name = "Node";
  const [major = 0, minor = 0] = version.split(".").map(Number);
  if (NODES_WITH_BINARY.includes(major))
    return { name, status: "ok", found: `Node ${version} is supported.` };
  if (major < 20 || (major === 20 && minor < 20))
    return { name, status: "missing", found: `Node ${version} is too old.`, remedy: CHANGE_NODE };
  const found = `Node ${version} has no ready-made isolated-vm${major < 22 ? ", and cannot run the fixed one" : ""}.`;
  return { name, status: "warning", found, remedy: CHANGE_NODE };
}

function sqliteNeed(): Need {
  const name = "SQLite";
  const trial = trySqlite();
  if ("version" in trial) return { name, status: "ok", found: `SQLite ${trial.version} works.` };
  const found = `better-sqlite3 ${trial.problem}. Only serve and backup need it.`;
  return { name, status: "warning", found, remedy: SQLITE_ADVICE };
}

function locksNeed(): Need {
  const name = "locks";
  try {
    loadLocks();
    return { name, status: "ok", found: "fs-native-extensions loads." };
  } catch (error) {
    const reason = messageOf(error).split("\n", 1).join("");
    return {
      name,
      status: "warning",
      found: `fs-native-extensions does not load (${reason}). Only tournament, regrade and serve need it.`,
      remedy: "Install Cardroom again, on macOS, Windows or a Linux with glibc, which Alpine lacks.",
    };
  }
}
