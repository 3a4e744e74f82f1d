// One Night's screens: the narration, then the questions for the referee, then the verdict.

import { h } from "../core/dom.js";
import { lookUp } from "../core/lookup.js";
import { roleIcon, roleName } from "../core/roles.js";
import { isMaster, state } from "../core/state.js";
import { phrase, shownName, text } from "../core/words.js";
import { part, position } from "../transport/narration-clock.js";
import { button, folded, note, panel, prose, spoken, story } from "../widgets/elements.js";
import { controlRow, discussion, rematch, steer } from "../widgets/game-master-controls.js";
import { isTeaching } from "../widgets/lesson.js";
import { askFirst } from "../widgets/overlays.js";
import { announced, name, names } from "../widgets/player-names.js";
import { cast } from "../widgets/role-lists.js";
import { score } from "../widgets/score.js";
import { answers, asking } from "./referee-answers.js";
import { corrections, isDeclaring, keeping, skipping, ticked, ways, whoWon } from "./who-won.js";

/** @import { AskingView, DeclaredView, Narration, NarrationView, OneNightView, Part } from "../core/types.js" */
/** @import { TextKey, Verdict, VerdictView } from "../core/types.js" */

/** @type {Record<Part, [heading: TextKey, advice: TextKey]>} */
const PARTS = {
  lesson: ["page.one-night.lesson", "page.one-night.lesson-advice"],
  night: ["page.one-night.night", "page.one-night.night-advice"],
  announcement: ["page.one-night.dawn", "page.one-night.dawn-advice"],
  discussion: ["page.one-night.discussion", "page.one-night.discussion-advice"],
  vote: ["page.one-night.vote", "page.one-night.vote-advice"],
};

/** @param {Narration} narration */
const callsAhead = (narration) => narration.calls.filter(([, , end]) => position(narration) < end);

/** @param {Narration} narration */
const callNow = (narration) => callsAhead(narration).find(([, start]) => start <= position(narration))?.[0];

/**
 * Skip to the next part of the narration. Except in the lesson, ask first: a skip cannot be undone, and a hand that
 * reaches across the table at night may hit the phone.
 * @param {NarrationView} view
 */
function next({ narration, calls }) {
  if (part(narration) === "lesson") return steer("next");
  /** @param {Narration} narration */
  const moment = (narration) => callNow(narration) ?? part(narration);
  const now = moment(narration);
  const role = calls.find(([call]) => call === callNow(narration))?.[1];
  const question = role ? text("page.controls.confirm-next", { role }) : text("page.controls.confirm-skip");
  const stillOn = () => state.view?.phase === "narration" && moment(state.view.narration) === now;
  return askFirst(question, () => steer("next"), stillOn);
}

/** @param {NarrationView} view */
function night(view) {
  const { calls, callRoles, laterCalls, narration, controls } = view;
  const ahead = [...callsAhead(narration).map(([call]) => call), ...laterCalls];
  const rows = calls.map(([call, title]) =>
    h(
      "li",
      {
        class: view.preparing || ahead.includes(call) ? "" : "absent",
        "aria-current": call === callNow(narration) && "step",
      },
      roleIcon(view, lookUp(callRoles, call) ?? ""),
      h("div", null, h("b", null, title)),
    ),
  );
  const buttons = controlRow(
    button(text("page.controls.repeat"), () => steer("repeat")),
    button(text("page.controls.next"), () => next(view)),
  );
  return [
    controls.includes("next") && !isTeaching(view) && buttons,
    spoken(narration),
    h("ol", { class: "list calls", key: "calls" }, rows),
  ];
}

/** @param {NarrationView} view */
function narrated(view) {
  const now = part(view.narration);
  const [heading, advice] = PARTS[now];
  const byDay = now === "discussion" || now === "vote";
  return [
    h("h1", null, text(heading)),
    h("p", { class: "note advice" }, text(advice)),
    byDay ? [now === "discussion" && discussion(view), spoken(view.narration)] : night(view),
  ];
}

/** @param {string} fault */
const asSentence = (fault) => text("page.answers.conflict", { fault: fault.charAt(0).toUpperCase() + fault.slice(1) });

