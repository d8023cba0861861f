(* Trusted. What the readers of ELF and COFF make of a file, and the bounds-checked reads that they share. *)

type kind =
  | Code
  | Constants
  (* The contents at run time are not certain. The phrase follows "which is". *)
  | Unusable of string

type fixup =
  (* Four bytes that will hold the distance from themselves to [addend] bytes into a section. *)
  | Relative of { target : int; addend : int }
  (* Bytes that the linker may change in any way. The phrase says what they refer to. *)
  | Foreign of { bytes : int; refers_to : string }

type section = {
  name : string;
  kind : kind;
  contents : string;
  (* In a linked file, where sections no longer move against each other. *)
  address : int option;
  relocations : (int * fixup) list;
}

(* A label in code. *)
type symbol = { symbol : string; section : int; offset : int; global : bool }

type t = { sections : section array; symbols : symbol list }

let malformed format = Printf.ksprintf (Json.fail "the object file is damaged: %s") format

let check_range file start bytes =
  if start < 0 || bytes < 0 || bytes > String.length file - start then malformed "it points past the end of a table"

let slice file start bytes =
  check_range file start bytes;
  String.sub file start bytes

let u8 file at = check_range file at 1; String.get_uint8 file at
let u16 file at = check_range file at 2; String.get_uint16_le file at
let i32 file at = check_range file at 4; Int32.to_int (String.get_int32_le file at)
let u32 file at = i32 file at land 0xFFFF_FFFF

(* Clamped, so that a sum of a few of them cannot overflow. No offset or size that is in use comes near. *)
let i64 file at =
  check_range file at 8;
  let limit = 0x100_0000_0000_0000L in
  Int64.to_int (max (Int64.neg limit) (min limit (String.get_int64_le file at)))

let has flags mask = flags land mask <> 0

(* The offsets of [count] records of [bytes] each. *)
let records file ~start ~count ~bytes =
  if count > String.length file then malformed "a table is larger than the file";
  check_range file start (count * bytes);
  Array.init count (fun i -> start + (i * bytes))

let entry what table index =
  if index < 0 || index >= Array.length table then malformed "there is no %s number %d" what index else table.(index)

let max_name_bytes = 1024

(* A name that ends at a zero byte, made printable. A very long one is cut, and marked as cut. *)
let name_at table start =
  check_range table start 0;
  let text = String.sub table start (min (max_name_bytes + 1) (String.length table - start)) in
  match String.index_opt text '\000' with
  | Some length -> String.escaped (String.sub text 0 length)
  | None -> String.escaped text ^ if String.length text > max_name_bytes then "\\..." else ""

(* Section headers could point many times at the same bytes. *)
let check_total_size file sizes =
  let add total size =
    if size < 0 || size > String.length file - total then malformed "its sections are larger than it is";
    total + size
  in
  ignore (List.fold_left add 0 sizes)

let fixup_bytes = function Relative _ -> 4 | Foreign { bytes; _ } -> bytes

(* A reference to [addend] bytes into the section numbered [target]. *)
let reference ~name ~kind ~target ~addend =
  match kind with
  | Code | Constants -> Relative { target; addend }
  | Unusable why -> Foreign { bytes = 4; refers_to = Printf.sprintf "%s, which is %s" name why }

(* Sorts relocations. Where several touch the same byte, nothing is known about any of them. *)
let disjoint relocations =
  let merge earlier (offset, fixup) =
    match earlier with
    | (start, previous) :: rest when offset < start + fixup_bytes previous ->
        let bytes = max (fixup_bytes previous) (offset + fixup_bytes fixup - start) in
        let refers_to =
          match (previous, fixup) with
          | Foreign { refers_to; _ }, _ | _, Foreign { refers_to; _ } -> refers_to
          | Relative _, Relative _ -> "two things at once"
        in
        (start, Foreign { bytes; refers_to }) :: rest
    | _ -> (offset, fixup) :: earlier
  in
  List.rev (List.fold_left merge [] (List.stable_sort (fun (a, _) (b, _) -> compare a b) relocations))
