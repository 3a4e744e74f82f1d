// Village's screens. Whatever the role, they are laid out and lit alike; a secret shows only while the card is held.

import { act } from "./actions.js";
import { card } from "./card.js";
import { discussion, rematch } from "./controls.js";
import { h } from "./dom.js";
import { lookUp } from "./lookup.js";
import { position } from "./narration.js";
import { askFirst } from "./overlays.js";
import {
  announced,
  button,
  cast,
  folded,
  name,
  note,
  panel,
  primary,
  prose,
  seatNumber,
  spoken,
  story,
  timer,
  waitingFor,
} from "./parts.js";
import { roleName } from "./roles.js";
import { score } from "./score.js";
import { isMaster, setLocal, state } from "./state.js";
import { phrase, text } from "./words.js";

/** @import { Child, OverView, PlayView, TextKey, VillageView } from "./types.js" */

/** @param {PlayView} view */
const alive = ({ players, you }) => players.some((player) => player.alive && player.name === you);

/**
 * What this phone has marked. Someone who has gone home since then no longer counts.
 * @param {PlayView} view
 */
function marked({ me, phase, gone }) {
  if (me.confirmed) return { target: me.pick, skip: !me.pick };
  const target = state.local.target ?? (phase === "night" ? me.pick : null);
  return { target: target && !gone.includes(target) ? target : null, skip: Boolean(state.local.skip) };
}

/**
 * @param {PlayView} view
 * @param {(player: string) => unknown} choose
 */
function choices(view, choose) {
  const { players, you, tied, me, gone, paused, phase } = view;
  const { target, skip } = marked(view);
  const shown = players.filter((player) => player.alive || gone.includes(player.name)); // so that no button moves
  const among = tied.length ? tied : shown.map((player) => player.name);
  const attributes = { "data-taps": "free", disabled: me.confirmed || paused };
  const buttons = among
    .filter((player) => player !== you)
    .map((player) =>
      button([seatNumber(view, player), name(player)], () => choose(player), {
        ...attributes,
        "aria-pressed": String(player === target),
        disabled: attributes.disabled || gone.includes(player),
      }),
    );
  if (phase === "vote") {
    const onclick = () => setLocal({ target: null, skip: true });
    buttons.push(button(text("page.village.skip"), onclick, { ...attributes, "aria-pressed": String(skip) }));
  }
  const layout = buttons.length > 6 ? "choices many" : "choices";
  return h(
    "div",
    { class: layout, key: "choices", role: "group", "aria-label": text("page.village.players") },
    buttons,
  );
}

/** @param {PlayView} view */
function roster(view) {
  const chips = view.players.map(({ name: player, alive }) => {
    const gone = view.gone.includes(player);
    const who = phrase(gone ? "page.village.gone-player" : "page.village.dead-player", { name: name(player) });
    const out = gone || !alive;
    return h("li", { class: out ? "dead" : "" }, seatNumber(view, player), out ? who : name(player));
  });
  return [
    h("ul", { class: "chips", key: "chips", "aria-label": text("page.village.roster") }, chips),
    view.log.length > 0 && folded(text("page.village.log"), story(view.log)),
  ];
}

/**
 * What has just happened, so that a phone that was locked learns of it on any screen.
 * @param {PlayView} view
 */
const news = (view) => h("p", { class: "news", key: "news" }, prose(announced(view, view.news.join(" "))));

/**
 * Who voted for whom, if that was the last thing to happen.
 * @param {PlayView} view
 */
const ballot = ({ ballot }) => ballot && h("p", { class: "note", key: "ballot" }, prose(ballot));

/**
 * @param {PlayView} view
 * @param {TextKey} question
 */
function stragglers(view, question) {
  const { waiting } = view;
  const goOn = () => askFirst(text(question, { names: waiting.join(", "), count: waiting.length }), () => act("go-on"));
  const attributes = { class: "quiet", key: "go-on", disabled: !waiting.length || view.paused };
  return [isMaster(view) && button(text("page.village.go-on"), goOn, attributes), waitingFor(view)];
}

/**
 * What to do now, or why there is nothing to do.
 * @param {PlayView} view
 * @param {Child} advice
 */
function toDo(view, advice) {
  if (alive(view)) return h("p", { class: "note advice", key: "advice", "aria-live": "polite" }, advice);
  const fate = text("page.village.your-fate", { fate: lookUp(view.fates, view.you) ?? "" });
  return h("div", { class: "banner out", key: "out" }, text("page.village.you-are-dead"), h("small", null, fate));
}

