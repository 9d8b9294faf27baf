// A game's own views come in its package. A report has them in the page, and the service sends them when asked.
import type { LiveView, ReplayView } from "cardroom/view";
import * as preact from "preact";
import * as hooks from "preact/hooks";
import * as jsx from "preact/jsx-runtime";
import type { LIBRARIES } from "../../validator/game/libraries.js";
import { fetched } from "./fetched.js";

const SUPPLIED: Record<(typeof LIBRARIES.views)[number], unknown> = {
  preact,
  "preact/hooks": hooks,
  "preact/jsx-runtime": jsx,
};

interface Views {
  replay: ReplayView;
  live: LiveView;
}

type Module = (
  require: (name: keyof typeof SUPPLIED) => unknown,
  module: { exports: { default?: unknown } },
) => void;

const moduleAt = (path: string): Module | undefined =>
  (globalThis as { cardroomViews?: Record<string, Module> }).cardroomViews?.[path];

const loading = new Map<string, Promise<unknown>>();
const loaded = new Map<string, unknown>();

async function load(path: string): Promise<unknown> {
  if (!moduleAt(path))
    await Promise.all([
      fetched(
        Object.assign(document.createElement("link"), { rel: "stylesheet", href: `api/games/${path}/style` }),
      ),
      fetched(Object.assign(document.createElement("script"), { src: `api/games/${path}/script` })),
    ]);
  const module: Parameters<Module>[1] = { exports: {} };
  moduleAt(path)?.((name) => SUPPLIED[name], module);
  return loaded.set(path, module.exports.default).get(path);
}

/** Undefined while it loads. With no `view`, the game has none of its own, or else `problem` says why it cannot be had. */
export function useGameView<Kind extends keyof Views>(
  key: string | null,
  kind: Kind,
): { view?: Views[Kind]; problem?: unknown } | undefined {
  const [state, setState] = hooks.useState<{ key: string; view?: Views[Kind]; problem?: unknown }>();
  hooks.useEffect(() => {
    if (key === null) return;
    const path = `${key}/${kind}`;
    const view = loading.get(path) ?? load(path);
    loading.set(path, view);
    view.then(
      (own) => setState({ key, view: own as Views[Kind] }),
      (problem: unknown) => (loading.delete(path), setState({ key, problem })),
    );
  }, [key, kind]);
  if (key === null) return {};
  if (loaded.has(`${key}/${kind}`)) return { view: loaded.get(`${key}/${kind}`) as Views[Kind] };
  return state?.key === key ? state : undefined;
}
