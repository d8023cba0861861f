# The sweep of the multiplicative templates.

SWEEPS += sweep-products

.PHONY: sweep-products

sweep-products: probe typescript
	node --test --test-reporter=spec dist/test/products/products.sweep.js
