(** * Double-width products and squares of full words *)

From Coq Require Import ZArith List Bool.
From Templates Require Import Builder Limbs Rows.
Import ListNotations.
Local Open Scope Z_scope.

Definition numbered {A} (xs : list A) : list (nat * A) := combine (seq 0 (length xs)) xs.

(** [t + a·bs], one row for each word of [bs]. *)
Definition add_rows (how : style) (t a : number) (bs : limbs) : builder number :=
  fold_each (numbered bs) t (fun t entry => add_multiple how t (fst entry) (snd entry) a).

(** Schoolbook multiplication, by operand scanning. *)
Definition product_by_rows (how : style) (a b : number) : builder number :=
  bind (add_rows how nothing a (words_of b)) (tightened (limit_of a * limit_of b)).

(** The low words of the product, as many as [xs] has. The last of them takes only low halves. *)
Definition low_product (how : style) (xs ys : limbs) : builder limbs :=
  bits <- word_size ;;
  let n := length xs in
  t <- fold_each (numbered (removelast xs)) nothing (fun t '(i, x) =>
         add_row_up_to how (2 ^ (bits * Z.of_nat n) - 1) t (row_at i (row_of x (firstn (n - 1 - i) ys)))) ;;
  top <- fold_each (combine xs (rev ys)) (limb (words_of t) (n - 1)) (fun top '(x, y) =>
           bind (mul_words x y) (add_words top)) ;;
  ret (resize (n - 1) (words_of t) ++ [top]).

(** Comba's method: each column is summed in three words. That is three additions a product with
    one carry flag, where a row takes four. *)
Definition add_products (width : nat) (sum : limbs) (column : list factors) : builder limbs :=
  fold_each column sum (fun sum f => '(low, high) <- multiply f ;; add_within width sum [low; high]).

Fixpoint sum_columns (pending : limbs) (columns : list (list factors)) : builder limbs :=
  match columns with
  | [] => ret []
  | column :: columns =>
      sum <- add_products (Nat.min 3 (S (length columns))) pending column ;;
      rest <- sum_columns (tl sum) columns ;;
      ret (limb sum 0 :: rest)
  end.

(** The index pairs (i, j) below [n] with i + j = [k]. *)
Definition diagonal (n k : nat) : list (nat * nat) :=
  map (fun i => (i, k - i)%nat) (filter (fun i => Nat.leb i k && Nat.ltb (k - i) n) (seq 0 n)).

Definition columns_up_to (limit : Z) (column : nat -> list factors) : builder number :=
  bits <- word_size ;;
  sum <- sum_columns [] (map column (seq 0 (words_needed bits limit))) ;;
  bounded limit sum.

Definition factors_at (a b : limbs) (ij : nat * nat) : factors := (limb a (fst ij), limb b (snd ij)).

Definition product_by_columns (a b : number) : builder number :=
  let n := Nat.max (length (words_of a)) (length (words_of b)) in
  columns_up_to (limit_of a * limit_of b) (fun k => map (factors_at (words_of a) (words_of b)) (diagonal n k)).

Definition wide_product (how : style) : number -> number -> builder number :=
  match how with TwoChains => product_by_rows TwoChains | OneChain => product_by_columns end.

(** The sum of several products. *)
Definition sum_of_products (how : style) (pairs : list (number * number)) : builder number :=
  fold_each pairs nothing (fun sum ab => t <- wide_product how (fst ab) (snd ab) ;; add_numbers sum t).

(** ** Squares

    Each cross product a_i·a_j appears twice: sum those with i < j, double, then add the diagonal. *)

Inductive triangle :=
  (** Row i is a_i times all higher words. The low words are ready first. *)
| ByRows
  (** Hook i is row i, then the column below its end. Hooks are longer than rows and half as many,
      so fewer carries are left to add at their ends. *)
| ByHooks.

Definition triangle_rows (shape : triangle) (a : limbs) : list (list factors) :=
  let n := length a in
  let row i pairs := row_at (2 * i + 1) (map (factors_at a a) pairs) in
  match shape with
  | ByRows => map (fun i => row i (map (pair i) (seq (S i) (n - S i)))) (seq 0 (n - 1))
  | ByHooks =>
      map (fun i =>
             let last := (n - 1 - i)%nat in
             row i (map (pair i) (seq (S i) (last - i)) ++ map (pair last) (seq (S i) (last - S i))))
        (rev (seq 0 (n / 2)))
  end.

Definition squares_row (xs : limbs) : list factors := flat_map (fun x => [(x, x); no_factors]) xs.

(** Twice [cross] plus the squares of [xs], known to be at most [limit], in two carry chains. *)
Definition doubled_plus_squares (limit : Z) (cross : number) (xs : limbs) : builder number :=
  bits <- word_size ;;
  let n := words_needed bits limit in
  let twice := map (fun x => [x; x]) (resize n (words_of cross)) in
  bind (two_chains (zero, zero) zero (combine twice (padded_row n (squares_row xs)))) (bounded limit).

Definition wide_square (how : style) (shape : triangle) (a : number) : builder number :=
  let limit := limit_of a * limit_of a in
  cross <- fold_each (triangle_rows shape (words_of a)) nothing (add_row how) ;;
  match how with
  | TwoChains => doubled_plus_squares limit cross (words_of a)
  | OneChain => doubled <- add_numbers cross cross ;; add_row_up_to OneChain limit doubled (squares_row (words_of a))
  end.
