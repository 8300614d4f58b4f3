// The page's way to Python, which runs in a worker.

/** @import { About } from "../generated/about.js" */
/** @import { Change } from "../generated/change.js" */
/** @import { Hint } from "../generated/hint.js" */
/** @import { Played } from "../generated/played.js" */
/** @import { Result } from "../generated/result.js" */
/** @import { Setup } from "../generated/setup.js" */
/** @import { StoryPage } from "../generated/storypage.js" */
/** @import { TakenBack } from "../generated/takenback.js" */

import { Refused } from "./refused.js";

/**
 * @typedef {Record<"start" | "resume" | "next_game" | "let_bots_play", Change> & {
 *   run: Result, about: About, setup: Setup, rules: string, players_in: string[], hint: Hint,
 *   play: Played, take_back: TakenBack, story: StoryPage,
 * }} Answers
 */

/** After so many milliseconds without an answer, Python may be in an endless loop. */
const SLOW = 1500;

export class Python {
  isSlow = false;
  #timer = 0;
  /** @type {Worker | undefined} */
  #worker;
  /** Requests are answered in order. @type {{resolve(result: any): void, reject(error: Refused): void}[]} */
  #waiting = [];

  /**
   * @param {(text: string) => void} onProgress is given "" when Python has started.
   * @param {() => void} [onSlow] is called when `isSlow` may have changed.
   */
  constructor(onProgress, onSlow) {
    this.onProgress = onProgress;
    this.onSlow = onSlow;
  }

  /**
   * Nothing is loaded until the first request.
   * @template {keyof Answers} Name
   * @param {Name} name
   * @returns {Promise<Answers[Name]>}
   */
  ask(name, request = {}) {
    this.#worker ??= this.#start();
    this.#worker.postMessage({ name, json: JSON.stringify(request) });
    return new Promise((resolve, reject) => {
      if (this.#waiting.push({ resolve, reject }) === 1) this.#time();
    });
  }

  /** End whatever Python is doing. The next request starts it afresh. */
  stop(code = "stopped", message = "Stopped.") {
    this.#worker?.terminate();
    this.#worker = undefined;
    this.onProgress("");
    for (const { reject } of this.#waiting.splice(0)) reject(new Refused({ code, message }));
    this.#time();
  }

  /** Start timing the first request that waits. */
  #time() {
    const tell = (/** @type {boolean} */ isSlow) => ((this.isSlow = isSlow), this.onSlow?.());
    clearTimeout(this.#timer);
    if (this.#waiting.length) this.#timer = setTimeout(tell, SLOW, true);
    tell(false);
  }

  #start() {
    this.onProgress("Loading Python");
    const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    worker.onerror = () => this.stop("broken", "Python could not be loaded.");
    worker.onmessage = ({ data }) => {
      if ("progress" in data) this.onProgress(data.progress);
      else if ("broken" in data) this.stop("broken", `Python has stopped. ${data.broken}`);
      else if ("problem" in data) this.#waiting.shift()?.reject(new Refused(data.problem));
      else this.#waiting.shift()?.resolve(data.result);
      this.#time();
    };
    return worker;
  }
}
