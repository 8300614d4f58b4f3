// Run and Edit, on each example of a page.

import { button, drawing, fill, make } from "./dom.js";
import { Python } from "./python.js";

/** @type {Example | undefined} */
let running;
const python = new Python((text) => running?.tell(text || "Running", true));

/** A block of code. It is a recipe if it shows part of a file, which later examples import. */
class Example {
  /** @param {HTMLElement} element */
  constructor(element) {
    this.element = element;
    /** @type {{source: string, file?: {path: string, text: string}, needs?: string}} */
    const { source, file, needs } = JSON.parse(element.dataset.example ?? "");
    this.source = source;
    this.file = file;
    this.needs = needs;
    this.editor = make("textarea", {
      value: source,
      spellcheck: false,
      hidden: true,
      autocapitalize: "off",
    });
    this.editor.ariaLabel = "The code. Control and Enter runs it.";
    this.editor.oninput = () => (this.editor.rows = this.editor.value.split("\n").length + 1);
    this.editor.onkeydown = (key) => {
      if (key.key === "Enter" && (key.ctrlKey || key.metaKey)) this.run();
    };
    this.runButton = button(
      "Run",
      () => (running?.isRunFor(this) ? python.stop() : this.run()),
      "run",
    );
    this.editButton = button("Edit", () => this.edit());
    this.status = make("span", { role: "status" }, needs && `To run this, install ${needs}.`);
    this.output = make("pre", { className: "output", hidden: true, "aria-live": "polite" });
    const bar = make("div", { className: "example-bar" }, this.status);
    if (!needs) bar.append(this.editButton, this.runButton);
    element.append(this.editor, bar, this.output);
  }

  /** A recipe is run by the first example after it. */
  get runner() {
    return examples.slice(examples.indexOf(this)).find(({ file, needs }) => !file && !needs);
  }

  /** @param {Example} other */
  isRunFor(other) {
    return other.runner === this;
  }

  /** Open the editor, or close it and forget the edit. */
  edit() {
    const isEditing = this.element.classList.toggle("editing");
    this.editButton.textContent = isEditing ? "Reset" : "Edit";
    Object.assign(this.editor, {
      hidden: !isEditing,
      value: this.source,
      rows: this.source.split("\n").length + 1,
    });
    this.editor.focus();
    if (isEditing) return;
    this.output.hidden = true;
    this.tell("");
    for (const board of this.runner?.boards() ?? []) fill(board, printedBoards.get(board));
  }

  /** @param {string} text */
  tell(text, isBusy = false) {
    fill(this.status, isBusy && make("progress"), text);
  }

  /** The boards between this example and the next. */
  boards() {
    const after = landmarks.slice(landmarks.indexOf(this.element) + 1);
    const end = after.findIndex((element) => element.matches(".example"));
    return end < 0 ? after : after.slice(0, end);
  }

  async run() {
    const { runner } = this;
    if (!runner) return this.tell("No example uses this.");
    if (running) return this.tell("Another example is still running.");
    const boards = runner.boards();
    const earlier = examples
      .slice(0, examples.indexOf(runner))
      .filter(({ file, needs }) => !file && !needs);
    running = runner;
    this.runButton.textContent = runner.runButton.textContent = "Stop";
    this.tell("");
    runner.output.hidden = true;
    runner.tell("Running", true);
    runner.status.scrollIntoView({ block: "nearest" });
    try {
      const { printed, boards: drawn } = await python.ask("run", {
        earlier: earlier.map(({ editor }) => editor.value),
        source: runner.editor.value,
        files: editedFiles(),
        viewers: boards.map((board) => board.dataset.viewer ?? null),
      });
      const lines = printed.flatMap(({ text, error }) => [
        text,
        error && make("span", { className: "error" }, error),
      ]);
      fill(runner.output, ...lines).hidden = !lines.some(Boolean);
      drawn.forEach((svg, index) => fill(boards[index], drawing(svg)));
      runner.tell(runner.output.hidden ? "It ran, and printed nothing." : "It ran, and printed:");
    } catch (error) {
      runner.tell(/** @type {Error} */ (error).message);
    } finally {
      running = undefined;
      this.runButton.textContent = runner.runButton.textContent = "Run";
    }
  }
}

/** The whole text of each recipe's file, with the reader's edits in place. */
function editedFiles() {
  /** @type {Record<string, string>} */
  const files = {};
  for (const { file, source, editor } of examples) {
    if (file)
      files[file.path] = (files[file.path] ?? file.text).replace(source, () => editor.value);
  }
  return files;
}

const landmarks = /** @type {HTMLElement[]} */ ([
  ...document.querySelectorAll(".example, .drawn.board"),
]);
const printedBoards = new Map(landmarks.map((element) => [element, element.firstElementChild]));
const examples = landmarks
  .filter((element) => element.matches(".example"))
  .map((element) => new Example(element));
