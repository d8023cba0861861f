(* The variables and facts of a division by a power of two. Its remainder is either new noise, or a
   polynomial in earlier values that [Remainders] has found. *)

let power = Poly.power

(* One division. The replay knows the dividend as [literal], and has its three facts from [label] on. *)
type site = { name : Z.t; label : int; literal : Poly.t; dividend : Poly.t; bits : int }

type parts = { quotient : Poly.t; remainder : Poly.t }

(* The two variables, the equation, and the remainder's limits. *)
let introduce path { name; label; literal; bits; _ } =
  let q = Path.introduce path name in
  let r = Path.introduce path (Z.succ name) in
  let top = Z.pred (power bits) in
  ( q,
    r,
    Fact.make label (Poly.add_term [ r ] Z.one (Poly.add_term [ q ] (power bits) (Poly.neg literal))),
    { Bounds.value = Z.zero; fact = Fact.make (label + 1) (Poly.variable r) },
    { Bounds.value = top; fact = Fact.make (label + 2) (Poly.shift top (Poly.neg (Poly.variable r))) } )

let quotient_enclosure (path : Path.t) site remainder =
  let bound dividend remainder = Fact.divide (Fact.add dividend remainder) (power site.bits) in
  let dividend_below, dividend_above = Bounds.enclosure path.bounds site.dividend in
  let below, above = Bounds.enclosure path.bounds remainder in
  (bound dividend_below above, bound dividend_above below)

let as_noise (path : Path.t) site =
  let q, r, equation, lower, upper = introduce path site in
  let quotient = Poly.variable q and remainder = Poly.variable r in
  Rewriting.set_role (Path.variables path) q (Quotient equation);
  Rewriting.set_role (Path.variables path) r (Remainder equation);
  Bounds.declare path.bounds r lower upper;
  Bounds.declare_within path.bounds q (quotient_enclosure path site remainder);
  { quotient; remainder }

let with_new_noise path site =
  let parts = as_noise path site in
  Words.remember path parts.remainder;
  if Bounds.has_one_term site.dividend then Words.remember path parts.quotient;
  parts

(* [low] is congruent to the dividend and lies in the remainder's range. So the true quotient differs
   from [(dividend - low) / 2^bits] by less than 1. *)
let with_remainder (path : Path.t) site low =
  let variables = Path.variables path and size = power site.bits in
  let high = Rewriting.exact_quotient variables (Poly.sub site.dividend low) size in
  let q, r, equation, lower, upper = introduce path site in
  let below, above = Bounds.enclosure path.bounds low in
  let difference = Poly.sub (Poly.variable q) high in
  let exact =
    Journal.infer path.bounds.journal difference (fun () ->
        let below = Fact.add below (Fact.shift upper.value (Fact.evidence upper.fact)) in
        let above = Fact.add above (Fact.evidence lower.fact) in
        Replay.Equality
          ( Witness.polynomial variables difference,
            Witness.zero variables difference (Fact.divide below size, Fact.divide above size) ))
  in
  let quotient = Path.determine path q exact high in
  let remainder = Path.determine path r equation low in
  if not (Poly.is_constant quotient) then (
    let below, above = quotient_enclosure path site low in
    Bounds.learn path.bounds (Poly.neg quotient) below;
    Bounds.learn path.bounds quotient above);
  if not (Poly.equal remainder site.dividend) then Words.remember path remainder;
  { quotient; remainder }

(* Adds to the certificate a division that the program does not make. *)
let ghost_site (path : Path.t) bits dividend =
  let ghosts = path.ghosts in
  let site = { name = ghosts.next_name; label = ghosts.next_label; literal = dividend; dividend; bits } in
  let written = Witness.polynomial (Path.variables path) dividend in
  ghosts.definitions <- Division (site.name, written, power bits) :: ghosts.definitions;
  ghosts.next_name <- Z.add site.name (Z.of_int 2);
  ghosts.next_label <- site.label + 3;
  site

let settle path site = function Some low -> with_remainder path site low | None -> with_new_noise path site

(* A square is 0 or 1 modulo 4, so its low word has room for 2 more. Hand-written squarings use that room. *)
let bound_square (path : Path.t) site remainder =
  match Poly.Terms.bindings site.dividend with
  | [ ([ u; v ], c) ] when u = v && Z.equal c Z.one && site.bits >= 2 ->
      let bounds = path.bounds and four = power 2 in
      let parity = (as_noise path (ghost_site path 1 (Poly.variable v))).remainder in
      let low = Poly.mul parity parity in
      let rest = Rewriting.exact_quotient bounds.variables (Poly.sub remainder low) four in
      Bounds.learn bounds rest (Fact.divide (Fact.add (Bounds.above bounds remainder) (Bounds.below bounds low)) four);
      Bounds.learn bounds remainder (Fact.add (Bounds.above bounds (Poly.scale four rest)) (Bounds.above bounds low))
  | _ -> ()
