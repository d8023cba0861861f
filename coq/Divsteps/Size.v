(** * A measure of (f, g) that divsteps shrink

    The size of (f, g) is the largest |a f + b g| over a list of linear forms: a norm, whose unit ball is a polygon.

    From d = 0 and g = 2^k u with u odd, the steps halve g k times, swap, and take k more to bring d back to 0. Such a
    _lap_ of 2 k + 1 steps takes (f, g) to (u, (m u - f) / 2^(k + 1)), for some m from 1 to 2^(k + 1) - 1. A lap shrinks
    the size by 245/331 for each of its steps. To see that, pull each form back through the lap, and find it within the
    convex hull of the forms, so scaled. By convexity the two extreme m suffice, and from k = 4 on one check serves all.

    The idea of a polygon that the steps keep is Bernstein's. This one was found by starting from one form, and adding
    every scaled image that lay outside the hull, rounded outwards, until none did. The first form was a corner of the
    limit that the same process reaches in floating point. *)

From Coq Require Import ZArith List Bool.
Import ListNotations.
Local Open Scope Z_scope.

Definition linear_form := (Z * Z)%type.

(** Half of the hull's corners, in order. The others are their negatives. *)
Definition corners : list linear_form :=
  [(-35603, 12797); (-35591, 11970); (-32481, -5317); (-31894, -8179); (-29909, -13925); (-27296, -19532);
   (-26421, -21143); (-22209, -27382); (-21461, -28360); (-18154, -31739); (-10853, -37992); (-8086, -39999);
   (3592, -47475); (5525, -48615); (12042, -51718); (13035, -52129); (16881, -52705); (17484, -52687);
   (19567, -51734); (23422, -48515); (24659, -46959); (29268, -39473); (29971, -38144); (32239, -32266);
   (35214, -17604)].

Definition form_at (l : linear_form) (f g : Z) : Z := fst l * f + snd l * g.

Definition size (f g : Z) : Z := fold_right (fun l rest => Z.max (Z.abs (form_at l f g)) rest) 0 corners.

Definition cross (l l' : linear_form) : Z := fst l * snd l' - snd l * fst l'.

(** Whether |w| is at most num / den times the size. Cramer's rule writes w in terms of two neighbouring corners. *)
Definition dominated (num den : Z) (w : linear_form) : bool :=
  existsb (fun '(l, l') =>
             negb (cross l l' =? 0) && (den * (Z.abs (cross w l') + Z.abs (cross l w)) <=? num * Z.abs (cross l l')))
          (combine corners (tl corners ++ firstn 1 corners)).

(** 2 t^2 times the form after a lap, as a form before it. Here t = 2^k. *)
Definition pulled_back (t m : Z) (l : linear_form) : linear_form := (- t * snd l, 2 * t * fst l + m * snd l).

Definition lap_shrinks (k m : Z) : bool :=
  forallb (dominated (2 * 2 ^ k * 2 ^ k * 245 ^ (2 * k + 1)) (331 ^ (2 * k + 1))) (map (pulled_back (2 ^ k) m) corners).
