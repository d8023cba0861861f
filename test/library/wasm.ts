/** Runs the self-test's program as WebAssembly, with this file for its C library. */

import { readFileSync } from "node:fs";
import { driverSource, type Trial } from "../../project/self-test/driver.js";
import { type Answer, answersIn, questions } from "../../project/self-test/protocol.js";
import { made, WITHOUT_LIBRARY } from "../platforms/toolchains.js";
import { fileWith, WARNINGS } from "./libraries.js";

const PAGE_BYTES = 1 << 16;

export async function answersOfWasm(trial: Trial): Promise<Answer[]> {
  const source = fileWith(`${trial.text}\n${driverSource(trial)}`);
  const linking = "-Wl,--no-entry,--export=main,--allow-undefined,-z,stack-size=1048576";
  const options = ["--target=wasm32", "-O1", "-mbulk-memory", "-nostdlib", linking, ...WITHOUT_LIBRARY, ...WARNINGS];
  const [asked, answered] = [questions(trial), [] as Buffer[]];
  const bytes = (at: number, length: number) => Buffer.from(exports.memory.buffer, at, length);
  let [read, free] = [0, 0];
  const env = {
    fopen: () => 1,
    fread(to: number, size: number) {
      read += size;
      return asked.copy(bytes(to, size), 0, read - size) / size;
    },
    fwrite: (from: number, size: number) => answered.push(Buffer.from(bytes(from, size))),
    calloc(size: number) {
      const [start, end] = [free, free + 8 * Math.ceil(size / 8)];
      exports.memory.grow(Math.max(0, Math.ceil((end - exports.memory.buffer.byteLength) / PAGE_BYTES)));
      free = end;
      return start;
    },
    ...Object.fromEntries(["free", "fflush", "puts"].map((name) => [name, () => 0])),
    abort() {
      throw new Error("the program has aborted");
    },
  };
  const module = readFileSync(made(".wasm", "clang-19", [...options, source]));
  const { exports } = (await WebAssembly.instantiate(module, { env })).instance;
  free = exports.memory.buffer.byteLength;
  exports.main(3, 0);
  return answersIn(Buffer.concat(answered), trial.calls);
}
