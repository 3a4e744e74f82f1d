// Village's screens. Whatever the role, they are laid out and lit alike; a secret shows only while the card is held.

import { h } from "./dom.js";
import {
  button,
  cast,
  controls,
  folded,
  name,
  note,
  panel,
  primary,
  prose,
  rematch,
  seatOf,
  spoken,
  story,
  timer,
  waitingFor,
} from "./parts.js";
import { roleIcon, roleName } from "./roles.js";
import { act, isMaster, setLocal, state } from "./session.js";
import { phrase, text } from "./words.js";

/** @import { AttributesOf, OverView, PlayView, TextKey, VillageView } from "./types.js" */

/** @param {PlayView} view */
const alive = ({ players, you }) => players.some((player) => player.alive && player.name === you);

/**
 * @param {PlayView} view
 * @param {string} player
 */
const seat = (view, player) => h("small", { class: "number", "aria-hidden": "true" }, seatOf(view, player));

/** @type {(held: boolean) => (event: Event) => void} */
const hold = (held) => (event) => {
  if (event instanceof KeyboardEvent) {
    if (![" ", "Enter"].includes(event.key)) return;
    event.preventDefault();
  }
  setLocal({ held });
};

/** @type {AttributesOf<"button">} */
const HOLDING = {
  onpointerdown: hold(true),
  onkeydown: hold(true),
  onpointerup: hold(false),
  onpointercancel: hold(false),
  onpointerleave: hold(false),
  onkeyup: hold(false),
  onblur: hold(false),
  oncontextmenu: (event) => event.preventDefault(),
  // A screen reader cannot hold: its click, which comes with no pointer, turns the card over and back.
  onclick: (event) => event.detail === 0 && setLocal({ held: !state.local.held }),
};

/** @param {PlayView} view */
function card(view, large = false) {
  const { me } = view;
  const secret =
    state.local.held &&
    h(
      "div",
      { class: "secret" },
      roleIcon(view, me.role),
      h("h2", null, me.title),
      me.knowledge.map((sentence) => h("p", null, prose(sentence))),
      me.tonight.map((sentence) => h("p", { class: "tonight" }, prose(sentence))),
    );
  return h(
    "div",
    { class: large ? "card large" : "card", key: "card" },
    h("button", { type: "button", ...HOLDING }, h("span", null, text("page.village.hold"))),
    h("div", { "aria-live": "assertive" }, secret),
  );
}

/**
 * @param {PlayView} view
 * @param {string | null | undefined} chosen
 * @param {(player: string) => unknown} choose
 */
function choices(view, chosen, choose) {
  const { players, you, tied, me } = view;
  const among = tied.length ? tied : players.filter((player) => player.alive).map((player) => player.name);
  const others = among.filter((player) => player !== you);
  const buttons = others.map((player) =>
    button([seat(view, player), name(player)], () => choose(player), {
      "aria-pressed": String(player === chosen),
      disabled: me.confirmed,
    }),
  );
  const label = text("page.village.players");
  return h("div", { class: "choices", key: "choices", role: "group", "aria-label": label }, buttons);
}

/** @param {PlayView} view */
function roster(view) {
  const chips = view.players.map((player) => {
    const who = player.alive ? name(player.name) : phrase("page.village.dead-player", { name: name(player.name) });
    return h("li", { class: player.alive ? "" : "dead" }, seat(view, player.name), who);
  });
  return [
    h("ul", { class: "chips", key: "chips", "aria-label": text("page.village.roster") }, chips),
    view.log.length > 0 && folded(text("page.village.log"), story(view.log)),
  ];
}

/**
 * @param {PlayView} view
 * @param {number} count
 */
function news({ log }, count) {
  const latest = log.slice(-count).map((sentence) => h("p", null, prose(sentence)));
  return h("div", { class: "news", key: "news" }, latest);
}

/** @param {PlayView} view */
function stragglers(view) {
  const attributes = { class: "quiet", key: "go-on", hidden: !view.waiting.length };
  return [
    waitingFor(view.waiting),
    isMaster(view) && button(text("page.village.go-on"), () => act("go-on"), attributes),
  ];
}

