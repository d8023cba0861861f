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
  readers : int list array;
  sources : shape array;
  (* For each node, the shapes of the results that it is. *)
  due : shape list array;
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
  let due_of = Array.make (Array.length graph.nodes) [] in
  List.iter2 (fun id shape -> due_of.(id) <- due_of.(id) @ [ shape ]) graph.results due;
  { graph; way;
    readers = Graph.readers graph;
    sources = Array.of_list (List.map (Compose.source_shape contract) formula.formula_sources);
    due = due_of;
    goals = Array.of_list (usual @ further);
    offers = Offers.create 256;
    factors = Hashtbl.create 64;
    refused = [] }

let statement_cost (field : Field.field) : Ir.statement -> int = function
  | MulWide _ -> 2
  | Assign (_, Unsigned bits, _) when Z.gt bits (Field.word_bits field.field_word) -> 2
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
    let live = (Prune.prune routine_program).body in
    let cost = List.fold_left (fun sum s -> sum + statement_cost t.graph.field s) 0 live in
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

(* {2 Layouts} *)

type call = { offer : offer; inputs : int list }

(* What is done for one node. *)
type work = {
  (* Absent for a source, and for a node that is dead or that its reader's step computes. *)
  call : call option;
  shape : shape option;
  (* For each result that the node is, in order: the call that reduces it further, if it needs one. *)
  deliveries : offer option list;
  price : int;
}

type layout = { choices : choices; works : work array }

let no_work = { call = None; shape = None; deliveries = []; price = 0 }

(* The price of a node that no routine computes. It is above that of any plan. *)
let infeasible = 1 lsl 40

let has_step t choices id =
  let is_taken_whole reader = match t.graph.nodes.(reader).operation with Half _ | Choice _ -> true | _ -> false in
  let is_inlined = choices.fused.(id) || match t.graph.nodes.(id).operation with Constant _ -> true | _ -> false in
  t.due.(id) <> [] || List.exists (fun reader -> (not is_inlined) || is_taken_whole reader) t.readers.(id)

(* Given the work of the nodes before it. *)
let work_for t { choices; works } id =
  let finish call shape =
    let deliver due = if Compose.shape_inside shape due then None else Some (cheapest t (Graph.copy id) [ shape ] due) in
    let deliveries = List.map deliver t.due.(id) in
    let offers = List.filter_map Fun.id (Option.map (fun call -> call.offer) call :: deliveries) in
    { call; shape = Some shape; deliveries; price = List.fold_left (fun sum offer -> sum + offer.cost) 0 offers }
  in
  let goal = t.goals.(choices.goal.(id)) and is_source = id < Array.length t.sources in
  try
    if is_source then finish None t.sources.(id)
    else if not (has_step t choices id) then no_work
    else
      let cut = Graph.cut t.graph ~fused:(Array.get choices.fused) id in
      let offer = cheapest t cut (List.map (fun id -> Option.get works.(id).shape) cut.inputs) goal in
      finish (Some { offer; inputs = cut.inputs }) offer.routine.result_shape
  with Infeasible | Graph.Too_wide -> { no_work with shape = Some goal; price = infeasible }

let lay_out t { fused; goal } =
  let choices = { fused = Array.copy fused; goal = Array.copy goal } in
  let layout = { choices; works = Array.make (Array.length fused) no_work } in
  Array.iteri (fun id _ -> layout.works.(id) <- work_for t layout id) fused;
  layout

let is_feasible layout = Array.for_all (fun work -> work.price < infeasible) layout.works

let plain_choices (graph : Graph.t) =
  let count = Array.length graph.nodes in
  { fused = Array.make count false; goal = Array.make count 0 }

(* {2 Improving a layout} *)

module Ids = Set.Make (Int)

(* Makes one choice for some nodes, and keeps it if that is cheaper. Only the nodes whose operands change are laid out
   again. Each costs a unit of [effort]. *)
let attempt t layout ~effort choice value ids =
  let changed = List.filter (fun id -> choice.(id) <> value) ids in
  let old_choices = List.map (fun id -> (id, choice.(id))) changed in
  let rec revise pending old_works gain =
    match Ids.min_elt_opt pending with
    | None -> (old_works, gain)
    | Some id ->
        let old = layout.works.(id) and work = work_for t layout id in
        let affected = if work.shape = None || work.shape <> old.shape then t.readers.(id) else [] in
        layout.works.(id) <- work;
        decr effort;
        revise (Ids.add_seq (List.to_seq affected) (Ids.remove id pending)) ((id, old) :: old_works)
          (gain + old.price - work.price)
  in
  List.iter (fun id -> choice.(id) <- value) changed;
  let old_works, gain = revise (Ids.of_list changed) [] 0 in
  if gain <= 0 then (
    List.iter (fun (id, old) -> choice.(id) <- old) old_choices;
    List.iter (fun (id, old) -> layout.works.(id) <- old) old_works);
  gain > 0

(* How often a node may be laid out, on average. *)
let effort_per_node = 1000

(* Without [fusing], each operation keeps a step of its own. *)
let improve t ~fusing start =
  let layout = lay_out t start in
  let layout = if is_feasible layout then layout else lay_out t (plain_choices t.graph) in
  let count = Array.length t.graph.nodes and operation id = t.graph.nodes.(id).operation in
  let uses id = List.length t.readers.(id) + List.length t.due.(id) in
  let can_fuse id =
    fusing && uses id = 1 && match operation id with Sum _ | Difference _ | Product _ -> true | _ -> false
  in
  let effort = ref (effort_per_node * count) in
  (* Two products gain only if both join their sum, and a selection only if all that it chooses from is left wide.
     So the operands of a node also move together. *)
  let moves id =
    let below id = Graph.operands (operation id) in
    let under = List.filter can_fuse (below id) in
    let deeper = List.filter can_fuse (List.concat_map below under) in
    let fuse value ids () = attempt t layout ~effort layout.choices.fused value ids in
    let aim goal ids () = attempt t layout ~effort layout.choices.goal goal ids in
    let groups = List.sort_uniq compare ([ under; under @ deeper ] @ List.map (fun id -> [ id ]) under) in
    List.concat_map (fun ids -> [ fuse true ids; fuse false ids ]) groups
    @ List.concat (List.init (Array.length t.goals) (fun goal -> [ aim goal [ id ]; aim goal (id :: below id) ]))
  in
  let all = List.concat_map moves (List.filter (fun id -> uses id > 0) (List.init count Fun.id)) in
  while List.fold_left (fun gained move -> (!effort > 0 && move ()) || gained) false all do () done;
  layout

(* The calls in the formula's own order, and then those that deliver results. *)
let to_plan t { works; _ } =
  let slots = Array.init (Array.length works) Fun.id and calls = Queue.create () in
  let add node { offer; inputs } =
    Queue.add (node, offer.routine, List.map (Array.get slots) inputs) calls;
    Array.length t.sources + Queue.length calls - 1
  in
  Array.iteri (fun id work -> Option.iter (fun call -> slots.(id) <- add id call) work.call) works;
  let deliveries = Array.map (fun work -> Queue.of_seq (List.to_seq work.deliveries)) works in
  let deliver id =
    Option.fold (Queue.pop deliveries.(id)) ~none:slots.(id) ~some:(fun offer -> add id { offer; inputs = [ id ] })
  in
  let results = List.map deliver t.graph.results in
  let calls = List.of_seq (Queue.to_seq calls) in
  let routines = List.sort_uniq compare (List.map (fun (_, routine, _) -> routine) calls) in
  let numbered = List.mapi (fun i routine -> (routine, i)) routines in
  let step (node, routine, operands) =
    { step_routine = Json.nat_of_int (List.assoc routine numbered);
      step_operands = List.map Json.nat_of_int operands;
      step_meaning = t.graph.nodes.(node).meaning }
  in
  { plan_routines = routines; plan_steps = List.map step calls; result_slots = List.map Json.nat_of_int results }

let max_refusals = 20

(* The cheapest plan found among those whose routines are all [proved]. *)
let rec plan t ~proved ~fusing start =
  let layout = improve t ~fusing start in
  if not (is_feasible layout) then None
  else
    let found = to_plan t layout in
    match List.filter (fun routine -> not (proved routine)) found.plan_routines with
    | [] -> Some (layout.choices, found)
    | failed ->
        t.refused <- failed @ t.refused;
        if List.length t.refused > max_refusals then None else plan t ~proved ~fusing layout.choices
