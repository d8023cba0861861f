(** * However a message is cut, a context gives its tag *)

From Coq Require Import ZArith String List Lia.
From Fieldsmith Require Import Spec.Function Spec.Primitives.Rfc8439 Spec.Primitives.Poly1305Functions Procedure.Tactic.
From Primitives Require Import poly1305.Poly1305State poly1305.Poly1305Kernels poly1305.Poly1305Steps.
From Primitives Require Import poly1305.Poly1305Procedures poly1305.Poly1305StateProof poly1305.Poly1305KernelsProof.
From Primitives Require Import poly1305.Poly1305StepsProof poly1305.Poly1305ProceduresProof.
Import ListNotations.
Local Open Scope string_scope.
Local Open Scope list_scope.
Local Open Scope Z_scope.

(** ** A context in storage *)

Notation accumulator m := (view m "context" 0 8 3).
Notation multiplier m := (view m "context" 24 8 2).
Notation pending_number m := (cell m "context" 56 8 + cell m "context" 64 8 * 2 ^ 64).

(** [g] and [number] hold the blocks of [message] and its last [held] bytes. *)
Definition splits (r : Z) (g : list Z) (number held : Z) (message : list Z) : Prop := exists blocks pending,
  message = blocks ++ pending /\ Zlength blocks mod 16 = 0 /\ Zlength pending = held /\
  accumulates 7 g r (coefficients blocks) /\ (held <> 0 -> number = little_endian pending /\ number < 2 ^ (8 * held)).

Lemma Zlength_natural {A} (xs : list A) : 0 <= Zlength xs.
Proof. rewrite Zlength_correct. lia. Qed.

Lemma progress_cell m : progress (view m "context" 0 8 10) = cell m "context" 72 8.
Proof. reflexivity. Qed.

Lemma context_views m key message :
  context_holds keeps_message (view m "context" 0 8 10) key message <->
  holds_key (multiplier m) (view m "context" 40 8 2) key /\ exists held,
  0 <= held < 16 /\ cell m "context" 72 8 = live_mark * 2 ^ 32 + held /\
  splits (multiplier_in (multiplier m)) (accumulator m) (pending_number m) held message.
Proof.
  unfold context_holds, keeps_message. rewrite progress_cell.
  replace (number_of 8 _) with (pending_number m)
    by (change (pending_number m = cell m "context" 56 8 + 2 ^ 64 * (cell m "context" 64 8 + 2 ^ 64 * 0)); ring).
  split.
  - intros [(blocks & pending & -> & absorbed & ? & number) ->].
    apply has_absorbed_views in absorbed as (? & ? & ?); [|right; left; reflexivity].
    pose proof (Zlength_natural pending). split; [assumption|]. exists (Zlength pending).
    rewrite Zlength_app. do 2 (split; [arithmetic|]). exists blocks, pending. do 4 (split; [easy|]).
    intros ?. apply number. now intros ->.
  - intros (? & held & ? & -> & blocks & pending & -> & ? & <- & ? & number). rewrite Zlength_app. split; [|arithmetic].
    exists blocks, pending. rewrite has_absorbed_views by now right; left. do 3 (split; [easy|]).
    intros ?. apply number. now intros ?%Zlength_nil_inv.
Qed.

Lemma splits_whole r g number message :
  splits r g number 0 message <-> Zlength message mod 16 = 0 /\ accumulates 7 g r (coefficients message).
Proof.
  split.
  - intros (blocks & pending & -> & ? & ->%Zlength_nil_inv & ? & _). now rewrite app_nil_r.
  - intros []. exists message, []. now rewrite app_nil_r.
Qed.

Theorem init_sound : sound (init tt).
Proof.
  enter. step. intros cleared. apply leads_in_turn, leads_put_multiplier; has_room. intros m1 ?. settle. intros keyed.
  step. intros copied. step. intros marked. leave. apply context_views. settle. rewrite copied, cleared.
  split; [assumption|]. exists 0. split; [lia|]. split; [exact marked|]. apply splits_whole.
  split; [reflexivity|]. split; [discriminate|exists 0; reflexivity].
Qed.

(** What any live context has, whatever its key and message. *)
Lemma live_context m : context_is_live keeps_message (Values [("context", view m "context" 0 8 10)]) -> exists held,
  0 <= held < 16 /\ cell m "context" 72 8 = live_mark * 2 ^ 32 + held /\ is_clamped (multiplier m) /\
  top_word (accumulator m) <= 7 /\ (held <> 0 -> pending_number m < 2 ^ (8 * held)).
