/** Names for kinds of x86-64 cores, from CPUID's vendor, family and model. Tuning and headers share this table. */

export const vendors = { amd: "AuthenticAMD", intel: "GenuineIntel", hygon: "HygonGenuine", via: "CentaurHauls" };
export type Vendor = keyof typeof vendors;

export interface ModelRange {
  readonly vendor: Vendor;
  /** Both include their extended parts, as in /proc/cpuinfo. */
  readonly family: number;
  readonly models: readonly [first: number, last: number];
}

const amd = (family: number, ...ranges: [number, number][]): ModelRange[] =>
  ranges.map((models) => ({ vendor: "amd", family, models }));

const intel = (...models: number[]): ModelRange[] =>
  models.map((model) => ({ vendor: "intel", family: 6, models: [model, model] }));

/** Products that have the same core share a name. A hybrid processor goes by its large core. */
const known: Readonly<Record<string, readonly ModelRange[]>> = {
  zen1: amd(0x17, [0x00, 0x2f]),
  zen2: amd(0x17, [0x30, 0x4f], [0x60, 0x7f], [0x90, 0xaf]),
  zen3: amd(0x19, [0x00, 0x0f], [0x20, 0x5f]),
  zen4: amd(0x19, [0x10, 0x1f], [0x60, 0xaf]),
  zen5: amd(0x1a, [0x00, 0x2f], [0x40, 0x4f], [0x60, 0x7f]),
  nehalem: intel(0x1a, 0x1e, 0x1f, 0x25, 0x2c, 0x2e, 0x2f),
  sandybridge: intel(0x2a, 0x2d, 0x3a, 0x3e),
  haswell: intel(0x3c, 0x3f, 0x45, 0x46),
  broadwell: intel(0x3d, 0x47, 0x4f, 0x56),
  skylake: intel(0x4e, 0x55, 0x5e, 0x8e, 0x9e, 0xa5, 0xa6),
  sunnycove: intel(0x6a, 0x6c, 0x7d, 0x7e, 0x8c, 0x8d, 0xa7),
  goldencove: intel(0x8f, 0x97, 0x9a, 0xb7, 0xba, 0xbf, 0xcf),
  redwoodcove: intel(0xaa, 0xac, 0xad, 0xae),
  lioncove: intel(0xbd, 0xc5, 0xc6),
};

/** A core that the table lacks is named by its numbers, as in "intel_f6_mdd", and is told apart just as well. */
export function microarchitectureOf(vendorId: string, family: number, model: number): string | undefined {
  const vendor = (Object.keys(vendors) as Vendor[]).find((name) => vendors[name] === vendorId);
  if (vendor === undefined) return undefined;
  const covers = (range: ModelRange) =>
    range.vendor === vendor && range.family === family && range.models[0] <= model && model <= range.models[1];
  const name = Object.keys(known).find((name) => known[name].some(covers));
  return name ?? `${vendor}_f${family.toString(16)}_m${model.toString(16)}`;
}

/** Empty for a name that CPUID cannot lead to. Its code then runs only where it is pinned or is the general choice. */
export function modelRangesOf(name: string): readonly ModelRange[] {
  if (Object.hasOwn(known, name)) return known[name];
  const [, vendor, family, model] = /^([a-z]+)_f([\da-f]{1,3})_m([\da-f]{1,2})$/.exec(name) ?? [];
  if (!Object.hasOwn(vendors, vendor)) return [];
  const number = Number.parseInt(model, 16);
  return [{ vendor: vendor as Vendor, family: Number.parseInt(family, 16), models: [number, number] }];
}
