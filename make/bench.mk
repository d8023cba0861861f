# `make bench` runs the race of the fields, and then each target in BENCHES, one at a time.
# With options, as in `make bench BENCH="--fields p256"`, it runs only the race of the fields.

.PHONY: bench bench-fields bench-scale

bench-fields: checker harness typescript
	@node dist/bench/main.js $(BENCH)

bench: bench-fields
	@$(foreach target,$(if $(BENCH),,$(BENCHES)),$(MAKE) --no-print-directory $(target) &&) true

BENCHES += bench-scale

bench-scale: checker harness typescript
	@node dist/bench/scale.js $(SCALE)
