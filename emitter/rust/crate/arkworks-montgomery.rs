/// An element, in the same Montgomery form as a field that arkworks derives. `MontFp!` makes one.
pub type Fp = ark_ff::Fp<ark_ff::MontBackend<Config, WORDS>, WORDS>;

const fn of_number(number: BigInt<WORDS>) -> Fp {
    Fp::new(number)
}

impl ark_ff::MontConfig<WORDS> for Config {
    shared_items!();
}
