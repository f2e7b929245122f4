// Blurs that fill a shape, whatever the point.
#pragma once

#include "genome/variations/blur.h"
#include "genome/variations/random_points.h"

namespace flambeau::variations {

struct Circleblur : Variation {
    static constexpr const char* name = "circleblur";
    static constexpr int draws = 2;
    static constexpr bool is_added = true;

    FLAMBEAU_FORMULA {
        const Vec2<Real> direction = in.random_direction();
        return in.weight * sqrt(in.random()) * direction;
    }
};

struct BlurCircle : Circleblur {
    static constexpr const char* name = "blur_circle";
    static constexpr bool weights_z = true;
};

struct BlurSquare : Variation {
    static constexpr const char* name = "blur_square";
    static constexpr int draws = 2;
    static constexpr bool is_added = true;

    FLAMBEAU_FORMULA { return Real(2) * Square::apply(in); }
};

struct Sineblur : Variation {
    static constexpr const char* name = "sineblur";
    static constexpr Parameter parameters[] = {{"power", 1, real(0.2, 4), at_least(0)}};
    static constexpr int draws = 2;
    static constexpr bool is_added = true;

    FLAMBEAU_FORMULA {
        const auto [power] = take<1>(in).all;
        const Vec2<Real> direction = in.random_direction();
        return in.weight * shape_blurs::sine_radius(in, power) * direction;
    }
};

struct Sphereblur : Sineblur {
    static constexpr const char* name = "sphereblur";
    static constexpr int draws = 3;

    FLAMBEAU_SOLID_FORMULA {
        const auto [power] = take<1>(in).all;
        const Real height = 2 * in.random() - 1;
        const Vec3<Real> direction = with_z(sqrt(1 - square(height)) * in.random_direction(), height);
        return in.weight * pow(shape_blurs::sine_radius(in, power), Real(2) / 3) * direction;
    }
};

struct Starblur : Variation {
    static constexpr const char* name = "starblur";
    static constexpr Parameter parameters[] = {{"power", 5, whole(3, 9)},
                                               {"range", 0.4016228317, real(0.1, 0.8)}};
    static constexpr int draws = 2;
    static constexpr bool is_added = true;

    static auto prepare(const Setup& setup) {
        const auto [tips, range] = take<2>(setup).all;
        return shape_blurs::star_constants(tips, range);
    }

    FLAMBEAU_FORMULA { return in.weight * shape_blurs::random_in_star<true>(in, in.constants); }
};

/// A striped star with a hole.
struct Starblur2 : Variation {
    static constexpr const char* name = "starblur2";
    static constexpr Parameter parameters[] = {{"power", 5, whole(3, 9)},
                                               {"range", 0.40162283177245456, real(0.1, 0.8)},
                                               {"hole", 0.5, real(0, 0.9)},
                                               {"stripes", 5, whole(1, 8)},
                                               {"width", 0.2, real(0.1, 1)}};
    static constexpr int draws = 2;

    static auto prepare(const Setup& setup) {
        const auto [tips, range, hole, stripes, width] = take<5>(setup).all;
        const auto [edges, pitch, inwards, sideways] = shape_blurs::star_constants(tips, range).all;
        return Values{edges, pitch, inwards, sideways, min(square(hole), 1.0), nonzero(abs(stripes)), width};
    }

    FLAMBEAU_FORMULA {
        const auto [hole_area, stripes, width] = take_from<3>(in.constants + 4).all;
        const Real place = in.random() * in.constants[0];
        const Real edge = floor(place);
        const Real stripe = (place - edge) * stripes;
        const Real within = width * fraction(stripe);
        const Real share = (floor(stripe) + (is_odd(edge) ? 1 - within : within)) / stripes;
        const Real scale = in.weight * sqrt(lerp(hole_area, Real(1), in.random()));
        return scale * shape_blurs::star_outline<true>(in.constants, edge, share);
    }
};

/// Points of a square, pressed into a heart.
struct BlurHeart : Variation {
    static constexpr const char* name = "blur_heart";
    static constexpr Parameter parameters[] = {
        {"p", 0.5, real(0.3, 1)}, {"a", -0.6, real(-1, -0.3)}, {"b", 0.7, real(0.4, 1)}};
    static constexpr int draws = 2;
    static constexpr bool is_added = true;

    static auto prepare(const Setup& setup) {
        const auto [power, a, b] = take<3>(setup).all;
        const double total = nonzero(abs(a) + abs(b));
        return Values{power, a / total, b / total};
    }

    FLAMBEAU_FORMULA {
        const auto [power, cusp, bulge] = take<3>(in).all;
        const Real x = 2 * in.random() - 1;
        const Real y = 2 * in.random() - 1;
        const Real outline = cusp * (pow(abs(x), power) - 1) + side(y) * bulge * sqrt(1 - square(x));
        return in.weight * Vec2<Real>{x, y < 0 ? max(y, outline) : min(y, outline)};
    }
};

struct Zblur : Variation {
    static constexpr const char* name = "zblur";
    static constexpr int draws = 4;
    static constexpr bool is_added = true;

    FLAMBEAU_SOLID_FORMULA { return {0, 0, in.weight * in.random_bell()}; }
};

struct Blur3D : Variation {
    static constexpr const char* name = "blur3D";
    static constexpr int draws = 6;
    static constexpr bool is_added = true;

    FLAMBEAU_SOLID_FORMULA {
        const Real radius = in.weight * in.random_bell();
        return radius * shape_blurs::random_heading(in);
    }
};

/// Its bell is the sum of six draws, and so wider.
struct PreBlur3DInJwildfire : Variation {
    static constexpr const char* name = "pre_blur3D";
    static constexpr u32 meant = in_jwildfire;
    static constexpr int draws = 8;
    static constexpr Stage stage = Stage::pre;
    static constexpr bool is_added = true;

    FLAMBEAU_SOLID_FORMULA {
        Real bell = in.random_bell() - 1;
        bell += in.random();
        bell += in.random();
        return in.weight * bell * shape_blurs::random_heading(in);
    }
};

}  // namespace flambeau::variations
