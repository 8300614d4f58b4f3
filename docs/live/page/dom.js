// Elements are built here, and never from strings of HTML, so players' words stay text.

/** @typedef {Node | string | false | null | undefined} Child */

/**
 * An element. Names with a dash are attributes, and the rest are properties.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]> & Record<`${string}-${string}`, string>} settings
 * @param {Child[]} children
 */
export function make(tag, settings = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(settings)) {
    if (name.includes("-")) element.setAttribute(name, String(value));
    else Object.assign(element, { [name]: value });
  }
  return fill(element, ...children);
}

/**
 * Replace what an element holds.
 * @template {Element} E
 * @param {E} element
 * @param {Child[]} children
 */
export function fill(element, ...children) {
  element.replaceChildren(...children.flatMap((child) => (child ? [child] : [])));
  return element;
}

/** @type {(label: string, onclick: () => void, className?: string) => HTMLButtonElement} */
export const button = (label, onclick, className = "") =>
  make("button", { type: "button", className, onclick, "data-key": label }, label);

/** A picture that the library drew. It has escaped the players' names. @param {string} svg */
export const drawing = (svg) =>
  new DOMParser().parseFromString(svg, "image/svg+xml").documentElement;

/** A word of the data, as people write it: "dark_moon" is "dark moon". @param {unknown} word */
export const spaced = (word) => String(word).replaceAll("_", " ");
