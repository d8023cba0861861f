# Longer runs of the tests of vector code.

SWEEPS += sweep-vector

.PHONY: sweep-vector

sweep-vector: all
	FIELDSMITH_RANDOM_PROGRAMS=2000 node --test --test-reporter=spec dist/test/vector/native.test.js
	FIELDSMITH_RANDOM_PROGRAMS=200 node --test --test-reporter=spec dist/test/vector/certify.test.js
	node --test --test-reporter=spec dist/test/vector/four-lanes.sweep.js
