(** * The procedure gives the standard's hash, for every length *)

From Coq Require Import ZArith String List Lia.
From Fieldsmith Require Import Spec.Function Procedure.Tactic Spec.Primitives.Sha512.
From Primitives Require shared.BytesProof.
From Primitives Require Import sha512.Sha512Procedures sha512.Sha512ContractsProof.
Import ListNotations.
Local Open Scope string_scope.
Local Open Scope list_scope.
Local Open Scope Z_scope.

Local Notation serialize := Rfc8439.serialize.

(** ** A block in five windows *)

Lemma pieces_length {A} size count : forall items : list A, length (pieces count size items) = count.
Proof. induction count; cbn; congruence. Qed.

Lemma extended_by count : forall words, (16 <= length words)%nat -> exists new,
  length new = count /\ forall older, Nat.iter count extend_schedule (words ++ older) = new ++ words ++ older.
Proof.
  induction count as [|count IH]; intros words enough; [now exists []|].
  destruct (IH words enough) as (new & <- & extended).
  exists (hd 0 (extend_schedule (new ++ words)) :: new). split; [reflexivity|]. intros older.
  change (Nat.iter (S ?n) ?f ?x) with (f (Nat.iter n f x)). rewrite extended. unfold extend_schedule. cbn [hd app].
  now rewrite app_assoc, !(app_nth1 (new ++ words)) by (rewrite app_length; lia).
Qed.

Lemma later_words_extend words : length words = 16%nat -> length (later_words words) = 16%nat /\
  forall older, Nat.iter 16 extend_schedule (rev words ++ older) = rev (later_words words) ++ rev words ++ older.
Proof.
  intros sized. destruct (extended_by 16 (rev words)) as (new & new_size & extended); [rewrite rev_length; lia|].
  replace (later_words words) with (rev new); [now rewrite rev_length, rev_involutive|].
  unfold later_words. rewrite <- (app_nil_r (rev words)), extended. f_equal. symmetry.
  exact (elements_first _ _ _ new_size).
Qed.

Lemma combine_app (xs xs' ys ys' : list Z) :
  length xs = length ys -> combine (xs ++ xs') (ys ++ ys') = combine xs ys ++ combine xs' ys'.
Proof. revert ys. induction xs as [|x xs IH]; intros [|y ys] [=]; cbn; [|rewrite IH]; easy. Qed.

Lemma rounds_on_sums constants : forall words state,
  fold_left sha512_round (combine constants words) state = after_rounds state (word_sums words constants).
Proof.
  induction constants as [|k constants IH]; intros [|w words] state; try reflexivity. cbn [combine fold_left].
  rewrite IH.
  apply (f_equal (fun s => after_rounds s (word_sums words constants)) (y :=
    sha512_round state (0, (w + k) mod 2 ^ 64))).
  do 8 (destruct state as [|? state]; [reflexivity|]). destruct state; [|reflexivity].
  cbn [sha512_round]. clear. repeat (apply f_equal2; [try reflexivity; arithmetic|]). reflexivity.
Qed.

Lemma window_halves words constants : length words = 16%nat ->
  firstn 16 (window_of words constants) = words /\ skipn 16 (window_of words constants) = word_sums words constants.
Proof.
  intros sized. split; [exact (elements_first _ _ _ sized)|]. unfold window_of.
  now rewrite <- sized, skipn_app, skipn_all, Nat.sub_diag.
Qed.

(** What the kernel of sixteen rounds makes of a state and a window. *)
Definition advances (constants state window state' window' : list Z) : Prop :=
  state' = after_rounds state (skipn 16 window) /\ window' = window_of (later_words (firstn 16 window)) constants.

Lemma compress_by_windows {k0 k1 k2 k3 k4 block s0 s1 s2 s3 s4 w0 w1 w2 w3 w4} :
  w0 = window_of (block_words block) k0 -> advances k1 s0 w0 s1 w1 -> advances k2 s1 w1 s2 w2 ->
  advances k3 s2 w2 s3 w3 -> advances k4 s3 w3 s4 w4 -> Forall (fun k => length k = 16%nat) [k0; k1; k2; k3] ->
  compress (k0 ++ k1 ++ k2 ++ k3 ++ k4) s0 block = word_sums s0 (after_rounds s4 (skipn 16 w4)).
Proof.
  intros -> [-> ->] [-> ->] [-> ->] [-> ->] (? & ? & ? & ? & _)%all_of_Forall. unfold compress.
  fold (block_words block).
  assert (size0 : length (block_words block) = 16%nat) by (unfold block_words; now rewrite map_length, pieces_length).
  revert size0. generalize (block_words block). intros words size0.
  destruct (later_words_extend _ size0) as [size1 one], (later_words_extend _ size1) as [size2 two],
    (later_words_extend _ size2) as [size3 three], (later_words_extend _ size3) as [size4 four].
  repeat match goal with |- context [window_of ?w ?k] => destruct (window_halves w k) as [first ->];
    [assumption|rewrite ?first; clear first] end.
  apply (f_equal (word_sums s0)). rewrite <- (app_nil_r (rev words)).
  change 64%nat with (16 + (16 + (16 + 16)))%nat. unfold Nat.iter in *. rewrite !nat_rect_plus, one, two, three, four.
  rewrite app_nil_r, !rev_app_distr, !rev_involutive, <- !app_assoc, !combine_app, !fold_left_app, !rounds_on_sums
    by congruence.
  reflexivity.
Qed.

Lemma compress_length constants hash block : length (compress constants hash block) = length hash.
Proof. unfold compress. now rewrite rounds_on_sums, map_length, combine_length, rounds_length, Nat.min_id. Qed.

(** ** Whole blocks *)

(** The hash after the whole blocks of [bytes]. *)
Definition absorbed (hash bytes : list Z) : list Z :=
  fold_left (compress (round_constants tt)) (pieces (length bytes / 128) 128 bytes) hash.

Lemma absorbed_length hash bytes : length (absorbed hash bytes) = length hash.
Proof.
  unfold absorbed. generalize (pieces (length bytes / 128) 128 bytes) (round_constants tt). intros blocks k.
  revert hash.
  induction blocks as [|block blocks IH]; intros hash; [reflexivity|]. cbn [fold_left]. now rewrite IH, compress_length.
Qed.

Lemma pieces_app size count more : forall xs ys : list Z, length xs = (count * size)%nat ->
  pieces (count + more) size (xs ++ ys) = pieces count size xs ++ pieces more size ys.
Proof.
  induction count as [|count IH]; intros xs ys sized; [now destruct xs|]. cbn [Nat.add pieces app].
  rewrite firstn_app, skipn_app. replace (size - length xs)%nat with O by lia.
  now rewrite app_nil_r, IH by (rewrite skipn_length; lia).
Qed.

Lemma absorbed_app hash xs ys :
  Z.of_nat (length xs) mod 128 = 0 -> absorbed hash (xs ++ ys) = absorbed (absorbed hash xs) ys.
Proof.
  intros whole. assert (exists count, length xs = count * 128)%nat as [count sized].
  { exists (Z.to_nat (Z.of_nat (length xs) / 128)). arithmetic. }
  unfold absorbed. now rewrite app_length, sized, Nat.div_add_l, Nat.div_mul, pieces_app, fold_left_app.
Qed.

Lemma absorbed_view hash m array offset count : 0 <= count ->
  fold_left (compress (round_constants tt)) (pieces (Z.to_nat count) 128 (view m array offset 1 (128 * count))) hash
  = absorbed hash (view m array offset 1 (128 * count)).
Proof. intros. unfold absorbed. rewrite view_length. do 2 f_equal. apply Nat.div_unique with O; lia. Qed.

Lemma absorbed_next hash m array i : 0 <= i ->
  absorbed hash (view m array 0 1 (128 * (i + 1)))
  = compress (round_constants tt) (absorbed hash (view m array 0 1 (128 * i))) (view m array (128 * i) 1 128).
Proof.
  intros. rewrite Z.mul_add_distr_l, view_add, absorbed_app by (rewrite ?view_count; arithmetic). unfold absorbed at 1.
  rewrite view_length. change (Z.to_nat (128 * 1) / 128)%nat with 1%nat. cbn [pieces fold_left].
  rewrite view_firstn, Z.mul_1_l by discriminate. reflexivity.
Qed.

Lemma sha512_absorbs message :
  sha512 message = flat_map (to_big_endian 8) (absorbed (first_hash tt)
    (message ++ [128] ++ repeat 0 (Z.to_nat ((111 - Z.of_nat (length message)) mod 128))
     ++ to_big_endian 16 (8 * Z.of_nat (length message)))).
Proof. unfold sha512, absorbed, first_hash, round_constants. reflexivity. Qed.

Lemma state_halves m hash : length hash = 8%nat ->
  view m "state" 0 8 16 = hash ++ hash <-> view m "state" 0 8 8 = hash /\ view m "state" 64 8 8 = hash.
Proof.
  intros sized. rewrite (view_add m "state" 0 8 8 8 ltac:(easy) ltac:(easy) : view m "state" 0 8 16 = _).
  split; [apply BytesProof.app_apart; now rewrite view_length|intros [low high]; now f_equal].
Qed.

Local Opaque cell round_constants first_hash later_words block_words compress absorbed.

Lemma hash_blocks_sound : sound (hash_blocks tt).
Proof.
  enter. intros cubes. set (count := given "count") in *.
  pose (loaded done now := done < 128 * count ->
          view now "first" 0 8 32
          = window_of (block_words (view m "blocks" done 1 128)) (view m "sha512_cubes" 0 8 16)).
  set (touched := [Slice "state" 0 128; Slice "first" 0 256; Slice "odd" 0 256; Slice "even" 0 256]).
  assert (load : forall i now (Q : outcome), 0 <= i <= count -> changes_only here touched m now ->
            (forall next, changes_only here [Slice "first" 0 256] now next -> loaded (128 * i) next ->
               Q [("count", count); ("done", 128 * i)] next []) ->
            leads here (load_block tt) [("count", count); ("done", 128 * i)] now [] Q); subst touched.
  { intros i now Q ? ? after. step; intros ?; step.
    - intros window. apply after; [assumption|]. intros _. exact window.
    - apply after; [apply changes_nothing|]. intros ?. lia. }
  apply leads_in_turn, (load 0); [lia|apply changes_nothing|]. intros m1 ? began.
  loop (fun i => [("done", 128 * i)])
       (fun _ => [Slice "state" 0 128; Slice "first" 0 256; Slice "odd" 0 256; Slice "even" 0 256])
       (fun i now => 0 <= i <= count /\ loaded (128 * i) now /\
          forall hash, length hash = 8%nat -> view m "state" 0 8 16 = hash ++ hash ->
            let result := absorbed hash (view m "blocks" 0 1 (128 * i)) in view now "state" 0 8 16 = result ++ result)
       (fun i => count - i) 0.
  - split; [lia|]. split; [exact began|]. intros hash _ twice. settle. exact twice.
  - intros i now ? (? & window0 & so_far) ?. specialize (window0 ltac:(lia)).
    step. intros one. step. intros two. step. intros three. step. intros four.
    pose proof (compress_by_windows window0 one two three four ltac:(repeat constructor)) as compressed.
    change (compress _) with (compress (view m "sha512_cubes" 0 8 80)) in compressed. rewrite cubes in compressed.
    change (skipn 16 (view ?w "even" 0 8 32)) with (view w "even" 128 8 16) in compressed.
    clear cubes window0 one two three four. step. replace (128 * i + 128) with (128 * (i + 1)) by ring.
    apply leads_in_turn, load; [lia|show_changes|]. intros next ? ready. step.
    rewrite (view_skipn _ "state" 0 8 16 8), (view_firstn _ "state" 0 8 16 8) by discriminate. fold_numerals.
    change (16 - 8) with 8. settle. intros summed.
    again (i + 1). split; [lia|]. split; [unfold loaded; settle; exact ready|]. intros hash sized twice.
    apply (so_far hash sized), state_halves in twice as [working kept]; [|now rewrite absorbed_length].
    rewrite absorbed_next, <- working by lia. cbv zeta. rewrite compressed, summed, kept, working. reflexivity.
  - intros i now ? (? & _ & all) ?. assert (i = count) as -> by lia. leave. intros hash sized twice.
    rewrite absorbed_view by lia. now apply all.
Qed.

(** ** Bytes *)

Lemma copy_bytes_sound : sound (copy_bytes tt).
Proof.
  enter. set (n := given "length") in *.
  pose (copied done now := view now "out" 0 1 done = view m "in" 0 1 done).
  assert (further : forall size done now next, copied done now -> 0 <= done ->
            changes_only here [Slice "out" done (Z.of_nat size)] now next ->
            cell next "out" done size = cell m "in" done size -> copied (done + Z.of_nat size) next).
  { unfold copied. intros size done now next so_far ? ? piece. rewrite !view_add, !bytes_of_cell by lia.
    fold_numerals. rewrite Z.add_0_l, piece. settle. now rewrite so_far. }
  loop (fun done => [("done", done)]) (fun _ => [Slice "out" 0 n]) (fun done now => 0 <= done <= n /\
  copied done now) (fun done => n - done) 0.
  - split; [lia|reflexivity].
  - intros done now ? [? so_far] ?. step. intros piece. step.
    again (done + 8). split; [lia|]. apply (further 8%nat _ now); assumption || lia.
  - intros words m1 ? began _.
    loop (fun done => [("done", done)]) (fun _ => [Slice "out" 0 n]) (fun done now => 0 <= done <= n /\
    copied done now) (fun done => n - done) words; [assumption| |].
    + intros done now ? [? so_far] ?. step. intros piece. step.
      again (done + 1). split; [lia|]. apply (further 1%nat _ now); assumption || lia.
    + intros done now ? [? all] ?. assert (done = n) as -> by lia. leave. exact all.
Qed.
#[export] Hint Resolve hash_blocks_sound copy_bytes_sound : routines.

Lemma big_endian_reverses count x : to_big_endian count x = rev (serialize count x).
Proof.
  unfold to_big_endian. rewrite map_rev. f_equal. revert x. induction count as [|count IH]; intros x; [reflexivity|].
  cbn [seq map serialize]. rewrite <- seq_shift, map_map, <- IH, Z.div_1_r. f_equal. apply map_ext. intros i.
  now rewrite Nat2Z.inj_succ, Z.pow_succ_r, Z.div_div by lia.
Qed.

Lemma serialize_more count : forall x,
  serialize (S count) x = serialize count x ++ [x / 256 ^ Z.of_nat count mod 256].
Proof.
  intros x. rewrite <- (rev_involutive (serialize (S count) x)), <- (rev_involutive (serialize count x)),
    <- !big_endian_reverses.
  unfold to_big_endian. now rewrite seq_S, rev_unit.
Qed.

Lemma swapped_bytes count : forall x, let swapped := Semantics.reverse_bytes count x in
  0 <= swapped < 256 ^ Z.of_nat count /\ serialize count swapped = to_big_endian count x.
Proof.
  induction count as [|count IH]; intros x; [easy|]. destruct (IH (x / 256)) as [range lower]. cbv zeta.
  rewrite serialize_more, big_endian_reverses, Nat2Z.inj_succ, Z.pow_succ_r by lia.
  cbn [Semantics.reverse_bytes serialize rev].
  rewrite Z.pow_mul_r, (Z.mul_comm _ (x mod 256)) by lia. change (2 ^ 8) with 256. pose proof (Z.mod_pos_bound x 256).
  split; [nia|]. rewrite BytesProof.serialize_periodic, lower, big_endian_reverses, Z.div_add by lia.
  now rewrite (Z.div_small _ _ range), Z.add_0_l, Z.mod_mod.
Qed.

Lemma swapped_word x : serialize 8 (Semantics.reverse_bytes 8 x mod 2 ^ 64) = to_big_endian 8 x.
Proof. destruct (swapped_bytes 8 x) as [range <-]. now rewrite Z.mod_small. Qed.

Lemma stored_swapped m array offset x :
  cell m array offset 8 = Semantics.reverse_bytes 8 x mod 2 ^ 64 -> view m array offset 1 8 = to_big_endian 8 x.
Proof. rewrite <- swapped_word. intros <-. apply (bytes_of_cell m array 8). Qed.

Lemma stored_digest count m written :
  view written "digest" 0 8 (Z.of_nat count)
  = map (fun i => Semantics.reverse_bytes 8 (cell m "state" (8 * Z.of_nat i) 8) mod 2 ^ 64) (seq 0 count) ->
  view written "digest" 0 1 (Z.of_nat 8 * Z.of_nat count)
  = flat_map (to_big_endian 8) (view m "state" 0 8 (Z.of_nat count)).
Proof.
  intros stored. rewrite bytes_of_view, stored by lia. unfold view.
  rewrite Nat2Z.id, !flat_map_concat_map, !map_map. apply f_equal, map_ext. intros i. apply swapped_word.
Qed.

Lemma short_length x : 0 <= x < 2 ^ 64 -> to_big_endian 16 x = repeat 0 8 ++ to_big_endian 8 x.
Proof.
  intros small. unfold to_big_endian. change 16%nat with (8 + 8)%nat. rewrite seq_app, rev_app_distr, map_app. f_equal.
  apply (map_ext_in _ (fun _ => 0)). intros i ?%in_rev%in_seq.
  pose proof (Z.pow_le_mono_r 256 8 (Z.of_nat i)). now rewrite Z.div_small by lia.
Qed.

(** The buffer is zero from [first] on. *)
Definition zero_from (first : Z) (m : storage) : Prop :=
  forall offset count, first <= offset -> 0 <= count -> offset + count <= 256 ->
    view m "buffer" offset 1 count = repeat 0 (Z.to_nat count).

Lemma cleared_buffer m : view m "buffer" 0 8 32 = repeat 0 32 -> zero_from 0 m.
Proof.
  intros cleared offset count ? ? ?. assert (bytes : view m "buffer" 0 1 256 = repeat 0 256).
  { refine (eq_trans (bytes_of_view m "buffer" 8 32 0 _) _); [discriminate|]. rewrite cleared. vm_compute. reflexivity.
    }
  rewrite (view_split offset), (view_split count m _ _ 1 (256 - offset)) in bytes by lia.
  symmetry in bytes. apply repeat_eq_app in bytes as [_ [zeros _]%repeat_eq_app].
  rewrite view_length in zeros. rewrite zeros. f_equal. lia.
Qed.

(** ** A message *)

Theorem sha512_routine_sound : sound (sha512_routine tt).
Proof.
  enter. intros squares allowed. set (p := given "prefix_length") in *. set (n := given "length") in *.
  assert (0 <= p <= 64) by (cbn [In] in allowed; lia). clear allowed.
  (* With the roots themselves in sight, arithmetic would start to compute them. *)
  pose proof sha512_absorbs as standard. set (start := first_hash tt) in squares, standard. clearbody start.
  assert (sized : length start = 8%nat) by (rewrite <- squares; apply view_length).
  set (message := view m "prefix" 0 1 p ++ view m "message" 0 1 n).
  step. intros working. step. intros hash. step. remember ((p + n) mod 2 ^ 7) as held.
  assert (0 <= held < 128 /\ (p + n - held) mod 128 = 0 /\ (p + n <= 127 -> held = p + n)) by arithmetic.
  assert (began : view m1 "state" 0 8 16 = start ++ start).
  { apply state_halves; [assumption|]. settle. split; congruence. }
  clear working hash Heqheld. apply leads_in_turn.
  apply (leads_weaken _ _ _ _ _ (fun vs now leaked =>
    vs = [("prefix_length", p); ("length", n); ("held", held); ("end", 0)] /\ leaked = [] /\ zero_from held now /\
    exists blocks, message = blocks ++ view now "buffer" 0 1 held /\
      view now "state" 0 8 16 = absorbed start blocks ++ absorbed start blocks)).
  - step; intros long.
    + step. intros prefix. step. intros filled. step. intros first. specialize (first _ sized began).
      rewrite (absorbed_view _ _ _ _ 1) in first by discriminate. cbv zeta in first.
      step. intros middle. specialize (middle _ (eq_trans (absorbed_length _ _) sized) first).
      rewrite absorbed_view, <- absorbed_app in middle by (reflexivity || arithmetic). cbv zeta in middle.
      step. intros cleared%cleared_buffer. step. intros tail. do 2 (split; [reflexivity|]). split.
      * intros offset count ? ? ?. settle. apply cleared; lia.
      * eexists. split; [|settle; exact middle]. rewrite tail, (view_split p _ "buffer") by lia. fold_numerals.
        rewrite Z.add_0_l. settle. rewrite prefix, filled, <- !app_assoc. apply f_equal.
        rewrite (view_split (128 - p) m "message" 0 1 n),
          (view_split (n - held - (128 - p)) m "message" _ 1 (n - (128 - p))) by arithmetic.
        repeat apply (f_equal2 (@app Z)); f_equal; arithmetic.
    + step. intros cleared%cleared_buffer. step. intros prefix. step. intros rest. do 2 (split; [reflexivity|]). split.
      * intros offset count ? ? ?. settle. apply cleared; lia.
      * exists []. split; [|settle; exact began]. replace held with (p + n) by lia. rewrite view_add by lia.
        fold_numerals. rewrite Z.add_0_l. settle. now rewrite prefix, rest.
  - clear dependent m1. intros ? now ? (-> & -> & zeros & blocks & split & so_far).
    assert (size : Z.of_nat (length message) = p + n) by (unfold message; rewrite app_length, !view_length; lia).
    assert (Z.of_nat (length blocks) = p + n - held) by (rewrite split, app_length, view_length in size; lia).
    step. remember ((held + 144) / 2 ^ 7) as count. set (gap := (111 - (p + n)) mod 128).
    assert (1 <= count <= 2 /\ 0 <= gap /\ 128 * count = held + (1 + (gap + 8 + 8))) by (subst gap; arithmetic).
    clear Heqcount.
    step. intros marked. step. intros counted%stored_swapped. step. rewrite Z.div_mul by easy. intros last.
    specialize (last _ (eq_trans (absorbed_length _ _) sized) so_far). cbv zeta in last.
    rewrite absorbed_view, <- absorbed_app in last by arithmetic.
    apply state_halves in last as [last _]; [|now rewrite absorbed_length].
    apply (leads_put_cells _ (fun i => Semantics.reverse_bytes 8 (cell m3 "state" (8 * Z.of_nat i) 8) mod 2 ^ 64));
      [reflexivity|now repeat split|..]; change (value _ _ _ (Constant 0)) with 0.
    { intros i partly ? ?. split; [show_safe|]. evaluate. now settle. }
    intros written ? digest. leave. fold p n. fold message. rewrite standard, size, split, <- app_assoc.
    replace (view now "buffer" 0 1 held ++ _) with (view m2 "buffer" 0 1 (128 * count)).
    + etransitivity; [exact (stored_digest 8 _ _ digest)|]. apply f_equal. exact last.
    + replace (128 * count) with (held + (1 + (gap + 8 + 8))) by lia. rewrite !view_add, view_one by lia. fold_numerals.
      replace (0 + held + 1 + (gap + 8)) with (count * 2 ^ 7 - 8) by lia. rewrite Z.add_0_l. settle.
      rewrite marked, counted, (zeros _ gap), (zeros _ 8), short_length, <- app_assoc, (Z.mul_comm 8) by lia.
      reflexivity.
Qed.
#[export] Hint Resolve sha512_routine_sound : routines.
