(** * What the checker's verdict means for a function that Go calls

    The checker may narrow the target to the features and the stack that the code uses, so the theorem is
    about any target within the one that the TEXT line declares. *)

From Coq Require Import ZArith List Bool Lia.
From Fieldsmith Require Import Spec.Contract Spec.X86.Machine Spec.X86.Image Spec.X86.Convention Spec.Guarantee.
From Fieldsmith Require Import Spec.GoConvention.
From Fieldsmith Require Import Certify CertifyProof Witness.KernelCallProof.
Local Open Scope Z_scope.

Section Declared.
  Variables (has : Instruction.feature -> bool) (frame_bytes spill_bytes : Z) (declared t : target).
  Hypothesis text_line : go_target has frame_bytes spill_bytes = Some declared.
  Hypotheses (same_abi : abi t = abi declared) (no_more_stack : stack_bytes t <= stack_bytes declared).

  (** All the stack that it may write: its declared frame, which is within Go's reserve, and its spills. *)
  Theorem go_stack_rules entry address :
    in_own_stack t entry address ->
    let below := entry_rsp entry - address in
    0 < below <= declared_stack frame_bytes /\ 8 + below <= nosplit_reserve \/
    in_range (entry_rsp entry + 8) spill_bytes address.
  Proof.
    unfold go_target in text_line. destruct (_ && _) eqn:allowed; [| discriminate].
    injection text_line as <-. apply andb_true_iff in allowed as [_ small%Z.leb_le].
    unfold in_own_stack, in_range. rewrite same_abi. cbn [abi stack_bytes home_bytes go_abi0] in *.
    unfold declared_stack, largest_frame, nosplit_reserve in *. destruct (frame_bytes =? 0); lia.
  Qed.

  (** With no register for any argument, the promise holds, and some call meets its premises. *)
  Theorem go_certified oracle c hint example img how code :
    certify oracle t c hint example img = Certified how code ->
    abi t = go_abi0 spill_bytes /\ implements t c img /\ exists base entry, called t c img base entry.
  Proof.
    intros accepted. split; [| split].
    - unfold go_target in text_line. destruct (_ && _); [| discriminate]. now injection text_line as <-.
    - exact (proj1 (certify_sound _ _ _ _ _ _ _ _ accepted)).
    - destruct (certified_can_be_called _ _ _ _ _ _ _ _ accepted) as (base & entry & ? & _). eauto.
  Qed.
End Declared.
