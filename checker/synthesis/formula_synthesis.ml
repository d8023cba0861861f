(* The request "synthesize" for a formula: one plan for each method, checked as [Certify.certify] will check it. *)

open Plan

(* How many statements of [live] each step has. Inlining gives every statement two variables, in order. *)
let step_lengths plan (live : Ir.program) =
  let first_result statement = Z.to_int (List.hd (Prune.statement_results statement)) in
  let results = List.map first_result live.body in
  let take (first, results) step =
    let past = first + (2 * List.length (fst (Compose.step_call plan step)).body) in
    let rec count n = function v :: later when v < past -> count (n + 1) later | later -> ((past, later), n) in
    count 0 results
  in
  List.filter (( < ) 0) (snd (List.fold_left_map take (List.length live.inputs, results) plan.plan_steps))

let variant_members contract formula (label, plan) =
  let live = Prune.prune (Compose.fused contract formula plan) in
  Label_json.members label
  @ [ ("live", Program_writer.of_program live);
      ("steps", Json.of_list (fun n -> `Int n) (step_lengths plan live));
      ("hint", Hint_json.of_plan plan) ]

(* Beyond so many nodes a formula gets only the first method and the last, which is the one for baseline code. *)
let long_formula = 80

let methods_for (graph : Formula_graph.t) =
  let all = FormulaSteps.methods graph.field in
  List.filteri (fun i _ -> Array.length graph.nodes <= long_formula || i = 0 || i = List.length all - 1) all

let plans (field : Field.field) contract (formula : Contract.computation) =
  let graph = Formula_graph.of_computation field formula and verdicts = ref [] in
  let proved routine =
    if not (List.mem_assoc routine !verdicts) then
      verdicts := (routine, Routine.prove_routine Fieldsmith_search.Search.oracle field.modulus routine) :: !verdicts;
    List.assoc routine !verdicts
  in
  let plain = Formula_planner.plain_choices graph in
  (* Each method starts from the choices of the one before. A fused step keeps more words live, which its cost does not
     show, so the first method is also tried without. Code on 32-bit words is not raced, so one plan is enough there. *)
  let plan (start, found) (way : FormulaSteps.coq_method) =
    let planner = Formula_planner.create contract formula graph way in
    let is_new found plan = not (List.exists (fun (_, other) -> other = plan) found) in
    let label prefix = { way.method_label with label_name = prefix ^ way.method_label.label_name } in
    let add name outcome found =
      match outcome with
      | Some (_, plan) when is_new found plan && Compose.plan_fits contract formula plan -> found @ [ (name, plan) ]
      | _ -> found
    in
    let fused = Formula_planner.plan planner ~proved ~fusing:true start in
    let wants_another = found = [] && (field.field_word = Word64 || Option.is_none fused) in
    let apart = if wants_another then Formula_planner.plan planner ~proved ~fusing:false plain else None in
    let found = found |> add (label "") fused |> add (label "unfused-") apart in
    (Option.fold ~none:start ~some:fst fused, found)
  in
  let _, found = List.fold_left plan (plain, []) (methods_for graph) in
  (found, List.filter_map (fun (routine, proved) -> if proved then None else Some routine) !verdicts)

(* A step that is not proved costs speed and nothing else, so the reply lists those for the tests. *)
let synthesize json =
  let field, contract = Formula_contract.read json in
  let formula = match contract.ensures with Computes formula -> formula | _ -> assert false in
  match plans field contract formula with
  | [], _ -> Json.fail "no way to compute this formula in this representation could be proved"
  | found, unproved ->
      let variants = Json.of_list (fun variant -> `Assoc (variant_members contract formula variant)) found in
      let unproved = Hint_json.of_plan { plan_routines = unproved; plan_steps = []; result_slots = [] } in
      [ ("variants", variants); ("unproved", unproved) ]
