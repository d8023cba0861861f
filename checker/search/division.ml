(* Divisions by a power of two.

   A remainder that is really a function of earlier values must be recognised as such, or the proof
   loses the link: a wrap that never wraps, Montgomery's zero low word, a mask made from a borrow,
   the halves of [x << 32] and [x >> 32]. Otherwise the remainder is new noise.

   To that end the path indexes its words, which are values known not to be negative, by their
   greatest atom with an odd coefficient. Values that agree in their low bits have the same key. *)

let power bits = Z.shift_left Z.one bits
let ( |? ) first second = match first with Some _ -> first | None -> second ()

let key path p =
  match Rewriting.atom_terms (Path.variables path) ~modulus:(power 1) p () with
  | Seq.Cons (((_ :: _ as m), _), _) -> Some m
  | _ -> None

let words_under (path : Path.t) key = Option.value (Poly.Terms.find_opt key path.words) ~default:[]

let remember (path : Path.t) word =
  if Z.sign (Bounds.lowest path.bounds word) >= 0 then
    key path word |> Option.iter (fun key -> path.words <- Poly.Terms.add key (word :: words_under path key) path.words)

(* The remainder of [p], if its bounds leave one quotient. *)
let unwrapped (path : Path.t) bits p =
  let quotient = Z.shift_right (Bounds.lowest path.bounds p) bits in
  if Z.equal quotient (Z.shift_right (Bounds.highest path.bounds p) bits) then
    Some (Poly.shift (Z.neg (Z.shift_left quotient bits)) p)
  else None

(* The terms of [p] over the atoms modulo [2^bits], if they are linear and [keep] accepts them all. *)
let linear_residue path bits ~keep p =
  let rec collect sum terms =
    match terms () with
    | Seq.Nil -> Some sum
    | Seq.Cons ((m, c), rest) -> (
        match m with
        | [] -> Some (Poly.shift c sum)
        | [ v ] when keep v -> collect (Poly.add_term m c sum) rest
        | _ -> None)
  in
  collect Poly.zero (Rewriting.atom_terms (Path.variables path) ~modulus:(power bits) p)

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
  remember path parts.remainder;
  if Bounds.has_one_term site.dividend then remember path parts.quotient;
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
  if not (Poly.equal remainder site.dividend) then remember path remainder;
  { quotient; remainder }

let ghost_site (path : Path.t) bits dividend =
  let ghosts = path.ghosts in
  let site = { name = ghosts.next_name; label = ghosts.next_label; literal = dividend; dividend; bits } in
  ghosts.definitions <- Division (site.name, Witness.polynomial (Path.variables path) dividend, power bits) :: ghosts.definitions;
  ghosts.next_name <- Z.add site.name (Z.of_int 2);
  ghosts.next_label <- site.label + 3;
  site

(* Any function of a quantity with two values is linear in it. The quantity gets a variable, so that
   its bounds still count when the result is added to something else. *)
let interpolated (path : Path.t) bits p =
  if not (Bounds.has_two_values path.bounds p) then None
  else
    let factor, q = Bounds.quantity_of path.bounds p in
    let at x = Z.erem (Z.add (Z.mul factor x) (Poly.offset p)) (power bits) in
    let bit = Poly.shift (Z.neg q.lower.value) q.poly in
    let bit = if Bounds.has_one_term bit then bit else (with_remainder path (ghost_site path 0 bit) Poly.zero).quotient in
    Some (Poly.shift (at q.lower.value) (Poly.scale (Z.sub (at q.upper.value) (at q.lower.value)) bit))

let from_bounds (path : Path.t) ~eager bits p =
  let attempt () = unwrapped path bits p |? fun () -> interpolated path bits p in
  attempt () |? fun () ->
  if eager then (
    Simplex.tighten path.bounds p;
    attempt ())
  else None

(* Arithmetic modulo [2^bits] may wrap and wrap back. So this undoes, latest first, the divisions behind
   [p] whose quotient was dropped or serves in [p] as a correction, trying the bounds after each. *)
let from_untruncated (path : Path.t) bits p =
  let variables = Path.variables path in
  let rec undo budget p =
    let present = Poly.variables p in
    let undone v =
      match Rewriting.role variables v with
      | Remainder equation when List.mem v path.truncated || List.mem (v - 1) present ->
          if List.mem (v - 1) present then Path.split_among path [ v - 1 ];
          let replace u = if u = v then Poly.sub (Poly.variable v) equation.poly else Poly.variable u in
          if Z.divisible (Poly.coefficient [ v - 1 ] equation.poly) (power bits) then Some (Poly.substitute replace p) else None
      | _ -> None
    in
    Option.bind (if budget = 0 then None else List.find_map undone present) (fun p ->
        let p = Poly.map (Poly.centre (power bits)) (Poly.substitute (Rewriting.meaning variables) p) in
        from_bounds path ~eager:true bits p |? fun () -> undo (budget - 1) p)
  in
  undo 6 p

