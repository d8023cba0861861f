(** * The lifter simulates the machine

    Fix one call, and one valuation that satisfies every statement that the lifter goes on to emit.
    A lifting _simulates_ an action if, whenever the lifting succeeds from a state that is true of
    the machine, the action does not fault and the new state is true of the new machine. *)

From Coq Require Import ZArith List Bool Lia.
From Fieldsmith Require Import Spec.Ir Spec.X86.Instruction Spec.X86.Machine DeadCode.Prune.
From Fieldsmith Require Import Lifter.SymbolicByte Lifter.SymbolicByteProof Lifter.SymbolicMemory.
From Fieldsmith Require Import Lifter.SymbolicMemoryProof Lifter.SingleAssignmentProof Lifter.Lifting.
Import ListNotations.
Local Open Scope Z_scope.

Class call := {
  the_layout : layout;
  rho : environment;
  origin : region -> Z;
  at_entry : machine;
  placement : placed the_layout origin at_entry
}.

Notation value := (operand_value rho).
Notation meaning := (expression_value rho).
Notation address_of := (pointer_value origin).

Definition concrete_event (origin : region -> Z) (e : symbolic_event) : event :=
  {| event_access := kind_of e; event_address := origin (region_of e) + offset_of e; event_bytes := bytes_of e |}.

Definition is_permitted (l : layout) (e : symbolic_event) : Prop :=
  permits l (kind_of e) (region_of e) (offset_of e) = true /\
  permits_all l (kind_of e) (region_of e) (offset_of e) (bytes_of e) = true.

Lemma then_code_app code more : then_code code more = code ++ more.
Proof. destruct more; [now rewrite app_nil_r | reflexivity]. Qed.

Definition anything {A B} (_ : A) (_ : B) : Prop := True.

