# Tests of the algebra check that need certificates or contracts of their own, and so are written in OCaml.

QUICK_TESTS += test-algebra
SWEEPS += sweep-algebra

.PHONY: algebra-tests test-algebra sweep-algebra

ALGEBRA_TESTS := build/dune/default/search/test

# After the other dune builds, since two cannot share a build folder.
algebra-tests: checker probe
	@$(DUNE_BUILD) search/test/forgeries.exe search/test/random_programs.exe

test-algebra: algebra-tests
	$(ALGEBRA_TESTS)/forgeries.exe
	$(ALGEBRA_TESTS)/random_programs.exe 1500

sweep-algebra: algebra-tests
	$(ALGEBRA_TESTS)/random_programs.exe 100000
