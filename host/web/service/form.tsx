import { type ComponentChildren, createContext, type VNode } from "preact";
import { useContext, useState } from "preact/hooks";
import { type StaffRole, whyNot } from "../../service/course/roles.js";
import { ApiError, Declined, requireConsent, type Sending } from "./api.js";
import { Problem } from "./controls.js";

export const textOf = (fields: FormData, name: string): string => {
  const value = fields.get(name);
  return typeof value === "string" ? value : "";
};

/** The reader's, if they are on the staff. */
export const Role = createContext<StaffRole | undefined>(undefined);

/** Why the reader may not do what takes that role. */
export function useRefusal(needs: StaffRole | undefined): string | undefined {
  const role = useContext(Role);
  return role && needs && whyNot(role, needs);
}

interface FormProps {
  /** Of the button. */
  label: string;
  /** What it returns is shown as news, if it is text. What it throws is shown as the reason. */
  onSubmit: (fields: FormData, form: HTMLFormElement, seen: Sending) => Promise<unknown>;
  /** Told of each change to a field, and with undefined when they show what is saved again. */
  onInput?: (fields: FormData | undefined) => void;
  /** Asked first, before what cannot be undone. */
  question?: string | undefined;
  /** Of what its fields show. They follow a new one until something is typed, and then `seen` stays with the old. */
  version?: string;
  /** Staff in a lower role find it disabled. */
  needs?: StaffRole;
  isMain?: boolean;
  /** For whatever else submits it. */
  name?: string;
  children?: ComponentChildren;
}

/** Every action on the pages, with or without fields. */
export function Form({
  label,
  onSubmit,
  onInput,
  question,
  version,
  needs,
  isMain,
  name,
  children,
}: FormProps): VNode {
  const [state, setState] = useState<{ isBusy?: true; news?: string; problem?: string }>({});
  const [typedOver, setTypedOver] = useState<string>();
  const refusal = useRefusal(needs);
  const seen = typedOver ?? version;

  function followSaved(): void {
    if (version === undefined) return;
    setTypedOver(undefined);
    onInput?.(undefined);
  }
  async function submit(form: HTMLFormElement): Promise<void> {
    if (state.isBusy) return;
    try {
      if (question !== undefined) requireConsent(question);
      setState({ isBusy: true });
      const news = await onSubmit(new FormData(form), form, { version: seen });
      setState(typeof news === "string" ? { news } : {});
      followSaved();
    } catch (error) {
      setState(error instanceof Declined ? {} : { problem: inWordsOf(form, error) });
      refusedInput(form, error)?.focus();
    }
  }
  return (
    <form
      class="row"
      name={name}
      title={refusal}
      onInput={(event) => {
        setTypedOver(seen);
        setState(({ isBusy, problem }) => ({ isBusy, problem }));
        onInput?.(new FormData(event.currentTarget));
      }}
      onSubmit={(event) => {
        event.preventDefault();
        void submit(event.currentTarget);
      }}
    >
      <fieldset class="fields" key={seen} disabled={refusal !== undefined}>
        {children}
      </fieldset>
      <button
        class={isMain ? "main" : undefined}
        aria-disabled={state.isBusy}
        disabled={refusal !== undefined}
      >
        {label}
      </button>
      {seen !== version && !state.isBusy ? (
        <p class="whole problem" role="alert">
          Somebody else has changed this since you began, so it cannot be saved as it is.{" "}
          <button
            type="button"
            class="link"
            onClick={() => {
              followSaved();
              setState({});
            }}
          >
            Drop what I typed, and show theirs
          </button>
        </p>
      ) : (
        state.problem && <Problem>{state.problem}</Problem>
      )}
      {state.news && (
        <p class="whole muted users-text lines" role="status">
          {state.news}
        </p>
      )}
    </form>
  );
}

/** The one with the name of the field that the server has refused, if there is such. */
function refusedInput(form: HTMLFormElement, error: unknown): HTMLElement | undefined {
  const name = error instanceof ApiError && /(\w+)(\[\d+\])*$/.exec(error.field ?? "")?.[1];
  const input = name && form.elements.namedItem(name);
  return input instanceof HTMLElement ? input : undefined;
}

/** With the label of the refused field, in the place of the server's name for it. */
export function inWordsOf(form: HTMLFormElement, error: unknown): string {
  const { message, field } = error as ApiError;
  const label = refusedInput(form, error)?.closest("label")?.querySelector("span")?.textContent;
  return field && label ? message.replace(field, () => `“${label}”`) : message;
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

/** Not `selected`, which each refresh of the page would set again, over the user's choice. */
export function Options<Value extends string>({
  values,
  saved,
  labelOf = (value) => value,
}: {
  values: readonly Value[];
  saved: Value;
  labelOf?: (value: Value) => string;
}): VNode {
  const mark = (option: HTMLOptionElement | null): void => {
    if (option) option.defaultSelected = option.value === saved;
  };
  return (
    <>
      {values.map((value) => (
        <option key={value} value={value} ref={mark}>
          {labelOf(value)}
        </option>
      ))}
    </>
  );
}
