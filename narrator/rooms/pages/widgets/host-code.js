// The form for a code from the host's computer, which stands in for the table where too few phones can agree.

import { h } from "../core/dom.js";
import { text } from "../core/words.js";
import { act } from "../transport/actions.js";
import { note, primary } from "./elements.js";

/** @import { Anyone, AttributesOf } from "../core/types.js" */

/** @type {AttributesOf<"form">["onsubmit"]} */
const onsubmit = (event) => {
  event.preventDefault();
  act("host-code", { code: new FormData(event.currentTarget).get("code") });
};

/**
 * Draw the button that asks for a code, or the field for it, or nothing if the table can agree by itself.
 * @param {Anyone} view
 */
export function hostCode({ hostCode }) {
  if (!hostCode) return null;
  const label = text("page.host-code.label");
  const input = { name: "code", required: true, inputmode: "numeric", autocomplete: "off", placeholder: label };
  const form = h(
    "form",
    { class: "row", onsubmit, key: "host-code" },
    h("input", { ...input, "aria-label": label }),
    h("button", { class: "narrow" }, text("page.host-code.send")),
  );
  return hostCode.shown
    ? [note(text("page.host-code.type-it")), form]
    : [note(text("page.host-code.why")), primary(text("page.host-code.ask"), () => act("ask-host"))];
}
