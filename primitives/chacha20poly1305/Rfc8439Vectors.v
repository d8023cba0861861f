(** * The specification, run on the examples of RFC 8439 *)

From Coq Require Import ZArith List String Ascii.
From Fieldsmith Require Import Spec.Primitives.Rfc8439.
Import ListNotations.
Local Open Scope Z_scope.

Definition text (s : string) : list Z := map (fun c => Z.of_N (N_of_ascii c)) (list_ascii_of_string s).

(** Bytes from pairs of digits. White space is skipped. *)
Definition hex (s : string) : list Z :=
  let digits := map (fun c => if c <? 97 then c - 48 else c - 87) (filter (Z.leb 48) (text s)) in
  map (fun pair => 16 * nth 0 pair 0 + nth 1 pair 0) (chunks 2 digits).

Definition counting (first count : nat) : list Z := map Z.of_nat (seq first count).

Definition sunscreen : list Z :=
  text "Ladies and Gentlemen of the class of '99: If I could offer you only one tip for the future, "
  ++ text "sunscreen would be it.".

Example section_2_1_1 :
  quarter_round [0x11111111; 0x01020304; 0x9b8d6f43; 0x01234567] (0, 1, 2, 3)%nat
  = [0xea2a92f4; 0xcb1cf8ce; 0x4581472e; 0x5881c4bb].
Proof. vm_compute. reflexivity. Qed.

Example section_2_3_2 :
  bytes_of_words (chacha20_block (words_of_bytes (counting 0 32)) 1 (words_of_bytes (hex "000000090000004a00000000")))
  = hex "10f1e7e4d13b5915500fdd1fa32071c4 c7d1f4c733c068030422aa9ac3d46c4e
         d2826446079faa0914c2d705d98b02a2 b5129cd1de164eb9cbd083e8a2503c4e".
Proof. vm_compute. reflexivity. Qed.

Example section_2_4_2 :
  chacha20 (counting 0 32) 1 (hex "000000000000004a00000000") sunscreen
  = hex "6e2e359a2568f98041ba0728dd0d6981 e97e7aec1d4360c20a27afccfd9fae0b f91b65c5524733ab8f593dabcd62b357
         1639d624e65152ab8f530c359f0861d8 07ca0dbf500d6a6156a38e088a22b65e 52bc514d16ccf806818ce91ab7793736
         5af90bbf74a35be6b40b8eedf2785e42 874d".
Proof. vm_compute. reflexivity. Qed.

Example section_2_5_2 :
  poly1305 (hex "85d6be7857556d337f4452fe42d506a8 0103808afb0db2fd4abff6af4149f51b")
    (text "Cryptographic Forum Research Group")
  = hex "a8061dc1305136c6c22b8baf0c0127a9".
Proof. vm_compute. reflexivity. Qed.

Example section_2_8_2 :
  chacha20_poly1305 (counting 128 32) (hex "070000004041424344454647") (hex "50515253c0c1c2c3c4c5c6c7") sunscreen
  = (hex "d31a8d34648e60db7b86afbc53ef7ec2 a4aded51296e08fea9e2b5a736ee62d6 3dbea45e8ca9671282fafb69da92728b
          1a71de0a9e060b2905d6a5b67ecd3b36 92ddbd7f2d778b8c9803aee328091b58 fab324e4fad675945585808b4831d7bc
          3ff4def08e4b7a9de576d26586cec64b 6116",
     hex "1ae10b594f09e26a7e902ecbd0600691").
Proof. vm_compute. reflexivity. Qed.

(** Vectors 5 to 11 of appendix A.3 try the carries. Each has [r], [s], the blocks and the tag, as numbers. *)
Example appendix_a_3 :
  let ones := 2 ^ 128 - 1 in
  let long := [0x00000000_00000000_b9435e50_d79435e3; 0x00000000_00000001_cd79435e_50d79433; 0] in
  forallb (fun '(r, s, blocks, tag) =>
             little_endian (poly1305 (serialize 16 r ++ serialize 16 s) (flat_map (serialize 16) blocks)) =? tag)
    [(2, 0, [ones], 3); (2, ones, [2], 3); (1, 0, [ones; ones - 15; 0x11], 5);
     (1, 0, [ones; 0xfefefefe_fefefefe_fefefefe_fefefefb; 0x01010101_01010101_01010101_01010101], 0);
     (2, 0, [ones - 2], ones - 5);
     (1 + 2 ^ 66, 0, long ++ [1], 0x55 * 2 ^ 64 + 0x14); (1 + 2 ^ 66, 0, long, 0x13)]
  = true.
Proof. vm_compute. reflexivity. Qed.
