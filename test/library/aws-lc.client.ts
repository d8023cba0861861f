/**
 * AWS-LC's own curve code, unchanged, over headers from `lib --api fiat` in place of Fiat Cryptography's. Its assembly
 * is turned off, so that every field operation goes through them. WYCHEPROOF may name a folder of that project's vectors.
 */

import assert from "node:assert/strict";
import { createECDH, createHash } from "node:crypto";
import { copyFileSync, cpSync, existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { crateFolder } from "../../bench/crates.js";
import { buildFolder } from "../../bench/tools.js";
import { fieldsmith, outputOf } from "../scratch.js";
import { forcing, newLibrary, scratchFile, sourceFile } from "./libraries.js";

/** A request, and the replies that are right. An empty reply accepts a signature. */
type Vector = readonly [request: string, ...replies: string[]];

const sha256 = (text: string) => createHash("sha256").update(text).digest("hex");

const rfc6979Key =
  "0460fed4ba255a9d31c961eb74c6356d68c049b8923b61fa6ce669622e60f29fb6" +
  "7903fe1008b8bc99a41ae9e95628bc64f2f1b20c2d7e9f5177a3c294d4462299";
const rfc6979Signature =
  "efd48b2aacb6a8fd1140dd9cd45e81d69d2c877b56aaf991c34d0ea84eaf3716 " +
  "f7cb1c942d657c41d436c7a1b6e29f65f3e900dbb9aff4064dc4ab2f843acda8";
const rfc8032Key = "d75a980182b10ab7d54bfed3c964073a0ee172f3daa62325af021a68f707511a";
const rfc8032Signature =
  "e5564300c360ac729086e2cc806e828a84877f1eb8e5d974d873e06522490155" +
  "5fb8821590a33bacc61e39701cf9b46bd25bf5f0595bbe24655141438e7a100b";

/** From RFC 7748 section 5.2, RFC 8032 section 7.1 and RFC 6979 appendix A.2.5. */
const published: Vector[] = [
  [
    "x25519 a546e36bf0527c9d3b16154b82465edd62144c0ac1fc5a18506a2244ba449ac4 " +
      "e6db6867583030db3594c1a424b15f7c726624ec26b3353b10a903a6d0ab1c4c",
    "c3da55379de9c6908e94ea4df28d084f32eccf03491c71f754b4075577a28552",
  ],
  ["x25519_iterated", "684cf59ba83309552800ef566f2f4d3c1c3887c49360e3875f2eb94d99532c51"],
  ["ed25519_sign 9d61b19deffd5a60ba844af492ec2cc44449c5697b326919703bac031cae7f60 -", rfc8032Key + rfc8032Signature],
  [`ed25519_verify ${rfc8032Key} - ${rfc8032Signature}`, ""],
  [`ed25519_verify ${rfc8032Key} 00 ${rfc8032Signature}`, "refused"],
  ["ec_public 20 c9afa9d845ba75166b5c215767b1d6934e50c3db36e89b127b8a622b120f6721", rfc6979Key],
  [`ecdsa_verify 20 ${rfc6979Key} ${sha256("sample")} ${rfc6979Signature}`, ""],
  [`ecdsa_verify 20 ${rfc6979Key} ${sha256("simple")} ${rfc6979Signature}`, "refused"],
];

/** Node's OpenSSL gives the answers. */
function keyAgreements(curve: string, size: number): Vector[] {
  return Array.from({ length: 20 }, (_, i): Vector[] => {
    const [own, other] = [2 * i, 2 * i + 1].map((seed) => {
      const key = createECDH(curve);
      key.setPrivateKey(
        createHash("shake256", { outputLength: size - 1 })
          .update(`${seed}`)
          .digest(),
      );
      return key;
    });
    const [field, secret, point] = [size.toString(16), own.getPrivateKey("hex"), other.getPublicKey("hex")];
    return [
      [`ec_public ${field} ${secret}`, own.getPublicKey("hex")],
      [`ecdh ${field} ${point} ${secret}`, own.computeSecret(point, "hex", "hex")],
    ];
  }).flat();
}

function wycheproof(folder: string): Vector[] {
  const read = (file: string, vector: (test, group) => [string, string]): Vector[] =>
    JSON.parse(readFileSync(join(folder, file), "utf8")).testGroups.flatMap((group) =>
      group.tests.map((item) => {
        const [request, reply] = vector(item, group);
        return [
          request,
          ...(item.result === "invalid" ? [] : [reply]),
          ...(item.result === "valid" ? [] : ["refused"]),
        ];
      }),
    );
  return [
    ...read("x25519_test.json", (t) => [`x25519 ${t.private} ${t.public}`, t.shared]),
    ...read("ecdh_secp256r1_ecpoint_test.json", (t) => [`ecdh 20 ${t.public || "-"} ${t.private}`, t.shared]),
    ...read("ed25519_test.json", (t, g) => [`ed25519_verify ${g.publicKey.pk} ${t.msg || "-"} ${t.sig || "-"}`, ""]),
  ];
}

const crate = crateFolder("aws-lc-sys");
const tree = buildFolder("aws-lc-client", "aws-lc");
cpSync(join(crate, "aws-lc"), tree, { recursive: true });

const headers: string[] = [];
for (const [field, ...options] of [["curve25519"], ["p256"], ["p384"], ["p521", "--name", "fiat_secp521r1"]]) {
  const { header } = await newLibrary(field, "--api", "fiat", ...options);
  copyFileSync(header, join(tree, "third_party", "fiat", `${field}_64.h`));
  headers.push(header);
}

const flags = ["-std=gnu11", "-DOPENSSL_NO_ASM", "-DDISABLE_CPU_JITTER_ENTROPY", "-I", join(tree, "include")];

function compile(source: string, object: string, ...options: string[]): string {
  outputOf("cc", ["-c", ...flags, "-DBORINGSSL_IMPLEMENTATION", ...options, join(tree, source), "-o", object]);
  return object;
}

/** All the curve code is in this one translation unit. The rest of the library is compiled once, and kept. */
const FIPS_MODULE = "crypto/fipsmodule/bcm.c";
const listed = readFileSync(join(crate, "builder", "cc_builder", "universal.rs"), "utf8").matchAll(/"(\S+\.c)"/g);
const otherObjects = [...listed]
  .map(([, source]) => source)
  .filter((source) => source !== FIPS_MODULE && !source.includes("jitterentropy"))
  .map((source) => {
    const object = join(buildFolder("aws-lc-client", "objects"), `${source.replaceAll("/", "_")}.o`);
    return existsSync(object) ? object : compile(source, object);
  });

function buildClient(...options: string[]): string {
  const program = scratchFile();
  const module = compile(FIPS_MODULE, scratchFile(".o"), "-O1", ...options);
  outputOf("cc", [...flags, sourceFile("aws_lc_client.c"), module, ...otherObjects, "-pthread", "-o", program]);
  return program;
}

const client = buildClient();
const suites: Record<string, Vector[]> = {
  "the RFCs' vectors": published,
  "its own self-test": [["self_test", ""]],
  "key agreement with OpenSSL on P-256, P-384 and P-521": [
    ...keyAgreements("prime256v1", 32),
    ...keyAgreements("secp384r1", 48),
    ...keyAgreements("secp521r1", 66),
  ],
  ...(process.env.WYCHEPROOF ? { "Wycheproof's vectors": wycheproof(process.env.WYCHEPROOF) } : {}),
};

for (const [where, [command, ...args]] of Object.entries({
  "on this CPU": [client],
  "on an emulated CPU without ADX": ["qemu-x86_64", "-cpu", "Nehalem", client],
  "over the portable C": [buildClient(forcing("portable"))],
})) {
  for (const [suite, vectors] of Object.entries(suites)) {
    test(`AWS-LC passes ${suite} (${vectors.length}) ${where}`, () => {
      const replies = outputOf(command, args, { input: vectors.map(([request]) => `${request}\n`).join("") }).split(
        "\n",
      );
      for (const [i, [request, ...right]] of vectors.entries()) {
        assert.ok(right.includes(replies[i]), `${request} gave ${replies[i]}`);
      }
    });
  }
}

test("the client holds the kernels of all four headers, and they are certified there", () => {
  for (const header of headers) {
    const result = fieldsmith(["verify", header, "--program", client]);
    assert.equal(result.status, 0, result.stdout + result.stderr);
  }
});
