// Chooses the screen for the present view, and redraws it.

import { h, patch } from "./dom.js";
import { home } from "./home.js";
import { lobby } from "./lobby.js";
import { offerMediaControls, soundBlocked, syncAudio, turnSoundOn } from "./narration.js";
import { oneNightScreen } from "./one-night.js";
import { button, deck, folded, leave, name, note, primary, seatOf, seats } from "./parts.js";
import { act, isMaster, loadCatalogue, seated, start, state } from "./session.js";
import { villageScreen } from "./village.js";
import { phrase, text } from "./words.js";

/** @import { MatchView } from "./types.js" */

const root = /** @type {HTMLElement} */ (document.getElementById("app"));

/** @param {MatchView} view */
function header(view) {
  const seat = seatOf(view, view.you);
  const who = phrase(seat > 0 ? "page.game.header" : "page.game.header-no-seat", {
    name: name(view.you),
    seat,
    room: view.room,
  });
  const pause =
    isMaster(view) && !view.paused && !("end" in view) && button(text("page.game.pause"), () => act("pause"));
  return h("header", { key: "header" }, h("span", null, who), pause);
}

/** @param {MatchView} view */
function game(view) {
  const { phase, paused, starting } = view;
  const over = "end" in view;
  const playing = over || seatOf(view, view.you) > 0;
  const play = () => (view.game === "village" ? villageScreen(view) : oneNightScreen(view));
  const resume = isMaster(view) && primary(text("page.game.resume"), () => act("resume"));
  const onStop = () => confirm(text("page.game.confirm-stop")) && act("lobby");
  const stop = isMaster(view) && !over && button(text("page.game.stop"), onStop, { class: "quiet" });
  return [
    header(view),
    paused && h("div", { class: "banner", key: "paused", role: "status" }, text("page.game.paused"), resume),
    starting && h("div", { class: "banner", key: "starting", role: "status" }, text("page.room.preparing")),
    soundBlocked(view.narration) && !paused && primary(text("page.game.sound-on"), turnSoundOn, { key: "sound" }),
    h("div", { class: "stack", key: phase }, playing ? play() : note(text("page.game.next-game"))),
    folded(text("page.game.cards"), deck(view)),
    folded(text("page.game.room"), seats(view), stop, leave()),
  ];
}

function screen() {
  const { view } = state;
  if (!view) return seated() ? note(text("page.room.finding-seat")) : home();
  return view.phase === "lobby" ? lobby(view) : game(view);
}

function draw() {
  const { view } = state;
  const whispered = view?.phase === "night" && !view.paused; // a bright error would single a player out
  const trouble = view && !state.online ? text("page.error.reconnecting") : !whispered && state.error;
  patch(root, [
    h("main", { key: view ? `room-${view.phase === "lobby"}` : "home", "data-phase": view?.phase }, screen()),
    h("div", { class: "toast", key: "toast", role: "alert" }, trouble),
  ]);
  syncAudio();
}

async function open() {
  await loadCatalogue(() => document.getElementById("unreachable")?.removeAttribute("hidden"));
  document.title = text("page.app.title");
  offerMediaControls(document.title);
  start(() => queueMicrotask(draw)); // drawing can fire a blur, whose handler must not draw in the middle of it
  setInterval(() => state.view && state.view.phase !== "lobby" && draw(), 250);
}

open();
