// A game's package is a stored format, which docs/run-folder.md describes. Add optional fields freely, and for
// anything else raise PACKAGE_FORMAT and keep reading this one.
import type { Bundle, Script } from "../../sandbox/types.js";
import type { Diagnostic } from "../types.js";

export const PACKAGE_FORMAT = 1;

/** All that is made from a game's folder. It needs no file and no compiler to be played. */
export interface GamePackage extends PlayerInterface {
  format: typeof PACKAGE_FORMAT;
  /** `game.ts` with its imports, as a CommonJS module. Each turn of a loop counts `LOOP_GUARD.left` down. */
  rules: Script;
  /** Of the sources of `rules` and of the parameter module. Unlike the script, it stays when the compiler changes. */
  rulesHash: string;
  /** The source of a main module that qualifies. */
  starter: string;
  /** By name, the starter among them. */
  house: Record<string, Bundle>;
  views: Partial<Record<ViewKind, View>>;
  /** `rules.md`. */
  rulesText?: string | undefined;
  /** It came with a release of Cardroom. */
  isBuiltIn?: true;
}

/** What `<Name>Param.ts` says. */
export interface PlayerInterface {
  parameterModule: string;
  declarations: string;
  /** By routine, in the order of `Player`. */
  signatures: Record<string, Signature>;
  /** By name. null for one whose value each deal gives. */
  constants: Record<string, number | null>;
}

export interface Signature {
  parameters: ({ name: string } & Typed)[];
  /** Absent for a notification. */
  answer?: Typed;
}

export interface Typed {
  /** As TypeScript writes it. */
  type: string;
  shape: Shape;
}

/** A type, as far as JSON can show it. A tuple is a list with `first` items. */
export type Shape =
  | { kind: "any" | "number" | "string" | "undefined" }
  | { kind: "literal"; values: (string | number | boolean | null)[] }
  | { kind: "union"; members: Shape[] }
  | { kind: "list"; first: Shape[]; rest?: Shape | undefined }
  | { kind: "object"; fields: [name: string, shape: Shape][]; others?: Shape | undefined };

export const VIEW_KINDS = ["replay", "live"] as const;
export type ViewKind = (typeof VIEW_KINDS)[number];

export interface View {
  /** A CommonJS module, which the page gives Preact. */
  script: string;
  style: string;
}

/** The variable through which the rules' loops reach the host. */
export const LOOP_GUARD = "__cardroomLoops";

export interface BuiltGame {
  package: GamePackage;
  /** By file, each `*.test.ts` as a module like `rules`. */
  tests: Record<string, Script>;
}

export type GameBuild = BuiltGame | { diagnostics: Diagnostic[] };
