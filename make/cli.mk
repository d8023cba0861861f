# The long runs of the command line. Its quick tests are part of test-typescript.

SWEEPS += sweep-primes sweep-expressions

.PHONY: sweep-primes sweep-expressions

sweep-primes: checker typescript
	node --test --test-reporter=spec dist/test/cli/prime-sweep.js

sweep-expressions: typescript
	FUZZ_RUNS=1000000 node --test --test-reporter=spec dist/test/input/modulus.test.js