(* Tries the smallest coefficients that are congruent to those of [p]: as it stands, then over the atoms. *)
let from_centred (path : Path.t) ~eager bits p =
  let attempt other = if Poly.equal (Poly.without_offset other) (Poly.without_offset p) then None else from_bounds path ~eager bits other in
  attempt (Poly.map (Poly.centre (power bits)) p) |? fun () ->
  (if eager then from_untruncated path bits p else None) |? fun () ->
  let keep v = eager || Z.leq (Bounds.width (Bounds.find path.bounds v)) (Z.of_int 3) in
  Option.bind (linear_residue path bits ~keep p) attempt

(* The words with the key of [p], narrowest first, each with its number of bits. *)
let related_words (path : Path.t) key =
  let measured word = (Z.numbits (Bounds.highest path.bounds word), word) in
  List.stable_sort (fun (a, _) (b, _) -> Int.compare a b) (List.map measured (words_under path key))

let differs_by path bits p word = Rewriting.constant_residue (Path.variables path) (power bits) (Poly.sub p word)
let agrees path bits p word = Option.equal Z.equal (differs_by path bits p word) (Some Z.zero)

(* [p] is congruent to a word that fits, or to its complement. *)
let from_same_word path bits p words =
  let attempt word = Option.bind (differs_by path bits p word) (fun c -> unwrapped path bits (Poly.shift c word)) in
  List.find_map (fun (width, word) -> if width > bits then None else attempt word |? fun () -> attempt (Poly.neg word)) words

(* [eager] asks for the simplex method, and is meant for divisions of which one result is dropped. *)
let rec known_remainder (path : Path.t) ~eager bits p =
  from_bounds path ~eager:false bits p |? fun () ->
  let key = key path p in
  let words = Option.fold key ~none:[] ~some:(related_words path) in
  (if key = None then Option.map Poly.constant (differs_by path bits p Poly.zero) else None) |? fun () ->
  from_same_word path bits p words |? fun () ->
  (if eager then from_bounds path ~eager bits p else None) |? fun () ->
  from_centred path ~eager bits p |? fun () ->
  if key = None then Some (from_shifted path bits p)
  else from_narrower_word path bits p words |? fun () -> from_wider_word path bits p words

(* The remainder of [low + 2^width * rest], where [low] has at most [width] bits. *)
and stacked path bits p width low =
  let rest = Rewriting.exact_quotient (Path.variables path) (Poly.sub p low) (power width) in
  Poly.add low (Poly.scale (power width) (ghost path ~eager:false (bits - width) rest).remainder)

(* All the atoms of [p] have even coefficients. *)
and from_shifted path bits p =
  let residue = Rewriting.over_atoms (Path.variables path) ~modulus:(power bits) p in
  let width = Z.trailing_zeros (Poly.content (Poly.without_offset residue)) in
  stacked path bits p width (Poly.constant (Z.erem (Poly.offset residue) (power width)))

and from_narrower_word path bits p words =
  List.rev words
  |> List.find_opt (fun (width, word) -> 0 < width && width < bits && agrees path width p word)
  |> Option.map (fun (width, word) -> stacked path bits p width word)

and from_wider_word path bits p words =
  match List.find_opt (fun (width, word) -> width > bits && agrees path bits p word) words with
  | Some (_, word) when not (Poly.equal word p) -> Some (with_new_noise path (ghost_site path bits word)).remainder
  | _ -> None

(* Divides a value that the program does not divide. *)
and ghost path ~eager bits p =
  let known = known_remainder path ~eager bits p in
  settle path (ghost_site path bits p) known

and settle path site = function Some low -> with_remainder path site low | None -> with_new_noise path site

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

let step path ~eager site =
  let known = if site.bits = 0 then Some Poly.zero else known_remainder path ~eager site.bits site.dividend in
  let { remainder; _ } = settle path site known in
  path.scaled <- Poly.variables (Poly.Terms.filter (fun _ c -> Z.numbits c > 1) site.dividend) @ path.scaled;
  if Option.is_none known then bound_square path site remainder;
  if eager && Option.is_none known then path.truncated <- Poly.variables remainder @ path.truncated
