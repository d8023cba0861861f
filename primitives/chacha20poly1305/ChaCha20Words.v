(** * One block of ChaCha20 on 32-bit words

    The sixteen words do not fit the registers. Writing more quarter rounds side by side gives the
    CPU more to do at once, and costs more spills. *)

From Coq Require Import ZArith List String.
From Fieldsmith Require Import Spec.Ir Spec.Contract Spec.Primitives.Rfc8439.
From Primitives Require Import chacha20poly1305.ChaCha20Contracts.
From Templates Require Import Builder.
Import ListNotations.
Local Open Scope Z_scope.

Definition any_word : interval := (0, 2 ^ 32 - 1).

(** Replaces the word at [target] with [op] of it and the word at [source]. *)
Definition rework (op : operand -> operand -> operation) (s : list word) (target source : nat) : builder (list word) :=
  x <- assign_bits 32 (op (operand_of (nth target s zero)) (operand_of (nth source s zero))) any_word ;;
  ret (firstn target s ++ x :: skipn (S target) s).

Definition mix_abreast (n : Z) (lines : list (nat * nat * nat)) (s : list word) : builder (list word) :=
  s <- fold_each lines s (fun s '(x, y, _) => rework Add s x y) ;;
  s <- fold_each lines s (fun s '(x, _, z) => rework Xor s z x) ;;
  fold_each lines s (fun s '(_, _, z) => rework (fun high low => Funnel 32 high low (32 - n)) s z z).

Definition quarters_abreast (s : list word) (quarters : list (nat * nat * nat * nat)) : builder (list word) :=
  let outer := map (fun '(a, b, _, d) => (a, b, d)) quarters in
  let inner := map (fun '(_, b, c, d) => (c, d, b)) quarters in
  s <- mix_abreast 16 outer s ;; s <- mix_abreast 12 inner s ;; s <- mix_abreast 8 outer s ;; mix_abreast 7 inner s.

Definition chacha_block (width : nat) (state : list word) : builder (list word) :=
  let initial := map constant chacha_constants ++ state in
  let groups := map (fun i => firstn width (skipn (width * i) twenty_rounds)) (seq 0 (80 / width)) in
  mixed <- fold_each groups initial quarters_abreast ;;
  for_each (combine mixed initial) (fun '(x, y) => assign_bits 32 (Add (operand_of x) (operand_of y)) any_word).

Definition chacha_variants : list (string * program) :=
  let on_words width := build 64 (any_words 12) (chacha_block width) in
  [("2 abreast", on_words 2); ("4 abreast", on_words 4); ("in turn", on_words 1)]%string%nat.

(** ** Applying key stream *)

Definition xor_variants (count : nat) : list (string * program) :=
  let xor_all words :=
    for_each (combine (firstn count words) (skipn count words))
      (fun '(x, y) => assign (Xor (operand_of x) (operand_of y)) (0, 2 ^ 64 - 1)) in
  [("in turn"%string, build 64 (any_wide_words (2 * count)) xor_all)].
