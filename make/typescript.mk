# The TypeScript parts. Sources are type-checked strictly; tests (*.test.ts and test/) are only compiled.

BUILD += typescript
LINTERS += lint-typescript
QUICK_TESTS += test-typescript

.PHONY: typescript lint-typescript test-typescript

node_modules/.package-lock.json: package-lock.json
	npm ci --ignore-scripts --no-audit --no-fund

# Compiles everything into dist/ without checking types, which takes about a second.
typescript: node_modules/.package-lock.json
	npx tsc -p tsconfig.build.json
	@if [ -f dist/cli/main.js ]; then chmod +x dist/cli/main.js; fi

lint-typescript: node_modules/.package-lock.json
	npx tsc -p tsconfig.json
	npx biome check --error-on-warnings .

test-typescript: all
	node --test --test-concurrency=2 --test-reporter=spec $$(git ls-files -co --exclude-standard '*.test.ts' | sed 's,^,dist/,; s,\.ts$$,.js,')
