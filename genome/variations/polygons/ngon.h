// Variations that turn circles into polygons, and back.
#pragma once

#include "genome/variations/shared/functions.h"
#include "genome/variations/shared/polygon_geometry.h"

namespace flambeau::variations {

struct Ngon : Variation {
    static constexpr const char* name = "ngon";
    static constexpr About about{"Bends circles into polygons, and divides by a power of the radius.",
                                 "flam3"};
    static constexpr u32 traits = has_hole;
    static constexpr Parameter parameters[] = {{"sides", 5, whole(3, 10)},
                                               {"power", 3, real(1, 4)},
                                               {"circle", 1, real(0, 3)},
                                               {"corners", 2, real(0, 3)}};
    static constexpr bool weights_z = true;

    static auto prepare(const Setup& setup) {
        const auto [sides, power, circle, corners] = take<4>(setup).all;
        return Values{two_pi<double> / sides, power / 2, circle, corners, setup.guard(epsilon<double>)};
    }

    FLAMBEAU_FORMULA {
        const auto [sector, exponent, circle, corners, guard] = take<5>(in).all;
        const Real angle = in.angle();
        const Real within = angle - sector * floor(angle / sector);
        const Real from_side = within > sector / 2 ? within - sector : within;
        const Real outline = corners * (1 / (cos(from_side) + epsilon<Real>)-1) + circle;
        return in.weight * outline / (pow(in.radius_squared(), exponent) + guard) * in.point();
    }
};

struct Circlize : Variation {
    static constexpr const char* name = "circlize";
    static constexpr About about{"Bends squares about the origin into circles of the same perimeter.",
                                 "Fractorium"};
    static constexpr Parameter parameters[] = {{"hole", 0, real(0, 0.6)}};
    static constexpr Setting jwildfire_defaults[] = {{"hole", 0.4}};
    static constexpr u32 traits = acts_without_weight;

    FLAMBEAU_FORMULA {
        const auto [hole] = take<1>(in).all;
        const auto [radius, eighths] = polygons::square_polar(in.point());
        return from_polar(4 * inv_pi<Real> * in.weight * radius + hole, pi<Real> / 4 * eighths);
    }
};

struct Circlize2 : Circlize {
    static constexpr const char* name = "circlize2";
    static constexpr About about{"Bends squares about the origin into the circles within them, round a hole.",
                                 "Michael Faber"};

    FLAMBEAU_FORMULA {
        const auto [hole] = take<1>(in).all;
        const auto [radius, eighths] = polygons::square_polar(in.point());
        return from_polar(in.weight * (radius + hole), pi<Real> / 4 * eighths);
    }
};

struct Squarize : Variation {
    static constexpr const char* name = "squarize";
    static constexpr About about{"Bends circles about the origin into squares.", "Michael Faber"};

    FLAMBEAU_FORMULA {
        const Real eighths = 4 * inv_pi<Real> * in.angle();
        return in.weight * in.radius() * polygons::on_square(eighths < -1 ? eighths + 8 : eighths);
    }
};

/// Repeats the plane `power` times around the square.
template <bool MirrorsLastEighth>
struct SquareRoots : Variation {
    static constexpr Parameter parameters[] = {{"power", 2, whole(2, 8), at_least(2)}};
    static constexpr int draws = 1;

    FLAMBEAU_FORMULA {
        const auto [power] = take<1>(in).all;
        const auto [radius, eighths] = polygons::square_polar(in.point());
        const Real root = (eighths + 8 * floor(power * in.random())) / power;
        const bool is_mirrored = both(MirrorsLastEighth, root > 7);
        return in.weight * radius * choose(is_mirrored, Vec2<Real>{1, 8 - root}, polygons::on_square(root));
    }
};

struct Squish : SquareRoots<true> {
    static constexpr const char* name = "squish";
    static constexpr About about{"Repeats the plane several times round a square.", "Michael Faber"};
};

struct SquishInJwildfire : SquareRoots<false> {
    static constexpr const char* name = "squish";
    static constexpr About about{"As `squish`, but the last eighth of the square is not mirrored.",
                                 "Apophysis and JWildfire"};
    static constexpr u32 meant = in_jwildfire | in_apophysis;
};

struct Smartshape : Variation {
    static constexpr const char* name = "smartshape";
    static constexpr About about{"Bends circles into polygons, whose corners may be rounded.", "zy0rg"};
    static constexpr const char* aliases = "sshape";
    static constexpr Parameter parameters[] = {{"power", 4, whole(3, 8), at_least(2)},
                                               {"roundstr", 0, real(0, 1)},
                                               {"roundwidth", 1, real(0.5, 3)},
                                               {"distortion", 1, real(0.5, 2)},
                                               {"compensation", 0, whole(0, 1), between(0, 1)}};

