//! Our slices beside those of arkworks, halo2curves and Plonky3, in turns. Each line of the output has
//! a field, a task, a count, a side, and its cycles for an element.

use ark_ff::{FftField, PrimeField};
use ark_poly::{EvaluationDomain, Radix2EvaluationDomain};
use halo2curves::ff::{BatchInvert, PrimeField as HaloField};
use p3_dft::{Radix2DFTSmallBatch, Radix2Dit, TwoAdicSubgroupDft};
use p3_field::{PackedValue, PrimeCharacteristicRing, PrimeField64, TwoAdicField};
use p3_monty_31::dft::RecursiveDft;
use std::hint::black_box;
use std::ops::{Add, Mul, Sub};
use std::time::Instant;

const ROUNDS: usize = 15;
const SAMPLE_SECONDS: f64 = 3e-4;

/// It does a task so many times, and gives the low word of one result.
type Run = Box<dyn FnMut(usize) -> u64>;
type Sides = Vec<(&'static str, Option<Run>)>;

trait Number: Copy + Add<Output = Self> + Sub<Output = Self> + Mul<Output = Self> + 'static {}
impl<F: Copy + Add<Output = F> + Sub<Output = F> + Mul<Output = F> + 'static> Number for F {}

/// How a side makes and reads its elements.
#[derive(Clone, Copy)]
struct Kind<F>(fn(u64) -> F, fn(&F) -> u64);

impl<F: Number> Kind<F> {
    /// `work(out, a, b)` finds a copy of `a` in `out` the first time. The first result is read from there.
    fn run(
        self,
        count: usize,
        mut work: impl FnMut(&mut Vec<F>, &[F], &[F]) + 'static,
    ) -> Option<Run> {
        let next = |x: &F| Some(*x * *x + self.0(3));
        let from = |seed| std::iter::successors(Some(self.0(seed)), next).skip(16);
        let [a, b]: [Vec<F>; 2] = [5, 6].map(|seed| from(seed).take(count).collect());
        let mut out = a.clone();
        Some(Box::new(move |times| {
            for _ in 0..times {
                work(black_box(&mut out), black_box(&a), black_box(&b));
            }
            self.1(&out[0])
        }))
    }

    /// What a user would write.
    fn in_a_loop(self, task: &str, count: usize) -> Option<Run> {
        let zero = self.0(0);
        match task {
            "add" => self.run(count, |out, a, b| each(out, a, b, |x, y| x + y)),
            "sub" => self.run(count, |out, a, b| each(out, a, b, |x, y| x - y)),
            "mul" => self.run(count, |out, a, b| each(out, a, b, |x, y| x * y)),
            "scale" => self.run(count, |out, a, b| each(out, a, a, |x, _| x * b[0])),
            "dot" => self.run(count, move |out, a, b| {
                out[0] = a.iter().zip(b).fold(zero, |sum, (x, y)| sum + *x * *y);
            }),
            _ => None,
        }
    }
}

#[inline(always)]
fn each<F: Copy>(out: &mut [F], a: &[F], b: &[F], op: impl Fn(F, F) -> F) {
    for ((out, x), y) in out.iter_mut().zip(a).zip(b) {
        *out = op(*x, *y);
    }
}

macro_rules! ours {
    ($field:ident, $task:expr, $count:expr) => {{
        use $field::Element as E;
        let kind = Kind(E::from, |x| x.to_words()[0]);
        let run = match $task {
            "add" => kind.run($count, |out, a, b| E::add_slice(out, a, b)),
            "sub" => kind.run($count, |out, a, b| E::sub_slice(out, a, b)),
            "mul" => kind.run($count, |out, a, b| E::mul_slice(out, a, b)),
            "scale" => kind.run($count, |out, a, b| E::scale_slice(out, a, &b[0])),
            "dot" => kind.run($count, |out, a, b| out[0] = E::dot(a, b)),
            "batch_inv" => kind.run($count, |out, a, _| E::batch_inv_into(out, a)),
            _ if E::root_of_unity($count).is_err() => return Vec::new(),
            _ => kind.run($count, |out, _, _| E::ntt(out).unwrap()),
        };
        vec![("ours", run), ("loop", kind.in_a_loop($task, $count))]
    }};
}

fn arkworks<F: PrimeField + FftField>(task: &str, count: usize) -> Sides {
    let kind = Kind::<F>(F::from, |x| x.into_bigint().as_ref()[0]);
    let run = match task {
        "ntt" => {
            let domain = Radix2EvaluationDomain::<F>::new(count).unwrap();
            kind.run(count, move |out, _, _| domain.fft_in_place(out))
        }
        "batch_inv" => kind.run(count, |out, _, _| ark_ff::batch_inversion(out)),
        "dot" if count.is_multiple_of(4) => kind.run(count, |out, a, b| {
            let fours = a.as_chunks::<4>().0.iter().zip(b.as_chunks().0);
            out[0] = fours.map(|(x, y)| F::sum_of_products(x, y)).sum();
        }),
        _ => kind.in_a_loop(task, count),
    };
    vec![("arkworks", run)]
}

fn halo2<F: HaloField>(task: &str, count: usize) -> Sides {
    let low = |x: &F| u64::from_le_bytes(x.to_repr().as_ref()[..8].try_into().unwrap());
    let kind = Kind::<F>(F::from, low);
    let run = match task {
        "ntt" => {
            let root = (count.ilog2()..F::S).fold(F::ROOT_OF_UNITY, |x, _| x.square());
            kind.run(count, move |out, _, _| {
                halo2curves::fft::best_fft(out, root, count.ilog2())
            })
        }
        "batch_inv" => kind.run(count, |out, _, _| _ = out.iter_mut().batch_invert()),
        _ => kind.in_a_loop(task, count),
    };
    vec![("halo2curves", run)]
}

fn p3_kind<F: PrimeField64>() -> Kind<F> {
    Kind(F::from_u64, F::as_canonical_u64)
}

/// On packed elements, which a count below 64 would not fill.
fn plonky3<F: PrimeField64>(task: &str, count: usize) -> Sides {
    macro_rules! packed {
        ($b:ident, $op:expr) => {
            p3_kind::<F>().run(count, |out, a, $b| {
                let pack = F::Packing::pack_slice;
                each(F::Packing::pack_slice_mut(out), pack(a), pack($b), $op);
            })
        };
    }
    let run = match task {
        "batch_inv" => p3_kind::<F>().run(count, |out, a, _| {
            *out = p3_field::batch_multiplicative_inverse(a)
        }),
        _ if count < 64 => p3_kind::<F>().in_a_loop(task, count),
        "add" => packed!(b, |x, y| x + y),
        "sub" => packed!(b, |x, y| x - y),
        "mul" => packed!(b, |x, y| x * y),
        "scale" => packed!(b, {
            let k = F::Packing::from(b[0]);
            move |x, _| x * k
        }),
        "dot" => p3_kind::<F>().run(count, |out, a, b| {
            let [a, b] = [a, b].map(|x| F::Packing::pack_slice(x).as_chunks::<8>().0);
            let sum: F::Packing = a
                .iter()
                .zip(b)
                .map(|(x, y)| F::Packing::dot_product(x, y))
                .sum();
            out[0] = sum.as_slice().iter().copied().sum();
        }),
        _ => None,
    };
    vec![("Plonky3", run)]
}

/// Its transforms are timed in turn, and the report takes the best.
fn plonky3_dft<F: PrimeField64 + TwoAdicField, D: TwoAdicSubgroupDft<F> + 'static>(
    task: &str,
    count: usize,
) -> Sides {
    let dft = D::default();
    let run = p3_kind::<F>().run(count, move |out, _, _| *out = dft.dft(std::mem::take(out)));
    vec![("Plonky3", run.filter(|_| task == "ntt" && count > 1))]
}

