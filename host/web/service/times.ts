const LOCAL_TIME = new Intl.DateTimeFormat(undefined, {
  weekday: "short",
  day: "numeric",
  month: "short",
  year: "numeric",
  hour: "numeric",
  minute: "2-digit",
  timeZoneName: "short",
});

/** In the reader's own time zone. */
export const showTime = (instant: string): string => LOCAL_TIME.format(new Date(instant));

/** For a sentence of the server, which knows no reader's zone. */
export const withLocalTimes = (text: string): string => text.replace(/\d{4}-\d\d-\d\dT[\d:.]+Z/g, showTime);

/** A `datetime-local` field holds the reader's wall clock. */
export function toLocalInput(instant: string | null): string {
  if (instant === null) return "";
  const date = new Date(instant);
  return new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 16);
}

export const fromLocalInput = (text: string): string | null =>
  text === "" ? null : new Date(text).toISOString();
