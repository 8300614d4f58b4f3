// Run and Edit, on each example of a page, and Play, on each recipe.

/** @import { Result } from "../generated/result.js" */
/** @import { Child } from "./dom.js" */
/** @import { Links } from "./notice.js" */

import { button, drawing, fill, make, reveal } from "./dom.js";
import { editorFor, KEYS } from "./editor.js";
import { Python } from "./python.js";
import { keep, recall } from "./storage.js";

/** Each edit, with the code that it replaces, outlives a reload. */
const EDITS = `ritualdice:edits:${location.pathname}`;
/** So does the table, by the number of its recipe. */
const SEATED = `ritualdice:seated:${location.pathname}`;
const BUSY = "Another example is still running.";

/** What Python is doing, and the example that tells of it. @type {{asker: Example, teller: Example} | undefined} */
let job;
/** The one recipe that has a table. @type {{recipe: Example, close(): void} | undefined} */
let seated;
/** It stands under the table, for as long as the table's own request is slow. */
const stuck = make("p", { className: "example-bar stuck" });
stuck.append(
  make("span", { role: "status" }, "The recipe is still running."),
  button("Stop", stop),
);
const python = new Python(
  (text) => job?.teller.tell(make("progress"), text || "Running"),
  () => (python.isSlow && !job ? seated?.recipe.seat.append(stuck) : stuck.remove()),
);

/** A block of code. It is a recipe if it shows part of a file, which later examples import. */
class Example {
  /** The edited examples on which its output rests. @type {Example[]} */
  restsOn = [];
  /** The edit that Reset last took away. @type {string | undefined} */
  discarded;

  /** @param {HTMLElement} element */
  constructor(element) {
    this.element = element;
    /**
     * @type {{
     *   source: string, needs?: string, file?: {path: string, text: string},
     *   table?: {links: Links, rulebook: string},
     * }}
     */
    const { source, needs, file, table } = JSON.parse(element.dataset.example ?? "");
    this.source = source;
    this.needs = needs;
    this.file = file;
    this.table = table;
    this.editor = editorFor(() => this.run());
    this.editor.oninput = () => (this.fit(), keepEdits());
    const isAtWork = () => job?.asker === this || job?.teller === this;
    this.runButton = button("Run", () => (isAtWork() ? stop() : this.run()), "run");
    this.editButton = button("Edit", () => (this.editor.hidden ? this.edit() : this.reset()));
    this.undoButton = button("Undo reset", () => this.edit(this.discarded));
    this.closeButton = Object.assign(button("Close the table", leaveTable), { hidden: true });
    this.status = make("span", { role: "status" }, needs && `To run this, install ${needs}.`);
    this.output = make("pre", { className: "output", hidden: true, "aria-live": "polite" });
    this.output.tabIndex = 0;
    this.cause = make("div", { className: "cause", "aria-live": "polite" });
    this.seat = make("div", { className: "seat-here" });
    const bar = make("div", { className: "example-bar" }, this.status);
    if (!needs) bar.append(this.closeButton, this.undoButton, this.editButton, this.runButton);
    if (!needs && table) bar.append(button("Play", () => this.play(), "play"));
    const keys = make("small", { className: "keys", ariaHidden: "true" }, KEYS);
    element.append(this.editor, keys, bar, this.output, this.cause, this.seat);
    this.show();
  }

  get isEdited() {
    return this.editor.value !== this.source;
  }

  /** A recipe is run by the first example after it. */
  get runner() {
    return examples.slice(examples.indexOf(this)).find(({ file, needs }) => !file && !needs);
  }

  get above() {
    return examples.slice(0, examples.indexOf(this)).filter(({ needs }) => !needs);
  }

  /** The boards between this example and the next. */
  get boards() {
    const after = landmarks.slice(landmarks.indexOf(this.element) + 1);
    const end = after.findIndex((element) => element.matches(".example"));
    return end < 0 ? after : after.slice(0, end);
  }

  /** @param {Child[]} words */
  tell(...words) {
    fill(this.status, ...words);
  }

  fit() {
    this.editor.rows = this.editor.value.split("\n").length + 1;
  }

  /** Show the editor with this code in it, or else the code as it was printed. @param {string} [code] */
  show(code) {
    const isEditing = this.element.classList.toggle("editing", code !== undefined);
    this.editButton.textContent = isEditing ? "Reset" : "Edit";
    this.undoButton.hidden = isEditing || this.discarded === undefined;
    Object.assign(this.editor, { hidden: !isEditing, value: code ?? this.source });
    this.fit();
  }

