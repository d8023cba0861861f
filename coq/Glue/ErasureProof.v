(** * Erasing the stack and the registers *)

From Coq Require Import ZArith String List Bool Lia.
From Fieldsmith Require Import Spec.X86.Instruction Spec.X86.Machine Spec.X86.Lanes Spec.X86.Semantics Spec.Function.
From Fieldsmith Require Import Lifter.SymbolicByteProof Procedure.Language Procedure.Meaning Glue.Lines Glue.Frame.
From Fieldsmith Require Import Glue.Simplify Glue.CompileExpression Glue.CompileProcedure Glue.StackUse.
From Fieldsmith Require Import Glue.LocalityProof Glue.RunsProof Glue.TriplesProof Glue.InstructionsProof.
From Fieldsmith Require Import Glue.ArgumentsProof Glue.BehaviourProof Glue.FrameProof Glue.BodyProof.
From Fieldsmith Require Import Glue.ExpressionProof.
Import ListNotations.
Local Open Scope Z_scope.

Lemma poke_zeros bytes : forall mem address a, address <= a < address + Z.of_nat bytes ->
  poke mem address bytes 0 a = 0.
Proof.
  induction bytes as [| n IH]; intros mem address a ?; [lia |]. cbn [poke]. destruct (Z.eq_dec a address) as [-> |].
  - now rewrite poke_outside, Z.eqb_refl by lia.
  - apply IH. lia.
Qed.

