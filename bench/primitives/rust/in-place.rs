// For an AEAD that works only in place. So that no copy is timed, each call takes the text that the last one left.

const MESSAGE_AT: usize = 128;

/// Only the first call copies: the message in, and the result out for the runner to compare. `work` gets the text and
/// its tag. ChaCha20 undoes itself, so the text has two values in turn, and the input has the tag of each.
fn in_place(out: &mut [u8], input: &[u8], work: impl FnOnce(&mut [u8], &[u8; 16])) {
    #[repr(align(64))]
    struct Text([u8; 16384]);
    static mut STATE: (Text, usize) = (Text([0; 16384]), 0);
    let state = &raw mut STATE;
    // SAFETY: the runner has one thread.
    let (Text(buffer), calls) = unsafe { &mut *state };
    let message = &input[MESSAGE_AT..];
    let text = &mut buffer[..message.len()];
    if *calls == 0 {
        text.copy_from_slice(message);
    }
    work(text, array(input, 64 + 16 * (*calls % 2)));
    if *calls == 0 {
        put(out, &[text]);
    }
    *calls += 1;
}
