// A form from a JSON Schema. It knows no game: menus and switches both come through here.

import { button, fill, make, spaced } from "./dom.js";
import { allows, narrowed, optionsOf, resolved } from "./schema.js";

/** @import { Option, Schema } from "./schema.js" */
/** @typedef {{element: HTMLElement, read(): any}} Control */

const MOST_CHIPS = 14;
const LONG_TEXT = 500;
let ids = 0;

/**
 * Controls for a schema, showing `value` to begin with.
 * @param {Schema} root
 * @param {unknown} value
 */
export const formFor = (root, value) => control(resolved(root, root.$defs ?? {}), value);

/** @type {(schema: Schema, value: any) => Control} */
function control(schema, value = schema.default) {
  const options = optionsOf(schema);
  if ("const" in schema) return { element: make("span"), read: () => schema.const };
  if (options) return choice(schema, options, value);
  if (schema.type === "boolean") return flag(schema, value);
  if (schema.properties) return withExamples(schema, value, record);
  if (schema.anyOf) return either(schema, schema.anyOf, value);
  if (schema.allOf?.every((group) => group.contains)) return picks(schema.allOf, value ?? []);
  if (schema.prefixItems) return row(schema.prefixItems, value ?? []);
  if (schema.type === "array") return withExamples(schema, value, list);
  return typed(schema, value);
}

/** @type {(schema: Schema, options: Option[], value: unknown) => Control} */
function choice({ title = "" }, options, value) {
  const chosen = Math.max(
    0,
    options.findIndex((option) => option.value === value),
  );
  if (options.length > MOST_CHIPS) {
    const select = make(
      "select",
      { ariaLabel: title },
      ...options.map((option) => new Option(option.title)),
    );
    select.selectedIndex = chosen;
    return { element: select, read: () => options[select.selectedIndex].value };
  }
  const name = `choice-${ids++}`;
  const radios = options.map((_, index) =>
    make("input", { type: "radio", name, checked: index === chosen }),
  );
  return {
    element: chips(options, radios),
    read: () => options[radios.findIndex((radio) => radio.checked)].value,
  };
}

/** @type {(options: Option[], inputs: HTMLInputElement[]) => HTMLElement} */
function chips(options, inputs) {
  const labels = options.map(({ title, description }, index) =>
    make(
      "label",
      {},
      inputs[index],
      make("span", {}, title, description && make("small", {}, description)),
    ),
  );
  return make("div", { className: "chips" }, ...labels);
}

/** @type {(schema: Schema, value: unknown) => Control} */
function flag({ title = "" }, value) {
  const box = make("input", { type: "checkbox", checked: Boolean(value), ariaLabel: title });
  return { element: box, read: () => box.checked };
}

/** Text or a number. Left empty, it reads as undefined. @type {(schema: Schema, value: any) => Control} */
function typed({ type, title = "", minimum, maximum, maxLength = 0, examples = [] }, value) {
  const isNumber = type === "integer";
  const input =
    maxLength > LONG_TEXT
      ? make("textarea", { rows: 2 })
      : make("input", { type: isNumber ? "number" : "text" });
  Object.assign(input, {
    value: value ?? "",
    ariaLabel: title,
    min: minimum ?? "",
    max: maximum ?? "",
  });
  const suggestions = make(
    "datalist",
    { id: `list-${ids++}` },
    ...examples.map((word) => new Option(String(word))),
  );
  if (examples.length) input.setAttribute("list", suggestions.id);
  const range =
    isNumber &&
    maximum !== undefined &&
    maximum < 1e4 &&
    make("small", {}, ` ${minimum} to ${maximum}`);
  return {
    element: make("div", {}, input, suggestions, range),
    read: () => (input.value === "" ? undefined : isNumber ? Number(input.value) : input.value),
  };
}

/** One of several shapes, of which one may be null. @type {(schema: Schema, shapes: Schema[], value: any) => Control} */
function either({ anyOf, default: _, ...shared }, shapes, value) {
  const [first, ...others] = shapes.filter((shape) => shape.type !== "null");
  if (!others.length && !first.properties && first.type !== "array") {
    const schema = { ...first, ...shared };
    const options = optionsOf(schema);
    const inner = options
      ? choice(schema, [{ value: null, title: "none" }, ...options], value)
      : typed(schema, value);
    return { element: inner.element, read: () => inner.read() ?? null };
  }
  const options = shapes.map((shape) => ({
    value: shape,
    title: shape.type === "null" ? "none" : (shape.title ?? "some"),
  }));
  const given = shapes.find((shape) =>
    value == null ? shape.type === "null" : shape.properties?.type?.const === value.type,
  );
  const kind = choice(shared, options, given);
  const slot = make("div");
  /** @type {Control | undefined} */
  let inner;
  const show = () => {
    inner =
      kind.read().type === "null"
        ? undefined
        : control(kind.read(), kind.read() === given ? value : undefined);
    fill(slot, inner?.element);
  };
  kind.element.onchange = show;
  show();
  return { element: make("div", {}, kind.element, slot), read: () => inner?.read() ?? null };
}

