(* What can be read off an obligation before the search starts. *)

open Obligation

type t = {
  is_used : Z.t -> bool;
  multiplied : Z.t -> Z.t list;  (** The inputs that an input is multiplied by. *)
  signed : Z.t list;  (** The wraps of whose result the top bit is read, by their names. *)
  schedule : (int * definition) list;  (** The definitions worth taking in, each with its first label. *)
  next_label : int;
}

module Names = Set.Make (Z)

let names_in (polynomials : Polynomial.polynomial list) =
  List.fold_left (List.fold_left (fun names (m, _) -> List.fold_right Names.add m names)) Names.empty polynomials

let results d = [ defined_variable d; Z.succ (defined_variable d) ]
let defines_any names d = List.exists (fun name -> Names.mem name names) (results d)

(* The names that these polynomials depend on. *)
let cone definitions polynomials =
  let widen d names = if defines_any names d then Names.union (names_in (operands d)) names else names in
  List.fold_right widen definitions (names_in polynomials)

(* What the assumptions speak of comes first, since they may decide the choices that follow. A choice or a
   conjunction that no goal depends on would only cost cases. Such a division may be a ghost, and stays. *)
let schedule obligation labelled =
  let assumed = cone obligation.definitions obligation.assumptions in
  let live = Names.union assumed (cone obligation.definitions (List.map goal_polynomial obligation.goals)) in
  let keep skipped ((_, d) as entry) =
    let is_ghost () = match d with Division _ -> Names.disjoint skipped (names_in (operands d)) | _ -> false in
    if defines_any live d || is_ghost () then (skipped, Some entry)
    else (List.fold_right Names.add (results d) skipped, None)
  in
  let kept = List.filter_map Fun.id (snd (List.fold_left_map keep Names.empty labelled)) in
  let early, late = List.partition (fun (_, d) -> defines_any assumed d) kept in
  early @ late

(* A logical shift divides a word by half its range. An arithmetic one first adds as much, and wraps again. *)
let signed_wraps definitions =
  let divisors = Hashtbl.create 64 in
  let wrap_of v half = if Hashtbl.find_opt divisors v = Some (Z.shift_left half 1) then Some (Z.pred v) else None in
  let wrap_before = function
    | Division (name, dividend, divisor) -> (
        Hashtbl.add divisors (Z.succ name) divisor;
        match dividend with
        | [ ([ v ], c) ] when Z.equal c Z.one -> wrap_of v divisor
        | [ ([ v ], c); ([], half) ] when Z.equal c Z.one && Z.equal divisor (Z.shift_left half 1) -> wrap_of v half
        | _ -> None)
    | _ -> None
  in
  List.filter_map wrap_before definitions

let of_obligation obligation =
  let polynomials = List.map goal_polynomial obligation.goals @ List.concat_map operands obligation.definitions in
  let used = names_in (obligation.assumptions @ polynomials) and partners = Hashtbl.create 64 in
  let note_product = function
    | [ u; v ], _ when Z.lt u obligation.input_count ->
        Hashtbl.add partners u v;
        Hashtbl.add partners v u
    | _ -> ()
  in
  List.iter (List.iter note_product) polynomials;
  let next_label, labelled =
    List.fold_left_map
      (fun label d -> (label + List.length (Replay.definition_facts d), (label, d)))
      (List.length obligation.assumptions) obligation.definitions
  in
  { is_used = (fun name -> Names.mem name used);
    multiplied = Hashtbl.find_all partners;
    signed = signed_wraps obligation.definitions;
    schedule = schedule obligation labelled;
    next_label }
