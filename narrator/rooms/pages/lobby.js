// The room between games: its number, its seats and its settings.

import { h } from "./dom.js";
import { lookUp } from "./lookup.js";
import { button, deck, folded, leave, name, note, panel, primary, seats } from "./parts.js";
import { picker } from "./picker.js";
import { act, catalogue, isMaster, request } from "./session.js";
import { phrase, text } from "./words.js";

/** @import { AttributesOf, Choice, LobbyView, Rule, Settings, TextKey } from "./types.js" */

/** @type {Record<string, TextKey>} */
const AMBIENCES = {
  night: "page.ambience.night",
  rain: "page.ambience.rain",
  fire: "page.ambience.fire",
  none: "page.ambience.none",
};

/** @param {Partial<Settings>} changes */
const change = (changes) => act("settings", { changes });

/**
 * @param {string} label
 * @param {string} value
 * @param {Choice[]} choices
 * @param {(value: string) => unknown} choose
 */
function select(label, value, choices, choose) {
  const items = choices.map(([value, label]) => h("option", { value }, label));
  const menu = h(
    "select",
    { value, "aria-label": label, onchange: (event) => choose(event.currentTarget.value) },
    items,
  );
  return h("label", { class: "setting" }, label, menu);
}

/**
 * @param {string} label
 * @param {string} value
 * @param {string} placeholder
 * @param {(value: string) => unknown} choose
 */
function time(label, value, placeholder, choose) {
  const input = h("input", {
    value,
    placeholder,
    onchange: (event) => choose(event.currentTarget.value.trim()),
    autocapitalize: "off",
  });
  return h("label", { class: "setting", key: label }, label, input);
}

/**
 * @param {Rule} rule
 * @param {Settings} settings
 */
function ruleSetting({ key, label, choices }, { rules }) {
  /** @param {string | boolean} value */
  const choose = (value) => change({ rules: { [key]: value } });
  if (choices.length) return select(label, String(rules[key]), choices, choose);
  const box = h("input", {
    type: "checkbox",
    checked: rules[key],
    onchange: (event) => choose(event.currentTarget.checked),
  });
  return h("label", { class: "setting", key }, label, box);
}

/**
 * Changes to a game, with the starter set that best fits the room.
 * @param {string} game
 * @param {number} seated
 */
function switchTo(game, seated) {
  const starters = catalogue().presets.filter((preset) => preset.game === game && preset.starter);
  const wanted = seated < 3 ? 5 : seated;
  const fitting = starters.find((preset) => preset.players >= wanted) ?? starters.at(-1);
  return fitting && act("preset", { name: fitting.name });
}

/** @param {LobbyView} view */
function gameChoice({ game, seats }) {
  const { games, presets, about } = catalogue();
  const tabs = Object.entries(games).map(([id, title]) =>
    button(title, () => switchTo(id, seats.length), { "aria-pressed": String(id === game) }),
  );
  const offered = presets.filter((preset) => preset.game === game).sort((a, b) => Number(b.own) - Number(a.own));
  /** @type {Choice[]} */
  const sets = offered.map(({ name, players }) => [name, text("page.lobby.preset", { name, count: players })]);
  sets.unshift(["", text("page.lobby.choose")]);
  return [
    h("div", { class: "row", role: "group", "aria-label": text("page.lobby.game") }, tabs),
    note(about[game].note),
    select(text("page.lobby.presets"), "", sets, (name) => name && act("preset", { name })),
  ];
}

async function saveRoleSet() {
  const response = await request("role-set");
  if (!response) return;
  const href = URL.createObjectURL(await response.blob());
  Object.assign(document.createElement("a"), { href, download: "role-set.yaml" }).click();
}

