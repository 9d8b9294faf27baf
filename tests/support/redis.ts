import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { folder } from "./files.js";

const PROGRAM = ["redis-server", "valkey-server"].find((name) => spawnSync(name, ["--version"]).status === 0);

/** Under CI nothing is skipped, so a missing server fails there. */
export const skipsRedis = PROGRAM === undefined && !process.env.CI;

if (skipsRedis) console.warn("The queue's tests are skipped: install redis-server or valkey-server.");

export async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await new Promise((closed) => server.close(closed));
  return port;
}

/** A server of its own, on a free port. It saves nothing, so a restart loses all that it held. */
export async function startRedis(...options: string[]) {
  const port = await freePort();
  const args = ["--port", `${port}`, "--bind", "127.0.0.1", "--save", "", "--dir", folder(), ...options];

  async function launch() {
    if (PROGRAM === undefined) throw new Error("redis-server is not on the PATH.");
    const child = spawn(PROGRAM, args, { stdio: ["ignore", "pipe", "ignore"] });
    const exited = once(child, "exit");
    let output = "";
    await new Promise((ready, failed) => {
      child.stdout.on("data", (chunk) => (output += chunk).includes("Ready to accept") && ready(true));
      void exited.then(() => failed(new Error(output)));
    });
    return () => (child.kill("SIGKILL"), exited);
  }

  let kill = await launch();
  return {
    url: `redis://127.0.0.1:${port}`,
    kill: () => kill(),
    startAgain: async () => void (kill = await launch()),
  };
}
