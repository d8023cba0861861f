use crate::{code, Element, Lazy};

/// An argument of the functions below, which is one element or several.
#[allow(dead_code)]
trait Argument: Sized {
    fn write(&self, limbs: &mut [code::Limb], reduces: bool);

    fn read(limbs: &[code::Limb]) -> Self;

    /// Its limbs side by side, and if it `reduces` them, those of numbers below p.
    #[inline(always)]
    fn limbs<const N: usize>(&self, reduces: bool) -> [code::Limb; N] {
        let mut limbs = [0; N];
        self.write(&mut limbs, reduces);
        limbs
    }
}

impl Argument for Element {
    #[inline(always)]
    fn write(&self, limbs: &mut [code::Limb], reduces: bool) {
        if reduces && !code::IS_REDUCED {
            return limbs.copy_from_slice(&code::reduce(&self.0));
        }
        limbs.copy_from_slice(&self.0);
    }

    #[inline(always)]
    fn read(limbs: &[code::Limb]) -> Self {
        Self(core::array::from_fn(|i| limbs[i]))
    }
}

impl Argument for Lazy {
    #[inline(always)]
    fn write(&self, limbs: &mut [code::Limb], _: bool) {
        limbs.copy_from_slice(&self.0);
    }

    #[inline(always)]
    fn read(limbs: &[code::Limb]) -> Self {
        Self(core::array::from_fn(|i| limbs[i]))
    }
}

impl<T: Argument, const N: usize> Argument for [T; N] {
    #[inline(always)]
    fn write(&self, limbs: &mut [code::Limb], reduces: bool) {
        for (element, own) in self.iter().zip(limbs.chunks_mut(code::LIMBS)) {
            element.write(own, reduces);
        }
    }

    #[inline(always)]
    fn read(limbs: &[code::Limb]) -> Self {
        core::array::from_fn(|i| T::read(&limbs[i * code::LIMBS..]))
    }
}