fn sides(field: &str, task: &str, count: usize) -> Sides {
    use {
        p3_baby_bear::BabyBear, p3_goldilocks::Goldilocks, p3_koala_bear::KoalaBear,
        p3_mersenne_31::Mersenne31,
    };
    macro_rules! race {
        ($field:ident $(, $peer:expr)*) => {{
            let mut all = ours!($field, task, count);
            $(all.extend($peer(task, count));)*
            all
        }};
    }
    match field {
        "bn254_scalar" => race!(
            bn254_scalar,
            arkworks::<ark_bn254::Fr>,
            halo2::<halo2curves::bn256::Fr>
        ),
        "bls12_381_scalar" => race!(
            bls12_381_scalar,
            arkworks::<ark_bls12_381::Fr>,
            halo2::<halo2curves::bls12381::Fr>
        ),
        "bls12_381" => race!(bls12_381, arkworks::<ark_bls12_381::Fq>),
        "pallas" => race!(pallas, halo2::<halo2curves::pasta::Fp>),
        "secp256k1" => race!(secp256k1, halo2::<halo2curves::secp256k1::Fp>),
        "goldilocks" => race!(
            goldilocks,
            plonky3::<Goldilocks>,
            plonky3_dft::<Goldilocks, Radix2DFTSmallBatch<_>>,
            plonky3_dft::<Goldilocks, Radix2Dit<_>>
        ),
        "babybear" => race!(
            babybear,
            plonky3::<BabyBear>,
            plonky3_dft::<BabyBear, RecursiveDft<_>>,
            plonky3_dft::<BabyBear, Radix2DFTSmallBatch<_>>
        ),
        "koalabear" => race!(
            koalabear,
            plonky3::<KoalaBear>,
            plonky3_dft::<KoalaBear, RecursiveDft<_>>
        ),
        "mersenne31" => race!(mersenne31, plonky3::<Mersenne31>),
        _ => panic!("there is no field {field}"),
    }
}

