(** * The code of an expression computes its value *)

From Coq Require Import ZArith String List Bool Lia.
From Fieldsmith Require Import Spec.X86.Instruction Spec.X86.Machine Spec.Function Lifter.SymbolicByteProof.
From Fieldsmith Require Import Procedure.Language Procedure.Meaning Glue.Lines Glue.Frame Glue.Simplify.
From Fieldsmith Require Import Glue.CompileExpression Glue.RunsProof Glue.TriplesProof Glue.InstructionsProof.
From Fieldsmith Require Import Glue.SimplifyProof Glue.FrameProof Glue.BodyProof.
Import ListNotations.
Local Open Scope Z_scope.

Section Procedure.
  Context {the_world : world} {the_links : linking} {the_procedure : activation}.
  Implicit Types (g : ghost) (F P Q : assertion) (x y : ghost -> Z).

  Definition value_of (e : expr) g : Z := value (here g) (bound g) (stored_in g) e.
  Definition public_value (e : expr) (v : overt) : Z := value (here v) (bound v) (fun _ _ => 0) e.
  Definition is_safe (e : expr) g : Prop := safe (here g) (bound g) (stored_in g) e.

  Lemma value_is_public e g : is_public e = true -> value_of e g = public_value e g.
  Proof. apply public_anywhere. Qed.

  (** ** What is known, and the registers that are free to use *)

  Record frees F (pool : list register) : Prop := {
    frees_body : entails F in_body;
    frees_ignored : ignores pool F;
    frees_distinct : NoDup pool;
    frees_scratch : ~ In RSP pool
  }.

  Lemma frees_some F pool some : frees F pool -> incl some pool -> ignores some F.
  Proof. intros []. now apply ignores_fewer. Qed.

  Lemma frees_none F pool : frees F pool -> ignores [] F.
  Proof. intros free. apply (frees_some _ _ _ free), incl_nil_l. Qed.

  Lemma frees_steady F pool : frees F pool -> steady F.
  Proof. intros []. now apply (ignores_steady pool). Qed.

  Lemma frees_first F r pool : frees F (r :: pool) -> ignores [r] F.
  Proof. intros free. apply (frees_some _ _ _ free). intros ? [<- | []]. now left. Qed.

  Lemma frees_fewer F pool some : frees F pool -> incl some pool -> NoDup some -> frees F some.
  Proof.
    intros free fewer ?. split; [apply free | now apply (frees_some _ pool) | assumption | now intros ?%fewer%free].
  Qed.

  Lemma frees_rest F r pool : frees F (r :: pool) -> frees F pool.
  Proof.
    intros free. apply (frees_fewer _ _ _ free);
      [apply incl_tl, incl_refl | now destruct free as [_ _ []%NoDup_cons_iff]].
  Qed.

  Lemma frees_with_value F r x pool : frees F (r :: pool) -> frees (with_value r x F) pool.
  Proof.
    intros free. destruct (frees_rest _ _ _ free) as [body ? ? ?]. split; trivial; [now intros g s [?%body _] |].
    apply ignores_value; [assumption |]. now destruct free as [_ _ []%NoDup_cons_iff].
  Qed.

  Lemma holds_value r x F : holds_in (with_value r x F) r x.
  Proof. now intros g s []. Qed.

  Lemma holds_still r x other y F : holds_in F r x -> holds_in (with_value other y F) r x.
  Proof. intros held g s [? _]. auto. Qed.

  Lemma supplies_value r x F : supplies (with_value r x F) Qword (register_source r) x.
  Proof. apply supplies_given, gives_word, holds_value. Qed.

  Lemma gives_count P r x : holds_in P r x -> gives P Byte (register_source r) (fun g => unsigned Byte (x g)).
  Proof. intros held. apply gives_register. now intros g s <-%held. Qed.

  Local Hint Resolve frees_none frees_steady frees_first holds_value holds_still supplies_value gives_count : core.

  Definition generates (code : generator) (needed : ghost -> Prop) x : Prop :=
    forall F r pool, frees F (r :: pool) -> (forall g s, F g s -> needed g) ->
      triple F (code r pool) (with_value r x F).

  Definition evaluates (code : generator) (e : expr) : Prop := generates code (is_safe e) (value_of e).

  Lemma triple_same_value P code r x y F :
    triple P code (with_value r x F) -> (forall g s, F g s -> x g = y g) -> triple P code (with_value r y F).
  Proof.
    intros does same. apply (triple_then _ _ _ _ does). intros g s [holds ?].
    split; [| rewrite <- (same g s)]; assumption.
  Qed.

  (** ** Shifts *)

  Lemma shift_count op how a one other :
    shift_of op = Some how -> one mod 64 = other mod 64 -> operator_value op a one = operator_value op a other.
  Proof. destruct op; try discriminate; cbn [operator_value]; congruence. Qed.

  Lemma shift_by_zero op how a count :
    shift_of op = Some how -> is_word a -> count mod 64 = 0 -> operator_value op a count = a.
  Proof.
    destruct op; try discriminate; cbn [operator_value]; intros _ ? ->;
      [rewrite Z.mul_1_r; now apply word_of_word | apply Z.div_1_r].
  Qed.

  Lemma shifts_by_constant F op how r pool x n :
    shift_of op = Some how -> frees F (r :: pool) ->
    triple (with_value r x F) (shift_by_constant how r n) (with_value r (fun g => operator_value op (x g) (word n)) F).
  Proof.
    intros kind free. pose proof (frees_with_value _ _ x _ free). unfold shift_by_constant.
    destruct (Z.eqb_spec (n mod 64) 0).
    - apply triple_nil. intros g s [? held]. split; [assumption |]. rewrite <- held.
      symmetry. apply (shift_by_zero _ _ _ _ kind); [apply register_is_word | now rewrite word_count].
    - eapply sets_value; [apply (sets_shift _ op _ _ _ x (fun _ => n mod 64) kind) | |]; eauto using gives_immediate.
      + intros. now rewrite Zmod_mod.
      + intros g s [? _]. split; [assumption |]. apply (shift_count _ _ _ _ _ kind). now rewrite word_count, Zmod_mod.
  Qed.

  Lemma shifts_through_cl F op how r count copy x y :
    shift_of op = Some how -> frees F [r; count; copy; RCX] ->
    triple (with_value count y (with_value r x F)) (shift_through_cl how r count copy)
           (with_value r (fun g => operator_value op (x g) (y g)) F).
  Proof.
    intros kind free. set (masked := fun g => y g mod 64).
    set (nonzero := fun g => if masked g =? 0 then 1 else masked g).
    pose proof (frees_with_value _ _ x _ free) as free1. pose proof (frees_with_value _ _ y _ free1) as unmasked.
    pose proof (frees_with_value _ _ masked _ free1) as free2. set (F2 := with_value count masked _) in *.
    pose proof (frees_with_value _ _ x _ free2) as free3. set (F3 := with_value copy x F2) in *.
    pose proof (frees_with_value _ _ (fun _ => 1) _ free3). pose proof (frees_with_value _ _ nonzero _ free3).
    set (result := fun g => operator_value op (x g) (nonzero g)). pose proof (frees_with_value _ _ result _ free2).
    apply (triple_app F2).
    { eapply sets_value; [apply (sets_arithmetic _ BitAnd _ _ y (fun _ => 63)) | |]; eauto.
      - now apply supplies_given, gives_immediate.
      - intros g s [? _]. split; [assumption | now apply (Z.land_ones _ 6)]. }
    apply (triple_cons F3).
    { eapply sets_value; [apply (sets_move _ _ _ x), supplies_given, gives_word | |]; unfold F2 in *; eauto. }
    apply (triple_cons (with_value RCX (fun _ => 1) F3)); [eapply sets_value; [apply sets_constant | |]; eauto |].
    apply (triple_app (with_value RCX nonzero F3) _ (move_unless_zero _ _ _)).
    { eapply sets_value; [apply (sets_unless_zero _ _ _ _ masked (fun _ => 1) masked) | | now intros g s []];
        unfold F3, F2 in *; eauto. }
    apply (triple_cons (with_value copy result F2)).
    { eapply sets_value; [apply (sets_shift _ op _ _ _ x nonzero kind) | | now intros g s [[] _]]; unfold F3 in *;
        eauto.
      intros g _ _. unfold nonzero. destruct (Z.eqb_spec (masked g) 0); [easy |]. unfold masked. now rewrite Zmod_mod. }
    eapply sets_value; [apply (sets_unless_zero _ _ _ _ masked x result) | |]; unfold F2 in *; eauto.
    intros g s [[[? held] _] _]. split; [assumption |]. unfold result, nonzero. destruct (Z.eqb_spec (masked g) 0).
    - symmetry. apply (shift_by_zero _ _ _ _ kind); [rewrite <- held; apply register_is_word | assumption].
    - apply (shift_count _ _ _ _ _ kind), Zmod_mod.
  Qed.

  Lemma shifts_by_register F op how r count pool x y :
    shift_of op = Some how -> frees F (r :: count :: pool) ->
    triple (with_value count y (with_value r x F)) (shift_by_register features how r count pool)
           (with_value r (fun g => operator_value op (x g) (y g)) F).
  Proof.
    intros kind free. pose proof (frees_with_value _ _ y _ (frees_with_value _ _ x _ free)). unfold shift_by_register.
    destruct (offers _ _); [eapply sets_value;
      [apply (sets_flagless_shift _ op _ _ _ x y kind) | | now intros g s [[] _]]; eauto |].
    destruct pool as [| copy others]; [apply triple_objection |].
    apply triple_demand. intros (? & listed & <-%same_register_eq)%existsb_exists.
    apply (shifts_through_cl _ _ _ _ _ _ _ _ kind), (frees_fewer _ _ _ free);
      [intros ? [| [| [| [<- | []]]]]; cbn; auto |].
    destruct free as [_ _ distinct _]. rewrite !NoDup_cons_iff in *. cbn [In] in *.
    intuition (congruence || constructor).
  Qed.

  Lemma shifts F op how r pool x general count :
    shift_of op = Some how -> evaluates general count -> frees F (r :: pool) ->
      (forall g s, F g s -> is_safe count g) ->
    triple (with_value r x F) (shift features how general count r pool)
           (with_value r (fun g => operator_value op (x g) (value_of count g)) F).
  Proof.
    intros kind counted free safe.
    assert (otherwise : triple (with_value r x F)
              match pool with
              | next :: pool => general next pool ++ shift_by_register features how r next pool
              | [] => [Objection TooDeep]
              end (with_value r (fun g => operator_value op (x g) (value_of count g)) F)).
    { destruct pool as [| next pool]; [apply triple_objection |].
      eapply triple_app; [apply counted; [now apply frees_with_value | intros g s []; eauto] |
        now apply shifts_by_register]. }
    destruct count; try exact otherwise. exact (shifts_by_constant _ _ _ _ _ _ _ kind free).
  Qed.

  (** ** Operands. The code of one is followed by the instruction that uses it. *)

  Lemma variable_slot_cases name :
    (exists k o, find_symbol layout name = Some (k, o) /\ holding_of k = PublicNumber /\
      variable_slot layout name = ([], in_frame o)) \/
    exists why a, variable_slot layout name = ([Objection why], a).
  Proof. unfold variable_slot. destruct (find_symbol _ _) as [[k o] |]; [destruct (holding_of k) eqn:? |]; eauto 6. Qed.

  Lemma supplies_variable P name k o :
    entails P in_body -> find_symbol layout name = Some (k, o) -> holding_of k = PublicNumber ->
    supplies P Qword (Place (Mem (in_frame o))) (value_of (Get name)).
  Proof.
    intros body found number. pose proof (supplies_slot _ _ _ _ body found) as supplied. unfold slot_word in supplied.
    rewrite number in supplied. now apply supplied.
  Qed.

  Definition locates (locate : locator) : Prop :=
    forall array offset F r pool rest Q, frees F (r :: pool) ->
      (forall P there, entails P F -> ignores [] P -> points P (snd (locate array offset r pool)) there ->
         (forall g s, P g s -> there g = word (address_of g array + value_of offset g)) -> triple P rest Q) ->
      triple F (fst (locate array offset r pool) ++ rest) Q.

  Lemma entails_on P F Q : entails P F -> entails F Q -> entails P Q.
  Proof. intros one other g s ?. auto. Qed.

  Lemma entails_value r x F : entails (with_value r x F) F.
  Proof. now intros g s []. Qed.

  Lemma entails_itself F : entails F F.
  Proof. now intros g s. Qed.

  Local Hint Resolve entails_value entails_itself : core.

  Section WithLocator.
    Context {locate : locator} (located : locates locate).

    Lemma operand_supplies general e F pool rest Q :
      evaluates general e -> frees F pool -> (forall g s, F g s -> is_safe e g) ->
      (forall P, entails P F -> ignores [] P ->
        supplies P Qword (snd (operand layout locate general e pool)) (value_of e) -> triple P rest Q) ->
      triple F (fst (operand layout locate general e pool) ++ rest) Q.
    Proof.
      intros evaluated free safe.
      assert (in_register : forall r more, pool = r :: more ->
                (forall P, entails P F -> ignores [] P -> supplies P Qword (register_source r) (value_of e) ->
                  triple P rest Q) ->
                triple F (general r more ++ rest) Q).
      { intros r more -> used. pose proof (frees_with_value _ _ (value_of e) _ free).
        eapply triple_app; [now apply evaluated | eauto]. }
      assert (immediate : forall n, supplies F Qword (Imm (signed Qword n)) (value_of (Constant n))).
      { intros n. apply supplies_given, gives_immediate. intros. apply word_of_signed. }
      destruct e as [n | name | array offset bytes | | |]; cbn [operand].
      2: { destruct (variable_slot_cases name) as [(k & o & found & number & ->) | (? & ? & ->)]; intros used;
        [| apply triple_objection].
           apply used; eauto. exact (supplies_variable _ _ _ _ (frees_body _ _ free) found number). }
      all: destruct pool as [| r pool]; try (intros _; apply triple_objection); try now apply in_register.
      - intros used. apply triple_demand. eauto.
      - destruct (is_immediate n); [intros used; apply used; eauto | now apply in_register].
      - destruct (Nat.eqb_spec bytes 8) as [-> |]; [| now apply in_register].
        specialize (located array offset F r pool rest Q free). destruct (locate _ _ _ _) as [code a]. intros used.
        apply located. intros P there weaker ? pointed address. apply used; trivial.
        apply (supplies_cell _ Qword _ _ array (value_of offset) (entails_on _ _ _ weaker (frees_body _ _ free))
          pointed).
        intros g s holds. split; [eauto | exact (safe _ _ (weaker _ _ holds))].
    Qed.

    Lemma same_start_evaluates output input :
      evaluates (fun r _ => same_start layout (may_share spec) output input r) (SameStart output input).
    Proof.
      intros F r pool free _. unfold same_start. destruct (may_share spec) eqn:sharing; [| apply triple_objection].
      destruct (find_symbol layout output) as [[[i x | | |] one] |] eqn:first; try apply triple_objection.
      destruct (find_symbol layout input) as [[[j y | | |] other] |] eqn:second; try apply triple_objection.
      apply triple_demand. intros [written read]%andb_true_iff.
      destruct x as [| | how ? ? ?], y as [| | [] ? ? ?]; try discriminate.
      pose proof (frees_with_value _ _ (fun g => address_of g output) _ free) as free'.
      apply (triple_cons (with_value r (fun g => address_of g output) F)).
      - eapply sets_value; [apply sets_move, (supplies_slot _ _ _ _ (frees_body _ _ free) first) | |]; eauto. easy.
      - pose proof (supplies_slot _ _ _ _ (frees_body _ _ free') second ltac:(discriminate)) as supplied.
        eapply sets_value; [refine (sets_truth _ _ _ _ _ _ _ (frees_none _ _ free') (holds_value _ _ _) supplied) |
          eauto |].
        + intros ->. apply free. now left.
        + intros g s [? _]. split; [assumption |]. unfold value_of, value, shares.
          pose proof (array_in_scope g output) as out. pose proof (array_in_scope g input) as in_. rewrite first in out.
          rewrite second in in_. cbv [is_array holding_of as_array] in out, in_. rewrite written in out.
          apply pair_equal_spec in out as [-> _], in_ as [-> _].
          cbn [is_output sharing_allowed same_address here]. rewrite sharing. apply f_equal, xorb_false_l.
    Qed.

    Theorem evaluate_evaluates e : evaluates (evaluate features layout (may_share spec) locate e) e.
    Proof.
      induction e as [n | name | array offset _ bytes | op a first b second | a inner | output input];
        [intros F r pool free safe; cbn [evaluate] .. | apply same_start_evaluates].
      - eapply sets_value; [apply sets_constant | |]; eauto.
      - destruct (variable_slot_cases name) as [(k & o & found & number & ->) | (? & ? & ->)];
          [| apply triple_objection].
        eapply sets_value; [apply sets_move, (supplies_variable _ _ _ _ (frees_body _ _ free) found number) | |]; eauto.
      - pose proof (fun rest Q => located array offset F r pool rest Q free) as finds.
        destruct (locate _ _ _ _) as [code a]. apply finds. intros P there weaker ?%ignores_steady pointed address.
        eapply sets_value; [apply (sets_narrow _ _ _ _ (value_of (Fetch array offset bytes))) | |]; eauto.
        intros size ->.
        apply (supplies_cell _ _ _ _ array (value_of offset) (entails_on _ _ _ weaker (frees_body _ _ free)) pointed).
        intros g s holds. split; [eauto | exact (safe _ _ (weaker _ _ holds))].
      - eapply triple_app; [apply first; [assumption | now intros g s []%safe] |].
        destruct (shift_of op) as [how |] eqn:kind.
        + apply (shifts _ _ _ _ _ _ _ _ kind second free). now intros g s []%safe.
        + pose proof (fun rest Q => operand_supplies _ _ _ _ rest Q second (frees_with_value _ _ (value_of a) _ free))
            as supplied.
          destruct (operand _ _ _ _ _) as [code src]. apply supplied; [now intros g s [[]%safe _] |].
          intros P weaker ? ?.
          eapply sets_value; [apply (sets_operate _ _ _ _ (value_of a) (value_of b)) | | now intros g s []%weaker];
            eauto.
          * intros ->. apply free. now left.
          * now intros g s []%weaker.
      - eapply triple_app; [now apply inner |]. pose proof (frees_with_value _ _ (value_of a) _ free) as free'.
        apply (sets_value _ _ _ _ _ _ (sets_swapped _ _ _ (frees_steady _ _ free') (holds_value _ _ _))
          (frees_first _ _ _ free)).
        intros g s [? _]. unfold value_of. cbn [value]. now split.
    Qed.
  End WithLocator.

  (** ** Addresses *)

  Lemma split_offset_value e g :
    word (match fst (split_offset e) with Some part => value_of part g | None => 0 end + snd (split_offset e)) =
      word (value_of e g).
  Proof.
    assert (whole : word (value_of e g + 0) = word (value_of e g)) by now rewrite Z.add_0_r.
    destruct e as [| | | [] a [] | |]; try exact whole; cbn [split_offset]; (destruct (_ <? _); [| exact whole]);
      cbn [fst snd].
    - rewrite Z.add_0_l, word_of_signed. symmetry. apply Zmod_mod.
    - rewrite <- word_add_right, word_of_signed. symmetry. apply Zmod_mod.
  Qed.

  Theorem locate_locates : locates (locate features layout (may_share spec)).
  Proof.
    intros array offset F r pool rest Q free. pose proof (split_offset_value offset) as parts. unfold locate.
    destruct (split_offset offset) as [part displacement]. cbn [fst snd] in parts.
    destruct (find_symbol layout array) as [[k start] |] eqn:found; [| intros _; apply triple_objection].
    assert (computed : forall e more, (is_public e = true -> triple (with_value r (public_value e) F) more Q) ->
              triple F ((demand (is_public e) NotPublic ++
                evaluate features layout (may_share spec) no_loads e r pool) ++ more) Q).
    { intros e more used. rewrite <- app_assoc. apply triple_demand. intros visible.
      refine (triple_app _ _ _ _ _ _ (used visible)).
      eapply triple_same_value; [apply evaluate_evaluates | auto using value_is_public]; trivial.
      - intros ? ? ? ? ? ? ? _ _. apply triple_objection.
      - intros. now apply public_safe. }
    assert (target : forall g sum, sum = address_of g array +
      (match part with Some e => value_of e g | None => 0 end + displacement) ->
              word sum = word (address_of g array + value_of offset g)).
    { intros g sum ->. now rewrite <- word_add_right, parts, word_add_right. }
    assert (rsp : forall g s, F g s -> sp s = frame_start g) by (intros g s running%free; apply running).
    pose proof (fun x => frees_with_value _ _ x _ free) as free'. pose proof (fun x => frees_none _ _ (free' x)).
    destruct (holding_of k) eqn:kind; [intros _; destruct part; apply triple_objection | |].
    - assert (pointer : forall P, entails P F -> supplies P Qword (Place (Mem (in_frame start)))
        (fun g => address_of g array)).
      { intros P weaker. pose proof (supplies_slot _ _ _ _ (entails_on _ _ _ weaker (frees_body _ _ free)) found)
          as supplied.
        unfold slot_word in supplied. rewrite kind in supplied. now apply supplied. }
      destruct part as [e |]; cbn [fst snd]; intros used.
      + rewrite <- app_assoc. apply computed. intros visible.
        apply (triple_app (with_value r (fun g => word (public_value e g + address_of g array)) F)).
        * eapply sets_value; [eapply (sets_arithmetic _ Added), pointer | | now intros g s []]; eauto.
        * apply (used _ (fun v => word (word (public_value e v + address_of v array) + displacement))); trivial.
          -- apply points_based. now intros g s [_ ->].
          -- intros g _ _. rewrite word_add_left. apply target. rewrite value_is_public by assumption. ring.
      + apply (triple_app (with_value r (fun g => address_of g array) F));
          [eapply sets_value; [apply sets_move, pointer | |]; eauto |].
        apply (used _ (fun v => word (address_of v array + displacement))); auto. apply points_based.
        now intros g s [_ ->].
    - assert (address : forall v, address_of v array = frame_start v + start).
      { intros v. unfold address_of. rewrite found. now destruct k as [? [] | | |]. }
      destruct part as [e |]; cbn [fst snd]; intros used.
      + apply computed. intros visible.
        apply (used _ (fun v => word (frame_start v + public_value e v + (start + displacement)))); trivial.
        * apply points_indexed. now intros g s [->%rsp ->].
        * intros g _ _. apply target. rewrite address, value_is_public by assumption. ring.
      + apply (used _ (fun v => word (frame_start v + (start + displacement)))); eauto.
        * apply points_based. now intros g s ->%rsp.
        * intros g _ _. apply target. rewrite address. ring.
  Qed.

  Lemma simplified_value e g : value_of (simplify e) g = value_of e g.
  Proof. apply simplify_refines. Qed.

  Theorem compute_evaluates e : evaluates (compute features layout (may_share spec) e) e.
  Proof.
    intros F r pool free safe.
    eapply triple_same_value; [apply (evaluate_evaluates locate_locates) | auto using simplified_value]; trivial.
    intros g s ?%safe. now apply simplify_refines.
  Qed.

  Theorem compute_pointer_generates array offset :
    generates (compute_pointer features layout (may_share spec) array offset) (fun _ => True)
              (fun g => word (address_of g array + value_of offset g)).
  Proof.
    intros F r pool free _. pose proof (fun rest Q => locate_locates array (simplify offset) F r pool rest Q free)
      as finds.
    unfold compute_pointer. destruct (locate _ _ _ _ _ _ _) as [code a]. apply finds. clear finds. cbn [snd].
    intros P there weaker stays%ignores_steady pointed address.
    assert (by_lea : triple P [Do (LEA Qword r a)] (with_value r (fun g =>
      word (address_of g array + value_of offset g)) F)).
    { eapply sets_value; [apply (sets_address _ _ _ there) | |]; eauto. intros g s holds. split; [auto |].
      rewrite (address _ _ holds), simplified_value. apply Zmod_mod. }
    destruct a as [[start |] [] [] |]; try exact by_lea.
    assert (held : holds_in P start (fun g => word (address_of g array + value_of offset g))).
    { intros g s holds. rewrite <- simplified_value, <- (address _ _ holds). apply pointed in holds.
      change (Some (word (register_value s start + 0 + 0), s) = Some (there g, s)) in holds.
      rewrite !Z.add_0_r, word_of_word in holds by apply register_is_word. congruence. }
    destruct (same_register start r) eqn:same.
    - apply same_register_eq in same as ->. apply triple_nil. intros g s ?. split; auto.
    - eapply sets_value; [apply sets_move, supplies_given, gives_word, held | |]; eauto.
  Qed.
End Procedure.
