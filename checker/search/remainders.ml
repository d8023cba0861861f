(* Recognises a remainder that is really a function of earlier values: a wrap that never wraps,
   Montgomery's zero low word, a mask made from a borrow, the halves of [x << 32] and [x >> 32].
   Were it taken for new noise, the proof would lose the link.

   Each [from_] function is one way to find [p] modulo [2^bits]. [eager] allows it the simplex method,
   and is meant for divisions of which the program drops one result. *)

open Division

let ( |? ) first second = match first with Some _ -> first | None -> second ()

(* The remainder of [p], if its bounds leave one quotient. *)
let unwrapped (path : Path.t) bits p =
  let quotient = Z.shift_right (Bounds.lowest path.bounds p) bits in
  if Z.equal quotient (Z.shift_right (Bounds.highest path.bounds p) bits) then
    Some (Poly.shift (Z.neg (Z.shift_left quotient bits)) p)
  else None

(* Any function of a quantity with two values is linear in it. The quantity gets a variable, so that
   its bounds still count when the result is added to something else. *)
let interpolated (path : Path.t) bits p =
  if not (Bounds.has_two_values path.bounds p) then None
  else
    let factor, q = Bounds.quantity_of path.bounds p in
    let at x = Z.erem (Z.add (Z.mul factor x) (Poly.offset p)) (power bits) in
    let bit = Poly.shift (Z.neg q.lower.value) q.poly in
    let named () = (with_remainder path (ghost_site path 0 bit) Poly.zero).quotient in
    let bit = if Bounds.has_one_term bit then bit else named () in
    Some (Poly.shift (at q.lower.value) (Poly.scale (Z.sub (at q.upper.value) (at q.lower.value)) bit))

let from_bounds (path : Path.t) ~eager bits p =
  let attempt () = unwrapped path bits p |? fun () -> interpolated path bits p in
  attempt () |? fun () ->
  if eager then (
    Simplex.tighten path.bounds p;
    attempt ())
  else None

(* Replaces the latest remainder in [p] by its dividend, among those whose quotient was dropped or serves
   in [p] as a correction. Such a correction makes a sum saturate, which takes a case split to see. *)
let untruncate (path : Path.t) bits p =
  let variables = Path.variables path and present = Poly.variables p in
  let undo v =
    let corrected = List.mem (v - 1) present in
    match Rewriting.role variables v with
    | Remainder equation when corrected || Path.Variables.mem v path.truncated ->
        if corrected then Path.split_among path [ v - 1 ];
        let replace u = if u = v then Poly.sub (Poly.variable v) equation.poly else Poly.variable u in
        if Z.divisible (Poly.coefficient [ v - 1 ] equation.poly) (power bits) then
          Some (Poly.substitute (Rewriting.meaning variables) (Poly.substitute replace p))
        else None
    | _ -> None
  in
  Option.map (Poly.map (Poly.centre (power bits))) (List.find_map undo present)

let max_untruncations = 6

(* Arithmetic modulo [2^bits] may wrap and then wrap back. *)
let rec from_untruncated ?(budget = max_untruncations) path bits p =
  Option.bind (if budget = 0 then None else untruncate path bits p) (fun p ->
      from_bounds path ~eager:true bits p |? fun () -> from_untruncated ~budget:(budget - 1) path bits p)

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

(* Tries the smallest coefficients that are congruent to those of [p]: as it stands, then over the atoms. *)
let from_centred (path : Path.t) ~eager bits p =
  let attempt other = if Poly.is_constant (Poly.sub other p) then None else from_bounds path ~eager bits other in
  attempt (Poly.map (Poly.centre (power bits)) p) |? fun () ->
  (if eager then from_untruncated path bits p else None) |? fun () ->
  let keep v = eager || Z.leq (Bounds.width (Bounds.find path.bounds v)) (Z.of_int 3) in
  Option.bind (linear_residue path bits ~keep p) attempt

(* [p] is congruent to a word that fits, or to its complement. *)
let from_same_word path bits p words =
  let attempt word =
    Option.bind (Words.difference path bits p word) (fun c -> unwrapped path bits (Poly.shift c word))
  in
  List.filter (fun (width, _) -> width <= bits) words
  |> List.find_map (fun (_, word) -> attempt word |? fun () -> attempt (Poly.neg word))

let from_wider_word path bits p words =
  match List.find_opt (fun (width, word) -> width > bits && Words.agree path bits p word) words with
  | Some (_, word) when not (Poly.equal word p) -> Some (with_new_noise path (ghost_site path bits word)).remainder
  | _ -> None

let extended ({ width; low; negative } : Path.sign) bits =
  Poly.add low (Poly.scale (Z.sub (power bits) (power width)) negative)

let from_sign (path : Path.t) bits p =
  match Poly.Map.find_opt p path.signed with Some sign when sign.width <= bits -> Some (extended sign bits) | _ -> None

let rec known_remainder (path : Path.t) ~eager bits p =
  from_bounds path ~eager:false bits p |? fun () ->
  from_sign path bits p |? fun () ->
  let key = Words.key path p in
  let words = Option.fold key ~none:[] ~some:(Words.related path) in
  (if key = None then Option.map Poly.constant (Words.difference path bits p Poly.zero) else None) |? fun () ->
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
  |> List.find_opt (fun (width, word) -> 0 < width && width < bits && Words.agree path width p word)
  |> Option.map (fun (width, word) -> stacked path bits p width word)

(* Divides a value that the program does not divide. *)
and ghost path ~eager bits p =
  let known = known_remainder path ~eager bits p in
  settle path (ghost_site path bits p) known

(* A product with a flag is linear in each case. *)
let linearise (path : Path.t) p =
  let bounds = path.bounds in
  let by_flag flag other =
    let x = Bounds.find bounds flag and y = (Bounds.find bounds other).lower.fact in
    if Z.equal (Bounds.width x) Z.one then Path.split_at_lowest x;
    if Bounds.is_fixed x then
      List.iter (fun (f : Fact.t) -> Bounds.enforce bounds (Poly.mul f.poly y.poly) (Fact.product f y))
        [ x.lower.fact; x.upper.fact ]
  in
  Poly.Terms.iter (fun m _ -> match m with [ u; v ] -> List.iter2 by_flag [ u; v ] [ v; u ] | _ -> ()) p

let step (path : Path.t) ~eager site =
  linearise path site.dividend;
  let known = if site.bits = 0 then Some Poly.zero else known_remainder path ~eager site.bits site.dividend in
  let { remainder; _ } = settle path site known in
  let including p = List.fold_right Path.Variables.add (Poly.variables p) in
  path.scaled <- including (Poly.Terms.filter (fun _ c -> Z.numbits c > 1) site.dividend) path.scaled;
  if Option.is_none known then bound_square path site remainder;
  if eager && Option.is_none known then path.truncated <- including remainder path.truncated
