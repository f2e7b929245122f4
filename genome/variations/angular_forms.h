// Other programs' forms of flam3's variations that work on the angle about the origin.
#pragma once

#include "genome/variations/functions.h"
#include "genome/variations/julia.h"

namespace flambeau::variations {

/// `Base` of the point with x and y exchanged, which exchanges its angle and its bearing.
template <class Base>
struct Transposed : Base {
    FLAMBEAU_FORMULA {
        return Base::apply(
            Input<Real, Random>{in.y, in.x, in.z, in.weight, in.constants, in.random, in.state});
    }
};

/// Its guard against zero is large enough to bound the picture.
struct SpiralInApophysis : Spiral {
    static constexpr const char* name = "spiral";
    static constexpr u32 meant = in_apophysis;

    static auto prepare(const Setup& /*setup*/) { return Values{least_guard<double>, 1e-6}; }
};

// These three are plugins in Apophysis 7X. Apophysis 2 has flam3's built in.

struct HandkerchiefInApophysis : Transposed<Handkerchief> {
    static constexpr const char* name = "handkerchief";
    static constexpr u32 meant = in_apophysis;
};

struct ExInApophysis : Transposed<Ex> {
    static constexpr const char* name = "ex";
    static constexpr u32 meant = in_apophysis;
};

struct JuliaInApophysis : Transposed<Julia> {
    static constexpr const char* name = "julia";
    static constexpr u32 meant = in_apophysis;
};

struct EscherInFractorium : Transposed<Escher> {
    static constexpr const char* name = "escher";
    static constexpr Parameter parameters[] = {{"beta", 3, real(-pi<double>, pi<double>)}};
    static constexpr u32 meant = in_fractorium;
};

/// A negative power counts its branches down from -1, so an odd one mirrors those that flam3 does not.
struct JuliascopeInFractorium : Juliascope {
    static constexpr const char* name = "juliascope";
    static constexpr u32 meant = in_fractorium;

    static auto prepare(const Setup& setup) {
        const auto [power, dist] = take<2>(setup).all;
        const auto [branches, inverse_power, exponent] = root_constants(nonzero(power), dist).all;
        return Values{copysign(branches, power), inverse_power, exponent};
    }
};

struct Fan2InApophysis : Fan2 {
    static constexpr const char* name = "fan2";
    static constexpr Parameter parameters[] = {{"x", sqrt2<double> / 2, real(-1, 1)},
                                               {"y", -sqrt2<double> / 2, real(-1, 1)}};
    static constexpr u32 meant = in_apophysis | in_fractorium;

    FLAMBEAU_FORMULA { return fan_out(in); }
};

/// The weight moves the centre too.
struct LazysusanInApophysis : Lazysusan {
    static constexpr const char* name = "lazysusan";
    static constexpr Parameter parameters[] = {{"spin", pi<double>, real(-pi<double>, pi<double>)},
                                               {"space", 0, real(-1, 1)},
                                               {"twist", 0, real(-2, 2)},
                                               {"x", 0, real(-1, 1)},
                                               {"y", 0, real(-1, 1)}};
    static constexpr u32 meant = in_apophysis | in_fractorium;

    FLAMBEAU_FORMULA {
        const auto [x, y] = take_from<2>(in.constants + 3).all;
        return Lazysusan::apply(in) + (in.weight - 1) * Vec2<Real>{x, -y};
    }
};

/// The bearing is taken after y has been replaced.
struct PostPolar2InApophysis : Variation {
    static constexpr const char* name = "post_polar2";
    static constexpr Stage stage = Stage::post;
    static constexpr u32 meant = in_apophysis;

    FLAMBEAU_FORMULA {
        const Real y = Polar2::apply(in).y;
        return {in.weight * inv_pi<Real> * atan2(in.x, y), y};
    }
};

}  // namespace flambeau::variations
