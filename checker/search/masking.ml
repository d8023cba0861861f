(* Conjunctions. One is evaluated exactly if an operand is constant, or if the operands share no bits.
   An operand that is one of two masks splits the proof. Anything else is only estimated. *)

(* [literal] is the operand as the replay sees it. The two are equal. *)
type operand = { literal : Poly.t; meaning : Poly.t }

(* [result] has the polynomial that the replay computes from the slicing. *)
type sliced = { result : operand; slicing : unit -> Replay.slicing }

let plain p = { literal = p; meaning = p }
let swapped sliced = { sliced with slicing = (fun () -> Replay.Swap (sliced.slicing ())) }

let shown_between (path : Path.t) low high x =
  let enclosure = Bounds.enclosure path.bounds x.meaning in
  fun () -> Witness.between (Path.variables path) low high x.literal enclosure

let no_bits path a =
  let is_zero = shown_between path Z.zero Z.zero a in
  { result = plain Poly.zero; slicing = (fun () -> NoBits (is_zero ())) }

(* The low [bits] bits of [a] are [a_low], which is all zeros or all ones, and those of [b] are [b_low]. *)
let run path ~bits ~ones (a, a_low, a_above) (b, b_low, b_above) rest =
  let size = Poly.power bits and write = Witness.polynomial (Path.variables path) in
  let low x meaning above = { literal = Poly.sub x.literal (Poly.scale size above); meaning } in
  let pattern = if ones then Z.pred size else Z.zero and b_low = low b b_low b_above in
  let a_run = shown_between path pattern pattern (low a a_low a_above) in
  let b_run = shown_between path Z.zero (Z.pred size) b_low in
  let kept = if ones then b_low else plain Poly.zero in
  let join low above = Poly.add low (Poly.scale size above) in
  { result = { literal = join kept.literal rest.result.literal; meaning = join kept.meaning rest.result.meaning };
    slicing = (fun () -> Run (Z.of_int bits, ones, write a_above, write b_above, a_run (), b_run (), rest.slicing ())) }

(* [a] has the value [mask]. *)
let rec by_mask path mask a b =
  if Z.sign mask = 0 then no_bits path a
  else if Z.equal mask Z.minus_one then
    let is_minus_one = shown_between path mask mask a in
    { result = b; slicing = (fun () -> AllBits (is_minus_one ())) }
  else
    let ones = Z.is_odd mask in
    let bits = Z.trailing_zeros (if ones then Z.succ mask else mask) in
    let mask_above = Z.shift_right mask bits in
    let a_above = Poly.constant mask_above in
    let { Division.quotient; remainder } = Remainders.ghost path ~eager:(Z.sign mask_above = 0) bits b.meaning in
    let a_low = Poly.shift (Z.neg (Z.shift_left mask_above bits)) a.meaning in
    by_mask path mask_above (plain a_above) (plain quotient)
    |> run path ~bits ~ones (a, a_low, a_above) (b, remainder, quotient)

(* All the bits of [a] are above those of [b]. *)
let apart (path : Path.t) a b =
  let bits = Z.numbits (Bounds.highest path.bounds b.meaning) in
  if Z.sign (Bounds.lowest path.bounds b.meaning) < 0 || not (Words.agree path bits a.meaning Poly.zero) then None
  else
    let a_above = Rewriting.exact_quotient (Path.variables path) a.meaning (Poly.power bits) in
    let rest = swapped (no_bits path (plain Poly.zero)) in
    Some (run path ~bits ~ones:false (a, Poly.zero, a_above) (b, b.meaning, Poly.zero) rest)

(* The bit fields that add up to [x]: each as its first bit, the bit after its last, and its term. *)
let fields (path : Path.t) x =
  let { Rewriting.denominator; noise; _ } = Rewriting.over_noise (Path.variables path) x.meaning in
  let field (m, c) =
    let term = Poly.term m c in
    if Z.sign (Bounds.lowest path.bounds term) < 0 || Z.sign (Bounds.highest path.bounds term) = 0 then None
    else Some (Z.trailing_zeros c, Z.numbits (Bounds.highest path.bounds term), term)
  in
  let fields = List.filter_map field (Poly.Terms.bindings noise) in
  if Z.equal denominator Z.one && List.length fields = Poly.size noise then Some fields else None

