(* The algebra check on seeded random programs over 4-bit words, whose truth is known by trying every input.
   No false claim may be proved, each certificate that the search finds must replay, and most true claims
   must be proved. Usage: random_programs COUNT *)

open Ir
open Contract

let z = Z.of_int
let word_bits = 4
let input_count = 2
let pick random xs = List.nth xs (Random.State.int random (List.length xs))

(* Statement [i] writes two variables of its own, or now and then an earlier one again. *)
let random_statement random i =
  let below n = Random.State.int random n and first = input_count + (2 * i) in
  let recent () = z (max 0 (first - 1 - below 6)) in
  let operand () = if below 4 = 0 then Const (z (below 18 - 1)) else Var (recent ()) in
  let low = if below 20 = 0 then recent () else z (first + 1) and high = z first in
  let a = operand () and b = operand () and c = operand () and count = z (below 5) and bits = z word_bits in
  let word_type = pick random [ Unsigned bits; Unsigned bits; Unsigned count; Unsigned (z 8); Signed bits; Exact ] in
  let assign op = Assign (low, word_type, op) in
  pick random
    ([ AddCarry (low, high, bits, c, a, b); SubBorrow (low, high, bits, c, a, b); MulWide (low, high, bits, a, b) ]
    @ List.map assign
        [ Copy a; Add (a, b); Sub (a, b); Mul (a, b); And (a, b); Or (a, b); Xor (a, b); ShiftLeft (a, count);
          ShiftRight (a, count); Funnel (bits, a, b, count); Select (a, b, c) ])

let random_program random =
  let length = 1 + Random.State.int random 8 in
  { inputs = List.init input_count z;
    body = List.init length (random_statement random);
    outputs = [ Var (z (input_count + (2 * length) - 1)) ] }

let every_input =
  let words = List.init (1 lsl word_bits) z in
  List.concat_map (fun x -> List.map (fun y -> [ x; y ]) words) words

let rec is_true ins outs = function
  | Holds (AtMost (a, b)) -> Z.leq (term_value ins outs a) (term_value ins outs b)
  | Holds (Equal (a, b)) -> Z.equal (term_value ins outs a) (term_value ins outs b)
  | Congruent (a, b, modulus) -> Z.divisible (Z.sub (term_value ins outs a) (term_value ins outs b)) modulus
  | When (condition, claim) -> (not (is_true ins outs (Holds condition))) || is_true ins outs claim

let contract (low, high) claims =
  let argument passed bounds = { argument_name = "x"; passed; element_bytes = Datatypes.O; public = false; bounds } in
  let words = List.init input_count (fun _ -> (Z.zero, z ((1 lsl word_bits) - 1))) in
  { arguments = [ argument OutArray [ (low, high) ]; argument InArray words ];
    in_place = false;
    requires = [];
    ensures = Claims claims }

(* The exact range and its near misses, the value at one input and its near miss, and some guesses. *)
let questions random runs =
  let results = List.map (fun (_, outs) -> List.hd outs) runs in
  let low = List.fold_left Z.min (List.hd results) results and high = List.fold_left Z.max (List.hd results) results in
  let out = After (O, [ Z.one ]) and number = Before (O, [ Z.one; z (1 lsl word_bits) ]) in
  let ins, outs = pick random runs in
  let is_that_input = Equal (number, Number (term_value ins outs number)) in
  let at_input result = When (is_that_input, Holds (Equal (out, Number result))) in
  let guess = Before (O, List.init input_count (fun _ -> z (Random.State.int random 3 - 1))) in
  let anything = (Z.neg (Z.shift_left Z.one 4096), Z.shift_left Z.one 4096) in
  [ ((low, high), []); ((Z.succ low, high), []); ((low, Z.pred high), []) ]
  @ List.map
      (fun claim -> (anything, [ claim ]))
      [ at_input (List.hd outs); at_input (Z.succ (List.hd outs));
        Congruent (out, guess, pick random [ z 2; z 15; z 16 ]); Holds (AtMost (Quotient (out, Z.one), guess)) ]

let fail seed problem =
  Printf.printf "FAILED with seed %d: %s\n" seed problem;
  exit 1

let oracle seed obligation =
  match Fieldsmith_search.Search.attempt obligation with
  | Ok certificate when Replay.replay obligation certificate -> Some certificate
  | Ok _ -> fail seed "a certificate of the search does not replay"
  | Error reason when String.starts_with ~prefix:"it met an internal error" reason -> fail seed reason
  | Error _ -> None

(* For each question: whether it is true, and whether it was proved. *)
let trial seed =
  let random = Random.State.make [| seed |] in
  let program = random_program random in
  let runs = List.map (fun ins -> (ins, run program ins)) every_input in
  let answer ((low, high), claims) =
    let is_within x = Z.leq low x && Z.leq x high in
    let meets (ins, outs) = List.for_all is_within outs && List.for_all (is_true ins outs) claims in
    let truth = List.for_all meets runs in
    let proved = AlgebraCheck.prove (oracle seed) (contract (low, high) claims) program in
    if proved && not truth then fail seed "a false claim was proved";
    (truth, proved)
  in
  List.map answer (questions random runs)

let () =
  let truths = ref 0 and proofs = ref 0 and falsehoods = ref 0 in
  let count (truth, proved) =
    incr (if truth then truths else falsehoods);
    if proved then incr proofs
  in
  for seed = 1 to int_of_string Sys.argv.(1) do
    List.iter count (trial seed)
  done;
  Printf.printf "%d false claims refused; %d of %d true claims proved\n" !falsehoods !proofs !truths;
  if 10 * !proofs < 9 * !truths then (
    print_endline "FAILED: fewer than nine in ten true claims were proved";
    exit 1)
