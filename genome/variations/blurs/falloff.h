// Blurs in space that grow with the distance from a centre.
#pragma once

#include "genome/variations/shared/functions.h"

namespace flambeau::variations {

namespace falloff {

inline constexpr double strength_unit = 0.04;

/// How far a point scatters: not at all until `start`, or when inverted, beyond 1 - `start`.
template <class Real>
FLAMBEAU_INLINE Real spread_at(Real distance, Real start, Real invert, Real strength) {
    const Real flip = ceil(invert);
    const Real depth = max(flip + (1 - 2 * flip) * distance, Real(0));
    return max((depth - start) * strength * Real(strength_unit), Real(0));
}

/// This is one comparison, because GCC does not vectorise a mix of constant and varying conditions.
template <class Real>
FLAMBEAU_INLINE bool is_radial_at_origin(Real type, Vec3<Real> p) {
    return abs(type - 1) + dot(p, p) == 0;
}

/// A random point with each coordinate in [low, low + 1). It takes three draws.
template <class Real, class Random>
FLAMBEAU_INLINE Vec3<Real> random_in_cube(const Input<Real, Random>& in, Real low) {
    return {in.random() + low, in.random() + low, in.random() + low};
}

template <class Real>
FLAMBEAU_INLINE Vec3<Real> scaled(Vec3<Real> scales, Vec3<Real> p) {
    return {scales.x * p.x, scales.y * p.y, scales.z * p.z};
}

/// The cosine and sine of the angle.
template <class Real>
FLAMBEAU_INLINE Vec2<Real> unit(Vec2<Real> p) {
    const Real size = length(p);
    return choose(size == 0, Vec2<Real>{1, 0}, 1 / size * p);
}

/// A point in spherical coordinates, with each angle as its cosine and sine.
template <class Real>
struct Spherical {
    Real radius;
    Vec2<Real> longitude, latitude;

    /// The point moved by changes of radius, longitude and latitude.
    FLAMBEAU_INLINE Spherical moved(Vec3<Real> by) const {
        return {radius + by.x, rotated(longitude, by.y), rotated(latitude, by.z)};
    }

    FLAMBEAU_INLINE Vec3<Real> point() const { return radius * with_z(latitude.x * longitude, latitude.y); }
};

/// The radial blur moves the point's spherical coordinates by `radial`. The Gaussian one moves the origin's
/// by `jitter`, and adds the result to the point. Either takes the same two rotations.
template <class Real>
FLAMBEAU_INLINE Spherical<Real> swung(bool is_radial, Vec3<Real> point, Vec3<Real> radial,
                                      Vec3<Real> jitter) {
    const Vec3<Real> from = choose(is_radial, point, Vec3<Real>{});
    const Spherical<Real> start{length(from), unit(from.xy()), unit(Vec2<Real>{length(from.xy()), from.z})};
    return start.moved(
        choose(is_radial, radial, Vec3<Real>{jitter.x, pi<Real> * jitter.z, two_pi<Real> * jitter.y}));
}

template <class Real>
FLAMBEAU_INLINE Real shifted_color(Real color, Real shift) {
    return fraction(abs(color + shift));
}

/// Its types are linear, radial and box. A box's size follows the spread if `SizesBoxes`.
template <bool SizesBoxes>
struct Boxed : Variation {
    static constexpr int draws = 3;
    static constexpr u32 uses = uses_z;

    template <class Real>
    FLAMBEAU_INLINE static Real boxed(Real x, Real jitter, Real share, Real box, Real power, Real weight) {
        return weight * lerp(x, floor(x / box) + box * jitter, share) + share * any_pow(jitter, power) / box;
    }

