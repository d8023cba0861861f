//! The loops of callers.c for peers in Rust, whose products the compiler may inline.

use core::hint::black_box;

const COUNT: usize = 128;

/// In memory, an element is its limbs.
pub trait Element: Copy {
    fn times(&self, other: &Self) -> Self;
    fn squared(&self) -> Self;
    fn plus(&self, other: &Self) -> Self;
    fn minus(&self, other: &Self) -> Self;

    /// For a peer that is faster in place.
    #[inline(always)]
    fn multiply_in_place(&mut self, other: &Self) {
        *self = self.times(other);
    }

    #[inline(always)]
    fn square_in_place(&mut self) {
        *self = self.squared();
    }
}

#[repr(C)]
pub struct Operands<E> {
    left: [u8; COUNT],
    right: [u8; COUNT],
    x: [E; COUNT],
    y: [E; COUNT],
}

pub type Outputs<E> = [E; COUNT];

#[inline(always)]
fn product<E: Element, const SQUARE: bool>(x: &E, y: &E) -> E {
    if SQUARE { x.squared() } else { x.times(y) }
}

#[inline(always)]
fn update<E: Element, const SQUARE: bool>(x: &mut E, y: &E) {
    if SQUARE { x.square_in_place() } else { x.multiply_in_place(y) }
}

pub fn chain<E: Element, const SQUARE: bool>(out: &mut Outputs<E>, input: &Operands<E>, passes: usize) {
    let mut x = input.x[0];
    for _ in 0..passes * COUNT {
        update::<E, SQUARE>(&mut x, &input.y[0]);
    }
    out[0] = x;
}

pub fn arrays<E: Element, const SQUARE: bool>(out: &mut Outputs<E>, input: &Operands<E>, passes: usize) {
    for _ in 0..passes {
        let (out, input) = black_box((&mut *out, input));
        for ((z, x), y) in out.iter_mut().zip(&input.x).zip(&input.y) {
            *z = product::<E, SQUARE>(x, y);
        }
    }
}

pub fn gather<E: Element, const SQUARE: bool>(out: &mut Outputs<E>, input: &Operands<E>, passes: usize) {
    for _ in 0..passes {
        let (out, input) = black_box((&mut *out, input));
        for ((z, &left), &right) in out.iter_mut().zip(&input.left).zip(&input.right) {
            *z = product::<E, SQUARE>(&input.x[usize::from(left) % COUNT], &input.y[usize::from(right) % COUNT]);
        }
    }
}

pub fn point<E: Element, const SQUARE: bool>(out: &mut Outputs<E>, input: &Operands<E>, passes: usize) {
    let mut p = [input.x[0], input.x[1], input.x[2], input.x[3]];
    for _ in 0..passes {
        if SQUARE {
            for _ in 0..COUNT / 4 {
                let (a, b, c, d) = (p[0].plus(&p[1]), p[0].minus(&p[1]), p[2].plus(&p[3]), p[2].minus(&p[3]));
                p[0] = a.squared();
                p[2] = b.squared();
                p[1] = c.squared();
                p[3] = d.squared();
            }
        } else {
            for q in input.y.chunks_exact(8) {
                let (e, h) = (p[1].minus(&p[0]), p[1].plus(&p[0]));
                let (a, b, c, d) = (e.times(&q[0]), h.times(&q[1]), p[3].times(&q[2]), p[2].times(&q[3]));
                let (e, h, f, g) = (b.minus(&a), b.plus(&a), d.minus(&c), d.plus(&c));
                p = [e.times(&f), g.times(&h), f.times(&g), e.times(&h)];
            }
        }
    }
    out[..4].copy_from_slice(&p);
}

pub fn header<E: Element, const SQUARE: bool>(out: &mut Outputs<E>, input: &Operands<E>, passes: usize) {
    let (mut a, mut b) = (input.x[0], input.x[1]);
    for _ in 0..passes {
        for q in input.y.chunks_exact(2) {
            update::<E, SQUARE>(&mut a, &q[0]);
            update::<E, SQUARE>(&mut b, &q[1]);
        }
    }
    out[..2].copy_from_slice(&[a, b]);
}

#[inline(never)]
extern "C" fn one_product<E: Element, const SQUARE: bool>(z: &mut E, x: &E, y: &E) {
    *z = product::<E, SQUARE>(x, y);
}

pub fn traced<E: Element, const SQUARE: bool>(out: &mut Outputs<E>, input: &Operands<E>, _passes: usize) {
    let function: extern "C" fn(&mut E, &E, &E) = black_box(one_product::<E, SQUARE>);
    function(&mut out[1], &input.x[0], &input.y[0]);
    // SAFETY: an element is at least one aligned word.
    unsafe { out.as_mut_ptr().cast::<usize>().write(function as usize) }
}
