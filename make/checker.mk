# The checker binary. It builds from Coq's definitions alone; `make proofs` checks the proofs about them.
# The Coq files named in checker/extraction/roots/*.txt are extracted whole, with whatever they use.

ROOT_LISTS := $(wildcard checker/extraction/roots/*.txt)
ROOTS := $(sort $(foreach list,$(ROOT_LISTS),$(file < $(list))))
coq_modules = $(subst /,.,$(patsubst coq/%,Fieldsmith/%,$(patsubst templates/%,Templates/%,$(patsubst primitives/%,Primitives/%,$(1:.v=)))))
DUNE_BUILD := dune build --root checker --build-dir "$(CURDIR)/build/dune" --profile release --no-print-directory

BUILD += checker
QUICK_TESTS += test-axioms
SWEEPS += sweep-model sweep-objects

.PHONY: checker extraction probe test-axioms sweep-model sweep-objects

checker/extraction/Directives.vo: checker/extraction/Directives.v
	coqc -Q checker/extraction Extraction $<

extraction: Makefile.coq checker/extraction/Directives.vo
	+@$(COQ_MAKE) -s $(ROOTS:.v=.vo)
	@checker/extraction/extract.sh '$(call coq_modules,$(ROOTS))' \
	  $(ROOTS:.v=.vo) $(ROOT_LISTS) checker/extraction/Directives.vo

# Under -j, two runs of Coq's makefile at once would compile the same files.
proofs kernel-proofs: | extraction

checker: extraction
	@$(DUNE_BUILD) main.exe
	@cmp -s build/dune/default/main.exe build/fieldsmith-checker && [ ! -L build/fieldsmith-checker ] || \
	  install -m 755 build/dune/default/main.exe build/fieldsmith-checker

test-axioms: proofs
	@checker/no-axioms.sh -Q coq Fieldsmith -Q templates Templates -Q primitives Primitives $(call coq_modules,$(COQ_SOURCES))

# The requests that only tests make are in this second binary.
probe: checker
	@$(DUNE_BUILD) probe/probe.exe

test-typescript: probe

sweep-model: all probe
	FIELDSMITH_ROUNDS=40 node --test --test-reporter=spec dist/test/model/decoder.test.js dist/test/model/hardware.test.js

sweep-objects: all
	FIELDSMITH_ROUNDS=100 node --test --test-reporter=spec dist/test/check/object-fuzz.test.js