    template <class Real, class Random>
    FLAMBEAU_INLINE static Vec3<Real> scattered(const Input<Real, Random>& in, Vec3<Real> p) {
        const auto [strength, start, mul_x, mul_y, mul_z, x, y, z, invert, type, power] = take<11>(in).all;
        const Real distance = length(p - Vec3<Real>{x, y, z});
        const Real spread = spread_at(distance, start, invert, strength);
        const Vec3<Real> share = spread * Vec3<Real>{mul_x, mul_y, mul_z};
        const Vec3<Real> jitter = random_in_cube(in, Real(-0.5));
        const Vec3<Real> step = scaled(share, jitter);

        // The radius is measured from the centre, but the angles from the origin.
        const Real rise = distance == 0 ? Real(0) : p.z / distance;
        const Spherical<Real> place{distance, unit(p.xy()), {sqrt((1 - rise) * (1 + rise)), rise}};

        const Real box = (SizesBoxes ? min(spread, Real(0.9)) : Real(0)) + Real(0.1);
        const Vec3<Real> in_box{boxed(p.x, jitter.x, share.x, box, power, in.weight),
                                boxed(p.y, jitter.y, share.y, box, power, in.weight),
                                boxed(p.z, jitter.z, share.z, box, power, in.weight)};
        return choose(type == 2, in_box, in.weight * choose(type == 0, p + step, place.moved(step).point()));
    }
};

inline constexpr Parameter scatter{"scatter", 1, real(0.5, 5), at_least(0x1p-52)};
inline constexpr Parameter mindist{"mindist", 0.5, real(0, 1), at_least(0)};
inline constexpr Parameter share_x{"mul_x", 1, real(0, 1), between(0, 1)};
inline constexpr Parameter share_y{"mul_y", 1, real(0, 1), between(0, 1)};
inline constexpr Parameter share_z{"mul_z", 0, real(0, 1), between(0, 1)};
inline constexpr Parameter share_color{"mul_c", 0, real(0, 1), between(0, 1)};
inline constexpr Parameter center_x{"x0", 0, real(-0.5, 0.5)};
inline constexpr Parameter center_y{"y0", 0, real(-0.5, 0.5)};
inline constexpr Parameter center_z{"z0", 0, real(-0.5, 0.5)};
inline constexpr Parameter inversion{"invert", 0, whole(0, 1), rounded(0, 1)};
inline constexpr Parameter blur_type{"type", 0, whole(0, 2), rounded(0, 2)};
inline constexpr Parameter box_power{"boxpow", 2, whole(2, 6), rounded(2, 32)};

/// Its types are linear, radial and Gaussian, and it scatters the colour too. Unless `IsCentered`, points
/// move only in the positive direction, and the radial type's z lacks the radius.
template <bool IsCentered>
struct Colored : Variation {
    static constexpr int draws = 4;
    static constexpr u32 uses = uses_z | uses_color;

    FLAMBEAU_SOLID_FORMULA {
        const auto [strength, start, mul_x, mul_y, mul_z, mul_c, x, y, z, invert, type] = take<11>(in).all;
        constexpr auto low = Real(IsCentered ? -0.5 : 0);
        const Vec3<Real> p = in.point3();
        const Vec3<Real> mul{mul_x, mul_y, mul_z};
        const bool is_radial = type == 1;
        const bool is_still = both(IsCentered, is_radial_at_origin(type, p));
        const Real full_spread = spread_at(length(p - Vec3<Real>{x, y, z}), start, invert, strength);
        const Real spread = is_still ? Real(0) : full_spread;
        const Vec3<Real> jitter = spread * random_in_cube(in, low);
        in.state.color = shifted_color(in.state.color, mul_c * spread * (in.random() + low));

        const Spherical<Real> swing = swung(is_radial, p, scaled(mul, jitter), jitter);
        const Vec3<Real> end = swing.point();
        const Vec3<Real> radial = with_z(end.xy(), IsCentered ? end.z : swing.latitude.y);
        return in.weight * choose(is_radial, radial, p + scaled(mul, choose(type == 0, jitter, end)));
    }
};

}  // namespace falloff

struct Falloff : falloff::Boxed<true> {
    static constexpr const char* name = "falloff";
    static constexpr About about{
        "Scatters points more with distance from a centre: along the axes, round it, or into boxes.",
        "Fractorium"};
    static constexpr Parameter parameters[] = {falloff::scatter,   falloff::mindist,  falloff::share_x,
                                               falloff::share_y,   falloff::share_z,  falloff::center_x,
                                               falloff::center_y,  falloff::center_z, falloff::inversion,
                                               falloff::blur_type, falloff::box_power};

