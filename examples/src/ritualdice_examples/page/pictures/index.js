// The pictures. Only this folder knows one game from another, and it works out no rule.

/** @import { Snapshot } from "../../generated/update.js" */

import { make } from "../dom.js";
import * as polaris from "./polaris.js";
import * as ravens from "./ravens.js";
import * as roses from "./roses.js";
import * as starboard from "./starboard.js";

/**
 * What a click on a picture can do.
 * @typedef {object} Hands
 * @property {(answer: Answer) => void} play
 * @property {(answer: Answer) => void} open opens a verb's form, with some of it filled in.
 * @property {() => void} hush takes away the last refusal or hint.
 * @property {(seat: number) => void} inspect shows all that is known of a seat.
 * @property {Record<string, any>} memory lasts until the seat is asked something else.
 *
 * @typedef {{type: string} & Record<string, unknown>} Answer
 *
 * @typedef {object} Picture
 * @property {(snapshot: any, board: string, hands: Hands) => Element} middle lies between the seats.
 * @property {(middle: Element, seat: number) => Element | undefined} [emblem] stands for a seat.
 * @property {(snapshot: any, seat: number) => Element[]} [pieces] lie on a seat's card.
 * @property {(snapshot: any, seat: number) => Element | undefined} [sheet] is all that a seat has.
 * @property {(snapshot: any) => {title: string, element?: Element} | undefined} [glance] is what
 *   the person may need to look at while a form is open.
 * @property {(snapshot: any, value: unknown) => Element | undefined} [mark] goes beside a choice.
 */

/** @type {Map<string, Picture>} */
const PICTURES = new Map(Object.entries({ polaris, ravens, roses, starboard }));

/** A game of the user's own is shown in its own words. @type {Picture} */
const PLAIN = { middle: ({ summary }) => make("pre", { className: "summary" }, summary) };

/** A variant has the picture of the game that it came from. @param {Snapshot} snapshot */
export const pictureOf = ({ base }) => PICTURES.get(base) ?? PLAIN;

/** @type {(snapshot: Snapshot, value: unknown) => Element | undefined} */
export const markFor = (snapshot, value) => pictureOf(snapshot).mark?.(snapshot, value);
