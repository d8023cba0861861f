# The sweep of the multiplicative templates, and the benchmark: `make bench BENCH="--fields all --time 10s"`.

SWEEPS += sweep-products

.PHONY: sweep-products bench

sweep-products: checker typescript
	node --test --test-reporter=spec dist/test/products/products.sweep.js

bench: checker harness typescript
	@node dist/bench/main.js $(BENCH)
