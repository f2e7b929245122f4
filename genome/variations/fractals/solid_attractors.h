// Attractors in three dimensions.
#pragma once

#include "genome/variations/shared/space.h"

namespace flambeau::variations {

struct Pdj3D : Variation {
    static constexpr const char* name = "pdj3D";
    static constexpr About about{"Takes a step of Peter de Jong's attractor, with more waves for z.",
                                 "Brad Stefanov"};
    static constexpr Parameter parameters[] = {
        {"a", 1, real(-3, 3)}, {"b", 2, real(-3, 3)}, {"c", 3, real(-3, 3)}, {"d", 4, real(-3, 3)},
        {"e", 2, real(-3, 3)}, {"f", 0, real(-3, 3)}, {"g", 2, real(-3, 3)}, {"h", 0, real(-3, 3)}};
    static constexpr bool is_scalar = true;

    FLAMBEAU_SOLID_FORMULA {
        const auto [a, b, c, d, e, f, g, h] = take<8>(in).all;
        return with_z(in.weight * Vec2<Real>{sin(a * in.y) - cos(b * in.x), sin(c * in.x) - cos(d * in.y)},
                      in.weight * (sin(e * in.y) - cos(f * in.z)) * cos(g * in.x) + sin(h * in.z));
    }
};

struct ChaosCubes : Variation {
    static constexpr const char* name = "chaosCubes";
    static constexpr About about{
        "Takes several steps of the chaos game of a Menger sponge, a like set of cubes or a pyramid.",
        "JWildfire"};
    static constexpr int most_depth = 15;
    static constexpr Parameter parameters[] = {{"mode fractal_mode", 0, whole(0, 7), truncated(0, 7)},
                                               {"mode7_A", 0, whole(0, 5), truncated(0, 5)},
                                               {"mode7_B", 1, whole(0, 5), truncated(0, 5)},
                                               {"depth", 5, whole(1, 5), truncated(1, most_depth)},
                                               {"twistX twist_x", 0, real(-0.5, 0.5)},
                                               {"twistY twist_y", 0, real(-0.5, 0.5)},
                                               {"twistZ twist_z", 0, real(-0.5, 0.5)},
                                               {"scaleX scale_x", 0.3333333, real(0.25, 0.5)},
                                               {"scaleY scale_y", 0.3333333, real(0.25, 0.5)},
                                               {"scaleZ scale_z", 0.3333333, real(0.25, 0.5)},
                                               {"offset", 1, real(0.5, 1.5)},
                                               {"rotX", 0, real(-45, 45)},
                                               {"rotY", 0, real(-45, 45)},
                                               {"rotZ", 0, real(-45, 45)},
                                               {"invert", 0, whole(0, 1)},
                                               {"julia julia_mode", 0, whole(0, 1)},
                                               {"colorMode color_mode", 0, whole(0, 5), truncated(0, 5)},
                                               {"colorSpeed color_speed", 1, real(0.3, 2)},
                                               {"sphereInvert sphere_invert", 0, whole(0, 1)},
                                               {"sphereRadius sphere_radius", 1, real(0.5, 1.5)}};
    static constexpr int draws = 2;
    static constexpr u32 uses = uses_z | uses_color;
    static constexpr bool is_scalar = true;

    static constexpr int pyramid_mode = 6, mixed_mode = 7, cubes = 27, middle_cube = 13;

    /// Returns the place of one of the 27 cubes, with each coordinate -1, 0 or 1.
    template <class Real>
    FLAMBEAU_INLINE static Vec3<Real> place_of(int cube) {
        const int x = cube % 3;
        const int y = cube / 3 % 3;
        const int z = cube / 9;
        return {Real(x - 1), Real(y - 1), Real(z - 1)};
    }

