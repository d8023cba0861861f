/** The examples that end each `--help`. */

type Example = readonly [purpose: string, command: string];

export const firstSteps: readonly Example[] = [
  ["Is this machine ready?", "doctor"],
  ["Certified assembly for a prime, tuned for this CPU", 'tune "2^255 - 19" --op mul,square --time 30s --out out/'],
  ["One C header with a whole field", "lib p256 --out out/"],
  ["The options of a command, with more examples", "help tune"],
];

export const examples: Readonly<Record<string, readonly Example[]>> = {
  synth: [
    ["Portable C", 'synth "2^255 - 19" --op mul,square --format c'],
    ["The same on 32-bit limbs", 'synth "2^255 - 19" --op mul,square --format c --word 32'],
    ["The proved algorithms for an operation", "synth p384 --op mul --list"],
  ],
  tune: [
    ["Two functions, 30 s each", 'tune "2^255 - 19" --op mul,square --time 30s --out out/'],
    ["A whole ladder step as one function", "tune curve25519 --formula ladder_step --time 2m"],
    ["For Windows and every x86-64 CPU, without a search", "tune p256 --op mul --convention win64 --baseline --time 0"],
    ["A function of Fiat Cryptography", "tune --ir p256_64.json --function fiat_p256_mul"],
  ],
  check: [
    ["What tune wrote, against the contract beside it", "check out/curve25519_mul.S"],
    ["Any assembly, against a field operation", "check montmul.S --field p256 --op mul -I include/"],
    ["An object, against Fiat Cryptography's IR", "check mul.o --ir p256_64.json --function fiat_p256_mul"],
  ],
  corpus: [["The P-256 code of the checkouts under peers/", "corpus peers/ --filter p256"]],
  lib: [
    ["Writes out/p256.h", "lib p256 --out out/"],
    ["A drop-in for Fiat Cryptography's header", "lib p384 --api fiat --time 1m"],
  ],
  retune: [
    ["Make the files of fields/fieldsmith.toml, and time nothing", "retune fields/ --time 0"],
    ["Tune one table on this CPU", "retune fields/ --only myfield --time 1m"],
    ["The second of four jobs", "retune fields/ --shard 2/4"],
  ],
  merge: [["Join the results of two machines", "merge from-amd/ from-intel/ --out fields/"]],
  verify: [
    ["Every function of a project", "verify fields/"],
    ["The kernels that were linked into a program", "verify fields/ --program build/server"],
  ],
  report: [
    ["Markdown and plots", "report fields/ --out report/"],
    ["With what has changed since a copy", "report fields/ --base before/ --out report/"],
  ],
  fields: [
    ["A table", "fields"],
    ["With every prime as a number, and every other name", "fields --json"],
  ],
  doctor: [
    ["Exits with status 2 if something is missing", "doctor"],
    ["For a script or a bug report", "doctor --json"],
  ],
};

export function examplesText(list: readonly Example[] = []): string {
  return ["", "Examples:", ...list.flatMap(([purpose, args]) => [`  # ${purpose}`, `  fieldsmith ${args}`])].join("\n");
}
