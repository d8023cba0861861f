(* One step of the model in Spec/X86/Execution.v beside one step of this processor, from the same state. *)

open Instruction

external prepare : unit -> unit = "probe_prepare"
external step_natively : bytes -> bool = "probe_step"
external has_feature : feature -> bool = "probe_has_feature"

(* A state is the struct of single_step.c. *)
let code_address, data_address = (0x7000_0000, 0x7000_1000)
let rip_at, rflags_at, code_at, data_at, vectors_at = (128, 136, 144, 160, 416)
let code_bytes, data_bytes, vector_bytes = (16, 256, 64)

let registers = [ RAX; RCX; RDX; RBX; RSP; RBP; RSI; RDI; R8; R9; R10; R11; R12; R13; R14; R15 ]
let flag_bit = function CF -> 0 | ZF -> 6 | SF -> 7 | OF -> 11
let direction_bit = 10
let register_at r = 8 * Z.to_int (register_number r)
let word state at = Z.extract (Z.of_int64 (Bytes.get_int64_le state at)) 0 64
let set_word state at x = Bytes.set_int64_le state at (Z.to_int64 (Z.signed_extract x 0 64))
let vector_at n = vectors_at + (vector_bytes * n)
let mask_at n = vector_at 32 + (8 * (n - 32))

(* The model gives each bit of a mask a byte. *)
let vector state n =
  if n < 32 then Z.of_bits (Bytes.sub_string state (vector_at n) vector_bytes)
  else Z.of_bits (String.init 64 (fun i -> if Z.testbit (word state (mask_at n)) i then '\001' else '\000'))

(* ---- States ---- *)

(* Small counts, and the values at which some operand size carries, overflows or turns zero. *)
let draw_word random =
  let uniform = Counterexample.random_bits random 64 and bits = Counterexample.pick random [| 8; 16; 32; 64; 64 |] in
  let with_low low = Z.logor (Z.shift_left (Z.shift_right uniform bits) bits) (Z.extract low 0 bits) in
  let slightly = Z.of_int (Counterexample.pick random [| 0; 0; -1; -1; 1; -2 |]) in
  match Random.State.int random 9 with
  | 0 -> Z.of_int (Random.State.int random 70)
  | 1 -> slightly
  | 2 | 3 -> with_low slightly
  | 4 -> with_low (Z.add (Z.shift_left Z.one (bits - 1)) slightly)
  | 5 -> Z.of_int ((Random.State.int random 36 lsl 32) + Random.State.int random 36)
  | _ -> uniform

(* Sets a register so that the address falls on the data, or within a few bytes of where it was aimed. *)
let aim state address ~at =
  let solve r ~times ~plus = set_word state (register_at r) (Z.fdiv (Z.sub (Z.of_int at) plus) times) in
  match address with
  | Indexed (Some base, Some (index, scale), plus) when base = index -> solve base ~times:(Z.succ scale) ~plus
  | Indexed (Some base, Some (index, scale), plus) ->
      solve base ~times:Z.one ~plus:(Z.add plus (Z.mul scale (word state (register_at index))))
  | Indexed (Some base, None, plus) -> solve base ~times:Z.one ~plus
  | Indexed (None, Some (index, scale), plus) -> solve index ~times:scale ~plus
  | Indexed (None, None, _) | RipRelative -> ()

let draw_state random code (parsed : instruction Parser.parsed) =
  let state = Bytes.make (mask_at 40) '\000' in
  let somewhere () = data_address + 64 + Random.State.int random 128 in
  let point r at = set_word state (register_at r) (Z.of_int at) in
  let store address x = set_word state (data_at + address - data_address) x in
  List.iter (fun r -> set_word state (register_at r) (draw_word random)) registers;
  for i = 0 to (data_bytes / 8) - 1 do store (data_address + (8 * i)) (draw_word random) done;
  for i = 0 to (32 * vector_bytes / 8) + 7 do set_word state (vectors_at + (8 * i)) (draw_word random) done;
  let random_flag flags f = flags lor (Random.State.int random 2 lsl flag_bit f) in
  set_word state rflags_at (Z.of_int (List.fold_left random_flag 0x202 [ CF; OF; ZF; SF ]));
  Bytes.blit_string code 0 state code_at (min code_bytes (String.length code));
  (match parsed.parsed_value with
  | PUSH _ | POP _ | CALL -> point RSP (somewhere ())
  | LEAVE -> point RBP (somewhere ())
  | RET ->
      let top = somewhere () in
      point RSP top;
      store top (Counterexample.random_bits random 46)
  | _ -> ());
  let place_operand = function
    | Mnemonics.At (_, Mem address) | Mnemonics.VectorAt (_, (Vmem address | Vrepeated (_, address))) -> (
        let at = somewhere () in
        for i = 0 to (vector_bytes / 8) - 1 do store (at + (8 * i)) (draw_word random) done;
        aim state address ~at;
        match parsed.relative_field with
        | Some (position, _) ->
            let distance = at - code_address - Z.to_int parsed.parsed_length in
            Bytes.set_int32_le state (code_at + Z.to_int position) (Int32.of_int distance)
        | None -> ())
    | _ -> ()
  in
  List.iter place_operand (snd (Mnemonics.parts parsed.parsed_value));
  state

