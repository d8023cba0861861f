(** * The Poly1305 kernels meet their specifications, and so do the turns of the vector loop *)

From Coq Require Import ZArith String List Lia Setoid.
From Fieldsmith Require Import Spec.Contract Spec.Loop Spec.Function Spec.Primitives.Rfc8439 Procedure.Tactic.
From Primitives Require Import shared.BytesProof poly1305.Poly1305Contracts poly1305.Poly1305State.
From Primitives Require Import poly1305.Poly1305Kernels poly1305.Poly1305WideContracts poly1305.Poly1305WideProof.
From Primitives Require Import poly1305.Poly1305Steps poly1305.Poly1305LanesProof poly1305.Poly1305StateProof.
Import ListNotations.
Local Open Scope string_scope.
Local Open Scope list_scope.
Local Open Scope Z_scope.

Lemma within_residue top g :
  length g = 3%nat -> Forall (fun x => 0 <= x < 2 ^ 64) g -> top_word g <= top -> within (residue top) g.
Proof.
  destruct g as [|g0 [|g1 [|g2 [|]]]]; try discriminate. intros _ (? & ? & ? & _)%all_of_Forall small.
  change (g2 <= top) in small.
  repeat (constructor; [cbn [fst snd below]; lia|]). constructor.
Qed.

Lemma residue_top top g : within (residue top) g -> top_word g <= top.
Proof. intros bounded. do 3 (inversion_clear bounded as [|? ? ? ? ? rest]; rename rest into bounded). now cbn in *. Qed.

Lemma within_clamped r :
  length r = 2%nat -> Forall (fun x => 0 <= x < 2 ^ 64) r -> is_clamped r -> within [below 60; below 58] r.
Proof.
  destruct r as [|r0 [|r1 [|]]]; try discriminate. intros _ (? & ? & _)%all_of_Forall []. cbn [nth] in *.
  repeat (constructor; [cbn [fst snd below]; lia|]). constructor.
Qed.

Lemma within_block low high pad :
  0 <= low < 2 ^ 64 -> 0 <= high < 2 ^ 64 -> 0 <= pad <= 1 -> within [below 64; below 64; (0, 1)] [low; high; pad].
Proof. intros. repeat (constructor; [cbn [fst snd below]; lia|]). constructor. Qed.

(** Names the elements of each list whose length is known. *)
Ltac spell_lists :=
  repeat match goal with
         | sized : length ?xs = O |- _ => destruct xs; [clear sized|discriminate sized]
         | sized : length ?xs = S _ |- _ =>
             destruct xs as [|? xs]; [discriminate sized|apply eq_add_S in sized; fold (@length Z) in sized]
         end.

Ltac same_polynomial :=
  apply equal_congruent; unfold horner, residue_at, multiplier_in, given_block; read_values;
  cbn [term_value app skipn nth weighted_sum residue_weights clamped_weights fold_left full_blocks Nat.add Nat.mul];
    ring.

Lemma block_kernel_sound : sound (block_kernel tt).
Proof.
  enter_kernel. intros old g r low high pad _ _ g_size%(Nat2Z.inj _ 3) g_range r_size%(Nat2Z.inj _ 2) r_range.
  intros ? ? [? _] [[top clamped] ?]. kernel_goals; [repeat constructor| |].
  - split; [|constructor]. apply (Forall2_app (within_residue 7 g g_size g_range top)).
    now apply (Forall2_app (within_clamped r r_size r_range clamped)), within_block.
  - intros out _ _ [bounded stepped%Forall_inv]. split; [exact (residue_top _ _ bounded)|]. read_values.
    clear - g_size r_size stepped. spell_lists. apply (transitivity (R := congruent) stepped). same_polynomial.
Qed.

