# The process in which the optimizer runs and times its candidates. It exists only on x86-64.

ifeq ($(shell uname -m),x86_64)
BUILD += harness
SWEEPS += sweep-optimizer
endif

.PHONY: harness sweep-optimizer

harness: build/fieldsmith-harness

build/fieldsmith-harness: $(wildcard optimizer/harness/*.[ch])
	@mkdir -p build
	$(CC) -std=gnu11 -O2 -Wall -Wextra -Werror -o $@ $(filter %.c,$^) -ldl -lm

sweep-optimizer: typescript harness
	FIELDSMITH_RANDOM_PROGRAMS=5000 node --test --test-reporter=spec dist/test/optimizer/native.test.js
