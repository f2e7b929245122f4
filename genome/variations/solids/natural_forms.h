// Shells, spirals and plants in space.
#pragma once

#include "genome/variations/shared/space.h"

namespace flambeau::variations {

struct Seashell3D : Variation {
    static constexpr const char* name = "seashell3D";
    static constexpr About about{"Draws a shell, which is a tube that narrows as it winds up the z axis.",
                                 "Jesus Sosa"};
    static constexpr Parameter parameters[] = {{"final_radius", 0.25, real(0.1, 0.6)},
                                               {"height", 3.5, real(1, 4)},
                                               {"inner_radius", 0.4, real(0, 0.6)},
                                               {"nSpirals", 3, whole(2, 6), truncated()}};
    static constexpr int draws = 2;
    static constexpr bool is_added = true;

    FLAMBEAU_SOLID_FORMULA {
        const auto [mouth, height, core, turns] = take<4>(in).all;
        const Real along = in.random();
        const Real tube = mouth * (1 - along);
        const Vec2<Real> around = tube * in.random_direction();
        return in.weight * with_z(from_polar(core + tube + around.x, two_pi<Real> * turns * along),
                                  height * along + around.y);
    }
};

struct ConicalSpiral : Variation {
    static constexpr const char* name = "conicalSpiral";
    static constexpr About about{"Maps one coordinate onto a spiral that winds up a cone.", "JWildfire"};
    static constexpr Parameter parameters[] = {{"turns", 8, real(2, 10)},
                                               {"radius", 1.2, real(0.5, 1.5)},
                                               {"height", 1, real(0.5, 2)},
                                               {"mode", 0, whole(0, 2), rounded(0, 3)},
                                               {"z_wave_freq", 0, real(0, 8)},
                                               {"z_wave_amp", 0, real(0, 0.2)},
                                               {"twist", 0, real(-2, 2)},
                                               {"thickness", 0, real(0, 0.1), at_least(0)},
                                               {"solid", 0, whole(0, 1), rounded(0, 1)},
                                               {"colorize", 0, whole(0, 1), rounded(0, 1)},
                                               {"colorMode", 0, whole(0, 3), rounded(0, 4)},
                                               {"colorSpeed", 1, real(0.3, 2)},
                                               {"colorOffset", 0, real(0, 1)}};
    static constexpr int draws = 3;
    static constexpr u32 uses = uses_z | uses_color;
    static constexpr bool is_scalar = true;

    FLAMBEAU_SOLID_FORMULA {
        const auto [turns, radius, height, mode, waves, amplitude, twist, thickness, is_filled, is_colored,
                    color_mode, color_speed, color_offset] = take<13>(in).all;
        const Real y_or_x = mode == 1 ? in.y : in.x;
        const Real along = fraction(abs(mode == 2 ? in.z : y_or_x));
        const Real z = height * along + amplitude * sin(two_pi<Real> * waves * along);
        const Vec3<Real> spread =
            choose(is_filled != 0, {in.random(), in.random(), in.random()}, in.point3());
        const Vec3<Real> p = with_z(from_polar(radius * along, two_pi<Real> * turns * along + twist * z), z) +
                             thickness * spread;
        Real color = p.z;
        if (color_mode == 0) color = along;
        if (color_mode == 1) color = radius * along;
        if (color_mode == 2) color = fmod(turns * along, Real(1));
        if (is_colored != 0) in.state.color = fraction(abs(color_speed * color + color_offset));
        return in.weight * p;
    }
};

struct CactusGlobe : Variation {
    static constexpr const char* name = "cactusGlobe";
    static constexpr About about{"Fills a ribbed ball with spines, and smaller ones that bud from it.",
                                 "JWildfire"};
    static constexpr int most_depth = 8;
    static constexpr Parameter parameters[] = {{"pattern_mode", 0, whole(0, 1), rounded(0, 1)},
                                               {"generator_mode", 1, whole(0, 1), rounded(0, 1)},
                                               {"size", 1, real(0.5, 1.5)},
                                               {"ribs_1", 12, whole(5, 16)},
                                               {"ribDepth_1", 0.1, real(0, 0.2)},
                                               {"spiral_1", 0.5, real(-1, 1)},
                                               {"ribs_2", 0, whole(0, 13)},
                                               {"ribDepth_2", 0, real(0, 0.2)},
                                               {"spiral_2", 0, real(-1, 1)},
                                               {"areoles_per_rib", 10, whole(4, 16)},
                                               {"areole_density", 1, real(0.3, 1), between(0, 1)},
                                               {"areole_focus", 16, real(4, 20)},
                                               {"areole_size", 0.05, real(0.02, 0.1)},
                                               {"spike_length", 0.1, real(0.05, 0.4)},
                                               {"spike_angle_rand", 0, real(0, 1), at_least(0)},
                                               {"spike_droop", 0, real(0, 1)},
                                               {"recursion_depth", 3, whole(0, 4), rounded(0, most_depth)},
                                               {"pup_chance", 0.3, real(0.1, 0.6), between(0, 1)},
                                               {"pups_count", 3, whole(2, 6), truncated()},
                                               {"pup_size", 0.5, real(0.3, 0.6)},
                                               {"pups_spread", 1, real(0.7, 1.3)},
                                               {"pups_vertical_offset", -0.5, real(-0.7, 0.7)},
                                               {"feature_color", 1, real(0, 1), between(0, 1)}};
    static constexpr int draws = 2;
    static constexpr u32 uses = uses_z | uses_color;
    static constexpr bool is_scalar = true;