Proof.
  intros (key & message & ([? _] & held & ? & ? & ? & ? & _ & _ & _ & [? _] & number)%context_views).
  exists held. do 4 (split; [assumption|]). apply number.
Qed.

Ltac require_live marked held :=
  step; rewrite marked; unfold live_mark; step; intros mark; [|arithmetic]; step;
  replace (_ mod 2 ^ 4) with held by arithmetic; clear mark.

(** The weight of the next byte, within the lower or the upper word. *)
Lemma lower_weight held : 0 <= held <= 7 -> 0 < 2 ^ (8 * held) <= 2 ^ 56.
Proof. split; [apply Z.pow_pos_nonneg|apply Z.pow_le_mono_r]; lia. Qed.

Lemma upper_weight held : 7 < held < 16 -> exists w,
  2 ^ ((held * 2 ^ 3) mod 64) = w /\ 2 ^ (8 * held) = w * 2 ^ 64 /\ 0 < w <= 2 ^ 56.
Proof.
  intros. exists (2 ^ (8 * (held - 8))). rewrite <- Z.pow_add_r by lia.
  do 2 (split; [f_equal; arithmetic|]). apply lower_weight. lia.
Qed.

(** ** The tag *)

Lemma absorbs_one before x out : absorbs 4 before [x] out -> forall y, x = y ->
  accumulates 4 out (multiplier_in (before "r")) [residue_at (before "g") 0; y].
Proof. now intros absorbed ? <-. Qed.

Theorem final_sound : sound (final tt).
Proof.
  enter_revealing (fun (_ : bindings) (declared : list Z) => declared).
  intros (held & ? & marked & clamped & top & small)%(live_context m).
  pose proof (cell_word m "context" 56). pose proof (cell_word m "context" 64). require_live marked held.
  set (last := if held =? 0 then [] else [pending_number m + 2 ^ (8 * held)]).
  apply leads_in_turn, (leads_weaken _ _ _ _ _ (fun _ now leaked =>
    leaked = [live_mark * 2 ^ 32 + held] /\ changes_only here [Slice "context" 0 24] m now /\
    accumulates 7 (accumulator now) (multiplier_in (multiplier m)) (residue_at (accumulator m) 0 :: last))).
  - subst last. step; intros some.
    + specialize (small some). apply Z.eqb_neq in some as ->.
      step; intros ?; (step; [exact (conj top clamped)|discriminate|]); intros absorbed.
      all: split; [reflexivity|split; [show_changes|]]; apply accumulates_loosely, (absorbs_one _ _ _ absorbed).
      all: clear absorbed; unfold given_block; read_values; unfold word.
      * destruct (upper_weight held) as (w & -> & ? & ?); arithmetic.
      * rewrite (Z.mul_comm held). change (2 ^ 3) with 8. pose proof (lower_weight held). arithmetic.
    + step. subst held. auto using changes_nothing, accumulates_itself.
  - intros vs now ? (-> & ? & summed).
    step; [exact (conj (proj1 summed) clamped)|discriminate|]. intros multiplied.
    apply (accumulates_more _ _ _ _ _ _ _ summed) in multiplied. step; [exact (proj1 multiplied)|]. intros tagged.
    step. intros wiped. leave; [now rewrite progress_cell, marked|]. split; [exact wiped|].
    intros key message (keyed & other_count & _ & ? & split)%context_views.
    destruct split as (blocks & pending & -> & ? & sized & earlier & number).
    assert (other_count = held) as -> by lia. refine (tag_correct _ _ _ _ _ _ _ keyed _ tagged).
    rewrite coefficients_app, <- app_assoc by assumption. apply (accumulates_after _ _ _ _ _ _ _ earlier).
    replace (coefficients pending) with last; [exact multiplied|]. subst last.
    destruct (Z.eqb_spec held 0) as [->|some].
    + now apply Zlength_nil_inv in sized as ->.
    + destruct (number some) as [-> _]. now rewrite one_coefficient, sized by lia.
Qed.

(** ** A piece *)

Lemma splits_longer r g number held message more : held <> 0 -> splits r g number held message ->
  let joined := number + 2 ^ (8 * held) * little_endian more in
  joined < 2 ^ (8 * (held + Zlength more)) -> splits r g joined (held + Zlength more) (message ++ more).
