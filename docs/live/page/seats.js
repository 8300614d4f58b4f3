// A card for each seat, and the end of the game. It knows no game.

/** @import { Snapshot, Update } from "../generated/update.js" */

import { fill, isolated, make } from "./dom.js";

/** @type {(names: string[]) => string} */
export const listed = (names) => new Intl.ListFormat("en-GB").format(names);

/** The seats that the game is waiting on. @param {Snapshot} snapshot */
export const awaited = ({ view }) => /** @type {number[]} */ (view.awaiting);

/** What a seat's card says under its name. @type {(snapshot: Snapshot, seat: number) => Element[]} */
export function facts({ seats, players }, seat) {
  const { tags, counts, lines } = seats[seat];
  const tag = (/** @type {string} */ word) =>
    make("span", { className: word === "winner" ? "tag won" : "tag" }, word);
  const count = (/** @type {{label: string, value: number}} */ { label, value }) =>
    make("span", {}, `${label} `, make("b", {}, `${value} `));
  const line = (/** @type {string} */ text) => make("p", {}, ...isolated(text, players));
  return [
    make("div", { className: "counts" }, ...counts.map(count)),
    make("div", { className: "tags" }, ...tags.map(tag)),
    make("div", { className: "lines" }, ...lines.map(line)),
  ];
}

/**
 * @param {Update} update
 * @param {(seat: number) => Element | undefined} emblem
 * @param {(seat: number) => void} open shows all that is known of a seat.
 */
export function cards({ snapshot, seat_notes: notes = [] }, emblem, open) {
  return snapshot.seats.map(({ name, tags }, seat) => {
    const [isAwaited, hasWon] = [awaited(snapshot).includes(seat), tags.includes("winner")];
    const title = make(
      "button",
      { type: "button", className: "name", onclick: () => open(seat), "data-key": `seat ${seat}` },
      emblem(seat),
      make("bdi", {}, name),
      make("small", {}, seat === snapshot.seat ? " you" : notes[seat] && ` ${notes[seat]}`),
      isAwaited && make("span", { className: "to-play", role: "img", ariaLabel: "to play" }),
    );
    const className = hasWon ? "won" : isAwaited ? "awaited" : "";
    return make("li", { className }, title, ...facts(snapshot, seat));
  });
}

/** Who won. The cards beside it have the sums. @param {Snapshot} snapshot */
export function ending({ outcome, players, seat }) {
  const winners = /** @type {number[]} */ (outcome?.winners ?? []);
  const hasWon = seat !== null && winners.includes(seat);
  const others = winners.filter((winner) => winner !== seat).map((winner) => players[winner]);
  const names = hasWon ? ["You", ...others] : others;
  const verb = hasWon ? "win!" : names.length > 1 ? "win" : "wins";
  const headline = names.length ? `${listed(names)} ${verb}` : "The end";
  const element = make("h2", { className: hasWon ? "ending yours" : "ending" });
  return fill(element, ...isolated(headline, players));
}
