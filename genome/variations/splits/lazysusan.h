// Variations that spin a disc or a polygon in its place.
#pragma once

#include "genome/variations/shared/functions.h"
#include "genome/variations/shared/polygon_geometry.h"

namespace flambeau::variations {

struct Lazysusan : Variation {
    static constexpr const char* name = "lazysusan";
    static constexpr About about{"Spins and twists the inside of a disc, and pushes the rest away.", "flam3"};
    static constexpr Parameter parameters[] = {{"spin", 0, real(-pi<double>, pi<double>)},
                                               {"space", 0, real(-1, 1)},
                                               {"twist", 0, real(-2, 2)},
                                               {"x", 0, real(-1, 1)},
                                               {"y", 0, real(-1, 1)}};
    static constexpr bool weights_z = true;
    static constexpr Setting jwildfire_defaults[] = {
        {"space", 0.4}, {"twist", 0.2}, {"spin", 0.1}, {"x", 0.1}, {"y", 0.2}};
    static constexpr u32 traits = acts_without_weight;

    FLAMBEAU_FORMULA {
        const auto [spin, space, twist, x, y] = take<5>(in).all;
        const Vec2<Real> centre{x, -y};
        const Vec2<Real> p = in.point() - centre;
        const Real r = sqrt(square(p.x) + square(p.y));
        const bool inside = r < in.weight;
        const Vec2<Real> turn =
            from_polar(inside ? 1 : 1 + space / r, inside ? spin + twist * (in.weight - r) : 0);
        return in.weight * product(turn, p) + centre;
    }
};

struct LazysusanInApophysis : Lazysusan {
    static constexpr const char* name = "lazysusan";
    static constexpr About about{"As `lazysusan`, but the weight moves the centre too.",
                                 "Apophysis and Fractorium"};
    static constexpr Parameter parameters[] = {{"spin", pi<double>, real(-pi<double>, pi<double>)},
                                               {"space", 0, real(-1, 1)},
                                               {"twist", 0, real(-2, 2)},
                                               {"x", 0, real(-1, 1)},
                                               {"y", 0, real(-1, 1)}};
    static constexpr u32 meant = in_apophysis | in_fractorium;

    FLAMBEAU_FORMULA {
        const auto [x, y] = take_from<2>(in.constants + 3).all;
        return Lazysusan::apply(in) + (in.weight - 1) * Vec2<Real>{x, -y};
    }
};

struct Lazyjess : Variation {
    static constexpr const char* name = "lazyjess";
    static constexpr About about{
        "Spins a polygon, or a strip if `n` is 2. The corners that stick out are flipped into the gaps.",
        "FarDareisMai"};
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

struct LazyTravis : Variation {
    static constexpr const char* name = "lazyTravis";
    static constexpr About about{
        "Slides points round their squares, by so many half turns inside the weight's square and outside "
        "it.",
        "Michael Faber"};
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

struct LazyTravisInJwildfire : LazyTravis {
    static constexpr const char* name = "lazyTravis";
    static constexpr About about{"As `lazyTravis`, but a negative spin slides points off the square.",
                                 "JWildfire"};
    static constexpr u32 meant = in_jwildfire;
    static constexpr Parameter parameters[] = {
        {"spin_in", 1, real(-1, 2)}, {"spin_out", 0.5, real(-1, 2)}, {"space", half_pi<double>, real(0, 2)}};
};

}  // namespace flambeau::variations
