// Thought and Memory: the pile, the wolves, the place and its dead.

/** @import { Snapshot } from "../../generated/ravens.js" */

import { make, titled } from "../dom.js";

const MOST_BAUBLES_DRAWN = 40;

/** What was told of something, and then its facts. @type {(words: string | undefined, facts: {value: string}[]) => string} */
const toldOf = (words, facts) => words || facts.map(({ value }) => value).join(", ");

/** @param {Snapshot} snapshot */
export function middle({ view }) {
  const baubles = Array.from({ length: Math.min(view.pile, MOST_BAUBLES_DRAWN) }, () => make("i"));
  const place = toldOf(view.place_words, view.place);
  const bodies = view.bodies.map(({ finder, facts, tellings }) =>
    make(
      "li",
      {},
      make("q", { dir: "auto" }, toldOf(tellings[0], facts) || "A body"),
      make("small", {}, " found by ", make("bdi", {}, view.players[finder])),
    ),
  );
  return make(
    "div",
    { className: "felt" },
    make(
      "div",
      { className: "traits" },
      make("b", {}, `Round ${view.round}`),
      make("span", {}, `${view.pile} in the pile`),
      ...view.wolves.map((wolf) => make("span", { className: "wolf" }, `${titled(wolf)} is here`)),
    ),
    baubles.length > 0 && make("div", { className: "baubles" }, ...baubles),
    place && make("q", { className: "place", dir: "auto" }, place),
    bodies.length > 0 && make("ol", { className: "bodies" }, ...bodies),
  );
}
