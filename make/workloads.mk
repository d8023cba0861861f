# The process in which whole primitives are timed, with one contestant after another in place.

harness: build/fieldsmith-workloads

build/fieldsmith-workloads: project/workloads/timer.c $(wildcard optimizer/harness/clock.[ch])
	@mkdir -p build
	$(CC) -std=gnu11 -O2 -Wall -Wextra -Werror -o $@ $(filter %.c,$^) -ldl -lm
