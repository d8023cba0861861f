(** * Routines that compare equal have the same code

    Their [outline]s are equal: those keep just what the comparison sees. *)

From Coq Require Import ZArith String List Bool.
From Fieldsmith Require Import Spec.Contract Spec.Loop Spec.Function Procedure.Language Glue.Lines Glue.Frame.
From Fieldsmith Require Import Glue.CompileProcedure Glue.SameRoutine.

Definition outline_specification (s : specification) : specification :=
  {| formals := formals s; may_share := may_share s; answers := answers s; assumes _ := True; promises _ _ _ := True;
     timing := if keeps_secrets s then reveals_nothing else AllPublic; erases := erases s |}.

Definition outline_table (x : table) :
  table := Table (table_name x) (table_bytes x) (table_count x) (fun _ => table_contents x tt).

Definition outline_declarations (d : declarations) : declarations :=
  {| variables := variables d; locals := locals d; tables := map outline_table (tables d); aligned := aligned d;
     returned_word := returned_word d |}.

Fixpoint outline_command (c : command) : command :=
  match c with
  | Then first second => Then (outline_command first) (outline_command second)
  | Call callee actuals => Call (outline callee) actuals
  | If condition yes no => If condition (outline_command yes) (outline_command no)
  | While condition body => While condition (outline_command body)
  | _ => c
  end
with outline (r : routine) : routine :=
  match r with
  | Kernel name s code => Kernel name (outline_specification s) code
  | Procedure name s d body => Procedure name (outline_specification s) (outline_declarations d) (outline_command body)
  end.

(** ** The comparison *)

Lemma by_equal {A} (decide : decider A) a b : by_ decide a b = true -> a = b.
Proof. unfold by_. now destruct (decide a b). Qed.

Local Ltac read_tests :=
  unfold each_by in *;
  repeat match goal with
         | test : _ && _ = true |- _ => apply andb_true_iff in test as [? ?]
         | test : by_ _ _ _ = true |- _ => apply by_equal in test
         end.

Lemma same_promise_equal a b : same_promise a b = true -> a = b.
Proof. destruct a, b; try discriminate; now intros ->%by_equal. Qed.

Lemma same_kernel_equal a b : same_kernel a b = true -> a = b.
Proof.
  destruct a as [[] | []], b as [[] | []]; try discriminate; cbn -[each_by by_]; intros ?; read_tests; subst;
    do 2 f_equal; now apply same_promise_equal.
Qed.

Lemma same_interface_outline a b : same_interface a b = true -> outline_specification a = outline_specification b.
Proof.
  unfold same_interface, outline_specification. intros ?. read_tests. f_equal; trivial.
  now replace (keeps_secrets b) with (keeps_secrets a).
Qed.

Lemma same_tables_outline a : forall b, same_tables a b = true -> map outline_table a = map outline_table b.
Proof.
  induction a as [| x a IH]; intros [| y b]; try easy. cbn [same_tables map]. intros ?. read_tests. f_equal; [| auto].
  unfold outline_table. f_equal; trivial. now apply (f_equal (fun contents (_ : unit) => contents)).
Qed.

Lemma same_declarations_outline a b : same_declarations a b = true -> outline_declarations a = outline_declarations b.
Proof.
  unfold same_declarations, outline_declarations. intros ?. read_tests. f_equal; auto using same_tables_outline.
Qed.

Scheme command_induction := Induction for command Sort Prop with routine_induction := Induction for routine Sort Prop.

Theorem same_routine_outline a : forall b, same_routine a b = true -> outline a = outline b.
Proof.
  induction a using routine_induction with (P := fun a => forall b, same_command a b = true ->
    outline_command a = outline_command b);
    intros []; try discriminate; cbn [same_command same_routine outline_command outline]; intros ?; read_tests; f_equal;
    auto using same_interface_outline, same_kernel_equal, same_declarations_outline.
Qed.

(** ** The code *)

Lemma outline_name r : routine_name (outline r) = routine_name r.
Proof. now destruct r. Qed.

Lemma outline_interface r : specification_of (outline r) = outline_specification (specification_of r).
Proof. now destruct r. Qed.

Lemma outline_secrets s : keeps_secrets (outline_specification s) = keeps_secrets s.
Proof. unfold keeps_secrets at 1. cbn [timing outline_specification]. now destruct (keeps_secrets s). Qed.

Lemma outline_callees c : callees (outline_command c) = map outline (callees c).
Proof. induction c; cbn [callees outline_command]; rewrite ?map_app; (reflexivity || congruence). Qed.

Lemma outline_labels c : label_count (outline_command c) = label_count c.
Proof. induction c; cbn [label_count outline_command]; congruence. Qed.

Lemma outline_skip c : is_skip (outline_command c) = is_skip c.
Proof. now destruct c. Qed.

Lemma outline_code features layout sharing secretive c : forall n,
  command_code features layout sharing secretive (outline_command c) n =
    command_code features layout sharing secretive c n.
Proof.
  induction c as [| ? one ? other | | | | | ? ? one ? other | ? ? one |]; intros n; cbn [command_code outline_command];
    rewrite ?one, ?other, ?outline_labels, ?outline_skip; try reflexivity.
  unfold call. now rewrite outline_name, outline_interface, outline_secrets.
Qed.

Lemma outline_symbols all d : symbols all (outline_declarations d) = symbols all d.
Proof. unfold symbols. cbn [tables outline_declarations]. now rewrite map_map. Qed.

Lemma outline_allocation s d body :
  allocation (outline_specification s) (outline_declarations d) (outline_command body) = allocation s d body.
Proof.
  unfold allocation, outgoing_bytes. rewrite outline_symbols, outline_callees, map_map. do 2 f_equal. apply map_ext.
  intros r. now rewrite outline_interface.
Qed.

Lemma outline_depth s d body :
  frame_depth (outline_specification s) (outline_declarations d) (outline_command body) = frame_depth s d body.
Proof. unfold frame_depth, frame_bytes. now rewrite outline_allocation. Qed.

Theorem outline_compiled features erased s d body :
  compile features erased (outline_specification s) (outline_declarations d) (outline_command body) =
    compile features erased s d body.
Proof. unfold compile, frame_bytes. now rewrite outline_allocation, outline_symbols, outline_code, outline_secrets. Qed.
