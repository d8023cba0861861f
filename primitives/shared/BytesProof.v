(** * Lists, words and bytes *)

From Coq Require Import ZArith List Lia.
From Fieldsmith Require Import Spec.Contract Spec.Primitives.Rfc8439.
Import ListNotations.
Local Open Scope Z_scope.

Lemma app_apart {A} (xs xs' ys ys' : list A) : length xs = length xs' -> xs ++ ys = xs' ++ ys' -> xs = xs' /\ ys = ys'.
Proof.
  revert xs'. induction xs as [|x xs IH]; intros [|x' xs'] lengths same; try discriminate; [easy|].
  injection same as -> same. now destruct (IH xs' (eq_add_S _ _ lengths) same) as [-> ->].
Qed.

Lemma within_size intervals xs : within intervals xs -> length xs = length intervals.
Proof. induction 1; cbn; congruence. Qed.

Lemma zip_with_app f xs xs' ys ys' :
  length xs = length ys -> zip_with f (xs ++ xs') (ys ++ ys') = zip_with f xs ys ++ zip_with f xs' ys'.
Proof.
  unfold zip_with. revert ys. induction xs as [|x xs IH]; intros [|y ys] lengths; try discriminate; [reflexivity|].
  cbn. f_equal. apply IH, eq_add_S, lengths.
Qed.

Lemma zip_with_map {A} f (g h : A -> Z) xs : zip_with f (map g xs) (map h xs) = map (fun x => f (g x) (h x)) xs.
Proof. unfold zip_with. induction xs; cbn; congruence. Qed.

Lemma flat_map_size {A B} (f : A -> list B) size xs :
  (forall x, length (f x) = size) -> length (flat_map f xs) = (size * length xs)%nat.
Proof. intros sized. induction xs as [|x xs IH]; cbn; [lia|]. rewrite app_length, sized, IH. lia. Qed.

Lemma seq_from first count : seq first count = map (Nat.add first) (seq 0 count).
Proof.
  induction count as [|count IH]; [reflexivity|]. now rewrite !seq_S, map_app, IH.
Qed.

(** ** Numbers *)

Lemma serialize_length count n : length (serialize count n) = count.
Proof. revert n. induction count; cbn; congruence. Qed.

Lemma serialize_value count n : little_endian (serialize count n) = n mod 256 ^ Z.of_nat count.
Proof.
  revert n. induction count as [|count IH]; intros n; [now rewrite Z.mod_1_r|].
  rewrite Nat2Z.inj_succ, Z.pow_succ_r, Z.rem_mul_r, <- IH by lia. reflexivity.
Qed.

Lemma serialize_periodic count n k : serialize count (n + k * 256 ^ Z.of_nat count) = serialize count n.
Proof.
  revert n. induction count as [|count IH]; intros n; [reflexivity|]. cbn [serialize].
  rewrite Nat2Z.inj_succ, Z.pow_succ_r, (Z.mul_comm 256), Z.mul_assoc, Z.mod_add, Z.div_add, IH by lia. reflexivity.
Qed.

Lemma serialize_congruent count a b : (256 ^ Z.of_nat count | a - b) -> serialize count a = serialize count b.
Proof. intros [k difference]. rewrite <- (serialize_periodic count b k). f_equal. lia. Qed.

Lemma serialize_xor count a b : serialize count (Z.lxor a b) = zip_with Z.lxor (serialize count a) (serialize count b).
Proof.
  unfold zip_with. revert a b. induction count as [|count IH]; intros a b; [reflexivity|].
  cbn [serialize combine map]. rewrite <- IH. change 256 with (2 ^ 8). f_equal.
  - rewrite <- !Z.land_ones by lia. apply Z.bits_inj. intros i. rewrite !Z.land_spec, !Z.lxor_spec, !Z.land_spec.
    now destruct (Z.testbit a i), (Z.testbit b i), (Z.testbit (Z.ones 8) i).
  - now rewrite <- !Z.shiftr_div_pow2, Z.shiftr_lxor by lia.
Qed.

(** ** Chunks *)

Lemma pieces_exact size count xs : (0 < size)%nat -> length xs = (size * count)%nat -> pieces size xs = count.
Proof. intros positive sized. symmetry. apply Nat.div_unique with (size - 1)%nat; lia. Qed.

Lemma chunks_cons size chunk rest :
  (0 < size)%nat -> length chunk = size -> chunks size (chunk ++ rest) = chunk :: chunks size rest.
Proof.
  intros positive sized. unfold chunks.
  replace (pieces size (chunk ++ rest)) with (S (pieces size rest)).
  - cbn [seq map]. rewrite <- seq_shift, map_map. f_equal.
    + rewrite Nat.mul_0_r. cbn [skipn]. now rewrite firstn_app, <- sized, Nat.sub_diag, firstn_all, app_nil_r.
    + apply map_ext. intros i. rewrite skipn_app, skipn_all2 by nia. cbn [app]. do 2 f_equal. nia.
  - unfold pieces. rewrite app_length, sized.
    replace (size + length rest + size - 1)%nat with (1 * size + (length rest + size - 1))%nat by lia.
    now rewrite Nat.div_add_l by lia.
Qed.

(** ** 32-bit words *)

Definition is_word32 (x : Z) : Prop := x mod 2 ^ 32 = x.

Lemma words_of_their_bytes words : Forall is_word32 words -> words_of_bytes (bytes_of_words words) = words.
Proof.
  unfold words_of_bytes, bytes_of_words. induction 1 as [|word words small _ IH]; [reflexivity|].
  cbn [flat_map]. rewrite chunks_cons by (lia || apply serialize_length).
  cbn [map]. rewrite IH, serialize_value. f_equal. exact small.
Qed.

Lemma bytes_of_xor xs ys :
  bytes_of_words (zip_with xor32 xs ys) = zip_with Z.lxor (bytes_of_words xs) (bytes_of_words ys).
Proof.
  revert ys. induction xs as [|x xs IH]; intros [|y ys]; try reflexivity.
  change (serialize 4 (xor32 x y) ++ bytes_of_words (zip_with xor32 xs ys)
          = zip_with Z.lxor (serialize 4 x ++ bytes_of_words xs) (serialize 4 y ++ bytes_of_words ys)).
  rewrite zip_with_app, IH, <- serialize_xor by reflexivity. f_equal.
  apply serialize_congruent. exists (- (Z.lxor x y / 2 ^ 32)). unfold xor32. rewrite Z.mod_eq by easy.
  change (256 ^ Z.of_nat 4) with (2 ^ 32). ring.
Qed.
