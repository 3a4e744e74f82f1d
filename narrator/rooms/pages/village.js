// Village's screens. Whatever the role, they are laid out and lit alike; a secret shows only while the card is held.

import { h } from "./dom.js";
import { icon } from "./icons.js";
import { button, cast, controls, folded, name, note, panel, primary, prose, rematch, roleInfo, seatOf, spoken, story, timer, waitingFor } from "./parts.js";
import { act, isMaster, setLocal, state } from "./session.js";

const alive = () => state.view.players.some((player) => player.alive && player.name === state.view.you);

const seat = (player) => h("small", { class: "number", "aria-hidden": "true" }, seatOf(player));

function card(large = false) {
  const { me } = state.view;
  const hold = (held) => (event) => {
    if (event.key && ![" ", "Enter"].includes(event.key)) return;
    if (event.key) event.preventDefault();
    setLocal({ held });
  };
  const handlers = {
    onpointerdown: hold(true), onkeydown: hold(true),
    onpointerup: hold(false), onpointercancel: hold(false), onpointerleave: hold(false), onkeyup: hold(false), onblur: hold(false),
    oncontextmenu: (event) => event.preventDefault(),
    // A screen reader cannot hold: its click, which comes with no pointer, turns the card over and back.
    onclick: (event) => event.detail === 0 && setLocal({ held: !state.local.held }),
  };
  const secret = state.local.held && h("div", { class: "secret" }, icon(me.role), h("h2", null, me.title),
    me.knowledge.map((text) => h("p", null, prose(text))), me.tonight.map((text) => h("p", { class: "tonight" }, prose(text))));
  return h("div", { class: large ? "card large" : "card", key: "card" },
    h("button", { type: "button", ...handlers }, h("span", null, "Hold to see your card")),
    h("div", { "aria-live": "assertive" }, secret));
}

function choices(among, chosen, choose, disabled) {
  const buttons = among.map((player) =>
    button([seat(player), name(player)], () => choose(player), { "aria-pressed": String(player === chosen), disabled }),
  );
  return h("div", { class: "choices", key: "choices", role: "group", "aria-label": "Players" }, buttons);
}

function others() {
  const { players, you, tied } = state.view;
  const names = tied.length ? tied : players.filter((player) => player.alive).map((player) => player.name);
  return names.filter((player) => player !== you);
}

function village() {
  const { players, log } = state.view;
  const chips = players.map((player) => h("li", { class: player.alive ? "" : "dead" }, seat(player.name), name(player.name), !player.alive && " (dead)"));
  return [h("ul", { class: "chips", key: "chips", "aria-label": "The village" }, chips), log.length > 0 && folded("What has happened", story(log))];
}

const news = (count) => h("div", { class: "news", key: "news" }, state.view.log.slice(-count).map((text) => h("p", null, prose(text))));
const goOn = () => isMaster() && button("Go on without them", () => act("go-on"), { class: "quiet", key: "go-on", hidden: !state.view.waiting.length });
const watching = () => !alive() && note("You are dead. You can watch, but keep silent.");

function ready(label) {
  const { confirmed } = state.view.me;
  return [alive() && primary(confirmed ? "Confirmed" : label, () => act("ready"), { disabled: confirmed, key: "ready" }), waitingFor(), goOn()];
}

function night() {
  const { me, day, narration } = state.view;
  const target = me.confirmed ? me.pick : (state.local.target ?? me.pick);
  const lean = async (target) => {
    setLocal({ target });
    if (!(await act("lean", { target })) && state.local.target === target) setLocal({ target: null });
  };
  const advice = me.confirmed ? "Hold your card to see whether you learned anything." : "Hold your card to see what your choice does.";
  const picking = alive() && [
    h("p", { class: "note whisper", key: "whisper", "aria-live": "polite" }, state.error || advice),
    choices(others(), target, lean, me.confirmed),
    primary(me.confirmed ? "Confirmed" : "Confirm", () => act("pick", { target }), { disabled: me.confirmed || !target }),
    note("A choice counts only once it is confirmed."),
  ];
  return [h("div", { class: "heading" }, h("h1", null, day ? `Night ${day}` : "First night"), timer(narration.length)), picking, watching(), card()];
}

function vote() {
  const { me, tied } = state.view;
  const { target, skip } = me.confirmed ? { target: me.pick, skip: !me.pick } : state.local;
  const voting = alive() && [
    choices(others(), target, (target) => setLocal({ target, skip: false }), me.confirmed),
    button("Skip", () => setLocal({ target: null, skip: true }), { "aria-pressed": String(Boolean(skip)), disabled: me.confirmed }),
    primary(me.confirmed ? "Confirmed" : "Confirm", () => act("vote", { target, skip }), { disabled: me.confirmed || !(target || skip) }),
  ];
  return [h("h1", null, tied.length ? "Runoff" : "Vote"), tied.length ? news(1) : note("Whom should the village execute?"), voting, watching(), waitingFor(), goOn(), card()];
}

function day() {
  const { day, narration, log } = state.view;
  return [
    h("h1", null, `Day ${day}`), log.length > 0 && news(1),
    narration.countdown && timer(narration.countdown[1], narration.countdown[0]),
    spoken(), controls("shorter", "longer", "vote"), watching(), village(), card(),
  ];
}

function over() {
  const { end } = state.view;
  return [
    h("h1", null, end.winner === "village" ? "The village wins" : "The werewolves win"), note(prose(end.result)),
    cast(end.cast, (player) => `${roleInfo(player.role).name}, ${player.fate}`), rematch(), panel("The story", story(end.story)),
  ];
}

export const VILLAGE_SCREENS = {
  roles: () => [h("h1", null, "Your role"), card(true), ready("Confirm")],
  dusk: () => [h("h1", null, "Dusk"), news(2), ready("Ready for the night"), watching(), village(), card()],
  night, day, vote, over,
};
