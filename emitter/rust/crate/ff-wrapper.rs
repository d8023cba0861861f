/// The little-endian bytes of an element, for `ff`. So long an array has no `Default` of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Repr(pub [u8; BYTES]);

impl Default for Repr {
    fn default() -> Self {
        Self([0; BYTES])
    }
}

impl AsRef<[u8]> for Repr {
    fn as_ref(&self) -> &[u8] {
        &self.0
    }
}

impl AsMut<[u8]> for Repr {
    fn as_mut(&mut self) -> &mut [u8] {
        &mut self.0
    }
}

impl From<[u8; BYTES]> for Repr {
    fn from(bytes: [u8; BYTES]) -> Self {
        Self(bytes)
    }
}

impl From<Repr> for [u8; BYTES] {
    fn from(repr: Repr) -> Self {
        repr.0
    }
}
