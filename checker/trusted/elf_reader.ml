open Binary
open Object_file

let sht_progbits, sht_symtab, sht_rela, sht_rel, sht_dynsym, sht_group, sht_crel = (1, 2, 4, 9, 11, 17, 0x4000_0014)
let shf_write, shf_alloc, shf_execinstr, shf_merge, shf_group = (0x1, 0x2, 0x4, 0x10, 0x200)
let stb_local, stb_global = (0, 1)
let stt_notype, stt_func, stt_section, stt_file, stt_gnu_ifunc = (0, 2, 3, 4, 10)
let stv_default = 0
let shn_loreserve = 0xFF00

type header = { name : string; type_ : int; flags : int; addr : int; offset : int; size : int; link : int; info : int }
type elf_symbol = { label : string; binding : int; symbol_type : int; visibility : int; shndx : int; value : int }

let contents file header = slice file header.offset header.size

let table file header ~bytes =
  if header.size mod bytes <> 0 then malformed "%s ends within an entry" header.name;
  records file ~start:header.offset ~count:(header.size / bytes) ~bytes

let read_headers file =
  if u16 file 60 = 0 then reject "the file has no section headers, or too many";
  if u16 file 58 <> 64 then malformed "its section headers have the wrong size";
  let starts = records file ~start:(i64 file 40) ~count:(u16 file 60) ~bytes:64 in
  let names =
    let at = entry "section" starts (u16 file 62) in
    slice file (i64 file (at + 24)) (i64 file (at + 32))
  in
  let read at =
    { name = name_at names (u32 file at); type_ = u32 file (at + 4); flags = u32 file (at + 8);
      addr = i64 file (at + 16); offset = i64 file (at + 24); size = i64 file (at + 32);
      link = u32 file (at + 40); info = u32 file (at + 44) }
  in
  Array.map read starts

let of_type headers type_ = List.filter (fun header -> header.type_ = type_) (Array.to_list headers)

let read_symbols file headers type_ =
  match of_type headers type_ with
  | [] -> [||]
  | [ header ] ->
      let names = contents file (entry "section" headers header.link) in
      let read at =
        { label = name_at names (u32 file at); binding = u8 file (at + 4) lsr 4; symbol_type = u8 file (at + 4) land 15;
          visibility = u8 file (at + 5) land 3; shndx = u16 file (at + 6); value = i64 file (at + 8) }
      in
      Array.map read (table file header ~bytes:24)
  | _ -> malformed "it has several symbol tables"

let is_defined symbol = symbol.shndx > 0 && symbol.shndx < shn_loreserve

