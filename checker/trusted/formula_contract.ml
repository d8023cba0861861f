open Formula

let max_values = 1000
let max_depth = 200

let to_expression to_value json =
  let rec read depth (json : Json.t) =
    if depth > max_depth then Json.fail "an expression is nested more than %d deep" max_depth;
    let part = read (depth + 1) in
    match json with
    | `List [ `String "+"; a; b ] -> SumOf (part a, part b)
    | `List [ `String "-"; a; b ] -> DifferenceOf (part a, part b)
    | `List [ `String "*"; a; b ] -> ProductOf (part a, part b)
    | `List [ `String "half"; a ] -> HalfOf (part a)
    | `List [ `String "choose"; bit; a; b ] -> ChoiceOf (part bit, part a, part b)
    | `String text when Json.is_numeral text -> Literal (Z.of_string text)
    | value -> Value (Json.nat_of_int (to_value value))
  in
  read 0 json

let rec chooses_by bits = function
  | Value _ | Literal _ -> true
  | SumOf (a, b) | DifferenceOf (a, b) | ProductOf (a, b) -> chooses_by bits a && chooses_by bits b
  | HalfOf a -> chooses_by bits a
  | ChoiceOf (Value bit, a, b) -> List.mem (Json.int_of_nat bit) bits && chooses_by bits a && chooses_by bits b
  | ChoiceOf _ -> false

let to_name json =
  let name = Json.to_string json in
  Program_json.check_identifier "name" name;
  name

let to_declaration field json : FormulaContract.declaration =
  let forms = Signature.[ ("tight", Tight); ("loose", Loose); ("reduced", Reduced) ] in
  let to_form = Json.to_choice (("narrow", FormulaContract.narrow_form field) :: forms) in
  let name = Json.field "name" to_name json and elements = Json.(field "elements" (to_list to_name) json) in
  let passing = Json.(field "passed" (to_choice Program_json.passings) json) in
  if elements = [] || (passing = Scalar && elements <> [ name ]) then Json.fail "%s has the wrong elements" name;
  { declared_name = name;
    declared_passing = passing;
    declared_form = Option.value (Json.optional "form" to_form json) ~default:Signature.Tight;
    declared_elements = elements }

let read json : Field.field * Contract.contract =
  let field = Field_contract.to_field json and formula = Json.field "formula" Fun.id json in
  if Json.(field "version" to_int formula) <> 1 then Json.fail "this Fieldsmith reads formulas of version 1 only";
  let declarations = Json.field "arguments" (Json.to_list (to_declaration field)) formula in
  let elements_unless passings =
    List.filter (fun (d : FormulaContract.declaration) -> not (List.mem d.declared_passing passings)) declarations
    |> List.concat_map (fun (d : FormulaContract.declaration) -> d.declared_elements)
  in
  let numbers = Hashtbl.create 64 in
  let define name =
    if Hashtbl.length numbers = max_values then Json.fail "the formula has more than %d values" max_values;
    Hashtbl.add numbers name (Hashtbl.length numbers)
  in
  let number name = try Hashtbl.find numbers name with Not_found -> Json.fail "the formula gives %s no value" name in
  let to_line = function
    | `List [ name; expression ] ->
        let line = (to_name name, to_expression (fun value -> number (to_name value)) expression) in
        define (fst line);
        line
    | json -> Json.expected "a name and an expression" json
  in
  List.iter define (elements_unless [ OutArray ]);
  let bits = List.map number (elements_unless [ InArray; OutArray; InOutArray ]) in
  let lines = List.rev (List.rev_map to_line Json.(field "lines" (to_list Fun.id) formula)) in
  if not (List.for_all (fun (_, line) -> chooses_by bits line) lines) then Json.fail "only a bit can choose";
  let results = List.map number (elements_unless [ Scalar; InArray ]) in
  if results = [] || List.length results > max_values then Json.fail "a formula writes 1 to %d elements" max_values;
  let aliasing = Json.flag "inPlace" ~default:true json in
  let contract = FormulaContract.formula_contract field declarations lines aliasing in
  Program_json.check_names contract.arguments;
  (field, contract)
