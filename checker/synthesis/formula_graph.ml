(* A formula as a graph of single operations, and the cutting of that graph into the tasks of templates/StepTasks.v.
   Nothing here is trusted: coq/Formula/Compose.v checks the plan that comes of it. *)

open Formula

(* Operands are numbers of earlier nodes. The sources are the first nodes. *)
type operation =
  | Source
  | Constant of Z.t
  | Sum of int * int
  | Difference of int * int
  | Product of int * int
  | Half of int
  | Choice of int * int * int

type node = { operation : operation; meaning : expression }
type t = { nodes : node array; results : int list; field : Field.field }

let operands = function
  | Source | Constant _ -> []
  | Half a -> [ a ]
  | Sum (a, b) | Difference (a, b) | Product (a, b) -> [ a; b ]
  | Choice (bit, a, b) -> [ bit; a; b ]

(* Expressions that are spelled alike share a node. *)
let of_computation field (formula : Contract.computation) =
  let nodes = ref [] and spelled = Hashtbl.create 64 and values = Hashtbl.create 64 in
  let intern node =
    match List.assoc_opt node.meaning (Hashtbl.find_all spelled node.operation) with
    | Some id -> id
    | None ->
        let id = Hashtbl.length spelled in
        Hashtbl.add spelled node.operation (node.meaning, id);
        nodes := node :: !nodes;
        id
  in
  let value i = Hashtbl.find values (Json.int_of_nat i) in
  let rec visit meaning =
    let both make a b =
      let first = visit a in
      intern { operation = make first (visit b); meaning }
    in
    match meaning with
    | Value i -> value i
    | Literal n -> intern { operation = Constant n; meaning }
    | SumOf (a, b) -> both (fun a b -> Sum (a, b)) a b
    | DifferenceOf (a, b) -> both (fun a b -> Difference (a, b)) a b
    | ProductOf (a, b) -> both (fun a b -> Product (a, b)) a b
    | HalfOf a -> intern { operation = Half (visit a); meaning }
    | ChoiceOf (bit, a, b) -> both (fun a b -> Choice (visit bit, a, b)) a b
  in
  let define id = Hashtbl.add values (Hashtbl.length values) id in
  let source i = intern { operation = Source; meaning = Value (Json.nat_of_int i) } in
  List.iteri (fun i _ -> define (source i)) formula.formula_sources;
  List.iter (fun (_, line) -> define (visit line)) formula.formula_lines;
  let results = List.map (fun (r : Contract.formula_result) -> value r.result_number) formula.formula_results in
  { nodes = Array.of_list (List.rev !nodes); results; field }

(* For each node, the nodes that read it on the way to a result. *)
let readers graph =
  let readers = Array.make (Array.length graph.nodes) [] in
  for id = Array.length readers - 1 downto 0 do
    let read operand = readers.(operand) <- id :: readers.(operand) in
    if readers.(id) <> [] || List.mem id graph.results then
      List.iter read (List.sort_uniq compare (operands graph.nodes.(id).operation))
  done;
  readers

(* {2 Cuts} *)

(* One step: [Value i] in the expression is the node [List.nth inputs i]. *)
type cut = { inputs : int list; expression : expression; task : StepTasks.task }

(* No template takes the piece whole. *)
exception Too_wide

module Poly = Fieldsmith_search.Poly

let max_operations = 16
let max_product_coefficient = Z.of_int 16

(* A sum of multiples must leave a quotient by p that is well short of a word. *)
let max_coefficient (field : Field.field) =
  Z.of_int (match field.field_word with Word32 -> 0xfffff | Word64 -> 0xffffffff)

(* A constant that is not small becomes an element, and its multiple a product. *)
let combination (field : Field.field) ~input_count polynomial : StepTasks.combination =
  let p = field.modulus and nat = Json.nat_of_int in
  let add (sum : StepTasks.combination) (monomial, coefficient) =
    let k = Poly.centre p coefficient and element = nat (input_count + List.length sum.known) in
    let with_known () =
      { sum with known = sum.known @ [ Z.erem (Z.mul k (Z.invert (FormulaContract.field_unit field) p)) p ] }
    in
    match monomial with
    | _ when Z.sign k = 0 -> sum
    | [] -> { (with_known ()) with multiples = sum.multiples @ [ (Z.one, element) ] }
    | [ a ] when Z.leq (Z.abs k) (max_coefficient field) -> { sum with multiples = sum.multiples @ [ (k, nat a) ] }
    | [ a ] -> { (with_known ()) with products = sum.products @ [ (Z.one, (nat a, element)) ] }
    | [ b; a ] when Z.leq (Z.abs k) max_product_coefficient ->
        { sum with products = sum.products @ [ (k, (nat a, nat b)) ] }
    | _ -> raise Too_wide
  in
  List.fold_left add { products = []; multiples = []; known = [] } (Poly.Terms.bindings polynomial)

(* The step that computes [root] together with the nodes under it that are [fused]. *)
let cut graph ~fused root =
  let inputs = ref [] and operations = ref 0 in
  let input id =
    if not (List.mem_assoc id !inputs) then inputs := (id, List.length !inputs) :: !inputs;
    List.assoc id !inputs
  in
  let rec expand id =
    let both spell combine a b =
      incr operations;
      if !operations > max_operations then raise Too_wide;
      let x, p = expand a in
      let y, q = expand b in
      (spell x y, combine p q)
    in
    (* To multiply out a sum would take more products. *)
    let multiply p q =
      if Poly.is_constant p || Poly.is_constant q || (Poly.size p = 1 && Poly.size q = 1) then Poly.mul p q
      else raise Too_wide
    in
    let inside = id = root || fused id in
    match graph.nodes.(id).operation with
    | Constant n -> (Literal n, Poly.constant n)
    | Sum (a, b) when inside -> both (fun x y -> SumOf (x, y)) Poly.add a b
    | Difference (a, b) when inside -> both (fun x y -> DifferenceOf (x, y)) Poly.sub a b
    | Product (a, b) when inside -> both (fun x y -> ProductOf (x, y)) multiply a b
    | _ ->
        let i = input id in
        (Value (Json.nat_of_int i), Poly.variable i)
  in
  let value i = Value (Json.nat_of_int i) in
  match graph.nodes.(root).operation with
  | Half a -> { inputs = [ a ]; expression = HalfOf (value 0); task = Halve }
  | Choice (bit, a, b) -> { inputs = [ bit; a; b ]; expression = ChoiceOf (value 0, value 1, value 2); task = Pick }
  | _ ->
      let expression, polynomial = expand root in
      let task = StepTasks.Combine (combination graph.field ~input_count:(List.length !inputs) polynomial) in
      { inputs = List.rev_map fst !inputs; expression; task }

(* The step that only reduces a node's value further. *)
let copy id =
  let task = StepTasks.Combine { products = []; multiples = [ (Z.one, O) ]; known = [] } in
  { inputs = [ id ]; expression = Value O; task }
