open Binary
open Object_file

type header = { sectname : string; addr : int; size : int; offset : int; reloff : int; nreloc : int; kind : kind }

type nlist = {
  label : string;
  home : int option;
  value : int;
  is_debug : bool;
  is_external : bool;
  is_private : bool;
  is_weak : bool;
  is_alternate : bool;
  is_resolver : bool;
}

type t = {
  file : string;
  linked : bool;
  commands : (int * string) list;
  segments : Mapping.segment array;
  headers : header array;
  nlists : nlist array;
}

let mh_magic, mh_magic_64 = ("\xce\xfa\xed\xfe", "\xcf\xfa\xed\xfe")
let fat_magic, fat_magic_64 = ("\xca\xfe\xba\xbe", "\xca\xfe\xba\xbf")
let cpu_type_x86_64, cpu_type_arm64 = (0x100_0007, 0x100_000C)
let lc_segment, lc_symtab, lc_segment_64 = (0x1, 0x2, 0x19)

let is_macho file =
  List.exists (fun prefix -> String.starts_with ~prefix file) [ mh_magic; mh_magic_64; fat_magic; fat_magic_64 ]

let refuse_processor types =
  if List.mem cpu_type_arm64 types then reject "the Mach-O file is for arm64, not for x86-64; build with -arch x86_64"
  else reject "the Mach-O file is not for x86-64"

(* The table of a universal file is big-endian. *)
let thin file =
  let append number byte = min (1 lsl 48) ((256 * number) + Char.code byte) in
  let number at bytes = String.fold_left append 0 (slice file at bytes) in
  let chosen ~bytes ~word =
    let slices = Array.to_list (records file ~start:8 ~count:(number 4 4) ~bytes) in
    match List.filter (fun at -> number at 4 = cpu_type_x86_64) slices with
    | [ at ] -> slice file (number (at + 8) word) (number (at + 8 + word) word)
    | [] -> refuse_processor (List.rev_map (fun at -> number at 4) slices)
    | _ -> reject "the universal file has several slices for x86-64; check each, as `lipo -thin` gives it"
  in
  if slice file 0 4 = fat_magic then chosen ~bytes:20 ~word:4
  else if slice file 0 4 = fat_magic_64 then chosen ~bytes:32 ~word:8
  else file

let read_commands file =
  let all = slice file 32 (u32 file 20) in
  let rec from at count earlier =
    if count = 0 then List.rev earlier
    else if u32 all (at + 4) < 8 then malformed "a load command is too short"
    else from (at + u32 all (at + 4)) (count - 1) ((u32 all at, slice all at (u32 all (at + 4))) :: earlier)
  in
  from 0 (u32 file 16) []

let of_types commands types =
  List.filter_map (fun (type_, command) -> if List.mem type_ types then Some command else None) commands

let commands_of macho = of_types macho.commands

let read_segment command : Mapping.segment =
  let initprot = u32 command 60 in
  (* Any flag but SG_NORELOC and SG_READ_ONLY has the loader move or decrypt the bytes. *)
  let is_plain = not (has (u32 command 68) (lnot 0x14)) in
  { address = i64 command 24; bytes = i64 command 32; file_offset = i64 command 40;
    file_bytes = (if is_plain then i64 command 48 else 0);
    readable = has initprot 1; writable = has initprot 2; executable = has initprot 4 }

(* Whatever their flags say, linkers rewrite or merge these sections. *)
let special_names = [ "__eh_frame"; "__gcc_except_tab"; "__objc"; "__swift"; "__unwind_info"; "__ustring" ]

let kind_of ~linked ~segname ~sectname flags =
  let instructions = 0x8000_0400 (* pure, some *) in
  let harmless = 0x5800_0000 (* no TOC, no dead strip, live support *) in
  (* In a linked file, these two attributes have the loader lift the protection and patch the section. *)
  let relocated = if linked then 0 else 0x300 in
  match flags land 0xFF with
  | _ when String.starts_with ~prefix:"__DATA" segname -> Unusable "writable"
  | 8 (* S_SYMBOL_STUBS *) ->
      Unusable "the table through which the loader chooses a definition; make the callee private with .private_extern"
  | (2 | 3 | 4 | 14) (* literals *) when not linked -> Unusable "in a section that the linker may rearrange"
  | (0 | 2 | 3 | 4 | 14)
    when segname = "__TEXT"
         && (not (has flags (lnot (0xFF lor instructions lor harmless lor relocated))))
         && not (List.exists (fun prefix -> String.starts_with ~prefix sectname) special_names) ->
      if has flags instructions then Code else Constants
  | _ -> Unusable "in a section that the linker treats specially"

