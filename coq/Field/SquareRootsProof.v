(** * [sqrt] finds a root of every square, if p is prime *)

From Coq Require Import ZArith Znumtheory Zpow_facts String List Bool Lia.
From Fieldsmith Require Import Spec.Field Spec.Signature Spec.Function Exponent.Chain Exponent.Roots.
From Fieldsmith Require Import Exponent.RootsProof Field.WrappersProof Field.SquareRoots.
Import ListNotations.
Local Open Scope string_scope.
Local Open Scope Z_scope.

Lemma squarings_add x i j : 0 <= i -> 0 <= j -> (x ^ 2 ^ i) ^ 2 ^ j = x ^ 2 ^ (i + j).
Proof. intros. now rewrite Z.pow_add_r, Z.pow_mul_r by lia. Qed.

Section SquareRoots.
  Variables (f : field) (c : chain) (z : Z).
  Hypothesis f_usable : usable f = true.
  Hypothesis tested : roots_fit f c z = true.

  Local Notation element_size := (limb_bytes f * limbs f).
  Local Notation p := (modulus f).
  Local Notation s := (two_adicity p).
  Local Notation whole m array := (view m array 0 (word_bytes f) (limbs f)).
  Local Infix "===" := (congruent p) (at level 70).

  Let limbs_range := usable_bytes f f_usable.

  Local Ltac tests := pose proof tested as tests; unfold roots_fit in tests; rewrite !andb_true_iff in tests.

  Lemma adicity_range : 1 <= s <= 1024.
  Proof. tests. unfold is_root_of_unity in tests. rewrite !andb_true_iff, !Z.leb_le in tests. tauto. Qed.

  Lemma root_power_sound : sound (root_power f c).
  Proof.
    assert (fits : (root_exponent p =? 0) || chain_fits c (root_exponent p) = true) by (tests; tauto).
    enter. intros valid. destruct (Z.eqb_spec (root_exponent p) 0) as [none | _]; cbn [orb] in fits.
    - field_step. intros one. leave. now rewrite none.
    - step. intros powered. now leave.
  Qed.

  Lemma times_unless_sound : sound (times_unless f).
  Proof.
    enter. intros (? & ? & ?). pose proof (cell_word m "fine" 0). field_step. intros product.
    step; rewrite Z.mod_small by lia; [assumption |]. intros chosen. leave. rewrite chosen.
    destruct (cell m "fine" 0 8 =? 0); [assumption | rewrite Z.mul_1_r; now apply represents_itself].
  Qed.

  Local Hint Resolve root_power_sound times_unless_sound : routines.

  (** ** The search, on integers *)

  Definition generator (order : Z) : Z := z ^ 2 ^ (s - order).

  Lemma generator_squared order : order <= s -> generator order * generator order = generator (order - 1).
  Proof.
    intros. unfold generator. rewrite <- Z.pow_2_r. change 2 with (2 ^ 1) at 2. rewrite squarings_add by lia.
    do 2 f_equal. ring.
  Qed.

  Definition searching (a order root error : Z) : Prop :=
    (a = 0 -> root = 0) /\
    (prime p -> forall b, (p | a - b * b) -> ~ (p | a) -> root_invariant p a (order - 1) root error (generator order)).

  Lemma search_begins a : p mod 4 <> 3 -> let w := a ^ root_exponent p in searching a s (w * a) (w * a * w).
  Proof.
    intros shape w. split; [now intros ->; rewrite Z.mul_0_r |]. intros p_prime b square unit. tests.
    replace (generator s) with z by (unfold generator; now rewrite Z.sub_diag, Z.pow_1_r). rewrite (Z.mul_comm w).
    subst w. replace (root_exponent p) with ((odd_part p - 1) / 2); [apply tonelli_shanks_start with b; tauto |].
    destruct tests as (((((_ & [?%Z.eqb_eq | ?%Z.eqb_eq]%orb_prop) & _) & _) & _) & _); congruence.
  Qed.

  Lemma search_goes_on a order root error (fine : bool) : 1 < order <= s ->
    (fine = true <-> error ^ 2 ^ (order - 2) === 1) -> searching a order root error ->
    searching a (order - 1) (root * if fine then 1 else generator order)
      (error * if fine then 1 else generator (order - 1)).
  Proof.
    intros ? decided [zero invariant]. split; [now intros ->%zero |]. intros p_prime b square unit.
    specialize (invariant p_prime b square unit). rewrite congruent_divides in decided.
    replace (order - 1) with (order - 2 + 1) in invariant by ring.
    apply tonelli_shanks_step in invariant as [yes no]; [| easy | lia].
    rewrite <- generator_squared by lia. replace (order - 1 - 1) with (order - 2) by ring.
    destruct fine; [rewrite !Z.mul_1_r; now apply yes, decided | apply no; now rewrite <- decided].
  Qed.

  Lemma search_ends a root error x :
    0 <= a < p -> searching a 1 root error -> prime p -> x * x === a -> root * root === a.
  Proof.
    intros ? [zero invariant] p_prime square. destruct (Z.eq_dec a 0) as [none | some]; [now rewrite zero, none |].
    eapply congruent_divides, tonelli_shanks_end, (invariant p_prime x); [now apply congruent_divides |].
    intros ?%Z.divide_pos_le; lia.
  Qed.

  Lemma is_root_iff x xs : (x * x) mod p = residue f xs <-> x * x === residue f xs.
  Proof.
    assert (reduced : residue f xs mod p = residue f xs) by apply Zmod_mod. split; [split | intros []]; congruence.
  Qed.

  Lemma residues_equal {shape shape' xs ys x y} : represents f shape xs x -> represents f shape' ys y ->
    (residue f xs =? residue f ys) = true <-> x === y.
  Proof. intros [_ ->] [_ ->]. rewrite Z.eqb_eq. split; [now split | now intros []]. Qed.

  (** ** The procedures *)

  Lemma window_root_value order :
    window_order f < order <= s -> window_root f z === generator order ^ 2 ^ (order - window_order f).
  Proof.
    intros. pose proof (usable_large f f_usable). unfold window_root, generator.
    rewrite Zpow_mod_correct, residue_congruent, squarings_add by lia. apply equal_congruent. do 2 f_equal. ring.
  Qed.

  Local Notation all_of_element array := (Slice array 0 (element_size)).
  Local Notation working_slices :=
    [all_of_element "out"; all_of_element "error"; all_of_element "c"; Slice "fine" 0 8; all_of_element "t";
     all_of_element "high_error"; all_of_element "high_c"].

  Local Ltac correct fine found :=
    field_step; rewrite ?fine; [apply bit_small |]; rewrite bit_choice; intros found.

  Lemma tonelli_shanks_sound : p mod 4 <> 3 -> sound (tonelli_shanks f c z).
  Proof.
    intros shape. pose proof adicity_range.
    assert (holds_constant f z = true /\ holds_constant f (window_root f z) = true) as [? ?] by (tests; tauto).
    assert (window : 1 <= window_order f <= s /\ (window_order f < s -> 2 <= window_order f)).
    { unfold window_order. pose proof (proj2 (Z.sqrt_up_pos s)). lia. }
    pose proof (fun a => search_begins a shape) as begins. clear shape.
    enter. intros valid. set (a := residue f (whole m "a")).
    pose (holding order root error now := 1 <= order <= s /\ searching a order root error /\
            represents f Tight (whole now "out") root /\ represents f Tight (whole now "error") error /\
            represents f Tight (whole now "c") (generator order)).
    field_step. intros one. field_step. intros first_c.
    field_step. intros power. field_step. intros first_root. field_step. intros first_error. step.
    rewrite (represents_residue power) in first_root.
    rewrite (represents_residue power), (represents_residue first_root) in first_error.
    loop (fun '(order, skipped) => [("order", order); ("skipped", skipped)])
         (fun _ => working_slices)
         (fun '(order, _) now => exists root error, holding order root error now) (fun '(order, _) => order) (s, 0).
    - do 2 eexists. split; [lia |]. split; [apply begins |]. unfold generator. rewrite Z.sub_diag, Z.pow_1_r.
      now settle.
    - intros top last now ? (root & error & ? & search & root_is & error_is & c_is) ?.
      apply leads_in_turn, leads_weaken with
        (P := fun vs next leaked => exists skipped, vs = [("order", top); ("skipped", skipped)] /\ leaked = [] /\
                changes_only here [Slice "high_c" 0 (element_size)] now next /\ 0 <= skipped < top - 1 /\
                represents f Tight (whole next "high_c") (generator top ^ 2 ^ skipped)).
      { step; intros ?; step; field_step; intros stored; eexists; do 3 (split; [easy |]); (split; [lia |]).
        - now rewrite <- window_root_value by lia.
        - now rewrite stored, Z.pow_1_r. }
      intros ? opened ? (skipped & -> & -> & ? & ? & first_high_c).
      field_step. rewrite (represents_residue error_is). intros first_high_error.
      loop (fun order => [("order", order)])
           (fun _ => working_slices)
           (fun order now => skipped < order <= top /\ exists root error, holding order root error now /\
              represents f Tight (whole now "high_error") (error ^ 2 ^ skipped) /\
              represents f Tight (whole now "high_c") (generator order ^ 2 ^ skipped))
           (fun order => order) top.
      + split; [lia |]. exists root, error. unfold holding. now settle.
      + clear root error search root_is error_is first_high_error c_is first_high_c.
        intros order later ? (? & root & error & (? & search & root_is & error_is & c_is) & high_error & high_c) ?.
        field_step. rewrite (represents_residue high_error), squarings_add by lia.
        replace (skipped + _) with (order - 2) by ring. intros raised.
        field_step. pose proof (residues_equal raised one) as decided. set (fine := residue f _ =? _) in *.
        intros is_fine%tested_word.
        apply (search_goes_on _ _ _ _ fine) in search; [| lia | assumption].
        correct is_fine next_root. field_step. intros next_c.
        rewrite (represents_residue c_is), generator_squared in next_c by lia.
        correct is_fine next_error. field_step. intros next_high_c.
        rewrite (represents_residue high_c), <- Z.pow_mul_l, generator_squared in next_high_c by lia.
        correct is_fine next_high_error. step. again (order - 1). split; [lia |]. do 2 eexists.
        split; [split; [lia | split; [exact search |]] |]; settle; split_all; try assumption; destruct fine.
        all: rewrite ?Z.pow_mul_l, ?Z.pow_1_l by lia.
        * now rewrite <- (represents_residue root_is).
        * now rewrite <- (represents_residue root_is), <- (represents_residue c_is).
        * now rewrite <- (represents_residue error_is).
        * now rewrite <- (represents_residue error_is), <- (represents_residue next_c).
        * now rewrite <- (represents_residue high_error).
        * now rewrite <- (represents_residue high_error), <- (represents_residue next_high_c).
      + intros order later ? (? & root' & error' & held & _) ?. again (order, skipped). eauto.
    - intros order last now ? (root & error & ? & search & root_is & _) ?. assert (order = 1) as -> by lia.
      leave. split; [apply root_is |]. intros p_prime x. rewrite !is_root_iff, (represents_residue root_is).
      now apply (search_ends a root error x (residue_bounds f f_usable _)).
  Qed.

  Theorem sqrt_sound : sound (sqrt f c z).
  Proof.
    enter. intros valid. set (a := residue f (whole m "a")).
    apply leads_in_turn, leads_weaken with
      (P := fun vs next leaked => vs = [] /\ leaked = [] /\ changes_only here [Slice "root" 0 (element_size)] m next /\
              let root := residue f (whole next "root") in
              has_form f Tight (whole next "root") /\
              (prime p -> forall x, (x * x) mod p = a -> (root * root) mod p = a)).
    { destruct (Z.eqb_spec (p mod 4) 3) as [shape | ?%tonelli_shanks_sound]; step; [intros powered | easy].
      do 3 (split; [easy |]). split; [apply powered |]. intros p_prime x. unfold a.
      rewrite !is_root_iff, (represents_residue powered).
      intros square. apply congruent_divides, (root_three_mod_four p p_prime _ x shape). now apply congruent_divides. }
    intros ? found ? (-> & -> & ? & ? & complete).
    field_step. intros squared. field_step. rewrite (proj2 squared). intros decided%tested_word.
    field_step. intros zero. by_flag decided. intros chosen.
    leave. cbv zeta. rewrite chosen, decided. fold a.
    destruct (Z.eqb_spec ((residue f (whole found "root") * residue f (whole found "root")) mod p) a) as [yes | no].
    - auto.
    - split; [apply zero |]. right. split; [reflexivity |]. split; [exact (proj2 zero) |]. intros p_prime x ?. eauto.
  Qed.
End SquareRoots.
