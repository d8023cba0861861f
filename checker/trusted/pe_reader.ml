open Binary
open Object_file

(* [optional] is the optional header. Each section is a segment, and [extents] has the part that the file fills. *)
type image = { file : string; optional : string; segments : Mapping.segment array; extents : (int * int) array }

let export_table, import_table, base_relocation_table, tls_table, load_config_table, delay_import_table =
  (0, 1, 5, 9, 10, 13)

(* The address and the size of one of those tables. *)
let directory { optional; _ } number =
  let at = 112 + (8 * number) in
  if number < u32 optional 108 && u32 optional at <> 0 then Some (u32 optional at, u32 optional (at + 4)) else None

(* From there to the end of its section, or [bytes] if that is less. *)
let at_most image address bytes =
  match Mapping.locate image.extents address with
  | Some (i, offset) ->
      slice image.file (image.segments.(i).file_offset + offset) (min bytes (snd image.extents.(i) - offset))
  | None -> malformed "a table lies in no section"

let view image address bytes = if bytes = 0 then "" else slice (at_most image address bytes) 0 bytes

(* ---- What is written after loading. Each of these calls [patch] with an address and a number of bytes. ---- *)

let base_relocations image patch (address, size) =
  let table = view image address size in
  let rec block at =
    if at < size then (
      let page = u32 table at and bytes = u32 table (at + 4) in
      if bytes < 8 then malformed "a block of base relocations is too short";
      let relocate field = if u16 table field lsr 12 <> 0 then patch (page + (u16 table field land 0xFFF)) 8 in
      Array.iter relocate (records table ~start:(at + 8) ~count:((bytes - 8) / 2) ~bytes:2);
      block (at + bytes))
  in
  block 0

(* Each descriptor has a list of what it wants, and slots for their addresses. The numbers are offsets in it. *)
let imports image patch ~bytes ~wanted ~slots (address, _) =
  let left = ref (String.length image.file / 8) in
  let rec fill name slot =
    decr left;
    if !left < 0 then malformed "its imports are larger than it is";
    if i64 (view image name 8) 0 <> 0 then (patch slot 8; fill (name + 8) (slot + 8))
  in
  let rec from address =
    let descriptor = view image address bytes in
    let names = u32 descriptor wanted and first = u32 descriptor slots in
    if first <> 0 then (fill (if names = 0 then first else names) first; from (address + bytes))
  in
  from address

(* MinGW's start-up code adds the address of imported data to the places that a list names. Only a symbol tells where
   that list is, and the file may have none. So anything that looks like an entry counts: a slot, a place, a width. *)
let pseudo_relocations image patch ~is_slot =
  let scan (segment : Mapping.segment) =
    for word = 0 to (segment.file_bytes / 4) - 3 do
      let at = segment.file_offset + (4 * word) in
      match u8 image.file (at + 8) with
      | (8 | 16 | 32 | 64) as bits when is_slot (u32 image.file at) -> patch (u32 image.file (at + 4)) (bits / 8)
      | _ -> ()
    done
  in
  Array.iter scan image.segments

(* The pointer at that offset of a table, which is absolute. *)
let patch_through image patch table ~bytes at =
  if at + 8 <= String.length table && i64 table at <> 0 then
    patch Int64.(to_int (sub (String.get_int64_le table at) (String.get_int64_le image.optional 24))) bytes

(* It points to the stack cookie, and to the pointers through which the control-flow guards are called. *)
let load_config image patch (address, _) =
  let table = view image address (u32 (view image address 4) 0) in
  let is_set at = at + 4 <= String.length table && u32 table at <> 0 in
  if List.exists is_set [ 192; 196; 224 ] (* DynamicValueRelocTable *) then Mapping.refuse_text_relocations ();
  List.iter (patch_through image patch table ~bytes:8) [ 88; 112; 120; 216; 232; 280; 288; 296; 304; 312 ]

