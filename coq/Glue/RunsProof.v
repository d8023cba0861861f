(** * Runs, whatever signals do

    All the routines of one outermost call run in one [world]. There, [eventually Q] says that a state leads to one
    of which [Q] holds. [goes P Q] says so of every state that meets [P], and adds that what the run touches depends
    only on what is public. So constant time needs no proof of its own. *)

From Coq Require Import ZArith String List Bool Lia.
From Fieldsmith Require Import Spec.X86.Instruction Spec.X86.Parser Spec.X86.Machine Spec.X86.Semantics.
From Fieldsmith Require Import Spec.X86.Execution Spec.X86.Image Lifter.SymbolicMemoryProof.
From Fieldsmith Require Import Procedure.Meaning Glue.LocalityProof.
Import ListNotations.
Local Open Scope Z_scope.

Class world := {
  the_image : image;
  base : nat -> Z;
  has : feature -> bool;
  (** The stack goes from [limit] up to [top]. Signals spare [red] bytes. *)
  limit : Z;
  top : Z;
  red : Z;
  (** The footprint of the outermost call. *)
  may : access -> Z -> Prop;

  red_bound : 0 <= red;
  stack_bounds : 0 <= limit /\ top < 2 ^ 64;
  may_bounds : forall kind a, may kind a -> 0 <= a < 2 ^ 64;
  may_stack : forall a, limit <= a < top -> may Read a /\ may Write a;
  may_image : forall code a, in_section the_image base code a -> may (if code then Execute else Read) a /\
    ~ may Write a;
  relocations_inside : forall s offset f, In s (sections the_image) -> In (offset, f) (relocations s) ->
    0 <= offset /\ offset + Z.of_nat (fixup_bytes f) <= Z.of_nat (length (contents s))
}.

(** What is public of a procedure that is under way: RSP on entry, its public arguments, and its variables. *)
Record overt := { entry_top : Z; known : list (string * Z); bound : bindings }.

Record ghost := { seen :> overt; entered : machine; stored_in : storage }.

Definition assertion := ghost -> machine -> Prop.

Definition noted (s : machine) (events : list event) : machine := with_trace s (events ++ trace s).

Lemma noted_nothing s : noted s [] = s.
Proof. now destruct s. Qed.

Notation sp s := (register_value s RSP).

