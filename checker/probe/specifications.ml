(* Runs the Coq specifications of the primitives. A call is a name and inputs, as an exerciser takes them. *)

let to_bytes json =
  let hex = Json.to_string json in
  List.init (String.length hex / 2) (fun i -> Z.of_string_base 16 (String.sub hex (2 * i) 2))

let run name inputs =
  match (name, inputs) with
  | "sha512", [ message ] -> Some (Sha512.sha512 message)
  | "keypair", [ seed ] -> Some (Ed25519.ed25519_public_key seed)
  | "sign", [ key; message ] -> Some (Ed25519.ed25519_sign (List.filteri (fun i _ -> i < 32) key) message)
  | "verify", [ signature; message; key ] -> if Ed25519.ed25519_verify key message signature then Some [] else None
  | "public_key", [ scalar ] -> P256Ecdh.p256_public_key scalar
  | "is_valid", [ point ] -> Option.map (fun _ -> []) (P256Ecdh.valid_point point)
  | "ecdh", [ scalar; point ] -> P256Ecdh.p256_ecdh scalar point
  | _ -> Json.fail "no specification takes the call %S" name

let answer : Json.t -> Json.t = function
  | `List (name :: inputs) -> (
      match run (Json.to_string name) (List.map to_bytes inputs) with
      | Some bytes -> Json.of_bytes (List.map Z.to_int bytes)
      | None -> `Null)
  | json -> Json.expected "a call" json

let specified request = `List (Json.(field "calls" (to_list answer) request))
