// The room between games: its number, its seats and its settings.

import { h } from "./dom.js";
import { icon } from "./icons.js";
import { button, capital, deck, folded, leave, name, note, panel, primary, seats } from "./parts.js";
import { act, isMaster, request, state } from "./session.js";

const BOXES = { base: "Base game", Daybreak: "Daybreak", extra: "Extra roles" };
const RULES = {
  first_day_divination: "First-day divination",
  random_white: "Random white: that divination names a random player who reads as village",
  madman_knows_wolves: "The Madman knows the werewolves",
  lone_wolf: "A lone wolf may look at a center card",
  any_deck: "Allow any deck, such as one with a lone Mason",
};

const change = (changes) => act("settings", { changes });

function select(label, value, options, choose) {
  const items = options.map(([value, text]) => h("option", { value }, text));
  return h("label", { class: "setting" }, label, h("select", { value, "aria-label": label, onchange: (event) => choose(event.target.value) }, items));
}

function time(label, value, placeholder, choose) {
  const onchange = (event) => choose(event.target.value.trim());
  return h("label", { class: "setting", key: label }, label, h("input", { value, placeholder, onchange, autocapitalize: "off" }));
}

function gameChoice() {
  const { games, presets } = state.catalogue;
  const { game, seats } = state.view;
  const fitting = (game) => {
    const starters = presets.filter((preset) => preset.game === game && /^(starter|village)-/.test(preset.name));
    const wanted = seats.length < 3 ? 5 : seats.length;
    return (starters.find((preset) => preset.players >= wanted) ?? starters.at(-1)).name;
  };
  const tabs = Object.entries(games).map(([id, title]) =>
    button(title, () => act("preset", { name: fitting(id) }), { "aria-pressed": String(id === game) }),
  );
  const sets = presets.filter((preset) => preset.game === game).map(({ name, players }) => [name, `${name} (${players} players)`]);
  return [
    h("div", { class: "row", role: "group", "aria-label": "Game" }, tabs),
    note(game === "village" ? "Several nights. The phones deal the roles." : "One night, with your own cards. One phone is enough."),
    select("Ready-made set", "", [["", "Choose…"], ...sets], (name) => name && act("preset", { name })),
  ];
}

function steppers() {
  const rows = Object.entries(state.catalogue.roles.village).map(([role, { name }]) => {
    const count = state.view.deck[role] ?? 0;
    const step = (sign, word, change) =>
      button(sign, () => act("count", { role, change }), { class: "tool", "aria-label": `${word} ${name}`, disabled: count + change < 0 });
    return h("li", { class: count ? "" : "absent" }, icon(role), h("div", null, h("b", null, name)),
      step("−", "One fewer", -1), h("span", { class: "count" }, count), step("+", "One more", 1));
  });
  return h("ul", { class: "list", key: "steppers" }, rows);
}

// A tap adds a card, until the box has no more; the next tap takes them all out. Masons come as a pair.
function tiles(box) {
  const roles = Object.entries(state.catalogue.roles["one-night"]).filter(([, role]) => role.box === box);
  const cards = roles.map(([role, { name, most }]) => {
    const count = state.view.deck[role] ?? 0;
    const change = count >= most ? -count : role === "mason" ? most - count : 1;
    const label = [icon(role), h("span", null, name), count > 0 && h("i", null, count)];
    return button(label, () => act("count", { role, change }), { class: "tile", "aria-pressed": String(count > 0), "aria-label": `${name}: ${count}` });
  });
  const grid = h("div", { class: "tiles", key: box }, cards);
  return box === "base" ? grid : folded(BOXES[box], grid);
}

async function saveRoleSet() {
  const response = await request("role-set");
  if (!response) return;
  const href = URL.createObjectURL(await response.blob());
  Object.assign(document.createElement("a"), { href, download: "role-set.yaml" }).click();
}

function options({ discussion, style, ambience, language, rules, pauses, calls }) {
  const { choices, languages } = state.catalogue;
  const switches = Object.keys(rules).filter((rule) => rule in RULES).map((rule) =>
    h("label", { class: "setting", key: rule }, RULES[rule],
      h("input", { type: "checkbox", checked: rules[rule], onchange: (event) => change({ rules: { [rule]: event.target.checked } }) })),
  );
  const minion = [["survives", "Surviving"], ["another_dies", "Another's death"]];
  const pause = ([call, label, usual]) => time(label, pauses[call] ?? "", usual, (value) => change({ pauses: { [call]: value } }));
  return [
    time("Discussion", discussion, "5m", (discussion) => change({ discussion })),
    switches,
    rules.lone_minion && select("A lone Minion wins by", rules.lone_minion, minion, (lone_minion) => change({ rules: { lone_minion } })),
    select("Narration", style, [["full", "Explain everything"], ["brief", "Brief"]], (style) => change({ style })),
    select("Background", ambience, choices.ambience.map((bed) => [bed, capital(bed)]), (ambience) => change({ ambience })),
    select("Language", language, Object.entries(languages), (language) => change({ language })),
    folded("Pauses", [["default", "Every role", ""], ...calls].map(pause)),
    button("Save as YAML", saveRoleSet),
  ];
}

function addPlayer() {
  const onsubmit = async (event) => {
    event.preventDefault();
    const form = event.target;
    if (await act("add", { name: new FormData(form).get("name") })) form.reset();
  };
  const label = "Player with no phone";
  return h("form", { class: "row", onsubmit },
    h("input", { name: "name", required: true, placeholder: label, "aria-label": label, maxlength: state.catalogue.longestName }),
    h("button", { class: "narrow" }, "Add"));
}

export function lobby() {
  const { room, game, settings, faults, master, starting } = state.view;
  const cards = `Cards for ${settings.players} players`;
  const layout = game === "one-night" && settings.layout.slice(1).map(([heading, text]) => h("p", { class: "layout" }, h("b", null, `${heading}: `), text));
  const start = h("div", { class: "dock", key: "dock" },
    h("div", { role: "status" }, faults.map((fault) => h("p", { class: "fault" }, fault))),
    primary(starting ? "Preparing the voice…" : "Start game", () => act("start"), { disabled: starting || faults.length > 0 }));
  const own = [
    panel("Game", gameChoice()),
    h("section", { class: "panel", key: "cards" }, h("h2", null, cards), game === "village" ? steppers() : Object.keys(BOXES).map(tiles), layout),
    panel("Settings", options(settings)),
    note("The narration plays on this device, so turn it up."),
  ];
  return [
    h("div", { class: "invite" },
      h("div", null, h("h1", null, h("small", null, "Room "), room), h("p", { class: "address" }, state.catalogue.address)),
      h("img", { src: `/api/qr/${room}.svg`, alt: `QR code for room ${room}` })),
    panel("Seats, clockwise", seats(), isMaster() && game === "one-night" && addPlayer()),
    isMaster() ? own : [panel(`${state.catalogue.games[game]}: ${cards.toLowerCase()}`, deck()), note("Waiting for ", name(master), " to start.")],
    leave(),
    isMaster() && start,
  ];
}
