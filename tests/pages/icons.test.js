import assert from "node:assert/strict";
import { test } from "node:test";
import { icon } from "../../narrator/rooms/pages/core/icons.js";

test("a role with no icon gets the plain one, whatever it is called", () => {
  assert.notDeepEqual(icon("baker"), icon("seer"));
  for (const role of ["", "constructor", "__proto__"]) assert.deepEqual(icon(role, role), icon("baker"));
});

test("a borrowed icon comes before a role's own, unless there is no such icon", () => {
  assert.deepEqual(icon("baker", "seer"), icon("seer"));
  assert.deepEqual(icon("witch", "seer"), icon("seer"));
  assert.deepEqual(icon("witch", "baker"), icon("witch"));
});
