(** * What each instruction does

    A result is computed exactly, and cut to the operand size when it is written.

    In a few corners the model says less than the processor manuals, which is safe, since the
    theorem rules out faults and reading an undefined flag is one. IMUL leaves every flag undefined;
    shifts and rotations leave OF undefined even for a count of one; a shift that sets flags faults
    if its masked count is zero or reaches the operand size; and so does a bit test of memory with
    its index in a register. *)

From Coq Require Import ZArith List Bool.
From Fieldsmith Require Import Spec.X86.Instruction Spec.X86.Machine Spec.X86.Lanes.
Local Open Scope Z_scope.
Local Open Scope action_scope.

Definition stack_top : address := Indexed (Some RSP) None 0.

(** ** Arithmetic and its flags *)

Inductive direction := Up | Down.

Definition combine (d : direction) (a b : Z) (carry : bool) : Z :=
  match d with Up => a + b + Z.b2z carry | Down => a - b - Z.b2z carry end.

Definition carries (s : size) (exact : Z) : bool := negb (unsigned s exact =? exact).
Definition overflows (s : size) (exact : Z) : bool := negb (signed s exact =? exact).

Definition set_zero_and_sign (s : size) (result : Z) : action unit :=
  write_flag ZF (Some (unsigned s result =? 0)) ;;
  write_flag SF (Some (Z.testbit (unsigned s result) (size_bits s - 1))).

Definition undefine_zero_and_sign : action unit := write_flag ZF None ;; write_flag SF None.

(** INC and DEC are the ones that do not set CF. *)
Definition add_or_subtract (d : direction) (sets_carry : bool) (s : size) (a b : Z) (carry : bool) : action Z :=
  let result := combine d a b carry in
  (if sets_carry then write_flag CF (Some (carries s result)) else done tt) ;;
  write_flag OF (Some (overflows s (combine d (signed s a) (signed s b) carry))) ;;
  set_zero_and_sign s result ;;
  done result.

Definition direction_of (op : arithmetic_op) : direction := match op with ADD | ADC => Up | _ => Down end.

Definition carry_in (op : arithmetic_op) : action bool :=
  match op with ADC | SBB => read_flag CF | _ => done false end.

(** ** Logic, shifts and bits *)

Definition logic_result (op : logic_op) (a b : Z) : Z :=
  match op with AND | TEST => Z.land a b | OR => Z.lor a b | XOR => Z.lxor a b end.

Definition set_logic_flags (s : size) (result : Z) : action unit :=
  write_flag CF (Some false) ;; write_flag OF (Some false) ;; set_zero_and_sign s result.

Definition complement (s : size) (a : Z) : Z := 2 ^ size_bits s - 1 - a.

Definition masked_count (s : size) (count : Z) : Z := count mod match s with Qword => 64 | _ => 32 end.

Definition shifted (op : shift_op) (s : size) (a count : Z) : action Z :=
  let funnel high low count := (high * 2 ^ size_bits s + low) / 2 ^ count in
  match op with
  | SHL => done (a * 2 ^ count)
  | SHR => done (a / 2 ^ count)
  | SAR => done (signed s a / 2 ^ count)
  | ROL => done (funnel a a (size_bits s - count))
  | ROR => done (funnel a a count)
  | SHLD fill => b <- read_register s fill ;; done (funnel a b (size_bits s - count))
  | SHRD fill => b <- read_register s fill ;; done (funnel b a count)
  end.

(** Where the last bit to be shifted out was. *)
Definition last_bit_out (op : shift_op) (s : size) (count : Z) : Z :=
  match op with SHL | ROL | SHLD _ => size_bits s - count | _ => count - 1 end.

Definition is_rotation (op : shift_op) : bool := match op with ROL | ROR => true | _ => false end.

Definition new_bit (op : bit_op) (old : bool) : bool :=
  match op with BT => old | BTS => true | BTR => false | BTC => negb old end.

Definition is_bit_string (dst : place) (index : source) : bool :=
  match dst, index with Mem _, Place _ => true | _, _ => false end.

Fixpoint reverse_bytes (bytes : nat) (x : Z) : Z :=
  match bytes with
  | O => 0
  | S bytes => reverse_bytes bytes (x / 256) + 2 ^ (8 * Z.of_nat bytes) * (x mod 256)
  end.

(** ** Conditions *)

Definition signed_less : action bool := sign <- read_flag SF ;; overflow <- read_flag OF ;; done (xorb sign overflow).

Definition or_zero (first : action bool) : action bool := b <- first ;; zero <- read_flag ZF ;; done (b || zero).

