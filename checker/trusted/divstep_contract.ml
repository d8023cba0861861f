type t = Batch | Exact of Datatypes.nat | Modular of Datatypes.nat * Z.t | Reduction of Datatypes.nat * Z.t

let read json =
  let limbs json = Json.(nat_of_int (field "limbs" (to_int_within 1 32) json)) in
  let modulus = Json.field "modulus" Field_contract.to_modulus in
  let kernels =
    [ ("batch", Fun.const Batch);
      ("exact", fun json -> Exact (limbs json));
      ("modular", fun json -> Modular (limbs json, modulus json));
      ("reduction", fun json -> Reduction (limbs json, modulus json)) ]
  in
  Json.(field "kernel" (to_choice kernels)) json json

let contract = function
  | Batch -> PackedSteps.packed_contract
  | Exact limbs -> Divsteps.exact_contract limbs
  | Modular (limbs, p) -> Divsteps.modular_contract limbs p
  | Reduction (limbs, p) -> Divsteps.reduction_contract limbs p

(* The promises in brief. The batch keeps its promise by [packed_implements] in PackedStepsProof.v. *)
let text kernel =
  let briefly promises =
    promises @ List.tl (Wording.contract_text { (contract kernel) with requires = []; ensures = Satisfies })
  in
  match kernel with
  | Batch -> briefly Divsteps.batch_wording
  | Exact _ -> briefly Divsteps.exact_wording
  | Modular _ -> briefly Divsteps.modular_wording
  | Reduction _ -> Wording.contract_text (contract kernel)
