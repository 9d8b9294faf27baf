import { messageOf } from "../host-error.js";

export type ChildMessage<Response> = { ready: true } | { response: Response } | { error: string };

type Handler<Request, Response> = (request: Request) => Response | Promise<Response>;

/** The child's end of a `SupervisedProcess`. What `start` or the handler throws is the host's failure. */
export function serveParent<Request, Response>(start: () => Handler<Request, Response>): void {
  const send = (message: ChildMessage<Response>): void => void process.send?.(message);

  async function respond(handle: Handler<Request, Response>, request: Request): Promise<void> {
    try {
      send({ response: await handle(request) });
    } catch (error) {
      send({ error: messageOf(error) });
    }
  }

  try {
    const handle = start();
    process.on("message", (request) => void respond(handle, request as Request));
    send({ ready: true });
  } catch (error) {
    send({ error: messageOf(error) });
  }
}
