// Height fields, which give a flat flame a z.
#pragma once

#include "genome/variations/shared/functions.h"

namespace flambeau::variations {

/// The base of the variations that give only a z.
struct HeightField : Variation {
    static constexpr u32 traits = is_height_field;
    static constexpr bool is_added = true;

    template <class Real, class Random>
    FLAMBEAU_INLINE static Vec3<Real> lifted(const Input<Real, Random>& in, Real height) {
        return {0, 0, in.weight * height};
    }

    template <class Real, class Random>
    FLAMBEAU_INLINE static Real sine_of_angle(const Input<Real, Random>& in) {
        return in.y / nonzero(in.radius());
    }
};

struct InflateZ1 : HeightField {
    static constexpr const char* name = "inflateZ_1";
    static constexpr About about{"Gives a height that tilts along y and rises with the sine of the angle.",
                                 "Larry Berlin"};

    FLAMBEAU_SOLID_FORMULA { return lifted(in, sine_of_angle(in) - 2 * in.y); }
};

struct InflateZ2 : HeightField {
    static constexpr const char* name = "inflateZ_2";
    static constexpr About about{"Gives a height that tilts along the diagonal.", "Larry Berlin"};

    FLAMBEAU_SOLID_FORMULA { return lifted(in, Real(0.25) - Real(0.666666) * (in.x + in.y)); }
};

struct InflateZ3 : HeightField {
    static constexpr const char* name = "inflateZ_3";
    static constexpr About about{
        "Gives a height that waves three times round the origin, and fades with the angle.", "Larry Berlin"};

    FLAMBEAU_SOLID_FORMULA {
        const Real angle = in.angle();
        return lifted(in, Real(0.2) * (pi<Real> - angle) * cos(3 * angle + in.y - in.x));
    }
};

struct InflateZ4 : HeightField {
    static constexpr const char* name = "inflateZ_4";
    static constexpr About about{
        "Gives a height in proportion to the angle, up or down at random, which makes two helices.",
        "Larry Berlin"};
    static constexpr int draws = 1;

    FLAMBEAU_SOLID_FORMULA {
        return lifted(in, side(in.random() - Real(0.5)) * (half_pi<Real> - in.angle()) / 4);
    }
};

struct InflateZ5 : HeightField {
    static constexpr const char* name = "inflateZ_5";
    static constexpr About about{"Gives a height of half the sine of the angle.", "Larry Berlin"};

    FLAMBEAU_SOLID_FORMULA { return lifted(in, sine_of_angle(in) / 2); }
};

struct InflateZ6 : HeightField {
    static constexpr const char* name = "inflateZ_6";
    static constexpr About about{"Gives a height that rolls with the angle and along the diagonal.",
                                 "Larry Berlin"};

    FLAMBEAU_SOLID_FORMULA {
        return lifted(in, Real(1.5) - acos(sine_of_angle(in) * in.angle() * sin(in.y - in.x) / 2));
    }
};

}  // namespace flambeau::variations
