// Copies of the point, and of the sum so far, at the corners of a hexagon or a cube.
#pragma once

#include "genome/variations/shared/functions.h"

namespace flambeau::variations {

namespace corner_lattice {

/// Small weights fade the effect in.
inline double strength_of(double weight) {
    return abs(weight) <= 0.5 ? 2 * weight : 1;
}

inline double fill_of(double expansion) {
    return (abs(expansion) <= 1 ? expansion : sqrt(expansion)) / 2;
}

/// A place in a tour of a hexagon's corners, or of every other one.
template <class Real>
struct Tour {
    Real corner, stride;
};

/// Points take the corners in turn, which shapes the attractor. The kind of each tour is random. It takes one
/// draw.
template <class Real, class Random>
FLAMBEAU_INLINE Tour<Real> advance(const Input<Real, Random>& in, Real hexagon_share) {
    const Real fresh_stride = in.random() < hexagon_share ? 1 : 2;
    const Tour<Real> last{in.state.memory[0], in.state.memory[1]};
    const Real next = last.corner + last.stride;
    const Tour<Real> tour{next < 6 ? next : 0, next < 6 ? last.stride : fresh_stride};
    in.state.memory[0] = tour.corner;
    in.state.memory[1] = tour.stride;
    return tour;
}

template <bool IsOriginal>
struct Touring : Variation {
    static constexpr double hexagon_share = IsOriginal ? 2.0 / 3 : 0.5;
    static constexpr u32 uses = uses_sum | uses_memory;
    static constexpr bool is_scalar = true;
};

template <bool IsOriginal>
struct Hexaplay : Touring<IsOriginal> {
    static constexpr const char* prefixes = "hexa3d";
    static constexpr Parameter parameters[] = {
        {"majp", 1, real(0, 2)}, {"scale", 0.25, real(0.2, 1)}, {"zlift", 0.25, real(0, 1)}};
    static constexpr int draws = 2;

    static auto prepare(const Setup& setup) {
        const auto [planes, scale, lift] = take<3>(setup).all;
        return Values{max(abs(planes) - 1, 0.0) / 2, scale / 2, lift / 2, Hexaplay::hexagon_share};
    }

    FLAMBEAU_SOLID_FORMULA {
        const auto [gap, scale, lift, share] = take<4>(in).all;
        const Vec2<Real> corner = from_polar(in.weight, pi<Real> / 3 * advance(in, share).corner);
        const Vec2<Real> copy = scale * (in.so_far().xy() + in.point());
        in.state.sum.x = in.state.sum.y = 0;
        return with_z(corner + copy, lift * in.z + (in.random() < Real(0.5) ? gap : -gap));
    }
};

template <bool IsOriginal>
struct Hexnix : Touring<IsOriginal> {
    static constexpr Parameter parameters[] = {{"majp", 1, real(-3, 3)},
                                               {"scale", 0.25, real(0.2, 0.6)},
                                               {"zlift", 0, real(0, 1)},
                                               {"3side", IsOriginal ? 0.67 : 0.667, real(0.3, 1)}};
    static constexpr int draws = 3;

    // Beyond 2, `majp` parts an upper and a lower plane. Below -1 the lower is a mirror image.
    static auto prepare(const Setup& setup) {
        const auto [planes, scale, z_scale, triangle_size] = take<4>(setup).all;
        const double strength = strength_of(setup.weight);
        double lift = strength * scale * z_scale;
        double mirror = 0;
        if (planes <= -2) {
            mirror = (setup.stage == Stage::regular ? 0 : 1) - 2 * strength;
        } else if (planes < -1) {
            mirror = 2 * (planes + 1);
            if (!IsOriginal) lift = 0;
        } else if (planes <= 1 && IsOriginal) {
            lift *= 2;
        }
        const double gap = strength * max(abs(planes) - 2, 0.0) / 2;
        const double lower_lift = planes <= -2 ? -lift : lift;
        return Values{strength, scale, triangle_size, Hexnix::hexagon_share, gap, lift, lower_lift, mirror};
    }

