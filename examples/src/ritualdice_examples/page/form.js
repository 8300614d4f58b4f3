// A form from a JSON Schema. It knows no game: menus and switches both come through here.

/** @import { Schema } from "./schema.js" */

import { choice, flag, grid, picks, typed } from "./controls.js";
import { button, fill, make, spaced, titled } from "./dom.js";
import { allows, narrowed, optionsOf, resolved } from "./schema.js";

/**
 * @typedef {{element: HTMLElement, read(): any}} Control
 * @typedef {(schema: Schema, value: any, context: Context) => Control} Builder
 *
 * @typedef {object} Context
 * @property {Record<string, unknown[]>} [aside] what was written before an example replaced it.
 * @property {(value: unknown) => Element | undefined} [mark] a picture to go beside a choice.
 * @property {Record<string, Schema>} [hints] a field's `catalogue`, and what `follows` what.
 * @property {boolean} [isTight] whether choices must take little room.
 */

/** A record inside a form folds its optional fields away, if it has more than this. */
const MOST_OPTIONAL = 3;

/** Controls for a schema, showing `value` to begin with. @type {(root: Schema, value: unknown, context?: Context) => Control} */
export const formFor = ({ $defs = {}, ...root }, value, context = {}) =>
  record(resolved(root, $defs), value, { aside: {}, ...context }, false);

/** Enter in a field would send a form that may be half written. @param {KeyboardEvent} key */
export function ignoreEnter(key) {
  if (key.key === "Enter" && key.target instanceof HTMLInputElement) key.preventDefault();
}

/** @type {Builder} */
function control(schema, given, context) {
  const options = optionsOf(schema);
  const value = given === undefined ? schema.default : given;
  if (schema.$defs) context = { ...context, hints: schema.$defs };
  if ("const" in schema) return { element: make("span"), read: () => schema.const };
  if (options) return choice(schema, options, value, context);
  if (schema.type === "boolean") return flag(schema, value);
  if (isGrid(schema)) return grid(schema, value);
  if (schema.properties) return withExamples(schema, value, context, record);
  if (schema.anyOf) return either(schema, value, context);
  if (schema.allOf?.every((group) => group.contains))
    return withExamples(schema, value, context, picks);
  if (schema.prefixItems) return row(schema, value, context);
  if (schema.type === "array") return withExamples(schema, value, context, list);
  return typed(schema, given);
}

/** @param {Schema} schema */
function isGrid({ properties = {} }) {
  const rows = Object.values(properties).map((line) => line.properties);
  const shapes = new Set(rows.map((cells) => JSON.stringify(cells)));
  return (
    rows.length > 1 && shapes.size === 1 && !!rows[0] && Object.values(rows[0]).every(optionsOf)
  );
}

/** One of several shapes, of which one may be null. @type {Builder} */
function either({ anyOf: shapes = [], default: _, ...shared }, value, context) {
  const none = {
    value: null,
    title: shapes.find(({ type }) => type === "null")?.title ?? "Not set",
  };
  const [first, ...others] = shapes.filter((shape) => shape.type !== "null");
  if (!others.length && !first.properties && first.type !== "array") {
    const schema = { ...first, ...shared };
    const options = optionsOf(schema);
    if (options) return choice(schema, [none, ...options], value, context);
    const inner = typed(schema, value);
    return { element: inner.element, read: () => inner.read() ?? null };
  }
  const options = shapes.map((shape) => ({
    value: shape,
    title: shape.type === "null" ? none.title : (shape.title ?? kindOf(shape)),
  }));
  const given = shapes.find((shape) => fits(shape, value));
  const kind = choice(shared, options, given, context);
  const slot = make("div");
  /** Each shape keeps what was written in it. @type {Map<Schema, Control>} */
  const made = new Map();
  const show = () => {
    const shape = kind.read();
    if (shape && shape.type !== "null" && !made.has(shape))
      made.set(
        shape,
        control({ title: shared.title, ...shape }, shape === given ? value : undefined, context),
      );
    fill(slot, shape?.enum?.length !== 1 && made.get(shape)?.element);
  };
  kind.element.onchange = show;
  show();
  const read = () => made.get(kind.read())?.read() ?? null;
  return { element: make("div", {}, kind.element, slot), read };
}

/** Which of several shapes a value has. @type {(shape: Schema, value: any) => boolean} */
function fits({ type, enum: values, properties }, value) {
  if (value == null || type === "null") return value == null && type === "null";
  if (values) return values.includes(value);
  return (
    (type === "integer") === (typeof value === "number") && properties?.type?.const === value.type
  );
}

