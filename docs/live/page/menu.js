// A snapshot's menu: a button for each verb, and a form for the verb that is open.

import { button, fill, make } from "./dom.js";
import { formFor } from "./form.js";
import { optionsOf } from "./schema.js";

/** @import { MenuEntry } from "../generated/update.js" */
/** @import { Schema } from "./schema.js" */

export class Menu {
  #verbs = make("div", { className: "verbs" });
  #slot = make("div");
  /** What is written here goes with the next move that is clicked. */
  words = make("textarea", {
    rows: 1,
    className: "words",
    ariaLabel: "Narration",
    placeholder: "Narrate your move, if you like",
  });
  element = make("div", {}, this.words, this.#verbs, this.#slot);
  /** @type {MenuEntry[]} */
  #entries = [];
  /** @type {{entry: MenuEntry, read(): Record<string, unknown>} | undefined} */
  #open;

  /**
   * @param {(answer: Record<string, unknown>) => void} play
   * @param {() => void} onToggle is called when a form is opened or closed.
   */
  constructor(play, onToggle) {
    this.play = play;
    this.onToggle = onToggle;
  }

  get isOpen() {
    return this.#open !== undefined;
  }

  /** Show a new menu. A form that is being filled in stays, while its verb does. @param {MenuEntry[]} entries */
  show(entries) {
    this.#entries = entries;
    const open = this.#open;
    const entry = entries.find(({ verb }) => verb === open?.entry.verb);
    if (JSON.stringify(entry?.schema) !== JSON.stringify(open?.entry.schema))
      this.#showForm(entry, open?.read());
    this.#showVerbs();
  }

  /** Play an answer that needs no form, with the narration. @param {Record<string, unknown>} answer */
  send(answer) {
    this.play({ ...answer, words: this.words.value });
  }

  /** Open a verb's form with part of its answer, or close the form. @param {{type: string}} [answer] */
  open(answer) {
    const entry = this.#entries.find(({ verb }) => verb === answer?.type);
    this.#showForm(entry, { ...entry?.example, words: this.words.value, ...answer });
    this.#showVerbs();
    /** @type {HTMLElement | null} */ (
      this.#slot.querySelector(":checked:is(input), select, input:not([type=radio]), textarea")
    )?.focus();
    this.onToggle();
  }

  /** Mark the field that a refusal names. @param {string | null} field */
  blame(field) {
    for (const part of this.#slot.querySelectorAll("fieldset"))
      part.classList.toggle("at-fault", part.name === field);
  }

  #showVerbs() {
    const buttons = this.#entries.map(({ verb, label, help, example, schema }) => {
      const { properties: { type, words, ...fields } = {}, required = [] } = /** @type {Schema} */ (
        schema
      );
      const choices = Object.values(fields).map(optionsOf);
      const hasChoice = choices.some((options) => options?.length !== 1);
      const isOpen = verb === this.#open?.entry.verb;
      const press = () => {
        if (isOpen) this.open();
        else if (hasChoice || (required.includes("words") && !this.words.value))
          this.open({ type: verb });
        else this.send(example);
      };
      const onlyWay = hasChoice ? [] : choices.map((options) => options?.[0].title);
      const title = help.replaceAll("`", "");
      return Object.assign(button([label, ...onlyWay].join(" "), press), {
        title,
        ariaExpanded: hasChoice ? `${isOpen}` : null,
      });
    });
    fill(this.#verbs, ...buttons);
  }

  /** @type {(entry: MenuEntry | undefined, answer: unknown) => void} */
  #showForm(entry, answer) {
    this.#open = undefined;
    fill(this.#slot);
    if (!entry) return;
    const { element, read } = formFor(entry.schema, answer);
    /** @param {SubmitEvent} event */
    const onsubmit = (event) => {
      event.preventDefault();
      this.play(read());
    };
    const cancel = button("Cancel", () => this.open(), "quiet");
    const send = make(
      "div",
      { className: "verbs" },
      make("button", { className: "primary" }, entry.label),
      cancel,
    );
    const help = make("p", {}, entry.help.replaceAll("`", ""));
    this.#open = { entry, read };
    fill(
      this.#slot,
      make(
        "form",
        { className: "answer", noValidate: true, ariaLabel: entry.label, onsubmit },
        help,
        element,
        send,
      ),
    );
  }
}
