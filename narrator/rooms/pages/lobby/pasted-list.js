// The lobby's field for a list of cards, and perhaps of players, that was copied from a chat or a note.

import { h } from "../core/dom.js";
import { setLocal, state } from "../core/state.js";
import { text } from "../core/words.js";
import { folded } from "../widgets/elements.js";
import { sendFile } from "./send-file.js";

/** @import { AttributesOf } from "../core/types.js" */

/** Draw the field. A list that is refused stays in it, with the reason below. */
export function pastedList() {
  /** @type {AttributesOf<"form">["onsubmit"]} */
  const onsubmit = (event) => {
    event.preventDefault();
    const form = event.currentTarget;
    const file = { name: text("page.paste.name"), text: new FormData(form).get("list") };
    sendFile(file, (refusal) => {
      setLocal({ unread: refusal?.error ?? "" });
      if (refusal) return;
      form.reset();
      form.closest("details")?.removeAttribute("open");
    });
  };
  const label = text("page.paste.label");
  const field = h("textarea", { name: "list", required: true, placeholder: label, "aria-label": label, rows: 5 });
  const fault = state.local.unread && h("p", { class: "fault", role: "alert" }, state.local.unread);
  const form = h("form", { class: "stack", onsubmit }, field, fault, h("button", null, text("page.paste.use")));
  return folded(text("page.paste.title"), form);
}
