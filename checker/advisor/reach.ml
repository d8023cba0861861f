(* Finds the parts of an object file that a function can reach, by following its branches both ways.
   A mistake here can only cause a refusal: see [Excerpt]. *)

open Object_file

let max_instruction_bytes = 15

(* Four times what the lifter will run, since it takes only one side of each branch. *)
let max_instructions = 200_000
let max_sections = 256

(* How far to either side of an address in read-only data the function may then read. *)
let data_window = 16384

let decode_at contents offset =
  let fetch position =
    let at = offset + Z.to_int position in
    if 0 <= at && at < String.length contents then Some (Z.of_int (String.get_uint8 contents at)) else None
  in
  Parser.parse Decoder.decode fetch

let section_at (file : Object_file.t) address =
  let starts_before (_, section) = match section.address with Some start -> start <= address | None -> false in
  let later (i, a) (j, b) = if b.address >= a.address then (j, b) else (i, a) in
  match List.filter starts_before (List.of_seq (Array.to_seqi file.sections)) with
  | [] -> None
  | first :: others -> Some (fst (List.fold_left later first others))

(* [first] is the number that the first of these parts will have. *)
let ranges ?(first = 0) ?(data_window = data_window) (file : Object_file.t) (entry : symbol) =
  let ranges = ref [] and references = ref [] in
  let visited = Hashtbl.create 1024 and pending = Stack.create () and relocations = Hashtbl.create 64 in
  let note index (at, fixup) = Hashtbl.add relocations (index, at) fixup in
  Array.iteri (fun index (section : section) -> List.iter (note index) section.relocations) file.sections;
  let cover index start stop =
    let clamp offset = max 0 (min offset (String.length file.sections.(index).contents)) in
    let start = clamp start and stop = clamp stop in
    let widen (r : Excerpt.range) =
      if r.index = index then { r with start = min r.start start; stop = max r.stop stop } else r
    in
    if List.exists (fun (r : Excerpt.range) -> r.index = index) !ranges then ranges := List.map widen !ranges
    else if List.length !ranges < max_sections then ranges := !ranges @ [ { index; start; stop; references = [] } ]
  in
  let target_of index field width next =
    let section = file.sections.(index) in
    let through = function Relative { target; addend } -> Some (target, addend + next - field) | Foreign _ -> None in
    match (width, Hashtbl.find_opt relocations (index, field), section.address) with
    | Instruction.Byte, _, _ -> Some (index, next + String.get_int8 section.contents field)
    | _, Some fixup, _ -> through fixup
    | _, None, address -> (
        let offset = next + Binary.i32 section.contents field in
        match Option.bind address (fun start -> section_at file (start + offset)) with
        | Some target when target <> index ->
            references := (index, field, target) :: !references;
            through (snd (Excerpt.implied_relocation file ~source:index ~field ~target))
        | _ -> Some (index, offset))
  in
  let visit (index, offset) =
    let contents = file.sections.(index).contents in
    match decode_at contents offset with
    | Some parsed when offset + Z.to_int parsed.parsed_length <= String.length contents ->
        let next = offset + Z.to_int parsed.parsed_length in
        let branches = match parsed.parsed_value with JMP | JCC _ | CALL -> true | _ -> false in
        let follow (index, offset) =
          match file.sections.(index).kind with
          | Code when branches -> Stack.push (index, offset) pending
          | Code -> cover index offset (offset + 1)
          | Constants | Unusable _ -> cover index (offset - data_window) (offset + data_window)
        in
        cover index offset next;
        let locate (position, width) = target_of index (offset + Z.to_int position) width next in
        Option.iter follow (Option.bind parsed.relative_field locate);
        if parsed.parsed_value <> JMP && parsed.parsed_value <> RET then Stack.push (index, next) pending
    | _ -> cover index offset (offset + max_instruction_bytes)
  in
  Stack.push (entry.section, entry.offset) pending;
  while (not (Stack.is_empty pending)) && Hashtbl.length visited < max_instructions do
    let place = Stack.pop pending in
    if not (Hashtbl.mem visited place) then (
      Hashtbl.add visited place ();
      visit place)
  done;
  let parts = List.mapi (fun i (r : Excerpt.range) -> (r.index, first + i)) !ranges in
  let with_references (r : Excerpt.range) =
    let own (source, field, target) =
      if source = r.index then Some { Excerpt.field; target; part = List.assoc_opt target parts } else None
    in
    { r with references = List.filter_map own !references }
  in
  List.map with_references !ranges
