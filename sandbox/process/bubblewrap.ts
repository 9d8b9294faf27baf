import { spawnSync } from "node:child_process";
import { delimiter, dirname, isAbsolute, join } from "node:path";
import which from "which";

export type Bubblewrap =
  | { state: "not-linux" | "off" | "absent" }
  | { state: "works"; path: string }
  | { state: "fails"; path: string; reason: string };

/** Shows a process nothing but the system's libraries, Node and `readable`. */
export function bubblewrapArgs(readable: string[]): string[] {
  const ownLibraries = join(dirname(process.execPath), "..", "lib");
  const system = ["/usr", "/lib", "/lib64", "/etc/ld.so.cache", "/etc/alpine-release", ownLibraries];
  return [
    ...["--unshare-all", "--die-with-parent", "--as-pid-1", "--cap-drop", "ALL"],
    ...[...system, process.execPath, ...readable].flatMap((path) => ["--ro-bind-try", path, path]),
    ...["--proc", "/proc", "--remount-ro", "/", "--chdir", "/"],
  ];
}

const tried = new Map<string, Bubblewrap>();

/** Whether bubblewrap is installed, and can start Node here. In many containers it cannot. */
export function findBubblewrap(): Bubblewrap {
  if (process.platform !== "linux") return { state: "not-linux" };
  if (process.env.CARDROOM_BUBBLEWRAP === "off") return { state: "off" };
  // A relative folder could be a team's.
  const folders = (process.env.PATH ?? "").split(delimiter).filter((folder) => isAbsolute(folder));
  const path = which.sync("bwrap", { path: folders.join(delimiter) || "/usr/bin", nothrow: true });
  if (path === null) return { state: "absent" };
  const found = tried.get(path) ?? tryToStart(path);
  tried.set(path, found);
  return found;
}

export function workingBubblewrap(): string | undefined {
  const found = findBubblewrap();
  return found.state === "works" ? found.path : undefined;
}

function tryToStart(path: string): Bubblewrap {
  const args = [...bubblewrapArgs([]), process.execPath, "--eval", "0"];
  const { status, signal, error, stderr } = spawnSync(path, args, { env: {}, encoding: "utf8" });
  if (status === 0) return { state: "works", path };
  const said = error?.message ?? stderr.trim().split("\n", 1).join("");
  return { state: "fails", path, reason: said || (signal ?? `exit status ${String(status)}`) };
}
