(** * Triples over lines of glue

    [triple P code Q]: wherever the code is placed, it goes from [P] at its start to [Q] at its end. *)

From Coq Require Import ZArith String List Bool Lia.
From Fieldsmith Require Import Spec.X86.Instruction Spec.X86.Machine Spec.X86.Semantics Lifter.SymbolicByteProof.
From Fieldsmith Require Import Glue.Lines Glue.LocalityProof Glue.RunsProof.
Import ListNotations.
Local Open Scope Z_scope.

(** The addresses that the names in one procedure stand for. *)
Class linking := { label_at : Z -> option Z; callee_at : string -> Z; table_at : string -> Z }.

Definition entails (P Q : assertion) : Prop := forall g s, P g s -> Q g s.

Definition with_value (r : register) (x : ghost -> Z) (P : assertion) : assertion :=
  fun g s => P g s /\ register_value s r = x g.

(** An instruction that wrote no memory and, but for the flags, only those registers. *)
Record rewrote (changed : list register) (events : list event) (s s' : machine) : Prop := {
  other_registers : forall r, ~ In r changed -> register_value s' r = register_value s r;
  same_vectors : vector_registers s' = vector_registers s;
  same_memory : memory s' = memory s;
  same_rip : rip s' = rip s;
  same_rights : allowed s' = allowed s;
  longer_trace : trace s' = events ++ trace s
}.