    /// Returns a random one of the cubes that a mode keeps.
    FLAMBEAU_INLINE static int pick_cube(int mode, bool is_inverted, float draw) {
        // These have a bit for each cube.
        constexpr u32 middle = 1U << middle_cube;
        constexpr u32 faces = 0x415410;
        constexpr u32 corners = 0x5140145;
        constexpr u32 all = (1U << cubes) - 1;
        constexpr u32 edges = all - middle - faces - corners;
        const u32 kept = (mode == 1 || mode == 3 ? middle : 0) | (mode == 1 || mode == 2 ? faces : 0) |
                         (mode != 1 && mode != 4 ? edges : 0) | (mode != 1 && mode != 5 ? corners : 0);
        const u32 choices = is_inverted ? all - kept : kept;
        int count = 0;
        for (u32 rest = choices; rest != 0; rest &= rest - 1) ++count;
        int skipped = min(static_cast<int>(draw * static_cast<float>(count)), count - 1);
        for (int cube = 0; cube < cubes; ++cube) {
            if ((choices >> cube & 1) != 0 && skipped-- == 0) return cube;
        }
        return middle_cube;
    }

    /// Returns one of the four corners of the pyramid's base, or last its apex.
    template <class Real>
    FLAMBEAU_INLINE static Vec3<Real> pyramid_corner(Real corner, Real height) {
        if (corner == 4) return {0, 0, height};
        return {side(1 - corner), corner == 0 || corner == 3 ? Real(1) : Real(-1), 0};
    }

    /// Turns the point about each axis in turn, by a multiple of its coordinate along that axis.
    template <class Real>
    FLAMBEAU_INLINE static Vec3<Real> twisted(Vec3<Real> p, Vec3<Real> rates) {
        if (rates.x != 0) p = space::about_x(p, rates.x * p.x);
        if (rates.y != 0) p = space::about_y(p, rates.y * p.y);
        return rates.z != 0 ? space::about_z(p, rates.z * p.z) : p;
    }

    FLAMBEAU_SOLID_FORMULA {
        using namespace space;
        const auto [mode, first_mode, second_mode, depth] = take<4>(in).all;
        const auto [invert, julia, color_mode, color_speed, inverts_sphere, radius] =
            take_from<6>(in.constants + 14).all;
        const Vec3<Real> scales = vector_at(in.constants + 7);
        const Vec3<Real> start = about_xyz(in.point3(), vector_at(in.constants + 11));
        const Real offset = in.constants[10];
        Stream<Real> stream(in);
        Vec3<Real> p = start;
        Real path = 0;
        Real last_choice = 0;
        for (int i = 0; i < most_depth && Real(i) < depth; ++i) {
            if (mode == pyramid_mode) {
                const Real corner = floor(5 * stream());
                p = Real(0.5) * (p + offset * pyramid_corner(corner, scales.y / 2));
                last_choice = corner / 4;
            } else {
                const Real either_mode = stream() < Real(0.5) ? first_mode : second_mode;
                const int cube = pick_cube(to_int(mode == mixed_mode ? either_mode : mode),
                                           invert > Real(0.5), static_cast<float>(stream()));
                const Vec3<Real> fixed = -offset * place_of<Real>(cube);
                p = fixed + scaled(p - fixed, scales) + (julia > Real(0.5) ? start : Vec3<Real>{});
                last_choice = Real(cube) / (cubes - 1);
            }
            p = twisted(p, vector_at(in.constants + 4));
            path += length(p);
        }
        if (inverts_sphere > Real(0.5) && dot(p, p) > Real(1e-6)) p = square(radius) / dot(p, p) * p;

        Real color = last_choice;
        if (color_mode == 1) color = (p.x + p.y + p.z) / (3 * offset);
        if (color_mode == 3) color = length(p) / offset;
        if (color_mode == 4) color = path / (depth * offset);
        if (color_mode == 5) color = (atan2(p.y, p.x) + atan2(p.z, p.x)) / (4 * pi<Real>)+Real(0.5);
        if (color_mode != 0) in.state.color = lerp(in.state.color, fraction(color_speed * color), in.weight);
        return in.weight * p;
    }
};

}  // namespace flambeau::variations