fn seconds(run: &mut dyn FnMut(usize) -> u64, times: usize) -> f64 {
    let start = Instant::now();
    run(times);
    start.elapsed().as_secs_f64() / times as f64
}

/// Each multiplication takes three cycles.
fn chain(times: usize) -> u64 {
    let mut x = 3u64;
    for _ in 0..times {
        // SAFETY: it touches one register.
        unsafe { std::arch::asm!("imul {0}, {0}", inout(reg) x, options(nomem, nostack)) };
    }
    x
}

fn race(field: &str, task: &str, count: usize) {
    let present = sides(field, task, count).into_iter();
    let mut sides: Vec<_> = present
        .filter_map(|(name, run)| Some((name, run?, Vec::new())))
        .collect();
    let results: Vec<_> = sides.iter_mut().map(|(_, run, _)| run(1)).collect();
    assert!(
        results.iter().all(|x| *x == results[0]),
        "the sides disagree on {task} of {count} in {field}"
    );
    let once = sides.first_mut().map_or(1.0, |(_, run, _)| seconds(run, 2));
    for _ in 0..if once > 0.01 { 5 } else { ROUNDS } {
        for (_, run, cycles) in &mut sides {
            let cycle = seconds(&mut chain, 20_000) / 3.0;
            cycles.push(seconds(run, 1 + (SAMPLE_SECONDS / once) as usize) / cycle / count as f64);
        }
    }
    for (name, _, mut cycles) in sides {
        cycles.sort_by(f64::total_cmp);
        println!("{field} {task} {count} {name} {}", cycles[cycles.len() / 2]);
    }
}

/// Its arguments are races, such as `babybear,mul,1024`.
fn main() {
    for argument in std::env::args().skip(1) {
        let parts: Vec<_> = argument.split(',').collect();
        race(parts[0], parts[1], parts[2].parse().unwrap());
    }
}
