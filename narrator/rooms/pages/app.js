// Chooses the screen for the present view, and redraws it.

import { h, patch } from "./dom.js";
import { home } from "./home.js";
import { lobby } from "./lobby.js";
import { soundBlocked, syncAudio, turnSoundOn } from "./narration.js";
import { ONE_NIGHT_SCREENS } from "./one-night.js";
import { button, deck, folded, leave, name, note, primary, seatOf, seats } from "./parts.js";
import { act, isMaster, seated, start, state } from "./session.js";
import { VILLAGE_SCREENS } from "./village.js";

function game() {
  const { game, phase, paused, room, you, players, end, starting } = state.view;
  const playing = end || players.some((player) => player.name === you);
  const screens = game === "village" ? VILLAGE_SCREENS : ONE_NIGHT_SCREENS;
  const stop = () => confirm("Stop this game for everyone?") && act("lobby");
  return [
    h("header", { key: "header" }, h("span", null, name(you), seatOf(you) > 0 && ` · Player ${seatOf(you)}`, ` · Room ${room}`), isMaster() && !paused && !end && button("Pause", () => act("pause"))),
    paused && h("div", { class: "banner", key: "paused", role: "status" }, "Paused", isMaster() && primary("Resume", () => act("resume"))),
    starting && h("div", { class: "banner", key: "starting", role: "status" }, "Preparing the voice…"),
    soundBlocked() && !paused && primary("Tap to turn the sound on", turnSoundOn, { key: "sound" }),
    h("div", { class: "stack", key: phase }, playing ? screens[phase]() : note("You will be in the next game.")),
    folded("Cards in this game", deck()),
    folded("Room", seats(), isMaster() && !end && button("Stop this game", stop, { class: "quiet" }), leave()),
  ];
}

function screen() {
  if (!state.catalogue || (seated() && !state.view)) return note("Finding your seat…");
  if (!state.view) return home();
  return state.view.phase === "lobby" ? lobby() : game();
}

function draw() {
  const whispered = state.view?.phase === "night" && !state.view.paused; // a bright error would single a player out
  const trouble = state.view && !state.online ? "Reconnecting…" : !whispered && state.error;
  patch(document.getElementById("app"), [
    h("main", { key: state.view ? `room-${state.view.phase === "lobby"}` : "home", "data-phase": state.view?.phase }, screen()),
    h("div", { class: "toast", key: "toast", role: "alert" }, trouble),
  ]);
  syncAudio();
}

start(() => queueMicrotask(draw)); // drawing can fire a blur, whose handler must not draw in the middle of it
setInterval(() => state.view?.narration && draw(), 250);