Proof.
  intros some (blocks & pending & -> & ? & <- & ? & [-> _]%(fun f => f some)) joined small.
  exists blocks, (pending ++ more). now rewrite app_assoc, Zlength_app, little_endian_app.
Qed.

Lemma splits_filled r g g' number other message :
  splits r g number 16 message -> accumulates 4 g' r [residue_at g 0; number + 1 * 2 ^ 128] ->
  splits r g' other 0 message.
Proof.
  intros (blocks & pending & -> & ? & sized & earlier & [-> _]) absorbed; [easy|]. apply splits_whole.
  rewrite Zlength_app, coefficients_app, (one_coefficient pending), sized by lia. split; [arithmetic|].
  exact (accumulates_loosely _ _ _ (accumulates_after _ _ _ _ _ _ _ earlier absorbed)).
Qed.

Lemma splits_further r g g' number number' message blocks pending :
  splits r g number 0 message -> Zlength blocks mod 16 = 0 ->
  accumulates 7 g' r (residue_at g 0 :: coefficients blocks) ->
  (Zlength pending <> 0 -> number' = little_endian pending /\ number' < 2 ^ (8 * Zlength pending)) ->
  splits r g' number' (Zlength pending) (message ++ blocks ++ pending).
Proof.
  intros [? earlier]%splits_whole ? absorbed ?. exists (message ++ blocks), pending.
  rewrite app_assoc, Zlength_app, coefficients_app by assumption.
  split; [easy|]. split; [arithmetic|]. eauto using accumulates_after.
Qed.

(** [w * v] is [2^64], so the product of a word and [w] has the upper word [x / v]. *)
Lemma join_lower w v low x y :
  0 < w -> w * v = 2 ^ 64 -> 0 <= low < w -> 0 <= x -> 0 <= y -> low + w * (x + y * 2 ^ 64) < 2 ^ 128 ->
  word (word (x * w) + low) + word (x / v + word (y * w)) * 2 ^ 64 = low + w * (x + y * 2 ^ 64).
Proof.
  intros ? whole ? ? ? ?. assert (0 < v) by nia. pose proof (Z.mod_pos_bound x v ltac:(lia)).
  assert (0 <= x / v) by now apply Z.div_pos. assert (0 <= x mod v * w <= 2 ^ 64 - w /\ 0 <= y * w) by nia.
  assert (parts : x * w = x mod v * w + x / v * 2 ^ 64) by (rewrite <- whole, Z.mod_eq by lia; ring).
  rewrite (word_small (y * w)), (word_small (x / v + _)) by lia. unfold word at 2.
  rewrite parts, Z.mod_add, Z.mod_small, word_small; lia.
Qed.

Lemma leads_join_part here n l held taken m leaked (Q : outcome) :
  let vs := [("length", n); ("left", l); ("held", held); ("taken", taken)] in
  let joined := pending_number m + 2 ^ (8 * held) * (cell m "part" 0 8 + cell m "part" 8 8 * 2 ^ 64) in
  size_of here "context" = 80 -> size_of here "part" = 16 -> is_writable here "context" = true ->
  affects here "context" "part" = false -> 0 < held < 16 /\ pending_number m < 2 ^ (8 * held) /\ joined < 2 ^ 128 ->
  (forall m', changes_only here [Slice "context" 56 16] m m' -> pending_number m' = joined -> Q vs m' leaked) ->
  leads here join_part vs m leaked Q.
Proof.
  intros vs joined ? ? ? ? (? & small & fits) after. subst vs joined.
  pose proof (cell_word m "context" 56). pose proof (cell_word m "context" 64).
  pose proof (cell_word m "part" 0). pose proof (cell_word m "part" 8).
  step; intros ?.
  - step; [assumption..|]. intros high. apply after; [show_changes|]. settle. rewrite high. revert small fits.
    destruct (upper_weight held) as (w & -> & -> & ?); [lia|]. intros. assert (cell m "part" 8 8 = 0) as none by nia.
    rewrite none in *. rewrite (word_small (_ * w)), word_small; nia.
  - step; [assumption..|]. intros low. step; [assumption..|]. intros high. apply after; [show_changes|]. settle.
    rewrite low, high, (Z.mul_comm held). change (2 ^ 3) with 8. pose proof (lower_weight held).
    assert (cell m "context" 64 8 = 0) as none by lia. rewrite none in *. rewrite join_lower; try lia.
    rewrite <- Z.pow_add_r by lia. f_equal. ring.
Qed.

