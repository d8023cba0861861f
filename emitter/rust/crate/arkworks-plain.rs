/// An element, which holds its number itself. In place of `MontFp!`, [`literal`] makes one.
pub type Fp = ark_ff::Fp<Config, WORDS>;

const fn of_number(number: BigInt<WORDS>) -> Fp {
    ark_ff::Fp(number, PhantomData)
}

impl ark_ff::FpConfig<WORDS> for Config {
    const ZERO: Fp = literal("0");
    const ONE: Fp = literal("1");
    const NEG_ONE: Fp = {
        let mut words = MODULUS_WORDS;
        words[0] -= 1;
        of_number(BigInt(words))
    };
    const TWO_ADICITY: u32 = constants::TWO_ADICITY;
    const SQRT_PRECOMP: Option<ark_ff::SqrtPrecomputation<Fp>> = {
        use ark_ff::{PrimeField, SqrtPrecomputation};
        Some(SqrtPrecomputation::TonelliShanks {
            two_adicity: constants::TWO_ADICITY,
            quadratic_nonresidue_to_trace: literal(constants::ROOT_OF_UNITY),
            trace_of_modulus_minus_one_div_two: &Fp::TRACE_MINUS_ONE_DIV_TWO.0,
        })
    };

    shared_items!();

    #[inline]
    fn from_bigint(number: BigInt<WORDS>) -> Option<Fp> {
        (number < BigInt(MODULUS_WORDS)).then_some(of_number(number))
    }
}
