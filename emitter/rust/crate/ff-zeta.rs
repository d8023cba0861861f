/// `ZETA` is the generator to the power (p - 1) / 3.
#[cfg(feature = "ff")]
impl ff::WithSmallOrderMulGroup<3> for Element {
    const ZETA: Self = Self::from_literal(constants::ZETA);
}

/// `ZETA` is the generator to the power (p - 1) / 3.
#[cfg(feature = "ff-013")]
impl ff_013::WithSmallOrderMulGroup<3> for Element {
    const ZETA: Self = Self::from_literal(constants::ZETA);
}
