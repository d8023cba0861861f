open CertifyFunctions

type wanted = {
  routine : Language.routine;
  source : string;
  features : Instruction.feature list;
  convention : Convention.convention;
  entry : Object_file.symbol;
}
type proposal = { ranges : Excerpt.range list; items : Excerpt.t -> item list }

type advisor = {
  propose : Object_file.t -> wanted list -> Json.t -> proposal;
  oracle : AlgebraCheck.oracle;
  explain : Excerpt.t -> (item * function_verdict) list -> wanted -> string;
  within_limits : 'a. (unit -> 'a) -> 'a;
}

let to_features = Json.(field "instructionSet" (to_choice Target.instruction_sets))
let conventions = [ ("sysv", Convention.system_v_no_red_zone); ("win64", Convention.win64) ]
let to_entry file json = Excerpt.find_entry file (Some Json.(field "symbol" to_string json))

let to_routines json =
  let library = Library_json.read json in
  match Libraries.library_routines library with
  | Some routines ->
      let named name routine = (name, (routine, Libraries.library_source library name)) in
      List.map (fun routine -> named (Language.routine_name routine) routine) routines
  | None -> Json.fail "the options of the library fail a test that its theorem needs"

let to_wanted file libraries json =
  let routines = List.nth libraries Json.(field "library" (to_int_within 0 (List.length libraries - 1)) json) in
  let routine, source = Json.(field "routine" (to_choice routines) json) in
  let convention = Json.optional "convention" (Json.to_choice conventions) json in
  let convention = Option.value convention ~default:Convention.system_v_no_red_zone in
  { routine; source; features = to_features json; convention; entry = to_entry file json }

let specification_text { routine; source; _ } =
  let specification = Language.specification_of routine in
  let erasure =
    match specification.erases with
    | ErasesNothing -> ""
    | ErasesStack -> ", erasing its stack"
    | ErasesStackAndRegisters -> ", erasing its stack and registers"
  in
  let timing = match specification.timing with AllPublic -> ", for public data only" | Reveals _ -> "" in
  Printf.sprintf "%S in coq/Spec/%s.v%s%s" (Language.routine_name routine) source timing erasure

let answer advisor request : Json.t =
  let file = Excerpt.read_file Json.(field "object" to_string request) in
  let libraries = Json.(field "libraries" (to_list to_routines) request) in
  let functions = Json.(field "functions" (to_list (to_wanted file libraries)) request) in
  if List.length functions = 0 then Json.fail "the request names no function";
  let proposal = advisor.propose file functions request in
  let excerpt = Excerpt.cut file (List.hd functions).entry proposal.ranges in
  let items = proposal.items excerpt in
  let verdicts = advisor.within_limits (fun () -> certify_functions advisor.oracle excerpt.image items) in
  let judged = List.combine items verdicts in
  let accepted (entry : Object_file.symbol) features convention is_meant =
    let fits (item, verdict) =
      is_accepted item verdict && entry.doubt = None
      && Excerpt.is_at excerpt entry item.item_entry
      && List.for_all (fun feature -> List.mem feature features) item.item_features
      && (item_target item).abi = convention
      && is_meant item.item_routine
    in
    List.find_opt fits judged
  in
  let of_function wanted =
    let verdict =
      match accepted wanted.entry wanted.features wanted.convention (( == ) wanted.routine) with
      | Some (item, _) -> [ ("certified", `Bool true); ("stackBytes", `Int (Z.to_int item.item_stack)) ]
      | None -> [ ("certified", `Bool false); ("reason", `String (advisor.explain excerpt judged wanted)) ]
    in
    `Assoc (("specification", `String (specification_text wanted)) :: verdict)
  in
  (* As "certify" would have it, under System V without a red zone. *)
  let of_kernel json =
    let subject = Subject.of_request json in
    let code : Language.kernel =
      match subject.loop with Some loop -> Counted loop | None -> Straight subject.contract
    in
    let is_meant : Language.routine -> bool = function
      | Kernel (_, _, other) -> SameRoutine.same_kernel code other
      | Procedure _ -> false
    in
    match accepted (to_entry file json) (to_features json) Convention.system_v_no_red_zone is_meant with
    | Some (_, OfStraight (Certified (how, _))) ->
        `Assoc [ ("certified", `Bool true); ("method", Json.of_choice Verdict.methods how) ]
    | found -> `Assoc [ ("certified", `Bool (Option.is_some found)) ]
  in
  `Assoc
    [ ("functions", Json.of_list of_function functions);
      ("kernels", `List Json.(field "kernels" (to_list of_kernel) request)) ]
