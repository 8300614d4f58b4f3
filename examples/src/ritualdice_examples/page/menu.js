// A snapshot's menu: a button for each verb, a form for the verb that is open, and one box for words.

/** @import { MenuEntry, Snapshot } from "../generated/update.js" */
/** @import { Answer } from "./pictures/index.js" */
/** @import { Schema } from "./schema.js" */

import { arrange, button, fill, make, reveal, revealLow } from "./dom.js";
import { fieldsOf, hasChoice, helpOf, schemaOf } from "./entries.js";
import { formFor, ignoreEnter } from "./form.js";
import { markFor } from "./pictures/index.js";
import { optionsOf } from "./schema.js";
import { keep, recall } from "./storage.js";
import { Words } from "./words.js";

/**
 * All that has been written and not yet played.
 * @typedef {object} Drafts
 * @property {string} words
 * @property {Words["away"]} away
 * @property {string} line
 * @property {string} [open] the verb whose form is open.
 * @property {Record<string, Draft>} forms
 *
 * @typedef {object} Draft
 * @property {Record<string, unknown>} [answer]
 * @property {Record<string, unknown[]>} aside
 * @property {string} [label]
 * @property {Draft} [later] was begun after a move that has since been taken back.
 */

const TALK = "say";
const CONTROLS = "input, select, textarea, button, summary";

export class Menu {
  #talk = button("Say", () => this.#press(TALK), "quiet");
  #box = make("div", { className: "box" });
  #verbs = make("div", { className: "verbs" });
  #fields = make("div", { className: "fields" });
  #send = make("button", { className: "primary" });
  #glance = make("span", { className: "others" });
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
  #words;
  #hasBoard = false;

