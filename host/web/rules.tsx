import type { VNode } from "preact";
import type { RulesView } from "../service/course/views.js";
import { Panel } from "./panel.js";
import { Prose } from "./prose.js";
import { useApi } from "./service/api.js";
import { Awaited } from "./service/controls.js";

const useRules = (game: string): ReturnType<typeof useApi<RulesView>> =>
  useApi<RulesView>(`games/${game}/rules`, { once: true });

export function RulesText({ game }: { game: string }): VNode | null {
  const { html } = useRules(game).data ?? {};
  return html ? <Prose html={html} /> : null;
}

export function RulesPage({ game }: { game: string }): VNode | null {
  const { data: rules, error } = useRules(game);
  if (!rules) return <Awaited error={error} />;
  return (
    <>
      {rules.html && (
        <section class="panel" aria-label={`The rules of ${rules.title}`}>
          <Prose html={rules.html} />
        </section>
      )}
      <Panel title="What a player exports" note={`The starter has this as ${rules.parameterModule}.d.ts.`}>
        <pre tabIndex={0}>{rules.declarations}</pre>
      </Panel>
    </>
  );
}
