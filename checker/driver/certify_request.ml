(* The requests about object files. "certified" is true in one place, and only if Coq's [Certify.certify] says so. *)

open Object_file

let default_seconds = 60
let max_stack_bytes = 1 lsl 16

(* Windows grows a stack one page at a time, and the model knows nothing of the probes that a larger frame needs. *)
let max_win64_stack_bytes = 4096

let is_code (file : Object_file.t) symbol = file.sections.(symbol.section).kind = Code

(* Without a name, the one global function. A global symbol hides the local ones of the same name. *)
let find_entry (file : Object_file.t) name =
  let named symbol = match name with Some name -> symbol.symbol = name | None -> symbol.global && is_code file symbol in
  let matches = List.sort_uniq compare (List.filter named file.symbols) in
  let globals = List.filter (fun symbol -> symbol.global) matches in
  match ((if globals = [] then matches else globals), name) with
  | [ entry ], _ -> (
      let section = file.sections.(entry.section) in
      match section.kind with
      | Code when 0 <= entry.offset && entry.offset < String.length section.contents -> entry
      | Code -> Json.fail "no instruction follows the label %s" entry.symbol
      | Constants -> Json.fail "%s is in the section %s, which is not executable" entry.symbol section.name
      | Unusable why -> Json.fail "%s is in the section %s, which is %s" entry.symbol section.name why)
  | [], Some name -> Json.fail "the object defines no function called %S" name
  | _, Some name -> Json.fail "the object has several functions called %S" name
  | _, None -> Json.fail "the object has %d global functions: name one" (List.length matches)

let instruction_sets =
  Instruction.[ ("avx2", Refusal_text.all_features); ("adx", [ BMI1; BMI2; ADX ]); ("baseline", []) ]

let to_target request : Guarantee.target =
  let red_zone = Json.(optional "redZone" to_bool request) <> Some false in
  let system_v = if red_zone then Convention.system_v else Convention.system_v_no_red_zone in
  let features = Json.(field "instructionSet" (to_choice instruction_sets) request) in
  let win64 = Json.(field "convention" (to_choice [ ("sysv", false); ("win64", true) ]) request) in
  let most = if win64 then max_win64_stack_bytes else max_stack_bytes in
  let stack_bytes = Json.(optional "stackBytes" (to_int_within 0 max_stack_bytes) request) in
  { abi = (if win64 then Convention.win64 else system_v);
    has_feature = (fun feature -> List.mem feature features);
    stack_bytes = Z.of_int (min most (Option.value stack_bytes ~default:most)) }

let of_bytes bytes : Json.t = `String (String.concat "" (List.map (Printf.sprintf "%02x") bytes))

let of_span section start stop = of_bytes (List.init (stop - start) (fun i -> u8 section.contents (start + i)))

let of_place (section, offset) : Json.t =
  let bytes = of_span section offset (min (offset + Reach.max_instruction_bytes) (String.length section.contents)) in
  `Assoc [ ("section", `String section.name); ("offset", `Int offset); ("bytes", bytes) ]

let of_gap (section, jump, start, stop) : Json.t =
  `Assoc [ ("jump", of_place (section, jump)); ("bytes", of_span section start stop) ]

let methods = Certify.[ ("equivalence", ByEquivalence); ("hint", ByHint); ("algebra", ByAlgebra) ]

(* The features and the stack are those of the target that was proved. *)
let certified ({ target; excerpt; _ } : Refusal_text.context) how (code : Lift.lifted) ~example =
  let features = List.filter target.has_feature Refusal_text.all_features in
  let contents (section : Image.section) = of_bytes (List.map Z.to_int section.contents) in
  [ ("certified", `Bool true);
    ("method", Json.of_choice methods how);
    ("features", Json.of_list (fun f -> `String (Refusal_text.feature_name f)) features);
    ("stackBytes", `Int (Z.to_int target.stack_bytes));
    ("instructions", `Int (List.length code.lifted_run));
    ("example", Json.of_list Json.of_z example);
    ("sections", Json.of_list contents excerpt.image.sections) ]

let refusal ({ kind; rule; reason } : Refusal_text.t) details =
  [ ("certified", `Bool false); ("kind", `String kind); ("rule", `String rule); ("reason", `String reason) ] @ details

(* The last instruction that the lifter gets through. *)
let last_lifted ({ target; contract; excerpt } : Refusal_text.context) =
  let layout = Layout.layout_of target contract excerpt.image in
  let signal = LiftStep.lift_signal layout target.abi.red_zone in
  let step = Lifting.follow signal (fun _ -> LiftStep.lift_step layout target.has_feature) in
  let rec run fuel last (state : Lifting.state) =
    match step state with Continue (_, next, _) when fuel > 0 -> run (fuel - 1) state.position next | _ -> last
  in
  let start = Lift.entry_state target.abi contract excerpt.image in
  run (Z.to_int Lift.instruction_limit) start.position start

let refused_at ?(reword = Fun.id) (context : Refusal_text.context) (why : Refusal.refusal) position =
  let place =
    match position with
    | SymbolicByte.Section i, offset ->
        let range, section = Refusal_text.part context i in
        let offset = range.start + Z.to_int offset in
        if 0 <= offset && offset < String.length section.contents then Some (section, offset) else None
    | _ -> None
  in
  let text = reword (Refusal_text.explain context place why) in
  refusal text (List.map (fun p -> ("place", of_place p)) (Option.to_list place))

let not_lifted context (why : Refusal.refusal) position =
  (* The lifter notices these only when it comes to the next instruction. *)
  let late = match why with BadReturn | BadStackPointer | OutsideFootprint (Execute, _, _) -> true | _ -> false in
  refused_at context why (if late then last_lifted context else position)

let unproved (contract : Contract.contract) =
  match contract.ensures with
  | SameAs _ -> Refusal_text.make "unproved" "equivalence" "the code and the IR do not have the same normal form"
  | Computes _ ->
      Refusal_text.make "unproved" "formula" "the code does not follow a proved plan for the formula, step by step"
  | _ ->
      let detail = Option.fold ~none:"" ~some:(( ^ ) ": ") (Fieldsmith_search.Search.last_failure ()) in
      Refusal_text.make "unproved" "algebra" "the search for a proof gave up%s" detail

let out_of_time = Refusal_text.limit "time-limit" "the proof needs more than %d s, or too much memory"

let no_valid_input () = Json.fail "no call could meet the contract: its bounds are empty, or too wide for their type"

let check_reference (contract : Contract.contract) =
  match contract.ensures with
  | SameAs { inputs; outputs; _ }
    when List.compare_lengths inputs (Contract.input_bounds contract) <> 0
         || List.compare_lengths outputs (Contract.output_bounds contract) <> 0 ->
      Json.fail "the reference program does not have as many inputs and outputs as the arguments have elements"
  | _ -> ()

let prove (context : Refusal_text.context) (code : Lift.lifted) ~hint ~example ~seconds ~search ~gaps =
  let { Refusal_text.target; contract; excerpt } = context in
  let counterexample ~effort =
    let find () = Counterexample.find ~effort contract (Prune.prune code.lifted_program) in
    if search then Option.join (Time_limit.within ~seconds find) else None
  in
  let wrong found =
    refusal
      (Refusal_text.make "wrong" "counterexample" "there are valid inputs on which it breaks the contract")
      [ ("counterexample", Counterexample.to_json contract found) ]
  in
  let wrong_or otherwise =
    match counterexample ~effort:Counterexample.thorough with Some found -> wrong found | None -> refusal otherwise []
  in
  let certify () = Certify.certify Fieldsmith_search.Search.oracle target contract hint example excerpt.image in
  (* Most wrong code fails at once on some input, where a search for its proof could go on for long. *)
  match counterexample ~effort:Counterexample.glance with
  | Some found -> wrong found
  | None -> (
      match Time_limit.within ~seconds certify with
      | Some (Certified (how, code)) ->
          let gaps = if gaps then [ ("jumpedOver", Json.of_list of_gap (Usage.jumped_over excerpt code)) ] else [] in
          certified context how code ~example @ gaps
      | Some NoValidInput -> no_valid_input ()
      | Some (Refused (why, position)) -> not_lifted context why position
      | Some (Unproved _) -> wrong_or (unproved contract)
      | None -> wrong_or (out_of_time seconds))

(* A first lifting, under the limits of the request, shows what the code needs. The theorem is then about just that. *)
let judge (context : Refusal_text.context) ~seconds request =
  let { Refusal_text.target; contract; excerpt } = context in
  let example = Field_contract.example contract and hint = Json.optional "hint" Hint_json.to_hint request in
  let flag name = Json.(optional name to_bool request) in
  if not (Certify.is_valid_input contract example) then no_valid_input ();
  match Time_limit.within ~seconds (fun () -> Lift.lift target contract excerpt.image) with
  | None -> refusal (out_of_time seconds) []
  | Some (NotLifted (why, position)) -> not_lifted context why position
  | Some (Lifted code) ->
      prove { context with target = Usage.tightest target code } code ~hint ~example ~seconds
        ~search:(flag "counterexample" <> Some false) ~gaps:(flag "jumpedOver" = Some true)

(* Reads the function that [request] names, and has [judge] decide. [text] is the contract in words. *)
let answer judge contract text request : Json.t =
  let target = to_target request in
  let file = Excerpt.read_file Json.(field "object" to_string request) in
  let entry = find_entry file Json.(optional "symbol" to_string request) in
  let seconds = Option.value Json.(optional "timeLimit" (to_int_within 1 86_400) request) ~default:default_seconds in
  let verdict = judge { Refusal_text.target; contract; excerpt = Reach.excerpt file entry } ~seconds request in
  `Assoc (verdict @ [ ("symbol", `String entry.symbol); ("text", Json.of_list Json.of_string text) ])

let certify request =
  let contract = Json.field "contract" Field_contract.of_json request in
  check_reference contract;
  answer judge contract (Field_contract.text contract) request

let symbols request : Json.t =
  let file = Excerpt.read_file Json.(field "object" to_string request) in
  let describe symbol =
    `Assoc [ ("name", `String symbol.symbol); ("global", `Bool symbol.global); ("code", `Bool (is_code file symbol)) ]
  in
  `Assoc [ ("symbols", Json.of_list describe file.symbols) ]

let () =
  Requests.register "certify" certify;
  Requests.register "symbols" symbols
