// The first screen: create a room, or enter one.

import { h } from "./dom.js";
import { button, note, primary } from "./parts.js";
import { catalogue, enter, setLocal, state, stored } from "./session.js";
import { text } from "./words.js";

/** @import { Attributes, AttributesOf } from "./types.js" */

const invited = new URLSearchParams(location.search).get("room") ?? "";

/**
 * @param {string} label
 * @param {"room" | "name"} key
 * @param {string} initial
 * @param {Attributes} attributes
 */
function field(label, key, initial, attributes) {
  const input = h("input", {
    name: key,
    required: true,
    value: state.local[key] ?? initial,
    oninput: (event) => {
      state.local[key] = event.currentTarget.value;
    },
    ...attributes,
  });
  return h("label", { key }, label, input);
}

/** @param {boolean} joining */
function form(joining) {
  /** @type {AttributesOf<"form">["onsubmit"]} */
  const onsubmit = async (event) => {
    event.preventDefault();
    const answers = Object.fromEntries(new FormData(event.currentTarget));
    setLocal({ busy: true });
    await enter(joining ? "join" : "create", answers);
    setLocal({ busy: false });
  };
  const forRoom = { inputmode: "numeric", maxlength: 4, autocomplete: "off" };
  const forName = { maxlength: catalogue().longestName, autocomplete: "nickname", dir: "auto" };
  return h(
    "form",
    { class: "stack", onsubmit },
    joining && field(text("page.home.room-number"), "room", invited, forRoom),
    field(text("page.home.your-name"), "name", stored("name"), forName),
    h(
      "button",
      { class: "primary", disabled: state.local.busy },
      text(joining ? "page.home.enter" : "page.home.create"),
    ),
    button(text("page.home.back"), () => setLocal({ form: "" }), { class: "quiet" }),
  );
}

export function home() {
  const open = state.local.form ?? (invited && "join");
  const choice = h(
    "div",
    { class: "stack" },
    primary(text("page.home.create"), () => setLocal({ form: "create" })),
    button(text("page.home.enter"), () => setLocal({ form: "join" })),
  );
  return [
    h("img", { class: "moon", src: "moon.svg", alt: "" }),
    h("h1", null, text("page.app.title")),
    note(text("page.home.tagline")),
    open ? form(open === "join") : choice,
    h("p", { class: "credit" }, text("page.home.credit")),
  ];
}
