//! Operations on slices of elements. On x86-64 they use AVX-512 or AVX2 where the processor has it.

use crate::{code, Element};

/// The field has no root of unity of that order: it must be a power of 2 that divides p - 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SizeError(pub usize);

impl core::fmt::Display for SizeError {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        write!(f, "{} is not a power of 2 that divides p - 1", self.0)
    }
}

impl core::error::Error for SizeError {}

fn accepted(answer: u64, count: usize) -> Result<(), SizeError> {
    (answer != 0).then_some(()).ok_or(SizeError(count))
}

#[track_caller]
#[inline]
fn same_length(a: &[Element], b: &[Element]) -> u64 {
    assert_eq!(a.len(), b.len(), "the lengths differ");
    a.len() as u64
}

macro_rules! pointwise {
    ($sign:literal, $apart:ident, $assigning:ident, $in_place:ident) => {
        #[doc = concat!("Sets each `out[i]` to `a[i] ", $sign, " b[i]`.")]
        ///
        /// # Panics
        ///
        /// If the lengths differ.
        #[inline]
        pub fn $apart(out: &mut [Self], a: &[Self], b: &[Self]) {
            same_length(out, a);
            let count = same_length(a, b);
            code::$apart(Self::limbs_mut(out), Self::limbs(a), Self::limbs(b), count);
        }

        #[doc = concat!("Sets each `a[i]` to `a[i] ", $sign, " b[i]`.")]
        ///
        /// # Panics
        ///
        /// If the lengths differ.
        #[inline]
        pub fn $assigning(a: &mut [Self], b: &[Self]) {
            let count = same_length(a, b);
            code::$in_place(Self::limbs_mut(a), Self::limbs(b), count);
        }
    };
}

impl Element {
    pointwise!("+", add_slice, add_assign_slice, add_slice_in_place);
    pointwise!("-", sub_slice, sub_assign_slice, sub_slice_in_place);
    pointwise!("*", mul_slice, mul_assign_slice, mul_slice_in_place);

    /// Sets each `out[i]` to `a[i] * k`.
    ///
    /// # Panics
    ///
    /// If the lengths differ.
    #[inline]
    pub fn scale_slice(out: &mut [Self], a: &[Self], k: &Self) {
        let count = same_length(out, a);
        code::scale_slice(Self::limbs_mut(out), Self::limbs(a), &k.0, count);
    }

    /// Sets each `a[i]` to `a[i] * k`.
    #[inline]
    pub fn scale_assign_slice(a: &mut [Self], k: &Self) {
        let count = a.len() as u64;
        code::scale_slice_in_place(Self::limbs_mut(a), &k.0, count);
    }

    /// The sum of all `a[i] * b[i]`.
    ///
    /// # Panics
    ///
    /// If the lengths differ.
    #[inline]
    #[must_use]
    pub fn dot(a: &[Self], b: &[Self]) -> Self {
        let (mut out, count) = (Self::ZERO, same_length(a, b));
        code::dot(&mut out.0, Self::limbs(a), Self::limbs(b), count);
        out
    }

    /// Inverts every element, and keeps each zero.
    pub fn batch_inv(elements: &mut [Self]) {
        let count = elements.len() as u64;
        code::batch_inv_in_place(Self::limbs_mut(elements), count);
    }

    /// Writes the inverse of every element, and zero for each zero.
    ///
    /// # Panics
    ///
    /// If the lengths differ.
    pub fn batch_inv_into(inverses: &mut [Self], elements: &[Self]) {
        assert_eq!(inverses.len(), elements.len(), "the lengths differ");
        let count = elements.len() as u64;
        code::batch_inv(Self::limbs_mut(inverses), Self::limbs(elements), count);
    }

    /// The root of unity of order `count` that the transforms use: `GENERATOR`^((p - 1) / `count`).
    ///
    /// # Errors
    ///
    /// Unless `count` is a power of 2 that divides p - 1.
    pub fn root_of_unity(count: usize) -> Result<Self, SizeError> {
        let mut out = Self::ZERO;
        accepted(code::root_of_unity(&mut out.0, count as u64), count).map(|()| out)
    }

    /// Replaces a polynomial's coefficients with its values at the powers of
    /// [`root_of_unity`](Self::root_of_unity). Both are in natural order.
    ///
    /// # Errors
    ///
    /// Unless the length is a power of 2 that divides p - 1. Nothing is then changed.
    pub fn ntt(a: &mut [Self]) -> Result<(), SizeError> {
        let count = a.len();
        accepted(code::ntt_in_place(Self::limbs_mut(a), count as u64), count)
    }

    /// Undoes [`ntt`](Self::ntt).
    ///
    /// # Errors
    ///
    /// Unless the length is a power of 2 that divides p - 1. Nothing is then changed.
    pub fn inverse_ntt(a: &mut [Self]) -> Result<(), SizeError> {
        let count = a.len();
        let answer = code::inverse_ntt_in_place(Self::limbs_mut(a), count as u64);
        accepted(answer, count)
    }

    #[allow(unsafe_code)]
    fn limbs(elements: &[Self]) -> &[code::Limb] {
        let length = elements.len() * code::LIMBS;
        // SAFETY: an element is transparently an array of limbs.
        unsafe { core::slice::from_raw_parts(elements.as_ptr().cast(), length) }
    }

    #[allow(unsafe_code)]
    fn limbs_mut(elements: &mut [Self]) -> &mut [code::Limb] {
        let length = elements.len() * code::LIMBS;
        // SAFETY: an element is transparently an array of limbs.
        unsafe { core::slice::from_raw_parts_mut(elements.as_mut_ptr().cast(), length) }
    }
}