Section InWorld.
  Context {the_world : world}.

  (** No signal touches the stack. *)
  Definition quiet : Prop := red = 2 ^ 64.

  Definition permitted (e : event) : Prop :=
    forall a, event_address e <= a < event_address e + Z.of_nat (event_bytes e) -> may (event_access e) a.

  Record healthy (s : machine) : Prop := {
    still_loaded : loaded the_image base (memory s);
    still_allowed : forall kind a, may kind a -> allowed s kind a = true;
    all_permitted : Forall permitted (trace s)
  }.

  Lemma loaded_kept mem mem' :
    loaded the_image base mem -> (forall a, ~ may Write a -> mem' a = mem a) -> loaded the_image base mem'.
  Proof.
    intros held same i s found. destruct (held i s found) as [bytes fields].
    assert (kept : forall a, in_range (base i) (Z.of_nat (length (contents s))) a -> mem' a = mem a).
    { intros a ?. apply same, (may_image (is_code s)). now exists i, s. }
    unfold in_range in kept. split.
    - intros offset byte listed. rewrite kept; [auto |].
      assert (offset < length (contents s))%nat by (apply nth_error_Some; congruence). lia.
    - intros offset target addend listed. rewrite <- (fields _ _ _ listed). f_equal. apply peek_same. intros a ?.
      apply kept. apply (relocations_inside _ _ _ (nth_error_In _ _ found)) in listed. cbn [fixup_bytes] in listed. lia.
  Qed.

  Lemma healthy_after events s s' :
    healthy s -> Forall permitted events -> trace s' = events ++ trace s -> allowed s' = allowed s ->
    (forall a, ~ may Write a -> memory s' a = memory s a) -> healthy s'.
  Proof.
    intros [] ? traced rights ?. split; [eapply loaded_kept; eassumption | now rewrite rights |].
    rewrite traced. now apply Forall_app.
  Qed.

  Lemma touch_permitted kind address bytes s :
    let e := Build_event kind address bytes in
    healthy s -> permitted e -> touch kind address bytes s = Some (tt, noted s [e]).
  Proof.
    intros e well fine. unfold touch. rewrite (proj2 (forallb_forall _ _)); [reflexivity |].
    intros a ?%in_addresses. now apply well, fine.
  Qed.

  (** ** Eventually *)

  Definition next (noise : Z -> Z) (calls : list Z) : action (list Z) :=
    and_then (signal limit red noise) (fun _ => matched_step has calls).

  Inductive eventually (Q : list Z -> machine -> Prop) : list Z -> machine -> Prop :=
  | already calls s : Q calls s -> eventually Q calls s
  | later calls s :
      (forall noise, next noise calls s <> None) ->
      (forall noise calls' s', next noise calls s = Some (calls', s') -> eventually Q calls' s') ->
        eventually Q calls s.

  Lemma eventually_next Q calls s :
    (forall noise, exists calls' s', next noise calls s = Some (calls', s') /\ eventually Q calls' s') ->
    eventually Q calls s.
  Proof.
    intros steps. apply later; intros noise; destruct (steps noise) as (? & ? & -> & ?); [discriminate |].
    now intros ? ? [= <- <-].
  Qed.

  Lemma eventually_then (P Q : list Z -> machine -> Prop) calls s :
    eventually P calls s -> (forall calls s, P calls s -> eventually Q calls s) -> eventually Q calls s.
  Proof. induction 1; intros rest; [auto | apply later; eauto]. Qed.

  Lemma eventually_weaken (P Q : list Z -> machine -> Prop) calls s :
    eventually P calls s -> (forall calls s, P calls s -> Q calls s) -> eventually Q calls s.
  Proof. intros led weaker. apply (eventually_then _ _ _ _ led). auto using already. Qed.

  Lemma eventually_runs Q calls s :
    eventually Q calls s -> forall noise, exists steps calls' final,
      run_steps has limit red (fun to_go => noise (steps - to_go)%nat) steps calls s = Some (calls', final) /\
      Q calls' final.
  Proof.
    induction 1 as [calls s ? | calls s moves _ IH]; intros noise; [now exists O, calls, s |].
    specialize (moves (noise 1%nat)). destruct (next _ calls s) as [[calls' s'] |] eqn:moved; [| easy].
    destruct (IH _ _ _ moved (fun k => noise (S k))) as (steps & calls'' & final & rest & ?).
    exists (S steps), calls'', final. split; [| assumption]. cbn [run_steps].
    replace (S steps - steps)%nat with 1%nat by lia. revert moved. unfold next, and_then.
    destruct (signal _ _ _ s) as [[_ ?] |]; [intros -> | discriminate]. rewrite <- rest.
    apply run_steps_same_noise. intros k ?. f_equal. lia.
  Qed.

  (** ** Assertions that signals do not upset *)

  Definition dead (s : machine) (a : Z) : Prop := limit <= a < sp s - red.

  (** The two differ only in those registers, the flags, and where a signal may write. *)
  Record near (changed : list register) (s s' : machine) : Prop := {
    near_registers : forall r, ~ In r changed -> register_value s' r = register_value s r;
    near_vectors : vector_registers s' = vector_registers s;
    near_memory : forall a, ~ dead s a -> memory s' a = memory s a
  }.

  Definition idle (s s' : machine) : Prop := near [] s s' /\ flags s' = flags s.

  Definition on_stack (s : machine) : Prop := limit <= sp s <= top.

  Definition steady (P : assertion) : Prop := forall g s, P g s -> on_stack s /\ forall s', idle s s' -> P g s'.

  Lemma quiet_spares s a : quiet -> ~ dead s a.
  Proof.
    unfold quiet, dead. pose proof stack_bounds. pose proof (Z.mod_pos_bound (registers s RSP) (2 ^ 64) eq_refl).
    change (sp s) with (registers s RSP mod 2 ^ 64). lia.
  Qed.

  (** ** One instruction *)

  (** At [p] lies the instruction [i], whose relative field points to [target], and which ends at [q]. *)
  Definition decodes (p : Z) (i : instruction) (target : option Z) (q : Z) : Prop :=
    exists e, (permitted e /\ event_access e = Execute) /\ forall s, healthy s -> rip s = p ->
      exists found, next_instruction s = Some found /\ parsed_value found = i /\
        unsigned Qword (p + parsed_length found) = q /\ step has s = execute target i (with_rip (noted s [e]) q).

  Definition calls_after (i : instruction) (q : Z) (calls : list Z) (s' : machine) : option (list Z) :=
    match i, calls with
    | CALL, _ => Some (q :: calls)
    | RET, due :: earlier => if rip s' =? due then Some earlier else None
    | RET, [] => None
    | _, _ => Some calls
    end.

  Lemma eventually_executes p i target q :
    decodes p i target q ->
    exists e, event_access e = Execute /\ forall Q calls s, healthy s -> rip s = p -> on_stack s ->
      (forall s1, idle s s1 -> healthy s1 -> rip s1 = q -> trace s1 = e :: trace s ->
         exists s' calls', execute target i s1 = Some (tt, s') /\ calls_after i q calls s' = Some calls' /\
                           eventually Q calls' s') ->
      eventually Q calls s.
  Proof.
    intros (e & [fine ?] & fetch). exists e. split; [assumption |].
    intros Q calls s well here [low high] executes. apply eventually_next.
    intros noise. unfold next, and_then, signal. rewrite (proj2 (Z.ltb_ge _ _) low). set (s0 := with_memory s _).
    assert (kept : forall a, ~ dead s a -> memory s0 a = memory s a).
    { unfold dead. intros a ?. cbn [s0 memory with_memory changed].
      destruct (Z.leb_spec limit a), (Z.ltb_spec a (sp s - red)); reflexivity || lia. }
    assert (well0 : healthy s0).
    { apply (healthy_after [] s); trivial. intros a fixed. apply kept. intros ?. apply fixed, may_stack.
      pose proof red_bound. unfold dead in *. lia. }
    destruct (fetch s0 well0 here) as (found & parsed & value & after & stepped).
    destruct (executes (with_rip (noted s0 [e]) q)) as (s' & calls' & executed & matched & ?); try reflexivity.
    { now repeat split. }
    { apply (healthy_after [e] s0); auto. }
    exists calls', s'. split; [| assumption]. unfold matched_step. rewrite parsed, stepped, executed, value.
    change (rip s0) with (rip s). rewrite here, after. revert matched.
    destruct i; try now intros [= <-]. destruct calls; cbn; [| destruct (_ =? _)]; congruence.
  Qed.

  (** ** Runs whose trace is public *)

  Definition arrives (calls : list Z) (s : machine) (Q : list event -> machine -> Prop) : Prop :=
    eventually (fun calls' s' => calls' = calls /\ healthy s' /\ exists events, trace s' = events ++ trace s /\
      Q events s')
               calls s.

  Lemma arrives_now calls s (Q : list event -> machine -> Prop) : healthy s -> Q [] s -> arrives calls s Q.
  Proof. intros. apply already. do 2 (split; [trivial |]). now exists []. Qed.

  Lemma arrives_then calls s (P Q : list event -> machine -> Prop) :
    arrives calls s P ->
    (forall first s', healthy s' -> P first s' -> arrives calls s' (fun more => Q (more ++ first))) ->
      arrives calls s Q.
  Proof.
    intros led rest. apply (eventually_then _ _ _ _ led). intros ? s' (-> & well & first & traced & holds).
    apply (eventually_weaken _ _ _ _ (rest _ _ well holds)). intros ? s'' (-> & ? & more & traced' & ?).
    do 2 (split; [trivial |]). exists (more ++ first). now rewrite <- app_assoc, <- traced.
  Qed.

  Lemma arrives_weaken calls s (P Q : list event -> machine -> Prop) :
    arrives calls s P -> (forall events s', P events s' -> Q events s') -> arrives calls s Q.
  Proof. intros led weaker. apply (arrives_then _ _ _ _ led). intros. apply arrives_now; auto. Qed.

  Definition goes (P Q : assertion) : Prop :=
    exists events : overt -> list event, forall (g : ghost) s calls, P g s -> healthy s ->
      arrives calls s (fun actual s' => actual = events g /\ Q g s').

  Lemma goes_nowhere (P Q : assertion) : (forall g s, P g s -> Q g s) -> goes P Q.
  Proof. intros weaker. exists (fun _ => []). intros. apply arrives_now; auto. Qed.

  Lemma goes_on P R Q : goes P R -> goes R Q -> goes P Q.
  Proof.
    intros [first one] [second other]. exists (fun v => second v ++ first v). intros g s calls holds well.
    apply (arrives_then _ _ _ _ (one g s calls holds well)). intros ? s' well' [-> holds'].
    apply (arrives_weaken _ _ _ _ (other g s' calls holds' well')). now intros ? ? [-> ?].
  Qed.

  Definition at_ (p : Z) (P : assertion) : assertion := fun g s => rip s = p /\ P g s.

  Definition is_plain (i : instruction) : Prop := match i with CALL | RET => False | _ => True end.

  Lemma goes_by p i target q (P Q : assertion) (events : overt -> list event) :
    decodes p i target q -> is_plain i -> steady P ->
    (forall (g : ghost) s, P g s -> healthy s -> rip s = q ->
       exists s', execute target i s = Some (tt, s') /\ healthy s' /\ trace s' = events g ++ trace s /\ Q g s') ->
    goes (at_ p P) Q.
  Proof.
    intros (e & _ & fetch)%eventually_executes plain stays executes. exists (fun v => events v ++ [e]).
    intros g s calls [here holds] well. destruct (stays _ _ holds) as [? kept]. apply fetch; trivial.
    intros s1 ?%kept well1 there traced. destruct (executes g s1) as (s' & ? & ? & traced' & ?); trivial.
    exists s', calls. split; [assumption | split; [now destruct i |]]. apply already. do 2 (split; [trivial |]).
    exists (events g ++ [e]). now rewrite traced', traced, <- app_assoc.
  Qed.

  (** ** Lines in memory *)

  Inductive padded : Z -> Z -> Prop :=
  | unpadded p : padded p p
  | one_nop p target q r : decodes p NOP target q -> padded q r -> padded p r.

  Lemma goes_over_padding P p q : steady P -> padded p q -> goes (at_ p P) (at_ q P).
  Proof.
    intros stays. induction 1 as [| p target q r nop _ IH]; [now apply goes_nowhere |]. refine (goes_on _ _ _ _ IH).
    apply (goes_by _ _ _ _ _ _ (fun _ => []) nop I stays). intros g s ? ? ?. now exists s.
  Qed.
End InWorld.
