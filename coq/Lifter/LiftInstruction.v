(** * Lifting one instruction

    This follows [execute] in Spec/X86/Semantics.v line by line. It departs from it only for the idioms
    whose operands need not be numbers: [xor r, r], [sub r, r] and [sbb r, r] on any register, [test]
    just to clear CF and OF, and a constant added to a pointer. *)

From Coq Require Import ZArith List Bool.
From Fieldsmith Require Import Spec.Ir Spec.X86.Instruction Spec.X86.Machine Spec.X86.Semantics.
From Fieldsmith Require Import Lifter.SymbolicByte Lifter.SymbolicMemory Lifter.Refusal Lifter.Lifting.
From Fieldsmith Require Import Lifter.Operands Lifter.Flags Lifter.LiftVector.
Local Open Scope Z_scope.
Local Open Scope lifting_scope.

Definition is_same_register (dst : place) (src : source) : bool :=
  match dst, src with Reg r, Place (Reg r') => same_register r r' | _, _ => false end.

Definition cancels (op : arithmetic_op) : bool := match direction_of op with Down => true | Up => false end.

Definition logic_expression (op : logic_op) (a b : operand) : expression :=
  match op with
  | XOR => Binary BitXor (Atom a) (Atom b)
  | OR => if same_operand a b then Atom a else Binary BitOr (Atom a) (Atom b)
  | AND | TEST => if same_operand a b then Atom a else Binary BitAnd (Atom a) (Atom b)
  end.

Definition complement_of (s : size) (a : operand) : expression :=
  Binary Difference (constant (2 ^ size_bits s - 1)) (Atom a).

Definition changed_bit (op : bit_op) (a old : operand) (index : Z) : expression :=
  let new := match op with BT => Atom old | BTS => constant 1 | BTR => constant 0 | BTC => inverted (Atom old) end in
  Binary Sum (Atom a) (Left (Binary Difference new (Atom old)) index).

Section WithLayout.
  Variables (l : layout) (relative : option (region * Z)).

  Local Notation get := (get l relative).
  Local Notation put := (put l relative).
  Local Notation get_source := (get_source l relative).
  Local Notation get_number := (get_number l relative).
  Local Notation get_count := (get_count l relative).
  Local Notation put_operand := (put_operand l relative).
  Local Notation put_wrapped := (put_wrapped l relative).
  Local Notation put_location := (put_location l relative).

  (** ** Arithmetic *)

  Definition get_carry_in (op : arithmetic_op) : lifting operand :=
    match op with ADC | SBB => get_flag CF | _ => give (Const 0) end.

  Definition lift_arithmetic (op : arithmetic_op) (s : size) (dst : place) (a b : operand) : lifting unit :=
    carry <- get_carry_in op ;;
    result <- lift_add_or_subtract (direction_of op) true s a b carry ;;
    match op with CMP => give tt | _ => put_operand s dst result end.

  Definition move_pointer (op : arithmetic_op) (s : size) (dst : place) (r : region) (offset : Z) (b : operand)
    : lifting unit :=
    require (match op with ADD | SUB => true | _ => false end) (PointerAsNumber r) ;;
    distance <- known b (match r with EntryValue _ => PointerAsNumber r | _ => AddressFromData end) ;;
    (set_flag CF None ;; set_flag OF None ;; forget_zero_and_sign ;; give tt) ;;
    put_location s dst (At r (combine (direction_of op) offset (signed Qword distance) false)).

  Definition lift_two_operands (op : arithmetic_op) (s : size) (dst : place) (src : source) : lifting unit :=
    if cancels op && is_same_register dst src then lift_arithmetic op s dst (Const 0) (Const 0) else
    bytes <- get s dst ;; b <- get_number s src ;;
    match as_pointer bytes with
    | Some (r, offset) => move_pointer op s dst r offset b
    | None => a <- number bytes ;; lift_arithmetic op s dst a b
    end.

  Definition lift_count_by_one (d : direction) (s : size) (dst : place) : lifting unit :=
    a <- get_number s (Place dst) ;;
    result <- lift_add_or_subtract d false s a (Const 1) (Const 0) ;;
    put_operand s dst result.

  Definition lift_add_through_flag (f : flag) (s : size) (dst : register) (src : place) : lifting unit :=
    a <- get_number s (Place (Reg dst)) ;; b <- get_number s (Place src) ;; carry <- get_flag f ;;
    results <- emit_carrying Up s a b carry ;;
    set_flag f (Some (Atom (snd results))) ;;
    put_operand s (Reg dst) (fst results).

  Definition emit_product (s : size) (a b : operand) : lifting (operand * operand) :=
    assign_pair (fun low high => MulWide low high (size_bits s) a b).

  Definition lift_mul (s : size) (src : place) : lifting unit :=
    a <- get_number s (Place (Reg RAX)) ;; b <- get_number s (Place src) ;;
    halves <- emit_product s a b ;;
    let wide := Choice (Atom (snd halves)) (constant 0) (constant 1) in
    put_operand s (Reg RAX) (fst halves) ;; put_operand s (Reg RDX) (snd halves) ;;
    set_flag CF (Some wide) ;; set_flag OF (Some wide) ;; forget_zero_and_sign.

  (** ** Logic and shifts *)

  Definition lift_logic (op : logic_op) (s : size) (dst : place) (e : expression) : lifting unit :=
    result <- compute (Unsigned (size_bits s)) e ;;
    clear_carry_and_overflow (note_zero_and_sign s result) ;;
    match op with TEST => give tt | _ => put_operand s dst result end.

  Definition lift_bitwise (op : logic_op) (s : size) (dst : place) (src : source) : lifting unit :=
    if match op with XOR => is_same_register dst src | _ => false end then lift_logic XOR s dst (constant 0) else
    a <- get s dst ;; b <- get_source s src ;;
    if match op with TEST => negb (are_numbers a b) | _ => false end
    then clear_carry_and_overflow forget_zero_and_sign ;; give tt
    else a <- number a ;; b <- number b ;; lift_logic op s dst (logic_expression op a b).

  Definition lift_shifted (op : shift_op) (s : size) (a : operand) (count : Z) : lifting expression :=
    let bits := size_bits s in
    match op with
    | SHL => give (Left (Atom a) count)
    | SHR => give (Right (Atom a) count)
    | SAR => give (Right (as_signed s a) count)
    | ROL => give (Funnelled bits a a (bits - count))
    | ROR => give (Funnelled bits a a count)
    | SHLD fill => b <- get_number s (Place (Reg fill)) ;; give (Funnelled bits a b (bits - count))
    | SHRD fill => b <- get_number s (Place (Reg fill)) ;; give (Funnelled bits b a count)
    end.

  Definition lift_shift (op : shift_op) (s : size) (dst : place) (count : source) : lifting unit :=
    a <- get_number s (Place dst) ;; n <- get_count count ;;
    let n := masked_count s n in
    require ((0 <? n) && (n <? size_bits s)) UnsupportedForm ;;
    e <- lift_shifted op s a n ;;
    result <- compute (Unsigned (size_bits s)) e ;;
    set_flag CF (Some (bit_of a (last_bit_out op s n))) ;; set_flag OF None ;;
    (if is_rotation op then give tt else note_zero_and_sign s result) ;;
    put_operand s dst result.

  Definition lift_bit_test (op : bit_op) (s : size) (dst : place) (index : source) : lifting unit :=
    require (negb (is_bit_string dst index)) UnsupportedForm ;;
    a <- get_number s (Place dst) ;; n <- get_count index ;;
    let n := n mod size_bits s in
    old <- compute Exact (bit_of a n) ;;
    set_flag CF (Some (Atom old)) ;; set_flag OF None ;; forget_zero_and_sign ;;
    match op with BT => give tt | _ => put_wrapped s dst (changed_bit op a old n) end.

  (** ** The stack and control *)

  Definition lift_move_stack (bytes : Z) : lifting unit :=
    top <- locate relative (Indexed (Some RSP) None bytes) ;; put_location Qword (Reg RSP) top.

  Definition lift_push (bytes : list symbolic_byte) : lifting unit :=
    lift_move_stack (-8) ;; put Qword (Mem stack_top) bytes.

  Definition lift_pop : lifting (list symbolic_byte) :=
    bytes <- get Qword (Mem stack_top) ;; lift_move_stack 8 ;; give bytes.

  Definition lift_branch : lifting unit := target <- expect relative Undecodable ;; go_to target.

  Definition lift_instruction (i : instruction) : lifting unit :=
    match i with
    | MOV s dst src => bytes <- get_source s src ;; put s dst bytes
    | MOVZX s dst from src => bytes <- get from src ;; put s (Reg dst) (firstn (size_bytes s) (bytes ++ zeros 7))
    | MOVSX s dst from src => a <- get_number from (Place src) ;; put_wrapped s (Reg dst) (as_signed from a)
    | LEA s dst a => where_ <- locate relative a ;; put_location s (Reg dst) where_
    | XCHG s a b => x <- get s (Reg a) ;; y <- get s (Reg b) ;; put s (Reg a) y ;; put s (Reg b) x
    | BSWAP s r => bytes <- get s (Reg r) ;; put s (Reg r) (rev bytes)

    | Arithmetic op s dst src => lift_two_operands op s dst src
    | INC s dst => lift_count_by_one Up s dst
    | DEC s dst => lift_count_by_one Down s dst
    | NEG s dst => a <- get_number s (Place dst) ;; lift_arithmetic SUB s dst (Const 0) a
    | ADCX s dst src => lift_add_through_flag CF s dst src
    | ADOX s dst src => lift_add_through_flag OF s dst src

    | MUL Byte _ => refuse UnsupportedForm
    | MUL s src => lift_mul s src
    | IMUL s dst src other =>
        a <- get_number s (Place src) ;; b <- get_number s other ;;
        put_wrapped s (Reg dst) (Binary Product (Atom a) (Atom b)) ;;
        set_flag CF None ;; set_flag OF None ;; forget_zero_and_sign
    | MULX s high low src =>
        a <- get_number s (Place (Reg RDX)) ;; b <- get_number s (Place src) ;;
        halves <- emit_product s a b ;;
        put_operand s (Reg low) (fst halves) ;; put_operand s (Reg high) (snd halves)

    | Logic op s dst src => lift_bitwise op s dst src
    | NOT s dst => a <- get_number s (Place dst) ;; put_wrapped s dst (complement_of s a)
    | ANDN s dst mask src =>
        a <- get_number s (Place (Reg mask)) ;; b <- get_number s (Place src) ;;
        lift_logic AND s (Reg dst) (Binary BitAnd (complement_of s a) (Atom b))
    | BZHI s dst src index =>
        a <- get_number s (Place src) ;; n <- get_count (Place (Reg index)) ;;
        lift_logic AND s (Reg dst) (Wrap (Unsigned (Z.min n (size_bits s))) (Atom a)) ;;
        set_flag CF (Some (constant (Z.b2z (size_bits s <=? n))))

    | Shift op s dst count => lift_shift op s dst count
    | ShiftX op s dst src count =>
        a <- get_number s (Place src) ;; n <- get_count count ;;
        e <- lift_shifted op s a (masked_count s n) ;; put_wrapped s (Reg dst) e
    | BitTest op s dst index => lift_bit_test op s dst index

    | CMOV cc s dst src =>
        a <- get_number s (Place (Reg dst)) ;; b <- get_number s (Place src) ;; tested <- get_condition cc ;;
        put_wrapped s (Reg dst) (choose cc tested a b)
    | SET cc dst => tested <- get_condition cc ;; put_wrapped Byte dst (condition_bit cc tested)
    | CLC => set_flag CF (Some (constant 0))
    | STC => set_flag CF (Some (constant 1))
    | CMC => carry <- get_flag CF ;; set_flag CF (Some (inverted (Atom carry)))

    | PUSH src => bytes <- get_source Qword src ;; lift_push bytes
    | POP dst => bytes <- lift_pop ;; put Qword (Reg dst) bytes
    | LEAVE =>
        frame <- get Qword (Reg RBP) ;; put Qword (Reg RSP) frame ;; bytes <- lift_pop ;; put Qword (Reg RBP) bytes
    | JMP => lift_branch
    | JCC cc =>
        tested <- get_condition cc ;; bit <- known tested BranchOnData ;;
        if xorb (negated cc) (bit =? 1) then lift_branch else give tt
    | CALL => next <- inspect position ;; lift_push (parts (Pointer (fst next) (snd next)) 8) ;; lift_branch
    | RET => bytes <- lift_pop ;; target <- expect (as_pointer bytes) BadReturn ;; go_to target
    | NOP => give tt
    | Vector v | Avx512 v => lift_vector l relative v
    end.
End WithLayout.
