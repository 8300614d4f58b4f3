// The form that starts a game: the players, your seat, and the switches.

/** @import { Setup } from "../generated/setup.js" */
/** @import { Child } from "./dom.js" */

import { button, fill, make, popUp, rendered } from "./dom.js";
import { formFor, ignoreEnter } from "./form.js";
import { Notice } from "./notice.js";
import "./pointer.js";
import { keep, recall } from "./storage.js";

const NAMES = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ivy", "Jo"];

/**
 * @typedef {Record<string, unknown>} Switches
 *
 * @typedef {object} Settings
 * @property {string} key is where the form is remembered.
 * @property {number} fewest
 * @property {number} most
 * @property {number} usual
 * @property {boolean} [names] is whether to ask for each name, and which seat is yours.
 * @property {Child[]} [extra] are the host's own controls.
 * @property {string} [label]
 * @property {{players: string[], seat: number, rules: Switches}} [like] is a game to start from.
 * @property {(players: number) => Promise<Setup>} advise
 * @property {(switches: Switches) => Promise<string>} [rules] gives how to play, as HTML.
 * @property {(table: {count: number, players: string[], seat: number, rules: Switches}) => unknown} start
 */

/** @param {Settings} settings */
export function setupForm(settings) {
  const { fewest, most, usual, names = true, like, advise, rules } = settings;
  const key = `${settings.key}:setup`;
  /** Only the switches that differ from the advice are kept, since that follows the table's size. */
  const chosen = { count: usual, players: NAMES, seat: 0, changed: {}, ...recall(key) };
  if (like) Object.assign(chosen, { count: like.players.length, seat: like.seat });
  chosen.players = Object.assign([], chosen.players, like?.players);

  const notice = new Notice();
  const limits = { min: `${fewest}`, max: `${most}` };
  const count = make("input", { type: "number", required: true, ...limits, value: chosen.count });
  const people = make("div", { className: "people" });
  const switches = make("div", { className: "switches" });
  /** The switches as they stand, once the host has given its advice. @type {Promise<() => Switches>} */
  let ready;
  let inherited = like?.rules;

  /** @param {number} seat */
  const person = (seat) => {
    const value = (chosen.players[seat] ??= NAMES[seat] ?? `Bot ${seat + 1}`);
    const name = make("input", { value, ariaLabel: `Player ${seat + 1}`, dir: "auto" });
    const isYou = make("input", { type: "radio", name: key, checked: seat === chosen.seat });
    name.oninput = () => (chosen.players[seat] = name.value);
    isYou.oninput = () => (chosen.seat = seat);
    return make("div", { className: "row" }, name, make("label", {}, isYou, "you"));
  };
  const seat = () => {
    if (chosen.seat >= chosen.count) chosen.seat = 0;
    fill(people, ...Array.from({ length: chosen.count }, (_, n) => person(n)));
    ready = advise(chosen.count).then(({ schema, recommended }) => {
      if (inherited) chosen.changed = changes(inherited, recommended);
      inherited = undefined;
      const { element, read } = formFor(schema, { ...recommended, ...chosen.changed });
      const reset = () => ((chosen.changed = {}), seat());
      element.oninput = element.onclick = () => (chosen.changed = changes(read(), recommended));
      fill(switches, button("Go back to what we recommend", reset, "quiet"), element);
      return read;
    });
    ready.catch((error) => notice.complain(error));
  };
  count.oninput = () => {
    if (!count.checkValidity()) return;
    chosen.count = count.valueAsNumber;
    seat();
  };
  seat();

  const submit = make("button", { className: "primary" }, settings.label ?? "Start the game");
  const spinner = make("progress", { ariaHidden: "true" });
  let isWorking = false;
  /** @param {(rules: Switches) => unknown} job */
  const withSwitches = async (job) => {
    if (isWorking) return;
    isWorking = true;
    submit.append(spinner);
    try {
      await job((await ready)());
    } catch (error) {
      notice.complain(error);
      notice.element.scrollIntoView({ block: "nearest" });
    }
    isWorking = false;
    spinner.remove();
  };
  const showRules = () =>
    withSwitches(async (now) => {
      const text = rendered((await rules?.(now)) ?? "");
      popUp(form, { title: "How to play", className: "rules" }, ...text);
    });
  const sizes = fewest === most ? `${most}` : `${fewest} to ${most}`;
  const form = make(
    "form",
    { className: "setup panel", noValidate: true, ariaLabel: "A new game" },
    make(
      "label",
      { className: "row" },
      make("b", {}, "Players"),
      count,
      make("small", {}, `${sizes}.`, names && " Bots play every seat but yours."),
    ),
    names && people,
    ...(settings.extra ?? []),
    make("details", {}, make("summary", {}, "Switches (house rules)"), switches),
    notice.element,
    make("div", { className: "row" }, submit, rules && button("How to play", showRules)),
  );
  form.addEventListener("keydown", ignoreEnter);
  form.oninput = () => (notice.clear(), keep(key, chosen));
  form.onsubmit = (event) => {
    event.preventDefault();
    if (!count.checkValidity()) {
      notice.say("refusal", `This game is for ${sizes} players.`);
      return count.focus();
    }
    keep(key, chosen);
    const players = chosen.players
      .slice(0, chosen.count)
      .map((/** @type {string} */ n) => n.trim());
    withSwitches((now) =>
      settings.start({ count: chosen.count, players, seat: chosen.seat, rules: now }),
    );
  };
  return form;
}

/** @type {(now: Switches, before: Switches) => Switches} */
const changes = (now, before) =>
  Object.fromEntries(
    Object.entries(now).filter(
      ([key, value]) => key in before && JSON.stringify(value) !== JSON.stringify(before[key]),
    ),
  );
