//! The traits of `subtle` and `zeroize`.

#[cfg(feature = "subtle")]
impl subtle::ConstantTimeEq for crate::Element {
    #[inline]
    fn ct_eq(&self, other: &Self) -> subtle::Choice {
        u8::from(self == other).into()
    }
}

#[cfg(feature = "subtle")]
impl subtle::ConditionallySelectable for crate::Element {
    #[inline]
    fn conditional_select(a: &Self, b: &Self, choice: subtle::Choice) -> Self {
        Self(crate::code::select(choice.unwrap_u8(), &a.0, &b.0))
    }

    #[inline]
    fn conditional_swap(a: &mut Self, b: &mut Self, choice: subtle::Choice) {
        (a.0, b.0) = crate::code::cswap(choice.unwrap_u8(), &a.0, &b.0);
    }
}

#[cfg(feature = "zeroize")]
impl zeroize::DefaultIsZeroes for crate::Element {}

#[cfg(feature = "zeroize")]
impl zeroize::Zeroize for crate::Lazy {
    fn zeroize(&mut self) {
        self.0.zeroize();
    }
}
