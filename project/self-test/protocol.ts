/**
 * The files through which a driver, in any language, is told what to call and answers. They hold little-endian 64-bit
 * words and nothing else, so one list of calls suits every target.
 *
 * Questions: the number of calls, and for each its function's number, its number of arguments, and each argument:
 *   a scalar: COUNT or SECRET, and its value;
 *   an array: the bytes of an element, the number of elements, and the position of the argument that owns its memory.
 *             If that is its own position, the bytes of that memory follow, and then the elements, one to a word.
 * Answers: for each call the value returned or 0, and then the elements of each array, one to a word.
 */

/** What a pointer points to. */
export interface Block {
  readonly elementBytes: 1 | 2 | 4 | 8;
  /** Before the call. */
  readonly elements: readonly bigint[];
  /** The position of another argument, whose memory this one shares. The length of `elements` is then all that counts. */
  readonly over?: number;
}

export interface Answer {
  /** Zero for a function that returns nothing. */
  readonly returned: bigint;
  /** For each argument, the elements that it points to after the call. */
  readonly after: readonly (readonly bigint[])[];
}

export interface Call {
  /** Its name in the driver's language. */
  readonly function: string;
  /** A number is a public count, and all else is secret. */
  readonly arguments: readonly (number | bigint | Block)[];
  isRight(answer: Answer): boolean;
}

export interface Calls {
  readonly calls: readonly Call[];
}

export const [COUNT, SECRET] = [0, 16];

export const isBlock = (given: Call["arguments"][number]): given is Block => typeof given === "object";

/** One call of each function. Its position here is the function's number. */
export function callees({ calls }: Calls): Call[] {
  return [...new Map(calls.map((call) => [call.function, call])).values()];
}

/** The bytes that an argument's memory needs, with those of the arguments that lie over it. */
export function memoryBytes(call: Call, position: number): number {
  const sizes = call.arguments.map((given, i) =>
    isBlock(given) && (given.over ?? i) === position ? given.elementBytes * given.elements.length : 1,
  );
  return Math.max(...sizes);
}

export function questions(trial: Calls): Buffer {
  const names = callees(trial).map((call) => call.function);
  const words = trial.calls.flatMap((call) => [
    names.indexOf(call.function),
    call.arguments.length,
    ...call.arguments.flatMap((given, i) => {
      if (!isBlock(given)) return [typeof given === "number" ? COUNT : SECRET, given];
      const { elementBytes, elements, over } = given;
      return [elementBytes, elements.length, ...(over === undefined ? [i, memoryBytes(call, i), ...elements] : [over])];
    }),
  ]);
  return Buffer.from(BigUint64Array.from([trial.calls.length, ...words], BigInt).buffer);
}

/** The answers to as many of the calls as were finished. */
export function answersIn(bytes: Buffer, calls: readonly Call[]): Answer[] {
  let offset = 0;
  const take = (count: number) => Array.from({ length: count }, () => bytes.readBigUInt64LE(8 * offset++));
  const answers: Answer[] = [];
  for (const call of calls) {
    const lengths = call.arguments.map((given) => (isBlock(given) ? given.elements.length : 0));
    if (8 * lengths.reduce((sum, length) => sum + length, offset + 1) > bytes.length) break;
    answers.push({ returned: take(1)[0], after: lengths.map(take) });
  }
  return answers;
}

const hex = (word: number | bigint) => `0x${word.toString(16)}`;
const listed = (elements: readonly bigint[]) =>
  `{${[...elements.slice(0, 160).map(hex), ...(elements.length > 160 ? ["..."] : [])].join(", ")}}`;

/** In words, the first call that has a wrong answer or none. */
export function mismatch({ calls }: Calls, answers: readonly Answer[]): string | undefined {
  const index = calls.findIndex((call, i) => i >= answers.length || !call.isRight(answers[i]));
  if (index < 0) return undefined;
  const [call, answer] = [calls[index], answers.at(index)];
  const lines = call.arguments.map((given, i) => {
    if (!isBlock(given)) return hex(given);
    const before = given.over === undefined ? listed(given.elements) : `at argument ${given.over + 1}`;
    const after = answer && listed(answer.after[i]);
    return after === undefined || after === before ? before : `${before}, and afterwards ${after}`;
  });
  return [
    `${call.function} ${answer ? "gives a wrong result" : "does not return"}`,
    ...lines.map((line, i) => `  argument ${i + 1}: ${line}`),
    ...(answer?.returned ? [`  returned: ${hex(answer.returned)}`] : []),
  ].join("\n");
}

/** What an output holds before the call, so that one which is not written shows. */
export const STALE = 0xa5a5a5a5a5a5a5a5n;
