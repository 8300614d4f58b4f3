// The host of a game against bots, which runs in this browser and is kept in it.

/** @import { About } from "../generated/about.js" */
/** @import { Change } from "../generated/change.js" */
/** @import { Links } from "./notice.js" */
/** @import { Answers, Python } from "./python.js" */

import { button, download, fill, make, popUp } from "./dom.js";
import { Notice } from "./notice.js";
import { Pace } from "./pace.js";
import { betweenPresses } from "./pointer.js";
import { Refused } from "./refused.js";
import { setupForm } from "./setup.js";
import { keep, recall } from "./storage.js";
import { Table } from "./table.js";

const NOT_KEPT = "This browser is not keeping the game. To keep it, press More and then Save.";
const NEW_DEFAULTS =
  "The recipe's switches have changed, but a game keeps those that it began with. " +
  "Start a new game to play with the changes.";

/**
 * What the browser keeps of a table. Earlier releases kept only the first two or three of these.
 * @typedef {object} Kept
 * @property {string} save
 * @property {number} seat
 * @property {boolean} [strong] is whether the opponents are the harder ones.
 * @property {string[]} [earlier] are the saves of the games before each "Play again".
 * @property {object} [defaults] are what the switches' defaults were when the table was set up.
 */

/**
 * Seat the reader at a game that Python's `host.GAMES` has.
 * @param {HTMLElement} root
 * @param {{python: Python, game: string, about?: About, links?: Links, rulebook?: string}} settings
 */
