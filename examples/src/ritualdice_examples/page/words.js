// The one box for words. Those that were written for a form are put away when that form closes.

/** @import { Schema } from "./schema.js" */

import { counter } from "./controls.js";
import { button, fill, make } from "./dom.js";

/**
 * @typedef {object} Written
 * @property {string} words are in the box.
 * @property {Record<string, {label: string, words: string}>} away are kept for each verb.
 */

export class Words {
  input = make("textarea", { rows: 1, className: "words", dir: "auto" });
  #asks = make("span");
  #left = make("div");
  label = make("label", {}, this.#asks, this.#left, this.input);
  /** Shows what has been put away. */
  kept = make("div", { className: "kept" });
  #count = () => {};

  /** @param {Written} written @param {() => void} onChange */
  constructor({ words, away }, onChange) {
    this.input.value = words;
    this.away = away;
    this.onChange = onChange;
    this.#showKept();
  }

  get text() {
    return this.input.value;
  }

  /** Say what the words are for, and how long they may be. @type {(schema: Schema | undefined, isForForm: boolean) => void} */
  ask({ title = "Your words", description = "", maxLength } = {}, isForForm) {
    const note = make("small", {}, " (everyone hears this)");
    fill(this.#asks, isForForm ? title : "Your words", note);
    this.input.placeholder = isForForm ? description : "Words to go with your move";
    const { element, count } = counter(this.input, maxLength);
    fill(this.#left, element);
    this.#count = count;
  }

  /** The box grows with its words. */
  fit() {
    this.#count();
    if (!this.text) this.input.style.height = "";
    else if (this.input.scrollHeight > this.input.clientHeight)
      this.input.style.height = `${this.input.scrollHeight + 2}px`;
  }

  /** Put words before those in the box. @param {string | undefined} words */
  add(words) {
    if (words) this.input.value = [words, this.text].filter(Boolean).join("\n");
  }

  /** @type {(verb: string, label: string) => void} */
  putAway(verb, label) {
    if (this.text.trim()) this.away[verb] = { label, words: this.text };
    this.input.value = "";
    this.#showKept();
  }

  /** @param {string} verb */
  bringBack(verb) {
    this.add(this.away[verb]?.words);
    delete this.away[verb];
    this.#showKept();
  }

  /** Forget words that were played. Their form may have closed meanwhile. @type {(words: string, verb: string) => void} */
  played(words, verb) {
    if (words && this.away[verb]?.words.startsWith(words)) this.bringBack(verb);
    if (this.text.startsWith(words)) this.input.value = this.text.slice(words.length);
  }

  #showKept() {
    const rows = Object.entries(this.away).map(([verb, { label, words }]) => {
      const use = () => (this.bringBack(verb), this.onChange(), this.input.focus());
      const note = make("small", {}, `Kept for “${label}”: `, make("q", { dir: "auto" }, words));
      return make("div", {}, note, button("Use now", use, "quiet"));
    });
    fill(this.kept, ...rows);
  }
}
