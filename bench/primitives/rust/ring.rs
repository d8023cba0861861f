use ring::aead::{Aad, LessSafeKey, Nonce, UnboundKey, CHACHA20_POLY1305};
use ring::agreement::{self, Algorithm, EphemeralPrivateKey, ECDH_P256, X25519};
use ring::signature::{self, Ed25519KeyPair, KeyPair, ED25519};

/// A key for an exchange can only come from a generator, and only the one for tests gives chosen bytes.
#[allow(deprecated)]
fn private_key(algorithm: &'static Algorithm, input: &[u8]) -> EphemeralPrivateKey {
    let generator = ring::test::rand::FixedSliceRandom { bytes: &input[..32] };
    EphemeralPrivateKey::generate(algorithm, &generator).unwrap()
}
fn exchange(algorithm: &'static Algorithm, out: &mut [u8], input: &[u8]) {
    let point = agreement::UnparsedPublicKey::new(algorithm, &input[32..]);
    agreement::agree_ephemeral(private_key(algorithm, input), &point, |secret| put(out, &[secret, &[1]])).unwrap()
}
entry!(bench_x25519, 64, |out, input| exchange(&X25519, out, input));
entry!(bench_x25519_base, 32, |out, input| {
    put(out, &[private_key(&X25519, input).compute_public_key().unwrap().as_ref()])
});
entry!(bench_ecdh, 97, |out, input| exchange(&ECDH_P256, out, input));
entry!(bench_public_key, 32, |out, input| {
    put(out, &[private_key(&ECDH_P256, input).compute_public_key().unwrap().as_ref(), &[1]])
});

fn signer(input: &[u8]) -> Ed25519KeyPair {
    Ed25519KeyPair::from_seed_unchecked(&input[..32]).unwrap()
}
entry!(bench_keypair, 32, |out, input| {
    let key = signer(input);
    put(out, &[key.public_key().as_ref(), input, key.public_key().as_ref()])
});
entry!(bench_sign, 64, |out, input| { put(out, &[signer(input).sign(&input[64..]).as_ref()]) });
entry!(bench_sign_one_key, 64, |out, input| {
    put(out, &[once!(Ed25519KeyPair, signer(input)).sign(&input[64..]).as_ref()])
});
fn verify(out: &mut [u8], input: &[u8]) {
    let key = signature::UnparsedPublicKey::new(&ED25519, &input[64..96]);
    out[0] = key.verify(&input[96..], &input[..64]).is_ok().into()
}
entry!(bench_verify, 96, |out, input| verify(out, input));
entry!(bench_verify_one_key, 96, |out, input| verify(out, input));

fn aead(input: &[u8]) -> (&'static LessSafeKey, Nonce, Aad<&[u8]>) {
    let key = once!(LessSafeKey, LessSafeKey::new(UnboundKey::new(&CHACHA20_POLY1305, &input[..32]).unwrap()));
    (key, Nonce::assume_unique_for_key(*array(input, 32)), Aad::from(&input[48..61]))
}
entry!(bench_seal, MESSAGE_AT, |out, input| {
    let (key, nonce, aad) = aead(input);
    let (out, tag) = out.split_at_mut(input.len() - MESSAGE_AT);
    in_place(out, input, |text, _| put(tag, &[key.seal_in_place_separate_tag(nonce, aad, text).unwrap().as_ref()]))
});
entry!(bench_open, MESSAGE_AT, |out, input| {
    let (key, nonce, aad) = aead(input);
    in_place(out, input, |text, tag| {
        key.open_in_place_separate_tag(nonce, aad, (*tag).into(), text, 0..).unwrap();
    })
});
