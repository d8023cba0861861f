open Binary
open Object_file

let cnt_uninitialized_data, lnk_info, lnk_remove, lnk_comdat, lnk_nreloc_ovfl = (0x80, 0x200, 0x800, 0x1000, 0x100_0000)
let mem_discardable, mem_execute, mem_read, mem_write = (0x200_0000, 0x2000_0000, 0x4000_0000, 0x8000_0000)
let class_external, class_static, class_label = (2, 3, 6)

(* Whatever their flags say, linkers and the loader rewrite these sections, or put them in writable memory. *)
let special_names = [ ".bss"; ".data"; ".debug"; ".didat"; ".edata"; ".idata"; ".pdata"; ".reloc"; ".rsrc"; ".tls" ]

(* Sections count from 0 here, and from 1 in the file. *)
type coff_symbol = { label : string; value : int; home : int; storage_class : int; auxiliaries : int }

(* A symbol's auxiliary records take up numbers of their own, which are [None]. *)
let read_symbols file names =
  let count = u32 file 12 in
  let starts = records file ~start:(u32 file 8) ~count ~bytes:18 in
  let symbols = Array.make count None in
  let rec read i =
    if i < count then (
      let at = starts.(i) in
      let label = if u32 file at = 0 then name_at names (u32 file (at + 4)) else name_at (slice file at 8) 0 in
      let number = u16 file (at + 12) and auxiliaries = u8 file (at + 17) in
      let home = if number >= 0xFF00 then -1 else number - 1 in
      symbols.(i) <- Some { label; value = u32 file (at + 8); home; storage_class = u8 file (at + 16); auxiliaries };
      read (i + 1 + auxiliaries))
  in
  read 0;
  symbols

let is_defined symbol = symbol.home >= 0 && List.mem symbol.storage_class [ class_external; class_static; class_label ]

let read file : t =
  if u16 file 16 <> 0 then reject "the COFF file is not an object";
  let headers = records file ~start:20 ~count:(u16 file 2) ~bytes:40 in
  let names =
    let start = u32 file 8 + (18 * u32 file 12) in
    slice file start (u32 file start)
  in
  let symbols = read_symbols file names in
  (* A long name is a slash and its offset among the names. *)
  let name_of at =
    let short = name_at (slice file at 8) 0 in
    match String.split_on_char '/' short with
    | [ ""; offset ] -> name_at names (Option.value (int_of_string_opt offset) ~default:(-1))
    | _ -> short
  in
  let flags at = u32 file (at + 36) in
  let kind_of at =
    if has (flags at) mem_write then Unusable "writable"
    else if has (flags at) (cnt_uninitialized_data lor lnk_info lor lnk_remove lor lnk_nreloc_ovfl lor mem_discardable)
            || u32 file (at + 12) (* VirtualAddress *) <> 0
            || List.exists (fun prefix -> String.starts_with ~prefix (name_of at)) special_names
    then Unusable "in a section that the linker treats specially"
    else if has (flags at) mem_execute then Code
    else if has (flags at) mem_read then Constants
    else Unusable "not readable"
  in
  let relocation source contents at =
    let offset = u32 file at in
    if offset >= String.length contents then malformed "a relocation lies outside its section";
    match (entry "symbol" symbols (u32 file (at + 4)), u16 file (at + 8)) with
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
    let empty = { name = name_of at; kind = kind_of at; contents = ""; address = None; relocations = [] } in
    if size at = 0 then empty
    else
      let contents = slice file (u32 file (at + 20)) (u32 file (at + 16)) in
      let starts = records file ~start:(u32 file (at + 24)) ~count:(u16 file (at + 32)) ~bytes:10 in
      let relocations = Relocation.disjoint (List.map (relocation i contents) (Array.to_list starts)) in
      { empty with contents; relocations }
  in
  (* The static symbols with auxiliary records name sections. *)
  let is_named s = not (s.storage_class = class_static && s.auxiliaries > 0) in
  let named = List.filter is_named (List.filter_map Fun.id (Array.to_list symbols)) in
  let defined, others = List.partition is_defined named in
  (* A COMDAT section is named by its first symbol. As in ELF, any copy of it may stand for that function. *)
  let leaders = Hashtbl.create 16 in
  List.iter (fun s -> Hashtbl.replace leaders s.home s.label) (List.rev defined);
  let label s =
    let leader = Hashtbl.find leaders s.home in
    let doubt =
      if has (flags (entry "section" headers s.home)) lnk_comdat && leader <> s.label then
        Some ("in the COMDAT section of " ^ leader ^ ", which another object's may replace")
      else if String.starts_with ~prefix:".weak." s.label then Some "only the fallback of a weak symbol"
      else None
    in
    { symbol = s.label; section = s.home; offset = s.value; global = s.storage_class = class_external; doubt }
  in
  { sections = Array.mapi section headers;
    symbols = List.map label defined;
    other_names = List.map (fun s -> s.label) others }