let read_patches image =
  let relocations = Array.map (fun _ -> []) image.segments and slots = Hashtbl.create 64 in
  let patch refers_to address bytes =
    let note i (start, size) =
      if start < address + bytes && address < start + size then
        relocations.(i) <- (address - start, Foreign { bytes; refers_to }) :: relocations.(i)
    in
    Array.iteri note image.extents
  in
  let by_loader = patch "an address that the loader fills in" in
  let slot address bytes = Hashtbl.replace slots address (); by_loader address bytes in
  let within number read = Option.iter read (directory image number) in
  within base_relocation_table (base_relocations image by_loader);
  within import_table (imports image slot ~bytes:20 ~wanted:0 ~slots:16);
  within delay_import_table (imports image slot ~bytes:32 ~wanted:16 ~slots:12);
  within tls_table (fun (address, _) -> patch_through image by_loader (view image address 24) ~bytes:4 16);
  within load_config_table (load_config image by_loader);
  pseudo_relocations image (patch "data of a DLL, through a pseudo-relocation") ~is_slot:(Hashtbl.mem slots);
  Array.map Relocation.disjoint relocations

(* ---- Names and sections ---- *)

let read_exports image (address, size) =
  let table = view image address 40 in
  let list ~count ~at ~bytes = view image (u32 table at) (bytes * u32 table count) in
  let addresses = list ~count:20 ~at:28 ~bytes:4 and names = list ~count:24 ~at:32 ~bytes:4 in
  let ordinals = list ~count:24 ~at:36 ~bytes:2 in
  let export i =
    let name = name_at (at_most image (u32 names (4 * i)) (max_name_bytes + 1)) 0 in
    let target = u32 addresses (4 * u16 ordinals (2 * i)) in
    (* An address within the table is the name of another DLL's function. *)
    if address <= target && target < address + size then Either.Right name
    else Mapping.export image.extents ~name ~doubt:None target
  in
  List.init (u32 table 24) export

let read_segment file at : Mapping.segment =
  let flags = u32 file (at + 36) and raw_bytes = u32 file (at + 16) in
  let address = u32 file (at + 12) and file_offset = u32 file (at + 20) in
  let bytes = if u32 file (at + 8) = 0 then raw_bytes else u32 file (at + 8) in
  let file_bytes = if file_offset = 0 then 0 else min bytes raw_bytes in
  (* The loader rounds both down. *)
  if address mod 4096 <> 0 || (file_bytes > 0 && file_offset mod 512 <> 0) then malformed "a section is not aligned";
  { address; bytes; file_offset; file_bytes; readable = has flags Coff_reader.mem_read;
    writable = has flags Coff_reader.mem_write; executable = has flags Coff_reader.mem_execute }

let read file : t =
  let header = u32 file 60 + 4 in
  if slice file (header - 4) 4 <> "PE\000\000" then reject "the file starts like a Windows program, and is none";
  let optional = slice file (header + 20) (u16 file (header + 16)) in
  if u16 file header <> 0x8664 || u16 optional 0 <> 0x20B then reject "the Windows program is not for x86-64";
  if u32 optional 32 < 4096 then reject "the program's sections are not aligned to pages, so all of it is writable";
  let count = u16 file (header + 2) in
  if count > 255 then malformed "it has too many sections";
  let headers = records file ~start:(header + 20 + String.length optional) ~count ~bytes:40 in
  let segments = Array.map (read_segment file) headers in
  let all f = List.map f (Array.to_list segments) in
  Mapping.check_apart ((0, u32 optional 60 (* SizeOfHeaders *)) :: all (fun s -> (s.address, s.bytes)));
  check_total_size file (all (fun s -> s.file_bytes));
  let image = { file; optional; segments; extents = Array.of_list (all (fun s -> (s.address, s.file_bytes))) } in
  let table = Coff_reader.read_table file ~header and patches = read_patches image in
  let section i at =
    let { Mapping.address; file_offset; file_bytes; _ } = segments.(i) and kind = Coff_reader.kind_of table at in
    let contents, relocations =
      match kind with Code | Constants -> (slice file file_offset file_bytes, patches.(i)) | Unusable _ -> ("", [])
    in
    { name = Coff_reader.section_name table at; kind; contents; address = Some address; relocations }
  in
  let exports = Option.fold (directory image export_table) ~none:[] ~some:(read_exports image) in
  let labels = Coff_reader.labels table headers in
  let symbols, other_names = List.partition_map Fun.id (List.rev_append (List.rev labels) exports) in
  if symbols = [] then
    reject "the program has no symbols: do not strip it, and give lld-link /debug:symtab; or export the function";
  { sections = Array.mapi section headers; symbols; other_names }
