type problem = { target : Guarantee.target; subject : Subject.t; excerpt : Excerpt.t }
type guess = { features : Instruction.feature list; stack_bytes : int; example : Z.t list }

type certificate = {
  problem : problem;
  proved_for : Guarantee.target;
  admitted : Z.t list;
  how : Certify.coq_method;
  instructions : int;
}

type refusal = { kind : string; rule : string; reason : string; place : Json.t option; counterexample : Json.t option }
type outcome = Certified of { certificate : certificate; jumped_over : Json.t option } | Refused of refusal

type advisor = {
  reach : Object_file.t -> Object_file.symbol -> Excerpt.range list;
  attempt : problem -> Json.t -> outcome;
  oracle : AlgebraCheck.oracle;
  read_hint : Json.t -> Certify.hint;
}

let certify problem { features; stack_bytes; example } oracle hint =
  if Option.is_some problem.subject.loop then invalid_arg "Verdict.certify";
  let proved_for = Target.narrow problem.target ~features ~stack_bytes in
  match Certify.certify oracle proved_for problem.subject.contract hint example problem.excerpt.image with
  | Certified (how, code) ->
      Ok { problem; proved_for; admitted = example; how; instructions = List.length code.lifted_run }
  | verdict -> Error verdict

let certify_loop problem { features; stack_bytes; example } oracle hints plan =
  let loop = Option.get problem.subject.loop and proved_for = Target.narrow problem.target ~features ~stack_bytes in
  match CertifyLoop.certify_loop oracle proved_for loop hints example problem.excerpt.image plan with
  | LoopCertified code ->
      let how : Certify.coq_method =
        match (loop.step_ensures, hints Window.Turn) with
        | SameAs _, _ -> ByEquivalence
        | _, Some _ -> ByHint
        | _, None -> ByAlgebra
      in
      let segments = [ code.setup_segment; code.turn_segment; code.back_segment; code.finish_segment ] in
      let run = List.concat_map (fun (segment : Segment.segment) -> segment.segment_run) segments in
      Ok { problem; proved_for; admitted = example; how; instructions = List.length run }
  | verdict -> Error verdict

let methods = Certify.[ ("equivalence", ByEquivalence); ("hint", ByHint); ("algebra", ByAlgebra) ]

(* All of it, since its hash stands for the function. *)
let of_image ({ sections; entry_section; entry_offset } : Image.image) : Json.t =
  let of_nat n = `Int (Json.int_of_nat n) and of_offset n = `Int (Z.to_int n) in
  let of_relocation : _ * Image.fixup -> Json.t = function
    | at, Relative (section, addend) -> `List [ of_offset at; of_nat section; Json.of_z addend ]
    | at, Foreign bytes -> `List [ of_offset at; of_nat bytes ]
  in
  let of_section ({ contents; is_code; relocations } : Image.section) : Json.t =
    let bytes = Json.of_bytes (List.map Z.to_int contents) in
    `Assoc [ ("code", `Bool is_code); ("bytes", bytes); ("relocations", Json.of_list of_relocation relocations) ]
  in
  let entry = `List [ of_nat entry_section; of_offset entry_offset ] in
  `Assoc [ ("entry", entry); ("sections", Json.of_list of_section sections) ]

let of_certificate { problem; proved_for; admitted; how; instructions } =
  let features = List.filter (fun (_, feature) -> proved_for.has_feature feature) Target.features in
  [ ("method", Json.of_choice methods how);
    ("features", Json.of_list Json.of_string (List.map fst features));
    ("stackBytes", `Int (Z.to_int proved_for.stack_bytes));
    ("instructions", `Int instructions);
    ("example", Json.of_list Json.of_z admitted);
    ("image", of_image problem.excerpt.image) ]

let answer advisor request : Json.t =
  let subject = Subject.of_request request and target = Target.of_request request in
  let file = Excerpt.read_file Json.(field "object" to_string request) in
  let entry = Excerpt.find_entry file Json.(optional "symbol" to_string request) in
  let problem = { target; subject; excerpt = Excerpt.cut file entry (advisor.reach file entry) } in
  let member name = Option.fold ~none:[] ~some:(fun value -> [ (name, value) ]) in
  let outcome =
    match entry.doubt with
    | None -> advisor.attempt problem request
    | Some why ->
        let reason = Printf.sprintf "the symbol %s is %s" entry.symbol why in
        Refused { kind = "unsafe"; rule = "symbol"; reason; place = None; counterexample = None }
  in
  let verdict =
    match outcome with
    | Certified { certificate; jumped_over } ->
        if certificate.problem != problem then invalid_arg "Verdict.answer: the certificate is for another request";
        (("certified", `Bool true) :: of_certificate certificate) @ member "jumpedOver" jumped_over
    | Refused { kind; rule; reason; place; counterexample } ->
        [ ("certified", `Bool false); ("kind", `String kind); ("rule", `String rule); ("reason", `String reason) ]
        @ member "place" place @ member "counterexample" counterexample
  in
  let text = Json.of_list Json.of_string (Lazy.force subject.text) in
  `Assoc (verdict @ [ ("symbol", `String entry.symbol); ("text", text) ])