    /// Whether a direction is near an areole, of which each rib has `count`.
    template <class Real>
    FLAMBEAU_INLINE static bool is_on_areole(Real from_z, Real longitude, Real ribs, Real count, Real size) {
        const Real sector = two_pi<Real> / ribs;
        const Real band = pi<Real> / count;
        const Vec3<Real> areole = space::from_spherical(Real(1), band * (floor(from_z / band) + Real(0.5)),
                                                        sector * nearest(longitude / sector) - longitude);
        const Real chord = length(areole - space::from_spherical(Real(1), from_z, Real(0)));
        return count > 0 && 2 * asin(chord / 2) < size;
    }

    FLAMBEAU_SOLID_FORMULA {
        using namespace space;
        const auto [is_crossed, is_filled, size, ribs, rib_depth, spiral, cross_ribs, cross_depth,
                    cross_spiral] = take<9>(in).all;
        const auto [areoles, density, focus, areole_size, spine_length, splay, droop] =
            take_from<7>(in.constants + 9).all;
        const auto [depth, bud_chance, buds, bud_size, bud_spread, bud_rise, spine_color] =
            take_from<7>(in.constants + 16).all;
        Stream<Real> stream(in);
        Vec3<Real> centre{};
        Real scale = size;
        for (int i = 0; i < most_depth && Real(i) < depth && stream() < bud_chance; ++i) {
            centre =
                centre + scale * with_z(from_polar(bud_spread, two_pi<Real> * trunc(buds * stream()) / buds),
                                        bud_rise);
            scale *= bud_size;
        }

        const Vec3<Real> given = (size > 0 ? scale / size : scale) * in.point3();
        const Real radius = is_filled != 0 ? scale * pow(stream(), Real(1.0 / 3)) : length(given);
        if (is_filled == 0 && radius == 0) return in.weight * centre;
        const Real longitude = is_filled != 0 ? two_pi<Real> * stream() : angle_of(given.xy());
        const Real from_z = is_filled != 0 ? acos(2 * stream() - 1) : colatitude(given);

        // Crossed ribs wind over a ball that stays still. Single ribs are straight on a ball that is twisted.
        const Real wave = cos(ribs * (longitude + is_crossed * spiral * from_z));
        const Real cross_wave = cos(cross_ribs * (longitude + cross_spiral * from_z));
        const Real relief = sin(from_z) * (rib_depth * wave + is_crossed * cross_depth * cross_wave);
        const Vec3<Real> p =
            from_spherical(radius + relief, from_z, longitude + (1 - is_crossed) * spiral * from_z);
        const bool is_spine =
            is_crossed != 0
                ? stream() < density * saturate(pow(abs((wave + 1) * (cross_wave + 1)) / 4, focus))
                : is_on_areole(from_z, longitude, ribs, areoles, areole_size);
        if (!is_spine) return in.weight * (centre + p);
        in.state.color = spine_color;
        const Real reach = spine_length * stream();
        const Real stray = splay * stream();
        return in.weight *
               (centre + p + reach * (unit(p) + Vec3<Real>{0, 0, -droop} + stray * unit(in_cube(stream))));
    }
};

struct Romanesco : Variation {
    static constexpr const char* name = "romanesco";
    static constexpr About about{
        "Draws a cone of florets in a golden spiral, each of which is such a cone again.", "JWildfire"};
    static constexpr int most_depth = 64;
    static constexpr Parameter parameters[] = {{"size", 0.5, real(0.1, 0.5)},
                                               {"recursion_depth", 7, whole(2, 7), truncated(0, most_depth)},
                                               {"num_arms", 1, whole(1, 5), truncated()},
                                               {"arm_spread", 1, real(0.5, 1.5)},
                                               {"arm_elevation", 45, real(10, 80)},
                                               {"arm_twist", 0, real(-1, 1)},
                                               {"floret_count", 100, whole(20, 100), truncated()},
                                               {"floret_scale", 0.28, real(0.1, 0.3)},
                                               {"pattern_spread", 0.4, real(0.2, 0.5)},
                                               {"spiral_twist", 1, real(0.9, 1.1)},
                                               {"cone_steepness", 1, real(0.5, 1.5)},
                                               {"floret_detail_size", 0.1, real(0, 1)},
                                               {"floret_shape", 0, whole(0, 3), rounded(0, 3)},
                                               {"pitch", 180, real(0, 180)},
                                               {"yaw", 0, real(-90, 90)},
                                               {"roll", 0, real(-90, 90)},
                                               {"color_mode", 0, whole(0, 3), rounded(0, 3)},
                                               {"solid_color_idx", 0.5, real(0, 1)},
                                               {"color_range_min", 0, real(0, 1)},
                                               {"color_range_max", 9, real(2, 9)}};
    static constexpr int draws = 2;
    static constexpr u32 uses = uses_color;
    static constexpr bool is_added = true;
    static constexpr bool is_scalar = true;

