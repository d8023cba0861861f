(* Why a whole function is not certified, in words. *)

open CertifyFunctions

let name_of item = Language.routine_name item.item_routine

let in_file (excerpt : Excerpt.t) (part, offset) =
  let range, section = excerpt.parts.(Json.int_of_nat part) in
  Printf.sprintf "byte 0x%x of %s" (range.start + Z.to_int offset) section.name

let is_entry item = match item.item_evidence with ForEntry _ -> true | _ -> false

let lapse_text (why : Entry.lapse) =
  let say = Printf.sprintf in
  let place offset = say "rsp%+d, counted from its start" (Z.to_int offset) in
  match why with
  | StrangeInstruction _ -> "has an instruction that no entry needs"
  | OutsideFrame offset -> say "goes outside its stack, to %s" (place offset)
  | SkipsPage offset -> say "does not probe every page above %s" (place offset)
  | MisalignedCall -> "calls with a stack that is not aligned to 16 bytes"
  | ArgumentMisplaced i -> say "does not pass argument %d on" (Json.int_of_nat i + 1)
  | StackNotRestored -> "returns without restoring rsp"
  | RegisterLost r -> say "returns without restoring %s" (Refusal_text.register_name r)
  | VectorLost n -> say "returns without restoring %s" (Refusal_text.xmm_name n)
  | AnswerLost -> "overwrites the answer in rax"
  | LeftOnStack offset -> say "leaves data on the stack at %s" (place offset)
  | LeftInRegisters -> "leaves data in registers or flags"

(* A refusal that a callee has caused is the callee's. *)
let rec reason excerpt judged (item, verdict) =
  let what = if is_entry item then "Win64 entry of" else "procedure" in
  let say format = Printf.ksprintf (Printf.sprintf "the %s %s %s" what (name_of item)) format in
  match verdict with
  | OfStraight _ | OfCounted _ | FunctionRefused WrongEvidence ->
      Printf.sprintf "the kernel %s is refused" (name_of item)
  | GlueCertified _ | EntryCertified -> say "needs other CPU features"
  | FunctionRefused (ImageNotLoadable | UnusualTarget) ->
      "its code and tables lie too far apart, or its stack is too deep"
  | FunctionRefused EntryOutsideCode -> say "does not lie in code"
  | FunctionRefused (Objected _) -> say "cannot be compiled"
  | FunctionRefused (EntryLapses why) -> say "%s" (lapse_text why)
  | FunctionRefused (Mismatch (_, offset)) when is_entry item ->
      say "is not straight code with one call, at %s" (in_file excerpt (fst item.item_entry, offset))
  | FunctionRefused (Mismatch (_, offset)) ->
      say "has other code at %s" (in_file excerpt (fst item.item_entry, offset))
  | FunctionRefused (TableDiffers (table, _)) -> say "reads a table %s that differs from its definition" table
  | FunctionRefused (ErasesTooLittle needed) -> say "must erase %s bytes of stack" (Z.to_string needed)
  | FunctionRefused (StackTooSmall needed) -> say "needs %s bytes of stack" (Z.to_string needed)
  | FunctionRefused (UnknownCallee (name, target) | OtherCallee (name, target)) -> (
      let is_refused (other, verdict) =
        other != item && MatchLines.same_spot other.item_entry target && not (is_accepted other verdict)
      in
      match List.find_opt is_refused judged with
      | Some callee -> reason excerpt judged callee
      | None -> say "calls other code in place of %s" name)

let explain excerpt judged (wanted : Whole_functions.wanted) =
  let is_own (item, _) =
    item.item_routine == wanted.routine
    && (item_target item).abi = wanted.convention
    && Excerpt.is_at excerpt wanted.entry item.item_entry
  in
  match (wanted.entry.doubt, List.find_opt is_own judged) with
  | Some why, _ -> Printf.sprintf "the symbol %s is %s" wanted.entry.symbol why
  | None, Some own -> reason excerpt judged own
  | None, None -> "its code was not found"
