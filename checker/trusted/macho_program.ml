open Binary
open Object_file
open Macho_format

(* The types that each of these load commands may have. *)
let lc_dysymtab, lc_encryption_info, lc_dyld_info = ([ 0xB ], [ 0x21; 0x2C ], [ 0x22; 0x8000_0022 ])
let lc_dyld_exports_trie, lc_dyld_chained_fixups = ([ 0x8000_0033 ], [ 0x8000_0034 ])

(* The table whose offset and size a command has at [at]. *)
let table macho at command = slice macho.file (u32 command at) (u32 command (at + 4))

(* A number in LEB128, and where it ends. One of more than 56 bits comes out as at least 2^56. *)
let leb128 text start =
  let rec from at shift value =
    let digit = u8 text at land 0x7F in
    let value = value lor if shift < 56 then digit lsl shift else min digit 1 lsl 56 in
    if has (u8 text at) 0x80 then from (at + 1) (shift + 7) value else (value, at + 1)
  in
  from start 0 0

let after_string text at =
  match String.index_from_opt text (min at (String.length text)) '\000' with
  | Some zero -> zero + 1
  | None -> malformed "a name does not end"

(* ---- What the loader writes. It stays within the segment that a fixup names. ---- *)

let check_patched macho index =
  if not (entry "segment" macho.segments index).writable then Mapping.refuse_text_relocations ()

(* An opcode is the high half of a byte. [Sets] and [Patches] are followed by so many numbers. *)
type opcode = Sets of int | Names | Chooses_segment | Patches of int

let rebase_opcodes = [| Sets 0; Sets 0; Chooses_segment; Sets 1; Sets 0; Patches 0; Patches 1; Patches 1; Patches 2 |]

let bind_opcodes =
  [| Sets 0; Sets 0; Sets 1; Sets 0; Names; Sets 0; Sets 1; Chooses_segment; Sets 1; Patches 0; Patches 1; Patches 0;
     Patches 2 |]

let check_opcodes macho opcodes text =
  let rec skip numbers at = if numbers = 0 then at else skip (numbers - 1) (snd (leb128 text at)) in
  let rec from at segment =
    if at < String.length text then
      match entry "opcode" opcodes (u8 text at lsr 4) with
      | Sets numbers -> from (skip numbers (at + 1)) segment
      | Names -> from (after_string text (at + 1)) segment
      | Chooses_segment -> from (skip 1 (at + 1)) (u8 text at land 15)
      | Patches numbers ->
          check_patched macho segment;
          from (skip numbers (at + 1)) segment
  in
  from 0 0

let check_chains macho text =
  let starts = u32 text 4 in
  if u32 text 0 <> 0 then reject "the file has chained fixups of an unknown version";
  let check index at = if u32 text at <> 0 then check_patched macho index in
  Array.iteri check (records text ~start:(starts + 4) ~count:(u32 text starts) ~bytes:4)

let only macho types =
  match commands_of macho types with
  | [] -> None
  | [ command ] -> Some command
  | _ -> malformed "it repeats a load command"

let refuse_changes macho =
  let check types f = Option.iter f (only macho types) in
  check lc_dyld_info (fun command ->
      check_opcodes macho rebase_opcodes (table macho 8 command);
      List.iter (fun at -> check_opcodes macho bind_opcodes (table macho at command)) [ 16; 24; 32 ]);
  check lc_dyld_chained_fixups (fun command -> check_chains macho (table macho 8 command));
  check lc_dysymtab (fun command ->
      if u32 command 68 <> 0 || u32 command 76 <> 0 (* nextrel, nlocrel *) then
        reject "the file has relocations of the kind before Mac OS X 10.6; link it for a later system");
  check lc_encryption_info (fun command -> if u32 command 16 <> 0 then reject "the file is encrypted")

(* ---- What the loader finds by name ---- *)

let coalesced = Some "weak and exported, so the loader may take another image's definition; make it private"

(* A node of the trie has an optional export, and then edges, each with more of the name. *)
let read_exports macho trie =
  let holds_header (s : Mapping.segment) = s.file_offset = 0 && s.file_bytes > 0 in
  let base =
    match List.filter holds_header (Array.to_list macho.segments) with
    | [ segment ] -> segment.address
    | _ -> malformed "not one segment holds its header"
  in
  let extents = extents macho and found = ref [] and unread = ref (String.length trie) and pending = Stack.create () in
  let spend bytes = if bytes > !unread then malformed "its exports form no tree" else unread := !unread - bytes in
  let visit (prefix, node) =
    let size, info = leb128 trie node in
    let edge = ref (info + size + 1) in
    spend (!edge - node);
    if size > 0 then (
      let name = source_name (name_at prefix 0) and flags, rest = leb128 trie info in
      let export doubt = Mapping.export extents ~name ~doubt (base + fst (leb128 trie rest)) in
      (* With any other flag it is thread-local, absolute, another library's, or chosen by a resolver. *)
      found := (match flags with 0 -> export None | 4 -> export coalesced | _ -> Right name) :: !found);
    for _ = 1 to u8 trie (info + size) do
      let stop = after_string trie !edge in
      let child, next = leb128 trie stop and longer = prefix ^ slice trie !edge (stop - 1 - !edge) in
      spend (next - !edge);
      Stack.push (String.sub longer 0 (min (String.length longer) (max_name_bytes + 1)), child) pending;
      edge := next
    done
  in
  if trie <> "" then Stack.push ("", 0) pending;
  while not (Stack.is_empty pending) do visit (Stack.pop pending) done;
  !found

let read macho : Object_file.t =
  refuse_changes macho;
  let section { sectname; addr; size; offset; kind; _ } =
    let kind = Mapping.loaded_kind (Array.to_list macho.segments) ~address:addr ~offset ~size kind in
    let contents = match kind with Code | Constants -> slice macho.file offset size | Unusable _ -> "" in
    { name = sectname; kind; contents; address = Some addr; relocations = [] }
  in
  let place s home =
    (home, s.value - macho.headers.(home).addr, if s.is_weak && s.is_external then coalesced else None)
  in
  let exports types at =
    match only macho types with Some command -> read_exports macho (table macho at command) | None -> []
  in
  (* The loader reads only the exports, and debuggers the symbols. *)
  let all = List.concat_map Fun.id [ labels macho ~place; exports lc_dyld_info 40; exports lc_dyld_exports_trie 8 ] in
  let symbols, other_names = List.partition_map Fun.id all in
  { sections = Array.map section macho.headers; symbols; other_names }
