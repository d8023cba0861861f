(** * The tactics of Tactic.v at work *)

From Coq Require Import ZArith String List Lia.
From Fieldsmith Require Import Spec.Contract Spec.Function Procedure.Tactic Procedure.Example.
Import ListNotations.
Local Open Scope string_scope.
Local Open Scope Z_scope.

Lemma double_word_sound : sound double_word.
Proof.
  enter_kernel. intros old a old_size _ a_size a_range _. kernel_goals.
  - repeat constructor.
  - split; [| constructor]. apply (within_any 8 1); [lia | assumption].
  - intros out _ _. read_values. destruct a as [| x []]; cbn [length] in a_size; [lia | | lia]. now intros ->.
Qed.
#[export] Hint Resolve double_word_sound : routines.

Theorem double_all_sound : sound double_all.
Proof.
  enter. intros not_empty.
  step. intros copied.
  step.
  loop (fun i => [("i", i)]) (fun i => [Slice "out" 0 (8 * i)])
       (fun i now => 0 <= i <= given "count" /\ view now "out" 0 8 i = map doubled (view m "a" 0 8 i))
       (fun i => given "count" - i) 0.
  - split; [lia | reflexivity].
  - intros i now ? [? so_far] ?.
    step. intros one_more.
    step. again (i + 1). split; [lia |].
    rewrite !view_add, map_app by lia. fold_numerals. rewrite Z.add_0_l. settle. now rewrite so_far, one_more.
  - intros i now ? [? all] ?. assert (i = given "count") as -> by lia.
    leave. split; [assumption |]. rewrite !view_one in copied. injection copied as ->. now rewrite view_cons by lia.
Qed.
