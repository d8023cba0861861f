(* The attempt to certify a counted loop. *)

let phases = Window.[ ("setup", Setup); ("step", Turn); ("finish", Finish) ]
let phase_name phase = Json.(to_string (of_choice phases phase))

(* {2 The hint} *)

let to_register json = List.nth Sites.all_registers (Json.to_int_within 0 15 json)

let to_place json : Sites.slot =
  let number name most = Json.(optional name (to_int_within 0 most) json) in
  let offset = Option.value (number "offset" Target.max_stack_bytes) ~default:0 in
  let on_stack = Json.(optional "stack" Target.(to_int_within (-max_stack_bytes) max_stack_bytes) json) in
  let slot_site, offset =
    match (Json.optional "register" to_register json, number "vector" 31, on_stack, number "argument" 64) with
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
let in_phase problem (phase : Window.phase) (why : Refusal.refusal) (text : Verdict.refusal) =
  match (why, phase) with
  | OutsideFootprint (access, (Argument _ as array), offset), _ ->
      let verb = if access = Write then "write" else "read" and name = Refusal_text.region_name problem array in
      let reason = Printf.sprintf "the %s may not %s byte %s of %s" (phase_name phase) verb (Z.to_string offset) name in
      { text with reason }
  | UnknownValue Uninitialised, (Turn | Finish) ->
      { text with reason =
        "it uses a value that is not in the state, and that was never set or does not outlast a turn" }
  | _ -> text

let refused problem (why : LiftLoop.loop_refusal) =
  let shape rule reason = Refusal_text.unsupported rule "%s" reason in
  match why with
  | CodeRefused (phase, why, position) -> in_phase problem phase why (Refusal_text.refused_at problem why position)
  | NoNumber (phase, why) ->
      let text = Refusal_text.explain problem None why in
      let reason = Printf.sprintf "the %s leaves no number in the state or in an output" (phase_name phase) in
      { text with reason = reason ^ ": " ^ text.reason }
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

let prove problem loop plan (code : LiftLoop.loop_code) hint ~example ~seconds ~search : Verdict.outcome =
  let widths = List.map (fun (slot : Sites.slot) -> slot.slot_bytes) hint.places in
  let obligation phase = CertifyLoop.obligation loop widths phase in
  let wrong ~effort (name, phase) =
    Option.bind (if search then obligation phase else None) (fun part ->
        let how = Printf.sprintf "the %s is wrong" name in
        Counterexample.refusal ~effort ~seconds ~how part (CertifyLoop.program_of code phase))
  in
  let unproved phase =
    match obligation phase with
    | Some part ->
        let text = Refusal_text.unproved part in
        { text with reason = Printf.sprintf "in the %s, %s" (phase_name phase) text.reason }
    | None -> Refusal_text.make "unproved" "loop-state" "a reference program promises no bounds on the state"
  in
  let guess = Usage.guess (as_one_run code) ~example in
  let certify () = Verdict.certify_loop problem guess Fieldsmith_search.Search.oracle hint.programs plan in
  match List.find_map (wrong ~effort:Counterexample.glance) phases with
  | Some refusal -> Refused refusal
  | None -> (
      match Process_limits.within ~seconds certify with
      | Some (Ok certificate) -> Certified { certificate; jumped_over = None }
      | Some (Error (LoopRefused why)) -> Refused (refused problem why)
      | Some (Error (PartUnproved (phase, _))) ->
          let found = wrong ~effort:Counterexample.thorough (phase_name phase, phase) in
          Refused (Option.value found ~default:(unproved phase))
      | Some (Error _) -> Refusal_text.no_valid_input ()
      | None -> Refused (Refusal_text.out_of_time seconds))

(* As for other functions, a first lifting shows what the code needs, and the theorem is about just that. *)
let attempt loop (problem : Verdict.problem) ~seconds ~search request : Verdict.outcome =
  let { Verdict.target; subject; excerpt } = problem in
  let example = Field_judge.example subject.contract and hint = Json.field "hint" to_hint request in
  if not (CertifyLoop.is_valid_loop loop example) then Refusal_text.no_valid_input ();
  let lift () =
    LiftLoop.and_if (Survey.survey target loop excerpt.image hint.counter hint.places) (fun plan ->
        LiftLoop.and_if (LiftLoop.lift_loop target loop excerpt.image plan) (fun code -> Coq_inl (plan, code)))
  in
  match Process_limits.within ~seconds lift with
  | None -> Refused (Refusal_text.out_of_time seconds)
  | Some (Coq_inr why) -> Refused (refused problem why)
  | Some (Coq_inl (plan, code)) -> prove problem loop plan code hint ~example ~seconds ~search