Lemma four_kernel_sound : sound (four_kernel tt).
Proof.
  enter_kernel. intros g r words low high pad g_size%(Nat2Z.inj _ 3) g_range r_size%(Nat2Z.inj _ 2) r_range.
  intros six%(Nat2Z.inj _ 6) range ? ? [? _] [[top clamped] ?]. kernel_goals; [repeat constructor| |].
  - split; [|constructor]. apply (Forall2_app (within_residue 7 g g_size g_range top)).
    apply (Forall2_app (within_clamped r r_size r_range clamped)), (Forall2_app (within_any 8 6 words six range)).
    now apply within_block.
  - intros out _ _ [_ (stepped & small & _)%all_of_Forall]. split; read_values.
    + unfold top_word. now rewrite <- element_value.
    + clear - g_size r_size six stepped. spell_lists. apply (transitivity (R := congruent) stepped). same_polynomial.
Qed.

Lemma tag_contract_correct h s0 s1 tag :
  within (residue 4) h -> postcondition tag_contract (h ++ [s0; s1]) tag ->
  (2 ^ 128 | weighted_sum [1; 2 ^ 64] tag - (residue_at h 0 mod p1305 + weighted_sum [1; 2 ^ 64] [s0; s1])).
Proof.
  intros bounded [_ claims]. pose proof (within_size _ _ bounded) as sized.
  destruct h as [|h0 [|h1 [|h2 [|]]]]; try discriminate. set (x := residue_at [h0; h1; h2] 0).
  assert (range : 0 <= x < 2 * p1305).
  { inversion_clear bounded as [|? ? ? ? low rest]. inversion_clear rest as [|? ? ? ? middle last].
    inversion_clear last as [|? ? ? ? high _]. unfold x, residue_at, p1305.
    cbn [fst snd below residue_weights weighted_sum skipn] in *. lia. }
  destruct (Z_lt_le_dec x p1305) as [small|large].
  - rewrite Z.mod_small by lia. apply (Forall_inv claims). change (x <= p1305 - 1). lia.
  - rewrite <- (Z.mod_unique_pos x p1305 1 (x - p1305)) by lia. exact (Forall_inv (Forall_inv_tail claims) large).
Qed.

Lemma tag_kernel_sound : sound (tag_kernel tt).
Proof.
  enter_kernel. intros old h s _ _ h_size%(Nat2Z.inj _ 3) h_range s_size%(Nat2Z.inj _ 2) s_range top.
  pose proof (within_residue 4 h h_size h_range top) as bounded. kernel_goals; [repeat constructor| |].
  - split; [exact (Forall2_app bounded (within_any 8 2 s s_size s_range))|constructor].
  - intros tag tag_size%(Nat2Z.inj _ 2) _. read_values. rewrite <- !(weighted_powers 8 2) by assumption.
    destruct s as [|s0 [|s1 [|]]]; try discriminate. now apply tag_contract_correct.
Qed.

Lemma table_kernel_sound : sound (table_kernel tt).
Proof.
  enter_kernel. intros old powers _ _ _ _ bounded. kernel_goals; [repeat constructor| |now intros].
  split; [exact bounded|constructor].
Qed.

Lemma loop_kernels_sound : sound (loop_kernel tt) /\ sound (wide_kernel tt).
Proof.
  split; enter_kernel;
    intros g table words count g_size%(Nat2Z.inj _ 3) g_range _ _ sized range _ (some & top & bounded).
  all: revert sized some; read_values; intros sized some; kernel_goals; [assumption| | |].
  1, 4: repeat constructor; cbn [bounds stream]; rewrite repeat_length;
    cbn [element_count block_elements poly1305_loop wide_loop]; read_values; lia.
  2, 4: intros out _ _ result; read_values; rewrite <- app_assoc, Z2Nat.id by lia; exact result.
  all: split; [|constructor]; apply (Forall2_app (within_residue 7 g g_size g_range top)), (Forall2_app bounded).
  all: apply Forall2_app; [apply (within_any 8); [cbn [block_elements poly1305_loop wide_loop]; lia|exact range]|].
  all: repeat constructor; cbn [fst snd]; lia.
Qed.
Definition loop_kernel_sound := proj1 loop_kernels_sound.
Definition wide_kernel_sound := proj2 loop_kernels_sound.
#[export] Hint Resolve block_kernel_sound four_kernel_sound tag_kernel_sound : routines.
#[export] Hint Resolve table_kernel_sound loop_kernel_sound wide_kernel_sound : routines.

