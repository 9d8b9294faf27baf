// The table of a game that has no live view of its own. It is drawn from this seat's calls alone.
import type { Call, CallRecord } from "cardroom/game";
import type { LiveTable } from "cardroom/view";
import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { isObject } from "../../engine/data.js";
import type { Menu } from "../../service/tables/messages.js";
import { Field, textOf } from "../service/form.js";
import "./plain-table.css";

/** Above so many choices, they can be searched. */
const MANY_CHOICES = 24;
const LOG_LINES = 200;

type Names = Menu["games"][number]["parameterNames"];

export function PlainTable({ table, names }: { table: LiveTable; names: Names }): VNode {
  const { seat, sitters, calls, question, answer, goOn, options, PlayerIcon } = table;
  return (
    <div class="page stack plain-table users-text">
      <ol class="sitters" aria-label="Players">
        {sitters.map(({ name, icon, isAway, hasFaulted }, index) => (
          <li>
            <PlayerIcon icon={icon} />
            <span class="muted">{`Seat ${index + 1}`}</span>
            <strong class="users-text">
              {name + (seat === index + 1 ? " (you)" : isAway ? " (away)" : hasFaulted ? " (faulted)" : "")}
            </strong>
          </li>
        ))}
      </ol>
      <section class="panel stack asked" aria-label="Your move">
        {question ? (
          <>
            <h2>{question.routine}</h2>
            <Arguments call={question} names={names} />
            {question.among ? (
              <Choices key={question.id} among={question.among} count={question.count} answer={answer} />
            ) : (
              <TypedAnswer answer={answer} />
            )}
          </>
        ) : goOn ? (
          <button class="main" onClick={goOn}>
            Continue
          </button>
        ) : (
          <p class="muted">Waiting for the others.</p>
        )}
      </section>
      <ol class="panel log" aria-label="What you have been told" aria-live="polite" tabIndex={0}>
        {calls
          .map((call, index) => <li key={index}>{sentenceOf(call, names)}</li>)
          .slice(-LOG_LINES)
          .reverse()}
      </ol>
      {options}
    </div>
  );
}

function Arguments({ call: { routine, args }, names }: { call: Call; names: Names }): VNode {
  // One object is most likely a view of the game, whose fields say more than its name.
  const [only] = args;
  const rows: [string | undefined, unknown][] =
    args.length === 1 && isObject(only) && !Array.isArray(only)
      ? Object.entries(only)
      : args.map((value, index) => [names[routine]?.[index], value]);
  return (
    <dl>
      {rows.map(([name, value]) => (
        <>
          <dt class="muted">{name}</dt>
          <dd>
            {Array.isArray(value) && value.length > 0
              ? value.map((item) => <span class="item">{inWords(item)}</span>)
              : inWords(value)}
          </dd>
        </>
      ))}
    </dl>
  );
}

interface ChoicesProps extends Pick<LiveTable, "answer"> {
  among: readonly unknown[];
  count: number | undefined;
}

function Choices({ among, count, answer }: ChoicesProps): VNode {
  const [search, setSearch] = useState("");
  const [picked, setPicked] = useState<number[]>([]);
  const toggle = (place: number): void =>
    setPicked(picked.includes(place) ? picked.filter((other) => other !== place) : [...picked, place]);
  const group = useRef<HTMLDivElement>(null);
  // The last question's buttons have gone, and the focus with them.
  useEffect(() => {
    if (document.activeElement === document.body) group.current?.focus({ preventScroll: true });
  }, []);
  const words = search.toLowerCase().split(" ");
  const isShown = (option: unknown): boolean =>
    words.every((word) => inWords(option).toLowerCase().includes(word));
  return (
    <div class="row choices" role="group" aria-label="Choices" data-arrow-keys ref={group} tabIndex={-1}>
      {among.length > MANY_CHOICES && (
        <input
          type="search"
          aria-label="Search the choices"
          placeholder="Search"
          onInput={(event) => setSearch(event.currentTarget.value)}
        />
      )}
      {among.map((option, place) => (
        <button
          hidden={!isShown(option)}
          aria-pressed={count === undefined ? undefined : picked.includes(place)}
          onClick={() => (count === undefined ? answer(option) : toggle(place))}
        >
          {inWords(option)}
        </button>
      ))}
      {count !== undefined && (
        <button
          class="main"
          disabled={picked.length !== count}
          onClick={() => answer(picked.map((place) => among[place]))}
        >
          {picked.length === count ? "Confirm" : `Choose ${count}`}
        </button>
      )}
    </div>
  );
}

/** For a question with its own judging, which lists no choices. What is not JSON goes as text. */
function TypedAnswer({ answer }: Pick<LiveTable, "answer">): VNode {
  function submit(text: string): void {
    try {
      answer(JSON.parse(text));
    } catch {
      answer(text);
    }
  }
  return (
    <form
      class="row"
      onSubmit={(event) => (
        event.preventDefault(),
        submit(textOf(new FormData(event.currentTarget), "answer"))
      )}
    >
      <Field label="Your answer, as a program would give it">
        <input name="answer" required autocomplete="off" />
      </Field>
      <button class="main">Answer</button>
    </form>
  );
}

function sentenceOf({ routine, args, result }: CallRecord, names: Names): VNode {
  const told = args
    .map((value, index) => `${names[routine]?.[index] ?? ""} ${inWords(value, true)}`)
    .join(", ");
  return (
    <>
      <strong>{routine}</strong> {result === undefined ? told : `You answered ${inWords(result)}.`}
    </>
  );
}

/** Without the quotes and braces of code. */
function inWords(value: unknown, isInner = false): string {
  if (value === null || value === undefined) return "none";
  if (typeof value === "boolean") return value ? "yes" : "no";
  if (!isObject(value)) return (value as string | number).toString();
  const parts = Array.isArray(value)
    ? value.map((item) => inWords(item, true))
    : Object.entries(value).map(([name, field]) => `${name} ${inWords(field, true)}`);
  if (parts.length === 0) return "none";
  return isInner ? `(${parts.join(", ")})` : parts.join(", ");
}
