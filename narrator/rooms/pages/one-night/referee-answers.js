// The referee's questions after the vote: the current question, the answers so far, and the ways to correct them.

import { h } from "../core/dom.js";
import { lookUp } from "../core/lookup.js";
import { roleIcon, roleInfo } from "../core/roles.js";
import { isMaster, setLocal, state } from "../core/state.js";
import { phrase, shownName, text } from "../core/words.js";
import { act } from "../transport/actions.js";
import { button, folded, note } from "../widgets/elements.js";
import { name, seatNumber, waitingFor } from "../widgets/player-names.js";

/** @import { AskingView, Given, Question, TextKey, Tree, VerdictView } from "../core/types.js" */
/**
 * @typedef {AskingView | VerdictView} View
 * @typedef {View["phase"]} Phase
 */

/**
 * Return the player whose question this phone shows: the one that was picked on it, or one whose answers it has begun,
 * or else its owner, or else the next player with no phone.
 * @param {View} view
 */
function subject({ questions, you, seats, phase, correcting }) {
  const phoneless = Object.keys(questions).filter(
    (player) => !seats.some((seat) => seat.phone && seat.name === player),
  );
  const picked = state.local.subject?.phase === phase ? state.local.subject.player : "";
  const begun = Object.keys(questions).filter((player) => lookUp(questions, player)?.after);
  const candidates = [picked, ...correcting, ...begun, ...(phase === "verdict" ? [] : [you, ...phoneless])];
  return candidates.find((player) => Object.hasOwn(questions, player));
}

/** Scroll up to the question, which may be off the screen after an answer far down a long list of cards. */
function backToTheQuestion() {
  const panel = document.getElementById("question");
  if (panel && panel.getBoundingClientRect().top < 0) panel.scrollIntoView();
}

/**
 * @param {View} view
 * @param {string} player
 * @param {Question} question
 */
function ask(view, player, question) {
  const { prompt, options, after } = question;
  const buttons = options.map(([value, label]) => {
    const isPlayer = view.players.some((player) => player.name === value) && label === shownName(value);
    const mark = isPlayer ? seatNumber(view, value) : roleInfo(view, value) && roleIcon(view, value);
    const answer = async () => {
      const done = await act("answer", { for: player, name: question.name, value, after });
      if (!done) return;
      setLocal({ entered: text("page.answers.just-entered", { prompt, label }) });
      backToTheQuestion();
    };
    return button([mark, name(label)], answer);
  });
  const wayBack = after > 0 ? "page.answers.back" : view.correcting.includes(player) && "page.ask.no";
  return h(
    "section",
    { class: "panel", key: "question", id: "question" },
    isMaster(view) && h("p", { class: "just-entered" }, state.local.entered),
    h("h2", { "aria-live": "polite" }, prompt),
    h("div", { class: "choices flush" }, buttons),
    wayBack && button(text(wayBack), () => act("undo", { for: player }), { class: "quiet" }),
  );
}

/** @type {(phase: string) => (player: string) => unknown} */
const answerFor = (phase) => (player) => {
  setLocal({ subject: { player, phase } });
  scrollTo(0, 0); // every phase has its question near the top
};

/** @type {(phase: string) => (player: string) => unknown} */
const redo = (phase) => (player) => {
  answerFor(phase)(player);
  act("change", { for: player, phase });
};

/** @type {Record<Phase, TextKey>} */
const CHANGE_MINE = { votes: "page.votes.change", cards: "page.cards.change", verdict: "page.verdict.change" };

/**
 * Draw one player's answers in one phase, with a Change button if this phone may change them.
 * @param {View} view
 * @param {string} player
 * @param {Phase} phase
 * @param {Given[]} given
 */
function entered(view, player, phase, given) {
  const lines = given.map(({ prompt, label }) =>
    h("p", null, h("small", null, prompt), " ", h("b", null, name(label))),
  );
  const isOpen = phase === view.phase && Object.hasOwn(view.questions, player);
  const label = player === view.you ? text(CHANGE_MINE[phase]) : text("page.answers.change-for", { name: player });
  const mayChange = !isOpen && (isMaster(view) || phase === view.phase);
  const change = button(text("page.answers.change"), () => redo(phase)(player), { "aria-label": label });
  return given.length > 0 && h("li", null, h("div", null, lines), mayChange && change);
}

/**
 * Draw all the answers that this phone may see, with the latest phase first.
 * @param {View} view
 */
function allEntered(view) {
  /** @type {Phase[]} */
  const phases = view.phase === "verdict" ? ["verdict"] : ["cards", "votes"]; // a verdict shows both itself
  const rows = phases
    .flatMap((phase) =>
      Object.entries(view.given).map(([player, given]) => {
        const then = given.filter((answer) => answer.phase === phase);
        return entered(view, player, phase, then);
      }),
    )
    .filter(Boolean);
  return (
    rows.length > 0 &&
    h(
      "section",
      { class: "panel", key: "entered" },
      h("h2", null, text("page.answers.entered")),
      h("ul", { class: "list entered" }, rows),
    )
  );
}

/**
 * Draw a menu of players. Those to whom it does not apply are disabled, so that no button moves as others answer.
 * @param {View} view
 * @param {TextKey} title
 * @param {(player: string) => boolean} applies
 * @param {(player: string) => unknown} choose
 */
function playerMenu(view, title, applies, choose) {
  const buttons = view.players.map(({ name: player }) =>
    button([seatNumber(view, player), name(player)], () => choose(player), { disabled: !applies(player) }),
  );
  return folded(text(title), h("div", { class: "choices many" }, buttons));
}

/** @param {View} view */
function forMaster(view) {
  const { phase, waiting } = view;
  /** @type {(player: string) => boolean} */
  const isDue = (player) => waiting.includes(player);
  /** @type {(title: TextKey, then: Phase) => Tree} */
  const corrections = (title, then) =>
    playerMenu(view, title, (player) => then !== phase || !isDue(player), redo(then));
  return [
    playerMenu(view, "page.answers.for-another", isDue, answerFor(phase)),
    corrections("page.answers.correct-vote", "votes"),
    phase !== "votes" && corrections("page.answers.correct-card", "cards"),
    phase === "verdict" && corrections("page.answers.correct", "verdict"),
  ];
}

/**
 * Draw the question that this phone is answering, and after the verdict the button with which to begin an account.
 * @param {View} view
 */
export function asking(view) {
  const { questions, you, phase } = view;
  const player = subject(view);
  const question = player && lookUp(questions, player);
  const mayTell = phase === "verdict" && player !== you && Object.hasOwn(questions, you);
  return [
    question && ask(view, player, question),
    mayTell && button(text("page.answers.tell"), () => answerFor(phase)(you), { key: "tell" }),
  ];
}

/**
 * Draw the answers so far, the ways to correct them, and whose are missing.
 * @param {View} view
 */
export function answers(view) {
  const { phase } = view;
  const reopening = phrase("page.answers.ask-to-reopen", { name: name(view.master) });
  return [
    allEntered(view),
    isMaster(view) ? forMaster(view) : phase !== "votes" && note(reopening),
    waitingFor(view, phase === "verdict" ? "page.answers.not-heard" : "page.game.waiting"),
  ];
}
