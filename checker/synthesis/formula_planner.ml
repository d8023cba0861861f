(* Plans a formula under one method: which operations share a step, and how far each step reduces its result.
   A result that is left wide is cheap here and may be dear to its readers, so the choices are improved one at a time,
   by the cost of the whole. Nothing here is trusted. *)

open Plan
module Graph = Formula_graph

(* For each node: whether its reader's step computes it, and which of the goals it is given. *)
type choices = { fused : bool array; goal : int array }

(* A routine, and about how many instructions it takes. *)
type offer = { routine : routine; cost : int }

(* Shapes differ deep inside, where [Hashtbl.hash] does not look. *)
module Offers = Hashtbl.Make (struct
  type t = Formula.expression * shape list * shape

  let equal = ( = )
  let hash (expression, operands, goal) =
    let brief shape = (shape.shape_most, List.map snd shape.shape_bounds) in
    Hashtbl.hash (Hashtbl.hash expression :: List.map (fun shape -> Hashtbl.hash (brief shape)) (goal :: operands))
end)

type t = {
  graph : Graph.t;
  sources : shape list;
  due : shape list;
  goals : shape array;
  way : FormulaSteps.coq_method;
  offers : offer list Offers.t;
  factors : (Z.t option * Contract.interval list, shape) Hashtbl.t;
  (* Routines that the algebra check could not prove. *)
  mutable refused : routine list;
}

let create (contract : Contract.contract) (formula : Contract.computation) (graph : Graph.t) way =
  let due_shape (r : Contract.formula_result) =
    Compose.stored_shape (Contract.output_bounds contract) r.result_stored r.result_at_most
  in
  let due = List.map due_shape formula.formula_results and usual = FormulaSteps.goals graph.field in
  let further = List.filter (fun shape -> not (List.mem shape usual)) (List.sort_uniq compare due) in
  { graph; due; way;
    sources = List.map (Compose.source_shape contract) formula.formula_sources;
    goals = Array.of_list (usual @ further);
    offers = Offers.create 256;
    factors = Hashtbl.create 64;
    refused = [] }

let statement_cost : Ir.statement -> int = function
  | MulWide _ -> 2
  | Assign (_, Unsigned bits, _) when Z.gt bits Field.word_bits -> 2
  | Assign (_, _, (Funnel _ | Select _)) -> 2
  | _ -> 1

exception Infeasible

let as_factor t shape =
  let key = (shape.shape_most, shape.shape_bounds) in
  if not (Hashtbl.mem t.factors key) then Hashtbl.add t.factors key (t.way.as_factor shape);
  Hashtbl.find t.factors key

let cheapest t (cut : Graph.cut) shapes goal =
  let is_factor i =
    let i = Json.nat_of_int i in
    match cut.task with Combine c -> List.exists (fun (_, (a, b)) -> a = i || b = i) c.products | _ -> false
  in
  let operand_shapes = List.mapi (fun i shape -> if is_factor i then as_factor t shape else shape) shapes in
  let offer (routine_program, result_shape) =
    let cost = List.fold_left (fun sum s -> sum + statement_cost s) 0 (Prune.prune routine_program).body in
    let routine = { operand_shapes; result_shape; routine_expression = cut.expression; routine_program } in
    if Compose.shape_inside result_shape goal then Some { routine; cost } else None
  in
  let key = (cut.expression, operand_shapes, goal) in
  if not (Offers.mem t.offers key) then
    List.filter_map offer (t.way.step_programs cut.task operand_shapes goal)
    |> List.stable_sort (fun a b -> compare a.cost b.cost)
    |> Offers.add t.offers key;
  match List.find_opt (fun offer -> not (List.mem offer.routine t.refused)) (Offers.find t.offers key) with
  | Some offer -> offer
  | None -> raise Infeasible

type call = { offer : offer; operands : int list; node : int }

(* The calls in the formula's own order, and the slots of the results. *)
let lay_out t choices =
  let count = Array.length t.graph.nodes and source_count = List.length t.sources in
  let cuts = Array.make count None in
  let rec need id =
    if id >= source_count && Option.is_none cuts.(id) then (
      let cut = try Graph.cut t.graph ~fused:(Array.get choices.fused) id with Graph.Too_wide -> raise Infeasible in
      cuts.(id) <- Some cut;
      List.iter need cut.inputs)
  in
  List.iter need t.graph.results;
  let held = Array.make count None and calls = ref [] and next_slot = ref source_count in
  List.iteri (fun id shape -> held.(id) <- Some (id, shape)) t.sources;
  let call node (cut : Graph.cut) goal =
    let operands, shapes = List.split (List.map (fun id -> Option.get held.(id)) cut.inputs) in
    let offer = cheapest t cut shapes goal in
    calls := { offer; operands; node } :: !calls;
    incr next_slot;
    (!next_slot - 1, offer.routine.result_shape)
  in
  Array.iteri (fun id -> Option.iter (fun cut -> held.(id) <- Some (call id cut t.goals.(choices.goal.(id))))) cuts;
  let deliver id due =
    let slot, shape = Option.get held.(id) in
    if Compose.shape_inside shape due then slot else fst (call id (Graph.copy id) due)
  in
  let results = List.map2 deliver t.graph.results t.due in
  (List.rev !calls, results)

let cost t choices =
  match lay_out t choices with
  | calls, _ -> List.fold_left (fun sum call -> sum + call.offer.cost) 0 calls
  | exception Infeasible -> max_int

let plain_choices (graph : Graph.t) =
  let count = Array.length graph.nodes in
  { fused = Array.make count false; goal = Array.make count 0 }

(* In nodes laid out. A long formula gets fewer passes. *)
let effort = 400_000

(* Without [fusing], each operation keeps a step of its own. *)
let improve t ~fusing start =
  let readers = Graph.readers t.graph and operation id = t.graph.nodes.(id).operation in
  let can_fuse id =
    fusing && readers.(id) = 1 && match operation id with Sum _ | Difference _ | Product _ -> true | _ -> false
  in
  let changed array ids value = Array.mapi (fun id old -> if List.mem id ids then value else old) array in
  (* Two products gain only if both join their sum, and a selection only if all that it chooses from is left wide.
     So the operands of a node also move together. *)
  let moves id =
    let below id = Graph.operands (operation id) in
    let under = List.filter can_fuse (below id) in
    let deeper = List.filter can_fuse (List.concat_map below under) in
    let fuse value ids choices = { choices with fused = changed choices.fused ids value } in
    let aim goal ids choices = { choices with goal = changed choices.goal ids goal } in
    let groups = List.sort_uniq compare ([ under; under @ deeper ] @ List.map (fun id -> [ id ]) under) in
    List.concat_map (fun ids -> [ fuse true ids; fuse false ids ]) groups
    @ List.concat (List.init (Array.length t.goals) (fun goal -> [ aim goal [ id ]; aim goal (id :: below id) ]))
  in
  let count = Array.length readers in
  let all = List.concat_map moves (List.filter (fun id -> readers.(id) > 0) (List.init count Fun.id)) in
  let remaining = ref effort in
  let attempt (best, least) move =
    let candidate = move best in
    if !remaining < 0 || candidate = best then (best, least)
    else (
      remaining := !remaining - count;
      let price = cost t candidate in
      if price < least then (candidate, price) else (best, least))
  in
  let rec descend (best, least) =
    let better, price = List.fold_left attempt (best, least) all in
    if price < least then descend (better, price) else best
  in
  let start = if cost t start < max_int then start else plain_choices t.graph in
  descend (start, cost t start)

let to_plan t choices =
  let calls, results = lay_out t choices in
  let routines = List.sort_uniq compare (List.map (fun call -> call.offer.routine) calls) in
  let numbered = List.mapi (fun i routine -> (routine, i)) routines in
  let step { offer; operands; node } =
    { step_routine = Json.nat_of_int (List.assoc offer.routine numbered);
      step_operands = List.map Json.nat_of_int operands;
      step_meaning = t.graph.nodes.(node).meaning }
  in
  { plan_routines = routines; plan_steps = List.map step calls; result_slots = List.map Json.nat_of_int results }

let max_refusals = 20

(* The cheapest plan found among those whose routines are all [proved]. *)
let rec plan t ~proved ~fusing start =
  let choices = improve t ~fusing start in
  match to_plan t choices with
  | exception Infeasible -> None
  | found -> (
      match List.filter (fun routine -> not (proved routine)) found.plan_routines with
      | [] -> Some (choices, found)
      | failed ->
          t.refused <- failed @ t.refused;
          if List.length t.refused > max_refusals then None else plan t ~proved ~fusing choices)
