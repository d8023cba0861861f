# Rust crates: other projects' test suites, other targets, and the race against arkworks.

LINTERS += lint-rust
SWEEPS += sweep-rust sweep-rust-targets
BENCHES += bench-rust

.PHONY: lint-rust sweep-rust sweep-rust-targets bench-rust

# The tests run clippy on the crates that these files become.
lint-rust:
	rustfmt --edition 2021 --check emitter/rust/crate/*.rs project/languages/*.rs bench/*/race.rs test/rust/*.rs

# A compiler with other targets' standard libraries, and the source of `core` for the targets that have none there.
RUST_CROSS = build/rust-cross/bin/rustc
RUST_CROSS_PACKAGES = rust rust-src $(addprefix rust-std-,x86_64-unknown-linux-gnu wasm32-unknown-unknown x86_64-pc-windows-msvc)

$(RUST_CROSS):
	micromamba create -qy -p "$(CURDIR)/build/rust-cross" -c conda-forge --no-deps $(addsuffix =1.96.0,$(RUST_CROSS_PACKAGES))

sweep-rust: all
	node --test --test-reporter=spec dist/test/rust/suites.sweep.js

sweep-rust-targets: all $(RUST_CROSS)
	node --test --test-reporter=spec dist/test/rust/targets.sweep.js dist/test/rust/small-cores.sweep.js

bench-rust: checker harness typescript
	@node dist/bench/rust/main.js $(RUST)