Theorem update_sound vectors : sound (update vectors).
Proof.
  enter_revealing (fun (_ : bindings) (declared : list Z) => declared).
  intros (held & ? & marked & clamped & top & small)%(live_context m). require_live marked held.
  set (n := given "length") in *. set (r := multiplier_in (multiplier m)).
  (* All but the last [l] bytes of the piece are in the context, of which [h] are pending. *)
  pose (took l h now :=
    changes_only here [Slice "context" 0 24; Slice "context" 56 16; Slice "part" 0 16] m now /\
    (0 <= l <= n /\ 0 <= h < 16 /\ (l = 0 \/ h = 0)) /\ top_word (accumulator now) <= 7 /\
    forall message, splits r (accumulator m) (pending_number m) held message ->
      splits r (accumulator now) (pending_number now) h (message ++ view m "piece" 0 1 (n - l))).
  pose (after (done : bool) := fun (vs : bindings) now (leaked : list Z) => exists l h taken,
    vs = [("length", n); ("left", l); ("held", h); ("taken", taken)] /\ leaked = [live_mark * 2 ^ 32 + held] /\
    took (if done then 0 else l) h now).
  step; intros ?.
  2: { step. leave; [now rewrite progress_cell, marked|]. intros key message.
       now rewrite (view_nil m "piece"), app_nil_r by lia. }
  apply leads_in_turn, (leads_weaken _ _ _ _ _ (after false)); [|intros ? m1 ? (l & h & taken & -> & -> & so_far)].
  2: apply leads_in_turn, (leads_weaken _ _ _ _ _ (after true)).
  - step; intros some.
    2: { step. exists n, 0, 0. subst held. do 2 (split; [reflexivity|]). split; [apply changes_nothing|]. split; [lia|].
         split; [assumption|]. intros message. now rewrite Z.sub_diag, app_nil_r. }
    specialize (small some). step. apply leads_in_turn.
    apply (leads_weaken _ _ _ _ _ (fun vs now leaked =>
      vs = [("length", n); ("left", 0); ("held", held); ("taken", Z.min n (16 - held))] /\ now = m /\
      leaked = [live_mark * 2 ^ 32 + held])).
    { step; intros ?; step; (split; [rewrite ?Z.min_l, ?Z.min_r by lia; reflexivity|split; reflexivity]). }
    intros ? ? ? (-> & -> & ->). remember (Z.min n (16 - held)) as taken.
    apply leads_in_turn. apply leads_put_part with (e := taken) (c := taken); has_room.
    intros m1 ?. rewrite Z.sub_diag, Z.mul_0_l, Z.add_0_r. change (0 + 8) with 8. intros loaded.
    set (more := view m "piece" 0 1 taken) in *. assert (sized : Zlength more = taken) by (apply view_Zlength; lia).
    assert (fits : pending_number m + 2 ^ (8 * held) * little_endian more < 2 ^ (8 * (held + taken)) <= 2 ^ 128).
    { split; [|apply Z.pow_le_mono_r; lia]. rewrite Z.mul_add_distr_l, Z.pow_add_r by lia.
      pose proof (little_endian_bounds m "piece" 0 taken ltac:(lia)) as range. fold more in range.
      pose proof (Z.pow_pos_nonneg 2 (8 * held) eq_refl ltac:(lia)) as positive. clear - range positive small. nia. }
    apply leads_in_turn, leads_join_part; has_room; [settle; rewrite loaded; lia|]. intros m2 ?.
    rewrite loaded. intros joined. symmetry in joined. revert joined. settle. intros joined.
    pose proof (fun message => splits_longer r (accumulator m) (pending_number m) held message more some) as longer.
    cbv zeta in longer. rewrite sized in longer. destruct fits as [fits _]. do 2 step.
    step; intros ?.
    + step. do 3 eexists. do 2 (split; [reflexivity|]). split; [show_changes|]. split; [arithmetic|]. settle.
      split; [assumption|]. intros message split. rewrite <- joined.
      replace (n - (n - taken)) with taken by ring. rewrite Z.mod_small by arithmetic. auto.
    + step; [exact (conj top clamped)|discriminate|]. unfold absorbs, given_block. read_values. rewrite <- joined.
      intros absorbed.
      do 3 eexists. do 2 (split; [reflexivity|]). split; [show_changes|]. split; [arithmetic|].
      split; [apply (accumulates_loosely _ r [_; _] absorbed)|]. intros message split.
      replace (n - (n - taken)) with taken by ring. replace (_ mod 2 ^ 4) with 0 by assumption.
      refine (splits_filled _ (accumulator m) _ _ _ _ _ absorbed). replace 16 with (held + taken) by arithmetic. auto.
  - step; intros some; [|step; subst l; exists 0, h, taken; auto].
    destruct so_far as (? & ? & top1 & earlier). assert (h = 0) as -> by lia.
    assert (clamped1 : is_clamped (multiplier m1)) by now settle.
    apply leads_in_turn.
    apply leads_absorb_many with (m := m1) (start := l) (ns := [residue_at (accumulator m1) 0]); has_room;
      [assumption|apply reached_start; has_room; now apply accumulates_itself|].
    intros ? ? many. apply leads_in_turn.
    apply leads_absorb_whole_blocks with (m := m1) (start := l) (ns := [residue_at (accumulator m1) 0]);
      has_room; trivial.
    clear many. intros rest m2 (? & ? & ? & absorbed) ?. revert absorbed. settle. intros absorbed. step.
    assert (ending : forall now, changes_only here [Slice "context" 56 16] m2 now ->
              (rest <> 0 -> pending_number now = little_endian (view m "piece" (n - rest) 1 rest)) -> took 0 rest now).
    { intros now ? number. split; [show_changes|]. split; [lia|].
      replace (accumulator now) with (accumulator m2) by now settle.
      split; [apply absorbed|]. intros message split%earlier.
      replace (n - 0) with (n - l + (l - rest + rest)) by ring. rewrite !view_add, app_assoc by lia. fold_numerals.
      replace (0 + (n - l) + (l - rest)) with (n - rest) by ring.
      rewrite <- (view_Zlength m "piece" (n - rest) 1 rest) at 1 by lia.
      apply (splits_further _ _ _ _ _ _ _ _ split); rewrite ?view_Zlength by lia; [assumption|exact absorbed|].
      intros ->%number. split; [reflexivity|]. apply little_endian_bounds. lia. }
    step; intros ?.
    + apply leads_put_part with (e := n) (c := rest); has_room. intros m3 ?. rewrite Z.mul_0_l, Z.add_0_r.
      intros loaded.
      exists rest, rest, taken. do 2 (split; [reflexivity|]). apply ending; [assumption|]. intros _.
      rewrite (loaded : pending_number m3 = _). now settle.
    + step. exists rest, rest, taken. do 2 (split; [reflexivity|]). apply ending; [apply changes_nothing|lia].
  - clear dependent m1. clear l h taken. intros ? now ? (l & h & taken & -> & -> & ? & ? & _ & extended).
    rewrite Z.sub_0_r in extended.
    unfold put_progress, live_mark. step. intros progressed. leave; [now rewrite progress_cell, marked|].
    intros key message (keyed & other_count & _ & ? & split)%context_views. assert (other_count = held) as -> by lia.
    apply context_views. settle. split; [assumption|]. exists h. split; [lia|]. split; [exact progressed|].
    now apply extended.
