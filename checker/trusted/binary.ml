let reject format = Json.blame Object format
let malformed format = Printf.ksprintf (reject "the object file is damaged: %s") format

let check_range file start bytes =
  if start < 0 || bytes < 0 || bytes > String.length file - start then malformed "it points past the end of a table"

let slice file start bytes =
  check_range file start bytes;
  String.sub file start bytes

let u8 file at = check_range file at 1; String.get_uint8 file at
let u16 file at = check_range file at 2; String.get_uint16_le file at
let i32 file at = check_range file at 4; Int32.to_int (String.get_int32_le file at)
let u32 file at = i32 file at land 0xFFFF_FFFF

let i64 file at =
  check_range file at 8;
  let limit = 0x100_0000_0000_0000L in
  Int64.to_int (max (Int64.neg limit) (min limit (String.get_int64_le file at)))

let has flags mask = flags land mask <> 0

let records file ~start ~count ~bytes =
  if count > String.length file then malformed "a table is larger than the file";
  check_range file start (count * bytes);
  Array.init count (fun i -> start + (i * bytes))

let entry what table index =
  if index < 0 || index >= Array.length table then malformed "there is no %s number %d" what index else table.(index)

let max_name_bytes = 1024

let name_at table start =
  check_range table start 0;
  let text = String.sub table start (min (max_name_bytes + 1) (String.length table - start)) in
  match String.index_opt text '\000' with
  | Some length -> String.escaped (String.sub text 0 length)
  | None -> String.escaped text ^ if String.length text > max_name_bytes then "\\..." else ""

let check_total_size file sizes =
  let add total size =
    if size < 0 || size > String.length file - total then malformed "its sections are larger than it is";
    total + size
  in
  ignore (List.fold_left add 0 sizes)
