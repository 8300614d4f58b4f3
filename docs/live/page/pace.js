// When the bots play: by themselves, after a pause for the person, or when they are told to.

/** @import { Change } from "../generated/change.js" */

import { button, make } from "./dom.js";
import { keep, recall } from "./storage.js";

/** In milliseconds: a bot's move, and its pause for a chance that the person has let go before. */
const PACES = {
  "Slow bots": [1600, 8000],
  "Brisk bots": [600, 4000],
  "Instant bots": [0, 500],
  "Bots wait for a click": [Infinity, Infinity],
};
const KEY = "ritualdice:pace";

export class Pace {
  select = make("select", { ariaLabel: "The pace of the bots" });
  #goOn;
  #wait = button("Wait for me", () => ((this.#isAskedToWait = true), this.onChange()), "pausing");
  #isAskedToWait = false;
  #timer = 0;

  /**
   * @param {() => void} play lets one bot play.
   * @param {() => void} onChange
   */
  constructor(play, onChange) {
    this.play = () => ((this.#isAskedToWait = false), play());
    this.onChange = onChange;
    this.#goOn = button("Let the others play", this.play, "primary");
    this.select.append(...Object.keys(PACES).map((name) => new Option(name)));
    this.select.value = recall(KEY) in PACES ? recall(KEY) : "Brisk bots";
    this.select.onchange = () => (keep(KEY, this.select.value), onChange());
  }

  /**
   * Set the bots' clock going, or stop it. This gives the button that the person needs meanwhile.
   * @param {Change["bots"]} bots
   * @param {{isBusy: boolean, isAsking: boolean}} state is whether the person, or Python, is at work.
   */
  set(bots, { isBusy, isAsking }) {
    clearTimeout(this.#timer);
    const delay = Object.values(PACES)[this.select.selectedIndex][bots === "pausing" ? 1 : 0];
    if (bots !== "pausing") this.#isAskedToWait = false;
    if (bots === "idle") return { goesOn: false, isHeldUp: false };
    if (bots === "waiting" || isBusy || this.#isAskedToWait || delay === Infinity)
      return { goesOn: false, isHeldUp: true, control: this.#goOn };
    if (!isAsking) this.#timer = setTimeout(this.play, delay);
    this.#wait.style.setProperty("--pause", `${delay}ms`);
    const control = bots === "pausing" && !isAsking ? this.#wait : undefined;
    return { goesOn: true, isHeldUp: false, control };
  }
}