    FLAMBEAU_SOLID_FORMULA { return scattered(in, in.point3()); }
};

/// In mode 1 it is a pre step, and adds nothing as a regular one. In mode 2 it replaces the sum so far.
struct FalloffInApophysis : falloff::Boxed<false> {
    static constexpr const char* name = "falloff";
    static constexpr About about{"As `falloff`, with modes that make it a pre step or replace the sum.",
                                 "Apophysis"};
    static constexpr u32 meant = in_apophysis;
    static constexpr Parameter parameters[] = {
        falloff::scatter,   falloff::mindist,   falloff::share_x,   falloff::share_y,
        falloff::share_z,   falloff::center_x,  falloff::center_y,  falloff::center_z,
        falloff::inversion, falloff::blur_type, falloff::box_power, {"mode", 0, whole(0, 0), rounded(0, 2)}};
    static constexpr u32 uses = uses_z | uses_sum;

    static auto prepare(const Setup& setup) {
        auto constants = take<12>(setup);
        if (setup.stage != Stage::regular) constants.all[11] = 0;
        return constants;
    }

    FLAMBEAU_SOLID_FORMULA {
        const Real mode = in.constants[11];
        const Vec3<Real> result = scattered(in, choose(mode == 2, in.state.sum, in.point3()));
        in.state.sum = choose(mode == 2, Vec3<Real>{}, in.state.sum);
        return choose(mode == 1, Vec3<Real>{}, result);
    }
};

struct Falloff2 : falloff::Colored<true> {
    static constexpr const char* name = "falloff2";
    static constexpr About about{
        "Scatters points and colours more with distance from a centre: along the axes, round it, or "
        "softly.",
        "Xyrus02"};
    static constexpr u32 traits = old_3d | old_3d_as_pre | old_3d_as_post;
    static constexpr Parameter parameters[] = {{"scatter", 1, real(0.5, 5)},
                                               {"mindist", 0.5, real(0, 1)},
                                               {"mul_x", 1, real(0, 1)},
                                               {"mul_y", 1, real(0, 1)},
                                               {"mul_z", 0, real(0, 1)},
                                               {"mul_c", 0, real(0, 1)},
                                               falloff::center_x,
                                               falloff::center_y,
                                               falloff::center_z,
                                               {"invert", 0, whole(0, 1), between(0, 1)},
                                               {"type", 0, whole(0, 2), truncated(0, 2)}};
};

struct Falloff2InJwildfire : falloff::Colored<false> {
    static constexpr const char* name = "falloff2";
    static constexpr About about{"As `falloff2`, but points move only in the positive direction.",
                                 "Apophysis and JWildfire"};
    static constexpr u32 meant = in_jwildfire | in_apophysis;
    static constexpr Parameter parameters[] = {falloff::scatter,   falloff::mindist,  falloff::share_x,
                                               falloff::share_y,   falloff::share_z,  falloff::share_color,
                                               falloff::center_x,  falloff::center_y, falloff::center_z,
                                               falloff::inversion, falloff::blur_type};
};

struct PostFalloff2InJwildfire : Falloff2InJwildfire {
    static constexpr const char* name = "post_falloff2";
    static constexpr About about{"Adds `falloff2` of the sum to the sum.", "Xyrus02"};
    static constexpr u32 meant = in_jwildfire;
    static constexpr Stage stage = Stage::post;
    static constexpr bool is_added = true;
};

struct Falloff3 : Variation {
    static constexpr const char* name = "falloff3";
    static constexpr About about{
        "Scatters points and colours more with distance from a ball or a cube: softly, round it, or "
        "logarithmically.",
        "Xyrus02"};
    static constexpr Parameter parameters[] = {{"blur_type", 0, whole(0, 2), rounded(0, 3)},
                                               {"blur_shape", 0, whole(0, 1), rounded(0, 1)},
                                               {"blur_strength", 1, real(0.5, 5), at_least(0x1p-52)},
                                               {"min_distance", 0.5, real(0, 1), at_least(0)},
                                               {"invert_distance", 0, whole(0, 1), rounded(0, 1)},
                                               falloff::share_x,
                                               falloff::share_y,
                                               falloff::share_z,
                                               falloff::share_color,
                                               {"center_x", 0, real(-0.5, 0.5)},
                                               {"center_y", 0, real(-0.5, 0.5)},
                                               {"center_z", 0, real(-0.5, 0.5)},
                                               {"alpha", 0, real(0, 1)}};
    static constexpr int draws = 4;
    static constexpr u32 uses = uses_z | uses_color;

