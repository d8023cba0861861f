(** * What holds of every instruction

    An instruction is built from a few actions, so what holds of those and of sequences holds of it. Two things follow.
    A run leaves some things alone. And a run is local: it goes the same way on a machine with a longer past, more
    features and permissions, and other contents where the first may not look. *)

From Coq Require Import ZArith List Bool Lia.
From Fieldsmith Require Import Spec.X86.Instruction Spec.X86.Parser Spec.X86.Decoder Spec.X86.Machine.
From Fieldsmith Require Import Spec.X86.Semantics Spec.X86.Execution Lifter.SymbolicMemoryProof.
Import ListNotations.
Local Open Scope Z_scope.

Local Opaque decode.

Section Closed.
  Variable good : forall A, action A -> Prop.
  Arguments good {A}.

  Record closed : Prop := {
    good_done : forall A (x : A), good (done x);
    good_fault : forall A, good (@fault A);
    good_then : forall A B (a : action A) (k : A -> action B), good a -> (forall x, good (k x)) -> good (and_then a k);
    good_read : forall s r, good (read_register s r);
    good_write : forall s r x, good (write_register s r x);
    good_vector : forall bytes n, good (read_vector_register bytes n);
    good_rip : good read_rip;
    good_jump : forall x, good (jump x);
    good_read_flag : forall f, good (read_flag f);
    good_write_flag : forall f x, good (write_flag f x);
    good_load : forall bytes a, good (load_bytes bytes a);
    good_store : forall bytes a x, good (store_bytes bytes a x)
  }.

  Ltac head_of t := lazymatch t with ?f _ => head_of f | _ => t end.

  Ltac take_apart sequence :=
    repeat (cbv beta zeta; solve [trivial] ||
            lazymatch goal with
            | |- good (and_then _ _) => apply sequence; [| intro]
            | |- good (match ?x with _ => _ end) => destruct x
            | |- good ?a => let f := head_of a in unfold f
            end).

  Definition may_write (i : instruction) (n : nat) : Prop :=
    required_feature i = Some AVX512 \/ required_feature i = Some AVX2 /\ (n < 16)%nat.

  Lemma execute_good relative i :
    closed -> (forall n, may_write i n -> forall bytes x, good (write_vector_register bytes n x)) ->
    good (execute relative i).
  Proof.
    intros [? ? sequence ? ? ? ? ? ? ? ? ?] vectors.
    assert (forall a, good (effective_address relative a)) by (intros; take_apart sequence).
    assert (forall s p, good (read relative s p)) by (intros; take_apart sequence).
    assert (forall s p x, good (write relative s p x)) by (intros; take_apart sequence).
    assert (forall cc, good (read_condition cc)) by (intros; take_apart sequence).
    assert (forall bytes p, good (read_vector relative bytes p)) by (intros; take_apart sequence).
    assert (forall bytes k first lanes, good (load_lanes bytes k first lanes))
      by (induction lanes; cbn [load_lanes]; take_apart sequence).
    assert (forall bytes k first x lanes, good (store_lanes bytes k first x lanes))
      by (induction lanes; cbn [store_lanes]; take_apart sequence).
    assert (anywhere : required_feature i = Some AVX512 -> forall v, good (execute_vector relative v)).
    { intros wide. pose proof (fun n => vectors n (or_introl wide)).
      induction v; cbn [execute_vector]; try solve [take_apart sequence].
      induction (seq 0 16); cbn [fold_right]; take_apart sequence. }
    destruct i; cbn [execute]; try solve [take_apart sequence]; [| now apply anywhere].
    unfold may_write in vectors. cbn [required_feature] in vectors, anywhere.
    destruct (is_within_vex v) eqn:narrow; [| now apply anywhere].
    assert (low : forall n, Nat.ltb n 16 = true -> forall bytes x, good (write_vector_register bytes n x))
      by (intros n ?%Nat.ltb_lt; auto).
    destruct v as [? [] | | | | | ? ? [] | | | | | | | | | | | | |]; try discriminate narrow; cbn [execute_vector];
      try (pose proof (low _ narrow)); try solve [cbv [move_vector write_vector]; take_apart sequence].
    assert (all : Forall (fun n => Nat.ltb n 16 = true) (seq 0 16)) by repeat constructor.
    induction all as [| n rest below]; cbn [fold_right]; [trivial |]. pose proof (low _ below).
    apply sequence; [cbv [move_vector write_vector]; take_apart sequence | trivial].
  Qed.
