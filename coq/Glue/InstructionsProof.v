(** * What the instructions of the glue do *)

From Coq Require Import ZArith String List Bool Lia.
From Fieldsmith Require Import Spec.X86.Instruction Spec.X86.Machine Spec.X86.Semantics Lifter.SymbolicByte.
From Fieldsmith Require Import Lifter.SymbolicByteProof Procedure.Language Procedure.Meaning Glue.Lines Glue.Frame.
From Fieldsmith Require Import Glue.Simplify Glue.CompileExpression Glue.RunsProof Glue.TriplesProof.
Import ListNotations.
Local Open Scope Z_scope.

(** ** Words *)

Definition is_word (x : Z) : Prop := 0 <= x < 2 ^ 64.

Lemma word_is_word x : is_word (word x).
Proof. now apply Z.mod_pos_bound. Qed.

Lemma word_of_word x : is_word x -> word x = x.
Proof. apply Z.mod_small. Qed.

Lemma register_is_word s r : is_word (register_value s r).
Proof. apply word_is_word. Qed.

Lemma unsigned_of_word size x : unsigned size (word x) = unsigned size x.
Proof. unfold unsigned, word. destruct size; cbn [size_bits]; Z.div_mod_to_equations; lia. Qed.

Lemma unsigned_of_signed size x : unsigned size (signed size x) = unsigned size x.
Proof. unfold signed, unsigned. rewrite Zminus_mod_idemp_l. f_equal. ring. Qed.

Lemma word_of_signed x : word (signed Qword x) = word x.
Proof. apply (unsigned_of_signed Qword). Qed.

Lemma bitwise_is_word (f : Z -> Z -> Z) (bit : bool -> bool -> bool) a b :
  (forall a b n, Z.testbit (f a b) n = bit (Z.testbit a n) (Z.testbit b n)) -> bit false false = false ->
  is_word a -> is_word b -> is_word (f a b).
Proof.
  intros bits zero <-%word_of_word <-%word_of_word. replace (f _ _) with (word (f a b)); [apply word_is_word |].
  apply Z.bits_inj. intros n. unfold word. rewrite bits, !Z.testbit_mod_pow2, bits by lia. now destruct (n <? 64).
Qed.

Lemma operator_is_word op a b : is_word a -> is_word b -> is_word (operator_value op a b).
Proof.
  intros first second. destruct op; cbn [operator_value]; try apply word_is_word.
  - now apply (bitwise_is_word Z.land andb); [apply Z.land_spec | ..].
  - now apply (bitwise_is_word Z.lor orb); [apply Z.lor_spec | ..].
  - now apply (bitwise_is_word Z.lxor xorb); [apply Z.lxor_spec | ..].
  - assert (0 < 2 ^ (b mod 64)) by (apply Z.pow_pos_nonneg; [| apply Z.mod_pos_bound]; easy). unfold is_word in *.
    split; [apply Z.div_pos | apply Z.div_lt_upper_bound]; nia.
  - now destruct (a <? b).
  - now destruct (a =? b).
Qed.

Lemma size_for_bytes bytes size : size_for bytes = Some size -> bytes = size_bytes size.
Proof. do 9 (destruct bytes as [| bytes]; [discriminate || now intros [= <-] |]). discriminate. Qed.

(** ** Running an instruction on a state that is not known *)

Lemma same_register_refl r : same_register r r = true.
Proof. apply Z.eqb_refl. Qed.

Lemma other_register r other changed : In r changed -> ~ In other changed -> same_register other r = false.
Proof. intros ? apart. apply not_true_is_false. now intros ->%same_register_eq. Qed.

Ltac project :=
  cbn [rip registers vector_registers flags memory trace allowed noted changed with_rip with_registers with_flags
       with_memory with_trace with_vector_registers same_flag].

Ltac fold_registers :=
  repeat match goal with
         | |- context [unsigned Qword (registers ?s ?r)] =>
           change (unsigned Qword (registers s r)) with (register_value s r)
         end.

