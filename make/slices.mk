# Slices and transforms: their sweep, and their race against the peers.

SWEEPS += sweep-slices
BENCHES += bench-slices

.PHONY: sweep-slices bench-slices

sweep-slices: all
	node --test --test-concurrency=2 --test-reporter=spec dist/test/slices/*.sweep.js

bench-slices: checker harness typescript
	@node dist/bench/slices/main.js $(SLICES)