  edit(code = this.source) {
    this.show(code);
    this.editor.setSelectionRange(0, 0);
    this.editor.focus();
    keepEdits();
  }

  /** Put the edit aside, and forget all that came of it. */
  reset() {
    if (this.isEdited) this.discarded = this.editor.value;
    this.show();
    keepEdits();
    if (seated?.recipe === this) leaveTable();
    for (const other of examples) {
      if (other !== this && other !== this.runner && !other.restsOn.includes(this)) continue;
      if (job?.teller === other) stop();
      other.clear();
    }
  }

  clear() {
    this.restsOn = [];
    this.tell();
    fill(this.output).hidden = true;
    fill(this.cause);
    for (const board of this.boards) fill(board, printedBoards.get(board));
  }

  /** @param {Result} result */
  print({ printed, boards }) {
    const lines = printed.flatMap(({ text, error }) => [
      text,
      error && make("span", { className: "error" }, error),
    ]);
    fill(this.output, ...lines).hidden = !lines.some(Boolean);
    if (printed.at(-1)?.error) this.output.scrollTop = this.output.scrollHeight;
    boards.forEach((svg, index) => fill(this.boards[index], drawing(svg)));
  }

  /**
   * Give Python some work, which the reader can stop. It ends with what this example is to say.
   * @param {Example} asker
   * @param {() => Promise<string>} work
   */
  async do(asker, work) {
    if (job) return job.teller === this || asker.tell(BUSY);
    job = { asker, teller: this };
    asker.runButton.textContent = this.runButton.textContent = "Stop";
    asker.clear();
    this.clear();
    this.tell(make("progress"), "Running");
    this.status.scrollIntoView({ block: "nearest" });
    this.restsOn = [...this.above, this].filter(({ isEdited }) => isEdited);
    const said = await work().catch((error) => error.message);
    job = undefined;
    for (const other of examples) if (other.status.textContent === BUSY) other.tell();
    asker.runButton.textContent = this.runButton.textContent = "Run";
    // A Reset may have cleared it meanwhile.
    if (this.status.hasChildNodes()) this.tell(said);
  }

  run() {
    const { runner } = this;
    if (!runner) return this.tell("No example uses this.");
    runner.do(this, () => runner.runAndExplain());
  }

  async runAndExplain() {
    const typed = new Map(this.restsOn.map((edited) => [edited, edited.editor.value]));
    const edits = this.restsOn.filter((edited) => edited !== this);
    const earlier = this.above.filter(({ file }) => !file);
    /** Run it with only these of the edits above it. @param {Example[]} kept */
    const runWith = (kept) => {
      const code = (/** @type {Example} */ one) =>
        (one === this || kept.includes(one) ? typed.get(one) : undefined) ?? one.source;
      return python.ask("run", {
        earlier: earlier.map(code),
        source: code(this),
        ...filesOf(code),
        viewers: this.boards.map((board) => board.dataset.viewer ?? null),
      });
    };
    const result = await runWith(edits).catch((error) => {
      if (error.code === "stopped" && this.restsOn.length)
        fill(this.cause, ...edits.map((edit) => edit.named("It was running after")));
      throw error;
    });
    this.print(result);

    // Each edit is left out in turn, and stays out if the output is the same without it.
    const isSame = (/** @type {Result} */ { printed }) =>
      JSON.stringify(printed) === JSON.stringify(result.printed);
    let causes = edits;
    const lines = [];
    for (const edit of edits) {
      const others = causes.filter((other) => other !== edit);
      const without = await runWith(others);
      const [now, before] = [result, without].map((it) => it.errors_above[earlier.indexOf(edit)]);
      const raised = now?.find((error) => !before.includes(error));
      if (isSame(without)) causes = others;
      else lines.push(edit.named("The output is different because of", raised));
    }
    // Code that prints something new each time is no edit's doing.
    if (lines.length && isSame(await runWith(causes))) fill(this.cause, ...lines);
    return this.output.hidden ? "It ran, and printed nothing." : "It ran, and printed:";
  }

