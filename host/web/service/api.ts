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

async function request(method: string, path: string, body?: unknown): Promise<Response> {
  const isRaw = body instanceof FormData || body instanceof Blob;
  const headers = {
    "x-cardroom": "1",
    ...(body !== undefined && !isRaw && { "content-type": "application/json" }),
  };
  const response = await fetch(`api/${path}`, {
    method,
    headers,
    body: isRaw ? body : JSON.stringify(body),
  }).catch(() => {
    throw new ApiError(0, "The server cannot be reached.");
  });
  if (response.ok) return response;
  const { message } = (await response.json().catch(() => ({}))) as { message?: string };
  const byStatus =
    response.status === 413 ? TOO_LARGE_FOR_PROXY : `The server answered with status ${response.status}.`;
  throw new ApiError(response.status, message ?? byStatus);
}

export const get = async <Reply>(path: string): Promise<Reply> =>
  (await (await request("GET", path)).json()) as Reply;

export async function send<Reply>(
  method: "POST" | "PUT" | "DELETE",
  path: string,
  body?: unknown,
): Promise<Reply> {
  const reply = (await (await request(method, path, body)).json()) as Reply;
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

/** What is at `path`, kept fresh unless `once`. A failed refresh keeps the last data. */
// eslint-disable-next-line @typescript-eslint/no-unnecessary-type-parameters -- it names the route's reply
export function useApi<Data>(path: string, { once = false } = {}): { data?: Data; error?: ApiError } {
  const [state, setState] = useState<{ path: string; data?: Data; error?: ApiError }>({ path });
  useEffect(() => {
    const leaving = new AbortController();
    let newest = 0;
    function load(): void {
      const mine = ++newest;
      const show = (news: { data: Data } | { error: ApiError }): void => {
        if (leaving.signal.aborted || mine !== newest) return;
        setState((old) => ({ path, data: old.path === path ? old.data : undefined, ...news }));
        if (!once) timer = setTimeout(load, document.hidden ? 10 * POLL_MS : POLL_MS);
      };
      clearTimeout(timer);
      get<Data>(path).then(
        (data) => show({ data }),
        (error: unknown) => show({ error: error as ApiError }),
      );
    }
    let timer: ReturnType<typeof setTimeout> | undefined;
    load();
    if (!once) {
      changes.addEventListener("change", load, leaving);
      document.addEventListener("visibilitychange", load, leaving);
    }
    return () => {
      leaving.abort();
      clearTimeout(timer);
    };
  }, [path, once]);
  return state.path === path ? state : {};
}
