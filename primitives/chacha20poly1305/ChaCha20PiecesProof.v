(** * ChaCha20 in pieces meets its specifications *)

From Coq Require Import ZArith String List Lia.
From Fieldsmith Require Import Spec.Function Spec.Primitives.Rfc8439 Spec.Primitives.ChaCha20Poly1305Functions.
From Fieldsmith Require Import Procedure.Tactic.
From Primitives Require Import chacha20poly1305.ChaCha20Kernels chacha20poly1305.ChaCha20Blocks.
From Primitives Require Import chacha20poly1305.ChaCha20Procedures chacha20poly1305.ChaCha20StreamProof.
From Primitives Require Import chacha20poly1305.ChaCha20XorProof chacha20poly1305.ChaCha20BlocksProof.
From Primitives Require Import chacha20poly1305.ChaCha20CipherProof.
Import ListNotations.
Local Open Scope string_scope.
Local Open Scope Z_scope.

(** ** The context in memory *)

Local Notation context m := (view m "context" 0 8 15).
Local Notation key_in m := (view m "context" 0 1 32).
Local Notation nonce_in m := (view m "context" 36 1 12).

Lemma bytes_left_view m : bytes_left (context m) = cell m "context" 112 8.
Proof. unfold bytes_left. now rewrite view_nth by lia. Qed.

(** If [position] is within a block, the context has that block. *)
Definition has_block (m : storage) (key nonce : list Z) (position : Z) : Prop :=
  position mod 64 <> 0 -> view m "context" 48 1 64 = stream_bytes key nonce (position - position mod 64) 64.

Lemma resumes_view m key counter nonce taken position : (position - (64 * counter + taken)) mod 2 ^ 38 = 0 ->
  resumes (context m) key counter nonce taken <->
  cell m "context" 112 8 = bytes_from counter - taken /\ key_in m = key /\ nonce_in m = nonce /\
  has_block m key nonce position.
Proof.
  intros congruent. unfold resumes, has_block.
  rewrite bytes_left_view, <- bytes_of_view, !view_skipn, !view_firstn by discriminate. fold_numerals.
  assert (place : position mod 64 = taken mod 64) by arithmetic.
  rewrite place, (stream_periodic _ _ (position - _) (64 * (counter + taken / 64))) by (clear place; arithmetic).
  split; intros (? & <- & <- & block); repeat split; try assumption; revert block;
    now rewrite chacha20_zeros by apply view_length.
Qed.

(** ** [init] and [final] *)

Theorem init_sound avx2 : sound (init_routine avx2).
Proof.
  enter. set_key. intros has_key has_nonce. step. intros has_left. leave.
  apply (resumes_view _ _ _ _ _ (64 * given "counter")); [arithmetic |]. settle.
  split; [unfold bytes_from; lia |]. do 2 (split; [assumption |]). intros []. arithmetic.
Qed.

Theorem final_sound : sound final_routine.
Proof. enter. step. intros cleared. leave. exact cleared. Qed.

(** ** [update] *)

