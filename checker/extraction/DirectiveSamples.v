(** * Samples for the extraction directives

    test/checker/directives.test.ts computes [samples] twice, in Coq and in extracted OCaml, and
    compares the two. The arguments lie on both sides of zero and of Zarith's small integers. *)

From Coq Require Import ZArith NArith List String Ascii.
Import ListNotations.
Local Open Scope string_scope.
Local Open Scope Z_scope.

Definition magnitudes : list Z :=
  [1; 2; 3; 6; 7; 64; 4611686018427387903; 4611686018427387904; 18446744073709551615; 18446744073709551616;
   0x5a5a5a5a5a5a5a5a00000000a5a5a5a6].
Definition integers : list Z := 0 :: magnitudes ++ map Z.opp magnitudes.
Definition counts : list Z := [-130; -64; -2; -1; 0; 1; 2; 3; 61; 62; 63; 64; 65; 130].
Definition positives : list positive := map Z.to_pos magnitudes.
Definition naturals : list N := 0%N :: map Npos positives.
Definition natural_counts : list N := map Z.abs_N counts.
Definition texts : list string := [""; "a"; "ab"; "abc"; "b"; "a b"].
Definition characters : list ascii := ["000"; "a"; "b"; "127"; "128"; "255"]%char.

(** Results of every type are compared as lists of integers. *)
Class Shown (A : Type) := show : A -> list Z.
#[local] Instance shown_z : Shown Z := fun x => [x].
#[local] Instance shown_positive : Shown positive := fun x => [Zpos x].
#[local] Instance shown_n : Shown N := fun x => [match x with N0 => 0 | Npos p => Zpos p end].
#[local] Instance shown_bool : Shown bool := fun x => [Z.b2z x].
#[local] Instance shown_comparison : Shown comparison := fun x => [match x with Lt => -1 | Eq => 0 | Gt => 1 end].
#[local] Instance shown_pair {A B} `{Shown A} `{Shown B} : Shown (A * B) := fun '(a, b) => (show a ++ show b)%list.
#[local] Instance shown_list {A} `{Shown A} : Shown (list A) := fun xs => Z.of_nat (List.length xs) :: flat_map show xs.
#[local] Instance shown_ascii : Shown ascii := fun c => show (N_of_ascii c).
#[local] Instance shown_string : Shown string :=
  fix each s := match s with EmptyString => [-1] | String c s => (show c ++ each s)%list end.

Definition on {A R} `{Shown R} (xs : list A) (f : A -> R) : list Z := flat_map (fun x => show (f x)) xs.
Definition across {A B R} `{Shown R} (xs : list A) (ys : list B) (f : A -> B -> R) : list Z :=
  flat_map (fun x => on ys (f x)) xs.
Definition pairs {A R} `{Shown R} (xs : list A) (f : A -> A -> R) : list Z := across xs xs f.

Fixpoint binary_digits (p : positive) : list bool :=
  match p with xH => [] | xO p => false :: binary_digits p | xI p => true :: binary_digits p end.

Definition samples : list (string * list Z) :=
  [("positive", on positives (fun p => (binary_digits p, (xO p, xI p))));
   ("N", on naturals (fun n => match n with N0 => N0 | Npos p => Npos (xI p) end));
   ("Z", on integers (fun z => match z with Z0 => Z0 | Zpos p => Zneg (xO p) | Zneg p => Zpos (xI p) end));
   ("Pos.succ", on positives Pos.succ); ("Pos.pred", on positives Pos.pred);
   ("Pos.add", pairs positives Pos.add); ("Pos.sub", pairs positives Pos.sub); ("Pos.mul", pairs positives Pos.mul);
   ("Pos.min", pairs positives Pos.min); ("Pos.max", pairs positives Pos.max);
   ("Pos.eqb", pairs positives Pos.eqb); ("Pos.leb", pairs positives Pos.leb); ("Pos.ltb", pairs positives Pos.ltb);
   ("Pos.compare", pairs positives Pos.compare); ("Pos.compare_cont", pairs positives (Pos.compare_cont Gt));
   ("N.succ", on naturals N.succ); ("N.pred", on naturals N.pred);
   ("N.add", pairs naturals N.add); ("N.sub", pairs naturals N.sub); ("N.mul", pairs naturals N.mul);
   ("N.min", pairs naturals N.min); ("N.max", pairs naturals N.max); ("N.compare", pairs naturals N.compare);
   ("N.eqb", pairs naturals N.eqb); ("N.leb", pairs naturals N.leb); ("N.ltb", pairs naturals N.ltb);
   ("N.div_eucl", pairs naturals N.div_eucl); ("N.div", pairs naturals N.div); ("N.modulo", pairs naturals N.modulo);
   ("N.shiftl", across naturals natural_counts N.shiftl); ("N.shiftr", across naturals natural_counts N.shiftr);
   ("Z.succ", on integers Z.succ); ("Z.pred", on integers Z.pred); ("Z.opp", on integers Z.opp);
   ("Z.abs", on integers Z.abs); ("Z.abs_N", on integers Z.abs_N);
   ("Z.to_N", on integers Z.to_N); ("Z.of_N", on naturals Z.of_N);
   ("Z.even", on integers Z.even); ("Z.odd", on integers Z.odd); ("Z.div2", on integers Z.div2);
   ("Z.log2", on integers Z.log2); ("Z.sqrt", on integers Z.sqrt);
   ("Z.add", pairs integers Z.add); ("Z.sub", pairs integers Z.sub); ("Z.mul", pairs integers Z.mul);
   ("Z.min", pairs integers Z.min); ("Z.max", pairs integers Z.max); ("Z.compare", pairs integers Z.compare);
   ("Z.eqb", pairs integers Z.eqb); ("Z.eq_dec", pairs integers (fun a b => if Z.eq_dec a b then 1 else 0));
   ("Z.leb", pairs integers Z.leb); ("Z.ltb", pairs integers Z.ltb);
   ("Z.geb", pairs integers Z.geb); ("Z.gtb", pairs integers Z.gtb);
   ("Z.div_eucl", pairs integers Z.div_eucl); ("Z.div", pairs integers Z.div); ("Z.modulo", pairs integers Z.modulo);
   ("Z.quotrem", pairs integers Z.quotrem); ("Z.gcd", pairs integers Z.gcd);
   ("Z.land", pairs integers Z.land); ("Z.lor", pairs integers Z.lor);
   ("Z.lxor", pairs integers Z.lxor); ("Z.ldiff", pairs integers Z.ldiff);
   ("Z.testbit", across integers counts Z.testbit);
   ("Z.shiftl", across integers counts Z.shiftl); ("Z.shiftr", across integers counts Z.shiftr);
   ("Z.pow", (across [-3; -2; -1; 0; 1; 2; 3] counts Z.pow ++ across integers [-1; 0; 1; 2; 3] Z.pow)%list);
   ("ascii", on characters (fun c => Ascii.shift true c)); ("Ascii.eqb", pairs characters Ascii.eqb);
   ("string", across characters texts String); ("String.eqb", pairs texts String.eqb);
   ("String.append", pairs texts append); ("String.prefix", pairs texts prefix);
   ("String.concat", on texts (fun separator => (String.concat separator texts, String.concat separator [])));
   ("String.list_ascii_of_string", on texts list_ascii_of_string);
   ("String.string_of_list_ascii", on [[]; characters] string_of_list_ascii)].

(** Coq prints large numbers slowly, so only a count and a checksum of each sample are compared. *)
Definition digests : list (string * list Z) :=
  let digest xs := fold_left (fun sum x => (1000003 * sum + x) mod 4294967291) xs 1 in
  map (fun '(name, xs) => (name, [Z.of_nat (List.length xs); digest xs])) samples.
