open Operations

let strategies =
  Field.[ ("montgomery", Montgomery); ("saturated", Saturated); ("unsaturated", Unsaturated); ("dettman", Dettman) ]

let max_limbs = 128

let unknown ~setting what name choices =
  Json.blame (Setting setting) "names the unknown %s %S: choose from %s" what name (String.concat ", " choices)

let to_strategy json =
  let name = Json.to_string json in
  match List.assoc_opt name strategies with
  | Some strategy -> strategy
  | None -> unknown ~setting:"strategy" "strategy" name (List.map fst strategies)

let to_limb_count = function
  | `Int n when 1 <= n && n <= max_limbs -> Json.nat_of_int n
  | json -> Json.expected (Printf.sprintf "a limb count from 1 to %d" max_limbs) json

let flag = Json.flag ~default:false

(* Montgomery takes every modulus that any strategy takes, so it tells what is wrong with the modulus itself. *)
let to_modulus json =
  let p = Json.to_z json in
  match Field.unsuitable (Field.field_with Word64 p Montgomery) with
  | Some reason -> Json.fail "%s" reason
  | None -> p

let to_word : Json.t -> Field.word_kind = function
  | `Int 32 -> Word32
  | `Int 64 -> Word64
  | json -> Json.expected "a word size of 32 or 64" json

let word json = Option.value (Json.optional "word" to_word json) ~default:Field.Word64

let require_long_words what json =
  if word json <> Word64 then Json.blame (Setting "word") "must be 64 for %s" what

let to_field json : Field.field =
  let p = Json.field "modulus" to_modulus json and word = word json in
  let strategy =
    match Json.optional "strategy" to_strategy json with
    | Some strategy -> strategy
    | None -> if flag "plain" json then Montgomery else Field.default_strategy word p
  in
  let default = Field.field_with word p strategy in
  let limb_count = Option.value (Json.optional "limbs" to_limb_count json) ~default:default.limb_count in
  let field = { default with limb_count } in
  let name = Json.(to_string (of_choice strategies strategy)) in
  match Field.unsuitable field with
  | None -> field
  | Some reason when Field.suitable default ->
      let choice = if strategy = Unsaturated then "" else "; only the unsaturated strategy leaves a choice" in
      Json.blame (Setting "limbs") "%d does not suit this modulus under the %s strategy: %s%s"
        (Json.int_of_nat limb_count) name reason choice
  | Some reason -> Json.blame (Setting "strategy") "%s does not suit this modulus: %s" name reason

(* {2 Named operations and their options} *)

let to_within what low high json =
  let n = Json.to_z json in
  if Z.leq low n && Z.leq n high then n
  else Json.fail "%s must be from %s to %s" what (Numerals.number_text low) (Numerals.number_text high)

let named_forms = Signature.[ ("tight", Tight); ("loose", Loose); ("reduced", Reduced); ("unreduced", Unreduced) ]

let to_form (field : Field.field) (json : Json.t) : Signature.form =
  let limbs = Json.int_of_nat field.limb_count in
  match json with
  | `Assoc [ ("below", bound) ] ->
      let bits = limbs * Z.to_int (Field.word_bits field.field_word) in
      Below (to_within "a bound on a value" Z.one (Z.shift_left Z.one bits) bound)
  | `Assoc [ ("limbs", maxima) ] -> (
      match Json.to_list (to_within "a limb bound" Z.zero (Signature.word_max field.field_word)) maxima with
      | [ maximum ] -> LimbsUpTo (List.init limbs (fun _ -> maximum))
      | maxima when List.length maxima = limbs -> LimbsUpTo maxima
      | maxima -> Json.fail "%d limb bounds were given, but the field has %d limbs" (List.length maxima) limbs)
  | _ -> Json.to_choice named_forms json

let to_settings (field : Field.field) json : settings =
  let word_bits = Field.word_bits field.field_word in
  let to_forms = function `List _ as forms -> Json.to_list (to_form field) forms | form -> [ to_form field form ] in
  let bits = Json.optional "bits" (to_within "the word width" Z.one word_bits) json in
  { input_forms = Option.value (Json.optional "input" to_forms json) ~default:[];
    output_form = Json.optional "output" (to_form field) json;
    plain = flag "plain" json;
    product_bound = flag "productBound" json;
    big_endian = flag "bigEndian" json;
    fixed_multiplier = Json.optional "constant" (to_within "the constant" Z.zero (Z.of_int 0xffffffff)) json;
    carry_bits = Option.value bits ~default:word_bits;
    aliasing = Json.flag "inPlace" ~default:true json }

(* How many field elements an operation reads, and whether it writes one. *)
let elements = function
  | OpMulAdd -> (4, true)
  | OpMul | OpLinear ((Sum | Difference), _, _) -> (2, true)
  | OpSquare | OpMulSmall | OpLinear _ | OpReduce | OpToMontgomery | OpFromMontgomery | OpRelax -> (1, true)
  | OpReduceWide | OpFromBytes | OpUnpack | OpSetOne | OpDivstepPrecomp -> (0, true)
  | OpEqual -> (2, false)
  | OpToBytes | OpIsZero -> (1, false)
  | _ -> (0, false)

let check_options name (field : Field.field) settings op json =
  let refuse_unless applies given option = if given && not applies then Json.fail "%s takes no %s" name option in
  let among ops = List.mem op ops and reads, writes = elements op and forms = List.length settings.input_forms in
  refuse_unless (reads > 0) (forms > 0) "input form";
  if forms > reads then Json.fail "%d input forms were given, but %s reads %d" forms name reads;
  refuse_unless writes (settings.output_form <> None) "output form";
  refuse_unless (among [ OpMul; OpSquare ]) settings.product_bound "product bound";
  refuse_unless (among [ OpFromBytes; OpToBytes; OpUnpack; OpIsCanonical ]) settings.big_endian "byte order";
  refuse_unless (among [ OpMulSmall ]) (settings.fixed_multiplier <> None) "constant";
  refuse_unless (among [ OpAddCarry; OpSubBorrow ]) (Json.optional "bits" Fun.id json <> None) "word width";
  if among [ OpToMontgomery; OpFromMontgomery; OpNonzero; OpMsat; OpDivstep; OpDivstepPrecomp ] then (
    if field.field_strategy <> Montgomery then Json.fail "%s needs the montgomery strategy" name;
    refuse_unless false settings.plain "plain form")

let to_operation json =
  let field = to_field json and name = Json.(field "op" to_string json) in
  match List.assoc_opt name operation_names with
  | None -> unknown ~setting:"op" "operation" name (List.map fst operation_names)
  | Some op ->
      let settings = to_settings field json in
      check_options name field settings op json;
      (field, settings, op)