(* A section's symbol has the name of its section. *)
let name_of headers symbol =
  if is_defined symbol && symbol.symbol_type = stt_section then (entry "section" headers symbol.shndx).name
  else symbol.label

(* Weak, or one of a kind like it, such as GNU's unique symbols. *)
let is_weak symbol = symbol.binding <> stb_local && symbol.binding <> stb_global

(* Whatever their flags say, linkers rewrite or replace these sections, or put them in writable memory. *)
let special_names =
  [ ".bss"; ".ctors"; ".data"; ".debug"; ".dtors"; ".eh_frame"; ".fini_array"; ".gnu"; ".got"; ".init_array"; ".ldata";
    ".note"; ".preinit_array"; ".sframe"; ".stab"; ".tdata" ]

let kind_of ~linked header =
  let known_flags = shf_alloc lor shf_execinstr lor shf_group lor 0x20_0000 (* retain *) lor 0x1000_0000 (* large *) in
  if has header.flags shf_write then Unusable "writable"
  else if not (has header.flags shf_alloc) then Unusable "not loaded at run time"
  else if header.name = ".plt" || String.starts_with ~prefix:".plt." header.name then
    Unusable "the table through which the loader chooses a definition; make the callee hidden, and not indirect"
  else if has header.flags shf_merge && not linked then Unusable "in a section that the linker may rearrange"
  else if
    header.type_ <> sht_progbits
    || (has header.flags (lnot known_flags) && not linked)
    || List.exists (fun prefix -> String.starts_with ~prefix header.name) special_names
  then Unusable "in a section that the linker treats specially"
  else if has header.flags shf_execinstr then Code
  else Constants

(* ---- Relocatable objects ---- *)

(* The number and the name of each section's group. A linker may replace a whole group by another of that name. *)
let read_groups file headers symbols =
  let groups = Array.make (Array.length headers) None in
  let join group at =
    let member = u32 file at in
    if entry "section" groups member <> None then malformed "a section is in two groups";
    groups.(member) <- Some group
  in
  let read number header =
    let group = (number, name_of headers (entry "symbol" symbols header.info)) in
    Array.iteri (fun i at -> if i > 0 then join group at) (table file header ~bytes:4)
  in
  List.iteri read (of_type headers sht_group);
  groups

(* How many bytes before and from its offset a relocation may change. Linkers also rewrite the instructions around
   references to the GOT and to thread-local storage. *)
let reach = function
  | 1 | 24 (* 64, PC64 *) -> (0, 8)
  | 10 | 11 (* 32, 32S *) -> (0, 4)
  | 9 | 41 (* GOTPCREL, GOTPCRELX *) -> (2, 4)
  | 42 (* REX_GOTPCRELX *) -> (3, 4)
  | _ -> (8, 24)

let read_relocation file headers kinds groups symbols ~source at =
  let offset = i64 file at and type_ = u32 file (at + 8) and addend = i64 file (at + 16) in
  let symbol = entry "symbol" symbols (u32 file (at + 12)) in
  let name = name_of headers symbol in
  if offset < 0 || offset >= headers.(source).size then malformed "a relocation lies outside its section";
  let kind =
    if not (is_defined symbol) then Unusable "not defined in this object"
    else
      let group = entry "section" groups symbol.shndx in
      if symbol.symbol_type > stt_section then Unusable "thread-local, or chosen at run time"
      else if is_weak symbol || (group <> None && group <> groups.(source)) then
        Unusable "open to replacement by another object's definition"
      else
        match kinds.(symbol.shndx) with
        | (Code | Constants) when symbol.binding = stb_global && symbol.visibility = stv_default ->
            Unusable ("open to interposition once it is in a shared library; make " ^ name ^ " hidden or local")
        | kind -> kind
  in
  match (type_, kind) with
  | (2 | 4) (* PC32, PLT32 *), _ ->
      (offset, Relocation.reference ~name ~kind ~target:symbol.shndx ~addend:(symbol.value + addend))
  | _ ->
      let before, after = reach type_ in
      let refers_to =
        match kind with
        | Unusable why -> Printf.sprintf "%s, which is %s" name why
        | Code | Constants -> name ^ " by an absolute address or through a table, where only RIP-relative is supported"
      in
      (offset - before, Foreign { bytes = before + after; refers_to })

let read_relocations file headers kinds groups symbols =
  if of_type headers sht_rel <> [] || of_type headers sht_crel <> [] then
    reject "only RELA relocations are supported";
  check_total_size file (List.map (fun header -> header.size) (of_type headers sht_rela));
  let relocations = Array.make (Array.length headers) [] in
  let read header =
    let source = header.info in
    if (entry "section" headers header.link).type_ <> sht_symtab then malformed "%s has no symbol table" header.name;
    let add at =
      relocations.(source) <- read_relocation file headers kinds groups symbols ~source at :: relocations.(source)
    in
    match entry "section" kinds source with
    | Code | Constants -> Array.iter add (table file header ~bytes:24)
    | Unusable _ -> ()
  in
  List.iter read (of_type headers sht_rela);
  Array.map Relocation.disjoint relocations

(* ---- Linked files ---- *)

type segment = { p_type : int; p_flags : int; p_offset : int; p_vaddr : int; p_filesz : int; p_memsz : int }

let read_segments file =
  if u16 file 54 <> 56 || u16 file 56 > 256 then malformed "its program headers have the wrong size";
  let read at =
    { p_type = u32 file at; p_flags = u32 file (at + 4); p_offset = i64 file (at + 8); p_vaddr = i64 file (at + 16);
      p_filesz = i64 file (at + 32); p_memsz = i64 file (at + 40) }
  in
  List.map read (Array.to_list (records file ~start:(i64 file 32) ~count:(u16 file 56) ~bytes:56))

let refuse_text_relocations file segments =
  let check at =
    let tag = i64 file at and value = u32 file (at + 8) in
    if tag = 22 (* DT_TEXTREL *) || (tag = 30 (* DT_FLAGS *) && has value 4 (* DF_TEXTREL *)) then
      Mapping.refuse_text_relocations ()
  in
  let check_dynamic s = Array.iter check (records file ~start:s.p_offset ~count:(s.p_filesz / 16) ~bytes:16) in
  List.iter check_dynamic (List.filter (fun s -> s.p_type = 2 (* PT_DYNAMIC *)) segments)

(* The loader reads only program headers. *)
let loaded_kind segments header =
  let mapping s : Mapping.segment =
    { address = s.p_vaddr; bytes = s.p_memsz; file_offset = s.p_offset; file_bytes = s.p_filesz;
      executable = has s.p_flags 1; writable = has s.p_flags 2; readable = has s.p_flags 4 }
  in
  let loaded = List.map mapping (List.filter (fun s -> s.p_type = 1 (* PT_LOAD *)) segments) in
  Mapping.loaded_kind loaded ~address:header.addr ~offset:header.offset ~size:header.size

(* ---- Both ---- *)

let read file : t =
  if slice file 4 3 <> "\002\001\001" || u16 file 18 <> 62 then reject "the ELF file is not for x86-64";
  let linked =
    match u16 file 16 with 1 -> false | 2 | 3 -> true | _ -> reject "the ELF file is not an object or a program"
  in
  let headers = read_headers file in
  let symbols = read_symbols file headers sht_symtab in
  let groups = if linked then Array.map (fun _ -> None) headers else read_groups file headers symbols in
  let kinds = Array.map (kind_of ~linked) headers in
  let kinds, relocations =
    if linked then (
      let segments = read_segments file in
      refuse_text_relocations file segments;
      (Array.map2 (loaded_kind segments) headers kinds, Array.map (fun _ -> []) headers))
    else (kinds, read_relocations file headers kinds groups symbols)
  in
  let size i header = match kinds.(i) with Code | Constants -> header.size | Unusable _ -> 0 in
  check_total_size file (Array.to_list (Array.mapi size headers));
  let section i header =
    { name = header.name; kind = kinds.(i); relocations = relocations.(i);
      contents = (if size i header = 0 then "" else contents file header);
      address = (if linked && has header.flags shf_alloc then Some header.addr else None) }
  in
  (* The copies of a group that is named after a function all claim to be that function, so any of them may stand. *)
  let doubt s =
    match groups.(s.shndx) with
    | _ when s.symbol_type = stt_gnu_ifunc -> Some "an indirect function: its code only chooses the code that runs"
    | Some (_, name) when name <> s.label -> Some ("in the group " ^ name ^ ", which another object's may replace")
    | None when is_weak s && not linked -> Some "weak, so another object's definition may replace it"
    | _ -> None
  in
  let label s =
    if is_defined s && List.mem s.symbol_type [ stt_notype; stt_func; stt_gnu_ifunc ] then
      let home = entry "section" headers s.shndx in
      let offset = if linked then s.value - home.addr else s.value in
      Either.Left { symbol = s.label; section = s.shndx; offset; global = s.binding <> stb_local; doubt = doubt s }
    else Right s.label
  in
  (* The loader reads only the second table, and debuggers the first. *)
  let all = Array.to_list (Array.append symbols (read_symbols file headers sht_dynsym)) in
  let is_named s = s.label <> "" && s.symbol_type <> stt_section && s.symbol_type <> stt_file in
  let symbols, other_names = List.partition_map label (List.filter is_named all) in
  { sections = Array.mapi section headers; symbols; other_names }
