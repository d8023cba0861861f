//! The test suites of `ff` and arkworks, and what they leave out. Each field follows this text.

use ark_algebra_test_templates::test_field;
use ff_group_tests::prime_field as suite;

macro_rules! suites {
    ($field:ident, $arkworks:ident) => {
        mod $field {
            use super::*;
            use ::$field::{arkworks::Fp, Element, BYTES, MODULUS_WORDS};

            // The macro brings in arkworks' own `Fp`.
            type Ours = Fp;
            test_field!(100; arkworks; Ours; $arkworks);

            fn samples() -> impl Iterator<Item = Element> {
                let mut rng = ark_std::test_rng();
                let random = move |_| <Element as ff_013::Field>::random(&mut rng);
                [Element::ZERO, Element::ONE, -Element::ONE].into_iter().chain((0..50).map(random))
            }

            #[test]
            fn ff_013_suite() {
                let mut rng = ark_std::test_rng();
                if ::$field::BITS > 64 {
                    return suite::test_prime_field_bits::<_, Element>(&mut rng);
                }
                // All but `test_pow`, which takes 2^64 for an element, and so fails for any such p.
                suite::test_prime_field::<_, Element>(&mut rng);
                suite::test_to_le_bits::<Element>();
                suite::test_char_le_bits::<Element>();
                suite::test_inv_consts::<Element>();
                suite::test_s::<Element>();
                suite::test_root_of_unity::<Element>();
                suite::test_delta::<Element>();
                suite::test_num_bits::<Element>();
                suite::test_capacity::<Element>();
            }

            /// That release has no suite, so it is held against the one that has.
            #[test]
            fn ff_014_agrees() {
                use ff::{Field, FromUniformBytes, PrimeField, PrimeFieldBits};
                assert_eq!(<Element as PrimeField>::DELTA, <Element as ff_013::PrimeField>::DELTA);
                assert_eq!(Element::char_le_bits().into_inner()[0], MODULUS_WORDS[0] as u8);
                let uniform = Element::from_uniform_bytes(&[0xa5; BYTES + 16]);
                assert_eq!(Element::random(&mut Constant), uniform);
                for x in samples() {
                    assert_eq!(Element::from_repr(x.to_repr()).unwrap(), x);
                    assert_eq!(x.invert().unwrap_or(Element::ZERO), x.inv());
                    assert_eq!(x.sqrt_alt().1, ff_013::Field::sqrt_alt(&x).1);
                }
            }

            #[test]
            fn arkworks_has_the_same_elements() {
                use ark_ff::PrimeField;
                for (x, y) in samples().zip(samples().skip(1)) {
                    assert_eq!(Fp::from(x), Fp::from_le_bytes_mod_order(&x.to_bytes()));
                    assert_eq!(Element::from(Fp::from(x) * Fp::from(y)), x * y);
                }
            }

            #[test]
            fn secrets() {
                use subtle::{ConditionallySelectable, ConstantTimeEq};
                for (mut x, mut y) in samples().zip(samples().skip(1)) {
                    let (first, second) = (x, y);
                    assert_eq!(Element::conditional_select(&x, &y, x.ct_eq(&y)), first);
                    Element::conditional_swap(&mut x, &mut y, first.ct_eq(&first));
                    assert_eq!((x, y), (second, first));
                    zeroize::Zeroize::zeroize(&mut x);
                    assert!(x.is_zero());
                }
            }
        }
    };
}

struct Constant;

impl rand_core::TryRng for Constant {
    type Error = core::convert::Infallible;

    fn try_next_u32(&mut self) -> Result<u32, Self::Error> {
        Ok(0xa5a5_a5a5)
    }

    fn try_next_u64(&mut self) -> Result<u64, Self::Error> {
        Ok(0xa5a5_a5a5_a5a5_a5a5)
    }

    fn try_fill_bytes(&mut self, bytes: &mut [u8]) -> Result<(), Self::Error> {
        bytes.fill(0xa5);
        Ok(())
    }
}

#[test]
fn constants_and_words_are_those_of_arkworks_own_field() {
    use ark_ff::{FftField, Field};
    type Ours = ::bn254_scalar::arkworks::Fp;
    type Theirs = ark_bn254::Fr;
    assert_eq!(Ours::GENERATOR.0, Theirs::GENERATOR.0);
    for order in [1 << 28, 9 << 28, 3] {
        let ours = Ours::get_root_of_unity(order).unwrap();
        let theirs = Theirs::get_root_of_unity(order).unwrap();
        assert_eq!(ours.0, theirs.0);
        assert_eq!(ours.inverse().unwrap().0, theirs.inverse().unwrap().0);
    }
    let zeta = <::bn254_scalar::Element as ff::WithSmallOrderMulGroup<3>>::ZETA;
    assert_eq!(Ours::from(zeta), Ours::get_root_of_unity(3).unwrap());
}
