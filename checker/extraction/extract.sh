#!/bin/sh
# usage: extract.sh MODULES DEPENDENCY...
# Extracts MODULES into checker/extracted/ if a dependency is newer than the last extraction.
# The templates, and all that uses them, go to its folder templates/, which the trusted library cannot see.
# A file whose text is unchanged is left alone, so that it is not compiled again.
set -eu
modules=$1
shift
work=build/extraction target=checker/extracted

if [ -f $work/done ] && [ -f $target/Ir.ml ] && [ -z "$(find "$0" "$@" -newer $work/done)" ]; then exit 0; fi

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

# In this order each module comes after those that it uses.
mkdir $work/templates
for file in $(cd $work && ocamldep -sort ./*.ml); do
  module=$(basename "$file" .ml)
  for used in "$module" $(ocamldep -modules "$work/$file" | cut -d: -f2); do
    if [ -f "templates/$used.v" ] || [ -f "$work/templates/$used.ml" ]; then
      mv "$work/$module.ml" "$work/$module.mli" $work/templates
      break
    fi
  done
done

for folder in . templates; do
  for file in "$target/$folder"/[[:upper:]]*.ml*; do
    [ -f "$work/$folder/${file##*/}" ] || rm -f "$file"
  done
  for file in "$work/$folder"/*.ml "$work/$folder"/*.mli; do
    cmp -s "$file" "$target/$folder/${file##*/}" || cp "$file" "$target/$folder"
  done
done
touch $work/done
