(* Code without a borrow flag lets a difference wrap, and takes the borrow from its top bit. Such a word is read as a
   small number in two's complement, so that its sign and its low bits stay linked without a case split. *)

let most_multiples = Z.of_int 64

(* A limb less a multiple of the modulus may need just one borrow only because of the multiples that there are. So an
   estimated quotient is taken value by value. *)
let fix_small_factor (path : Path.t) (site : Division.site) =
  match Poly.Terms.bindings site.dividend with
  | [ ([ v ], c) ] when Z.numbits c > site.bits / 2 ->
      let has_few () = Z.leq (Bounds.width (Bounds.find path.bounds v)) most_multiples in
      if not (Bounds.is_fixed (Bounds.find path.bounds v)) && has_few () then (
        Simplex.tighten path.bounds (Poly.variable v);
        let factor = Bounds.find path.bounds v in
        if not (Bounds.is_fixed factor) then Path.split_at_lowest factor)
  | _ -> ()

let rec unwound path bits p = Option.fold (Remainders.untruncate path bits p) ~none:p ~some:(unwound path bits)

(* Takes in a wrap whose top bit is read later, if the number that wraps is small and may have either sign. *)
let wrap (path : Path.t) (site : Division.site) =
  let p = unwound path site.bits (Poly.map (Poly.centre (Poly.power site.bits)) site.dividend) in
  let lowest = Bounds.lowest path.bounds p and highest = Bounds.highest path.bounds p in
  let width = Z.numbits (Z.max (Z.lognot lowest) highest) in
  if Z.sign lowest >= 0 || Z.sign highest < 0 || width >= site.bits then false
  else
    let { Division.quotient; remainder } = Division.with_new_noise path (Division.ghost_site path width p) in
    let sign : Path.sign = { width; low = remainder; negative = Poly.neg quotient } in
    let word = (Division.with_remainder path site (Remainders.extended sign site.bits)).remainder in
    path.signed <- Poly.Map.add word sign path.signed;
    true

(* Takes in the wrap that reads such a word as signed, to which half the range has been added. *)
let reinterpret (path : Path.t) (site : Division.site) =
  let half = Poly.power (max 0 (site.bits - 1)) in
  match Poly.Map.find_opt (Poly.shift (Z.neg half) site.dividend) path.signed with
  | Some sign when sign.width < site.bits ->
      let number = Poly.sub sign.low (Poly.scale (Poly.power sign.width) sign.negative) in
      let raised = (Division.with_remainder path site (Poly.shift half number)).remainder in
      path.signed <- Poly.Map.add (Poly.shift (Z.neg half) raised) sign path.signed;
      true
  | _ -> false

let step ~is_signed path ~eager site =
  fix_small_factor path site;
  if not ((is_signed && wrap path site) || reinterpret path site) then Remainders.step path ~eager site
