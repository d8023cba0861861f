(** * Poly1305's procedures give the RFC's tag, for a message at once *)

From Coq Require Import ZArith String List Lia.
From Fieldsmith Require Import Spec.Function Spec.Primitives.Rfc8439 Spec.Primitives.Poly1305Functions Procedure.Tactic.
From Primitives Require Import shared.BytesProof poly1305.Poly1305State poly1305.Poly1305Kernels poly1305.Poly1305Steps.
From Primitives Require Import poly1305.Poly1305Procedures poly1305.Poly1305StateProof poly1305.Poly1305KernelsProof.
From Primitives Require Import poly1305.Poly1305StepsProof.
Import ListNotations.
Local Open Scope string_scope.
Local Open Scope list_scope.
Local Open Scope Z_scope.

Lemma tags_match_value here vs m a b :
  value here vs m (tags_match a b) = if list_eq_dec Z.eq_dec (view m a 0 1 16) (view m b 0 1 16) then 1 else 0.
Proof.
  evaluate. set (difference := Z.lor _ _).
  assert (same : difference = 0 <-> view m a 0 1 16 = view m b 0 1 16).
  { unfold difference. rewrite Z.lor_eq_0_iff, !Z.lxor_eq_0_iff. split.
    - intros [low high]. rewrite !(bytes_of_cell m _ 16), !(cell_add m _ 8 8). fold_numerals. now rewrite low, high.
    - intros numbers%(f_equal little_endian). rewrite !two_words in numbers. change (0 + 8) with 8 in numbers.
      pose proof (cell_word m a 0). pose proof (cell_word m b 0). lia. }
  destruct (Z.eqb_spec difference 0), (list_eq_dec _ _ _); tauto.
Qed.

(** Both functions have the same frame, and differ only in where the tag goes. *)
Ltac absorb_message :=
  apply leads_in_turn, leads_put_multiplier; has_room; intros m1 ? keyed;
  apply leads_in_turn; apply leads_absorb_first with (r := multiplier_in (view m1 "state" 24 8 2)); has_room;
  intros l ns m2 ? ? first; settle; intros all;
  apply leads_in_turn; apply leads_absorb_all_then with (ns := ns) (x := 0) (y := 0); has_room;
  [settle; apply keyed|easy|easy|settle; exact first|];
  intros ? m3 ?; unfold to_come in *; settle; revert all; settle; intros -> summed;
  step; [exact (proj1 summed)|]; intros tagged%(tag_correct _ _ _ _ _ _ _ keyed summed).

Theorem authenticate_sound vectors : sound (authenticate vectors).
Proof. enter. absorb_message. now leave. Qed.

Theorem verify_sound vectors : sound (verify vectors).
Proof.
  enter. absorb_message. split; [show_safe|split; [reflexivity|]]. cbv [promises answers returned_word].
  rewrite tags_match_value. read_values. compute_lists. fold_numerals. settle. rewrite tagged.
  change (padded 0 ?x) with x.
  do 2 destruct (list_eq_dec _ _ _); congruence.
Qed.

Lemma has_absorbed_views m state key blocks count : In count [7; 10] ->
  has_absorbed (view m state 0 8 count) key blocks <->
  Zlength blocks mod 16 = 0 /\ holds_key (view m state 24 8 2) (view m state 40 8 2) key /\
  accumulates 7 (view m state 0 8 3) (multiplier_in (view m state 24 8 2)) (coefficients blocks).
Proof.
  intros sized. transitivity (Zlength blocks mod 16 = 0 /\ holds_key (view m state 24 8 2) (view m state 40 8 2) key /\
                              accumulates 7 (view m state 0 8 3) (poly1305_r key) (coefficients blocks)).
  - now destruct sized as [<-|[<-|[]]].
  - split; intros (? & keyed & ?); pose proof keyed as (_ & is_r & _); [rewrite is_r|rewrite <- is_r]; auto.
Qed.

Theorem aead_begin_sound vectors erasing : sound (aead_begin vectors erasing).
Proof.
  enter. apply leads_in_turn, leads_put_multiplier; has_room. intros m1 ? keyed. step. intros copied.
  apply leads_in_turn. apply leads_absorb_first with (r := multiplier_in (view m1 "state" 24 8 2)); has_room.
  intros l ns m2 ? ? first. unfold to_come. settle. intros all.
  assert (ending : forall vs m3, changes_only here [Slice "state" 0 24; Slice "part" 0 16] m2 m3 ->
            accumulates 7 (view m3 "state" 0 8 3) (multiplier_in (view m2 "state" 24 8 2))
              (ns ++ to_come "message" (given "length") 1 m2 l) -> finish vs m3 []).
  { intros vs m3 ?. unfold to_come. settle. rewrite all. intros summed. leave. apply has_absorbed_views; [now left|].
    settle. rewrite copied. auto using pad16_whole. }
  step; intros ?.
  - apply leads_in_turn. apply leads_absorb_many with (m := m2) (start := l) (ns := ns); has_room;
      [settle; apply keyed|apply reached_start; has_room; now settle|].
    intros ? ? so_far. apply leads_absorb_rest with (m := m2) (start := l) (ns := ns); has_room; auto. settle.
    apply keyed.
  - step. subst l. apply ending; [apply changes_nothing|]. rewrite nothing_to_come, app_nil_r. now settle.
Qed.

Lemma lengths_coefficient a b : 0 <= a < 2 ^ 64 -> 0 <= b < 2 ^ 64 ->
  coefficients (serialize 8 a ++ serialize 8 b) = [a + b * 2 ^ 64 + 1 * 2 ^ 128].
Proof.
  intros. rewrite one_coefficient, little_endian_app, !serialize_value, !Z.mod_small by easy.
  now rewrite (Z.mul_comm b).
Qed.

Theorem aead_end_sound vectors erasing : sound (aead_end vectors erasing).
Proof.
  enter. intros (some_key & some_blocks & (_ & [clamped _] & top & _)%has_absorbed_views); [|now left].
  clear some_key some_blocks. step. apply leads_in_turn.
  apply leads_absorb_all_then
    with (ns := [residue_at (view m "state" 0 8 3) 0]) (x := cell m "aad_length" 0 8) (y := given "length"); has_room.
  - exact clamped.
  - intros l now ?. split; [show_safe|]. evaluate. settle. apply Z.mod_small, cell_word.
  - intros l now ?. split; [exact I|]. evaluate. apply Z.mod_small. lia.
  - now apply accumulates_itself.
  - intros l m1 ? summed. step; [split; [apply (accumulates_loosely _ _ _ summed)|exact clamped]|easy|]. intros last.
    apply (accumulates_more _ _ _ _ _ _ _ summed) in last. step; [exact (proj1 last)|]. intros tagged.
    leave. intros key blocks (whole & keyed & earlier)%has_absorbed_views; [|now left].
    refine (tag_correct _ _ _ _ _ _ _ keyed _ tagged).
    rewrite coefficients_app, (coefficients_app (pad16 _)), lengths_coefficient, <- app_assoc
      by (auto using pad16_whole, cell_word; lia).
    apply (accumulates_after _ _ _ _ _ _ _ earlier). unfold to_come in last. rewrite Z.sub_diag in last. exact last.
Qed.
#[export] Hint Resolve aead_begin_sound aead_end_sound : routines.
