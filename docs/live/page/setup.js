// The form that starts a game: the players, your seat, and the switches.

import { fill, make } from "./dom.js";
import { formFor } from "./form.js";

/** @import { Python } from "./python.js" */

const NAMES = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ivy", "Jo"];

/**
 * @param {Python} python
 * @param {{game: string, fewest: number, most: number, usual: number}} about
 * @param {(request: {players: string[], seat: number, rules: unknown}) => void} start
 * @param {(error: unknown) => void} complain
 */
export function setupForm(python, { game, fewest, most, usual }, start, complain) {
  const count = make("input", {
    type: "number",
    min: `${fewest}`,
    max: `${most}`,
    value: `${usual}`,
    required: true,
  });
  const people = make("div", { className: "people" });
  const switches = make("div");
  /** @type {{name: HTMLInputElement, isYou: HTMLInputElement}[]} */
  const seats = [];
  /** The switches now, and those that were advised. They need Python, which the players do not. */
  let rules = Promise.resolve({ read: () => ({}), recommended: {} });

  const seat = () => {
    if (!count.checkValidity()) return;
    seats.length = Math.min(seats.length, count.valueAsNumber);
    for (let n = seats.length; n < count.valueAsNumber; n++) {
      seats.push({
        name: make("input", {
          value: NAMES[n] ?? `Bot ${n + 1}`,
          required: true,
          ariaLabel: `Player ${n + 1}`,
        }),
        isYou: make("input", { type: "radio", name: "you" }),
      });
    }
    seats[0].isYou.checked ||= !seats.some(({ isYou }) => isYou.checked);
    fill(
      people,
      ...seats.map(({ name, isYou }) =>
        make("div", { className: "row" }, name, make("label", {}, isYou, " you")),
      ),
    );
    // The advice follows the size of the table, and what the reader has changed stays changed.
    const asked = python.ask("setup", { game, players: seats.length });
    rules = Promise.all([rules.catch(() => null), asked]).then(
      ([before, { schema, recommended }]) => {
        const form = formFor(schema, {
          ...recommended,
          ...(before && changes(before.read(), before.recommended)),
        });
        fill(switches, form.element);
        return { read: form.read, recommended };
      },
    );
    rules.catch(complain);
  };
  count.oninput = seat;
  seat();

  /** @param {SubmitEvent} event */
  const onsubmit = (event) => {
    event.preventDefault();
    const table = {
      players: seats.map(({ name }) => name.value.trim()),
      seat: seats.findIndex(({ isYou }) => isYou.checked),
    };
    rules.then(({ read }) => start({ ...table, rules: read() }), complain);
  };
  return make(
    "form",
    { className: "setup", onsubmit, noValidate: true },
    make(
      "label",
      {},
      make("b", {}, "Players "),
      count,
      make("small", {}, ` ${fewest} to ${most}. Bots play every seat but yours.`),
    ),
    people,
    make("details", {}, make("summary", {}, "Switches (set to what we recommend)"), switches),
    make("button", { className: "primary" }, "Start the game"),
  );
}

/** @type {(now: Record<string, unknown>, before: Record<string, unknown>) => Record<string, unknown>} */
const changes = (now, before) =>
  Object.fromEntries(
    Object.entries(now).filter(
      ([key, value]) => JSON.stringify(value) !== JSON.stringify(before[key]),
    ),
  );
