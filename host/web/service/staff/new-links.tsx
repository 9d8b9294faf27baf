// Links that were just made. The server keeps only their hashes, so this tab keeps them until they are dismissed.
import { stringify } from "csv-stringify/browser/esm/sync";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { plural } from "../../../base/show.js";
import type { NewLink } from "../../../service/course/links.js";
import { Panel } from "../../panel.js";
import { saveAs } from "../api.js";
import { linkFor } from "../controls.js";
import { Form } from "../form.js";

/** A member of staff's has a name, and no team. */
type Link = Partial<NewLink> & { token: string };

// Two courses may share a host, under different paths.
const KEY = `new links ${location.pathname}`;
const changes = new EventTarget();

const kept = (): Link[] => JSON.parse(sessionStorage.getItem(KEY) ?? "[]") as Link[];
const holderOf = ({ team, name, id, email }: Link): string => JSON.stringify([team, name, id, email]);

function keep(links: Link[]): void {
  sessionStorage.setItem(KEY, JSON.stringify(links));
  changes.dispatchEvent(new Event("change"));
}

/** Each takes the place of an older one of its holder, which no longer works. */
export function showLinks(links: readonly Link[]): void {
  if (links.length === 0) return;
  const holders = new Set(links.map(holderOf));
  keep([...kept().filter((old) => !holders.has(holderOf(old))), ...links]);
  scrollTo(0, 0);
}

export const dismissLinks = (): void => keep([]);

/** Links that were made for one person to hand out are not for the next who signs in here. */
export function noteSignedIn(person: string): void {
  if (sessionStorage.getItem(`${KEY} for`) !== person) dismissLinks();
  sessionStorage.setItem(`${KEY} for`, person);
}

export function NewLinks(): VNode | null {
  const [links, setLinks] = useState(kept);
  useEffect(() => {
    const leaving = new AbortController();
    changes.addEventListener("change", () => setLinks(kept()), leaving);
    return () => leaving.abort();
  }, []);
  if (links.length === 0) return null;
  return (
    <Panel
      title="New links"
      note="The server cannot show them again. They stay in this tab until you dismiss them, or sign out."
    >
      <div class="new-links users-text" role="group" aria-label="The links" tabIndex={0}>
        {links.map(({ team, name, token }) => (
          <p key={token}>
            <strong>{[name, team].filter(Boolean).join(", ")}</strong> <code>{linkFor(token)}</code>
          </p>
        ))}
      </div>
      <div class="row">
        <Form
          label="Download the links"
          onSubmit={() => Promise.resolve(saveAs(asCsv(links), "links.csv"))}
          isMain
        />
        <Form
          label="Dismiss"
          question={`${plural(links.length, "link")} can then be renewed, but not shown again.`}
          onSubmit={() => Promise.resolve(dismissLinks())}
        />
      </div>
    </Panel>
  );
}

function asCsv(links: readonly Link[]): Blob {
  const columns = [
    "team",
    "link",
    ...(["name", "email", "id"] as const).filter((key) => links.some((link) => link[key])),
  ];
  const rows = links.map((link) => ({ ...link, link: linkFor(link.token) }));
  // The mark is for Excel and Word, and the quotes for where ";" separates cells.
  return new Blob(
    [stringify(rows, { header: true, columns, bom: true, escape_formulas: true, quoted_match: /[;\t]/ })],
    { type: "text/csv" },
  );
}
