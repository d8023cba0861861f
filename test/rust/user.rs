//! A program over the crate `small`, whose prime is 2^89 - 1.

use small::{Element, ParseError};
use std::collections::HashSet;
use std::hint::black_box;

const P: u128 = (1 << 89) - 1;
const MINUS_THREE: Element = Element::from_literal("-3");
const LARGE: Element = Element::from_literal("0x1_0000_0000_0000_0005");

fn number(x: Element) -> u128 {
    let [low, high] = x.to_words();
    u128::from(low) | u128::from(high) << 64
}

fn texts() {
    assert_eq!(number(MINUS_THREE), P - 3);
    assert_eq!(number(LARGE), (1 << 64) + 5);
    assert_eq!((P - 1).to_string().parse(), Ok(-Element::ONE));
    assert_eq!(LARGE.to_string(), "0x000000010000000000000005");
    assert_eq!(LARGE.to_string().parse(), Ok(LARGE));
    let (modulus, overflow) = (P.to_string(), format!("0x1{:032x}", 0));
    for text in ["", "-", "0x", "_1", "1a", " 1", "--1", &modulus, &overflow] {
        assert_eq!(text.parse::<Element>(), Err(ParseError), "{text}");
    }
}

fn encodings() {
    let bytes = |x: u128| *x.to_le_bytes().first_chunk().unwrap();
    assert_eq!(LARGE.to_bytes(), bytes((1 << 64) + 5));
    assert_eq!(Element::from_canonical_bytes(&bytes(P)), None);
    assert_eq!(Element::from_bytes(&bytes(P + 1)), Element::ONE);
}

fn collections() {
    let mut all = [3, 0, 2].map(Element::from);
    assert_eq!(all.iter().sum::<Element>(), 5.into());
    assert_eq!(all.iter().step_by(2).product::<Element>(), 6.into());
    assert_eq!(HashSet::from([all[0], -MINUS_THREE, all[1]]).len(), 2);
    all.sort();
    assert_eq!(all, [0, 2, 3].map(Element::from));
    Element::batch_inv(&mut all);
    assert_eq!(all, [Element::ZERO, Element::TWO_INV, -MINUS_THREE.inv()]);
}

fn main() {
    // The threads race to make the first calls.
    let threads = [(); 4].map(|()| std::thread::spawn(|| black_box(LARGE) * LARGE.inv()));
    for thread in threads {
        assert_eq!(thread.join().unwrap(), Element::ONE);
    }
    texts();
    encodings();
    collections();
    assert_eq!(Element::ROOT_OF_UNITY, -Element::ONE);
    assert_eq!(Element::GENERATOR.sqrt(), None);
    print!("{}", small::implementation());
}
