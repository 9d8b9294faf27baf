#!/usr/bin/env node
// The program is loaded apart, since a Node that is too old for it, such as Ubuntu 24.04's own, would give no advice.
import { messageOf } from "../../sandbox/host-error.js";
import { CHANGE_NODE } from "../../sandbox/isolate/install-advice.js";
import { EXIT } from "./exit.js";

await import("./launch.js").catch((error: unknown) => {
  const problem = `Cardroom does not load under Node ${process.versions.node}: ${messageOf(error)}`;
  process.stderr.write(`error: ${problem}\n${CHANGE_NODE}\n`);
  process.exitCode = EXIT.host;
});
