(* The request "library": the routines of a library, from which a header is printed. *)

open Language

let exported request =
  match Libraries.library_routines (Json.field "library" Library_json.read request) with
  | Some routines -> routines
  | None -> Json.fail "the options of this library fail a test that its theorem needs"

let rec callees = function
  | Call (callee, _) -> [ callee ]
  | Then (a, b) | If (_, a, b) -> callees a @ callees b
  | While (_, body) -> callees body
  | Skip | SetVariable _ | Reveal _ | Put _ | Trap -> []

(* One routine of each name, each after its callees. Two that differ would be printed as one, so they are refused. *)
let reached routines =
  let outline = Routine_writer.of_routine ~contents:(fun table -> Json.of_z table.table_count) in
  let seen = Hashtbl.create 64 and order = ref [] in
  let rec visit routine =
    let name = routine_name routine in
    let copies = Hashtbl.find_all seen name in
    if not (List.memq routine copies) then (
      (match routine with Procedure (_, _, _, body) -> List.iter visit (callees body) | Kernel _ -> ());
      (match Hashtbl.find_opt seen name with
      | None -> order := routine :: !order
      | Some other -> if outline other <> outline routine then failwith ("two different routines are named " ^ name));
      Hashtbl.replace seen name routine)
  in
  List.iter visit routines;
  List.rev !order

let describe request : Json.t =
  let routines = exported request in
  let contents table = Json.of_list Json.of_z (table.table_contents ()) in
  `Assoc
    [ ("exported", Json.of_list (fun routine -> `String (routine_name routine)) routines);
      ("routines", Json.of_list (Routine_writer.of_routine ~contents) (reached routines)) ]
