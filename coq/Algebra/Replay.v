(** * Certificates and their replay

    A certificate is a cutting-plane proof with case splits. It keeps a table of numbered facts,
    which starts with the assumptions and with what the definitions say. Every side condition is
    shown by a witness: a combination of facts that makes its negation absurd. Nothing is ever
    substituted, so the replay costs about as much as reading the certificate. *)

From Coq Require Import ZArith List Bool.
From Fieldsmith Require Base.ZMap.
From Fieldsmith Require Import Algebra.Polynomial Algebra.Obligation.
Import ListNotations.
Local Open Scope Z_scope.

Inductive fact := Nonnegative (p : polynomial) | Vanishes (p : polynomial) | Defined (d : definition).

Definition label := Z.

Record witness := {
  (** The weight of the negated claim. The sign of a weight is ignored. *)
  claim_weight : Z;
  inequalities : list (Z * label);
  products : list (Z * label * label);
  equations : list (polynomial * label)
}.

(** For the lower end of a range, and for the upper end. *)
Definition range_witness := (witness * witness)%type.

(** Evaluates [a & b] from the low bits up, where in each run of bits [a] is all zeros or all ones. *)
Inductive slicing :=
| NoBits (a_is_zero : range_witness)
| SameBits (a_is_b : range_witness)
| AllBits (a_is_minus_one : range_witness)
| Swap (rest : slicing)
  (** [a_above] and [b_above] are the operands without their [bits] lowest bits. *)
| Run (bits : Z) (ones : bool) (a_above b_above : polynomial) (a_run b_run : range_witness) (rest : slicing).

Inductive inference :=
| Bound (p : polynomial) (w : witness)
| Equality (p : polynomial) (w : range_witness)
| ConditionZero (choice : label) (w : range_witness)
  (** The condition times [sign] is at least 1. *)
| ConditionNonzero (choice : label) (sign : Z) (w : witness)
| Slice (conjunction : label) (s : slicing)
  (** What is true of the conjunction of any two numbers of [bits] bits. *)
| Estimate (conjunction : label) (bits : Z) (a_fits b_fits : range_witness).

Inductive derivation :=
  (** The new facts get the labels from [first] on. *)
| Infer (first : label) (step : inference) (rest : derivation)
| Cases (case : label) (p : polynomial) (if_nonnegative if_negative : derivation)
| Absurd (w : witness)
  (** One witness for each goal. A congruence uses only its equations. *)
| Conclude (ws : list witness).

Record certificate := {
  (** Further definitions, for values that the argument needs and the program does not compute. *)
  ghosts : list definition;
  reasoning : derivation
}.

Definition table := ZMap.t fact.

Fixpoint record_facts (first : label) (new : list fact) (facts : table) : table :=
  match new with
  | [] => facts
  | f :: new => record_facts (first + 1) new (ZMap.add first f facts)
  end.

