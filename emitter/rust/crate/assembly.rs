//! Safe calls of the certified assembly. Each function has its portable twin's signature.

#![allow(unsafe_code, clippy::let_and_return, clippy::type_complexity)]

mod cpu;

use core::arch::{asm, global_asm};
use core::mem::{transmute, MaybeUninit};
use core::sync::atomic::{AtomicPtr, Ordering::Relaxed};
use cpu::Set::{self, Adx, Avx2, Avx512, Baseline};

#[cfg(not(any(windows, target_vendor = "apple")))]
global_asm!(include_str!("elf.s"), options(att_syntax, raw));
#[cfg(target_vendor = "apple")]
global_asm!(include_str!("macho.s"), options(att_syntax, raw));
#[cfg(windows)]
global_asm!(include_str!("coff.s"), options(att_syntax, raw));

pub(crate) fn implementation() -> &'static str {
    match cpu::set() {
        Adx | Avx2 | Avx512 => "adx",
        Baseline => "baseline",
    }
}

/// Defines `call`, which runs the code that suits the processor. Unless the build has settled
/// that, it goes through a pointer, which the first call sets. Threads that race to set it store
/// the same address. On Windows each code has an entry that follows the convention there.
macro_rules! dispatch {
    (
        fn[$($name:ident: $type:ty),*] $(-> $result:ty)?;
        by_kind = $by_kind:literal;
        by_vectors = $by_vectors:literal;
        $($choice:pat => $symbol:literal,)*
    ) => {
        type Code = unsafe extern "C" fn($($type),*) $(-> $result)?;

        #[inline(always)]
        const fn code(set: Set, kind: u32) -> Code {
            let symbol: unsafe extern "C" fn() = match (set, kind) {
                $($choice => {
                    extern "C" {
                        #[cfg_attr(not(windows), link_name = $symbol)]
                        #[cfg_attr(windows, link_name = concat!($symbol, "_win64"))]
                        fn symbol();
                    }
                    symbol
                })*
            };
            // SAFETY: every code of a function is certified to take these arguments.
            unsafe { transmute::<unsafe extern "C" fn(), Code>(symbol) }
        }

        #[cold]
        unsafe extern "C" fn first($($name: $type),*) $(-> $result)? {
            let code = code(cpu::set(), cpu::kind());
            CHOSEN.store(code as *mut (), Relaxed);
            code($($name),*)
        }

        static CHOSEN: AtomicPtr<()> = AtomicPtr::new(first as *mut ());

        const KNOWN_SET: Option<Set> = cpu::known_set($by_vectors);

        // As a static, it keeps the hidden symbol out of callers, which may be in another library.
        static KNOWN: Code = match (KNOWN_SET, cpu::KNOWN_KIND) {
            (Some(set), Some(kind)) => code(set, kind),
            (Some(set), None) if !$by_kind => code(set, 0),
            _ => first,
        };

        #[inline(always)]
        unsafe fn call($($name: $type),*) $(-> $result)? {
            if const { KNOWN_SET.is_some() && (cpu::KNOWN_KIND.is_some() || !$by_kind) } {
                return KNOWN($($name),*);
            }
            transmute::<*mut (), Code>(CHOSEN.load(Relaxed))($($name),*)
        }
    };
}

/// Copies an operand word by word. Its own address is then not taken, so the caller can keep it in
/// registers, and does not move it with vector loads, which would wait for a kernel's stores.
#[inline(always)]
fn staged<T: Copy, const N: usize>(room: &mut MaybeUninit<[T; N]>, words: &[T; N]) -> *mut T {
    let start = room.as_mut_ptr().cast::<T>();
    for (i, word) in words.iter().enumerate() {
        // SAFETY: there is room for N words.
        unsafe { start.add(i).write_volatile(*word) };
    }
    start
}

/// Reads a result word by word, and not through `rsp`: AMD's processors would then guess that it is
/// what the caller last stored there, and pay for the wrong guess.
///
/// # Safety
///
/// All N words must have been written.
#[inline(always)]
unsafe fn fetched<const N: usize>(room: &MaybeUninit<[u64; N]>) -> [u64; N] {
    let mut start = room.as_ptr().cast::<u64>();
    asm!("/* {0} */", inout(reg) start, options(nostack, readonly, preserves_flags));
    let mut words = [0; N];
    for (i, word) in words.iter_mut().enumerate() {
        *word = start.add(i).read_volatile();
    }
    words
}

/// Whether the array has `count` items of that length.
#[inline(always)]
fn holds<T>(array: &[T], length: usize, count: u64) -> bool {
    count <= (array.len() / length) as u64
}

/// Has the compiler probe the stack that some code will take, which could else leap a guard page.
#[inline(never)]
fn probe_stack<const BYTES: usize>() {
    core::hint::black_box(&mut MaybeUninit::<[u8; BYTES]>::uninit());
}
