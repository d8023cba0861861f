(* Congruences. Over the atoms, a correct program's congruence holds coefficient by coefficient, except
   for what the program drops: carries and words that are constant for reasons of size. *)

module Ids = Bounds.Ids

(* [rest] is what is left of a polynomial after adding, for each fixed quantity, a multiple of its
   difference from its value. *)
type reduced = { rest : Poly.t; multipliers : Z.t Ids.t }

let is_unit modulus c = Z.equal (Z.gcd c modulus) Z.one
let deviation (q : Bounds.quantity) = Poly.shift (Z.neg q.lower.value) q.poly

(* The fixed quantities whose value does not follow from the equations alone. *)
let fixed_quantities (path : Path.t) =
  let is_undetermined v = match Rewriting.role (Path.variables path) v with Determined _ -> false | _ -> true in
  let counts (q : Bounds.quantity) = (q.id >= 0 && is_undetermined q.id) || List.mem q.id path.bounds.rows in
  List.filter (fun q -> Bounds.is_fixed q && counts q) (List.map snd (Ids.bindings path.bounds.quantities))

(* Gaussian elimination modulo [modulus], pivoting on the latest monomial whose coefficient is a unit. *)
let reduce (path : Path.t) modulus p =
  let variables = Path.variables path in
  let residue c = Poly.centre modulus c in
  let scale c { rest; multipliers } =
    Effort.spend variables.effort (Poly.size rest + Ids.cardinal multipliers);
    let times d = residue (Z.mul c d) in
    { rest = Poly.map times rest; multipliers = Ids.map times multipliers }
  in
  let eliminate reduced (pivot, row) =
    match Poly.Terms.find_opt pivot reduced.rest with
    | None -> reduced
    | Some c ->
        let row = scale (Z.neg c) row and add _ a b = Poly.nonzero (residue (Z.add a b)) in
        { rest = Poly.Terms.union add reduced.rest row.rest;
          multipliers = Ids.union add reduced.multipliers row.multipliers }
  in
  let reduce_by basis p multipliers =
    List.fold_right (Fun.flip eliminate) basis { rest = Rewriting.over_atoms variables ~modulus p; multipliers }
  in
  let extend basis (q : Bounds.quantity) =
    let row = reduce_by basis (deviation q) (Ids.singleton q.id Z.one) in
    match List.find_opt (fun (m, c) -> m <> [] && is_unit modulus c) (List.rev (Poly.Terms.bindings row.rest)) with
    | Some (pivot, c) -> (pivot, scale (Z.invert c modulus) row) :: basis
    | None -> basis
  in
  reduce_by (List.fold_left extend [] (fixed_quantities path)) p Ids.empty

(* In each case of a selection its bit is constant, and so a product with it is linear. Returns [p] with such inputs
   replaced in its products, and what multiple of each one's deviation that added. *)
let without_fixed_factors (path : Path.t) p =
  let is_fixed_input v =
    match Rewriting.role (Path.variables path) v with Free -> Bounds.is_fixed (Bounds.find path.bounds v) | _ -> false
  in
  let replace m c (p, added) =
    match List.find_opt is_fixed_input m with
    | Some v when List.compare_length_with m 1 > 0 ->
        let factor = Z.neg c and cofactor = Poly.Monomial.without v m in
        (Poly.add_multiple factor cofactor (deviation (Bounds.find path.bounds v)) p, (v, factor, cofactor) :: added)
    | _ -> (p, added)
  in
  Poly.Terms.fold replace p (p, [])

(* Replacing does harm where the program multiplies by the fixed input too, as by a top word that is 0 or 1: the
   program's own products then cancel no longer. So it is kept only if it leaves fewer products. *)
let reduce_goal path modulus p =
  let products reduced = Poly.size (Poly.Terms.filter (fun m _ -> List.compare_length_with m 1 > 0) reduced.rest) in
  let plain = reduce path modulus p in
  match without_fixed_factors path p with
  | replaced, (_ :: _ as added) when products plain > 0 ->
      let other = reduce path modulus replaced in
      if products other < products plain then (other, added) else (plain, [])
  | _ -> (plain, [])

(* For a goal whose reduction has no rest, after [without_fixed_factors] has [added] to it. *)
let witness (path : Path.t) modulus literal ~added reduced =
  let variables = Path.variables path in
  let use (id, factor, cofactor) : Rewriting.use =
    let p = deviation (Bounds.find path.bounds id) in
    let enclosure = Bounds.enclosure path.bounds p in
    let inference () = Replay.Equality (Witness.polynomial variables p, Witness.zero variables p enclosure) in
    { factor; cofactor; equation = Journal.infer path.bounds.journal p inference }
  in
  let multiples = List.map (fun (id, factor) -> (id, factor, [])) (Ids.bindings reduced.multipliers) in
  Witness.multiple variables modulus literal (List.map use (added @ multiples))

(* The rest is often a multiple of a small combination of carries, which bounds can pin. This finds the
   multiple of the rest with the smallest coefficients, among those in which some atom has coefficient 1. *)
let smallest_multiple (path : Path.t) modulus rest =
  let body = Poly.without_offset rest in
  let normalised (m, c) =
    if List.compare_length_with m 1 = 0 && is_unit modulus c then (
      Effort.spend (Path.variables path).effort (Poly.size body);
      let inverse = Z.invert c modulus in
      Some (Poly.map (fun d -> Poly.centre modulus (Z.mul inverse d)) body))
    else None
  in
  let smaller p q = if Z.lt (Poly.height q) (Poly.height p) then q else p in
  match List.filter_map normalised (Poly.Terms.bindings body) with
  | [] -> None
  | first :: others -> Some (List.fold_left smaller first others)
