(* A plan that is read off the code, for a contract each of whose results is one operation on its inputs. The part of
   the code that one result depends on is one routine. Lanes that do the same share it, so it is proved once. *)

open Ir
open Formula
open Plan

let nat, int = (Json.nat_of_int, Json.int_of_nat)

(* Numbers the variables in the order in which they are set. Raises [Not_found] if one is read that is not. *)
let renumbered { inputs; body; outputs } =
  let names = Hashtbl.create 256 in
  let set v =
    Hashtbl.add names v (Z.of_int (Hashtbl.length names));
    Hashtbl.find names v
  in
  let get = function Var v -> Var (Hashtbl.find names v) | constant -> constant in
  let operation = function
    | Copy a -> Copy (get a)
    | Add (a, b) -> Add (get a, get b)
    | Sub (a, b) -> Sub (get a, get b)
    | Mul (a, b) -> Mul (get a, get b)
    | And (a, b) -> And (get a, get b)
    | Or (a, b) -> Or (get a, get b)
    | Xor (a, b) -> Xor (get a, get b)
    | ShiftLeft (a, count) -> ShiftLeft (get a, count)
    | ShiftRight (a, count) -> ShiftRight (get a, count)
    | Funnel (bits, high, low, count) -> Funnel (bits, get high, get low, count)
    | Select (condition, a, b) -> Select (get condition, get a, get b)
  in
  let statement = function
    | Assign (x, kind, op) -> Assign (set x, kind, operation op)
    | AddCarry (x, y, bits, carry, a, b) -> AddCarry (set x, set y, bits, get carry, get a, get b)
    | SubBorrow (x, y, bits, borrow, a, b) -> SubBorrow (set x, set y, bits, get borrow, get a, get b)
    | MulWide (x, y, bits, a, b) -> MulWide (set x, set y, bits, get a, get b)
  in
  let inputs = List.map set inputs in
  let body = List.map statement body in
  { inputs; body; outputs = List.map get outputs }

let words_of (element : Contract.stored_element) words =
  Array.to_list (Array.sub words (int element.first_word) (List.length element.word_weights))

let plan (contract : Contract.contract) (formula : Contract.computation) code =
  let sources = Array.of_list formula.formula_sources and lines = Array.of_list formula.formula_lines in
  let inputs = Array.of_list code.inputs and outputs = Array.of_list code.outputs in
  let output_bounds = Contract.output_bounds contract and routines = Hashtbl.create 8 in
  let step (result : Contract.formula_result) =
    if int result.result_number < Array.length sources then raise Not_found;
    let meaning = snd lines.(int result.result_number - Array.length sources) in
    let operands, expression =
      match meaning with
      | SumOf (Value a, Value b) -> ([ a; b ], SumOf (Value (nat 0), Value (nat 1)))
      | DifferenceOf (Value a, Value b) -> ([ a; b ], DifferenceOf (Value (nat 0), Value (nat 1)))
      | ProductOf (Value a, Value b) -> ([ a; b ], ProductOf (Value (nat 0), Value (nat 1)))
      | _ -> raise Not_found
    in
    let source i = if int i < Array.length sources then sources.(int i) else raise Not_found in
    let elements = List.map source operands in
    let part =
      { inputs = List.concat_map (fun element -> words_of element inputs) elements;
        body = code.body;
        outputs = words_of result.result_stored outputs }
    in
    let routine =
      { operand_shapes = List.map (Compose.source_shape contract) elements;
        result_shape = Compose.stored_shape output_bounds result.result_stored result.result_at_most;
        routine_expression = expression;
        routine_program = renumbered (Prune.prune part) }
    in
    if not (Hashtbl.mem routines routine) then Hashtbl.add routines routine (Hashtbl.length routines);
    { step_routine = nat (Hashtbl.find routines routine); step_operands = operands; step_meaning = meaning }
  in
  let steps = List.map step formula.formula_results in
  let in_order = List.sort (fun (_, i) (_, j) -> Int.compare i j) (List.of_seq (Hashtbl.to_seq routines)) in
  { plan_routines = List.map fst in_order;
    plan_steps = steps;
    result_slots = List.mapi (fun i _ -> nat (Array.length sources + i)) steps }

let hint (contract : Contract.contract) code : Certify.hint option =
  match contract.ensures with
  | Computes formula -> ( try Some (Steps (plan contract formula code)) with Not_found -> None)
  | _ -> None
