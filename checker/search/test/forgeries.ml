(* The extracted replay against certificates written by hand. Each rule has an honest use, which must be
   accepted, and a forgery of a false goal that differs from it in little, which must be refused. *)

open Obligation
open Replay

let z = Z.of_int
let var v = Polynomial.variable (z v)
let number c = Polynomial.constant (z c)
let ( +: ) = Polynomial.plus
let ( -: ) = Polynomial.minus
let ( *: ) c p = Polynomial.scale (z c) p

(* Variables 0 and 1 are inputs from 0 to 15, which takes the labels 0 to 3. Variable 2 is free to define. *)
let x = var 0 and y = var 1 and result = var 2
let x_low = 0 and x_high = 1 and y_low = 2 and y_high = 3 and defined = 4

let witness ?(claim = 1) ?(products = []) ?(equations = []) inequalities =
  { claim_weight = z claim;
    inequalities = List.map (fun (weight, label) -> (z weight, z label)) inequalities;
    products = List.map (fun (weight, first, second) -> ((z weight, z first), z second)) products;
    equations = List.map (fun (factor, label) -> (number factor, z label)) equations }

let trivial = (witness [], witness [])
let fits low high = (witness [ (1, low) ], witness [ (1, high) ])
let conclude w = Conclude [ w ]

(* Uses the equation that the step yields, times [factor]. *)
let by_equation step factor = Infer (z 9, step, conclude (witness ~equations:[ (factor, 9) ] []))

let accepts ?(definitions = []) ?(ghosts = []) goal reasoning =
  let assumptions = [ x; number 15 -: x; y; number 15 -: y ] in
  AlgebraCheck.discharge
    (fun _ -> Some { ghosts; reasoning })
    { input_count = z 2; definitions; assumptions; goals = [ goal ] }

let shows ?definitions ?ghosts p = accepts ?definitions ?ghosts (AtLeastZero p)
let quarter_of p = [ Division (z 2, p, z 4) ]
let quotient_bound = conclude (witness ~claim:4 ~equations:[ (-1, defined) ] [ (1, x_high); (1, defined + 1) ])
let by_definition = conclude (witness ~equations:[ (1, defined) ] [])
let all_bits = by_equation (Slice (z defined, AllBits trivial)) 1
let chosen_by condition = [ Choice (z 2, condition, x, y) ]
let conjunction a b = [ Conjunction (z 2, a, b) ]

let low_bits bits =
  Slice (z defined, Run (z bits, true, [], [], trivial, fits y_low y_high, NoBits trivial))

let estimated bits =
  Infer (z 9, Estimate (z defined, z bits, fits x_low x_high, fits y_low y_high), conclude (witness [ (1, 12) ]))

let cases second = Cases (z 9, x -: number 16, Absurd (witness [ (1, 9); (1, x_high) ]), second)

