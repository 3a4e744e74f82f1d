// A document for the scripts under test to draw in.

import { Window } from "happy-dom";
import { patch } from "../../narrator/rooms/pages/core/dom.js";

/** @import { Drawn } from "../../narrator/rooms/pages/core/types.js" */

const window = new Window();
Object.assign(globalThis, { document: window.document, Text: window.Text });

/** Return an empty element in the document, with functions that draw in it and find an element in it. */
export function page() {
  const root = document.createElement("div");
  document.body.replaceChildren(root);
  return {
    root,
    /** @param {Drawn[]} nodes */
    draw: (...nodes) => patch(root, nodes),
    /**
     * @template {keyof HTMLElementTagNameMap} Tag
     * @param {Tag} tag
     */
    find(tag) {
      const element = root.querySelector(tag);
      if (!element) throw new Error(`no <${tag}> in ${root.innerHTML}`);
      return element;
    },
  };
}
