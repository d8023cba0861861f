# The headers in generated/include/fieldsmith/: their race against other libraries.

BENCHES += bench-primitives

.PHONY: bench-primitives

bench-primitives: typescript
	@node dist/bench/primitives/main.js $(PRIMITIVES)
