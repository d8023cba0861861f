(* The inferences of one stretch of the proof, between two case splits. The search derives many more
   facts than it ends up using, so an inference is written out only when a later one has cited it. *)

type entry = { facts : Fact.t list; inference : unit -> Replay.inference }

(* Labels count down from 0, clear of the facts that the replay starts with. *)
type t = { mutable entries : entry list; lowest_label : int ref }

let create () = { entries = []; lowest_label = ref 0 }

(* An empty journal for a case, which draws on the same labels. *)
let fork t = { t with entries = [] }

let reserve t count =
  t.lowest_label := !(t.lowest_label) - count;
  !(t.lowest_label)

let infer_all t polys inference =
  let first = reserve t (List.length polys) in
  let facts = List.mapi (fun i -> Fact.make (first + i)) polys in
  t.entries <- { facts; inference } :: t.entries;
  facts

let infer t poly inference = List.hd (infer_all t [ poly ] inference)

(* Puts the cited inferences in front of [ending]. Latest first, since writing one out cites earlier ones. *)
let write t ending =
  let prepend rest { facts; inference } =
    if List.exists (fun (f : Fact.t) -> f.needed) facts then
      Replay.Infer (Z.of_int (List.hd facts).label, inference (), rest)
    else rest
  in
  List.fold_left prepend ending t.entries
