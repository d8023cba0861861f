# Provided and random formulas over every prime of test/primes.txt.

SWEEPS += sweep-formulas

.PHONY: sweep-formulas

sweep-formulas: checker typescript
	node --test --test-reporter=spec dist/test/formula/all-primes.sweep.js
