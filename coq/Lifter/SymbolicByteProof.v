(** * What symbolic bytes say about a number *)

From Coq Require Import ZArith List Bool Lia.
From Fieldsmith Require Import Spec.Ir Spec.X86.Instruction Spec.X86.Machine Spec.X86.Semantics Lifter.SymbolicByte.
Import ListNotations.
Local Open Scope Z_scope.

(** ** Numbers in bytes *)

Definition span (bytes : nat) : Z := 2 ^ (8 * Z.of_nat bytes).

Lemma span_positive n : 0 < span n.
Proof. apply Z.pow_pos_nonneg; lia. Qed.

Lemma span_succ n : span (S n) = 256 * span n.
Proof. unfold span. change 256 with (2 ^ 8). rewrite <- Z.pow_add_r by lia. f_equal. lia. Qed.

Lemma span_size s : span (size_bytes s) = 2 ^ size_bits s.
Proof. now destruct s. Qed.

Lemma mod_span_succ n x : x mod span (S n) = x mod 256 + 256 * (x / 256 mod span n).
Proof. rewrite span_succ. pose proof (span_positive n). apply Z.rem_mul_r; lia. Qed.

Lemma next_byte x shift : 0 <= shift -> x / 2 ^ shift / 256 = x / 2 ^ (shift + 8).
Proof. intros. rewrite Z.pow_add_r, Z.div_div by lia. reflexivity. Qed.

Lemma unsigned_bounds s x : 0 <= unsigned s x < 2 ^ size_bits s.
Proof. apply Z.mod_pos_bound. now destruct s. Qed.

Lemma unsigned_twice s x : unsigned s (unsigned s x) = unsigned s x.
Proof. apply Z.mod_small, unsigned_bounds. Qed.

Lemma peek_bounds memory n : forall address, 0 <= peek memory address n < span n.
Proof.
  induction n as [| n IH]; intros address; [now cbn |]. cbn [peek]. rewrite span_succ.
  specialize (IH (address + 1)). pose proof (Z.mod_pos_bound (memory address) 256). lia.
Qed.

Lemma split_low_byte low high : 0 <= low < 256 -> (low + 256 * high) mod 256 = low /\ (low + 256 * high) / 256 = high.
Proof. intros. Z.div_mod_to_equations. lia. Qed.

Lemma reverse_bytes_bounds n : forall x, 0 <= reverse_bytes n x < span n.
Proof.
  induction n as [| n IH]; intros x; [now cbn |]. cbn [reverse_bytes]. fold (span n). rewrite span_succ.
  specialize (IH (x / 256)). pose proof (Z.mod_pos_bound x 256). nia.
Qed.

Lemma span_add m n : span (m + n) = span m * span n.
Proof. unfold span. rewrite <- Z.pow_add_r by lia. f_equal. lia. Qed.

Lemma lane_spans n i x : lane n i x = x / span (n * i) mod span n.
Proof. reflexivity. Qed.

Lemma lane_bounds n i x : 0 <= lane n i x < span n.
Proof. apply Z.mod_pos_bound, span_positive. Qed.

Lemma low_lane n x : lane n 0 x = x mod span n.
Proof. now rewrite lane_spans, Nat.mul_0_r, Z.div_1_r. Qed.

Lemma xmm_words x : lane 16 0 x = lane 8 0 x + span 8 * lane 8 1 x.
Proof.
  pose proof (span_positive 8). rewrite !low_lane, lane_spans, Nat.mul_1_r, <- Z.rem_mul_r by lia.
  now rewrite <- span_add.
Qed.

Lemma lane_bytes_length n i bytes : length (lane_bytes n i bytes) = n.
Proof.
  unfold lane_bytes. generalize (skipn (n * i) bytes).
  induction n; intros [|]; cbn [padded length]; auto using repeat_length.
Qed.

(** ** Equality tests *)

Lemma same_register_eq r s : same_register r s = true <-> r = s.
Proof. split; [now destruct r, s | intros ->; apply Z.eqb_refl]. Qed.

