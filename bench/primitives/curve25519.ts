/** The races of X25519, Ed25519 and inversion. */

import { createHash, createPrivateKey, createPublicKey, sign } from "node:crypto";
import { join } from "node:path";
import { type Contest, type Entrant, ourEntrant, type Suite, sharedLibrary, sourceFile } from "./contest.js";
import { boringssl, hacl, libsodium, openssl, s2nBignum } from "./peers.js";

const SOURCE = "curve25519.c";
const INPUTS = 512;
const MESSAGE_BYTES = 32;
/** What precedes the seed in PKCS #8. */
const ED25519_KEY_PREFIX = Buffer.from("302e020100300506032b657004220420", "hex");

const borings = (["gcc", "clang"] as const).map((compiler) =>
  boringssl(SOURCE, compiler, [
    ...["curve25519/curve25519.cc", "curve25519/curve25519_64_adx.cc"].map((file) => `crypto/${file}`),
    ...["crypto/sha/sha512.cc", "crypto/fipsmodule/sha/sha512.cc.inc", "gen/bcm/sha512-x86_64-linux.S"],
    ...["mul", "square"].map((op) => `third_party/fiat/asm/fiat_curve25519_adx_${op}.S`),
  ]),
);
const s2n = s2nBignum(
  SOURCE,
  ["curve25519_x25519", "curve25519_x25519base", "bignum_inv_p25519"].map((name) => `curve25519/${name}.S`),
);
const exchangers = [openssl(SOURCE), libsodium(SOURCE), hacl(SOURCE, ["Hacl_Curve25519_64.c"])];
const signers = [libsodium(SOURCE), ...borings];

const against = (peers: readonly Entrant[], ratio: number) => ({ peers: peers.map(({ name }) => name), ratio });

function signed(random: Buffer) {
  const [seed, message] = [random.subarray(0, 32), random.subarray(32, 32 + MESSAGE_BYTES)];
  const key = createPrivateKey({ key: Buffer.concat([ED25519_KEY_PREFIX, seed]), format: "der", type: "pkcs8" });
  const publicKey = createPublicKey(key).export({ format: "der", type: "spki" }).subarray(-32);
  return {
    toSign: Buffer.concat([seed, publicKey, message]),
    toVerify: Buffer.concat([sign(null, message, key), publicKey, message]),
  };
}

function contests(includeFolder: string): Contest[] {
  const ours = ourEntrant(SOURCE, includeFolder);
  const library = join(includeFolder, "..", "curve25519.h");
  const inverter = (name: string, fn: string): Entrant => {
    const args = [`-DWITH_FIELD_LIBRARY=${fn}`, "-I", join(library, ".."), sourceFile(SOURCE)];
    return { name, build: () => sharedLibrary("cc", args, [library]) };
  };
  const inputs = Array.from({ length: INPUTS }, (_, i) => createHash("sha512").update(String(i)).digest());
  const messages = inputs.map(signed);
  const common = { inputs, length: MESSAGE_BYTES, outputBytes: 96 };
  const exchange = { ...common, entrants: [ours, ...exchangers, ...borings, s2n] };
  const signature = { ...common, entrants: [ours, ...signers], targets: [against(signers, 1.15)] };
  return [
    { ...exchange, name: "X25519", entry: "bench_x25519", targets: [against(exchangers, 1.15), against([s2n], 1)] },
    { ...exchange, name: "X25519 public key", entry: "bench_x25519_base" },
    { ...signature, name: "Ed25519 keys", entry: "bench_keypair", targets: [] },
    { ...signature, name: "Ed25519 sign", entry: "bench_sign", inputs: messages.map(({ toSign }) => toSign) },
    { ...signature, name: "Ed25519 verify", entry: "bench_verify", inputs: messages.map(({ toVerify }) => toVerify) },
    {
      ...common,
      name: "Inversion, 255 bits",
      entry: "bench_invert",
      entrants: [inverter(ours.name, "curve25519_inv"), s2n, inverter("By a power", "curve25519_inv_by_power")],
    },
  ];
}

export const suite: Suite = { contests };
