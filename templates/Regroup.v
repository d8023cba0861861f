(** * Laying the bits of a number out anew

    Limbs, full words and bytes are all fields of consecutive bits, so one routine converts between
    any two of them. Each source is taken apart from the bottom, one piece after another, which lets
    the algebra check see that the pieces add up to it. *)

From Coq Require Import ZArith List.
From Fieldsmith Require Import Spec.Ir.
From Templates Require Import Builder Limbs.
Import ListNotations.
Local Open Scope Z_scope.

(** A word, and how many bit positions of the number it fills. *)
Definition bit_field := (word * Z)%type.

(** The [width] low bits of [x], moved up by [offset]. At the top of a word the shift itself drops the rest. *)
Definition placed (x : word) (width offset : Z) : builder word :=
  bits <- word_size ;;
  piece <- (if offset + width =? bits then ret x else low_bits x width) ;;
  shift_left piece offset.

(** Completes [partial], which has [filled] bits, to [width] bits. Returns it and the sources that are left. *)
Fixpoint take_bits (sources : list bit_field) (width filled : Z) (partial : word) : builder (word * list bit_field) :=
  match sources with
  | [] => ret (partial, [])
  | (x, available) :: rest =>
      let wanted := width - filled in
      if wanted <=? 0 then ret (partial, sources)
      else if available <=? wanted then
        piece <- shift_left x filled ;;
        partial <- add_words partial piece ;;
        take_bits rest width (filled + available) partial
      else
        piece <- placed x wanted filled ;;
        whole <- add_words partial piece ;;
        remainder <- shift_right x wanted ;;
        ret (whole, (remainder, available - wanted) :: rest)
  end.

(** The same number in fields of the given [widths]. *)
Fixpoint regroup (widths : list Z) (sources : list bit_field) : builder limbs :=
  match widths with
  | [] => ret []
  | width :: widths =>
      '(x, sources) <- take_bits sources width 0 zero ;;
      xs <- regroup widths sources ;;
      ret (x :: xs)
  end.

Definition fields_of (width : Z) (xs : limbs) : list bit_field := map (fun x => (x, width)) xs.

(** The last width, replaced: the top limb may take all the bits that remain. *)
Definition with_last (width : Z) (widths : list Z) : list Z := removelast widths ++ [width].
