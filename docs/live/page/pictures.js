// The pictures. This is the only file of the front end that knows one game from another.

/** @import { Snapshot, Update } from "../generated/update.js" */
/** @import { Snapshot as Polaris } from "../generated/polaris.js" */
/** @import { Snapshot as Ravens } from "../generated/ravens.js" */
/** @import { Snapshot as Roses } from "../generated/roses.js" */
/** @import { Snapshot as Starboard } from "../generated/starboard.js" */
/** @import { Child } from "./dom.js" */
/** @import { Schema } from "./schema.js" */

import { drawing, fill, make, spaced } from "./dom.js";
import { allows } from "./schema.js";

/**
 * What a click on a picture can do: play an answer, or open its form with some of it filled in.
 * @typedef {Record<"play" | "open", (answer: {type: string} & Record<string, unknown>) => void>} Hands
 */

const MOST_PIPS = 30;

/** @type {(update: Update, hands: Hands) => Element} */
export function picture({ snapshot, board }, hands) {
  /** @type {Record<string, (snapshot: any) => Element>} */
  const pictures = {
    roses,
    ravens,
    polaris,
    starboard: (seen) => starboard(seen, board ?? "", hands),
  };
  return pictures[snapshot.game](snapshot);
}

/** "3/4" is "75%". @param {string} fraction */
export function percent(fraction) {
  const [above, below = 1] = fraction.split("/").map(Number);
  return `${Math.round((1000 * above) / below) / 10}%`;
}

/** Click a space to place a rose, a rose to hide a token, or a rose and then a space to move. */
function starboard(
  /** @type {Starboard} */ { menu, odds, view },
  /** @type {string} */ svg,
  /** @type {Hands} */ hands,
) {
  const board = drawing(svg);
  board.role = "group";
  const spaces = [...board.querySelectorAll("g")].filter((group) => group.dataset.space);
  /** The combinations of fields that a verb allows now. @param {string} verb */
  const ways = (verb) => {
    /** @type {Schema | undefined} */
    const schema = menu.find((entry) => entry.verb === verb)?.schema;
    return schema ? (schema.anyOf ?? [schema]).map((way) => way.properties ?? {}) : [];
  };
  /** @type {(verb: string, fields: Record<string, string | undefined>) => boolean} */
  const isLegal = (verb, fields) =>
    ways(verb).some((way) => Object.keys(fields).every((key) => allows(way[key], fields[key])));
  /** @type {string | undefined} */
  let source;

  const mark = () => {
    for (const group of spaces) {
      const { space } = group.dataset;
      const moves = source
        ? isLegal("move", { source, target: space })
        : isLegal("move", { source: space });
      const isOffered = moves || isLegal("place", { space }) || isLegal("hide", { space });
      const rose = view.roses.find((standing) => standing.space === space);
      const attack = odds.find(({ action }) => action.source === source && action.target === space);
      const chance = attack && `win ${percent(attack.chances.win ?? "0")}`;
      group.setAttribute("class", space === source ? "chosen" : isOffered ? "offered" : "");
      group.tabIndex = isOffered || space === source ? 0 : -1;
      group.ariaLabel = [space, rose ? `${view.players[rose.owner]}'s rose` : "empty", chance]
        .filter(Boolean)
        .join(", ");
      board.querySelector(`[data-odds="${space}"]`)?.remove();
      if (chance) board.append(badge(group, chance));
    }
  };
  /** @param {SVGGElement} group */
  const click = ({ dataset: { space, owner } }) => {
    if (ways("place").length) hands.play({ type: "place", space });
    else if (isLegal("hide", { space })) hands.open({ type: "hide", space });
    else if (owner === String(view.seat) && ways("move").length)
      source = space === source ? undefined : space;
    else if (source) hands.play({ type: "move", source, target: space });
    mark();
  };
  for (const group of spaces) {
    group.role = "button";
    group.dataset.key = group.dataset.space;
    group.onclick = () => click(group);
    group.addEventListener("keydown", (key) => {
      if (key.key !== "Enter" && key.key !== " ") return;
      key.preventDefault();
      click(group);
    });
  }
  mark();
  return board;
}

