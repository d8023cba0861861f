(* The requests for exponentiation: chain and roots. Nothing is returned that Coq's checks have not accepted. *)

let max_exponent_bits = 2048

let checked_chain exponent : Json.t =
  let chain = Field_chain_search.find exponent in
  if not (Chain.computes chain exponent) then failwith "an addition chain has the wrong exponent";
  let of_register r : Json.t = `Int (Z.to_int r) in
  let total count = `Int (List.fold_left (fun sum s -> sum + count s) 0 chain.steps) in
  let highest = List.fold_left (fun most (s : Chain.chain_step) -> Z.max most s.target) Z.zero chain.steps in
  let of_step (s : Chain.chain_step) : Json.t =
    `Assoc
      [ ("target", of_register s.target);
        ("source", of_register s.source);
        ("squarings", `Int (Json.int_of_nat s.squarings));
        ("factor", Option.fold ~none:`Null ~some:of_register s.factor) ]
  in
  `Assoc
    [ ("exponent", Json.of_z exponent);
      ("registers", of_register (Z.succ highest));
      ("result", of_register chain.result);
      ("steps", Json.of_list of_step chain.steps);
      ("squarings", total (fun s -> Json.int_of_nat s.squarings));
      ("multiplications", total (fun s -> Bool.to_int (s.factor <> None))) ]

let chain request =
  let exponent = Json.(field "exponent" to_z request) in
  if Z.sign exponent <= 0 || Z.numbits exponent > max_exponent_bits then
    Json.fail "the exponent must be at least 1 and have at most %d bits" max_exponent_bits;
  checked_chain exponent

(* The odd part of p - 1, as an exponent, takes any non-square to a root of unity of the greatest even order. *)
let root_of_unity p =
  let rec from candidate =
    if candidate > 100_000 then Json.fail "the modulus is not prime"
    else if Z.jacobi (Z.of_int candidate) p = -1 then Z.powm (Z.of_int candidate) (Roots.odd_part p) p
    else from (candidate + 1)
  in
  let z = from 2 in
  if Roots.is_root_of_unity p z then z else Json.fail "the modulus is not prime"

let methods = Roots.[ ("3mod4", ThreeModFour); ("5mod8", FiveModEight); ("tonelli-shanks", TonelliShanks) ]

let roots request : Json.t =
  let p = Json.field "modulus" Field_contract.to_modulus request in
  let z = root_of_unity p and exponent = Roots.root_exponent p in
  `Assoc
    [ ("inverse", checked_chain (Roots.inverse_exponent p));
      ("method", Json.of_choice methods (Roots.method_for p));
      ("exponent", Json.of_z exponent);
      ("chain", if Z.sign exponent = 0 then `Null else checked_chain exponent);
      ("twoAdicity", `Int (Z.to_int (Roots.two_adicity p)));
      ("rootOfUnity", Json.of_z z) ]
