(* From the search's evidence to the replay's witnesses. The search reasons modulo the defining
   equations without recording them. Their multipliers are found here, for the steps that are kept. *)

let polynomial variables (p : Poly.t) : Polynomial.polynomial =
  let named (m, c) = (List.sort (fun u v -> Z.compare v u) (List.map (Rewriting.name variables) m), c) in
  List.sort (fun (m, _) (n, _) -> List.compare Z.compare n m) (List.rev_map named (Poly.Terms.bindings p))

let equation variables factor (use : Rewriting.use) =
  (polynomial variables (Poly.term use.cofactor (Z.mul factor use.factor)), Fact.cite use.equation)

(* Shows that [claim] is at least 0, from evidence about [-claim] whose limit is at most 0. *)
let nonnegative variables claim (evidence : Fact.evidence) : Replay.witness =
  let add sum = function
    | Fact.Single (w, f) -> Poly.add_multiple w [] f.poly sum
    | Fact.Product (w, f, g) -> Poly.add_multiple w [] (Poly.mul f.poly g.poly) sum
  in
  let sum = List.fold_left add (Poly.scale (Z.neg evidence.weight) (Poly.shift Z.one claim)) evidence.summands in
  let { Rewriting.denominator; noise; uses } = Rewriting.over_noise variables sum in
  if not (Poly.is_constant noise && Z.sign (Poly.offset noise) < 0) then invalid_arg "Witness.nonnegative";
  let inequalities, products =
    Fact.scale_summands denominator evidence.summands
    |> List.partition_map (function
         | Fact.Single (w, f) -> Left (w, Fact.cite f)
         | Fact.Product (w, f, g) -> Right ((w, Fact.cite f), Fact.cite g))
  in
  { claim_weight = Z.mul denominator evidence.weight;
    inequalities;
    products;
    equations = List.rev_map (fun (earlier, use) -> equation variables (Z.divexact denominator earlier) use) uses }

let absurd variables evidence = Replay.Absurd (nonnegative variables (Poly.constant Z.minus_one) evidence)

(* [below] is evidence about [-p], and [above] about [p]. *)
let between variables low high p (below, above) : Replay.range_witness =
  (nonnegative variables (Poly.shift (Z.neg low) p) below, nonnegative variables (Poly.shift high (Poly.neg p)) above)

let zero variables = between variables Z.zero Z.zero

(* Shows that [modulus] divides [p], given the multiples of further equations that must be added to it. *)
let multiple variables modulus p (further : Rewriting.use list) : Replay.witness =
  let uses = Rewriting.divisibility variables modulus (List.fold_right (Rewriting.apply variables) further p) in
  { claim_weight = Z.zero;
    inequalities = [];
    products = [];
    equations = List.rev_map (equation variables Z.one) (further @ uses) }
