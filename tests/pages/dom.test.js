import assert from "node:assert/strict";
import { test } from "node:test";
import { h } from "../../narrator/rooms/pages/core/dom.js";
import { page } from "./page.js";

const MARKUP = '"><i>Cleo</i> &amp;';

test("a string never becomes markup, when first drawn or when changed", () => {
  const { root, draw, find } = page();
  for (const name of [MARKUP, `<b>${MARKUP}</b>`]) {
    draw(h("p", { title: name }, name));
    assert.equal(find("p").textContent, name);
    assert.equal(find("p").title, name);
    assert.equal(root.querySelectorAll("*").length, 1);
  }
});

test("children are flattened, and of the empty ones only zero is shown", () => {
  const { root, draw } = page();
  draw(h("p", null, ["a", [false, null, ["b"]]], undefined, "", 0));
  assert.equal(root.innerHTML, "<p>ab0</p>");
});

test("an element with a key stays the same one, and keeps the focus, as others come and go before it", () => {
  const { root, draw, find } = page();
  const card = h("button", { key: "card" }, "card");
  draw(card);
  const first = find("button");
  first.focus();
  for (const before of [[h("p", null, "a"), h("button", { key: "other" }, "b")], ["c"], []]) {
    draw(...before, card);
    assert.equal(root.childNodes.length, before.length + 1);
    assert.ok(root.lastChild === first);
    assert.ok(document.activeElement === first);
  }
});

test("another key gives another element", () => {
  const { draw, find } = page();
  draw(h("p", { key: "day" }));
  const first = find("p");
  draw(h("p", { key: "night" }));
  assert.ok(find("p") !== first);
});

test("text and elements replace each other, and what is left over goes", () => {
  const { root, draw } = page();
  root.innerHTML = " <p class='loading'>…</p> ";
  draw(h("p", null, "a"), "b", h("b", null, "c"));
  assert.equal(root.innerHTML, "<p>a</p>b<b>c</b>");
  draw("d", h("i", null, "e"));
  assert.equal(root.innerHTML, "d<i>e</i>");
});

test("a field keeps what is typed in it for as long as it has the focus", () => {
  const { draw, find } = page();
  draw(h("input", { value: "5m" }));
  find("input").focus();
  find("input").value = "20";
  draw(h("input", { value: "5m" }));
  assert.equal(find("input").value, "20");
  find("input").blur();
  draw(h("input", { value: "5m" }));
  assert.equal(find("input").value, "5m");
});

test("a select and a checkbox show what they are given, even with the focus", () => {
  const { draw, find } = page();
  const options = ["full", "brief"].map((value) => h("option", { value }, value));
  const form = [h("select", { value: "brief" }, options), h("input", { type: "checkbox", checked: false })];
  draw(...form);
  assert.equal(find("select").value, "brief");
  find("input").checked = true;
  find("select").focus();
  find("select").value = "full";
  draw(...form);
  assert.equal(find("select").value, "brief");
  assert.equal(find("input").checked, false);
});

test("an attribute is removed when it is false, null or left out", () => {
  const { root, draw } = page();
  draw(h("button", { disabled: true, title: "a", class: "b" }));
  assert.equal(root.innerHTML, '<button disabled="" title="a" class="b"></button>');
  draw(h("button", { disabled: false, title: null }));
  assert.equal(root.innerHTML, "<button></button>");
});

test("a handler is replaced, and removed when it is left out", () => {
  const { draw, find } = page();
  /** @type {string[]} */
  const heard = [];
  for (const attributes of [{ onclick: () => heard.push("old") }, { onclick: () => heard.push("new") }, null]) {
    draw(h("button", attributes));
    find("button").click();
  }
  assert.deepEqual(heard, ["old", "new"]);
});

test("a drawing is in the SVG namespace, and nothing else is", () => {
  const { root, draw } = page();
  draw(h("p", null, h("svg", { viewBox: "0 0 24 24" }, h("path", { d: "M0 0" }))));
  const namespaces = [...root.querySelectorAll("*")].map((element) => element.namespaceURI?.split("/").at(-1));
  assert.deepEqual(namespaces, ["xhtml", "svg", "svg"]);
});