    FLAMBEAU_SOLID_FORMULA {
        const auto [strength, scale, triangle_size, share, gap, lift, lower_lift, mirror] = take<8>(in).all;
        const Vec3<Real> sum = in.so_far();
        const bool is_hexagon = advance(in, share).stride == 1;
        const Real pick = in.random();
        const Real sixths = is_hexagon ? floor(6 * pick) : 2 * floor(3 * pick) + Real(0.5);
        const Vec2<Real> corner{in.weight * (is_hexagon ? 1 : triangle_size), 0};
        const Vec2<Real> copy = rotated(corner + scale * (sum.xy() + in.point()), pi<Real> / 3 * sixths);
        const Real z = in.random() < Real(0.5) ? lift * in.z + gap : lower_lift * in.z - gap + mirror * sum.z;
        in.state.sum.x = in.state.sum.y = 0;
        return with_z(lerp(sum.xy(), copy, strength), z);
    }
};

/// A random corner of the cube from -1 to 1. It takes one draw.
template <class Real, class Random>
FLAMBEAU_INLINE Vec3<Real> random_corner(const Input<Real, Random>& in) {
    const Real pick = in.random();
    return {side(pick - Real(0.5)), side(fraction(2 * pick) - Real(0.5)),
            side(fraction(4 * pick) - Real(0.5))};
}

/// The cosine of the angle from the z axis as seen along y, and its sine as seen along x.
template <class Real>
FLAMBEAU_INLINE Vec2<Real> slant_of(Vec3<Real> p) {
    const Real along_y = length(Vec2<Real>{p.x, p.z});
    return {along_y == 0 ? 1 : p.z / along_y, p.y / nonzero(length(Vec2<Real>{p.y, p.z}))};
}

template <class Real>
FLAMBEAU_INLINE Vec3<Real> stretched(Vec3<Real> p, Vec3<Real> factors) {
    return {p.x * factors.x, p.y * factors.y, p.z * factors.z};
}

/// `Base`, whose result takes the place of the whole sum so far.
template <class Base>
struct Replacing : Base {
    FLAMBEAU_SOLID_FORMULA {
        const Vec3<Real> result = Base::apply(in);
        in.state.sum.x = in.state.sum.y = in.state.sum.z = 0;
        return result;
    }
};

}  // namespace corner_lattice

struct Hexaplay3D : corner_lattice::Hexaplay<false> {
    static constexpr const char* name = "hexaplay3D";
    static constexpr About about{"Puts copies at the corners of a hexagon, in one plane or two.",
                                 "Larry Berlin"};
};

struct Hexaplay3DInJwildfire : corner_lattice::Hexaplay<true> {
    static constexpr const char* name = "hexaplay3D";
    static constexpr About about{
        "As `hexaplay3D`, but it visits all six corners more often than every other one.",
        "Apophysis and JWildfire"};
    static constexpr u32 meant = in_jwildfire | in_apophysis;
};

struct Hexnix3D : corner_lattice::Hexnix<false> {
    static constexpr const char* name = "hexnix3D";
    static constexpr About about{
        "Puts copies at the corners of a hexagon and of a triangle, each turned to face outward.",
        "Larry Berlin"};
};

struct Hexnix3DInJwildfire : corner_lattice::Hexnix<true> {
    static constexpr const char* name = "hexnix3D";
    static constexpr About about{
        "As `hexnix3D`, but it picks the hexagon more often, and lifts z differently.",
        "Apophysis and JWildfire"};
    static constexpr u32 meant = in_jwildfire | in_apophysis;
};

struct Cubic3D : Variation {
    static constexpr const char* name = "cubic3D";
    static constexpr About about{"Puts copies at the corners of a cube, which `style` warps by degrees.",
                                 "Larry Berlin"};
    static constexpr Parameter parameters[] = {{"xpand", 0.25, real(0.2, 1.2)}, {"style", 0, real(-1, 2)}};
    static constexpr int draws = 1;
    static constexpr u32 uses = uses_z | uses_sum;

    static auto prepare(const Setup& setup) {
        const auto [expansion, style] = take<2>(setup).all;
        // Beyond 1, the style counts a quarter.
        return Values{corner_lattice::strength_of(setup.weight), corner_lattice::fill_of(expansion),
                      lerp(clamp(style, -1.0, 1.0), style, 0.25)};
    }

    FLAMBEAU_SOLID_FORMULA {
        using namespace corner_lattice;
        const auto [strength, fill, style] = take<3>(in).all;
        const Vec2<Real> flat = lerp(Vec2<Real>{1, 1}, slant_of(in.point3()), style);
        const Vec3<Real> warp =
            with_z(flat, lerp(Real(1), (flat.x + flat.y) / 2 * max(style, Real(1)), style));
        const Vec3<Real> sum = in.so_far();
        return sum + strength * stretched(fill * (sum + in.point3()) - sum, warp) +
               in.weight / 2 * random_corner(in);
    }
};

struct Cubic3DInJwildfire : corner_lattice::Replacing<Cubic3D> {
    static constexpr const char* name = "cubic3D";
    static constexpr About about{"As `cubic3D`, but it takes the place of the sum.",
                                 "Apophysis and JWildfire"};
    static constexpr Parameter parameters[] = {{"xpand", 0.25, real(0.2, 1.2)}, {"style", 1, real(-1, 2)}};
    static constexpr u32 meant = in_jwildfire | in_apophysis;
};

struct CubicLattice3D : Variation {
    static constexpr const char* name = "cubicLattice_3D";
    static constexpr About about{"Puts copies at the corners of a cube, which style 2 warps.",
                                 "Larry Berlin"};
    static constexpr const char* prefixes = "cubic3d";
    static constexpr Parameter parameters[] = {{"xpand", 0.2, real(0.2, 1.2)},
                                               {"style", 1, whole(1, 2), rounded(1, 2)}};
    static constexpr int draws = 1;
    static constexpr u32 uses = uses_z | uses_sum;

    static auto prepare(const Setup& setup) {
        const auto [expansion, style] = take<2>(setup).all;
        return Values{corner_lattice::fill_of(expansion), abs(style)};
    }

    FLAMBEAU_SOLID_FORMULA {
        using namespace corner_lattice;
        const auto [fill, style] = take<2>(in).all;
        const Vec2<Real> flat = choose(style >= 2, slant_of(in.point3()), Vec2<Real>{1, 1});
        return fill * stretched(in.so_far() + in.point3(), with_z(flat, (flat.x + flat.y) / 2)) +
               in.weight * random_corner(in);
    }
};

struct CubicLattice3DInJwildfire : corner_lattice::Replacing<CubicLattice3D> {
    static constexpr const char* name = "cubicLattice_3D";
    static constexpr About about{"As `cubicLattice_3D`, but it takes the place of the sum.",
                                 "Apophysis and JWildfire"};
    static constexpr Parameter parameters[] = {{"xpand", 0.2, real(0.2, 1.2)}, {"style", 1, whole(1, 2)}};
    static constexpr u32 meant = in_jwildfire | in_apophysis;
};

}  // namespace flambeau::variations
