// What has happened, as one seat was told it.

/** @import { EventEntry, Update } from "../generated/update.js" */

import { button, isolated, make } from "./dom.js";
import { markFor } from "./pictures/index.js";

/** So near the end, in pixels, the reader is taken to be following the story. */
const NEAR = 24;

export class Story {
  #list = make("ol");
  #scroller = make(
    "div",
    { className: "story", role: "log", ariaLabel: "What has happened", tabIndex: 0 },
    this.#list,
  );
  #latest = button("Latest ↓", () => (this.follow(), this.#scroller.focus()), "latest");
  element = make("div", { className: "telling" }, this.#scroller, this.#latest);
  #isFollowing = true;
  #top = 0;

  constructor() {
    this.#latest.hidden = true;
    this.#scroller.onscroll = () => this.#notePlace();
    new ResizeObserver(() => this.#isFollowing && this.follow()).observe(this.#scroller);
  }

  /** Go to the end, and stay there as the story grows. */
  follow() {
    this.#scroller.scrollTop = this.#scroller.scrollHeight;
    this.#top = this.#scroller.scrollTop;
    this.#isFollowing = this.#latest.hidden = true;
  }

  /** @param {Update} update */
  show({ snapshot, stand_ins: standIns = [] }) {
    this.#notePlace();
    const lines = this.#list.children;
    while (lines.length > snapshot.keep) this.#list.lastChild?.remove();
    for (const event of snapshot.events) this.#list.append(told(event, snapshot));
    for (const line of standIns.map((number) => lines[number])) {
      if (!line || line.matches(".stand-in")) continue;
      line.classList.add("stand-in");
      line.prepend(make("span", { className: "tag" }, "stand-in"), " ");
    }
    if (this.#isFollowing) return this.follow();
    this.#scroller.scrollTop = this.#top;
    if (snapshot.events.length) this.#latest.hidden = false;
  }

  /** Only the reader's own scrolling leaves the end. A box that shrinks does not. */
  #notePlace() {
    const { scrollTop, scrollHeight, clientHeight } = this.#scroller;
    if (scrollHeight - scrollTop - clientHeight < NEAR)
      this.#isFollowing = this.#latest.hidden = true;
    else if (scrollTop < this.#top) this.#isFollowing = false;
    this.#top = scrollTop;
  }
}

/** @type {(event: EventEntry, snapshot: Update["snapshot"]) => HTMLElement} */
function told({ text, data }, snapshot) {
  const words = String(data.words ?? "");
  const sentence = text
    .split("\n")
    .filter((part) => !words || !part.trimStart().startsWith("|"))
    .join("\n");
  return make(
    "li",
    { className: snapshot.seat !== null && data.seat === snapshot.seat ? "own" : "" },
    markFor(snapshot, data.trait),
    ...isolated(sentence, snapshot.players),
    words && make("q", { dir: "auto" }, words),
  );
}
