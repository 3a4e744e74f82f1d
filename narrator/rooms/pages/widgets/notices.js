// News of the room itself. It floats over the page, so that no button moves, until it has had time to be read.

import { h } from "../core/dom.js";
import { setState } from "../core/state.js";
import { stored } from "../core/storage.js";
import { text } from "../core/words.js";
import { button, prose, story } from "./elements.js";

/** @import { SeatedView } from "../core/types.js" */

const READING_MS = 12000;
const AT_ONCE = 2;

let read = stored("read"); // a room's number, and that of its last notice that was put away
let showing = "";
let timer = 0;

function putAway() {
  read = stored("read", showing);
  setState({});
}

/**
 * Its time runs only on a screen that is on, so that a phone that was locked is told too.
 * @param {string} latest
 */
function show(latest) {
  const wanted = document.hidden ? "" : latest;
  if (wanted === showing) return;
  showing = wanted;
  clearTimeout(timer);
  if (wanted) timer = setTimeout(putAway, READING_MS);
}

/** @param {SeatedView} view */
export function notices({ room, notices }) {
  const [readIn, upTo] = read.split(" ");
  const unread = notices.filter(([number]) => readIn !== room || number > Number(upTo));
  show(unread.length ? `${room} ${unread.at(-1)?.[0]}` : "");
  const sentences = unread.slice(-AT_ONCE).map(([, sentence]) => h("p", null, prose(sentence)));
  const parts = [h("div", null, sentences), button(text("page.room.put-away"), putAway)];
  return unread.length > 0 && h("div", { class: "notice floating", key: "notices", role: "status" }, parts);
}

/** @param {SeatedView} view */
export const pastNotices = ({ notices }) => notices.length > 0 && story(notices.map(([, sentence]) => sentence));
