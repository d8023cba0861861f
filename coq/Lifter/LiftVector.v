(** * Lifting vector instructions

    This follows [execute_vector] in Spec/X86/Semantics.v. *)

From Coq Require Import ZArith List Bool.
From Fieldsmith Require Import Spec.Ir Spec.X86.Instruction Spec.X86.Machine Spec.X86.Lanes.
From Fieldsmith Require Import Lifter.SymbolicByte Lifter.SymbolicMemory Lifter.Refusal Lifter.Lifting Lifter.Operands.
From Fieldsmith Require Import Lifter.LiftLanes Lifter.LiftTernary Lifter.LiftMasks.
From Fieldsmith Require Base.ZMap.
Import ListNotations.
Local Open Scope Z_scope.
Local Open Scope lifting_scope.

Definition set_vector_register (n : nat) (bytes : vector) : lifting unit :=
  modify (fun st => with_vector_file st (ZMap.add (Z.of_nat n) (bytes ++ zeros (64 - length bytes)) (vector_file st))).

Section WithLayout.
  Variables (l : layout) (relative : option (region * Z)).

  Definition at_address {A} (a : address) (use : region -> Z -> lifting A) : lifting A :=
    where_ <- locate relative a ;;
    match where_ with At r offset => use r offset | Computed _ => refuse AddressFromData end.

  Definition get_vector (n : nat) (p : vector_place) : lifting vector :=
    match p with
    | Vreg r => inspect (fun st => lane_bytes n 0 (vector_bytes (vector_file st) r))
    | Vmem a => at_address a (get_memory l n)
    | Vrepeated s a => x <- get l relative s (Mem a) ;; all <- repeated_lane n s x ;; give (lane_bytes n 0 all)
    end.

  Definition put_vector (n : nat) (p : vector_place) (bytes : vector) : lifting unit :=
    match p with
    | Vreg r => set_vector_register r (padded n bytes)
    | Vmem a => at_address a (fun r offset => set_memory l n r offset (padded n bytes))
    | Vrepeated _ _ => refuse UnsupportedForm
    end.

  Definition lift_vector_move (n : nat) (dst src : vector_place) : lifting unit :=
    x <- get_vector n src ;; put_vector n dst x.

  Fixpoint lift_vector (v : vector_instruction) : lifting unit :=
    match v with
    | VMOV width dst src => lift_vector_move width dst src
    | Lanewise op s width dst a b =>
        x <- get_vector width (Vreg a) ;; y <- get_vector width b ;;
        result <- lift_lanewise op s width x y ;; put_vector width (Vreg dst) result
    | LanewiseImmediate op s width dst a imm =>
        x <- get_vector width (Vreg a) ;;
        y <- repeated_lane width s (parts (Numeric (Const (unsigned s imm))) (size_bytes s)) ;;
        result <- lift_lanewise op s width x y ;; put_vector width (Vreg dst) result
    | VectorLogic op width dst a b =>
        if is_zeroing op a b then put_vector width (Vreg dst) (zeros width) else
        x <- get_vector width (Vreg a) ;; y <- get_vector width b ;;
        result <- lift_vector_logic op (logic_size x y) width x y ;; put_vector width (Vreg dst) result
    | Shuffle op width dst a b imm =>
        x <- get_vector width (Vreg a) ;; y <- get_vector (second_bytes op width) b ;;
        result <- lift_shuffle op width x y imm ;; put_vector width (Vreg dst) result
    | VEXTRACT bytes width dst src imm =>
        x <- get_vector width (Vreg src) ;; put_vector bytes dst (lane_bytes bytes (extracted_lane width bytes imm) x)
    | VMOVD s dst src => x <- get l relative s src ;; put_vector (size_bytes s) (Vreg dst) x
    | VPINSR s dst a src imm =>
        x <- get_vector 16 (Vreg a) ;; y <- get l relative s src ;;
        result <- lift_shuffle (VINSERT (size_bytes s)) 16 x y imm ;; put_vector 16 (Vreg dst) result
    | VPEXTR s dst src imm =>
        x <- get_vector 16 (Vreg src) ;;
        put l relative s dst (lane_bytes (size_bytes s) (extracted_lane 16 (size_bytes s) imm) x)
    | VZEROUPPER => fold_right (fun n rest => lift_vector_move 16 (Vreg n) (Vreg n) ;; rest) (give tt) (seq 0 16)
    | VPMADD52 half width dst a b =>
        sum <- get_vector width (Vreg dst) ;; x <- get_vector width (Vreg a) ;; y <- get_vector width b ;;
        product <- lift_lanewise half Qword width x y ;;
        result <- lift_lanewise VPADD Qword width sum product ;; put_vector width (Vreg dst) result
    | VPTERNLOG width dst a b table =>
        x <- get_vector width (Vreg dst) ;; y <- get_vector width (Vreg a) ;; z <- get_vector width b ;;
        result <- lift_ternary width table x y z ;; put_vector width (Vreg dst) result
    | TwoTables s width dst index a b =>
        indices <- get_vector width (Vreg index) ;; x <- get_vector width (Vreg a) ;; y <- get_vector width b ;;
        control <- known_control indices ;;
        result <- lift_shuffle (VPERM2 (size_bytes s)) width x y control ;; put_vector width (Vreg dst) result
    | BroadcastRegister s width dst src =>
        x <- get l relative s (Reg src) ;; result <- repeated_lane width s x ;; put_vector width (Vreg dst) result
    | VPCMPU s width dst a b predicate =>
        x <- get_vector width (Vreg a) ;; y <- get_vector width b ;;
        result <- lift_comparison s width predicate x y ;; put_vector (width / size_bytes s) (Vreg dst) result
    | KMOV bits dst src =>
        x <- get l relative Dword (Reg src) ;; result <- lift_mask_of_bits bits x ;; put_vector bits (Vreg dst) result
    | MaskedLoad s width dst mask src =>
        k <- get_vector 16 (Vreg mask) ;;
        at_address src (fun r first =>
          result <- get_lanes l (size_bytes s) k r first (seq 0 (width / size_bytes s)) ;;
          put_vector width (Vreg dst) result)
    | MaskedStore s width dst mask src =>
        k <- get_vector 16 (Vreg mask) ;; x <- get_vector width (Vreg src) ;;
        at_address dst (fun r first => put_lanes l (size_bytes s) k r first x (seq 0 (width / size_bytes s)))
    | Masked s width dst mask otherwise v =>
        k <- get_vector 16 (Vreg mask) ;;
        old <- match otherwise with Some n => get_vector width (Vreg n) | None => give (zeros width) end ;;
        lift_vector v ;;
        new <- get_vector width (Vreg dst) ;;
        result <- lift_merge s width k old new ;; put_vector width (Vreg dst) result
    end.
End WithLayout.
