(* Runs through the definitions in order, as an abstract interpreter would, and then turns to the goals.
   A step that cannot go on without a case split is run again in each case. *)

open Obligation

let max_cases = 256

(* In steps of rewriting or of the simplex method. The work on a product grows faster than its length, and each
   step costs more where there are many limbs. *)
let effort_limit obligation =
  let for_length = min 25_000_000 (4_000_000 + (6_000 * List.length obligation.definitions)) in
  if Z.leq obligation.input_count (Z.of_int 16) then for_length else 4 * for_length

let define (survey : Survey.t) (path : Path.t) (label, definition) =
  match definition with
  | Division (name, dividend, divisor) ->
      if Z.sign divisor <= 0 then Effort.give_up "a width or a shift count is negative";
      let eager = not (survey.is_used name && survey.is_used (Z.succ name)) in
      let literal = Path.literal path dividend and dividend = Path.meaning path dividend in
      let step = if survey.signed = [] then Remainders.step else Signs.step ~is_signed:(List.mem name survey.signed) in
      step path ~eager { name; label; literal; dividend; bits = Z.log2 divisor }
  | Choice (name, condition, if_zero, otherwise) -> Selection.step path ~label name condition if_zero otherwise
  | Conjunction (name, a, b) -> Masking.step path ~label name a b

(* What a path has yet to take in. *)
type agenda = { mutable assumptions : Premises.t list; mutable definitions : (int * definition) list }

let derivation (survey : Survey.t) goals path start =
  let cases = ref 1 in
  let rec advance path agenda =
    if agenda.assumptions <> [] then
      agenda.assumptions <- Premises.assume_ready path ~multiplied:survey.multiplied agenda.assumptions;
    match agenda.definitions with
    | [] -> Conclusion.reach path goals
    | next :: later ->
        define survey path next;
        agenda.definitions <- later;
        advance path agenda
  and explore (path : Path.t) agenda prepare =
    let variables = Path.variables path in
    let ending =
      try
        prepare path agenda;
        advance path agenda
      with
      | Bounds.Impossible evidence -> Witness.absurd variables evidence
      | Path.Split p ->
          incr cases;
          if !cases > max_cases then Effort.give_up "it needed too many cases";
          let label = Journal.reserve path.bounds.journal 1 in
          let case p =
            explore (Path.fork path) { agenda with definitions = agenda.definitions } (fun path _ ->
                Bounds.enforce path.bounds p (Fact.evidence (Fact.make label p)))
          in
          let if_nonnegative = case p in
          Cases (Z.of_int label, Witness.polynomial variables p, if_nonnegative, case (Poly.complement p))
    in
    Journal.write path.bounds.journal ending
  in
  explore path { assumptions = []; definitions = [] } start

let certificate (obligation : obligation) (survey : Survey.t) : Replay.certificate =
  let ghosts : Path.ghosts =
    { definitions = []; next_name = first_unused obligation; next_label = survey.next_label }
  in
  let path = Path.create (Bounds.create (Rewriting.create (Effort.allow (effort_limit obligation)))) ghosts in
  let start path agenda =
    agenda.assumptions <- Premises.declare_inputs path obligation;
    agenda.definitions <- survey.schedule
  in
  let reasoning = derivation survey obligation.goals path start in
  { ghosts = List.rev ghosts.definitions; reasoning }

(* A defect in the search costs one proof, not the whole request. *)
let attempt_with obligation survey =
  try Ok (certificate obligation survey) with
  | Effort.Gave_up reason -> Error reason
  | (Invalid_argument _ | Not_found) as defect -> Error ("it met an internal error, " ^ Printexc.to_string defect)

(* Most code that reads a top bit needs no more than a case split. *)
let attempt obligation =
  let survey = Survey.of_obligation obligation in
  match attempt_with obligation { survey with signed = [] } with
  | Error _ when survey.signed <> [] -> attempt_with obligation survey
  | outcome -> outcome

let failure = ref None
let last_failure () = !failure

let oracle obligation =
  let outcome = attempt obligation in
  failure := Result.fold outcome ~ok:(fun _ -> None) ~error:Option.some;
  Result.to_option outcome
