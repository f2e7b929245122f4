// Variations that scatter points at random.
#pragma once

#include "genome/variations/variation.h"

namespace flambeau::variations {

struct Blur : Variation {
    static constexpr const char* name = "blur";
    static constexpr int draws = 2;
    static constexpr bool weights_z = true;
    static constexpr bool is_added = true;

    FLAMBEAU_FORMULA {
        const Vec2<Real> direction = in.random_direction();
        return in.weight * in.random() * direction;
    }
};

struct Noise : Variation {
    static constexpr const char* name = "noise";
    static constexpr int draws = 2;
    static constexpr bool weights_z = true;

    FLAMBEAU_FORMULA {
        const Vec2<Real> blur = Blur::apply(in);
        return {in.x * blur.x, in.y * blur.y};
    }
};

struct GaussianBlur : Variation {
    static constexpr const char* name = "gaussian_blur";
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
    static constexpr int draws = 5;
    static constexpr Stage stage = Stage::pre;

    FLAMBEAU_FORMULA {
        const Real radius = in.weight * in.random_bell();
        return in.point() + radius * in.random_direction();
    }
};

struct RadialBlur : Variation {
    static constexpr const char* name = "radial_blur";
    static constexpr const char* aliases = "radial_gaussian";
    static constexpr const char* prefixes = "radial_gaussian";
    static constexpr Parameter parameters[] = {{"angle", 0, real(-1, 1)}};
    static constexpr int draws = 4;
    static constexpr bool weights_z = true;

    static auto prepare(const Setup& setup) {
        const auto [angle] = take<1>(setup).all;
        return Values{sin(angle * half_pi<double>), cos(angle * half_pi<double>)};
    }

    FLAMBEAU_FORMULA {
        const auto [spin, zoom] = take<2>(in).all;
        const Real amount = in.weight * in.random_bell();
        const Vec2<Real> turn = from_polar(Real(1), spin * amount);
        return product(Vec2<Real>{turn.x + zoom * amount - 1, turn.y}, in.point());
    }
};

struct Pie : Variation {
    static constexpr const char* name = "pie";
    static constexpr Parameter parameters[] = {{"slices", 6, whole(2, 10)},
                                               {"rotation", 0, real(-pi<double>, pi<double>)},
                                               {"thickness", 0.5, real(0.1, 0.9)}};
    static constexpr int draws = 3;
    static constexpr bool is_added = true;

    FLAMBEAU_FORMULA {
        const auto [slices, rotation, thickness] = take<3>(in).all;
        const Real slice = trunc(in.random() * slices + Real(0.5));
        const Real angle = rotation + two_pi<Real> * (slice + in.random() * thickness) / slices;
        return from_polar(in.weight * in.random(), angle);
    }
};

struct Square : Variation {
    static constexpr const char* name = "square";
    static constexpr int draws = 2;
    static constexpr bool weights_z = true;
    static constexpr bool is_added = true;

    FLAMBEAU_FORMULA { return in.weight * Vec2<Real>{in.random() - Real(0.5), in.random() - Real(0.5)}; }
};

struct Arch : Variation {
    static constexpr const char* name = "arch";
    static constexpr int draws = 1;
    static constexpr bool is_added = true;

    FLAMBEAU_FORMULA {
        const SinCos<Real> turn = sincos(in.random() * in.weight * pi<Real>);
        return in.weight * turn.sin * Vec2<Real>{1, turn.sin / turn.cos};
    }
};

struct Rays : Guarded {
    static constexpr const char* name = "rays";
    static constexpr int draws = 1;

    FLAMBEAU_FORMULA {
        const Real length = square(in.weight) * tan(in.weight * in.random() * pi<Real>) /
                            (in.radius_squared() + in.constants[0]);
        return length * Vec2<Real>{cos(in.x), sin(in.y)};
    }
};

struct Blade : Variation {
    static constexpr const char* name = "blade";
    static constexpr int draws = 1;

    FLAMBEAU_FORMULA {
        const SinCos<Real> turn = sincos(in.random() * in.weight * in.radius());
        return in.weight * in.x * Vec2<Real>{turn.cos + turn.sin, turn.cos - turn.sin};
    }
};

struct Twintrian : Variation {
    static constexpr const char* name = "twintrian";
    static constexpr int draws = 1;

    FLAMBEAU_FORMULA {
        constexpr auto log10_of_e = Real(0.43429448190325182);
        const SinCos<Real> turn = sincos(in.random() * in.weight * in.radius());
        const Real level = turn.sin == 0 ? -30 : 2 * log10_of_e * log(abs(turn.sin)) + turn.cos;
        return in.weight * in.x * Vec2<Real>{level, level - pi<Real> * turn.sin};
    }
};

struct Parabola : Variation {
    static constexpr const char* name = "parabola";
    static constexpr Parameter parameters[] = {{"height", 0, real(0.5, 1.5)}, {"width", 0, real(0.5, 1.5)}};
    static constexpr int draws = 2;

    FLAMBEAU_FORMULA {
        const auto [height, width] = take<2>(in).all;
        const SinCos<Real> turn = sincos(in.radius());
        return in.weight *
               Vec2<Real>{height * square(turn.sin) * in.random(), width * turn.cos * in.random()};
    }
};

}  // namespace flambeau::variations
