import { chromium } from "playwright-core";
import which from "which";

const NAMES = ["chromium", "chromium-browser", "google-chrome"];

const executablePath =
  process.env.CARDROOM_CHROMIUM ?? NAMES.flatMap((name) => which.sync(name, { nothrow: true }) ?? []).at(0);

/** Under CI nothing is skipped, so a missing browser fails there. */
export const skipsBrowser = executablePath === undefined && !process.env.CI;

if (skipsBrowser)
  console.warn("The browser tests are skipped: install Chromium, or set CARDROOM_CHROMIUM to it.");

export function launchBrowser() {
  if (executablePath === undefined) throw new Error("Chromium is not on the PATH.");
  return chromium.launch({ executablePath, args: ["--disable-quic"] });
}
