(* Proposes the items for whole functions, by following their calls. A mistake here can only cause a refusal. *)

open CertifyFunctions
open Language

(* A generated kernel names each constant that it reads, or the start of a few. *)
let data_window = 1024

(* A section of the file, and an offset in it. *)
type place = int * int

(* The end of the glue that starts there, and the fields of its calls and of its references to tables, each with where
   it leads. Glue has one return, which comes last. *)
let survey (file : Object_file.t) ((index, start) : place) =
  let section = file.sections.(index) in
  let size = String.length section.contents in
  let target field next : place option =
    Option.bind section.address @@ fun here ->
    let address = here + next + Binary.i32 section.contents field in
    Option.bind (Reach.section_at file address) @@ fun other ->
    let there = file.sections.(other) in
    let offset = address - Option.get there.address in
    if offset < String.length there.contents then Some (other, offset) else None
  in
  let rec walk offset calls tables =
    match Reach.decode_at section.contents offset with
    | Some parsed when offset + Z.to_int parsed.parsed_length <= size && offset - start < Reach.max_instructions -> (
        let next = offset + Z.to_int parsed.parsed_length in
        let reference position = (offset + Z.to_int position, target (offset + Z.to_int position) next) in
        match (parsed.parsed_value, parsed.relative_field) with
        | RET, _ -> (next, List.rev calls, List.rev tables)
        | CALL, Some (position, _) -> walk next (reference position :: calls) tables
        | LEA _, Some (position, _) -> walk next calls (reference position :: tables)
        | _ -> walk next calls tables)
    | _ when offset + 2 <= size && String.sub section.contents offset 2 = "\x0f\x0b" -> walk (offset + 2) calls tables
    | _ -> (min size (offset + Reach.max_instruction_bytes), List.rev calls, List.rev tables)
  in
  walk start [] []

let rec zip xs ys = match (xs, ys) with x :: xs, y :: ys -> (x, y) :: zip xs ys | _ -> []

(* What is known of an item before the image is cut. *)
type draft = {
  routine : routine;
  part : int;
  offset : int;
  features : Instruction.feature list;
  use : StackUse.stack_use;
  evidence : item -> Excerpt.t -> evidence;
}

type progress = {
  file : Object_file.t;
  kernels : (place * (Object_file.symbol * Json.t)) list;
  ranges : (int, Excerpt.range) Hashtbl.t;  (** By the number of the part. *)
  parts : (place, int) Hashtbl.t;
  at : (place, draft) Hashtbl.t;
  mutable drafts : draft list;  (** Callers first. *)
}

let add_part p range =
  let number = Hashtbl.length p.ranges in
  Hashtbl.add p.ranges number range;
  number

let part_at p ((index, start) as place) ~stop =
  if not (Hashtbl.mem p.parts place) then
    Hashtbl.add p.parts place (add_part p { index; start; stop; references = [] });
  Hashtbl.find p.parts place

(* Each is a field of that part, and the part that it leads to. *)
let set_references p part fields =
  let reference (field, part) = { Excerpt.field; target = (Hashtbl.find p.ranges part).index; part = Some part } in
  Hashtbl.replace p.ranges part { (Hashtbl.find p.ranges part) with references = List.map reference fields }

let kernel_evidence code needs json (item : item) (excerpt : Excerpt.t) =
  match code with
  | Straight contract -> ForStraight (needs, Json.optional "hint" Hint_json.to_hint json, Field_judge.example contract)
  | Counted loop -> (
      let hint = Json.field "hint" Loop_advice.to_hint json in
      let image = only_sections needs (entered_at excerpt.image item.item_entry) in
      match Survey.survey (item_target item) loop image hint.counter hint.places with
      | Coq_inl plan ->
          ForCounted (needs, hint.programs, Field_judge.example (Loop.unrolled loop (Json.nat_of_int 1)), plan)
      | Coq_inr _ -> ForProcedure Z.zero)

let kernel_draft p routine code ((entry : Object_file.symbol), json) =
  let ranges = Reach.ranges ~first:(Hashtbl.length p.ranges) ~data_window p.file entry in
  let parts = List.map (add_part p) ranges in
  { routine;
    part = List.hd parts;
    offset = entry.offset - (List.hd ranges).start;
    features = Json.(field "instructionSet" (to_choice Target.instruction_sets) json);
    use = StackUse.kernel_use (Z.of_int Json.(field "stackBytes" (to_int_within 0 Target.max_stack_bytes) json));
    evidence = kernel_evidence code (List.map Json.nat_of_int parts) json }

(* [callers] are the places on the way here, which a damaged call may lead back to. *)
let rec draft_at p ~callers features routine place =
  let is_known (known : draft) =
    let is_kernel = match routine with Kernel _ -> true | Procedure _ -> false in
    (is_kernel || known.features = features) && SameRoutine.same_routine routine known.routine
  in
  match (List.find_opt is_known (Hashtbl.find_all p.at place), routine) with
  | Some known, _ when callers <> [] || known.routine == routine -> Some known
  | _ when List.mem place callers || p.file.sections.(fst place).kind <> Code -> None
  | _, Kernel (_, _, code) ->
      Option.map (fun own -> enter p place (kernel_draft p routine code own)) (List.assoc_opt place p.kernels)
  | _, Procedure (_, spec, declared, body) ->
      Some (enter p place (procedure_draft p ~callers features routine spec declared body place))