(** An instruction that changed only vector registers. *)
Definition with_other_vectors (s s' : machine) : Prop := s' = with_vector_registers s (vector_registers s').

Lemma clear_vector_runs n s :
  exists s', execute None (vector_clearing n) s = Some (tt, s') /\ with_other_vectors s s' /\
             forall k, vector_registers s' k = if Nat.eqb k n then 0 else vector_registers s k.
Proof.
  replace (execute None _) with (execute_vector None (VectorLogic VPXOR 16 n n (Vreg n)))
    by (unfold vector_clearing; now destruct (Nat.ltb n 16)).
  cbv [execute_vector read_vector read_vector_register write_vector write_vector_register and_then vector_logic].
  rewrite Z.lxor_nilpotent. eexists. now repeat split.
Qed.

Lemma clear_upper_runs s : exists s', execute None (Vector VZEROUPPER) s = Some (tt, s') /\ with_other_vectors s s'.
Proof.
  cbn [execute execute_vector]. revert s. induction (seq 0 16) as [| n rest IH]; intros s; [exists s; now destruct s |].
  cbn [fold_right]. unfold and_then at 1. cbv [move_vector] in IH |- *. unfold and_then at 1.
  cbn [read_vector write_vector]. unfold read_vector_register at 1, write_vector_register at 1. cbv zeta.
  edestruct IH as (s' & ran & same). exists s'. split; [exact ran | exact same].
Qed.

Section Procedure.
  Context {the_world : world} {the_links : linking} {the_procedure : activation}.
  Implicit Types (g : ghost) (P Q : assertion).

  Lemma triple_vectors i P Q :
    is_plain i -> steady P ->
    (forall g s, P g s -> exists s', execute None i s = Some (tt, s') /\ with_other_vectors s s' /\ Q g s') ->
    triple P [Do i] Q.
  Proof.
    intros plain stays does. apply (triple_line _ _ _ stays). intros p q decoded.
    apply (goes_by _ _ _ _ _ _ (fun _ => []) decoded plain stays).
    intros g s (s' & ran & same & ?)%does well there. exists s'. split; [assumption |].
    split; [rewrite same; now destruct well | split; [| split]]; trivial; now rewrite same.
  Qed.

  Lemma triple_clearing r P Q :
    steady P ->
    (forall g s s', P g s -> near [r] s s' -> register_value s' r = 0 ->
      (forall f, flags s' f = Some (same_flag f ZF)) -> Q g s') ->
    triple P [clear_register r] Q.
  Proof.
    intros stays post. apply (triple_rewriting [r] _ _ _ (fun _ => [])); [easy | assumption |]. intros g s holds _.
    split; [constructor |]. start_running. cbv [read_source read read_register logic_result]. rewrite Z.lxor_nilpotent.
    finish_running. intros close. apply (post _ _ _ holds close); [now read_result | now intros []].
  Qed.

  (** ** After the body *)

  Definition delivered g (s : machine) : Prop :=
    promises spec (on_entry spec (entered g)) (on_return spec (entered g) s) (if answers spec then
      register_value s RAX else 0).

  Lemma delivered_still g s s' :
    launched g -> delivered g s -> (answers spec = true -> register_value s' RAX = register_value s RAX) ->
    (forall a, ~ limit <= a < entry_top g -> memory s' a = memory s a) -> delivered g s'.
  Proof.
    unfold delivered. intros is_launched promised answer same.
    replace (on_return spec _ s') with (on_return spec (entered g) s).
    - now destruct (answers spec); [rewrite answer |].
    - apply (f_equal Values), map_ext_in. intros x [listed _]%filter_In. apply same_contents.
      intros a ?%(covered_outside is_launched _ _ listed). symmetry. apply same. unfold stack_argument_bytes in *. lia.
  Qed.

  (** The results are there, and the stack is dirty only from [low] up to [high]. *)
  Record closing (low high : overt -> Z) g (s : machine) : Prop := {
    closing_linked :> linked g s;
    closing_rsp : limit <= sp s <= entry_top g - 8;
    closing_delivered : delivered g s;
    closing_clean : clean_outside g (low g) (high g) (memory s)
  }.

  (** RSP, and those that may be cleared. *)
  Definition is_free (r : register) : Prop := ~ In r kept_registers /\ (answers spec = true -> r <> RAX).

  Lemma closing_after low high low' high' g s s' :
    closing low high g s -> (forall r, ~ is_free r -> register_value s' r = register_value s r) ->
      limit <= sp s' <= entry_top g - 8 ->
    (forall a, ~ limit <= a < entry_top g - 8 -> memory s' a = memory s a) ->
    (quiet -> forall a, limit <= a < entry_top g - 8 -> ~ low' (seen g) <= a < high' (seen g) ->
       memory s' a = 0 \/ memory s' a = memory s a /\ ~ low (seen g) <= a < high (seen g)) ->
    closing low' high' g s'.
  Proof.
    intros [link _ promised clean] registers ? same fading. split; trivial.
    - apply (linked_after _ _ _ link); [| auto]. intros r ?. apply registers. now intros [].
    - apply (delivered_still _ _ _ link promised); [| intros; apply same; lia]. intros ?. apply registers.
      now intros [_ []].
    - intros silent a ? ?. destruct (fading silent a) as [| [-> ?]]; trivial; [now left | now apply clean].
  Qed.

  Lemma closing_near low high changed g s s' :
    closing low high g s -> near changed s s' -> Forall is_free changed -> limit <= sp s' <= entry_top g - 8 ->
      closing low high g s'.
  Proof.
    intros holds close free ?. rewrite Forall_forall in free. pose proof (closing_rsp _ _ _ _ holds).
    apply (closing_after _ _ _ _ _ _ _ holds); trivial.
    - intros r ?. apply close. auto.
    - intros a ?. apply (near_above _ _ _ _ close). lia.
    - intros ? a _ ?. right. split; [now apply (near_quiet changed) | assumption].
  Qed.

  Lemma closing_ignores low high changed :
    Forall is_free changed -> ~ In RSP changed -> ignores changed (closing low high).
  Proof.
    intros free ? g s holds. pose proof (frame_bounds holds). pose proof (closing_rsp _ _ _ _ holds).
    split; [unfold on_stack; lia |].
    intros s' close. apply (closing_near _ _ _ _ _ _ holds close free). now rewrite (near_registers _ _ _ close).
  Qed.

  Lemma closing_steady low high : steady (closing low high).
  Proof. now apply (ignores_steady []), closing_ignores. Qed.

  Lemma closing_vectors low high g s s' : closing low high g s -> with_other_vectors s s' -> closing low high g s'.
  Proof. intros holds ->. apply (closing_after _ _ _ _ _ _ _ holds); auto. apply holds. Qed.

  Lemma closing_within low high low' high' g s :
    closing low high g s -> (forall a, low (seen g) <= a < high (seen g) -> low' (seen g) <= a < high' (seen g)) ->
      closing low' high' g s.
  Proof. intros holds wider. apply (closing_after _ _ _ _ _ _ _ holds); trivial; [apply holds | auto 8]. Qed.

  Lemma closing_zeros low high high' g s s' address bytes :
    closing low high g s -> wrote address bytes 0 s s' -> limit <= address ->
      address + Z.of_nat bytes <= entry_top g - 8 ->
    (forall a, high' (seen g) <= a < high (seen g) -> address <= a < address + Z.of_nat bytes) ->
      closing low high' g s'.
  Proof.
    intros holds (registers & _ & poked) ? ? covered.
    apply (closing_after _ _ _ _ _ _ _ holds); rewrite ?poked; trivial.
    - rewrite registers. apply holds.
    - intros a ?. apply poke_outside. lia.
    - intros _ a _ ?. assert (address <= a < address + Z.of_nat bytes \/ ~ address <= a < address + Z.of_nat bytes)
        as [|] by lia.
      + left. now apply poke_zeros.
      + right. split; [now apply poke_outside | specialize (covered a); lia].
  Qed.

  Lemma spare_is_free r : In r (RSP :: spare) -> is_free r.
  Proof. cbn. intros listed. split; [cbn |]; intuition (subst; discriminate). Qed.

  Lemma one_is_free r : In r (RSP :: spare) -> Forall is_free [r].
  Proof. auto using spare_is_free. Qed.

  Definition frame_pointer (v : overt) : Z := entry_top v - 8.
  Definition dirty_for (bytes : Z) : assertion := closing (fun v => frame_pointer v - bytes) frame_pointer.

  (** ** The stack *)

  Section Stack.
    Variables (wide : bool) (erased : Z).
    Hypothesis deep_enough : 0 <= erased /\ 8 + erasure_depth wide erased <= deepest use.

    Local Notation width := (store_width wide).
    Let bytes := round_up width erased.

    Definition floor (v : overt) : Z := let low := frame_pointer v - bytes in if wide then low - low mod 32 else low.

    Lemma bytes_bounds : 0 < width /\ 0 <= erased <= bytes /\ bytes mod width = 0.
    Proof. assert (positive : 0 < width) by now destruct wide. now destruct (round_up_bounds _ erased positive). Qed.

    Lemma floor_bounds g :
      launched g -> 0 <= limit <= floor g /\ floor g + bytes <= frame_pointer g /\ frame_pointer g < top < 2 ^ 64 /\
      if wide then limit <= frame_pointer g - 16 <= floor g + bytes else floor g + bytes = frame_pointer g.
    Proof.
      intros is_launched. pose proof (frame_bounds is_launched) as (? & ? & _ & _ & _ & _ & _ & ?).
      destruct (frame_aligned is_launched) as [_ ?]. pose proof bytes_bounds as sizes. destruct deep_enough as [_ deep].
      unfold erasure_depth in deep. fold bytes in deep. unfold floor, frame_pointer. clear deep_enough. clearbody bytes.
      destruct wide; cbn [store_width] in sizes; Z.div_mod_to_equations; lia.
    Qed.

    Definition zero_ready (s : machine) : Prop := if wide then vector_registers s 0 = 0 else register_value s RDX = 0.

    (** So many bytes above RSP are still dirty. *)
    Definition erasing (left : Z) : assertion :=
      fun g s => closing floor (fun v => floor v + left) g s /\ sp s = floor g /\ zero_ready s.

    Lemma erasing_ignores left : ignores [RCX] (erasing left).
    Proof.
      intros g s (holds & rsp & zero).
      apply (closing_ignores _ _ [RCX]) in holds as [? kept]; [| apply one_is_free; cbn; tauto | now intros [|]].
      split; [assumption |]. intros s' close. split; [auto |]. unfold zero_ready.
      rewrite (near_vectors _ _ _ close), !(near_registers _ _ _ close) by now intros [|]. auto.
    Qed.

    Lemma vector_zeros P Q size a (there : overt -> Z) :
      steady P -> points P a there -> (size = 16 \/ size = 32)%nat ->
      (forall g s, P g s -> vector_registers s 0 = 0 /\ permitted (Build_event Write (there g) size) /\
                            forall s', wrote (there g) size 0 s s' -> Q g s') ->
      triple P [Do (Vector (VMOV size (Vmem a) (Vreg 0)))] Q.
    Proof.
      intros stays pointed sizes post. apply (triple_storing _ there size (fun _ => 0)); [easy | assumption |].
      intros g s holds. destruct (post _ _ holds) as [zero ?]. split; [| assumption].
      cbv [execute execute_vector move_vector read_vector read_vector_register write_vector and_then].
      rewrite (pointed _ _ holds), zero. now destruct sizes as [-> | ->].
    Qed.

    Lemma stack_permitted address size :
      limit <= address -> address + Z.of_nat size <= top -> permitted (Build_event Write address size).
    Proof. intros ? ? a inside. apply may_stack. cbn in inside. lia. Qed.

    Definition lowered (rsp : ghost -> Z) : assertion := with_value RSP rsp (closing floor frame_pointer).

    Lemma lowered_steady rsp : steady (lowered rsp).
    Proof. apply steady_value, closing_steady. Qed.

    Lemma moves_down g s s' rsp :
      closing floor frame_pointer g s -> near [RSP] s s' -> sp s' = rsp g -> floor g <= rsp g <= frame_pointer g ->
        lowered rsp g s'.
    Proof.
      intros holds close ? ?. split; [| assumption]. pose proof (floor_bounds _ holds) as (? & _).
      apply (closing_near _ _ _ _ _ _ holds close); [apply one_is_free; now left | unfold frame_pointer in *; lia].
    Qed.

    Lemma aligns_stack :
      wide = true -> triple (lowered (fun g => frame_pointer g - bytes)) (tl (lower_stack true bytes)) (erasing bytes).
    Proof.
      intros is_wide. pose proof bytes_bounds as (_ & ? & _). pose proof floor_bounds as bounds.
      rewrite is_wide in bounds. apply (triple_cons (lowered floor)).
      { apply (sets_arithmetic _ BitAnd _ _ _ (fun _ => word (-32)) I (lowered_steady _) (holds_value _ _ _));
          [now apply supplies_given, gives_immediate |].
        intros g s s' [holds _] close rsp. specialize (bounds _ holds). apply (moves_down _ _ _ _ holds close); [| lia].
        rewrite rsp. unfold floor. rewrite is_wide. apply (aligned_down _ 5); unfold is_word; lia. }
      apply (triple_cons (fun g s => lowered floor g s /\ vector_registers s 0 = 0)).
      { apply (triple_vectors (vector_clearing 0) _ _ I (lowered_steady _)). intros g s [holds rsp].
        destruct (clear_vector_runs 0 s) as (s' & ? & same & zero).
        exists s'. do 2 (split; [assumption |]).
        split; [split; [now apply (closing_vectors _ _ _ s) | now rewrite same] | apply zero]. }
      apply (vector_zeros _ _ _ _ (fun v => frame_pointer v - 16)); [| | now left |].
      - intros g s [[? kept]%lowered_steady ?]. split; [assumption |]. intros s' close. split; [auto |].
        now rewrite (near_vectors _ _ _ (proj1 close)).
      - apply points_based. intros g s [[holds _] _]. specialize (bounds _ holds). rewrite (linked_rbp _ _ holds).
        apply word_of_word. unfold is_word, frame_pointer in *. lia.
      - intros g s [[holds rsp] zero]. specialize (bounds _ holds). split; [assumption |].
        split; [apply stack_permitted; lia |].
        intros s' written. split; [apply (closing_zeros _ _ _ _ _ _ _ _ holds written); unfold frame_pointer in *;
          lia |].
        unfold zero_ready. destruct written as (-> & -> & _). now rewrite is_wide.
    Qed.

    Lemma lowers_stack : triple (dirty_for erased) (lower_stack wide bytes) (erasing bytes).
    Proof.
      pose proof bytes_bounds as (_ & ? & _). apply (triple_cons (lowered (fun g => frame_pointer g - bytes))).
      { apply (sets_address _ _ _ (fun v => word (frame_pointer v + - bytes)) (closing_steady _ _)).
        - apply points_based. intros g s holds. now rewrite (linked_rbp _ _ holds).
        - intros g s s' holds close rsp. pose proof (floor_bounds _ holds) as (? & ? & ? & _).
          rewrite !(word_of_word (_ + _)) in rsp by (unfold is_word; lia).
          apply (moves_down _ s); [apply (closing_within _ _ _ _ _ _ holds) | assumption | ..]; lia. }
      destruct (bool_dec wide true) as [is_wide | narrow%not_true_is_false];
        [rewrite is_wide; now apply aligns_stack | rewrite narrow].
      apply (triple_clearing _ _ _ (lowered_steady _)). intros g s s' [holds rsp] close zero _.
      pose proof (floor_bounds _ holds) as (_ & _ & _ & exact). unfold erasing, zero_ready.
      rewrite narrow in exact |- *.
      rewrite (near_registers _ _ _ close RSP) by now intros [|]. split; [| split; [lia | assumption]].
      apply (closing_ignores _ _ [RDX]) in holds as [_ kept]; [| apply one_is_free; cbn; tauto | now intros [|]].
      apply (closing_within _ _ _ _ _ _ (kept _ close)). lia.
    Qed.

    (** With RCX at [offset] if the stores are [indexed]. *)
    Definition erasing_from (indexed : bool) (offset left : Z) : assertion :=
      fun g s => erasing left g s /\ (if indexed then register_value s RCX else 0) = offset.

    Lemma erasing_from_steady indexed offset left : steady (erasing_from indexed offset left).
    Proof.
      intros g s [[? kept]%(ignores_steady _ _ (erasing_ignores left)) ?]. split; [assumption |]. intros s' close.
      split; [auto |]. now rewrite (near_registers _ _ _ (proj1 close)).
    Qed.

    Lemma stores_zeros (indexed : bool) offset top' :
      0 <= offset + top' - width -> offset + top' <= bytes ->
      triple (erasing_from indexed offset (offset + top'))
             [store_zeros wide (Indexed (Some RSP) (if indexed then Some (RCX, 1) else None) (top' - width))]
             (erasing_from indexed offset (offset + (top' - width))).
    Proof.
      intros ? ?. set (P := erasing_from _ _ (offset + top')). set (there v := floor v + offset + (top' - width)).
      pose proof bytes_bounds as (? & _).
      assert (pointed : points P (Indexed (Some RSP) (if indexed then Some (RCX, 1) else None) (top' - width)) there).
      { destruct indexed; [apply points_indexed | apply points_based]; intros g s [(holds & -> & _) index];
          pose proof (floor_bounds _ holds) as (? & ? & ? & _); rewrite word_of_word; unfold is_word, there; lia. }
      assert (post : forall size g s, Z.of_nat size = width -> P g s -> permitted (Build_event Write (there g) size) /\
                forall s', wrote (there g) size 0 s s' -> erasing_from indexed offset (offset + (top' - width)) g s').
      { intros size g s ? [(holds & ? & ?) ?]. pose proof (floor_bounds _ holds) as (? & ? & ? & _).
        unfold there, frame_pointer in *.
        split; [apply stack_permitted; lia |]. intros s' written. pose proof written as (registers & vectors & _).
        unfold erasing_from, erasing, zero_ready. rewrite !registers, vectors. split; [split |]; auto.
        apply (closing_zeros _ _ _ _ _ _ _ _ holds written); lia. }
      assert (zero : forall g s, P g s -> zero_ready s) by now intros g s [(_ & _ & ?) _]. unfold zero_ready in zero.
      unfold store_zeros.
      destruct (bool_dec wide true) as [kind | kind%not_true_is_false]; rewrite kind in zero; rewrite kind at 1.
      - apply (vector_zeros _ _ _ _ there (erasing_from_steady _ _ _) pointed); [now right |]. intros g s holds.
        split; [exact (zero _ _ holds) | apply post; [now rewrite kind | assumption]].
      - apply (triple_store _ _ Qword _ _ there (fun _ =>
          0) (erasing_from_steady _ _ _) pointed (gives_word _ _ _ zero)).
        intros g s. apply post. now rewrite kind.
    Qed.

    Lemma stores_many (indexed : bool) offset stores : forall top' left,
      left = offset + top' - Z.of_nat stores * width -> 0 <= left -> offset + top' <= bytes ->
      triple (erasing_from indexed offset (offset + top')) (zeros_below wide (if indexed then
        Some (RCX, 1) else None) top' stores)
             (erasing_from indexed offset left).
    Proof.
      pose proof bytes_bounds as (? & _). induction stores as [| stores IH]; intros top' left ? ? ?.
      - replace left with (offset + top') by lia. apply triple_nil, entails_itself.
      - eapply triple_cons; [apply stores_zeros | apply IH]; nia.
    Qed.

    Local Notation turn_bytes := (8 * width).
    Local Notation counting left := (erasing_from true left left).

    Lemma counting_ignores left : ignores [] (counting left).
    Proof.
      apply (ignores_value [] RCX (fun _ => left));
        [apply (ignores_fewer _ _ _ (erasing_ignores left)), incl_nil_l | easy].
    Qed.

    Lemma erases_turn left :
      0 <= left -> left + turn_bytes <= bytes ->
      triple (counting (left + turn_bytes)) (erasing_turn wide ++ [compare RCX (Imm 0)])
        (compared (fun _ => left) (fun _ => 0) (counting left)).
    Proof.
      intros ? ?. pose proof bytes_bounds as (? & _). apply (triple_app (counting left)).
      1: apply (triple_app (erasing_from true left (left + turn_bytes))).
      - apply (sets_arithmetic _ Subtracted _ _ (fun _ => left + turn_bytes)
          (fun _ => word turn_bytes) I (erasing_from_steady _ _ _)).
        + now intros g s [].
        + now apply supplies_given, gives_immediate.
        + intros g s s' [holds _] close count. split; [now apply (erasing_ignores _ _ _ holds) |]. rewrite count.
          pose proof (floor_bounds _ (proj1 holds)) as (? & ? & ? & _). cbn [operator_value]. unfold word.
          rewrite Zminus_mod_idemp_r, Z.add_simpl_r. apply Z.mod_small. lia.
      - apply (stores_many true left 8 turn_bytes left); lia.
      - apply triple_compare; [apply counting_ignores | now intros g s [] | now apply supplies_given, gives_immediate].
    Qed.

    Lemma erases_in_turns turns :
      0 < turns -> turns * turn_bytes <= bytes ->
        triple (erasing (turns * turn_bytes)) (erasing_loop wide turns) (erasing 0).
    Proof.
      intros positive within. pose proof bytes_bounds as (? & _). apply (triple_cons (counting (turns * turn_bytes))).
      { apply (sets_constant _ _ _ (ignores_steady _ _ (erasing_ignores _))). intros g s s' holds close count.
        split; [now apply (erasing_ignores _ _ _ holds) |].
        pose proof (floor_bounds _ (proj1 holds)) as (? & ? & ? & _).
        rewrite count. apply word_of_word. unfold is_word. nia. }
      change (_ :: _) with ([Label 0 true] ++
        (erasing_turn wide ++ [compare RCX (Imm 0)] ++ [Jump (Some (code_of (opposite equal))) 0])).
      rewrite (app_assoc (erasing_turn wide)). intros p q (head & label & (latch & turn & jump)%placed_app)%placed_app.
      apply (goes_on _ _ _ (triple_label _ _ _ (erasing_from_steady _ _ _) _ _ label)).
      assert (once : forall left, 0 <= left -> left + turn_bytes <= bytes ->
                goes (at_ head (counting (left + turn_bytes))) (at_ (if left =? 0 then q else head) (counting left))).
      { intros left low high. apply (goes_on _ _ _ (erases_turn left low high _ _ turn)).
        destruct (goes_by_condition _ _ (fun _ => left) (fun _ => 0) _ _ _ (counting_ignores left) jump)
          as (? & linked & jumps).
        rewrite (placed_label _ _ _ _ _ label linked) in jumps. revert jumps.
        cbv [relation_holds opposite equal is_order is_opposite]. now destruct (left =? 0). }
      revert within. pattern turns. apply Zlt_lower_bound_ind with (z := 1); [| lia]. clear turns positive.
      intros turns IH ? ?. replace (turns * turn_bytes) with ((turns - 1) * turn_bytes + turn_bytes) by ring.
      eapply goes_on; [apply once; nia |].
      destruct (Z.eqb_spec ((turns - 1) * turn_bytes) 0) as [-> |]; [| apply IH; nia].
      apply goes_nowhere. now intros g s [? []].
    Qed.

    Theorem erases_stack : triple (dirty_for erased) (erase_stack wide erased) (dirty_for 0).
    Proof.
      pose proof bytes_bounds as (? & ? & whole). unfold erase_stack. fold bytes.
      apply Z_div_exact_full_2 in whole; [| lia].
      set (stores := bytes / width) in *. set (turns := if stores <=? 32 then 0 else stores / 8).
      assert (0 <= 8 * turns <= stores) by (assert (0 <= stores) by nia; unfold turns; destruct (_ <=? _);
        Z.div_mod_to_equations; lia).
      clearbody turns stores. apply (triple_app _ _ _ _ _ lowers_stack), (triple_app (erasing (turns * turn_bytes))).
      - apply (triple_from (erasing_from false 0 (0 + bytes))); [now intros g s ? |].
        eapply triple_then; [apply (stores_many false _ _ _ (turns * turn_bytes)); rewrite ?Z2Nat.id;
          nia | now intros g s []].
      - apply (triple_then _ _ (erasing 0)); [| intros g s [holds _]; apply (closing_within _ _ _ _ _ _ holds); lia].
        destruct (Z.eqb_spec turns 0) as [-> |]; [apply triple_nil, entails_itself | apply erases_in_turns; nia].
    Qed.
  End Stack.

  (** ** The registers *)

  Definition zero_vectors (done : list nat) :
    assertion := fun g s => dirty_for 0 g s /\ forall n, In n done -> vector_registers s n = 0.

  Lemma zero_vectors_ignores done changed :
    Forall is_free changed -> ~ In RSP changed -> ignores changed (zero_vectors done).
  Proof.
    intros free apart g s [[? kept]%(closing_ignores _ _ _ free apart) ?]. split; [assumption |]. intros s' close.
    split; [now apply kept | now rewrite (near_vectors _ _ _ close)].
  Qed.

  Lemma zero_vectors_steady done : steady (zero_vectors done).
  Proof. now apply (ignores_steady []), zero_vectors_ignores. Qed.

  Lemma clears_vectors all : triple (zero_vectors []) (map clear_vector all) (zero_vectors all).
  Proof.
    induction all as [| n all IH] using rev_ind; [apply triple_nil, entails_itself |]. rewrite map_app.
    assert (plain : is_plain (vector_clearing n)) by (unfold vector_clearing; now destruct (Nat.ltb n 16)).
    apply (triple_app _ _ _ _ _ IH), (triple_vectors _ _ _ plain (zero_vectors_steady _)). intros g s [holds zeros].
    destruct (clear_vector_runs n s) as (s' & ? & ? & zero). exists s'. do 2 (split; [assumption |]).
    split; [now apply (closing_vectors _ _ _ s) |]. intros k listed%in_app_or. rewrite zero.
    destruct (Nat.eqb_spec k n); [reflexivity | apply zeros; cbn in listed; intuition congruence].
  Qed.

  Definition zero_registers (done : list register) (P : assertion) : assertion :=
    fun g s => P g s /\ (forall r, In r done -> register_value s r = 0) /\
      (done <> [] -> forall f, flags s f = Some (same_flag f ZF)).

  Lemma clears_registers P all :
    steady P -> (forall r, In r all -> ignores [r] P) -> triple P (map clear_register all) (zero_registers all P).
  Proof.
    intros stays. induction all as [| r all IH] using rev_ind; intros ignored; [now apply triple_nil; intros g s |].
    rewrite map_app. eapply triple_app; [apply IH; auto using in_or_app |]. apply triple_clearing.
    - intros g s ([? kept]%stays & ? & ?). split; [assumption |]. intros s' close. split; [auto |].
      rewrite (proj2 close). split; [| assumption]. intros other ?. rewrite (near_registers _ _ _ (proj1 close)); auto.
    - intros g s s' (holds & zeros & _) close ? ?.
      split; [apply (ignored r (in_elt _ _ _) _ _ holds), close | split; [| trivial]].
      intros other listed%in_app_or.
      destruct (same_register other r) eqn:same; [now apply same_register_eq in same as -> |].
      assert (~ In other [r]) by (intros [-> | []]; now rewrite same_register_refl in same).
      rewrite (near_registers _ _ _ close); intuition.
  Qed.

  Theorem erases_registers count :
    triple (dirty_for 0) (erase_registers count (answers spec))
           (fun g s => dirty_for 0 g s /\ cleared (answers spec) count s).
  Proof.
    apply (triple_app (zero_vectors (seq 0 count))).
    - destruct count; [now apply triple_nil; intros g s |]. refine (triple_cons _ _ _ _ _ _ (clears_vectors _)).
      apply (triple_vectors (Vector VZEROUPPER) _ _ I (closing_steady _ _)). intros g s ?.
      destruct (clear_upper_runs s) as (s' & ? & ?).
      exists s'. do 2 (split; [assumption |]). split; [now apply (closing_vectors _ _ _ s) | easy].
    - eapply triple_then; [apply (clears_registers _ _ (zero_vectors_steady _)) |].
      + intros r listed. assert (In r spare \/ r = RAX /\ answers spec = false) as [spared | [-> silent]]
          by (destruct (answers spec); [| destruct listed]; auto).
        * apply zero_vectors_ignores; [apply one_is_free; now right | intros [-> | []]; cbn in spared;
            intuition discriminate].
        * apply zero_vectors_ignores; [| now intros [|]].
          repeat constructor; [cbn; intuition discriminate | congruence].
      + intros g s ([? vectors] & ? & flagged). split; [assumption |]. split; [assumption |].
        split; [apply flagged; now destruct (answers spec) |]. intros n ?. apply vectors, in_seq. lia.
  Qed.
End Procedure.
