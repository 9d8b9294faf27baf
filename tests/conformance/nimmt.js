import { builtFile } from "../../dist/sandbox/built-files.js";
import { hearProgram } from "../../dist/host/runner/tcp/program-under-test.js";

const CLI = builtFile("host/cli/main.js");
const STRICT_PLAYER = [
  process.execPath,
  CLI,
  ..."remote house:simple --game nimmt --stdio --strict".split(" "),
];

export const CASE_FILES = {
  /** `input` is the text that the simple player is sent, and `output` the list of its replies. */
  async "strict-remote.jsonl"(line) {
    const { input, output: expected } = JSON.parse(line);
    const { replies, problem } = await hearProgram(
      { command: STRICT_PLAYER, patienceMs: 60_000 },
      { input, expected },
    );
    if (problem) throw new Error(problem);
    return { expected, actual: replies };
  },
};
