open Object_file

let width = function Relative _ -> 4 | Foreign { bytes; _ } -> bytes

let reference ~name ~kind ~target ~addend =
  match kind with
  | Code | Constants -> Relative { target; addend }
  | Unusable why -> Foreign { bytes = 4; refers_to = Printf.sprintf "%s, which is %s" name why }

let disjoint relocations =
  let merge earlier (offset, fixup) =
    match earlier with
    | (start, previous) :: rest when offset < start + width previous ->
        let bytes = max (width previous) (offset + width fixup - start) in
        let refers_to =
          match (previous, fixup) with
          | Foreign { refers_to; _ }, _ | _, Foreign { refers_to; _ } -> refers_to
          | Relative _, Relative _ -> "two things at once"
        in
        (start, Foreign { bytes; refers_to }) :: rest
    | _ -> (offset, fixup) :: earlier
  in
  List.rev (List.fold_left merge [] (List.stable_sort (fun (a, _) (b, _) -> compare a b) relocations))
