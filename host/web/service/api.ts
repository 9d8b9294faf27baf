import { useEffect, useState } from "preact/hooks";
import { TOO_LARGE_FOR_PROXY } from "../../service/http/upload-limits.js";

const POLL_MS = 2000;

export class ApiError extends Error {
  constructor(
    readonly status: number,
    message: string,
  ) {
    super(message);
  }
}

/** Told after each change that this page makes, so that all that it shows is fetched again at once. */
const changes = new EventTarget();

type Method = "GET" | "POST" | "PUT" | "DELETE";

/** Told what share of a request's body has been sent. */
type OnProgress = (share: number) => void;

/** Whether the same request could succeed later. */
export const mayPass = (error: unknown): boolean =>
  error instanceof ApiError && (error.status === 0 || error.status === 429 || error.status >= 500);

// Not fetch, which tells nothing of an upload's progress.
function exchange(
  method: Method,
  path: string,
  body: unknown,
  onProgress?: OnProgress,
): Promise<XMLHttpRequest> {
  const isRaw = body instanceof FormData || body instanceof Blob;
  return new Promise((resolve, reject) => {
    const call = new XMLHttpRequest();
    call.open(method, `api/${path}`);
    call.responseType = "blob";
    call.setRequestHeader("x-cardroom", "1");
    if (body !== undefined && !isRaw) call.setRequestHeader("content-type", "application/json");
    call.upload.onprogress = ({ loaded, total }) => onProgress?.(loaded / total);
    call.onloadend = () =>
      call.status === 0 ? reject(new ApiError(0, "The server cannot be reached.")) : resolve(call);
    call.send(isRaw ? body : JSON.stringify(body));
  });
}

async function request(
  method: Method,
  path: string,
  body?: unknown,
  onProgress?: OnProgress,
): Promise<Response> {
  const call = await exchange(method, path, body, onProgress);
  const response = new Response(call.response as Blob, { status: call.status });
  if (response.ok) return response;
  const { message } = (await response.json().catch(() => ({}))) as { message?: string };
  const byStatus =
    response.status === 413 ? TOO_LARGE_FOR_PROXY : `The server answered with status ${response.status}.`;
  throw new ApiError(response.status, message ?? byStatus);
}

export const ask = async <Reply>(...asked: Parameters<typeof request>): Promise<Reply> =>
  (await (await request(...asked)).json()) as Reply;

export const get = <Reply>(path: string): Promise<Reply> => ask("GET", path);

/** For a change that the rest of the page shows. */
export async function send<Reply>(...asked: Parameters<typeof request>): Promise<Reply> {
  const reply = await ask<Reply>(...asked);
  changes.dispatchEvent(new Event("change"));
  return reply;
}

/** Fetched first, so that a refusal shows as a message and not as a broken file. */
export async function download(path: string, name: string): Promise<void> {
  saveAs(await (await request("GET", path)).blob(), name);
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
