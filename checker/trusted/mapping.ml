open Object_file

type segment = {
  address : int;
  bytes : int;
  file_offset : int;
  file_bytes : int;
  readable : bool;
  writable : bool;
  executable : bool;
}

let loaded_kind segments ~address ~offset ~size kind =
  let page address = address asr 12 in
  let shares_page s = page s.address <= page (address + size - 1) && page address <= page (s.address + s.bytes - 1) in
  let maps s =
    s.address <= address
    && address + size <= s.address + min s.file_bytes s.bytes
    && address - s.address = offset - s.file_offset
    && not s.writable
  in
  match (kind, List.filter shares_page segments) with
  | Code, [ s ] when maps s && s.executable -> kind
  | Constants, [ s ] when maps s && s.readable -> kind
  | (Code | Constants), _ -> Unusable "not loaded as read-only memory"
  | Unusable _, _ -> kind

let check_apart extents =
  let next stop (start, size) =
    if size < 0 || start < stop then Binary.malformed "its sections overlap" else start + size
  in
  ignore (List.fold_left next min_int (List.sort compare (List.filter (fun (_, size) -> size <> 0) extents)))

let locate extents address =
  let rec from i =
    if i = Array.length extents then None
    else
      let start, size = extents.(i) in
      if start <= address && address < start + size then Some (i, address - start) else from (i + 1)
  in
  from 0

let export extents ~name ~doubt address =
  match locate extents address with
  | Some (section, offset) -> Either.Left { symbol = name; section; offset; global = true; doubt }
  | None -> Right name

let refuse_text_relocations () = Binary.reject "the file has text relocations, so its code changes when it is loaded"
