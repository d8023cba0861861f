//! The field's elements.

use crate::{code, constants, number, BYTES, WORDS};

/// An element of the field.
///
/// No method takes a time that depends on an element, a `bool` or any bytes, unless it says so.
/// One that returns an `Option` shows only which kind it returns. `==` is constant-time too.
#[derive(Clone, Copy)]
#[repr(transparent)]
pub struct Element(pub(crate) code::Limbs);

impl Element {
    /// 0.
    pub const ZERO: Self = Self([0; code::LIMBS]);

    /// 1.
    pub const ONE: Self = Self::from_u64(1);

    /// 1 / 2.
    pub const TWO_INV: Self = Self::from_literal(constants::TWO_INV);

    /// The least generator of the multiplicative group, as [the crate's page](crate) qualifies it.
    pub const GENERATOR: Self = Self::from_literal(constants::GENERATOR);

    /// The exponent of the largest power of two that divides p - 1.
    pub const TWO_ADICITY: u32 = constants::TWO_ADICITY;

    /// `GENERATOR` to the odd part of p - 1. Its order is 2^`TWO_ADICITY`.
    pub const ROOT_OF_UNITY: Self = Self::from_literal(constants::ROOT_OF_UNITY);

    /// The element that a text names: decimal digits, or hexadecimal ones after `0x`, perhaps with
    /// underscores and after a minus sign. It is for constants, and is not constant-time.
    ///
    /// # Panics
    ///
    /// If the text is no such number, or the number is not below p. In a `const`, that is an error
    /// when compiling. [`str::parse`] returns an error instead.
    #[must_use]
    pub const fn from_literal(text: &str) -> Self {
        match Self::parse(text) {
            Some(element) => element,
            None => panic!("not a decimal or hexadecimal number below the modulus"),
        }
    }

    pub(crate) const fn parse(text: &str) -> Option<Self> {
        let (is_negative, digits) = match text.as_bytes() {
            [b'-', digits @ ..] => (true, digits),
            digits => (false, digits),
        };
        let element = match number::parse(digits) {
            Some(words) if number::is_below_modulus(&words) => Self::from_words(&words),
            _ => return None,
        };
        if is_negative {
            return Some(Self(code::constant::neg(&element.0)));
        }
        Some(element)
    }

    /// Reduces a number, in a `const` too. At run time, `From<u64>` is faster.
    #[must_use]
    pub const fn from_u64(value: u64) -> Self {
        Self(code::constant::reduce_wide(&number::wide(&[value])))
    }

    /// Reduces a number whose least significant word comes first, in a `const` too.
    #[must_use]
    pub const fn from_words(words: &[u64; WORDS]) -> Self {
        Self(code::constant::reduce_wide(&number::wide(words)))
    }

    /// Reduces a number.
    #[must_use]
    pub fn from_u128(value: u128) -> Self {
        let words = [value as u64, (value >> 64) as u64];
        Self(code::reduce_wide(&number::wide(&words)))
    }

    /// Reduces a little-endian number. Every bit counts.
    #[inline]
    #[must_use]
    pub fn from_bytes(bytes: &[u8; BYTES]) -> Self {
        Self(code::from_bytes(bytes))
    }

    /// Reduces a big-endian number. Every bit counts.
    #[inline]
    #[must_use]
    pub fn from_bytes_be(bytes: &[u8; BYTES]) -> Self {
        Self(code::from_bytes_be(bytes))
    }

    /// Reads a little-endian number, if it is below p.
    #[must_use]
    pub fn from_canonical_bytes(bytes: &[u8; BYTES]) -> Option<Self> {
        let (element, is_canonical) = Self::from_canonical_bytes_or_zero(bytes);
        is_canonical.then_some(element)
    }

    /// Reads a big-endian number, if it is below p.
    #[must_use]
    pub fn from_canonical_bytes_be(bytes: &[u8; BYTES]) -> Option<Self> {
        let mut out = Self::ZERO;
        let is_canonical = code::from_canonical_bytes_be(&mut out.0, bytes) != 0;
        is_canonical.then_some(out)
    }

    /// A little-endian number and `true` if it is below p, and else zero and `false`.
    #[must_use]
    pub fn from_canonical_bytes_or_zero(bytes: &[u8; BYTES]) -> (Self, bool) {
        let mut out = Self::ZERO;
        let is_canonical = code::from_canonical_bytes(&mut out.0, bytes) != 0;
        (out, is_canonical)
    }

    /// Whether a little-endian number is below p.
    #[must_use]
    pub fn is_canonical(bytes: &[u8; BYTES]) -> bool {
        code::is_canonical(bytes) != [0]
    }

