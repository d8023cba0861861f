(* Choices. Unless the bounds decide the condition, the proof splits into cases. *)

let step (path : Path.t) ~label name condition if_zero otherwise =
  let bounds = path.bounds and variables = Path.variables path in
  let tested = Path.meaning path condition and literal = Path.literal path condition in
  Simplex.tighten bounds tested;
  let low = Bounds.lowest bounds tested and high = Bounds.highest bounds tested in
  let below, above = Bounds.enclosure bounds tested in
  let nonzero sign evidence () =
    let claim = Poly.shift Z.minus_one (Poly.scale sign literal) in
    Replay.ConditionNonzero (Z.of_int label, sign, Witness.nonnegative variables claim evidence)
  in
  let zero () = Replay.ConditionZero (Z.of_int label, Witness.zero variables literal (below, above)) in
  let arm, inference =
    if Z.sign low > 0 then (otherwise, nonzero Z.one below)
    else if Z.sign high < 0 then (otherwise, nonzero Z.minus_one above)
    else if Z.sign low < 0 then raise (Path.Split tested)
    else if Z.sign high > 0 then raise (Path.Split (Poly.neg tested))
    else (if_zero, zero)
  in
  let v = Path.introduce path name in
  let equation = Journal.infer bounds.journal (Poly.sub (Poly.variable v) (Path.literal path arm)) inference in
  ignore (Path.determine path v equation (Path.meaning path arm))
