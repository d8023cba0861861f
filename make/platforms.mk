# The headers on Windows, under Wine, and as Mach-O programs.

SWEEPS += sweep-platforms

.PHONY: sweep-platforms

sweep-platforms: all
	node --test --test-reporter=spec dist/test/platforms/headers.sweep.js
