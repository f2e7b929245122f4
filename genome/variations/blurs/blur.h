// Round and square blurs, most of which ignore the point.
#pragma once

#include "genome/variations/variation.h"

namespace flambeau::variations {

struct Blur : Variation {
    static constexpr const char* name = "blur";
    static constexpr About about{"Fills a disc, most densely at its centre.", "flam3"};
    static constexpr int draws = 2;
    static constexpr bool weights_z = true;
    static constexpr bool is_added = true;

    FLAMBEAU_FORMULA {
        const Vec2<Real> direction = in.random_direction();
        return in.weight * in.random() * direction;
    }
};

struct GaussianBlur : Variation {
    static constexpr const char* name = "gaussian_blur";
    static constexpr About about{"Fills a soft round spot.", "flam3"};
    static constexpr int draws = 5;
    static constexpr bool weights_z = true;
    static constexpr bool is_added = true;

    FLAMBEAU_FORMULA {
        const Vec2<Real> direction = in.random_direction();
        return in.weight * in.random_bell() * direction;
    }
};

struct PreBlur : Variation {
    static constexpr const char* name = "pre_blur";
    static constexpr About about{"Blurs the point softly before the other variations see it.", "flam3"};
    static constexpr int draws = 5;
    static constexpr Stage stage = Stage::pre;

    FLAMBEAU_FORMULA {
        const Real radius = in.weight * in.random_bell();
        return in.point() + radius * in.random_direction();
    }
};

/// A bell of six draws. JWildfire keeps four of them for a whole thread, and this is the mean over threads.
struct PreBlurInJwildfire : Variation {
    static constexpr const char* name = "pre_blur";
    static constexpr About about{"As `pre_blur`, with a wider bell of six draws.", "JWildfire"};
    static constexpr int draws = 7;
    static constexpr Stage stage = Stage::pre;
    static constexpr u32 meant = in_jwildfire;
    static constexpr const char* aliases = "pre_gaussian";

    FLAMBEAU_FORMULA {
        Real bell = in.random_bell() - 1;
        bell += in.random();
        bell += in.random();
        return in.point() + in.weight * bell * in.random_direction();
    }
};

struct Gaussian : PreBlur {
    static constexpr const char* name = "gaussian";
    static constexpr About about{"Blurs the point softly, by as much as the weight.", "Fractorium"};
    static constexpr Stage stage = Stage::regular;
};

struct Noise : Variation {
    static constexpr const char* name = "noise";
    static constexpr About about{"Multiplies each coordinate by that of a random point of a disc.", "flam3"};
    static constexpr int draws = 2;
    static constexpr bool weights_z = true;

    FLAMBEAU_FORMULA {
        const Vec2<Real> blur = Blur::apply(in);
        return {in.x * blur.x, in.y * blur.y};
    }
};

struct Square : Variation {
    static constexpr const char* name = "square";
    static constexpr About about{"Fills a square of side 1.", "flam3"};
    static constexpr int draws = 2;
    static constexpr bool weights_z = true;
    static constexpr bool is_added = true;

    FLAMBEAU_FORMULA { return in.weight * Vec2<Real>{in.random() - Real(0.5), in.random() - Real(0.5)}; }
};

struct BlurSquare : Variation {
    static constexpr const char* name = "blur_square";
    static constexpr About about{"Fills a square of side 2.", "Fractorium"};
    static constexpr int draws = 2;
    static constexpr bool is_added = true;

    FLAMBEAU_FORMULA { return Real(2) * Square::apply(in); }
};

struct Circleblur : Variation {
    static constexpr const char* name = "circleblur";
    static constexpr About about{"Fills a disc evenly.", "zy0rg"};
    static constexpr int draws = 2;
    static constexpr bool is_added = true;

    FLAMBEAU_FORMULA {
        const Vec2<Real> direction = in.random_direction();
        return in.weight * sqrt(in.random()) * direction;
    }
};

struct BlurCircle : Circleblur {
    static constexpr const char* name = "blur_circle";
    static constexpr About about{"Fills a disc evenly, and passes z through.", "Apophysis"};
    static constexpr bool weights_z = true;
};

}  // namespace flambeau::variations