    /// Whether a big-endian number is below p.
    #[must_use]
    pub fn is_canonical_be(bytes: &[u8; BYTES]) -> bool {
        code::is_canonical_be(bytes) != [0]
    }

    /// Reduces a little-endian number of any length, such as a hash. The length is public.
    #[must_use]
    pub fn reduce_bytes(bytes: &[u8]) -> Self {
        let mut out = Self::ZERO;
        code::reduce_bytes(&mut out.0, bytes, bytes.len() as u64);
        out
    }

    /// Reduces a big-endian number of any length, such as a hash. The length is public.
    #[must_use]
    pub fn reduce_bytes_be(bytes: &[u8]) -> Self {
        let mut out = Self::ZERO;
        code::reduce_bytes_be(&mut out.0, bytes, bytes.len() as u64);
        out
    }

    /// The number below p, in little-endian order.
    #[inline]
    #[must_use]
    pub fn to_bytes(&self) -> [u8; BYTES] {
        code::to_bytes(&self.0)
    }

    /// The number below p, in big-endian order.
    #[inline]
    #[must_use]
    pub fn to_bytes_be(&self) -> [u8; BYTES] {
        code::to_bytes_be(&self.0)
    }

    /// The number below p, with its least significant word first.
    #[inline]
    #[must_use]
    pub fn to_words(&self) -> [u64; WORDS] {
        number::words_of_bytes(&self.to_bytes())
    }

    /// Whether it is zero.
    #[inline]
    #[must_use]
    pub fn is_zero(&self) -> bool {
        code::is_zero(&self.0) != [0]
    }

    /// Whether the number below p is odd.
    #[must_use]
    pub fn is_odd(&self) -> bool {
        code::is_odd(&self.0) != 0
    }

    /// One of the two, with no branch.
    #[inline]
    #[must_use]
    pub fn select(condition: bool, if_false: &Self, if_true: &Self) -> Self {
        Self(code::select(condition.into(), &if_false.0, &if_true.0))
    }

    /// Swaps the two if the condition holds, with no branch.
    #[inline]
    pub fn cswap(condition: bool, a: &mut Self, b: &mut Self) {
        (a.0, b.0) = code::cswap(condition.into(), &a.0, &b.0);
    }

    /// 2 * `self`.
    #[inline(always)]
    #[must_use]
    pub fn double(&self) -> Self {
        self + self
    }

    /// `self` / 2.
    #[inline]
    #[must_use]
    pub fn halve(&self) -> Self {
        self * Self::TWO_INV
    }

    /// `self`^2.
    #[inline(always)]
    #[must_use]
    pub fn square(&self) -> Self {
        Self(code::square(&self.0))
    }

    /// `self`^(2^`count`). The count is public.
    #[must_use]
    pub fn square_times(&self, count: usize) -> Self {
        let mut out = Self::ZERO;
        code::square_times(&mut out.0, &self.0, count as u64);
        out
    }

    /// `self` * `b` + `c` * `d`, with one reduction.
    #[inline(always)]
    #[must_use]
    pub fn mul_add(&self, b: &Self, c: &Self, d: &Self) -> Self {
        Self(code::mul_add(&self.0, &b.0, &c.0, &d.0))
    }

    /// `self` * `k`.
    #[inline]
    #[must_use]
    pub fn mul_small(&self, k: u32) -> Self {
        Self(code::mul_small(&self.0, k))
    }

    /// `self` to a power whose least significant word comes first. Only its length is public.
    #[must_use]
    pub fn pow(&self, exponent: &[u64]) -> Self {
        let mut power = Self::ONE;
        for word in exponent.iter().rev() {
            for bit in (0..64).rev() {
                power = power.square();
                power = Self::select((word >> bit) & 1 == 1, &power, &(power * self));
            }
        }
        power
    }

    /// 1 / `self`, and zero for zero. It takes a fixed number of divsteps.
    #[must_use]
    pub fn inv(&self) -> Self {
        let mut out = Self::ZERO;
        code::inv(&mut out.0, &self.0);
        out
    }

    /// `self`^(p - 2), which is the same as [`inv`](Self::inv), and slower.
    #[must_use]
    pub fn inv_by_power(&self) -> Self {
        let mut out = Self::ZERO;
        code::inv_by_power(&mut out.0, &self.0);
        out
    }

    /// One of the square roots, if there are any.
    #[must_use]
    pub fn sqrt(&self) -> Option<Self> {
        let (root, is_square) = self.sqrt_or_zero();
        is_square.then_some(root)
    }

    /// One of the square roots and `true`, or zero and `false`.
    #[must_use]
    pub fn sqrt_or_zero(&self) -> (Self, bool) {
        let mut out = Self::ZERO;
        let is_square = code::sqrt(&mut out.0, &self.0) != 0;
        (out, is_square)
    }
}
