(** * The transform and its inverse are sound, and refuse just the sizes that the field lacks *)

From Coq Require Import ZArith Zpow_facts String List Bool Lia ZifyBool.
From Fieldsmith Require Import Spec.Field Spec.Signature Spec.Function Slices.Columns Slices.ColumnsProof.
From Fieldsmith Require Import Slices.LayersProof Slices.FourierProof Slices.Reordering Slices.ReorderingProof.
From Fieldsmith Require Import Slices.Transform.
Import ListNotations.
Local Open Scope string_scope.
Local Open Scope Z_scope.

Section Field.
  Variables (f : field) (widths : batch -> list Z) (top buffer_bits tile_bits generator : Z).
  Hypotheses (f_usable : usable f = true) (widths_fit : are_widths widths).
  Hypotheses (small_buffer : 0 <= buffer_bits <= 16) (small_tiles : 0 <= tile_bits <= 5).
  Hypothesis tested : tables_fit f top generator = true.

  Local Notation p := (modulus f).
  Local Notation size := (element_bytes f).
  Local Notation levels := (top + 1).
  Local Infix "===" := (congruent p) (at level 70).

  Let limbs_range := usable_bytes f f_usable.
  Let large := usable_large f f_usable.

  Lemma top_is : 0 <= top <= 63 /\ (p - 1) mod 2 ^ top = 0 /\ (top = 63 \/ (p - 1) mod 2 ^ levels <> 0).
  Proof. pose proof tested as all. unfold tables_fit in all. do 3 apply andb_prop in all as [all _]. lia. Qed.

  Let top_range := proj1 top_is.

  Local Hint Extern 1 (sound (interleaved_layer _ _ _)) => apply interleaved_layer_sound; (assumption || lia) :
    routines.
  Local Hint Extern 1 (sound (gathered_layer _ _ _ _)) => apply gathered_layer_sound; (assumption || lia) : routines.
  Local Hint Extern 1 (sound (reorder _ _)) => apply reorder_sound; (assumption || lia) : routines.

  Lemma transform_sound : sound (transform f widths top buffer_bits tile_bits).
  Proof.
    enter. intros (count & elements & roots). pose proof roots as (? & _ & tower).
    assert (most_interleaved = 12) by reflexivity.
    set (root := residue_at f (run_of f m "roots" 0 levels)) in *.
    set (a := residue_at f (run_of f m "x" 0 (given "count"))).
    loop (fun s => [("s", s)]) (fun _ => [Slice "x" 0 (size * given "count")])
         (fun s now => 0 <= s <= given "bits" /\
           interleaved f (given "bits") root a s (run_of f now "x" 0 (given "count")))
         (fun s => given "bits" - s) 0.
    { split; [lia |]. apply interleaved_at_first. rewrite <- count. now apply slice_itself. }
    { intros s now ? [range so_far] ?. pose proof (interleaved_elements _ _ _ _ _ _ range so_far) as tight.
      rewrite <- count in tight.
      step; [lia .. |]. intros layer. step. again (s + 1). split; [lia |].
      eapply interleaved_next; (eassumption || lia). }
    intros first now ? [range so_far] _. pose proof (interleaved_elements _ _ _ _ _ _ range so_far) as tight.
    rewrite <- count in tight.
    step; intros ?; (step; [lia .. |]); intros moved; rewrite count in moved at 2;
      pose proof (interleaved_gathered _ _ _ _ _ _ _ range so_far moved) as start.
    all: loop (fun s => [("s", s)]) (fun _ => [Slice "x" 0 (size * given "count")])
           (fun s now => 0 <= s <= given "bits" /\
             gathered f (given "bits") root a s (run_of f now "x" 0 (given "count")))
           (fun s => given "bits" - s) first; [now split | |].
    1, 3: intros s later ? [within held] ?; pose proof (gathered_elements _ _ _ _ _ _ within held) as still;
      rewrite <- count in still;
      step; [lia .. |]; intros layer; step; again (s + 1); split; [lia |]; eapply gathered_next; (eassumption || lia).
    all: intros s later ? [? all] ?; assert (s = given "bits") as -> by lia; leave; apply gathered_at_last in
    all; [| lia];
      now rewrite <- count in all.
  Qed.

  (** ** Tables *)

  Lemma table_holds (x : Z -> Z) n : 0 <= n -> forallb (holds_constant f) (map x (indices n)) = true ->
    slice_is f (flat_map (constant_limbs f) (map x (indices n))) n x.
  Proof.
    intros _ held i range. rewrite <- (nth_indices x n i range).
    assert (short : (Z.to_nat i < length (map x (indices n)))%nat) by (rewrite map_length, indices_length; lia).
    unfold element_at, limbs. rewrite <- (Z2Nat.id i) at 1 by lia. rewrite <- Nat2Z.inj_mul, Nat2Z.id.
    revert held short. generalize (Z.to_nat i). induction (map x (indices n)) as [| first later IH]; [cbn; lia |].
    intros k [held%(constant_represents f f_usable) others]%andb_prop short. cbn [flat_map length] in *.
    pose proof (has_form_length _ _ _ (represents_form held)) as long. destruct k as [| k].
    - now rewrite Nat.mul_0_r, skipn_O, firstn_app, <- long, Nat.sub_diag, firstn_all, app_nil_r.
    - rewrite skipn_app, skipn_all2, long, Nat.mul_succ_r, Nat.add_sub by lia. apply IH; [assumption | lia].
  Qed.

  Lemma power_mod_is g e : Zpow_mod g e p === g ^ e.
  Proof. rewrite Zpow_mod_correct by lia. apply residue_congruent. Qed.

  Lemma order_parts s : 0 <= s <= top -> (p - 1) / 2 ^ s = (p - 1) / 2 ^ top * 2 ^ (top - s).
  Proof.
    intros range. pose proof top_is as (_ & divides & _). note (power_positive s). note (power_positive top).
    symmetry. apply Z.div_unique_exact; [lia |]. rewrite (Z.div_mod (p - 1) (2 ^ top)) at 1 by lia.
    rewrite divides, (power_parts top s range) at 1. ring.
  Qed.

  Let cofactor_natural : 0 <= (p - 1) / 2 ^ top.
  Proof. apply Z.div_pos; [lia | apply power_positive, top_range]. Qed.

  Lemma roots_hold g : gives_roots f top g = true ->
    slice_is f (flat_map (constant_limbs f) (roots_from f top g)) levels (fun s => root_from f g (2 ^ s)).
  Proof.
    intros [_ held]%andb_prop. eapply slice_as; [apply table_holds; [lia | exact held] |]. intros s ?. unfold root_from.
    note (power_positive (top - s)). now rewrite !power_mod_is, (order_parts s), Z.pow_mul_r by lia.
  Qed.

  Lemma roots_tower g : gives_roots f top g = true -> is_tower f (fun s => root_from f g (2 ^ s)) top.
  Proof.
    intros [opposite%Z.eqb_eq _]%andb_prop s ?. unfold root_from. note (power_positive (top - (s + 1))).
    note (power_positive s).
    rewrite (order_parts s), (order_parts (s + 1)), <- Z.pow_add_r, <- Z.pow_mul_r by nia.
    split; [apply equal_congruent; f_equal |].
    - rewrite (FourierProof.halves top s) by lia. ring.
    - rewrite <- Z.mul_assoc, <- Z.pow_add_r by lia. replace (top - (s + 1) + s) with (top - 1) by ring.
      rewrite <- (order_parts 1), <- power_mod_is by lia. change (2 ^ 1) with 2. rewrite opposite.
      congruent_using (modulus_congruent p) 1.
  Qed.

  Lemma table_has_roots g table bits : gives_roots f top g = true -> bits <= top ->
    slice_is f table levels (fun s => root_from f g (2 ^ s)) -> has_roots f levels table bits.
  Proof.
    intros tower%roots_tower ? held. split; [lia |]. split; [exact (slice_elements held) |]. intros s ?.
    rewrite !(slice_residue f held) by lia. apply tower. lia.
  Qed.

  (** ** Sizes *)

  Lemma sizes_are n : n < 2 ^ 64 -> has_root_for f n <-> exists bits, 0 <= bits <= top /\ n = 2 ^ bits.
  Proof.
    intros ?. pose proof top_is as (_ & divides & greatest). note (power_positive top). note (power_positive levels).
    assert (below : forall a b, 0 <= a <= b -> (2 ^ a | 2 ^ b)) by (intros a b range; exists (2 ^ (b - a));
      rewrite (power_parts b a range); ring).
    split.
    - intros (bits & ? & -> & factor). exists bits. split; [| reflexivity].
      assert (bits < 64) by (apply (Z.pow_lt_mono_r_iff 2); lia). destruct (Z.le_gt_cases bits top); [lia |].
      destruct greatest as [| []]; [lia |]. apply Z.mod_divide; [lia |].
      apply (Z.divide_trans _ (2 ^ bits)); [apply below; lia | assumption].
    - intros (bits & range & ->). exists bits. split_all; [lia | reflexivity |].
      apply (Z.divide_trans _ (2 ^ top)); [now apply below | apply Z.mod_divide; lia].
  Qed.

  Lemma leads_for_a_size here n body m (Q : outcome) : 0 <= n < 2 ^ 64 ->
    (forall bits, 0 <= bits <= top -> n = 2 ^ bits -> has_root_for f n ->
      leads here body [("count", n); ("bits", bits)] m [] Q) ->
    (forall bits, 0 <= bits <= top -> 2 ^ bits <> n -> ~ has_root_for f n -> Q [("count", n); ("bits", bits)] m []) ->
    leads here (While (("bits" .< top) .* (1 .<< "bits" .< "count")) ("bits" ::= "bits" .+ 1) ;;;
    If is_size body Skip)%procedure
      [("count", n); ("bits", 0)] m [] Q.
  Proof.
    intros ? found missed. apply leads_in_turn.
    apply (leads_loop here (fun left vs now leaked => now = m /\ leaked = [] /\ exists bits, left = top - bits /\
             vs = [("count", n); ("bits", bits)] /\ 0 <= bits <= top /\ forall less, 0 <= less < bits -> 2 ^ less < n))
               with (n := top - 0);
      [| | split_all; trivial; exists 0; split_all; trivial; lia];
      intros ? ? ? ? (-> & -> & bits & -> & -> & ? & smaller); note (power_small bits 63); evaluate; intros ?.
    - step. exists (top - (bits + 1)). split_all; trivial; try lia. exists (bits + 1). split_all; trivial; try lia.
      intros less ?. destruct (Z.eq_dec less bits) as [-> |]; [lia | apply smaller; lia].
    - step; intros ?; [apply found; [| | apply sizes_are; [| exists bits]]; lia |]. step. apply missed; [lia .. |].
      intros (other & ? & ->)%sizes_are; [| lia]. specialize (smaller other). pose proof (Z.pow_lt_mono_r 2 bits other).
      destruct (Z.eq_dec bits other) as [-> |]; lia.
  Qed.

  (** ** The exported functions *)

  Local Hint Resolve transform_sound : routines.

  Let forward : gives_roots f top generator = true.
  Proof. pose proof tested as all. do 2 apply andb_prop in all as [all _]. now apply andb_prop in all. Qed.

  Let backward : gives_roots f top (inverse_generator f generator) = true.
  Proof. pose proof tested as all. apply andb_prop in all as [all _]. now apply andb_prop in all. Qed.

  Local Ltac by_size :=
    apply leads_for_a_size; [lia | |]; intros bits ? count ?; note (power_small bits 63);
    [note (run_room f bits 1 levels); pose proof (run_room f 0 levels 64) | leave; right; split_all;
      [lia | trivial ..]].

  Local Ltac accepted := leave; left; split; [lia | split; [assumption |]].

  Lemma table_item m name x s : slice_is f (run_of f m name 0 levels) levels x -> 0 <= s <= top ->
    represents f Tight (view m name (size * s) (word_bytes f) (limbs f)) (x s).
  Proof. intros held ?. fold (item f m name s). rewrite <- (item_of _ _ _ levels) by lia. apply held. lia. Qed.

  Theorem root_of_unity_sound : sound (root_of_unity f top generator).
  Proof.
    enter. intros table. pose proof (roots_hold _ forward) as roots. rewrite <- table in roots. by_size.
    field_step. intros copied. accepted. rewrite copied, count. split; [now apply (table_item _ _ _ _ roots) |].
    intros ?.
    assert (bits <> 0) by now intros ->. destruct (roots_tower _ forward (bits - 1)) as [_ [opposite]]; [lia |].
    rewrite Z.sub_add in opposite. rewrite Z.pow_sub_r in opposite by lia. change (2 ^ 1) with 2 in opposite.
    rewrite opposite.
    symmetry. apply (Z.mod_unique_pos _ _ (-1)); lia.
  Qed.

  Lemma transformed_as xs n root root' x x' : 0 <= n -> slice_is f xs n (transformed root n x) -> root === root' ->
    (forall i, 0 <= i < n -> x i === x' i) -> slice_is f xs n (transformed root' n x').
  Proof.
    intros ? held same_root same. apply (slice_as _ _ _ _ _ held). intros k _. apply sum_congruent; [assumption |].
    intros j ?. now rewrite same_root, same.
  Qed.

  Theorem ntt_sound : sound (ntt f widths top buffer_bits tile_bits generator).
  Proof.
    enter. intros table elements. pose proof (roots_hold _ forward) as roots. rewrite <- table in roots. by_size.
    step. intros copied. step; [exact (slice_elements copied) | apply (table_has_roots _ _ _ forward);
      (assumption || lia) |].
    intros done. accepted. eapply transformed_as; [lia | exact done | rewrite (slice_residue f roots), <- count by lia;
      reflexivity |].
    intros i ?. rewrite (slice_residue f copied) by assumption. cbn [pointwise_value]. congruent_ring.
  Qed.

  Theorem inverse_ntt_sound : sound (inverse_ntt f widths top buffer_bits tile_bits generator).
  Proof.
    enter. intros table of_halves elements. pose proof (roots_hold _ backward) as roots. rewrite <- table in roots.
    pose proof (table_holds _ levels ltac:(lia) (proj2 (andb_prop _ _ tested))) as factors.
    fold (Transform.halves f top) in factors.
    rewrite <- of_halves in factors. by_size. pose proof (table_item _ _ _ bits factors ltac:(lia)) as factor.
    step; [apply factor |]. intros scaled.
    step; [exact (slice_elements scaled) | apply (table_has_roots _ _ _ backward); (assumption || lia) |].
    intros done. accepted. eapply transformed_as; [lia | exact done | |].
    - rewrite (slice_residue f roots), <- count by lia. unfold root_from, inverse_generator. now rewrite power_mod_is.
    - intros i ?. rewrite (slice_residue f scaled), (represents_residue factor), power_mod_is by assumption.
      replace (Z.log2 (given "count")) with bits by now rewrite count, Z.log2_pow2. reflexivity.
  Qed.
End Field.