Ltac start_running := cbv [execute and_then register_source]; cbn [read]; cbv [read_register]; project; fold_registers.

Ltac show_rewrote :=
  split; try reflexivity; intros other apart; unfold register_value; project;
  rewrite ?(fun r listed => other_register r other _ listed apart) by (cbn; auto); reflexivity.

(** Leaves what is to be shown of the last state. *)
Ltac finish_running :=
  cbv [and_then done write write_register arithmetic carry_in add_or_subtract direction_of logic set_logic_flags
       set_zero_and_sign undefine_zero_and_sign write_flag fault_unless shifted is_rotation];
  eexists; split; [reflexivity | split; [show_rewrote |]].

Ltac read_result := unfold register_value at 1; project; rewrite same_register_refl, ?unsigned_twice.

Section Instructions.
  Context {the_world : world} {the_links : linking}.
  Implicit Types (P Q F : assertion) (g : ghost) (x y : ghost -> Z).

  (** ** Operands *)

  Definition holds_in P (r : register) x : Prop := forall g s, P g s -> register_value s r = x g.

  Definition points P (a : address) (there : overt -> Z) : Prop :=
    forall g s, P g s -> effective_address None a s = Some (there g, s).

  Definition gives P (size : size) (src : source) x : Prop :=
    forall g s, P g s -> read_source None size src s = Some (x g, s) /\ unsigned size (x g) = x g.

  Definition supplies P (size : size) (src : source) x : Prop :=
    exists events : overt -> list event, forall g s, P g s -> healthy s ->
      Forall permitted (events g) /\ read_source None size src s = Some (x g, noted s (events g)) /\
      unsigned size (x g) = x g.

  Lemma gives_immediate P size n x : (forall g s, P g s -> unsigned size n = x g) -> gives P size (Imm n) x.
  Proof. intros value g s <-%value. split; [reflexivity | apply unsigned_twice]. Qed.

  Lemma gives_register P size r x :
    (forall g s, P g s -> unsigned size (register_value s r) = x g) -> gives P size (register_source r) x.
  Proof.
    intros value g s <-%value. split; [| apply unsigned_twice].
    change (register_value s r) with (word (registers s r)). now rewrite unsigned_of_word.
  Qed.

  Lemma gives_word P r x : holds_in P r x -> gives P Qword (register_source r) x.
  Proof. intros value. apply gives_register. intros g s <-%value. apply unsigned_twice. Qed.

  Lemma supplies_given P size src x : gives P size src x -> supplies P size src x.
  Proof. intros given. exists (fun _ => []). intros g s ?%given _. now rewrite noted_nothing. Qed.

  Lemma load_permitted bytes address s :
    let e := Build_event Read address bytes in
    healthy s -> permitted e -> load_bytes bytes address s = Some (peek (memory s) address bytes, noted s [e]).
  Proof. intros e ? ?. unfold load_bytes, and_then. now rewrite touch_permitted. Qed.

  Lemma supplies_memory P size a (there : overt -> Z) x :
    points P a there ->
    (forall g s, P g s -> permitted (Build_event Read (there g) (size_bytes size)) /\
                          peek (memory s) (there g) (size_bytes size) = x g) ->
    supplies P size (Place (Mem a)) x.
  Proof.
    intros pointed held. exists (fun v => [Build_event Read (there v) (size_bytes size)]). intros g s holds well.
    destruct (held _ _ holds) as [fine <-]. split; [auto | split].
    - cbn [read_source read]. unfold and_then. rewrite (pointed _ _ holds). now apply load_permitted.
    - apply Z.mod_small. rewrite <- span_size. apply peek_bounds.
  Qed.

  Lemma points_based P r displacement (there : overt -> Z) :
    (forall g s, P g s -> word (register_value s r + displacement) = there g) ->
    points P (Indexed (Some r) None displacement) there.
  Proof. intros value g s <-%value. now rewrite <- (Z.add_0_r (register_value s r)). Qed.

  Lemma points_indexed P r index displacement (there : overt -> Z) :
    (forall g s, P g s -> word (register_value s r + register_value s index + displacement) = there g) ->
    points P (Indexed (Some r) (Some (index, 1)) displacement) there.
  Proof. intros value g s <-%value. now rewrite <- (Z.mul_1_r (register_value s index)). Qed.

  (** ** Code that sets one register *)

  Definition sets P (code : list line) (r : register) x : Prop :=
    forall Q, (forall g s s', P g s -> near [r] s s' -> register_value s' r = x g -> Q g s') -> triple P code Q.

  Lemma sets_value P code r x F y :
    sets P code r x -> ignores [r] F -> (forall g s, P g s -> F g s /\ x g = y g) -> triple P code (with_value r y F).
  Proof.
    intros does ignored weaker. apply does. intros g s s' [[_ kept]%ignored same]%weaker ? ?.
    split; [auto | congruence].
  Qed.

  Lemma sets_by P i r x (events : overt -> list event) :
    is_plain i -> steady P ->
    (forall g s, P g s -> healthy s -> Forall permitted (events g) /\
       exists s', execute None i s = Some (tt, s') /\ rewrote [r] (events g) s s' /\ register_value s' r = x g) ->
    sets P [Do i] r x.
  Proof.
    intros plain stays does Q post. apply (triple_rewriting [r] _ _ _ events plain stays). intros g s holds well.
    destruct (does g s holds well) as (? & s' & ? & ? & ?). eauto 8.
  Qed.

  Ltac by_source supplied stays :=
    let events := fresh "events" in
    destruct supplied as [events supplied]; apply (sets_by _ _ _ _ events); [exact I | exact stays |];
    intros g s holds well; destruct (supplied g s holds well) as (fine & read_it & fits); split; [exact fine |];
    cbn [read_source] in read_it; start_running; rewrite read_it.

  Ltac without_memory stays :=
    apply (sets_by _ _ _ _ (fun _ => [])); [exact I | exact stays |]; intros g s holds _; split; [constructor |];
    start_running.

  Lemma sets_move P r src x : steady P -> supplies P Qword src x -> sets P [move r src] r x.
  Proof. intros stays supplied. by_source supplied stays. finish_running. now read_result. Qed.

  Lemma sets_constant P r n : steady P -> sets P [load_constant r n] r (fun _ => word n).
  Proof.
    intros stays. unfold load_constant. destruct (Z.ltb_spec (word n) (2 ^ 32)).
    - without_memory stays. cbn [read_source]. finish_running. read_result.
      rewrite unsigned_of_signed, <- (unsigned_of_word Dword). destruct (word_is_word n).
      unfold unsigned. cbn [size_bits]. rewrite !(Z.mod_small (word n)); lia.
    - apply sets_move, supplies_given, gives_immediate; [assumption |]. intros. apply word_of_signed.
  Qed.

  Lemma sets_narrow P r bytes p x :
    steady P -> (forall size, bytes = size_bytes size -> supplies P size (Place p) x) ->
      sets P [load_narrow r bytes p] r x.
  Proof.
    intros stays supplied. unfold load_narrow.
    destruct (size_for bytes) as [size |] eqn:sized; [| intros Q _; apply triple_objection].
    destruct (supplied _ (size_for_bytes _ _ sized)) as [events given].
    destruct size; (apply (sets_by _ _ _ _ events); [exact I | exact stays |]); intros g s holds well;
      destruct (given g s holds well) as (fine & read_it & fits); (split; [exact fine |]);
      cbn [read_source] in read_it; start_running; cbn [read_source]; rewrite read_it; finish_running; read_result;
      revert fits; unfold unsigned; cbn [size_bits]; clear; Z.div_mod_to_equations; lia.
  Qed.

  Lemma sets_address P r a there :
    steady P -> points P a there -> sets P [Do (LEA Qword r a)] r (fun g => word (there g)).
  Proof. intros stays pointed. without_memory stays. rewrite (pointed _ _ holds). finish_running. now read_result. Qed.

  Lemma sets_swapped P r x :
    steady P -> holds_in P r x -> sets P [Do (BSWAP Qword r)] r (fun g => reverse_bytes 8 (x g)).
  Proof.
    intros stays value. without_memory stays. rewrite (value _ _ holds). finish_running. read_result.
    apply Z.mod_small, (reverse_bytes_bounds 8).
  Qed.

  (** ** Comparisons *)

  Definition compared x y P : assertion :=
    fun g s => P g s /\ flags s CF = Some (x g <? y g) /\ flags s ZF = Some (x g =? y g).

  Lemma steady_compared x y P : steady P -> steady (compared x y P).
  Proof.
    intros stays g s [[? kept]%stays ?]. split; [assumption |]. intros s' close. split; [auto |].
    now rewrite (proj2 close).
  Qed.

  Lemma compared_condition how x y P g s :
    compared x y P g s -> read_condition (code_of how) s = Some (relation_holds how (x g) (y g), s).
  Proof.
    intros (_ & carry & zero). destruct how as [[] []]; cbv [read_condition code_of read_test read_flag and_then
      tested negated is_order is_opposite relation_holds]; rewrite ?carry, ?zero;
        now destruct (x g <? y g), (x g =? y g).
  Qed.

  Lemma triple_compare P r src x y :
    ignores [] P -> holds_in P r x -> supplies P Qword src y -> triple P [compare r src] (compared x y P).
  Proof.
    intros ignored value [events supplied].
    apply (triple_rewriting [] _ _ _ events); [easy | now apply (ignores_steady []) |].
    intros g s holds well. destruct (supplied g s holds well) as (fine & read_it & fits). split; [exact fine |].
    start_running. rewrite read_it. finish_running. intros close. split; [now apply (ignored _ _ holds) |]. project.
    pose proof (register_is_word s r) as first. pose proof (word_is_word (y g)) as second.
    change (word (y g)) with (unsigned Qword (y g)) in second. rewrite fits in second. rewrite (value _ _ holds) in *.
    revert first second. unfold is_word, carries, Semantics.combine, unsigned. cbn [size_bits Z.b2z]. clear. intros ? ?.
    split; f_equal.
    - destruct (Z.ltb_spec (x g) (y g)); [apply negb_true_iff, Z.eqb_neq | apply negb_false_iff, Z.eqb_eq];
        Z.div_mod_to_equations; lia.
    - destruct (Z.eqb_spec (x g) (y g)); [apply Z.eqb_eq | apply Z.eqb_neq]; Z.div_mod_to_equations; lia.
  Qed.

  (** What [P] said before that register changed. *)
  Definition but_for (r : register) P : assertion := fun g s => exists earlier, P g earlier /\ near [r] earlier s.

  Lemma near_on changed s s' s'' :
    ~ In RSP changed -> near changed s s' -> near changed s' s'' -> near changed s s''.
  Proof.
    intros apart [first ? kept] [second ? kept']. split; [intros; rewrite second; auto | congruence |].
    intros a alive. rewrite kept'; auto. unfold dead. now rewrite first.
  Qed.

  Lemma ignores_but_for r P : r <> RSP -> steady P -> ignores [r] (but_for r P).
  Proof.
    intros scratch stays g s (earlier & holds & close). assert (apart : ~ In RSP [r]) by now intros [|].
    split; [unfold on_stack; rewrite (near_registers _ _ _ close _ apart); apply (stays _ _ holds) |].
    intros s' ?. exists earlier. eauto using near_on.
  Qed.

  Lemma sets_truth P how r src x y :
    r <> RSP -> ignores [] P -> holds_in P r x -> supplies P Qword src y ->
    sets P (truth_of how r src) r (fun g => Z.b2z (relation_holds how (x g) (y g))).
  Proof.
    intros scratch ignored value supplied Q post. pose proof (ignores_steady _ _ ignored) as stays.
    set (truth := fun g => Z.b2z (relation_holds how (x g) (y g))) in *.
    apply (triple_cons _ _ _ _ _ (triple_compare _ _ _ _ _ ignored value supplied)).
    apply (triple_cons (fun g s => but_for r P g s /\ unsigned Byte (register_value s r) = truth g)).
    - apply (triple_rewriting [r] _ _ _ (fun _ => [])); [easy | now apply steady_compared |]. intros g s holds _.
      split; [constructor |]. start_running. rewrite (compared_condition _ _ _ _ _ _ holds). finish_running.
      intros close. split; [exists s; now destruct holds |]. read_result. rewrite (unsigned_of_word Byte).
      unfold truth, unsigned. cbn [size_bits]. clear.
      destruct (relation_holds _ _ _); cbn [Z.b2z]; Z.div_mod_to_equations; lia.
    - apply (sets_narrow _ r 1 (Reg r) truth).
      + intros g s [[? kept]%(ignores_steady [r] _ (ignores_but_for _ _ scratch stays)) low]. split; [assumption |].
        intros s' close. split; [auto |]. now rewrite (near_registers _ _ _ (proj1 close)).
      + intros [] [=]. apply supplies_given, gives_register. now intros g s [_ ?].
      + intros g s s' [(earlier & ? & ?) _] ?. apply (post g earlier); [assumption |]. apply (near_on _ _ s); trivial.
        now intros [|].
  Qed.

  Lemma sets_unless_zero P tested r src (c : ghost -> Z) x y :
    ignores [] P -> holds_in P tested c -> holds_in P r x -> holds_in P src y ->
    sets P (move_unless_zero tested r src) r (fun g => if c g =? 0 then x g else y g).
  Proof.
    intros ignored test old new Q post.
    pose proof (steady_compared c (fun _ => 0) _ (ignores_steady _ _ ignored)) as stays.
    apply (triple_cons (compared c (fun _ => 0) P)); [now apply triple_compare, supplies_given, gives_immediate |].
    enough (sets (compared c (fun _ => 0) P) [Do (CMOV (code_of (opposite equal)) Qword r (Reg src))] r
                 (fun g => if c g =? 0 then x g else y g)) as does by (apply does; intros g s s' [? _]; eauto).
    without_memory stays. rewrite (compared_condition _ _ _ _ _ _ holds). finish_running. read_result.
    destruct holds as [holds _]. rewrite <- (old _ _ holds), <- (new _ _ holds).
    cbv [relation_holds opposite equal is_order is_opposite]. destruct (c g =? 0); apply unsigned_twice.
  Qed.

  Lemma goes_by_condition P how x y n p q :
    ignores [] P -> placed [Jump (Some (code_of how)) n] p q ->
    exists target, label_at n = Some target /\
      goes (at_ p (compared x y P)) (fun g => at_ (if relation_holds how (x g) (y g) then target else q) P g).
  Proof.
    intros ignored (start & ? & padding & (target & ? & jump) & <-).
    exists target. split; [assumption |]. pose proof (steady_compared x y _ (ignores_steady _ _ ignored)) as stays.
    apply (goes_on _ _ _ (goes_over_padding _ _ _ stays padding)), (goes_by _ _ _ _ _ _ (fun _ => []) jump I stays).
    intros g s holds well there. cbv [jump_instruction execute and_then].
    rewrite (compared_condition _ _ _ _ _ _ holds).
    destruct holds as [holds _], (relation_holds _ _ _); eexists; (split; [reflexivity |]); [| easy].
    split; [now apply (healthy_after [] s) |]. do 2 (split; [reflexivity |]). now apply (ignored _ _ holds).
  Qed.

  (** ** Operators *)

  Lemma sets_arithmetic P op r src x y :
    match op with Raised | Lowered | IsBelow | IsEqual => False | _ => True end ->
    steady P -> holds_in P r x -> supplies P Qword src y ->
    sets P (operate op r src) r (fun g => operator_value op (x g) (y g)).
  Proof.
    intros plain stays value [events supplied].
    assert (cut : forall g s, P g s -> healthy s ->
      word (operator_value op (x g) (y g)) = operator_value op (x g) (y g)).
    { intros g s holds well. destruct (supplied g s holds well) as (_ & _ & <-). rewrite <- (value _ _ holds).
      apply word_of_word, operator_is_word; apply word_is_word. }
    destruct op; try easy; [| | destruct src | ..]; (apply (sets_by _ _ _ _ events); [exact I | exact stays |]);
      intros g s holds well; destruct (supplied g s holds well) as (fine & read_it & _); (split; [exact fine |]);
      cbn [read_source] in read_it; start_running; cbn [read_source read]; rewrite read_it;
      cbv [read_register]; project; fold_registers; rewrite (value _ _ holds); finish_running; read_result;
      try exact (cut g s holds well); cbn [operator_value Semantics.combine Z.b2z]; apply (f_equal word); ring.
  Qed.

  Lemma sets_operate P op r src x y :
    r <> RSP -> ignores [] P -> holds_in P r x -> supplies P Qword src y ->
    sets P (operate op r src) r (fun g => operator_value op (x g) (y g)).
  Proof.
    intros scratch ignored value supplied. pose proof (ignores_steady _ _ ignored).
    destruct op; try (now apply sets_arithmetic); intros Q post; try apply triple_objection;
      apply (sets_truth _ _ _ _ _ _ scratch ignored value supplied); intros g s s';
      cbv [relation_holds below equal is_order is_opposite]; rewrite xorb_false_l; apply post.
  Qed.

  Lemma shift_result op how a count :
    shift_of op = Some how -> is_word a ->
    exists result, shifted how Qword a (count mod 64) = done result /\ word result = operator_value op a count /\
                   is_rotation how = false.
  Proof.
    intros kind fits. destruct op; try discriminate; injection kind as <-; eexists; repeat split.
    pose proof (operator_is_word Lowered a (count mod 64) fits) as small. cbn [operator_value] in *.
    rewrite Zmod_mod in small. apply word_of_word, small. pose proof (Z.mod_pos_bound count 64). unfold is_word. lia.
  Qed.

  Lemma count_in_byte n : masked_count Qword (unsigned Byte n) = n mod 64.
  Proof. unfold masked_count, unsigned. cbn [size_bits]. Z.div_mod_to_equations. lia. Qed.

  Lemma sets_shift P op how r count x y :
    shift_of op = Some how -> steady P -> holds_in P r x -> gives P Byte count (fun g => unsigned Byte (y g)) ->
    (forall g s, P g s -> y g mod 64 <> 0) ->
    sets P [Do (Shift how Qword (Reg r) count)] r (fun g => operator_value op (x g) (y g)).
  Proof.
    intros kind stays value given nonzero. without_memory stays. rewrite (proj1 (given _ _ holds)), count_in_byte.
    destruct (shift_result _ _ _ (y g) kind (register_is_word s r)) as (result & -> & computed & ->).
    pose proof (nonzero _ _ holds). pose proof (Z.mod_pos_bound (y g) 64 eq_refl).
    rewrite (proj2 (Z.ltb_lt 0 _)), (proj2 (Z.ltb_lt _ _)) by (cbn [size_bits]; lia). cbn [andb].
    finish_running. read_result. now rewrite <- (value _ _ holds).
  Qed.

  Lemma sets_flagless_shift P op how r count x y :
    shift_of op = Some how -> steady P -> holds_in P r x -> gives P Byte count (fun g => unsigned Byte (y g)) ->
    sets P [Do (ShiftX how Qword r (Reg r) count)] r (fun g => operator_value op (x g) (y g)).
  Proof.
    intros kind stays value given. without_memory stays. rewrite (proj1 (given _ _ holds)), count_in_byte.
    destruct (shift_result _ _ _ (y g) kind (register_is_word s r)) as (result & -> & computed & _).
    finish_running. read_result. now rewrite <- (value _ _ holds).
  Qed.

  (** ** Stores *)

  Lemma triple_store P Q size a src (there : overt -> Z) x :
    steady P -> points P a there -> gives P size src x ->
    (forall g s, P g s -> permitted (Build_event Write (there g) (size_bytes size)) /\
                          forall s', wrote (there g) (size_bytes size) (x g) s s' -> Q g s') ->
    triple P [Do (MOV size (Mem a) src)] Q.
  Proof.
    intros stays pointed given post. apply (triple_storing _ there (size_bytes size) x); [easy | assumption |].
    intros g s holds. split; [| auto]. cbv [execute write and_then].
    now rewrite (proj1 (given _ _ holds)), (pointed _ _ holds).
  Qed.

  (** ** The stack *)

  Lemma top_address relative s : effective_address relative stack_top s = Some (sp s, s).
  Proof.
    change (Some (word (sp s + 0 + 0), s) = Some (sp s, s)).
    now rewrite !Z.add_0_r, word_of_word by apply register_is_word.
  Qed.

  Lemma move_stack_runs relative bytes s :
    exists s', move_stack relative bytes s = Some (tt, s') /\ rewrote [RSP] [] s s' /\ flags s' = flags s /\
      sp s' = word (sp s + bytes).
  Proof.
    cbv [move_stack effective_address base_part index_part read_register]. finish_running. split; [reflexivity |].
    read_result. now rewrite Z.add_0_r.
  Qed.

  Lemma healthy_rewritten changed events s s' :
    healthy s -> Forall permitted events -> rewrote changed events s s' -> healthy s'.
  Proof. intros well ? [_ _ same _ ? ?]. apply (healthy_after events s); trivial. now rewrite same. Qed.

  Lemma push_runs relative (value : Z) s :
    healthy s -> limit <= sp s - 8 -> sp s <= top ->
    exists s', push relative value s = Some (tt, s') /\ healthy s' /\ rip s' = rip s /\
      trace s' = Build_event Write (sp s - 8) 8 :: trace s /\ sp s' = sp s - 8 /\
      (forall r, r <> RSP -> register_value s' r = register_value s r) /\
        memory s' = poke (memory s) (sp s - 8) 8 value.
  Proof.
    intros well ? ?. destruct (move_stack_runs relative (-8) s) as (lowered & ran & moved & _ & rsp), stack_bounds.
    rewrite word_of_word in rsp by (unfold is_word; lia). cbv [push write and_then store].
    rewrite ran, top_address, rsp.
    destruct (store_permitted 8 (sp s + -8) value lowered (healthy_rewritten _ _ _ _ well (Forall_nil _) moved))
      as [stored ?].
    { intros a ?. apply may_stack. cbn in *. lia. }
    eexists. split; [exact stored |]. split; [assumption |]. destruct moved as [others _ same ? _ traced]. project.
    rewrite same, traced. repeat split; trivial. intros r ?. apply others. now intros [<- |].
  Qed.

  Lemma pop_runs relative s :
    let e := Build_event Read (sp s) 8 in
    healthy s -> permitted e ->
    exists s', pop relative s = Some (peek (memory s) (sp s) 8, s') /\ rewrote [RSP] [e] s s' /\ flags s' = flags s /\
               sp s' = word (sp s + 8).
  Proof.
    intros e ? ?. cbv [pop read and_then load]. rewrite top_address, load_permitted by assumption.
    destruct (move_stack_runs relative 8 (noted s [e])) as (s' & ran & [] & ? & ?). exists s'. cbn [size_bytes]. fold e.
    now rewrite ran.
  Qed.

  Lemma aligned_down a bits : is_word a -> 0 <= bits -> Z.land a (word (- 2 ^ bits)) = a - a mod 2 ^ bits.
  Proof.
    intros fits ?. unfold word.
    rewrite <- (Z.land_ones _ 64), (Z.land_comm (- _)), Z.land_assoc, Z.land_ones, Z.mod_small by easy.
    replace (- 2 ^ bits) with (Z.lnot (Z.ones bits)) by (rewrite Z.ones_equiv; unfold Z.lnot; lia).
    rewrite <- Z.ldiff_land, Z.ldiff_ones_r, Z.shiftl_mul_pow2, Z.shiftr_div_pow2, Z.mod_eq by lia. ring.
  Qed.
End Instructions.
