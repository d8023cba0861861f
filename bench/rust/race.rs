//! arkworks' own FFT and MSM, over its fields and over ours, in turns. Each line of the output has a
//! curve, a task, and the nanoseconds over our field and over arkworks'.

use ark_ec::short_weierstrass::{Affine, Projective, SWCurveConfig};
use ark_ec::{CurveConfig, CurveGroup, VariableBaseMSM};
use ark_ff::{AdditiveGroup, BigInteger, MontFp, PrimeField};
use ark_poly::{EvaluationDomain, Radix2EvaluationDomain};
use std::hint::black_box;
use std::time::Instant;

const FFT_SIZE: usize = 1 << 14;
const MSM_SIZE: usize = 1 << 10;
const ROUNDS: usize = 40;

/// G1 as the curve's own crate defines it, over the fields of those two crates.
macro_rules! curve {
    ($name:ident, $base:ident, $scalar:ident, $theirs:ident, $b:literal, $cofactor_inv:literal) => {
        #[derive(Clone, Default, PartialEq, Eq)]
        struct $name;

        impl CurveConfig for $name {
            type BaseField = $base::arkworks::Fp;
            type ScalarField = $scalar::arkworks::Fp;

            const COFACTOR: &'static [u64] = $theirs::g1::Config::COFACTOR;
            const COFACTOR_INV: Self::ScalarField = MontFp!($cofactor_inv);
        }

        impl SWCurveConfig for $name {
            type ZeroFlag = ();

            const COEFF_A: Self::BaseField = Self::BaseField::ZERO;
            const COEFF_B: Self::BaseField = MontFp!($b);
            // Both fields have one Montgomery form.
            const GENERATOR: Affine<Self> = Affine::new_unchecked(
                Self::BaseField::new_unchecked($theirs::g1::G1_GENERATOR_X.0),
                Self::BaseField::new_unchecked($theirs::g1::G1_GENERATOR_Y.0),
            );

            #[inline(always)]
            fn mul_by_a(_: Self::BaseField) -> Self::BaseField {
                Self::BaseField::ZERO
            }
        }
    };
}

curve!(Bn254, bn254, bn254_scalar, ark_bn254, "3", "1");
curve! {
    Bls12_381, bls12_381, bls12_381_scalar, ark_bls12_381, "4",
    "52435875175126190458656871551744051925719901746859129887267498875565241663483"
}

/// One run gives its nanoseconds, and the bytes of its result.
type Task = Box<dyn Fn() -> (u128, Vec<u8>)>;

/// The same numbers in both fields, with no pattern that a processor could learn.
fn scalars<F: PrimeField>(count: usize) -> Vec<F> {
    let next = |x: &F| Some(x.square() + F::from(3u64));
    let all = std::iter::successors(Some(F::from(5u64)), next);
    all.skip(16).take(count).collect()
}

fn bytes<F: PrimeField>(elements: &[F]) -> Vec<u8> {
    let numbers = elements.iter().map(|x| x.into_bigint());
    numbers.flat_map(|x| x.to_bytes_le()).collect()
}

fn fft<F: PrimeField>() -> Task {
    let domain = Radix2EvaluationDomain::<F>::new(FFT_SIZE).unwrap();
    let coefficients = scalars::<F>(FFT_SIZE);
    Box::new(move || {
        let mut values = coefficients.clone();
        let start = Instant::now();
        domain.fft_in_place(black_box(&mut values));
        (start.elapsed().as_nanos(), bytes(&values))
    })
}

fn msm<C: SWCurveConfig<BaseField: PrimeField>>() -> Task {
    let factors = scalars::<C::ScalarField>(MSM_SIZE);
    let next = |point: &Projective<C>| Some(point.double() + C::GENERATOR);
    let points = std::iter::successors(Some(C::GENERATOR.into()), next);
    let bases = Projective::normalize_batch(&points.take(MSM_SIZE).collect::<Vec<_>>());
    Box::new(move || {
        let start = Instant::now();
        let sum = <Projective<C> as VariableBaseMSM>::msm(black_box(&bases), black_box(&factors));
        let nanoseconds = start.elapsed().as_nanos();
        let sum = sum.unwrap().into_affine();
        (nanoseconds, bytes(&[sum.x, sum.y]))
    })
}

/// Each side's best time counts, as another process can only add to one.
fn race(name: &str, tasks: [Task; 2]) {
    let mut best = [u128::MAX; 2];
    for round in 0..ROUNDS {
        let results = [round % 2, 1 - round % 2].map(|side| {
            let (nanoseconds, result) = tasks[side]();
            best[side] = best[side].min(nanoseconds);
            result
        });
        assert!(results[0] == results[1], "error: {name} has two results");
    }
    println!("{name} {} {}", best[0], best[1]);
}

fn both<Ours, Theirs>(name: &str)
where
    Ours: SWCurveConfig<BaseField: PrimeField>,
    Theirs: SWCurveConfig<BaseField: PrimeField>,
{
    let ffts = [fft::<Ours::ScalarField>(), fft::<Theirs::ScalarField>()];
    race(&format!("{name} FFT"), ffts);
    race(&format!("{name} MSM"), [msm::<Ours>(), msm::<Theirs>()]);
}

fn main() {
    let has_assembly = cfg!(all(target_feature = "adx", target_feature = "bmi2"));
    assert!(has_assembly, "error: arkworks' assembly needs BMI2 and ADX");
    both::<Bn254, ark_bn254::g1::Config>("BN254");
    both::<Bls12_381, ark_bls12_381::g1::Config>("BLS12-381");
}
