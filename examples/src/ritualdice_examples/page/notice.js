// The one line in which a table gives a refusal or a hint.

/** @import { Child } from "./dom.js" */

import { button, fill, make, reveal } from "./dom.js";
import { Refused } from "./refused.js";

/** @typedef {Record<string, [href: string, title: string]>} Links A rule for each refusal's code. */

/** How many milliseconds a refusal stays, even if the game has moved on. */
const TIME_TO_READ = 3000;

export class Notice {
  element = make("div", { className: "notice", role: "alert" });
  #since = 0;
  #timer = 0;

  /** @param {Links} links */
  constructor(links = {}) {
    this.links = links;
  }

  get isAdvice() {
    return this.element.querySelector(".advice") !== null;
  }

  /** @type {(className: string, ...children: Child[]) => void} */
  say(className, ...children) {
    clearTimeout(this.#timer);
    this.#since = performance.now();
    fill(this.element, make("p", { className }, ...children));
    reveal(this.element);
  }

  clear() {
    fill(this.element);
  }

  /** The game has moved on, so what was said is no longer news. */
  outdate() {
    const left = this.isAdvice ? 0 : this.#since + TIME_TO_READ - performance.now();
    clearTimeout(this.#timer);
    if (left > 0) this.#timer = setTimeout(() => this.clear(), left);
    else this.clear();
  }

  /** Say why something was not done, with a link to the rule. @type {(error: unknown, phase?: string) => void} */
  complain(error, phase) {
    const code = error instanceof Refused ? error.code : "";
    const [href, title] = this.links[`${code}:${phase}`] ?? this.links[code] ?? [];
    const remedy =
      code === "broken"
        ? button("Reload", () => location.reload())
        : href && make("a", { href, target: "_blank" }, `See “${title}”.`);
    this.say("refusal", `${error instanceof Error ? error.message : error} `, remedy);
  }
}
