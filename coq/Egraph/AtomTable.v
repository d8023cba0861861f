(** * The table of atoms

    A node is one operation that is not linear, applied to forms. The table remembers the form that
    each node was found to equal, so that the same node always gets the same answer, and the node
    that defines each atom.

    The rewrite rules never see the table. They are [rewriting]s: programs that make four kinds of
    request, which [execute] serves. So the table is proved right once, for all rules. *)

From Coq Require Import ZArith List Bool.
From Fieldsmith Require Import Egraph.Range Egraph.LinearForm.
From Fieldsmith Require Base.ZMap.
Import ListNotations.
Local Open Scope Z_scope.

Inductive bit_operator := BitAnd | BitOr | BitXor.

Inductive node :=
| ProductNode (f g : form)
| QuotientNode (f : form) (bits : Z)
| NonzeroNode (f : form)
| BitwiseNode (op : bit_operator) (arguments : list form).

Definition bit_operation (op : bit_operator) : Z -> Z -> Z :=
  match op with BitAnd => Z.land | BitOr => Z.lor | BitXor => Z.lxor end.

Definition neutral (op : bit_operator) : Z := match op with BitAnd => -1 | _ => 0 end.

Definition is_nonzero (x : Z) : Z := if x =? 0 then 0 else 1.

Definition node_value (rho : valuation) (n : node) : Z :=
  match n with
  | ProductNode f g => form_value rho f * form_value rho g
  | QuotientNode f bits => form_value rho f / 2 ^ bits
  | NonzeroNode f => is_nonzero (form_value rho f)
  | BitwiseNode op arguments => fold_right (bit_operation op) (neutral op) (map (form_value rho) arguments)
  end.

(** ** Rewritings *)

Inductive rewriting (A : Type) :=
| Done (result : A)
| GiveUp
  (** Makes a new atom for a node, whose value must lie in the range. *)
| Define (n : node) (r : range) (next : atom -> rewriting A)
  (** Asks for the node that defines an atom. Inputs have none. *)
| Unfold (a : atom) (next : option node -> rewriting A)
  (** Records that a node equals a form, which must be true. *)
| Remember (n : node) (f : form) (next : unit -> rewriting A)
| Recall (n : node) (next : option form -> rewriting A).

Arguments Done {A}.
Arguments GiveUp {A}.
Arguments Define {A}.
Arguments Unfold {A}.
Arguments Remember {A}.
Arguments Recall {A}.

Fixpoint and_then {A B} (m : rewriting A) (rest : A -> rewriting B) : rewriting B :=
  match m with
  | Done result => rest result
  | GiveUp => GiveUp
  | Define n r next => Define n r (fun a => and_then (next a) rest)
  | Unfold a next => Unfold a (fun n => and_then (next n) rest)
  | Remember n f next => Remember n f (fun u => and_then (next u) rest)
  | Recall n next => Recall n (fun f => and_then (next f) rest)
  end.

Declare Scope rewriting_scope.
Notation "x <- m ;; rest" := (and_then m (fun x => rest))
  (at level 61, m at next level, right associativity) : rewriting_scope.
Local Open Scope rewriting_scope.

Definition new_atom (n : node) (r : range) : rewriting form := Define n r (fun a => Done (atom_form a)).

(** The form of a node: what was found the first time, or else what [find] finds now. *)
Definition memoized (n : node) (find : unit -> rewriting form) : rewriting form :=
  Recall n (fun known =>
    match known with
    | Some f => Done f
    | None => f <- find tt ;; Remember n f (fun _ => Done f)
    end).

Definition intern (n : node) (r : range) : rewriting form := memoized n (fun _ => new_atom n r).

(** ** The table *)

Definition node_forms (n : node) : list form :=
  match n with
  | ProductNode f g => [f; g]
  | QuotientNode f _ | NonzeroNode f => [f]
  | BitwiseNode _ arguments => arguments
  end.

Definition operator_eqb (a b : bit_operator) : bool :=
  match a, b with BitAnd, BitAnd | BitOr, BitOr | BitXor, BitXor => true | _, _ => false end.

Definition node_eqb (m n : node) : bool :=
  match m, n with
  | ProductNode f g, ProductNode f' g' => form_eqb f f' && form_eqb g g'
  | QuotientNode f bits, QuotientNode f' bits' => (bits =? bits') && form_eqb f f'
  | NonzeroNode f, NonzeroNode f' => form_eqb f f'
  | BitwiseNode op fs, BitwiseNode op' fs' => operator_eqb op op' && forms_eqb fs fs'
  | _, _ => false
  end.

Definition hash_mask : Z := 2 ^ 16 - 1.
Definition hash_multiplier : Z := 40503.

(** Hashes which atoms a node mentions. Coefficients are long, and seldom tell nodes apart. *)
Definition node_hash (n : node) : Z :=
  let mix hash (t : atom * Z) := Z.land (hash * hash_multiplier + atom_id (fst t)) hash_mask in
  fold_left (fun hash f => fold_left mix (summands f) hash) (node_forms n) 0.

Record table := {
  atom_count : Z;
  definitions : ZMap.t (atom * node);
  (** By the hash of the node. *)
  equations : ZMap.t (list (node * form))
}.

(** The atoms below [input_count] are the inputs. *)
Definition empty_table (input_count : Z) : table :=
  {| atom_count := input_count; definitions := ZMap.empty; equations := ZMap.empty |}.

Definition bucket (t : table) (hash : Z) : list (node * form) :=
  match ZMap.find hash (equations t) with Some entries => entries | None => [] end.

Definition find_equation (t : table) (n : node) : option form :=
  option_map snd (find (fun entry => node_eqb n (fst entry)) (bucket t (node_hash n))).

Definition add_equation (t : table) (n : node) (f : form) : table :=
  let hash := node_hash n in
  {| atom_count := atom_count t; definitions := definitions t;
     equations := ZMap.add hash ((n, f) :: bucket t hash) (equations t) |}.

Definition find_definition (t : table) (a : atom) : option node :=
  match ZMap.find (atom_id a) (definitions t) with
  | Some (defined, n) => if atom_eqb a defined then Some n else None
  | None => None
  end.

Definition add_definition (t : table) (a : atom) (n : node) : table :=
  {| atom_count := atom_count t + 1; definitions := ZMap.add (atom_id a) (a, n) (definitions t);
     equations := equations t |}.

(** A definition mentions older atoms only. This always holds; testing it spares the rules an invariant. *)
Definition mentions_only_below (count : Z) (n : node) : bool :=
  forallb (fun f => forallb (fun t => atom_id (fst t) <? count) (summands f)) (node_forms n).

Fixpoint execute {A} (m : rewriting A) (t : table) : option A :=
  match m with
  | Done result => Some result
  | GiveUp => None
  | Define n r next =>
      let a := {| atom_id := atom_count t; atom_range := r |} in
      if mentions_only_below (atom_count t) n then execute (next a) (add_definition t a n) else None
  | Unfold a next => execute (next (find_definition t a)) t
  | Remember n f next => execute (next tt) (add_equation t n f)
  | Recall n next => execute (next (find_equation t n)) t
  end.
