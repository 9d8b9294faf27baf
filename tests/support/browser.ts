import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

const NAMES = ["chromium", "chromium-browser", "google-chrome"];

const candidates = (process.env.PATH ?? "")
  .split(delimiter)
  .flatMap((folder) => NAMES.map((name) => join(folder, name)));
const executablePath = process.env.CARDROOM_CHROMIUM ?? candidates.find((path) => existsSync(path));

/** Under CI nothing is skipped, so a missing browser fails there. */
export const skipsBrowser = executablePath === undefined && !process.env.CI;

if (skipsBrowser)
  console.warn("The browser tests are skipped: install Chromium, or set CARDROOM_CHROMIUM to it.");

export function launchBrowser() {
  if (executablePath === undefined) throw new Error("Chromium is not on the PATH.");
  return chromium.launch({ executablePath, args: ["--disable-quic"] });
}
