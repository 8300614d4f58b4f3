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

/** The same, to begin a label. @param {unknown} word */
export const titled = (word) => spaced(word).replace(/^./, (first) => first.toUpperCase());

/** "3/4" is "75%". @param {string} fraction */
export function percent(fraction) {
  const [above, below = 1] = fraction.split("/").map(Number);
  return `${Math.round((100 * above) / below)}%`;
}

const MOST_DRAWN = 52;

/** So many pieces, to look at. Their number is written elsewhere. @type {(count: number, className: string) => Element[]} */
export const drawn = (count, className) =>
  Array.from({ length: Math.min(count, MOST_DRAWN) }, () => make("i", { className }));

const RIGHT_TO_LEFT = String.raw`[\p{sc=Hebrew}\p{sc=Arabic}\p{sc=Syriac}\p{sc=Thaana}]+`;

/**
 * A sentence with each name set apart, so that one written from the right cannot reorder it.
 * @param {string} text
 * @param {string[]} players
 * @returns {Child[]}
 */
export function isolated(text, players) {
  const names = players
    .toSorted((a, b) => b.length - a.length)
    .map((name) => name.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&"));
  const name = String.raw`(?<![\p{L}\p{N}])(?:${names.join("|")})(?![\p{L}\p{N}])`;
  return text
    .split(new RegExp(`(${name}|${RIGHT_TO_LEFT}(?: ${RIGHT_TO_LEFT})*)`, "u"))
    .map((part, index) => (index % 2 ? make("bdi", {}, part) : part));
}

/**
 * Make an element hold these children, without disturbing those that it already holds in order.
 * @param {Element} element
 * @param {Element[]} children
 */
export function arrange(element, children) {
  for (const old of [...element.children]) if (!children.includes(old)) old.remove();
  children.forEach((child, index) => {
    if (element.children[index] !== child) element.insertBefore(child, element.children[index]);
  });
}

/**
 * A dialog over the page, which Escape closes. It is removed once it has closed.
 * @param {Element} parent
 * @param {{title: string, className?: string, leave?: string}} settings
 * @param {Child[]} children
 */
export function popUp(parent, { title, className = "", leave = "Close" }, ...children) {
  const close = button(leave, () => dialog.close(), "quiet");
  const dialog = make(
    "dialog",
    { className, ariaLabel: title },
    make("div", { className: "head" }, make("h2", {}, title), close),
    make("div", { className: "body", tabIndex: 0 }, ...children),
  );
  dialog.addEventListener("close", () => dialog.remove());
  dialog.addEventListener("click", ({ target }) => target === dialog && dialog.close());
  parent.append(dialog);
  dialog.showModal();
  return dialog;
}

/** Scroll no further than it takes to show an element. @param {Element | null} element */
export const reveal = (element) =>
  element?.scrollIntoView({ block: "nearest", behavior: "instant" });

/** Show an element, and as much as fits of the table above it. @param {Element} element */
export function revealLow(element) {
  reveal(element);
  const hidden = -(element.closest(".playing")?.getBoundingClientRect().top ?? 0);
  const spare = Math.min(hidden, innerHeight - element.getBoundingClientRect().bottom - 8);
  if (spare > 0) scrollBy({ top: -spare, behavior: "instant" });
}

/** Offer text as a file. @type {(name: string, text: string, type?: string) => void} */
export function download(name, text, type = "text/plain;charset=utf-8") {
  const href = URL.createObjectURL(new Blob([text], { type }));
  make("a", { href, download: name }).click();
  URL.revokeObjectURL(href);
}

/** The rules, which the host has rendered from the library's Markdown. @param {string} html */
export const rendered = (html) => [
  ...new DOMParser().parseFromString(html, "text/html").querySelectorAll("body > :not(h1)"),
];