Lemma same_region_eq r s : same_region r s = true <-> r = s.
Proof.
  unfold same_region. rewrite Z.eqb_eq. split; [| congruence].
  assert (nonnegative : forall x, 0 <= register_number x) by now destruct x.
  destruct r as [| i | i | | x | i []], s as [| j | j | | y | j []]; cbn [region_key]; intros same_key;
    try pose proof (nonnegative x); try pose proof (nonnegative y); try lia; try reflexivity; f_equal; try lia.
  apply same_register_eq, Z.eqb_eq. lia.
Qed.

Lemma same_operand_eq a b : same_operand a b = true -> a = b.
Proof. destruct a, b; cbn; try discriminate; now intros ->%Z.eqb_eq. Qed.

Lemma parts_length q n : length (parts q n) = n.
Proof. unfold parts. generalize (8 * Z.of_nat n), 0. induction n; cbn; auto. Qed.

Section Valuation.
  (** The value of each variable, and the address of each region. *)
  Variables (rho : environment) (origin : region -> Z).

  Definition pointer_value (r : region) (offset : Z) : Z := unsigned Qword (origin r + offset).

  Definition quantity_value (q : quantity) : Z :=
    match q with Numeric a => operand_value rho a | Pointer r offset => pointer_value r offset end.

  Definition binary_value (op : binary) : Z -> Z -> Z :=
    match op with
    | Sum => Z.add | Difference => Z.sub | Product => Z.mul | BitAnd => Z.land | BitOr => Z.lor | BitXor => Z.lxor
    end.

  Fixpoint expression_value (e : expression) : Z :=
    match e with
    | Atom a => operand_value rho a
    | Wrap type e => wrap type (expression_value e)
    | Binary op a b => binary_value op (expression_value a) (expression_value b)
    | Left e count => expression_value e * 2 ^ count
    | Right e count => expression_value e / 2 ^ count
    | Funnelled bits high low count => (operand_value rho high * 2 ^ bits + operand_value rho low) / 2 ^ count
    | Choice c a b => if expression_value c =? 0 then expression_value a else expression_value b
    end.

  Definition byte_holds (b : symbolic_byte) (x : Z) : Prop :=
    match b with
    | Unknown _ => True
    | Part q bits shift => 0 <= shift /\ 0 <= quantity_value q < 2 ^ bits /\ x = quantity_value q / 2 ^ shift mod 256
    end.

  (** The bytes are the low bytes of [x]. *)
  Fixpoint describes (bytes : list symbolic_byte) (x : Z) : Prop :=
    match bytes with [] => True | b :: bytes => byte_holds b (x mod 256) /\ describes bytes (x / 256) end.

  Lemma describes_congruent bytes : forall x y,
    x mod span (length bytes) = y mod span (length bytes) -> describes bytes x -> describes bytes y.
  Proof.
    induction bytes as [| b bytes IH]; [easy |]. intros x y. cbn [length describes]. rewrite !mod_span_succ.
    intros congruent [first others]. pose proof (Z.mod_pos_bound x 256). pose proof (Z.mod_pos_bound y 256). split.
    - now replace (y mod 256) with (x mod 256) by lia.
    - apply (IH (x / 256)); [lia | assumption].
  Qed.

  Lemma describes_app low high : forall x,
    describes (low ++ high) x <-> describes low x /\ describes high (x / span (length low)).
  Proof.
    induction low as [| b low IH]; intros x; cbn [app describes length].
    - change (span 0) with 1. rewrite Z.div_1_r. tauto.
    - pose proof (span_positive (length low)). rewrite IH, span_succ, Z.div_div by lia. tauto.
  Qed.

  Lemma describes_joined low high x y :
    describes low x -> describes high y -> describes (low ++ high) (x mod span (length low) + span (length low) * y).
  Proof.
    intros low_holds high_holds. pose proof (span_positive (length low)).
    apply describes_app. rewrite Z.mul_comm. split.
    - apply (describes_congruent _ x); [| assumption]. rewrite Z.mod_add, Z.mod_mod; lia.
    - rewrite Z.div_add, Z.div_small by (try apply Z.mod_pos_bound; lia). assumption.
  Qed.

  Lemma describes_firstn n bytes x : describes bytes x -> describes (firstn n bytes) x.
  Proof. rewrite <- (firstn_skipn n bytes) at 1. now intros [? _]%describes_app. Qed.

  Lemma describes_unknown why n : forall x, describes (repeat (Unknown why) n) x.
  Proof. induction n; cbn; auto. Qed.

  Lemma describes_padded n : forall bytes x, describes bytes x -> describes (padded n bytes) x.
  Proof.
    induction n as [| n IH]; intros [| b bytes] x holds; try exact I; [apply (describes_unknown _ (S n)) |].
    split; [| apply IH]; apply holds.
  Qed.

  Lemma describes_skipn n : forall bytes x, describes bytes x -> describes (skipn n bytes) (x / span n).
  Proof.
    induction n as [| n IH]; intros bytes x; [now rewrite Z.div_1_r |]. destruct bytes; [easy |]. intros [_ others].
    pose proof (span_positive n). rewrite span_succ, <- Z.div_div by lia. now apply IH.
  Qed.

  Lemma describes_lane n i bytes x : describes bytes x -> describes (lane_bytes n i bytes) (lane n i x).
  Proof.
    intros holds. apply (describes_congruent _ (x / span (n * i))); [| now apply describes_padded, describes_skipn].
    rewrite lane_bytes_length. symmetry. apply Z.mod_small, lane_bounds.
  Qed.

  Lemma describes_parts q n : 0 <= quantity_value q < span n -> describes (parts q n) (quantity_value q).
  Proof.
    unfold parts, span. generalize (8 * Z.of_nat n). intros bits bounded.
    rewrite <- (Z.div_1_r (quantity_value q)). change 1 with (2 ^ 0).
    assert (nonnegative : 0 <= 0) by lia. revert nonnegative. generalize 0 at 2 3 4.
    induction n as [| n IH]; intros shift nonnegative; cbn [parts_from describes byte_holds]; [easy |].
    rewrite next_byte by assumption. split; [easy | apply IH; lia].
  Qed.

  Lemma describes_pointer r offset : describes (parts (Pointer r offset) 8) (pointer_value r offset).
  Proof. apply (describes_parts (Pointer r offset)), (unsigned_bounds Qword). Qed.

  Lemma describes_extended bytes n x : describes bytes x -> describes (bytes ++ zeros n) (x mod span (length bytes)).
  Proof.
    intros holds. rewrite <- (Z.add_0_r (x mod _)), <- (Z.mul_0_r (span (length bytes))).
    apply describes_joined; [assumption |]. apply (describes_parts (Numeric (Const 0))).
    pose proof (span_positive n). cbn [quantity_value operand_value]. lia.
  Qed.

  Lemma describes_reversed bytes :
    forall x, describes bytes x -> describes (rev bytes) (reverse_bytes (length bytes) x).
  Proof.
    induction bytes as [| b bytes IH]; [easy |]. intros x [first others]. cbn [rev length reverse_bytes].
    rewrite <- (Z.mod_small _ _ (reverse_bytes_bounds (length bytes) (x / 256))). fold (span (length bytes)).
    rewrite <- (rev_length bytes) at 2 3. apply describes_joined; [auto |]. cbn [describes]. now rewrite Z.mod_mod.
  Qed.

  (** ** From bytes back to numbers and pointers *)

  Lemma slice_value a bits shift length :
    0 <= operand_value rho a < 2 ^ bits ->
    expression_value (slice a bits shift length) = operand_value rho a / 2 ^ shift mod 2 ^ length.
  Proof.
    intros bounded. destruct a; [| reflexivity]. cbn [slice]. destruct (Z.eqb_spec shift 0) as [-> |]; [| reflexivity].
    rewrite Z.div_1_r. destruct (Z.eqb_spec length bits) as [-> |]; [| reflexivity]. now rewrite Z.mod_small.
  Qed.

  Lemma join_value low length high :
    expression_value (join low length high) = expression_value low + expression_value high * 2 ^ length.
  Proof. destruct high as [[| []] | | | | | |]; try reflexivity. cbn. ring. Qed.

  Lemma gather_value bytes : forall a bits shift width e x,
    gather a bits shift width bytes = Some e -> describes bytes x ->
    0 <= operand_value rho a < 2 ^ bits -> 0 <= shift -> 0 <= width ->
    expression_value e = operand_value rho a / 2 ^ shift mod 2 ^ width + 2 ^ width * (x mod span (length bytes)).
  Proof.
    induction bytes as [| b bytes IH]; intros a bits shift width e x gathered holds bounded ? ?; cbn [gather] in *.
    - injection gathered as <-. rewrite slice_value by assumption. change (span _) with 1. rewrite Z.mod_1_r. ring.
    - destruct b as [| [b |] bits' shift']; try discriminate.
      destruct holds as [(? & bounded' & byte) others]. cbn [length quantity_value] in *. rewrite mod_span_succ, byte.
      destruct (same_operand a b && _) eqn:continues.
      + apply andb_true_iff in continues as [<-%same_operand_eq ->%Z.eqb_eq].
        rewrite (IH _ _ _ _ _ _ gathered others) by lia.
        rewrite !Z.pow_add_r, Z.rem_mul_r, Z.div_div by lia. change (2 ^ 8) with 256. ring.
      + destruct (gather b bits' shift' 8 bytes) as [high |] eqn:rest; [| discriminate]. injection gathered as <-.
        rewrite join_value, slice_value, (IH _ _ _ _ _ _ rest others) by lia. change (2 ^ 8) with 256. ring.
  Qed.

  Lemma as_number_value bytes e x :
    as_number bytes = Some e -> describes bytes x -> expression_value e = x mod span (length bytes).
  Proof.
    destruct bytes as [| [| [a |] bits shift] bytes]; try discriminate. intros gathered [(? & ? & byte) others].
    cbn [length]. rewrite mod_span_succ, byte. now apply (gather_value _ _ _ _ _ _ _ gathered others).
  Qed.

  Lemma spells_value r offset bytes : forall shift x,
    spells r offset shift bytes = true -> describes bytes x ->
    x mod span (length bytes) = pointer_value r offset / 2 ^ shift mod span (length bytes).
  Proof.
    induction bytes as [| b bytes IH]; intros shift x; cbn [spells length].
    - change (span 0) with 1. now rewrite !Z.mod_1_r.
    - destruct b as [| [| r' offset'] bits shift']; try discriminate.
      rewrite !andb_true_iff, same_region_eq, !Z.eqb_eq. intros [[[<- <-] <-] rest] [(? & _ & byte) others].
      now rewrite !mod_span_succ, byte, (IH _ _ rest others), next_byte.
  Qed.

  Lemma as_pointer_value bytes r offset x :
    as_pointer bytes = Some (r, offset) -> describes bytes x ->
    length bytes = 8%nat /\ unsigned Qword x = pointer_value r offset.
  Proof.
    intros found holds. assert (spelled : Nat.eqb (length bytes) 8 && spells r offset 0 bytes = true).
    { destruct bytes as [| [| [| r' offset'] ? ?] ?]; try discriminate. unfold as_pointer in found.
      destruct (_ && spells r' _ _ _) eqn:spelled; [| discriminate]. now injection found as <- <-. }
    apply andb_true_iff in spelled as [eight%Nat.eqb_eq spelled]. split; [assumption |].
    pose proof (spells_value _ _ _ _ _ spelled holds) as value. rewrite eight, Z.div_1_r in value.
    etransitivity; [exact value | apply (unsigned_twice Qword)].
  Qed.
End Valuation.