/** What to call a shape that has no title. @param {Schema} shape */
const kindOf = ({ type, enum: values }) =>
  values?.map(titled).join(" or ") ?? (type === "integer" ? "A number" : "Some");

/** @type {Builder} */
function row({ prefixItems: shapes = [] }, value = [], context) {
  const cells = shapes.map((shape, index) => {
    const { title = `Part ${index + 1}` } = shape;
    const { element, read } = control({ ...shape, title }, value[index], context);
    return { element: make("div", {}, make("small", {}, title), element), read };
  });
  return {
    element: make("div", { className: "row" }, ...cells.map((cell) => cell.element)),
    read: () => cells.map((cell) => cell.read() ?? ""),
  };
}

/** @type {Builder} */
function list({ title, items = {}, minItems = 0, maxItems = Infinity }, value, context) {
  /** @type {Set<Control>} */
  const entries = new Set();
  const isPlain = !items.properties && !items.prefixItems;
  const element = make("ol", { className: isPlain ? "items plain" : "items" });
  /** @param {unknown} item */
  const add = (item) => {
    const hints = { ...context.hints, catalogue: {} };
    const entry = control({ title, ...items }, item, { ...context, hints, isTight: isPlain });
    const drop = () => {
      entries.delete(entry);
      line.remove();
      more.hidden = false;
      more.focus();
    };
    const remove = Object.assign(button("×", drop, "quiet"), { ariaLabel: "Remove" });
    const shown = items.properties ? folded(entry, items, item === undefined) : entry.element;
    const line = make("li", {}, shown, minItems < maxItems && remove);
    entries.add(entry);
    element.append(line);
    more.hidden = entries.size >= maxItems;
    return line;
  };
  const offers = catalogue(items, context, add);
  const write = () => add(undefined).querySelector("input, select, textarea");
  const more = button(
    offers ? "Write your own" : "Add",
    () => /** @type {HTMLElement | null} */ (write())?.focus(),
    "quiet",
  );
  for (const item of value ?? Array(minItems).fill(undefined)) add(item);
  const isBlankRow = (/** @type {any} */ item) =>
    items.prefixItems?.every((_, index) => item[index] === "");
  return {
    element: make("div", {}, offers, element, more),
    read: () => [...entries].map((entry) => entry.read() ?? "").filter((item) => !isBlankRow(item)),
  };
}

/**
 * The ready-made records that a field offers for this schema, on a shelf for each category.
 * @type {(schema: Schema, context: Context, take: (value: unknown) => void) => Element | false}
 */
function catalogue({ properties = {} }, { hints }, take) {
  const offers = /** @type {{const: Record<string, unknown>, description?: string}[]} */ (
    hints?.catalogue?.oneOf ?? []
  ).filter((offer) => Object.keys(offer.const).every((key) => key in properties));
  const shelves = [...new Set(offers.map((offer) => offer.const.category))].map((category) => {
    const summary = make("summary", {}, `${titled(category)}s from the catalogue`);
    const shelf = make("details", {}, summary);
    for (const { const: value, description } of offers) {
      if (value.category !== category) continue;
      const offer = button(
        nameOf(value),
        () => ((shelf.open = false), summary.focus(), take(value)),
      );
      offer.append(make("small", {}, description));
      shelf.append(offer);
    }
    return shelf;
  });
  return offers.length > 0 && make("div", { className: "catalogue" }, ...shelves);
}

/** A record folded away under its name. @type {(entry: Control, schema: Schema, open: boolean) => HTMLElement} */
function folded(entry, { properties = {}, required = [] }, open) {
  const summary = make("summary");
  const rename = () => {
    const value = entry.read();
    const parts = required.map((key) => {
      const option = optionsOf(properties[key])?.find((offered) => offered.value === value[key]);
      return option?.title ?? nameOf(value[key]);
    });
    summary.textContent = parts.filter(Boolean).join(" · ") || "New";
  };
  rename();
  return make("details", { open, onchange: rename }, summary, entry.element);
}

/** A record goes by its first field, and a list by its items. @type {(value: any) => string} */
export function nameOf(value) {
  if (Array.isArray(value)) return value.map(nameOf).join(", ");
  return value && typeof value === "object" ? nameOf(Object.values(value)[0]) : spaced(value ?? "");
}

/**
 * A record or a list that can be filled in from an example. What that replaces is set aside.
 * @type {(schema: Schema, value: unknown, context: Context, build: Builder) => Control}
 */
