/** What the runtime returns, as JSON text, from loading a player and from each delivery. */
export interface GuestReport {
  answer?: unknown;
  thrown?: { message: string; stack: string };
  /** The index of the call that threw. */
  during?: number;
  console: string[];
}
