#!/bin/sh
# npm runs this to build the package when it installs from a git URL or a folder.
set -eu

# npx runs it too, at every command in the checkout, and `npm pack` has built everything by now.
case ${npm_command:-} in
  exec | pack | publish) [ ! -x build/fieldsmith-checker ] || exit 0 ;;
esac

missing=
for tool in make cc coqc dune ocamlfind; do command -v $tool >/dev/null || missing="$missing $tool"; done
if [ -n "$missing" ]; then
  echo "fieldsmith: building from source needs:$missing. In a checkout, ./setup installs them." >&2
  echo "fieldsmith: the archive that \`npm pack\` makes there installs anywhere without them." >&2
  exit 2
fi

# The settings of the npm that is installing must not reach the npm that fetches the compiler.
unset npm_config_global npm_config_location npm_config_prefix npm_config_omit NODE_ENV
make -j"$(nproc)" --no-print-directory package >&2
