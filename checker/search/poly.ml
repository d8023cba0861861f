(* Integer polynomials over the search's variables, which are numbered in order of creation.
   A monomial lists its variables latest first, so the greatest term holds the latest variable. *)

module Monomial = struct
  type t = int list

  let rec compare (m : t) (n : t) =
    match (m, n) with
    | [], [] -> 0
    | [], _ -> -1
    | _, [] -> 1
    | u :: m, v :: n -> if u < v then -1 else if u > v then 1 else compare m n

  let times (m : t) (n : t) = if m = [] then n else List.merge (fun u v -> Int.compare v u) m n
  let rec without (v : int) = function [] -> [] | u :: m -> if u = v then m else u :: without v m
end

module Terms = Map.Make (Monomial)

(* No coefficient is zero. *)
type t = Z.t Terms.t

let zero : t = Terms.empty
let term m c : t = if Z.sign c = 0 then zero else Terms.singleton m c
let constant c = term [] c
let variable v = term [ v ] Z.one
let compare : t -> t -> int = Terms.compare Z.compare
let equal p q = compare p q = 0
let is_zero : t -> bool = Terms.is_empty
let size : t -> int = Terms.cardinal
let coefficient m (p : t) = Option.value (Terms.find_opt m p) ~default:Z.zero
let offset p = coefficient [] p
let without_offset (p : t) : t = Terms.remove [] p
let is_constant p = is_zero (without_offset p)
let is_linear (p : t) = Terms.for_all (fun m _ -> List.compare_length_with m 1 <= 0) p
let nonzero c = if Z.sign c = 0 then None else Some c
let add_term m c (p : t) : t = Terms.update m (function None -> nonzero c | Some d -> nonzero (Z.add c d)) p
let add (p : t) (q : t) : t = Terms.union (fun _ c d -> nonzero (Z.add c d)) p q
let shift c p = add_term [] c p
let map f (p : t) : t = Terms.filter_map (fun _ c -> nonzero (f c)) p
let scale c (p : t) = if Z.equal c Z.one then p else if Z.sign c = 0 then zero else Terms.map (Z.mul c) p
let neg (p : t) : t = Terms.map Z.neg p
let sub p q = add p (neg q)

(* Is at least 0 exactly where [p] is not. *)
let complement p = shift Z.minus_one (neg p)

(* [sum + c * m * p] *)
let add_multiple c m (p : t) sum = Terms.fold (fun n d -> add_term (Monomial.times m n) (Z.mul c d)) p sum
let mul (p : t) q = Terms.fold (fun m c -> add_multiple c m q) p zero
let divide_exactly (p : t) d : t = if Z.equal d Z.one then p else Terms.map (fun c -> Z.divexact c d) p
let content (p : t) = Terms.fold (fun _ c g -> if Z.equal g Z.one then g else Z.gcd c g) p Z.zero
let height (p : t) = Terms.fold (fun _ c -> Z.max (Z.abs c)) p Z.zero
let of_seq terms = Seq.fold_left (fun p (m, c) -> add_term m c p) zero terms

(* Latest first. *)
let variables (p : t) = List.sort_uniq (fun u v -> Int.compare v u) (Terms.fold (fun m _ -> List.rev_append m) p [])

let substitute f (p : t) =
  Terms.fold (fun m c -> add (List.fold_left (fun product v -> mul (f v) product) (constant c) m)) p zero

(* The terms other than the constant, grouped by the size of their coefficients, largest first. *)
let columns p =
  let body = without_offset p in
  List.sort_uniq (Fun.flip Z.compare) (List.map (fun (_, c) -> Z.abs c) (Terms.bindings body))
  |> List.map (fun size -> Terms.filter (fun _ c -> Z.equal (Z.abs c) size) body)

let power bits = Z.shift_left Z.one bits

(* The residue of least absolute value. *)
let centre modulus c =
  let half = Z.shift_right modulus 1 in
  Z.sub (Z.erem (Z.add c half) modulus) half

(* Writes a polynomial that is not constant as [factor * primitive + offset]. The primitive part is the
   same for all its multiples and translates: it has no constant, content 1 and a positive greatest term. *)
let primitive p =
  let body = without_offset p in
  let factor = if Z.sign (snd (Terms.max_binding body)) < 0 then Z.neg (content body) else content body in
  (factor, divide_exactly body factor)

module Map = Map.Make (struct
  type nonrec t = t

  let compare = compare
end)
