(** * Tactics for expressions, slices and what arrays hold

    All reduction here names what it may unfold, so that no tactic wanders into a specification.

    A command that several procedures take in is proved once, for any scope and bindings. What it needs of them is then
    read from hypotheses on [size_of], [affects] and [named 0 vs]. *)

From Coq Require Import ZArith String List Lia.
From Fieldsmith Require Import Spec.Function Procedure.Language Procedure.Meaning Procedure.Views Procedure.Rules.
Import ListNotations.
Local Open Scope Z_scope.

Add Printing Constructor slice.

(** Proves what offsets and counts need. A proof may redefine it with [::=]. *)
Ltac arithmetic := first [lia | lazymatch goal with
                                | |- context [Z.modulo] => idtac
                                | |- context [Z.div] => idtac
                                | _ : context [Z.modulo] |- _ => idtac
                                | _ : context [Z.div] |- _ => idtac
                                end; Z.div_mod_to_equations; lia].

(** ** Numerals *)

Ltac is_closed x :=
  lazymatch x with
  | Z0 => idtac | xH => idtac | O => idtac
  | Zpos ?p => is_closed p | Zneg ?p => is_closed p | xO ?p => is_closed p | xI ?p => is_closed p | S ?p => is_closed p
  | Z.of_nat ?n => is_closed n | Z.opp ?a => is_closed a
  | ?a + ?b => is_closed a; is_closed b | ?a - ?b => is_closed a; is_closed b | ?a * ?b => is_closed a; is_closed b
  | ?a ^ ?b => is_closed a; is_closed b
  end.

(** Computes sums and products of numerals in the goal. Powers stay as they are written. *)
Ltac fold_numerals :=
  let compute_one x := (lazymatch x with context [Z.pow] => fail | _ => idtac end; is_closed x;
                 let y := eval vm_compute in x in change x with y) in
  repeat match goal with
         | |- context [Z.of_nat ?n] => compute_one (Z.of_nat n)
         | |- context [?a * ?b] => compute_one (a * b)
         | |- context [?a + ?b] => compute_one (a + b)
         | |- context [1 * ?a] => rewrite (Z.mul_1_l a)
         end.

(** ** Expressions *)

Section Steps.
  Variables (here : scope) (vs : bindings) (m : storage).
  Local Notation value := (value here vs m).

  Lemma binary_value op a b x y z : value a = x -> value b = y -> operator_value op x y = z -> value (Binary op a b) = z.
  Proof. now intros <- <- <-. Qed.

  Lemma fetch_value array offset bytes x : value offset = x -> value (Fetch array offset bytes) = cell m array x bytes.
  Proof. now intros <-. Qed.

  Lemma swap_value a x : value a = x -> value (ByteSwap a) = Semantics.reverse_bytes 8 x.
  Proof. now intros <-. Qed.
End Steps.

Lemma low_bits_value x mask bits : mask = Z.ones bits -> (0 <=? bits) = true -> Z.land x mask = x mod 2 ^ bits.
Proof. intros -> ?%Z.leb_le. now apply Z.land_ones. Qed.

Ltac looked_up t := eval cbv [named String.eqb Ascii.eqb Bool.eqb] in t.

(** Drops the reduction from [x mod 2 ^ bits = ?y] where it does nothing. A computed secret is left to wrap. *)
Ltac unwrap x :=
  lazymatch x with
  | cell _ _ _ _ => first [apply Z.mod_small, cell_bounds | reflexivity]
  | context [cell] => reflexivity
  | _ => first [apply Z.mod_small; arithmetic | reflexivity]
  end.

Ltac operate :=
  lazymatch goal with
  | |- operator_value ?op ?x ?y = _ =>
      tryif (is_closed x; is_closed y) then (let z := eval vm_compute in (operator_value op x y) in exact (eq_refl z))
      else
        cbv [operator_value];
        tryif is_closed y then
          (let count := eval vm_compute in (y mod 64) in change (y mod 64) with count;
           lazymatch op with
           | BitAnd => let bits := eval vm_compute in (Z.log2 (y + 1)) in try exact (low_bits_value x y bits eq_refl eq_refl)
           | _ => idtac
           end)
        else (lazymatch op with
              | Raised => try rewrite (Z.mod_small y 64) by arithmetic
              | Lowered => try rewrite (Z.mod_small y 64) by arithmetic
              | _ => idtac
              end);
        lazymatch goal with |- word ?z = _ => unwrap z | _ => reflexivity end
  end.

(** Solves [value here vs m e = ?x]. *)
Ltac find_value :=
  lazymatch goal with
  | |- value ?here ?vs ?m ?e = ?x =>
      let e := eval hnf in e in
      change (value here vs m e = x);
      lazymatch e with
      | Constant ?n =>
          tryif is_closed n then
            (let k := eval vm_compute in (word n) in
             first [lazymatch n with context [Z.pow] => exact (eq_refl n) end | exact (eq_refl k)])
          else (change (word n = x); unwrap n)
      | Get ?name =>
          let name := eval hnf in name in
          first [lazymatch goal with known : context [named 0 _ name = _] |- _ => change (named 0 vs name = x); apply known end
                | let y := looked_up (named 0 vs name) in exact (eq_refl y)]
      | Fetch _ _ _ => eapply fetch_value; find_value
      | Binary ?op _ _ => eapply binary_value; [find_value | find_value | operate]
      | ByteSwap _ => eapply swap_value; find_value
      | SameStart ?a ?b => exact (eq_refl (Z.b2z (shares here a b)))
      | _ => reflexivity
      end
  end.

