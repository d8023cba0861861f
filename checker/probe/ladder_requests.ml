(* The specification of X25519, and whether a contract is the one that LadderProof.v is about. *)

let to_bytes json =
  let bytes = Json.(to_list (to_int_within 0 255) json) in
  if List.length bytes = 32 then List.map Z.of_int bytes else Json.expected "32 bytes" json

let x25519 request : Json.t =
  let shared = X25519.x25519 (Json.field "scalar" to_bytes request) (Json.field "point" to_bytes request) in
  `Assoc [ ("bytes", Json.of_list Program_writer.of_small shared) ]

let is_ladder request : Json.t =
  let field, contract = Json.field "contract" Formula_contract.read request in
  `Assoc [ ("same", `Bool (contract = Ladder.ladder_contract field (Json.field "a24" Json.to_z request))) ]
