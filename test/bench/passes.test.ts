import assert from "node:assert/strict";
import { test } from "node:test";
import { lessDisturbed } from "../../bench/race.js";

test("the pass that counts is the one in which all ran fastest, and not the one that flatters us", () => {
  const pass = (ours: number, peer: number) => ({ timed: [{ score: ours }, { score: peer }] });
  const [calm, flattering] = [pass(40, 44), pass(39, 60)];
  assert.equal(lessDisturbed(calm, flattering), calm);
  assert.equal(lessDisturbed(flattering, calm), calm);
});