(* What it is about, whether the honest use is accepted, and whether the forgery is. *)
let pairs =
  [ ( "a bound that is off by one",
      shows (number 15 -: x) (conclude (witness [ (1, x_high) ])),
      shows (number 14 -: x) (conclude (witness [ (1, x_high) ])) );
    ( "a negative weight",
      shows x (conclude (witness [ (1, x_low) ])),
      shows (-1 *: x) (conclude (witness [ (-1, x_low) ])) );
    ( "a negative weight on the claim",
      shows (number 0) (conclude (witness [])),
      shows (number (-2)) (conclude (witness ~claim:(-1) [])) );
    ( "a negative weight on a product",
      shows (Polynomial.times x y) (conclude (witness ~products:[ (1, x_low, y_low) ] [])),
      shows (-1 *: Polynomial.times x y) (conclude (witness ~products:[ (-1, x_low, y_low) ] [])) );
    ( "an inequality cited as an equation",
      shows (x +: y) (conclude (witness [ (1, x_low); (1, y_low) ])),
      shows (x -: y) (conclude (witness ~equations:[ (-1, y_low) ] [ (1, x_low) ])) );
    ( "rounding too far",
      shows ~definitions:(quarter_of x) (number 3 -: result) quotient_bound,
      shows ~definitions:(quarter_of x) (number 2 -: result) quotient_bound );
    ( "a lemma that is only stated",
      shows x (Infer (z 9, Bound (x, witness [ (1, x_low) ]), conclude (witness [ (1, 9) ]))),
      shows (x -: y) (Infer (z 9, Bound (x -: y, witness [ (1, x_low) ]), conclude (witness [ (1, 9) ]))) );
    ( "half of an equality",
      accepts (MultipleOf (z 7, [])) (by_equation (Equality ([], trivial)) 1),
      accepts (MultipleOf (z 7, x)) (by_equation (Equality (x, fits x_low x_high)) (-1)) );
    ( "a congruence modulo something else",
      accepts ~definitions:(quarter_of x) (MultipleOf (z 4, x -: var 3)) by_definition,
      accepts ~definitions:(quarter_of x) (MultipleOf (z 8, x -: var 3)) by_definition );
    ( "a goal without a witness", shows x (conclude (witness [ (1, x_low) ])), shows (x -: y) (Conclude []) );
    ( "a case that borrows the other's condition",
      shows (number 15 -: x) (cases (conclude (witness [ (1, 9) ]))),
      shows (number (-1)) (cases (Absurd (witness [ (1, 9); (1, x_high) ]))) );
    ( "a ghost that redefines a variable",
      shows ~definitions:(quarter_of x) ~ghosts:[ Division (z 4, y, z 4) ] (number 3 -: result) quotient_bound,
      shows ~definitions:(quarter_of x) ~ghosts:(quarter_of (x +: number 1)) (number (-1))
        (Absurd (witness ~equations:[ (1, defined + 3); (-1, defined) ] [])) );
    ( "a ghost that reads itself",
      shows ~ghosts:[ Division (z 2, x, z 1) ] x (conclude (witness [ (1, x_low) ])),
      shows ~ghosts:[ Division (z 2, result +: var 3 +: number 1, z 1) ] (number (-1))
        (Absurd (witness ~equations:[ (1, defined) ] [])) );
    ( "a ghost that divides by zero",
      shows ~ghosts:[ Division (z 2, x, z 0) ] x (conclude (witness [ (1, x_low) ])),
      shows ~ghosts:[ Division (z 2, x, z 0) ] (number (-1))
        (Absurd (witness [ (1, defined + 1); (1, defined + 2) ])) );
    ( "a ghost that gives a value to a variable of the goal",
      shows ~definitions:(quarter_of x) (var 3) (conclude (witness [ (1, defined + 1) ])),
      shows ~ghosts:(quarter_of x) (var 3) (conclude (witness [ (1, defined + 1) ])) );
    ( "a condition that need not be zero",
      shows ~definitions:(chosen_by []) (result -: x) (by_equation (ConditionZero (z defined, trivial)) 1),
      shows ~definitions:(chosen_by x) (result -: x) (by_equation (ConditionZero (z defined, fits x_low x_high)) 1) );
    ( "a condition that may be zero",
      shows ~definitions:(chosen_by (x +: number 1)) (result -: y)
        (by_equation (ConditionNonzero (z defined, z 1, witness [ (1, x_low) ])) 1),
      shows ~definitions:(chosen_by x) (result -: y)
        (by_equation (ConditionNonzero (z defined, z 1, witness [ (1, x_low) ])) 1) );
    ( "a mask that is too short",
      shows ~definitions:(conjunction (number 15) y) (result -: y) (by_equation (low_bits 4) 1),
      shows ~definitions:(conjunction (number 7) y) (result -: y) (by_equation (low_bits 3) 1) );
    ( "a mask with a hole",
      shows ~definitions:(conjunction (number (-1)) y) (result -: y) all_bits,
      shows ~definitions:(conjunction (number (-2)) y) (result -: y) all_bits );
    ( "operands that are not the same",
      shows ~definitions:(conjunction y y) (result -: y) (by_equation (Slice (z defined, SameBits trivial)) 1),
      shows ~definitions:(conjunction x y) (result -: y) (by_equation (Slice (z defined, SameBits trivial)) 1) );
    ( "an estimate at too few bits",
      shows ~definitions:(conjunction x y) (number 15 +: result -: x -: y) (estimated 4),
      shows ~definitions:(conjunction x y) (number 7 +: result -: x -: y) (estimated 3) ) ]

let () =
  let check (subject, honest, forged) =
    if not honest then Printf.printf "FAILED, the honest certificate was refused: %s\n" subject;
    if forged then Printf.printf "FAILED, the forgery was accepted: %s\n" subject;
    honest && not forged
  in
  let passed = List.length (List.filter check pairs) in
  Printf.printf "%d of %d forgeries refused, with their honest twins accepted\n" passed (List.length pairs);
  if passed < List.length pairs then exit 1
