(** * What a procedure means

    [leads c start Q] says that the command [c] ends, keeps within its arrays and meets what its callees
    assume, and that however they keep their promises, [Q] holds afterwards. A routine is [sound] if
    it meets its specification.

    Each array has bytes of its own. Where an output may start at an input, a write to it leaves
    anything at the same offsets of that input, so one proof covers every way of sharing. *)

From Coq Require Import ZArith List String Bool.
From Fieldsmith Require Import Spec.Contract Spec.Loop Spec.Function Spec.X86.Machine Spec.X86.Semantics.
From Fieldsmith Require Import Procedure.Language.
Import ListNotations.
Local Open Scope Z_scope.

(** ** Arrays *)

Definition storage := string -> Z -> Z.

Definition cell (m : storage) (array : string) (offset : Z) (bytes : nat) : Z := peek (m array) offset bytes.

Definition view (m : storage) (array : string) (offset : Z) (bytes : nat) (count : Z) : list Z :=
  map (fun i => cell m array (offset + Z.of_nat bytes * Z.of_nat i) bytes) (seq 0 (Z.to_nat count)).

Inductive role := OwnArray | OutputArray | InputArray | TableArray.

(** What is fixed for one call of a procedure. *)
Record scope := Scope {
  (** With their sizes in bytes. *)
  arrays : list (string * (role * Z));
  sharing_allowed : bool;
  same_address : string -> string -> bool
}.

Record slice := Slice { slice_array : string; slice_offset : Z; slice_size : Z }.

