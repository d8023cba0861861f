# The headers in generated/include/fieldsmith/: their long tests, and their race against other libraries.

BENCHES += bench-primitives
SWEEPS += sweep-primitives

.PHONY: bench-primitives sweep-primitives

bench-primitives: typescript
	@node dist/bench/primitives/main.js $(PRIMITIVES)

sweep-primitives: all
	node --test --test-concurrency=2 --test-reporter=spec dist/test/primitives/*.sweep.js dist/primitives/*/test/*.sweep.js
