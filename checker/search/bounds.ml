(* What one case of the proof knows about the size of things.

   A quantity is a variable, a product of variables, or another primitive polynomial. It has integer
   bounds, each backed by a fact. A row is a quantity whose bounds say more than those of its noise
   do: an assumption, the condition of a case, or something that rounding has made constant. *)

module Ids = Map.Make (Int)

type limit = { value : Z.t; fact : Fact.t }
type quantity = { id : int; poly : Poly.t; lower : limit; upper : limit }

(* [weight * p = offset + the sum of the terms], for some polynomial p. The terms are over quantities. *)
type form = { weight : Z.t; offset : Z.t; terms : Z.t Ids.t }

type t = {
  variables : Rewriting.t;
  journal : Journal.t;
  mutable quantities : quantity Ids.t;  (** A variable is its own id. The other ids are negative. *)
  mutable compounds : int Poly.Map.t;
  mutable last_compound : int;
  mutable rows : int list;  (** Latest first. *)
  mutable new_rows : (int * form) list;  (** Those not yet in the tableau, each with its form over the noise. *)
  mutable tableau : (int * form) list;  (** Where the simplex method last stopped: each basic quantity's form. *)
  vertex : (int, bool) Hashtbl.t;  (** Whether a quantity outside the basis is at its upper bound. Only a hint. *)
}

(* This case cannot arise. The evidence is about 0, and has a negative bound. *)
exception Impossible of Fact.evidence

let create variables =
  { variables; journal = Journal.create (); quantities = Ids.empty; compounds = Poly.Map.empty; last_compound = 0;
    rows = []; new_rows = []; tableau = []; vertex = Hashtbl.create 256 }

let fork t = { t with journal = Journal.fork t.journal }
let find t id = Ids.find id t.quantities
let is_fixed q = Z.equal q.lower.value q.upper.value
let width q = Z.sub q.upper.value q.lower.value

(* Is at least 0 where the quantity is at its lower bound, and only there. *)
let at_lowest q = Poly.shift q.lower.value (Poly.neg q.poly)

(* Adds evidence about [c * q] to evidence of weight 1. *)
let add_term c q (e : Fact.evidence) =
  let limit = if Z.sign c > 0 then q.upper else q.lower in
  { e with bound = Z.add e.bound (Z.mul c limit.value); summands = Single (Z.abs c, limit.fact) :: e.summands }

let exactly c : Fact.evidence = { weight = Z.one; bound = c; summands = [] }

(* Takes each term at its worst. *)
let box t form =
  Fact.divide (Ids.fold (fun id c -> add_term c (find t id)) form.terms (exactly form.offset)) form.weight

(* Records that [claim] is at least 0, given evidence about [-claim]. *)
let derive t claim evidence =
  Journal.infer t.journal claim (fun () ->
      Replay.Bound (Witness.polynomial t.variables claim, Witness.nonnegative t.variables claim evidence))

let upper_limit t p evidence =
  let value = Fact.limit evidence in
  { value; fact = derive t (Poly.shift value (Poly.neg p)) evidence }

let lower_limit t p evidence =
  let value = Fact.limit evidence in
  { value = Z.neg value; fact = derive t (Poly.shift value p) evidence }

let store t q =
  t.quantities <- Ids.add q.id q t.quantities;
  if Z.gt q.lower.value q.upper.value then
    raise (Impossible (add_term Z.one q (add_term Z.minus_one q (exactly Z.zero))));
  q

let declare t v lower upper = ignore (store t { id = v; poly = Poly.variable v; lower; upper })

(* Gives a new variable its bounds, from evidence about its negation and about itself. *)
let declare_within t v (below, above) =
  let p = Poly.variable v in
  declare t v (lower_limit t p below) (upper_limit t p above)

let add_compound t poly (below, above) =
  t.last_compound <- t.last_compound - 1;
  t.compounds <- Poly.Map.add poly t.last_compound t.compounds;
  store t { id = t.last_compound; poly; lower = lower_limit t poly below; upper = upper_limit t poly above }

(* The bounds of a product come from (x - xl)(y - yl) >= 0 and (xh - x)(y - yl) >= 0. *)
let rec monomial t = function
  | [] -> invalid_arg "Bounds.monomial"
  | [ v ] -> find t v
  | v :: rest as m -> (
      let poly = Poly.term m Z.one in
      match Poly.Map.find_opt poly t.compounds with
      | Some id -> find t id
      | None ->
          let x = find t v and y = monomial t rest in
          let corner sign (side : limit) =
            let a = Z.mul sign side.value and b = Z.mul sign y.lower.value in
            Fact.product side.fact y.lower.fact |> add_term a y |> add_term b x
            |> Fact.shift (Z.neg (Z.mul a y.lower.value))
          in
          add_compound t poly (corner Z.minus_one x.lower, corner Z.one x.upper))

let termwise t p =
  Poly.Terms.fold (fun m c -> add_term c (monomial t m)) (Poly.without_offset p) (exactly (Poly.offset p))

let has_one_term p = Poly.size (Poly.without_offset p) <= 1

(* The best evidence at hand about [p]. *)
let above t p =
  let plain = termwise t p in
  if has_one_term p then plain
  else
    let factor, primitive = Poly.primitive p in
    match Poly.Map.find_opt primitive t.compounds with
    | None -> plain
    | Some id ->
        let whole = add_term factor (find t id) (exactly (Poly.offset p)) in
        if Z.leq whole.bound plain.bound then whole else plain

let below t p = above t (Poly.neg p)
let enclosure t p = (below t p, above t p)
let highest t p = Fact.limit (above t p)
let lowest t p = Z.neg (Fact.limit (below t p))

let fixed_value t p =
  let low = lowest t p in
  if Z.equal low (highest t p) then Some low else None

let has_two_values t p =
  (not (Poly.is_constant p)) && Z.equal (Z.sub (highest t p) (lowest t p)) (Poly.content (Poly.without_offset p))

let improve_upper t id evidence =
  let q = find t id in
  if Z.lt (Fact.limit evidence) q.upper.value then ignore (store t { q with upper = upper_limit t q.poly evidence })

let improve_lower t id evidence =
  let q = find t id in
  if Z.gt (Z.neg (Fact.limit evidence)) q.lower.value then
    ignore (store t { q with lower = lower_limit t q.poly evidence })

(* The factor and the quantity in [p = factor * quantity + offset], for a [p] that is not constant. *)
let quantity_of t p =
  let factor, primitive = Poly.primitive p in
  if has_one_term primitive then (factor, monomial t (fst (Poly.Terms.choose primitive)))
  else
    let below = termwise t (Poly.neg primitive) and above = termwise t primitive in
    match Poly.Map.find_opt primitive t.compounds with
    | None -> (factor, add_compound t primitive (below, above))
    | Some id ->
        improve_lower t id below;
        improve_upper t id above;
        (factor, find t id)

let over_noise t p =
  let { Rewriting.denominator; noise; _ } = Rewriting.over_noise t.variables p in
  let common = Z.gcd denominator (Poly.content noise) in
  let noise = Poly.divide_exactly noise common in
  { weight = Z.divexact denominator common;
    offset = Poly.offset noise;
    terms = Poly.Terms.fold (fun m -> Ids.add (monomial t m).id) (Poly.without_offset noise) Ids.empty }

let add_row t id =
  if not (List.mem id t.rows) then
    let form = over_noise t (find t id).poly in
    if not (Ids.mem id form.terms) then (
      t.rows <- id :: t.rows;
      t.new_rows <- (id, form) :: t.new_rows)

(* Takes note of evidence about [p]. *)
let learn t p evidence =
  let evidence = Fact.shift (Z.neg (Poly.offset p)) evidence in
  if Poly.is_constant p then (if Z.sign evidence.bound < 0 then raise (Impossible evidence))
  else
    let factor, q = quantity_of t p in
    (if Z.sign factor > 0 then improve_upper else improve_lower) t q.id (Fact.divide evidence (Z.abs factor));
    if is_fixed (find t q.id) && not (is_fixed q) then add_row t q.id

(* Makes the simplex method respect that [p] is at least 0, given evidence about [-p]. *)
let enforce t p evidence =
  learn t (Poly.neg p) evidence;
  if not (Poly.is_constant p) then add_row t (snd (quantity_of t p)).id
