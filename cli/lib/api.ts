/** The field and the API that a library's options ask for. */

import { type Api, defaultApi, fiatApi } from "../../emitter/c/library/print.js";
import { fieldInfo } from "../../fields/contracts.js";
import { fieldRoots } from "../../fields/exponents.js";
import { fiatMultipliers, fiatName, fiatStrategies } from "../../fields/fiat-fields.js";
import { parseField } from "../../fields/modulus.js";
import { type ChosenField, chooseField, type FieldOptions } from "../field-options.js";

interface ApiOptions extends FieldOptions {
  readonly api?: "default" | "fiat";
}

export async function fiatField(text: string, options: ApiOptions): Promise<ChosenField> {
  const prime = parseField(text);
  const { strategy: byShape } = await fieldInfo({ modulus: prime.modulus });
  const [first, fallback] = options.strategy ? [options.strategy] : fiatStrategies(prime, byShape);
  const field = await chooseField(text, { ...options, strategy: first }).catch((error) =>
    fallback ? chooseField(text, { ...options, strategy: fallback }) : Promise.reject(error),
  );
  return { ...field, name: options.name ?? fiatName(prime, field.strategy) };
}

export async function apiOf(text: string, field: ChosenField, options: ApiOptions): Promise<Api> {
  if (options.api === "fiat") return fiatApi(field, fiatMultipliers(parseField(text)));
  return defaultApi(field, await fieldRoots(field.modulus));
}
