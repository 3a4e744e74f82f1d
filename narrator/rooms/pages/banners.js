// What stands above any screen in a room: a pause, trouble with the sound, and news of the room itself.

import { act } from "./actions.js";
import { h } from "./dom.js";
import { stored } from "./memory.js";
import { button, name, primary, prose } from "./parts.js";
import { soundNeedsTap, takeTheSound } from "./sound.js";
import { isMaster, setState } from "./state.js";
import { phrase, text } from "./words.js";

/** @import { Child, DoorView, MatchView, SeatedView, Tree, View } from "./types.js" */

/** @type {(key: string, ...children: Child[]) => Tree} */
const banner = (key, ...children) => h("div", { class: "banner", key, role: "status" }, children);

/** @param {MatchView | DoorView} view */
function paused(view) {
  const hasSound = view.sound === view.you;
  const mayResume = isMaster(view) || hasSound;
  const resume = () => {
    if (hasSound) takeTheSound();
    act("resume");
  };
  const device = { name: name(view.sound) };
  const why = hasSound ? text("page.game.unheard-here") : phrase("page.game.unheard", device);
  const advice = !mayResume
    ? phrase("page.game.wait-for-resume", { name: name(view.master) })
    : view.unheard && !hasSound && text("page.game.wake-or-move");
  return banner(
    "paused",
    text("page.game.paused"),
    (view.unheard || advice) && h("small", null, view.unheard && [why, " "], advice),
    mayResume && primary(text("page.game.resume"), resume),
  );
}

/** @param {View} view */
export function banners(view) {
  const isPaused = view.phase !== "lobby" && view.paused;
  return [
    view.unsaved && h("p", { class: "notice fault", key: "unsaved", role: "alert" }, text("page.room.unsaved")),
    isPaused && paused(view),
    view.starting && view.phase !== "lobby" && banner("starting", text("page.room.preparing")),
    !isPaused && soundNeedsTap() && primary(text("page.game.sound-on"), takeTheSound, { key: "sound" }),
  ];
}

let read = stored("read"); // a room's number, and that of its last notice that was put away

/**
 * They stay until they are put away, so that a phone that was locked is told too.
 * @param {SeatedView} view
 */
export function notices({ room, notices }) {
  const [readIn, upTo] = read.split(" ");
  const unread = notices.filter(([number]) => readIn !== room || number > Number(upTo));
  const putAway = () => {
    read = stored("read", `${room} ${unread.at(-1)?.[0]}`);
    setState({});
  };
  const sentences = unread.map(([, sentence]) => h("p", null, prose(sentence)));
  const parts = [h("div", null, sentences), button(text("page.room.put-away"), putAway)];
  return unread.length > 0 && h("div", { class: "notice", key: "notices", role: "status" }, parts);
}
