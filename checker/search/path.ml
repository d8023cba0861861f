(* The state of the search along one path through the case splits. *)

module Names = Map.Make (Z)
module Variables = Set.Make (Int)

(* Shared by all paths. Ghost definitions follow the program's, in their names and in their labels. *)
type ghosts = { mutable definitions : Obligation.definition list; mutable next_name : Z.t; mutable next_label : int }

(* A word in two's complement: its low [width] bits, and the bit that fills the rest. *)
type sign = { width : int; low : Poly.t; negative : Poly.t }

type t = {
  bounds : Bounds.t;
  ghosts : ghosts;
  mutable names : int Names.t;
  mutable words : Poly.t list Poly.Terms.t;  (** See [Words]. *)
  mutable truncated : Variables.t;  (** The remainders of the divisions of which one result is dropped. *)
  mutable scaled : Variables.t;  (** The variables that a dividend has multiplied, unlike mere carries. *)
  mutable signed : sign Poly.Map.t;  (** See [Signs]. *)
}

(* Asks for the cases where the polynomial is at least 0 and where it is negative. The step that
   raised it is then run again in each. *)
exception Split of Poly.t

let create bounds ghosts =
  let none = Variables.empty in
  { bounds; ghosts; names = Names.empty; words = Poly.Terms.empty; truncated = none; scaled = none;
    signed = Poly.Map.empty }

let fork t = { t with bounds = Bounds.fork t.bounds }
let variables t = t.bounds.variables

(* Creates this path's variable for a name of the obligation. *)
let introduce t name =
  let v = Rewriting.add_variable (variables t) name in
  t.names <- Names.add name v t.names;
  v

let translate t reading (p : Polynomial.polynomial) =
  let times product name = Poly.mul (reading (Names.find name t.names)) product in
  List.fold_left (fun sum (m, c) -> Poly.add sum (List.fold_left times (Poly.constant c) m)) Poly.zero p

(* A polynomial of the obligation as the replay sees it, and as the search prefers to. *)
let literal t = translate t Poly.variable
let meaning t = translate t (Rewriting.meaning (variables t))

let is_defined t (p : Polynomial.polynomial) =
  List.for_all (fun (m, _) -> List.for_all (fun name -> Names.mem name t.names) m) p

(* Records that an equation determines a variable. [value] is equal to it, and the result is its meaning. *)
let determine t v equation value =
  Rewriting.set_role (variables t) v (Determined equation);
  if Poly.is_linear value && Bounds.has_one_term value then Rewriting.set_alias (variables t) v value
  else Bounds.declare_within t.bounds v (Bounds.enclosure t.bounds value);
  Rewriting.meaning (variables t) v

let split_at_lowest q = raise (Split (Bounds.at_lowest q))
let has_few_values q = (not (Bounds.is_fixed q)) && Z.leq (Bounds.width q) (Z.of_int 3)

(* The undecided quantities with few values among these atoms and their remainders, in the same order. *)
let small_quantities t atoms =
  let with_remainder v = match Rewriting.role (variables t) v with Quotient _ -> [ v; v + 1 ] | _ -> [ v ] in
  List.filter has_few_values (List.map (Bounds.find t.bounds) (List.concat_map with_remainder atoms))

(* These split on the first small quantity that they find, and return if there is none. *)
let split_among t atoms = match small_quantities t atoms with q :: _ -> split_at_lowest q | [] -> ()
let split_behind t p = split_among t (Poly.variables (Rewriting.over_atoms (variables t) p))
