// Variations that repeat the plane along an axis, or fold it into strips.
#pragma once

#include "genome/variations/shared/functions.h"

namespace flambeau::variations {

namespace strips {

/// A whole number of either sign, whose size falls off exponentially at this scale. It takes two draws.
template <class Real, class Random>
FLAMBEAU_INLINE Real random_steps(const Input<Real, Random>& in, Real scale) {
    const Real steps = rint(scale * log(1 - in.random()));
    return in.random() < Real(0.5) ? steps : -steps;
}

/// Brings what is beyond `reach` of zero back by whole periods, to start from the far edge.
template <class Real>
FLAMBEAU_INLINE Real wrapped(Real x, Real reach, Real period) {
    const Real way = x > reach ? Real(1) : Real(-1);
    const Real within = way * (fmod(way * x + reach, period) - reach);
    return abs(x) > reach ? within : x;
}

/// A strip along x, which repeats at random. Its five constants are the copies' spread and size, the reach,
/// the period in reaches, and the scale of y. It takes two draws.
template <class Real, class Random>
FLAMBEAU_INLINE Vec2<Real> repeated(const Input<Real, Random>& in, Vec2<Real> p, const Real* constants) {
    const auto [spread, size, reach, period, height] = take_from<5>(constants).all;
    return {size * (p.x + random_steps(in, spread)), height * wrapped(p.y, reach, period * reach)};
}

inline constexpr UsualValues spreads = real(1, 6);
inline constexpr UsualValues sizes = real(0.3, 1);
inline constexpr UsualValues reaches = real(0.2, 1);
inline constexpr UsualValues periods = real(0.5, 2);

}  // namespace strips

struct LogTile2 : Variation {
    static constexpr const char* name = "log_tile2";
    static constexpr About about{
        "Repeats space along each axis at a chosen pitch, in copies that fade exponentially.",
        "zy0rg and Brad Stefanov"};
    static constexpr Parameter parameters[] = {
        {"spreadx", 2, real(0.5, 3)}, {"spready", 2, real(0.5, 3)}, {"spreadz", 0, real(0, 2)}};
    static constexpr int draws = 6;

    FLAMBEAU_SOLID_FORMULA {
        const auto [x, y, z] = take<3>(in).all;
        return in.weight * Vec3<Real>{in.x + x * strips::random_steps(in, Real(1)),
                                      in.y + y * strips::random_steps(in, Real(1)),
                                      in.z + z * strips::random_steps(in, Real(1))};
    }
};

struct PostLogTile2 : LogTile2 {
    static constexpr const char* name = "post_log_tile2";
    static constexpr About about{"Applies `log_tile2` last.", "zy0rg and Whittaker Courtney"};
    static constexpr Stage stage = Stage::post;
};

struct Intersection : Variation {
    static constexpr const char* name = "intersection";
    static constexpr About about{
        "Folds the plane into two repeating strips that cross. The weight has no effect.", "Brad Stefanov"};
    static constexpr Parameter parameters[] = {
        {"xwidth", 5, strips::spreads},    {"xtilesize", 0.5, strips::sizes}, {"xmod1", 0.3, strips::reaches},
        {"xmod2", 1, strips::periods},     {"xheight", 0.5, strips::sizes},   {"yheight", 5, strips::spreads},
        {"ytilesize", 0.5, strips::sizes}, {"ymod1", 0.3, strips::reaches},   {"ymod2", 1, strips::periods},
        {"ywidth", 0.5, strips::sizes}};
    static constexpr int draws = 3;
    static constexpr bool is_scalar = true;
    static constexpr u32 traits = acts_without_weight;

    FLAMBEAU_FORMULA {
        if (in.random() < Real(0.5)) return strips::repeated(in, in.point(), in.constants);
        return swapped(strips::repeated(in, swapped(in.point()), in.constants + 5));
    }
};

struct Parallel : Variation {
    static constexpr const char* name = "parallel";
    static constexpr About about{
        "Folds the plane into two repeating strips side by side, which the weight parts.", "Brad Stefanov"};
    static constexpr Parameter parameters[] = {
        {"x1width", 5, strips::spreads}, {"x1tilesize", 0.5, strips::sizes}, {"x1mod1", 0.3, strips::reaches},
        {"x1mod2", 1, strips::periods},  {"x1height", 0.5, strips::sizes},   {"x1move", 1, real(0, 1.5)},
        {"x2width", 5, strips::spreads}, {"x2tilesize", 0.5, strips::sizes}, {"x2mod1", 0.3, strips::reaches},
        {"x2mod2", 1, strips::periods},  {"x2height", 0.5, strips::sizes},   {"x2move", 1, real(0, 1.5)}};
    static constexpr int draws = 3;
    static constexpr bool is_scalar = true;
    static constexpr u32 traits = acts_without_weight;

    FLAMBEAU_FORMULA {
        const bool is_first = in.random() < Real(0.5);
        const Real* const strip = in.constants + (is_first ? 0 : 6);
        return strips::repeated(in, in.point(), strip) +
               Vec2<Real>{0, (is_first ? in.weight : -in.weight) * strip[5]};
    }
};

struct Stripfit : Variation {
    static constexpr const char* name = "stripfit";
    static constexpr About about{
        "Cuts the plane into strips of height 2, and lays them along the x axis, `dx` apart.", "dark-beam"};
    static constexpr Parameter parameters[] = {{"dx", 1, real(0, 3)}};

    FLAMBEAU_FORMULA {
        const Real y = strips::wrapped(in.y, Real(1), Real(2));
        return {in.weight * in.x - in.constants[0] / 2 * (in.y - y), in.weight * y};
    }
};

struct TileReverse : Variation {
    static constexpr const char* name = "tile_reverse";
    static constexpr About about{
        "Mirrors the plane, moves it either way along an axis at random, and takes the place of the sum.",
        "Whittaker Courtney"};
    static constexpr Parameter parameters[] = {
        {"space", 1, real(0.3, 2)}, {"reversal", 1, whole(0, 1)}, {"vertical", 0, whole(0, 1), rounded()}};
    static constexpr int draws = 1;
    static constexpr u32 uses = uses_sum;

    static auto prepare(const Setup& setup) {
        const auto [space, reversal, vertical] = take<3>(setup).all;
        const double way = reversal == 1 ? -1 : 1;
        return vertical == 1 ? Values{1.0, way, 0.0, space} : Values{way, 1.0, space, 0.0};
    }

    FLAMBEAU_FORMULA {
        const auto [way_x, way_y, step_x, step_y] = take<4>(in).all;
        in.state.sum.x = in.state.sum.y = 0;
        return in.weight * Vec2<Real>{way_x * in.x, way_y * in.y} +
               side(in.random() - Real(0.5)) * Vec2<Real>{step_x, step_y};
    }
};

}  // namespace flambeau::variations
