// The entry point of the validator's process. Its arguments are the paths of TypeScript and of the bundler.
import { serveParent } from "../sandbox/process/child.js";
import { markStep } from "../sandbox/process/mark.js";
import { loadBundler } from "./compile/bundler.js";
import { servedTree } from "./intake/served-tree.js";
import type { Validation } from "./types.js";
import { finish, validate } from "./validate.js";
import type { SentRequest } from "./validator.js";

serveParent<SentRequest, Validation>(() => {
  const loading = loadBundler(process.argv[3] ?? "");
  return async (request, askParent) => {
    await loading;
    markStep();
    if ("finish" in request) return finish(request.finish);
    const { name, file, folder, ...rest } = request;
    return validate({ submission: { name, file, tree: servedTree(askParent, folder) }, ...rest });
  };
});
