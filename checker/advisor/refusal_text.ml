(* Refusals, in words. *)

open Instruction
open SymbolicByte

let make kind rule format =
  Printf.ksprintf (fun reason : Verdict.refusal -> { kind; rule; reason; place = None; counterexample = None }) format

let unsafe rule format = make "unsafe" rule format
let unsupported rule format = make "unsupported" rule format
let limit rule format = make "limit" rule format

let register_names =
  [| "rax"; "rcx"; "rdx"; "rbx"; "rsp"; "rbp"; "rsi"; "rdi"; "r8"; "r9"; "r10"; "r11"; "r12"; "r13"; "r14"; "r15" |]

let register_name r = register_names.(Z.to_int (register_number r))
let flag_name = function CF -> "CF" | OF -> "OF" | ZF -> "ZF" | SF -> "SF"
let feature_name feature = Json.(to_string (of_choice Target.features feature))
let xmm_name n = Printf.sprintf "xmm%d" (Json.int_of_nat n)

let argument (problem : Verdict.problem) i = List.nth problem.subject.contract.arguments (Json.int_of_nat i)
let part (problem : Verdict.problem) i = problem.excerpt.parts.(Json.int_of_nat i)
let stack_limit (problem : Verdict.problem) = Z.to_string problem.target.stack_bytes

let region_name problem = function
  | Stack -> "the stack"
  | Argument i -> (argument problem i).argument_name
  | Section i -> (snd (part problem i)).name
  | Caller -> "the caller's code"
  | EntryValue r -> register_name r
  | EntryVector (n, _) -> xmm_name n

let outside_stack problem verb offset =
  if Z.sign offset < 0 then
    limit "stack-limit" "it %s %s bytes down the stack, and the limit is %s" verb
      (Z.to_string (Z.neg offset)) (stack_limit problem)
  else if Z.lt offset (Z.of_int 8) then unsafe "footprint" "it %s the return address" verb
  else unsafe "footprint" "it %s the caller's stack, %s bytes above the return address" verb (Z.to_string offset)

let outside_footprint problem (access : Machine.access) region offset =
  let verb = match access with Read -> "reads" | Write -> "writes" | Execute -> "runs" in
  let name = region_name problem region in
  match (access, region) with
  | Execute, Section i when (snd (part problem i)).kind = Code ->
      unsafe "footprint" "execution leaves the code in %s without a ret" name
  | Execute, _ -> unsafe "footprint" "execution moves into %s, which is not code" name
  | Write, Section _ -> unsafe "footprint" "it writes to %s, which is read-only" name
  | Read, Section i when (snd (part problem i)).kind = Code ->
      unsafe "data-in-code" "it reads data placed among the instructions; move the data to a read-only data section"
  | Read, Section _ -> unsafe "footprint" "it reads outside the constants in %s" name
  | _, Stack -> outside_stack problem verb offset
  | _, Argument i ->
      let a = argument problem i in
      if access = Write && not (Contract.is_written a) then
        unsafe "writes-input" "it writes to %s, which is an input" name
      else
        unsafe "footprint" "it %s outside %s: at byte offset %s of an array of %s bytes" verb name (Z.to_string offset)
          (Z.to_string (Convention.array_bytes a))
  | _, (Caller | EntryValue _ | EntryVector _) ->
      unsafe "not-an-argument" "it %s memory through %s, which holds no argument of this contract" verb name

let unknown_value = function
  | Uninitialised -> unsafe "uninitialised" "it uses a value that was never set, or that the linker fills in"
  | BelowRedZone ->
      unsafe "red-zone" "it uses a value kept too far below the stack pointer, where a signal handler may overwrite it"
  | MaybeOverwritten ->
      unsafe "aliasing" "it uses an input that an earlier write to the output overwrites when the call is in place"

(* The relocation, if any, that makes the instruction at [offset] of [section] impossible to follow. *)
let relocation_within (section : Object_file.section) offset =
  let length = match Reach.decode_at section.contents offset with Some p -> Z.to_int p.parsed_length | None -> 1 in
  let overlaps (start, fixup) = start < offset + length && offset < start + Relocation.width fixup in
  match List.find_opt overlaps section.relocations with
  | Some (_, Foreign { refers_to; _ }) -> Some (unsafe "relocation" "it refers to %s" refers_to)
  | Some (_, Relative _) -> Some (unsupported "relocation" "the linker changes these bytes in an unmodelled way")
  | None -> None

