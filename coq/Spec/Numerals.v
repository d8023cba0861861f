(** * Numbers as text

    The short forms in which people write moduli and bounds: 19, 3*2^51, 2^255 - 19, and
    hexadecimal where there is none. *)

From Coq Require Import ZArith List String Bool.
Import ListNotations.
Local Open Scope string_scope.
Local Open Scope Z_scope.

Fixpoint digit_text (fuel : nat) (base n : Z) : string :=
  let digit := nth (Z.to_nat (n mod base))
    ["0"; "1"; "2"; "3"; "4"; "5"; "6"; "7"; "8"; "9"; "a"; "b"; "c"; "d"; "e"; "f"] "" in
  match fuel with
  | S fuel => if n <? base then digit else digit_text fuel base (n / base) ++ digit
  | O => digit
  end.

(** For [n >= 0]. *)
Definition decimal (n : Z) : string := digit_text (Z.to_nat (Z.log2 n)) 10 n.
Definition hexadecimal (n : Z) : string := "0x" ++ digit_text (Z.to_nat (Z.log2 n)) 16 n.
Definition count_text (n : nat) : string := decimal (Z.of_nat n).

(** [n >= 0] as at most [terms] powers of two and small numbers. With [flipped], signs are printed
    as they must be after a minus. *)
Fixpoint sparse_text (terms : nat) (flipped : bool) (n : Z) : option string :=
  match terms with
  | O => None
  | S terms =>
      let zeros := Z.log2 (Z.land n (- n)) in
      let odd_part := n / 2 ^ zeros in
      let nearest := Z.log2 (n + n / 3) in
      let rest := n - 2 ^ nearest in
      let subtracted := xorb flipped (rest <? 0) in
      if n <? 2 ^ 20 then Some (decimal n)
      else if odd_part =? 1 then Some ("2^" ++ decimal zeros)
      else if (odd_part <? 1000) && (20 <=? zeros) then Some (decimal odd_part ++ "*2^" ++ decimal zeros)
      else option_map (fun text => "2^" ++ decimal nearest ++ (if subtracted then " - " else " + ") ++ text)
             (sparse_text terms subtracted (Z.abs rest))
  end.

Definition magnitude_text (n : Z) : string :=
  match sparse_text (if n <? 2 ^ 64 then 3 else 5) false n with Some text => text | None => hexadecimal n end.

Definition number_text (n : Z) : string :=
  if n <? 0 then "-(" ++ magnitude_text (- n) ++ ")" else magnitude_text n.

(** Whether the text of [n] is a sum or has a sign, so that it needs brackets beside an operator. *)
Definition is_compound (n : Z) : bool :=
  (n <? 0) || match index 0 " " (number_text n) with Some _ => true | None => false end.
