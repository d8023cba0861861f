# Every operation over every prime of test/primes.txt.

SWEEPS += sweep-fields

.PHONY: sweep-fields

sweep-fields: probe typescript
	node --test --test-reporter=spec dist/test/field/all-primes.sweep.js
