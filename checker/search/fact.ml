(* The search's view of the replay's table of facts, and of the combinations that it draws from them. *)

(* Says that [poly] is at least 0, or that it is 0. [needed] is set once the certificate cites it. *)
type t = { label : int; poly : Poly.t; mutable needed : bool }

let make label poly = { label; poly; needed = false }

let cite fact =
  fact.needed <- true;
  Z.of_int fact.label

(* A weight that is not negative, times one inequality or the product of two. *)
type summand = Single of Z.t * t | Product of Z.t * t * t

(* Evidence about some polynomial p: given the equations, the summands add up to [bound - weight * p].
   So p is at most [bound / weight]. The weight is positive. *)
type evidence = { weight : Z.t; bound : Z.t; summands : summand list }

(* Since p is an integer, its bound rounds down. *)
let limit evidence = Z.fdiv evidence.bound evidence.weight

(* About [-fact.poly]. *)
let evidence fact = { weight = Z.one; bound = Z.zero; summands = [ Single (Z.one, fact) ] }

(* About [-f.poly * g.poly]. *)
let product f g = { weight = Z.one; bound = Z.zero; summands = [ Product (Z.one, f, g) ] }

let scale_summands c summands =
  let scale = function Single (w, f) -> Single (Z.mul c w, f) | Product (w, f, g) -> Product (Z.mul c w, f, g) in
  if Z.equal c Z.one then summands else List.map scale summands

(* From evidence about p, evidence about [p + c], about [p / d] for a positive d, and about [p + q]. *)
let shift c e = { e with bound = Z.add e.bound (Z.mul c e.weight) }
let divide e d = { e with weight = Z.mul e.weight d }

let add e f =
  { weight = Z.mul e.weight f.weight;
    bound = Z.add (Z.mul f.weight e.bound) (Z.mul e.weight f.bound);
    summands = List.rev_append (scale_summands f.weight e.summands) (scale_summands e.weight f.summands) }
