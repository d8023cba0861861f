(* The members of a variant that come from its label. *)

let members (label : Labels.label) =
  [ ("name", `String label.label_name);
    ("features", Json.of_list (Json.of_choice Target.features) label.label_features) ]
