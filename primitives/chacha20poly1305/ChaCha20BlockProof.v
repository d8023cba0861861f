(** * The reference statements compute ChaCha20's key stream *)

From Coq Require Import ZArith List Lia.
From Fieldsmith Require Import Spec.Ir Spec.Primitives.Rfc8439.
From Primitives Require Import shared.BytesProof chacha20poly1305.ChaCha20Contracts.
Import ListNotations.
Local Open Scope Z_scope.

(** ** Runs of variables *)

Definition read (env : environment) (first : var) (count : nat) : list Z := map env (variables first count).

Definition same_outside (low high : var) (env env' : environment) : Prop :=
  forall v, v < low \/ high <= v -> env' v = env v.

Definition value32 (env : environment) (op : operation) : Z := operation_value env op mod 2 ^ 32.

Lemma read_length env first count : length (read env first count) = count.
Proof. unfold read, variables. now rewrite !map_length, seq_length. Qed.

Lemma read_app env first m n : read env first (m + n) = read env first m ++ read env (first + Z.of_nat m) n.
Proof.
  unfold read, variables. rewrite seq_app, !map_app, (seq_from (0 + m)), !map_map. f_equal.
  apply map_ext. intros k. f_equal. lia.
Qed.

Lemma read_cons env first count : read env first (S count) = env first :: read env (first + 1) count.
Proof. rewrite (read_app env first 1). cbn. now rewrite Z.add_0_r. Qed.

Lemma read_same env env' first count :
  (forall v, first <= v < first + Z.of_nat count -> env' v = env v) -> read env' first count = read env first count.
Proof. intros same. unfold read, variables. rewrite !map_map. apply map_ext_in. intros k ?%in_seq. apply same. lia. Qed.

Lemma run_body_app first second env : run_body (first ++ second) env = run_body second (run_body first env).
Proof. apply fold_left_app. Qed.

Lemma update_other env v x u : u <> v -> update env v x u = env u.
Proof. intros different%Z.eqb_neq. unfold update. now rewrite different. Qed.

Lemma assign_from_value count : forall ops first env results,
  length ops = count ->
  (forall env', same_outside first (first + Z.of_nat count) env env' -> map (value32 env') ops = results) ->
  read (run_body (assign_from first ops) env) first count = results /\
  same_outside first (first + Z.of_nat count) env (run_body (assign_from first ops) env).
Proof.
  induction count as [|count IH]; intros [|op ops] first env results sized values; try discriminate;
    rewrite <- (values env) by easy; [easy|].
  set (next := update env first (value32 env op)).
  assert (widen : forall env', same_outside (first + 1) (first + 1 + Z.of_nat count) next env' ->
                               same_outside first (first + Z.of_nat (S count)) env env').
  { intros env' same v outside. rewrite same by lia. apply update_other. lia. }
  destruct (IH ops (first + 1) next (map (value32 env) ops) (eq_add_S _ _ sized)) as [rest kept].
  { intros env' same%widen%values. rewrite <- (values env) in same by easy. now injection same. }
  change (run_body (assign_from first (op :: ops)) env) with (run_body (assign_from (first + 1) ops) next).
  split; [|now apply widen]. rewrite read_cons, rest, kept by lia. unfold next, update. now rewrite Z.eqb_refl.
Qed.

Lemma pairwise_length op a b count : length (pairwise op a b count) = count.
Proof. unfold pairwise. now rewrite map_length, seq_length. Qed.

Lemma pairwise_value op f env a b count :
  (forall u v, value32 env (op (Var u) (Var v)) = f (env u) (env v)) ->
  map (value32 env) (pairwise op a b count) = zip_with f (read env a count) (read env b count).
Proof. intros means. unfold pairwise, read, variables. rewrite !map_map, zip_with_map. now apply map_ext. Qed.

(** ** The rounds *)

Definition simulates (statements : list statement) (f : list Z -> list Z) : Prop := forall env,
  read (run_body statements env) 0 16 = f (read env 0 16) /\ same_outside 0 16 env (run_body statements env).

Lemma simulates_app first second f g :
  simulates first f -> simulates second g -> simulates (first ++ second) (fun s => g (f s)).
Proof.
  intros one two env. rewrite run_body_app.
  destruct (one env) as [<- kept], (two (run_body first env)) as [-> kept']. split; [reflexivity|].
  intros v outside. now rewrite kept', kept.
Qed.

Lemma simulates_assign i op f :
  (i < 16)%nat -> (forall env, value32 env op = f (read env 0 16)) ->
  simulates [Assign (Z.of_nat i) (Unsigned 32) op] (fun s => set_word i (f s) s).
Proof.
  intros small means env. rewrite <- means.
  change (run_body _ env) with (update env (Z.of_nat i) (value32 env op)). generalize (value32 env op). intros x. split.
  - do 16 (destruct i as [|i]; [reflexivity|]). lia.
  - intros v outside. apply update_other. lia.
Qed.

Lemma read_nth env i : (i < 16)%nat -> nth i (read env 0 16) 0 = env (Z.of_nat i).
Proof. intros small. do 16 (destruct i as [|i]; [reflexivity|]). lia. Qed.

Lemma funnel_rotates a n : 0 <= n <= 32 -> (a * 2 ^ 32 + a) / 2 ^ (32 - n) mod 2 ^ 32 = rotate32 a n.
Proof.
  intros range. unfold rotate32. f_equal. rewrite <- Z.div_add_l by (apply Z.pow_nonzero; lia).
  rewrite <- Z.mul_assoc, <- Z.pow_add_r by lia. now replace (n + (32 - n)) with 32 by lia.
Qed.

Lemma mix_simulated x y z n :
  (x < 16 /\ y < 16 /\ z < 16)%nat -> 0 <= n <= 32 -> simulates (mix_statements x y z n) (mix x y z n).
Proof.
  intros small range.
  refine (simulates_app [_] [_; _] _ _ (simulates_assign x _ (fun s => add32 (nth x s 0) (nth y s 0)) _ _)
         (simulates_app [_] [_] _ _ (simulates_assign z _ (fun s => xor32 (nth z s 0) (nth x s 0)) _ _)
                                    (simulates_assign z _ (fun s => rotate32 (nth z s 0) n) _ _)));
    try lia; intros env; rewrite !read_nth by lia; [reflexivity..|now apply funnel_rotates].
Qed.

Definition in_state (positions : nat * nat * nat * nat) : Prop :=
  let '(a, b, c, d) := positions in (a < 16 /\ b < 16 /\ c < 16 /\ d < 16)%nat.

Lemma rounds_simulated schedule :
  Forall in_state schedule -> simulates (flat_map quarter_statements schedule) (fold_left quarter_round schedule).
Proof.
  induction 1 as [|[[[a b] c] d] schedule small _ IH]; [easy|]. cbn in small.
  refine (simulates_app _ _ (fun s => quarter_round s (a, b, c, d)) _ _ IH).
  refine (simulates_app _ _ _ _ (mix_simulated a b d 16 _ _) (simulates_app _ _ _ _ (mix_simulated c d b 12 _ _)
         (simulates_app _ _ _ _ (mix_simulated a b d 8 _ _) (mix_simulated c d b 7 _ _)))); lia.
Qed.

Lemma twenty_rounds_in_state : Forall in_state twenty_rounds.
Proof.
  apply Forall_concat, Forall_forall. intros round ->%repeat_spec.
  repeat (apply Forall_cons; [cbn; lia|]). apply Forall_nil.
Qed.

(** ** Blocks *)

Lemma block_value initial result state env :
  32 <= result -> length initial = 16%nat ->
  (forall env', same_outside 0 32 env env' -> map (value32 env') initial = state) ->
  let final := run_body (block_statements initial result) env in
  read final result 16 = zip_with add32 (fold_left quarter_round twenty_rounds state) state /\
  forall v, 32 <= v < result -> final v = env v.
Proof.
  intros above sized values. unfold block_statements. rewrite !run_body_app.
  destruct (assign_from_value 16 initial 16 env state sized) as [saved kept1].
  { intros env' same. apply values. intros v outside. apply same. lia. }
  set (env1 := run_body (assign_from 16 initial) env) in *. clearbody env1.
  destruct (assign_from_value 16 initial 0 env1 state sized) as [loaded kept2].
  { intros env' same. apply values. intros v outside. now rewrite same, kept1 by lia. }
  set (env2 := run_body (assign_from 0 initial) env1) in *. clearbody env2.
  destruct (rounds_simulated _ twenty_rounds_in_state env2) as [mixed kept3]. rewrite loaded in mixed.
  set (env3 := run_body (flat_map quarter_statements twenty_rounds) env2) in *. clearbody env3.
  rewrite <- mixed. clear mixed.
  destruct (assign_from_value 16 (pairwise Add 0 16 16) result env3 (zip_with add32 (read env3 0 16) state) eq_refl)
    as [added kept4].
  { intros env' same. rewrite (pairwise_value Add add32), <- saved by reflexivity.
    f_equal; apply read_same; intros v inside; [|rewrite <- kept2, <- kept3 by lia]; apply same; lia. }
  split; [exact added|]. intros v inside. now rewrite kept4, kept3, kept2, kept1 by lia.
Qed.

Lemma initial_value env state counter key nonce :
  read env state 8 = key -> read env (state + 9) 3 = nonce -> Forall is_word32 key -> Forall is_word32 nonce ->
  map (value32 env) (initial_operations state counter) = chacha_constants ++ key ++ value32 env counter :: nonce.
Proof.
  assert (copies : forall vs, Forall is_word32 (map env vs) ->
            map (value32 env) (map (fun v => Copy (Var v)) vs) = map env vs).
  { intros vs words. rewrite map_map. apply map_ext_in, Forall_forall. now rewrite Forall_map in words. }
  intros <- <- key_words nonce_words. unfold initial_operations. now rewrite !map_app, map_cons, !copies.
Qed.

Lemma stream_value state counter result key first nonce env blocks :
  32 <= state <= result - 12 ->
  read env state 8 = key -> read env (state + 9) 3 = nonce -> Forall is_word32 key -> Forall is_word32 nonce ->
  (forall j env', (j < blocks)%nat -> (forall v, 32 <= v < result -> env' v = env v) ->
     value32 env' (counter j) = (first + Z.of_nat j) mod 2 ^ 32) ->
  let final := run_body (stream_statements state counter result blocks) env in
  read final result (16 * blocks) = key_stream key first nonce blocks /\ forall v, 32 <= v < result -> final v = env v.
Proof.
  intros placed has_key has_nonce key_words nonce_words. induction blocks as [|n IH]; intros counts; [easy|].
  destruct IH as [earlier kept]; [auto|].
  unfold stream_statements, key_stream in *. rewrite seq_S, !flat_map_app, run_body_app, <- earlier. clear earlier.
  set (before := run_body _ env) in *. clearbody before. cbn [flat_map Nat.add]. rewrite !app_nil_r.
  destruct (block_value (initial_operations state (counter n)) (result + 16 * Z.of_nat n)
              (chacha_constants ++ key ++ (first + Z.of_nat n) mod 2 ^ 32 :: nonce) before) as [last kept'];
    [lia|reflexivity| |].
  { intros env' same.
    assert (inputs_kept : forall v, 32 <= v < result -> env' v = env v) by (intros; rewrite same by lia; auto).
    rewrite <- (counts n env') by auto.
    apply initial_value; trivial; [rewrite <- has_key|rewrite <- has_nonce];
      apply read_same; intros; apply inputs_kept; lia. }
  set (final := run_body _ before) in *. clearbody final. split.
  - rewrite Nat.mul_succ_r, read_app, Nat2Z.inj_mul. apply f_equal2; [|exact last].
    apply read_same. intros v inside. apply kept'. lia.
  - intros v inside. rewrite kept' by lia. auto.
Qed.
