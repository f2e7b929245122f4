// Other programs' forms of flam3's variations that move a point along its line from the origin, or blur it.
#pragma once

#include "genome/variations/functions.h"
#include "genome/variations/radial.h"

namespace flambeau::variations {

/// Its guard against zero is large enough to bound the picture.
struct PreSphericalInApophysis : Variation {
    static constexpr const char* name = "pre_spherical";
    static constexpr Stage stage = Stage::pre;
    static constexpr bool weights_z = true;
    static constexpr u32 meant = in_apophysis;

    FLAMBEAU_FORMULA { return in.weight / (in.radius_squared() + Real(1e-5)) * in.point(); }
};

/// Its z rises without limit at the origin, where the others' lies on a sphere.
struct BubbleInFractorium : Bubble {
    static constexpr const char* name = "bubble";
    static constexpr u32 meant = in_fractorium;

    FLAMBEAU_SOLID_FORMULA {
        return with_z(Bubble::apply(in).xy(), 2 * in.weight / nonzero(in.radius_squared() / 4));
    }
};

/// It ignores its weight.
struct RingsInJwildfire : Rings {
    static constexpr const char* name = "rings";
    static constexpr u32 meant = in_jwildfire;

    FLAMBEAU_FORMULA {
        return Rings::apply(Input<Real, Random>{in.x, in.y, in.z, 1, in.constants, in.random, in.state});
    }
};

/// The divisor keeps its sign.
struct CrossInFractorium : Cross {
    static constexpr const char* name = "cross";
    static constexpr u32 meant = in_fractorium;

    FLAMBEAU_FORMULA { return in.weight / nonzero((in.x - in.y) * (in.x + in.y)) * in.point(); }
};

/// Its guard is added before the sign is dropped.
struct CrossInApophysis : Cross {
    static constexpr const char* name = "cross";
    static constexpr u32 meant = in_apophysis;

    FLAMBEAU_FORMULA { return in.weight / abs((in.x - in.y) * (in.x + in.y) + Real(1e-6)) * in.point(); }
};

/// `rnd` is not kept within [0, 1].
struct SuperShapeInJwildfire : SuperShape {
    static constexpr const char* name = "super_shape";
    static constexpr u32 meant = in_jwildfire | in_fractorium;

    FLAMBEAU_FORMULA { return scattered(in, in.constants[0]); }
};

/// A bell of six draws. JWildfire keeps four of them for a whole thread, and this is the mean over threads.
struct PreBlurInJwildfire : Variation {
    static constexpr const char* name = "pre_blur";
    static constexpr int draws = 7;
    static constexpr Stage stage = Stage::pre;
    static constexpr u32 meant = in_jwildfire;

    FLAMBEAU_FORMULA {
        Real bell = in.random_bell() - 1;
        bell += in.random();
        bell += in.random();
        return in.point() + in.weight * bell * in.random_direction();
    }
};

}  // namespace flambeau::variations
