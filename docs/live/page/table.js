// A table for any of the games. All that it shows and offers comes from a seat's snapshot.

/** @import { EventEntry, OddsEntry, Update } from "../generated/update.js" */
/** @import { Change } from "./python.js" */

import { button, fill, make, spaced } from "./dom.js";
import { Menu } from "./menu.js";
import { percent, picture } from "./pictures.js";
import { Python, Refused } from "./python.js";
import { setupForm } from "./setup.js";

/** How many milliseconds a bot takes over a move. */
const PACES = {
  "Slow bots": 1600,
  "Brisk bots": 600,
  "Instant bots": 0,
  "Bots wait for a click": Infinity,
};

const root = /** @type {HTMLElement} */ (document.querySelector("#table"));
/** @type {{game: string, fewest: number, most: number, usual: number, links: Record<string, [string, string]>}} */
const about = JSON.parse(root.dataset.about ?? "");
const { game } = about;
const KEY = `ritualdice:${game}`;

/** The last that was heard from the host. @type {Update | undefined} */
let now;
let [unanswered, timer, isPlaying] = [0, 0, false];

const progress = make("p", { className: "progress", role: "status" });
const python = new Python((text) => fill(progress, text && make("progress"), text));
const notice = make("div", { className: "notice", role: "alert" });
const scene = make("div", { className: "picture" });
const summary = make("pre", { className: "summary" });
const inWords = make(
  "details",
  { className: "state" },
  make("summary", {}, "The table in words"),
  summary,
);
const story = make("ol", {
  className: "story",
  role: "log",
  ariaLabel: "What has happened",
  tabIndex: 0,
});
const question = make("p", { className: "question", tabIndex: -1, "aria-live": "polite" });
const gambles = make("ul", { className: "odds" });
const menu = new Menu(play, prodBots);
const goOn = button("Let the others play", letBotsPlay, "primary");
const again = button("Play again", () => change("next_game"), "primary");
const line = make("input", {
  ariaLabel: "Type a move",
  placeholder: "Or type a move",
  autocapitalize: "off",
  autocomplete: "off",
});
const [hint, takeBack] = [
  button("Hint", showHint, "quiet"),
  button("Take back", () => change("take_back"), "quiet"),
];
const pace = make(
  "select",
  { ariaLabel: "The pace of the bots" },
  ...Object.keys(PACES).map((name) => new Option(name)),
);
const file = make("input", { type: "file", accept: ".json", hidden: true, onchange: openSave });

const table = make(
  "div",
  { className: `playing ${game}` },
  scene,
  make(
    "div",
    { className: "talk" },
    story,
    make(
      "div",
      { className: "turn" },
      question,
      menu.element,
      make("div", { className: "verbs" }, goOn, again),
      gambles,
    ),
    make("form", { className: "row typed", onsubmit: playLine }, line, make("button", {}, "Send")),
    make(
      "div",
      { className: "verbs tools" },
      hint,
      takeBack,
      button("Save", download, "quiet"),
      button("New game", showSetup, "quiet"),
      pace,
    ),
  ),
  inWords,
);

/** Ask the host for a change, and show what comes of it. @type {(name: Change, request?: object) => Promise<boolean>} */
async function change(name, request = {}) {
  try {
    const update = await patiently(python.ask(name, request));
    if (name !== "let_bots_play" || notice.querySelector(".advice")) fill(notice);
    show(update, !("since" in request), name !== "let_bots_play");
    localStorage.setItem(KEY, JSON.stringify({ save: update.save, seat: update.snapshot.seat }));
    return true;
  } catch (error) {
    complain(error);
    return false;
  } finally {
    prodBots();
  }
}

/** Bots do not move while Python has a request. @type {<T>(answer: Promise<T>) => Promise<T>} */
function patiently(answer) {
  unanswered++;
  prodBots();
  return answer.finally(() => unanswered--);
}

/** Play a typed line, or an answer to the menu. @param {string | object} answer */
async function play(answer) {
  if (!now || isPlaying) return false;
  isPlaying = true;
  const wasPlayed = await change("play", {
    answer,
    ticket: now.snapshot.ticket,
    since: now.snapshot.count,
  });
  if (wasPlayed) menu.words.value = "";
  isPlaying = false;
  prodBots();
  return wasPlayed;
}

/** @param {SubmitEvent} event */
async function playLine(event) {
  event.preventDefault();
  if (line.value.trim() && (await play(line.value))) line.value = "";
}

function letBotsPlay() {
  if (!unanswered) change("let_bots_play", { since: now?.snapshot.count });
}

/** Bots play on by themselves, unless the reader has a new chance or is filling in a form. */
function prodBots() {
  clearTimeout(timer);
  const delay = Object.values(PACES)[pace.selectedIndex];
  const isWriting = menu.isOpen || menu.words.value !== "";
  const goesOn = now?.bots === "ready" && !isWriting && delay < Infinity && table.isConnected;
  const isFocused = document.activeElement === goOn;
  goOn.hidden = !now || now.bots === "idle" || goesOn || menu.isOpen;
  if (isFocused && goOn.hidden) question.focus({ preventScroll: true });
  root.ariaBusy = `${unanswered > 0 || goesOn}`;
  if (goesOn && !unanswered) timer = setTimeout(letBotsPlay, delay);
}