(** Replaces every expression in the goal by its value. *)
Ltac evaluate :=
  repeat match goal with
         | |- context [value ?here ?vs ?m ?e] =>
             let found := fresh in eassert (found : value here vs m e = _) by find_value; progress rewrite found; clear found
         end;
  repeat match goal with
         | |- context [low_bytes ?bytes ?x] =>
             let found := fresh in
             eassert (found : low_bytes bytes x = _)
               by (let bits := eval vm_compute in (8 * Z.of_nat bytes) in change (low_bytes bytes x) with (x mod 2 ^ bits);
                   lazymatch x with
                   | word _ => first [apply Z.mod_small, word_bounds | reflexivity]
                   | _ => tryif is_closed x then (let y := eval vm_compute in (x mod 2 ^ bits) in exact (eq_refl y))
                          else unwrap x
                   end);
             rewrite found; clear found
         end.

(** Turns a condition's value, in the goal's first premise, into what it says. *)
Lemma b2z_true b : Z.b2z b <> 0 -> b = true.
Proof. now destruct b. Qed.

Lemma b2z_false b : Z.b2z b = 0 -> b = false.
Proof. now destruct b. Qed.

Ltac decode_condition :=
  let fact := fresh in
  intros fact;
  repeat lazymatch type of fact with
         | Z.b2z _ <> 0 => apply b2z_true in fact
         | Z.b2z _ = 0 => apply b2z_false in fact
         | (_ <? _) = true => apply Z.ltb_lt in fact
         | (_ <? _) = false => apply Z.ltb_ge in fact
         | (_ =? _) = true => apply Z.eqb_eq in fact
         | (_ =? _) = false => apply Z.eqb_neq in fact
         end;
  revert fact.

(** ** Slices *)

Ltac in_scope here t :=
  eval cbv [here size_of role_of is_writable affects shares arrays sharing_allowed same_address named fst snd
            String.eqb Ascii.eqb Bool.eqb] in t.

(** Each of these leaves what [arithmetic] cannot prove. *)
Ltac show_inside :=
  lazymatch goal with
  | |- inside ?here (Slice ?array ?offset ?size) =>
      let array := eval hnf in array in
      first [let room := in_scope here (size_of here array) in change (0 <= offset /\ 0 <= size /\ offset + size <= room)
            | change (0 <= offset /\ 0 <= size /\ offset + size <= size_of here array)];
      try arithmetic
  end.

Ltac show_misses := first [left; reflexivity | right; cbv [slice_offset slice_size]; arithmetic | left; assumption | idtac].

Ltac each_of tactic := repeat (apply Forall_cons; [solve [tactic] |]); apply Forall_nil.

Ltac show_covered :=
  first [right; repeat first [apply Exists_cons_hd; split; [reflexivity | cbv [slice_offset slice_size]; arithmetic]
                             | apply Exists_cons_tl]; fail
        | left; cbv [slice_size]; arithmetic].

(** Proves [changes_only] from the steps that lead from the one storage to the other. *)
Ltac show_changes :=
  lazymatch goal with
  | |- changes_only _ _ ?m ?m => apply changes_nothing
  | step : changes_only _ _ _ ?last |- changes_only _ _ _ ?last =>
      apply (changes_further _ step); [each_of show_covered | show_changes]
  end.

(** ** Reading *)

(** Moves each view and cell of the goal back to the storage in which it was last written. What is known of it
    was stated there, so no fact ever has to be carried forward. *)
Ltac settle_view m array offset bytes count :=
  try lazymatch goal with
      | step : changes_only _ _ ?earlier m |- _ =>
          refine (eq_trans (view_kept _ array offset bytes count step _) _);
          [each_of show_misses | settle_view earlier array offset bytes count]
      end.

Ltac settle_cell m array offset bytes :=
  try lazymatch goal with
      | step : changes_only _ _ ?earlier m |- _ =>
          refine (eq_trans (cell_kept _ array offset bytes step _) _);
          [each_of show_misses | settle_cell earlier array offset bytes]
      end.

Definition settled {A} (x : A) : A := x.

Ltac settle :=
  repeat match goal with
         | |- context [view ?m ?array ?offset ?bytes ?count] =>
             let found := fresh in
             eassert (found : view m array offset bytes count = _) by (settle_view m array offset bytes count; reflexivity);
             lazymatch type of found with
             | _ = view ?earlier _ _ _ _ =>
                 change (view m array offset bytes count = settled view earlier array offset bytes count) in found
             end; rewrite found; clear found
         | |- context [cell ?m ?array ?offset ?bytes] =>
             let found := fresh in
             eassert (found : cell m array offset bytes = _) by (settle_cell m array offset bytes; reflexivity);
             lazymatch type of found with
             | _ = cell ?earlier _ _ _ => change (cell m array offset bytes = settled cell earlier array offset bytes) in found
             end; rewrite found; clear found
         end;
  cbv [settled].

(** Reads the parameters of a known [Values] in the goal. *)
Ltac read_values :=
  repeat match goal with
         | |- context [elements_of (Values ?known) ?name] =>
             let x := looked_up (named [] known name) in change (elements_of (Values known) name) with x
         | |- context [word_of (Values ?known) ?name] =>
             lazymatch looked_up (named [] known name) with
             | [?x] => change (word_of (Values known) name) with x
             | ?xs => change (word_of (Values known) name) with (hd 0 xs)
             end
         end.