Lemma within_view top m array offset :
  top_word (view m array offset 8 3) <= top -> within (residue top) (view m array offset 8 3).
Proof. apply within_residue; [reflexivity|apply (view_bounds m array offset 8)]. Qed.

Definition is_power (r k : Z) (g : list Z) : Prop := top_word g <= 4 /\ residue_at g 0 == r ^ k.

Lemma next_power r k g out : 0 <= k -> is_power r k g ->
  top_word out <= 4 /\ residue_at out 0 == horner r (residue_at g 0) [0] -> is_power r (k + 1) out.
Proof.
  intros ? [_ power] [small product]. split; [exact small|]. rewrite product, Z.pow_add_r by lia.
  cbn [horner fold_left].
  rewrite power. apply equal_congruent. ring.
Qed.

Lemma five_powers m r :
  Forall (fun k => is_power r k (view m "powers" (24 * k) 8 3)) [0; 1; 2; 3; 4] ->
  within (input_bounds table_contract) (view m "powers" 0 8 15) /\
  forall k, (k <= 4)%nat -> residue_at (view m "powers" 0 8 15) (3 * k) == r ^ Z.of_nat k.
Proof.
  intros ([top0%within_view ?] & [top1%within_view ?] & [top2%within_view ?] & [top3%within_view ?]
          & [top4%within_view ?] & _)%all_of_Forall. split.
  - exact (Forall2_app top0 (Forall2_app top1 (Forall2_app top2 (Forall2_app top3 top4)))).
  - intros k few. do 5 (destruct k as [|k]; [assumption|]). lia.
Qed.

Lemma three_words m array offset :
  view m array offset 8 3 = [cell m array offset 8; cell m array (offset + 8) 8; cell m array (offset + 16) 8].
Proof. rewrite <- (Z.add_0_r offset) at 2. reflexivity. Qed.

Lemma turns_sound wide erasing : sound (turns wide erasing).
Proof.
  assert (loose : forall r k g, is_power r k g -> top_word g <= 7) by (intros ? ? ? []; lia).
  destruct wide; enter; intros [[top clamped] some]; revert top clamped; read_values; intros top clamped.
  all: set (r := multiplier_in (view m "r" 0 8 2)); step; intros low; step; intros high; step; intros third.
  all: step; intros one; assert (first : is_power r 1 (view m3 "powers" 24 8 3)).
  1, 3: rewrite three_words; fold_numerals; settle; rewrite low, high, third; split; [easy|];
    pose proof (cell_word m "r" 8); assert (cell m "r" 8 8 < 2 ^ 58) by apply clamped; rewrite word_small by lia;
    apply equal_congruent; change r with (cell m "r" 0 8 + cell m "r" 8 8 * 2 ^ 66); unfold residue_at;
    cbn [skipn weighted_sum residue_weights]; ring.
  all: revert first; settle; intros first.
  all: step; [exact (conj (loose _ _ _ first) clamped)|easy|]; intros second%(next_power r 1 _ _ ltac:(easy) first).
  all: step; [exact (conj (loose _ _ _ second) clamped)|easy|]; intros cube%(next_power r 2 _ _ ltac:(easy) second).
  all: step; [exact (conj (loose _ _ _ cube) clamped)|easy|]; intros fourth%(next_power r 3 _ _ ltac:(easy) cube).
  all: destruct (five_powers m6 r) as [bounded powers];
    [apply all_of_Forall; cbn [all_of]; fold_numerals; settle; rewrite one; now split_all|].
  1: step; intros [top' summed]%(wide_loop_correct r); trivial.
  2: step; intros spread; destruct (table_contract_correct r _ _ powers spread) as [sized table].
  2: step; [apply spread|]; intros [top' summed]%(poly1305_loop_correct r); trivial.
  all: leave; split; [now apply residue_top|]; read_values.
  all: replace (128 * given "count") with (16 * (8 * given "count")) by ring.
  all: now rewrite view_coefficients, Z.mul_assoc by lia.
Qed.
#[export] Hint Resolve turns_sound : routines.
