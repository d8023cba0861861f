/**
 * The pipe to the harness process (optimizer/harness/main.c). A request is four 32-bit fields, fifteen doubles and a
 * payload; a reply is a fixed number of doubles. Both ends block: the pipes are named ones because Node cannot read
 * a child's ordinary output synchronously.
 */

import { type ChildProcess, execFileSync, spawn } from "node:child_process";
import { closeSync, existsSync, mkdtempSync, openSync, readSync, rmSync, writeSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { Failure } from "../../system/failure.js";
import { timingCpus } from "../cpu.js";

const HARNESS_PATH = fileURLToPath(new URL("../../../build/fieldsmith-harness", import.meta.url));

export const SLOTS = 32;
export const MOST_ARGUMENTS = 32;
/** How many patterns of arguments each mode has, and how many callers a measurement takes. */
export const PATTERNS = 4;
export const MEASURED_CALLERS = 32;
const STAGES = 4;

export enum Command {
  Prepare,
  AddCase,
  Race,
  Measure,
}

export enum Status {
  Done,
  Wrong,
  Crashed,
  IllegalInstruction,
  Malformed,
  NotLinked,
  NoClockLeft,
}

/** By their number in a reply. */
export const CLOCKS = ["counters", "tsc"] as const;

/** Places among the 32-bit fields of a request. */
export enum Field {
  Command,
  PayloadBytes,
  Count,
  FirstCaller,
}

/** Places among the doubles of a request. Each stage is its rounds, its cycles a batch and its margin. */
export enum Setting {
  Seconds,
  Patience,
  LatencyWeight,
  QuietRatio,
  Stages,
}

/** Places in a reply. */
export enum Answer {
  Status,
  Clock,
  Quiet,
  QuietRatio,
  Waited,
  Slots,
}

/** Places in the part of a reply that is about one slot. */
export enum SlotAnswer {
  Status,
  Won,
  Score,
  Latency,
  Throughput,
  WorstLatency,
  WorstThroughput,
  Length,
}

const FIELD_BYTES = 16;
const HEADER_BYTES = FIELD_BYTES + 8 * (Setting.Stages + 3 * STAGES);

export class Pipe {
  private readonly header = new Uint8Array(HEADER_BYTES);
  readonly fields = new Uint32Array(this.header.buffer, 0, FIELD_BYTES / 4);
  readonly settings = new Float64Array(this.header.buffer, FIELD_BYTES);
  readonly reply = new Float64Array(Answer.Slots + SLOTS * SlotAnswer.Length);
  private message = new Uint8Array(0);
  private readonly child: ChildProcess;
  private readonly requests: number;
  private readonly replies: number;

  constructor() {
    if (!existsSync(HARNESS_PATH)) throw new Failure("machine", `${HARNESS_PATH} is missing; run make to build it`);
    const [[childInput, requests], [replies, childOutput]] = openPipes();
    // In a session of its own, the child does not get the terminal's Ctrl-C.
    this.child = spawn(HARNESS_PATH, timingCpus().map(String), {
      stdio: [childInput, childOutput, "inherit"],
      detached: true,
    });
    // A child that did not start shows as a closed pipe.
    this.child.on("error", () => {}).unref();
    closeSync(childInput);
    closeSync(childOutput);
    this.requests = requests;
    this.replies = replies;
  }

  /** Sends the current fields and settings with a payload, and waits for the reply. */
  ask(command: Command, payload: Uint8Array): Status {
    const length = HEADER_BYTES + payload.length;
    if (this.message.length < length) this.message = new Uint8Array(2 * length);
    this.fields[Field.Command] = command;
    this.fields[Field.PayloadBytes] = payload.length;
    this.message.set(this.header);
    this.message.set(payload, HEADER_BYTES);
    try {
      for (let sent = 0; sent < length; ) sent += writeSync(this.requests, this.message, sent, length - sent);
      // A reply is short enough to arrive in one piece.
      if (readSync(this.replies, this.reply, 0, this.reply.byteLength, null) > 0) return this.reply[Answer.Status];
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "EPIPE") throw error;
    }
    throw new Failure("machine", "the process that times the code ended unexpectedly");
  }

  /** The child exits when it sees its input end. This thread then lives to collect it, or it would stay a zombie. */
  close(): void {
    this.child.ref();
    closeSync(this.requests);
    closeSync(this.replies);
  }
}

/** The reading and the writing end of each of two pipes. */
function openPipes(): number[][] {
  let folder: string | undefined;
  try {
    folder = mkdtempSync(join(tmpdir(), "fieldsmith-"));
    const paths = [join(folder, "requests"), join(folder, "replies")];
    const apart = { stdio: "ignore", detached: true } as const;
    execFileSync("mkfifo", paths, apart);
    return paths.map((path) => {
      // Opening one end waits for the other, unless something already holds both.
      const both = openSync(path, "r+");
      const ends = [openSync(path, "r"), openSync(path, "w")];
      closeSync(both);
      return ends;
    });
  } catch (error) {
    throw new Failure("machine", `cannot make a named pipe under ${tmpdir()}: ${(error as Error).message}`);
  } finally {
    if (folder) rmSync(folder, { recursive: true, force: true });
  }
}
