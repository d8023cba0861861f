(** * Extraction directives

    Trusted. Every replacement of a Coq definition by OCaml code is here, or in the three standard
    files imported below. Integers become Zarith's, strings become OCaml's, and [nat] stays unary.

    A replacement returns what the Coq definition does, on negative and zero arguments too, or it
    raises an exception, which the driver reports as a failure. [DirectiveSamples.v] tests each one. *)

From Coq Require Import ZArith NArith.
From Coq Require Export ExtrOcamlBasic ExtrOcamlZBigInt ExtrOcamlNativeString.

Extraction Blacklist List String Char Bool Int Option Array Bytes Buffer Map Stack Queue Seq Q Zarith.

(** As in [ExtrOcamlZBigInt], but taking a number apart costs a shift and not a division. *)
Extract Inductive positive => "Big_int_Z.big_int"
  [ "(fun x -> Zarith.succ (Zarith.add x x))" "(fun x -> Zarith.add x x)" "Zarith.one" ]
  "(fun odd even one p ->
     if Zarith.leq p Zarith.one then one ()
     else if Zarith.is_odd p then odd (Zarith.shift_right p 1)
     else even (Zarith.shift_right p 1))".

Extract Constant Pos.eqb => "Zarith.equal".
Extract Constant Pos.leb => "Zarith.leq".
Extract Constant Pos.ltb => "Zarith.lt".
Extract Constant N.eqb => "Zarith.equal".
Extract Constant N.leb => "Zarith.leq".
Extract Constant N.ltb => "Zarith.lt".

Extract Constant Z.leb => "Zarith.leq".
Extract Constant Z.ltb => "Zarith.lt".
Extract Constant Z.geb => "Zarith.geq".
Extract Constant Z.gtb => "Zarith.gt".
Extract Constant Z.even => "Zarith.is_even".
Extract Constant Z.odd => "Zarith.is_odd".

Extract Constant Z.land => "Zarith.logand".
Extract Constant Z.lor => "Zarith.logor".
Extract Constant Z.lxor => "Zarith.logxor".
Extract Constant Z.ldiff => "(fun a b -> Zarith.logand a (Zarith.lognot b))".
Extract Constant Z.testbit => "(fun a n -> Zarith.sign n >= 0 && Zarith.testbit a (Zarith.to_int n))".
Extract Constant Z.div2 => "(fun a -> Zarith.shift_right a 1)".
Extract Constant Z.log2 => "(fun a -> if Zarith.sign a <= 0 then Zarith.zero else Zarith.of_int (Zarith.log2 a))".
Extract Constant Z.sqrt => "(fun a -> if Zarith.sign a <= 0 then Zarith.zero else Zarith.sqrt a)".
Extract Constant Z.gcd => "(fun a b -> Zarith.abs (Zarith.gcd a b))".
Extract Constant Z.quotrem => "(fun a b -> if Zarith.sign b = 0 then (Zarith.zero, a) else Zarith.div_rem a b)".

(** These three refuse to build a number of more than 2^24 bits, where GMP might abort the process. *)
Extract Constant Z.pow =>
  "(fun a n ->
     if Zarith.sign n < 0 then Zarith.zero
     else if Zarith.gt n (Zarith.of_int (0x1000000 / (Zarith.numbits a + 1))) then raise Zarith.Overflow
     else if Zarith.equal a (Zarith.of_int 2) then Zarith.shift_left Zarith.one (Zarith.to_int n)
     else Zarith.pow a (Zarith.to_int n))".
Extract Constant Z.shiftl =>
  "(fun a n ->
     if Zarith.sign n < 0 then Zarith.shift_right a (Zarith.to_int (Zarith.neg n))
     else if Zarith.gt n (Zarith.of_int 0x1000000) then raise Zarith.Overflow
     else Zarith.shift_left a (Zarith.to_int n))".
Extract Constant Z.shiftr =>
  "(fun a n ->
     if Zarith.sign n >= 0 then Zarith.shift_right a (Zarith.to_int n)
     else if Zarith.lt n (Zarith.of_int (-0x1000000)) then raise Zarith.Overflow
     else Zarith.shift_left a (Zarith.to_int (Zarith.neg n)))".
