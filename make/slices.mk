# Slices and transforms: their race against the peers.

BENCHES += bench-slices

.PHONY: bench-slices

bench-slices: checker harness typescript
	@node dist/bench/slices/main.js $(SLICES)
