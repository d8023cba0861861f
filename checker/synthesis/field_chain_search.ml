(* Finding a short addition chain. Untrusted: [Chain.computes] checks the result.

   A chain first computes a dictionary of powers: small windows, and runs of ones. It then reads the exponent
   from the top, squaring for every bit and multiplying once for each entry that it covers bits with. The best cover
   for a dictionary is found exactly, and the dictionary by a seeded local search, so the result never varies. *)

module Ints = Set.Make (Int)

(* The power [value] is the power [source], squared [squarings] times, times the power [factor]. *)
type step = { value : Z.t; source : Z.t; squarings : int; factor : Z.t option }

let step source squarings factor =
  { value = Z.add (Z.shift_left source squarings) (Option.value factor ~default:Z.zero); source; squarings; factor }

let square_cost = 4
let multiply_cost = 5
let step_cost s = (s.squarings * square_cost) + if s.factor = None then 0 else multiply_cost
let window_bits = 8
let ones length = Z.pred (Z.shift_left Z.one length)

(* Powers that can be used, and the steps that make them, last first. A run is known by its length. *)
type dictionary = { windows : Ints.t; runs : Ints.t; steps : step list }

(* {2 The dictionary} *)

let rec with_window goal dictionary =
  let known n = Ints.mem n dictionary.windows in
  let made source squarings factor dictionary =
    let s = step (Z.of_int source) squarings (Option.map Z.of_int factor) in
    { windows = Ints.add goal dictionary.windows;
      runs = (if goal land (goal + 1) = 0 then Ints.add (Z.numbits s.value) dictionary.runs else dictionary.runs);
      steps = s :: dictionary.steps }
  in
  (* How many doublings of a known power reach [n]. *)
  let rec doublings n = if known n then 0 else if n land 1 = 0 then 1 + doublings (n / 2) else window_bits in
  if known goal then dictionary
  else if goal land 1 = 0 && known (goal / 2) then made (goal / 2) 1 None dictionary
  else
    let better addend best =
      if addend < goal && doublings (goal - addend) < doublings (goal - best) then addend else best
    in
    let addend = Ints.fold better dictionary.windows 1 in
    if goal land 1 = 0 && doublings (goal - addend) > 0 then made (goal / 2) 1 None (with_window (goal / 2) dictionary)
    else made (goal - addend) 0 (Some addend) (with_window (goal - addend) dictionary)

(* A run of a + b ones is a run of a, squared b times, times a run of b. Either b is known, or it equals a. *)
let with_run goal dictionary =
  let cost = Array.make (goal + 1) 0 and tail = Array.make (goal + 1) 0 in
  for length = 2 to goal do
    if not (Ints.mem length dictionary.runs) then (
      let consider b =
        if b < length then
          let total = cost.(length - b) + (b * square_cost) + multiply_cost in
          if tail.(length) = 0 || total < cost.(length) then (
            cost.(length) <- total;
            tail.(length) <- b)
      in
      if length land 1 = 0 then consider (length / 2);
      Ints.iter consider dictionary.runs)
  done;
  let rec build length =
    let b = tail.(length) in
    if b = 0 then dictionary
    else
      let earlier = build (length - b) in
      let last = step (ones (length - b)) b (Some (ones b)) in
      { earlier with runs = Ints.add length earlier.runs; steps = last :: earlier.steps }
  in
  build goal

type wishes = { wanted_windows : Ints.t; wanted_runs : Ints.t }

let dictionary_for wishes =
  { windows = Ints.singleton 1; runs = Ints.singleton 1; steps = [] }
  |> Ints.fold with_window wishes.wanted_windows
  |> Ints.fold with_run wishes.wanted_runs

(* {2 Covering the exponent} *)

(* [bits] has the most significant first. [run_from.(i)] counts the ones from bit i on. *)
type exponent = { number : Z.t; bits : int array; run_from : int array }

let read number =
  let size = Z.numbits number in
  let bits = Array.init size (fun i -> Bool.to_int (Z.testbit number (size - 1 - i))) in
  let run_from = Array.make (size + 1) 0 in
  for i = size - 1 downto 0 do
    if bits.(i) = 1 then run_from.(i) <- run_from.(i + 1) + 1
  done;
  { number; bits; run_from }

(* For each i, the least cost of the bits from i on, and the length of the entry to use there: 0 for a zero bit.
   The search spends its time here, so the loops make no closure. *)
let cover exponent dictionary =
  let size = Array.length exponent.bits in
  let known = Array.make (1 lsl window_bits) false and runs = Array.of_list (Ints.elements dictionary.runs) in
  Ints.iter (fun window -> known.(window) <- true) dictionary.windows;
  let widest = Z.numbits (Z.of_int (Ints.max_elt dictionary.windows)) in
  let cost = Array.make (size + 1) 0 and taken = Array.make (size + 1) 0 in
  let[@inline] consider i length =
    (* The first entry is where the chain starts, and costs nothing. *)
    let total = cost.(i + length) + if i = 0 then 0 else (length * square_cost) + multiply_cost in
    if taken.(i) = 0 || total < cost.(i) then (
      cost.(i) <- total;
      taken.(i) <- length)
  in
  for i = size - 1 downto 0 do
    if exponent.bits.(i) = 0 then cost.(i) <- cost.(i + 1) + square_cost
    else
      let window = ref 0 and run = ref 0 in
      for length = 1 to Int.min widest (size - i) do
        window := (2 * !window) + exponent.bits.(i + length - 1);
        if known.(!window) then consider i length
      done;
      while !run < Array.length runs && runs.(!run) <= exponent.run_from.(i) do
        consider i runs.(!run);
        incr run
      done
  done;
  (cost.(0), taken)