Definition read_test (t : test) : action bool :=
  match t with
  | Overflow => read_flag OF
  | Below => read_flag CF
  | Zero => read_flag ZF
  | Sign => read_flag SF
  | BelowOrEqual => or_zero (read_flag CF)
  | Less => signed_less
  | LessOrEqual => or_zero signed_less
  end.

Definition read_condition (cc : condition_code) : action bool :=
  b <- read_test (tested cc) ;; done (if negated cc then negb b else b).

Section Execute.
  (** The address that the instruction's relative field points to, if it has one. *)
  Variable relative : option Z.

  (** ** Operands *)

  Definition relative_address : action Z := match relative with Some a => done a | None => fault end.

  Definition base_part (base : option register) : action Z :=
    match base with Some r => read_register Qword r | None => done 0 end.

  Definition index_part (index : option (register * Z)) : action Z :=
    match index with Some (r, scale) => i <- read_register Qword r ;; done (i * scale) | None => done 0 end.

  Definition effective_address (a : address) : action Z :=
    match a with
    | Indexed base index displacement =>
        b <- base_part base ;; i <- index_part index ;; done (unsigned Qword (b + i + displacement))
    | RipRelative => relative_address
    end.

  Definition read (s : size) (p : place) : action Z :=
    match p with Reg r => read_register s r | Mem a => where_ <- effective_address a ;; load s where_ end.

  Definition write (s : size) (p : place) (x : Z) : action unit :=
    match p with Reg r => write_register s r x | Mem a => where_ <- effective_address a ;; store s where_ x end.

  Definition read_source (s : size) (src : source) : action Z :=
    match src with Place p => read s p | Imm value => done (unsigned s value) end.

  (** ** Pieces of instructions *)

  Definition arithmetic (op : arithmetic_op) (s : size) (dst : place) (a b : Z) : action unit :=
    carry <- carry_in op ;;
    result <- add_or_subtract (direction_of op) true s a b carry ;;
    match op with CMP => done tt | _ => write s dst result end.

  Definition count_by_one (d : direction) (s : size) (dst : place) : action unit :=
    a <- read s dst ;; result <- add_or_subtract d false s a 1 false ;; write s dst result.

  Definition add_through_flag (f : flag) (s : size) (dst : register) (src : place) : action unit :=
    a <- read s (Reg dst) ;; b <- read s src ;; carry <- read_flag f ;;
    write_flag f (Some (carries s (combine Up a b carry))) ;;
    write s (Reg dst) (combine Up a b carry).

  Definition logic (op : logic_op) (s : size) (dst : place) (result : Z) : action unit :=
    set_logic_flags s result ;;
    match op with TEST => done tt | _ => write s dst result end.

  Definition move_stack (bytes : Z) : action unit :=
    top <- effective_address (Indexed (Some RSP) None bytes) ;; write Qword (Reg RSP) top.

  Definition push (x : Z) : action unit := move_stack (-8) ;; write Qword (Mem stack_top) x.
  Definition pop : action Z := x <- read Qword (Mem stack_top) ;; move_stack 8 ;; done x.

  Definition branch : action unit := target <- relative_address ;; jump target.

  (** ** Vector instructions. None touches a flag, or needs its memory aligned. *)

  Definition read_vector (bytes : nat) (p : vector_place) : action Z :=
    match p with
    | Vreg n => read_vector_register bytes n
    | Vmem a => where_ <- effective_address a ;; load_bytes bytes where_
    | Vrepeated s a => x <- read s (Mem a) ;; done (lane bytes 0 (vector_of bytes (size_bytes s) (fun _ => x)))
    end.

  Definition write_vector (bytes : nat) (p : vector_place) (x : Z) : action unit :=
    match p with
    | Vreg n => write_vector_register bytes n x
    | Vmem a => where_ <- effective_address a ;; store_bytes bytes where_ x
    | Vrepeated _ _ => fault
    end.

  Definition move_vector (bytes : nat) (dst src : vector_place) : action unit :=
    x <- read_vector bytes src ;; write_vector bytes dst x.

  Definition lane_address (bytes : nat) (first : Z) (i : nat) : Z := unsigned Qword (first + Z.of_nat (bytes * i)).

  Fixpoint load_lanes (bytes : nat) (mask first : Z) (lanes : list nat) : action (list Z) :=
    match lanes with
    | nil => done nil
    | i :: lanes =>
        x <- (if selects mask i then load_bytes bytes (lane_address bytes first i) else done 0) ;;
        others <- load_lanes bytes mask first lanes ;; done (x :: others)
    end.

  Fixpoint store_lanes (bytes : nat) (mask first x : Z) (lanes : list nat) : action unit :=
    match lanes with
    | nil => done tt
    | i :: lanes =>
        (if selects mask i then store_bytes bytes (lane_address bytes first i) (lane bytes i x) else done tt) ;;
        store_lanes bytes mask first x lanes
    end.

  Fixpoint execute_vector (v : vector_instruction) : action unit :=
    match v with
    | VMOV width dst src => move_vector width dst src
    | Lanewise op s width dst a b =>
        x <- read_vector width (Vreg a) ;; y <- read_vector width b ;;
        write_vector width (Vreg dst) (lanewise op s width x y)
    | LanewiseImmediate op s width dst a imm =>
        x <- read_vector width (Vreg a) ;;
        write_vector width (Vreg dst) (lanewise op s width x (vector_of width (size_bytes s) (fun _ => imm)))
    | VectorLogic op width dst a b =>
        x <- read_vector width (Vreg a) ;; y <- read_vector width b ;;
        write_vector width (Vreg dst) (vector_logic op x y)
    | Shuffle op width dst a b imm =>
        x <- read_vector width (Vreg a) ;; y <- read_vector (second_bytes op width) b ;;
        write_vector width (Vreg dst) (shuffle op width x y imm)
    | VEXTRACT bytes width dst src imm =>
        x <- read_vector width (Vreg src) ;; write_vector bytes dst (lane bytes (extracted_lane width bytes imm) x)
    | VMOVD s dst src => x <- read s src ;; write_vector (size_bytes s) (Vreg dst) x
    | VPINSR s dst a src imm =>
        x <- read_vector 16 (Vreg a) ;; y <- read s src ;;
        write_vector 16 (Vreg dst) (shuffle (VINSERT (size_bytes s)) 16 x y imm)
    | VPEXTR s dst src imm =>
        x <- read_vector 16 (Vreg src) ;; write s dst (lane (size_bytes s) (extracted_lane 16 (size_bytes s) imm) x)
    | VZEROUPPER => fold_right (fun n rest => move_vector 16 (Vreg n) (Vreg n) ;; rest) (done tt) (seq 0 16)
    | VPMADD52 half width dst a b =>
        sum <- read_vector width (Vreg dst) ;; x <- read_vector width (Vreg a) ;; y <- read_vector width b ;;
        write_vector width (Vreg dst) (lanewise VPADD Qword width sum (lanewise half Qword width x y))
    | VPTERNLOG width dst a b table =>
        x <- read_vector width (Vreg dst) ;; y <- read_vector width (Vreg a) ;; z <- read_vector width b ;;
        write_vector width (Vreg dst) (ternary_logic table x y z)
    | TwoTables s width dst index a b =>
        control <- read_vector width (Vreg index) ;; x <- read_vector width (Vreg a) ;; y <- read_vector width b ;;
        write_vector width (Vreg dst) (shuffle (VPERM2 (size_bytes s)) width x y control)
    | BroadcastRegister s width dst src =>
        x <- read s (Reg src) ;; write_vector width (Vreg dst) (vector_of width (size_bytes s) (fun _ => x))
    | VPCMPU s width dst a b predicate =>
        x <- read_vector width (Vreg a) ;; y <- read_vector width b ;;
        write_vector (width / size_bytes s) (Vreg dst) (comparison_mask s width predicate x y)
    | KMOV bits dst src => x <- read Dword (Reg src) ;; write_vector bits (Vreg dst) (mask_of_bits bits x)
    | MaskedLoad s width dst mask src =>
        k <- read_vector 16 (Vreg mask) ;; first <- effective_address src ;;
        lanes <- load_lanes (size_bytes s) k first (seq 0 (width / size_bytes s)) ;;
        write_vector width (Vreg dst) (join_lanes (size_bytes s) lanes)
    | MaskedStore s width dst mask src =>
        k <- read_vector 16 (Vreg mask) ;; x <- read_vector width (Vreg src) ;; first <- effective_address dst ;;
        store_lanes (size_bytes s) k first x (seq 0 (width / size_bytes s))
    | Masked s width dst mask otherwise v =>
        k <- read_vector 16 (Vreg mask) ;;
        old <- match otherwise with Some n => read_vector width (Vreg n) | None => done 0 end ;;
        execute_vector v ;;
        new <- read_vector width (Vreg dst) ;; write_vector width (Vreg dst) (merged s width k old new)
    end.

  (** ** The instructions. RIP already points at the next one. *)

  Definition execute (i : instruction) : action unit :=
    match i with
    | MOV s dst src => x <- read_source s src ;; write s dst x
    | MOVZX s dst from src => x <- read from src ;; write s (Reg dst) x
    | MOVSX s dst from src => x <- read from src ;; write s (Reg dst) (signed from x)
    | LEA s dst a => x <- effective_address a ;; write s (Reg dst) x
    | XCHG s a b => x <- read s (Reg a) ;; y <- read s (Reg b) ;; write s (Reg a) y ;; write s (Reg b) x
    | BSWAP s r => x <- read s (Reg r) ;; write s (Reg r) (reverse_bytes (size_bytes s) x)

    | Arithmetic op s dst src => a <- read s dst ;; b <- read_source s src ;; arithmetic op s dst a b
    | INC s dst => count_by_one Up s dst
    | DEC s dst => count_by_one Down s dst
    | NEG s dst => a <- read s dst ;; arithmetic SUB s dst 0 a
    | ADCX s dst src => add_through_flag CF s dst src
    | ADOX s dst src => add_through_flag OF s dst src

    | MUL Byte _ => fault
    | MUL s src =>
        a <- read s (Reg RAX) ;; b <- read s src ;;
        let high := a * b / 2 ^ size_bits s in
        write s (Reg RAX) (a * b) ;; write s (Reg RDX) high ;;
        write_flag CF (Some (negb (high =? 0))) ;; write_flag OF (Some (negb (high =? 0))) ;;
        undefine_zero_and_sign
    | IMUL s dst src other =>
        a <- read s src ;; b <- read_source s other ;; write s (Reg dst) (a * b) ;;
        write_flag CF None ;; write_flag OF None ;; undefine_zero_and_sign
    | MULX s high low src =>
        a <- read s (Reg RDX) ;; b <- read s src ;;
        write s (Reg low) (a * b) ;; write s (Reg high) (a * b / 2 ^ size_bits s)

    | Logic op s dst src => a <- read s dst ;; b <- read_source s src ;; logic op s dst (logic_result op a b)
    | NOT s dst => a <- read s dst ;; write s dst (complement s a)
    | ANDN s dst inverted src =>
        a <- read s (Reg inverted) ;; b <- read s src ;; logic AND s (Reg dst) (Z.land (complement s a) b)
    | BZHI s dst src index =>
        a <- read s src ;; n <- read_source Byte (Place (Reg index)) ;;
        logic AND s (Reg dst) (a mod 2 ^ Z.min n (size_bits s)) ;;
        write_flag CF (Some (size_bits s <=? n))

    | Shift op s dst count =>
        a <- read s dst ;; n <- read_source Byte count ;;
        let n := masked_count s n in
        fault_unless ((0 <? n) && (n <? size_bits s)) ;;
        result <- shifted op s a n ;;
        write_flag CF (Some (Z.testbit a (last_bit_out op s n))) ;; write_flag OF None ;;
        (if is_rotation op then done tt else set_zero_and_sign s result) ;;
        write s dst result
    | ShiftX op s dst src count =>
        a <- read s src ;; n <- read_source Byte count ;;
        result <- shifted op s a (masked_count s n) ;; write s (Reg dst) result
    | BitTest op s dst index =>
        fault_unless (negb (is_bit_string dst index)) ;;
        a <- read s dst ;; n <- read_source Byte index ;;
        let n := n mod size_bits s in
        let old := Z.testbit a n in
        write_flag CF (Some old) ;; write_flag OF None ;; undefine_zero_and_sign ;;
        match op with BT => done tt | _ => write s dst (a + (Z.b2z (new_bit op old) - Z.b2z old) * 2 ^ n) end

    | CMOV cc s dst src =>
        a <- read s (Reg dst) ;; b <- read s src ;; taken <- read_condition cc ;;
        write s (Reg dst) (if taken then b else a)
    | SET cc dst => taken <- read_condition cc ;; write Byte dst (Z.b2z taken)
    | CLC => write_flag CF (Some false)
    | STC => write_flag CF (Some true)
    | CMC => carry <- read_flag CF ;; write_flag CF (Some (negb carry))

    | PUSH src => x <- read_source Qword src ;; push x
    | POP dst => x <- pop ;; write Qword (Reg dst) x
    | LEAVE => frame <- read Qword (Reg RBP) ;; write Qword (Reg RSP) frame ;; x <- pop ;; write Qword (Reg RBP) x
    | JMP => branch
    | JCC cc => taken <- read_condition cc ;; if taken then branch else done tt
    | CALL => next <- read_rip ;; push next ;; branch
    | RET => target <- pop ;; jump target
    | NOP => done tt
    | Vector v | Avx512 v => execute_vector v
    end.
End Execute.
