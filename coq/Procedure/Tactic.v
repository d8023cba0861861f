(** * Proving procedures

    [enter] begins the proof of a procedure, [step] takes its next command, and [leave] ends it;
    [enter_kernel] begins that of a kernel. ExampleProof.v shows them at work.

    A step leaves whatever side conditions it could not prove, and last of all the rest of the
    procedure. That goal starts with what the command has taught, for [intros] to name. Each write
    adds a [changes_only] to the context, by which [settle] reads later. *)

From Coq Require Import ZArith String List Bool Lia.
From Fieldsmith Require Import Spec.Contract Spec.Function.
From Fieldsmith Require Export Procedure.Language Procedure.Notations Procedure.Meaning Procedure.Views Procedure.Rules.
From Fieldsmith Require Export Procedure.Evaluation.
Import ListNotations.
Local Open Scope Z_scope.

(** Every [sound] lemma goes here. *)
Create HintDb routines.
#[export] Hint Constants Opaque : routines.

(** ** Specifications and declarations, spelt out *)

Ltac spine items each :=
  lazymatch eval hnf in items with
  | ?first :: ?rest => let first := each first in let rest := spine rest each in constr:(first :: rest)
  | ?other => other
  end.

Ltac head_form x := eval hnf in x.

Ltac spelt_formal x :=
  lazymatch eval hnf in x with
  | Array ?how ?name ?bytes ?count =>
      let how := eval hnf in how in let name := eval hnf in name in let count := eval hnf in count in
      let bytes := lazymatch eval hnf in bytes with S ?n => constr:(S n) | _ => bytes end in
      constr:(Array how name bytes count)
  | ?other => other
  end.

Ltac spelt_specification s :=
  lazymatch eval hnf in s with
  | Build_specification ?formals ?may_share ?answers ?assumes ?promises ?timing ?erases =>
      let formals := spine formals spelt_formal in
      let may_share := eval hnf in may_share in let answers := eval hnf in answers in
      let assumes := eval hnf in assumes in let promises := eval hnf in promises in let timing := eval hnf in timing in
      constr:(Build_specification formals may_share answers assumes promises timing erases)
  end.

Ltac spelt_declarations d :=
  lazymatch eval hnf in d with
  | Build_declarations ?variables ?locals ?tables ?aligned ?returned =>
      let variables := spine variables head_form in
      let locals := spine locals head_form in let tables := spine tables head_form in
      constr:(Build_declarations variables locals tables aligned returned)
  end.

Fixpoint all_of {A} (P : A -> Prop) (items : list A) : Prop :=
  match items with [] => True | x :: rest => P x /\ all_of P rest end.

Lemma all_of_Forall {A} (P : A -> Prop) items : all_of P items <-> Forall P items.
Proof. induction items as [| x rest IH]; [easy |]. cbn [all_of]. now rewrite Forall_cons_iff, IH. Qed.

(** Unfolds the meaning over a specification whose members are still variables. The functions on lists are then
    anonymous, and computing with them touches none that a specification uses. *)
Ltac opened t :=
  eval cbv [all_of pairs passed_words passed_count passed_slice passed_entry passed_before passed_after written_slices
            passes_safely coexists declared_leaks public_words entry_bindings formal_size entry_arrays held entry_values
            exit_values in_limits holds_table map flat_map filter combine app andb negb] in t.

Ltac compute_lists :=
  cbv [formals may_share answers assumes promises timing variables locals tables returned_word formal_name formal_bytes
       is_output is_input_array element_count local_name local_bytes local_count table_name table_bytes table_count
       table_contents named String.eqb Ascii.eqb Bool.eqb].

Ltac split_all := repeat lazymatch goal with |- _ /\ _ => split | |- True => exact I end.

Ltac take_facts :=
  lazymatch goal with
  | |- True -> _ => intros _
  | |- _ /\ _ -> _ => let first := fresh "limit" in intros [first ?rest]; revert rest; take_facts
  end.

(** ** The start and the end *)

