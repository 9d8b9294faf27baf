// Installs and builds whatever is missing or out of date, so that `npm start` and `npm test` need nothing before.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { BUILD_STAMP, fingerprintOf, ROOT, sourceFingerprint } from "./project.js";

const INSTALL_STAMP = join(ROOT, "node_modules", ".cardroom-install");

/** Native modules fit only the Node version that they were installed under. */
const wantedInstall = `${fingerprintOf(["package-lock.json"])} ${process.versions.modules}`;

/** @param {string} path */
const textOf = (path) => (existsSync(path) ? readFileSync(path, "utf8") : undefined);

function isInstalled() {
  const stamp = textOf(INSTALL_STAMP);
  const npmsOwn = statSync(join(ROOT, "node_modules", ".package-lock.json"), { throwIfNoEntry: false });
  const isNewerThanLockfile = npmsOwn && npmsOwn.mtimeMs >= statSync(join(ROOT, "package-lock.json")).mtimeMs;
  // After an `npm ci` or `npm install` by hand, the stamp is absent or names the lockfile before it.
  const isForThisNode = stamp === undefined || stamp.endsWith(` ${process.versions.modules}`);
  return stamp === wantedInstall || Boolean(isNewerThanLockfile && isForThisNode);
}

/**
 * All output goes to stderr, since stdout may be due to hold JSON.
 * @param {string} news
 * @param {string} command
 */
function run(news, command) {
  process.stderr.write(`${news}\n`);
  const { status } = spawnSync(command, { cwd: ROOT, shell: true, stdio: ["ignore", 2, 2] });
  if (status === 0) return;
  process.stderr.write(`"${command}" failed.\n`);
  process.exit(3);
}

if (!isInstalled()) {
  run(
    "Installing. Compiling the native modules can take a few minutes.",
    "npm ci --include=dev --loglevel=warn",
  );
}
if (textOf(INSTALL_STAMP) !== wantedInstall) writeFileSync(INSTALL_STAMP, wantedInstall);
if (textOf(BUILD_STAMP) !== sourceFingerprint()) run("Building.", "node scripts/build.js");
