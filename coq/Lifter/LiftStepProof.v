(** * The lifter follows the same instructions as the machine

    Nothing here depends on what the decoder does: it is run on fewer bytes than the machine has,
    and a parser that succeeds on those gives the same result on more. *)

From Coq Require Import ZArith List Bool Lia.
From Fieldsmith Require Import Spec.X86.Instruction Spec.X86.Parser Spec.X86.Decoder Spec.X86.Machine.
From Fieldsmith Require Import Spec.X86.Semantics Spec.X86.Execution Lifter.SymbolicByte Lifter.SymbolicByteProof.
From Fieldsmith Require Import Lifter.SymbolicMemory Lifter.SymbolicMemoryProof Lifter.SingleAssignmentProof.
From Fieldsmith Require Import Lifter.Lifting Lifter.Simulation Lifter.OperandsProof Lifter.LiftInstructionProof.
From Fieldsmith Require Import Lifter.LiftStep.
Local Open Scope Z_scope.

Local Opaque decode.

Lemma parse_more {A} (p : parser A) (some more : Z -> option Z) result :
  (forall i b, some i = Some b -> more i = Some b) -> parse p some = Some result -> parse p more = Some result.
Proof.
  intros extends. unfold parse. generalize 0, (@None (Z * size)).
  induction p as [| | continue IH |]; intros position field; cbn [parse_from]; auto.
  destruct (some position) eqn:fetched; [rewrite (extends _ _ fetched); apply IH | discriminate].
Qed.

Lemma after_expect {A B} (x : option A) why (k : A -> lifting B) s b s' code :
  follow (expect x why) k s = Continue b s' code -> exists a, x = Some a /\ k a s = Continue b s' code.
Proof.
  destruct x as [a |]; [| discriminate]. unfold follow. cbn. intros continued. exists a.
  destruct (k a s); now rewrite ?then_code_app in continued.
Qed.

Lemma after_require {B} condition why (k : lifting B) s b s' code :
  follow (require condition why) (fun _ => k) s = Continue b s' code -> condition = true /\ k s = Continue b s' code.
Proof. destruct condition; [| discriminate]. unfold follow. cbn. destruct (k s); now rewrite ?then_code_app. Qed.

Lemma same_position_eq one other : same_position one other = true -> one = other.
Proof. intros [?%same_region_eq ?%Z.eqb_eq]%andb_true_iff. now apply injective_projections. Qed.

