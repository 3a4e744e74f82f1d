// One Night's screens: the narration, then the questions for the referee, then the verdict.

import { h } from "./dom.js";
import { hasIcon, icon } from "./icons.js";
import { position } from "./narration.js";
import { button, cast, controls, folded, name, names, note, panel, rematch, roleInfo, sentence, spoken, story, timer, waitingFor } from "./parts.js";
import { act, isMaster, setLocal, state } from "./session.js";

function narration() {
  const { calls, narration } = state.view;
  const { countdown } = narration;
  const ahead = narration.calls.filter(([, , end]) => position() < end);
  if (!ahead.length && countdown && position() >= countdown[0]) {
    const talking = position() < countdown[1];
    return [h("h1", null, talking ? "Discussion" : "Vote"), timer(countdown[1]), spoken(), talking && controls("shorter", "longer", "vote")];
  }
  const now = ahead.find(([, start]) => start <= position())?.[0];
  const rows = calls.map(([call, title]) =>
    h("li", { class: ahead.some(([name]) => name === call) ? "" : "absent", "aria-current": call === now && "step" },
      icon(hasIcon(call) ? call : "doppelganger"), h("div", null, h("b", null, title))),
  );
  return [h("h1", null, ahead.length ? "Night" : "Dawn"), spoken(), controls("repeat", "next"), h("ol", { class: "list calls", key: "calls" }, rows)];
}

// The player being answered for: one that the Game Master picked, oneself, or the next who has no phone.
function subject(optional) {
  const { questions, you, seats } = state.view;
  const phoneless = Object.keys(questions).filter((player) => !seats.some((seat) => seat.phone && seat.name === player));
  return [state.local.subject, ...(optional ? [] : [you, ...phoneless])].find((player) => player && Object.hasOwn(questions, player));
}

function question(player) {
  const { prompt, options, after } = state.view.questions[player];
  const isPlayer = (value) => state.view.players.some((player) => player.name === value);
  const buttons = options.map(([value, label]) =>
    button([hasIcon(value) && !isPlayer(value) && icon(value), name(label)], () => act("answer", { for: player, value, after })),
  );
  return h("section", { class: "panel", key: "question" }, h("h2", { "aria-live": "polite" }, prompt), h("div", { class: "choices" }, buttons),
    after > 0 && button("Back", () => act("undo", { for: player }), { class: "quiet" }));
}

const buttonsFor = (players, onclick) => h("div", { class: "choices" }, players.map((player) => button(name(player), () => onclick(player))));

function entry(changeLabel, optional = false) {
  const { questions, you, players, waiting, phase } = state.view;
  const player = subject(optional);
  const others = Object.keys(questions).filter((other) => other !== you && other !== player);
  const answered = players.map((player) => player.name).filter((player) => !waiting.includes(player));
  const redo = (phase) => async (player) => (await act("change", { for: player, phase })) && setLocal({ subject: player });
  const earlier = (title, past) => folded(title, buttonsFor(players.map((player) => player.name), redo(past)));
  return [
    player && question(player),
    optional && player !== you && Object.hasOwn(questions, you) && button("Tell what you did", () => setLocal({ subject: you })),
    answered.includes(you) && button(changeLabel, () => redo(phase)(you), { class: "quiet" }),
    waitingFor(optional ? "Not heard from: " : undefined),
    isMaster() && [
      others.length > 0 && folded("Answer for someone else", buttonsFor(others, (subject) => setLocal({ subject }))),
      answered.length > 0 && folded("Correct an answer", buttonsFor(answered, redo(phase))),
      phase !== "votes" && earlier("Correct a vote", "votes"),
      phase === "verdict" && earlier("Correct a card", "cards"),
    ],
  ];
}

const conflicts = (lead) =>
  state.view.conflicts.length > 0 &&
  h("div", { key: "conflicts", role: "status" }, [lead, ...state.view.conflicts.map(sentence)].map((text) => h("p", { class: "fault" }, text)));

function cards() {
  const shown = Object.entries(state.view.cards ?? {}).map(([player, role]) => h("li", null, name(player), `: ${roleInfo(role).name}`));
  return [
    h("h1", null, "Turn up your cards"), conflicts("These cards cannot all be right."),
    shown.length > 0 && h("ul", { class: "chips" }, shown), entry("Change my card"),
  ];
}

function verdict() {
  const { end, waiting } = state.view;
  const winners = end.cast.filter((player) => player.won).map((player) => player.name);
  const describe = ({ title, voters, dead }) => [title, dead && ", dead", voters.length > 0 && [". Votes from ", names(voters)]];
  const journeys = end.cards.length > 0 && h("table", null,
    h("tr", null, ["Place", "Dealt", "At dawn"].map((text) => h("th", null, text))),
    end.cards.map((row) => h("tr", null, row.map((text) => h("td", null, name(text))))));
  return [
    h("h1", null, winners.length ? [names(winners), winners.length > 1 ? " win" : " wins"] : "Nobody wins"),
    cast(end.cast, describe), panel("Why", story(end.reasons)), rematch(),
    panel("The night",
      end.story.length > 0 ? [story(end.story), journeys] : !state.view.conflicts.length && note("Say what you did, and the night is told here."),
      conflicts(waiting.length ? "The accounts so far do not add up. The verdict stands." : "The accounts cannot all be true. The verdict stands.")),
    entry("Change what I did", true),
  ];
}

export const ONE_NIGHT_SCREENS = {
  narration, cards, verdict,
  votes: () => [h("h1", null, "The votes"), note("Keep pointing until every vote is in."), entry("Change my vote")],
};
