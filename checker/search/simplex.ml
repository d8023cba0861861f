(* Sharp bounds, by the dual simplex method with bound flipping.

   The box bound of a form over the noise is the optimum that ignores the rows. Each pivot trades a
   quantity of the form for a row that this optimum violates, which lowers the box bound. The form
   stays equal to its polynomial throughout, so stopping early only loses sharpness. Every quantity has two
   bounds, so any basis will do as a start, and each run takes up where the last one stopped. *)

open Bounds

let max_pivots = 200

let negate form = { form with offset = Z.neg form.offset; terms = Ids.map Z.neg form.terms }

(* Replaces the quantity [id] by its form. *)
let substitute t id replacement form =
  match Ids.find_opt id form.terms with
  | None -> form
  | Some c ->
      let common = Z.gcd c replacement.weight in
      let own = Z.divexact replacement.weight common and other = Z.divexact c common in
      let scale c terms = if Z.equal c Z.one then terms else Ids.map (Z.mul c) terms in
      let add _ a b = Poly.nonzero (Z.add a b) in
      let terms = Ids.union add (scale own (Ids.remove id form.terms)) (scale other replacement.terms) in
      let weight = Z.mul own form.weight and offset = Z.add (Z.mul own form.offset) (Z.mul other replacement.offset) in
      Effort.spend t.variables.effort (Ids.cardinal terms * (1 + Z.size weight / 8));
      let common = Ids.fold (fun _ c g -> if Z.divisible c g then g else Z.gcd c g) terms (Z.gcd weight offset) in
      if Z.equal common Z.one then { weight; offset; terms }
      else
        let reduce c = Z.divexact c common in
        { weight = reduce weight; offset = reduce offset; terms = Ids.map reduce terms }

(* Turns the form of [basic] into a form of [entering], which is one of its terms. *)
let solve_for entering basic form =
  let c = Ids.find entering form.terms in
  let terms = Ids.add basic (Z.neg form.weight) (Ids.remove entering form.terms) in
  let solved = { weight = Z.abs c; offset = form.offset; terms } in
  if Z.sign c > 0 then negate solved else solved

let is_up t id = Option.value (Hashtbl.find_opt t.vertex id) ~default:false

(* [excess] is positive, and is in units of one over the form's weight. *)
type violation = { basic : int; form : form; too_high : bool; excess : Z.t }

let violation t (basic, form) =
  let add id c sum =
    let q = find t id in
    Z.add sum (Z.mul c (if is_up t id then q.upper else q.lower).value)
  in
  Effort.spend t.variables.effort (1 + (Ids.cardinal form.terms / 2));
  let value = Ids.fold add form.terms form.offset and q = find t basic in
  let over = Z.sub value (Z.mul form.weight q.upper.value) and under = Z.sub (Z.mul form.weight q.lower.value) value in
  if Z.sign over > 0 then Some { basic; form; too_high = true; excess = over }
  else if Z.sign under > 0 then Some { basic; form; too_high = false; excess = under }
  else None

(* Flips the quantities that cost the objective least until the violation is covered. The last one enters. *)
let entering_quantity t objective { basic; form; too_high; excess } =
  let helps (id, c) = (Z.sign c > 0 = too_high) = is_up t id in
  let priced (id, c) = (id, Z.abs c, Z.abs (Option.value (Ids.find_opt id objective.terms) ~default:Z.zero)) in
  let cheaper (_, c, cost) (_, d, other) = Z.compare (Z.mul cost d) (Z.mul other c) in
  let rec flip excess = function
    | (id, c, _) :: rest ->
        let excess = Z.sub excess (Z.mul c (width (find t id))) in
        Hashtbl.replace t.vertex id (not (is_up t id));
        if Z.sign excess <= 0 then id else flip excess rest
    | [] ->
        let zero = { form with terms = Ids.add basic (Z.neg form.weight) form.terms } in
        raise (Impossible (box t (if too_high then negate zero else zero)))
  in
  flip excess (List.stable_sort cheaper (List.map priced (List.filter helps (Ids.bindings form.terms))))

let in_basis t form = List.fold_left (fun form (basic, solved) -> substitute t basic solved form) form t.tableau

let maximize t objective =
  let rec improve pivots objective =
    Ids.iter (fun id c -> Hashtbl.replace t.vertex id (Z.sign c > 0)) objective.terms;
    match if pivots < max_pivots then List.find_map (violation t) t.tableau else None with
    | None -> objective
    | Some ({ basic; form; too_high; _ } as violated) ->
        let entering = entering_quantity t objective violated in
        let solved = solve_for entering basic form in
        let update (id, form) = if id = basic then None else Some (id, substitute t entering solved form) in
        Hashtbl.replace t.vertex basic too_high;
        t.tableau <- (entering, solved) :: List.filter_map update t.tableau;
        improve (pivots + 1) (substitute t entering solved objective)
  in
  Effort.spend t.variables.effort (Ids.cardinal objective.terms);
  t.tableau <- List.map (fun (id, form) -> (id, in_basis t form)) t.new_rows @ t.tableau;
  t.new_rows <- [];
  box t (improve 0 (in_basis t objective))

(* Sharpens both bounds of a quantity, and says whether that has just made it constant. *)
let pin t id =
  (not (is_fixed (find t id)))
  &&
  let form = over_noise t (find t id).poly in
  improve_upper t id (maximize t form);
  if not (is_fixed (find t id)) then improve_lower t id (maximize t (negate form));
  let fixed = is_fixed (find t id) in
  if fixed then add_row t id;
  fixed

let pin_polynomial t p = (not (Poly.is_constant p)) && pin t (snd (quantity_of t p)).id
let tighten t p = ignore (pin_polynomial t p)
