import assert from "node:assert/strict";
import { test } from "node:test";
import { withSeats } from "../../narrator/rooms/pages/core/seat-numbers.js";
import { setTexts } from "../../narrator/rooms/pages/core/words.js";

setTexts({ "page.seats.unnamed": "Player {number}", "page.seats.numbered": "{name} ({seat})" });

test("only whole names are numbered, and the longest that fits", () => {
  const players = ["Jo", "Jo B.", "Zoë"];
  assert.equal(withSeats("Jo, Jo B. and Zoë's Joë died.", players), "Jo (1), Jo B. (2) and Zoë (3)'s Joë died.");
});

test("a name is never read as a pattern", () => {
  assert.equal(withSeats("A.a and Ada and (x$&", ["A.a", "(x$&"]), "A.a (1) and Ada and (x$& (2)");
});

test("a name that is its own seat's number is left, and another seat's is not", () => {
  assert.equal(withSeats("Player 1 and Player 3", ["Player 1", "Player 3"]), "Player 1 and Player 3 (2)");
});
