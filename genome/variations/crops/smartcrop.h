// A crop of an xform's result, with a choice of shapes and of what becomes of the points that it cuts.
#pragma once

#include "genome/variations/shared/functions.h"
#include "genome/variations/shared/polygon_geometry.h"

namespace flambeau::variations {

/// Crops to a rounded polygon of `power` sides, or below a power of 2 to a sector of that many half turns.
/// A power and a radius of opposite signs keep the outside.
///
///   cropmode  a cut point is only turned (-1), dropped (0), put on the edge (1), or replaced by the last
///             point that was kept (2)
///   static    the point that is cropped is the sum (2, 3) or else the regular steps' input. Kept points
///             (above 0) and cut points (-1, 2, 3) replace the sum, and otherwise add to it. At 3 a kept
///             point is the input.
template <bool IsJwildfires>
struct SmartCropping : Variation {
    static constexpr const char* aliases = "post_scrop";
    static constexpr Parameter parameters[] = {
        {"power", 4, whole(1, 8)},
        {"radius", 1, real(0.5, 1.5)},
        {"roundstr", 0, real(0, 1)},
        {"roundwidth", 1, real(0.5, 3)},
        {"distortion", 1, real(0.5, 2)},
        {"edge", 0, real(0, 0.2)},
        {"scatter", 0, real(0, 0.3)},
        {"offset", 0, real(0, 0.2)},
        {"rotation", 0, real(0, 1)},
        {"cropmode", 1, whole(0, 2), between(IsJwildfires ? 0 : -1, 2)},
        {"static", IsJwildfires ? 2 : 1, whole(1, 2), between(-1, IsJwildfires ? 2 : 3)}};
    static constexpr int draws = 3;
    static constexpr Stage stage = Stage::post;
    static constexpr u32 uses = uses_entry | uses_color | uses_memory;

    // The modes become factors of 0 or 1, since conditions made of several constants do not vectorise.
    static auto prepare(const Setup& setup) {
        const auto [power, radius, roundstr, roundwidth, distortion, edge, scatter, offset, rotation, mode,
                    placing] = take<11>(setup).all;
        const auto [sector, strength, width, exponent] =
            polygons::rounded_constants(max(abs(power), 2.0), roundstr, roundwidth, distortion).all;
        const auto flag = [](bool condition) { return condition ? 1.0 : 0.0; };
        const bool is_sector = abs(power) < 2;
        const bool drops = !IsJwildfires && mode == 0 && !is_sector;
        // JWildfire leaves the points within a sector alone, and remembers none of them.
        const bool ignores_kept = IsJwildfires && is_sector;
        const Vec2<double> turn = from_polar(1.0, rotation * sector);
        const double kept_side = (power > 0) == (radius > 0) ? 1 : -1;
        const double own_share = flag(mode == -1);
        const double outline_share = flag(mode != -1 && mode != 0);
        const double cut_weight = drops ? 0 : setup.weight;
        const double kept_weight = ignores_kept ? 0 : setup.weight;
        const double cut_adds = flag(placing <= 1 && placing != -1);
        const double kept_adds = flag(placing <= 0 || ignores_kept);
        return Values{
            sector,  strength, width,      exponent,    abs(power), abs(radius),   edge,
            scatter, offset,   turn.x,     turn.y,      own_share,  outline_share, kept_side,
            mode,    placing,  cut_weight, kept_weight, cut_adds,   kept_adds,     flag(!ignores_kept)};
    }

    template <class Real>
    struct Cut {
        Real excess;  ///< The excess is positive outside the shape.
        Vec2<Real> moved;
    };

    template <class Real, class Random>
    FLAMBEAU_INLINE static Cut<Real> cut(const Input<Real, Random>& in, Vec2<Real> p) {
        const auto [power, radius, edge, scatter, offset, cos_turn, sin_turn, own_share, outline_share] =
            take_from<9>(in.constants + 4).all;
        const Real blur = edge * (in.random() - Real(0.5));
        const Real margin = offset + scatter * in.random();
        const Real angle = angle_of(p);
        const Real r = length(p);

        const Real half_turns = 2 * fmod(angle / two_pi<Real> + 1 + blur, Real(1));
        const Real border = in.random() < Real(0.5) ? -(margin + blur) : power + margin + blur;
        const Vec2<Real> beside_sector = from_polar(r, pi<Real> * border);

        const Real shape =
            polygons::rounded_radius(in.constants, polygons::place_at(angle, in.constants[0]).along);
        const Real outline = shape * (radius + blur);
        const Real placed = own_share * r + (1 - own_share) * (outline_share * outline + shape * margin);
        const Vec2<Real> beside_polygon =
            product(polygons::at_radius(p, placed), Vec2<Real>{cos_turn, sin_turn});

        return {power < 2 ? half_turns - power : r - outline,
                choose(power < 2, beside_sector, beside_polygon)};
    }

    FLAMBEAU_SOLID_FORMULA {
        const auto [kept_side, mode, placing, cut_weight, kept_weight, cut_adds, kept_adds, remembers] =
            take_from<8>(in.constants + 13).all;
        const Vec3<Real> p = choose(placing > 1, in.point3(), in.state.entry);
        const auto [excess, moved] = cut(in, p.xy());
        const bool is_cut = excess * kept_side > 0;
        const Vec3<Real> kept = kept_weight * choose(placing == 3, in.state.entry, p);

        // Until a point has been kept the memory is NaN, so a cut point is lost and leaves no dot.
        Real* const memory = in.state.memory;
        const Vec3<Real> recalled = choose(remembers == 0, kept, Vec3<Real>{memory[0], memory[1], memory[2]});
        const Vec3<Real> last = choose(is_cut, recalled, kept);
        const Real last_color = both(is_cut, memory[3] >= 0) ? memory[3] : in.state.color;
        memory[0] = last.x;
        memory[1] = last.y;
        memory[2] = last.z;
        memory[3] = last_color;
        in.state.color = both(is_cut, mode == 2) ? remembers * last_color : in.state.color;

        const Vec3<Real> replacement = choose(mode == 2, last, cut_weight * with_z(moved, p.z));
        return choose(is_cut, replacement, kept) + (is_cut ? cut_adds : kept_adds) * in.point3();
    }
};

struct PostSmartcrop : SmartCropping<false> {
    static constexpr const char* name = "post_smartcrop";
    static constexpr About about{
        "Crops the xform's result to a rounded polygon or a sector, and drops, moves or replaces the cut "
        "points.",
        "zy0rg"};
};

struct PostSmartcropInJwildfire : SmartCropping<true> {
    static constexpr const char* name = "post_smartcrop";
    static constexpr About about{
        "As `post_smartcrop`, with fewer modes, and it leaves the points within a sector alone.",
        "JWildfire"};
    static constexpr u32 meant = in_jwildfire;
};

}  // namespace flambeau::variations
