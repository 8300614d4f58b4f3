// What a seat is asked, how long it has to answer, and at the end who won.

/** @import { Snapshot, Update } from "../generated/update.js" */

import { fill, isolated, make } from "./dom.js";

/** The seats that the game is waiting on. @param {Snapshot} snapshot */
export const awaited = ({ view }) => /** @type {number[]} */ (view.awaiting);

/** @type {(names: string[]) => string} */
const listed = (names) => new Intl.ListFormat("en-GB").format(names);

export class Question {
  ending = make("div");
  sentence = make("p", { className: "question", tabIndex: -1, "aria-live": "polite" });
  #clock = make("p", { className: "clock", role: "timer" });
  #detail = make("p", { className: "detail" });
  #heldUp = make("p", { className: "held-up" });
  element = make("div", {}, this.sentence, this.#heldUp, this.#clock, this.#detail);
  /** @type {Snapshot | undefined} */
  #snapshot;
  #isHeldUp = false;
  #timer = 0;

  focus() {
    this.sentence.focus({ preventScroll: true });
  }

  /** @param {Update} update */
  show({ snapshot, seconds_left: seconds }) {
    this.#snapshot = snapshot;
    const headline = snapshot.outcome && ending(snapshot);
    if (this.ending.textContent !== headline?.textContent) fill(this.ending, headline);
    this.#ask();
    this.#countDown(seconds);
  }

  /** Whether the awaited bots are in fact waiting for the person. @param {boolean} isHeldUp */
  holdUp(isHeldUp) {
    this.#isHeldUp = isHeldUp;
    this.#ask();
  }

  /** Each line of the prompt is shown as it is, but for the odds, which stand beside the moves. */
  #ask() {
    if (!this.#snapshot) return;
    const { prompt, odds, players, seat } = this.#snapshot;
    const [asked = "", ...more] = prompt
      .split("\n")
      .filter((line) => !odds.some(({ sentence }) => line === sentence));
    if (this.sentence.textContent !== asked) fill(this.sentence, ...isolated(asked, players));
    fill(this.#detail, ...isolated(more.join("\n"), players));
    const isWaiting = this.#isHeldUp && awaited(this.#snapshot).every((other) => other !== seat);
    fill(this.#heldUp, isWaiting && "The bots will play when you are ready.");
  }

  /** @param {number | null | undefined} seconds */
  #countDown(seconds) {
    clearInterval(this.#timer);
    if (seconds == null) return void fill(this.#clock);
    const end = performance.now() + 1000 * seconds;
    const tick = () => {
      const left = Math.max(0, Math.round((end - performance.now()) / 1000));
      fill(
        this.#clock,
        `Time left to move: ${Math.floor(left / 60)}:${`${left % 60}`.padStart(2, "0")}`,
      );
    };
    tick();
    this.#timer = setInterval(tick, 1000);
  }
}

/** Who won. The cards beside it have the sums. @param {Snapshot} snapshot */
function ending({ outcome, players, seat }) {
  const winners = /** @type {number[]} */ (outcome?.winners ?? []);
  const hasWon = seat !== null && winners.includes(seat);
  const others = winners.filter((winner) => winner !== seat).map((winner) => players[winner]);
  const names = hasWon ? ["You", ...others] : others;
  const verb = hasWon ? "win!" : names.length > 1 ? "win" : "wins";
  const headline = names.length ? `${listed(names)} ${verb}` : "The end";
  const element = make("h2", { className: hasWon ? "ending yours" : "ending" });
  return fill(element, ...isolated(headline, players));
}
