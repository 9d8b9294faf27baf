import { WinnowFilter, TokenHash } from "@dodona/dolos-core";
import type ts from "../compile/typescript.cjs";
import { BREAK, type Token, tokensOf } from "./tokens-of.js";
import { BOUNDARY, FINGERPRINT_TOKENS, type TokenisedCode } from "./types.js";

/** A window of one keeps every fingerprint. Players are small enough for that, and the starter's edges are then exact. */
const filter = new WinnowFilter(FINGERPRINT_TOKENS, 1);
const hasher = new TokenHash();

export interface ParsedModule {
  name: string;
  file: ts.SourceFile;
}

export function tokenise(parsed: readonly ParsedModule[]): TokenisedCode {
  const [tokens, lines]: [number[], number[]] = [[], []];
  const fingerprints: { hash: number; start: number }[] = [];
  let firstLine = 0;
  const modules = parsed.map(({ name, file }) => {
    for (const stretch of stretchesOf(tokensOf(file))) {
      for (const { hash, start } of filter.fingerprints(stretch.map(({ text }) => text)))
        fingerprints.push({ hash, start: tokens.length + start });
      for (const { text, position } of stretch) {
        tokens.push(hasher.hashToken(text));
        lines.push(firstLine + file.getLineAndCharacterOfPosition(Math.max(0, position)).line);
      }
      tokens.push(BOUNDARY);
      lines.push(firstLine);
    }
    const starts = file.getLineStarts();
    firstLine += starts.length;
    return { name, lines: starts.map((start, line) => file.text.slice(start, starts[line + 1]).trimEnd()) };
  });
  fingerprints.sort((a, b) => a.hash - b.hash);
  return {
    modules,
    tokens: Int32Array.from(tokens),
    lines: Int32Array.from(lines),
    fingerprints: {
      hashes: Int32Array.from(fingerprints, ({ hash }) => hash),
      starts: Int32Array.from(fingerprints, ({ start }) => start),
    },
  };
}

/** What lies between two breaks, if it is long enough to match anything. */
function* stretchesOf(tokens: readonly Token[]): Generator<Token[]> {
  let start = 0;
  for (const [index, { text }] of tokens.entries()) {
    if (text !== BREAK) continue;
    if (index - start >= FINGERPRINT_TOKENS) yield tokens.slice(start, index);
    start = index + 1;
  }
}
