// A click does what the person saw when they began it, and does it once.

const PRESSABLE = "button, svg g, label, summary";
const DOUBLE_TAP = { milliseconds: 350, pixels: 30 };
const LONGEST_PRESS = 3000;
/** A tap's click comes a little after the finger lifts. */
const CLICK_LAG = 150;

/** @type {(event: Event, selector: string) => boolean} */
const isOn = ({ target }, selector) => target instanceof Element && !!target.closest(selector);

/** The last click, if it pressed something at a table. @type {MouseEvent | undefined} */
let last;
let isTouch = false;

/** @param {MouseEvent} click */
function isEcho(click) {
  if (!last || !click.detail) return false;
  const distance = Math.hypot(click.screenX - last.screenX, click.screenY - last.screenY);
  const isSoon = click.timeStamp - last.timeStamp < DOUBLE_TAP.milliseconds;
  return click.detail > 1 || (isTouch && isSoon && distance < DOUBLE_TAP.pixels);
}

// The first click of two may change what lies under the pointer, so the second does nothing.
addEventListener(
  "click",
  (click) => {
    if (isEcho(click)) {
      click.preventDefault();
      click.stopPropagation();
    } else if (click.detail) {
      const isPress = isOn(click, ".game-table") && isOn(click, "button, svg g");
      last = isPress ? click : undefined;
    }
    release(0);
  },
  true,
);
addEventListener("mousedown", (down) => isEcho(down) && down.preventDefault(), true);

// Nor does a key that is held down press whatever takes the focus next.
addEventListener(
  "keydown",
  (key) => {
    const presses = key.key === "Enter" || key.key === " ";
    if (!key.repeat || !presses || !isOn(key, ".game-table :is(button, [role=button])")) return;
    key.preventDefault();
    key.stopPropagation();
  },
  true,
);

/** What waits for the present press to end. @type {(() => void)[] | undefined} */
let held;
let timer = 0;

/** @param {number} delay */
function release(delay) {
  clearTimeout(timer);
  timer = setTimeout(() => {
    const jobs = held ?? [];
    held = undefined;
    for (const job of jobs) job();
  }, delay);
}

addEventListener(
  "pointerdown",
  (down) => {
    isTouch = down.pointerType === "touch";
    if (!isOn(down, `.game-table :is(${PRESSABLE})`)) return;
    held ??= [];
    release(LONGEST_PRESS);
  },
  true,
);
addEventListener("pointerup", () => release(CLICK_LAG), true);
addEventListener("pointercancel", () => release(0), true);

/** Change the page now, or as soon as nothing is being pressed. @param {() => void} job */
export function betweenPresses(job) {
  if (held) held.push(job);
  else job();
}
