// Polaris: a knight's sheet.

/** @import { Snapshot } from "../../generated/polaris.js" */
/** @import { Hands } from "./index.js" */

import { button, make, spaced, titled } from "../dom.js";

/** The scores, laid out as on a sheet. A knight has only some of them. */
const LINES = /** @type {const} */ ([
  ["ice", "snow", "glacier", "freeze", "thaw"],
  ["light", "star", "dawn", "flicker", "dimness"],
]);

/** @typedef {{amount: number, reason: string}} Modifier */

/** @type {(tag: string, text: string | null) => Element} */
const tagged = (tag, text) =>
  make("div", {}, make("span", { className: "tag" }, tag), make("bdi", {}, text));

/** The sheet of the scene's knight, and between scenes your own. @type {(snapshot: Snapshot, board: string, hands: Hands) => Element} */
export function middle(snapshot, _, { inspect }) {
  const seat = snapshot.view.roles?.heart ?? snapshot.seat;
  const shown = seat === null ? undefined : sheet(snapshot, seat);
  shown?.firstElementChild?.append(button("Traits", () => inspect(seat ?? 0)));
  return shown ?? make("div", { className: "felt" }, "A scene's knight will be shown here.");
}

/** @param {Snapshot} snapshot */
export function glance(snapshot) {
  const { roles } = snapshot.view;
  return roles ? { title: "The knight", element: sheet(snapshot, roles.heart) } : undefined;
}

/** @type {(snapshot: Snapshot, seat: number) => Element | undefined} */
export function sheet({ view }, seat) {
  const knight = view.knights[seat];
  if (!knight) return undefined;
  const { attributes, traits, effects, opponent } = knight;
  const contested = view.roles?.heart === seat && view.odds?.attribute;
  const { heart, snow_man: snowMan } = view.exhausted[seat];

  /** @param {(typeof LINES)[number][number]} name */
  const score = (name) =>
    attributes[name] !== null &&
    make(
      "div",
      { className: name === contested ? "contested" : "" },
      make("dt", {}, titled(name)),
      make("dd", {}, `${attributes[name]}`),
    );
  /** @param {(typeof traits)[number]} trait */
  const line = ({ name, pending, spent, heroic, demonic }) => {
    const sides = [heart.includes(name) && "Heart", snowMan.includes(name) && opponent];
    const exhausted = sides.filter(Boolean).join(" and ");
    const marks = [pending && "pending", spent && "spent", exhausted && `exhausted: ${exhausted}`];
    const title = [name, ...marks.map((word) => word && make("span", { className: "tag" }, word))];
    const uses = [heroic && `Heart: ${heroic}`, demonic && `${opponent}: ${demonic}`].filter(
      Boolean,
    );
    if (!uses.length) return make("li", { dir: "auto" }, ...title);
    const summary = make("summary", { "data-key": `trait ${name}` }, ...title);
    return make("li", {}, make("details", {}, summary, ...uses.map((use) => make("p", {}, use))));
  };
  const groups = [...new Set(traits.map(({ category }) => category))].map((category) => {
    const own = traits.filter((trait) => trait.category === category);
    const { attribute } = own[0];
    return make(
      "div",
      { className: attribute === contested ? "contested" : "" },
      make("b", {}, `${titled(category)}s`, make("small", {}, ` ${titled(attribute)}`)),
      make("ul", {}, ...own.map(line)),
    );
  });
  const { conflict } = /** @type {{conflict?: {modifiers: Modifier[]}}} */ (view.phase);
  const modifiers = view.roles?.heart === seat ? (conflict?.modifiers ?? []) : [];
  const { zeal, weariness, rank } = attributes;
  const spirit = zeal === null ? `Weariness ${weariness}` : `Zeal ${zeal}`;
  return make(
    "div",
    { className: "knight" },
    make("p", {}, make("bdi", {}, knight.name), make("small", {}, ` a ${rank}, ${spirit}`)),
    // The manual's theme would indent a `dl` that had a class.
    ...LINES.map((names) => make("dl", {}, ...names.map(score))),
    ...modifiers.map(({ amount, reason }) => tagged(`${amount > 0 ? "+" : ""}${amount}`, reason)),
    ...effects.map(({ severity, note }) => tagged(`${spaced(severity)} effect`, note)),
    make("div", { className: "groups" }, ...groups),
  );
}
