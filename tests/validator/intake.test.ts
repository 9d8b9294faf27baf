import { execFileSync } from "node:child_process";
import { symlinkSync } from "node:fs";
import { join } from "node:path";
import iconv from "iconv-lite";
import { describe, expect, test } from "vitest";
import {
  MAX_ARCHIVE_BYTES,
  MAX_ARCHIVE_DEPTH,
  MAX_MODULES,
  MAX_SOURCE_BYTES,
} from "../../validator/limits.js";
import { file, folder, zip } from "../support/files.js";
import { CORRECT, validated } from "../support/players.js";

const viaSubmodule = (path: string) => `export * from "${path}";`;
const nested = (zips: number, name: string): Buffer =>
  zip(zips === 1 ? { [name]: CORRECT } : { "main.zip": nested(zips - 1, name) });

function unflagged(bytes: Buffer) {
  for (const { index } of bytes.toString("latin1").matchAll(/PK\cA\cB/g)) bytes.writeUInt16LE(0, index + 8);
  return bytes;
}

describe("text", () => {
  const source = `// Équipe « onze », 5 €\n${CORRECT}`;
  const encodings = {
    "UTF-8 with a BOM": iconv.encode(source, "utf-8", { addBOM: true }),
    "UTF-16LE": iconv.encode(source, "utf-16le", { addBOM: true }),
    "UTF-16BE": iconv.encode(source, "utf-16be", { addBOM: true }),
    "UTF-16LE without a BOM": iconv.encode(source, "utf-16le"),
    "UTF-16BE without a BOM": iconv.encode(source, "utf-16be"),
    "Windows-1252": iconv.encode(source, "windows-1252"),
    CRLF: source.replaceAll("\n", "\r\n"),
    "CR alone": source.replaceAll("\n", "\r"),
    "a closing Ctrl-Z": `${source}\x1a`,
  };
  test.each(Object.entries(encodings))("%s gives the bundle that plain UTF-8 gives", async (_name, bytes) => {
    const plain = await validated(file("T11.ts", source));
    expect(plain.accepted).toBeDefined();
    expect((await validated(file("T11.ts", bytes))).accepted?.bundle).toEqual(plain.accepted?.bundle);
  });
});

