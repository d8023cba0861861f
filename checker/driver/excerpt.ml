(* Trusted. Cuts an image for the checker out of an object file.

   Any choice of ranges gives an image that is true of the file: a smaller one only lets the function do less. So the
   choice itself, which [Reach] makes, is not trusted. *)

open Object_file

(* The bytes from [start] up to [stop] of a section. *)
type range = { index : int; start : int; stop : int }

type t = {
  (* In the order of the image's sections. The first holds the entry point. *)
  parts : (range * section) array;
  image : Image.image;
}

let max_file_bytes = 256 lsl 20
let max_image_bytes = 2 lsl 20

let read_file path : Object_file.t =
  let file =
    try
      let channel = open_in_bin path in
      Fun.protect ~finally:(fun () -> close_in channel) @@ fun () ->
      let length = in_channel_length channel in
      if length > max_file_bytes then Json.fail "the object file is larger than %d MB" (max_file_bytes lsr 20);
      really_input_string channel length
    with Sys_error reason -> Json.fail "cannot read the object file: %s" reason
  in
  if String.starts_with ~prefix:"\x7fELF" file then Elf_reader.read file
  else if String.starts_with ~prefix:"\x64\x86" file then Coff_reader.read file
  else Json.fail "the file is neither an ELF nor a COFF object for x86-64"

(* A linked file has no relocations. But any four bytes at [field] hold the distance to some offset from the start of
   any other section, and saying so lets the checker follow a reference from one section into another. *)
let implied_relocation (file : Object_file.t) ~source ~field ~target =
  let from = file.sections.(source) and into = file.sections.(target) in
  match (from.address, into.address) with
  | Some here, Some there ->
      let addend = here + field + i32 from.contents field - there in
      (field, reference ~name:into.name ~kind:into.kind ~target ~addend)
  | _ -> invalid_arg "Excerpt.implied_relocation"

let image_section ranges (range, section) : Image.section =
  let position target = List.find_opt (fun (_, r) -> r.index = target) (List.mapi (fun i r -> (i, r)) ranges) in
  let contents = Bytes.of_string (slice section.contents range.start (range.stop - range.start)) in
  let convert (offset, fixup) =
    let first = max offset range.start and last = min (offset + fixup_bytes fixup) range.stop in
    let at = Z.of_int (first - range.start) in
    let unknown () = Image.Foreign (Json.nat_of_int (last - first)) in
    if first >= last then None
    else (
      (* The checker ignores these bytes. Zeros keep the hash the same from one object format to another. *)
      Bytes.fill contents (first - range.start) (last - first) '\000';
      match fixup with
      | Relative { target; addend } when last - first = 4 -> (
          match position target with
          | Some (i, r) -> Some (at, Image.Relative (Json.nat_of_int i, Z.of_int (addend - r.start)))
          | None -> Some (at, unknown ()))
      | Relative _ | Foreign _ -> Some (at, unknown ()))
  in
  let relocations = List.filter_map convert section.relocations in
  let is_code = match section.kind with Code -> true | Constants -> false | Unusable _ -> invalid_arg "Excerpt.cut" in
  let contents = List.init (Bytes.length contents) (fun i -> Z.of_int (Bytes.get_uint8 contents i)) in
  { contents; is_code; relocations }

(* [references] are the (source, field, target) for [implied_relocation]. *)
let cut (file : Object_file.t) (entry : symbol) (ranges : range list) references : t =
  let first = List.hd ranges in
  if first.index <> entry.section then invalid_arg "Excerpt.cut";
  if List.fold_left (fun total r -> total + r.stop - r.start) 0 ranges > max_image_bytes then
    Json.fail "the code and constants that %s reaches span more than %d MB" entry.symbol (max_image_bytes lsr 20);
  let part range =
    let section = file.sections.(range.index) in
    let implied (source, field, target) =
      if source = range.index then Some (implied_relocation file ~source ~field ~target) else None
    in
    (range, { section with relocations = disjoint (List.filter_map implied references @ section.relocations) })
  in
  let parts = List.map part ranges in
  { parts = Array.of_list parts;
    image =
      { sections = List.map (image_section ranges) parts;
        entry_section = Datatypes.O;
        entry_offset = Z.of_int (entry.offset - first.start) } }
