// Other programs' forms of flam3's functions of a complex number.
#pragma once

#include "genome/variations/complex.h"
#include "genome/variations/conformal.h"
#include "genome/variations/forms.h"
#include "genome/variations/functions.h"

namespace flambeau::variations {

namespace complex_forms {

/// `Base` of the point times a number of quarters of pi.
template <class Base, int Quarters>
struct Rescaled : Base {
    FLAMBEAU_FORMULA {
        constexpr Real scale = Quarters * pi<Real> / 4;
        return Base::apply(Input<Real, Random>{scale * in.x, scale * in.y, in.z, in.weight, in.constants,
                                               in.random, in.state});
    }
};

template <class Base>
struct Conjugate : Base {
    FLAMBEAU_FORMULA {
        const Vec2<Real> z = Base::apply(in);
        return {z.x, -z.y};
    }
};

}  // namespace complex_forms

struct SinInFractorium : complex_forms::Rescaled<Sin, 2> {
    static constexpr const char* name = "sin";
    static constexpr u32 meant = in_fractorium;
};

struct CosInFractorium : complex_forms::Rescaled<Cos, 2> {
    static constexpr const char* name = "cos";
    static constexpr u32 meant = in_fractorium;
};

struct TanInFractorium : complex_forms::Rescaled<Tan, 1> {
    static constexpr const char* name = "tan";
    static constexpr u32 meant = in_fractorium;
};

struct SecInFractorium : complex_forms::Rescaled<Sec, 4> {
    static constexpr const char* name = "sec";
    static constexpr u32 meant = in_fractorium;
};

struct CscInFractorium : complex_forms::Rescaled<complex_forms::Conjugate<Csc>, 2> {
    static constexpr const char* name = "csc";
    static constexpr u32 meant = in_fractorium;
};

struct CotInFractorium : complex_forms::Rescaled<complex_forms::Conjugate<Cot>, 1> {
    static constexpr const char* name = "cot";
    static constexpr u32 meant = in_fractorium;
};

struct SinhInFractorium : complex_forms::Rescaled<Sinh, 1> {
    static constexpr const char* name = "sinh";
    static constexpr u32 meant = in_fractorium;
};

struct CoshInFractorium : complex_forms::Rescaled<Cosh, 2> {
    static constexpr const char* name = "cosh";
    static constexpr u32 meant = in_fractorium;
};

struct TanhInFractorium : complex_forms::Rescaled<Tanh, 1> {
    static constexpr const char* name = "tanh";
    static constexpr u32 meant = in_fractorium;
};

struct SechInFractorium : complex_forms::Rescaled<complex_forms::Conjugate<Sech>, 1> {
    static constexpr const char* name = "sech";
    static constexpr u32 meant = in_fractorium;
};

struct CschInFractorium : complex_forms::Rescaled<complex_forms::Conjugate<Csch>, 1> {
    static constexpr const char* name = "csch";
    static constexpr u32 meant = in_fractorium;
};

struct CothInFractorium : complex_forms::Rescaled<Coth, 1> {
    static constexpr const char* name = "coth";
    static constexpr u32 meant = in_fractorium;
};

struct EdiscInFractorium : complex_forms::Conjugate<Edisc> {
    static constexpr const char* name = "edisc";
    static constexpr u32 meant = in_fractorium;
};

/// The base applies to the real part alone.
struct LogInApophysis : Log {
    static constexpr const char* name = "log";
    static constexpr const char* aliases = "log_ logn";
    static constexpr const char* prefixes = "logn";
    static constexpr Parameter parameters[] = {{"base", 2.718281828459045, real(1.5, 10), at_least(0x1p-52)}};
    static constexpr u32 meant = in_apophysis | in_fractorium;

    static auto prepare(const Setup& setup) {
        const auto [base] = take<1>(setup).all;
        return Values{1 / log(base)};
    }

    FLAMBEAU_FORMULA {
        const auto [scale] = take<1>(in).all;
        const Vec2<Real> z = Log::apply(in);
        return {scale * z.x, z.y};
    }
};

/// The weight scales the coefficients, and not the result.
struct PostCurlInApophysis : Variation {
    static constexpr const char* name = "post_curl";
    static constexpr Parameter parameters[] = {{"c1", 0, real(0, 1)}, {"c2", 0, real(0, 1)}};
    static constexpr Stage stage = Stage::post;
    static constexpr u32 meant = in_apophysis | in_jwildfire;

    static auto prepare(const Setup& setup) {
        const auto [c1, c2] = take<2>(setup).all;
        return Values{setup.weight * c1, setup.weight * c2};
    }

    FLAMBEAU_FORMULA {
        return Curl::apply(Input<Real, Random>{in.x, in.y, in.z, 1, in.constants, in.random, in.state});
    }
};

struct FluxInJwildfire : Flat<Flux> {
    static constexpr const char* name = "flux";
    static constexpr Parameter parameters[] = {{"spread", 0.3, real(0.5, 1)}};
    static constexpr u32 meant = in_jwildfire;
};

/// Mode 1 mirrors y at random. The others differ only in their rounding errors.
struct EllipticInJwildfire : Elliptic {
    static constexpr const char* name = "elliptic";
    static constexpr Parameter parameters[] = {{"mode", 1, whole(0, 2), rounded(0, 2)}};
    static constexpr int draws = 1;
    static constexpr u32 meant = in_jwildfire;

    FLAMBEAU_FORMULA {
        const auto [mode] = take<1>(in).all;
        const Vec2<Real> p = Elliptic::apply(in);
        const Real mirrored_share = mode == 1 ? Real(0.5) : Real(0);
        return {p.x, in.random() < mirrored_share ? -p.y : p.y};
    }
};

/// At its default distance of zero it gives the origin, where flam3's loses the point.
struct PerspectiveInFractorium : Perspective {
    static constexpr u32 meant = in_fractorium;

    FLAMBEAU_FORMULA { return choose(in.constants[0] == 0, Vec2<Real>{0, 0}, Perspective::apply(in)); }
};

}  // namespace flambeau::variations