Qed.

Theorem poly1305_library_sound vectors routines : poly1305_library vectors = Some routines -> Forall sound routines.
Proof.
  intros [= <-].
  repeat apply Forall_cons; auto using authenticate_sound, verify_sound, init_sound, update_sound, final_sound.
Qed.

Theorem poly1305_library_exports vectors routines : poly1305_library vectors = Some routines ->
  map (fun r => (routine_name r, specification_of r)) routines = poly1305_exports keeps_message.
Proof. now intros [= <-]. Qed.

(** Each specification admits a call: here with the key 0, no message, and the context that those give. *)
Theorem poly1305_exports_admit : Forall (fun e => exists v, admits (snd e) v) (poly1305_exports keeps_message).
Proof.
  pose (context := ("context", repeat 0 9 ++ [live_mark * 2 ^ 32])). pose (key := ("key", repeat 0 32)).
  pose (tag := ("tag", repeat 0 16)). pose (empty name := [(name, []); ("length", [0])] : list (string * list Z)).
  assert (live : forall others, context_is_live keeps_message (Values (context :: others))).
  { exists (snd key), []. split; [|reflexivity]. exists [], []. repeat split; try easy. now exists 0. }
  repeat apply Forall_cons; [..|apply Forall_nil];
    [exists (Values (tag :: empty "message" ++ [key])) ..|exists (Values [context; key])
    |exists (Values (context :: empty "piece"))|exists (Values [context; tag])];
    (split; [repeat constructor; discriminate|exact I || apply live]).
Qed.
