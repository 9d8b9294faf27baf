import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import which from "which";
import { folder } from "./files.js";
import { until } from "./processes.js";
import { freePort } from "./redis.js";

/** Debian puts it where only root's PATH looks. */
const PROGRAM = which.sync("nginx", { nothrow: true, path: `${process.env.PATH}${delimiter}/usr/sbin` });
const GUIDE = join(import.meta.dirname, "../../docs/staff-guide.md");
const TEMPORARY_FILES = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"];

/** Under CI nothing is skipped, so a missing nginx fails there. */
export const skipsNginx = PROGRAM === null && !process.env.CI;

if (skipsNginx) console.warn("The proxy's tests are skipped: install nginx.");

/** The staff guide's `server` block, with only these texts changed. */
function serverBlock(changes: Record<string, string>) {
  const [, block] = /```nginx\n([^`]+)```/.exec(readFileSync(GUIDE, "utf8")) ?? [];
  return Object.entries(changes).reduce((text, [printed, own]) => {
    if (!text.includes(printed))
      throw new Error(`The staff guide's nginx set-up no longer has "${printed}".`);
    return text.replace(printed, own);
  }, block);
}

/** On a free port of 127.0.0.1, before the server at `upstream`. It reads and writes only a folder of its own. */
export async function startNginx(upstream: string) {
  if (PROGRAM === null) throw new Error("nginx is not on the PATH.");
  const [root, port] = [folder(), await freePort()];
  const [certificate, key, pid] = ["certificate.pem", "key.pem", "nginx.pid"].map((name) => join(root, name));
  const request =
    "req -x509 -newkey rsa:2048 -nodes -days 1 -subj /CN=127.0.0.1 -addext subjectAltName=IP:127.0.0.1";
  execFileSync("openssl", [...request.split(" "), "-out", certificate, "-keyout", key], { stdio: "ignore" });

  const server = serverBlock({
    "listen 443": `listen 127.0.0.1:${port}`,
    "/etc/ssl/cardroom.pem": certificate,
    "/etc/ssl/cardroom.key": key,
    "http://127.0.0.1:8080": new URL(upstream).origin,
  });
  const paths = TEMPORARY_FILES.map((kind) => `${kind}_temp_path ${join(root, kind)};`).join(" ");
  // One process, so that it stays the user who owns the folder.
  const main = `daemon off; master_process off; pid ${pid}; events {} http { access_log off; ${paths}\n${server}}`;
  writeFileSync(join(root, "nginx.conf"), main);

  const child = spawn(PROGRAM, ["-p", root, "-c", "nginx.conf", "-e", "stderr"], {
    stdio: ["ignore", "ignore", "pipe"],
  });
  const exited = once(child, "exit");
  let log = "";
  child.stderr.on("data", (chunk) => (log += chunk));
  // It writes that file once it listens.
  await until(() => existsSync(pid) || child.exitCode !== null);
  if (child.exitCode !== null) throw new Error(log);
  return {
    url: `https://127.0.0.1:${port}/`,
    certificate,
    pem: readFileSync(certificate),
    stop: () => (child.kill(), exited),
  };
}
