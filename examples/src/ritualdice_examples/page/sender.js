// Sends moves to a host. When a reply is lost, the second try cannot post the same words twice.

/** @import { Story } from "./story.js" */
/** @import { Host, Move } from "./table.js" */

import { Refused } from "./refused.js";
import { keep, recall } from "./storage.js";

export class Sender {
  /** The last words that had no reply. @type {{words: string, ticket: string, since: number} | null} */
  #unanswered;

  /** @param {Host} host @param {Story} story @param {string} key is where they outlast a reload. */
  constructor(host, story, key) {
    this.host = host;
    this.story = story;
    this.key = key;
    this.#unanswered = recall(key) ?? null;
  }

  /** Play a move, or give its warning. @param {Move} move */
  async send(move) {
    const words = `${typeof move.answer === "string" ? move.answer : ""} ${move.words}`.trim();
    const first = this.#unanswered?.words === words ? this.#unanswered : undefined;
    const { ticket, since } = first ?? { ticket: move.ticket, since: this.story.length };
    if (words) this.#note({ words, ticket, since });
    try {
      const isHeard = first && this.story.hasHeard(words, since);
      const reply = isHeard ? undefined : await this.host.play({ ...move, ticket });
      if (words) this.#note(null);
      return reply?.warning;
    } catch (error) {
      const code = error instanceof Refused && error.code;
      if (words && code !== "unreached") this.#note(null);
      if (!first || code !== "stale_action" || !this.story.hasHeard(words, since)) throw error;
    }
  }

  /** @param {{words: string, ticket: string, since: number} | null} unanswered */
  #note(unanswered) {
    keep(this.key, (this.#unanswered = unanswered));
  }
}
