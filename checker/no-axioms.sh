#!/bin/sh
# usage: no-axioms.sh COQCHK_ARGUMENT...
# Checks compiled Coq modules again, with all that they import, and fails if anything is assumed.
# coqc and coqchk both succeed on an unfinished proof: only the four lists in coqchk's summary show it.
set -eu
summary=$(coqchk -silent -bytecode-compiler yes -o "$@" 2>&1) || { printf '%s\n' "$summary" >&2; exit 1; }
for list in 'Axioms' 'Constants/Inductives relying on type-in-type' \
  'Constants/Inductives relying on unsafe (co)fixpoints' 'Inductives whose positivity is assumed'; do
  if ! printf '%s\n' "$summary" | grep -qxF "* $list: <none>"; then
    printf '%s\n\nThis list must be empty: %s\n' "$summary" "$list" >&2
    exit 1
  fi
done
echo "coqchk: no axioms, and no kernel check is switched off"
