import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { at } from "../../base/lists.js";
import { whyNot } from "../../service/course/roles.js";
import type { CourseView } from "../../service/course/views.js";
import { SIGN_IN } from "../../service/http/messages.js";
import { Panel } from "../panel.js";
import { RulesPage } from "../rules.js";
import { send, useApi } from "./api.js";
import { Problem, Time } from "./controls.js";
import { Field, Form, Role, textOf } from "./form.js";
import { CourseSummary, GuidePage } from "./guide-page.js";
import { LadderPage } from "./ladder-page.js";
import { Results } from "./results.js";
import { AppealPage } from "./staff/appeal-page.js";
import { AuditPage } from "./staff/audit-page.js";
import { CopyingPage } from "./staff/copying-page.js";
import { CoursePage } from "./staff/course-page.js";
import { dismissLinks, NewLinks, noteSignedIn } from "./staff/new-links.js";
import { TeamsPage } from "./staff/teams-page.js";
import { TournamentPage, TournamentsPage } from "./staff/tournaments-page.js";
import { TeamPage } from "./team/team-page.js";
import { WorkbenchPage } from "./workbench/workbench-page.js";

const STAFF_TABS = [
  ["teams", "Teams"],
  ["course", "Course"],
  ["tournaments", "Tournaments"],
  ["copying", "Copying"],
  ["audit", "Audit log"],
] as const;

const TEAM_TABS = [
  ["player", "Our player"],
  ["workbench", "Workbench"],
] as const;

export function App({ linkProblem }: { linkProblem: string | undefined }): VNode | null {
  const { data: course, error } = useApi<CourseView>("course");
  const [tab = "", item = "", part = ""] = useHash().split("/");
  if (linkProblem !== undefined) return <SignIn problem={linkProblem} />;
  if (error?.status === 401)
    return <SignIn problem={error.message === SIGN_IN ? undefined : error.message} />;
  if (!course) return error ? <Problem>{error.message}</Problem> : null;

  const isStaff = course.role === "staff";
  const published = course.tournaments.map(({ id, name, counts }) => {
    const label = name ?? (course.tournaments.length > 1 ? `Results ${id}` : "Results");
    return [`results/${id}`, counts ? `${label} (counts)` : label] as const;
  });
  const tabs: (readonly [path: string, label: string])[] = [
    ...(isStaff ? STAFF_TABS : [...TEAM_TABS, ...published]),
    ...(course.practice.ladder === "off" ? [] : [["ladder", "Ladder"] as const]),
    ["rules", "Rules"],
    ["guide", "Guide"],
  ];
  const [current] = tabs.find(([path]) => path === tab || path === `${tab}/${item}`) ?? at(tabs, 0);
  document.title = course.title;
  noteSignedIn(`${course.role} ${course.name}`);
  return (
    <>
      <header class="top">
        <div class="page row">
          <h1 class="grows users-text">{course.title}</h1>
          <Form
            label={`Sign out ${course.student ?? course.name}`}
            onSubmit={() => send("DELETE", "session").then(dismissLinks)}
          />
          <nav class="whole row tabs">
            {tabs.map(([path, label]) => (
              <a class="users-text" href={`#${path}`} aria-current={path === current ? "page" : undefined}>
                {label}
              </a>
            ))}
            <a href="tables">Live tables</a>
          </nav>
        </div>
      </header>
      <main class="stack page" key={`${course.name} ${current} ${item}`}>
        {error && <Problem>{error.message}</Problem>}
        {course.staffRole === "reader" && <p class="notice">{whyNot("reader", "assistant")}</p>}
        {isStaff && <NewLinks />}
        <Role.Provider value={course.staffRole}>
          <Page course={course} address={{ tab: current, item, part }} />
        </Role.Provider>
      </main>
    </>
  );
}

interface PageProps {
  course: CourseView;
  /** The steps after "#". */
  address: { tab: string; item: string; part: string };
}

function Page(props: PageProps): VNode {
  const { course, address } = props;
  const isStaff = course.role === "staff";
  if (address.tab === "guide") return <GuidePage page={address.item} anchor={address.part} />;
  if (address.tab === "ladder") return <LadderPage isStaff={isStaff} />;
  if (address.tab !== "rules") return isStaff ? <StaffTab {...props} /> : <TeamTab {...props} />;
  return (
    <>
      <CourseSummary />
      <RulesPage game={course.game} />
    </>
  );
}

function TeamTab({ course: { name, notices }, address: { tab } }: PageProps): VNode {
  if (tab === "workbench") return <WorkbenchPage name={name} teamPage="#player" />;
  if (tab !== "player") return <Results id={Number(tab.split("/")[1])} team={name} />;
  return (
    <>
      {notices.map(({ id, postedAt, text }) => (
        <p key={id} class="notice users-text lines">
          {text}{" "}
          <span class="muted">
            <Time of={postedAt} />
          </span>
        </p>
      ))}
      <TeamPage name={name} workbench="#workbench" isStaff={false} />
    </>
  );
}

function StaffTab({ course, address: { tab, item, part } }: PageProps): VNode {
  const number = /^\d+$/.test(item) ? Number(item) : undefined;
  if (tab === "course") return <CoursePage course={course} />;
  if (tab === "copying") return <CopyingPage />;
  if (tab === "audit") return <AuditPage before={number} />;
  if (tab === "tournaments" && number && /^[\w%]+$/.test(part))
    return <AppealPage id={number} name={decodeURIComponent(part)} />;
  if (tab === "tournaments")
    return number ? <TournamentPage id={number} course={course} /> : <TournamentsPage course={course} />;
  if (!/^[\w%]+$/.test(item)) return <TeamsPage />;
  const [name, teamPage] = [decodeURIComponent(item), `#teams/${item}`];
  if (part !== "workbench" || course.staffRole === "reader")
    return <TeamPage name={name} workbench={`${teamPage}/workbench`} isStaff />;
  return (
    <>
      <p class="notice users-text">{`This is the workbench of ${name}. What you type changes its draft, and your runs use its allowance.`}</p>
      <WorkbenchPage name={name} teamPage={teamPage} />
    </>
  );
}

function SignIn({ problem }: { problem: string | undefined }): VNode {
  const admitsGuests = useApi("tables", { once: true }).data !== undefined;
  const signIn = (fields: FormData): Promise<void> =>
    send("POST", "session", { token: textOf(fields, "link").replace(/^.*#token=/, "") }).then(() =>
      location.reload(),
    );
  return (
    <main class="stack page">
      <h1>Cardroom</h1>
      <Panel title="Sign in" note="Open the link that the staff gave you, or paste it here.">
        {problem && <Problem>{problem}</Problem>}
        <Form label="Sign in" onSubmit={signIn} isMain>
          <Field label="Link or token" isWhole>
            <input name="link" type="password" autocomplete="off" required />
          </Field>
        </Form>
      </Panel>
      {admitsGuests && (
        <Panel title="Play" note="Guests need only a name.">
          <a href="tables">Go to the live tables</a>
        </Panel>
      )}
    </main>
  );
}

function useHash(): string {
  const [hash, setHash] = useState(location.hash);
  useEffect(() => addEventListener("hashchange", () => setHash(location.hash)), []);
  return hash.slice(1);
}