Section Call.
  Context {the_call : call}.
  Variable has : feature -> bool.

  Local Notation intact := (intact the_layout origin at_entry).

  Lemma image_number_value mem section n : forall offset x,
    intact mem -> image_number the_layout section offset n = Some x ->
    peek mem (origin (Section section) + offset) n = x.
  Proof.
    induction n as [| n IH]; intros offset x kept; cbn [image_number peek]; [congruence |].
    destruct (image_byte _ _ _) eqn:low; [| discriminate]. destruct (image_number _ _ _ _) eqn:high; [| discriminate].
    rewrite <- Z.add_assoc, (IH _ _ kept high), (placed_image _ _ _ placement _ _ _ _ kept low). congruence.
  Qed.

  Lemma field_target_value mem section offset next width r target :
    intact mem -> field_target the_layout section offset next width = Some (r, target) ->
    origin r + target =
    origin (Section section) + next + signed width (peek mem (origin (Section section) + offset) (size_bytes width)).
  Proof.
    intros kept. unfold field_target.
    assert (unrelocated : option_map (fun d => (Section section, next + signed width d))
                            (image_number the_layout section offset (size_bytes width)) = Some (r, target) ->
                          origin r + target = origin (Section section) + next +
                            signed width (peek mem (origin (Section section) + offset) (size_bytes width))).
    { destruct (image_number _ _ _ _) eqn:fixed; [| discriminate]. rewrite (image_number_value _ _ _ _ _ kept fixed).
      intros [= <- <-]. ring. }
    destruct width; try exact unrelocated.
    destruct (relocation_at _ _ _) as [[] |] eqn:relocation; [| exact unrelocated].
    cbn [size_bytes]. rewrite (placed_relocations _ _ _ placement _ _ _ _ _ kept relocation). intros [= <- <-]. ring.
  Qed.

  Lemma decoded_next s m section offset p :
    related s m -> position s = (Section section, offset) ->
    permits the_layout Execute (Section section) offset = true ->
    parse decode (fun byte => image_byte the_layout section (offset + byte)) = Some p -> next_instruction m = Some p.
  Proof.
    intros holds there executable. pose proof (position_holds _ _ holds) as here.
    pose proof (heap_intact _ _ _ _ _ _ (memory_holds _ _ holds)) as kept.
    rewrite there in here. cbn [fst snd] in here. rewrite (permitted_address _ _ _ executable) in here.
    apply parse_more. intros ? ? fixed.
    now rewrite here, <- Z.add_assoc, (placed_image _ _ _ placement _ _ _ _ kept fixed).
  Qed.

  Lemma lift_step_decodes {s p s' code m} :
    lift_step the_layout has s = Continue p s' code -> related s m -> next_instruction m = Some p.
  Proof.
    unfold lift_step. intros lifted holds. destruct (position s) as [[| | section | | |] offset] eqn:there; try easy.
    apply after_require in lifted as [executable lifted]. apply after_expect in lifted as (q & decoded & lifted).
    apply after_expect in lifted as (? & _ & lifted). do 2 apply after_require in lifted as [_ lifted].
    unfold follow at 1 in lifted. destruct (follow _ _ s); [injection lifted as <- _ _ | discriminate].
    now apply (decoded_next s m section offset).
  Qed.

  Lemma lift_step_sound : simulates (lift_step the_layout has) (step has) anything.
  Proof.
    intros s i s' code m lifted satisfied holds. pose proof (position_holds _ _ holds) as here.
    pose proof (heap_intact _ _ _ _ _ _ (memory_holds _ _ holds)) as kept. unfold lift_step in lifted.
    destruct (position s) as [[| | section | | |] offset] eqn:there; try discriminate. unfold lift_step_at in lifted.
    apply after_require in lifted as [executable lifted]. apply after_expect in lifted as (p & decoded & lifted).
    apply after_expect in lifted as (relative & targeted & lifted).
    apply after_require in lifted as [short lifted]. apply after_require in lifted as [available lifted].
    cbn [fst snd] in here. rewrite (permitted_address _ _ _ executable) in here.
    unfold step. rewrite (decoded_next s m section offset p) by assumption.
    cbv zeta. rewrite short, available, here. replace (option_map _ (relative_field p)) with (resolved relative).
    - refine ((_ : simulates _ _ anything) _ _ _ _ _ lifted satisfied holds).
      apply (simulates_before _ _ (@anything unit unit)); [| intros; now apply simulates_give].
      change (and_then (fault_unless _) (fun _ => ?rest)) with rest.
      effect note_access_sound. effect go_to_sound; [now rewrite <- Z.add_assoc |]. apply lift_instruction_sound.
    - unfold relative_target in targeted.
      destruct (relative_field p) as [[field width] |]; [| now injection targeted as <-].
      destruct (field_target _ _ _ _ _) as [[r target] |] eqn:found; [| discriminate]. injection targeted as <-.
      cbn [resolved option_map fst snd]. unfold pointer_value.
      now rewrite (field_target_value _ _ _ _ _ _ _ kept found), !Z.add_assoc.
  Qed.

  Definition address_at (p : region * Z) : Z := pointer_value origin (fst p) (snd p).

  (** The machine may have more calls open, [below] those that the lifter knows of. *)
  Lemma match_calls_sound below {calls from p s calls' s' code m m'} :
    match_calls calls from p s = Continue calls' s' code ->
    rip m = address_at from -> next_instruction m = Some p -> step has m = Some (tt, m') -> related s m' ->
    s' = s /\ matched_step has (map address_at calls ++ below) m = Some (map address_at calls' ++ below, m').
  Proof.
    unfold match_calls, matched_step. intros lifted here -> -> holds.
    destruct (parsed_value p); try now injection lifted as <- <- _.
    - destruct (same_position _ _); [discriminate | injection lifted as <- <- _].
      rewrite here. unfold address_at, pointer_value, unsigned. now rewrite Zplus_mod_idemp_l, <- Z.add_assoc.
    - destruct calls as [| due earlier]; [discriminate |].
      destruct (same_position _ _) eqn:answered; [injection lifted as <- <- _ | discriminate].
      apply same_position_eq in answered as <-. cbn [map app]. now rewrite (position_holds _ _ holds), Z.eqb_refl.
  Qed.

  Lemma lift_signal_stays {red_zone s top s' code} :
    lift_signal the_layout red_zone s = Continue top s' code -> position s' = position s.
  Proof.
    unfold lift_signal. destruct (as_pointer _) as [[[] ?] |]; try discriminate.
    destruct (_ && _); [now intros [= _ <- _] | discriminate].
  Qed.

  Variables stack_bytes red_zone : Z.
  Hypothesis own_stack : forall o, - stack_bytes <= o < 0 -> permits the_layout Write Stack o = true.
  Hypothesis stack_ends : forall o, permits the_layout Read Stack o = true -> - stack_bytes <= o.

  Lemma lift_signal_sound noise :
    simulates (lift_signal the_layout red_zone) (signal (origin Stack - stack_bytes) red_zone noise) anything.
  Proof.
    intros s top s' code m lifted _ holds. unfold lift_signal in lifted.
    destruct (as_pointer _) as [[[] offset] |] eqn:found; try discriminate.
    destruct (_ && _) eqn:checks; [| discriminate]. injection lifted as -> <- _.
    rewrite !andb_true_iff, !Z.leb_le in checks. destruct checks as [[readable ?] ?].
    apply (as_pointer_value rho origin _ _ _ (registers m RSP)) in found as [_ rsp]; [| apply holds].
    rewrite (permitted_address _ _ _ readable) in rsp.
    unfold signal. destruct (Z.ltb_spec (register_value m RSP) (origin Stack - stack_bytes)) as [below | _].
    { apply stack_ends in readable. unfold register_value in below. lia. }
    eexists _, _. split; [reflexivity | split; [| exact I]]. split; try apply holds.
    apply (forget_below_sound _ _ _ _ placement _ (memory m)); [apply holds |].
    intros a. cbn [with_memory changed memory]. unfold register_value. rewrite rsp.
    destruct (_ && _) eqn:exposed; [right | now left]. apply andb_true_iff in exposed as [?%Z.leb_le ?%Z.ltb_lt].
    exists (a - origin Stack). repeat split; try apply own_stack; lia.
  Qed.

  Theorem lift_until_sound noise below {arrived fuel} : forall {calls s steps s' code m},
    lift_until the_layout has red_zone arrived fuel calls s = Continue steps s' code ->
    Forall (satisfies rho) code -> related s m ->
    exists m', run_steps has (origin Stack - stack_bytes) red_zone noise (length steps)
                         (map address_at calls ++ below) m = Some (below, m') /\
               related s' m' /\ arrived (position s') = true.
  Proof.
    induction fuel as [| fuel IH]; intros calls s steps s' code m lifted satisfied holds; cbn [lift_until] in lifted;
      destruct (arrived (position s)) eqn:there; try discriminate.
    1, 2: destruct calls; [injection lifted as <- <- _; now exists m | discriminate].
    apply follow_inversion in lifted as (top & s1 & ? & ? & signalled & lifted & ? & ?); [| assumption].
    apply follow_inversion in lifted as (next & s2 & ? & ? & stepped & lifted & ? & ?); [| assumption].
    apply follow_inversion in lifted as (calls' & s3 & ? & ? & matched & lifted & ? & ?); [| assumption].
    apply follow_inversion in lifted as (rest & s4 & ? & ? & continued & [= <- <- _] & ? & ?); [| assumption].
    cbn [length run_steps]. unfold and_then.
    edestruct (lift_signal_sound (noise (length rest))) as (_u & m1 & -> & holds1 & _); try eassumption.
    unfold blame_start in stepped. destruct (lift_step _ _ s1) eqn:one; [injection stepped as -> -> -> | discriminate].
    edestruct lift_step_sound as ([] & m2 & ran & holds2 & _); [exact one | assumption | exact holds1 |].
    rewrite <- (lift_signal_stays signalled) in matched.
    destruct (match_calls_sound below matched (position_holds _ _ holds1) (lift_step_decodes one holds1) ran holds2)
      as [-> ->].
    eauto.
  Qed.
End Call.

Arguments lift_until_sound the_call {has stack_bytes red_zone} own_stack stack_ends noise below
  {arrived fuel calls s steps s' code m}.