  /** A sentence that leads back to this edit. @type {(opening: string, error?: string) => HTMLElement} */
  named(opening, error) {
    const [was, is] = [this.source, this.editor.value].map((code) => code.split("\n"));
    const added = is.find((line) => line.trim() && !was.includes(line));
    const line = added ?? was.find((old) => !is.includes(old));
    const heading = this.element.closest("section")?.querySelector("h1, h2, h3, h4");
    const title = heading?.textContent?.replace("¶", "");
    const onclick = (/** @type {Event} */ click) => (click.preventDefault(), this.editor.focus());
    return make(
      "p",
      {},
      `${opening} `,
      make("a", { href: "", onclick }, `your edit under “${title}”`),
      line && (added ? ", where you wrote " : ", where you took out "),
      line && make("code", {}, line.trim()),
      ".",
      error && " That code raised ",
      error && make("span", { className: "error" }, error.trim().split("\n").at(-1)),
    );
  }

  /** Seat the reader under this recipe's variant, as it is now written. */
  play() {
    const recipe = this.file?.path.replace(/\.py$/, "");
    this.do(this, async () => {
      leaveTable();
      const { soloTable } = await import("./solo.js");
      const result = await python.ask("run", {
        earlier: [],
        source: `import runner; runner.offer(${JSON.stringify(recipe)})`,
        ...filesOf(({ editor }) => editor.value),
        viewers: [],
      });
      this.restsOn = [];
      this.print(result);
      if (result.printed.some(({ error }) => error)) {
        reveal(this.output);
        return "This recipe cannot be played:";
      }
      const root = this.seat.appendChild(make("div"));
      const { close } = soloTable(root, { python, game: `cookbook/${recipe}`, ...this.table });
      seated = { recipe: this, close };
      keep(SEATED, examples.indexOf(this));
      this.closeButton.hidden = false;
      this.element.querySelector(".example-bar")?.scrollIntoView({ behavior: "instant" });
      return this.isEdited ? "The table has your edit." : "";
    });
  }
}

/** Close the table. Its game is kept. */
function leaveTable() {
  if (!seated) return;
  const { recipe, close } = seated;
  const hadFocus = [recipe.closeButton, stuck].some((it) => it.contains(document.activeElement));
  seated = undefined;
  keep(SEATED, null);
  close();
  if (python.isSlow && (!job || job.teller === recipe)) python.stop();
  fill(recipe.seat);
  if (hadFocus) recipe.editButton.focus();
  recipe.closeButton.hidden = true;
  if (job?.teller !== recipe) recipe.tell();
}

/** A table cannot outlive its Python. */
function stop() {
  const recipe = seated?.recipe;
  leaveTable();
  if (!job) recipe?.tell("Stopped. Any game that was under way is kept.");
  python.stop();
}

/**
 * The whole text of each recipe's file, and for an edited one how many lines lie above its box.
 * @param {(recipe: Example) => string} code
 */
function filesOf(code) {
  /** @type {[Record<string, string>, Record<string, number>]} */
  const [files, edited] = [{}, {}];
  for (const example of examples) {
    const { file, source } = example;
    if (!file) continue;
    const text = files[file.path] ?? file.text;
    files[file.path] = text.replace(source, () => code(example));
    if (code(example) !== source)
      edited[file.path] = text.slice(0, text.indexOf(source)).split("\n").length - 1;
  }
  return { files, edited };
}

function keepEdits() {
  const edits = examples.map(({ isEdited, source, editor, discarded }) => {
    const code = isEdited ? editor.value : undefined;
    return (code ?? discarded) !== undefined && { source, code, discarded };
  });
  keep(EDITS, edits);
}

// Run turns into Stop, Edit into Reset, and the bar moves. So the second click of two does nothing.
let wasOnBar = false;
for (const type of /** @type {const} */ (["mousedown", "click"])) {
  addEventListener(
    type,
    (press) => {
      if (press.detail < 2)
        wasOnBar = !!(/** @type {Element} */ (press.target).closest(".example-bar button"));
      else if (wasOnBar) (press.preventDefault(), press.stopPropagation());
    },
    true,
  );
}

const landmarks = /** @type {HTMLElement[]} */ ([
  ...document.querySelectorAll(".example, .drawn.board"),
]);
const printedBoards = new Map(landmarks.map((element) => [element, element.firstElementChild]));
const examples = landmarks
  .filter((element) => element.matches(".example"))
  .map((element) => new Example(element));

// An edit goes back to its own code, even if a later release has put other examples above it.
for (const [index, edit] of (recall(EDITS) ?? []).entries()) {
  const example = [examples[index], ...examples].find((it) => it && it.source === edit.source);
  if (!example) continue;
  example.discarded = edit.discarded;
  example.show(edit.code);
}

const [visit] = /** @type {PerformanceNavigationTiming[]} */ (
  performance.getEntriesByType("navigation")
);
if (visit?.type === "reload") examples[recall(SEATED)]?.play();
else keep(SEATED, null);
