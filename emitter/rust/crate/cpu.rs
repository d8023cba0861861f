//! Which code this processor runs: by the build's settings if they tell, and else by CPUID.

use core::arch::asm;
use core::arch::x86_64::{__cpuid_count, CpuidResult};
use core::sync::atomic::{AtomicU32, Ordering::Relaxed};

#[derive(Clone, Copy)]
pub(super) enum Set {
    Baseline,
    Adx,
    Avx2,
    Avx512,
}

const TARGET_HAS_ADX: bool = cfg!(all(
    target_feature = "bmi1",
    target_feature = "bmi2",
    target_feature = "adx"
));

const TARGET_HAS_AVX512: bool = cfg!(all(
    target_feature = "avx512vl",
    target_feature = "avx512bw",
    target_feature = "avx512dq",
    target_feature = "avx512ifma",
    target_feature = "avx512vbmi2"
));

/// For a function without vector code, `Adx` stands for the better sets too.
pub(super) const fn known_set(has_vectors: bool) -> Option<Set> {
    if cfg!(fieldsmith_force = "baseline") || !HAS_ADX_CODE {
        Some(Set::Baseline)
    } else if cfg!(fieldsmith_force = "adx") {
        Some(Set::Adx)
    } else if cfg!(fieldsmith_force = "avx2") {
        Some(Set::Avx2)
    } else if cfg!(fieldsmith_force = "avx512") || TARGET_HAS_ADX && TARGET_HAS_AVX512 {
        Some(Set::Avx512)
    } else if TARGET_HAS_ADX && !has_vectors {
        Some(Set::Adx)
    } else {
        None
    }
}

/// Kinds that have code of their own count from 1, and 0 is any other.
pub(super) const KNOWN_KIND: Option<u32> = {
    let mut pins = PINS;
    while let [(false, _), rest @ ..] = pins {
        pins = rest;
    }
    match pins {
        [(_, kind), ..] => Some(*kind),
        [] => None,
    }
};

#[inline]
pub(super) fn set() -> Set {
    match known_set(true) {
        Some(set) => set,
        None if detected() & AVX512 != 0 => Set::Avx512,
        None if detected() & AVX2 != 0 => Set::Avx2,
        None if detected() & ADX != 0 => Set::Adx,
        None => Set::Baseline,
    }
}

#[inline]
pub(super) fn kind() -> u32 {
    match KNOWN_KIND {
        Some(kind) => kind,
        None => detected() >> KIND_SHIFT,
    }
}

const ASKED: u32 = 1;
const ADX: u32 = 2;
const AVX2: u32 = 4;
const AVX512: u32 = 8;
const KIND_SHIFT: u32 = 4;

/// Threads that race here all store the same value.
fn detected() -> u32 {
    static FOUND: AtomicU32 = AtomicU32::new(0);
    if FOUND.load(Relaxed) == 0 {
        let adx = if has_extensions() { ADX } else { 0 };
        let vectors = if adx != 0 { vector_sets() } else { 0 };
        let kind = detect_kind() << KIND_SHIFT;
        FOUND.store(ASKED | adx | vectors | kind, Relaxed);
    }
    FOUND.load(Relaxed)
}

#[allow(unused_unsafe)]
fn cpuid(leaf: u32) -> CpuidResult {
    // SAFETY: every x86-64 processor has the instruction. Later compilers call it safe.
    unsafe { __cpuid_count(leaf, 0) }
}

/// BMI1, BMI2 and ADX need nothing of the operating system.
fn has_extensions() -> bool {
    let needed = (1 << 3) | (1 << 8) | (1 << 19);
    cpuid(0).eax >= 7 && cpuid(7).ebx & needed == needed
}

/// The operating system must save the registers of each: xmm and ymm, and then zmm and the masks.
fn vector_sets() -> u32 {
    let osxsave_and_avx = 3 << 27;
    if cpuid(7).ebx & (1 << 5) == 0 || cpuid(1).ecx & osxsave_and_avx != osxsave_and_avx {
        return 0;
    }
    let saved: u32;
    // SAFETY: OSXSAVE says that the instruction exists.
    unsafe { asm!("xgetbv", in("ecx") 0, out("eax") saved, out("edx") _, options(nomem, nostack)) };
    let f_dq_ifma_bw_vl = 0xc023_0000;
    let has_vbmi2 = cpuid(7).ecx & (1 << 6) != 0;
    let is_wide = cpuid(7).ebx & f_dq_ifma_bw_vl == f_dq_ifma_bw_vl && has_vbmi2;
    match saved & 0xe6 {
        0xe6 if is_wide => AVX2 | AVX512,
        some if some & 6 == 6 => AVX2,
        _ => 0,
    }
}

fn detect_kind() -> u32 {
    let (vendor, signature) = (cpuid(0).ebx.to_le_bytes(), cpuid(1).eax);
    let (mut family, mut model) = ((signature >> 8) & 15, (signature >> 4) & 15);
    if family >= 6 {
        model |= (signature >> 12) & 0xf0;
    }
    if family == 15 {
        family += (signature >> 20) & 0xff;
    }
    for &(own_vendor, own_family, [first, last], kind) in MODELS {
        if (*own_vendor, own_family) == (vendor, family) && (first..=last).contains(&model) {
            return kind;
        }
    }
    0
}

/// The start of a vendor's name, a family, its first and last model, and their kind.
type Models = (&'static [u8; 4], u32, [u32; 2], u32);