Section Inference.
  Variable facts : table.

  Definition inequality (l : label) : polynomial :=
    match ZMap.find l facts with Some (Nonnegative p) => p | _ => [] end.

  Definition equation (l : label) : polynomial :=
    match ZMap.find l facts with Some (Vanishes p) => p | _ => [] end.

  Definition vanishing_part (w : witness) : polynomial :=
    total (map (fun '(multiplier, l) => times multiplier (equation l)) (equations w)).

  Definition nonnegative_part (w : witness) : polynomial :=
    plus (total (map (fun '(weight, l) => scale (Z.abs weight) (inequality l)) (inequalities w)))
         (total (map (fun '(weight, l, k) => scale (Z.abs weight) (times (inequality l) (inequality k))) (products w))).

  (** Were [p] negative, [-1 - p] would be at least 0, and so would this sum. Since [p] is an
      integer, this one test also rounds a fractional bound. *)
  Definition shows_nonnegative (p : polynomial) (w : witness) : bool :=
    let negated_claim := scale (Z.abs (claim_weight w)) (minus (constant (-1)) p) in
    is_negative_constant (plus (plus negated_claim (nonnegative_part w)) (vanishing_part w)).

  Definition shows_between (low high : Z) (p : polynomial) (w : range_witness) : bool :=
    shows_nonnegative (minus p (constant low)) (fst w) && shows_nonnegative (minus (constant high) p) (snd w).

  Definition shows_goal (g : goal) (w : witness) : bool :=
    match g with
    | AtLeastZero p => shows_nonnegative p w
    | MultipleOf modulus p => divides_coefficients modulus (plus p (vanishing_part w))
    end.

  Fixpoint shows_goals (gs : list goal) (ws : list witness) : bool :=
    match gs, ws with
    | [], _ => true
    | g :: gs, w :: ws => shows_goal g w && shows_goals gs ws
    | _, _ => false
    end.

  Definition provided {A} (condition : bool) (x : A) : option A := if condition then Some x else None.

  Fixpoint sliced (a b : polynomial) (s : slicing) : option polynomial :=
    match s with
    | NoBits w => provided (shows_between 0 0 a w) []
    | SameBits w => provided (shows_between 0 0 (minus a b) w) b
    | AllBits w => provided (shows_between (-1) (-1) a w) b
    | Swap rest => sliced b a rest
    | Run bits ones a_above b_above a_run b_run rest =>
        let size := 2 ^ bits in
        let a_low := if ones then size - 1 else 0 in
        let b_low := minus b (scale size b_above) in
        match sliced a_above b_above rest with
        | Some above =>
            provided (shows_between a_low a_low (minus a (scale size a_above)) a_run
                      && shows_between 0 (size - 1) b_low b_run)
                     (plus (if ones then b_low else []) (scale size above))
        | None => None
        end
    end.

  Definition consequences (step : inference) : option (list fact) :=
    let equals result p := [Vanishes (minus (variable result) p)] in
    match step with
    | Bound p w => provided (shows_nonnegative p w) [Nonnegative p]
    | Equality p w => provided (shows_between 0 0 p w) [Vanishes p]
    | ConditionZero l w =>
        match ZMap.find l facts with
        | Some (Defined (Choice result condition if_zero _)) =>
            provided (shows_between 0 0 condition w) (equals result if_zero)
        | _ => None
        end
    | ConditionNonzero l sign w =>
        match ZMap.find l facts with
        | Some (Defined (Choice result condition _ otherwise)) =>
            provided (shows_nonnegative (minus (scale sign condition) (constant 1)) w) (equals result otherwise)
        | _ => None
        end
    | Slice l s =>
        match ZMap.find l facts with
        | Some (Defined (Conjunction result a b)) => option_map (equals result) (sliced a b s)
        | _ => None
        end
    | Estimate l bits a_fits b_fits =>
        match ZMap.find l facts with
        | Some (Defined (Conjunction result a b)) =>
            let both := variable result in
            let top := 2 ^ bits - 1 in
            provided (shows_between 0 top a a_fits && shows_between 0 top b b_fits)
                     (map Nonnegative [both; minus a both; minus b both; minus (plus (constant top) both) (plus a b)])
        | _ => None
        end
    end.
End Inference.

Fixpoint derives (gs : list goal) (facts : table) (d : derivation) : bool :=
  match d with
  | Infer first step rest =>
      match consequences facts step with
      | Some new => derives gs (record_facts first new facts) rest
      | None => false
      end
  | Cases case p if_nonnegative if_negative =>
      derives gs (ZMap.add case (Nonnegative p) facts) if_nonnegative
      && derives gs (ZMap.add case (Nonnegative (minus (constant (-1)) p)) facts) if_negative
  | Absurd w => shows_nonnegative facts (constant (-1)) w
  | Conclude ws => shows_goals facts gs ws
  end.

Definition definition_facts (d : definition) : list fact :=
  match d with
  | Division result dividend divisor =>
      let rest := variable (result + 1) in
      if 0 <? divisor
      then [Vanishes (minus (plus rest (scale divisor (variable result))) dividend);
            Nonnegative rest; Nonnegative (minus (constant (divisor - 1)) rest)]
      else []
  | _ => [Defined d]
  end.

(** The first facts are labelled from 0: the assumptions, the definitions, and then the ghosts. *)
Definition replay (o : obligation) (c : certificate) : bool :=
  let given := map Nonnegative (assumptions o) ++ flat_map definition_facts (definitions o ++ ghosts c) in
  confined (first_unused o) o && well_scoped (first_unused o) (ghosts c)
  && derives (goals o) (record_facts 0 given ZMap.empty) (reasoning c).
