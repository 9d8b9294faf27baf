// How course sites name what they hand out in a class's download.
import { withoutCopyMark } from "../intake/names.js";

interface Site {
  /**
   * Matches a file or a folder. Its groups are `sender`, which tells one student or group from another; `file`, the
   * name that was uploaded; and, if the site has them, the upload's `time` and the file's rising `number`.
   * `sender` runs from the very start, so that no file can be named to pass for another sender's.
   */
  pattern: RegExp;
  /** A number that orders times, or NaN. */
  readTime?(time: string): number;
  /** What the site adds to the name of a file that is uploaded again. */
  repeatMark?: RegExp;
}

/** The first that matches counts, so the loosest is last. GitHub Classroom and Gradescope need no row: they give each team a folder. */
const SITES: Record<string, Site> = {
  // T11-Ada Example_301_assignsubmission_file_T11.ts
  Moodle: { pattern: /^(?<sender>.*_\d+)_assignsubmission_[a-z]+_?(?<file>.+)?$/ },
  // 4011-9001 - Ada Example - Sep 24, 2026 926 PM - T11.ts
  Brightspace: {
    pattern: /^(?<sender>\d+-\d+) - .+?- (?<time>(?:(?!- ).)*\b20\d\d,?\s\d.*?)(?: - ?(?<file>.+))?$/,
    readTime: readWrittenTime,
  },
  // Sevens_aexample_attempt_2026-09-24-21-26-05_T11.ts, where "attempt" is in the site's language
  Blackboard: {
    pattern: /^(?<sender>.+_.+)_\p{L}+_(?<time>\d{4}(?:-\d\d){5})(?:_(?<file>.+)|\.txt)?$/u,
    readTime: (time) => Number(time.replaceAll("-", "")),
  },
  // exampleada_LATE_101_9001_T11-2.ts. Its names are in lower case, so T11_2_100_Weights.json is a submodule.
  Canvas: {
    pattern: /^(?![TL]\d)(?<sender>.*?(?<![^_])\d+)_(?<number>\d+)_(?!\d+_)(?<file>.+)$/,
    repeatMark: /-\d+(?=\.\w+$)/,
  },
};

export interface SiteName {
  sender: string;
  /** The same for the files that were uploaded together. */
  upload: string;
  /** NaN if the name does not tell. */
  time: number;
  /** Of two files of one upload, the one with the higher number came later. */
  number: number;
  /** All that the site put before the file's name. It may mention the team. */
  prefix: string;
  /** The names by which the upload's modules may know the file. */
  fileNames: string[];
}

export function readSiteName(name: string): SiteName | undefined {
  for (const site of Object.values(SITES)) {
    const { sender, time = "", number = "0", file = "" } = site.pattern.exec(name)?.groups ?? {};
    if (sender === undefined) continue;
    const original = site.repeatMark ? file.replace(site.repeatMark, "") : file;
    // The mark may be a part of the true name, unless it follows another.
    const fileNames = original === withoutCopyMark(original) ? [original, file] : [original];
    return {
      sender,
      upload: `${sender} ${time}`,
      time: site.readTime?.(time) ?? NaN,
      number: Number(number),
      prefix: name.slice(0, name.length - file.length),
      fileNames: file === "" ? [name] : fileNames,
    };
  }
  return undefined;
}

const MONTHS = ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"];

/** "Sep 24, 2026 926 PM" or "24 September 2026 21_26": a file's name has no room for the colon. */
function readWrittenTime(time: string): number {
  const {
    date = "",
    year,
    hour,
    minute,
    half,
  } = /^(?<date>.+)\b(?<year>\d{4}),?\s(?<hour>\d\d?)\D?(?<minute>\d\d)(?:\s?(?<half>[ap])\.?m\.?)?$/.exec(
    time.toLowerCase(),
  )?.groups ?? {};
  const month = MONTHS.findIndex((name) => new RegExp(`\\b${name}`).test(date));
  const hours = half === undefined ? Number(hour) : (Number(hour) % 12) + (half === "p" ? 12 : 0);
  return month < 0 ? NaN : Date.UTC(Number(year), month, Number(/\d+/.exec(date)), hours, Number(minute));
}