let cost_of exponent wishes =
  let dictionary = dictionary_for wishes in
  List.fold_left (fun sum s -> sum + step_cost s) (fst (cover exponent dictionary)) dictionary.steps

(* All the steps, last first. *)
let steps_for exponent wishes =
  let dictionary = dictionary_for wishes and size = Array.length exponent.bits in
  let _, taken = cover exponent dictionary in
  let slice first length = Z.extract exponent.number (size - first - length) length in
  let rec walk covered i steps =
    if i = size then if covered = size then steps else step (slice 0 covered) (size - covered) None :: steps
    else if taken.(i) = 0 then walk covered (i + 1) steps
    else
      let next = i + taken.(i) in
      walk next next (step (slice 0 covered) (next - covered) (Some (slice i taken.(i))) :: steps)
  in
  walk taken.(0) taken.(0) dictionary.steps

(* {2 The search} *)

let tries = 6000

(* Park and Miller's generator, since the standard library's differs from version to version. *)
let draw seed below =
  seed := !seed * 48271 mod 0x7fffffff;
  !seed mod below

let toggled n set = if Ints.mem n set then Ints.remove n set else Ints.add n set

let mutated seed exponent wishes =
  let one_of set = List.nth (1 :: Ints.elements set) (draw seed (Ints.cardinal set + 1)) in
  let position = draw seed (Array.length exponent.bits) in
  let windows n = { wishes with wanted_windows = toggled n wishes.wanted_windows } in
  let runs n = { wishes with wanted_runs = toggled n wishes.wanted_runs } in
  match draw seed 6 with
  | 0 -> windows (one_of wishes.wanted_windows)
  | 1 -> runs (one_of wishes.wanted_runs)
  | 2 -> windows (1 + draw seed 32)
  | 3 ->
      let length = min (1 + draw seed window_bits) (position + 1) in
      windows (max 1 (Z.to_int (Z.extract exponent.number (position + 1 - length) length)))
  | 4 -> runs (1 + draw seed (min 64 (Array.length exponent.bits)))
  | _ -> runs (max 1 exponent.run_from.(position))

(* Starts from the leading run and all odd windows up to a width, and accepts a slightly worse neighbour at times. *)
let best_wishes exponent =
  let seed = ref 1 in
  let scored wishes = (cost_of exponent wishes, wishes) in
  let cheaper a b = if fst b < fst a then b else a in
  let plain width =
    scored
      { wanted_windows = Ints.of_list (List.init (1 lsl (width - 1)) (fun i -> (2 * i) + 1));
        wanted_runs = Ints.singleton exponent.run_from.(0) }
  in
  let rec improve best current remaining =
    if remaining = 0 then snd best
    else
      let once = mutated seed exponent (snd current) in
      let next = scored (if draw seed 2 = 0 then once else mutated seed exponent once) in
      let slack = if draw seed 64 = 0 && fst current <= fst best + multiply_cost then multiply_cost else 0 in
      improve (cheaper best next) (if fst next <= fst current + slack then next else current) (remaining - 1)
  in
  let start = List.fold_left cheaper (plain 1) (List.map plain [ 2; 3; 4; 5; 6 ]) in
  improve start start tries

(* {2 Registers} *)

let operands s = s.source :: Option.to_list s.factor

(* First to last, each with the powers that are still needed after it. Steps that nothing needs are left out. *)
let with_liveness goal steps =
  let visit (needed, later) s =
    if List.mem s.value needed then (operands s @ List.filter (( <> ) s.value) needed, (s, needed) :: later)
    else (needed, later)
  in
  snd (List.fold_left visit ([ goal ], []) steps)

let allocate goal steps : Chain.chain =
  let place (homes : (Z.t * int) list) (s, needed) =
    let home value = Z.of_int (List.assoc value homes) in
    (* The squarings overwrite the target before the factor is read. *)
    let is_kept (value, _) = List.mem value needed || (s.squarings > 0 && s.factor = Some value) in
    let kept = List.filter is_kept homes in
    let rec free register = if List.mem register (List.map snd kept) then free (register + 1) else register in
    let target = free 0 in
    ( (s.value, target) :: kept,
      { Chain.target = Z.of_int target;
        source = home s.source;
        squarings = Json.nat_of_int s.squarings;
        factor = Option.map home s.factor } )
  in
  let homes, steps = List.fold_left_map place [ (Z.one, 0) ] (with_liveness goal steps) in
  { steps; result = Z.of_int (List.assoc goal homes) }

(* For [number >= 1]. *)
let find number : Chain.chain =
  let exponent = read number in
  allocate number (steps_for exponent (best_wishes exponent))
