(** * Loop contracts in words *)

From Coq Require Import List String.
From Fieldsmith Require Import Spec.Contract Spec.Numerals Spec.Wording Spec.Loop.
Import ListNotations.
Local Open Scope string_scope.

(** The last line of a contract's text is about overlap, which only the whole function can have. *)
Definition part_text (title : string) (part : contract) : list string :=
  title :: map (append "  ") (removelast (contract_text part)).

Definition loop_text (c : loop) : list string :=
  List.concat
    [ ["A loop over count blocks of " ++ count_text (block_elements c * block_element_bytes c) ++ " bytes, from in"
       ++ (if writes_blocks c then " to out" else "") ++ "; count is public, and at least 1"];
      part_text "First, from the fixed inputs to a state:" (setup_contract c);
      part_text "Then, for each block in order:" (step_contract c);
      part_text "Last, from the state to the fixed outputs:" (finish_contract c);
      [last (contract_text (unrolled c 1)) ""] ].
