(* Looks for inputs on which a word program breaks its contract. Carries go wrong at the edges, so the search draws
   its words from there. It only explains a refusal, and the same program always gets the same answer. *)

open Contract

type t = { ins : Z.t list; outs : Z.t list; fault : Field_judge.fault }

(* A search ends after evaluating about this many statements. *)
let glance = 5_000
let thorough = 1_000_000

let pick random items = items.(Random.State.int random (Array.length items))

let rec random_bits random bits =
  if bits <= 0 then Z.zero
  else
    let high = Z.shift_left (random_bits random (bits - 30)) 30 in
    Z.extract (Z.logor high (Z.of_int (Random.State.bits random))) 0 bits

let near random x = Z.add x (Z.of_int (pick random [| 0; 0; -1; -1; 1; -2; 2; Random.State.int random 80 - 40 |]))

(* [calm] in 8 words are uniform. *)
let draw_word random constants ~calm (low, high) =
  let bits = max 1 (Z.numbits high) in
  let power () = Z.shift_left Z.one (if Random.State.bool random then bits / 2 else Random.State.int random bits) in
  let x =
    if Random.State.int random 8 < calm then random_bits random (bits + 8)
    else
      match Random.State.int random 9 with
      | 0 | 1 -> low
      | 2 | 3 -> high
      | 4 -> near random low
      | 5 -> near random (power ())
      | 6 -> near random (Z.sub high (power ()))
      | 7 -> near random (pick random constants)
      | _ -> near random (Z.neg (pick random constants))
  in
  Z.add low (Z.erem (Z.sub x low) (Z.succ (Z.sub high low)))

(* ---- Whole numbers near the modulus ---- *)

let rec leaves = function
  | Plus (a, b) | Minus (a, b) | Times (a, b) -> leaves a @ leaves b
  | Quotient (a, _) -> leaves a
  | leaf -> [ leaf ]

let condition_leaves (AtMost (a, b) | Equal (a, b)) = leaves a @ leaves b

let rec claim_leaves = function
  | Holds condition -> condition_leaves condition
  | Congruent (a, b, modulus) -> (Number modulus :: leaves a) @ leaves b
  | When (condition, claim) -> condition_leaves condition @ claim_leaves claim

(* The numbers in limbs that a contract speaks of, each as its first input and weights, and the constants it names. *)
let subjects contract =
  let claims = match contract.ensures with Claims claims -> claims | _ -> [] in
  let source e = Before (e.first_word, e.word_weights) in
  let sources =
    match contract.ensures with Computes f -> Number f.formula_modulus :: List.map source f.formula_sources | _ -> []
  in
  let all = sources @ List.concat_map condition_leaves contract.requires @ List.concat_map claim_leaves claims in
  let numbers = List.filter_map (function Before (first, ws) -> Some (Json.int_of_nat first, ws) | _ -> None) all in
  let landmarks = List.filter_map (function Number n -> Some n | _ -> None) all in
  (List.sort_uniq compare numbers, Array.of_list (Z.zero :: List.sort_uniq Z.compare landmarks))

let set_number inputs (first, weights) value =
  let heaviest_first = List.sort (fun (_, a) (_, b) -> Z.compare b a) (List.mapi (fun i w -> (first + i, w)) weights) in
  let take rest (i, weight) =
    if Z.sign weight <= 0 || i >= Array.length inputs then rest
    else (
      inputs.(i) <- Z.div rest weight;
      Z.rem rest weight)
  in
  ignore (List.fold_left take (Z.abs value) heaviest_first)

let number_value inputs (first, weights) =
  term_value (Array.to_list inputs) [] (Before (Json.nat_of_int first, weights))

(* Now and then a number becomes a landmark, a fraction of one, another number or its distance from a landmark. *)
let relate random (numbers, landmarks) inputs =
  let replace number =
    let landmark = pick random landmarks and other = number_value inputs (pick random (Array.of_list numbers)) in
    match Random.State.int random 16 with
    | 0 -> set_number inputs number (near random landmark)
    | 1 -> set_number inputs number (near random (Z.div landmark (Z.of_int (2 + Random.State.int random 2))))
    | 2 -> set_number inputs number (near random other)
    | 3 -> set_number inputs number (near random (Z.sub landmark other))
    | _ -> ()
  in
  List.iter replace numbers

(* Of many numbers, one is nearly always drawn too large. *)
let reduce_many contract inputs =
  let reduce = function
    | AtMost (Before (first, weights), Number most) when Z.sign most >= 0 ->
        let number = (Json.int_of_nat first, weights) in
        let value = number_value inputs number in
        if Z.gt value most then set_number inputs number (Z.erem value (Z.succ most))
    | _ -> ()
  in
  if List.length contract.requires > 6 then List.iter reduce contract.requires

let constants_of (program : Ir.program) =
  let constant = function Ir.Const c -> Some c | Ir.Var _ -> None in
  let all = List.concat_map (fun s -> List.filter_map constant (Prune.statement_operands s)) program.body in
  Array.of_list (List.sort_uniq Z.compare (Z.one :: all))

let find ~effort contract (program : Ir.program) : t option =
  let random = Random.State.make [| 1 |] in
  let bounds = Array.of_list (input_bounds contract) and constants = constants_of program in
  let subjects = subjects contract in
  let reference_size = match contract.ensures with SameAs reference -> List.length reference.body | _ -> 0 in
  let cost = 1 + List.length program.body + reference_size + Array.length bounds in
  let rec search trials effort =
    if trials = 0 || effort < 0 then None
    else
      let inputs = Array.map (draw_word random constants ~calm:(pick random [| 0; 0; 1; 2; 4; 8 |])) bounds in
      relate random subjects inputs;
      reduce_many contract inputs;
      let ins = Array.to_list inputs in
      if not (Field_judge.admits contract ins) then search (trials - 1) effort
      else
        let outs = Field_judge.evaluate program ins in
        match Field_judge.fault contract ins outs with
        | Some fault -> Some { ins; outs; fault }
        | None -> search (trials - 1) (effort - cost)
  in
  search (effort / 50) effort

(* Elements, grouped by the argument that they belong to. *)
let by_argument chosen contract values : Json.t =
  let take rest argument =
    let length = List.length argument.bounds in
    ( List.filteri (fun i _ -> i >= length) rest,
      `Assoc
        [ ("name", `String argument.argument_name);
          ("elements", Json.of_list Json.of_z (List.filteri (fun i _ -> i < length) rest)) ] )
  in
  `List (snd (List.fold_left_map take values (List.filter chosen contract.arguments)))

let to_json contract { ins; outs; fault } : Json.t =
  let expected =
    match contract.ensures with
    | SameAs reference -> [ ("expected", by_argument is_written contract (Field_judge.evaluate reference ins)) ]
    | _ -> []
  in
  `Assoc
    ([ ("inputs", by_argument is_read contract ins); ("outputs", by_argument is_written contract outs) ]
    @ expected
    @ [ ("fault", Field_judge.of_fault fault) ])

(* The refusal that says so, if the search finds an input within [seconds]. [how] follows "on which". *)
let refusal ~effort ~seconds ~how contract program =
  let refusal = Refusal_text.make "wrong" "counterexample" "there are valid inputs on which %s" how in
  Option.join (Process_limits.within ~seconds (fun () -> find ~effort contract program))
  |> Option.map (fun found -> { refusal with counterexample = Some (to_json contract found) })
