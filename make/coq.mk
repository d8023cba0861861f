# The Coq development. `make coq/Spec/Ir.vo` builds one file and what it imports.

COQ_SOURCES := $(sort $(shell find $(wildcard coq templates primitives) -name '*.v'))
COQ_MAKE := $(MAKE) --no-print-directory -f Makefile.coq

BUILD += proofs

.PHONY: proofs kernel-proofs clean-coq always

# Rewritten only when a file is added or removed.
build/coq-sources: always
	@mkdir -p build
	@echo '$(COQ_SOURCES)' | cmp -s - $@ || echo '$(COQ_SOURCES)' > $@

Makefile.coq: _CoqProject build/coq-sources
	@coq_makefile -f _CoqProject $(COQ_SOURCES) -docroot Fieldsmith -o $@

proofs: Makefile.coq
	+@$(COQ_MAKE)

kernel-proofs: Makefile.coq
	+@$(COQ_MAKE) coq/Witness/KernelCallProof.vo coq/CertifyLoopProof.vo templates/SynthesizeProof.vo

%.vo: Makefile.coq always
	+@$(COQ_MAKE) $@

clean-coq:
	find coq templates primitives checker \( -name '*.vo' -o -name '*.vo[ks]' -o -name '*.glob' -o -name '.*.aux' \) -delete
	rm -f Makefile.coq Makefile.coq.conf .Makefile.coq.d
