let to_batch = Json.to_choice Batches.batch_names
let to_width json = Z.of_int (Json.to_int_within 2 1024 json)
let read json = (Field_contract.to_field json, Json.field "batch" to_batch json, Json.field "width" to_width json)

(* The contract in brief. *)
let summary : Batches.batch -> string = function
  | Pointwise Adding -> "out[i] = a[i] + b[i]"
  | Pointwise Subtracting -> "out[i] = a[i] - b[i]"
  | Pointwise Multiplying -> "out[i] = a[i] * b[i]"
  | Pointwise Scaling -> "out[i] = a[i] * b"
  | Pointwise Copying -> "out[i] = a[i]"
  | Butterflies EachItsOwn -> "(low[i], high[i]) = low[i] +- w[i] * high[i]"
  | Butterflies OneForAll -> "(low[i], high[i]) = low[i] +- w * high[i]"
  | Butterflies AllOnes -> "(low[i], high[i]) = low[i] +- high[i]"
  | Accumulating -> "sum = sum + a[0] * b[0] + a[1] * b[1] + ..."
  | Reordering -> "out[i] = a[i with its bits reversed]"

let text (field : Field.field) batch width =
  [ Printf.sprintf "Promises, for %s elements, all in the form that a product has: %s" (Z.to_string width) (summary batch);
    "In full: batch_contract in the Coq module Batches";
    "p = " ^ Z.format "%#x" field.modulus ]
