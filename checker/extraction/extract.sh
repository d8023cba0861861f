#!/bin/sh
# usage: extract.sh MODULES DEPENDENCY...
# Extracts MODULES into checker/extracted/ if a dependency is newer than the last extraction.
# A file whose text is unchanged is left alone, so that it is not compiled again.
set -eu
modules=$1
shift
work=build/extraction target=checker/extracted

if [ -f $work/done ] && [ -f $target/Ir.ml ] && [ -z "$(find "$@" -newer $work/done)" ]; then exit 0; fi

echo "EXTRACT $target"
rm -rf $work
mkdir -p $work
cat > $work/Extract.v <<END
Require $modules.
Require Import Extraction.Directives.
Separate Extraction $modules.
END
(cd $work && coqc -w -extraction -Q ../../coq Fieldsmith -Q ../../templates Templates \
  -Q ../../primitives Primitives -Q ../../checker/extraction Extraction Extract.v)

for file in "$target"/[[:upper:]]*.ml "$target"/[[:upper:]]*.mli; do
  [ -f "$work/${file##*/}" ] || rm -f "$file"
done
for file in "$work"/*.ml "$work"/*.mli; do
  cmp -s "$file" "$target/${file##*/}" || cp "$file" $target
done
touch $work/done
