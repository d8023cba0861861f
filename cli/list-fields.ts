/** `fieldsmith fields`: the primes that have a name. */

import type { Command } from "commander";
import { fieldInfo } from "../fields/contracts.js";
import { parseInteger } from "../fields/expression.js";
import { namedFields } from "../fields/named-fields.js";
import { columns, printJson, printLines } from "./output.js";

async function list({ json }: { readonly json?: boolean }): Promise<void> {
  const fields = await Promise.all(
    namedFields.map(async ({ name, expression, aliases }) => {
      const { modulus, bits, strategy, limbs } = await fieldInfo({ modulus: parseInteger(expression) });
      return { name, aliases, expression, modulus, bits, strategy, limbs };
    }),
  );
  if (json) return printJson({ version: 1, fields });
  const rows = fields.map(({ name, bits, strategy, limbs, expression }) => [name, bits, strategy, limbs, expression]);
  const others = fields.flatMap(({ name, aliases }) =>
    aliases.length === 0 || name.endsWith("-scalar") ? [] : [[`  ${name}`, aliases.join(", ")]],
  );
  printLines([
    ...columns([["NAME", "BITS", "STRATEGY", "LIMBS", "PRIME"], ...rows]),
    "",
    "Other names, in which case, spaces, hyphens and underscores do not matter:",
    ...columns(others),
    "A scalar field also goes by any name of its curve, with -scalar or -order.",
  ]);
}

export function register(program: Command): void {
  program
    .command("fields")
    .description("list the fields that have a name, with their primes and default representations")
    .option("--json", "print one JSON object")
    .action(list);
}
