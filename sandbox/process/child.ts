import { messageOf } from "../host-error.js";
import { residentMb } from "./resident.js";

export type ParentMessage<Request> = { request: Request } | { reply: unknown };

export type ChildMessage<Response> =
  { ready: true } | { response: Response; residentMb: number } | { query: unknown } | { error: string };

/** Asks the parent for something that the child may not reach itself. Wait for one reply before the next query. */
export type AskParent = (query: unknown) => Promise<unknown>;

type Handler<Request, Response> = (request: Request, askParent: AskParent) => Response | Promise<Response>;

/** The child's end of a `SupervisedProcess`. What `start` or the handler throws is the host's failure. */
export function serveParent<Request, Response>(start: () => Handler<Request, Response>): void {
  const send = (message: ChildMessage<Response>): void => void process.send?.(message);
  let onReply: (reply: unknown) => void = () => undefined;
  const askParent: AskParent = (query) =>
    new Promise((resolve) => {
      onReply = resolve;
      send({ query });
    });

  async function respond(handle: Handler<Request, Response>, request: Request): Promise<void> {
    try {
      send({ response: await handle(request, askParent), residentMb: residentMb() });
    } catch (error) {
      send({ error: messageOf(error) });
    }
  }

  try {
    const handle = start();
    process.on("message", (message: ParentMessage<Request>) =>
      "reply" in message ? onReply(message.reply) : void respond(handle, message.request),
    );
    send({ ready: true });
  } catch (error) {
    send({ error: messageOf(error) });
  }
}
