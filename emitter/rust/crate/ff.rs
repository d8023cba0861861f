//! The traits of `ff`, in either of its releases.

use crate::{constants, Element, BITS, BYTES};
use subtle::{Choice, CtOption};

/// With 128 bits to spare, no element is noticeably more likely than another.
const UNIFORM_BYTES: usize = BYTES + 16;

fn option((element, is_some): (Element, bool)) -> CtOption<Element> {
    CtOption::new(element, u8::from(is_some).into())
}

/// The releases differ only in how they ask for a random element.
macro_rules! traits {
    ($ff:ident: $random:item) => {
        impl $ff::Field for Element {
            const ZERO: Self = Self::ZERO;
            const ONE: Self = Self::ONE;

            $random

            #[inline]
            fn is_zero(&self) -> Choice {
                u8::from(Self::is_zero(self)).into()
            }

            #[inline(always)]
            fn square(&self) -> Self {
                Self::square(self)
            }

            #[inline(always)]
            fn double(&self) -> Self {
                Self::double(self)
            }

            fn invert(&self) -> CtOption<Self> {
                option((self.inv(), !Self::is_zero(self)))
            }

            fn sqrt(&self) -> CtOption<Self> {
                option(self.sqrt_or_zero())
            }

            fn sqrt_ratio(numerator: &Self, divisor: &Self) -> (Choice, Self) {
                $ff::helpers::sqrt_ratio_generic(numerator, divisor)
            }
        }

        impl $ff::PrimeField for Element {
            type Repr = Repr;

            const MODULUS: &'static str = crate::MODULUS;
            const NUM_BITS: u32 = BITS;
            const CAPACITY: u32 = BITS - 1;
            const TWO_INV: Self = Self::TWO_INV;
            const MULTIPLICATIVE_GENERATOR: Self = Self::GENERATOR;
            const S: u32 = Self::TWO_ADICITY;
            const ROOT_OF_UNITY: Self = Self::ROOT_OF_UNITY;
            const ROOT_OF_UNITY_INV: Self = Self::from_literal(constants::ROOT_OF_UNITY_INV);
            const DELTA: Self = Self::from_literal(constants::DELTA);

            fn from_u128(value: u128) -> Self {
                Self::from_u128(value)
            }

            #[allow(clippy::useless_conversion)]
            fn from_repr(repr: Repr) -> CtOption<Self> {
                option(Self::from_canonical_bytes_or_zero(&repr.into()))
            }

            #[allow(clippy::useless_conversion)]
            fn to_repr(&self) -> Repr {
                self.to_bytes().into()
            }

            fn is_odd(&self) -> Choice {
                u8::from(Self::is_odd(self)).into()
            }
        }

        /// The bytes are a little-endian number. There must be at least 128 bits more than p has.
        impl<const N: usize> $ff::FromUniformBytes<N> for Element {
            fn from_uniform_bytes(bytes: &[u8; N]) -> Self {
                const { assert!(N >= UNIFORM_BYTES, "too few bytes for a uniform element") };
                Self::reduce_bytes(bytes)
            }
        }

        #[cfg(feature = "bits")]
        impl $ff::PrimeFieldBits for Element {
            type ReprBits = [u8; BYTES];

            fn to_le_bits(&self) -> $ff::FieldBits<[u8; BYTES]> {
                self.to_bytes().into()
            }

            fn char_le_bits() -> $ff::FieldBits<[u8; BYTES]> {
                crate::number::bytes(&crate::MODULUS_WORDS).into()
            }
        }
    };
}

#[cfg(feature = "ff")]
traits! {
    ff: fn try_random<R: rand_core::TryRng + ?Sized>(rng: &mut R) -> Result<Self, R::Error> {
        let mut bytes = [0; UNIFORM_BYTES];
        rng.try_fill_bytes(&mut bytes)?;
        Ok(Self::reduce_bytes(&bytes))
    }
}

#[cfg(feature = "ff-013")]
traits! {
    ff_013: fn random(mut rng: impl rand_core_06::RngCore) -> Self {
        let mut bytes = [0; UNIFORM_BYTES];
        rng.fill_bytes(&mut bytes);
        Self::reduce_bytes(&bytes)
    }
}
