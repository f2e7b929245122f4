// Variations that make, move or remove depth.
#pragma once

#include "genome/variations/shared/functions.h"
#include "genome/variations/shared/step_state.h"

namespace flambeau::variations {

namespace depth {

/// The x and y of a step that changes only z.
template <class Real, class Random>
FLAMBEAU_INLINE Vec2<Real> untouched(const Input<Real, Random>& in) {
    return choose(in.state.stage == Stage::regular, Vec2<Real>{0, 0}, in.point());
}

}  // namespace depth

struct Flatten : Variation {
    static constexpr const char* name = "flatten";
    static constexpr About about{"Sets z to zero.", "Fractorium"};
    static constexpr u32 traits = flattens_z | sets_only_z | old_3d;
    static constexpr u32 uses = uses_sum;

    FLAMBEAU_SOLID_FORMULA {
        in.state.sum.z = 0;
        return with_z(depth::untouched(in), Real(0));
    }
};

struct FlattenInApophysis : Variation {
    static constexpr const char* name = "flatten";
    static constexpr About about{"Sets z to zero, as a post step.", "Apophysis and JWildfire"};
    static constexpr u32 traits = flattens_z | sets_only_z;
    static constexpr u32 meant = in_apophysis | in_jwildfire;
    static constexpr Stage stage = Stage::post;

    FLAMBEAU_SOLID_FORMULA { return {in.x, in.y, 0}; }
};

struct PreFlattenInJwildfire : Variation {
    static constexpr const char* name = "pre_flatten";
    static constexpr About about{"Flattens the sum, which is still empty, and so does nothing.", "JWildfire"};
    static constexpr u32 traits = flattens_z | sets_only_z;
    static constexpr u32 meant = in_jwildfire;
    static constexpr Stage stage = Stage::pre;

    FLAMBEAU_FORMULA { return in.point(); }
};

struct PostFlattenInJwildfire : Variation {
    static constexpr const char* name = "post_flatten";
    static constexpr About about{"Shrinks the xform's z, to zero at a weight of 1.", "JWildfire"};
    static constexpr u32 traits = flattens_z | sets_only_z;
    static constexpr u32 meant = in_jwildfire;
    static constexpr Stage stage = Stage::post;

    FLAMBEAU_SOLID_FORMULA { return {in.x, in.y, in.z * max(1 - abs(in.weight), Real(0))}; }
};

struct Zscale : Variation {
    static constexpr const char* name = "zscale";
    static constexpr About about{"Scales z. As a pre or post step it also takes x and y to zero.",
                                 "Apophysis"};
    static constexpr u32 traits = adds_only_z;

    FLAMBEAU_SOLID_FORMULA { return {0, 0, in.weight * in.z}; }
};

struct PreZscaleInApophysis : Variation {
    static constexpr const char* name = "pre_zscale";
    static constexpr About about{"Scales z first, and leaves x and y.", "Apophysis and JWildfire"};
    static constexpr u32 traits = sets_only_z;
    static constexpr u32 meant = in_apophysis | in_jwildfire;
    static constexpr Stage stage = Stage::pre;

    FLAMBEAU_SOLID_FORMULA { return {in.x, in.y, in.weight * in.z}; }
};

struct Ztranslate : Variation {
    static constexpr const char* name = "ztranslate";
    static constexpr About about{"Moves z by the weight.", "Apophysis"};
    static constexpr u32 traits = adds_only_z | old_3d | old_3d_as_pre;
    static constexpr bool is_added = true;

    FLAMBEAU_SOLID_FORMULA { return {0, 0, in.weight}; }
};

struct PostZtranslateWf : Variation {
    static constexpr const char* name = "post_ztranslate_wf";
    static constexpr About about{"Moves the xform's result along z by the weight.", "JWildfire"};
    static constexpr Stage stage = Stage::post;

    FLAMBEAU_SOLID_FORMULA { return {in.x, in.y, in.z + in.weight}; }
};

struct Zcone : Variation {
    static constexpr const char* name = "zcone";
    static constexpr About about{"Raises z with the radius, into a cone.", "Apophysis"};
    static constexpr u32 traits = sets_only_z | old_3d;

    FLAMBEAU_SOLID_FORMULA { return with_z(depth::untouched(in), in.weight * in.radius()); }
};

struct Extrude : Variation {
    static constexpr const char* name = "extrude";
    static constexpr About about{
        "Replaces z with a random depth up to the weight. A share of the points lie on the front face.",
        "Xyrus02"};
    static constexpr Parameter parameters[] = {{"root_face", 0.5, real(0, 1)}};
    static constexpr int draws = 2;
    static constexpr u32 uses = uses_sum;

    FLAMBEAU_SOLID_FORMULA {
        const bool is_on_face = in.random() < in.constants[0];
        const Real within = in.weight * in.random();
        in.state.sum.z = 0;
        return with_z(depth::untouched(in), is_on_face ? max(in.weight, Real(0)) : within);
    }
};

struct Depth : Variation {
    static constexpr const char* name = "depth";
    static constexpr About about{"Magnifies the point by a power of its depth.", "Fractorium"};
    static constexpr Parameter parameters[] = {{"power", 1, real(0.5, 2)}};
    static constexpr u32 uses = uses_z | uses_entry;

    FLAMBEAU_SOLID_FORMULA {
        const Real gain = pow(abs(in.z), in.constants[0]);
        return in.weight * (entry_point(in) + (in.z == 0 ? Real(0) : gain) * in.point3());
    }
};

struct PostDepthInJwildfire : Depth {
    static constexpr const char* name = "post_depth";
    static constexpr About about{"Adds `depth` to the xform's result.", "zy0rg"};
    static constexpr u32 meant = in_apophysis | in_jwildfire;
    static constexpr Stage stage = Stage::post;

    FLAMBEAU_SOLID_FORMULA { return in.point3() + Depth::apply(in); }
};

}  // namespace flambeau::variations
