// A snapshot's menu: a button for each verb, a form for the verb that is open, and one box for words.

/** @import { MenuEntry, Snapshot } from "../generated/update.js" */
/** @import { Answer } from "./pictures/index.js" */
/** @import { Schema } from "./schema.js" */

import { arrange, button, fill, make } from "./dom.js";
import { formFor, ignoreEnter } from "./form.js";
import { markFor } from "./pictures/index.js";
import { optionsOf } from "./schema.js";
import { keep, recall } from "./storage.js";

/**
 * All that has been written and not yet played.
 * @typedef {object} Drafts
 * @property {string} words
 * @property {string} line
 * @property {string} [open] the verb whose form is open.
 * @property {Record<string, {answer?: object, aside: Record<string, unknown[]>}>} forms
 */

const TALK = "say";
const CONTROLS = "input, select, textarea, button, summary";

export class Menu {
  #words = make("textarea", { rows: 1, className: "words", dir: "auto" });
  #asks = make("span");
  #talk = button("Say", () => this.#press(TALK), "quiet");
  #box = make("div", { className: "box" }, make("label", {}, this.#asks, this.#words), this.#talk);
  #verbs = make("div", { className: "verbs" });
  #fields = make("div", { className: "fields" });
  #send = make("button", { className: "primary" });
  #line = make("input", { ariaLabel: "Type a move", placeholder: "Type a move" });
  /** Where a move can be typed. */
  typed = make(
    "div",
    { className: "row typed" },
    this.#line,
    button("Send", () => this.#playLine(), "quiet"),
  );
  /** The table's own buttons stand above the verbs, so that the last verb never takes their place. */
  before = make("div", { className: "before" });
  /** @type {Snapshot | undefined} */
  #snapshot;
  /** @type {{shown: string, read(): Answer} | undefined} */
  #form;
  /** @type {Drafts} */
  #drafts;

  /**
   * @param {string} key is where drafts are kept.
   * @param {{asking: HTMLElement, notice: HTMLElement}} parts are the table's, and go above.
   * @param {(answer: Answer | string) => void} play
   * @param {() => void} onAct is called whenever the person writes, or opens or closes a form.
   */
  constructor(key, { asking, notice }, play, onAct) {
    this.key = key;
    this.play = play;
    this.onAct = onAct;
    this.#drafts = { words: "", line: "", forms: {}, ...recall(key) };
    this.#words.value = this.#drafts.words;
    Object.assign(this.#line, { value: this.#drafts.line, autocapitalize: "off" });
    this.#talk.dataset.key = TALK;
    this.element = make(
      "form",
      { className: "turn", noValidate: true, ariaLabel: "Your move", autocomplete: "off" },
      make("div", { className: "asking", tabIndex: 0 }, asking, this.#fields),
      notice,
      this.#box,
      make("div", { className: "moves" }, this.before, this.#verbs),
      make(
        "div",
        { className: "send" },
        this.#send,
        button("Cancel", () => this.close(), "quiet"),
      ),
      this.typed,
    );
    this.element.onsubmit = (event) => {
      event.preventDefault();
      if (this.#form) play(this.#form.read());
    };
    this.element.oninput = this.element.onchange = () => (this.#remember(), onAct());
    this.#fields.onclick = ({ target }) => {
      this.#remember();
      if (/** @type {Element} */ (target).closest("button")) onAct();
    };
    this.element.addEventListener("keydown", (key) => {
      ignoreEnter(key);
      if (key.key !== "Enter" || key.isComposing) return;
      if (key.target === this.#line) this.#playLine();
      else if (key.ctrlKey || key.metaKey) (this.#form ? this.#send : this.#talk).click();
    });
  }

  get words() {
    return this.#words.value;
  }

  set words(words) {
    this.#words.value = words;
    this.#remember();
  }

  get isOpen() {
    return this.#form !== undefined;
  }

  get isWriting() {
    return this.isOpen || this.words !== "" || (!this.typed.hidden && this.#line.value !== "");
  }

  /** Show a new menu. An open form stays, while its verb does. @type {(snapshot: Snapshot, hasBoard: boolean) => void} */
  show(snapshot, hasBoard) {
    if (snapshot.prompt !== this.#snapshot?.prompt && !this.isOpen) this.#rewind();
    this.#snapshot = snapshot;
    const talk = this.#entry(TALK);
    const isSilent = snapshot.seat === null || (!talk && (hasBoard || !!snapshot.outcome));
    this.#box.hidden = isSilent && !this.words;
    this.#talk.hidden = !talk;
    fill(this.#talk, talk?.label);
    const verbs = snapshot.menu.filter((entry) => entry !== talk);
    arrange(
      this.#verbs,
      verbs.map((entry) => this.#button(entry)),
    );
    this.#showForm();
  }

  /** Open a verb's form, with its draft and any part of an answer. @param {Answer} answer */
  open(answer) {
    this.#remember();
    const draft = (this.#drafts.forms[answer.type] ??= { aside: {} });
    draft.answer = { ...draft.answer, ...answer };
    [this.#drafts.open, this.#form] = [answer.type, undefined];
    this.#showForm();
    this.focus();
    this.onAct();
  }

  /** Close the form, and keep what is in it. */
  close() {
    const verb = this.#drafts.open;
    this.#remember();
    this.#drafts.open = undefined;
    this.#showForm();
    (verb === TALK ? this.#talk : this.#buttonOf(verb))?.focus();
    this.onAct();
  }

  /** Forget what went into a move that has been played. @type {(answer: Answer | string, words: string) => void} */
  played(answer, words) {
    if (this.words.startsWith(words)) this.#words.value = this.words.slice(words.length);
    this.#remember();
    if (typeof answer !== "string") delete this.#drafts.forms[answer.type];
    else if (this.#line.value === answer) this.#line.value = "";
    this.#drafts.open = undefined;
    this.#showForm();
  }

  /** Put the focus at the head of the open form, or in the box if that is all there is to fill in. */
  focus() {
    const head = this.#fields.querySelector(CONTROLS) && this.#fields.querySelector("p");
    (head ?? this.#words).focus({ preventScroll: true });
    this.#fields.parentElement?.scrollTo(0, this.#fields.offsetTop);
  }

  /** Mark the field that a refusal names, and bring it into view. @param {string | null} field */
  blame(field) {
    // To mark a field that is the whole form would say nothing.
    for (const part of this.#fields.querySelectorAll("fieldset")) {
      if (part.matches(".fields > .record > :only-child:has(fieldset)")) continue;
      const isAtFault = part.classList.toggle("at-fault", !!field && part.name === field);
      if (isAtFault) this.#fields.parentElement?.scrollTo(0, part.offsetTop - 4);
    }
  }

  /** A hint's answer, in the menu's own words. @param {Answer} answer */
  describe(answer) {
    const entry = this.#entry(answer.type);
    const parts = Object.entries(entry ? fieldsOf(entry) : {}).map(
      ([key, field]) => optionsOf(field)?.find(({ value }) => value === answer[key])?.title,
    );
    return (
      entry && parts.every(Boolean) && [entry.label, parts.join(", ")].filter(Boolean).join(": ")
    );
  }

  /** @param {string | undefined} verb */
  #entry(verb) {
    return this.#snapshot?.menu.find((entry) => entry.verb === verb);
  }

  /** @param {string | undefined} verb */
  #buttonOf(verb) {
    return [...this.#verbs.querySelectorAll("button")].find(({ dataset }) => dataset.key === verb);
  }

  /** A question is read from its first line. */
  #rewind() {
    this.#fields.parentElement?.scrollTo(0, 0);
  }

  #playLine() {
    if (this.#line.value.trim()) this.play(this.#line.value);
  }

  /** @param {string} verb */
  #press(verb) {
    const entry = this.#entry(verb);
    if (!entry) return;
    const needsWords = /** @type {Schema} */ (entry.schema).required?.includes("words");
    if (hasChoice(entry) || (needsWords && !this.words.trim())) return this.open({ type: verb });
    const { words, ...answer } = entry.example;
    this.play({ ...answer, type: verb });
  }

  /** A verb keeps its button from one menu to the next, and so keeps the focus. @param {MenuEntry} entry */
  #button(entry) {
    const { verb, label } = entry;
    const element = this.#buttonOf(verb) ?? button(verb, () => this.#press(verb));
    const fields = hasChoice(entry) ? [] : Object.values(fieldsOf(entry));
    const onlyWay = fields
      .filter((field) => field.default !== null)
      .map((field) => optionsOf(field)?.[0].title)
      .join(", ");
    const odds = !hasChoice(entry) && this.#gambles(verb)[0]?.sentence;
    return fill(
      element,
      make("b", {}, label, hasChoice(entry) && "…"),
      onlyWay && make("small", { dir: "auto" }, ` ${onlyWay}`),
      make("small", { className: "help" }, ` ${helpOf(entry)}`),
      odds && make("small", {}, ` ${odds}`),
    );
  }

  /** @param {string} verb */
  #gambles(verb) {
    return this.#snapshot?.odds.filter(({ action }) => action.type === verb) ?? [];
  }

  /** The schema of a verb's form: without its words, and with the odds beside each choice. @param {MenuEntry} entry */
  #schemaOf(entry) {
    const fields = Object.entries(fieldsOf(entry)).map(([key, field]) => {
      const oneOf = optionsOf(field)?.map(({ value, title, description }) => {
        const [only, other] = this.#gambles(entry.verb).filter(
          (odds) => odds.action[key] === value,
        );
        const isDecisive = only && !other && key === Object.keys(fieldsOf(entry)).at(-1);
        const notes = [description, isDecisive && only.sentence].filter(Boolean);
        return { const: value, title, description: notes.join(" ") };
      });
      return [key, { ...field, ...(oneOf && { oneOf }), exampleTitles: entry.example_titles[key] }];
    });
    return { ...entry.schema, properties: Object.fromEntries(fields) };
  }

  #showForm() {
    const [entry, snapshot] = [this.#entry(this.#drafts.open), this.#snapshot];
    /** @type {Schema | undefined} */
    const words = /** @type {Schema | undefined} */ (entry?.schema)?.properties?.words;
    this.element.classList.toggle("answer", !!entry);
    fill(this.#asks, words?.title ?? "Your words", make("small", {}, " (everyone hears this)"));
    this.#words.placeholder = entry ? (words?.description ?? "") : "Words to go with your move";
    if (!entry || !snapshot) {
      if (this.isOpen) this.#rewind();
      this.#form = this.#drafts.open = undefined;
      fill(this.#fields);
      return this.#remember();
    }
    const schema = this.#schemaOf(entry);
    const shown = JSON.stringify(schema);
    const focused = document.activeElement;
    const place = [...this.#fields.querySelectorAll(CONTROLS)].findIndex((one) => one === focused);
    const isTyping = place >= 0 && focused?.matches("textarea, [type=text], [type=number]");
    if (this.#form && (this.#form.shown === shown || isTyping)) return;

    const { answer, aside } = (this.#drafts.forms[entry.verb] ??= { aside: {} });
    const form = formFor(schema, answer, { aside, mark: (value) => markFor(snapshot, value) });
    this.#form = { shown, read: () => ({ ...form.read(), type: entry.verb }) };
    const help = make("p", { tabIndex: -1 }, make("b", {}, `${entry.label}. `), helpOf(entry));
    fill(this.#fields, help, form.element);
    fill(this.#send, entry.label);
    /** @type {HTMLElement | undefined} */ (
      this.#fields.querySelectorAll(CONTROLS)[place]
    )?.focus();
    this.#remember();
  }

  #remember() {
    const drafts = Object.assign(this.#drafts, { words: this.words, line: this.#line.value });
    if (this.#form && drafts.open) drafts.forms[drafts.open].answer = this.#form.read();
    keep(this.key, drafts);
    // The box grows with its words.
    this.#words.style.height = "";
    if (this.words) this.#words.style.height = `${this.#words.scrollHeight + 2}px`;
  }
}

/** @type {(entry: MenuEntry) => Record<string, Schema>} */
function fieldsOf({ schema }) {
  const { type, words, ...fields } = /** @type {Schema} */ (schema).properties ?? {};
  return fields;
}

/** @param {MenuEntry} entry */
const hasChoice = (entry) =>
  Object.values(fieldsOf(entry)).some((field) => optionsOf(field)?.length !== 1);

/** A game that has no captions gives its docstrings. @param {MenuEntry} entry */
const helpOf = ({ help }) => help.replaceAll("`", "");
