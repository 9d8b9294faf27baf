import type { ComponentChildren, VNode } from "preact";
import type { UploadSummary } from "../../service/course/views.js";
import { showTime } from "./times.js";
import "./list.css";

export function Problem({ children }: { children: string }): VNode {
  return (
    <p class="whole problem users-text lines" role="alert">
      {children}
    </p>
  );
}

/** In the place of what has not come yet. */
export function Awaited({ error }: { error: Error | undefined }): VNode {
  return error ? <Problem>{error.message}</Problem> : <p class="muted">Loading…</p>;
}

export function Grid({
  label,
  columns,
  wraps = false,
  headed = [],
  children,
}: {
  label: string;
  columns: string[];
  /** On a phone, without its headings. */
  wraps?: boolean;
  /** The columns whose cells then have their heading before them. */
  headed?: string[];
  children: ComponentChildren;
}): VNode {
  return (
    <div class="scrolls" role="group" aria-label={label} tabIndex={0}>
      <table
        class={wraps ? "list wraps" : "list"}
        style={Object.fromEntries(
          headed.map((column) => [`--heading-${columns.indexOf(column) + 1}`, `"${column}: "`]),
        )}
      >
        <thead>
          <tr>
            {columns.map((column) => (
              <th scope="col">{column}</th>
            ))}
          </tr>
        </thead>
        <tbody>{children}</tbody>
      </table>
    </div>
  );
}

/** Green is only for the upload that will play. */
export function Status({
  upload: { status, place, isLate, isLateAccepted, isEntered },
}: {
  upload: UploadSummary;
}): VNode {
  return (
    <>
      <span class={status === "qualified" && !isEntered ? "badge" : `badge ${status}`}>
        {place === undefined ? status : `number ${place} in the queue`}
      </span>{" "}
      {isLate && <span class="badge late">{isLateAccepted ? "late, accepted" : "late"}</span>}
    </>
  );
}

export function Time({ of }: { of: string }): VNode {
  return <time dateTime={of}>{showTime(of)}</time>;
}

export const linkFor = (token: string): string => `${location.origin}${location.pathname}#token=${token}`;
