(** * A fused formula as a routine

    A formula is written here line for line as in its file under formulas/, so it has the contract for which its code
    was tuned. Its routine gets any specification that follows from [takes] and [gives], which speak of residues. *)

From Coq Require Import ZArith List String Bool.
From Fieldsmith Require Import Spec.Formula Spec.Contract Spec.Field Spec.Signature Spec.FormulaContract.
From Fieldsmith Require Import Spec.Function Spec.FieldFunctions Procedure.Language.
Import ListNotations.
Local Open Scope Z_scope.

(** ** Writing a formula *)

(** An expression, once the names of the values so far are known. *)
Definition phrase := list string -> expression.

Definition mention (name : string) : phrase := fun names => Value (last_number names name).
Definition literal (n : Z) : phrase := fun _ => Literal n.
Definition joined (op : expression -> expression -> expression) (a b : phrase) : phrase :=
  fun names => op (a names) (b names).
Definition halved (a : phrase) : phrase := fun names => HalfOf (a names).

(** As [bit ? if_one : if_zero]. *)
Definition choose (bit if_one if_zero : phrase) : phrase :=
  fun names => ChoiceOf (bit names) (if_zero names) (if_one names).

Definition line (name : string) (value : phrase) : string * phrase := (name, value).

Module FormulaNotations.
  Declare Scope phrase_scope.
  Delimit Scope phrase_scope with phrase.
  Coercion mention : string >-> phrase.
  Infix "+" := (joined SumOf) : phrase_scope.
  Infix "-" := (joined DifferenceOf) : phrase_scope.
  Infix "*" := (joined ProductOf) : phrase_scope.
  Notation "name <== value" := (line name%string value%string%phrase) (at level 70).
End FormulaNotations.

Record formula := {
  formula_arguments : list declaration;
  formula_phrases : list (string * phrase);
  (** False if the file says "disjoint". *)
  formula_in_place : bool
}.

Definition declare (how : passing) (name : string) (elements : list string) (shape : form) : declaration :=
  {| declared_name := name; declared_passing := how; declared_form := shape; declared_elements := elements |}.

Definition declare_bit (name : string) : declaration := declare Scalar name [name] Tight.

Definition is_source (d : declaration) : bool := match declared_passing d with OutArray => false | _ => true end.
Definition is_result (d : declaration) : bool :=
  match declared_passing d with OutArray | InOutArray => true | _ => false end.

Fixpoint numbered (names : list string) (phrases : list (string * phrase)) : list (string * expression) :=
  match phrases with
  | [] => []
  | (name, value) :: phrases => (name, value names) :: numbered (names ++ [name]) phrases
  end.

(** ** What it does *)

(** Elements side by side, all in one form. *)
Definition represent_all (f : field) (shape : form) (words xs : list Z) : Prop :=
  exists parts, words = List.concat parts /\ Forall2 (represents f shape) parts xs.

Section Kernel.
  Variables (f : field) (F : formula).

  Definition source_arguments : list declaration := filter is_source (formula_arguments F).
  Definition source_names : list string := flat_map declared_elements source_arguments.
  Definition lines_of : list (string * expression) := numbered source_names (formula_phrases F).

  (** The last value of that name, when the elements that are read have the values [sources]. *)
  Definition result_named (sources : list Z) (name : string) : Z :=
    nth (last_number (source_names ++ map fst lines_of) name) (all_values (modulus f) (map snd lines_of) sources) 0.

  Definition argument_holds (v : values) (d : declaration) (xs : list Z) : Prop :=
    match declared_passing d with
    | Scalar => exists bit, xs = [Z.b2z bit] /\ v (declared_name d) = xs
    | _ => represent_all f (declared_form d) (v (declared_name d)) xs
    end /\ List.length xs = List.length (declared_elements d).

  (** [sources] has a list for each argument that is read. Its numbers need not be reduced. *)
  Definition takes (before : values) (sources : list (list Z)) : Prop :=
    Forall2 (argument_holds before) source_arguments sources.

  Definition gives (after : values) (sources : list (list Z)) : Prop :=
    Forall (fun d => represent_all f (declared_form d) (after (declared_name d))
                       (map (result_named (List.concat sources)) (declared_elements d)))
      (filter is_result (formula_arguments F)).

  Definition declared_formal (d : declaration) : formal :=
    let array how :=
      Array how (declared_name d) (word_bytes f) (Exactly (Z.of_nat (List.length (declared_elements d)) * limbs f)) in
    match declared_passing d with
    | Scalar => SecretWord (declared_name d) 8
    | InArray => array Reads
    | OutArray => array Writes
    | InOutArray => array Updates
    end.

  Definition formula_kernel (name : string) (assumed : values -> Prop) (promised : values -> values -> Prop) :=
    Kernel name
      {| formals := map declared_formal (formula_arguments F); may_share := formula_in_place F; answers := false;
         assumes := assumed; promises := fun before after _ => promised before after;
         timing := reveals_nothing; erases := ErasesNothing |}
      (Straight (formula_contract f (formula_arguments F) lines_of (formula_in_place F))).
End Kernel.

(** The arguments have distinct names, and a bit is one element. *)
Fixpoint well_declared (ds : list declaration) : bool :=
  match ds with
  | [] => true
  | d :: ds =>
      negb (existsb (String.eqb (declared_name d)) (map declared_name ds)) && well_declared ds &&
      match declared_passing d with Scalar => Nat.eqb (List.length (declared_elements d)) 1 | _ => true end
  end.