  /**
   * @param {string} key is where drafts are kept.
   * @param {{asking: HTMLElement, notice: HTMLElement, glance(): HTMLElement | undefined}} parts are the table's.
   * @param {(answer: Answer | string) => void} play
   * @param {() => void} onAct is called whenever the person writes, or opens or closes a form.
   */
  constructor(key, { asking, notice, glance }, play, onAct) {
    this.key = key;
    this.glance = glance;
    this.play = play;
    this.onAct = onAct;
    this.#drafts = { words: "", away: {}, line: "", forms: {}, ...recall(key) };
    this.#words = new Words(this.#drafts, () => (this.#remember(), onAct()));
    this.#box.append(this.#words.label, this.#talk);
    Object.assign(this.#line, { value: this.#drafts.line, autocapitalize: "off" });
    this.#talk.dataset.key = TALK;
    this.element = make(
      "form",
      { className: "turn", noValidate: true, ariaLabel: "Your move", autocomplete: "off" },
      asking,
      this.#fields,
      notice,
      this.#box,
      make("div", { className: "moves" }, this.before, this.#verbs),
      make(
        "div",
        { className: "send" },
        this.#send,
        button("Cancel", () => this.close(), "quiet"),
        this.#glance,
      ),
      this.#words.kept,
      this.typed,
    );
    this.element.onsubmit = (event) => {
      event.preventDefault();
      if (this.#form) play(this.#form.read());
    };
    this.element.oninput = () => (this.#remember(), onAct());
    // A field also changes when it is left, perhaps for a link in the notice, which must stay.
    this.#fields.onchange = () => (this.#remember(), this.#showForm());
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

  get isOpen() {
    return this.#form !== undefined;
  }

  get isWriting() {
    return (
      this.isOpen || this.#words.text !== "" || (!this.typed.hidden && this.#line.value !== "")
    );
  }

  /** Show a new menu. An open form stays, while its verb does. @type {(snapshot: Snapshot, hasBoard: boolean) => void} */
  show(snapshot, hasBoard) {
    [this.#snapshot, this.#hasBoard] = [snapshot, hasBoard];
    const talk = this.entry(TALK);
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
    this.#shut(answer.type);
    const draft = (this.#drafts.forms[answer.type] ??= { aside: {} });
    draft.answer = { ...draft.answer, ...answer };
    this.#words.bringBack(answer.type);
    [this.#drafts.open, this.#form] = [answer.type, undefined];
    this.#showForm();
    this.focus();
    this.onAct();
  }

  /** Close the form, and keep what is in it. */
  close() {
    const verb = this.#drafts.open;
    this.#shut();
    (verb === TALK ? this.#talk : this.#buttonOf(verb))?.focus({ preventScroll: true });
    revealLow(this.element);
    this.onAct();
  }

  /** The words that go with a move. Those of another verb's form do not. @param {Answer | string} answer */
  wordsFor(answer) {
    this.#shut(typeof answer === "string" ? undefined : answer.type);
    return this.#words.text;
  }

  /** What has been written for a verb. @param {string} verb */
  draftOf(verb) {
    return { answer: this.#drafts.forms[verb]?.answer, hasWords: verb in this.#words.away };
  }

  /** Forget what went into a move that has been played. @type {(answer: Answer | string, words: string) => void} */
  played(answer, words) {
    const verb = typeof answer === "string" ? "" : answer.type;
    const { forms, open } = this.#drafts;
    this.#words.played(words, verb);
    if (this.#line.value === answer) this.#line.value = "";
    if (open === verb) this.#form = this.#drafts.open = undefined;
    if (forms[verb]?.later) forms[verb] = forms[verb].later;
    else delete forms[verb];
    this.#showForm();
  }

  /** Put a move that was taken back into its form again, and its words into the box. @param {Answer} action */
  restore({ seat, words, ...answer }) {
    this.#shut();
    const { forms } = this.#drafts;
    forms[answer.type] = { answer, aside: {}, later: forms[answer.type] };
    this.#words.add(/** @type {string | undefined} */ (words));
    this.#remember();
  }

  /** Put the focus at the head of the open form, or in the box if that is all there is to fill in. */
  focus() {
    const head = this.#fields.querySelector(".record :is(input, select, textarea, button)");
    (head ? this.#fields.querySelector("p") : this.#words.input)?.focus({ preventScroll: true });
    reveal(this.element.querySelector(".send"));
    reveal(this.#fields.querySelector("p"));
  }

  /** Mark the field that a refusal names. @param {string | null} field */
  blame(field) {
    // To mark a field that is the whole form would say nothing.
    for (const part of this.#fields.querySelectorAll("fieldset")) {
      if (part.matches(".fields > .record > :only-child:has(fieldset)")) continue;
      part.classList.toggle("at-fault", !!field && part.name === field);
    }
  }

  /** @param {string | undefined} verb */
  entry(verb) {
    return this.#snapshot?.menu.find((entry) => entry.verb === verb);
  }

  /** Close the open form, unless it is this verb's. Its words are kept for it. @param {string} [unless] */
  #shut(unless) {
    const { open, forms } = this.#drafts;
    this.#remember();
    if (!open || open === unless) return;
    if (open !== TALK) this.#words.putAway(open, forms[open].label ?? open);
    this.#form = this.#drafts.open = undefined;
    this.#showForm();
  }

  /** @param {string | undefined} verb */
  #buttonOf(verb) {
    return [...this.#verbs.querySelectorAll("button")].find(({ dataset }) => dataset.key === verb);
  }

  #playLine() {
    if (this.#line.value.trim()) this.play(this.#line.value);
  }

  /** @param {string} verb */
  #press(verb) {
    const entry = this.entry(verb);
    if (!entry) return;
    const needsWords = /** @type {Schema} */ (entry.schema).required?.includes("words");
    const asks = hasChoice(entry) || (needsWords && !this.#words.text.trim());
    if (asks || verb in this.#words.away) return this.open({ type: verb });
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
    const gamble = this.#snapshot?.odds.find(({ action }) => action.type === verb);
    const odds = !hasChoice(entry) && gamble?.sentence;
    return fill(
      element,
      make("b", {}, label, hasChoice(entry) && "…"),
      onlyWay && make("small", { dir: "auto" }, ` ${onlyWay}`),
      make("small", { className: "help" }, ` ${helpOf(entry)}`),
      odds && make("small", {}, ` ${odds}`),
    );
  }

  #showForm() {
    const [entry, snapshot] = [this.entry(this.#drafts.open), this.#snapshot];
    if (this.#drafts.open && !entry) return this.#shut();
    const { properties } = /** @type {Schema} */ ((entry ?? snapshot?.menu[0])?.schema ?? {});
    this.element.classList.toggle("answer", !!entry);
    this.#words.ask(properties?.words, !!entry);
    if (!entry || !snapshot) {
      fill(this.#fields);
      return this.#remember();
    }
    const draft = (this.#drafts.forms[entry.verb] ??= { aside: {} });
    const schema = schemaOf(entry, snapshot.odds, draft.answer);
    const shown = JSON.stringify(schema);
    const focused = document.activeElement;
    const place = [...this.#fields.querySelectorAll(CONTROLS)].findIndex((one) => one === focused);
    const isTyping = place >= 0 && focused?.matches("textarea, [type=text], [type=number]");
    if (this.#form && (this.#form.shown === shown || isTyping)) return;

    const { answer, aside } = Object.assign(draft, { label: entry.label });
    const form = formFor(schema, answer, { aside, mark: (value) => markFor(snapshot, value) });
    this.#form = { shown, read: () => ({ ...form.read(), type: entry.verb }) };
    const help = make("p", { tabIndex: -1 }, make("b", {}, `${entry.label}. `), helpOf(entry));
    fill(this.#fields, this.glance(), help, form.element);
    fill(this.#glance, this.glance());
    fill(this.#send, entry.label);
    /** @type {HTMLElement | undefined} */ (this.#fields.querySelectorAll(CONTROLS)[place])?.focus({
      preventScroll: true,
    });
    this.#remember();
  }

  #remember() {
    const { text: words } = this.#words;
    const drafts = Object.assign(this.#drafts, { words, line: this.#line.value });
    if (this.#form && drafts.open) drafts.forms[drafts.open].answer = this.#form.read();
    keep(this.key, drafts);
    const { seat, outcome } = this.#snapshot ?? {};
    const isSilent = seat === null || (!this.entry(TALK) && (this.#hasBoard || !!outcome));
    this.#box.hidden = isSilent && !words;
    this.#words.fit();
  }
}
