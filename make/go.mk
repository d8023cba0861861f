# Go packages: their long tests, and their race against gnark-crypto.

BENCHES += bench-go
LINTERS += lint-go
SWEEPS += sweep-go

.PHONY: bench-go lint-go sweep-go

# Options for `retune`, such as GO_BENCH="--time 0".
bench-go: checker harness typescript
	@node dist/bench/go/main.js $(GO_BENCH)

# These files import generated packages, so the tests that make those run vet.
lint-go:
	@unformatted=$$(gofmt -l $$(git ls-files -co --exclude-standard '*.go')) && [ -z "$$unformatted" ] || \
	  { echo "gofmt would change: $$unformatted" >&2; exit 1; }

sweep-go: all
	node --test --test-reporter=spec dist/test/go/targets.sweep.js