describe("the main module", () => {
  const found: Record<string, [() => string, string]> = {
    "in wrapping folders": [() => folder({ "final/src/T11.ts": CORRECT }), "T11"],
    "of a league": [() => folder({ "L02.ts": CORRECT }), "L02"],
    "named like its folder, beside another team's": [
      () => folder({ "T12.ts": CORRECT, "T11.ts": "?" }, "T12"),
      "T12",
    ],
    "named like its zip": [
      () => file("Équipe3.zip", zip({ "x/Équipe3.ts": CORRECT, "util.ts": "?" })),
      "Équipe3",
    ],
    "as a lone file with any name": [() => file("Sharks.ts", CORRECT), "Sharks"],
    "in the wrong case": [() => folder({ "t11.TS": CORRECT }), "T11"],
    "above a backup of itself": [() => folder({ "T11.ts": CORRECT, "old/T11.ts": "?" }), "T11"],
    "among a Mac's droppings": [
      () => file("a.ZIP", zip({ "__MACOSX/T12.ts": "?", "._T11.ts": "?", "p/T11.ts": CORRECT })),
      "T11",
    ],
    "beside node_modules": [() => folder({ "node_modules/T99.ts": "?", "src/T11.ts": CORRECT }), "T11"],
    "in a zip with backslashes": [
      () => file("a.zip", zip({ "p\\T11.ts": viaSubmodule("./T11A"), "p\\T11A.ts": CORRECT })),
      "T11",
    ],
    "in a zip with absolute paths": [() => file("a.zip", zip({ "/": "", "/T11.ts": CORRECT })), "T11"],
    "in a zip beside strays": [
      () => folder({ "T11.zip": zip({ "T11.ts": CORRECT }), "MCPParam.d.ts": "" }),
      "T11",
    ],
    "as a file that a browser renamed": [() => file("T11 (1).ts", CORRECT), "T11"],
    ...Object.fromEntries(
      [" (1)", "(2)", "-1", " 2", " copy", " - Copy (2)"].map((mark) => [
        `with its submodule, as copies marked "${mark}"`,
        [() => folder({ [`T11${mark}.ts`]: viaSubmodule("./T11A"), [`T11A${mark}.ts`]: CORRECT }), "T11"],
      ]),
    ),
    "beside a copy of itself": [() => folder({ "T11 (1).ts": "?", "T11.ts": CORRECT }), "T11"],
    "with any name, alone in a folder": [() => folder({ "Red (1).ts": CORRECT }, "submission"), "Red"],
    "with any name, beside its submodules and the starter's files": [
      () =>
        folder({ "Red.ts": CORRECT, "RedCore.ts": "?", "MCPParam.ts": "", "sandbox.d.ts": "", "r.zip": "" }),
      "Red",
    ],
    "by the words of its folder's name": [
      () => folder({ "ProjectGroup1.ts": CORRECT, "Tune.ts": "?" }, "sevens-project-group-1"),
      "ProjectGroup1",
    ],
    "beside the starter, in a repository named for the team": [
      () => folder({ "T00.ts": "?", "src/T11.ts": CORRECT }, "sevens-t11"),
      "T11",
    ],
    "in a zip, beside a stray module": [
      () => folder({ "up.zip": zip({ "T11.ts": CORRECT }), "Tune.ts": "?" }),
      "T11",
    ],
    "in zips within zips": [() => file("Red.zip", nested(MAX_ARCHIVE_DEPTH, "Red.ts")), "Red"],
    "in a zip that does not say that its names are UTF-8": [
      () =>
        file(
          "a.zip",
          unflagged(zip({ "T11.ts": viaSubmodule("./T11\u00c9t\u00e9"), "T11E\u0301te\u0301.ts": CORRECT })),
        ),
      "T11",
    ],
    "in a zip that is alone in its folder": [
      () => folder({ "upload.zip": zip({ "T11.ts": CORRECT }) }),
      "T11",
    ],
  };
  test.each(Object.entries(found))("is found %s", async (_name, [make, team]) => {
    expect(await validated(make())).toMatchObject({ team, diagnostics: [], accepted: expect.anything() });
  });

  const refused: Record<string, [() => string, string, RegExp]> = {
    "an empty folder": [() => folder(), "no-main-module", /empty/],
    "only other files": [
      () => folder({ "T11.js": "", "T11.ts.txt": "" }),
      "no-main-module",
      /T11\.js, T11\.ts\.txt/,
    ],
    "two teams' files": [() => folder({ "T11.ts": "", "T12.ts": "" }), "no-main-module", /T11\.ts, T12\.ts/],
    "two copies side by side": [
      () => folder({ "a/T11.ts": "", "b/T11.ts": "" }),
      "no-main-module",
      /a\/T11\.ts, b\/T11/,
    ],
    "one of two copies": [
      () => join(folder({ "T11 (1).ts": CORRECT, "T11.ts": "" }), "T11 (1).ts"),
      "no-main-module",
      /letters and digits/,
    ],
    "two copies without their original": [
      () => folder({ "T11 (1).ts": "", "T11 (2).ts": "" }),
      "no-main-module",
      /Several files .* T11 \(1\)\.ts, T11 \(2\)\.ts/,
    ],
    "a numbered name": [() => file("Team-1.ts", CORRECT), "no-main-module", /letters and digits/],
    "a name that says nothing": [() => folder({ "player.ts": CORRECT }), "no-main-module", /player\.ts/],
    "a submodule alone": [() => folder({ "T11Core.ts": CORRECT }), "no-main-module", /T11Core\.ts/],
    "another name than its folder's": [
      () => folder({ "Bot.ts": CORRECT }, "sevens-t11"),
      "no-main-module",
      /no main module T11\.ts/,
    ],
    "too many zips within zips": [
      () => file("T11.zip", nested(MAX_ARCHIVE_DEPTH + 1, "T11.ts")),
      "too-large",
      /within 3 zips/,
    ],
    "a zip in a zip that is past the limit": [
      () => file("T11.zip", zip({ "a.zip": Buffer.alloc(MAX_ARCHIVE_BYTES + 1) })),
      "too-large",
      /a\.zip takes 20\.0 MB/,
    ],
    "a RAR archive": [() => file("T11.rar", "Rar!"), "archive", /not a \.ts file, a folder or a \.zip/],
  };
  test.each(Object.entries(refused))("is not guessed from %s", async (_name, [make, code, message]) => {
    expect(await validated(make())).toEqual({
      team: null,
      diagnostics: [expect.objectContaining({ code, message: expect.stringMatching(message) })],
    });
  });

  test.each([
    ["T11.rar", /Only zips/],
    ["T11.js, T11.d.ts", /TypeScript source/],
    ["T11.ts.txt", /must end in \.ts/],
    ["a.zip, b.zip", /one zip/],
    ["helpers.ts, T11.js", /Name the file/],
  ])("that is missing beside %s gets advice that fits", async (names, advice) => {
    const files = Object.fromEntries(names.split(", ").map((name) => [name, ""]));
    expect((await validated(folder(files), "T11")).diagnostics).toMatchObject([{ advice }]);
  });

  test("can be named", async () => {
    expect(await validated(folder({ "Red.ts": CORRECT, "T11.ts": "?" }), "Red")).toMatchObject({
      team: "Red",
      accepted: expect.anything(),
    });
    expect(await validated(file("T11 (1).ts", CORRECT), "T11")).toMatchObject({
      team: "T11",
      accepted: expect.anything(),
    });
  });
});

