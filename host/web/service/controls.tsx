import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import type { UploadSummary } from "../../service/course/views.js";
import "./list.css";

export const textOf = (fields: FormData, name: string): string => {
  const value = fields.get(name);
  return typeof value === "string" ? value : "";
};

interface FormProps {
  /** Of the button. */
  label: string;
  /** What it returns is shown as news, if it is text. What it throws is shown as the reason. */
  onSubmit: (fields: FormData, form: HTMLFormElement) => Promise<unknown>;
  /** Told of each change to a field. */
  onInput?: (fields: FormData) => void;
  /** Asked first, before what cannot be undone. */
  question?: string;
  isMain?: boolean;
  /** For whatever else submits it. */
  name?: string;
  children?: ComponentChildren;
}

/** Every action on the pages, with or without fields. */
export function Form({ label, onSubmit, onInput, question, isMain, name, children }: FormProps): VNode {
  const [state, setState] = useState<{ isBusy?: true; news?: string; problem?: string }>({});
  function submit(form: HTMLFormElement): void {
    if (state.isBusy || (question !== undefined && !confirm(question))) return;
    setState({ isBusy: true });
    onSubmit(new FormData(form), form).then(
      (news) => setState(typeof news === "string" ? { news } : {}),
      (error: unknown) => setState({ problem: (error as Error).message }),
    );
  }
  return (
    <form
      class="row"
      name={name}
      onInput={onInput && ((event) => onInput(new FormData(event.currentTarget)))}
      onSubmit={(event) => {
        event.preventDefault();
        submit(event.currentTarget);
      }}
    >
      {children}
      <button class={isMain ? "main" : undefined} aria-disabled={state.isBusy}>
        {label}
      </button>
      {state.news && (
        <p class="whole muted users-text lines" role="status">
          {state.news}
        </p>
      )}
      {state.problem && <Problem>{state.problem}</Problem>}
    </form>
  );
}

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

export function Field({
  label,
  isWhole,
  children,
}: {
  label: string;
  isWhole?: boolean;
  children: ComponentChildren;
}): VNode {
  return (
    <label class={isWhole ? "field whole" : "field"}>
      <span>{label}</span>
      {children}
    </label>
  );
}

export function Grid({
  label,
  columns,
  wraps = false,
  children,
}: {
  label: string;
  columns: string[];
  /** On a phone, without its headings. */
  wraps?: boolean;
  children: ComponentChildren;
}): VNode {
  return (
    <div class="scrolls" role="group" aria-label={label} tabIndex={0}>
      <table class={wraps ? "list wraps" : "list"}>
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

const LOCAL_TIME = new Intl.DateTimeFormat(undefined, {
  weekday: "short",
  day: "numeric",
  month: "short",
  hour: "numeric",
  minute: "2-digit",
  timeZoneName: "short",
});

/** In the reader's own time zone. */
export const showTime = (instant: string): string => LOCAL_TIME.format(new Date(instant));

export function Time({ of }: { of: string }): VNode {
  return <time dateTime={of}>{showTime(of)}</time>;
}

/** A `datetime-local` field holds the reader's wall clock. */
export function toLocalInput(instant: string | null): string {
  if (instant === null) return "";
  const date = new Date(instant);
  return new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 16);
}

export const fromLocalInput = (text: string): string | null =>
  text === "" ? null : new Date(text).toISOString();

export const linkFor = (token: string): string => `${location.origin}${location.pathname}#token=${token}`;