export function soloTable(root, { python, game, about, links, rulebook }) {
  const key = `ritualdice:${game}`;
  /** The last that was heard from Python. @type {Change | undefined} */
  let now;
  /** The table as it stands. @type {Partial<Kept>} */
  let kept = recall(key) ?? {};
  /** The save that this tab last saw in the browser's storage. */
  let stored = kept.save;
  let [unanswered, isBusy, isAtTable, isClosed] = [0, false, false, false];
  const notice = new Notice();
  const pace = new Pace(letBotsPlay, prodBots);

  /** @type {<Name extends keyof Answers>(name: Name, request?: object) => Promise<Answers[Name]>} */
  async function ask(name, request = {}) {
    if (isClosed) throw new Refused({ code: "broken", message: "Python has stopped." });
    unanswered++;
    prodBots();
    try {
      return await python.ask(name, { game, ...request });
    } catch (error) {
      isClosed ||= error instanceof Refused && error.code === "broken";
      throw error;
    } finally {
      // Whoever asked takes the answer first.
      setTimeout(() => (unanswered--, prodBots()));
    }
  }

  const table = new Table(
    root,
    {
      async play(move) {
        const { change, warning } = await ask("play", { ...move, since: table.cursor });
        if (change) take(change);
        return { warning };
      },
      async takeBack() {
        const { change, action } = await ask("take_back");
        take(change);
        return action;
      },
      rules: () => ask("rules"),
      hint: () => ask("hint"),
      story: (n, before) => ask("story", { save: kept.earlier?.[n], seat: kept.seat, before }),
      async playAgain() {
        const change = await ask("next_game");
        take(change, { earlier: [...(kept.earlier ?? []), kept.save ?? ""] });
      },
      onBusy: (value) => ((isBusy = value), prodBots()),
      tools: [
        { label: "Save", run: () => offer(now?.save ?? "") },
        { label: "New game", run: showSetup },
        pace.select,
      ],
    },
    { key, links, rulebook },
  );

  /** @type {(change: Change, more?: Partial<Kept>) => void} */
  function take(change, more) {
    yieldToOtherTab();
    if (isClosed) return;
    const { save, update } = (now = change);
    kept = { ...kept, ...more, save };
    const isKept = keep(key, kept);
    if (isKept) stored = save;
    table.announce(isKept ? change.notice : NOT_KEPT);
    table.show({ ...update, earlier_games: kept.earlier?.length ?? 0 });
  }

  function letBotsPlay() {
    ask("let_bots_play", { since: table.cursor }).then(take, (error) => table.complain(error));
  }

  function prodBots() {
    const bots = now && isAtTable && !isClosed ? now.bots : "idle";
    const { goesOn, ...state } = pace.set(bots, { isBusy, isAsking: unanswered > 0 });
    table.showBots({ ...state, canTakeBack: !!now?.can_take_back });
    const isWorking = unanswered > 0 || goesOn;
    if (isWorking) root.ariaBusy = "true";
    // An answer that comes during a press is not drawn until the press is over.
    betweenPresses(() => (root.ariaBusy = `${isWorking}`));
  }

  /** A new table, with no earlier games. @type {(name: "start" | "resume", request: {seat: number, save?: string}, strong: boolean) => Promise<void>} */
  async function sitDown(name, request, strong) {
    const change = await ask(name, { ...request, strong });
    take(change, { seat: request.seat, strong, earlier: [], defaults: change.defaults });
    showTable();
  }

  function showTable() {
    if (isClosed) return;
    isAtTable = true;
    notice.clear();
    fill(root, table.element);
    table.focus();
    prodBots();
  }

  /** @param {string} save */
  function offer(save) {
    download(`${game.split("/").pop()}.json`, save, "application/json");
  }

  /** A save holds every seat's secrets, and does not say whose it is. @type {(save: string, isStrong: boolean) => Promise<void>} */
  async function openSave(save, isStrong) {
    const sit = (/** @type {number} */ seat) => {
      dialog.close();
      sitDown("resume", { save, seat }, isStrong).catch((error) => notice.complain(error));
    };
    const players = await ask("players_in", { save });
    const seats = players.map((name, seat) => button(name, () => sit(seat)));
    const dialog = popUp(
      root,
      { title: "Which player are you?", leave: "Cancel" },
      make("div", { className: "row" }, ...seats),
    );
  }

  async function showSetup() {
    isAtTable = false;
    prodBots();
    const { has_strong_bot: hasStrongBot, ...sizes } = (about ??= await ask("about"));
    if (isClosed) return;
    const harder = make("input", { type: "checkbox", checked: !!kept.strong });
    const snapshot = now?.update.snapshot;
    const form = setupForm({
      ...sizes,
      key,
      like: snapshot && { players: snapshot.players, seat: snapshot.seat ?? 0 },
      extra: [hasStrongBot && make("label", { className: "row" }, harder, "Harder opponents")],
      advise: (players) => ask("setup", { players }),
      rules: (switches) => ask("rules", { switches }),
      start: ({ count, ...request }) => sitDown("start", request, harder.checked),
    });
    const file = make("input", { type: "file", accept: ".json", hidden: true });
    file.onchange = async () => {
      const save = await file.files?.[0]?.text();
      file.value = "";
      notice.clear();
      if (save !== undefined) openSave(save, harder.checked).catch((e) => notice.complain(e));
    };
    const unopened = !now && kept.save;
    const replaced = snapshot?.outcome ? "the story so far" : "the one under way";
    const others = make(
      "div",
      { className: "row" },
      now && button("Back to your game", showTable),
      button("Open a save", () => file.click(), "quiet"),
      unopened && button("Save the game that was kept", () => offer(unopened), "quiet"),
      now && make("small", {}, `A new game replaces ${replaced}.`),
      file,
    );
    // The table may itself be waiting to be drawn.
    betweenPresses(() => {
      fill(root, notice.element, form, others);
      if (now) form.querySelector("input")?.focus();
    });
  }

  function close() {
    isClosed = true;
    removeEventListener("storage", yieldToOtherTab);
    prodBots();
    fill(root);
  }

  /** Two tabs would write over each other's game, so the one that falls behind stops. */
  function yieldToOtherTab() {
    if (isClosed || (recall(key)?.save ?? stored) === stored) return;
    close();
    const again = button("Play it here", () => location.reload());
    fill(root, make("p", {}, "This game has gone on in another tab. ", again));
  }

  async function begin() {
    const { save, seat, strong = false, defaults } = kept;
    fill(root, notice.element);
    try {
      if (save) {
        const change = await ask("resume", { save, seat, strong });
        take(change, { defaults: defaults ?? change.defaults });
        const isSame = JSON.stringify(kept.defaults) === JSON.stringify(change.defaults);
        if (isSame || !game.startsWith("cookbook/")) return showTable();
        notice.say("advice", NEW_DEFAULTS);
      }
    } catch (error) {
      notice.complain(error);
      if (isClosed) return;
      notice.element.firstElementChild?.prepend("The game that was kept cannot be opened. ");
    }
    await showSetup();
  }

  addEventListener("storage", yieldToOtherTab);
  begin().catch((error) => notice.complain(error));
  return { close };
}
