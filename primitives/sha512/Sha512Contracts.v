(** * The contracts of the SHA-512 kernels

    A block takes five calls of sixteen rounds. Each reads a _window_: sixteen words of the schedule, and then those
    words plus their constants, which are what the rounds take in. One kernel makes the first window from the block.
    Another runs the rounds of one window while it makes the next, which vector units can do at the same time. The last
    runs the remaining rounds and adds their result to the hash.

    Each must compute what a reference program does, which also serves as its template. Sha512ContractsProof.v shows
    that those programs follow the standard. *)

From Coq Require Import ZArith String List.
From Fieldsmith Require Import Spec.Ir Spec.Contract Spec.Primitives.Sha512.
Import ListNotations.
Local Open Scope Z_scope.

(** ** Terms on 64-bit words, and their statements *)

Inductive joining := Plus64 | Minus64 | And64 | Xor64.
Inductive moving := RotatedRight | ShiftedRight | ShiftedLeft.
Inductive tree :=
  Leaf (a : operand) | Joined (how : joining) (a b : tree) | Moved (how : moving) (a : tree) (count : Z).

Definition joined (how : joining) : operand -> operand -> operation :=
  match how with Plus64 => Add | Minus64 => Sub | And64 => And | Xor64 => Xor end.

Definition moved (how : moving) (a : operand) : Z -> operation :=
  match how with RotatedRight => Funnel 64 a a | ShiftedRight => ShiftRight a | ShiftedLeft => ShiftLeft a end.

(** The next free variable, and the statements so far, the latest first. *)
Definition writing := (var * list statement)%type.

Definition written (op : operation) (w : writing) : operand * writing :=
  (Var (fst w), (fst w + 1, Assign (fst w) (Unsigned 64) op :: snd w)).

Fixpoint write (t : tree) (w : writing) : operand * writing :=
  match t with
  | Leaf a => (a, w)
  | Joined how a b => let (a, w) := write a w in let (b, w) := write b w in written (joined how a b) w
  | Moved how a count => let (a, w) := write a w in written (moved how a count) w
  end.

Fixpoint write_all (ts : list tree) (w : writing) : list operand * writing :=
  match ts with
  | [] => ([], w)
  | t :: ts => let (a, w) := write t w in let (rest, w) := write_all ts w in (a :: rest, w)
  end.

