open Libraries

let max_registers = 256
let max_squarings = 4096

let to_chain json : Chain.chain =
  let to_register json = Z.of_int (Json.to_int_within 0 max_registers json) in
  let to_step json : Chain.chain_step =
    { target = Json.field "target" to_register json;
      source = Json.field "source" to_register json;
      squarings = Json.(nat_of_int (field "squarings" (to_int_within 0 max_squarings) json));
      factor = Json.optional "factor" to_register json }
  in
  { steps = Json.(field "steps" (to_list to_step) json); result = Json.field "result" to_register json }

let avx2 = Json.flag "avx2" ~default:false
let avx512 = Json.flag "avx512" ~default:false
let number name = Json.(field name to_z)

let to_slices json : SliceLibrary.slice_options =
  let to_widths json =
    Batch_contract.(Json.field "batch" to_batch json, Json.field "widths" (Json.to_list to_width) json)
  in
  { slice_generator = number "generator" json;
    batch_widths = Json.field "batches" (Json.to_list to_widths) json;
    tile_bits = Z.of_int Json.(field "tileBits" (to_int_within 0 5) json) }

(* There is no chain for a root's exponent of 0. *)
let field_library json =
  let root = Option.value (Json.optional "root" to_chain json) ~default:{ Chain.steps = []; result = Z.zero } in
  let cuts = if avx512 json then "wideSlices" else if avx2 json then "vectorSlices" else "slices" in
  let slices = Json.field cuts to_slices json in
  FieldLibrary
    (Field_contract.to_field json, Json.field "inverse" to_chain json, root, number "rootOfUnity" json, slices)

let readers =
  [ ("field", field_library);
    ("poly1305", fun json -> Poly1305Library (avx2 json, avx512 json, number "poly_vector_bytes" json));
    ("chacha20poly1305", fun json ->
      let plan name = Z.(number (name ^ "_few") json + shift_left (number (name ^ "_many") json) 32) in
      ChaCha20Poly1305Library (avx2 json, avx512 json, plan "cipher", plan "aead", number "poly_vector_bytes" json));
    ("p256", fun json -> P256Library (avx2 json));
    ("x25519", fun json -> X25519Library (avx2 json, avx512 json));
    ("ed25519", fun json -> Ed25519Library (avx2 json, Json.field "root" to_chain json));
  ]

let read json = Json.(field "name" (to_choice readers) json) json