Section Placed.
  Context {the_world : world} {the_links : linking}.

  Definition line_at (l : line) (p q : Z) : Prop :=
    match l with
    | Do i => decodes p i None q
    | Label n _ => p = q /\ forall target, label_at n = Some target -> target = q
    | Jump condition n => exists target, label_at n = Some target /\
      decodes p (jump_instruction condition) (Some target) q
    | CallTo name => decodes p CALL (Some (callee_at name)) q
    | TableAddress name => decodes p (LEA Qword RAX RipRelative) (Some (table_at name)) q
    | Undefined => True
    | Objection _ => False
    end.

  Fixpoint placed (code : list line) (p q : Z) : Prop :=
    match code with
    | [] => p = q
    | l :: code => exists start next, padded p start /\ line_at l start next /\ placed code next q
    end.

  Lemma placed_app first second : forall p q,
    placed (first ++ second) p q -> exists middle, placed first p middle /\ placed second middle q.
  Proof.
    induction first as [| l first IH]; intros p q; [now exists p |].
    intros (start & next & ? & ? & (middle & ? & ?)%IH). exists middle. split; [now exists start, next | assumption].
  Qed.

  Lemma placed_demand condition why code p q :
    placed (demand condition why ++ code) p q -> condition = true /\ placed code p q.
  Proof. destruct condition; [auto | now intros (? & ? & _ & [] & _)]. Qed.

  Lemma placed_without_objection code : forall p q, placed code p q -> first_objection code = None.
  Proof. induction code as [| l code IH]; [easy |]. intros p q (? & ? & _ & ? & ?%IH). now destruct l. Qed.

  Definition triple (P : assertion) (code : list line) (Q : assertion) : Prop :=
    forall p q, placed code p q -> goes (at_ p P) (at_ q Q).

  Lemma triple_nil P Q : entails P Q -> triple P [] Q.
  Proof. intros weaker p q <-. apply goes_nowhere. intros g s [? ?]. split; auto. Qed.

  Lemma triple_app R P first second Q : triple P first R -> triple R second Q -> triple P (first ++ second) Q.
  Proof. intros one other p q (middle & ? & ?)%placed_app. eauto using goes_on. Qed.

  Lemma triple_cons R P l code Q : triple P [l] R -> triple R code Q -> triple P (l :: code) Q.
  Proof. apply (triple_app R P [l]). Qed.

  Lemma triple_then P code R Q : triple P code R -> entails R Q -> triple P code Q.
  Proof. intros ? ?%triple_nil. rewrite <- (app_nil_r code). now apply (triple_app R). Qed.

  Lemma triple_from R P code Q : entails P R -> triple R code Q -> triple P code Q.
  Proof. intros ?%triple_nil. now apply (triple_app R P []). Qed.

  Lemma triple_objection P why code Q : triple P (Objection why :: code) Q.
  Proof. now intros p q (? & ? & _ & [] & _). Qed.

  Lemma triple_demand P condition why code Q :
    (condition = true -> triple P code Q) -> triple P (demand condition why ++ code) Q.
  Proof. intros granted p q [? ?]%placed_demand. now apply granted. Qed.

  Lemma triple_line P l Q : steady P -> (forall p q, line_at l p q -> goes (at_ p P) (at_ q Q)) -> triple P [l] Q.
  Proof. intros stays does p q (start & next & ? & ? & <-). eauto using goes_on, goes_over_padding. Qed.

  Lemma triple_label P n loop : steady P -> triple P [Label n loop] P.
  Proof. intros ?. apply triple_line; [assumption |]. intros p q [<- _]. now apply goes_nowhere. Qed.

  Lemma placed_label n loop p q target : placed [Label n loop] p q -> label_at n = Some target -> target = q.
  Proof. intros (? & ? & _ & [_ ?] & <-). auto. Qed.

  Lemma goes_by_jump P n p q :
    steady P -> placed [Jump None n] p q -> exists target, label_at n = Some target /\ goes (at_ p P) (at_ target P).
  Proof.
    intros stays (start & next & padding & (target & ? & jump) & _). exists target. split; [assumption |].
    apply (goes_on _ _ _ (goes_over_padding _ _ _ stays padding)), (goes_by _ _ _ _ _ _ (fun _ => []) jump I stays).
    intros g s holds well _. eexists. split; [reflexivity |]. split; [now apply (healthy_after [] s) |].
    do 2 (split; [reflexivity |]). now apply (stays _ _ holds).
  Qed.

  (** ** Assertions that say nothing of some registers *)

  Definition ignores (changed : list register) (P : assertion) : Prop :=
    forall g s, P g s -> on_stack s /\ forall s', near changed s s' -> P g s'.

  Lemma ignores_fewer many few P : ignores many P -> incl few many -> ignores few P.
  Proof.
    intros ignored fewer g s [? kept]%ignored. split; [assumption |]. intros s' [same ? ?]. apply kept. split; auto.
  Qed.

  Lemma ignores_steady changed P : ignores changed P -> steady P.
  Proof.
    intros ignored g s holds. destruct (ignores_fewer _ [] _ ignored (incl_nil_l _) _ _ holds) as [? kept].
    split; [assumption |]. intros s' [? _]. auto.
  Qed.

  Lemma ignores_value changed r x P : ignores changed P -> ~ In r changed -> ignores changed (with_value r x P).
  Proof.
    intros ignored apart g s [[? kept]%ignored value]. split; [assumption |]. intros s' close.
    split; [auto |]. rewrite <- value. now apply close.
  Qed.

  Lemma steady_value r x P : steady P -> steady (with_value r x P).
  Proof.
    intros stays g s [[? kept]%stays value]. split; [assumption |]. intros s' close.
    split; [auto |]. rewrite <- value. now apply close.
  Qed.

  (** ** The two kinds of plain instruction *)

  Lemma goes_rewriting changed p i target q (P Q : assertion) (events : overt -> list event) :
    decodes p i target q -> is_plain i -> steady P ->
    (forall (g : ghost) s, P g s -> healthy s -> Forall permitted (events g) /\
       exists s', execute target i s = Some (tt, s') /\ rewrote changed (events g) s s' /\
         (near changed s s' -> Q g s')) ->
    goes (at_ p P) (at_ q Q).
  Proof.
    intros decoded plain stays does. apply (goes_by _ _ _ _ _ _ events decoded plain stays).
    intros g s holds well there.
    destruct (does g s holds well) as (? & s' & ? & [? ? unwritten ? ? ?] & post). exists s'. split; [assumption |].
    split; [apply (healthy_after (events g) s); trivial; now rewrite unwritten |]. split; [assumption |].
    split; [congruence |]. apply post. split; trivial. now rewrite unwritten.
  Qed.

  Lemma triple_rewriting changed i (P Q : assertion) (events : overt -> list event) :
    is_plain i -> steady P ->
    (forall (g : ghost) s, P g s -> healthy s -> Forall permitted (events g) /\
       exists s', execute None i s = Some (tt, s') /\ rewrote changed (events g) s s' /\
         (near changed s s' -> Q g s')) ->
    triple P [Do i] Q.
  Proof. intros ? ? ?. apply triple_line; [assumption |]. intros p q ?. eapply goes_rewriting; eassumption. Qed.

  Definition wrote (address : Z) (bytes : nat) (x : Z) (s s' : machine) : Prop :=
    (forall r, register_value s' r = register_value s r) /\ vector_registers s' = vector_registers s /\
    memory s' = poke (memory s) address bytes x.

  Lemma store_permitted bytes address x s :
    let e := Build_event Write address bytes in
    let s' := with_memory (noted s [e]) (poke (memory s) address bytes x) in
    healthy s -> permitted e -> store_bytes bytes address x s = Some (tt, s') /\ healthy s'.
  Proof.
    intros e s' well fine. split; [unfold store_bytes, and_then; now rewrite touch_permitted |].
    apply (healthy_after [e] s); auto. intros a fixed. apply poke_outside. intros ?. now apply fixed, fine.
  Qed.

  Lemma triple_storing i (address : overt -> Z) bytes (x : ghost -> Z) (P Q : assertion) :
    is_plain i -> steady P ->
    (forall (g : ghost) s, P g s ->
       execute None i s = store_bytes bytes (address g) (x g) s /\ permitted (Build_event Write (address g) bytes) /\
       forall s', wrote (address g) bytes (x g) s s' -> Q g s') ->
    triple P [Do i] Q.
  Proof.
    intros plain stays does. apply triple_line; [assumption |]. intros p q decoded.
    apply (goes_by _ _ _ _ _ _ (fun v => [Build_event Write (address v) bytes]) decoded plain stays).
    intros g s holds well there. destruct (does g s holds) as (-> & fine & post).
    destruct (store_permitted _ _ (x g) _ well fine) as [-> ?]. eexists. do 3 (split; [trivial |]).
    split; [assumption | now apply post].
  Qed.
End Placed.
