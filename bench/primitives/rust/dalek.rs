use curve25519_dalek::MontgomeryPoint;
use ed25519_dalek::hazmat::{raw_sign, ExpandedSecretKey};
use ed25519_dalek::{Sha512, Signature, SigningKey, Verifier, VerifyingKey};

entry!(bench_x25519, 64, |out, input| {
    put(out, &[&MontgomeryPoint(*array(input, 32)).mul_clamped(*array(input, 0)).0, &[1]])
});
entry!(bench_x25519_base, 32, |out, input| { put(out, &[&MontgomeryPoint::mul_base_clamped(*array(input, 0)).0]) });

entry!(bench_keypair, 32, |out, input| {
    let public = SigningKey::from_bytes(array(input, 0)).verifying_key().to_bytes();
    put(out, &[&public, input, &public])
});

fn verifier(input: &[u8], at: usize) -> VerifyingKey {
    VerifyingKey::from_bytes(array(input, at)).unwrap()
}
/// Decoding the given public key costs less than computing it, as `SigningKey` would.
fn expanded(input: &[u8]) -> (ExpandedSecretKey, VerifyingKey) {
    (ExpandedSecretKey::from(array(input, 0)), verifier(input, 32))
}
fn sign((secret, public): &(ExpandedSecretKey, VerifyingKey), out: &mut [u8], input: &[u8]) {
    put(out, &[&raw_sign::<Sha512>(secret, &input[64..], public).to_bytes()])
}
entry!(bench_sign, 64, |out, input| sign(&expanded(input), out, input));
entry!(bench_sign_one_key, 64, |out, input| {
    sign(once!((ExpandedSecretKey, VerifyingKey), expanded(input)), out, input)
});

fn verify(key: &VerifyingKey, out: &mut [u8], input: &[u8]) {
    out[0] = key.verify(&input[96..], &Signature::from_bytes(array(input, 0))).is_ok().into()
}
entry!(bench_verify, 96, |out, input| verify(&verifier(input, 64), out, input));
entry!(bench_verify_one_key, 96, |out, input| { verify(once!(VerifyingKey, verifier(input, 64)), out, input) });