    static constexpr double e = 2.71828182845904523536;

    /// The strength on the logarithmic scale, for x >= 0.
    template <class Real>
    FLAMBEAU_INLINE static Real log_level(Real x) {
        const Real level = (Real(e + 1) + log(x)) / 4;
        return x == 0 ? Real(0) : level;
    }

    /// Pushes a draw away from zero.
    template <class Real>
    FLAMBEAU_INLINE static Real log_jitter(Real x) {
        return sign(x) * (1 + log(1 + abs(x))) * Real(1 / e);
    }

    static auto prepare(const Setup& setup) {
        auto constants = take<13>(setup);
        auto& [type, shape, strength, start, invert, mul_x, mul_y, mul_z, mul_c, x, y, z, alpha] =
            constants.all;
        if (type < 2) return constants;
        for (int i = 5; i < 9; ++i) constants.all[i] = log_level(constants.all[i]);
        if (strength * falloff::strength_unit <= 0x1p-52) alpha = 0;
        return constants;
    }

    FLAMBEAU_SOLID_FORMULA {
        const auto [type, shape, strength, start, invert, mul_x, mul_y, mul_z, mul_c, x, y, z, alpha] =
            take<13>(in).all;
        const Vec3<Real> p = in.point3();
        const Vec3<Real> mul{mul_x, mul_y, mul_z};
        const Vec3<Real> offset = p - Vec3<Real>{x, y, z};
        const Real distance =
            shape == 0 ? length(offset) : max(abs(offset.x), max(abs(offset.y), abs(offset.z)));
        const bool is_radial = type == 1;
        const bool is_log = type >= 2;
        const Real full_spread = falloff::spread_at(distance, start, invert, strength);
        const Real spread = falloff::is_radial_at_origin(type, p) ? Real(0) : full_spread;
        const Real log_spread = lerp(spread, log_level(spread), alpha);

        const Vec3<Real> draw = falloff::random_in_cube(in, Real(-0.5));
        const Real color_draw = in.random() - Real(0.5);
        const Real log_shift = log_spread * log_jitter(color_draw);
        in.state.color =
            falloff::shifted_color(in.state.color, mul_c * (is_log ? log_shift : spread * color_draw));

        const Vec3<Real> jitter = spread * draw;
        const Vec3<Real> end = falloff::swung(is_radial, p, falloff::scaled(mul, jitter), jitter).point();
        const Vec3<Real> log_step =
            log_spread * Vec3<Real>{log_jitter(draw.x), log_jitter(draw.y), log_jitter(draw.z)};
        return in.weight * choose(is_radial, end, p + falloff::scaled(mul, choose(is_log, log_step, end)));
    }
};

struct Falloff3InJwildfire : Falloff3 {
    static constexpr const char* name = "falloff3";
    static constexpr About about{"As `falloff3`, but `alpha` also widens the radial type's longitude.",
                                 "Apophysis and JWildfire"};
    static constexpr u32 meant = in_jwildfire | in_apophysis;

    static auto prepare(const Setup& setup) {
        auto constants = Falloff3::prepare(setup);
        auto& [type, shape, strength, start, invert, mul_x, mul_y, mul_z, mul_c, x, y, z, alpha] =
            constants.all;
        if (type == 1) mul_y += alpha / sqrt(strength * falloff::strength_unit);
        return constants;
    }
};

struct PreFalloff3InJwildfire : Falloff3InJwildfire {
    static constexpr const char* name = "pre_falloff3";
    static constexpr About about{"Applies `falloff3` first, and leaves the colour alone.", "JWildfire"};
    static constexpr u32 meant = in_jwildfire;
    static constexpr Stage stage = Stage::pre;
    static constexpr u32 uses = uses_z;

    FLAMBEAU_SOLID_FORMULA {
        const Real color = in.state.color;
        const Vec3<Real> result = Falloff3::apply(in);
        in.state.color = color;
        return result;
    }
};

}  // namespace flambeau::variations
