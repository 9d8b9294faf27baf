import type { Script } from "../../sandbox/types.js";
import { descendantsOf, joinedMap, rewrite } from "../rewrite/rewrite.js";
import { LOOP_GUARD } from "./types.js";

const COUNT = `{ if (--${LOOP_GUARD}.left < 0) ${LOOP_GUARD}.stop();`;

/** Rules run in the host's own processes, where nothing else could end a loop, or say which it was. */
export function guardLoops({ code, sourceMap }: Script): Script {
  const guarded = rewrite({ code, maps: [sourceMap] }, (program, text) => {
    for (const { node } of descendantsOf(program)) {
      if (!/^(While|DoWhile|For|ForIn|ForOf)Statement$/.test(node.type)) continue;
      const { body } = node as { body: { start: number; end: number } };
      // On the line of the loop's head, which the source map then names.
      const headEnd =
        node.type === "DoWhileStatement"
          ? node.start + "do".length
          : code.lastIndexOf(")", body.start - 1) + 1;
      text.appendLeft(headEnd, COUNT).appendLeft(body.end, "}");
    }
  });
  return { code: guarded.code, sourceMap: joinedMap(guarded) };
}