End Closed.

Lemma step_parts has m m' :
  step has m = Some (tt, m') ->
  exists p fetched, next_instruction m = Some p /\ (parsed_length p <=? 15) = true /\
    supported has (parsed_value p) = true /\ touch Execute (rip m) (Z.to_nat (parsed_length p)) m =
      Some (tt, fetched) /\
    execute (option_map (fun '(position, width) =>
                           unsigned Qword (rip m + parsed_length p +
                                           signed width (peek (memory m) (rip m + position) (size_bytes width))))
                        (relative_field p))
            (parsed_value p) (with_rip fetched (unsigned Qword (rip m + parsed_length p))) = Some (tt, m').
Proof.
  unfold step. destruct (next_instruction m) as [p |]; [| discriminate]. cbv zeta.
  destruct (_ && _) eqn:tests; [apply andb_true_iff in tests as [? ?] | discriminate].
  cbv [fault_unless and_then done jump]. destruct (touch _ _ _ m) as [[[] fetched] |] eqn:touched; [| discriminate].
  eauto 8.
Qed.

Lemma matched_step_steps has calls m calls' m' :
  matched_step has calls m = Some (calls', m') -> step has m = Some (tt, m').
Proof.
  unfold matched_step. destruct (next_instruction m) as [p |], (step has m) as [[[] after] |]; try discriminate.
  destruct (parsed_value p); try congruence. destruct calls; [| destruct (_ =? _)]; congruence.
Qed.

(** ** What a run leaves alone *)

Definition fetches (events : list event) : nat :=
  length (filter (fun e => match event_access e with Execute => true | _ => false end) events).

(** A processor does not write the vector registers that it lacks. *)
Definition spares_absent (has : feature -> bool) (m m' : machine) : Prop :=
  forall n, (vector_count has <= n < mask_register 8)%nat -> vector_registers m' n = vector_registers m n.

Definition ran (has : feature -> bool) (steps : nat) (m m' : machine) : Prop :=
  direction_flag m' = direction_flag m /\ fetches (trace m') = (steps + fetches (trace m))%nat /\
  spares_absent has m m'.

Lemma ran_on has a b m m' m'' : ran has a m m' -> ran has b m' m'' -> ran has (a + b) m m''.
Proof.
  intros (? & ? & one) (? & ? & other). repeat split; [congruence | lia |]. intros n absent. now rewrite other, one.
Qed.

Lemma execute_ran has relative i m x m' :
  supported has i = true -> execute relative i m = Some (x, m') -> ran has 0 m m'.
Proof.
  intros offered. revert m x m'.
  apply (execute_good (fun A a => forall m x m', a m = Some (x, m') -> ran has 0 m m')).
  - split; try (intros until m'; (now intros [= _ <-]) || discriminate).
    + intros A B a k first rest m x m'. unfold and_then. destruct (a m) as [[y between] |] eqn:done; [| discriminate].
      intros ?. eapply (ran_on _ 0 0); eauto.
    + intros f m x m'. unfold read_flag. now destruct (flags m f); [intros [= _ <-] |].
    + intros until m'. cbv [load_bytes touch and_then]. now destruct (forallb _ _); [intros [= _ <-] |].
    + intros until m'. cbv [store_bytes touch and_then]. now destruct (forallb _ _); [intros [= _ <-] |].
  - intros n needed bytes y m x m' [= _ <-]. repeat split. intros k absent.
    cbn [vector_registers with_vector_registers].
    destruct (Nat.eqb_spec k n); [exfalso | reflexivity]. unfold supported in offered. unfold vector_count in absent.
    destruct needed as [needed | [needed ?]]; rewrite needed in offered; rewrite offered in absent;
      destruct (has AVX512); cbn in absent; lia.
Qed.

Lemma run_steps_ran has limit red noise steps : forall calls m calls' m',
  run_steps has limit red noise steps calls m = Some (calls', m') -> ran has steps m m'.
Proof.
  induction steps as [| steps IH]; intros calls m calls' m'; [now intros [= _ <-] |].
  cbn [run_steps]. unfold and_then, signal. destruct (_ <? limit); [discriminate |].
  destruct (matched_step _ _ _) as [[later after] |] eqn:stepped; [| discriminate].
  intros rest%IH. apply (ran_on _ 1 steps _ after); [| assumption].
  apply matched_step_steps, step_parts in stepped as (p & fetched & _ & _ & offered & touched & executed).
  apply (execute_ran _ _ _ _ _ _ offered) in executed. revert touched. unfold touch.
  destruct (forallb _ _); [intros [= <-]; exact executed | discriminate].
Qed.

Lemma run_steps_same_noise has limit red one other steps :
  (forall k, (k < steps)%nat -> one k = other k) ->
  forall calls m, run_steps has limit red one steps calls m = run_steps has limit red other steps calls m.
Proof.
  induction steps as [| steps IH]; intros same calls m; [reflexivity |]. cbn [run_steps]. unfold and_then.
  rewrite same by lia. destruct (signal _ _ _ m) as [[_ m'] |]; [| reflexivity].
  destruct (matched_step _ _ _) as [[] |]; auto.
Qed.

(** ** Locality *)

Lemma parse_within {A} (p : parser A) one result : forall position field,
  parse_from p one position field = Some result ->
  position <= parsed_length result /\
  (relative_field result = field \/
   exists start width, relative_field result = Some (start, width) /\ position <= start /\
                       start + Z.of_nat (size_bytes width) <= parsed_length result) /\
  forall other, (forall i, position <= i < parsed_length result -> other i = one i) ->
                parse_from p other position field = Some result.
Proof.
  induction p as [| | continue IH | width continue IH]; intros position field; cbn [parse_from]; [| discriminate | |].
  - intros [= <-]. cbn. auto with zarith.
  - destruct (one position) eqn:fetched; [| discriminate]. intros (? & inside & same)%IH. split; [lia | split].
    + destruct inside as [| (start & width & ? & ?)]; [auto | right; exists start, width; split; [assumption | lia]].
    + intros other agree. rewrite agree, fetched by lia. apply same. intros. apply agree. lia.
  - intros (? & inside & same)%IH. split; [lia | split].
    + right. destruct inside as [| (start & width' & ? & ?)]; eexists _, _; (split; [eassumption | lia]).
    + intros other agree. apply same. intros. apply agree. lia.
Qed.

Lemma poke_outside bytes : forall mem address x a,
  ~ address <= a < address + Z.of_nat bytes -> poke mem address bytes x a = mem a.
Proof.
  induction bytes as [| n IH]; intros mem address x a outside; [reflexivity |]. cbn [poke]. rewrite IH by lia.
  destruct (Z.eqb_spec a address); [lia | reflexivity].
Qed.

Lemma poke_same bytes : forall one other address x a,
  one a = other a -> poke one address bytes x a = poke other address bytes x a.
Proof. induction bytes as [| n IH]; intros; cbn [poke]; [assumption |]. apply IH. now destruct (_ =? _). Qed.

Section Locality.
  (** The small machine may not look into the [gap], where the large one holds [hidden]. *)
  Variables (gap : Z -> bool) (hidden : Z -> Z) (past : list event) (rights : access -> Z -> bool).

  Definition enlarged (small : machine) (mem : Z -> Z) : machine :=
    {| rip := rip small; registers := registers small; vector_registers := vector_registers small; flags := flags small;
       memory := mem; trace := trace small ++ past; allowed := rights; direction_flag := direction_flag small |}.

  Definition extends (small : machine) (mem : Z -> Z) : Prop :=
    (forall kind a, allowed small kind a = true -> rights kind a = true /\ gap a = false) /\
    forall a, mem a = if gap a then hidden a else memory small a.

  Definition is_local {A} (a : action A) : Prop := forall small mem x small',
    extends small mem -> a small = Some (x, small') ->
    exists mem', a (enlarged small mem) = Some (x, enlarged small' mem') /\ extends small' mem'.

  Lemma touch_local kind address bytes small mem small' :
    extends small mem -> touch kind address bytes small = Some (tt, small') ->
    touch kind address bytes (enlarged small mem) = Some (tt, enlarged small' mem) /\ extends small' mem /\
    memory small' = memory small /\
    forall a, address <= a < address + Z.of_nat bytes -> gap a = false /\ mem a = memory small a.
  Proof.
    intros [permitted same]. unfold touch.
    destruct (forallb (allowed small kind) _) eqn:all; [intros [= <-] | discriminate].
    rewrite forallb_forall in all. cbn [allowed enlarged].
    rewrite (proj2 (forallb_forall _ _)) by (intros a ?%all; now apply permitted).
    do 2 (split; [easy |]). split; [reflexivity |]. intros a [_ outside]%in_addresses%all%permitted.
    now rewrite same, outside.
  Qed.

  Lemma execute_local relative i : is_local (execute relative i).
  Proof.
    apply (execute_good (@is_local)); [split |]; unfold is_local;
      try (intros until small'; intros larger; (intros [= <- <-]; now exists mem) || discriminate).
    - intros A B a k first rest small mem x small' larger. unfold and_then.
      destruct (a small) as [[y between] |] eqn:done; [| discriminate].
      destruct (first _ _ _ _ larger done) as (mem' & -> & ?). now apply rest.
    - intros f small mem x small' larger. unfold read_flag. cbn [flags enlarged].
      destruct (flags small f); [intros [= <- <-]; now exists mem | discriminate].
    - intros bytes address small mem x small' larger. unfold load_bytes, and_then.
      destruct (touch _ _ _ small) as [[[] touched] |] eqn:done; [intros [= <- <-] | discriminate].
      destruct (touch_local _ _ _ _ _ _ larger done) as (-> & ? & -> & same). exists mem. split; [| assumption].
      do 2 f_equal. apply peek_same. now intros a [_ ?]%same.
    - intros bytes address y small mem x small' larger. unfold store_bytes, and_then.
      destruct (touch _ _ _ small) as [[[] touched] |] eqn:done; [intros [= <- <-] | discriminate].
      destruct (touch_local _ _ _ _ _ _ larger done) as (-> & [permitted same] & _ & seen).
      exists (poke mem address bytes y). split; [reflexivity | split; [exact permitted |]]. intros a.
      specialize (same a). destruct (gap a) eqn:within; [| now apply poke_same]. rewrite poke_outside; [assumption |].
      intros [? _]%seen. congruence.
  Qed.

  Variables few many : feature -> bool.
  Hypothesis more_features : forall f, few f = true -> many f = true.

  Lemma step_local small mem small' :
    extends small mem -> step few small = Some (tt, small') ->
    next_instruction (enlarged small mem) = next_instruction small /\
    exists mem', step many (enlarged small mem) = Some (tt, enlarged small' mem') /\ extends small' mem'.
  Proof.
    intros larger (p & fetched & parsed & short & offered & touched & executed)%step_parts.
    destruct (touch_local _ _ _ _ _ _ larger touched) as (fetches & larger' & _ & same).
    destruct (parse_within _ _ _ _ _ parsed) as (? & field & reparsed).
    assert (decoded : next_instruction (enlarged small mem) = Some p).
    { apply reparsed. intros i ?. cbn [memory rip enlarged]. do 2 f_equal. apply same. lia. }
    split; [congruence |]. eapply execute_local in executed as (mem' & executed & ?); [| exact larger'].
    exists mem'. split; [| assumption]. unfold step. rewrite decoded, short. cbv zeta.
    replace (supported many (parsed_value p)) with true
      by (revert offered; unfold supported; destruct (required_feature _); [symmetry |]; auto).
    cbv [andb fault_unless and_then done jump]. cbn [rip memory enlarged]. rewrite fetches, <- executed. f_equal.
    destruct field as [-> | (start & width & -> & ?)]; [reflexivity |]. cbn [option_map]. do 4 f_equal.
    apply peek_same. intros a ?. apply same. lia.
  Qed.

  Lemma matched_step_local below calls small mem calls' small' :
    extends small mem -> matched_step few calls small = Some (calls', small') ->
    exists mem', matched_step many (calls ++ below) (enlarged small mem) =
      Some (calls' ++ below, enlarged small' mem') /\
                 extends small' mem'.
  Proof.
    intros larger matched. pose proof (matched_step_steps _ _ _ _ _ matched) as stepped.
    destruct (step_local _ _ _ larger stepped) as (decoded & mem' & stepped' & ?). exists mem'. split; [| assumption].
    revert matched. unfold matched_step. rewrite decoded, stepped, stepped'.
    destruct (next_instruction small) as [p |]; [| discriminate].
    destruct (parsed_value p); try now intros [= <-]. destruct calls; [discriminate |]. cbn [app rip enlarged].
    now destruct (_ =? _); [intros [= <-] |].
  Qed.
End Locality.
