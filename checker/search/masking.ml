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
  let size = Division.power bits and write = Witness.polynomial (Path.variables path) in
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
    let { Division.quotient; remainder } = Division.ghost path ~eager:(Z.sign mask_above = 0) bits b.meaning in
    let a_low = Poly.shift (Z.neg (Z.shift_left mask_above bits)) a.meaning in
    run path ~bits ~ones (a, a_low, a_above) (b, remainder, quotient) (by_mask path mask_above (plain a_above) (plain quotient))

(* All the bits of [a] are above those of [b]. *)
let apart (path : Path.t) a b =
  let bits = Z.numbits (Bounds.highest path.bounds b.meaning) in
  if Z.sign (Bounds.lowest path.bounds b.meaning) < 0 || not (Division.agrees path bits a.meaning Poly.zero) then None
  else
    let a_above = Rewriting.exact_quotient (Path.variables path) a.meaning (Division.power bits) in
    Some (run path ~bits ~ones:false (a, Poly.zero, a_above) (b, b.meaning, Poly.zero) (swapped (no_bits path (plain Poly.zero))))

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
  let open Division in
  let disjoint () = apart path a b |? fun () -> Option.map swapped (apart path b a) in
  (if is_low_mask a || is_low_mask b then by_constant path a b else disjoint ()) |? fun () ->
  Simplex.tighten path.bounds a.meaning;
  Simplex.tighten path.bounds b.meaning;
  by_constant path a b |? disjoint |? fun () -> same path a b

let estimate (path : Path.t) ~label name a b =
  let bounds = path.bounds in
  if List.exists (fun x -> Z.sign (Bounds.lowest bounds x.meaning) < 0) [ a; b ] then
    Effort.give_up "a bitwise operation has an operand that may be negative";
  let bits = Z.numbits (Z.max (Bounds.highest bounds a.meaning) (Bounds.highest bounds b.meaning)) in
  let top = Z.pred (Division.power bits) in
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
