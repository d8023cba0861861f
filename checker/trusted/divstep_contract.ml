type t = Batch | Exact of Datatypes.nat | Modular of Datatypes.nat * Z.t

let read json =
  let limbs json = Json.(nat_of_int (field "limbs" (to_int_within 1 32) json)) in
  let exact json = Exact (limbs json) in
  let modular json = Modular (limbs json, Json.field "modulus" Field_contract.to_modulus json) in
  Json.(field "kernel" (to_choice [ ("batch", Fun.const Batch); ("exact", exact); ("modular", modular) ])) json json

let contract = function
  | Batch -> PackedSteps.packed_contract
  | Exact limbs -> Divsteps.exact_contract limbs
  | Modular (limbs, p) -> Divsteps.modular_contract limbs p

(* The promises in brief. The batch keeps its promise by [packed_implements] in PackedStepsProof.v. *)
let text kernel =
  let brief =
    match kernel with
    | Batch -> Divsteps.batch_wording
    | Exact _ -> Divsteps.exact_wording
    | Modular _ -> Divsteps.modular_wording
  in
  brief @ List.tl (Wording.contract_text { (contract kernel) with requires = []; ensures = Satisfies })
