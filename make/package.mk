# What the npm package holds beyond its sources. It needs Coq's definitions, and none of the proofs.

BUILD += declarations
SWEEPS += test-package

.PHONY: package declarations licences test-package

package: checker harness typescript declarations

declarations: dist/api/index.d.ts

dist/api/index.d.ts: api/index.ts api/types.ts api/error.ts | node_modules/.package-lock.json
	npx tsc --declaration --emitDeclarationOnly --noCheck --noResolve --module nodenext --outDir $(@D) $^

# Only an archive needs them, so a system that is not Debian's can still build.
licences: build/licences/NOTICE
BUILD += $(if $(wildcard /usr/share/doc/libcoq-stdlib/copyright),licences)

build/licences/NOTICE: make/licences.sh $(shell command -v coqc; command -v ocamlopt)
	$< $(@D)

# Installs from a git URL, which builds the last commit from nothing, and from an archive that `npm pack` has built.
test-package: all
	node --test --test-reporter=spec dist/test/package/install.sweep.js

# The tests lint the shipped workflow. Go builds the linter where it is not installed.
test-typescript: build/actionlint

build/actionlint:
	@mkdir -p build
	if found=$$(command -v actionlint); then ln -sf "$$found" $@; \
	else GOBIN="$(CURDIR)/build" go install github.com/rhysd/actionlint/cmd/actionlint@v1.7.7; fi