/** @param {LobbyView} view */
function options({ game, settings }) {
  const { discussion, style, ambience, language, pauses, calls } = settings;
  const { choices, languages, rules } = catalogue();
  /** @type {Choice[]} */
  const styles = [
    ["full", text("page.settings.style-full")],
    ["brief", text("page.settings.style-brief")],
  ];
  /** @type {Choice[]} */
  const beds = choices.ambience.map((bed) => {
    const key = lookUp(AMBIENCES, bed);
    return [bed, key ? text(key) : bed];
  });
  /** @param {Settings["calls"][number]} call */
  const pause = ([call, label, usual]) =>
    time(label, lookUp(pauses, call) ?? "", usual, (value) => change({ pauses: { [call]: value } }));
  return [
    time(text("page.settings.discussion"), discussion, "5m", (discussion) => change({ discussion })),
    rules[game].map((rule) => ruleSetting(rule, settings)),
    select(text("page.settings.style"), style, styles, (style) => change({ style })),
    select(text("page.settings.ambience"), ambience, beds, (ambience) => change({ ambience })),
    select(text("page.settings.language"), language, Object.entries(languages), (language) => change({ language })),
    folded(text("page.settings.pauses"), pause(["default", text("page.settings.every-role"), ""]), calls.map(pause)),
    button(text("page.settings.save"), saveRoleSet),
  ];
}

function addPlayer() {
  /** @type {AttributesOf<"form">["onsubmit"]} */
  const onsubmit = async (event) => {
    event.preventDefault();
    const form = event.currentTarget;
    if (await act("add", { name: new FormData(form).get("name") })) form.reset();
  };
  const label = text("page.lobby.no-phone");
  return h(
    "form",
    { class: "row", onsubmit },
    h("input", {
      name: "name",
      required: true,
      placeholder: label,
      "aria-label": label,
      maxlength: catalogue().longestName,
    }),
    h("button", { class: "narrow" }, text("page.lobby.add")),
  );
}

/** @param {LobbyView} view */
function invite({ room }) {
  const heading = h("h1", null, h("small", null, text("page.lobby.room"), " "), room);
  return h(
    "div",
    { class: "invite" },
    h("div", null, heading, h("p", { class: "address" }, catalogue().address)),
    h("img", { src: `/api/qr/${room}.svg`, alt: text("page.lobby.qr-code", { room }) }),
  );
}

/** @param {LobbyView} view */
function forMaster(view) {
  const { game, settings } = view;
  const title = h("h2", null, text("page.lobby.cards", { count: settings.players }));
  // The first row lists the cards, which the picker shows already.
  const layout = settings.layout
    .slice(1)
    .map(([heading, advice]) =>
      h("p", { class: "layout" }, h("b", null, text("page.lobby.layout-heading", { heading }), " "), advice),
    );
  return [
    panel(text("page.lobby.game"), gameChoice(view)),
    h("section", { class: "panel", key: "cards" }, title, picker(view), catalogue().about[game].realCards && layout),
    panel(text("page.settings.title"), options(view)),
    note(text("page.lobby.turn-it-up")),
  ];
}

/** @param {LobbyView} view */
function forGuest(view) {
  const title = text("page.lobby.guest-cards", { game: catalogue().games[view.game], count: view.settings.players });
  return [panel(title, deck(view)), note(phrase("page.lobby.waiting", { name: name(view.master) }))];
}

/** @param {LobbyView} view */
function dock({ faults, starting }) {
  const reasons = faults.map((fault) => h("p", { class: "fault" }, fault));
  const label = text(starting ? "page.room.preparing" : "page.lobby.start");
  const start = primary(label, () => act("start"), { disabled: starting || faults.length > 0 });
  return h("div", { class: "dock", key: "dock" }, h("div", { role: "status" }, reasons), start);
}

/** @param {LobbyView} view */
export function lobby(view) {
  const master = isMaster(view);
  return [
    invite(view),
    panel(text("page.lobby.seats"), seats(view), master && catalogue().about[view.game].realCards && addPlayer()),
    master ? forMaster(view) : forGuest(view),
    leave(),
    master && dock(view),
  ];
}
