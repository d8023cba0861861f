let features = Instruction.[ ("BMI1", BMI1); ("BMI2", BMI2); ("ADX", ADX); ("AVX2", AVX2); ("AVX512", AVX512) ]

let instruction_sets =
  let adx = Instruction.[ BMI1; BMI2; ADX ] in
  [ ("avx512", adx @ [ AVX2; AVX512 ]); ("avx2", adx @ [ AVX2 ]); ("adx", adx); ("baseline", []) ]

let max_stack_bytes = 1 lsl 16

(* Windows grows a stack one page at a time, and the model knows nothing of the probes that a larger frame needs. *)
let max_win64_stack_bytes = 4096

(* The frame is the one that the function's TEXT line declares, and the spills are its first argument, if any. *)
let go_target has_feature request : Guarantee.target =
  let bytes name = Option.map Z.of_int Json.(optional name (to_int_within 0 max_stack_bytes) request) in
  let frame = Option.value (bytes "frameBytes") ~default:GoConvention.largest_frame in
  match GoConvention.go_target has_feature frame (Option.value (bytes "spillBytes") ~default:Z.zero) with
  | Some target -> target
  | None ->
      Json.fail "Go's frames and arguments are whole words, and a NOSPLIT frame has at most %s bytes"
        (Z.to_string GoConvention.largest_frame)

let of_request request : Guarantee.target =
  let features = Json.(field "instructionSet" (to_choice instruction_sets) request) in
  let has_feature feature = List.mem feature features in
  let offering abi stack_bytes : Guarantee.target = { abi; has_feature; stack_bytes = Z.of_int stack_bytes } in
  let red_zone = Json.flag "redZone" ~default:true request in
  let target =
    match Json.(field "convention" (to_choice [ ("sysv", `System_v); ("win64", `Win64); ("go", `Go) ]) request) with
    | `System_v -> offering (if red_zone then Convention.system_v else Convention.system_v_no_red_zone) max_stack_bytes
    | `Win64 -> offering Convention.win64 max_win64_stack_bytes
    | `Go -> go_target has_feature request
  in
  let stack_bytes = Json.(optional "stackBytes" (to_int_within 0 max_stack_bytes) request) in
  { target with stack_bytes = Z.min target.stack_bytes (Z.of_int (Option.value stack_bytes ~default:max_stack_bytes)) }

let narrow (target : Guarantee.target) ~features ~stack_bytes : Guarantee.target =
  { target with
    has_feature = (fun feature -> target.has_feature feature && List.mem feature features);
    stack_bytes = Z.min target.stack_bytes (Z.of_int stack_bytes) }
