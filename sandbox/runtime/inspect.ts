const MAX_DEPTH = 4;
const MAX_ITEMS = 100;
const MAX_VALUES = 2000;

/** Formats the arguments of `console.log` much as Node does, on one line and with bounded work. */
export function formatLine(args: unknown[]): string {
  const budget = { values: MAX_VALUES };
  const show = (value: unknown): string => (typeof value === "string" ? value : inspect(value, [], budget));
  const [first, ...rest] = args;
  if (typeof first !== "string" || rest.length === 0) return args.map(show).join(" ");
  const filled = first.replace(/%[sdifoOj%]/g, (placeholder) => {
    if (placeholder === "%%") return "%";
    return rest.length === 0 ? placeholder : show(rest.shift());
  });
  return [filled, ...rest.map(show)].join(" ");
}

function inspect(value: unknown, parents: object[], budget: { values: number }): string {
  if (--budget.values < 0) return "…";
  if (typeof value === "string") return JSON.stringify(value);
  if (typeof value === "bigint") return `${value}n`;
  if (typeof value === "function") return `[Function ${value.name}]`;
  if (typeof value !== "object" || value === null) return Object.is(value, -0) ? "-0" : String(value);
  if (value instanceof Error || value instanceof RegExp || value instanceof Date) return String(value);
  if (parents.includes(value)) return "[Circular]";
  if (parents.length >= MAX_DEPTH) return Array.isArray(value) ? "[Array]" : "[Object]";

  const path = [...parents, value];
  const inner = (item: unknown): string => inspect(item, path, budget);
  if (value instanceof Map) {
    return `Map(${value.size}) {${list(value, ([key, item]) => `${inner(key)} => ${inner(item)}`)}}`;
  }
  if (value instanceof Set) return `Set(${value.size}) {${list(value, inner)}}`;
  if (Array.isArray(value) || (ArrayBuffer.isView(value) && Symbol.iterator in value)) {
    return `[${list(value as Iterable<unknown>, inner)}]`;
  }
  const { name = "Object" } = (value.constructor as { name?: string } | undefined) ?? {};
  const body = list(Object.keys(value), (key) => {
    const property = Object.getOwnPropertyDescriptor(value, key) ?? {};
    return `${key}: ${Object.hasOwn(property, "value") ? inner(property.value) : "[Getter]"}`;
  });
  return `${name === "Object" ? "" : `${name} `}{${body}}`;
}

function list<Item>(items: Iterable<Item>, show: (item: Item) => string): string {
  const shown: string[] = [];
  for (const item of items) {
    if (shown.length === MAX_ITEMS) return ` ${shown.join(", ")}, … `;
    shown.push(show(item));
  }
  return shown.length === 0 ? "" : ` ${shown.join(", ")} `;
}