(* [place] is the section and the offset in it of the instruction to blame. *)
let explain problem place (why : Refusal.refusal) =
  match why with
  | Undecodable | ForeignRelocation -> (
      match Option.bind place (fun (section, offset) -> relocation_within section offset) with
      | Some refusal -> refusal
      | None -> unsupported "instruction" "the model of x86-64 does not have this instruction")
  | UnsupportedForm ->
      unsupported "instruction" "the model of x86-64 does not have this instruction with these operands"
  | MissingFeature AVX512 -> unsupported "feature" "it needs AVX-512, which the instruction set in force does not have"
  | MissingFeature AVX2 -> unsupported "feature" "it needs AVX2, which the instruction set in force does not have"
  | MissingFeature f -> unsupported "feature" "it needs %s, which baseline x86-64 does not have" (feature_name f)
  | UndefinedFlag f ->
      unsafe "undefined-flag" "it reads %s, which is undefined here, or comes from a pointer or an unset value"
        (flag_name f)
  | BranchOnData -> unsafe "branch-on-data" "the branch depends on data, so the running time can reveal it"
  | AddressFromData -> unsafe "address-from-data" "the address is not a pointer plus a constant, so it can reveal data"
  | CountFromData ->
      unsupported "count-from-data" "the count of bits depends on data; only constant counts are supported"
  | ShuffleFromData ->
      unsupported "shuffle-from-data" "the shuffle's control depends on data; only constant controls are supported"
  | OutsideFootprint (access, region, offset) -> outside_footprint problem access region offset
  | ReadAfterAliasedWrite (region, offset) ->
      unsafe "aliasing" "it reads byte %s of %s after writing that byte of an output, so it is wrong in place"
        (Z.to_string offset) (region_name problem region)
  | UnknownValue why -> unknown_value why
  | PointerAsNumber ((EntryValue _ | EntryVector _) as region) ->
      unsafe "not-an-argument" "it uses the value that %s had on entry, which is no argument of this contract"
        (region_name problem region)
  | PointerAsNumber region ->
      unsupported "pointer-as-number" "it computes with the address of %s" (region_name problem region)
  | MalformedRelocations -> unsupported "relocation" "the object's relocations overlap, or lead too far"
  | BadStackPointer ->
      unsafe "stack-pointer" "it leaves rsp outside the %s bytes of stack that the function may use"
        (stack_limit problem)
  | BadReturn ->
      unsafe "return" "it does not return to the caller: the stack is out of balance, or its top was overwritten"
  | UnmatchedCall ->
      unsafe "unmatched-call" "its calls and returns do not pair up, so it would fault under a shadow stack"
  | NotRestored r -> unsafe "unrestored-register" "it returns without restoring %s" (register_name r)
  | VectorNotRestored n -> unsafe "unrestored-register" "it returns without restoring %s" (xmm_name n)
  | OutputNotWritten (i, k) ->
      make "wrong" "output-not-written" "it returns without a value in %s[%d]" (argument problem i).argument_name
        (Json.int_of_nat k)
  | TooManyInstructions ->
      limit "instruction-limit" "the function runs more than %s instructions" (Z.to_string Lift.instruction_limit)
  | TooManyElements ->
      limit "array-limit" "an array has more than %s elements" (Z.to_string Lift.variables_per_argument)

let of_span (section : Object_file.section) start stop =
  Json.of_bytes (List.init (stop - start) (fun i -> String.get_uint8 section.contents (start + i)))

let of_place ((section : Object_file.section), offset) : Json.t =
  let bytes = of_span section offset (min (offset + Reach.max_instruction_bytes) (String.length section.contents)) in
  `Assoc [ ("section", `String section.name); ("offset", `Int offset); ("bytes", bytes) ]

(* The lifter's refusal, with the instruction at [position] as its place. *)
let refused_at problem why position =
  let place =
    match position with
    | Section i, offset ->
        let range, section = part problem i in
        let offset = range.start + Z.to_int offset in
        if 0 <= offset && offset < String.length section.contents then Some (section, offset) else None
    | _ -> None
  in
  { (explain problem place why) with place = Option.map of_place place }

let unproved (contract : Contract.contract) =
  match contract.ensures with
  | SameAs _ -> make "unproved" "equivalence" "the code and the IR do not have the same normal form"
  | Computes _ -> make "unproved" "formula" "the code does not follow a proved plan for the formula, step by step"
  | _ ->
      let detail = Option.fold ~none:"" ~some:(( ^ ) ": ") (Fieldsmith_search.Search.last_failure ()) in
      make "unproved" "algebra" "the search for a proof gave up%s" detail

let out_of_time = limit "time-limit" "the proof needs more than %d s, or too much memory"
let no_valid_input () = Json.fail "no call could meet the contract: its bounds are empty, or too wide for their type"