Definition concludes here s d given m leaks_from : outcome := ltac:(
  let t := opened (fun (vs : bindings) m' (leaked : list Z) =>
    safe here vs m' (returned_word d) /\
    match timing s with
    | Reveals declared => leaked = leaks_from (public_words s given) (declared (entry_values s given m))
    | AllPublic => True
    end /\
    promises s (entry_values s given m) (exit_values s given m')
             (if answers s then value here vs m' (returned_word d) else 0)) in exact t).

Definition entered s d body (leaks_from : bindings -> list Z -> list Z) : Prop := ltac:(
  let t := opened (forall given same m,
    all_of (in_limits given) (formals s) -> all_of (holds_table m) (tables d) -> assumes s (entry_values s given m) ->
    let here := Scope (entry_arrays s d given) (may_share s) same in
    leads here body (entry_bindings s d given) m [] (concludes here s d given m leaks_from)) in exact t).

Lemma entered_sound leaks_from name s d body : entered s d body leaks_from -> sound (Procedure name s d body).
Proof.
  intros led. apply (sound_procedure _ _ _ _ leaks_from). intros given same m here before limits tables assumed.
  apply all_of_Forall in limits, tables. eapply leads_weaken; [exact (led given same m limits tables assumed) |].
  intros ? ? ? (? & ? & ?). now repeat split.
Qed.

(** Names the public words [given], the storage [m], the scope [here] and the postcondition [finish]. The goal then
    starts with the contents of each table, and what the specification assumes unless that is [True]. [leaks_from]
    gives what leaks, from the public words and from what the specification declares. *)
Ltac enter_revealing leaks_from :=
  lazymatch goal with
  | |- sound ?r =>
      lazymatch eval hnf in r with
      | Procedure ?name ?s ?d ?body =>
          let spelt := spelt_specification s in let frame := spelt_declarations d in
          let given := fresh "given" in let same := fresh "same" in let m := fresh "m" in
          let here := fresh "here" in let finish := fresh "finish" in let code := fresh "code" in
          change (sound (Procedure name spelt frame body)); pose (code := body);
          apply (entered_sound leaks_from name spelt frame code); cbv beta delta [entered]; intros given same m;
          compute_lists; fold_numerals; take_facts;
          lazymatch goal with
          | |- context [leads ?scope _ _ _ _ _] =>
              set (here := scope);
              lazymatch goal with |- context [leads _ _ _ _ _ ?Q] => set (finish := Q) end
          end;
          read_values;
          (let rec spread :=
             lazymatch goal with
             | |- True -> _ => intros _; try lazymatch goal with |- True -> _ => intros _ end
             | |- _ /\ _ -> _ => let table := fresh in intros [table ?rest]; revert rest; spread; revert table
             end in spread);
          subst code
      end
  end.

Ltac enter := enter_revealing (fun (_ : bindings) (_ : list Z) => @nil Z).

Ltac show_safe :=
  lazymatch goal with
  | |- safe ?here ?vs ?m ?e =>
      lazymatch eval hnf in e with
      | Fetch ?array ?offset ?bytes =>
          change (inside here (Slice array (value here vs m offset) (Z.of_nat bytes))); evaluate; fold_numerals; show_inside
      | Binary _ ?a ?b => change (safe here vs m a /\ safe here vs m b); split; show_safe
      | ByteSwap ?a => change (safe here vs m a); show_safe
      | _ => try exact I
      end
  end.

(** Leaves the promise, after what leaks if that is not plain. *)
Ltac leave :=
  lazymatch goal with |- ?finish _ _ _ => try unfold finish end;
  cbv beta delta [concludes]; compute_lists; fold_numerals; read_values;
  split; [show_safe | split; [try reflexivity | evaluate; settle]].

(** ** Calls *)

Definition call_conditions here vs m s actuals : Prop := ltac:(
  let t := opened (all_of (passes_safely here vs m s actuals) (pairs s actuals) /\
                   all_of (fun one => all_of (coexists here vs m s actuals one) (pairs s actuals)) (pairs s actuals)) in
  exact t).

Definition call_effect here vs m s actuals leaked (Q : outcome) : Prop := ltac:(
  let t := opened (assumes s (passed_before here vs m s actuals) /\
    forall m' returned, changes_only here (written_slices here vs m s actuals) m m' ->
      promises s (passed_before here vs m s actuals) (passed_after here vs m s actuals m') returned ->
      Q vs m' (leaked (declared_leaks s (passed_before here vs m s actuals)))) in exact t).

Lemma leads_calling s here callee actuals vs m leaked Q :
  specification_of callee = s -> length actuals = length (formals s) -> declares_evenly s -> sound callee ->
  call_conditions here vs m s actuals /\ call_effect here vs m s actuals (app leaked) Q ->
  leads here (Call callee actuals) vs m leaked Q.
Proof.
  intros <- count even is_sound [[passes apart] [assumed after]]. apply leads_call; [assumption .. | | exact after].
  repeat split; [assumption | now apply all_of_Forall | | exact assumed].
  apply all_of_Forall in apart. revert apart. apply Forall_impl. intros one. apply all_of_Forall.
Qed.

Ltac show_condition :=
  lazymatch goal with
  | |- inside _ _ => show_inside
  | |- safe _ _ _ _ => show_safe
  | |- misses _ _ _ \/ _ =>
      first [left; left; reflexivity | right; split; reflexivity | left; solve [show_misses]
            | right; split; [reflexivity | arithmetic] | idtac]
  | |- _ => try reflexivity
  end.

(** Takes the storage after a write, and reads what the next premise says of the earlier ones. *)
Ltac take_storage :=
  let m := fresh "m" in let changed := fresh "changed" in
  lazymatch goal with
  | |- forall (_ : storage) (_ : Z), _ =>
      let returned := fresh in intros m returned changed; try clear returned
  | |- _ => intros m changed
  end.

Ltac no_more_leaks :=
  try lazymatch goal with |- _ -> _ _ _ (?leaked ++ []) => rewrite (app_nil_r leaked) end.

Ltac step_call here callee actuals :=
  let s := spelt_specification (specification_of callee) in
  let actuals := spine actuals head_form in
  apply (leads_calling s here callee actuals);
   [reflexivity | reflexivity | try (intro; exact eq_refl) | try solve [auto with routines] |
    cbv beta delta [call_conditions call_effect]; compute_lists; evaluate; fold_numerals; read_values; settle;
    split; [split_all; show_condition | split; [split_all; try assumption | take_storage; read_values; no_more_leaks]]].

(** ** One command *)

Ltac compute_bindings :=
  repeat match goal with
         | |- context [rebind_all ?vs (?first :: ?rest)] =>
             lazymatch first with (?name, ?x) => change (rebind_all vs (first :: rest)) with (rebind_all (rebind vs name x) rest) end
         | |- context [rebind_all ?vs []] => change (rebind_all vs []) with vs
         end;
  repeat match goal with
         | |- context [rebind (?first :: ?rest) ?name ?x] =>
             let rebound vs :=
               (let rec go vs :=
                  lazymatch vs with
                  | (name, _) :: ?rest => constr:((name, x) :: rest)
                  | ?other :: ?rest => let rest := go rest in constr:(other :: rest)
                  | _ => fail 100 "The variable" name "is not declared"
                  end in go vs) in
             let new := rebound (first :: rest) in change (rebind (first :: rest) name x) with new
         end.

Ltac show_room := unfold takes_cells; fold_numerals; split_all; try show_inside; try reflexivity; try arithmetic.

(** Runs [tactic] with the rest of the procedure hidden from it. *)
Ltac hiding_rest tactic :=
  lazymatch goal with
  | |- leads ?here ?c ?vs ?m ?leaked ?Q =>
      let rest := fresh "rest" in
      pose (rest := Q); change (leads here c vs m leaked rest); tactic; unfold rest; clear rest; cbv beta
  end.

(** Brings the next command to the front. *)
Ltac next_command :=
  lazymatch goal with
  | |- leads _ (copy_cells _ _ _ _ _ _) _ _ _ _ => idtac
  | |- leads _ (clear_words _ _ _) _ _ _ _ => idtac
  | |- leads _ (put_numbers _ _ _ _) _ _ _ _ => idtac
  | |- leads _ (Then _ _) _ _ _ _ => apply leads_in_turn; next_command
  | |- leads ?here ?c ?vs ?m ?leaked ?Q =>
      let rec head_of t := lazymatch t with ?f _ => head_of f | _ => t end in
      let head := head_of c in
      tryif is_constructor head then idtac
      else (let c := first_form c in change (leads here c vs m leaked Q); next_command)
  end
with first_form c :=
  let simpler := eval cbv beta iota zeta in c in
  match simpler with
  | c => eval red in c
  | c => let reduced := eval hnf in c in lazymatch reduced with c => fail 100 "Cannot tell the command" c | _ => reduced end
  | _ => simpler
  end.

Ltac step :=
  next_command;
  lazymatch goal with
  | |- leads _ Skip _ _ _ _ => apply leads_skip
  | |- leads _ (SetVariable _ _) _ _ _ _ => hiding_rest ltac:(apply leads_set; evaluate; compute_bindings)
  | |- leads _ (Reveal _ _) _ _ _ _ => hiding_rest ltac:(apply leads_reveal; [show_safe | evaluate; settle; compute_bindings])
  | |- leads _ (Put _ _ _ _) _ _ _ _ =>
      hiding_rest ltac:(apply leads_put; [show_safe | evaluate; fold_numerals; show_inside | try reflexivity |
                                          evaluate; fold_numerals; settle; take_storage])
  | |- leads ?here (Call ?callee ?actuals) _ _ _ _ => hiding_rest ltac:(step_call here callee actuals)
  | |- leads _ (If _ _ _) _ _ _ _ => eapply leads_either; [find_value | decode_condition ..]
  | |- leads _ (put_constants _ _ _) _ _ _ _ =>
      hiding_rest ltac:(eapply leads_put_constants; [find_value | try reflexivity | cbn [length]; show_room |
                                                     try solve [each_of lia] | cbn [length]; fold_numerals; take_storage])
  | |- leads _ (clear_words _ _ _) _ _ _ _ =>
      hiding_rest ltac:(eapply leads_clear_words; [find_value | try reflexivity | show_room | fold_numerals; take_storage])
  | |- leads _ (copy_cells _ _ _ _ _ _) _ _ _ _ =>
      hiding_rest ltac:(eapply leads_copy_cells; [find_value | find_value | try reflexivity | try reflexivity | show_room |
                          show_room | first [right; arithmetic | left; show_misses] | fold_numerals; settle; take_storage])
  | |- leads _ (While _ _) _ _ _ _ => fail "A loop needs [loop]"
  | |- leads _ Trap _ _ _ _ => exfalso
  end.

(** ** Loops

    [loop moving touched invariant measure start] proves a [While] by a ghost value, which is [start] at first. From
    it, [moving] gives the variables that the body sets, [touched] the slices written so far, and [measure] a number
    that each turn lowers. Three goals remain: the invariant at the start; a turn; and the rest of the procedure. The
    last two begin with the ghost value (each part of a tuple), the storage, what has changed, the invariant and the condition. A turn ends
    with [again], given the next ghost value, which leaves the invariant. *)

Ltac take_apart a continue :=
  lazymatch type of a with
  | (_ * _)%type => let last := fresh "ghost" in destruct a as [a last]; take_apart a ltac:(fun _ => continue tt; revert last)
  | _ => continue tt; revert a
  end.

Ltac take_turn :=
  let a := fresh "ghost" in let m := fresh "now" in let changed := fresh in let holds := fresh in
  intros a;
  take_apart a ltac:(fun _ =>
    cbv beta iota; cbn [fst snd]; intros m; compute_bindings;
    lazymatch goal with
    | |- forall _ : list Z, _ =>
        let leaked := fresh "leaked" in intros leaked changed holds; evaluate; decode_condition; revert leaked changed holds
    | |- _ => intros changed holds; evaluate; decode_condition; revert changed holds
    end;
    revert m).

Ltac loop_by rule A facts moving touched invariant measure start :=
  let moving := constr:(moving : A -> bindings) in let touched := constr:(touched : A -> list slice) in
  let invariant := constr:(invariant : A -> facts) in let measure := constr:(measure : A -> Z) in
  next_command;
  lazymatch goal with
  | |- leads ?here (While _ _) ?vs _ _ _ =>
      hiding_rest ltac:(apply (rule here A (fun a => rebind_all vs (moving a)) touched invariant measure start);
                        [cbv beta iota; compute_bindings; try reflexivity | cbv beta iota | take_turn ..])
  end.

Tactic Notation "loop" uconstr(moving) uconstr(touched) uconstr(invariant) uconstr(measure) constr(start) :=
  let A := type of start in loop_by (@leads_while) A (storage -> Prop) moving touched invariant measure start.

(** The invariant also speaks of what has leaked. *)
Tactic Notation "revealing_loop" uconstr(moving) uconstr(touched) uconstr(invariant) uconstr(measure) constr(start) :=
  let A := type of start in loop_by (@leads_revealing_while) A (storage -> list Z -> Prop) moving touched invariant measure start.

Ltac same_bindings :=
  first [reflexivity
        | repeat lazymatch goal with |- _ :: _ = _ :: _ => apply f_equal2 | |- (_, _) = (_, _) => apply f_equal2 end;
          try reflexivity; try arithmetic].

Ltac again next :=
  exists next; cbv beta iota; compute_bindings; cbn [fst snd];
  split; [same_bindings | split; [try show_changes |]];
  try lazymatch goal with |- @eq (list Z) _ _ /\ _ => split; [try reflexivity |] end;
  try lazymatch goal with |- 0 <= _ < _ /\ _ => split; [try arithmetic |] end.

(** ** Kernels *)

(** [typed], as premises for [intros]: the elements of each parameter, then their number and bounds. *)
Fixpoint for_all_values (wanted : list formal) (P : list (string * list Z) -> Prop) : Prop :=
  match wanted with
  | [] => P []
  | (PublicWord name _ | SecretWord name _) :: rest => forall x, for_all_values rest (fun more => P ((name, [x]) :: more))
  | Array _ name _ _ :: rest => forall xs, for_all_values rest (fun more => P ((name, xs) :: more))
  end.

Fixpoint given_sizes (count_of : string -> Z) (wanted : list formal) (known : list (string * list Z)) (P : Prop) : Prop :=
  match wanted, known with
  | Array _ _ bytes _ as x :: rest, (_, xs) :: more =>
      Z.of_nat (length xs) = element_count count_of x -> Forall (fun e => 0 <= e < 2 ^ (8 * Z.of_nat bytes)) xs ->
      given_sizes count_of rest more P
  | x :: rest, (_, [e]) :: more => 0 <= e < 2 ^ (8 * Z.of_nat (formal_bytes x)) -> given_sizes count_of rest more P
  | _, _ => P
  end.

Lemma typed_cases (count_of : values -> string -> Z) wanted (P : values -> Prop) :
  for_all_values wanted (fun known => given_sizes (count_of (Values known)) wanted known (P (Values known))) ->
  forall v, typed (count_of v) wanted v -> P v.
Proof.
  intros cases [known] typing. unfold typed in typing. cbn [entries] in typing.
  assert (spelt : forall Q, for_all_values wanted Q -> Q known).
  { clear cases. revert typing. generalize (count_of (Values known)).
    induction 1 as [| x [name xs] rest more (-> & size & _) _ IH]; intros Q; [easy |].
    destruct x; cbn [for_all_values element_count] in *; intros each; try exact (IH _ (each _));
      (destruct xs as [| e []]; [easy | exact (IH _ (each e)) | cbn [length] in size; lia]). }
  apply spelt in cases. clear spelt. revert typing cases. generalize (count_of (Values known)), (P (Values known)).
  induction 1 as [| x [name xs] rest more (_ & size & _ & range) _ IH]; [easy |].
  destruct x; cbn [given_sizes element_count] in *; auto;
    (destruct xs as [| e []]; [easy | apply Forall_inv in range; auto | cbn [length] in size; lia]).
Qed.

Ltac spell_cases := cbv [for_all_values given_sizes]; compute_lists; fold_numerals.

(** On [forall v, typed ... v -> P], makes [v] a list of named parameters. *)
Ltac spell_values :=
  lazymatch goal with
  | |- forall v, typed (@?count_of v) ?wanted v -> @?P v =>
      let wanted := spine wanted spelt_formal in refine (typed_cases count_of wanted P _); spell_cases
  end.

(** Joins lists, with no empty one at the end. *)
Fixpoint joined (parts : list (list Z)) : list Z :=
  match parts with [] => [] | [last] => last | first :: rest => first ++ joined rest end.

Lemma joined_parts {A} (chosen : A -> bool) (part : A -> list Z) items :
  joined (map part (filter chosen items)) = flat_map (fun x => if chosen x then part x else []) items.
Proof.
  induction items as [| x rest IH]; [reflexivity |]. cbn [filter flat_map]. rewrite <- IH.
  destruct (chosen x); [| reflexivity]. cbn [map joined]. destruct (map _ _); [now rewrite app_nil_r | reflexivity].
Qed.

Definition kernel_obligations (code : kernel) (s : specification) (before : values) : Prop := ltac:(
  let t := opened (assumes s before ->
    let c := contract_for code before in
    let gathered (v : values) chosen := joined (map (fun x => v (formal_name x)) (filter chosen (formals s))) in
    let ins := gathered before (fun x => match x with Array Writes _ _ _ => false | _ => true end) in
    (match code with Straight _ => True | Counted _ => 1 <= word_of before "count" end /\
     Forall2 (describes before) (formals s) (arguments c) /\ (may_share s = true -> in_place c = true)) /\
    precondition c ins /\
    forall after, typed (word_of before) (filter is_output (formals s)) after ->
      postcondition c ins (gathered after is_output) -> promises s before after 0) in exact t).

Lemma obligations_sound name s code :
  (forall before, typed (word_of before) (formals s) before -> kernel_obligations code s before) -> sound (Kernel name s code).
Proof.
  intros obligations. apply sound_kernel. intros before [typing assumed].
  destruct (obligations before typing assumed) as ((? & ? & ?) & valid & promised).
  replace (kernel_inputs s before) with
    (joined (map (fun x => before (formal_name x))
                 (filter (fun x => match x with Array Writes _ _ _ => false | _ => true end) (formals s))))
    by (rewrite joined_parts; apply flat_map_ext; now intros [| | []]).
  do 4 (split; [assumption |]). intros after. unfold kernel_outputs. rewrite <- joined_parts. apply promised.
Qed.

(** The goal then starts with each parameter; then the length and bounds of each, and the assumption. [kernel_goals]
    comes next. *)
Ltac enter_kernel :=
  lazymatch goal with
  | |- sound ?r =>
      lazymatch eval hnf in r with
      | Kernel ?name ?s ?code =>
          let s := spelt_specification s in let code := eval hnf in code in
          apply (obligations_sound name s code); spell_values; cbv beta delta [kernel_obligations]; compute_lists;
          cbv [contract_for joined]
      end
  end.

(** Leaves what is not plain about the arguments, the precondition, and the promise. That starts with each output,
    then the length and bounds of each, and the postcondition. *)
Ltac kernel_goals :=
  split; [split; [read_values; try exact I | split; [| try (intros _; reflexivity); try discriminate]] | split];
  [.. | read_values | spell_values].
