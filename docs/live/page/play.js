// A page of the manual that is one game's table.

import { fill, make } from "./dom.js";
import { Python } from "./python.js";
import { soloTable } from "./solo.js";

const root = /** @type {HTMLElement} */ (document.querySelector("#table"));
const progress = make("p", { className: "loading", role: "status" });
const python = new Python((text) => fill(progress, text && make("progress"), text));

root.after(progress);
soloTable(root, { python, ...JSON.parse(root.dataset.about ?? "") });
