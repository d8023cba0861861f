//! Sums that are not reduced yet.

use crate::{code, Element};
use core::ops::Mul;

/// A sum or a difference of two elements, on its way into a product.
///
/// Where limbs have spare bits, it has skipped its carries. With full limbs it is reduced at once,
/// so the same source suits every field.
#[derive(Clone, Copy)]
#[repr(transparent)]
pub struct Lazy(pub(crate) code::Limbs);

impl Element {
    /// `self` + `other`.
    #[inline(always)]
    #[must_use]
    pub fn add_lazy(&self, other: &Self) -> Lazy {
        Lazy(code::add_lazy(&self.0, &other.0))
    }

    /// `self` - `other`.
    #[inline(always)]
    #[must_use]
    pub fn sub_lazy(&self, other: &Self) -> Lazy {
        Lazy(code::sub_lazy(&self.0, &other.0))
    }

    /// -`self`.
    #[inline(always)]
    #[must_use]
    pub fn neg_lazy(&self) -> Lazy {
        Lazy(code::neg_lazy(&self.0))
    }
}

impl Lazy {
    /// The element that it stands for.
    #[inline]
    #[must_use]
    pub fn carry(&self) -> Element {
        Element(code::carry(&self.0))
    }

    /// `self`^2.
    #[inline(always)]
    #[must_use]
    pub fn square(&self) -> Element {
        Element(code::square(&self.0))
    }

    /// `self` * `b` + `c` * `d`, with one reduction.
    #[inline(always)]
    #[must_use]
    pub fn mul_add(&self, b: &Self, c: &Self, d: &Self) -> Element {
        Element(code::mul_add(&self.0, &b.0, &c.0, &d.0))
    }

    /// `self` * `k`.
    #[inline]
    #[must_use]
    pub fn mul_small(&self, k: u32) -> Element {
        Element(code::mul_small(&self.0, k))
    }
}

impl From<Element> for Lazy {
    #[inline(always)]
    fn from(element: Element) -> Self {
        Self(element.0)
    }
}

impl<T: Into<Lazy>> Mul<T> for Lazy {
    type Output = Element;

    #[inline(always)]
    fn mul(self, other: T) -> Element {
        Element(code::mul(&self.0, &other.into().0))
    }
}

impl core::fmt::Debug for Lazy {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        self.carry().fmt(f)
    }
}