/** @param {PlayView} view */
const watching = (view) => !alive(view) && note(text("page.village.watching"));

/**
 * @param {PlayView} view
 * @param {TextKey} key
 */
function ready(view, key) {
  const { confirmed } = view.me;
  const label = text(confirmed ? "page.village.confirmed" : key);
  return [alive(view) && primary(label, () => act("ready"), { disabled: confirmed, key: "ready" }), stragglers(view)];
}

/**
 * @param {PlayView} view
 * @param {boolean} chosen
 * @param {() => unknown} send
 */
function confirmChoice({ me }, chosen, send) {
  const label = text(me.confirmed ? "page.village.confirmed" : "page.village.confirm");
  return primary(label, send, { disabled: me.confirmed || !chosen });
}

/** @param {PlayView} view */
function roles(view) {
  return [h("h1", null, text("page.village.your-role")), card(view, true), ready(view, "page.village.confirm")];
}

/** @param {PlayView} view */
function dusk(view) {
  return [
    h("h1", null, text("page.village.dusk")),
    news(view, 2),
    ready(view, "page.village.ready"),
    watching(view),
    roster(view),
    card(view),
  ];
}

/** @param {string} target */
async function lean(target) {
  setLocal({ target });
  if (!(await act("lean", { target })) && state.local.target === target) setLocal({ target: null });
}

/** @param {PlayView} view */
function night(view) {
  const { me, day, narration } = view;
  const target = me.confirmed ? me.pick : (state.local.target ?? me.pick);
  const advice = text(me.confirmed ? "page.village.hold-after-choice" : "page.village.hold-before-choice");
  const picking = alive(view) && [
    h("p", { class: "note whisper", key: "whisper", "aria-live": "polite" }, state.error || advice),
    choices(view, target, lean),
    confirmChoice(view, Boolean(target), () => act("pick", { target })),
    note(text("page.village.confirm-to-count")),
  ];
  const title = day ? text("page.village.night", { day }) : text("page.village.first-night");
  return [
    h("div", { class: "heading" }, h("h1", null, title), timer(narration, narration.length)),
    picking,
    watching(view),
    card(view),
  ];
}

/** @param {PlayView} view */
function vote(view) {
  const { me, tied } = view;
  const { target, skip } = me.confirmed ? { target: me.pick, skip: !me.pick } : state.local;
  const voting = alive(view) && [
    choices(view, target, (target) => setLocal({ target, skip: false })),
    button(text("page.village.skip"), () => setLocal({ target: null, skip: true }), {
      "aria-pressed": String(Boolean(skip)),
      disabled: me.confirmed,
    }),
    confirmChoice(view, Boolean(target || skip), () => act("vote", { target, skip })),
  ];
  return [
    h("h1", null, text(tied.length ? "page.village.runoff" : "page.village.vote")),
    tied.length ? news(view, 1) : note(text("page.village.whom-to-execute")),
    voting,
    watching(view),
    stragglers(view),
    card(view),
  ];
}

/** @param {PlayView} view */
function day(view) {
  const { day, narration, log } = view;
  return [
    h("h1", null, text("page.village.day", { day })),
    log.length > 0 && news(view, 1),
    narration.countdown && timer(narration, narration.countdown[1], narration.countdown[0]),
    spoken(narration),
    controls(view, "shorter", "longer", "vote"),
    watching(view),
    roster(view),
    card(view),
  ];
}

/** @param {OverView} view */
function over(view) {
  const { end } = view;
  return [
    h("h1", null, end.headline),
    note(prose(end.result)),
    cast(view, end.cast, ({ role, fate }) => text("page.village.fate", { role: roleName(view, role), fate })),
    rematch(view),
    panel(text("page.village.story"), story(end.story)),
  ];
}

/** @param {VillageView} view */
export function villageScreen(view) {
  return view.phase === "over" ? over(view) : { roles, dusk, night, day, vote }[view.phase](view);
}
