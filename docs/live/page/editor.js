// The Edit box. It is a plain text field, so phones, screen readers and Undo all know it.

import { make } from "./dom.js";

export const KEYS = "Tab indents. To leave the box, press Escape and then Tab.";
const INDENT = "    ";

/** @param {() => void} run is what Control and Enter does. */
export function editorFor(run) {
  const box = make("textarea", { spellcheck: false, hidden: true, autocapitalize: "off" });
  box.ariaLabel = `The code. Control and Enter runs it. ${KEYS}`;
  let isLeaving = false;
  box.onblur = () => (isLeaving = false);
  box.onkeydown = (press) => {
    const { key, shiftKey, ctrlKey, metaKey, altKey } = press;
    if (key === "Enter" && (ctrlKey || metaKey)) run();
    if (key === "Tab" && !isLeaving && !ctrlKey && !metaKey && !altKey) {
      press.preventDefault();
      indent(box, shiftKey);
    }
    if (key !== "Shift") isLeaving = key === "Escape";
  };
  // A phone's keyboard does not name its keys, but it does say that it is breaking a line.
  box.onbeforeinput = (input) => {
    if (input.inputType !== "insertLineBreak") return;
    input.preventDefault();
    const line = box.value.slice(lineStart(box), box.selectionStart);
    const opensBlock = /^[^#]*[:([{]\s*$/.test(line);
    type(`\n${/^[ \t]*/.exec(line)?.[0]}${opensBlock ? INDENT : ""}`);
  };
  return box;
}

/** Unlike setting the value, this leaves a step for Undo. @param {string} text */
const type = (text) => document.execCommand(text ? "insertText" : "delete", false, text);

/** @param {HTMLTextAreaElement} box */
const lineStart = ({ value, selectionStart }) =>
  value.slice(0, selectionStart).lastIndexOf("\n") + 1;

/** Move the chosen lines in or out by one step. @type {(box: HTMLTextAreaElement, isOut: boolean) => void} */
function indent(box, isOut) {
  const { value, selectionStart: from, selectionEnd: to } = box;
  if (from === to && !isOut) return void type(INDENT);
  const start = lineStart(box);
  const end = from === to ? `${value}\n`.indexOf("\n", to) : to;
  const old = value.slice(start, end);
  const moved = isOut ? old.replace(/^( {1,4}|\t)/gm, "") : old.replace(/^(?=.)/gm, INDENT);
  if (moved === old) return;
  box.setSelectionRange(start, end);
  type(moved);
  const last = Math.max(start, to + moved.length - old.length);
  box.setSelectionRange(from === to ? last : start, last);
}
