(* The decoder, and the semantics against this processor. Instructions are strings in hexadecimal. *)

let to_code json =
  let hex = Json.to_string json in
  String.init (String.length hex / 2) (fun i -> Char.chr (int_of_string ("0x" ^ String.sub hex (2 * i) 2)))

let map_codes f request = `List (Json.(field "codes" (to_list f) request))

(* As in [Execution.step], an instruction of more than 15 bytes is none. *)
let decode code =
  let most = min Reach.max_instruction_bytes (String.length code) in
  match Reach.decode_at code 0 with Some parsed when Z.to_int parsed.parsed_length <= most -> Some parsed | _ -> None

let list request =
  let one json = match decode (to_code json) with Some parsed -> `String (Listing.text parsed) | None -> `Null in
  map_codes one request

(* For each instruction: on how many states the two agreed, or the first difference. *)
let compare request =
  let random = Random.State.make [| Json.(field "seed" to_int request) |] in
  let impostor = Json.optional "impostor" to_code request and states = Json.(field "states" to_int request) in
  let rec trials code parsed left agreed : Json.t =
    if left = 0 then `Int agreed
    else
      match Hardware.trial random ?impostor code parsed with
      | Same -> trials code parsed (left - 1) (agreed + 1)
      | ModelFaults -> trials code parsed (left - 1) agreed
      | Differs difference -> `String difference
  in
  let one json =
    let code = to_code json in
    match decode code with Some parsed -> trials code parsed states 0 | None -> Json.expected "an instruction" json
  in
  map_codes one request

let features _ =
  let present = List.filter (fun (_, feature) -> Hardware.has_feature feature) Target.features in
  Json.of_list Json.of_string (List.map fst present)