Section InScope.
  Variable here : scope.

  Definition role_of (array : string) : role := fst (named (TableArray, -1) (arrays here) array).
  Definition size_of (array : string) : Z := snd (named (TableArray, -1) (arrays here) array).

  Definition is_writable (array : string) : bool := match role_of array with OwnArray | OutputArray => true | _ => false end.

  Definition shares (output input : string) : bool :=
    match role_of output, role_of input with
    | OutputArray, InputArray => if sharing_allowed here then same_address here output input else false
    | _, _ => false
    end.

  (** Whether a write to the one array may change the other. *)
  Definition affects (written other : string) : bool := if String.eqb written other then true else shares written other.

  Definition inside (s : slice) : Prop :=
    0 <= slice_offset s /\ 0 <= slice_size s /\ slice_offset s + slice_size s <= size_of (slice_array s).

  Definition misses (written other : slice) : Prop :=
    affects (slice_array written) (slice_array other) = false \/
    slice_offset written + slice_size written <= slice_offset other \/
    slice_offset other + slice_size other <= slice_offset written \/
    slice_size written <= 0 \/ slice_size other <= 0.

  Definition changes_only (written : list slice) (m m' : storage) : Prop :=
    forall array offset, Forall (fun w => misses w (Slice array offset 1)) written ->
      m' array offset mod 256 = m array offset mod 256.

  (** ** Expressions *)

  Definition word (x : Z) : Z := x mod 2 ^ 64.

  Definition operator_value (op : operator) (a b : Z) : Z :=
    match op with
    | Added => word (a + b)
    | Subtracted => word (a - b)
    | Multiplied => word (a * b)
    | BitAnd => Z.land a b
    | BitOr => Z.lor a b
    | BitXor => Z.lxor a b
    | Raised => word (a * 2 ^ (b mod 64))
    | Lowered => a / 2 ^ (b mod 64)
    | IsBelow => Z.b2z (a <? b)
    | IsEqual => Z.b2z (a =? b)
    end.

  Definition bindings := list (string * Z).

  Definition rebind (vs : bindings) (variable : string) (x : Z) : bindings :=
    map (fun '(name, old) => (name, if String.eqb name variable then x else old)) vs.

  Section Evaluation.
    Variables (vs : bindings) (m : storage).

    Fixpoint value (e : expr) : Z :=
      match e with
      | Constant n => word n
      | Get variable => named 0 vs variable
      | Fetch array offset bytes => cell m array (value offset) bytes
      | Binary op a b => operator_value op (value a) (value b)
      | ByteSwap a => reverse_bytes 8 (value a)
      | SameStart output input => Z.b2z (shares output input)
      end.

    (** Every load is within its array. *)
    Fixpoint safe (e : expr) : Prop :=
      match e with
      | Fetch array offset bytes => inside (Slice array (value offset) (Z.of_nat bytes))
      | Binary _ a b => safe a /\ safe b
      | ByteSwap a => safe a
      | Constant _ | Get _ | SameStart _ _ => True
      end.

    (** ** The arguments of a call *)

    Variables (callee : specification) (actuals : list actual).

    Definition pairs : list (formal * actual) := List.combine (formals callee) actuals.

    Definition low_bytes (bytes : nat) (x : Z) : Z := x mod 2 ^ (8 * Z.of_nat bytes).

    Definition passed_words : bindings :=
      flat_map (fun '(x, a) => match x, a with
                               | PublicWord name bytes, ByValue e => [(name, low_bytes bytes (value e))]
                               | _, _ => []
                               end) pairs.

    Definition passed_count (x : formal) : Z := element_count (named 0 passed_words) x.

    Definition passed_slice (x : formal) (array : string) (offset : expr) : slice :=
      Slice array (value offset) (Z.of_nat (formal_bytes x) * passed_count x).

    (** What an argument holds in the storage [now]. *)
    Definition passed_entry (now : storage) '((x, a) : formal * actual) : string * list Z :=
      (formal_name x,
       match a with
       | ByValue e => [low_bytes (formal_bytes x) (value e)]
       | Pointer array offset => view now array (value offset) (formal_bytes x) (passed_count x)
       end).

    Definition passed_before : values := Values (map (passed_entry m) pairs).
    Definition passed_after (m' : storage) : values :=
      Values (map (passed_entry m') (filter (fun '(x, _) => is_output x) pairs)).

    Definition written_slices : list slice :=
      flat_map (fun '(x, a) => match a with
                               | Pointer array offset => if is_output x then [passed_slice x array offset] else []
                               | ByValue _ => []
                               end) pairs.

    Definition passes_safely '((x, a) : formal * actual) : Prop :=
      match x, a with
      | Array _ _ _ _, Pointer array offset =>
          inside (passed_slice x array offset) /\ (if is_output x then is_writable array else true) = true
      | (PublicWord _ _ | SecretWord _ _), ByValue e => safe e
      | _, _ => False
      end.

    (** An output misses every other array, or starts at an input where the callee allows that. *)
    Definition coexists '((x, a) : formal * actual) '((y, b) : formal * actual) : Prop :=
      match a, b with
      | Pointer one at_one, Pointer other at_other =>
          if is_output x && negb (String.eqb (formal_name x) (formal_name y)) then
            misses (passed_slice x one at_one) (passed_slice y other at_other) \/
            (may_share callee && is_input_array y = true /\ value at_one = value at_other)
          else True
      | _, _ => True
      end.

    Definition call_allowed : Prop :=
      List.length actuals = List.length (formals callee) /\ Forall passes_safely pairs /\
      Forall (fun one => Forall (coexists one) pairs) pairs /\ assumes callee passed_before.
  End Evaluation.
End InScope.

Definition declared_leaks (s : specification) (before : values) : list Z :=
  match timing s with Reveals declared => declared before | AllPublic => [] end.

(** Otherwise the leaks of a run could be shared out among its calls in several ways, each with a timing of its own. *)
Definition declares_evenly (s : specification) : Prop :=
  forall before, List.length (declared_leaks s before) = List.length (declared_leaks s (Values [])).

(** ** A kernel's contract as a specification *)

Definition contract_for (code : kernel) (before : values) : contract :=
  match code with Straight c => c | Counted l => unrolled l (Z.to_nat (word_of before "count")) end.

Definition as_passing (x : formal) : passing :=
  match x with
  | Array Reads _ _ _ => InArray | Array Writes _ _ _ => OutArray | Array Updates _ _ _ => InOutArray
  | _ => Scalar
  end.

Definition describes (before : values) (x : formal) (a : argument) : Prop :=
  passed a = as_passing x /\ element_bytes a = formal_bytes x /\
  public a = match x with PublicWord _ _ => true | _ => false end /\
  Z.of_nat (List.length (bounds a)) = element_count (word_of before) x.

Definition kernel_inputs (s : specification) (before : values) : list Z :=
  flat_map (fun x => match x with Array Writes _ _ _ => [] | _ => before (formal_name x) end) (formals s).

Definition kernel_outputs (s : specification) (after : values) : list Z :=
  flat_map (fun x => if is_output x then after (formal_name x) else []) (formals s).

Definition kernel_meets (code : kernel) (s : specification) : Prop :=
  forall before, admits s before ->
    let c := contract_for code before in
    match code with Straight _ => True | Counted _ => 1 <= word_of before "count" end /\
    Forall2 (describes before) (formals s) (arguments c) /\
    (may_share s = true -> in_place c = true) /\
    precondition c (kernel_inputs s before) /\
    forall after, typed (word_of before) (filter is_output (formals s)) after ->
      postcondition c (kernel_inputs s before) (kernel_outputs s after) -> promises s before after 0.

(** ** The start and the end of a procedure

    [given] has the public words, and [m] all the other parameters. *)

Section Entry.
  Variables (s : specification) (d : declarations) (given : string -> Z).

  Definition public_words : bindings :=
    flat_map (fun x => match x with PublicWord name _ => [(name, given name)] | _ => [] end) (formals s).

  Definition entry_bindings : bindings := public_words ++ map (fun name => (name, 0)) (variables d).

  Definition formal_size (x : formal) : Z := Z.of_nat (formal_bytes x) * element_count given x.

  Definition entry_arrays : list (string * (role * Z)) :=
    flat_map (fun x => match x with
                       | PublicWord _ _ => []
                       | SecretWord name _ => [(name, (OwnArray, formal_size x))]
                       | Array how name _ _ => [(name, (if is_output x then OutputArray else InputArray, formal_size x))]
                       end) (formals s) ++
    map (fun x => (local_name x, (OwnArray, Z.of_nat (local_bytes x) * local_count x))) (locals d) ++
    map (fun x => (table_name x, (TableArray, Z.of_nat (table_bytes x) * table_count x))) (tables d).

  Definition held (m : storage) (x : formal) : string * list Z :=
    (formal_name x,
     match x with
     | PublicWord name _ => [given name]
     | SecretWord name bytes => [cell m name 0 bytes]
     | Array _ name bytes _ => view m name 0 bytes (element_count given x)
     end).

  Definition entry_values (m : storage) : values := Values (map (held m) (formals s)).
  Definition exit_values (m : storage) : values := Values (map (held m) (filter is_output (formals s))).

  Definition in_limits (x : formal) : Prop :=
    match x with
    | PublicWord name bytes => 0 <= given name < 2 ^ (8 * Z.of_nat bytes)
    | _ => 0 <= formal_size x < 2 ^ 60
    end.

  Definition holds_table (m : storage) (x : table) : Prop :=
    view m (table_name x) 0 (table_bytes x) (table_count x) = table_contents x tt.
End Entry.

(** ** Commands and routines

    The last part of a state lists what has leaked so far, the earliest first. *)

Definition outcome := bindings -> storage -> list Z -> Prop.

Inductive leads : scope -> command -> bindings -> storage -> list Z -> outcome -> Prop :=
| leads_skip here vs m leaked (Q : outcome) : Q vs m leaked -> leads here Skip vs m leaked Q
| leads_then here first second vs m leaked (between Q : outcome) :
    leads here first vs m leaked between ->
    (forall vs' m' leaked', between vs' m' leaked' -> leads here second vs' m' leaked' Q) ->
    leads here (Then first second) vs m leaked Q
| leads_set here variable e vs m leaked (Q : outcome) :
    Q (rebind vs variable (value here vs m e)) m leaked -> leads here (SetVariable variable e) vs m leaked Q
| leads_reveal here variable e vs m leaked (Q : outcome) :
    safe here vs m e -> Q (rebind vs variable (value here vs m e)) m (leaked ++ [value here vs m e]) ->
    leads here (Reveal variable e) vs m leaked Q
| leads_put here array offset bytes e vs m leaked (Q : outcome) :
    safe here vs m e -> inside here (Slice array (value here vs m offset) (Z.of_nat bytes)) ->
    is_writable here array = true ->
    (forall m', changes_only here [Slice array (value here vs m offset) (Z.of_nat bytes)] m m' ->
       cell m' array (value here vs m offset) bytes = low_bytes bytes (value here vs m e) -> Q vs m' leaked) ->
    leads here (Put array offset bytes e) vs m leaked Q
| leads_call here callee actuals vs m leaked (Q : outcome) :
    let s := specification_of callee in
    let before := passed_before here vs m s actuals in
    sound callee -> declares_evenly s -> call_allowed here vs m s actuals ->
    (forall m' returned, changes_only here (written_slices here vs m s actuals) m m' ->
       promises s before (passed_after here vs m s actuals m') returned -> Q vs m' (leaked ++ declared_leaks s before)) ->
    leads here (Call callee actuals) vs m leaked Q
| leads_if here condition yes no vs m leaked Q :
    leads here (if value here vs m condition =? 0 then no else yes) vs m leaked Q ->
    leads here (If condition yes no) vs m leaked Q
| leads_while_done here condition body vs m leaked (Q : outcome) :
    value here vs m condition = 0 -> Q vs m leaked -> leads here (While condition body) vs m leaked Q
| leads_while_turn here condition body vs m leaked (between Q : outcome) :
    value here vs m condition <> 0 -> leads here body vs m leaked between ->
    (forall vs' m' leaked', between vs' m' leaked' -> leads here (While condition body) vs' m' leaked' Q) ->
    leads here (While condition body) vs m leaked Q

with sound : routine -> Prop :=
| sound_kernel name s code : kernel_meets code s -> sound (Kernel name s code)
  (** What leaks follows from the public words and from what the specification declares. *)
| sound_procedure name s d body (leaks_from : bindings -> list Z -> list Z) :
    (forall given same m,
       let here := Scope (entry_arrays s d given) (may_share s) same in
       let before := entry_values s given m in
       Forall (in_limits given) (formals s) -> Forall (holds_table m) (tables d) -> assumes s before ->
       leads here body (entry_bindings s d given) m [] (fun vs m' leaked =>
         safe here vs m' (returned_word d) /\
         promises s before (exit_values s given m') (if answers s then value here vs m' (returned_word d) else 0) /\
         match timing s with
         | Reveals declared => leaked = leaks_from (public_words s given) (declared before)
         | AllPublic => True
         end)) ->
    sound (Procedure name s d body).
