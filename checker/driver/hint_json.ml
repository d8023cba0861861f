(* The hints of [Certify.certify]. They are untrusted: a wrong one costs time, and nothing else. *)

let to_hint json : Certify.hint = WordProgram (Program_json.to_program json)
