// Variations that cut a region out of the plane, and flip, turn or move it.
#pragma once

#include "genome/variations/crops.h"
#include "genome/variations/polygon_geometry.h"

namespace flambeau::variations {

struct Flipx : Variation {
    static constexpr const char* name = "flipx";

    FLAMBEAU_FORMULA { return in.weight * Vec2<Real>{in.y > 0 ? -in.x : in.x, in.y}; }
};

struct Flipy : Variation {
    static constexpr const char* name = "flipy";

    FLAMBEAU_FORMULA { return in.weight * Vec2<Real>{in.x, in.x > 0 ? -in.y : in.y}; }
};

struct Flipcircle : Variation {
    static constexpr const char* name = "flipcircle";

    FLAMBEAU_FORMULA {
        return in.weight * Vec2<Real>{in.x, in.radius_squared() > square(in.weight) ? in.y : -in.y};
    }
};

/// Slides a disc's contents sideways. What would leave the disc is mirrored into the gap.
struct Eclipse : Variation {
    static constexpr const char* name = "eclipse";
    static constexpr Parameter parameters[] = {{"shift", 0, real(-1, 1), cyclic(-2, 2)}};

    FLAMBEAU_FORMULA {
        const auto [shift] = take<1>(in).all;
        const Real slid = in.x + shift * in.weight;
        const Real moved = square(slid) + square(in.y) < square(in.weight) ? slid : -in.x;
        return in.weight * Vec2<Real>{in.radius() <= in.weight ? moved : in.x, in.y};
    }
};

/// Scales the unit disc one way and the rest the other.
struct Circus : Variation {
    static constexpr const char* name = "circus";
    static constexpr Parameter parameters[] = {{"scale", 1, real(0.6, 1)}};

    FLAMBEAU_FORMULA {
        const auto [scale] = take<1>(in).all;
        return in.weight * (in.radius_squared() <= 1 ? scale : 1 / scale) * in.point();
    }
};

struct Circlesplit : Variation {
    static constexpr const char* name = "circlesplit";
    static constexpr Parameter parameters[] = {{"radius cs_radius", 1, real(0.6, 1.5)},
                                               {"split cs_split", 0.5, real(0.1, 0.6)}};

    FLAMBEAU_FORMULA {
        const auto [radius, split] = take<2>(in).all;
        const Real r = in.radius();
        return in.weight * choose(r < radius - split, in.point(), polygons::at_radius(in.point(), r + split));
    }
};

/// Swaps two discs, one on each side of the y axis.
struct Trade : Variation {
    static constexpr const char* name = "trade";
    static constexpr Parameter parameters[] = {{"r1", 1, real(0.3, 1.2), at_least(0x1p-52)},
                                               {"d1", 1, real(0, 1), at_least(0)},
                                               {"r2", 1, real(0.3, 1.2), at_least(0x1p-52)},
                                               {"d2", 1, real(0, 1), at_least(0)}};

    static auto prepare(const Setup& setup) {
        const auto [r1, d1, r2, d2] = take<4>(setup).all;
        return Values{r1 + d1, r1, -(r2 + d2), r2};
    }

    FLAMBEAU_FORMULA {
        const auto [right, right_radius, left, left_radius] = take<4>(in).all;
        const bool is_right = in.x > 0;
        const Real radius = is_right ? right_radius : left_radius;
        const Vec2<Real> mirrored{(is_right ? right : left) - in.x, in.y};
        const Vec2<Real> moved = (is_right ? left_radius : right_radius) / radius * mirrored +
                                 Vec2<Real>{is_right ? left : right, 0};
        return in.weight * choose(length(mirrored) <= radius, moved, in.point());
    }
};

/// Loonie in a disc that touches the origin.
struct Loonie3 : Variation {
    static constexpr const char* name = "loonie3";

    FLAMBEAU_FORMULA {
        const Real ratio = abs(in.weight) * in.x / in.radius_squared();
        return in.weight * (ratio > 1 ? sqrt((ratio - 1) * (ratio + 1)) : 1) * in.point();
    }
};

/// Squeezes the unit disc into a star of four points, but leaves some of the points outside the star.
struct Asteria : Variation {
    static constexpr const char* name = "asteria";
    static constexpr Parameter parameters[] = {{"alpha", 0, real(0, 1), cyclic(0, 1)}};
    static constexpr int draws = 1;

    // Fractorium's first turn has one sign reversed, which skews the star.
    static Values<double, 3> constants(const Setup& setup, double skew_sign) {
        const SinCos<double> turn = sincos(pi<double> * setup.constants[0]);
        return {turn.cos, turn.sin, skew_sign * turn.sin};
    }

