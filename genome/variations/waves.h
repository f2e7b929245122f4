// Variations that add waves along the axes.
#pragma once

#include "genome/variations/variation.h"

namespace flambeau::variations {

struct Sinusoidal : Variation {
    static constexpr const char* name = "sinusoidal";
    static constexpr bool weights_z = true;

    FLAMBEAU_FORMULA { return in.weight * Vec2<Real>{sin(in.x), sin(in.y)}; }
};

struct Cylinder : Variation {
    static constexpr const char* name = "cylinder";

    FLAMBEAU_SOLID_FORMULA {
        const SinCos<Real> turn = sincos(in.x);
        return in.weight * Vec3<Real>{turn.sin, in.y, turn.cos};
    }
};

struct Waves2 : Variation {
    static constexpr const char* name = "waves2";
    static constexpr Parameter parameters[] = {{"scalex", 0, real(0, 1)},
                                               {"scaley", 0, real(0, 1)},
                                               {"freqx", 0, real(0, 6)},
                                               {"freqy", 0, real(0, 6)}};
    static constexpr bool weights_z = true;

    FLAMBEAU_FORMULA {
        const auto [scale_x, scale_y, frequency_x, frequency_y] = take<4>(in).all;
        return in.weight *
               Vec2<Real>{in.x + scale_x * sin(in.y * frequency_x), in.y + scale_y * sin(in.x * frequency_y)};
    }
};

struct Waves : Variation {
    static constexpr const char* name = "waves";

    static auto prepare(const Setup& setup) {
        const AffineMap<double>& a = setup.affine;
        return Values{a.yx, a.yy, 1 / (square(a.ox) + epsilon<double>), 1 / (square(a.oy) + epsilon<double>)};
    }

    FLAMBEAU_FORMULA { return Waves2::apply(in); }
};

struct Popcorn2 : Variation {
    static constexpr const char* name = "popcorn2";
    static constexpr Parameter parameters[] = {
        {"x", 0, real(0, 0.2)}, {"y", 0, real(0, 0.2)}, {"c", 0, real(0, 5)}};

    FLAMBEAU_FORMULA {
        const auto [x, y, frequency] = take<3>(in).all;
        return in.weight *
               Vec2<Real>{in.x + x * sin(tan(in.y * frequency)), in.y + y * sin(tan(in.x * frequency))};
    }
};

struct Popcorn : Variation {
    static constexpr const char* name = "popcorn";

    static auto prepare(const Setup& setup) { return Values{setup.affine.ox, setup.affine.oy, 3.0}; }

    FLAMBEAU_FORMULA { return Popcorn2::apply(in); }
};

/// Peter de Jong's attractor.
struct Pdj : Variation {
    static constexpr const char* name = "pdj";
    static constexpr Parameter parameters[] = {
        {"a", 0, real(-3, 3)}, {"b", 0, real(-3, 3)}, {"c", 0, real(-3, 3)}, {"d", 0, real(-3, 3)}};
    static constexpr bool weights_z = true;

    FLAMBEAU_FORMULA {
        const auto [a, b, c, d] = take<4>(in).all;
        return in.weight * Vec2<Real>{sin(a * in.y) - cos(b * in.x), sin(c * in.x) - cos(d * in.y)};
    }
};

struct Tangent : Variation {
    static constexpr const char* name = "tangent";

    FLAMBEAU_FORMULA {
        const SinCos<Real> y = sincos(in.y);
        return in.weight / y.cos * Vec2<Real>{sin(in.x), y.sin};
    }
};

struct Secant2 : Variation {
    static constexpr const char* name = "secant2";

    FLAMBEAU_FORMULA {
        const Real c = cos(in.weight * in.radius());
        return in.weight * Vec2<Real>{in.x, 1 / c - copysign(Real(1), c)};
    }
};

struct Curve : Variation {
    static constexpr const char* name = "curve";
    static constexpr Parameter parameters[] = {{"xamp", 0, real(-2, 2)},
                                               {"yamp", 0, real(-2, 2)},
                                               {"xlength", 1, real(1, 3)},
                                               {"ylength", 1, real(1, 3)}};

    static auto prepare(const Setup& setup) {
        const auto [amplitude_x, amplitude_y, length_x, length_y] = take<4>(setup).all;
        return Values{amplitude_x, amplitude_y, -1 / max(square(length_x), 1e-20),
                      -1 / max(square(length_y), 1e-20)};
    }

    FLAMBEAU_FORMULA {
        const auto [amplitude_x, amplitude_y, falloff_x, falloff_y] = take<4>(in).all;
        return in.weight * Vec2<Real>{in.x + amplitude_x * exp(falloff_x * square(in.y)),
                                      in.y + amplitude_y * exp(falloff_y * square(in.x))};
    }
};

struct Oscilloscope : Variation {
    static constexpr const char* name = "oscilloscope";
    static constexpr const char* prefixes = "oscope";
    static constexpr Parameter parameters[] = {{"separation", 1, real(0, 2)},
                                               {"frequency", pi<double>, real(-pi<double>, pi<double>)},
                                               {"amplitude", 1, real(1, 3)},
                                               {"damping", 0, real(0, 1)}};

    FLAMBEAU_FORMULA {
        const auto [separation, frequency, amplitude, damping] = take<4>(in).all;
        const Real trace =
            amplitude * exp(-abs(in.x) * damping) * cos(two_pi<Real> * frequency * in.x) + separation;
        return in.weight * Vec2<Real>{in.x, abs(in.y) <= trace ? -in.y : in.y};
    }
};

struct Auger : Variation {
    static constexpr const char* name = "auger";
    static constexpr Parameter parameters[] = {{"sym", 0, real(0, 1)},
                                               {"weight", 0.5, real(0.2, 1)},
                                               {"freq", 1, whole(1, 6)},
                                               {"scale", 1, real(0, 1)}};
    static constexpr bool weights_z = true;

    FLAMBEAU_FORMULA {
        const auto [symmetry, depth, frequency, scale] = take<4>(in).all;
        const Real dx = depth * sin(frequency * in.y) * (scale / 2 + abs(in.x));
        const Real dy = depth * sin(frequency * in.x) * (scale / 2 + abs(in.y));
        return in.weight * Vec2<Real>{in.x + symmetry * dx, in.y + dy};
    }
};

}  // namespace flambeau::variations
