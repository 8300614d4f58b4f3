// White Roses: the library's board, made to take clicks.

/** @import { Snapshot } from "../../generated/starboard.js" */
/** @import { Schema } from "../schema.js" */
/** @import { Hands } from "./index.js" */

import { drawing, fill, percent } from "../dom.js";
import { allows } from "../schema.js";

/** @type {(tag: string, attributes: Record<string, unknown>) => SVGElement} */
function shape(tag, attributes) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, `${value}`);
  return element;
}

/** The circle that stands for a space, to the keyboard and to a screen reader. @param {Element} space */
const spotOf = (space) => /** @type {SVGCircleElement} */ (space.firstElementChild);

/**
 * Click a space to place a rose, a rose to hide a token, or a rose and then a space to move.
 * A wrong click is sent too, so that the rules say what is wrong with it.
 * @type {(snapshot: Snapshot, svg: string, hands: Hands) => Element}
 */
export function middle({ menu, odds, seat }, svg, { play, open, hush, memory }) {
  const board = drawing(svg);
  Object.assign(board, { role: "group", ariaLabel: "The board" });
  board.setAttribute("preserveAspectRatio", "xMidYMin");
  board.querySelector("title")?.remove();
  const spaces = /** @type {SVGGElement[]} */ ([...board.querySelectorAll("g[data-space]")]);
  const entry = (/** @type {string} */ verb) => menu.find((offered) => offered.verb === verb);
  /** @type {(verb: string, fields: Record<string, string | undefined>) => boolean} */
  const isLegal = (verb, fields) => {
    /** @type {Schema | undefined} */
    const schema = entry(verb)?.schema;
    return (schema ? (schema.anyOf ?? [schema]) : []).some(({ properties = {} }) =>
      Object.entries(fields).every(([key, value]) => allows(properties[key] ?? {}, value)),
    );
  };

  const mark = () => {
    const { source } = memory;
    for (const old of board.querySelectorAll("[data-odds]")) old.remove();
    for (const group of spaces) {
      const { space, label } = group.dataset;
      const moves = isLegal("move", source ? { source, target: space } : { source: space });
      const isOffered = moves || isLegal("place", { space }) || isLegal("hide", { space });
      const attack = odds.find(({ action }) => action.source === source && action.target === space);
      const chance = source && attack && percent(attack.chances.win ?? "0");
      group.setAttribute("class", space === source ? "chosen" : isOffered ? "offered" : "");
      const spot = spotOf(group);
      spot.tabIndex = isOffered || space === source ? 0 : -1;
      spot.ariaLabel = chance ? `${label}. You would win ${chance}` : `${label}`;
      spot.ariaPressed = space === source ? "true" : null;
      if (chance) board.append(badge(group, chance));
    }
  };
  /** @param {SVGGElement} group */
  const click = ({ dataset: { space, owner } }) => {
    hush();
    if (entry("place")) play({ type: "place", space });
    else if (isLegal("hide", { space })) open({ type: "hide", space });
    else if (entry("hide")) play({ ...entry("hide")?.example, type: "hide", space });
    else if (menu.length && owner === `${seat}`)
      memory.source = space === memory.source ? undefined : space;
    else play({ type: "move", source: memory.source ?? space, target: space });
    mark();
  };
  for (const group of spaces) {
    for (const text of group.querySelectorAll("text")) text.ariaHidden = "true";
    spotOf(group).role = seat === null ? "img" : "button";
    if (seat === null) continue;
    spotOf(group).dataset.key = group.dataset.space;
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

/** The chance of an attack, on the rose that it would fall on. @type {(space: SVGGElement, words: string) => Element} */
function badge(space, words) {
  const { cx, cy } = spotOf(space);
  const transform = `translate(${cx.baseVal.value} ${cy.baseVal.value})`;
  return fill(
    shape("g", { transform, "data-odds": space.dataset.space, "aria-hidden": true }),
    shape("rect", { x: -26, y: -12, width: 52, height: 24, rx: 12 }),
    fill(shape("text", { y: 6 }), words),
  );
}

/** A seat's rose, from the board's key. @type {(board: Element, seat: number) => Element | undefined} */
export function emblem(board, seat) {
  const rose = board.querySelector(`g[data-seat="${seat}"] > :first-child`)?.cloneNode(true);
  if (!(rose instanceof Element)) return undefined;
  rose.removeAttribute("transform");
  return fill(shape("svg", { viewBox: "-27 -27 54 54", "aria-hidden": true }), rose);
}
