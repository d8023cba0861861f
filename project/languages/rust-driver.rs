//! Answers the questions of a self-test, on any target: it needs neither `std` nor an allocator.
//! `cases`, which follows, makes the calls.

use core::ops::Range;

const MOST_ARGUMENTS: usize = 1024;
const SCALARS: [u64; 2] = [0, 16];

/// A value as the words of a question, one for each limb, byte or number.
trait Words: Sized {
    const COUNT: usize = 1;

    /// Zero stands for words that are not there.
    fn read(words: &[u64]) -> Self;

    /// As much as there is room for.
    fn write(&self, words: &mut [u64]);
}

macro_rules! numbers {
    ($($type:ty),*) => {$(
        impl Words for $type {
            fn read(words: &[u64]) -> Self {
                words.first().map_or(0, |word| *word as Self)
            }

            fn write(&self, words: &mut [u64]) {
                words.iter_mut().take(1).for_each(|word| *word = *self as u64);
            }
        }
    )*};
}

numbers!(u8, u32, u64, usize);

impl Words for bool {
    fn read(words: &[u64]) -> Self {
        u64::read(words) != 0
    }

    fn write(&self, words: &mut [u64]) {
        u64::from(*self).write(words);
    }
}

impl<T: Words, const N: usize> Words for [T; N] {
    const COUNT: usize = N * T::COUNT;

    fn read(words: &[u64]) -> Self {
        core::array::from_fn(|i| T::read(words.get(i * T::COUNT..).unwrap_or(&[])))
    }

    fn write(&self, words: &mut [u64]) {
        for (item, own) in self.iter().zip(words.chunks_mut(T::COUNT)) {
            item.write(own);
        }
    }
}

/// For structures around an array.
macro_rules! wrappers {
    ($($type:path: $inner:ty),*) => {$(
        impl Words for $type {
            const COUNT: usize = <$inner>::COUNT;

            fn read(words: &[u64]) -> Self {
                Self(Words::read(words))
            }

            fn write(&self, words: &mut [u64]) {
                self.0.write(words);
            }
        }
    )*};
}

/// The arguments of one call, where they lie in the questions.
struct Call<'a> {
    words: &'a mut [u64],
    places: [Range<usize>; MOST_ARGUMENTS],
}

impl Call<'_> {
    fn get<T: Words>(&self, position: usize) -> T {
        T::read(&self.words[self.places[position].clone()])
    }

    /// Gives what a function with no result answers.
    fn set<T: Words>(&mut self, position: usize, value: T) -> u64 {
        value.write(&mut self.words[self.places[position].clone()]);
        0
    }
}

/// No argument of the questions may lie over another. `send` gets the answers in order.
pub fn answer(words: &mut [u64], send: &mut dyn FnMut(&[u64])) {
    let places = [const { 0..0 }; MOST_ARGUMENTS];
    let (mut call, mut is_array) = (Call { words, places }, [false; MOST_ARGUMENTS]);
    let mut next = 1;
    for _ in 0..call.words[0] {
        let (function, count) = (call.words[next], call.words[next + 1] as usize);
        next += 2;
        for i in 0..count {
            is_array[i] = !SCALARS.contains(&call.words[next]);
            let (start, length) = match is_array[i] {
                true => (next + 4, call.words[next + 1] as usize),
                false => (next + 1, 1),
            };
            next = start + length;
            call.places[i] = start..next;
        }
        send(&[cases(function, &mut call)]);
        for i in (0..count).filter(|i| is_array[*i]) {
            send(&call.words[call.places[i].clone()]);
        }
    }
}