    /// The axes of a floret.
    template <class Real>
    struct Frame {
        Vec3<Real> x{1, 0, 0};
        Vec3<Real> y{0, 1, 0};
        Vec3<Real> z{0, 0, 1};

        FLAMBEAU_INLINE Vec3<Real> operator()(Vec3<Real> p) const { return p.x * x + p.y * y + p.z * z; }

        /// Returns the frame whose z is `axis`, and whose x is across `up`, or if that is along it across the
        /// x axis.
        FLAMBEAU_INLINE static Frame along(Vec3<Real> axis, Vec3<Real> up, Real handedness) {
            const Vec3<Real> other = choose(abs(dot(axis, up)) > Real(0.999), {1, 0, 0}, up);
            const Vec3<Real> across = handedness * space::unit(space::cross(other, axis));
            return {across, space::cross(axis, across), axis};
        }
    };

    /// Returns a random point of a ball, a cube, a spike or a ring.
    template <class Real>
    FLAMBEAU_INLINE static Vec3<Real> in_tip(Real shape, Stream<Real>& stream) {
        const Real draw = stream();
        if (shape == 2) return {0, 0, draw};
        if (shape == 3) return with_z(from_polar(Real(1), two_pi<Real> * draw), Real(0));
        const Vec3<Real> p = space::in_cube(stream);
        return shape == 1 ? p : draw * space::unit(p);
    }

    FLAMBEAU_SOLID_FORMULA {
        using namespace space;
        const auto [size, depth, arms, arm_spread, elevation, arm_twist, florets, shrinking, spread, twist,
                    steepness, tip_size, tip_shape] = take<13>(in).all;
        const auto [pitch, yaw, roll, color_mode, plain_color, color_start, color_end] =
            take_from<7>(in.constants + 13).all;
        constexpr Real golden_angle = Real(2.39996322972865332);
        Stream<Real> stream(in);
        Vec3<Real> p{};
        Frame<Real> frame;
        if (arms > 1) {
            const Real angle = two_pi<Real> * floor(arms * stream()) / arms;
            p = with_z(from_polar(arm_spread, angle), Real(0));
            frame = Frame<Real>::along(
                from_spherical(Real(1), degree<Real> * (90 - elevation), angle + arm_twist * p.y), {0, 0, 1},
                -1);
        }
        Real scale = size;
        for (int i = 0; i < most_depth && Real(i) < depth; ++i, scale *= shrinking) {
            const Real draw = stream();
            const Real floret = trunc(florets * draw * sqrt(draw));
            const Vec2<Real> outward = from_polar(Real(1), golden_angle * twist * floret);
            p = p + scale * spread * sqrt(floret) * frame(with_z(outward, steepness));
            frame = Frame<Real>::along(unit(frame(with_z(-steepness * outward, Real(1)))), {0, 1, 0}, 1);
        }
        p = p + tip_size * scale * frame(in_tip(tip_shape, stream));
        p = about_z(about_x(about_y(p, -degree<Real> * yaw), degree<Real> * pitch), degree<Real> * roll);

        const Real distance = color_mode == 1 ? length(p) : length(p.xy());
        const Real range = color_end - color_start;
        const Real graded =
            range > Real(1e-6) ? ((color_mode == 3 ? p.z : distance) - color_start) / range : Real(0.5);
        in.state.color = saturate(color_mode == 0 ? plain_color : graded);
        return in.weight * p;
    }
};

}  // namespace flambeau::variations
