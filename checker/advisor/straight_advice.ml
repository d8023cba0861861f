(* The attempt to certify a function that has no counted loop. *)

(* The last instruction that the lifter gets through. *)
let last_lifted ({ target; subject = { contract; _ }; excerpt } : Verdict.problem) =
  let layout = Layout.layout_of target contract excerpt.image in
  let signal = LiftStep.lift_signal layout target.abi.red_zone in
  let step = Lifting.follow signal (fun _ -> LiftStep.lift_step layout target.has_feature) in
  let rec run fuel last (state : Lifting.state) =
    match step state with Continue (_, next, _) when fuel > 0 -> run (fuel - 1) state.position next | _ -> last
  in
  let start = Lift.entry_state target.abi contract excerpt.image in
  run (Z.to_int Lift.instruction_limit) start.position start

let not_lifted problem (why : Refusal.refusal) position : Verdict.outcome =
  (* The lifter notices these only when it comes to the next instruction. *)
  let late = match why with BadStackPointer | OutsideFootprint (Execute, _, _) -> true | _ -> false in
  Refused (Refusal_text.refused_at problem why (if late then last_lifted problem else position))

let of_gap (section, jump, start, stop) : Json.t =
  `Assoc [ ("jump", Refusal_text.of_place (section, jump)); ("bytes", Refusal_text.of_span section start stop) ]

let prove (problem : Verdict.problem) (code : Lift.lifted) ~hint ~example ~seconds ~search ~gaps : Verdict.outcome =
  let contract = problem.subject.contract and live = Prune.prune code.lifted_program in
  let wrong ~effort =
    if search then Counterexample.refusal ~effort ~seconds ~how:"it breaks the contract" contract live else None
  in
  let wrong_or default = Verdict.Refused (Option.value (wrong ~effort:Counterexample.thorough) ~default) in
  let certify () =
    let hint = if Option.is_some hint then hint else Slicing.hint contract live in
    Verdict.certify problem (Usage.guess code ~example) Fieldsmith_search.Search.oracle hint
  in
  (* Most wrong code fails at once on some input, where a search for its proof could go on for long. *)
  match wrong ~effort:Counterexample.glance with
  | Some refusal -> Refused refusal
  | None -> (
      match Process_limits.within ~seconds certify with
      | Some (Ok certificate) ->
          let found () = Json.of_list of_gap (Usage.jumped_over problem.excerpt code) in
          Certified { certificate; jumped_over = (if gaps then Some (found ()) else None) }
      | Some (Error NoValidInput) -> Refusal_text.no_valid_input ()
      | Some (Error (Refused (why, position))) -> not_lifted problem why position
      | Some (Error _) -> wrong_or (Refusal_text.unproved contract)
      | None -> wrong_or (Refusal_text.out_of_time seconds))

(* A first lifting, under the limits of the request, shows what the code needs. The theorem is then about just that. *)
let attempt (problem : Verdict.problem) ~seconds ~search request : Verdict.outcome =
  let contract = problem.subject.contract in
  let example = Field_judge.example contract and hint = Json.optional "hint" Hint_json.to_hint request in
  if not (Certify.is_valid_input contract example) then Refusal_text.no_valid_input ();
  match Process_limits.within ~seconds (fun () -> Lift.lift problem.target contract problem.excerpt.image) with
  | None -> Refused (Refusal_text.out_of_time seconds)
  | Some (NotLifted (why, position)) -> not_lifted problem why position
  | Some (Lifted code) ->
      prove problem code ~hint ~example ~seconds ~search ~gaps:(Json.flag "jumpedOver" ~default:false request)
