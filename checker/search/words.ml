(* The words of a path: values that are known not to be negative, and may be the low bits of later ones.
   They are indexed by their greatest atom with an odd coefficient, so values that agree in their low
   bits have the same key. *)

let key path p =
  match Rewriting.atom_terms (Path.variables path) ~modulus:(Poly.power 1) p () with
  | Seq.Cons (((_ :: _ as m), _), _) -> Some m
  | _ -> None

let under (path : Path.t) key = Option.value (Poly.Terms.find_opt key path.words) ~default:[]

let remember (path : Path.t) word =
  if Z.sign (Bounds.lowest path.bounds word) >= 0 then
    key path word |> Option.iter (fun key -> path.words <- Poly.Terms.add key (word :: under path key) path.words)

(* The words with this key, narrowest first, each with its number of bits. *)
let related (path : Path.t) key =
  let measured word = (Z.numbits (Bounds.highest path.bounds word), word) in
  List.stable_sort (fun (a, _) (b, _) -> Int.compare a b) (List.map measured (under path key))

(* The constant that [p - word] is congruent to modulo [2^bits], if there is one. *)
let difference path bits p word = Rewriting.constant_residue (Path.variables path) (Poly.power bits) (Poly.sub p word)
let agree path bits p word = Option.equal Z.equal (difference path bits p word) (Some Z.zero)
