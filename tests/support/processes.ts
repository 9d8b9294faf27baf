import { execFile, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { builtFile } from "../../sandbox/built-files.js";

export const CLI = builtFile("host/cli/main.js");

/** Printed commands must not depend on how the tests were started. Certificates only slow each start. */
const ENVIRONMENT = { ...process.env, npm_command: "test", NODE_EXTRA_CA_CERTS: undefined };

export function cardroom(
  args: (string | number)[],
  { cwd, env, input }: { cwd?: string; env?: object; input?: string } = {},
) {
  return new Promise<{ status: number; stdout: string; stderr: string }>((resolve) => {
    const options = { cwd, env: { ...ENVIRONMENT, ...env }, maxBuffer: 2 ** 28 };
    const child = execFile(process.execPath, [CLI, ...args.map(String)], options, (error, stdout, stderr) =>
      resolve({ status: error ? Number(error.code) : 0, stdout, stderr }),
    );
    if (input !== undefined) child.stdin?.end(input);
  });
}

export function startCardroom(args: (string | number)[], env: object = {}) {
  const child = spawn(process.execPath, [CLI, ...args.map(String)], {
    stdio: ["ignore", "pipe", "pipe"],
    env: { ...ENVIRONMENT, ...env },
  });
  let [stdout, stderr] = ["", ""];
  child.stdout.on("data", (chunk) => (stdout += chunk));
  child.stderr.on("data", (chunk) => (stderr += chunk));
  return {
    stdout: () => stdout,
    stderr: () => stderr,
    pid: child.pid ?? 0,
    kill: (signal: NodeJS.Signals) => child.kill(signal),
    exited: once(child, "exit"),
  };
}

/** `cardroom serve` in a process of its own, on a free port. */
export async function startServer(args: string[], env: object = {}) {
  const child = spawn(process.execPath, [CLI, "serve", "--port", "0", "--json", ...args], {
    stdio: ["ignore", "pipe", "pipe"],
    env: { ...ENVIRONMENT, ...env },
  });
  let stderr = "";
  child.stderr.on("data", (chunk) => (stderr += chunk));
  const exited = once(child, "exit");
  const [output] = await Promise.race([once(child.stdout, "data"), exited.then(() => [stderr])]);
  const { url, links } = JSON.parse(output.toString()) as {
    url: string;
    links: { name: string; link: string }[];
  };
  return {
    url,
    links,
    pid: child.pid,
    stderr: () => stderr,
    stop: (signal: NodeJS.Signals) => (child.kill(signal), exited),
  };
}

function processTable() {
  const rows = execFileSync("ps", ["-A", "-ww", "-o", "pid=,ppid=,stat=,time=,args="], { encoding: "utf8" });
  return rows
    .trim()
    .split("\n")
    .map((row) => row.trim().split(/\s+/))
    .map(([pid, parent, state, time, ...args]) => ({
      pid: Number(pid),
      parent: Number(parent),
      state,
      time,
      args,
    }))
    .filter(({ state }) => !state.startsWith("Z"));
}

export function descendantsOf(pid: number, table = processTable()): ReturnType<typeof processTable> {
  return table
    .filter(({ parent }) => parent === pid)
    .flatMap((child) => [child, ...descendantsOf(child.pid, table)]);
}

export const workersOf = (pid: number) =>
  descendantsOf(pid).filter(
    ({ args }) => args[0] === process.execPath && args.some((arg) => arg.endsWith("worker.cjs")),
  );

export const stillRunning = (pids: number[]) => processTable().filter(({ pid }) => pids.includes(pid));

export async function until<Value>(
  read: () => Value | undefined | false | Promise<Value | undefined | false>,
  everyMs = 50,
) {
  for (let waitedMs = 0; waitedMs < 150_000; waitedMs += everyMs) {
    const value = await read();
    if (value) return value;
    await sleep(everyMs);
  }
  throw new Error(`This never came true: ${read.toString()}`);
}