/** Words above a space of the board. @type {(space: SVGGElement, words: string) => Element} */
function badge(space, words) {
  const [label, back, text] = ["g", "rect", "text"].map((tag) =>
    document.createElementNS("http://www.w3.org/2000/svg", tag),
  );
  const { cx, cy } = /** @type {SVGCircleElement} */ (space.querySelector("circle"));
  for (const [name, size] of Object.entries({ x: -38, y: -14, width: 76, height: 19, rx: 9 }))
    back.setAttribute(name, `${size}`);
  label.setAttribute("transform", `translate(${cx.baseVal.value} ${cy.baseVal.value - 27})`);
  label.dataset.odds = space.dataset.space;
  return fill(label, back, fill(text, words));
}

/** @param {Roses} snapshot */
function roses({ view }) {
  const wells = `The Wells hold ${view.white_well} white Roses and ${view.red_well} red.`;
  return seats(view, wells, (seat) => {
    const lover = view.lovers[seat];
    return [
      tags(view.teller === seat && "teller", view.favorite_seat === seat && "your Favorite"),
      lover && make("p", {}, `plays ${lover.name}`),
      pips(view.whites[seat], "white"),
      pips(view.reds[seat], "red"),
      lover && make("small", {}, lover.has.map(spaced).join(", ")),
    ];
  });
}

/** @param {Ravens} snapshot */
function ravens({ view }) {
  return seats(view, view.pile > 0 && pips(view.pile, "baubles", "in the pile"), (seat) => [
    tags(view.hugin === seat && "Hugin", view.munin === seat && "Munin"),
    pips(view.hoards[seat], "baubles", view.hoards[seat] === 1 ? "bauble" : "baubles"),
  ]);
}

/** @param {Polaris} snapshot */
function polaris({ view }) {
  const { odds, roles } = view;
  const conflict = odds && `As the conflict stands, the Heart's chance is ${percent(odds.win)}.`;
  return seats(view, conflict, (seat) => {
    const knight = view.knights[seat];
    const played = Object.entries(roles ?? {}).map(
      ([role, player]) => player === seat && spaced(role),
    );
    if (!knight) return [tags(...played), make("small", {}, "no knight")];
    const { ice, light, zeal, weariness, rank } = knight.attributes;
    return [
      tags(...played),
      make("p", {}, `${knight.name}, a ${rank}`),
      pips(ice, "ice", "Ice"),
      pips(light, "light", "Light"),
      make("small", {}, zeal ? `Zeal ${zeal}` : `Weariness ${weariness}`),
    ];
  });
}

/**
 * A card for each seat, under what lies in the middle of the table.
 * @param {Pick<Snapshot, "players" | "seat"> & {awaiting: number[]}} view
 * @param {Child} middle
 * @param {(seat: number) => Child[]} contents
 */
function seats({ players, awaiting, seat: own }, middle, contents) {
  const cards = players.map((name, seat) => {
    const isAwaited = awaiting.includes(seat);
    const title = make(
      "b",
      {},
      make("bdi", {}, name),
      seat === own && " (you)",
      isAwaited && make("small", {}, " to play"),
    );
    return make("li", { className: isAwaited ? "awaited" : "" }, title, ...contents(seat));
  });
  return make(
    "div",
    {},
    make("ul", { className: "seats" }, ...cards),
    middle && make("div", { className: "middle" }, middle),
  );
}

/** @param {(string | false)[]} words */
const tags = (...words) =>
  make("div", { className: "tags" }, ...words.map((word) => word && make("span", {}, word)));

/** @type {(count: number, className: string, label?: string) => HTMLElement} */
function pips(count, className, label = className) {
  const dots = Array.from({ length: Math.min(count, MOST_PIPS) }, () => make("i", { className }));
  return make("div", { className: "pips" }, make("span", {}, `${count} ${label}`), ...dots);
}
