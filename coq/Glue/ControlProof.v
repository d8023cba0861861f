(** * Sequences, choices and loops

    [performs p c q]: the code from [p] to [q] does what the command [c] means. Its trace follows from what is public
    at its start and from what it leaks. Nothing here depends on the code of any command. *)

From Coq Require Import ZArith String List Bool Lia.
From Fieldsmith Require Import Spec.X86.Machine Procedure.Language Procedure.Meaning Glue.CompileProcedure.
From Fieldsmith Require Import Glue.RunsProof Glue.TriplesProof Glue.FrameProof Glue.BodyProof Glue.ExpressionProof.
Import ListNotations.
Local Open Scope Z_scope.

(** From what is public, through the leaks, to the trace and the variables afterwards. *)
Definition schedule := overt -> list Z -> list event -> bindings -> Prop.

(** The leaks are read one by one, so what follows them does not matter. *)
Definition determined (T : schedule) : Prop :=
  forall v leaks events vs, T v leaks events vs -> forall leaks' events' vs' rest rest',
    T v leaks' events' vs' -> leaks ++ rest = leaks' ++ rest' -> leaks = leaks' /\ events = events' /\ vs = vs'.

Definition with_bound (v : overt) (vs : bindings) : overt := Build_overt (entry_top v) (known v) vs.
Definition resumed (g : ghost) (vs : bindings) (m : storage) : ghost := Build_ghost (with_bound g vs) (entered g) m.

Lemma resumed_at_once (g : ghost) m : resumed g (bound g) m = restored g m.
Proof. now destruct g as [[] ? ?]. Qed.

Lemma restored_at_once g : restored g (stored_in g) = g.
Proof. now destruct g. Qed.

Lemma same_prefix {A} (one : list A) :
  forall other rest rest', length one = length other -> one ++ rest = other ++ rest' -> one = other.
Proof.
  induction one as [| x one IH]; intros [| y other] rest rest' [=]; [reflexivity |]. intros [= -> ?]. f_equal. eauto.
Qed.

