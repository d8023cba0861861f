use crrl::ed25519::{PrivateKey, PublicKey};
use crrl::{p256, x25519};

entry!(bench_x25519, 64, |out, input| { put(out, &[&x25519::x25519(array(input, 32), array(input, 0)), &[1]]) });
entry!(bench_x25519_base, 32, |out, input| { put(out, &[&x25519::x25519_base(array(input, 0))]) });

entry!(bench_keypair, 32, |out, input| {
    let public = PrivateKey::from_seed(input).public_key.encode();
    put(out, &[&public, input, &public])
});
entry!(bench_sign, 64, |out, input| { put(out, &[&PrivateKey::from_seed(&input[..32]).sign_raw(&input[64..])]) });
entry!(bench_sign_one_key, 64, |out, input| {
    let key = once!(PrivateKey, PrivateKey::from_seed(&input[..32]));
    put(out, &[&key.sign_raw(&input[64..])])
});
entry!(bench_verify, 96, |out, input| {
    let key = PublicKey::decode(&input[64..96]).unwrap();
    out[0] = key.verify_raw(&input[..64], &input[96..]).into()
});
entry!(bench_verify_one_key, 96, |out, input| {
    let key = once!(PublicKey, PublicKey::decode(&input[64..96]).unwrap());
    out[0] = key.verify_raw(&input[..64], &input[96..]).into()
});

/// crrl reads a scalar from its low end.
fn scalar(input: &[u8]) -> p256::Scalar {
    let mut bytes: [u8; 32] = *array(input, 0);
    bytes.reverse();
    p256::Scalar::decode(&bytes).unwrap()
}
entry!(bench_ecdh, 97, |out, input| {
    let product = p256::Point::decode(&input[32..]).unwrap() * scalar(input);
    put(out, &[&product.encode_compressed()[1..], &[1]])
});
entry!(bench_public_key, 32, |out, input| {
    put(out, &[&p256::Point::mulgen(&scalar(input)).encode_uncompressed(), &[1]])
});
