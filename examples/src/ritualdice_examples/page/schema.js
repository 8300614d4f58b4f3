// What a JSON Schema offers.

import { spaced } from "./dom.js";

/**
 * The keywords of JSON Schema that forms follow.
 * @typedef {Partial<{
 *   $ref: string, $defs: Record<string, Schema>, title: string, description: string,
 *   type: string | string[], const: unknown, enum: unknown[], default: unknown, examples: unknown[],
 *   oneOf: Schema[], anyOf: Schema[], allOf: Schema[], minimum: number, maximum: number,
 *   maxLength: number, items: Schema, prefixItems: Schema[], minItems: number, maxItems: number,
 *   contains: Schema, minContains: number, maxContains: number,
 *   properties: Record<string, Schema>, required: string[], readOnly: boolean,
 *   exampleTitles: string[],
 * }>} Schema
 * @typedef {{value: unknown, title: string, description?: string}} Option
 */

const MOST_NUMBERS_NAMED = 6;

/**
 * The values that a schema offers, if it can name them.
 * @param {Schema} schema
 * @returns {Option[] | undefined}
 */
export function optionsOf(schema) {
  const { oneOf, minimum = -Infinity, maximum = Infinity } = schema;
  if (oneOf?.every((option) => "const" in option)) {
    return oneOf.map(({ const: value, title, description }) => ({
      value,
      title: title ?? spaced(value),
      description,
    }));
  }
  const isShort = maximum - minimum < MOST_NUMBERS_NAMED;
  const values =
    schema.enum ??
    (isShort ? Array.from({ length: maximum - minimum + 1 }, (_, n) => minimum + n) : null);
  return values?.map((value) => ({ value, title: spaced(value ?? "None") }));
}

/** The same schema with each `$ref` written out. @type {(part: any, definitions: Record<string, Schema>) => any} */
export function resolved(part, definitions) {
  if (Array.isArray(part)) return part.map((item) => resolved(item, definitions));
  if (typeof part !== "object" || !part) return part;
  const { $ref, ...rest } = part;
  const whole = { ...definitions[$ref?.split("/").pop()], ...rest };
  return Object.fromEntries(
    Object.entries(whole).map(([key, inner]) => [key, resolved(inner, definitions)]),
  );
}

/** Whether a branch of a menu allows a value. @type {(schema: Schema, value: any) => boolean} */
export const allows = ({ enum: values, minimum = -Infinity, maximum = Infinity }, value) =>
  values ? values.includes(value) : minimum <= value && value <= maximum;

/** The schema, with only what some branch allows. @type {(schema: Schema, allowed: Schema[]) => Schema} */
export function narrowed(schema, allowed) {
  const options = optionsOf(schema)?.filter(({ value }) =>
    allowed.some((part) => allows(part, value)),
  );
  if (options)
    return { ...schema, oneOf: options.map(({ value, ...words }) => ({ const: value, ...words })) };
  const ends = /** @type {number[]} */ (
    allowed.flatMap((part) => part.enum ?? [part.minimum, part.maximum])
  );
  return { ...schema, minimum: Math.min(...ends), maximum: Math.max(...ends) };
}
