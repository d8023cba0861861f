open Binary
open Object_file
open Macho_format
module Starts = Map.Make (Int)

(* [weak] has the weak definitions in it. The linker may take another object's atom for any of them. *)
type atom = { number : int; header : header; start : int; stop : int; weak : nlist list }

(* For each section, its atoms by their addresses. One with a weak definition is cut even if the file does not ask. *)
let read_atoms macho =
  let by_symbols = has (u32 macho.file 24) 0x2000 (* MH_SUBSECTIONS_VIA_SYMBOLS *) and count = ref 0 in
  let of_section i header =
    let own = List.filter (fun s -> s.home = Some i) (Array.to_list macho.nlists) in
    let weak = List.filter (fun s -> s.is_weak) own in
    let cuts = if by_symbols || weak <> [] then List.filter (fun s -> s.is_weak || not s.is_alternate) own else [] in
    let starts = List.fold_left (fun all s -> Starts.add s.value [] all) (Starts.singleton header.addr []) cuts in
    let starts = List.fold_left (fun all s -> Starts.add s.value (s :: Starts.find s.value all) all) starts weak in
    (* Apple's linker does not cut at an L, and LLVM's does, so they differ in what goes with a weak definition. *)
    let header =
      if weak <> [] && List.exists (fun s -> String.starts_with ~prefix:"L" s.label) own then
        { header with kind = Unusable "cut into other atoms by each linker; start no symbol with L" }
      else header
    in
    let atom start weak =
      let next = Option.map fst (Starts.find_first_opt (fun other -> other > start) starts) in
      incr count;
      { number = !count - 1; header; start; stop = Option.value next ~default:(header.addr + header.size); weak }
    in
    Starts.mapi atom starts
  in
  Array.mapi of_section macho.headers

(* The address is not below the section's. *)
let atom_at atoms address = snd (Starts.find_last (fun start -> start <= address) atoms)

(* The atom that a relocation is in, its offset there, and what it does. *)
let read_relocation macho atoms ~section at =
  let header = macho.headers.(section) and info = u32 macho.file (at + 4) in
  let field = header.addr + u32 macho.file at and index = info land 0xFF_FFFF and type_ = info lsr 28 in
  let bytes = 1 lsl ((info lsr 25) land 3) and is_relative = has info 0x100_0000 in
  let symbol = if has info 0x800_0000 (* r_extern *) then Some (entry "symbol" macho.nlists index) else None in
  let name = match symbol with Some s -> s.label | None -> (entry "section" macho.headers (index - 1)).sectname in
  (* The linker may rewrite the opcode of a load from the GOT, or of a thread-local variable. *)
  let before = if type_ = 3 || type_ = 9 then 2 else 0 in
  let source = atom_at atoms.(section) field in
  if field - before < source.start || field + bytes > source.stop then malformed "a relocation lies outside its atom";
  let foreign why = Foreign { bytes = before + bytes; refers_to = name ^ why } in
  (* The field will hold the distance from itself to [address], which moves with the atom [target]. *)
  let relative target address =
    let kind =
      match (target.header.kind, symbol) with
      | _ when target.weak <> [] && target.number <> source.number ->
          Unusable "open to replacement by another object's definition"
      | _, Some { is_resolver = true; _ } -> Unusable "chosen at run time"
      | (Code | Constants), Some { is_external = true; is_private = false; _ } ->
          Unusable ("open to interposition once it is in a library; make " ^ name ^ " local, or .private_extern")
      | kind, _ -> kind
    in
    Relocation.reference ~name ~kind ~target:target.number ~addend:(address - target.start)
  in
  let fixup =
    (* SIGNED and BRANCH; and SIGNED_1, SIGNED_2 and SIGNED_4, whose instructions go on for so many bytes. *)
    match List.assoc_opt type_ [ (1, 0); (2, 0); (6, 1); (7, 2); (8, 4) ] with
    | Some trailing when bytes = 4 && is_relative -> (
        let held = i32 macho.file (header.offset + field - header.addr) in
        match symbol with
        | Some { home = Some home; value; _ } -> relative (atom_at atoms.(home) value) (value + held - 4)
        | Some _ -> foreign ", which is not defined in this object"
        | None -> (
            let meant = field + 4 + trailing + held in
            match Mapping.locate (extents macho) meant with
            | Some (home, _) when home = index - 1 -> relative (atom_at atoms.(home) meant) (field + held)
            | _ -> foreign " by an address outside it"))
    | _ -> foreign " by an absolute address or through a table, where only RIP-relative is supported"
  in
  (source.number, (field - before - source.start, fixup))

let read macho : Object_file.t =
  let atoms = read_atoms macho in
  let all = Array.of_seq (Seq.flat_map (fun own -> Seq.map snd (Starts.to_seq own)) (Array.to_seq atoms)) in
  let relocations = Array.make (Array.length all) [] in
  let add section at =
    let number, relocation = read_relocation macho atoms ~section at in
    relocations.(number) <- relocation :: relocations.(number)
  in
  let is_usable header = header.kind = Code || header.kind = Constants in
  let add_all section header =
    if is_usable header then
      Array.iter (add section) (records macho.file ~start:header.reloff ~count:header.nreloc ~bytes:8)
  in
  Array.iteri add_all macho.headers;
  let section { number; header; start; stop; _ } =
    let within = start - header.addr in
    { name = (if within = 0 then header.sectname else Printf.sprintf "%s+0x%x" header.sectname within);
      kind = header.kind; address = None; relocations = Relocation.disjoint relocations.(number);
      contents = (if is_usable header then slice macho.file (header.offset + within) (stop - start) else "") }
  in
  (* A private weak definition is Mach-O's COMDAT group: all its copies claim to be that function, so any may stand. *)
  let place s home =
    let atom = atom_at atoms.(home) s.value in
    let doubt =
      match atom.weak with
      | [] -> None
      | [ leader ] when leader == s && s.is_private -> None
      | _ when s.is_weak -> Some "weak, so another object's definition may replace it"
      | leader :: _ -> Some ("in the atom of " ^ leader.label ^ ", which another object's may replace")
    in
    (atom.number, s.value - atom.start, doubt)
  in
  let symbols, other_names = List.partition_map Fun.id (labels macho ~place) in
  { sections = Array.map section all; symbols; other_names }
