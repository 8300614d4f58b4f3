// Thought and Memory: the pile, the wolves, the place and its dead.

/** @import { Snapshot } from "../../generated/ravens.js" */

import { drawn, make, titled } from "../dom.js";

/** What was told of something, or else its facts. @type {(words: string | undefined, facts: {value: string}[]) => string} */
const toldOf = (words, facts) => words || facts.map(({ value }) => value).join(", ");

/** @type {(snapshot: Snapshot, seat: number) => Element[]} */
export const pieces = ({ view }, seat) => drawn(view.hoards[seat], "bauble");

/** @param {Snapshot} snapshot */
export function middle({ view }) {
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
    view.pile > 0 && make("div", { className: "heap" }, ...drawn(view.pile, "bauble")),
    place && make("q", { className: "place", dir: "auto" }, place),
    bodies.length > 0 && make("ol", { className: "bodies" }, ...bodies),
  );
}