describe("a zip is refused, with the cause,", () => {
  const whole = zip({ "T11.ts": CORRECT }, 0);
  const changed = (offset: number, byte: number) => Buffer.from(whole).fill(byte, offset, offset + 1);
  const directory = whole.indexOf("PK\x01\x02", 0, "latin1");
  const cases: Record<string, [Buffer, RegExp]> = {
    "if it is text": [Buffer.from(CORRECT), /not a zip/],
    "if it is empty": [Buffer.alloc(0), /not a zip/],
    "if its download was cut short": [whole.subarray(0, 500), /damaged or incomplete/],
    "if a byte has changed": [changed(200, 0x21), /checksum/],
    "if it has a password": [changed(directory + 8, 1), /password|size mismatch/],
    "if a path leaves it": [zip({ "T11.ts": CORRECT, "../T11A.ts": "" }), /\.\.\/T11A\.ts leads out/],
  };
  test.each(Object.entries(cases))("%s", async (_name, [bytes, message]) => {
    const { diagnostics } = await validated(file("T11.zip", bytes));
    expect(diagnostics).toMatchObject([{ code: "archive", message }]);
  });
});

describe("limits", () => {
  const codes = async (path: string) => (await validated(path)).diagnostics.map(({ code }) => code);
  const padded = (bytes: number) => CORRECT.padEnd(bytes);
  function chain(modules: number) {
    const name = (n: number) => (n === 1 ? "T11" : `T11_${n}`);
    const link = (n: number) => [`${name(n)}.ts`, n === modules ? CORRECT : viaSubmodule(`./${name(n + 1)}`)];
    return folder(Object.fromEntries(Array.from({ length: modules }, (_, index) => link(index + 1))));
  }

  test("source may reach its limit, but not pass it", async () => {
    expect(await codes(file("T11.ts", padded(MAX_SOURCE_BYTES)))).toEqual([]);
    expect(await codes(file("T11.ts", padded(MAX_SOURCE_BYTES + 1)))).toEqual(["too-large"]);
    expect(await codes(file("T11.zip", zip({ "T11.ts": padded(MAX_SOURCE_BYTES + 1) })))).toEqual([
      "too-large",
    ]);
  });

  test("so may the number of modules", async () => {
    expect(await codes(chain(MAX_MODULES))).toEqual([]);
    expect((await validated(chain(MAX_MODULES + 1))).diagnostics).toMatchObject([
      { code: "too-large", advice: /Merge small modules/ },
    ]);
  });

  test("an archive past its limit is not opened", async () => {
    expect(await codes(file("T11.zip", Buffer.alloc(MAX_ARCHIVE_BYTES + 1)))).toEqual(["too-large"]);
  });

  test("files that are not reachable do not count", async () => {
    expect(
      await codes(file("T11.zip", zip({ "T11.ts": CORRECT, "T11Old.ts": padded(2 * MAX_SOURCE_BYTES) }))),
    ).toEqual([]);
  });
});

test("a link out of the submission is not followed, and a pipe is not read", async () => {
  const root = folder({
    "T11/T11.ts": `${viaSubmodule("./T11Theirs")}\nimport "./T11Pipe";`,
    "T12/T12.ts": CORRECT,
  });
  symlinkSync(join(root, "T12/T12.ts"), join(root, "T11/T11Theirs.ts"));
  execFileSync("mkfifo", [join(root, "T11/T11Pipe.ts")]);
  const { diagnostics } = await validated(join(root, "T11"));
  expect(diagnostics.filter(({ code }) => code === "forbidden-import").map(({ line }) => line)).toEqual([
    1, 2,
  ]);
});