/** @param {PlayView} view */
function roles(view) {
  return [
    h("h1", null, text("page.village.your-role")),
    h("img", { class: "moon small", src: "moon.svg", alt: "" }),
    toDo(view, text(view.me.confirmed ? "page.village.wait-for-the-rest" : "page.village.read-your-card")),
    stragglers(view, "page.village.confirm-go-on"),
  ];
}

/** @param {PlayView} view */
function dusk(view) {
  return [
    h("h1", null, text("page.village.dusk")),
    news(view),
    ballot(view),
    toDo(view, text(view.me.confirmed ? "page.village.wait-for-the-rest" : "page.village.get-ready")),
    stragglers(view, "page.village.confirm-go-on"),
    roster(view),
  ];
}

/** @param {string} target */
async function lean(target) {
  setLocal({ target });
  await act("lean", { target });
}

/** @param {PlayView} view */
function night(view) {
  const { me, day, narration } = view;
  const title = day ? text("page.village.night", { day }) : text("page.village.first-night");
  const { target } = marked(view);
  const first = target
    ? phrase("page.village.marked", { name: name(target) })
    : text("page.village.hold-before-choice");
  const advice = me.confirmed
    ? text("page.village.hold-after-choice")
    : [first, " ", text("page.village.confirm-to-count")];
  return [
    h("div", { class: "heading" }, h("h1", null, title), timer(narration.length - position(narration))),
    news(view),
    toDo(view, advice),
    alive(view) && choices(view, lean),
    roster(view),
  ];
}

async function changeVote() {
  if (await act("change")) setLocal({ target: null, skip: false });
}

/** @param {PlayView} view */
function vote(view) {
  const { me, tied } = view;
  const cast = me.pick ? phrase("page.village.voted-for", { name: name(me.pick) }) : text("page.village.skipped");
  const advice = me.confirmed
    ? cast
    : text(tied.length ? "page.village.what-a-runoff-is" : "page.village.whom-to-execute");
  return [
    h("h1", null, text(tied.length ? "page.village.runoff" : "page.village.vote")),
    news(view),
    toDo(view, advice),
    alive(view) && choices(view, (target) => setLocal({ target, skip: false })),
    alive(view) &&
      button(text("page.votes.change"), changeVote, { key: "change", disabled: !me.confirmed || view.paused }),
    tied.length > 0 && ballot(view),
    stragglers(view, "page.village.confirm-close-vote"),
    roster(view),
  ];
}

/** @param {PlayView} view */
function day(view) {
  return [
    h("h1", null, text("page.village.day", { day: view.day })),
    news(view),
    toDo(view, text("page.village.talk")),
    discussion(view),
    spoken(view.narration),
    roster(view),
  ];
}

/** @param {OverView} view */
function over(view) {
  const { end } = view;
  return [
    h("h1", null, end.headline),
    note(prose(announced(view, end.result))),
    cast(view, end.cast, ({ role, fate }) => text("page.village.fate", { role: roleName(view, role), fate })),
    rematch(view),
    score(view),
    panel(text("page.village.story"), story(end.story)),
  ];
}

/** @param {VillageView} view */
export function villageScreen(view) {
  return view.phase === "over" ? over(view) : { roles, dusk, night, day, vote }[view.phase](view);
}

/**
 * The one button that moves a player on.
 * @param {PlayView} view
 */
function nextStep(view) {
  const { me, phase, paused } = view;
  const { target, skip } = marked(view);
  const confirm = text("page.village.confirm");
  if (me.confirmed) return primary(text("page.village.confirmed"), () => {}, { disabled: true });
  if (phase === "vote")
    return primary(confirm, () => act("vote", { target, skip }), { disabled: paused || !(target || skip) });
  if (phase === "night") return primary(confirm, () => act("pick", { target }), { disabled: paused || !target });
  return primary(phase === "dusk" ? text("page.village.ready") : confirm, () => act("ready"), { disabled: paused });
}

/**
 * The card and Confirm stay in reach, however many players there are.
 * @param {VillageView} view
 */
export function villageDock(view) {
  if (view.phase === "over") return null;
  const step = alive(view) && view.phase !== "day" && nextStep(view);
  return h("div", { class: "dock", key: "dock" }, h("div", { class: "row", key: view.phase }, card(view), step));
}