(* The operands are sums of fields that do not overlap, such as bytes that are joined out of order. *)
let interleaved path a b =
  let rec are_disjoint = function
    | (_, stop, _) :: ((start, _, _) :: _ as rest) -> stop <= start && are_disjoint rest
    | _ -> true
  in
  let in_order = List.sort (fun (first, _, _) (second, _, _) -> Int.compare first second) in
  let sum position fields =
    Poly.divide_exactly (List.fold_left (fun p (_, _, term) -> Poly.add term p) Poly.zero fields) (Poly.power position)
  in
  (* The operands have been shifted down by [position]. Each run ends at the next field of [a]. *)
  let rec slice position (a, a_fields) (b, b_fields) =
    match a_fields with
    | [] -> no_bits path { a with meaning = Poly.zero }
    | (next, _, _) :: _ ->
        let low, high = List.partition (fun (start, _, _) -> start < next) b_fields in
        let a_above = sum next a_fields and b_above = sum next high in
        swapped (slice next (plain b_above, high) (plain a_above, a_fields))
        |> run path ~bits:(next - position) ~ones:false (a, Poly.zero, a_above) (b, sum position low, b_above)
  in
  match (fields path a, fields path b) with
  | Some a_fields, Some b_fields when are_disjoint (in_order (a_fields @ b_fields)) ->
      Some (slice 0 (a, in_order a_fields) (b, in_order b_fields))
  | _ -> None

let same (path : Path.t) a b =
  let difference = { literal = Poly.sub a.literal b.literal; meaning = Poly.sub a.meaning b.meaning } in
  match Bounds.fixed_value path.bounds difference.meaning with
  | Some c when Z.sign c = 0 ->
      let is_zero = shown_between path Z.zero Z.zero difference in
      Some { result = b; slicing = (fun () -> SameBits (is_zero ())) }
  | _ -> None

(* How often neighbouring bits differ. *)
let edges mask = Z.popcount (Z.logxor mask (Z.shift_right mask 1))

(* Returns unless [x] has two values, other than 0 and 1. *)
let split_if_mask (path : Path.t) x =
  if not (Poly.is_constant x.meaning) then
    let factor, q = Bounds.quantity_of path.bounds x.meaning in
    let is_bit = Z.equal (Z.abs factor) Z.one && Z.sign (Bounds.lowest path.bounds x.meaning) = 0 in
    if Z.equal (Bounds.width q) Z.one && not is_bit then Path.split_at_lowest q

let by_constant (path : Path.t) a b =
  let apply mask a b =
    if edges mask > 1 then split_if_mask path b;
    if edges mask > 2 && Bounds.fixed_value path.bounds b.meaning = None then Path.split_behind path b.meaning;
    by_mask path mask a b
  in
  match (Bounds.fixed_value path.bounds a.meaning, Bounds.fixed_value path.bounds b.meaning) with
  | Some x, Some y when edges y < edges x -> Some (swapped (apply y b a))
  | Some x, _ -> Some (apply x a b)
  | None, Some y -> Some (swapped (apply y b a))
  | None, None -> None

let is_low_mask x = Poly.is_constant x.meaning && edges (Poly.offset x.meaning) <= 1

let exactly (path : Path.t) a b =
  let open Remainders in
  let disjoint () = apart path a b |? fun () -> Option.map swapped (apart path b a) in
  (if is_low_mask a || is_low_mask b then by_constant path a b else disjoint ()) |? fun () ->
  Simplex.tighten path.bounds a.meaning;
  Simplex.tighten path.bounds b.meaning;
  by_constant path a b |? disjoint |? fun () ->
  same path a b |? fun () -> interleaved path a b

let estimate (path : Path.t) ~label name a b =
  let bounds = path.bounds in
  if List.exists (fun x -> Z.sign (Bounds.lowest bounds x.meaning) < 0) [ a; b ] then
    Effort.give_up "a bitwise operation has an operand that may be negative";
  let bits = Z.numbits (Z.max (Bounds.highest bounds a.meaning) (Bounds.highest bounds b.meaning)) in
  let top = Z.pred (Poly.power bits) in
  let a_fits = shown_between path Z.zero top a and b_fits = shown_between path Z.zero top b in
  let v = Path.introduce path name in
  let both = Poly.variable v in
  let limits a b = [ Poly.sub a both; Poly.sub b both; Poly.shift top (Poly.sub both (Poly.add a b)) ] in
  let facts =
    Journal.infer_all bounds.journal (both :: limits a.literal b.literal) (fun () ->
        Replay.Estimate (Z.of_int label, Z.of_int bits, a_fits (), b_fits ()))
  in
  let evidence = List.map Fact.evidence facts in
  Bounds.declare_within bounds v (List.hd evidence, Fact.add (List.nth evidence 1) (Bounds.above bounds a.meaning));
  List.iter2 (Bounds.enforce bounds) (limits a.meaning b.meaning) (List.tl evidence)

let step (path : Path.t) ~label name a b =
  let operand p = { literal = Path.literal path p; meaning = Path.meaning path p } in
  let a = operand a and b = operand b in
  match exactly path a b with
  | Some { result; slicing } ->
      let v = Path.introduce path name in
      let equation =
        Journal.infer path.bounds.journal (Poly.sub (Poly.variable v) result.literal) (fun () ->
            Replay.Slice (Z.of_int label, slicing ()))
      in
      ignore (Path.determine path v equation result.meaning)
  | None ->
      List.iter (split_if_mask path) [ a; b ];
      estimate path ~label name a b
