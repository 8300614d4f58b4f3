// Priestesses and Lovers: the tale, the Wells, and what is known of each Lover.

/** @import { Snapshot } from "../../generated/roses.js" */

import { drawn, make, spaced } from "../dom.js";

/** @type {(colour: string) => Element} */
const rose = (colour) => make("i", { className: `rose ${colour}`, role: "img", ariaLabel: colour });

/** The Rose that a trait draws. A red one is solid and a white one open. @type {(snapshot: Snapshot, trait: any) => Element | undefined} */
export function mark({ view: { rules } }, trait) {
  return Object.hasOwn(rules.trait_colors, trait) ? rose(rules.trait_colors[trait]) : undefined;
}

/** @type {(snapshot: Snapshot, title: string, traits: string[]) => Element | false} */
const traitsUnder = (snapshot, title, traits) =>
  traits.length > 0 &&
  make(
    "div",
    { className: "traits" },
    make("b", { dir: "auto" }, title),
    ...traits.map((trait) => make("span", {}, mark(snapshot, trait), spaced(trait))),
  );

/** @type {(snapshot: Snapshot, seat: number) => Element[]} */
export const pieces = ({ view }, seat) => [
  ...drawn(view.whites[seat], "rose white"),
  ...drawn(view.reds[seat], "rose red"),
];

/** @param {Snapshot} snapshot */
export function middle(snapshot) {
  const { view, seat } = snapshot;
  const own = seat === null ? undefined : view.lovers[seat];
  const { favorite } = view;
  /** @type {(title: string, sheet: NonNullable<typeof favorite>) => Element | false} */
  const lover = (title, { virtues, inconsistencies }) =>
    traitsUnder(snapshot, title, [...virtues, ...inconsistencies]);
  const invoked = view.invocations.map(({ trait }) => trait);
  return make(
    "div",
    { className: "felt" },
    view.teller !== null && traitsUnder(snapshot, "In this tale:", invoked),
    own?.sheet && lover(`You play ${own.name}:`, own.sheet),
    favorite && lover(`Your Favorite, ${favorite.name}:`, favorite),
    make(
      "div",
      { className: own ? "traits aside" : "traits" },
      make("b", {}, "In the Wells:"),
      make("span", {}, rose("white"), `${view.white_well} white`),
      make("span", {}, rose("red"), `${view.red_well} red`),
    ),
    make("div", { className: "heap aside" }, ...drawn(view.white_well, "rose white")),
    make("div", { className: "heap aside" }, ...drawn(view.red_well, "rose red")),
  );
}

/** @param {Snapshot} snapshot */
export const glance = (snapshot) =>
  snapshot.view.favorite ? { title: "Your Lover", element: middle(snapshot) } : undefined;

/** @type {(snapshot: Snapshot, seat: number) => Element | undefined} */
export function sheet(snapshot, seat) {
  const lover = snapshot.view.lovers[seat];
  if (!lover?.has.length && !lover?.lacks.length) return undefined;
  return make(
    "div",
    { className: "felt" },
    traitsUnder(snapshot, `${lover.name} has`, lover.has),
    traitsUnder(snapshot, "He lacks", lover.lacks),
  );
}