Definition program_of (count : nat) (outputs_from : list operand -> writing -> list operand * writing) : program :=
  let given := map Z.of_nat (seq 0 count) in
  let (results, w) := outputs_from (map Var given) (Z.of_nat count, []) in
  {| inputs := given; body := rev' (snd w); outputs := results |}.

(** ** The standard's functions *)

Local Coercion Leaf : operand >-> tree.
Local Infix "[+]" := (Joined Plus64) (at level 50, left associativity).
Local Infix "[&]" := (Joined And64) (at level 40, left associativity).
Local Infix "[^]" := (Joined Xor64) (at level 50, left associativity).

Definition sigma_tree (last : moving) (x : tree) (a b c : Z) : tree :=
  Moved RotatedRight x a [^] Moved RotatedRight x b [^] Moved last x c.

(** A round's sum goes into both new words. If [d] is in it from the start and is taken out again for [a], that costs
    one more operation, and the next round waits for one less. *)
Inductive summing := SumShared | SumThroughE.

(** The choice and the majority take three operations each, as one round's [a ^ b] is the next one's [b ^ c]. *)
Definition write_round (how : summing) (state : list operand) (input : operand) (w : writing) : list operand * writing
  :=
  match state with
  | [a; b; c; d; e; f; g; h] =>
      let first := match how with SumShared => h [+] input | SumThroughE => h [+] input [+] d end in
      let (t, w) := write (first [+] (g [^] e [&] (f [^] g)) [+] sigma_tree RotatedRight e 14 18 41) w in
      let (new_e, w) := write (match how with SumShared => d [+] t | SumThroughE => t end) w in
      let rest := match how with SumShared => Leaf t | SumThroughE => Joined Minus64 t d end in
      let (new_a, w) := write (rest [+] (b [^] (a [^] b) [&] (b [^] c)) [+] sigma_tree RotatedRight a 28 34 39) w in
      ([new_a; a; b; c; new_e; e; f; g], w)
  | _ => (state, w)
  end.

(** The latest word comes first. *)
Definition next_word_tree (words : list operand) : tree :=
  let back k := Leaf (nth (k - 1) words (Const 0)) in
  sigma_tree ShiftedRight (back 2%nat) 19 61 6 [+] back 7%nat [+] sigma_tree ShiftedRight (back 15%nat) 1 8 7
  [+] back 16%nat.

Fixpoint big_endian_tree (bytes : list operand) : tree :=
  match bytes with
  | [] => Const 0
  | byte :: rest => Moved ShiftedLeft byte (8 * Z.of_nat (length rest)) [+] big_endian_tree rest
  end.

Definition write_sums (xs ys : list operand) : writing -> list operand * writing :=
  write_all (map (fun '((x, y) : operand * operand) => x [+] y) (combine xs ys)).

Definition write_window (words constants : list operand) (w : writing) : list operand * writing :=
  let (sums, w) := write_sums words constants w in (words ++ sums, w).

Fixpoint write_rounds how (state inputs : list operand) (w : writing) : list operand * writing :=
  match inputs with
  | [] => (state, w)
  | input :: inputs => let (state, w) := write_round how state input w in write_rounds how state inputs w
  end.

(** One more word of the schedule beside each round. *)
Fixpoint write_both how (state words inputs : list operand) (w : writing) : list operand * list operand * writing :=
  match inputs with
  | [] => (state, words, w)
  | input :: inputs =>
      let (state, w) := write_round how state input w in
      let (word, w) := write (next_word_tree words) w in write_both how state (word :: words) inputs w
  end.

(** ** The kernels *)

Definition elements {A} (first count : nat) (xs : list A) : list A := firstn count (skipn first xs).

Definition load_program (_ : unit) : program := program_of 144 (fun ins w =>
  let (words, w) := write_all (map big_endian_tree (pieces 16 8 (elements 0 128 ins))) w in
  write_window words (elements 128 16 ins) w).

Definition rounds_program (how : summing) : program := program_of 56 (fun ins w =>
  let (both, w) := write_both how (elements 0 8 ins) (rev (elements 8 16 ins)) (elements 24 16 ins) w in
  let (window, w) := write_window (rev (firstn 16 (snd both))) (elements 40 16 ins) w in (fst both ++ window, w)).

Definition last_program (how : summing) : program := program_of 32 (fun ins w =>
  let (state, w) := write_rounds how (elements 0 8 ins) (elements 16 16 ins) w in
  let (hash, w) := write_sums (elements 8 8 ins) state w in (hash ++ hash, w)).

Definition any_elements (name : string) (how : passing) (bytes count : nat) : argument :=
  {| argument_name := name; passed := how; element_bytes := bytes; public := false;
     bounds := repeat (0, 2 ^ (8 * Z.of_nat bytes) - 1) count |}.

Definition same_as (reference : program) (arrays : list argument) : contract :=
  {| arguments := arrays; in_place := false; requires := []; ensures := SameAs reference |}.

Definition load_contract (_ : unit) : contract :=
  same_as (load_program tt)
    [any_elements "next" OutArray 8 32; any_elements "block" InArray 1 128; any_elements "constants" InArray 8 16].

Definition rounds_contract (_ : unit) : contract :=
  same_as (rounds_program SumShared)
    [any_elements "working" InOutArray 8 8; any_elements "next" OutArray 8 32; any_elements "window" InArray 8 32;
     any_elements "constants" InArray 8 16].

(** [state] is the working variables and then the hash. Both become the new hash. *)
Definition last_contract (_ : unit) : contract :=
  same_as (last_program SumShared) [any_elements "state" InOutArray 8 16; any_elements "inputs" InArray 8 16].

(** ** The templates *)

Definition load_variants (_ : unit) : list (string * program) := [("words"%string, load_program tt)].

Definition either_way (rounds : summing -> program) : list (string * program) :=
  [("sum shared", rounds SumShared); ("sum through e", rounds SumThroughE)]%string.
