let features = Instruction.[ ("BMI1", BMI1); ("BMI2", BMI2); ("ADX", ADX); ("AVX2", AVX2) ]
let instruction_sets = Instruction.[ ("avx2", List.map snd features); ("adx", [ BMI1; BMI2; ADX ]); ("baseline", []) ]
let max_stack_bytes = 1 lsl 16

(* Windows grows a stack one page at a time, and the model knows nothing of the probes that a larger frame needs. *)
let max_win64_stack_bytes = 4096

let of_request request : Guarantee.target =
  let red_zone = Json.flag "redZone" ~default:true request in
  let system_v = if red_zone then Convention.system_v else Convention.system_v_no_red_zone in
  let features = Json.(field "instructionSet" (to_choice instruction_sets) request) in
  let win64 = Json.(field "convention" (to_choice [ ("sysv", false); ("win64", true) ]) request) in
  let most = if win64 then max_win64_stack_bytes else max_stack_bytes in
  let stack_bytes = Json.(optional "stackBytes" (to_int_within 0 max_stack_bytes) request) in
  { abi = (if win64 then Convention.win64 else system_v);
    has_feature = (fun feature -> List.mem feature features);
    stack_bytes = Z.of_int (min most (Option.value stack_bytes ~default:most)) }

let narrow (target : Guarantee.target) ~features ~stack_bytes : Guarantee.target =
  { target with
    has_feature = (fun feature -> target.has_feature feature && List.mem feature features);
    stack_bytes = Z.min target.stack_bytes (Z.of_int stack_bytes) }
