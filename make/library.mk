# Field libraries: the committed ones, their sweep, a real client, and the cost of a call through a header.

# Options for `retune`, such as RETUNE="--only p256 --time 1m". The budgets are in generated/fieldsmith.toml.
RETUNE ?=

SWEEPS += sweep-library sweep-small-cores
BENCHES += bench-dispatch

.PHONY: generated sweep-library sweep-small-cores test-client bench-dispatch

generated: all
	node dist/cli/main.js retune generated $(RETUNE)

sweep-library: all probe
	node --test --test-concurrency=2 --test-reporter=spec dist/test/library/*.sweep.js
	FIELDSMITH_ROUNDS=12 node --test --test-reporter=spec dist/test/procedures/printers.test.js

sweep-small-cores: all probe
	node --test --test-concurrency=2 --test-reporter=spec dist/test/library/small-cores/*.sweep.js

# Runs the tests of other projects' curve code over libraries from `lib --api fiat`.
test-client: all
	node --test --test-reporter=spec dist/test/*/*.client.js

bench-dispatch: all
	@node dist/bench/dispatch.js