    static auto prepare(const Setup& setup) {
        const auto [sides, roundstr, roundwidth, distortion, compensation] = take<5>(setup).all;
        const auto [sector, strength, width, exponent] =
            polygons::rounded_constants(sides, roundstr, roundwidth, distortion).all;
        const bool is_even = compensation > 0 && distortion >= 1;
        return Values{sector, strength, width, exponent, is_even ? 2 * tan(sector / 2) : 0};
    }

    FLAMBEAU_FORMULA {
        const Real sector = in.constants[0];
        const Real even_length = in.constants[4];
        const polygons::Place<Real> place = polygons::place_at(in.angle(), sector);
        const Real evened = atan(place.along * even_length) / sector;
        const Real along = even_length == 0 ? place.along : evened;
        return from_polar(in.weight * in.radius() * polygons::rounded_radius(in.constants, along),
                          place.normal + along * sector);
    }
};

struct SuperShape : Variation {
    static constexpr const char* name = "super_shape";
    static constexpr About about{"Bends circles into the outline of Gielis's superformula.", "flam3"};
    static constexpr Setting flam3_identity[] = {{"rnd", 0}, {"n1", 2}, {"n2", 2}, {"n3", 2}, {"holes", 0}};
    static constexpr Setting cuburn_identity[] = {{"rnd", 0}, {"m", 0},  {"n1", 2},
                                                  {"n2", 2},  {"n3", 2}, {"holes", 0}};
    static constexpr Parameter parameters[] = {{"rnd", 0, real(0, 1)}, {"m", 0, whole(2, 8)},
                                               {"n1", 1, real(1, 20)}, {"n2", 1, real(1, 20)},
                                               {"n3", 1, real(1, 20)}, {"holes", 0, real(0, 0.2)}};
    static constexpr int draws = 1;

    static auto prepare(const Setup& setup) {
        const auto [rnd, m, n1, n2, n3, holes] = take<6>(setup).all;
        return Values{rnd, m, n1, n2, n3, holes, setup.guard(0)};
    }

    template <class Real, class Random>
    FLAMBEAU_INLINE static Vec2<Real> scattered(const Input<Real, Random>& in, Real rnd) {
        const auto [m, n1, n2, n3, holes, guard] = take_from<6>(in.constants + 1).all;
        const Real r = in.radius() + guard;
        const SinCos<Real> phase = sincos(m / 4 * in.angle() + pi<Real> / 4);
        const Real outline = pow(pow(abs(phase.cos), n2) + pow(abs(phase.sin), n3), -1 / n1);
        return in.weight * (rnd * in.random() + (1 - rnd) * r - holes) * outline / r * in.point();
    }

    FLAMBEAU_FORMULA { return scattered(in, clamp(in.constants[0], Real(0), Real(1))); }
};

struct SuperShapeInJwildfire : SuperShape {
    static constexpr const char* name = "super_shape";
    static constexpr About about{"As `super_shape`, but `rnd` is not kept within [0, 1].",
                                 "Fractorium and JWildfire"};
    static constexpr u32 meant = in_jwildfire | in_fractorium;
    static constexpr Setting jwildfire_defaults[] = {{"rnd", 3}, {"m", 1}};

    FLAMBEAU_FORMULA { return scattered(in, in.constants[0]); }
};

}  // namespace flambeau::variations
