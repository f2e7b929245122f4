// Steps that the renderer adds to an xform to move points in space, or to keep them for later steps.
#pragma once

#include "genome/variations/shared/functions.h"

namespace flambeau::variations {

/// Applies an affine map of space, whose rows are four constants each.
template <class Real>
FLAMBEAU_INLINE Vec3<Real> mapped_in_space(const Real* rows, Vec3<Real> point) {
    const auto row = [&](int first) FLAMBEAU_INLINE_LAMBDA {
        const auto [x, y, z, offset] = take_from<4>(rows + first).all;
        // A z that is not finite must not reach a coordinate that ignores it.
        return x * point.x + y * point.y + (z != 0 ? z * point.z : 0) + offset;
    };
    return {row(0), row(4), row(8)};
}

struct SpaceAffine : Variation {
    static constexpr const char* name = "space_affine";
    static constexpr About about{"Applies an affine map of space.", "JWildfire"};
    static constexpr u32 uses = uses_z;

    FLAMBEAU_SOLID_FORMULA { return mapped_in_space(in.constants, in.point3()); }
};

struct KeepSource : Variation {
    static constexpr const char* name = "keep_source";
    static constexpr About about{"Keeps the point and its colour, and applies an affine map of space.",
                                 "Flambeau"};
    static constexpr u32 uses = uses_z | uses_color | uses_scratch;

    FLAMBEAU_SOLID_FORMULA {
        in.state.scratch.source = in.point3();
        in.state.scratch.color = in.state.color;
        return mapped_in_space(in.constants, in.point3());
    }
};

/// With `ResumeSum`, it lets the regular steps go on after a post step that acts within their sum.
struct KeepSum : Variation {
    static constexpr const char* name = "keep_sum";
    static constexpr About about{"Keeps the sum so far, and goes back to the regular steps' point.",
                                 "Flambeau"};
    static constexpr u32 uses = uses_z | uses_entry | uses_scratch;

    FLAMBEAU_SOLID_FORMULA {
        in.state.scratch.sum = in.point3();
        return in.state.entry;
    }
};

struct ResumeSum : Variation {
    static constexpr const char* name = "resume_sum";
    static constexpr About about{"Gives the sum that was kept.", "Flambeau"};
    static constexpr u32 uses = uses_scratch;

    FLAMBEAU_SOLID_FORMULA { return in.state.scratch.sum; }
};

/// Post symmetry round a point. The constants are the centre, the number of copies, and the turn between two.
struct Revolve : Variation {
    static constexpr const char* name = "revolve";
    static constexpr About about{"Turns the point to one of its copies round a centre.", "JWildfire"};
    static constexpr int draws = 1;

    FLAMBEAU_FORMULA {
        const auto [x, y, copies, turn] = take<4>(in).all;
        const Vec2<Real> center{x, y};
        // The last copy has made a whole turn, and so lies on the first.
        return center + rotated(in.point() - center, turn * floor(copies * in.random()));
    }
};

/// Post symmetry in an axis. The constants are two affine maps.
struct EitherAffine : Variation {
    static constexpr const char* name = "either_affine";
    static constexpr About about{"Applies one of two affine maps at random.", "JWildfire"};
    static constexpr int draws = 1;

    FLAMBEAU_FORMULA {
        const auto mapped = [&](int first) FLAMBEAU_INLINE_LAMBDA {
            const auto [xx, xy, yx, yy, ox, oy] = take_from<6>(in.constants + first).all;
            return AffineMap<Real>{xx, xy, yx, yy, ox, oy}(in.point());
        };
        return choose(in.random() < Real(0.5), mapped(0), mapped(6));
    }
};

}  // namespace flambeau::variations
