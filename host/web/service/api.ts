import { useEffect, useState } from "preact/hooks";
import { ASK_HEADER, DOUBT } from "../../service/http/messages.js";
import { TOO_LARGE_FOR_PROXY } from "../../service/http/upload-limits.js";
import { withLocalTimes } from "./times.js";

const POLL_MS = 2000;

export class ApiError extends Error {
  constructor(
    readonly status: number,
    message: string,
    /** The part of the request that was refused, as the message names it. */
    readonly field?: string,
  ) {
    super(message);
  }
}

export class Declined extends Error {}

/** The one way to ask before what is doubtful or cannot be undone. */
export function requireConsent(question: string): void {
  if (!confirm(`${question}\n\nGo ahead?`)) throw new Declined();
}

/** Told after each change that this page makes, so that all that it shows is fetched again at once. */
const changes = new EventTarget();

type Method = "GET" | "POST" | "PUT" | "DELETE";

export interface Sending {
  /** Of what it changes, as the user has seen that. The server refuses it if there is a newer one. */
  version?: string | undefined;
  /** Told what share of the body has been sent. */
  onProgress?: (share: number) => void;
}

/** Whether the same request could succeed later. */
export const mayPass = (error: unknown): boolean =>
  error instanceof ApiError && (error.status === 0 || error.status === 429 || error.status >= 500);

// Not fetch, which tells nothing of an upload's progress.
function exchange(
  method: Method,
  path: string,
  body: unknown,
  { version, onProgress }: Sending,
  asks: boolean,
): Promise<Response> {
  const isRaw = body instanceof FormData || body instanceof Blob;
  return new Promise((resolve, reject) => {
    const call = new XMLHttpRequest();
    call.open(method, `api/${path}`);
    call.responseType = "blob";
    call.setRequestHeader("x-cardroom", "1");
    if (asks) call.setRequestHeader(ASK_HEADER, "1");
    if (version !== undefined) call.setRequestHeader("if-match", `"${version}"`);
    if (body !== undefined && !isRaw) call.setRequestHeader("content-type", "application/json");
    call.upload.onprogress = ({ loaded, total }) => onProgress?.(loaded / total);
    call.onloadend = () =>
      call.status === 0
        ? reject(new ApiError(0, "The server cannot be reached."))
        : resolve(new Response(call.response as Blob, { status: call.status }));
    call.send(isRaw ? body : JSON.stringify(body));
  });
}

async function request(
  method: Method,
  path: string,
  body?: unknown,
  sending: Sending = {},
): Promise<Response> {
  for (let asks = true; ; asks = false) {
    const response = await exchange(method, path, body, sending, asks);
    if (response.ok) return response;
    const byStatus =
      response.status === 413 ? TOO_LARGE_FOR_PROXY : `The server answered with status ${response.status}.`;
    const {
      code,
      message = byStatus,
      field,
    } = (await response.json().catch(() => ({}))) as Partial<Record<string, string>>;
    if (code !== DOUBT) throw new ApiError(response.status, message, field);
    requireConsent(withLocalTimes(message));
  }
}

export const ask = async <Reply>(...asked: Parameters<typeof request>): Promise<Reply> =>
  (await (await request(...asked)).json()) as Reply;

export const get = <Reply>(path: string): Promise<Reply> => ask("GET", path);

/** For a change that the rest of the page shows. */
export async function send<Reply>(...asked: Parameters<typeof request>): Promise<Reply> {
  // A refusal too, since its cause may be that the page is behind.
  return ask<Reply>(...asked).finally(() => changes.dispatchEvent(new Event("change")));
}

/** Fetched first, so that a refusal shows as a message and not as a broken file. */
export async function download(path: string, name: string, sending?: Sending): Promise<void> {
  saveAs(await (await request("GET", path, undefined, sending)).blob(), name);
}

export function saveAs(content: Blob, name: string): void {
  Object.assign(document.createElement("a"), { href: URL.createObjectURL(content), download: name }).click();
}

export interface Fetched<Data> {
  data?: Data | undefined;
  error?: ApiError;
}

interface Refreshing<Data> {
  /** It never changes. */
  once?: boolean;
  /** In how many ms to fetch it again, or undefined if it will change no more. */
  againAfter?: (data: Data) => number | undefined;
}

/** What is at `path`, kept fresh. A failed refresh keeps the last data, and is tried again. */
export function useApi<Data>(
  path: string | undefined,
  { once, againAfter }: Refreshing<Data> = {},
): Fetched<Data> {
  const [state, setState] = useState<Fetched<Data> & { path: typeof path }>({ path });
  useEffect(() => {
    if (path === undefined) return;
    const ending = new AbortController();
    const usualMs = once || againAfter ? undefined : POLL_MS;
    let newest = 0;
    let timer: ReturnType<typeof setTimeout> | undefined;
    const load = (): void => {
      const mine = ++newest;
      const show = (news: Fetched<Data>, againMs = usualMs): void => {
        if (ending.signal.aborted || mine !== newest) return;
        setState((old) => ({ path, data: old.path === path ? old.data : undefined, ...news }));
        if (againMs === undefined) ending.abort();
        else timer = setTimeout(load, document.hidden ? 10 * againMs : againMs);
      };
      clearTimeout(timer);
      get<Data>(path).then(
        (data) => show({ data }, againAfter?.(data)),
        (error: unknown) => show({ error: error as ApiError }, mayPass(error) ? POLL_MS : undefined),
      );
    };
    load();
    changes.addEventListener("change", load, ending);
    document.addEventListener("visibilitychange", load, ending);
    return () => {
      ending.abort();
      clearTimeout(timer);
    };
  }, [path]);
  return state.path === path ? state : {};
}
