(* Variables, and the rewriting of polynomials with the equations that define them.

   A division [s = d * q + r] about which nothing more is known can be read in two directions.
   - Eliminating r keeps coefficients whole. What is left are the atoms: inputs and quotients.
     This form decides divisibility.
   - Eliminating q needs a denominator. What is left is the noise: inputs and remainders, which are
     nearly independent of each other. This form gives sharp bounds. *)

type role =
  | Free
  | Quotient of Fact.t
  | Remainder of Fact.t  (** Its quotient is the variable before it. *)
  | Determined of Fact.t  (** The equation has coefficient 1 at this variable, and only earlier ones besides. *)

(* [name] is the variable's number in the obligation. Each case of a proof has its own variables.
   An [alias] is a constant or a single term that is equal to the variable, and has its bounds for it. *)
type variable = { name : Z.t; mutable role : role; mutable alias : Poly.t option }

type t = { mutable variables : variable array; mutable count : int; effort : Effort.t }

let create effort = { variables = [||]; count = 0; effort }

let add_variable t name =
  let variable = { name; role = Free; alias = None } in
  if t.count = Array.length t.variables then
    t.variables <- Array.append t.variables (Array.make (t.count + 64) variable);
  t.variables.(t.count) <- variable;
  t.count <- t.count + 1;
  t.count - 1

let name t v = t.variables.(v).name
let role t v = t.variables.(v).role
let set_role t v role = t.variables.(v).role <- role
let set_alias t v alias = t.variables.(v).alias <- Some alias
let meaning t v = match t.variables.(v).alias with Some alias -> alias | None -> Poly.variable v
let toward_atoms = function Remainder equation | Determined equation -> Some equation | Free | Quotient _ -> None
let toward_noise = function Quotient equation | Determined equation -> Some equation | Free | Remainder _ -> None

let rec rule t direction = function
  | [] -> None
  | v :: m -> ( match direction (role t v) with Some equation -> Some (v, equation) | None -> rule t direction m)

(* [factor * cofactor * equation] was added to the polynomial. *)
type use = { factor : Z.t; cofactor : Poly.Monomial.t; equation : Fact.t }

(* A field operation has degree 2. Chained products make every expansion grow exponentially. *)
let max_degree = 16

let apply t { factor; cofactor; equation } p =
  let degree = List.length cofactor in
  if degree >= max_degree then Effort.give_up "the code chains too many multiplications";
  Effort.spend t.effort (Poly.size equation.poly * (1 + (degree / 2) + (Z.size factor / 16)));
  Poly.add_multiple factor cofactor equation.poly p

let cancelling m c (v, equation) = { factor = Z.neg c; cofactor = Poly.Monomial.without v m; equation }

(* The terms of [p] over the atoms, greatest first and on demand, with coefficients centred modulo
   [modulus] if there is one. *)
let rec atom_terms t ?modulus p () =
  match Poly.Terms.max_binding_opt p with
  | None -> Seq.Nil
  | Some (m, c) -> (
      let residue = match modulus with Some n -> Poly.centre n c | None -> c in
      let rest = Poly.Terms.remove m p in
      if Z.sign residue = 0 then atom_terms t ?modulus rest ()
      else
        match rule t toward_atoms m with
        | None -> Seq.Cons ((m, residue), atom_terms t ?modulus rest)
        | Some found -> atom_terms t ?modulus (apply t (cancelling m residue found) (Poly.Terms.add m residue rest)) ())

let over_atoms t ?modulus p = Poly.of_seq (atom_terms t ?modulus p)

(* The constant that [p] is congruent to, if its atoms show one. *)
let constant_residue t modulus p =
  match atom_terms t ~modulus p () with
  | Seq.Nil -> Some Z.zero
  | Seq.Cons (([], c), _) -> Some (Z.erem c modulus)
  | Seq.Cons _ -> None

(* Rewrites no more than it takes to make every coefficient a multiple of [modulus]. [part] says how
   much of an offending coefficient to rewrite. *)
let to_multiple t ~part modulus p =
  let rec loop multiple uses p =
    match Poly.Terms.max_binding_opt p with
    | None -> (multiple, uses)
    | Some (m, c) when Z.divisible c modulus -> loop (Poly.add_term m c multiple) uses (Poly.Terms.remove m p)
    | Some (m, c) -> (
        match rule t toward_atoms m with
        | None -> invalid_arg "Rewriting.to_multiple"
        | Some found ->
            let use = cancelling m (part c) found in
            loop multiple (use :: uses) (apply t use p))
  in
  loop Poly.zero [] p

(* [p / divisor], for a [p] whose constant residue is 0. *)
let exact_quotient t p divisor =
  Poly.substitute (meaning t) (Poly.divide_exactly (fst (to_multiple t ~part:Fun.id divisor p)) divisor)

(* The equations that make the divisibility of such a [p] plain. *)
let divisibility t modulus p = snd (to_multiple t ~part:(Poly.centre modulus) modulus p)

(* [denominator * p] is [noise]. Each use is paired with what the denominator was at the time. *)
type over_noise = { denominator : Z.t; noise : Poly.t; uses : (Z.t * use) list }

let over_noise t p =
  let rec loop denominator noise uses p =
    match Poly.Terms.max_binding_opt p with
    | None -> { denominator; noise; uses }
    | Some (m, c) -> (
        match rule t toward_noise m with
        | None -> loop denominator (Poly.add_term m c noise) uses (Poly.Terms.remove m p)
        | Some ((v, equation) as found) ->
            let pivot = Poly.coefficient [ v ] equation.poly in
            if Z.divisible c pivot then
              let use = cancelling m (Z.divexact c pivot) found in
              loop denominator noise ((denominator, use) :: uses) (apply t use p)
            else (
              Effort.spend t.effort ((Poly.size noise + Poly.size p) * (4 + (Z.size denominator / 4)) / 16);
              loop (Z.mul pivot denominator) (Poly.scale pivot noise) uses (Poly.scale pivot p)))
  in
  loop Z.one Poly.zero [] p
