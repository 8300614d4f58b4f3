// A table under a scripted host, with no Python in the page.

import { python } from "./site.js";

/** Updates of one match. `lines` is Python that sets `match`, and calls `send(seat, since)`. */
export const updatesOf = (lines) =>
  JSON.parse(
    python(`
import json, ritualdice as rd
from ritualdice import polaris, ravens, roses, starboard
from ritualdice_examples.page_data import *
sent = []
send = lambda seat, since=None: sent.append(update_for(match, seat, since))
${lines}
print(json.dumps(sent))`),
  );

/** A page of the manual, or one with only the table's own styles, that starts no table itself. */
export const visitScripted = (site, options, use, isBare = false) =>
  site.visit(
    "play/ravens.html",
    {
      ...options,
      async before(context) {
        context.setDefaultTimeout(30_000);
        await context.route("**/play.js*", (route) =>
          route.fulfill({ contentType: "text/javascript" }),
        );
        const body = `<!doctype html><link rel="stylesheet" href="../_static/live/table.css"><div id="table"></div>`;
        if (isBare)
          await context.route("**/ravens.html", (route) =>
            route.fulfill({ body, contentType: "text/html" }),
          );
      },
    },
    use,
  );

/** A new table, whose host notes each move in `played`, and has what `window.offers` adds. */
export const sit = (page, update, keeps = false) =>
  page.evaluate(
    async ([update, keeps]) => {
      const { Table } = await import("../_static/live/table.js");
      if (!keeps) localStorage.clear();
      window.played = [];
      const play = async (move) => void played.push(move);
      window.host = { play, rules: async () => "", ...window.offers };
      window.table = new Table(document.querySelector("#table"), host, { key: "test" });
      table.show(update);
    },
    [update, keeps],
  );
export const push = (page, update) => page.evaluate((update) => table.show(update), update);
