extern crate std;

fn main() -> std::io::Result<()> {
    use std::io::Write;
    let paths: std::vec::Vec<_> = std::env::args_os().collect();
    let bytes = std::fs::read(&paths[1])?;
    let word = |chunk: &[u8]| u64::from_le_bytes(chunk.try_into().unwrap());
    let mut questions: std::vec::Vec<u64> = bytes.chunks(8).map(word).collect();
    // With no buffer, the first call that has no answer is the one that crashed.
    let mut answers = std::fs::File::create(&paths[2])?;
    self_test::answer(&mut questions, &mut |words| {
        let bytes: std::vec::Vec<u8> = words.iter().flat_map(|word| word.to_le_bytes()).collect();
        answers.write_all(&bytes).unwrap();
    });
    write!(std::io::stdout(), "{}", implementation())
}
