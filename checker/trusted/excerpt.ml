open Binary
open Object_file

type reference = { field : int; target : int; part : int option }
type range = { index : int; start : int; stop : int; references : reference list }
type t = { parts : (range * section) array; image : Image.image }

let max_file_bytes = 256 lsl 20
let max_image_bytes = 2 lsl 20

let read_file path : Object_file.t =
  let file =
    try
      let channel = open_in_bin path in
      Fun.protect ~finally:(fun () -> close_in channel) @@ fun () ->
      let length = in_channel_length channel in
      if length > max_file_bytes then reject "the object file is larger than %d MB" (max_file_bytes lsr 20);
      really_input_string channel length
    with Sys_error reason -> reject "cannot read the object file: %s" reason
  in
  if String.starts_with ~prefix:"\x7fELF" file then Elf_reader.read file
  else if String.starts_with ~prefix:"\x64\x86" file then Coff_reader.read file
  else if String.starts_with ~prefix:"MZ" file then Pe_reader.read file
  else if Macho_format.is_macho file then
    let macho = Macho_format.read file in
    if macho.linked then Macho_program.read macho else Macho_object.read macho
  else reject "the file is not an ELF, COFF, PE or Mach-O file for x86-64"

let is_code (file : Object_file.t) symbol = file.sections.(symbol.section).kind = Code

(* ELF writes a symbol's version after an @. *)
let unversioned name = List.hd (String.split_on_char '@' name)

(* The sections in which -flto keeps a compiler's own form of the code. *)
let is_for_lto (section : section) =
  List.exists (fun prefix -> String.starts_with ~prefix section.name) [ ".gnu.lto_"; ".llvm.lto" ]

let doubt_of (file : Object_file.t) entry =
  let is_namesake name = unversioned name = unversioned entry.symbol in
  let namesakes = List.filter (fun other -> is_namesake other.symbol) file.symbols in
  let is_elsewhere other = (other.section, other.offset) <> (entry.section, entry.offset) in
  match List.find_map (fun other -> other.doubt) namesakes with
  | Some _ as doubt -> doubt
  | None when List.exists is_elsewhere namesakes || List.exists is_namesake file.other_names ->
      Some "the name of several symbols in this file, and a call may reach another of them"
  | None when Array.exists is_for_lto file.sections ->
      Some "in an object made with -flto, whose machine code the linker makes afresh; check the linked file"
  | None -> None

let find_entry (file : Object_file.t) name =
  let globals = List.filter (fun symbol -> symbol.global && is_code file symbol) file.symbols in
  let name =
    match (name, List.sort_uniq compare (List.rev_map (fun symbol -> symbol.symbol) globals)) with
    | Some name, _ | None, [ name ] -> name
    | None, names -> Json.fail "the object has %d global functions: name one" (List.length names)
  in
  match List.find_opt (fun symbol -> symbol.symbol = name) file.symbols with
  | None -> reject "the object defines no function called %S" name
  | Some entry -> (
      let section = file.sections.(entry.section) in
      match section.kind with
      | Code when 0 <= entry.offset && entry.offset < String.length section.contents ->
          { entry with doubt = doubt_of file entry }
      | Code -> reject "no instruction follows the label %s" name
      | Constants -> reject "%s is in the section %s, which is not executable" name section.name
      | Unusable why -> reject "%s is in the section %s, which is %s" name section.name why)

let implied_relocation (file : Object_file.t) ~source ~field ~target =
  let from = file.sections.(source) and into = file.sections.(target) in
  match (from.address, into.address) with
  | Some here, Some there ->
      let addend = here + field + i32 from.contents field - there in
      (field, Relocation.reference ~name:into.name ~kind:into.kind ~target ~addend)
  | _ -> invalid_arg "Excerpt.implied_relocation"

let image_section ranges (range, section) : Image.section =
  let numbered = List.mapi (fun i r -> (i, r)) ranges in
  let position offset target =
    let is_meant i = List.for_all (fun { field; part; _ } -> field <> offset || part = Some i) range.references in
    List.find_opt (fun (i, r) -> r.index = target && is_meant i) numbered
  in
  let contents = Bytes.of_string (slice section.contents range.start (range.stop - range.start)) in
  let convert (offset, fixup) =
    let first = max offset range.start and last = min (offset + Relocation.width fixup) range.stop in
    let at = Z.of_int (first - range.start) in
    let unknown () = Image.Foreign (Json.nat_of_int (last - first)) in
    if first >= last then None
    else (
      (* The checker ignores these bytes. Zeros keep the hash the same from one object format to another. *)
      Bytes.fill contents (first - range.start) (last - first) '\000';
      match fixup with
      | Relative { target; addend } when last - first = 4 -> (
          match position offset target with
          | Some (i, r) -> Some (at, Image.Relative (Json.nat_of_int i, Z.of_int (addend - r.start)))
          | None -> Some (at, unknown ()))
      | Relative _ | Foreign _ -> Some (at, unknown ()))
  in
  let relocations = List.filter_map convert section.relocations in
  let is_code = match section.kind with Code -> true | Constants -> false | Unusable _ -> invalid_arg "Excerpt.cut" in
  let contents = List.init (Bytes.length contents) (fun i -> Z.of_int (Bytes.get_uint8 contents i)) in
  { contents; is_code; relocations }

let cut (file : Object_file.t) (entry : symbol) (ranges : range list) : t =
  let first = List.hd ranges in
  if first.index <> entry.section then invalid_arg "Excerpt.cut";
  if List.fold_left (fun total r -> total + r.stop - r.start) 0 ranges > max_image_bytes then
    reject "the code and constants that %s reaches span more than %d MB" entry.symbol (max_image_bytes lsr 20);
  let part range =
    let section = file.sections.(range.index) in
    let implied { field; target; _ } = implied_relocation file ~source:range.index ~field ~target in
    let relocations = Relocation.disjoint (List.map implied range.references @ section.relocations) in
    (range, { section with relocations })
  in
  let parts = List.map part ranges in
  { parts = Array.of_list parts;
    image =
      { sections = List.map (image_section ranges) parts;
        entry_section = Datatypes.O;
        entry_offset = Z.of_int (entry.offset - first.start) } }

let is_at excerpt (symbol : symbol) (part, offset) =
  let range, _ = excerpt.parts.(Json.int_of_nat part) in
  range.index = symbol.section && Z.equal offset (Z.of_int (symbol.offset - range.start))
