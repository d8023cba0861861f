import assert from "node:assert/strict";
import { test } from "node:test";
import { lessDisturbed } from "../../bench/race.js";

test("the pass that counts is the one in which all ran fastest, and not the one that flatters us", () => {
  const pass = (ours, peer, file) => ({
    standings: [
      { kind: "ours", score: ours },
      { kind: "hand-written", score: peer },
      { kind: "folder", score: file },
    ],
  });
  const [calm, flattering] = [pass(40, 44, 90), pass(39, 60, 10)];
  assert.equal(lessDisturbed(calm, flattering), calm);
  assert.equal(lessDisturbed(flattering, calm), calm);
});
