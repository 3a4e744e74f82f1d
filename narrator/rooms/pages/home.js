// The first screen: create a room, or enter one.

import { h } from "./dom.js";
import { button, note, primary } from "./parts.js";
import { enter, setLocal, state, stored } from "./session.js";

const invited = new URLSearchParams(location.search).get("room") ?? "";

function field(label, key, initial, attributes) {
  const oninput = (event) => (state.local[key] = event.target.value);
  return h("label", { key }, label, h("input", { name: key, required: true, value: state.local[key] ?? initial, oninput, ...attributes }));
}

function form(joining) {
  const onsubmit = async (event) => {
    event.preventDefault();
    const answers = Object.fromEntries(new FormData(event.target));
    setLocal({ busy: true });
    await enter(joining ? "join" : "create", answers);
    setLocal({ busy: false });
  };
  return h("form", { class: "stack", onsubmit },
    joining && field("Room number", "room", invited, { inputmode: "numeric", maxlength: 4, autocomplete: "off" }),
    field("Your name", "name", stored("name"), { maxlength: state.catalogue.longestName, autocomplete: "nickname", dir: "auto" }),
    h("button", { class: "primary", disabled: state.local.busy }, joining ? "Enter room" : "Create room"),
    button("Back", () => setLocal({ form: "" }), { class: "quiet" }),
  );
}

export function home() {
  const open = state.local.form ?? (invited && "join");
  const choice = h("div", { class: "stack" },
    primary("Create room", () => setLocal({ form: "create" })),
    button("Enter room", () => setLocal({ form: "join" })),
  );
  return [
    h("img", { class: "moon", src: "moon.svg", alt: "" }),
    h("h1", null, "Werewolf Narrator"),
    note("Nobody has to sit out and read the script."),
    open ? form(open === "join") : choice,
    h("p", { class: "credit" }, "Unofficial. One Night Ultimate Werewolf is published by Bezier Games. Voice: Kokoro-82M."),
  ];
}
