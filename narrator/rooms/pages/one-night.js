// One Night's screens: the narration, then the questions for the referee, then the verdict.

import { h } from "./dom.js";
import { lookUp } from "./lookup.js";
import { position } from "./narration.js";
import {
  button,
  cast,
  controls,
  folded,
  name,
  names,
  note,
  panel,
  prose,
  rematch,
  spoken,
  story,
  timer,
  waitingFor,
} from "./parts.js";
import { roleIcon, roleInfo, roleName } from "./roles.js";
import { act, isMaster, setLocal, state } from "./session.js";
import { phrase, text } from "./words.js";

/** @import { AskingView, NarrationView, OneNightView, Question, TextKey, Verdict, VerdictView } from "./types.js" */

/** @param {NarrationView} view */
function narrated(view) {
  const { calls, callRoles, narration } = view;
  const { countdown } = narration;
  const at = position(narration);
  const ahead = narration.calls.filter(([, , end]) => at < end);
  if (!ahead.length && countdown && at >= countdown[0]) {
    const talking = at < countdown[1];
    return [
      h("h1", null, text(talking ? "page.one-night.discussion" : "page.one-night.vote")),
      timer(narration, countdown[1]),
      spoken(narration),
      talking && controls(view, "shorter", "longer", "vote"),
    ];
  }
  const now = ahead.find(([, start]) => start <= at)?.[0];
  const rows = calls.map(([call, title]) =>
    h(
      "li",
      { class: ahead.some(([name]) => name === call) ? "" : "absent", "aria-current": call === now && "step" },
      roleIcon(view, lookUp(callRoles, call) ?? ""),
      h("div", null, h("b", null, title)),
    ),
  );
  return [
    h("h1", null, text(ahead.length ? "page.one-night.night" : "page.one-night.dawn")),
    spoken(narration),
    controls(view, "repeat", "next"),
    h("ol", { class: "list calls", key: "calls" }, rows),
  ];
}

/**
 * The player being answered for: one that the Game Master picked, oneself, or the next who has no phone.
 * @param {AskingView | VerdictView} view
 * @param {boolean} optional
 */
function subject({ questions, you, seats }, optional) {
  const phoneless = Object.keys(questions).filter(
    (player) => !seats.some((seat) => seat.phone && seat.name === player),
  );
  const candidates = [state.local.subject, ...(optional ? [] : [you, ...phoneless])];
  return candidates.find((player) => player && Object.hasOwn(questions, player));
}

/**
 * @param {AskingView | VerdictView} view
 * @param {string} player
 * @param {Question} question
 */
function ask(view, player, question) {
  const { prompt, options, after } = question;
  const buttons = options.map(([value, label]) => {
    const isRole = roleInfo(view, value) && !view.players.some((player) => player.name === value);
    const answer = () => act("answer", { for: player, name: question.name, value, after });
    return button([isRole && roleIcon(view, value), name(label)], answer);
  });
  return h(
    "section",
    { class: "panel", key: "question" },
    h("h2", { "aria-live": "polite" }, prompt),
    h("div", { class: "choices" }, buttons),
    after > 0 && button(text("page.answers.back"), () => act("undo", { for: player }), { class: "quiet" }),
  );
}

/**
 * @param {TextKey} title
 * @param {string[]} players
 * @param {(player: string) => unknown} choose
 */
function playerMenu(title, players, choose) {
  const buttons = players.map((player) => button(name(player), () => choose(player)));
  return players.length > 0 && folded(text(title), h("div", { class: "choices" }, buttons));
}

/** @type {(phase: string) => (player: string) => Promise<unknown>} */
const redo = (phase) => async (player) =>
  (await act("change", { for: player, phase })) && setLocal({ subject: player });

/**
 * @param {AskingView | VerdictView} view
 * @param {TextKey} changeLabel
 */
