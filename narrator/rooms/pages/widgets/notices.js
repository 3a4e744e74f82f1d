// Notices about the room, such as who has left. They float over the page for a while, so that no button moves.

import { h } from "../core/dom.js";
import { setState } from "../core/state.js";
import { stored } from "../core/storage.js";
import { text } from "../core/words.js";
import { button, prose, story } from "./elements.js";

/** @import { SeatedView } from "../core/types.js" */

const READING_MS = 12000;
const AT_ONCE = 2;

let read = stored("read"); // "ROOM NUMBER": the room, and the number of the last notice that was dismissed
let showing = "";
let timer = 0;

function putAway() {
  read = stored("read", showing);
  setState({});
}

/**
 * Start the timer that dismisses the notices. It runs only while the page is visible, so a locked phone misses none.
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
