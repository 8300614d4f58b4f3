// The form that starts a game: the players, your seat, and the switches.

/** @import { Setup } from "../generated/setup.js" */
/** @import { Child } from "./dom.js" */
/** @import { Schema } from "./schema.js" */

import { counter } from "./controls.js";
import { button, fill, make, popUp, rendered, spaced } from "./dom.js";
import { formFor, ignoreEnter } from "./form.js";
import { Notice } from "./notice.js";
import "./pointer.js";
import { keep, recall } from "./storage.js";
import { opening } from "./story.js";

const NAMES = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ivy", "Jo"];
const LONGEST_NAME = 100;
const LOADING = "The switches and any house rules are still loading.";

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
 * @property {{players: string[], seat: number}} [like] are the people of an earlier game.
 * @property {(players: number) => Promise<Setup>} advise
 * @property {(switches: Switches) => Promise<string>} [rules] gives how to play, as HTML.
 * @property {(table: {count: number, players: string[], seat: number, rules: Switches}) => unknown} start
 */

/** @param {Settings} settings */
export function setupForm(settings) {
  const { fewest, most, usual, names = true, like, advise, rules } = settings;
  const key = `${settings.key}:setup`;
  /** Of the switches, only those that the person has changed are kept. */
  const blank = { count: usual, players: NAMES, seat: 0, isOurs: false, changed: {} };
  const chosen = { ...blank, ...recall(key) };
  if (like) Object.assign(chosen, { count: like.players.length, seat: like.seat });
  chosen.players = Object.assign([], chosen.players, like?.players);

  const notice = new Notice();
  const limits = { min: `${fewest}`, max: `${most}` };
  const count = make("input", { type: "number", required: true, ...limits, value: chosen.count });
  const people = make("div", { className: "people" });
  const switches = make("div", { className: "switches" });
  const variant = make("div");
  const isOurs = make("input", { type: "checkbox", checked: chosen.isOurs });
  const added = make("small");
  const ours = make("label", { className: "row ours", hidden: true }, isOurs);
  ours.append(make("span", {}, make("b", {}, "Add our house rules"), added));
  const inForce = make("p", { className: "whose", role: "status" }, LOADING);
  /** The switches as they stand, once the host has given its advice. @type {Promise<() => Switches>} */
  let ready;

  /** @param {number} seat */
  const person = (seat) => {
    const value = (chosen.players[seat] ??= NAMES[seat] ?? `Bot ${seat + 1}`);
    const name = make("input", { value, ariaLabel: `Player ${seat + 1}`, dir: "auto" });
    const isYou = make("input", { type: "radio", name: key, checked: seat === chosen.seat });
    const left = counter(name, LONGEST_NAME);
    name.oninput = () => ((chosen.players[seat] = name.value), left.count());
    isYou.oninput = () => (chosen.seat = seat);
    return make("div", { className: "row" }, name, make("label", {}, isYou, "you"), left.element);
  };
  const seat = () => {
    if (chosen.seat >= chosen.count) chosen.seat = 0;
    fill(people, ...Array.from({ length: chosen.count }, (_, n) => person(n)));
    ready = advise(chosen.count).then(showSwitches);
    ready.catch((error) => (fill(inForce), notice.complain(error)));
  };
  /** @param {Setup} setup */
  const showSwitches = ({ schema, defaults, recommended, house_rules: houseRules }) => {
    const house = changes(recommended, defaults);
    ours.hidden = !Object.keys(house).length;
    const hasOurs = chosen.isOurs && !ours.hidden;
    const base = hasOurs ? recommended : defaults;
    chosen.changed = changes(chosen.changed, base);
    const { element, read } = formFor(schema, { ...base, ...chosen.changed });
    const reset = button("Undo my changes", () => ((chosen.changed = {}), seat()), "quiet");
    const tell = () => {
      const whose = houseRules.length ? "the house rule above" : "the author's game";
      const own = settingsIn(chosen.changed, schema);
      const sentence = `You will play ${whose}${hasOurs ? ", with our house rules" : ""}.`;
      fill(inForce, sentence, own && make("b", {}, ` You have changed: ${own} `), own && reset);
      keep(key, chosen);
    };
    element.oninput =
      element.onchange =
      element.onclick =
        () => {
          chosen.changed = changes(read(), base);
          tell();
        };
    fill(variant, houseRules.length > 0 && opening(houseRules));
    fill(added, settingsIn(house, schema));
    fill(switches, element);
    tell();
    return read;
  };
  isOurs.oninput = () => ((chosen.isOurs = isOurs.checked), seat());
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
    variant,
    make(
      "label",
      { className: "row" },
      make("b", {}, "Players"),
      count,
      make("small", {}, `${sizes}.`, names && " Bots play every seat but yours."),
    ),
    names && people,
    ...(settings.extra ?? []),
    ours,
    make("details", {}, make("summary", {}, "Switches (single rules)"), switches),
    inForce,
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

/** Switches by their labels: "Turn limit: 12. Must take: yes." @type {(switches: Switches, schema: Schema) => string} */
function settingsIn(switches, { properties = {} }) {
  const said = (/** @type {unknown} */ value) => {
    if (typeof value === "boolean") return value ? "yes" : "no";
    return value && typeof value === "object" ? "your own" : spaced(value ?? "not set");
  };
  return Object.entries(switches)
    .map(([key, value]) => `${properties[key]?.title}: ${said(value)}.`)
    .join(" ");
}
