(* The contracts of Poly1305's and ChaCha20's kernels. A request only names one: they are defined in coq/Symmetric/. *)

let kind = "symmetric"
let stream blocks = lazy (ChaCha20Contracts.stream_contract (Json.nat_of_int blocks))

let straight =
  [ ("poly1305_block", lazy Poly1305Contracts.block_contract);
    ("poly1305_tag", lazy Poly1305Contracts.tag_contract);
    ("poly1305_table", lazy Poly1305Contracts.table_contract);
    ("chacha20_stream1", stream 1);
    ("chacha20_stream2", stream 2);
    ("chacha20_stream4", stream 4) ]

let loops =
  let chacha20 blocks = lazy (ChaCha20Contracts.chacha20_loop (Json.nat_of_int blocks)) in
  [ ("poly1305_loop", lazy Poly1305Contracts.poly1305_loop);
    ("chacha20_loop8", chacha20 8);
    ("chacha20_loop16", chacha20 16) ]

let templates =
  [ ("poly1305_block", Poly1305Words.block_variants);
    ("poly1305_tag", Poly1305Words.tag_variants);
    ("chacha20_stream1", ChaCha20Words.chacha_variants) ]

let named choices json = Json.(field "kernel" (to_choice choices) json)
let straight_contract json = Lazy.force (named straight json)

(* The scalar variants that a prover accepts, as for a field operation. *)
let synthesize request : Json.t =
  let json = Json.field "contract" Fun.id request in
  let contract = straight_contract json in
  let proved (_, program) = Certify.find_proof Field_synthesis.oracle contract None program <> None in
  match List.filter proved (named templates json) with
  | [] -> Json.fail "no template could be proved to meet this contract"
  | variants ->
      `Assoc (Field_requests.description contract @ [ ("variants", Json.of_list Field_synthesis.of_variant variants) ])

let () =
  Field_contract.register_kind kind straight_contract;
  Requests.register_for ~kind "synthesize" synthesize;
  let applies json = List.mem_assoc Json.(field "kernel" to_string json) loops in
  Loop_contract.register_kind ~applies kind (fun json -> Lazy.force (named loops json))