Section Call.
  Context {the_call : call}.

  Definition spells_out (s : size) (bytes : list symbolic_byte) (x : Z) : Prop :=
    length bytes = size_bytes s /\ describes rho origin bytes x.

  Definition flag_holds (e : option expression) (actual : option bool) : Prop :=
    match e with Some e => exists b, actual = Some b /\ meaning e = Z.b2z b | None => True end.

  Record related (s : state) (m : machine) : Prop := {
    position_holds : rip m = address_of (fst (position s)) (snd (position s));
    registers_hold : forall r, spells_out Qword (register_bytes (register_file s) r) (registers m r);
    flags_hold : forall f, flag_holds (flag_file s f) (flags m f);
    memory_holds : heap_holds the_layout rho origin at_entry (heap_of s) (memory m);
    trace_holds : trace m = map (concrete_event origin) (events s) ++ trace at_entry;
    events_permitted : Forall (is_permitted the_layout) (events s);
    same_permissions : allowed m = allowed at_entry;
    same_direction : direction_flag m = direction_flag at_entry;
    vectors_hold : forall n, describes rho origin (vector_bytes (vector_file s) n) (vector_registers m n)
  }.

  Definition simulates {A B} (f : lifting A) (g : action B) (results : A -> B -> Prop) : Prop :=
    forall s a s' code m, f s = Continue a s' code -> Forall (satisfies rho) code -> related s m ->
      exists b m', g m = Some (b, m') /\ related s' m' /\ results a b.

  (** A lifting that the machine has no step for. *)
  Definition yields {A} (f : lifting A) (P : A -> Prop) : Prop := simulates f (done tt) (fun a _ => P a).

  (** ** Composition *)

  Lemma follow_inversion {A B} (f : lifting A) (k : A -> lifting B) s b s' code :
    follow f k s = Continue b s' code -> Forall (satisfies rho) code ->
    exists a between first second, f s = Continue a between first /\ k a between = Continue b s' second /\
                                   Forall (satisfies rho) first /\ Forall (satisfies rho) second.
  Proof.
    unfold follow. destruct (f s) as [a between first |]; [| discriminate].
    destruct (k a between) as [? ? second |] eqn:continued; [| discriminate].
    rewrite then_code_app. intros [= <- <- <-] ?%Forall_app. now exists a, between, first, second.
  Qed.

  Lemma simulates_follow {A B C D} (f : lifting A) (g : action B) P (k : A -> lifting C) (h : B -> action D) Q :
    simulates f g P -> (forall a b, P a b -> simulates (k a) (h b) Q) -> simulates (follow f k) (and_then g h) Q.
  Proof.
    intros first next s c s' code m lifted satisfied holds.
    destruct (follow_inversion _ _ _ _ _ _ lifted satisfied) as (a & between & ? & ? & one & two & ? & ?).
    destruct (first _ _ _ _ m one) as (b & m' & ran & ? & results); try assumption.
    unfold and_then. rewrite ran. eapply (next _ _ results); eassumption.
  Qed.

  Lemma simulates_after {A C D} (f : lifting A) P (k : A -> lifting C) (h : action D) Q :
    yields f P -> (forall a, P a -> simulates (k a) h Q) -> simulates (follow f k) h Q.
  Proof. intros first next. apply (simulates_follow f (done tt) _ k (fun _ => h) Q first). auto. Qed.

  Lemma simulates_same_action {A B} (f : lifting A) (g h : action B) Q :
    simulates f g Q -> (forall m, h m = g m) -> simulates f h Q.
  Proof. intros simulation same s a s' code m. rewrite same. apply simulation. Qed.

  Lemma simulates_weaken {A B} (f : lifting A) (g : action B) (P Q : A -> B -> Prop) :
    simulates f g P -> (forall a b, P a b -> Q a b) -> simulates f g Q.
  Proof.
    intros simulation weaker s a s' code m lifted satisfied holds.
    destruct (simulation _ _ _ _ _ lifted satisfied holds) as (b & m' & ? & ? & ?). eauto 6.
  Qed.

  Lemma yields_done {A B} (f : lifting A) P (b : B) (Q : A -> B -> Prop) :
    yields f P -> (forall a, P a -> Q a b) -> simulates f (done b) Q.
  Proof.
    intros yielded weaker s a s' code m lifted satisfied holds.
    destruct (yielded _ _ _ _ _ lifted satisfied holds) as (_u & m' & [= _ <-] & ? & ?). exists b, m. auto.
  Qed.

  Lemma simulates_before {A B C} (f : lifting A) (g : action B) P (k : A -> lifting C) (Q : C -> B -> Prop) :
    simulates f g P -> (forall a b, P a b -> yields (k a) (fun c => Q c b)) -> simulates (follow f k) g Q.
  Proof.
    intros first next. apply (simulates_same_action _ (and_then g done)).
    - apply (simulates_follow _ _ _ _ _ _ first). intros a b results. apply (yields_done _ _ _ _ (next _ _ results)).
      auto.
    - intros m. unfold and_then. now destruct (g m) as [[] |].
  Qed.

  Lemma simulates_give {A B} (a : A) (b : B) (Q : A -> B -> Prop) : Q a b -> simulates (give a) (done b) Q.
  Proof. intros ? s ? ? ? m [= <- <- <-] _ ?. now exists b, m. Qed.

  Lemma simulates_refuse {A B} why (g : action B) (Q : A -> B -> Prop) : simulates (refuse why) g Q.
  Proof. discriminate. Qed.

  Lemma simulates_modify change (g : action unit) :
    (forall s m, related s m -> exists m', g m = Some (tt, m') /\ related (change s) m') ->
    simulates (modify change) g anything.
  Proof. intros step s ? ? ? m [= <- <- <-] _ (m' & ? & ?)%step. now exists tt, m'. Qed.

  Lemma simulates_inspect {A B} (look : state -> A) (read : machine -> B) (Q : A -> B -> Prop) :
    (forall s m, related s m -> Q (look s) (read m)) -> simulates (inspect look) (fun m => Some (read m, m)) Q.
  Proof. intros agree s ? ? ? m [= <- <- <-] _ ?. exists (read m), m. auto. Qed.

  (** ** Checks *)

  Lemma require_sound b why : yields (require b why) (fun _ => b = true).
  Proof. destruct b; [now apply simulates_give | apply simulates_refuse]. Qed.

  Lemma require_no_fault b why : simulates (require b why) (fault_unless b) (fun _ _ => b = true).
  Proof. destruct b; [now apply simulates_give | apply simulates_refuse]. Qed.

  Lemma expect_sound {A} (x : option A) why : yields (expect x why) (fun a => x = Some a).
  Proof. destruct x; [now apply simulates_give | apply simulates_refuse]. Qed.

  Lemma known_sound a why : yields (known a why) (fun c => value a = c).
  Proof. destruct a; [apply simulates_refuse | now apply simulates_give]. Qed.

  (** ** Emitting statements *)

  Lemma emit_sound make :
    yields (emit make) (fun made => forall v, In v (statement_results (make (fst made))) ->
                                      value (snd made v) = run_statement rho (make (fst made)) v).
  Proof.
    intros s made s' code m. unfold emit. destruct (forallb _ _) eqn:constants; intros [= <- <- <-] satisfied holds;
      exists tt, m; (split; [reflexivity |]); (split; [now destruct holds |]); cbn [fst snd operand_value].
    - intros v assigned. apply results_from_operands; [| assumption]. apply map_ext_in. intros a used.
      apply (proj1 (forallb_forall _ _) constants) in used. now destruct a.
    - now apply Forall_inv in satisfied.
  Qed.

  Lemma assign_sound type op : yields (assign type op) (fun a => value a = wrap type (operation_value rho op)).
  Proof.
    eapply simulates_after; [apply emit_sound |]. intros [v result] assigned. apply simulates_give.
    cbn [fst snd] in *. rewrite assigned by now left. cbn [run_statement]. unfold update. now rewrite Z.eqb_refl.
  Qed.

  Lemma assign_pair_sound make low high :
    (forall u v, statement_results (make u v) = [u; v] /\
                 run_statement rho (make u v) = update (update rho u low) v high) ->
    yields (assign_pair make) (fun pair => value (fst pair) = low /\ value (snd pair) = high).
  Proof.
    intros shape. eapply simulates_after; [apply emit_sound |]. intros [v result] assigned. apply simulates_give.
    cbn [fst snd] in *. destruct (shape v (v + 1)) as [results runs]. rewrite results, runs in assigned.
    rewrite !assigned by (cbn [In]; auto). unfold update. rewrite !Z.eqb_refl.
    destruct (Z.eqb_spec v (v + 1)); [lia | auto].
  Qed.

  Lemma cast_sound type a : yields (cast type a) (fun b => value b = wrap type (value a)).
  Proof. destruct type; [apply assign_sound | apply assign_sound | now apply simulates_give]. Qed.

  Lemma compute_sound e : forall type, yields (compute type e) (fun a => value a = wrap type (meaning e)).
  Proof.
    induction e as [| ? ? IH | op ? IHa ? IHb | ? IH | ? IH | | ? IHc ? IHa ? IHb]; intros outer;
      cbn [compute expression_value].
    - apply cast_sound.
    - eapply simulates_after; [apply IH | intros ? <-]. apply cast_sound.
    - eapply simulates_after; [apply IHa | cbn [wrap]; intros ? <-].
      eapply simulates_after; [apply IHb | cbn [wrap]; intros ? <-]. destruct op; apply assign_sound.
    - eapply simulates_after; [apply IH | cbn [wrap]; intros ? <-]. apply assign_sound.
    - eapply simulates_after; [apply IH | cbn [wrap]; intros ? <-]. apply assign_sound.
    - apply assign_sound.
    - eapply simulates_after; [apply IHc | cbn [wrap]; intros ? <-].
      eapply simulates_after; [apply IHa | cbn [wrap]; intros ? <-].
      eapply simulates_after; [apply IHb | cbn [wrap]; intros ? <-]. apply assign_sound.
  Qed.

  Lemma compute_exact_sound e : yields (compute Exact e) (fun a => value a = meaning e).
  Proof. apply (compute_sound e Exact). Qed.

  Lemma compute_wrapped_sound s e :
    yields (compute (Unsigned (size_bits s)) e) (fun a => value a = unsigned s (meaning e)).
  Proof. apply (compute_sound e (Unsigned _)). Qed.

  Lemma number_sound bytes x :
    describes rho origin bytes x -> 0 <= x < span (length bytes) -> yields (number bytes) (fun a => value a = x).
  Proof.
    intros holds bounded. unfold number. destruct (as_number bytes) as [e |] eqn:found; [| apply simulates_refuse].
    rewrite <- (Z.mod_small _ _ bounded), <- (as_number_value _ _ _ _ _ found holds). apply compute_exact_sound.
  Qed.
End Call.

(** The proofs walk down a lifting and its action together. [both] takes a step that each of them
    has, [lifter] one that the lifting alone has, and [finally] the action's last step. *)
Tactic Notation "both" uconstr(lemma) := eapply simulates_follow; [apply lemma | cbv beta].
Tactic Notation "lifter" uconstr(lemma) := eapply simulates_after; [apply lemma | cbv beta].
Tactic Notation "finally" uconstr(lemma) := eapply simulates_before; [apply lemma | cbv beta].
