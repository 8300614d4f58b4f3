// What lies behind a table's More button.

/** @import { Snapshot } from "../generated/update.js" */
/** @import { Story } from "./story.js" */
/** @import { Host } from "./table.js" */

import { button, download, make } from "./dom.js";
import { keep } from "./storage.js";
import { opening } from "./story.js";

/**
 * @param {object} table
 * @param {Host} table.host
 * @param {Story} table.story
 * @param {HTMLElement} table.typed is where a move can be typed.
 * @param {Snapshot} [table.snapshot]
 * @param {(job: () => unknown) => void} table.attempt closes the drawer, and does a job.
 * @returns {import("./dom.js").Child[]}
 */
export function drawer({ host, story, typed, snapshot, attempt }) {
  const run = async () => download("story.txt", await story.text());
  const saving = host.story ? [{ label: "Save the story", run }] : [];
  const tools = [...saving, ...(host.tools ?? [])].map((tool) =>
    tool instanceof HTMLElement ? tool : button(tool.label, () => attempt(tool.run)),
  );
  const types = make("input", { type: "checkbox", checked: !typed.hidden });
  types.onchange = () => {
    typed.hidden = !types.checked;
    keep("ritualdice:types-moves", types.checked);
  };
  return [
    make("div", { className: "row" }, ...tools),
    snapshot?.seat !== null && make("label", { className: "row" }, types, "Let me type my moves"),
    opening(story.inForce),
    make("h3", {}, "The table in words"),
    make("pre", { className: "summary" }, snapshot?.summary),
  ];
}
