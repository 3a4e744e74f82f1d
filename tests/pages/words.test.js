import assert from "node:assert/strict";
import { test } from "node:test";
import { h } from "../../narrator/rooms/pages/core/dom.js";
import { joined, phrase, setTexts, text } from "../../narrator/rooms/pages/core/words.js";
import { page } from "./page.js";

setTexts({
  "page.test.robs": "{thief} robs {victim}, says {thief}.",
  "page.test.cards": "{count} {count:card|cards}",
  "page.test.endings": "card{count:|s}{count:: one|: many}",
  "page.test.winners": "{names} {names:wins|win}",
  "page.test.braces": "{{name}} is {{{name}}}",
  "page.test.unfilled": "{constructor} {count:card|cards}",
});

test("blanks are filled by name, as often as they occur", () => {
  assert.equal(text("page.test.robs", { victim: "Ben", thief: "Ada" }), "Ada robs Ben, says Ada.");
});

test("a value is never read as a template", () => {
  assert.equal(text("page.test.robs", { thief: "{victim}", victim: "$& {{" }), "{victim} robs $& {{, says {victim}.");
});

test("only a count of one picks the first form", () => {
  const texts = [0, 1, 2].map((count) => text("page.test.cards", { count }));
  assert.deepEqual(texts, ["0 cards", "1 card", "2 cards"]);
});

test("a form may be empty, or hold a colon", () => {
  const texts = [1, 2].map((count) => text("page.test.endings", { count }));
  assert.deepEqual(texts, ["card: one", "cards: many"]);
});

test("elements stay elements, and a list counts by its length", () => {
  const { root, draw } = page();
  const [ada, ben] = [h("bdi", null, "Ada"), h("bdi", null, "<i>")];
  draw(h("p", null, phrase("page.test.winners", { names: [ada] })));
  assert.equal(root.innerHTML, "<p><bdi>Ada</bdi> wins</p>");
  draw(h("p", null, phrase("page.test.winners", { names: [ada, [", ", ben]] })));
  assert.equal(root.innerHTML, "<p><bdi>Ada</bdi>, <bdi>&lt;i&gt;</bdi> win</p>");
});

test("doubled braces are braces", () => {
  assert.equal(text("page.test.braces", { name: "Ada" }), "{name} is {Ada}");
});

test("a missing template or value is shown, not thrown", () => {
  assert.equal(text("page.test.missing"), "page.test.missing");
  assert.equal(text("page.test.unfilled"), "{constructor} {count:card|cards}");
});

test("plurals follow the language", () => {
  const forms = (/** @type {string} */ language, /** @type {string} */ choices) => {
    setTexts({ "page.test": `{count:${choices}}` }, language);
    return [0, 1, 2, 5, 21].map((count) => text("page.test", { count })).join(" ");
  };
  assert.equal(forms("fr", "1|n"), "1 1 n n n");
  assert.equal(forms("ru", "one|few|many"), "many one few many one");
  assert.equal(forms("ja", "1|n"), "n 1 n n n");
  assert.equal(forms("not a code", "1|n"), "n 1 n n n");
});

test("names are joined as the language joins them, or else by its separator", () => {
  const list = (/** @type {string} */ language, players = ["Ada", "Ben", "Inés"]) => {
    setTexts({ "page.list.separator": ";" }, language);
    return joined(players, (player) => `<${player}>`).join("");
  };
  assert.equal(list("en"), "<Ada>, <Ben> and <Inés>");
  assert.equal(list("es"), "<Ada>, <Ben> e <Inés>");
  assert.equal(list("de", ["Ada", "Ben"]), "<Ada> und <Ben>");
  assert.equal(list("fr", ["Ada"]), "<Ada>");
  assert.equal(list("fr", []), "");
  assert.equal(list("qaa"), "<Ada>; <Ben>; <Inés>");
  assert.equal(list("not a code"), "<Ada>; <Ben>; <Inés>");
});
