use graviola::aead::ChaCha20Poly1305;
use graviola::key_agreement::{p256, x25519};
use graviola::signing::eddsa::{Ed25519SigningKey, Ed25519VerifyingKey};

entry!(bench_x25519, 64, |out, input| {
    let point = x25519::PublicKey::from_array(array(input, 32));
    let secret = x25519::StaticPrivateKey::from_array(array(input, 0)).diffie_hellman(&point);
    put(out, &[&secret.unwrap().0, &[1]])
});
entry!(bench_x25519_base, 32, |out, input| {
    let key = x25519::StaticPrivateKey::from_array(array(input, 0));
    put(out, &[&key.public_key().as_bytes()])
});

fn signer(input: &[u8]) -> Ed25519SigningKey {
    Ed25519SigningKey::from_bytes(&input[..32]).unwrap()
}
fn verifier(input: &[u8]) -> Ed25519VerifyingKey {
    Ed25519VerifyingKey::from_bytes(&input[64..96]).unwrap()
}
entry!(bench_keypair, 32, |out, input| {
    let public = signer(input).public_key().as_bytes();
    put(out, &[&public, input, &public])
});
entry!(bench_sign, 64, |out, input| { put(out, &[&signer(input).sign(&input[64..])]) });
entry!(bench_sign_one_key, 64, |out, input| {
    let key = once!(Ed25519SigningKey, signer(input));
    put(out, &[&key.sign(&input[64..])])
});
entry!(bench_verify, 96, |out, input| { out[0] = verifier(input).verify(&input[..64], &input[96..]).is_ok().into() });
entry!(bench_verify_one_key, 96, |out, input| {
    let key = once!(Ed25519VerifyingKey, verifier(input));
    out[0] = key.verify(&input[..64], &input[96..]).is_ok().into()
});

entry!(bench_ecdh, 97, |out, input| {
    let key = p256::StaticPrivateKey::from_bytes(&input[..32]).unwrap();
    let point = p256::PublicKey::from_x962_uncompressed(&input[32..]).unwrap();
    put(out, &[&key.diffie_hellman(&point).unwrap().0, &[1]])
});
entry!(bench_public_key, 32, |out, input| {
    let key = p256::StaticPrivateKey::from_bytes(input).unwrap();
    put(out, &[&key.public_key_uncompressed(), &[1]])
});

fn aead(input: &[u8]) -> &'static ChaCha20Poly1305 {
    once!(ChaCha20Poly1305, ChaCha20Poly1305::new(*array(input, 0)))
}
entry!(bench_seal, MESSAGE_AT, |out, input| {
    let (out, tag) = out.split_at_mut(input.len() - MESSAGE_AT);
    let tag = tag.first_chunk_mut().unwrap();
    in_place(out, input, |text, _| aead(input).encrypt(array(input, 32), &input[48..61], text, tag))
});
entry!(bench_open, MESSAGE_AT, |out, input| {
    in_place(out, input, |text, tag| aead(input).decrypt(array(input, 32), &input[48..61], text, tag).unwrap())
});
