(** * A transition of divsteps, applied to two long numbers

    Nothing here is signed. An entry comes as U = u + 2^60, so u a + v b is U a + V b - 2^60 (a + b).
    That last term is the same for both rows. *)

From Coq Require Import ZArith List String.
From Fieldsmith Require Import Spec.Ir Spec.Contract Spec.Field Spec.Divsteps Divsteps.PackedSteps.
From Templates Require Import Builder Limbs FullWords Rows MontgomeryRounds Labels.
Import ListNotations.
Local Open Scope Z_scope.

(** The [n] low words of [xs] shifted right. *)
Definition shifted_right (n : nat) (count : Z) (xs : limbs) : builder limbs :=
  for_each (seq 0 n) (fun i => funnel_right (limb xs (S i)) (limb xs i) count).

Section Update.
  Variables (n : nat) (how : style).

  (** The two numbers, which are at most [limit], and their sum. *)
  Let operands (limit : Z) (xs : limbs) : builder (number * number * number) :=
    a <- bounded limit (firstn n (skipn 4 xs)) ;; b <- bounded limit (skipn (4 + n) xs) ;;
    sum <- add_numbers a b ;; ret (a, b, sum).

  (** For each row, [finish] of start + U a + V b. *)
  Let both_rows (xs : limbs) (start a b : number) (finish : word -> word -> number -> builder limbs) : builder limbs :=
    rows <- for_each [(limb xs 0, limb xs 1); (limb xs 2, limb xs 3)] (fun '(u, v) =>
      t <- add_multiple how start 0 u a ;; t <- add_multiple how t 0 v b ;; finish u v t) ;;
    ret (List.concat rows).

  (** The numbers have H = 2^(64 n - 1) added, so H (U + V) has to go as well, and becomes H times [room]. The result
      is then 2 H too large, which only the proof sees, in a word on top. *)
  Definition exact_update (xs : limbs) : builder limbs :=
    '(a, b, sum) <- operands (2 ^ (64 * Z.of_nat n) - 1) xs ;;
    both_rows xs nothing a b (fun u v t =>
      room <- sub_words (constant (5 * 2 ^ 60)) u ;; room <- sub_words room v ;;
      '(low, high) <- mul_wide room (constant (2 ^ 63)) ;;
      total <- add_within (S n) (words_of t) (shifted (n - 1) [low; high]) ;;
      quotient <- shifted_right (S n) 60 total ;;
      difference <- sub_within (S n) quotient (words_of sum) ;;
      ret (firstn n difference)).

  (** Modulo p, the shared term is 2^60 (4 p - a - b). A round of Montgomery's reduction then divides by 2^64. *)
  Definition modular_update (p : Z) (xs : limbs) : builder limbs :=
    '(a, b, sum) <- operands (2 * p - 1) xs ;;
    minuend <- constant_number (4 * p) ;;
    rest <- bind (sub_within (List.length (words_of minuend)) (words_of minuend) (words_of sum)) (bounded (4 * p)) ;;
    shared <- bind (shifted_right (S n) 4 (zero :: words_of rest)) (bounded (2 ^ 62 * p)) ;;
    let round := cheapest_round 64 p (S n) in
    both_rows xs shared a b (fun _ _ t => t <- run_round how p t round ;; ret (resize n (words_of t))).
End Update.

Definition in_both_styles (c : contract) (template : style -> limbs -> builder limbs) : list (label * program) :=
  map (fun how => (in_style how "rows", build 64 (input_bounds c) (template how))) [TwoChains; OneChain].

Definition exact_variants (n : nat) := in_both_styles (exact_contract n) (exact_update n).
Definition modular_variants (n : nat) (p : Z) :=
  in_both_styles (modular_contract n p) (fun how => modular_update n how p).
Definition reduction_variants (n : nat) (p : Z) : list (label * program) :=
  for_any_cpu
    [("subtract"%string, build 64 (input_bounds (reduction_contract n p)) (canonical_words Word64 p (2 * p - 1)))].
Definition batch_variants : list (label * program) := for_any_cpu [("packed"%string, batch_program)].