    static auto prepare(const Setup& setup) { return constants(setup, 1); }

    FLAMBEAU_FORMULA {
        const auto [cos_turn, sin_turn, skew] = take<3>(in).all;
        const Vec2<Real> p = in.weight * in.point();
        const Vec2<Real> turned{p.x * cos_turn + p.y * skew, p.x * sin_turn + p.y * cos_turn};
        const Real height = abs(turned.y);
        const Real squeeze = (1 - sqrt(height * (2 - height))) / sqrt((1 - height) * (1 + height));
        const Vec2<Real> moved =
            product(Vec2<Real>{squeeze * turned.x, turned.y}, Vec2<Real>{cos_turn, -sin_turn});
        const bool is_off_star = square(abs(p.x) - 1) + square(abs(p.y) - 1) < 1;
        const bool stays = either(dot(p, p) >= 1, both(is_off_star, in.random() > Real(0.35)));
        return choose(stays, p, moved);
    }
};

struct AsteriaInJwildfire : Asteria {
    static constexpr const char* name = "asteria";
    static constexpr u32 meant = in_jwildfire | in_apophysis;

    static auto prepare(const Setup& setup) { return constants(setup, -1); }
};

/// Spins a polygon, or a strip if `n` is 2. The corners that stick out are flipped into the gaps.
struct Lazyjess : Variation {
    static constexpr const char* name = "lazyjess";
    static constexpr Parameter parameters[] = {{"n", 4, whole(2, 8), at_least(2)},
                                               {"spin", pi<double>, real(0, two_pi<double>)},
                                               {"space", 0, real(0, 0.5)},
                                               {"corner", 1, whole(1, 4)}};

    static auto prepare(const Setup& setup) {
        const auto [n, spin, space, corner] = take<4>(setup).all;
        const double sector = two_pi<double> / n;
        const double weight = setup.weight;
        const double apothem = n == 2 ? weight : weight * sqrt2<double> * cos(sector / 2);
        const Vec2<double> turn = from_polar(weight, spin);
        const Vec2<double> flip = from_polar(n == 2 ? weight : square(weight), (corner - 1) * sector);
        return Values{sector, apothem, spin, space, turn.x, turn.y, flip.x, flip.y};
    }

    template <class Real, class Random>
    FLAMBEAU_INLINE static bool is_inside(const Input<Real, Random>& in, Real radius, Real angle) {
        const auto [sector, apothem] = take<2>(in).all;
        const Real from_middle = fmod(angle + two_pi<Real> + sector / 2, sector) - sector / 2;
        const Real slope = sincos_near(from_middle).cos;
        return radius < apothem / (sector == pi<Real> ? abs(slope) : slope);
    }

    FLAMBEAU_FORMULA {
        const auto [spin, space, turn_x, turn_y, flip_x, flip_y] = take_from<6>(in.constants + 2).all;
        const Real r = in.radius();
        const Real angle = in.angle();
        const Vec2<Real> corner = product(in.point(), Vec2<Real>{flip_x, flip_y});
        const Vec2<Real> spun =
            choose(is_inside(in, in.weight * r, angle + spin),
                   product(in.point(), Vec2<Real>{turn_x, turn_y}), Vec2<Real>{corner.x, -corner.y});
        return choose(is_inside(in, r, angle), spun, in.weight * (1 + space / nonzero(r)) * in.point());
    }
};

/// Slides points round their squares, by so many half turns inside the weight's square and outside it.
struct LazyTravis : Variation {
    static constexpr const char* name = "lazyTravis";
    static constexpr Parameter parameters[] = {{"spin_in", 1, real(0, 2), cyclic(0, 2)},
                                               {"spin_out", 0, real(0, 2), cyclic(0, 2)},
                                               {"space", 0, real(0, 0.5)}};

    FLAMBEAU_FORMULA {
        const auto [spin_in, spin_out, space] = take<3>(in).all;
        const auto [radius, eighths] = polygons::square_polar(in.point());
        const bool is_outside = radius > in.weight;
        const Real slid = fmod(eighths + 1 + 4 * (is_outside ? spin_out : spin_in), Real(8)) - 1;
        return in.weight * (is_outside ? radius + space : radius) * polygons::on_square(slid);
    }
};

/// A negative spin slides points off the square.
struct LazyTravisInJwildfire : LazyTravis {
    static constexpr const char* name = "lazyTravis";
    static constexpr u32 meant = in_jwildfire;
    static constexpr Parameter parameters[] = {
        {"spin_in", 1, real(-1, 2)}, {"spin_out", 0.5, real(-1, 2)}, {"space", half_pi<double>, real(0, 2)}};
};

/// An inversion in a rounded square, whose middle is split apart along the axes.
struct Octagon : Variation {
    static constexpr const char* name = "octagon";
    static constexpr const char* prefixes = "octa";
    static constexpr Parameter parameters[] = {
        {"x", 0, real(-0.5, 0.5)}, {"y", 0, real(-0.5, 0.5)}, {"z", 0, real(-0.5, 0.5)}};
    static constexpr u32 uses = uses_z;

