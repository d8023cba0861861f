//! The operations of the crate `field`, from bytes to bytes, for C to call on a small core.

#![no_std]

use field::{Element, BYTES};

macro_rules! on_bytes {
    ($($name:ident: |$a:ident, $b:ident| $result:expr,)*) => {$(
        #[no_mangle]
        extern "C" fn $name(out: &mut [u8; BYTES], a: &[u8; BYTES], b: &[u8; BYTES]) {
            let ($a, $b) = (Element::from_bytes(a), Element::from_bytes(b));
            *out = $result.to_bytes();
        }
    )*};
}

on_bytes! {
    sum: |a, b| a + b,
    difference: |a, b| -(a - b),
    product: |a, b| a * b.square(),
    quotient: |a, b| a * b.inv(),
    choice: |a, b| Element::select((a == b) | a.is_zero() | b.is_odd(), &a, &b),
    decoding: |a, b| Element::from_canonical_bytes_or_zero(&a.to_bytes()).0 + b,
    root: |a, b| a.square().sqrt_or_zero().0.square() + b,
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    loop {}
}
