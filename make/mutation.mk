# The mutation campaign; see docs/trust.md. `make test` runs a short one with the other tests under test/.

MUTANTS ?= 100000
SEED ?= 1

SWEEPS += mutation-campaign

.PHONY: mutation-campaign

build/mutant-runner: test/mutation/runner.c
	@mkdir -p build
	$(CC) -std=gnu11 -O2 -Wall -Wextra -Werror $< -o $@

test-typescript: build/mutant-runner

mutation-campaign: typescript probe build/mutant-runner
	node dist/test/mutation/main.js --mutants $(MUTANTS) --seed $(SEED)
