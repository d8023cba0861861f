// What goes before each peer's file. The entries, with their inputs, are those of primitives/*/bench/entries.c.

/// Defines a function as the runner calls it. `$input` has `$fixed` bytes and then the message.
macro_rules! entry {
    ($name:ident, $fixed:expr, |$out:ident, $input:ident| $body:expr) => {
        /// # Safety
        /// The runner's buffers are apart, and as long as the race says.
        #[no_mangle]
        pub unsafe extern "C" fn $name(out: *mut u8, input: *const u8, length: usize) {
            let $out = std::slice::from_raw_parts_mut(out, OUTPUT_ROOM + length);
            let $input = std::slice::from_raw_parts(input, $fixed + length);
            $body;
        }
    };
}

/// The value of the first call, kept for the others.
macro_rules! once {
    ($kind:ty, $value:expr) => {{
        static KEPT: std::sync::OnceLock<$kind> = std::sync::OnceLock::new();
        KEPT.get_or_init(|| $value)
    }};
}

/// Every race has at least this many bytes of output, beyond the length of the message.
const OUTPUT_ROOM: usize = 96;

fn array<const N: usize>(bytes: &[u8], at: usize) -> &[u8; N] {
    bytes[at..at + N].try_into().unwrap()
}

/// Writes the parts one after another.
fn put(out: &mut [u8], parts: &[&[u8]]) {
    let mut at = 0;
    for part in parts {
        out[at..at + part.len()].copy_from_slice(part);
        at += part.len();
    }
}
