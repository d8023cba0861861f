(** * The libraries

    Each header has a library: its exported routines, as a function of the header's options. LibrariesProof.v shows
    that they are sound for all options, so a request may name any. *)

From Coq Require Import ZArith String List.
From Fieldsmith Require Import Procedure.Language.
From Fieldsmith Require Field.FieldLibrary Slices.SliceLibrary.
From Primitives Require p256.P256Library.
From Primitives Require poly1305.Poly1305Procedures.
From Primitives Require chacha20poly1305.AeadProcedures.
From Primitives Require x25519.X25519Batch.
From Primitives Require ed25519.Ed25519Library.

Inductive library :=
| FieldLibrary (f : Field.field) (inverse_chain root_chain : Chain.chain) (root_of_unity : Z)
    (slices : SliceLibrary.slice_options)
| P256Library (avx2 : bool)
| X25519Library (avx2 avx512 : bool)
| Ed25519Library (avx2 : bool) (root_chain : Chain.chain)
  (** With AVX2, the vector loop runs from that length on. *)
| Poly1305Library (avx2 avx512 : bool) (vector_bytes : Z)
| ChaCha20Poly1305Library (avx2 avx512 : bool) (cipher_plan aead_plan vector_bytes : Z).

(** [None] if the options fail a test that the library's theorem needs. *)
Definition library_routines (l : library) : option (list routine) :=
  match l with
  | FieldLibrary f inverse_chain root_chain root_of_unity slices =>
      FieldLibrary.field_library f inverse_chain root_chain root_of_unity slices
  | P256Library avx2 => P256Library.p256_library avx2
  | X25519Library avx2 avx512 => X25519Batch.x25519_library avx2 avx512
  | Ed25519Library avx2 root_chain => Ed25519Library.ed25519_library avx2 root_chain
  | Poly1305Library avx2 avx512 vector_bytes =>
      Poly1305Procedures.poly1305_library (if avx2 then Some (Poly1305Steps.loop_for avx512 vector_bytes) else None)
  | ChaCha20Poly1305Library avx2 avx512 cipher_plan aead_plan vector_bytes =>
      let plan tuned := if avx512 then ChaCha20Blocks.wide_plan tuned else tuned in
      AeadProcedures.chacha20poly1305_library avx2 (plan cipher_plan) (plan aead_plan)
        (Poly1305Steps.loop_for avx512 vector_bytes)
  end.

(** The module of Spec/ whose table of exports has the library's specifications. *)
Definition library_source (l : library) (name : string) : string :=
  match l with
  | FieldLibrary f _ _ _ slices =>
      if existsb (fun r => String.eqb (routine_name r) name) (SliceLibrary.slice_routines f slices)
      then "SliceFunctions" else "FieldFunctions"
  | X25519Library _ _ => "Primitives/X25519Functions"
  | Ed25519Library _ _ => "Primitives/Ed25519Functions"
  | Poly1305Library _ _ _ => "Primitives/Poly1305Functions"
  | ChaCha20Poly1305Library _ _ _ _ _ => "Primitives/ChaCha20Poly1305Functions"
  | P256Library _ => "Primitives/P256Functions"
  end.