Section Procedure.
  Context {the_world : world} {the_links : linking} {the_procedure : activation}.
  Implicit Types (g : ghost) (Q : outcome).

  Definition leads_from (c : command) g : list Z -> outcome -> Prop := leads (here g) c (bound g) (stored_in g).

  Definition ends_at (q : Z) (T : schedule) g (leaked : list Z) Q (events : list event) (s : machine) : Prop :=
    exists vs m leaks, at_ q in_body (resumed g vs m) s /\ Q vs m (leaked ++ leaks) /\ T g leaks events vs.

  Definition follows (T : schedule) (p : Z) (c : command) (q : Z) : Prop :=
    forall g leaked Q s calls, leads_from c g leaked Q -> healthy s -> at_ p in_body g s ->
      arrives calls s (ends_at q T g leaked Q).

  Definition performs (p : Z) (c : command) (q : Z) : Prop :=
    exists T, (keeps_secrets spec = true -> determined T) /\ follows T p c q.

  (** For a command that leaks a fixed number of words. *)
  Lemma performs_directly p c q (count : nat) (after : overt -> list Z -> bindings) (timed : overt -> list Z ->
    list event -> Prop) :
    (keeps_secrets spec = true -> forall v leaks one other, timed v leaks one -> timed v leaks other -> one = other) ->
    (forall g leaked Q s calls, leads_from c g leaked Q -> healthy s -> at_ p in_body g s ->
       arrives calls s (fun events s' => exists m leaks,
         length leaks = count /\ timed g leaks events /\ at_ q in_body (resumed g (after g leaks) m) s' /\
           Q (after g leaks) m (leaked ++ leaks))) ->
    performs p c q.
  Proof.
    intros unique runs. exists (fun v leaks events vs => length leaks = count /\ timed v leaks events /\
      vs = after v leaks). split.
    - intros secretive v leaks events vs (? & ? & ->) leaks' events' vs' rest rest' (? & ? & ->) joined.
      apply same_prefix in joined as <-; [eauto | congruence].
    - intros g leaked Q s calls led well start. apply (arrives_weaken _ _ _ _ (runs _ _ _ _ _ led well start)).
      intros events s' (m & leaks & ? & ? & ? & ?). now exists (after g leaks), m, leaks.
  Qed.

  Lemma performs_by p c q (count : nat) (after : overt -> list Z -> bindings) (P R : assertion) :
    goes (at_ p P) (at_ q R) ->
    (forall g leaked Q s, leads_from c g leaked Q -> in_body g s ->
       P g s /\ forall s', R g s' -> exists m leaks,
         length leaks = count /\ in_body (resumed g (after g leaks) m) s' /\ Q (after g leaks) m (leaked ++ leaks)) ->
    performs p c q.
  Proof.
    intros [events runs] means.
    apply (performs_directly _ _ _ count after (fun v _ actual => actual = events v)); [congruence |].
    intros g leaked Q s calls led well [start body]. destruct (means _ _ _ _ led body) as [holds post].
    apply (arrives_weaken _ _ _ _ (runs g s calls (conj start holds) well)).
    intros ? s' (-> & ? & (m & leaks & ? & ? & ?)%post). now exists m, leaks.
  Qed.

  Lemma performs_skip p q : goes (at_ p in_body) (at_ q in_body) -> performs p Skip q.
  Proof.
    intros runs. apply (performs_by _ _ _ O (fun v _ => bound v) _ _ runs). intros g leaked Q s led ?.
    split; [assumption |].
    intros s' ?. exists (stored_in g), []. rewrite resumed_at_once, restored_at_once, app_nil_r. now inversion led.
  Qed.

  Lemma performs_trap p q : performs p Trap q.
  Proof. exists (fun _ _ _ _ => False). split; [easy |]. intros g leaked Q s calls led. inversion led. Qed.

  Lemma performs_then p first middle second q :
    performs p first middle -> performs middle second q -> performs p (Then first second) q.
  Proof.
    intros (T & one & runs) (U & other & runs').
    exists (fun v leaks events vs => exists early late before after between,
              T v early before between /\ U (with_bound v between) late after vs /\ leaks = early ++ late /\
                events = after ++ before).
    split.
    - intros secretive v ? ? vs (early & late & ? & ? & ? & a & b & ->
        & ->) ? ? vs' rest rest' (early' & late' & ? & ? & ? & a' & b' & -> & ->).
      rewrite <- !app_assoc. intros joined. destruct (one secretive _ _ _ _ a _ _ _ _ _ a' joined) as (<- & <- & <-).
      apply app_inv_head in joined. now destruct (other secretive _ _ _ _ b _ _ _ _ _ b' joined) as (<- & <- & <-).
    - intros g leaked Q s calls led well start.
      inversion led as [| ? ? ? ? ? ? between ? led_first led_second | | | | | | |]; subst.
      apply (arrives_then _ _ _ _ (runs _ _ _ _ _ led_first well start)).
      intros before s' well' (vs & m & early & start' & holds & ?).
      apply (arrives_weaken _ _ _ _ (runs' (resumed g vs m) _ _ _ _ (led_second _ _ _ holds) well' start')).
      intros after s'' (vs' & m' & late & ? & ? & ?). exists vs', m', (early ++ late). rewrite app_assoc.
      do 2 (split; [assumption |]). now exists early, late, before, after, vs.
  Qed.

  Lemma performs_between p start c stop q :
    goes (at_ p in_body) (at_ start in_body) -> performs start c stop -> goes (at_ stop in_body) (at_ q in_body) ->
      performs p c q.
  Proof.
    intros before%performs_skip does after%performs_skip.
    destruct (performs_then _ _ _ _ _ before (performs_then _ _ _ _ _ does after)) as (T & ? & runs). exists T.
    split; [assumption |]. intros g leaked Q s calls led. apply runs.
    apply leads_then with (between := fun vs m leaked => leads (here g) c vs m leaked Q); [now constructor |].
    intros vs m later led'. apply (leads_then _ _ _ _ _ _ _ _ led'). now constructor.
  Qed.

  (** ** Conditions *)

  Definition branches_with (events : overt -> list event) (p : Z) (condition : expr) (yes no : Z) : Prop :=
    forall g s calls, at_ p in_body g s -> healthy s ->
      arrives calls s (fun actual s' => actual = events g /\
        at_ (if public_value condition g =? 0 then no else yes) in_body g s').

  Lemma performs_if events p condition at_yes at_no yes no q :
    is_public condition = true -> branches_with events p condition at_yes at_no ->
    performs at_yes yes q -> performs at_no no q -> performs p (If condition yes no) q.
  Proof.
    intros visible test (T & one & runs) (U & other & runs').
    exists (fun v leaks all vs => exists more, (if public_value condition v =? 0 then U else T) v leaks more vs /\
      all = more ++ events v).
    split.
    - intros secretive v leaks ? vs (more & a & ->) leaks' ? vs' rest rest' (more' & a' & ->) joined.
      enough (leaks = leaks' /\ more = more' /\ vs = vs') as (-> & -> & ->) by easy.
      destruct (_ =? 0); [eapply other | eapply one]; eassumption.
    - intros g leaked Q s calls led well start. inversion led as [| | | | | | ? ? ? ? ? ? ? ? chosen | |]; subst.
      fold (value_of condition g) in chosen. rewrite (value_is_public _ _ visible) in chosen.
      apply (arrives_then _ _ _ _ (test g s calls start well)). intros ? s' well' [-> start']. unfold ends_at.
      destruct (_ =? 0); (eapply arrives_weaken; [solve [eapply runs'; eassumption | eapply runs; eassumption] |]);
        intros more s'' (vs & m & leaks & ? & ? & ?); exists vs, m, leaks; eauto.
  Qed.

  Section Loop.
    Variables (condition : expr) (T : schedule) (again : overt -> list event).

    (** The condition is tested once before the loop, and [again] after each turn. *)
    Inductive turning : (overt -> list event) -> schedule :=
    | stops test v : public_value condition v = 0 -> turning test v [] (test v) (bound v)
    | turns test v early before between late after vs :
        public_value condition v <> 0 -> T v early before between ->
          turning again (with_bound v between) late after vs ->
        turning test v (early ++ late) ((after ++ before) ++ test v) vs.

    Lemma turning_determined test : determined T -> determined (turning test).
    Proof.
      intros unique v leaks events vs. induction 1 as [| test v early before between late after vs ? a _ IH];
        intros leaks' events' vs' rest rest' other; inversion other as [| ? ? early' ? ? late' ? ? ? a' b']; subst;
          try easy.
      rewrite <- (app_assoc early), <- (app_assoc early'). intros joined.
      destruct (unique _ _ _ _ a _ _ _ _ _ a' joined) as (<- & <- & <-).
      apply app_inv_head in joined. now destruct (IH _ _ _ _ _ b' joined) as (<- & <- & <-).
    Qed.
  End Loop.

  Lemma performs_while first again p condition top body bottom q :
    is_public condition = true -> branches_with first p condition top q -> performs top body bottom ->
    branches_with again bottom condition top q -> performs p (While condition body) q.
  Proof.
    intros visible test (T & unique & runs) retest. exists (turning condition T again first).
    split; [auto using turning_determined |].
    enough (general : forall scope c vs m leaked Q, leads scope c vs m leaked Q -> c = While condition body ->
              forall g first p s calls, scope = here g -> vs = bound g -> m = stored_in g ->
                branches_with first p condition top q ->
                healthy s -> at_ p in_body g s ->
                  arrives calls s (ends_at q (turning condition T again first) g leaked Q))
      by (intros g leaked Q s calls led; now apply (general _ _ _ _ _ _ led)).
    clear first p test.
    induction 1 as [| | | | | | | ? ? ? ? ? leaked Q tested ? | ? ? ? ? ? leaked between Q tested led _ _ IH];
      try discriminate;
      intros [= -> ->] g first p s calls -> -> -> test well start; fold (value_of condition g) in tested;
      rewrite (value_is_public _ _ visible) in tested; apply (arrives_then _ _ _ _ (test g s calls start well));
      intros ? s1 well1 [-> start1].
    - rewrite tested in start1. apply (arrives_now _ _ _ well1). exists (bound g), (stored_in g), [].
      rewrite resumed_at_once, restored_at_once, app_nil_r. do 2 (split; [assumption |]). now constructor.
    - rewrite (proj2 (Z.eqb_neq _ _) tested) in start1. apply (arrives_then _ _ _ _ (runs _ _ _ _ _ led well1 start1)).
      intros before s2 well2 (vs & m & early & start2 & holds & ?).
      apply (arrives_weaken _ _ _ _ (IH _ _ _ holds eq_refl (resumed g vs m) _ _ _ _ eq_refl eq_refl eq_refl retest
        well2 start2)).
      intros after s3 (vs' & m' & late & ? & ? & ?). exists vs', m', (early ++ late). rewrite app_assoc.
      do 2 (split; [assumption |]). econstructor; eassumption.
  Qed.
End Procedure.
