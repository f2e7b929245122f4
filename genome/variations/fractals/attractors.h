// Attractors, most of which ignore the point and follow an orbit of their own from one call to the next.
#pragma once

#include "genome/variations/shared/adapters.h"
#include "genome/variations/shared/functions.h"

namespace flambeau::variations {

namespace dynamics {

/// Barry Martin's map, given the sign that it takes x to have.
template <class Real>
FLAMBEAU_INLINE Vec2<Real> hop(const Real* constants, Vec2<Real> p, Real sign_of_x) {
    const auto [a, b, c] = take_from<3>(constants).all;
    return {p.y - sign_of_x * sqrt(abs(b * p.x - c)), a - p.x};
}

struct Beginning {
    Vec2<double> start;
    double constants[4];
    double scale = 1;  ///< The scale from the orbit to the picture.
};

/// Follows the orbit of `Map`, whatever the point. `Map::begin` gives the orbit's start, and then the
/// constants for `Map::step`.
///
/// A walker is too short-lived to cover the orbit, so each joins it at one of many stations, displaced a
/// little so that no two retrace the same points.
template <class Map>
struct Orbit : Variation, Map {
    static constexpr int draws = 2;
    static constexpr u32 uses = uses_memory;
    static constexpr bool is_scalar = true;

    static constexpr int stations = 250;
    static constexpr int steps_between_stations = 2048;

    static auto prepare(const Setup& setup) {
        const Beginning beginning = Map::begin(setup);
        Values<double, 5 + 2 * stations> table{};
        for (int i = 0; i < 4; ++i) table.all[i] = beginning.constants[i];
        table.all[4] = setup.weight * beginning.scale;
        Vec2<double> p = beginning.start;
        for (int station = 0; station < stations; ++station) {
            table.all[5 + 2 * station] = p.x;
            table.all[6 + 2 * station] = p.y;
            for (int i = 0; i < steps_between_stations; ++i) p = Map::step(beginning.constants, p);
        }
        return table;
    }

    FLAMBEAU_FORMULA {
        const int station = min(to_int(stations * in.random()), stations - 1);
        const Real nudge = 1 + Real(1e-5) * in.random();
        Real* const memory = in.state.memory;
        Vec2<Real> p{memory[0], memory[1]};
        const bool is_under_way = abs(p.x) + abs(p.y) < Real(1e30);
        if (!is_under_way)
            p = nudge * Vec2<Real>{in.constants[5 + 2 * station], in.constants[6 + 2 * station]};
        p = Map::step(in.constants, p);
        memory[0] = p.x;
        memory[1] = p.y;
        return in.constants[4] * p;
    }
};

struct GingerbreadManMap {
    static Beginning begin(const Setup& /*setup*/) { return {{-0.1, 0}, {}}; }

    template <class Real>
    FLAMBEAU_INLINE static Vec2<Real> step(const Real* /*constants*/, Vec2<Real> p) {
        return {1 - p.y + abs(p.x), p.x};
    }
};

struct GumowskiMiraMap {
    static constexpr Parameter parameters[] = {{"random", 1, whole(1, 2), truncated(0, 1e7)},
                                               {"step", 0.001, real(0, 0.5), between(0, 1)},
                                               {"a", 1e-6, real(1e-6, 2e-6)},
                                               {"b", 0.05, real(0.02, 0.1)}};

    static Beginning begin(const Setup& setup) {
        const auto [variant, shift, a, b] = take<4>(setup).all;
        // Files do not hold mu. This is what JWildfire makes it as it reads one.
        const double mu = shift + (variant > 1 ? -0.078 : -0.0795);
        return {{5, 5}, {a, b, mu}};
    }

    template <class Real>
    FLAMBEAU_INLINE static Real force(Real x, Real mu) {
        return mu * x + 2 * (1 - mu) * square(x) / (1 + square(x));
    }

    template <class Real>
    FLAMBEAU_INLINE static Vec2<Real> step(const Real* constants, Vec2<Real> p) {
        const auto [a, b, mu] = take_from<3>(constants).all;
        const Real x = p.y + a * (1 - b * square(p.y)) * p.y + force(p.x, mu);
        return {x, force(x, mu) - p.x};
    }
};

struct HopalongMap {
    // JWildfire's editor draws the others from `random`, which has no effect of its own.
    static constexpr Parameter parameters[] = {{"random", 1, whole(1, 9999)},
                                               {"a", 0.75, real(-1, 1), between(-1, 1)},
                                               {"b", 0.5, real(-1, 1), between(-1, 1)},
                                               {"c", 0.25, real(-1, 1), between(-1, 1)},
                                               {"startx", 0, real(-1, 1)},
                                               {"starty", 0, real(-1, 1)}};

