//! Plain numbers as text, bytes, 64-bit words and limbs. The least significant part comes first.

#[cfg(feature = "ark-ff")]
use crate::code::Limb;
use crate::{BYTES, MODULUS_WORDS, WORDS};

#[cfg(feature = "ark-ff")]
const LIMBS_IN_WORD: usize = 64 / Limb::BITS as usize;

/// Decimal digits, or hexadecimal ones after `0x`, if the number fits.
pub(crate) const fn parse(text: &[u8]) -> Option<[u64; WORDS]> {
    let (radix, mut rest) = match text {
        [b'0', b'x' | b'X', digits @ ..] => (16, digits),
        digits => (10, digits),
    };
    if matches!(rest, [] | [b'_', ..]) {
        return None;
    }
    let mut words = [0; WORDS];
    while let [letter, later @ ..] = rest {
        rest = later;
        let mut carry = match (*letter as char).to_digit(radix) {
            Some(digit) => digit as u128,
            None if *letter == b'_' => continue,
            None => return None,
        };
        let mut i = 0;
        while i < WORDS {
            carry += words[i] as u128 * radix as u128;
            words[i] = carry as u64;
            carry >>= 64;
            i += 1;
        }
        if carry != 0 {
            return None;
        }
    }
    Some(words)
}

/// For public numbers.
pub(crate) const fn is_below_modulus(words: &[u64; WORDS]) -> bool {
    let mut i = WORDS - 1;
    while i > 0 && words[i] == MODULUS_WORDS[i] {
        i -= 1;
    }
    words[i] < MODULUS_WORDS[i]
}

/// As `reduce_wide` takes it. The number must fit.
#[inline(always)]
pub(crate) const fn wide(words: &[u64]) -> [u64; 2 * WORDS] {
    let mut wide = [0; 2 * WORDS];
    let mut i = 0;
    while i < words.len() {
        wide[i] = words[i];
        i += 1;
    }
    wide
}

/// Full limbs. The number must fit.
#[cfg(feature = "ark-ff")]
#[inline(always)]
pub(crate) const fn limbs<const N: usize>(words: &[u64]) -> [Limb; N] {
    let mut limbs = [0; N];
    let mut i = 0;
    while i < N && i < words.len() * LIMBS_IN_WORD {
        limbs[i] = (words[i / LIMBS_IN_WORD] >> (i as u32 * Limb::BITS % 64)) as Limb;
        i += 1;
    }
    limbs
}

/// The number must fit.
#[inline(always)]
pub(crate) fn bytes(words: &[u64]) -> [u8; BYTES] {
    let mut bytes = [0; BYTES];
    for (chunk, word) in bytes.chunks_mut(8).zip(words) {
        chunk.copy_from_slice(&word.to_le_bytes()[..chunk.len()]);
    }
    bytes
}

#[inline(always)]
pub(crate) fn words_of_bytes(bytes: &[u8; BYTES]) -> [u64; WORDS] {
    let mut words = [0; WORDS];
    for (word, chunk) in words.iter_mut().zip(bytes.chunks(8)) {
        let mut whole = [0; 8];
        whole[..chunk.len()].copy_from_slice(chunk);
        *word = u64::from_le_bytes(whole);
    }
    words
}

/// From full limbs. The number must fit. It has no iterator: arkworks' sums inline across codegen
/// units only if they are short before those are joined.
#[cfg(feature = "ark-ff")]
#[allow(clippy::unnecessary_cast)]
#[inline(always)]
pub(crate) const fn words_of_limbs(limbs: &[Limb]) -> [u64; WORDS] {
    let mut words = [0; WORDS];
    let mut i = 0;
    while i < limbs.len() && i < WORDS * LIMBS_IN_WORD {
        words[i / LIMBS_IN_WORD] |= (limbs[i] as u64) << (i as u32 * Limb::BITS % 64);
        i += 1;
    }
    words
}
