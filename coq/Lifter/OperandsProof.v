(** * Symbolic reads and writes simulate the machine's *)

From Coq Require Import ZArith List Bool Lia.
From Fieldsmith Require Import Spec.Ir Spec.X86.Instruction Spec.X86.Machine Spec.X86.Semantics.
From Fieldsmith Require Import Lifter.SymbolicByte Lifter.SymbolicByteProof Lifter.SymbolicMemory.
From Fieldsmith Require Import Lifter.SymbolicMemoryProof Lifter.Lifting Lifter.Simulation Lifter.Operands.
From Fieldsmith Require Base.ZMap.
Import ListNotations.
Local Open Scope Z_scope.

Definition fits (s : size) (x : Z) : Prop := 0 <= x < 2 ^ size_bits s.

Lemma unsigned_plus s x y : unsigned s (unsigned s x + y) = unsigned s (x + y).
Proof. apply Z.add_mod_idemp_l. now destruct s. Qed.

Lemma unsigned_narrow s x : unsigned s (unsigned Qword x) = unsigned s x.
Proof. unfold unsigned. destruct s; cbn [size_bits]; Z.div_mod_to_equations; lia. Qed.

Lemma register_bytes_add file r bytes other :
  register_bytes (ZMap.add (register_number r) bytes file) other =
  if same_register other r then bytes else register_bytes file other.
Proof. unfold register_bytes, same_register. rewrite ZMap.find_add. now destruct (_ =? _). Qed.

Section Call.
  Context {the_call : call}.

  Definition reads_as (s : size) (bytes : list symbolic_byte) (x : Z) : Prop := spells_out s bytes x /\ fits s x.
  Definition reads_bytes (n : nat) (bytes : list symbolic_byte) (x : Z) : Prop :=
    (length bytes = n /\ describes rho origin bytes x) /\ 0 <= x < span n.
  Definition is_number (s : size) (a : operand) (x : Z) : Prop := value a = x /\ fits s x.
  Definition is_bit (a : operand) (b : bool) : Prop := value a = Z.b2z b.

  Lemma spells_congruent s bytes x y : spells_out s bytes x -> unsigned s x = unsigned s y -> spells_out s bytes y.
  Proof.
    intros [sized holds] same. split; [assumption |]. apply (describes_congruent _ _ _ x); [| assumption].
    now rewrite sized, span_size.
  Qed.

  Lemma spells_prefix s bytes x :
    describes rho origin bytes x -> (8 <= length bytes)%nat -> spells_out s (firstn (size_bytes s) bytes) x.
  Proof. intros holds long. split; [apply firstn_length_le; destruct s; cbn; lia | now apply describes_firstn]. Qed.

  Lemma spells_operand s a x : value a = unsigned s x -> spells_out s (parts (Numeric a) (size_bytes s)) x.
  Proof.
    intros same. apply (spells_congruent _ _ (value a)); [| now rewrite same, unsigned_twice].
    split; [apply parts_length |]. apply (describes_parts _ _ (Numeric a)). cbn [quantity_value].
    rewrite span_size, same. apply unsigned_bounds.
  Qed.

  Lemma spells_pointer r offset : spells_out Qword (parts (Pointer r offset) 8) (address_of r offset).
  Proof. split; [reflexivity | apply describes_pointer]. Qed.

  Lemma number_read s bytes x : reads_as s bytes x -> yields (number bytes) (fun a => is_number s a x).
  Proof.
    intros [[sized holds] bounded]. eapply simulates_weaken; [apply (number_sound _ x holds) | now split].
    now rewrite sized, span_size.
  Qed.

  Lemma pointer_read s bytes x r offset :
    reads_as s bytes x -> as_pointer bytes = Some (r, offset) -> s = Qword /\ x = address_of r offset.
  Proof.
    intros [[sized holds] bounded] found. destruct (as_pointer_value _ _ _ _ _ _ found holds) as [eight <-].
    rewrite eight in sized. destruct s; try discriminate. split; [reflexivity |]. symmetry. now apply Z.mod_small.
  Qed.

  (** ** Registers and flags *)

  Lemma get_register_sound s r : simulates (get_register s r) (read_register s r) (reads_as s).
  Proof.
    apply simulates_inspect. intros st m holds. destruct (registers_hold _ _ holds r) as [sized described].
    split; [| apply unsigned_bounds]. apply (spells_congruent _ _ (registers m r)); [| now rewrite unsigned_twice].
    apply spells_prefix; [assumption | now rewrite sized].
  Qed.

  Lemma merge_narrow s bytes x old y :
    spells_out s bytes x -> spells_out Qword old y ->
    spells_out Qword (bytes ++ skipn (size_bytes s) old) (y - unsigned s y + unsigned s x).
  Proof.
    intros [sized holds] [eight old_holds]. assert (size_bytes s <= 8)%nat by (destruct s; cbn; lia).
    cbn [size_bytes] in eight. split; [rewrite app_length, skipn_length; cbn [size_bytes]; lia |].
    rewrite <- (firstn_skipn (size_bytes s) old) in old_holds. apply describes_app in old_holds as [_ upper].
    rewrite firstn_length_le in upper by lia. pose proof (describes_joined _ _ _ _ _ _ holds upper) as joined.
    rewrite sized, span_size in joined. unfold unsigned. pose proof (Z_div_mod_eq_full y (2 ^ size_bits s)).
    now replace (y - _ + _) with (x mod 2 ^ size_bits s + 2 ^ size_bits s * (y / 2 ^ size_bits s)) by lia.
  Qed.

  Lemma set_register_sound s r bytes x :
    spells_out s bytes x -> simulates (set_register s r bytes) (write_register s r x) anything.
  Proof.
    intros spelled. apply simulates_modify. intros st m holds. eexists. split; [reflexivity |].
    split; try apply holds. intros other. cbn [with_register_file register_file with_registers changed registers].
    rewrite register_bytes_add. destruct (same_register other r); [| apply holds]. destruct s; cbn [merge_register].
    - apply merge_narrow; [assumption | apply holds].
    - apply merge_narrow; [assumption | apply holds].
    - destruct spelled as [sized described]. apply (describes_extended _ _ _ 4) in described.
      rewrite sized in described. split; [now rewrite app_length, sized | assumption].
    - apply (spells_congruent _ _ _ _ spelled). now rewrite unsigned_twice.
  Qed.

  Lemma write_flag_sound f e actual : flag_holds e actual -> simulates (set_flag f e) (write_flag f actual) anything.
  Proof.
    intros flag. apply simulates_modify. intros st m holds. eexists. split; [reflexivity |].
    split; try apply holds. intros other. cbn. destruct (same_flag other f); [assumption | apply holds].
  Qed.

  Lemma set_flag_sound f e b : meaning e = Z.b2z b -> simulates (set_flag f (Some e)) (write_flag f (Some b)) anything.
  Proof. intros. apply write_flag_sound. now exists b. Qed.

  Lemma forget_flag_sound f actual : simulates (set_flag f None) (write_flag f actual) anything.
  Proof. now apply write_flag_sound. Qed.

  Lemma get_flag_sound f : simulates (get_flag f) (read_flag f) is_bit.
  Proof.
    intros st a st' code m lifted satisfied holds. pose proof (flags_hold _ _ holds f) as flag.
    unfold get_flag, follow, inspect, expect in lifted. destruct (flag_file st f) as [e |]; [| discriminate].
    destruct flag as (b & actual & means). cbn [give] in lifted.
    destruct (compute Exact e st) as [? between emitted |] eqn:computed; [| discriminate].
    injection lifted as -> <- <-. rewrite !then_code_app in satisfied.
    destruct (compute_exact_sound _ _ _ _ _ _ computed satisfied holds) as (_u & ? & [= _ <-] & still & same).
    exists b, m. unfold read_flag, is_bit. rewrite actual. split; [reflexivity | split; [| congruence]].
    split; try apply still. intros other. cbn [with_flag_file flag_file].
    destruct (same_flag other f) eqn:is_f; [| apply still].
    replace other with f by now destruct other, f. exists b. split; [assumption | cbn; congruence].
  Qed.

  Lemma go_to_sound r offset x : x = address_of r offset -> simulates (go_to (r, offset)) (jump x) anything.
  Proof.
    intros ->. apply simulates_modify. intros st m holds. eexists. split; [reflexivity |]. now destruct holds.
  Qed.

  (** ** Memory *)

  Lemma permitted_address kind r offset :
    permits the_layout kind r offset = true -> address_of r offset = origin r + offset.
  Proof. intros permitted. now apply Z.mod_small, (placed_mapped _ _ _ placement kind). Qed.

  Lemma note_access_sound kind r offset n :
    simulates (note_access the_layout kind r offset n) (touch kind (origin r + offset) n) anything.
  Proof.
    unfold note_access. destruct (_ && _) eqn:checked; [| apply simulates_refuse].
    apply andb_true_iff in checked as [? permitted].
    apply simulates_modify. intros st m holds. unfold touch.
    replace (forallb _ _) with true.
    - eexists. split; [reflexivity |]. split; try apply holds.
      + cbn. f_equal. apply holds.
      + constructor; [now split | apply holds].
    - symmetry. apply forallb_forall. intros a inside%in_addresses. rewrite (same_permissions _ _ holds).
      replace a with (origin r + (a - origin r)) by lia. apply (placed_mapped _ _ _ placement).
      apply (proj1 (permits_all_spec _ _ _ _ _) permitted). lia.
  Qed.

  (** An access that is permitted does not wrap around the address space. *)
  Lemma access_sound {A B} kind n r offset (k : lifting A) (h : Z -> action B) Q :
    (permits_all the_layout kind r offset n = true -> simulates k (h (origin r + offset)) Q) ->
    simulates (follow (note_access the_layout kind r offset n) (fun _ => k))
              (and_then (touch kind (address_of r offset) n) (fun _ => h (address_of r offset))) Q.
  Proof.
    destruct (permits the_layout kind r offset && permits_all the_layout kind r offset n) eqn:checked;
      [| unfold note_access; now rewrite checked].
    apply andb_true_iff in checked as [first all]. intros rest. rewrite (permitted_address _ _ _ first).
    both note_access_sound. auto.
  Qed.

  Lemma get_memory_sound n r offset :
    simulates (get_memory the_layout n r offset) (load_bytes n (address_of r offset)) (reads_bytes n).
  Proof.
    apply (access_sound Read n r offset _ (fun a m => Some (peek (memory m) a n, m))). intros permitted.
    finally (simulates_inspect _ _ (reads_bytes n)).
    - intros st m holds. split; [split; [apply read_cells_length |] | apply peek_bounds].
      eapply read_cells_sound; [apply holds | assumption].
    - intros bytes x ?. lifter require_sound. intros _ _. now apply simulates_give.
  Qed.

  Lemma set_memory_sound n r offset bytes x :
    length bytes = n /\ describes rho origin bytes x ->
    simulates (set_memory the_layout n r offset bytes) (store_bytes n (address_of r offset) x) anything.
  Proof.
    intros [sized described].
    apply (access_sound Write n r offset _ (fun a m => Some (tt, with_memory m (poke (memory m) a n x)))).
    rewrite <- sized. intros permitted. apply simulates_modify. intros st m holds. eexists. split; [reflexivity |].
    split; try apply holds. apply (write_cells_sound _ _ _ _ placement); [apply holds | |]; assumption.
  Qed.

  (** ** Operands *)

  Definition resolved (relative : option (region * Z)) : option Z :=
    option_map (fun target => address_of (fst target) (snd target)) relative.

  Definition location_value (where_ : location) : Z :=
    match where_ with At r offset => origin r + offset | Computed e => meaning e end.

  Definition locates (where_ : location) (x : Z) : Prop := x = unsigned Qword (location_value where_).

  Lemma base_location_sound base : simulates (base_location base) (base_part base) locates.
  Proof.
    destruct base as [r |]; [| now apply simulates_give]. finally get_register_sound. intros bytes x read.
    destruct (as_pointer bytes) as [[region offset] |] eqn:found.
    - apply simulates_give. apply (pointer_read _ _ _ _ _ read found).
    - lifter (number_read _ _ _ read). intros a [<- ?]. apply simulates_give. symmetry. now apply Z.mod_small.
  Qed.

  Lemma index_offset_sound index : simulates (index_offset index) (index_part index) (fun a x => value a = x).
  Proof.
    destruct index as [[r scale] |]; [| now apply simulates_give]. both get_register_sound. intros bytes x read.
    lifter (number_read _ _ _ read). intros a [<- _]. eapply yields_done; [apply compute_exact_sound |].
    intros b ->. unfold scaled. destruct (Z.eqb_spec scale 1) as [-> |]; cbn [expression_value]; [lia | reflexivity].
  Qed.

  Variable relative : option (region * Z).

  Lemma locate_sound a : simulates (locate relative a) (effective_address (resolved relative) a) locates.
  Proof.
    destruct a as [base index displacement |]; cbn [locate effective_address].
    - both base_location_sound. intros where_ ? ->. both index_offset_sound. intros i ? <-.
      rewrite <- Z.add_assoc, unsigned_plus. destruct where_ as [r offset | e].
      + lifter known_sound. intros ? <-. apply simulates_give. unfold locates. cbn [location_value]. f_equal. ring.
      + apply simulates_give. unfold locates, plus_constant. f_equal.
        destruct (Z.eqb_spec displacement 0) as [-> |]; cbn; ring.
    - lifter expect_sound. intros target ->. now apply simulates_give.
  Qed.

  Lemma get_sound s p : simulates (get the_layout relative s p) (read (resolved relative) s p) (reads_as s).
  Proof.
    destruct p; [apply get_register_sound |]. both locate_sound.
    intros [r offset |] ? ->; [| apply simulates_refuse].
    unfold reads_as, fits. rewrite <- span_size. apply get_memory_sound.
  Qed.

  Lemma put_sound s p bytes x :
    spells_out s bytes x -> simulates (put the_layout relative s p bytes) (write (resolved relative) s p x) anything.
  Proof.
    intros spelled. destruct p; [now apply set_register_sound |]. both locate_sound.
    intros [r offset |] ? ->; [now apply set_memory_sound | apply simulates_refuse].
  Qed.

  Lemma get_source_sound s src :
    simulates (get_source the_layout relative s src) (read_source (resolved relative) s src) (reads_as s).
  Proof.
    destruct src; [apply get_sound |]. apply simulates_give. split; [| apply unsigned_bounds].
    apply spells_operand. now rewrite unsigned_twice.
  Qed.

  Lemma get_number_sound s src :
    simulates (get_number the_layout relative s src) (read_source (resolved relative) s src) (is_number s).
  Proof. finally get_source_sound. apply number_read. Qed.

  Lemma get_place_sound s p :
    simulates (get_number the_layout relative s (Place p)) (read (resolved relative) s p) (is_number s).
  Proof. apply (get_number_sound s (Place p)). Qed.

  Lemma get_count_sound src :
    simulates (get_count the_layout relative src) (read_source (resolved relative) Byte src) eq.
  Proof.
    finally get_number_sound. intros a ? [<- _]. eapply simulates_weaken; [apply known_sound | now cbn].
  Qed.

  Lemma put_operand_sound s p a x :
    value a = unsigned s x ->
    simulates (put_operand the_layout relative s p a) (write (resolved relative) s p x) anything.
  Proof. intros. now apply put_sound, spells_operand. Qed.

  Lemma put_congruent_sound s p e x :
    unsigned s (meaning e) = unsigned s x ->
    simulates (put_wrapped the_layout relative s p e) (write (resolved relative) s p x) anything.
  Proof. intros same. lifter compute_wrapped_sound. intros a ?. apply put_operand_sound. congruence. Qed.

  Lemma put_wrapped_sound s p e x :
    meaning e = x -> simulates (put_wrapped the_layout relative s p e) (write (resolved relative) s p x) anything.
  Proof. intros <-. now apply put_congruent_sound. Qed.

  Lemma put_location_sound s p where_ x :
    unsigned Qword (location_value where_) = unsigned Qword x ->
    simulates (put_location the_layout relative s p where_) (write (resolved relative) s p x) anything.
  Proof.
    intros same%(f_equal (unsigned s)). rewrite !unsigned_narrow in same.
    destruct where_ as [r offset | e]; [| now apply put_congruent_sound].
    apply put_sound, (spells_congruent _ _ (address_of r offset)).
    - apply spells_prefix; [apply describes_pointer | reflexivity].
    - unfold pointer_value. now rewrite unsigned_narrow.
  Qed.
End Call.
