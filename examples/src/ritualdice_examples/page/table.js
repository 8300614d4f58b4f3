// A table for any game, under any host. All that it shows and offers comes from a seat's snapshot.

/** @import { Hint } from "../generated/hint.js" */
/** @import { Update } from "../generated/update.js" */
/** @import { Child } from "./dom.js" */
/** @import { Links } from "./notice.js" */
/** @import { Answer } from "./pictures/index.js" */
/** @import { Pages } from "./story.js" */

import { button, fill, isolated, make, popUp, rendered, reveal, revealLow } from "./dom.js";
import { drawer } from "./drawer.js";
import { described, isSame, withOwnWork } from "./entries.js";
import { Menu } from "./menu.js";
import { Notice } from "./notice.js";
import { betweenPresses } from "./pointer.js";
import { awaited, Question } from "./question.js";
import { Refused } from "./refused.js";
import { Scene } from "./scene.js";
import { Sender } from "./sender.js";
import { keep, recall } from "./storage.js";
import { Story } from "./story.js";

/**
 * What a table asks of its host. Whatever changes, the host then passes to `Table.show`. A call is
 * turned down by throwing a `Refused`. The table has a control only for what its host offers.
 * @typedef {object} Host
 * @property {(move: Move) => Promise<{warning?: string | null} | void>} play plays a move, unless
 *   it has a warning and the person is not yet `sure`. If no reply came, its code is "unreached".
 * @property {() => Promise<string>} rules gives how to play, as HTML.
 * @property {Pages} [story] gives a page of a game's story. Games count from 0.
 * @property {() => Promise<Hint>} [hint]
 * @property {() => Promise<object>} [takeBack] gives the action that was taken back, as data.
 * @property {() => unknown} [playAgain]
 * @property {(isBusy: boolean) => void} [onBusy] is told when the person is writing or reading.
 * @property {({label: string, run(): unknown} | HTMLElement)[]} [tools] go in the More drawer.
 *
 * @typedef {{answer: Answer | string, words: string, ticket: string, sure: boolean}} Move
 */

