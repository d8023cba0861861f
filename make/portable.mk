# Portable Rust and Go, and Fiat Cryptography's API in them.

BENCHES += bench-portable

.PHONY: bench-portable

bench-portable: checker typescript $(RUST_CROSS)
	@node dist/bench/portable/main.js $(PORTABLE)
