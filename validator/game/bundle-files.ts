// Joins files of a game's folder up. No path of the machine gets into the result, so a package's hash is the same anywhere.
import { extname, join, posix } from "node:path";
import type { BuildFailure, BuildOptions, Loader, Plugin } from "esbuild-wasm";
import type { Script } from "../../sandbox/types.js";
import { build } from "../compile/bundler.js";
import ts from "../compile/typescript.cjs";
import type { Layout } from "./layout.js";
import { IMPORTABLE } from "./libraries.js";
import { GameProblems, pathFrom } from "./problems.js";
import { notImportable, resolveImport } from "./program.js";

const NAMESPACE = "game";
/** No file that can be imported has such a path. */
const ENTRY = "entry";

export interface Joining {
  /** Code that imports from the folder's top. */
  entry: string;
  /** What it is, for a complaint: "A house player". */
  subject: string;
  /** Left for its host to supply. */
  libraries: readonly string[];
  /** By file, code that takes its place. */
  replaced?: Readonly<Record<string, string>>;
  options: BuildOptions;
}

export interface Joined extends Script {
  style: string;
  /** Each file that went in, with its text. */
  sources: Map<string, string>;
}

export async function bundleFiles(layout: Layout, joining: Joining): Promise<Joined> {
  const sources = new Map<string, string>();
  const { outputFiles = [] } = await build({
    entryPoints: [ENTRY],
    plugins: [fromFolder(layout, joining, sources)],
    bundle: true,
    write: false,
    outfile: "/bundle.js",
    absWorkingDir: "/",
    target: "es2022",
    sourcemap: "external",
    legalComments: "none",
    jsx: "automatic",
    jsxImportSource: "preact",
    logLevel: "silent",
    ...joining.options,
  }).catch((error: unknown) => {
    throw problemsOf(error);
  });
  const textOf = (name: string): string => outputFiles.find(({ path }) => path.endsWith(name))?.text ?? "";
  const map = JSON.parse(textOf("bundle.js.map")) as { sources: string[] };
  return {
    code: textOf("bundle.js"),
    sourceMap: JSON.stringify({ ...map, sources: map.sources.map((url) => fileOf(decodeURIComponent(url))) }),
    style: textOf("bundle.css"),
    sources,
  };
}

const fileOf = (name: string): string => name.replace(`${NAMESPACE}:`, "");

function fromFolder(
  layout: Layout,
  { entry, subject, libraries, replaced }: Joining,
  sources: Map<string, string>,
): Plugin {
  const { folder } = layout;
  function fileFor(specifier: string, importer: string): string | undefined {
    if (specifier.endsWith(".css")) return posix.join(posix.dirname(importer), specifier);
    const found = resolveImport(layout, specifier, join(folder, importer));
    return found && pathFrom(folder, found.resolvedFileName);
  }
  return {
    name: "from-folder",
    setup(bundler) {
      bundler.onResolve({ filter: /^/ }, ({ kind, path, importer }) => {
        if (kind === "entry-point") return { path, namespace: NAMESPACE };
        if (libraries.includes(path) || path.startsWith("data:")) return { external: true };
        if (IMPORTABLE.includes(path)) {
          const text = `${subject} cannot use "${path}", even through another file. Move what they share into a file that does not need it.`;
          return { errors: [{ text }] };
        }
        const file = fileFor(path, importer);
        if (file !== undefined && ts.sys.fileExists(join(folder, file)))
          return { path: file, namespace: NAMESPACE };
        return {
          errors: [{ text: path.startsWith(".") ? `There is no file "${path}".` : notImportable(path) }],
        };
      });
      bundler.onLoad({ filter: /^/, namespace: NAMESPACE }, ({ path }) => {
        const given = path === ENTRY ? entry : replaced?.[path];
        if (given !== undefined) return { contents: given, loader: "js" };
        const contents = ts.sys.readFile(join(folder, path)) ?? "";
        sources.set(path, contents);
        return { contents, loader: extname(path).slice(1) as Loader };
      });
    },
  };
}

function problemsOf(error: unknown): unknown {
  const { errors } = error as Partial<BuildFailure>;
  if (!errors) return error;
  return new GameProblems(
    errors.map(({ text, location }) => ({
      severity: "error",
      code: "syntax",
      message: fileOf(text),
      // Types have been checked, so the export is declared.
      ...(text.startsWith("No matching export") && {
        advice: "A `declare const` has a value only in a player. The rules take it from the deal.",
      }),
      ...(location && { file: fileOf(location.file), line: location.line, column: location.column + 1 }),
    })),
  );
}
