//! The field as arkworks' own type, [`Fp`], with this crate's arithmetic.
//!
//! arkworks compares, parses and takes square roots by itself, and not in constant time.

use crate::{code, constants, number, Element, MODULUS_WORDS, WORDS};
use ark_ff::BigInt;
use core::marker::PhantomData;

/// What makes `ark_ff::Fp` this field.
#[derive(Clone, Copy, Debug)]
pub struct Config;

/// The element that a text names, in a `const` too, as [`Element::from_literal`] reads it.
///
/// # Panics
///
/// If the text has a sign, or is no number below p.
#[must_use]
pub const fn literal(text: &str) -> Fp {
    match number::parse(text.as_bytes()) {
        Some(words) if number::is_below_modulus(&words) => of_number(BigInt(words)),
        _ => panic!("not a decimal or hexadecimal number below the modulus"),
    }
}

/// Reads arkworks' words as our limbs. That multiplies by a factor, which is 1 unless the target
/// has another representation than the crate was made for.
#[inline(always)]
fn load(a: &Fp) -> Element {
    if code::HAS_FULL_LIMBS {
        return Element(number::limbs(&a.0 .0));
    }
    Element::from_bytes(&number::bytes(a.0.as_ref()))
}

/// Undoes `load`. arkworks compares words, so they must be those of a number below p.
#[inline(always)]
fn store(a: Element) -> Fp {
    let words = match (code::HAS_FULL_LIMBS, code::IS_REDUCED) {
        (true, true) => number::words_of_limbs(&a.0),
        (true, false) => number::words_of_limbs(&code::reduce(&a.0)),
        (false, _) => a.to_words(),
    };
    ark_ff::Fp(BigInt(words), PhantomData)
}

const HAS_FACTOR: bool = !matches!(code::ARKWORKS_FACTOR.as_bytes(), b"1");
const FACTOR: Element = Element::from_literal(code::ARKWORKS_FACTOR);
const FACTOR_INV: Element = Element::from_literal(code::ARKWORKS_FACTOR_INV);

#[inline(always)]
fn times(a: Element, factor: Element) -> Element {
    if HAS_FACTOR {
        return a * factor;
    }
    a
}

impl From<Element> for Fp {
    #[inline]
    fn from(element: Element) -> Self {
        store(times(element, FACTOR))
    }
}

impl From<Fp> for Element {
    #[inline]
    fn from(element: Fp) -> Self {
        times(load(&element), FACTOR_INV)
    }
}

/// What `MontConfig` and `FpConfig` have in common.
macro_rules! shared_items {
    () => {
        const MODULUS: BigInt<WORDS> = BigInt(MODULUS_WORDS);
        const GENERATOR: Fp = literal(constants::GENERATOR);
        const TWO_ADIC_ROOT_OF_UNITY: Fp = literal(constants::ROOT_OF_UNITY);
        const SMALL_SUBGROUP_BASE_ADICITY: Option<u32> = constants::THREE_ADICITY;
        const SMALL_SUBGROUP_BASE: Option<u32> = match constants::THREE_ADICITY {
            Some(_) => Some(3),
            None => None,
        };
        const LARGE_SUBGROUP_ROOT_OF_UNITY: Option<Fp> = match constants::THREE_ADICITY {
            Some(_) => Some(literal(constants::MIXED_ROOT_OF_UNITY)),
            None => None,
        };

        #[inline(always)]
        fn add_assign(a: &mut Fp, b: &Fp) {
            *a = store(load(a) + load(b));
        }

        #[inline(always)]
        fn sub_assign(a: &mut Fp, b: &Fp) {
            *a = store(load(a) - load(b));
        }

        #[inline(always)]
        fn double_in_place(a: &mut Fp) {
            *a = store(load(a).double());
        }

        #[inline(always)]
        fn neg_in_place(a: &mut Fp) {
            *a = store(-load(a));
        }

        #[inline(always)]
        fn mul_assign(a: &mut Fp, b: &Fp) {
            *a = store(times(load(a) * load(b), FACTOR_INV));
        }

        #[inline(always)]
        fn square_in_place(a: &mut Fp) {
            *a = store(times(load(a).square(), FACTOR_INV));
        }

        #[inline(always)]
        fn sum_of_products<const N: usize>(a: &[Fp; N], b: &[Fp; N]) -> Fp {
            let mut sum = Element::ZERO;
            for i in (0..N).step_by(2) {
                let (x, y) = (load(&a[i]), load(&b[i]));
                let term = match (a.get(i + 1), b.get(i + 1)) {
                    (Some(c), Some(d)) => x.mul_add(&y, &load(c), &load(d)),
                    _ => x * y,
                };
                sum = if i == 0 { term } else { sum + term };
            }
            store(times(sum, FACTOR_INV))
        }

        fn inverse(a: &Fp) -> Option<Fp> {
            let a = Element::from(*a);
            (!a.is_zero()).then(|| a.inv().into())
        }

        #[inline]
        fn into_bigint(a: Fp) -> BigInt<WORDS> {
            BigInt(Element::from(a).to_words())
        }
    };
}
