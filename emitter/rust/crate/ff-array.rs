/// The little-endian bytes of an element, for `ff`.
pub type Repr = [u8; BYTES];
