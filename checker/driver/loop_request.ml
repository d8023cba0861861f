(* Verdicts on counted loops. "certified" is true in one place, and only if Coq's [CertifyLoop.certify_loop] says so. *)

let phases = Window.[ ("setup", Setup); ("step", Turn); ("finish", Finish) ]
let phase_name phase = Json.(to_string (of_choice phases phase))

(* {2 The hint} *)

let to_register json = List.nth Sites.all_registers (Json.to_int_within 0 15 json)

let to_place json : Sites.slot =
  let number name most = Json.(optional name (to_int_within 0 most) json) in
  let offset = Option.value (number "offset" Certify_request.max_stack_bytes) ~default:0 in
  let on_stack = Json.(optional "stack" Certify_request.(to_int_within (-max_stack_bytes) max_stack_bytes) json) in
  let slot_site, offset =
    match (Json.optional "register" to_register json, number "vector" 15, on_stack, number "argument" 64) with
    | Some r, None, None, None -> (Sites.InRegister r, 0)
    | None, Some n, None, None -> (InVector (Json.nat_of_int n), offset)
    | None, None, Some from_top, None -> (InMemory Stack, from_top)
    | None, None, None, Some i -> (InMemory (Argument (Json.nat_of_int i)), offset)
    | _ -> Json.expected "one of register, vector, stack and argument" json
  in
  { slot_site; slot_offset = Z.of_int offset; slot_bytes = Json.(nat_of_int (field "bytes" (to_int_within 1 8) json)) }

type hint = { counter : Instruction.register; places : Sites.slot list; programs : Window.phase -> Certify.hint option }

let to_hint json =
  let programs = List.map (fun (name, phase) -> (phase, Json.optional name Hint_json.to_hint json)) phases in
  { counter = Json.field "counter" to_register json;
    places = Json.(field "state" (to_list to_place) json);
    programs = (fun phase -> List.assoc phase programs) }

(* {2 Refusals} *)

(* A phase may touch less than the whole function, and knows less. *)
let in_phase context (phase : Window.phase) (why : Refusal.refusal) (text : Refusal_text.t) =
  match (why, phase) with
  | OutsideFootprint (access, (Argument _ as array), offset), _ ->
      Refusal_text.unsafe text.rule "the %s may not %s byte %s of %s" (phase_name phase)
        (if access = Write then "write" else "read") (Z.to_string offset) (Refusal_text.region_name context array)
  | UnknownValue Uninitialised, (Turn | Finish) ->
      { text with reason =
        "it uses a value that is not in the state, and that was never set or does not outlast a turn" }
  | _ -> text

let refused (context : Refusal_text.context) (why : LiftLoop.loop_refusal) =
  let plain text = Certify_request.refusal text [] in
  let shape rule reason = plain (Refusal_text.unsupported rule "%s" reason) in
  match why with
  | CodeRefused (phase, why, position) ->
      Certify_request.refused_at ~reword:(in_phase context phase why) context why position
  | NoNumber (phase, why) ->
      let text = Refusal_text.explain context None why in
      let reason = Printf.sprintf "the %s leaves no number in the state or in an output" (phase_name phase) in
      plain { text with reason = reason ^ ": " ^ text.reason }
  | NoLoop -> shape "loop-shape" "it has no branch back that depends on the count"
  | MisplacedState -> shape "loop-state" "the hint does not give each word of the state a place outside the streams"
  | BadCounting -> shape "loop-count" "it does not count down by one from the count, and go round until 0"
  | NotKept -> shape "loop-state" "a constant or a pointer that the body needs does not last from turn to turn"
  | DependsOnCount phase -> shape "loop-count" ("the results of the " ^ phase_name phase ^ " depend on the count")

(* {2 The verdict} *)

(* The four segments as one run, for what it uses. *)
let as_one_run (code : LiftLoop.loop_code) : Lift.lifted =
  let segments = [ code.setup_segment; code.turn_segment; code.back_segment; code.finish_segment ] in
  { lifted_program = code.step_program;
    lifted_run = List.concat_map (fun (s : Segment.segment) -> s.segment_run) segments;
    lifted_events = List.concat_map (fun (s : Segment.segment) -> s.segment_end.events) segments }

let method_of (loop : Loop.loop) hint : Certify.coq_method =
  match (loop.step_ensures, hint.programs Turn) with
  | SameAs _, _ -> ByEquivalence
  | _, Some _ -> ByHint
  | _, None -> ByAlgebra

let prove (context : Refusal_text.context) loop plan (code : LiftLoop.loop_code) hint ~example ~seconds ~search =
  let widths = List.map (fun (slot : Sites.slot) -> slot.slot_bytes) hint.places in
  let obligation phase = CertifyLoop.obligation loop widths phase in
  let wrong ~effort (name, phase) =
    Option.bind (if search then obligation phase else None) (fun part ->
        let find () = Counterexample.find ~effort part (CertifyLoop.program_of code phase) in
        let text = Refusal_text.make "wrong" "counterexample" "there are valid inputs on which the %s is wrong" name in
        let report found = Certify_request.refusal text [ ("counterexample", Counterexample.to_json part found) ] in
        Option.map report (Option.join (Time_limit.within ~seconds find)))
  in
  let unproved phase =
    match obligation phase with
    | Some part ->
        let text = Certify_request.unproved part in
        { text with reason = Printf.sprintf "in the %s, %s" (phase_name phase) text.reason }
    | None -> Refusal_text.make "unproved" "loop-state" "a reference program promises no bounds on the state"
  in
  let certify () =
    CertifyLoop.certify_loop Fieldsmith_search.Search.oracle context.target loop hint.programs example
      context.excerpt.image plan
  in
  match List.find_map (wrong ~effort:Counterexample.glance) phases with
  | Some refusal -> refusal
  | None -> (
      match Time_limit.within ~seconds certify with
      | Some (LoopCertified code) -> Certify_request.certified context (method_of loop hint) (as_one_run code) ~example
      | Some BadLoopContract -> Certify_request.no_valid_input ()
      | Some (LoopRefused why) -> refused context why
      | Some (PartUnproved (phase, _)) ->
          let found = wrong ~effort:Counterexample.thorough (phase_name phase, phase) in
          Option.value found ~default:(Certify_request.refusal (unproved phase) [])
      | None -> Certify_request.(refusal (out_of_time seconds) []))

(* As for other functions, a first lifting shows what the code needs, and the theorem is about just that. *)
let judge loop (context : Refusal_text.context) ~seconds request =
  let { Refusal_text.target; contract; excerpt } = context in
  let example = Field_contract.example contract and hint = Json.field "hint" to_hint request in
  if not (CertifyLoop.is_valid_loop loop example) then Certify_request.no_valid_input ();
  let lift () =
    LiftLoop.and_if (Survey.survey target loop excerpt.image hint.counter hint.places) (fun plan ->
        LiftLoop.and_if (LiftLoop.lift_loop target loop excerpt.image plan) (fun code -> Coq_inl (plan, code)))
  in
  match Time_limit.within ~seconds lift with
  | None -> Certify_request.(refusal (out_of_time seconds) [])
  | Some (Coq_inr why) -> refused context why
  | Some (Coq_inl (plan, code)) ->
      prove { context with target = Usage.tightest target (as_one_run code) } loop plan code hint ~example ~seconds
        ~search:(Json.(optional "counterexample" to_bool request) <> Some false)