/** @type {(update: Update, isWholeStory: boolean, wasOwnDoing: boolean) => void} */
function show(update, isWholeStory, wasOwnDoing) {
  const { snapshot } = (now = update);
  const focused = /** @type {HTMLElement} */ (document.activeElement);
  const hadFocus = root.contains(focused);
  if (!table.isConnected) {
    showTable();
    inWords.open = !update.board;
  }
  if (wasOwnDoing) menu.open();

  const known = isWholeStory ? 0 : (snapshot.events[0]?.number ?? Infinity);
  while (story.children.length > known) story.lastChild?.remove();
  story.append(...snapshot.events.map((event) => told(event, snapshot.seat)));
  story.scrollTop = story.scrollHeight;

  fill(scene, picture(update, { play, open: (answer) => menu.open(answer) }));
  fill(summary, snapshot.summary);
  // The prompt has a line for each gamble, for hosts that have only text.
  const [asked, ...more] = snapshot.prompt
    .split("\n")
    .filter((text) => !snapshot.odds.some((odds) => text.startsWith(odds.text)));
  fill(question, asked, make("small", {}, more.join("\n")));
  fill(gambles, ...snapshot.odds.map(gamble));
  menu.show(snapshot.menu);
  menu.words.hidden = Boolean(update.board) || !snapshot.menu.length;
  again.hidden = !snapshot.outcome;
  hint.disabled = !snapshot.menu.length;
  takeBack.disabled = !update.can_take_back;

  // Whoever plays by keyboard keeps their place.
  if (hadFocus && !focused.isConnected) {
    const same = [...table.querySelectorAll("button, g")].find(
      (other) => other.getAttribute("data-key") === focused.dataset.key,
    );
    /** @type {HTMLElement} */ (same ?? question).focus({ preventScroll: true });
  }
}

/** @type {(event: EventEntry, seat: number | null) => HTMLElement} */
function told({ text, data }, seat) {
  const words = String(data.words ?? "");
  const sentence = text
    .split("\n")
    .filter((part) => !words || !part.trimStart().startsWith("|"))
    .join("\n");
  return make(
    "li",
    { className: data.seat === seat ? "own" : "" },
    sentence,
    words && make("q", {}, words),
  );
}

/** @param {OddsEntry} entry */
function gamble({ action, text, chances }) {
  const results = Object.entries(chances).map(
    ([result, chance]) => `${spaced(result)} ${percent(chance)}`,
  );
  const choice = button(text, () => menu.send(action), "quiet");
  choice.append(make("small", {}, results.join(", ")));
  return make("li", {}, choice);
}

/** Say why something was not done, with a link to the rule if there is one. @param {unknown} error */
function complain(error) {
  if (!(error instanceof Refused))
    return fill(notice, make("p", { className: "refusal" }, String(error)));
  const [href, title] = about.links[error.code] ?? [];
  const isBroken = error.code === "broken";
  if (isBroken) now = undefined;
  const remedy = isBroken
    ? button("Reload", () => location.reload())
    : href && make("a", { href, target: "_blank" }, `See “${title}”.`);
  fill(notice, make("p", { className: "refusal" }, `${error.message} `, remedy));
  menu.blame(error.field);
  notice.scrollIntoView({ block: "nearest" });
}

async function showHint() {
  fill(notice, make("p", {}, make("progress"), "Thinking"));
  try {
    const { text } = await patiently(python.ask("hint"));
    const advice = [
      "A bot would play ",
      make("code", {}, text),
      " ",
      button("Play it", () => play(text)),
    ];
    fill(
      notice,
      make("p", { className: "advice" }, ...(text ? advice : ["A bot would let the others play."])),
    );
  } catch (error) {
    complain(error);
  }
  prodBots();
}

function download() {
  const href = URL.createObjectURL(new Blob([now?.save ?? ""], { type: "application/json" }));
  make("a", { href, download: `${game}.json` }).click();
  URL.revokeObjectURL(href);
}

async function openSave() {
  const save = await file.files?.[0]?.text();
  const seat = [...root.querySelectorAll("[name=you]")].findIndex((radio) =>
    radio.matches(":checked"),
  );
  file.value = "";
  if (save !== undefined) change("resume", { game, save, seat });
}

function showTable() {
  question.parentElement?.after(notice);
  fill(root, progress, table);
}

function showSetup() {
  const form = setupForm(
    python,
    about,
    (request) => change("start", { game, ...request }),
    complain,
  );
  const back =
    now && button("Back to your game", () => (showTable(), question.focus(), prodBots()), "quiet");
  const hadFocus = root.contains(document.activeElement);
  fill(
    root,
    form,
    notice,
    progress,
    make(
      "div",
      { className: "verbs" },
      back,
      button("Open a save", () => file.click(), "quiet"),
      file,
    ),
  );
  if (hadFocus) form.querySelector("input")?.focus();
  prodBots();
}

menu.words.oninput = prodBots;
pace.value = localStorage.getItem("ritualdice:pace") ?? "Brisk bots";
pace.onchange = () => {
  localStorage.setItem("ritualdice:pace", pace.value);
  prodBots();
};

// Two tabs would write over each other's game, so the one that falls behind stops.
addEventListener("storage", ({ key }) => {
  if (key !== KEY || !now) return;
  python.stop();
  now = undefined;
  fill(
    root,
    make(
      "p",
      {},
      "This game has gone on in another tab. ",
      button("Play it here", () => location.reload()),
    ),
  );
});

const kept = localStorage.getItem(KEY);
fill(root, progress, notice);
if (!kept || !(await change("resume", { game, ...JSON.parse(kept) }))) showSetup();