function withExamples(schema, value, context, build) {
  const { title = "", examples = [], exampleTitles = examples.map(nameOf) } = schema;
  const { aside = {} } = context;
  const note = make("small", { role: "status" });
  let inner = build(schema, value, context);
  const written = (/** @type {unknown} */ item) =>
    JSON.stringify(build(schema, item, context).read());
  /** @param {unknown} next */
  const replace = (next) => {
    const [old, own] = [inner.element, inner.read()];
    const known = [undefined, ...examples, ...(aside[title] ?? []), ...shelved];
    const isOwnWork = !known.map(written).includes(JSON.stringify(own));
    if (isOwnWork) (aside[title] ??= []).push(own);
    fill(note, isOwnWork && `This replaced “${nameOf(own)}”, which is kept in the list above.`);
    inner = build(schema, next, context);
    old.replaceWith(inner.element);
    offer();
  };
  const shelved = context.hints?.catalogue?.oneOf?.map((option) => option.const) ?? [];
  const offers = catalogue(schema, context, replace);
  if (!examples.length && !offers) return inner;

  const select = make("select", { ariaLabel: `${title}: start from an example` });
  const offer = () => {
    const drafts = (aside[title] ?? []).map((draft) => `What you wrote: ${nameOf(draft)}`);
    const names = ["Start from an example", ...exampleTitles, ...drafts];
    const { selectedIndex } = select;
    fill(select, ...names.map((name) => new Option(name))).hidden = names.length === 1;
    select.selectedIndex = Math.max(selectedIndex, 0);
  };
  select.onchange = () =>
    replace([undefined, ...examples, ...(aside[title] ?? [])][select.selectedIndex]);
  offer();
  const element = make("div", { className: "examples" }, select, note, offers, inner.element);
  return { element, read: () => inner.read() };
}

/**
 * Where `anyOf` gives the legal combinations, each field offers only what those above it allow.
 * @type {(schema: Schema, value: any, context: Context, mayFold?: boolean) => Control}
 */
function record({ properties = {}, required = [], anyOf }, value = {}, context, mayFold = true) {
  const follows = /** @type {Record<string, string>} */ (context.hints?.follows?.const ?? {});
  const optional = Object.keys(properties).filter(
    (key) => !required.includes(key) && !follows[key] && !properties[key].readOnly,
  );
  const element = make("div", { className: "record" });
  const extras = mayFold && optional.length > MOST_OPTIONAL && make("div", { className: "record" });
  /** @type {Map<string, Control & {offered: string}>} */
  const fields = new Map();
  const narrow = () => {
    let branches = anyOf?.map((branch) => branch.properties ?? {}) ?? [];
    for (const [key, whole] of Object.entries(properties)) {
      if (whole.readOnly) continue;
      const allowed = branches.map((branch) => branch[key]);
      const schema = allowed[0] ? narrowed(whole, allowed) : whole;
      const [old, offered] = [fields.get(key), JSON.stringify(schema)];
      if (old?.offered !== offered) {
        const inner = control(schema, old ? old.read() : value[key], context);
        const field = labelled(key, schema, inner);
        if (old) old.element.replaceWith(field);
        else (extras && optional.includes(key) ? extras : element).append(field);
        fields.set(key, { element: field, read: inner.read, offered });
      }
      const fitting = branches.filter(
        (branch) => !branch[key] || allows(branch[key], fields.get(key)?.read()),
      );
      if (fitting.length) branches = fitting;
    }
  };
  narrow();
  if (anyOf) element.onchange = narrow;
  if (extras) element.append(make("details", {}, make("summary", {}, "More"), extras));
  for (const [key, base] of Object.entries(follows)) {
    const [box, leader] = [key, base].map((one) => fields.get(one)?.element.querySelector("input"));
    if (box && leader) follow(box, leader);
  }
  const read = () =>
    [...fields].map(([key, field]) => [key, field.read()]).filter(([, item]) => item !== undefined);
  return { element, read: () => Object.fromEntries(read()) };
}

/**
 * A box changes with its leader, until the person writes in it. What they write replaces the copy.
 * @type {(box: HTMLInputElement, leader: HTMLInputElement) => void}
 */
function follow(box, leader) {
  const copy = () => (box.value = leader.value);
  leader.addEventListener("input", copy);
  box.onfocus = box.onclick = () => box.select();
  box.addEventListener("input", () => {
    leader.removeEventListener("input", copy);
    box.onfocus = box.onclick = null;
  });
}

/** @type {(key: string, schema: Schema, inner: Control) => HTMLElement} */
function labelled(key, schema, { element }) {
  if ("const" in schema) return element;
  const help = schema.description && make("small", {}, schema.description.replaceAll("`", ""));
  const isNumber = element.matches(":has(> [type=number])");
  const className = isNumber ? "number" : element.matches("[type=checkbox]") ? "flag" : "";
  const legend = make("legend", {}, schema.title ?? titled(key));
  return make("fieldset", { name: key, className }, legend, help, element);
}
