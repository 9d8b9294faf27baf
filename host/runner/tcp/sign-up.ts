import type { Socket } from "node:net";
import type { RemoteSeat } from "./remote-seat.js";
import { type Address, listen, peerOf, showAddress } from "./sockets.js";

export interface SignUpTerms {
  address: Address;
  /** Of remote players. The host waits for `min` however long that takes. */
  min: number;
  max: number;
  /** How long it then waits for each further one. */
  waitMs: number;
  seatFor(socket: Socket): RemoteSeat;
  notice(text: string): void;
}

/** Listens until enough players have signed up, and gives their seats in that order. Later ones are turned away. */
export async function signUpPlayers(terms: SignUpTerms): Promise<RemoteSeat[]> {
  const { min, max, waitMs } = terms;
  const seated: RemoteSeat[] = [];
  const waiting = new Set<RemoteSeat>();
  let timer: NodeJS.Timeout | undefined;
  let begin: (() => void) | undefined;

  function recount(): void {
    clearTimeout(timer);
    if (seated.length === max) begin?.();
    else if (seated.length >= min) timer = setTimeout(() => begin?.(), waitMs);
  }

  function dropIfGone(seat: RemoteSeat): void {
    if (!begin || !seat.hasHungUp || !seated.includes(seat)) return;
    seated.splice(seated.indexOf(seat), 1);
    seat.close();
    terms.notice(`${seat.name} has left again.`);
    recount();
  }

  async function greet(socket: Socket): Promise<void> {
    const [seat, peer] = [terms.seatFor(socket), peerOf(socket)];
    waiting.add(seat);
    const fault = await seat.signUp();
    if (!waiting.delete(seat)) return;
    if (fault) return terms.notice(`${peer} is turned away. ${fault.message}`);

    seated.push(seat);
    terms.notice(`${seat.name} has signed up, as remote player ${seated.length} of at most ${max}.`);
    for (const event of ["end", "close"]) socket.once(event, () => dropIfGone(seat));
    recount();
  }

  const { server, address } = await listen(terms.address, (socket) => void greet(socket));
  const wanted = min === max ? `${min}` : `${min} to ${max}`;
  terms.notice(`Listening on ${showAddress(address)} for ${wanted} remote player${max === 1 ? "" : "s"}.`);
  return new Promise((resolve) => {
    begin = () => {
      begin = undefined;
      server.close();
      for (const seat of waiting) seat.close();
      waiting.clear();
      resolve(seated);
    };
  });
}