    template <class Real, class Random>
    FLAMBEAU_INLINE static Real quartic(const Input<Real, Random>& in) {
        return nonzero(square(square(in.x)) + square(square(in.y)) + 2 * square(in.z));
    }

    template <class Real, class Random>
    FLAMBEAU_INLINE static Vec3<Real> split(const Input<Real, Random>& in) {
        const auto [x, y, z] = take<3>(in).all;
        return in.point3() + Vec3<Real>{side(in.x) * x, side(in.y) * y, side(in.z) * z};
    }

    FLAMBEAU_SOLID_FORMULA {
        const Real scale = in.weight / quartic(in);
        return choose(scale < 2, scale * in.point3(), in.weight * split(in));
    }
};

/// It adds an inversion in a diamond, and `mode` says which parts act in the middle and which outside.
struct OctagonInJwildfire : Octagon {
    static constexpr const char* name = "octagon";
    static constexpr u32 meant = in_jwildfire | in_apophysis;
    static constexpr Parameter parameters[] = {Octagon::parameters[0],
                                               Octagon::parameters[1],
                                               Octagon::parameters[2],
                                               {"mode", 1, whole(0, 6), rounded(0, 6)}};

    FLAMBEAU_SOLID_FORMULA {
        const Real mode = in.constants[3];
        const Real rounded_square = quartic(in);
        const Real diamond = nonzero(abs(in.x) + abs(in.y) + 2 * sqrt(mode > 1 ? abs(in.z) : in.z));
        const bool is_middle = (mode >= 5 ? diamond : rounded_square) <= in.weight / 2;
        const Real middle =
            1 / (mode == 4 ? rounded_square : diamond) + (abs(mode - 4) <= 1 ? Real(0) : Real(1));
        const Real first_extra = in.weight >= 0 ? 1 / diamond : 1;
        const Real later_extra = abs(mode - 4) == 2 ? Real(1) : Real(0);
        const Real outer = 1 / rounded_square + (mode == 1 ? first_extra : later_extra);
        return in.weight * ((is_middle ? middle : outer) * in.point3() +
                            choose(either(is_middle, mode == 1), split(in), Vec3<Real>{}));
    }
};

/// Shrinks the plane. A disc, which may be blended with its polar form, and four corners of an octagon shrink
/// half as much, and only they keep their sum.
struct Octapol : Variation {
    static constexpr const char* name = "octapol";
    static constexpr Parameter parameters[] = {{"polarweight", 0, real(-0.5, 0.5)},
                                               {"radius r", 1, real(0.3, 1.2)},
                                               {"s", 0.5, real(0.2, 0.8)},
                                               {"t", 0.5, real(0.2, 0.8)}};
    static constexpr u32 uses = uses_sum;

    static auto prepare(const Setup& setup) {
        const auto [polar, radius, s, t] = take<4>(setup).all;
        return Values{2 * polar, abs(s * radius) / sqrt2<double>, abs(s) / 2, abs(t)};
    }

    // Solid, since JWildfire weights z whether or not the flame preserves it.
    FLAMBEAU_SOLID_FORMULA {
        const auto [polar, radius, corner, reach] = take<4>(in).all;
        const Vec2<Real> p = Real(0.15) * in.point();
        const Real r = length(p);
        const Vec2<Real> blended = lerp(p, Vec2<Real>{in.angle(), r}, polar * log(r / radius));
        const Real u = (abs(p.x) - corner) / (reach - corner);
        const Real v = (abs(p.y) - corner) / reach;
        const bool is_in_corner = both(min(u, v) > 0, u + v < 1);
        const bool is_in_disc = r < radius;
        crops::clear_sum(in, !either(is_in_disc, is_in_corner));
        const Vec2<Real> extra = choose(is_in_disc, blended, choose(is_in_corner, p, Vec2<Real>{}));
        return in.weight * with_z(p + extra, in.z);
    }
};

}  // namespace flambeau::variations
