(* What a lifted function makes use of, and what it passes by. Nothing is certified on the word of this file. *)

let features (code : Lift.lifted) =
  let needed (step : LiftStep.executed) = Instruction.required_feature step.executed_instruction in
  List.sort_uniq compare (List.filter_map needed code.lifted_run)

(* The lowest byte that is touched, or that rsp points at. *)
let stack_bytes (code : Lift.lifted) =
  let touched (event : Lifting.symbolic_event) = if event.region_of = Stack then event.offset_of else Z.zero in
  let pointed (step : LiftStep.executed) = step.stack_offset in
  let offsets = List.rev_append (List.rev_map touched code.lifted_events) (List.rev_map pointed code.lifted_run) in
  Z.to_int (Z.neg (List.fold_left Z.min Z.zero offsets))

let guess code ~example : Verdict.guess = { features = features code; stack_bytes = stack_bytes code; example }

module Places = Set.Make (struct
  type t = int * int

  let compare = compare
end)

(* For each forward jump within a section, the bytes from its end up to the next instruction that ever runs:
   the section, and the offsets there of the jump and of the first and the end of those bytes. *)
let jumped_over (excerpt : Excerpt.t) (code : Lift.lifted) =
  let place (step : LiftStep.executed) =
    match step.executed_at with
    | Section i, offset ->
        let part = Json.int_of_nat i in
        (part, (fst excerpt.parts.(part)).start + Z.to_int offset)
    | _ -> invalid_arg "Usage.jumped_over"
  in
  let rec forward_jumps found = function
    | (step : LiftStep.executed) :: (next :: _ as rest) ->
        let (part, from), (next_part, onto) = (place step, place next) in
        let is_jump = match step.executed_instruction with JMP | JCC _ -> true | _ -> false in
        forward_jumps (if is_jump && part = next_part && from < onto then Places.add (part, from) found else found) rest
    | _ -> found
  in
  let executed = Places.of_list (List.rev_map place code.lifted_run) in
  let gap (part, jump) =
    let section = snd excerpt.parts.(part) in
    let start = jump + Z.to_int (Option.get (Reach.decode_at section.contents jump)).parsed_length in
    let _, stop = Places.find_first (fun other -> other > (part, jump)) executed in
    if start < stop then Some (section, jump, start, stop) else None
  in
  List.filter_map gap (Places.elements (forward_jumps Places.empty code.lifted_run))
