// `cardroom remote`, as a host of any make meets it.
import { text } from "node:stream/consumers";
import { describe, expect, test } from "vitest";
import { runCommand } from "../../../support/commands.js";
import { nimmt } from "../../../support/built-in.js";
import { file } from "../../../support/files.js";
import { until } from "../../../support/processes.js";
import { dial, offer } from "../../../support/sockets.js";
import { testOffers } from "./offers.js";

describe("6 Nimmt!", () => {
  testOffers(nimmt);

  const ROUND = JSON.stringify(["start-round", Array.from({ length: 10 }, (_, index) => [index + 1, 2])]);
  const TURN = '["take-turn",[[[20,2]],[[30,2]],[[40,2]],[[50,2]]]]';
  const onStdio = (player: string, input: string, ...flags: string[]) =>
    runCommand(["remote", player, "--game", "nimmt", "--stdio", ...flags], { input });

  test.each([
    ["out of order", TURN, "false\n", /Message 1 asks for a card outside a round, so --strict ends/],
    ["of no form", "[1]", "", /Message 1 has none of the protocol's three forms, so --strict ends/],
  ])("--strict hangs up at a message %s", async (_kind, first, stdout, stderr) => {
    expect(await onStdio("house:simple", first + ROUND, "--strict")).toEqual({ status: 0, stdout, stderr });
  });

  test("a message of any depth is only ignored", async () => {
    const deep = "[".repeat(100_000) + "]".repeat(100_000);
    expect((await onStdio("house:simple", deep + ROUND)).stdout).toBe("true\n");
  });

  test("connections are separate games, and a bad one harms no other", async () => {
    const { port, stderr } = await offer("house:simple", "--game", "nimmt");
    const [first, idle, rude, second] = await Promise.all([dial(port), dial(port), dial(port), dial(port)]);
    first.write(ROUND + TURN);
    rude.write(`${ROUND}?`);
    expect(await text(rude)).toBe("true\n");
    expect(await text(second.end(TURN + ROUND + TURN))).toBe("false\ntrue\n[10,2]\n");
    expect(await text(first.end(TURN))).toBe("true\n[10,2]\n[9,2]\n");
    await until(() => stderr().includes("The host sent text that is not JSON"));
    idle.destroy();
  });

  const playerThat = (turn: string) =>
    file(
      "T11.ts",
      `export function StartRound() { console.log("dealt"); }\nexport function TakeTurn(): any { ${turn} }\nexport const ChooseStack = TakeTurn;`,
    );

  test.each([
    [
      "throws",
      'throw new Error("boom");',
      /T11: dealt\n.*\nexception: The player threw Error: boom[^]*T11\.ts:2/,
    ],
    [
      "returns no card",
      "return 7;",
      /no-play: The player returned 7, which the protocol cannot carry[^]*T11\.ts:2/,
    ],
  ])("a player that %s is reported on stderr, and sends nothing more", async (_what, turn, stderr) => {
    expect(await onStdio(playerThat(turn), ROUND + TURN + TURN)).toEqual({
      status: 1,
      stdout: "true\n",
      stderr,
    });
  });

  test("a rejected submission is never offered", async () => {
    expect(await onStdio(playerThat("}"), ROUND)).toEqual({ status: 1, stdout: "", stderr: /T11\.ts:2/ });
  });
});
