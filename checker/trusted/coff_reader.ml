open Binary
open Object_file

let cnt_uninitialized_data, lnk_info, lnk_remove, lnk_comdat, lnk_nreloc_ovfl = (0x80, 0x200, 0x800, 0x1000, 0x100_0000)
let mem_discardable, mem_execute, mem_read, mem_write = (0x200_0000, 0x2000_0000, 0x4000_0000, 0x8000_0000)
let class_external, class_static, class_label = (2, 3, 6)

(* Whatever their flags say, linkers and the loader rewrite these sections, or put them in writable memory. *)
let special_names = [ ".bss"; ".data"; ".debug"; ".didat"; ".edata"; ".idata"; ".pdata"; ".reloc"; ".rsrc"; ".tls" ]

(* Sections count from 0 here, and from 1 in the file. *)
type coff_symbol = { label : string; value : int; home : int; storage_class : int; names_section : bool }
type table = { file : string; names : string; entries : coff_symbol option array }

(* A symbol's auxiliary records take up numbers of their own, which are [None]. *)
let read_table file ~header =
  let start = u32 file (header + 8) and count = u32 file (header + 12) in
  let starts = records file ~start ~count ~bytes:18 in
  let names = if start = 0 then "" else slice file (start + (18 * count)) (u32 file (start + (18 * count))) in
  let entries = Array.make count None in
  let rec read i =
    if i < count then (
      let at = starts.(i) in
      let label = if u32 file at = 0 then name_at names (u32 file (at + 4)) else name_at (slice file at 8) 0 in
      let number = u16 file (at + 12) and auxiliaries = u8 file (at + 17) in
      let home = if number >= 0xFF00 then -1 else number - 1 in
      let storage_class = u8 file (at + 16) and has_type = u16 file (at + 14) <> 0 in
      let names_section = storage_class = class_static && auxiliaries > 0 && not has_type in
      entries.(i) <- Some { label; value = u32 file (at + 8); home; storage_class; names_section };
      read (i + 1 + auxiliaries))
  in
  read 0;
  { file; names; entries }

let is_defined symbol = symbol.home >= 0 && List.mem symbol.storage_class [ class_external; class_static; class_label ]

(* A long name is a slash and its offset among the names, which a stripped program lacks. *)
let section_name { file; names; _ } at =
  let short = name_at (slice file at 8) 0 in
  match String.split_on_char '/' short with
  | [ ""; offset ] when names <> "" -> name_at names (Option.value (int_of_string_opt offset) ~default:(-1))
  | _ -> short

let kind_of table at =
  let flags = u32 table.file (at + 36) in
  if has flags mem_write then Unusable "writable"
  else if has flags (cnt_uninitialized_data lor lnk_info lor lnk_remove lor lnk_nreloc_ovfl lor mem_discardable)
          || List.exists (fun prefix -> String.starts_with ~prefix (section_name table at)) special_names
  then Unusable "in a section that the linker treats specially"
  else if has flags mem_execute then Code
  else if has flags mem_read then Constants
  else Unusable "not readable"

let labels table headers =
  let label s =
    if s.names_section then None
    else if not (is_defined s) then Some (Either.Right s.label)
    else (
      ignore (entry "section" headers s.home);
      let global = s.storage_class = class_external in
      Some (Left { symbol = s.label; section = s.home; offset = s.value; global; doubt = None }))
  in
  List.filter_map (fun s -> Option.bind s label) (Array.to_list table.entries)

let read file : t =
  if u16 file 16 <> 0 then reject "the COFF file is not an object";
  let headers = records file ~start:20 ~count:(u16 file 2) ~bytes:40 and table = read_table file ~header:0 in
  let flags at = u32 file (at + 36) in
  let kind_of at =
    if u32 file (at + 12) (* VirtualAddress *) = 0 then kind_of table at
    else Unusable "in a section that the linker treats specially"
  in
  let relocation source contents at =
    let offset = u32 file at in
    if offset >= String.length contents then malformed "a relocation lies outside its section";
    match (entry "symbol" table.entries (u32 file (at + 4)), u16 file (at + 8)) with
    | None, _ -> malformed "a relocation names no symbol"
    (* REL32 to REL32_5 count from 4 to 9 bytes past the field, which holds the addend. *)
    | Some symbol, distance when 4 <= distance && distance <= 9 ->
        let kind =
          if not (is_defined symbol) then Unusable "not defined in this object"
          else if symbol.home <> source && has (flags (entry "section" headers symbol.home)) lnk_comdat then
            Unusable "open to replacement by another object's definition"
          else kind_of (entry "section" headers symbol.home)
        in
        let addend = symbol.value + i32 contents offset - distance in
        (offset, Relocation.reference ~name:symbol.label ~kind ~target:symbol.home ~addend)
    | Some symbol, type_ ->
        let refers_to = symbol.label ^ " by an absolute address, where only RIP-relative is supported" in
        (offset, Foreign { bytes = (if type_ = 2 || type_ = 3 (* ADDR32, ADDR32NB *) then 4 else 8); refers_to })
  in
  let size at =
    match kind_of at with Code | Constants -> u32 file (at + 16) + (10 * u16 file (at + 32)) | Unusable _ -> 0
  in
  check_total_size file (List.map size (Array.to_list headers));
  let section i at =
    let empty = { name = section_name table at; kind = kind_of at; contents = ""; address = None; relocations = [] } in
    if size at = 0 then empty
    else
      let contents = slice file (u32 file (at + 20)) (u32 file (at + 16)) in
      let starts = records file ~start:(u32 file (at + 24)) ~count:(u16 file (at + 32)) ~bytes:10 in
      let relocations = Relocation.disjoint (List.map (relocation i contents) (Array.to_list starts)) in
      { empty with contents; relocations }
  in
  let symbols, other_names = List.partition_map Fun.id (labels table headers) in
  (* A COMDAT section is named by its first symbol. As in ELF, any copy of it may stand for that function. *)
  let leaders = Hashtbl.create 16 in
  List.iter (fun s -> Hashtbl.replace leaders s.section s.symbol) (List.rev symbols);
  let doubt s =
    let leader = Hashtbl.find leaders s.section in
    if has (flags headers.(s.section)) lnk_comdat && leader <> s.symbol then
      Some ("in the COMDAT section of " ^ leader ^ ", which another object's may replace")
    else if String.starts_with ~prefix:".weak." s.symbol then Some "only the fallback of a weak symbol"
    else None
  in
  let symbols = List.map (fun s -> { s with doubt = doubt s }) symbols in
  { sections = Array.mapi section headers; symbols; other_names }