    static Beginning begin(const Setup& setup) {
        const auto [a, b, c, x, y] = take_from<5>(setup.constants + 1).all;
        return {{x, y}, {a, b, c}};
    }

    template <class Real>
    FLAMBEAU_INLINE static Vec2<Real> step(const Real* constants, Vec2<Real> p) {
        return hop(constants, p, sign(p.x));
    }
};

struct ThreeplyMap {
    static constexpr Parameter parameters[] = {
        {"a", -55, real(-70, 70)}, {"b", -1, real(-1.5, 1.5)}, {"c", -42, real(-80, 120)}};

    static Beginning begin(const Setup& setup) {
        const auto [a, b, c] = take<3>(setup).all;
        return {{0, 0}, {a, cos(b), c, sin(a + b + c)}, 0.001};
    }

    template <class Real>
    FLAMBEAU_INLINE static Vec2<Real> step(const Real* constants, Vec2<Real> p) {
        const auto [a, ripple, c, slope] = take_from<4>(constants).all;
        return {p.y - sign(p.x) * abs(ripple * sin(p.x) + c - slope * p.x), a - p.x};
    }
};

/// Every second point of McMillan's map.
struct MacmillanMap {
    static constexpr Parameter parameters[] = {{"a", 1.6, real(1.2, 2)},
                                               {"b", 0.4, real(0.1, 1.2)},
                                               {"startx", 0.1, real(0.05, 0.5)},
                                               {"starty", 0.1, real(0.05, 0.5)}};

    static Beginning begin(const Setup& setup) {
        const auto [a, b, x, y] = take<4>(setup).all;
        return {{x, y}, {a, b}};
    }

    template <class Real>
    FLAMBEAU_INLINE static Vec2<Real> step(const Real* constants, Vec2<Real> p) {
        const auto [a, b] = take_from<2>(constants).all;
        for (int i = 0; i < 2; ++i) p = {p.y, p.y * (2 * a / (1 + square(p.y)) + b) - p.x};
        return p;
    }
};

}  // namespace dynamics

struct GingerbreadMan : Overwriting<dynamics::Orbit<dynamics::GingerbreadManMap>> {
    static constexpr const char* name = "gingerbread_man";
    static constexpr About about{"Draws the orbit of the gingerbread man map, whatever the point.",
                                 "JWildfire"};
    static constexpr Caveat caveat{
        "JWildfire follows one orbit for as long as it draws, so its picture has other details"};
};

struct GumowskiMira : Overwriting<dynamics::Orbit<dynamics::GumowskiMiraMap>> {
    static constexpr const char* name = "gumowski_mira";
    static constexpr About about{"Draws the orbit of Gumowski and Mira's map, whatever the point.",
                                 "JWildfire"};
    static constexpr Caveat caveat{
        "JWildfire follows one orbit for as long as it draws, so its picture has other details"};
};

struct Hopalong : dynamics::Orbit<dynamics::HopalongMap> {
    static constexpr const char* name = "hopalong";
    static constexpr About about{"Draws the orbit of Barry Martin's hopalong map, whatever the point.",
                                 "JWildfire"};
    static constexpr Caveat caveat{
        "JWildfire follows one orbit for as long as it draws, so its picture has other details"};
    static constexpr u32 traits = drops_z_in_jwildfire;
};

struct WallpaperJs : Variation {
    static constexpr const char* name = "wallpaper_js";
    static constexpr About about{
        "Moves half of the points by a step of the hopalong map. The weight has no effect.", "Jesus Sosa"};
    static constexpr Parameter parameters[] = {
        {"a", 1.156, real(-2, 2)}, {"b", -0.28, real(-1, 1)}, {"c", 21.288, real(0, 25)}};
    static constexpr int draws = 1;
    static constexpr u32 uses = uses_sum;

    FLAMBEAU_FORMULA {
        const bool hops = in.random() < Real(0.5);
        return choose(hops, dynamics::hop(in.constants, in.point(), sign(trunc(in.x))),
                      in.point() - in.state.sum.xy());
    }
};

struct Threeply : Overwriting<dynamics::Orbit<dynamics::ThreeplyMap>> {
    static constexpr const char* name = "threeply";
    static constexpr About about{"Draws the orbit of the threeply map, whatever the point.", "JWildfire"};
    static constexpr Caveat caveat{
        "JWildfire follows one orbit for as long as it draws, so its picture has other details"};
};

struct Macmillan : dynamics::Orbit<dynamics::MacmillanMap> {
    static constexpr const char* name = "macmillan";
    static constexpr About about{"Draws the orbit of McMillan's map, whatever the point.", "JWildfire"};
    static constexpr Caveat caveat{
        "JWildfire follows one orbit for as long as it draws, so its picture has other details"};
    static constexpr u32 traits = drops_z_in_jwildfire;
};

}  // namespace flambeau::variations
