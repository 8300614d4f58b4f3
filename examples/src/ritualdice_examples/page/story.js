// What has happened, as one seat was told it. Earlier pages and games come when they are asked for.

/** @import { StoryPage } from "../generated/storypage.js" */
/** @import { EventEntry, Snapshot, Update } from "../generated/update.js" */

import { button, fill, isolated, make } from "./dom.js";
import { markFor } from "./pictures/index.js";

/** So near the end, in pixels, the reader is taken to be following the story. */
const NEAR = 24;
/** A story of so few events has only begun, and is shown from the rules that are in force. */
const FEW = 12;

/** @typedef {(game: number, before: string | null) => Promise<StoryPage>} Pages */

export class Story {
  #past = make("div", { className: "past" });
  #opening = make("div");
  #list = make("ol");
  #earlier = button("Read earlier", () => this.#turnBack(), "quiet earlier");
  #scroller = make(
    "div",
    { className: "story", role: "log", ariaLabel: "What has happened", tabIndex: 0 },
    this.#earlier,
    this.#past,
    this.#opening,
    this.#list,
  );
  #latest = button("Latest ↓", () => (this.follow(), this.#scroller.focus()), "latest");
  element = make("div", { className: "telling" }, this.#scroller, this.#latest);
  /** The events of this game that are shown, and their lines. @type {Map<number, [EventEntry, HTMLElement]>} */
  #lines = new Map();
  /** The page before the first that is shown. @type {{game: number, before: string | null}} */
  #next = { game: -1, before: null };
  /** @type {Update | undefined} */
  #update;
  /** Which rules are in force. @type {string[]} */
  inForce = [];
  #isFollowing = true;
  #top = 0;
  /** How long the story was when the person last moved on this page, or -1 at its start. */
  #movedAt = Infinity;

  /** @param {Pages | undefined} pages @param {(job: () => unknown) => void} attempt */
  constructor(pages, attempt) {
    this.pages = pages;
    this.attempt = attempt;
    this.#latest.hidden = true;
    this.#scroller.onscroll = () => this.#notePlace();
    const keepUp = () => requestAnimationFrame(() => this.#isFollowing && this.follow());
    new ResizeObserver(keepUp).observe(this.#scroller);
  }

  get #game() {
    return this.#update?.earlier_games ?? 0;
  }

  /** How many events there have been in this game. */
  get length() {
    const { keep = 0, events = [] } = this.#update?.snapshot ?? {};
    return keep + events.length;
  }

  get hasOwnMove() {
    return this.#movedAt >= 0 && this.#list.querySelector(".own") !== null;
  }

  /** The person has moved, when the story was so long. @param {number} length */
  movedAt(length) {
    this.#movedAt = length;
    this.follow();
  }

  /** Go to the end, and stay there as the story grows. */
  follow() {
    this.#makeRoom();
    this.#scroller.scrollTop = this.#scroller.scrollHeight;
    this.#top = this.#scroller.scrollTop;
    this.#isFollowing = this.#latest.hidden = true;
  }

  /** @param {Update} update */
  show(update) {
    const { snapshot, earlier, in_force: inForce, stand_ins: standIns = [] } = update;
    this.#notePlace();
    const [game, hadEvents] = [this.#update && this.#game, this.length > 0];
    this.#update = update;
    this.inForce = inForce ?? this.inForce;
    if (inForce) this.#movedAt = this.length > FEW ? Infinity : -1;
    if (earlier || game !== this.#game || (hadEvents && !snapshot.keep)) {
      this.#next = { game: this.#game - (earlier ? 0 : 1), before: earlier ?? null };
      fill(this.#past);
    }
    if (inForce) fill(this.#opening, !earlier && opening(inForce, this.#game, this.#game > 0));
    this.#earlier.hidden = !this.pages || this.#next.game < 0;
    for (const [number, [, line]] of this.#lines) {
      if (!earlier && number < snapshot.keep) continue;
      line.remove();
      this.#lines.delete(number);
    }
    this.#list.append(...this.#linesFor(snapshot.events, snapshot));
    this.#markStandIns(standIns);
    if (this.#isFollowing) return this.follow();
    this.#scroller.scrollTop = this.#top;
    if (snapshot.events.length) this.#latest.hidden = false;
  }

  /** Whether the person has been heard to say this, since the story was so long. @type {(words: string, since: number) => boolean} */
  hasHeard(words, since) {
    const squeezed = (/** @type {unknown} */ text) => `${text ?? ""}`.replace(/\s/g, "");
    return [...this.#lines.values()].some(
      ([{ number, data }, line]) =>
        number >= since &&
        line.matches(".own") &&
        !!data.words &&
        squeezed(words).endsWith(squeezed(data.words)),
    );
  }

  /** The story of each of the table's games, as plain text. */
  async text() {
    const parts = [];
    for (let game = this.#game; this.pages && game >= 0; game--) {
      let before = null;
      do {
        const page = await this.pages(game, before);
        parts.unshift(...page.in_force, ...page.events.map(({ text }) => text));
        before = page.earlier;
      } while (before);
      if (this.#game) parts.unshift("", `Game ${game + 1}`);
    }
    return `${parts.join("\n").trim()}\n`;
  }

  /** On a small screen the pane is as tall as all that has happened since the person's last move. */
  #makeRoom() {
    const own = this.hasOwnMove ? [...this.#list.querySelectorAll(".own")].at(-1) : undefined;
    const first = this.#lines.get(this.#movedAt)?.[1] ?? own ?? this.#opening;
    const height = this.#list.getBoundingClientRect().bottom - first.getBoundingClientRect().top;
    const isSeated = this.#update?.snapshot.seat !== null;
    this.element.style.setProperty("--news", `${isSeated ? Math.ceil(height) + 2 : 0}px`);
  }

  /** @type {(events: EventEntry[], snapshot: Snapshot) => HTMLElement[]} */
  #linesFor(events, snapshot) {
    return events.map((event) => {
      const line = told(event, snapshot, markFor(snapshot, event.data.trait));
      this.#lines.set(event.number, [event, line]);
      return line;
    });
  }

  /** @param {number[]} numbers */
  #markStandIns(numbers) {
    for (const line of numbers.map((number) => this.#lines.get(number)?.[1])) {
      if (!line || line.matches(".stand-in")) continue;
      line.classList.add("stand-in");
      line.prepend(make("span", { className: "tag" }, "stand-in"), " ");
    }
  }

  #turnBack() {
    this.attempt(async () => {
      const asked = this.#next;
      const page = await this.pages?.(asked.game, asked.before);
      if (!page || !this.#update || asked !== this.#next) return;
      const { game } = asked;
      const { snapshot, stand_ins: standIns = [] } = this.#update;
      const fromEnd = this.#scroller.scrollHeight - this.#scroller.scrollTop;
      const start = !page.earlier && opening(page.in_force, game, this.#game > 0);
      if (game === this.#game) {
        this.#list.prepend(...this.#linesFor(page.events, snapshot));
        this.#markStandIns(standIns);
        fill(this.#opening, start);
      } else {
        // Another game had its own seats and switches, so nothing is marked.
        const lines = page.events.map((event) => told(event, { ...page, seat: null }));
        this.#past.prepend(make("div", {}, start, make("ol", {}, ...lines)));
      }
      this.#next = { game: game - (page.earlier ? 0 : 1), before: page.earlier };
      if (this.#next.game < 0) this.#scroller.focus({ preventScroll: true });
      this.#earlier.hidden = this.#next.game < 0;
      // The reader is left at the end of what has come.
      const { scrollHeight, clientHeight } = this.#scroller;
      this.#scroller.scrollTop = scrollHeight - fromEnd - clientHeight / 2;
      [this.#top, this.#isFollowing] = [this.#scroller.scrollTop, false];
    });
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

/** Which rules are in force. @type {(paragraphs: string[], game?: number, isNumbered?: boolean) => HTMLElement} */
export const opening = (paragraphs, game = 0, isNumbered = false) =>
  make(
    "div",
    { className: "in-force" },
    isNumbered && make("b", {}, `Game ${game + 1}`),
    ...paragraphs.map((text) => make("p", {}, text.replaceAll("`", ""))),
  );

/** @type {(event: EventEntry, table: Pick<Snapshot, "seat" | "players">, mark?: Element) => HTMLElement} */
function told({ text, data }, { seat, players }, mark) {
  const words = String(data.words ?? "");
  const sentence = text
    .split("\n")
    .filter((part) => !words || !part.trimStart().startsWith("|"))
    .join("\n");
  return make(
    "li",
    { className: seat !== null && data.seat === seat ? "own" : "" },
    mark,
    ...isolated(sentence, players),
    words && make("q", { dir: "auto" }, words),
  );
}
