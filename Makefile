# `make` builds the product and `make test` runs every proof and every quick test.
# Each part keeps its own rules under make/, and adds to the lists BUILD, LINTERS, QUICK_TESTS and SWEEPS.

.DEFAULT_GOAL := all
.DELETE_ON_ERROR:

include $(sort $(wildcard make/*.mk))

.PHONY: all demo lint test sweep clean

all: $(BUILD)

# The product, with just the proofs that a verdict on a kernel rests on.
demo: $(filter-out proofs,$(BUILD)) kernel-proofs

lint: $(LINTERS)

# coqchk takes one core for minutes, so the tests run beside it.
test: all lint probe
	+@$(MAKE) -j2 --no-print-directory $(QUICK_TESTS)

# The long runs, outside `make test`.
sweep: all $(SWEEPS)

clean: clean-coq
	rm -rf build dist