let machine_of state : Machine.machine =
  let within start bytes address = Z.leq (Z.of_int start) address && Z.lt address (Z.of_int (start + bytes)) in
  let is_code = within code_address code_bytes and is_data = within data_address data_bytes in
  let byte ~at ~start address = Z.of_int (Bytes.get_uint8 state (at + Z.to_int address - start)) in
  { rip = Z.of_int code_address;
    registers = (fun r -> word state (register_at r));
    flags = (fun f -> Some (Z.testbit (word state rflags_at) (flag_bit f)));
    memory =
      (fun address ->
        if is_code address then byte ~at:code_at ~start:code_address address
        else if is_data address then byte ~at:data_at ~start:data_address address
        else Z.zero);
    trace = [];
    allowed = (fun access -> if access = Execute then is_code else is_data);
    direction_flag = false;
    vector_registers = (fun n -> vector state (Json.int_of_nat n)) }

(* ---- Comparison ---- *)

let hex = Z.format "%#x"

let mask_bits = Z.of_bits (String.make 64 '\001')

let first_difference (model : Machine.machine) state =
  let compare name modelled actual =
    if Z.equal modelled actual then None
    else Some (Printf.sprintf "%s is %s in the model and %s here" (name ()) (hex modelled) (hex actual))
  in
  let bit name modelled position =
    let number flag = Z.of_int (Bool.to_int flag) in
    compare (fun () -> name) (number modelled) (number (Z.testbit (word state rflags_at) position))
  in
  let register r =
    compare (fun () -> Refusal_text.register_name r) (Machine.register_value model r) (word state (register_at r))
  in
  let vector_register n =
    let meant = if n >= 32 then mask_bits else Z.pred (Z.shift_left Z.one (if has_feature AVX512 then 512 else 256)) in
    let modelled = model.vector_registers (Json.nat_of_int n) in
    compare (fun () -> Listing.vector_name 32 n) (Z.logand modelled meant) (Z.logand (vector state n) meant)
  in
  let flag f = Option.bind (model.flags f) (fun value -> bit (Refusal_text.flag_name f) value (flag_bit f)) in
  let byte i =
    let modelled = Z.extract (model.memory (Z.of_int (data_address + i))) 0 8 in
    compare (fun () -> Printf.sprintf "byte %d" i) modelled (Z.of_int (Bytes.get_uint8 state (data_at + i)))
  in
  List.find_map Fun.id
    ([ compare (fun () -> "rip") model.rip (word state rip_at); bit "DF" model.direction_flag direction_bit ]
    @ List.map register registers @ List.map flag [ CF; OF; ZF; SF ] @ List.init data_bytes byte
    @ List.init (Json.int_of_nat (vector_count has_feature)) vector_register)

type outcome = Same | Differs of string | ModelFaults

(* The processor runs [impostor] in place of [code] if there is one, to show that a difference is seen. It runs nothing
   where the model faults, as the theorem says nothing about such states. *)
let trial random ?impostor code parsed =
  let before = draw_state random code parsed in
  match Execution.step has_feature (machine_of before) with
  | None -> ModelFaults
  | Some ((), model) -> (
      let after = Bytes.copy before in
      Option.iter (fun other -> Bytes.blit_string other 0 after code_at (String.length other)) impostor;
      let show r = Refusal_text.register_name r ^ "=" ^ hex (word before (register_at r)) in
      match if step_natively after then first_difference model after else Some "the processor faults" with
      | None -> Same
      | Some difference ->
          let flags = "rflags=" ^ hex (word before rflags_at) in
          Differs (String.concat " " ((difference ^ ", from") :: flags :: List.map show registers)))