/** @param {string[]} sentences */
function faults(sentences) {
  const lines = sentences.map((sentence) => h("p", { class: "fault" }, prose(sentence)));
  return h("div", { key: "conflicts", role: "status" }, lines);
}

/** @param {AskingView} view */
function votes(view) {
  return [
    h("h1", null, text("page.votes.title")),
    note(text(view.voteCalled ? "page.votes.keep-pointing" : "page.votes.when-ready")),
    !isMaster(view) && note(text("page.votes.or-declared")),
    asking(view),
    answers(view),
  ];
}

/** @param {AskingView} view */
function cards(view) {
  const shown = Object.entries(view.cards ?? {}).map(([player, role]) =>
    h("li", null, phrase("page.cards.shown", { name: name(player), role: roleName(view, role) })),
  );
  return [
    h("h1", null, text("page.cards.title")),
    note(text("page.cards.advice")),
    view.conflicts.length > 0 && faults([text("page.cards.conflict"), ...view.conflicts.map(asSentence)]),
    shown.length > 0 && h("ul", { class: "chips" }, shown),
    asking(view),
    answers(view),
  ];
}

/**
 * Draw the screen after the vote. The Game Master can name the winners, answer the referee, or skip the result.
 * While a result is being corrected, they can keep it instead of skipping.
 * @param {AskingView} view
 */
function afterTheVote(view) {
  const referee = { votes, cards }[view.phase];
  if (!isMaster(view)) return referee(view);
  const form = [ways(), isDeclaring() ? whoWon(view) : referee(view)];
  return view.resultStands ? [keeping(), form] : [form, skipping(view)];
}

/** @param {Verdict["cast"][number]} player */
function describe({ title, voters, dead }) {
  if (!voters.length) return dead ? text("page.verdict.dead", { role: title }) : title;
  const values = { role: title, names: names(voters), count: voters.length };
  return phrase(dead ? "page.verdict.dead-with-votes" : "page.verdict.with-votes", values);
}

/** @param {Verdict["cards"]} places */
function cardMoves(places) {
  const headings = [text("page.verdict.place"), text("page.verdict.dealt"), text("page.verdict.at-dawn")];
  const head = headings.map((heading) => h("th", null, heading));
  const body = places.map((place) => place.map((cell) => h("td", null, name(cell))));
  const rows = [head, ...body].map((cells) => h("tr", null, cells));
  return places.length > 0 && h("table", null, rows);
}

/** @param {VerdictView} view */
function nightPanel({ end, conflicts }) {
  const isUntold = !end.doubt && !end.cards.length;
  return panel(
    text("page.verdict.night"),
    isUntold && note(text("page.verdict.untold")),
    end.doubt && faults([end.doubt]),
    end.story.length > 0 && story(end.story),
    cardMoves(end.cards),
    end.notes.map((sentence) => note(prose(sentence))),
    end.doubt && folded(text("page.verdict.what-does-not-fit"), story(conflicts.map(asSentence))),
  );
}

/** @param {Verdict} end */
const winnersOf = (end) => end.cast.filter((player) => player.won).map((player) => player.name);

/** @param {VerdictView | DeclaredView} view */
function headline(view) {
  const winners = winnersOf(view.end).map((player) => prose(announced(view, shownName(player))));
  const words = winners.length
    ? phrase("page.verdict.winners", { names: names(winners), count: winners.length })
    : text("page.verdict.no-winner");
  return h("h1", { class: winners.length > 3 && "long" }, words);
}

/** @param {VerdictView} view */
function verdict(view) {
  const { end } = view;
  return [
    headline(view),
    rematch(view),
    asking(view),
    nightPanel(view),
    cast(view, end.cast, describe),
    panel(text("page.verdict.why"), story(end.reasons.map((reason) => announced(view, reason)))),
    score(view),
    answers(view),
  ];
}

/** @param {DeclaredView} view */
function declared(view) {
  const winners = winnersOf(view.end);
  if (isMaster(view) && ticked(view)) return whoWon(view);
  return [headline(view), rematch(view), isMaster(view) && corrections(view, winners), score(view)];
}

/** @param {OneNightView} view */
export function oneNightScreen(view) {
  if (view.phase === "narration") return narrated(view);
  if (view.phase === "verdict") return verdict(view);
  return view.phase === "declared" ? declared(view) : afterTheVote(view);
}
