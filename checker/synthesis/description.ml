(* The requests about fields and their contracts. *)

let of_count n : Json.t = `Int (Json.int_of_nat n)

let of_field (field : Field.field) : Json.t =
  let p = field.modulus and of_bounds = Json.of_list Program_writer.of_interval in
  `Assoc
    ([ ("modulus", Json.of_z p);
       ("strategy", Json.of_choice Field_contract.strategies field.field_strategy);
       ("limbs", of_count field.limb_count);
       ("bits", `Int (Z.to_int (Field.modulus_bits p)));
       ("bytes", of_count (Field.byte_count p));
       ("weights", Json.of_list Json.of_z (Field.limb_weights field));
       ("tight", of_bounds (Field.tight_bounds field));
       ("loose", of_bounds (Field.loose_bounds field)) ]
    @ match field.field_word with Word32 -> [ ("word", `Int 32) ] | Word64 -> [])

let field request = of_field (Field_contract.to_field request)
let lane_field request = of_field (Lane_contract.to_field request)

let members ({ contract; text; _ } : Subject.t) =
  [ ("arguments", Json.of_list Program_writer.of_argument contract.arguments);
    ("text", Json.of_list Json.of_string (Lazy.force text));
    ("example", Json.of_list Json.of_z (Field_judge.example contract)) ]

let describe request : Json.t = `Assoc (members (Subject.of_request request))
