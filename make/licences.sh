#!/bin/sh
# usage: licences.sh FOLDER
# Gathers what must go with the checker binary: the licences of the libraries in it, from Debian's packages, and the
# source of Coq's library, whose licence makes no exception for linking.
set -eu
folder=$1
rm -rf "$folder"
mkdir -p "$folder"

for entry in OCaml:ocaml Zarith:libzarith-ocaml-dev Yojson:libyojson-ocaml-dev Coq:libcoq-stdlib GMP:libgmp10 glibc:libc6; do
  cp "/usr/share/doc/${entry#*:}/copyright" "$folder/${entry%:*}.txt"
done
for licence in GPL-2 GPL-3 LGPL-2 LGPL-2.1 LGPL-3; do cp /usr/share/common-licenses/$licence "$folder/$licence.txt"; done
(cd "$(coqc -where)" && find theories -name '*.v' | sort | tar -cz -T -) > "$folder/coq-library.tar.gz"

cat > "$folder/NOTICE" <<END
Fieldsmith is under the MIT licence. The programs in build/ also use these libraries, each under its own licence.
NAME.txt has a library's copyright notice and terms, and the GNU licences that they name are beside it.

Linked into fieldsmith-checker, unmodified:
  OCaml $(ocamlfind ocamlopt -version), its runtime and standard library: LGPL 2.1, with an exception for linking
  Zarith $(ocamlfind query -format %v zarith): LGPL 2, with an exception for linking
  Yojson: BSD, 3 clauses
  Coq $(coqc -print-version | cut -d' ' -f1), the extracted parts of its standard library: LGPL 2.1

Loaded from your system, and not part of this package:
  GMP, by fieldsmith-checker: LGPL 3 or GPL 2
  glibc, by fieldsmith-checker, fieldsmith-harness and fieldsmith-workloads: LGPL 2.1

You may modify these libraries, link the programs against your versions, and reverse-engineer the programs to debug that.
coq-library.tar.gz is the source of Coq's library. The checker's whole source is in this package: with Coq, OCaml, dune,
Zarith and Yojson installed, "make checker" in the package's folder builds it again from the libraries that they have.

Each JavaScript library in node_modules/ has its licence in its own folder.
END
