import type { Socket } from "node:net";
import { Command, Option } from "commander";
import { messageOf } from "../../../sandbox/host-error.js";
import { plural } from "../../base/show.js";
import { OfferedPlayer, type RemoteOptions } from "../../api/remote.js";
import { Channel } from "../../runner/tcp/channel.js";
import type { Conversation } from "../../runner/tcp/offer.js";
import {
  connect,
  DEFAULT_PORT,
  listen,
  LOOPBACK,
  parseAddress,
  peerOf,
  showAddress,
} from "../../runner/tcp/sockets.js";
import { configFlag, gameFlag, nonEmpty, type OutputFlags, port, seedFlag, teamFlag } from "../flags.js";
import { respond, type Response } from "../respond.js";
import { lines, safeLine } from "../text.js";
import { showCheck } from "../views/check.js";
import { showFault } from "../views/fault.js";

interface Flags extends RemoteOptions, OutputFlags {
  port: number;
  host: string;
  connect?: string;
  stdio?: boolean;
}

const EXAMPLES = `
Examples:
  cardroom remote T11 --game nimmt
  cardroom remote house:simple --game nimmt --stdio < 1-in.json
  cardroom remote T11 --game evolution --connect 127.0.0.1:45678`;

export const remote = new Command("remote")
  .summary("offer a player over its game's wire protocol")
  .description("Runs a player in the sandbox, and answers a host for it. Each connection is one game.")
  .argument("<player>", "a submission or house:<name>")
  .option("--port <number>", "where to wait for hosts; 0 takes a free one", port, DEFAULT_PORT)
  .option("--host <address>", "the address to listen on", nonEmpty, LOOPBACK)
  .addOption(
    new Option("--connect <host:port>", "join a host that listens, for one game").conflicts(["port", "host"]),
  )
  .addOption(
    new Option("--stdio", "speak on stdin and stdout").conflicts(["port", "host", "connect", "json"]),
  )
  .option("--strict", "hang up at a message that breaks the protocol, instead of going on")
  .option("--name <text>", "what to sign up as, where the protocol asks (default: the team)", nonEmpty)
  .addOption(seedFlag("a random one"))
  .addOption(teamFlag())
  .addOption(gameFlag())
  .addOption(configFlag())
  .addHelpText("after", EXAMPLES)
  .action((player: string, flags: Flags) =>
    respond(
      flags,
      async (job) => {
        const host = flags.connect === undefined ? undefined : parseAddress(flags.connect);
        const offered = await OfferedPlayer.admit(job, player, flags);
        if (!(offered instanceof OfferedPlayer))
          return { json: offered, text: () => showCheck(offered), isAgainst: true };
        if (host) return answerOnce(offered, channelOn(await connect(host)));
        if (flags.stdio) return answerOnce(offered, new Channel(process.stdin, process.stdout));
        return waitForHosts(offered, flags);
      },
      flags.stdio ? process.stderr : process.stdout,
    ),
  );

const channelOn = (socket: Socket): Channel => new Channel(socket, socket);

async function answerOnce(offered: OfferedPlayer, channel: Channel): Promise<Response> {
  const { name } = offered;
  const conversation = await offered.answer(channel).finally(() => offered.close());
  const isAgainst = conversation.fault !== undefined || conversation.isTurnedAway;
  return { json: { name, ...conversation }, text: () => showConversation(name, conversation), isAgainst };
}

/** Returns once it listens, and goes on answering until the process is stopped. */
async function waitForHosts(offered: OfferedPlayer, { host, port }: Flags): Promise<Response> {
  const { name } = offered;
  const { address } = await listen({ host, port }, (socket) => {
    const peer = peerOf(socket);
    void offered
      .answer(channelOn(socket))
      .then(
        (conversation) => showConversation(name, conversation),
        (error: unknown) => safeLine(messageOf(error)),
      )
      .then((text) => process.stderr.write(`${peer}: ${text}\n`));
  });
  return {
    json: { name, ...address },
    text: () => safeLine(`${name} is listening on ${showAddress(address)}. Ctrl-C stops it.`),
  };
}

function showConversation(name: string, { calls, ending, fault }: Conversation): string {
  return lines(safeLine(`${name} got ${plural(calls, "call")}. ${ending}`), fault && showFault(fault));
}