let read_headers ~linked command =
  let read at =
    let sectname = name_at (slice command at 16) 0 and segname = name_at (slice command (at + 16) 16) 0 in
    { sectname; addr = i64 command (at + 32); size = i64 command (at + 40); offset = u32 command (at + 48);
      reloff = u32 command (at + 56); nreloc = u32 command (at + 60);
      kind = kind_of ~linked ~segname ~sectname (u32 command (at + 64)) }
  in
  Array.map read (records command ~start:72 ~count:(u32 command 64) ~bytes:80)

let read_nlists file headers command =
  let names = slice file (u32 command 16) (u32 command 20) in
  let read at =
    let n_type = u8 file (at + 4) and n_sect = u8 file (at + 5) and n_desc = u16 file (at + 6) in
    let value = i64 file (at + 8) in
    let holds header = header.addr <= value && value <= header.addr + header.size in
    let is_defined = n_type land 0xEE = 0x0E (* N_SECT *) && holds (entry "section" headers (n_sect - 1)) in
    { label = name_at names (u32 file at); home = (if is_defined then Some (n_sect - 1) else None); value;
      is_debug = has n_type 0xE0; is_external = has n_type 0x01; is_private = has n_type 0x10;
      is_weak = has n_desc 0x80; is_resolver = has n_desc 0x100; is_alternate = has n_desc 0x200 }
  in
  Array.map read (records file ~start:(u32 command 8) ~count:(u32 command 12) ~bytes:16)

let extents macho = Array.map (fun header -> (header.addr, header.size)) macho.headers

let read whole =
  let file = thin whole in
  if String.starts_with ~prefix:"!<arch>" file then reject "the file is an archive; take the object out with `ar x`";
  if slice file 0 4 <> mh_magic_64 || u32 file 4 <> cpu_type_x86_64 then refuse_processor [ u32 file 4 ];
  let linked =
    match u32 file 12 with
    | 1 (* MH_OBJECT *) -> false
    | 2 | 6 | 8 (* MH_EXECUTE, MH_DYLIB, MH_BUNDLE *) -> true
    | _ -> reject "the Mach-O file is not an object, a program or a library"
  in
  let commands = read_commands file in
  if of_types commands [ lc_segment ] <> [] then malformed "it has a segment of 32 bits";
  let segments = of_types commands [ lc_segment_64 ] in
  if List.length segments > 255 then malformed "it has too many segments";
  let headers = Array.concat (List.map (read_headers ~linked) segments) in
  if Array.length headers > 255 then malformed "it has too many sections";
  let nlists =
    match of_types commands [ lc_symtab ] with
    | [] -> [||]
    | [ command ] -> read_nlists file headers command
    | _ -> malformed "it has several symbol tables"
  in
  let macho = { file; linked; commands; segments = Array.of_list (List.map read_segment segments); headers; nlists } in
  Mapping.check_apart (Array.to_list (extents macho));
  let size header = match header.kind with Code | Constants -> header.size + (8 * header.nreloc) | Unusable _ -> 0 in
  check_total_size file (List.map size (Array.to_list headers));
  macho

let source_name label =
  if String.starts_with ~prefix:"_" label then String.sub label 1 (String.length label - 1) else label

let labels macho ~place =
  let label s =
    match s.home with
    | _ when s.is_debug || s.label = "" -> None
    | None -> Some (Either.Right (source_name s.label))
    | Some home ->
        let section, offset, doubt = place s home in
        let doubt = if s.is_resolver then Some "a resolver: its code only chooses the code that runs" else doubt in
        Some (Left { symbol = source_name s.label; section; offset; global = s.is_external; doubt })
  in
  List.filter_map label (Array.to_list macho.nlists)
