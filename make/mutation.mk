# The mutation campaign; see docs/trust.md. `make test` runs a short one with the other tests under test/.

MUTANTS ?= 100000
FLIPS ?= 40
SEED ?= 1

SWEEPS += mutation-campaign program-mutants

.PHONY: mutation-campaign program-mutants

build/mutant-runner: test/mutation/runner.c test/mutation/system-calls.h
	@mkdir -p build
	$(CC) -std=gnu11 -O2 -Wall -Wextra -Werror $< -o $@

test-typescript: build/mutant-runner

mutation-campaign: typescript probe build/mutant-runner
	node dist/test/mutation/main.js --mutants $(MUTANTS) --seed $(SEED)

# FLIPS is the number of mutants for each of a header's glue, tables and kernels, in each of two implementations.
program-mutants: typescript checker
	FLIPS=$(FLIPS) SEED=$(SEED) node --test --test-reporter=spec dist/test/mutation/programs.sweep.js
