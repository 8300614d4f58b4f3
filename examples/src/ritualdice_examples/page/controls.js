// The controls for single values. A choice is made only by the person, or by the schema's default.

/** @import { Context, Control } from "./form.js" */
/** @import { Option, Schema } from "./schema.js" */

import { fill, make, spaced } from "./dom.js";
import { optionsOf } from "./schema.js";

const MOST_CHIPS = 24;
const LONG_TEXT = 500;
let ids = 0;

/** @type {(schema: Schema, options: Option[], value: unknown, context: Context) => Control} */
export function choice({ title = "" }, options, value, context) {
  if (options.length === 1) {
    const [{ title: only, description, value: fixed }] = options;
    const words = [make("bdi", {}, only), description && make("small", {}, ` ${description}`)];
    return { element: make("p", { className: "only" }, ...words), read: () => fixed };
  }
  const chosen = options.findIndex((option) => option.value === value);
  if (options.length > MOST_CHIPS || context.isTight) {
    const names = options.map((option) => new Option(option.title));
    const select = make("select", { ariaLabel: title }, ...names);
    select.selectedIndex = chosen;
    return { element: select, read: () => options[select.selectedIndex]?.value };
  }
  const name = `choice-${ids++}`;
  const radios = options.map((_, index) =>
    make("input", { type: "radio", name, checked: index === chosen }),
  );
  return {
    element: chips(options, radios, context),
    read: () => options[radios.findIndex((radio) => radio.checked)]?.value,
  };
}

/** @type {(options: Option[], inputs: HTMLInputElement[], context: Context) => HTMLElement} */
function chips(options, inputs, { mark }) {
  const labels = options.map(({ value, title, description }, index) =>
    make(
      "label",
      {},
      inputs[index],
      make(
        "span",
        {},
        mark?.(value),
        make("bdi", {}, title),
        description && make("small", {}, description),
      ),
    ),
  );
  return make("div", { className: "chips" }, ...labels);
}

/** @type {(schema: Schema, value: unknown) => Control} */
export function flag({ title = "" }, value) {
  const box = make("input", { type: "checkbox", checked: Boolean(value), ariaLabel: title });
  return { element: box, read: () => box.checked };
}

/** Text or a number. Left empty, it reads as undefined. @type {(schema: Schema, value: any) => Control} */
export function typed(schema, value) {
  const { type, title = "", minimum, maximum, maxLength = 0, examples = [] } = schema;
  const isNumber = type === "integer";
  const input =
    maxLength > LONG_TEXT
      ? make("textarea", { rows: 2, dir: "auto" })
      : make("input", { type: isNumber ? "number" : "text", dir: "auto", autocomplete: "off" });
  const ends = [minimum, maximum].map((end) => end?.toLocaleString("en"));
  const range = ends.every(Boolean) && make("small", { className: "limit" }, ends.join(" to "));
  const { element: left, count } = counter(input, schema.maxLength);
  input.addEventListener("input", count);
  Object.assign(input, {
    value: value ?? "",
    placeholder: schema.default ?? "",
    ariaLabel: title,
    min: minimum ?? "",
    max: maximum ?? "",
  });
  const suggestions = make(
    "datalist",
    { id: `list-${ids++}` },
    ...examples.map((word, n) => new Option(schema.exampleTitles?.[n] ?? spaced(word), `${word}`)),
  );
  count();
  if (examples.length) input.setAttribute("list", suggestions.id);
  return {
    element: make("div", {}, input, suggestions, range, left),
    read: () => (input.value === "" ? undefined : isNumber ? Number(input.value) : input.value),
  };
}

/**
 * Says how much room a field has left, once that is little. The field does not stop at its limit,
 * since that would cut pasted words short.
 * @type {(input: {value: string}, most?: number) => {element: HTMLElement, count(): void}}
 */
export function counter(input, most = Infinity) {
  const element = make("small", { className: "limit", "aria-live": "polite" });
  const count = () => {
    const { length } = [...input.value];
    const [used, all] = [length, most].map((n) => n.toLocaleString("en"));
    element.classList.toggle("passed", length > most);
    fill(element, length >= 0.7 * most && `${used} of at most ${all} characters`);
  };
  return { element, count };
}

/** So many from each of some groups, as one list. @type {(schema: Schema, value: unknown[] | undefined, context: Context) => Control} */
export function picks({ allOf: groups = [] }, value = [], context) {
  const parts = groups.map((group) => {
    const { title, description, contains = {}, minContains = 1, maxContains = minContains } = group;
    const options = optionsOf(contains) ?? [];
    const boxes = options.map((option) =>
      make("input", { type: "checkbox", checked: value.includes(option.value) }),
    );
    const count = minContains === maxContains ? minContains : `${minContains} to ${maxContains}`;
    const element = make(
      "fieldset",
      {},
      make("legend", {}, `${title}: choose ${count}`),
      description && make("small", {}, description),
      chips(options, boxes, context),
    );
    const read = () => options.filter((_, n) => boxes[n].checked).map((option) => option.value);
    return { element, read };
  });
  return {
    element: make("div", {}, ...parts.map((part) => part.element)),
    read: () => parts.flatMap((part) => part.read()),
  };
}

/** Records of choices that all have the same fields, as a grid. @type {(schema: Schema, value: any) => Control} */
export function grid({ title, properties: rows = {} }, value = {}) {
  const columns = Object.entries(Object.values(rows)[0].properties ?? {});
  const lines = Object.entries(rows).map(([row, { title: name }]) => {
    const cells = columns.map(([column, cell]) => {
      const named = { title: `${name}, ${cell.title}` };
      return choice(named, optionsOf(cell) ?? [], value[row]?.[column], { isTight: true });
    });
    const head = make("th", { scope: "row" }, name);
    return {
      element: make("tr", {}, head, ...cells.map(({ element }) => make("td", {}, element))),
      read: () => [row, Object.fromEntries(columns.map(([key], n) => [key, cells[n].read()]))],
    };
  });
  const heads = columns.map(([, cell]) => make("th", { scope: "col" }, cell.title));
  const table = make(
    "table",
    { ariaLabel: title },
    make("tr", {}, make("td"), ...heads),
    ...lines.map((line) => line.element),
  );
  return {
    element: make("div", { className: "grid" }, table),
    read: () => Object.fromEntries(lines.map((line) => line.read())),
  };
}
