// Lenses that gather the whole plane into a disc.
#pragma once

#include "genome/variations/shared/functions.h"

namespace flambeau::variations {

struct Eyefish : Variation {
    static constexpr const char* name = "eyefish";
    static constexpr About about{"Gathers the plane into a disc, as a fisheye lens does.", "flam3"};
    static constexpr bool weights_z = true;

    FLAMBEAU_FORMULA { return 2 * in.weight / (in.radius() + 1) * in.point(); }
};

struct Fisheye : Variation {
    static constexpr const char* name = "fisheye";
    static constexpr About about{"Gathers the plane into a disc, with x and y exchanged.", "flam3"};

    FLAMBEAU_FORMULA { return swapped(Eyefish::apply(in)); }
};

struct Bubble : Variation {
    static constexpr const char* name = "bubble";
    static constexpr About about{"Wraps the plane round a sphere.", "flam3"};
    static constexpr u32 traits = old_3d;

    FLAMBEAU_SOLID_FORMULA {
        const Real scale = in.weight / (Real(0.25) * in.radius_squared() + 1);
        return with_z(scale * in.point(), 2 * scale - in.weight);
    }
};

struct BubbleInFractorium : Bubble {
    static constexpr const char* name = "bubble";
    static constexpr About about{"As `bubble`, but z rises without limit at the origin.", "Fractorium"};
    static constexpr u32 meant = in_fractorium;

    FLAMBEAU_SOLID_FORMULA {
        return with_z(Bubble::apply(in).xy(), 2 * in.weight / nonzero(in.radius_squared() / 4));
    }
};

struct Roundspher : Variation {
    static constexpr const char* name = "roundspher";
    static constexpr About about{"Folds the plane into a disc by a softened inversion.", "Raykoid666"};

    template <class Real, class Point>
    FLAMBEAU_INLINE static Point softly_inverted(Point p, Real weight) {
        return square(weight) / (1 + square(2 * inv_pi<Real>) * dot(p, p)) * p;
    }

    FLAMBEAU_FORMULA { return softly_inverted(in.point(), in.weight); }
};

}  // namespace flambeau::variations
