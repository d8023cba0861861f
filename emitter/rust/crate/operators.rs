//! The traits of `core`.

use crate::{code, number, Element, BYTES};
use core::cmp::Ordering;
use core::fmt::{self, Debug, Display, Formatter, LowerHex};
use core::hash::{Hash, Hasher};
use core::iter::{Product, Sum};
use core::ops::{Add, AddAssign, Div, DivAssign, Mul, MulAssign, Neg, Sub, SubAssign};
use core::str::FromStr;

/// An operator and its assignment, on values and on references.
macro_rules! operator {
    ($name:ident $method:ident, $assignment:ident $assign:ident, $code:path) => {
        operator!(@right Element, $name $method, $assignment $assign, $code);
        operator!(@right &Element, $name $method, $assignment $assign, $code);
    };
    (@right $right:ty, $name:ident $method:ident, $assignment:ident $assign:ident, $code:path) => {
        operator!(@both Element, $right, $name $method, $code);
        operator!(@both &Element, $right, $name $method, $code);

        impl $assignment<$right> for Element {
            #[inline(always)]
            fn $assign(&mut self, other: $right) {
                self.0 = $code(&self.0, &other.0);
            }
        }
    };
    (@both $left:ty, $right:ty, $name:ident $method:ident, $code:path) => {
        impl $name<$right> for $left {
            type Output = Element;

            #[inline(always)]
            fn $method(self, other: $right) -> Element {
                Element($code(&self.0, &other.0))
            }
        }
    };
}

operator!(Add add, AddAssign add_assign, code::add);
operator!(Sub sub, SubAssign sub_assign, code::sub);
operator!(Mul mul, MulAssign mul_assign, code::mul);
operator!(Div div, DivAssign div_assign, quotient);

/// Zero if `b` is.
fn quotient(a: &code::Limbs, b: &code::Limbs) -> code::Limbs {
    code::mul(a, &Element(*b).inv().0)
}

impl Neg for Element {
    type Output = Element;

    #[inline(always)]
    fn neg(self) -> Element {
        Element(code::neg(&self.0))
    }
}

impl Neg for &Element {
    type Output = Element;

    #[inline(always)]
    fn neg(self) -> Element {
        -*self
    }
}

impl Sum for Element {
    fn sum<I: Iterator<Item = Self>>(terms: I) -> Self {
        terms.fold(Self::ZERO, Add::add)
    }
}

impl<'a> Sum<&'a Self> for Element {
    fn sum<I: Iterator<Item = &'a Self>>(terms: I) -> Self {
        terms.copied().sum()
    }
}

impl Product for Element {
    fn product<I: Iterator<Item = Self>>(factors: I) -> Self {
        factors.fold(Self::ONE, Mul::mul)
    }
}

impl<'a> Product<&'a Self> for Element {
    fn product<I: Iterator<Item = &'a Self>>(factors: I) -> Self {
        factors.copied().product()
    }
}

impl Default for Element {
    #[inline]
    fn default() -> Self {
        Self::ZERO
    }
}

impl From<u64> for Element {
    #[inline]
    fn from(value: u64) -> Self {
        if BYTES < 8 {
            return Self(code::reduce_wide(&number::wide(&[value])));
        }
        Self::from_bytes(&number::bytes(&[value]))
    }
}

impl From<bool> for Element {
    #[inline]
    fn from(bit: bool) -> Self {
        Self::select(bit, &Self::ZERO, &Self::ONE)
    }
}

impl PartialEq for Element {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        code::equal(&self.0, &other.0) != [0]
    }
}

impl Eq for Element {}

/// That of the numbers below p, for sorting public values. It is not constant-time.
impl Ord for Element {
    fn cmp(&self, other: &Self) -> Ordering {
        self.to_bytes_be().cmp(&other.to_bytes_be())
    }
}

impl PartialOrd for Element {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Hash for Element {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.to_bytes().hash(state);
    }
}

/// Two digits for each byte. No formatting is constant-time.
impl LowerHex for Element {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        if f.alternate() {
            f.write_str("0x")?;
        }
        let bytes = self.to_bytes_be();
        bytes.iter().try_for_each(|byte| write!(f, "{byte:02x}"))
    }
}

/// `0x` and hexadecimal digits, which [`str::parse`] reads back.
impl Display for Element {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "{self:#x}")
    }
}

impl Debug for Element {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        Display::fmt(self, f)
    }
}

/// A text that is not a decimal or hexadecimal number below p.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ParseError;

impl Display for ParseError {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str("not a decimal or hexadecimal number below the modulus")
    }
}

impl core::error::Error for ParseError {}

/// Takes what [`Element::from_literal`] takes. It is not constant-time.
impl FromStr for Element {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        Self::parse(text).ok_or(ParseError)
    }
}
