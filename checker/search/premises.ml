(* The assumptions of an obligation. It starts with the two bounds of each input. *)

(* An assumption and its label. *)
type t = int * Polynomial.polynomial

(* Returns the assumptions that follow the bounds. *)
let declare_inputs (path : Path.t) (obligation : Obligation.obligation) : t list =
  let rec declare name = function
    | (label, low) :: (_, high) :: rest when Z.lt name obligation.input_count ->
        let v = Path.introduce path name in
        let low = Path.literal path low and high = Path.literal path high in
        Bounds.declare path.bounds v
          { value = Z.neg (Poly.offset low); fact = Fact.make label low }
          { value = Poly.offset high; fact = Fact.make (label + 1) high };
        Words.remember path (Poly.variable v);
        declare (Z.succ name) rest
    | rest -> rest
  in
  declare Z.zero (List.mapi (fun label p -> (label, p)) obligation.assumptions)

(* Two numbers that are equal have equal limbs. Rounding shows it, from the top limb down. *)
let pin_limbs (path : Path.t) p = List.iter (Simplex.tighten path.bounds) (Poly.columns p)

(* A bound on a number does not bound its products with the limbs of another, as far as linear
   reasoning goes. So it is multiplied by each input that [multiplied] pairs with one of its limbs. *)
let multiply_through (path : Path.t) ~multiplied p fact =
  let partners v = multiplied (Rewriting.name (Path.variables path) v) in
  List.sort_uniq Z.compare (List.concat_map partners (Poly.variables p))
  |> List.iter (fun name ->
         let lower = (Bounds.find path.bounds (Path.Names.find name path.names)).lower.fact in
         Bounds.enforce path.bounds (Poly.mul p lower.poly) (Fact.product fact lower))

(* Assumes those whose variables are all defined by now, and returns the others. *)
let assume_ready (path : Path.t) ~multiplied (pending : t list) =
  let ready, waiting = List.partition (fun (_, p) -> Path.is_defined path p) pending in
  let read (label, p) = (Path.meaning path p, Fact.make label (Path.literal path p)) in
  let linear, others = List.partition (fun (p, _) -> Poly.is_linear p) (List.map read ready) in
  let assume (p, fact) =
    Bounds.enforce path.bounds p (Fact.evidence fact);
    if Bounds.fixed_value path.bounds p <> None then pin_limbs path p
    else List.iter (fun v -> Simplex.tighten path.bounds (Poly.variable v)) (Poly.variables p)
  in
  List.iter assume (linear @ others);
  List.iter (fun (p, fact) -> multiply_through path ~multiplied p fact) linear;
  waiting