and enter p place draft =
  Hashtbl.add p.at place draft;
  p.drafts <- draft :: p.drafts;
  draft

and procedure_draft p ~callers features routine spec declared body place =
  let stop, calls, table_fields = survey p.file place in
  let part = part_at p place ~stop in
  let lines = CompileProcedure.compile features Z.zero spec declared body and callees = Frame.callees body in
  let called (name, (field, target)) =
    let callee = List.find (fun callee -> routine_name callee = name) callees in
    let draft = Option.bind target (draft_at p ~callers:(place :: callers) features callee) in
    Option.map (fun draft -> (field, draft)) draft
  in
  let table (name, (field, target)) =
    let table = List.find (fun table -> table.table_name = name) declared.tables in
    let bytes = Json.int_of_nat table.table_bytes * Z.to_int table.table_count in
    let stop (index, start) = min (start + bytes) (String.length p.file.sections.(index).contents) in
    Option.map (fun there -> (field, part_at p there ~stop:(stop there))) target
  in
  let named select fields = zip (List.filter_map select lines) fields in
  let found = List.filter_map called (named (function Lines.CallTo name -> Some name | _ -> None) calls) in
  let tables = List.filter_map table (named (function Lines.TableAddress name -> Some name | _ -> None) table_fields) in
  set_references p part (List.map (fun (field, draft) -> (field, draft.part)) found @ tables);
  let uses = List.map (fun (_, draft) -> draft.use) found in
  let erased = StackUse.bytes_to_erase spec declared body uses in
  { routine;
    part;
    offset = 0;
    features;
    use = StackUse.procedure_use features spec declared body uses erased;
    evidence = (fun _ _ -> ForProcedure erased) }

(* The instructions from there to the next call or return, but for NOPs, and the offset after that one. *)
let rec straight_code ?(found = []) contents ~stop offset =
  match Reach.decode_at contents offset with
  | Some parsed when offset < stop -> (
      let next = offset + Z.to_int parsed.parsed_length in
      match parsed.parsed_value with
      | CALL | RET -> (List.rev found, next)
      | NOP -> straight_code ~found contents ~stop next
      | other -> straight_code ~found:(other :: found) contents ~stop next)
  | _ -> (List.rev found, stop)

(* What the entry takes before its call, or with the body's, whichever is more. *)
let entry_stack spec before (body : StackUse.stack_use) =
  let most = Z.of_int Target.max_stack_bytes in
  match Entry.sketch_code spec most (Entry.first_sketch spec) before with
  | Coq_inl { level; lowest_touched; _ } -> Z.(max (neg lowest_touched) (of_int 8 - level + body.deepest))
  | Coq_inr _ -> most

(* It is not noted in [p.at], since nothing may call it. *)
let add_entry p features routine ((index, start) as place) =
  let stop, calls, _ = survey p.file place in
  let part = part_at p place ~stop and contents = p.file.sections.(index).contents in
  let before, resumed = straight_code contents ~stop start in
  let after, _ = straight_code contents ~stop resumed in
  let body =
    match calls with
    | (field, Some target) :: _ ->
        Option.map (fun body -> (field, body)) (draft_at p ~callers:[ place ] features routine target)
    | _ -> None
  in
  Option.iter (fun (field, body) -> set_references p part [ (field, body.part) ]) body;
  let body_use = match body with Some (_, body) -> body.use | None -> StackUse.kernel_use Z.zero in
  let use = StackUse.kernel_use (entry_stack (specification_of routine) before body_use) in
  let evidence _ _ = ForEntry (before, after) in
  p.drafts <- { routine; part; offset = 0; features; use; evidence } :: p.drafts

let item_of excerpt draft =
  let item =
    { item_routine = draft.routine;
      item_entry = (Json.nat_of_int draft.part, Z.of_int draft.offset);
      item_features = draft.features;
      item_stack = draft.use.deepest;
      item_evidence = ForProcedure Z.zero }
  in
  { item with item_evidence = draft.evidence item excerpt }

let propose file (functions : Whole_functions.wanted list) request : Whole_functions.proposal =
  let place (symbol : Object_file.symbol) = (symbol.section, symbol.offset) in
  let to_kernel json =
    let entry = Excerpt.find_entry file (Some Json.(field "symbol" to_string json)) in
    (place entry, (entry, json))
  in
  let kernels = Json.(field "kernels" (to_list to_kernel) request) in
  let p =
    { file; kernels; ranges = Hashtbl.create 64; parts = Hashtbl.create 64; at = Hashtbl.create 64; drafts = [] }
  in
  let add ({ routine; features; convention; entry; _ } : Whole_functions.wanted) =
    if convention = Convention.win64 then add_entry p features routine (place entry)
    else ignore (draft_at p ~callers:[] features routine (place entry))
  in
  List.iter add functions;
  { ranges = List.init (Hashtbl.length p.ranges) (Hashtbl.find p.ranges);
    items = (fun excerpt -> List.rev_map (item_of excerpt) p.drafts) }

let seconds = 600

let advisor : Whole_functions.advisor =
  let within_limits work =
    match Process_limits.within ~seconds work with
    | Some result -> result
    | None -> Json.blame Object "the proof needs more than %d s, or too much memory" seconds
  in
  { propose; oracle = Fieldsmith_search.Search.oracle; explain = Function_refusal.explain; within_limits }
