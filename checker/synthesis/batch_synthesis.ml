(* The request "synthesize" for a batch. A variant is a plan, with the groups of its steps that run side by side in
   lanes. Nothing here is trusted. *)

open Formula
open Plan

let nat = Json.nat_of_int

(* The steps so far, the latest first. A step's number is its slot less the number of sources. *)
type draft = { sources : int; routines : routine Queue.t; steps : step Queue.t }

let add draft routine operands meaning =
  let known = List.mapi (fun i known -> (known, i)) (List.of_seq (Queue.to_seq draft.routines)) in
  let number = Option.value (List.assq_opt routine known) ~default:(Queue.length draft.routines) in
  if number = Queue.length draft.routines then Queue.add routine draft.routines;
  Queue.add { step_routine = nat number; step_operands = List.map nat operands; step_meaning = meaning } draft.steps;
  draft.sources + Queue.length draft.steps - 1

let drafted (formula : Contract.computation) write =
  let draft = { sources = List.length formula.formula_sources; routines = Queue.create (); steps = Queue.create () } in
  let results, groups = write draft and listed queue = List.of_seq (Queue.to_seq queue) in
  ( { plan_routines = listed draft.routines; plan_steps = listed draft.steps; result_slots = List.map nat results },
    List.map (List.map (fun slot -> slot - draft.sources)) groups )

(* Cuts the first so many items into groups of lanes, and gives the slots that one step of each item fills. *)
let grouped ~lanes ~in_lanes (items : int list list) =
  let group first = List.filteri (fun i _ -> first <= i && i < first + lanes) items in
  let across items = List.mapi (fun k _ -> List.map (fun slots -> List.nth slots k) items) (List.hd items) in
  List.concat (List.init (in_lanes / lanes) (fun i -> across (group (i * lanes))))

(* {2 One item after another} *)

(* [routine item kind] gives a step's routine, and whether that is for a lane. *)
let itemwise (formula : Contract.computation) ~width ~shared ~lanes ~in_lanes routine =
  drafted formula @@ fun draft ->
  let lines = Array.of_list (List.map snd formula.formula_lines) in
  let results = Array.make (Array.length lines) 0 in
  let plan_item item =
    let slots = Hashtbl.create 8 and own = ref [] in
    let rec slot e =
      let step kind a b =
        let operands = List.map slot [ a; b ] and routine, is_lane = routine item kind in
        let filled = add draft routine operands e in
        if is_lane then own := filled :: !own;
        Hashtbl.add slots e filled;
        filled
      in
      match (e, Hashtbl.find_opt slots e) with
      | Value i, _ -> Json.int_of_nat i
      | _, Some filled -> filled
      | SumOf (a, b), _ -> step BatchSteps.Summed a b
      | DifferenceOf (a, b), _ -> step Subtracted a b
      | ProductOf (a, b), _ -> step (if shared then Scaled else Multiplied) a b
      | _ -> invalid_arg "a batch has only sums, differences and products"
    in
    Array.iteri (fun i line -> if i mod width = item then results.(i) <- slot line) lines;
    List.rev !own
  in
  let items = List.init width plan_item in
  (Array.to_list results, grouped ~lanes ~in_lanes items)

(* {2 A sum of products} *)

let rec sources_of = function
  | Value i -> [ Json.int_of_nat i ]
  | SumOf (a, b) | ProductOf (a, b) -> sources_of a @ sources_of b
  | _ -> []

let by_strands (formula : Contract.computation) ~lanes ~in_lanes ~strand ~total =
  drafted formula @@ fun draft ->
  let whole = snd (List.hd formula.formula_lines) in
  let rec strands = function SumOf (earlier, last) -> strands earlier @ [ last ] | _ -> [] in
  let slots = List.mapi (fun i e -> add draft (strand (i < in_lanes)) (sources_of e) e) (strands whole) in
  ([ add draft total (0 :: slots) whole ], grouped ~lanes ~in_lanes (List.map (fun slot -> [ slot ]) slots))

(* {2 The variants} *)

let memoized compute =
  let known = Hashtbl.create 8 in
  fun key ->
    if not (Hashtbl.mem known key) then Hashtbl.add known key (compute key);
    Hashtbl.find known key

let label ~wide ~in_lanes ~others : Labels.label =
  let parts = [ (in_lanes, Printf.sprintf "%d-in-lanes"); (others, Printf.sprintf "%d-in-words") ] in
  let words (count, text) = if count > 0 then [ text count ] else [] in
  let name = String.concat "-" (List.concat_map words parts) in
  if in_lanes = 0 then { label_name = name; label_features = [] }
  else if wide then { label_name = name ^ "/avx512"; label_features = [ AVX2; AVX512 ] }
  else { label_name = name; label_features = [ AVX2 ] }

(* So many quarters of the items, in whole groups, the best guess first. Words alone cannot keep up with eight lanes. *)
let lane_shares ~lanes quarters count =
  let keep shares quarter =
    let share = count * quarter / 4 / lanes * lanes in
    if share = 0 || List.mem share shares then shares else shares @ [ share ]
  in
  List.fold_left keep [] (if lanes >= 8 then [ 4 ] else quarters)

let itemwise_variants field formula (batch : Batches.batch) ~wide ~width ~proved =
  let lanes = Json.int_of_nat (BatchSteps.lane_count field wide) in
  let shared = batch = Pointwise Scaling || batch = Butterflies OneForAll in
  let kinds : BatchSteps.step_kind list =
    let product = if shared then BatchSteps.Scaled else Multiplied in
    match batch with
    | Pointwise Adding -> [ Summed ]
    | Pointwise Subtracting -> [ Subtracted ]
    | Pointwise (Multiplying | Scaling) -> [ product ]
    | Butterflies AllOnes -> [ Summed; Subtracted ]
    | Butterflies _ -> [ product; Summed; Subtracted ]
    | _ -> []
  in
  let for_words = memoized (fun kind -> List.find proved (List.map snd (BatchSteps.word_steps field kind))) in
  let for_lanes = memoized (fun kind -> List.find_opt proved (BatchSteps.lane_steps field wide kind)) in
  let variant chosen in_lanes =
    let routine item kind =
      if item < in_lanes && List.mem kind chosen then (Option.get (for_lanes kind), true) else (for_words kind, false)
    in
    (label ~wide ~in_lanes ~others:(width - in_lanes), itemwise formula ~width ~shared ~lanes ~in_lanes routine)
  in
  let has_lanes kind = for_lanes kind <> None in
  let chosen = List.filter has_lanes kinds in
  let quarters =
    if field.Field.limb_count <> nat 1 then [ 2; 4 ]
    else if List.mem BatchSteps.Multiplied kinds || shared then [ 3; 4; 2 ]
    else [ 4; 3 ]
  in
  let mixed = if chosen = [] then [] else List.map (variant chosen) (lane_shares ~lanes quarters width) in
  match (kinds, mixed) with
  | [], _ -> [ (label ~wide ~in_lanes:width ~others:0, snd (variant [] 0)) ]
  | _, [] -> [ variant [] 0 ]
  | _, found -> found

let strand_variants field formula ~wide ~width ~proved =
  let lanes = Json.int_of_nat (BatchSteps.lane_count field wide) in
  let strands = Z.to_int (Batches.strand_count (Z.of_int width)) in
  let rows = Z.of_int (width / strands) in
  let strand = memoized (fun in_lanes -> BatchSteps.strand_step field wide in_lanes rows) in
  let total = BatchSteps.total_step field wide (strand wide).result_shape (Z.of_int strands) in
  let has_lanes = Json.int_of_nat field.Field.limb_count <= Json.int_of_nat BatchSteps.most_lane_limbs in
  let shares =
    if has_lanes && strands >= lanes && proved (strand true) then lane_shares ~lanes [ 2; 4 ] strands else []
  in
  let variant in_lanes =
    (label ~wide ~in_lanes ~others:(strands - in_lanes), by_strands formula ~lanes ~in_lanes ~strand ~total)
  in
  if not (proved total) then []
  else if wide then List.map variant shares
  else if proved (strand false) then List.map variant (shares @ [ 0 ])
  else []

let reply contract formula found =
  let of_variant (name, (plan, groups)) =
    let groups = ("groups", Json.of_list (Json.of_list (fun step -> `Int step)) groups) in
    `Assoc (groups :: Formula_synthesis.variant_members contract formula (name, plan))
  in
  [ ("variants", Json.of_list of_variant found) ]

let synthesize json =
  let field, batch, width = Batch_contract.read json in
  let contract = Batches.batch_contract field batch width and width = Z.to_int width in
  let formula = match contract.ensures with Computes formula -> formula | _ -> assert false in
  let proved = Routine.prove_routine Fieldsmith_search.Search.oracle field.modulus in
  let wide = Json.flag "avx512" ~default:false json in
  let planned () =
    List.map (fun (name, plan) -> (name, (plan, []))) (fst (Formula_synthesis.plans field contract formula))
  in
  let found =
    match batch with
    | Accumulating -> (
        match if BatchSteps.has_strands field then strand_variants field formula ~wide ~width ~proved else [] with
        | [] -> planned ()
        | found -> found)
    | _ -> itemwise_variants field formula batch ~wide ~width ~proved
  in
  reply contract formula found
