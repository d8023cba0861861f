(* Contracts and programs on concrete values: an example of a valid input, and what is wrong with an output. *)

open Contract

let holds ins outs = function
  | AtMost (a, b) -> Z.leq (term_value ins outs a) (term_value ins outs b)
  | Equal (a, b) -> Z.equal (term_value ins outs a) (term_value ins outs b)

let inside (low, high) x = Z.leq low x && Z.leq x high

(* Whether the inputs meet the precondition. *)
let admits = Certify.is_valid_input

(* Named operations require only upper limits, which the least inputs meet, and that one input be odd. A
   signed number is stored with a bias, so it is small in the middle of its bounds. *)
let example contract =
  let least = List.map fst (input_bounds contract) in
  let is_valid = admits contract in
  let raised position _ = List.mapi (fun i x -> if i = position then Z.succ x else x) least in
  let middle = List.map (fun (low, high) -> Z.shift_right (Z.add low high) 1) (input_bounds contract) in
  let others () = List.mapi raised least @ [ middle ] in
  if is_valid least then least else Option.value (List.find_opt is_valid (others ())) ~default:least

(* [Ir.run], with a table in place of the chain of closures that makes it quadratic. *)
let evaluate (program : Ir.program) ins =
  let open Ir in
  let values = Hashtbl.create 1024 in
  let environment v = Option.value (Hashtbl.find_opt values v) ~default:Z.zero in
  List.iter2 (Hashtbl.replace values) (List.rev program.inputs) (List.rev ins);
  let step statement =
    let after = run_statement environment statement in
    let results =
      match statement with
      | Assign (result, _, _) -> [ result ]
      | AddCarry (low, high, _, _, _, _) | SubBorrow (low, high, _, _, _, _) | MulWide (low, high, _, _, _) ->
          [ low; high ]
    in
    List.iter (fun v -> Hashtbl.replace values v (after v)) results
  in
  List.iter step program.body;
  List.map (operand_value environment) program.outputs

(* The promise that is broken, in words. [subject] is [actual], and should be [expected] where one value is due. *)
type fault = { promise : string; subject : string; expected : Z.t option; actual : Z.t }

let rec first_output = function
  | After _ as sum -> Some sum
  | Number _ | Before _ -> None
  | Plus (a, b) | Minus (a, b) | Times (a, b) -> ( match first_output a with None -> first_output b | found -> found)
  | Quotient (a, _) -> first_output a

(* The x from 0 to [modulus - 1] for which [factor * x] is congruent to [value], if there is just one. *)
let divided value factor modulus =
  if Z.sign modulus > 0 && Z.equal (Z.gcd factor modulus) Z.one && not (Z.equal modulus Z.one) then
    Some (Z.erem (Z.mul value (Z.invert factor modulus)) modulus)
  else None

(* The term that a false claim is about, and the value that would make the claim true. *)
let rec refute ins outs claim =
  let value = term_value ins outs in
  match claim with
  | When (condition, consequence) -> if holds ins outs condition then refute ins outs consequence else None
  | Holds condition when holds ins outs condition -> None
  | Holds (Equal (a, b)) -> Some (a, Some (value b))
  | Holds (AtMost (a, b)) -> Some ((if first_output a = None then b else a), None)
  | Congruent (a, b, modulus) when Z.congruent (value a) (value b) modulus -> None
  | Congruent (Times ((After _ as out), Number factor), b, modulus) -> Some (out, divided (value b) factor modulus)
  | Congruent (a, b, modulus) -> Some (a, divided (value b) Z.one modulus)

let element position = After (Json.nat_of_int position, [ Z.one ])

let find_indexed test items = List.find_map Fun.id (List.mapi test items)

(* What a formula asks of the outputs on these inputs. Reducing each line keeps repeated products small. *)
let formula_claims contract formula ins =
  let p = formula.formula_modulus in
  let extend values (_, line) = values @ [ Z.erem (Formula.expression_value p values line) p ] in
  let given = List.map (fun e -> stands_for e ins) formula.formula_sources in
  let values = List.fold_left extend given formula.formula_lines in
  let claims { result_stored = e; result_number; result_at_most } =
    let sum = After (e.first_word, e.word_weights) and due = List.nth values (Json.int_of_nat result_number) in
    let limit most =
      let claim = Holds (AtMost (sum, Number most)) in
      (lazy (Wording.claim_text contract claim), claim)
    in
    let congruence = Congruent (Times (sum, Number e.element_unit), Number due, p) in
    (lazy (e.element_name ^ " is as the formula says, modulo p"), congruence)
    :: List.map limit (Option.to_list result_at_most)
  in
  List.concat_map claims formula.formula_results

(* The first way in which [outs] break the contract on the valid inputs [ins]. *)
let fault contract ins outs : fault option =
  let about promise (subject, expected) =
    { promise; subject = Wording.term_text contract false subject; expected; actual = term_value ins outs subject }
  in
  let broken (promise, claim) = Option.map (fun found -> about (Lazy.force promise) found) (refute ins outs claim) in
  let outside i (bounds, x) =
    if inside bounds x then None
    else
      let name = Wording.term_text contract false (element i) in
      Some (about (name ^ " is " ^ Wording.interval_text bounds) (element i, None))
  in
  let first_broken claims =
    match List.find_map broken claims with
    | None -> find_indexed outside (List.combine (output_bounds contract) outs)
    | found -> found
  in
  match contract.ensures with
  | SameAs reference ->
      let differs i (due, actual) =
        if Z.equal due actual then None else Some (about "the outputs of the reference program" (element i, Some due))
      in
      find_indexed differs (List.combine (evaluate reference ins) outs)
  | Satisfies -> None
  | Claims claims -> first_broken (List.map (fun claim -> (lazy (Wording.claim_text contract claim), claim)) claims)
  | Computes formula -> first_broken (formula_claims contract formula ins)

let of_fault fault : Json.t =
  `Assoc
    [ ("promise", `String fault.promise);
      ("subject", `String fault.subject);
      ("expected", Option.fold ~none:`Null ~some:Json.of_z fault.expected);
      ("actual", Json.of_z fault.actual) ]
