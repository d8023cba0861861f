(** * Adding a row of products to a number

    The inner loop of every multiplication on full words: add x0·y0 + x1·y1·W + x2·y2·W² + ... to
    a running sum, W being the word base. Each column then receives a word of the sum, a low half
    and a high half, so it takes two additions. The sum carries an upper bound, which decides how
    many words it has: a prime with a spare bit gets no extra word without any special case. *)

From Coq Require Import ZArith List Bool.
From Templates Require Import Builder Limbs.
From Templates Require Accumulators.
Import ListNotations.
Local Open Scope Z_scope.

Inductive style :=
  (** Two carry chains run side by side through the multiplications: [mulx], [adcx] and [adox]. *)
| TwoChains
  (** No carry is live across a multiplication, as baseline [mul] and C compilers need. *)
| OneChain.

Record number := { words_of : limbs; limit_of : Z }.

Definition nothing : number := {| words_of := []; limit_of := 0 |}.

Definition words_needed (bits limit : Z) : nat := if limit <=? 0 then 0%nat else Z.to_nat (Z.log2 limit / bits + 1).

(** [xs], known to be at most [limit], without the words that must be zero. *)
Definition bounded (limit : Z) (xs : limbs) : builder number :=
  bits <- word_size ;;
  kept <- limbs_at_most limit (resize (words_needed bits limit) xs) ;;
  ret {| words_of := kept; limit_of := limit |}.

Definition number_of (xs : limbs) : builder number := bits <- word_size ;; bounded (largest_value bits xs) xs.

Definition tightened (limit : Z) (t : number) : builder number := bounded (Z.min limit (limit_of t)) (words_of t).

Definition constant_number (c : Z) : builder number :=
  bits <- word_size ;; bounded c (map constant (digits bits (words_needed bits c) c)).

(** The [n] low words, and the rest. *)
Definition low_words (n : nat) (t : number) : builder number :=
  low <- number_of (firstn n (words_of t)) ;; tightened (limit_of t) low.

Definition high_words (n : nat) (t : number) : builder number :=
  bits <- word_size ;; bounded (limit_of t / 2 ^ (bits * Z.of_nat n)) (skipn n (words_of t)).

(** The sum, known to be at most [limit]. *)
Definition add_up_to (limit : Z) (s t : number) : builder number :=
  bits <- word_size ;;
  sum <- add_within (words_needed bits limit) (words_of s) (words_of t) ;;
  bounded limit sum.

Definition add_numbers (s t : number) : builder number := add_up_to (limit_of s + limit_of t) s t.

(** ** Rows *)

(** The factors of one product. A row has one for each column, from column 0 on. *)
Definition factors := (word * word)%type.
Definition no_factors : factors := (zero, zero).

Definition row_of (x : word) (ys : limbs) : list factors := map (pair x) ys.
Definition row_at (column : nat) (row : list factors) : list factors := repeat no_factors column ++ row.

Definition multiply (f : factors) : builder (word * word) :=
  let (x, y) := f in
  if is_zero x || is_zero y then ret (zero, zero)
  else if is_known y then wide_multiple_of x (least y) else mul_wide x y.

Definition row_limit (bits : Z) (row : list factors) : Z :=
  fold_right (fun f rest => most (fst f) * most (snd f) + 2 ^ bits * rest) 0 row.

(** Adds up to three words and the carries of both chains. Where a column has room, the first carry
    goes into the smaller word: a high half always has room for it, and that chain then ends. *)
Definition add_column (carries : word * word) (summands : limbs) : builder (word * (word * word)) :=
  let (first, second) := carries in
  let both x y z :=
    '(partial, first) <- add_carry first x y ;;
    '(sum, second) <- add_carry second partial z ;;
    ret (sum, (first, second)) in
  match filter (fun x => negb (is_zero x)) summands with
  | [x; y; z] => both x y z
  | [x; y] =>
      if is_zero second then both x y zero
      else if most x <? most y then both x zero y else both y zero x
  | rest => both (limb rest 0) zero zero
  end.

(** A column is the words that stand in it already, and the product whose low half joins them. *)
Fixpoint two_chains (carries : word * word) (high : word) (columns : list (limbs * factors)) : builder limbs :=
  match columns with
  | [] => ret []
  | (present, f) :: columns =>
      '(low, next_high) <- multiply f ;;
      '(sum, carries) <- add_column carries (present ++ [low; high]) ;;
      rest <- two_chains carries next_high columns ;;
      ret (sum :: rest)
  end.

(** x·y + [present] + [high] always fits two words. Two of 32 bits are one value, so they need no carry. *)
Definition multiply_add (f : factors) (present high : word) : builder (word * word) :=
  bits <- word_size ;;
  if bits =? 32 then
    product <- Accumulators.exact_mul (fst f) (snd f) ;;
    bind (Accumulators.exact_sum [product; present; high]) Accumulators.halves
  else
    '(low, next_high) <- multiply f ;;
    partial <- add_within 2 [low; next_high] [present] ;;
    total <- add_within 2 partial [high] ;;
    ret (limb total 0, limb total 1).

Fixpoint one_chain (flag high : word) (columns : list (word * factors)) : builder limbs :=
  match columns with
  | [] => ret []
  | (present, f) :: columns =>
      if is_zero (fst f) || is_zero (snd f) then
        '(sum, flag) <- add_carry flag present high ;;
        rest <- one_chain flag zero columns ;;
        ret (sum :: rest)
      else
        '(high, _) <- add_carry flag high zero ;;
        '(low, high) <- multiply_add f present high ;;
        rest <- one_chain zero high columns ;;
        ret (low :: rest)
  end.

Definition padded_row (n : nat) (row : list factors) : list factors :=
  firstn n row ++ repeat no_factors (n - length row).

(** [t] plus the row, known to be at most [limit]. *)
Definition add_row_up_to (how : style) (limit : Z) (t : number) (row : list factors) : builder number :=
  bits <- word_size ;;
  let n := words_needed bits limit in
  let present := resize n (words_of t) in
  sum <- match how with
         | TwoChains => two_chains (zero, zero) zero (combine (map (fun x => [x]) present) (padded_row n row))
         | OneChain => one_chain zero zero (combine present (padded_row n row))
         end ;;
  bounded limit sum.

Definition add_row (how : style) (t : number) (row : list factors) : builder number :=
  bits <- word_size ;; add_row_up_to how (limit_of t + row_limit bits row) t row.

(** [t + x·y·W^column]. *)
Definition add_multiple (how : style) (t : number) (column : nat) (x : word) (y : number) : builder number :=
  bits <- word_size ;;
  add_row_up_to how (limit_of t + most x * limit_of y * 2 ^ (bits * Z.of_nat column)) t
    (row_at column (row_of x (words_of y))).
