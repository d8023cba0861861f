(* The request "synthesize": the variants that the templates propose for a contract, and that a prover accepts. *)

let oracle = Fieldsmith_search.Search.oracle

let of_variant (label, program) : Json.t =
  `Assoc
    (Label_json.members label
    @ [ ("program", Program_writer.of_program program); ("live", Program_writer.of_program (Prune.prune program)) ])

let of_variants json setting = function
  | [] ->
      Json.fail "no template for %s could be proved to meet this contract%s"
        Json.(field setting to_string json)
        (Option.fold ~none:"" ~some:(( ^ ) ": ") (Fieldsmith_search.Search.last_failure ()))
  | variants -> [ ("variants", Json.of_list of_variant variants) ]

let operation read synthesize json =
  let field, settings, op = read json in
  of_variants json "op" (synthesize oracle field settings op)

let symmetric_templates =
  [ ("poly1305_block", lazy Poly1305Words.block_variants);
    ("poly1305_four", lazy Poly1305Words.four_variants);
    ("poly1305_tag", lazy Poly1305Words.tag_variants);
    ("chacha20_stream1", lazy ChaCha20Words.chacha_variants);
    ("chacha20_xor16", lazy (ChaCha20Words.xor_variants (Json.nat_of_int 2)));
    ("chacha20_xor32", lazy (ChaCha20Words.xor_variants (Json.nat_of_int 4)));
    ("chacha20_xor64", lazy (ChaCha20Words.xor_variants (Json.nat_of_int 8)));
    ("sha512_load", lazy (Sha512Contracts.load_variants ()));
    ("sha512_rounds", lazy Sha512Contracts.(either_way rounds_program));
    ("sha512_last", lazy Sha512Contracts.(either_way last_program)) ]

let symmetric json = Labels.for_any_cpu (Lazy.force Json.(field "kernel" (to_choice symmetric_templates) json))

let divsteps json =
  match Divstep_contract.read json with
  | Batch -> DivstepUpdates.batch_variants
  | Exact limbs -> DivstepUpdates.exact_variants limbs
  | Modular (limbs, p) -> DivstepUpdates.modular_variants limbs p
  | Reduction (limbs, p) -> DivstepUpdates.reduction_variants limbs p

let named_kernel propose contract json =
  let proved (_, program) = Certify.find_proof oracle contract None program <> None in
  of_variants json "kernel" (List.filter proved (propose json))

let synthesize request : Json.t =
  let subject = Subject.of_request request and json = Json.field "contract" Fun.id request in
  let kinds =
    [ ("field", operation Field_contract.to_operation Synthesize.synthesize);
      ("lanes", operation Lane_contract.to_operation LaneProducts.synthesize_lanes);
      ("formula", Formula_synthesis.synthesize);
      ("batch", Batch_synthesis.synthesize);
      ("ladders", Ladder_synthesis.synthesize);
      ("divsteps", named_kernel divsteps subject.contract);
      ("symmetric", named_kernel symmetric subject.contract) ]
  in
  `Assoc (Description.members subject @ Json.field "kind" (Json.to_choice kinds) json json)
