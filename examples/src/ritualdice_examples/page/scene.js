// A card for each seat, and the game's picture between them.

/** @import { Snapshot, Update } from "../generated/update.js" */
/** @import { Child } from "./dom.js" */
/** @import { Hands } from "./pictures/index.js" */

import { button, fill, isolated, make } from "./dom.js";
import { pictureOf } from "./pictures/index.js";
import { awaited } from "./question.js";

export class Scene {
  #seats = make("ul", { className: "seats" });
  #picture = make("div", { className: "picture" });
  element = make("div", { className: "scene", tabIndex: 0 }, this.#seats, this.#picture);
  /** @type {Hands["memory"]} */
  #memory = {};
  /** @type {Snapshot | undefined} */
  #snapshot;

  /** @param {Pick<Hands, "play" | "open" | "hush"> & {popUp(title: string, ...children: Child[]): void}} hands */
  constructor(hands) {
    this.hands = hands;
  }

  /** @type {(update: Update, isNewQuestion: boolean) => void} */
  show(update, isNewQuestion) {
    const { snapshot, board } = update;
    const picture = pictureOf((this.#snapshot = snapshot));
    if (isNewQuestion) this.#memory = {};
    /** @param {number} seat */
    const inspect = (seat) =>
      this.hands.popUp(
        snapshot.players[seat],
        ...facts(snapshot, seat),
        picture.sheet?.(snapshot, seat),
      );
    const middle = picture.middle(snapshot, board ?? "", {
      ...this.hands,
      inspect,
      memory: this.#memory,
    });
    // What the person has unfolded stays so.
    const unfolded = [...this.#picture.querySelectorAll("[open] > summary")].map((old) =>
      old.getAttribute("data-key"),
    );
    for (const { dataset, parentElement } of middle.querySelectorAll("summary"))
      parentElement?.toggleAttribute("open", unfolded.includes(dataset.key ?? ""));
    fill(this.#picture, middle);
    /** @param {number} seat */
    const art = (seat) => ({
      emblem: picture.emblem?.(middle, seat),
      pieces: picture.pieces?.(snapshot, seat),
    });
    fill(this.#seats, ...cards(update, art, inspect));
  }

  /** A button for a form, which shows the sheet that the person is choosing for. */
  glance() {
    const sheet = () => this.#snapshot && pictureOf(this.#snapshot).glance?.(this.#snapshot);
    const { title } = sheet() ?? {};
    const show = () => this.hands.popUp(title ?? "", sheet()?.element);
    return title ? button(title, show, "quiet glance") : undefined;
  }
}

/** What a seat's card says under its name. @type {(snapshot: Snapshot, seat: number) => Element[]} */
function facts({ seats, players }, seat) {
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
 * @param {(seat: number) => {emblem?: Element, pieces?: Element[]}} art
 * @param {(seat: number) => void} open shows all that is known of a seat.
 */
function cards({ snapshot, seat_notes: notes = [] }, art, open) {
  return snapshot.seats.map(({ name, tags }, seat) => {
    const [isAwaited, hasWon] = [awaited(snapshot).includes(seat), tags.includes("winner")];
    const { emblem, pieces = [] } = art(seat);
    const title = make(
      "button",
      { type: "button", className: "name", onclick: () => open(seat), "data-key": `seat ${seat}` },
      emblem,
      make("bdi", {}, name),
      make("small", {}, seat === snapshot.seat ? " you" : notes[seat] && ` ${notes[seat]}`),
      isAwaited && make("span", { className: "to-play", role: "img", ariaLabel: "to play" }),
    );
    const className = hasWon ? "won" : isAwaited ? "awaited" : "";
    const [counts, ...rest] = facts(snapshot, seat);
    return make(
      "li",
      { className },
      title,
      counts,
      make("div", { className: "pieces" }, ...pieces),
      ...rest,
    );
  });
}
