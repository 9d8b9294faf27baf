// The validator's process may read no team's folder. It asks its parent for what it needs of one submission.
import type { AskParent } from "../../sandbox/process/child.js";
import { type FileTree, findFile } from "./file-tree.js";
import { isArchiveName, isJsonName, moduleNameOf } from "./names.js";
import type { Submission } from "./submission.js";

interface Query {
  method: "list" | "sizeOf" | "read";
  path: string;
}

/** An error loses its own properties on the way between processes, so they go apart. */
type Reply = { value: unknown } | { failure: Pick<NodeJS.ErrnoException, "message" | "code" | "path"> };

/** The child's end. */
export function servedTree(askParent: AskParent, folder: string | undefined): FileTree {
  const asker =
    <Value>(method: Query["method"]) =>
    async (path: string): Promise<Value> => {
      const reply = (await askParent({ method, path } satisfies Query)) as Reply;
      if ("failure" in reply) throw Object.assign(new Error(), reply.failure);
      return reply.value as Value;
    };
  return { folder, list: asker("list"), sizeOf: asker("sizeOf"), read: asker("read") };
}

/** The parent's end. It trusts the child no further than the submission itself. */
export async function answerQuery(submission: Submission, query: unknown): Promise<Reply> {
  try {
    const { method, path } = query as Query;
    if (!(await mayServe(submission, method, path))) throw new Error(`${path} is no part of the submission`);
    return { value: await submission.tree[method](path) };
  } catch (error) {
    const { message, code, path } = error as NodeJS.ErrnoException;
    return { failure: { message, code, path } };
  }
}

async function mayServe(
  { name, tree, file }: Submission,
  method: Query["method"],
  path: string,
): Promise<boolean> {
  if (path === file) return true;
  // Beside a zip lie other teams' zips.
  if (file !== undefined && isArchiveName(name)) return false;
  if (method === "list") return path === "." || (await findFile(tree, path, { isFolder: true })) === path;
  const isSource =
    moduleNameOf(path) !== undefined || isJsonName(path) || (file === undefined && isArchiveName(path));
  return isSource && (await findFile(tree, path)) === path;
}