Lemma piece_continues m m' origin size :
  0 <= size -> (origin + cell m "context" 112 8) mod 2 ^ 38 = 0 ->
  cell m' "context" 112 8 = cell m "context" 112 8 - size -> key_in m' = key_in m -> nonce_in m' = nonce_in m ->
  (has_block m (key_in m) (nonce_in m) origin ->
   view m' "out" 0 1 size = xor_bytes (view m "in" 0 1 size) (stream_bytes (key_in m) (nonce_in m) origin size) /\
   has_block m' (key_in m) (nonce_in m) (origin + size)) ->
  forall key counter nonce earlier, resumes (context m) key counter nonce (Zlength earlier) ->
    (chacha20 key counter nonce earlier ++ view m' "out" 0 1 size)%list
    = chacha20 key counter nonce (earlier ++ view m "in" 0 1 size) /\
    resumes (context m') key counter nonce (Zlength (earlier ++ view m "in" 0 1 size)).
Proof.
  intros ? at_origin fewer same_key same_nonce encrypts key counter nonce earlier.
  rewrite !Zlength_correct, app_length, Nat2Z.inj_add, view_count by assumption. intros resumed.
  assert (congruent : (origin - (64 * counter + Z.of_nat (length earlier))) mod 2 ^ 38 = 0).
  { destruct resumed as [has_left _]. rewrite bytes_left_view in has_left. unfold bytes_from in has_left. arithmetic. }
  apply (resumes_view _ _ _ _ _ _ congruent) in resumed as (? & <- & <- & [-> ?]%encrypts). split.
  - rewrite chacha20_app, view_count, (stream_periodic _ _ _ _ _ congruent) by (assumption || apply view_length).
    reflexivity.
  - apply (resumes_view _ _ _ _ _ (origin + size)); [rewrite <- congruent; f_equal; lia |]. split; [lia | auto].
Qed.

Definition continues (m m' : storage) (size : Z) : Prop :=
  promises chacha20_update_specification
    (Values [("context", context m); ("out", view m "out" 0 1 size); ("in", view m "in" 0 1 size); ("length", [size])])
    (Values [("context", context m'); ("out", view m' "out" 0 1 size)]) 1.

Lemma leads_continue_stream avx2 plan room size origin same m leaked (Q : outcome) :
  let here := Scope [("context", (OutputArray, 120)); ("out", (OutputArray, size)); ("in", (InputArray, size));
                     ("stream", (OwnArray, 4 * (16 * room))); ("state", (OwnArray, 48))] true same in
  1 <= room <= 32 -> 0 <= size < 2 ^ 60 -> size <= cell m "context" 112 8 ->
  (origin + cell m "context" 112 8) mod 2 ^ 38 = 0 ->
  (forall done tail m', continues m m' size ->
     Q [("length", size); ("origin", origin); ("done", done); ("left", 0); ("tail", tail)] m' leaked) ->
  leads here (continue_stream avx2 plan room)
    [("length", size); ("origin", origin); ("done", 0); ("left", 0); ("tail", 0)]
    m leaked Q.
Proof.
  intros here ? ? fits at_origin after.
  set (stream := stream_bytes (key_in m) (nonce_in m)). set (resumed := has_block m (key_in m) (nonce_in m) origin).
  pose proof (Z.mod_pos_bound origin 64 eq_refl). pose proof (cell_word m "context" 112).
  step. set (unused := _ mod 2 ^ 6).
  assert (ends : 0 <= unused < 64 /\ (origin mod 64 + unused = 0 \/ origin mod 64 + unused = 64))
    by (unfold unused, word; clear; arithmetic).
  clearbody unused. set (start := Z.min size unused).
  (* What is left of the current block. *)
  apply (leads_then _ _ _ _ _ _ (fun vs now leaked' =>
    vs = [("length", size); ("origin", origin); ("done", start); ("left", 0); ("tail", 0)] /\ leaked' = leaked /\
    changes_only here [Slice "out" 0 start] m now /\
    (resumed -> view now "out" 0 1 start = xor_bytes (view m "in" 0 1 start) (stream origin start)))).
  { step; intros ?; [| step; replace start with 0 by lia; subst unused; repeat split].
    clamp_done. fold start. step. intros encrypted. do 2 (split; [reflexivity |]). split; [show_changes |].
    intros block. change (2 ^ 6) with 64 in encrypted.
    rewrite encrypted, (stream_part _ start (block ltac:(lia))), Z.sub_add by lia. reflexivity. }
  intros ? now ? (-> & -> & ? & head).
  (* Further blocks. *)
  apply (leads_then _ _ _ _ _ _ (fun vs next leaked' => exists done tail,
    vs = [("length", size); ("origin", origin); ("done", done); ("left", 0); ("tail", tail)] /\ leaked' = leaked /\
    changes_only here [Slice "out" 0 size; Slice "context" 48 64; Slice "state" 0 48;
      Slice "stream" 0 (64 * room)] m next /\
    (resumed -> view next "out" 0 1 size = xor_bytes (view m "in" 0 1 size) (stream origin size) /\
                has_block next (key_in m) (nonce_in m) (origin + size)))).
  { step; intros ?.
    - set_key. intros has_key has_nonce. cipher; [replace start with unused by lia; clear - ends; arithmetic |].
      rewrite has_key, has_nonce.
      intros done tail later ? ? at_block rest (blocks & ? & ? & made).
      assert (all : resumed -> view later "out" 0 1 size = xor_bytes (view m "in" 0 1 size) (stream origin size)).
      { intros ?%head. rewrite <- (Zplus_minus start size).
        apply encrypted_add; [lia | lia | settle; assumption | exact rest]. }
      assert (place : (origin + size) mod 64 = tail mod 2 ^ 6) by arithmetic.
      step; intros ?.
      + step. copy_32. intros low. copy_32. intros high. eexists _, _. do 2 (split; [reflexivity |]).
        split; [show_changes |]. intros ?. split; [settle; auto |]. intros _.
        replace (origin + size - _) with (origin + done + tail / 2 ^ 6 * 2 ^ 6) by arithmetic.
        rewrite <- (stream_part _ 64 made) by arithmetic. change 64 with (32 + 32). rewrite !view_add by discriminate.
        fold_numerals. settle. rewrite low, high. reflexivity.
      + step. eexists _, _. do 2 (split; [reflexivity |]). split; [show_changes |].
        split; [auto | unfold has_block; lia].
    - step. eexists _, _. do 2 (split; [reflexivity |]). split; [show_changes |]. intros block.
      replace start with size in head by lia. split; [auto |]. intros ?. settle. rewrite block by arithmetic.
      f_equal. arithmetic. }
  intros ? next ? (done & tail & -> & -> & ? & encrypted).
  step. intros fewer. unfold word in fewer. rewrite !Z.mod_small in fewer by (rewrite ?Z.mod_small; lia).
  apply after. cbv [continues promises chacha20_update_specification]. read_values.
  rewrite !bytes_left_view, (proj2 (Z.leb_le _ _)) by assumption. split; [reflexivity |]. split; [exact fewer |].
  apply (piece_continues m m0 origin); [lia | assumption .. | settle; reflexivity | settle; reflexivity |].
  unfold has_block at 2. settle. exact encrypted.
Qed.

Lemma cipher_piece_sound avx2 plan room : 1 <= room <= 32 -> sound (cipher_piece avx2 plan room).
Proof.
  intros ?. enter. rewrite bytes_left_view. intros [fits at_origin].
  apply leads_continue_stream; [assumption .. |]. intros ? ? ? promised. leave. exact promised.
Qed.
#[export] Hint Resolve cipher_piece_sound : routines.

Theorem update_sound avx2 plan : sound (update_routine avx2 plan).
Proof.
  enter_revealing (fun (_ : bindings) => map (fun left => word (0 - left))).
  set (own_room := if avx2 then 4 else 1) in *. assert (1 <= own_room <= 32) by (unfold own_room; destruct avx2; lia).
  clearbody own_room. pose proof (cell_word m "context" 112). step. remember (word _) as origin eqn:negated.
  assert (place : (origin + cell m "context" 112 8) mod 2 ^ 38 = 0 /\ word (0 - origin) = cell m "context" 112 8 /\
                  0 <= origin < 2 ^ 64) by (unfold word in *; arithmetic).
  destruct place as (at_origin & has_left & ?).
  assert (leaks : [origin] = map (fun left => word (0 - left)) [bytes_left (context m)])
    by (rewrite bytes_left_view, negated; reflexivity).
  clear negated. step; rewrite has_left; intros fits.
  { step. leave; [exact leaks |].
    rewrite bytes_left_view, has_left, (proj2 (Z.leb_gt _ _)), (proj2 (Z.ltb_lt _ _)) by assumption.
    auto. }
  assert (accepted : forall done tail m', continues m m' (given "length") ->
            finish [("length", given "length"); ("origin", origin); ("done", done); ("left", 0); ("tail", tail)] m'
              [origin]).
  { intros ? ? ? promised. leave; [exact leaks |]. rewrite has_left, (proj2 (Z.ltb_ge _ _)) by assumption.
    exact promised. }
  generalize avx2 at 1. intros []; [step; intros _ |]; try (apply leads_continue_stream; assumption).
  unfold longer_piece. any_room. step; [rewrite bytes_left_view; assumption .. |]. apply accepted.
Qed.

(** ** Any way of cutting a message *)

(** [fed first last message text]: accepted updates lead from [first] to [last], taking and giving these bytes. *)
Inductive fed (first : list Z) : list Z -> list Z -> list Z -> Prop :=
| fed_nothing : fed first first [] []
| fed_piece (before after : values) message text :
    fed first (before "context") message text -> promises chacha20_update_specification before after 1 ->
    fed first (after "context") (message ++ before "in") (text ++ after "out").

Theorem any_cutting first last key counter nonce message text :
  resumes first key counter nonce 0 -> fed first last message text ->
  text = chacha20 key counter nonce message /\ resumes last key counter nonce (Zlength message).
Proof.
  intros started. induction 1 as [| before after message text _ [-> resumed] promised];
    [split; [reflexivity | assumption] |].
  cbn [promises chacha20_update_specification] in promised.
  destruct (_ <=? _); [apply promised, resumed | destruct promised; discriminate].
Qed.
