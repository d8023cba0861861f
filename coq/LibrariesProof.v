(** * The theorem for a header's functions

    For any library and options: where the checker accepts an exported routine, the bytes there implement the
    specification that Spec/ lists under its name, and they can be called with all that it admits. *)

From Coq Require Import ZArith String List.
From Fieldsmith Require Import Spec.Function Spec.FunctionGuarantee Procedure.Language Procedure.Meaning.
From Fieldsmith Require Import CertifyFunctions CertifyFunctionsProof Witness.FunctionCallProof Libraries.
From Fieldsmith Require Spec.FieldFunctions Spec.Primitives.Poly1305Functions Spec.Primitives.ChaCha20Poly1305Functions.
From Fieldsmith Require Spec.Primitives.X25519Functions Spec.Primitives.P256Functions Field.FieldLibraryProof.
From Primitives Require poly1305.Poly1305PiecesProof chacha20poly1305.AeadLibraryProof x25519.X25519BatchProof.
From Fieldsmith Require Spec.Primitives.Ed25519Functions.
From Primitives Require p256.P256LibraryProof ed25519.Ed25519LibraryProof.
Import ListNotations.

(** Of the options, only the field and its generator matter to what is promised. *)
Definition library_exports (l : library) : list (string * specification) :=
  match l with
  | FieldLibrary f _ _ _ slices =>
      FieldFunctions.field_exports f ++ SliceFunctions.slice_exports f (SliceLibrary.slice_generator slices)
  | Poly1305Library _ _ _ => Poly1305Functions.poly1305_exports Poly1305State.keeps_message
  | ChaCha20Poly1305Library _ _ _ _ _ => ChaCha20Poly1305Functions.chacha20poly1305_exports
  | X25519Library _ _ => X25519Functions.x25519_exports
  | Ed25519Library _ _ => Ed25519Functions.ed25519_exports
  | P256Library _ => P256Functions.p256_exports
  end.

Section Library.
  Variables (l : library) (routines : list routine).
  Hypothesis built : library_routines l = Some routines.

  Lemma library_sound : Forall sound routines.
  Proof.
    destruct l; cbn [library_routines] in built.
    - exact (FieldLibraryProof.field_library_sound built).
    - exact (P256LibraryProof.p256_library_sound _ _ built).
    - exact (X25519BatchProof.x25519_library_sound _ _ _ built).
    - exact (Ed25519LibraryProof.ed25519_library_sound _ _ _ built).
    - exact (Poly1305PiecesProof.poly1305_library_sound _ _ built).
    - exact (AeadLibraryProof.chacha20poly1305_library_sound _ _ _ _ _ built).
  Qed.

  Lemma library_specified : map (fun r => (routine_name r, specification_of r)) routines = library_exports l.
  Proof.
    destruct l; cbn [library_routines library_exports] in *.
    - exact (FieldLibraryProof.field_library_exports built).
    - exact (P256LibraryProof.p256_library_exports _ _ built).
    - exact (X25519BatchProof.x25519_library_exports _ _ _ built).
    - exact (Ed25519LibraryProof.ed25519_library_exports _ _ _ built).
    - exact (Poly1305PiecesProof.poly1305_library_exports _ _ built).
    - exact (AeadLibraryProof.chacha20poly1305_library_exports _ _ _ _ _ built).
  Qed.

  Lemma library_admits : Forall (fun e => exists v, admits (snd e) v) (library_exports l).
  Proof.
    destruct l; cbn [library_routines library_exports] in *.
    - exact (FieldLibraryProof.field_exports_admit _ _ (FieldLibraryProof.field_library_usable built)).
    - exact P256LibraryProof.p256_exports_admit.
    - exact X25519BatchProof.x25519_exports_admit.
    - exact Ed25519LibraryProof.ed25519_exports_admit.
    - exact Poly1305PiecesProof.poly1305_exports_admit.
    - exact AeadLibraryProof.chacha20poly1305_exports_admit.
  Qed.
End Library.

Lemma few_parameters l : forallb (fun e => Nat.leb (length (formals (snd e))) 15) (library_exports l) = true.
Proof. destruct l; reflexivity. Qed.

Section Accepted.
  Variables (l : library) (routines : list routine) (oracle : AlgebraCheck.oracle) (image : Image.image).
  Variables (items : list item) (x : item) (verdict : function_verdict).
  Hypothesis built : library_routines l = Some routines.
  Hypothesis exported : In (item_routine x) routines.
  Hypothesis judged : In (x, verdict) (combine items (certify_functions oracle image items)).
  Hypothesis accepted : is_accepted x verdict = true.

  Let s := specification_of (item_routine x).
  Let code := entered_at image (item_entry x).

  Theorem library_certified :
    In (routine_name (item_routine x), s) (library_exports l) /\ implements_function (item_target x) s code.
  Proof.
    split; [rewrite <- (library_specified _ _ built); exact (in_map _ _ _ exported) |].
    apply (certify_functions_sound _ _ _ _ _ judged accepted).
    exact (proj1 (Forall_forall _ _) (library_sound _ _ built) _ exported).
  Qed.

  Theorem library_callable :
    (exists v, admits s v) /\
    forall v, admits s v ->
      exists base entry, function_called (item_target x) s code base entry /\ on_entry (item_target x) s entry = v.
  Proof.
    destruct library_certified as [listed _].
    destruct (accepted_callable _ _ _ _ _ judged accepted) as (fits & usual & formed).
    split; [exact (proj1 (Forall_forall _ _) (library_admits _ _ built) _ listed) |].
    intros v. apply function_can_be_called; [exact usual | exact fits |].
    exact (well_formed_usual _ (proj1 (forallb_forall _ _) (few_parameters l) _ listed) formed).
  Qed.
End Accepted.
