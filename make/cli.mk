# The long runs of the command line. Its quick tests are part of test-typescript.

SWEEPS += sweep-primes sweep-expressions test-package

.PHONY: sweep-primes sweep-expressions test-package

sweep-primes: checker typescript
	node --test --test-reporter=spec dist/test/cli/prime-sweep.js

sweep-expressions: typescript
	FUZZ_RUNS=1000000 node --test --test-reporter=spec dist/test/cli/modulus.test.js

test-package: checker typescript
	node --test --test-reporter=spec dist/test/cli/package-sweep.js
