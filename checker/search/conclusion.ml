(* The goals, once every definition has been taken in. While one is open, the search makes quantities
   constant, and when that no longer helps it splits into cases. *)

type goal = { literal : Poly.t; meaning : Poly.t; modulus : Z.t option }

let read path (goal : Obligation.goal) =
  let p = Obligation.goal_polynomial goal in
  let modulus =
    match goal with
    | AtLeastZero _ -> None
    | MultipleOf (modulus, _) when Z.sign modulus = 0 -> Effort.give_up "a congruence has the modulus 0"
    | MultipleOf (modulus, _) -> Some (Z.abs modulus)
  in
  { literal = Path.literal path p; meaning = Path.meaning path p; modulus }

(* Unlike [List.exists], goes on after a success. *)
let any_of_all attempt xs = List.fold_left (fun progress x -> attempt x || progress) false xs

let pin_all (path : Path.t) ids = any_of_all (Simplex.pin path.bounds) ids

(* The variables of this path that have bounds, earliest first. *)
let bounded_variables (path : Path.t) =
  List.filter (fun id -> id >= 0) (List.map fst (Bounds.Ids.bindings path.bounds.quantities))

(* An equation whose undecided atoms share a factor may have no solution in the integers. *)
let check_parity (path : Path.t) =
  let is_open = function [] -> false | [ v ] -> not (Bounds.is_fixed (Bounds.find path.bounds v)) | _ -> true in
  let check id =
    let q = Bounds.find path.bounds id in
    if Bounds.is_fixed q then
      let undecided = Poly.Terms.filter (fun m _ -> is_open m) (Rewriting.over_atoms (Path.variables path) q.poly) in
      if Z.gt (Poly.content undecided) Z.one then Simplex.tighten path.bounds undecided
  in
  List.iter check path.bounds.rows

let pin_small_quantities (path : Path.t) =
  let is_atom v = Option.is_none (Rewriting.toward_atoms (Rewriting.role (Path.variables path) v)) in
  Path.small_quantities path (List.filter is_atom (bounded_variables path))
  |> List.map (fun (q : Bounds.quantity) -> q.id)
  |> pin_all path

(* Returns only after some progress on [p]. *)
let narrow_down path p ~failure =
  check_parity path;
  if not (pin_small_quantities path) then (
    Path.split_behind path p;
    if not (pin_all path (bounded_variables path)) then (
      Path.split_among path (List.rev (Path.Variables.elements path.scaled));
      Effort.give_up failure))

(* This and [inequality] return a function that writes the witness. *)
let rec congruence (path : Path.t) modulus goal =
  let reduced, added = Congruence.reduce_goal path modulus goal.meaning in
  let rest = reduced.rest in
  if Poly.is_zero rest then fun () -> Congruence.witness path modulus goal.literal ~added reduced
  else
    let failure = "it could not show the congruence" in
    let atoms = List.filter_map (function [ v ], _ -> Some v | _ -> None) (Poly.Terms.bindings rest) in
    let pin_multiple () =
      Congruence.smallest_multiple path modulus rest
      |> Option.fold ~none:false ~some:(Simplex.pin_polynomial path.bounds)
    in
    let pin_columns () =
      List.filter (fun column -> Poly.size column > 1 && Poly.is_linear column) (Poly.columns rest)
      |> any_of_all (Simplex.pin_polynomial path.bounds)
    in
    (* Products are left over only if the program dropped a whole word. *)
    let pin_latest () = List.exists (Simplex.pin path.bounds) (List.rev (bounded_variables path)) in
    if not (pin_multiple () || pin_all path atoms || pin_columns ()) then
      if Poly.is_linear rest then narrow_down path rest ~failure
      else if not (pin_latest ()) then Effort.give_up failure;
    congruence path modulus goal

let rec inequality (path : Path.t) goal =
  let holds () = Z.sign (Bounds.lowest path.bounds goal.meaning) >= 0 in
  if not (holds ()) then Simplex.tighten path.bounds goal.meaning;
  if holds () then
    let evidence = Bounds.below path.bounds goal.meaning in
    fun () -> Witness.nonnegative (Path.variables path) goal.literal evidence
  else (
    narrow_down path goal.meaning ~failure:"it could not show a bound or an equation on the outputs";
    inequality path goal)

(* Congruences go first, since what they pin helps with the bounds. *)
let reach path goals : Replay.derivation =
  let goals = List.map (read path) goals in
  let if_congruence goal = Option.map (fun modulus -> congruence path modulus goal) goal.modulus in
  let otherwise goal = function Some witness -> witness | None -> inequality path goal in
  let witnesses = List.map2 otherwise goals (List.map if_congruence goals) in
  Conclude (List.map (fun witness -> witness ()) witnesses)