/** So many from each of some groups, as one list. @type {(groups: Schema[], value: unknown[]) => Control} */
function picks(groups, value) {
  const parts = groups.map(
    ({ title, contains = {}, minContains = 1, maxContains = minContains }) => {
      const options = optionsOf(contains) ?? [];
      const boxes = options.map((option) =>
        make("input", { type: "checkbox", checked: value.includes(option.value) }),
      );
      const count = minContains === maxContains ? minContains : `${minContains} to ${maxContains}`;
      const element = make(
        "fieldset",
        {},
        make("legend", {}, `${title}: choose ${count}`),
        chips(options, boxes),
      );
      return {
        element,
        read: () =>
          options.filter((_, index) => boxes[index].checked).map((option) => option.value),
      };
    },
  );
  return {
    element: make("div", {}, ...parts.map((part) => part.element)),
    read: () => parts.flatMap((part) => part.read()),
  };
}

/** @type {(shapes: Schema[], value: unknown[]) => Control} */
function row(shapes, value) {
  const cells = shapes.map((shape, index) =>
    control({ title: `Part ${index + 1}`, ...shape }, value[index]),
  );
  return {
    element: make("div", { className: "row" }, ...cells.map((cell) => cell.element)),
    read: () => cells.map((cell) => cell.read() ?? ""),
  };
}

/** @type {(schema: Schema, value: unknown[] | undefined) => Control} */
function list(
  { title, items = {}, minItems = 0, maxItems = Infinity },
  value = Array(minItems).fill(undefined),
) {
  /** @type {Set<Control>} */
  const entries = new Set();
  const element = make("ol");
  /** @param {unknown} item */
  const add = (item) => {
    const entry = control({ title, ...items }, item);
    const remove = button(
      "Remove",
      () => {
        entries.delete(entry);
        line.remove();
        more.hidden = false;
        more.focus();
      },
      "quiet",
    );
    const shown = items.properties ? folded(entry, item === undefined) : entry.element;
    const line = make("li", {}, shown, minItems < maxItems && remove);
    entries.add(entry);
    element.append(line);
    more.hidden = entries.size >= maxItems;
  };
  const more = button("Add", () => add(undefined), "quiet");
  value.forEach(add);
  return {
    element: make("div", {}, element, more),
    read: () => [...entries].map((entry) => entry.read() ?? ""),
  };
}

/** A record folded away under its name. @type {(entry: Control, open: boolean) => HTMLElement} */
function folded(entry, open) {
  const summary = make("summary");
  const rename = () => (summary.textContent = nameOf(entry.read()) || "New");
  rename();
  return make("details", { open, onchange: rename }, summary, entry.element);
}

/** A record goes by its first field, and a list by its items. @type {(value: any) => string} */
function nameOf(value) {
  if (Array.isArray(value)) return value.map(nameOf).join(", ");
  return value && typeof value === "object" ? nameOf(Object.values(value)[0]) : spaced(value ?? "");
}

/**
 * A record or a list that can be filled in from one of its schema's examples.
 * @type {(schema: Schema, value: unknown, build: (schema: Schema, value: any) => Control) => Control}
 */
function withExamples(schema, value, build) {
  const { examples = [] } = schema;
  let inner = build(schema, value);
  if (!examples.length) return inner;
  const names = ["Start from an example", ...examples.map(nameOf)];
  const select = make("select", { ariaLabel: names[0] }, ...names.map((name) => new Option(name)));
  select.onchange = () => {
    const old = inner.element;
    inner = build(schema, examples[select.selectedIndex - 1] ?? value);
    old.replaceWith(inner.element);
  };
  return { element: make("div", {}, select, inner.element), read: () => inner.read() };
}

/** Where `anyOf` gives the legal combinations, each field offers only what those above it allow. */
function record(
  /** @type {Schema} */ { properties = {}, anyOf },
  /** @type {Record<string, unknown>} */ value = {},
) {
  const element = make("div", { className: "record" });
  /** @type {Map<string, Control>} */
  const fields = new Map();
  /** @type {Map<string, string>} */
  const offered = new Map();
  const narrow = () => {
    let branches = anyOf?.map((branch) => branch.properties ?? {}) ?? [];
    for (const [key, whole] of Object.entries(properties)) {
      if (whole.readOnly) continue;
      const schema = branches[0]?.[key]
        ? narrowed(
            whole,
            branches.map((branch) => branch[key]),
          )
        : whole;
      const old = fields.get(key);
      if (offered.get(key) !== JSON.stringify(schema)) {
        const field = labelled(key, schema, control(schema, old ? old.read() : value[key]));
        if (old) old.element.replaceWith(field.element);
        else element.append(field.element);
        fields.set(key, field);
        offered.set(key, JSON.stringify(schema));
      }
      const fitting = branches.filter(
        (branch) => !branch[key] || allows(branch[key], fields.get(key)?.read()),
      );
      if (fitting.length) branches = fitting;
    }
  };
  narrow();
  if (anyOf) element.onchange = narrow;
  const read = () =>
    [...fields].map(([key, field]) => [key, field.read()]).filter(([, item]) => item !== undefined);
  return { element, read: () => Object.fromEntries(read()) };
}

/** @type {(key: string, schema: Schema, inner: Control) => Control} */
function labelled(key, schema, inner) {
  if ("const" in schema) return inner;
  const isTable =
    Object.values(schema.properties ?? {}).every((part) => part.properties) && schema.properties;
  const help = schema.description && make("small", {}, schema.description.replaceAll("`", ""));
  const shown = isTable
    ? make("details", {}, make("summary", {}, "Show"), inner.element)
    : inner.element;
  const className = schema.type === "integer" ? "number" : schema.type === "boolean" ? "flag" : "";
  const element = make(
    "fieldset",
    { name: key, className },
    make("legend", {}, schema.title ?? key),
    help,
    shown,
  );
  return { element, read: inner.read };
}
