# Field libraries: the committed ones, their sweep, a real client, and the cost of a call through a header.

GENERATED_FIELDS := curve25519 ed25519-scalar poly1305 p256 p256-scalar
# The search budget for each of mul and square, and for each other function.
GENERATED_TIME ?= 24s
GENERATED_OTHER_TIME ?= 2s

SWEEPS += sweep-library

.PHONY: generated sweep-library test-client bench-dispatch

generated: all
	for field in $(GENERATED_FIELDS); do \
	  node dist/cli/main.js lib $$field --time $(GENERATED_TIME) --other-time $(GENERATED_OTHER_TIME) --seed 1 \
	    --out generated || exit; \
	done

sweep-library: all
	node --test --test-concurrency=2 --test-reporter=spec dist/test/library/*.sweep.js

# Builds AWS-LC's own curve code, from its crate, over headers from `lib --api fiat`.
test-client: all
	node --test --test-reporter=spec dist/test/library/aws-lc.client.js

bench-dispatch: all
	@node dist/bench/dispatch.js
