/** `fieldsmith synth`: prints proved word-level code, as Fiat Cryptography's JSON IR or as C. */

import { type Command, Option } from "commander";
import { type SynthRequest, synth } from "../project/synth.js";
import { events } from "./events.js";
import { addOperationsOptions, fieldHelp, type SubjectFlags, subjectOf, wordSize } from "./options.js";
import { printJson, printLines } from "./output.js";

interface Flags extends SubjectFlags, Pick<SynthRequest, "format" | "variant"> {
  readonly list?: boolean;
  readonly json?: boolean;
}

async function run(field: string, flags: Flags): Promise<void> {
  const { format, list, json } = flags;
  const { functions, source } = await synth({ ...flags, ...subjectOf(flags), field }, events);
  if (json) {
    const described = functions.map(({ symbol, contract, text, variant, variants }) => ({
      symbol,
      contract,
      contractText: text,
      variant: variant.name,
      variants: variants.map(({ name }) => name),
    }));
    printJson({ functions: described, format, source: list ? undefined : source() });
  } else if (list) {
    for (const { symbol, variants } of functions) {
      printLines([`${symbol}:`, ...variants.map(({ name, live }) => `  ${name} (${live.body.length} statements)`)]);
    }
  } else printLines([source().trimEnd()]);
}

export function register(program: Command): void {
  const command = program
    .command("synth")
    .description("print proved field arithmetic as Fiat Cryptography's JSON IR or as C")
    .argument("<field>", fieldHelp)
    .addOption(new Option("--format <format>", "what to print").choices(["fiat-json", "c"]).default("fiat-json"));
  addOperationsOptions(command)
    .option("--word <bits>", "the size of a limb, 32 or 64 (default: 64)", wordSize)
    .option("--variant <name>", "the algorithm to print (default: the best guess)")
    .option("--list", "list the proved variants, and print no code")
    .option("--json", "print one JSON object, with the contracts and the code in it")
    .action(run);
}
