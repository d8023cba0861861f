# The checker binary. It builds from Coq's definitions alone; `make proofs` checks the proofs about them.
# The Coq files named in checker/extraction/roots/*.txt are extracted whole, with whatever they use.

ROOT_LISTS := $(wildcard checker/extraction/roots/*.txt)
ROOTS := $(sort $(foreach list,$(ROOT_LISTS),$(file < $(list))))
ROOT_MODULES := $(subst /,.,$(patsubst coq/%,Fieldsmith/%,$(patsubst templates/%,Templates/%,$(ROOTS:.v=))))
EXTRACTION_PATHS := -Q $(CURDIR)/coq Fieldsmith -Q $(CURDIR)/templates Templates -Q $(CURDIR)/checker/extraction Extraction
EXTRACTION_COQC := coqc -w -extraction,-cannot-open-path $(EXTRACTION_PATHS)
DUNE_BUILD := dune build --root checker --build-dir $(CURDIR)/build/dune --profile release --no-print-directory

BUILD += checker

.PHONY: checker extraction

checker/extraction/Directives.vo: checker/extraction/Directives.v
	$(EXTRACTION_COQC) $<

extraction: Makefile.coq checker/extraction/Directives.vo
	+@$(COQ_MAKE) -s $(ROOTS:.v=.vo)
	@checker/extraction/extract.sh '$(EXTRACTION_COQC)' '$(ROOT_MODULES)' \
	  $(ROOTS:.v=.vo) $(ROOT_LISTS) checker/extraction/Directives.vo

checker: extraction
	@$(DUNE_BUILD) driver/main.exe
	@cmp -s build/dune/default/driver/main.exe build/fieldsmith-checker && [ ! -L build/fieldsmith-checker ] || \
	  install -m 755 build/dune/default/driver/main.exe build/fieldsmith-checker