function entry(view, changeLabel, optional = false) {
  const { questions, you, waiting, phase } = view;
  const player = subject(view, optional);
  const question = player && lookUp(questions, player);
  const others = Object.keys(questions).filter((other) => other !== you && other !== player);
  const everyone = view.players.map((player) => player.name);
  const answered = everyone.filter((player) => !waiting.includes(player));
  const mayTell = optional && player !== you && Object.hasOwn(questions, you);
  return [
    question && ask(view, player, question),
    mayTell && button(text("page.answers.tell"), () => setLocal({ subject: you })),
    answered.includes(you) && button(text(changeLabel), () => redo(phase)(you), { class: "quiet" }),
    optional ? waitingFor(waiting, "page.answers.not-heard") : waitingFor(waiting),
    isMaster(view) && [
      playerMenu("page.answers.for-another", others, (subject) => setLocal({ subject })),
      playerMenu("page.answers.correct", answered, redo(phase)),
      phase !== "votes" && playerMenu("page.answers.correct-vote", everyone, redo("votes")),
      phase === "verdict" && playerMenu("page.answers.correct-card", everyone, redo("cards")),
    ],
  ];
}

/**
 * @param {TextKey} lead
 * @param {string[]} faults
 */
function conflicts(lead, faults) {
  const sentences = faults.map((fault) =>
    prose(text("page.answers.conflict", { fault: fault.charAt(0).toUpperCase() + fault.slice(1) })),
  );
  const lines = [text(lead), ...sentences].map((sentence) => h("p", { class: "fault" }, sentence));
  return faults.length > 0 && h("div", { key: "conflicts", role: "status" }, lines);
}

/** @param {AskingView} view */
function votes(view) {
  return [
    h("h1", null, text("page.votes.title")),
    note(text("page.votes.keep-pointing")),
    entry(view, "page.votes.change"),
  ];
}

/** @param {AskingView} view */
function cards(view) {
  const shown = Object.entries(view.cards ?? {}).map(([player, role]) =>
    h("li", null, phrase("page.cards.shown", { name: name(player), role: roleName(view, role) })),
  );
  return [
    h("h1", null, text("page.cards.title")),
    conflicts("page.cards.conflict", view.conflicts),
    shown.length > 0 && h("ul", { class: "chips" }, shown),
    entry(view, "page.cards.change"),
  ];
}

/** @param {Verdict["cast"][number]} player */
function describe({ title, voters, dead }) {
  if (!voters.length) return dead ? text("page.verdict.dead", { role: title }) : title;
  const values = { role: title, names: names(voters), count: voters.length };
  return phrase(dead ? "page.verdict.dead-with-votes" : "page.verdict.with-votes", values);
}

/** @param {Verdict["cards"]} places */
function journeys(places) {
  const headings = [text("page.verdict.place"), text("page.verdict.dealt"), text("page.verdict.at-dawn")];
  const head = headings.map((heading) => h("th", null, heading));
  const body = places.map((place) => place.map((cell) => h("td", null, name(cell))));
  const rows = [head, ...body].map((cells) => h("tr", null, cells));
  return places.length > 0 && h("table", null, rows);
}

/** @param {VerdictView} view */
function theNight({ end, waiting, conflicts: faults }) {
  return panel(
    text("page.verdict.night"),
    end.story.length > 0
      ? [story(end.story), journeys(end.cards)]
      : !faults.length && note(text("page.verdict.untold")),
    end.notes.map((sentence) => note(prose(sentence))),
    conflicts(waiting.length ? "page.verdict.conflict-so-far" : "page.verdict.conflict", faults),
  );
}

/** @param {VerdictView} view */
function verdict(view) {
  const { end } = view;
  const winners = end.cast.filter((player) => player.won).map((player) => player.name);
  const headline = winners.length
    ? phrase("page.verdict.winners", { names: names(winners), count: winners.length })
    : text("page.verdict.no-winner");
  return [
    h("h1", null, headline),
    cast(view, end.cast, describe),
    panel(text("page.verdict.why"), story(end.reasons)),
    rematch(view),
    theNight(view),
    entry(view, "page.verdict.change", true),
  ];
}

/** @param {OneNightView} view */
export function oneNightScreen(view) {
  if (view.phase === "narration") return narrated(view);
  if (view.phase === "verdict") return verdict(view);
  return { votes, cards }[view.phase](view);
}
