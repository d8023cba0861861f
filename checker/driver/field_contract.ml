(* Reading fields and contracts from JSON. Coq builds the contract and words it; this file only chooses one. *)

open Operations

let strategies =
  Field.[ ("montgomery", Montgomery); ("saturated", Saturated); ("unsaturated", Unsaturated); ("dettman", Dettman) ]

let max_limbs = 128

let to_strategy json =
  let name = Json.to_string json in
  match List.assoc_opt name strategies with
  | Some strategy -> strategy
  | None -> Json.fail "unknown strategy %S: choose from %s" name (String.concat ", " (List.map fst strategies))

let to_limb_count = function
  | `Int n when 1 <= n && n <= max_limbs -> Json.nat_of_int n
  | json -> Json.expected (Printf.sprintf "a limb count from 1 to %d" max_limbs) json

let flag name json = Json.(optional name to_bool json) = Some true

(* Montgomery takes every modulus that any strategy takes, so it tells what is wrong with the modulus itself. *)
let to_modulus json =
  let p = Json.to_z json in
  match Field.unsuitable (Field.field_with p Montgomery) with Some reason -> Json.fail "%s" reason | None -> p

let to_field json : Field.field =
  let p = Json.field "modulus" to_modulus json in
  let strategy =
    match Json.optional "strategy" to_strategy json with
    | Some strategy -> strategy
    | None -> if flag "plain" json then Montgomery else Field.default_strategy p
  in
  let default = Field.field_with p strategy in
  let limb_count = Option.value (Json.optional "limbs" to_limb_count json) ~default:default.limb_count in
  let field = { default with limb_count } in
  let name = Json.(to_string (of_choice strategies strategy)) in
  match Field.unsuitable field with
  | None -> field
  | Some reason when Field.suitable default ->
      Json.fail "%d limbs do not suit this modulus under the %s strategy: %s" (Json.int_of_nat limb_count) name reason
  | Some reason -> Json.fail "the %s strategy does not suit this modulus: %s" name reason

(* {2 Named operations and their options} *)

let to_within what low high json =
  let n = Json.to_z json in
  if Z.leq low n && Z.leq n high then n
  else Json.fail "%s must be from %s to %s" what (Numerals.number_text low) (Numerals.number_text high)

let named_forms = Signature.[ ("tight", Tight); ("loose", Loose); ("reduced", Reduced); ("unreduced", Unreduced) ]

let to_form (field : Field.field) (json : Json.t) : Signature.form =
  let limbs = Json.int_of_nat field.limb_count in
  match json with
  | `Assoc [ ("below", bound) ] -> Below (to_within "a bound on a value" Z.one (Z.shift_left Z.one (64 * limbs)) bound)
  | `Assoc [ ("limbs", maxima) ] -> (
      match Json.to_list (to_within "a limb bound" Z.zero Signature.word_max) maxima with
      | [ maximum ] -> LimbsUpTo (List.init limbs (fun _ -> maximum))
      | maxima when List.length maxima = limbs -> LimbsUpTo maxima
      | maxima -> Json.fail "%d limb bounds were given, but the field has %d limbs" (List.length maxima) limbs)
  | _ -> Json.to_choice named_forms json

let to_settings field json : settings =
  let to_forms = function `List _ as forms -> Json.to_list (to_form field) forms | form -> [ to_form field form ] in
  let bits = Json.optional "bits" (to_within "the word width" Z.one Field.word_bits) json in
  { input_forms = Option.value (Json.optional "input" to_forms json) ~default:[];
    output_form = Json.optional "output" (to_form field) json;
    plain = flag "plain" json;
    product_bound = flag "productBound" json;
    big_endian = flag "bigEndian" json;
    fixed_multiplier = Json.optional "constant" (to_within "the constant" Z.zero (Z.of_int 0xffffffff)) json;
    carry_bits = Option.value bits ~default:Field.word_bits;
    aliasing = Json.(optional "inPlace" to_bool json) <> Some false }

(* How many field elements an operation reads, and whether it writes one. *)
let elements = function
  | OpMulAdd -> (4, true)
  | OpMul | OpLinear ((Sum | Difference), _, _) -> (2, true)
  | OpSquare | OpMulSmall | OpLinear _ | OpReduce | OpToMontgomery | OpFromMontgomery | OpRelax -> (1, true)
  | OpReduceWide | OpFromBytes | OpUnpack | OpSetOne | OpDivstepPrecomp -> (0, true)
  | OpEqual -> (2, false)
  | OpToBytes | OpIsZero -> (1, false)
  | _ -> (0, false)

(* An option that would change nothing is a mistake, and not something to pass over. *)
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
  | None -> Json.fail "unknown operation %S: choose from %s" name (String.concat ", " (List.map fst operation_names))
  | Some op ->
      let settings = to_settings field json in
      check_options name field settings op json;
      (field, settings, op)

(* {2 Contracts} *)

(* Names end up in the text of a contract, and so in comments of generated code. *)
let check_identifier what name =
  let is_letter = function 'a' .. 'z' | 'A' .. 'Z' | '_' -> true | _ -> false in
  let is_tail c = is_letter c || ('0' <= c && c <= '9') in
  if name = "" || not (is_letter name.[0] && String.for_all is_tail name) then
    Json.fail "the %s %S is not an identifier" what name

let check_argument seen (argument : Contract.argument) =
  let name = argument.argument_name in
  check_identifier "argument name" name;
  if List.mem name seen then Json.fail "two arguments are called %s" name;
  name :: seen

let of_program json : Contract.contract =
  let arguments = Json.(field "arguments" (to_list Program_json.to_argument) json) in
  ignore (List.fold_left check_argument [] arguments);
  { arguments;
    in_place = Json.(optional "inPlace" to_bool json) <> Some false;
    requires = [];
    ensures = SameAs (Json.field "program" Program_json.to_program json) }

let of_operation json =
  let field, settings, op = to_operation json in
  operation_contract field settings op

let kinds = ref [ ("field", of_operation); ("program", of_program) ]

(* [register_kind name read] lets every request take the contract {"kind": name, ...}. *)
let register_kind name read = kinds := !kinds @ [ (name, read) ]

let of_json json : Contract.contract = Json.(field "kind" (to_choice !kinds) json) json

let text = Wording.contract_text

(* Named operations require only upper limits, which the least inputs meet, and that one input be odd. *)
let example (contract : Contract.contract) =
  let least = List.map fst (Contract.input_bounds contract) in
  let is_valid = Certify.is_valid_input contract in
  let raised position _ = List.mapi (fun i x -> if i = position then Z.succ x else x) least in
  if is_valid least then least else Option.value (List.find_opt is_valid (List.mapi raised least)) ~default:least
