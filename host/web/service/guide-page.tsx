import type { VNode } from "preact";
import type { GuidePage as PageName } from "../../service/course/guide/guide.js";
import { Panel } from "../panel.js";
import { Prose } from "../prose.js";
import { useApi } from "./api.js";
import { Awaited } from "./controls.js";

const TITLES = {
  "student-guide": "Getting started",
  "writing-a-player": "Writing a player",
  "counted-clock": "How time is counted",
} satisfies Partial<Record<PageName, string>>;

export function GuidePage({ page, anchor }: { page: string; anchor: string }): VNode {
  const shown = Object.hasOwn(TITLES, page) ? page : "student-guide";
  return (
    <>
      <nav class="row tabs" aria-label="Guide">
        {Object.entries(TITLES).map(([name, title]) => (
          <a href={`#guide/${name}`} aria-current={name === shown ? "page" : undefined}>
            {title}
          </a>
        ))}
      </nav>
      <article class="panel">
        <Text page={shown} anchor={anchor} />
      </article>
    </>
  );
}

export function CourseSummary(): VNode {
  return (
    <Panel title="In this course">
      <Text page="course" anchor="" />
    </Panel>
  );
}

function Text({ page, anchor }: { page: string; anchor: string }): VNode {
  const { data, error } = useApi<{ html: string }>(`guide/${page}`, { once: true });
  return data ? <Prose html={data.html} anchor={anchor} /> : <Awaited error={error} />;
}
