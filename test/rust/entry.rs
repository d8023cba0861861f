/// The questions, and in its second half the answers.
static mut MEMORY: [u64; 1 << 19] = [0; 1 << 19];

#[no_mangle]
extern "C" fn self_test_memory() -> *mut u64 {
    (&raw mut MEMORY).cast()
}

/// Puts the answers at the start of the memory, and gives the number of their words.
#[no_mangle]
unsafe extern "C" fn self_test_run() -> usize {
    let memory = &mut *(&raw mut MEMORY);
    let half = memory.len() / 2;
    let (questions, answers) = memory.split_at_mut(half);
    let mut count = 0;
    self_test::answer(questions, &mut |words| {
        answers[count..][..words.len()].copy_from_slice(words);
        count += words.len();
    });
    memory.copy_within(half..half + count, 0);
    count
}

/// The first letter of the implementation's name.
#[no_mangle]
extern "C" fn self_test_implementation() -> u32 {
    implementation().as_bytes()[0].into()
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    #[cfg(target_arch = "wasm32")]
    core::arch::wasm32::unreachable();
    extern "C" {
        fn abort() -> !;
    }
    unsafe { abort() }
}