export class Table {
  /** What to pass as `since`. @type {string | undefined} */
  cursor;
  /** What is on the screen. @type {Update | undefined} */
  #update;
  #isPlaying = false;
  #isBusy = false;
  #question = new Question();
  #scene = new Scene({
    play: (answer) => this.#play(answer),
    open: (answer) => this.#menu.open(answer),
    hush: () => this.#hush(),
    popUp: (title, ...children) => this.#popUp({ title, className: "seat" }, ...children),
  });
  #standing = make("p", { className: "standing", role: "status" });
  #goal = make("p", { className: "goal" });
  #hint = button("Hint", () => this.#advise(), "quiet");
  #takeBack = button("Take back", () => this.#undo(), "quiet");
  #again = button("Play again", () => this.#attempt(() => this.host.playAgain?.()), "primary");
  #others = make("div", { className: "others" });
  #explain = button(
    "?",
    () => this.#explains(this.#explain.ariaPressed !== "true"),
    "quiet explain",
  );
  #story;
  #sender;
  #menu;
  #notice;

  /**
   * @param {HTMLElement} root
   * @param {Host} host
   * @param {{key: string, links?: Links, rulebook?: string}} settings `key` is where drafts are kept.
   */
  constructor(root, host, { key, links, rulebook }) {
    this.root = root;
    this.host = host;
    this.rulebook = rulebook;
    this.#story = new Story(host.story?.bind(host), (job) => this.#attempt(job));
    this.#sender = new Sender(host, this.#story, `${key}:unanswered`);
    this.#notice = new Notice(links);
    this.#menu = new Menu(
      `${key}:drafts`,
      {
        asking: make(
          "div",
          { className: "asking" },
          this.#question.ending,
          this.#explain,
          this.#question.element,
        ),
        notice: this.#notice.element,
        glance: () => this.#scene.glance(),
      },
      (answer) => this.#play(answer),
      () => this.#hush(),
    );
    this.#menu.before.append(this.#others, this.#again);
    this.#menu.typed.hidden = !recall("ritualdice:types-moves");
    this.#explain.ariaLabel = "Explain the moves";
    const tools = make(
      "div",
      { className: "tools" },
      button("Rules", () => this.#showRules(), "quiet"),
      host.hint && this.#hint,
      host.takeBack && this.#takeBack,
      button("More", () => this.#showMore(), "quiet"),
    );
    this.element = make(
      "div",
      { className: "playing" },
      make("div", { className: "bar" }, tools, this.#goal, this.#standing),
      this.#scene.element,
      make("div", { className: "talk" }, this.#story.element, this.#menu.element),
    );
    this.element.addEventListener("keydown", ({ key, target }) => {
      if (key !== "Escape" || /** @type {Element} */ (target).closest("dialog")) return;
      if (this.#menu.isOpen) this.#menu.close();
      else this.#hush();
    });
    root.classList.add("game-table");
  }

  /** Show an update. It may come at any moment, but updates must come in order. @param {Update} update */
  show(update) {
    this.cursor = update.snapshot.cursor;
    betweenPresses(() => {
      const isFirst = !this.#update;
      if (isFirst) fill(this.root, this.element);
      this.#keepingFocus(() => this.#draw(update));
      if (!isFirst) return;
      this.#explains(recall("ritualdice:explains") ?? this.root.clientWidth > 640, false);
      this.focus();
    });
  }

  /** Bring the table onto the screen, with the focus where the person is needed. */
  focus() {
    reveal(this.element);
    reveal(this.element.firstElementChild);
    this.#story.follow();
    if (this.#menu.isOpen) return this.#menu.focus();
    if (this.#story.hasOwnMove || this.#update?.board) reveal(this.#menu.element);
    if (this.#update?.board) reveal(this.#scene.element.lastElementChild);
    this.#question.focus();
  }

  /** A line that stands until it is replaced, such as "Reconnecting". @param {string} text */
  announce(text) {
    if (this.#standing.textContent !== text) fill(this.#standing, text);
  }

  /** Say why something was not done. @param {unknown} error */
  complain(error) {
    const phase = /** @type {{type?: string}} */ (this.#update?.snapshot.view.phase);
    this.#notice.complain(error, phase?.type);
    this.#menu.blame(error instanceof Refused ? error.field : null);
  }

  /**
   * What the host's bots need of the person: a button, or nothing.
   * @param {{control?: HTMLElement, isHeldUp: boolean, canTakeBack: boolean}} state
   */
  showBots({ control, isHeldUp, canTakeBack }) {
    betweenPresses(() =>
      this.#keepingFocus(() => {
        if (this.#others.firstChild !== control) fill(this.#others, control);
        this.#takeBack.disabled = !canTakeBack;
        this.#question.holdUp(isHeldUp);
      }),
    );
  }

  /** @param {Update} update */
  #draw(update) {
    const [{ snapshot, board }, before] = [update, this.#update?.snapshot];
    const isNewQuestion = snapshot.ticket !== before?.ticket || snapshot.prompt !== before.prompt;
    this.#update = update;
    if (isNewQuestion || (this.#notice.isAdvice && snapshot.count !== before.count))
      this.#notice.outdate();
    const isOwnTurn = snapshot.seat !== null && awaited(snapshot).includes(snapshot.seat);
    this.element.classList.toggle("own-turn", isOwnTurn);
    this.element.classList.toggle("over", !!snapshot.outcome);
    this.element.classList.toggle("has-board", !!board);
    fill(this.#goal, ...isolated(snapshot.goal, snapshot.players));
    this.#scene.show(update, isNewQuestion);
    this.#story.show(update);
    this.#menu.show(snapshot, !!board);
    this.#question.show(update);
    this.#again.hidden = !snapshot.outcome || !this.host.playAgain || snapshot.seat === null;
    this.#explain.hidden = snapshot.menu.every(({ verb }) => verb === "say");
    this.#hint.disabled = !!snapshot.outcome || !snapshot.menu.length;
    this.#noteBusy();
  }

  /** The moves stay under the thumb while the story grows above them. @param {() => void} change */
  #keepingPlace(change) {
    const place = () => this.#menu.element.getBoundingClientRect();
    const [{ top, bottom }, wasOpen] = [place(), this.#menu.isOpen];
    change();
    if (bottom <= 0 || top >= innerHeight) return;
    if (!this.#update?.board) scrollBy({ top: place().top - top, behavior: "instant" });
    if (wasOpen && !this.#menu.isOpen) revealLow(this.#menu.element);
  }

  /** Whoever plays by keyboard keeps their place too. @param {() => void} change */
  #keepingFocus(change) {
    const focused = /** @type {HTMLElement} */ (document.activeElement);
    const hadFocus = this.element.contains(focused);
    this.#keepingPlace(change);
    const isUsable = (/** @type {Element} */ one) =>
      one.getClientRects().length > 0 && !one.matches(":disabled");
    if (!hadFocus || (focused === document.activeElement && isUsable(focused))) return;
    if (focused !== document.activeElement && this.element.contains(document.activeElement)) return;
    const same = [...this.element.querySelectorAll("[data-key]")].find(
      (other) => other.getAttribute("data-key") === focused.dataset.key && isUsable(other),
    );
    /** @type {HTMLElement} */ (same ?? this.#question.sentence).focus({ preventScroll: true });
  }

  /** @type {(answer: Answer | string, ticket?: string, sure?: boolean) => Promise<void>} */
  async #play(answer, ticket = this.#update?.snapshot.ticket ?? "", sure = false) {
    if (this.#isPlaying) return;
    const [words, { length }] = [this.#menu.wordsFor(answer), this.#story];
    this.#isPlaying = true;
    await this.#attempt(async () => {
      const warning = await this.#sender.send({ answer, words, ticket, sure });
      if (warning) return this.#confirm(warning, () => this.#play(answer, ticket, true));
      this.#keepingFocus(() => {
        this.#menu.played(answer, words);
        this.#story.movedAt(length);
      });
      if (!this.#update?.board) revealLow(this.#menu.element);
    });
    this.#isPlaying = false;
    this.#noteBusy();
  }

  /** @type {(warning: string, play: () => void) => void} */
  #confirm(warning, play) {
    const dialog = this.#popUp(
      { title: "Are you sure?", className: "confirm", leave: "Go back" },
      make("p", {}, warning),
      button("Yes, go ahead", () => (dialog.close(), play()), "primary"),
    );
  }

  /** Do something for the person, and say why if it cannot be done. @param {() => unknown} job */
  async #attempt(job) {
    this.#hush();
    try {
      await job();
    } catch (error) {
      this.complain(error);
    }
    this.#noteBusy();
  }

  /** The person has done something new, so the last notice goes. */
  #hush() {
    this.#keepingFocus(() => this.#notice.clear());
    this.#menu.blame(null);
    this.#noteBusy();
  }

  #noteBusy() {
    const isReading = this.#notice.isAdvice || this.element.querySelector("dialog[open]") !== null;
    const isBusy = this.#isPlaying || this.#menu.isWriting || isReading;
    if (isBusy !== this.#isBusy) this.host.onBusy?.((this.#isBusy = isBusy));
  }

  #undo() {
    this.#attempt(async () => {
      const action = /** @type {Answer} */ (await this.host.takeBack?.());
      this.#keepingFocus(() => this.#menu.restore(action));
    });
  }

  #advise() {
    this.#attempt(async () => {
      const { answer, warning } = (await this.host.hint?.()) ?? {};
      const { seat, words, ...hint } = /** @type {Answer} */ (answer ?? {});
      const entry = this.#menu.entry(hint.type);
      if (!entry) return this.#notice.say("advice", "A bot would let the others play.");
      const draft = this.#menu.draftOf(hint.type);
      const move = withOwnWork(entry, hint, draft.answer);
      const own = Object.keys(move).filter((key) => !isSame(move[key], hint[key]));
      const note = own.length
        ? "If you play it, what you have filled in is used instead."
        : warning;
      const play = () => {
        // If the move is then refused, the person has it before them.
        if (own.length || draft.hasWords) this.#menu.open(move);
        this.#play(move);
      };
      const advice = make("span", {}, "A bot would choose ", ...described(entry, hint));
      if (note) advice.append(` ${note}`);
      this.#notice.say("advice", advice, button("Play it", play));
    });
  }

  /** @type {(settings: Parameters<typeof popUp>[1], ...children: Child[]) => HTMLDialogElement} */
  #popUp(settings, ...children) {
    const dialog = popUp(this.element, settings, ...children);
    dialog.addEventListener("close", () => {
      if (document.activeElement === document.body) this.#question.focus();
      this.#noteBusy();
    });
    this.#noteBusy();
    return dialog;
  }

  #showRules() {
    this.#attempt(async () => {
      const rules = rendered(await this.host.rules());
      const { rulebook: href } = this;
      this.#popUp(
        { title: "How to play", className: "rules" },
        make("p", { className: "goal" }, this.#goal.textContent),
        ...rules,
        href && make("a", { href, target: "_blank" }, "The whole rulebook, with examples"),
      );
    });
  }

  #showMore() {
    const contents = drawer({
      host: this.host,
      story: this.#story,
      typed: this.#menu.typed,
      snapshot: this.#update?.snapshot,
      attempt: (job) => (dialog.close(), this.#attempt(job)),
    });
    const dialog = this.#popUp({ title: "More", className: "more" }, ...contents);
  }

  /** Show or hide each verb's help. @type {(isOn: boolean, isChosen?: boolean) => void} */
  #explains(isOn, isChosen = true) {
    this.#explain.ariaPressed = `${this.element.classList.toggle("explains", isOn)}`;
    if (isChosen) keep("ritualdice:explains", isOn);
  }
}
