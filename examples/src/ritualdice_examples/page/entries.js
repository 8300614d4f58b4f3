// What an entry of a menu asks for, and how an answer to it reads.

/** @import { MenuEntry, OddsEntry } from "../generated/update.js" */
/** @import { Child } from "./dom.js" */
/** @import { Answer } from "./pictures/index.js" */
/** @import { Schema } from "./schema.js" */

import { make } from "./dom.js";
import { formFor, nameOf } from "./form.js";
import { optionsOf } from "./schema.js";

/** @type {(a: unknown, b: unknown) => boolean} */
export const isSame = (a, b) => JSON.stringify(a) === JSON.stringify(b);

/** @type {(entry: MenuEntry) => Record<string, Schema>} */
export function fieldsOf({ schema }) {
  const { type, words, ...fields } = /** @type {Schema} */ (schema).properties ?? {};
  return fields;
}

/** @param {MenuEntry} entry */
export const hasChoice = (entry) =>
  Object.values(fieldsOf(entry)).some((field) => optionsOf(field)?.length !== 1);

/** A game that has no captions gives its docstrings. @param {MenuEntry} entry */
export const helpOf = ({ help }) => help.replaceAll("`", "");

/**
 * The schema of a verb's form, without its words. Beside each option of its last field are the
 * odds of the gambles that the choices made so far leave open.
 * @type {(entry: MenuEntry, odds: OddsEntry[], chosen?: Record<string, unknown>) => Schema}
 */
export function schemaOf(entry, odds, chosen = {}) {
  const fields = Object.entries(fieldsOf(entry));
  const earlier = fields.slice(0, -1).map(([key]) => key);
  const open = odds.filter(
    ({ action }) =>
      action.type === entry.verb &&
      earlier.every((key) => chosen[key] === undefined || isSame(chosen[key], action[key])),
  );
  const shown = fields.map(([key, field]) => {
    const oneOf = optionsOf(field)?.map(({ value, title, description }) => {
      const own = open.filter(({ action }) => !earlier.includes(key) && action[key] === value);
      const notes = new Set([description, ...own.map(({ sentence }) => sentence)]);
      return { const: value, title, description: [...notes].filter(Boolean).join(" ") };
    });
    return [key, { ...field, ...(oneOf && { oneOf }), exampleTitles: entry.example_titles[key] }];
  });
  return { ...entry.schema, properties: Object.fromEntries(shown) };
}

/** A hint makes the choices. What the person has written or ticked stays. @type {(entry: MenuEntry, hint: Answer, draft?: Record<string, unknown>) => Answer} */
export function withOwnWork(entry, hint, draft = {}) {
  const blank = formFor(schemaOf(entry, []), undefined).read();
  const written = Object.entries(fieldsOf(entry))
    .filter(([, field]) => !optionsOf(field) && field.type !== "integer")
    .map(([key]) => [key, merged(hint[key], draft[key], blank[key])]);
  return { ...hint, ...Object.fromEntries(written) };
}

/** @type {(advised: any, own: any, blank: any) => unknown} */
function merged(advised, own, blank) {
  if (own === undefined || isSame(own, blank)) return advised;
  if (![advised, own, blank].every((value) => value?.constructor === Object)) return own;
  const parts = Object.keys(own).map((key) => [key, merged(advised[key], own[key], blank[key])]);
  return { ...advised, ...Object.fromEntries(parts) };
}

/** An answer by the labels of its form: "Find a body. How many do you take? 3". @type {(entry: MenuEntry, answer: Answer) => Child[]} */
export function described(entry, answer) {
  const parts = Object.entries(fieldsOf(entry)).flatMap(([key, field]) => {
    const { title = "", examples = [], anyOf = [] } = field;
    if (answer[key] === undefined || isSame(answer[key], field.default)) return [];
    const options = [field, field.items ?? {}, ...anyOf].flatMap((one) => optionsOf(one) ?? []);
    /** @type {(value: unknown) => string} */
    const named = (value) =>
      options.find((option) => option.value === value)?.title ??
      entry.example_titles[key]?.[examples.findIndex((example) => isSame(example, value))] ??
      (typeof value === "boolean" ? (value ? "yes" : "no") : undefined) ??
      (Array.isArray(value) ? value.map(named).join(", ") : nameOf(value));
    const value = named(answer[key]);
    return value ? [` ${title}${title.endsWith("?") ? "" : ":"} `, make("b", {}, value), "."] : [];
  });
  return [make("b", {}, entry.label), ".", ...parts];
}
