(** * Montgomery's trick inverts every element *)

From Coq Require Import ZArith Znumtheory String List Lia.
From Fieldsmith Require Import Spec.Field Spec.Signature Spec.Function.
From Fieldsmith Require Import Field.WrappersProof Field.Inverses Field.InversesProof.
Import ListNotations.
Local Open Scope string_scope.
Local Open Scope Z_scope.

Section Batch.
  Variable f : field.
  Hypothesis f_usable : usable f = true.

  Local Notation element_size := (limb_bytes f * limbs f).
  Local Notation p := (modulus f).
  Local Notation whole m array := (view m array 0 (word_bytes f) (limbs f)).
  Local Notation item m array i := (view m array (element_size * i) (word_bytes f) (limbs f)).
  Local Infix "===" := (congruent p) (at level 70).

  Let limbs_range := usable_bytes f f_usable.

  Lemma element_from m array first count i : 0 <= i < count ->
    element_at f (view m array (element_size * first) (word_bytes f) (limbs f * count)) i = item m array (first + i).
  Proof.
    intros ?. assert (0 <= limbs f * i /\ limbs f * i + limbs f <= limbs f * count) by (unfold limbs; nia).
    unfold element_at. rewrite view_skipn, view_firstn by (unfold limbs in *; lia). f_equal. rewrite Z2Nat.id; lia.
  Qed.

  Lemma element_of m array count i :
    0 <= i < count -> element_at f (view m array 0 (word_bytes f) (limbs f * count)) i = item m array i.
  Proof. intros range. apply (element_from m array 0) in range. now rewrite Z.mul_0_r in range. Qed.

  Lemma product_before_next xs i : 0 <= i ->
    product_before f xs (i + 1) = product_before f xs i * or_one (residue f (element_at f xs i)).
  Proof.
    intros. unfold product_before. rewrite Z.add_1_r, Z2Nat.inj_succ, seq_S, fold_left_app by assumption.
    cbn [fold_left Nat.add]. now rewrite Z2Nat.id.
  Qed.

  Lemma or_one_nonzero xs : ~ or_one (residue f xs) === 0.
  Proof.
    pose proof (usable_large f f_usable). unfold or_one. destruct (Z.eqb_spec (residue f xs) 0).
    - intros ?%congruent_small; lia.
    - now rewrite residue_zero.
  Qed.

  Lemma product_nonzero xs : prime p -> forall i, 0 <= i -> ~ product_before f xs i === 0.
  Proof.
    intros p_prime. apply natlike_ind.
    - pose proof (usable_large f f_usable). change (~ 1 === 0). intros ?%congruent_small; lia.
    - intros i ? ?. rewrite <- Z.add_1_r, product_before_next by assumption. auto using nonzero_product, or_one_nonzero.
  Qed.

  Lemma factor_represents xs one : has_form f Tight xs -> represents f Tight one 1 ->
    represents f Tight (if residue f xs =? 0 then one else xs) (or_one (residue f xs)).
  Proof. unfold or_one. destruct (residue f xs =? 0); auto using represents_itself. Qed.

  (** Steps over [take_factor], for an element that is [valid]. *)
  Local Ltac take_factor valid one tested factor :=
    by_flag tested; let chosen := fresh in intros chosen;
    pose proof (factor_represents _ _ valid one) as factor; rewrite <- chosen in factor.

  Lemma way_up_sound : sound (way_up f).
  Proof.
    enter. set (a := view m "a" 0 (word_bytes f) _). intros valid.
    field_step. intros zero. field_step. intros one. field_step. intros first. step.
    loop (fun i => [("i", i)])
         (fun i => [Slice "products" 0 (element_size * i); Slice "total" 0 (element_size); Slice "is_zero" 0 8;
                    Slice "factor" 0 (element_size)])
         (fun i now => 0 <= i <= given "count" /\ represents f Tight (whole now "total") (product_before f a i) /\
                       forall j, 0 <= j < i -> represents f Tight (item now "products" j) (cofactor f a j))
         (fun i => given "count" - i) 0.
    - split; [lia |]. split; [exact first | lia].
    - intros i now ? (? & total & stored) ?. assert (range : 0 <= i < given "count") by lia.
      pose proof (element_room f _ _ range). specialize (valid i range). unfold a in valid.
      rewrite element_of in valid by assumption.
      field_step. intros tested%tested_word. by_flag tested. intros chosen.
      take_factor valid one tested factor. field_step. intros multiplied.
      step. again (i + 1). split; [lia |]. split.
      + rewrite product_before_next by lia. unfold a at 2. rewrite element_of by assumption.
        now rewrite (represents_residue total), (represents_residue factor) in multiplied.
      + intros j ?. destruct (Z.eq_dec j i) as [-> |].
        { settle. unfold cofactor, a at 1. rewrite chosen, element_of by assumption. now destruct (residue f _ =? 0). }
        assert (earlier : 0 <= j < i) by lia. pose proof (element_room f _ _ earlier). settle. now apply stored.
    - intros i now ? (? & total & stored) ?. assert (i = given "count") as -> by lia.
      leave. split; [| assumption]. intros j ?. rewrite element_of by assumption. now apply stored.
  Qed.

  Definition inverted (a out : list Z) : Prop :=
    has_form f Tight out /\ (prime p -> inverts f (residue f a) (residue f out)).

  Lemma way_down_sound : sound (way_down f).
  Proof.
    enter. set (a := view m "a" 0 (word_bytes f) _). intros (valid & products & total).
    field_step. intros one. field_step. intros [first_valid [_ first]]. step.
    loop (fun i => [("i", i)])
         (fun i => [Slice "out" (element_size * i) (element_size * (given "count" - i)); Slice "is_zero" 0 8;
                    Slice "factor" 0 (element_size); Slice "running" 0 (element_size)])
         (fun i now => 0 <= i <= given "count" /\ has_form f Tight (whole now "running") /\
                       (prime p -> residue f (whole now "running") * product_before f a i === 1) /\
                       forall j, i <= j < given "count" -> inverted (item m "a" j) (item now "out" j))
         (fun i => i) (given "count").
    - split; [lia |]. split; [assumption |]. split; [| lia]. intros p_prime.
      rewrite <- (represents_residue total). apply is_one, first, prime_coprime; trivial.
      pose proof (product_nonzero a p_prime (given "count")) as nonzero.
      rewrite <- (represents_residue total), residue_zero in nonzero by assumption.
      pose proof (residue_bounds f f_usable (whole m "total")). lia.
    - intros next now ? (? & ? & running & finished) ?. step.
      assert (exists i, next = i + 1) as [i ->] by (exists (next - 1); ring). rewrite Z.add_simpl_r.
      assert (range : 0 <= i < given "count") by lia. pose proof (element_room f _ _ range).
      specialize (valid i range). specialize (products i range). rewrite product_before_next in running by lia.
      unfold cofactor in products. unfold a in valid, running at 2, products at 1.
      rewrite (element_of m "a") in valid, products, running by assumption.
      rewrite (element_of m "products") in products by assumption.
      field_step. intros tested%tested_word. take_factor valid one tested factor.
      field_step. intros inverse. field_step. intros multiplied.
      again i. split; [lia |]. split; [settle; show_form |]. split.
      + intros p_prime. settle. rewrite (represents_residue multiplied), (represents_residue factor).
        congruent_using (running p_prime) 1.
      + intros j ?. destruct (Z.eq_dec j i) as [-> |].
        * settle. split; [apply inverse |]. intros p_prime. unfold or_one in running.
          apply (inverts_intro f f_usable); rewrite (represents_residue inverse), (represents_residue products).
          { intros ->. now rewrite Z.mul_0_r. }
          intros nonzero%(coprime_nonzero f f_usable).
          destruct (Z.eqb_spec (residue f (item m "a" i)) 0) as [none | _]; [now destruct nonzero; rewrite none |].
          congruent_using (running p_prime) 1.
        * assert (later : 0 <= i < j) by lia. pose proof (element_room f _ _ later). settle. apply finished. lia.
    - intros i now ? (_ & _ & _ & finished) ->. leave. intros j ?. rewrite !element_of by assumption.
      now apply finished.
  Qed.

  Local Hint Resolve way_up_sound way_down_sound : routines.

  Local Ltac both_ways room further done run :=
    destruct (room run) as (? & ? & ? & ?); [lia |]; step; intros ?; step; intros ?; step; again (done + run, run);
    apply further; [lia | now settle | assumption].

  Theorem batch_inv_sound : sound (batch_inv f).
  Proof.
    enter. intros valid. assert (run_limit = 64) by reflexivity.
    pose (finished done now := 0 <= done <= given "count" /\
                               forall j, 0 <= j < done -> inverted (item m "a" j) (item now "out" j)).
    loop (fun '(done, run) => [("done", done); ("run", run)])
         (fun '(done, _) => [Slice "out" 0 (element_size * done); Slice "total" 0 (element_size);
                             Slice "products" 0 (limb_bytes f * (limbs f * run_limit))])
         (fun '(done, _) => finished done) (fun '(done, _) => given "count" - done) (0, 0).
    - split; lia.
    - intros done last now ? [counted so_far] ?.
      assert (room : forall run, 0 < run <= given "count" - done ->
                0 <= element_size * done /\ 0 <= element_size * run /\
                element_size * done + element_size * run <= element_size * given "count" /\
                all_tight f (view m "a" (element_size * done) (word_bytes f) (limbs f * run)) run).
      { intros run range. do 3 (split; [clear - range limbs_range counted; nia |]). intros i ?.
        rewrite element_from, <- (element_of m "a" (given "count")) by lia. apply valid. lia. }
      assert (further : forall run next, 0 < run <= given "count" - done ->
                view next "out" 0 (word_bytes f) (limbs f * done) = view now "out" 0 (word_bytes f) (limbs f * done) ->
                (forall i, 0 <= i < run ->
                   inverted (element_at f (view m "a" (element_size * done) (word_bytes f) (limbs f * run)) i)
                     (element_at f (view next "out" (element_size * done) (word_bytes f) (limbs f * run)) i)) ->
                finished (done + run) next).
      { intros run next ? kept more. split; [lia |]. intros j ?. destruct (Z.lt_ge_cases j done).
        - rewrite <- (element_of next "out" done), kept, element_of by lia. apply so_far. lia.
        - specialize (more (j - done)). rewrite !element_from, Zplus_minus in more by lia. apply more. lia. }
      step. step; intros sharing.
      + step; intros ?; step.
        * both_ways room further done run_limit.
        * assert (element_size * (given "count" - done) <= element_size * run_limit)
            by (apply Z.mul_le_mono_nonneg_l; lia).
          both_ways room further done (given "count" - done).
      + change (affects here "out" "a" = false) in sharing. both_ways room further done (given "count" - done).
    - intros done last now ? [? all] ?. leave. intros j ?. rewrite !element_of by assumption. apply all. lia.
  Qed.
End Batch.
