// The elementary functions of a complex number.
#pragma once

#include "genome/variations/variation.h"

namespace flambeau::variations {

template <class Real, class Random>
FLAMBEAU_INLINE Vec2<Real> complex_log(const Input<Real, Random>& in) {
    return {log(in.radius_squared()) / 2, in.angle()};
}

struct Log : Variation {
    static constexpr const char* name = "log";
    static constexpr const char* aliases = "log_";
    static constexpr bool weights_z = true;

    FLAMBEAU_FORMULA { return in.weight * complex_log(in); }
};

struct Exp : Variation {
    static constexpr const char* name = "exp";

    FLAMBEAU_FORMULA { return from_polar(in.weight * exp(in.x), in.y); }
};

struct Exponential : Variation {
    static constexpr const char* name = "exponential";

    FLAMBEAU_FORMULA { return from_polar(in.weight * exp(in.x - 1), pi<Real> * in.y); }
};

/// The trigonometric functions of x + iy. The hyperbolic ones are the same with the axes exchanged.
template <class Real>
struct Trigonometry {
    SinCos<Real> t;
    SinhCosh<Real> h;

    FLAMBEAU_INLINE Trigonometry(Real x, Real y) : t(sincos(x)), h(sinhcosh(y)) {}

    /// For ratios, which settle long before a float overflows. Past `overflow` flam3's doubles give NaN,
    /// which reseeds the point and so is part of the picture.
    FLAMBEAU_INLINE static Trigonometry bounded(Real x, Real y, Real overflow) {
        return {x, abs(y) > overflow ? Real(not_a_number()) : clamp(y, Real(-40), Real(40))};
    }

    FLAMBEAU_INLINE Vec2<Real> sine() const { return {t.sin * h.cosh, t.cos * h.sinh}; }
    FLAMBEAU_INLINE Vec2<Real> cosine() const { return {t.cos * h.cosh, -t.sin * h.sinh}; }
};

/// Where cosh overflows a double.
template <class Real>
inline constexpr Real cosh_overflow = Real(710.47586);

template <class Real>
FLAMBEAU_INLINE Vec2<Real> secant(Real x, Real y) {
    return quotient(Vec2<Real>{1, 0}, Trigonometry<Real>::bounded(x, y, cosh_overflow<Real>).cosine());
}

template <class Real>
FLAMBEAU_INLINE Vec2<Real> cosecant(Real x, Real y) {
    return quotient(Vec2<Real>{1, 0}, Trigonometry<Real>::bounded(x, y, cosh_overflow<Real>).sine());
}

template <class Real>
FLAMBEAU_INLINE Vec2<Real> tangent(Real x, Real y) {
    const auto z = Trigonometry<Real>::bounded(x, y, cosh_overflow<Real> / 2);
    return quotient(z.sine(), z.cosine());
}

template <class Real>
FLAMBEAU_INLINE Vec2<Real> cotangent(Real x, Real y) {
    const auto z = Trigonometry<Real>::bounded(x, y, cosh_overflow<Real> / 2);
    return quotient(z.cosine(), z.sine());
}

struct Sin : Variation {
    static constexpr const char* name = "sin";

    FLAMBEAU_FORMULA { return in.weight * Trigonometry<Real>(in.x, in.y).sine(); }
};

struct Cos : Variation {
    static constexpr const char* name = "cos";

    FLAMBEAU_FORMULA { return in.weight * Trigonometry<Real>(in.x, in.y).cosine(); }
};

struct Cosine : Variation {
    static constexpr const char* name = "cosine";

    FLAMBEAU_FORMULA { return in.weight * Trigonometry<Real>(pi<Real> * in.x, in.y).cosine(); }
};

struct Tan : Variation {
    static constexpr const char* name = "tan";

    FLAMBEAU_FORMULA { return in.weight * tangent(in.x, in.y); }
};

struct Sec : Variation {
    static constexpr const char* name = "sec";

    FLAMBEAU_FORMULA { return in.weight * secant(in.x, in.y); }
};

struct Csc : Variation {
    static constexpr const char* name = "csc";

    FLAMBEAU_FORMULA { return in.weight * cosecant(in.x, in.y); }
};

struct Cot : Variation {
    static constexpr const char* name = "cot";

    FLAMBEAU_FORMULA { return in.weight * cotangent(in.x, in.y); }
};

struct Sinh : Variation {
    static constexpr const char* name = "sinh";

    FLAMBEAU_FORMULA { return in.weight * swapped(Trigonometry<Real>(in.y, in.x).sine()); }
};

struct Cosh : Variation {
    static constexpr const char* name = "cosh";

    FLAMBEAU_FORMULA { return in.weight * Trigonometry<Real>(in.y, -in.x).cosine(); }
};

struct Tanh : Variation {
    static constexpr const char* name = "tanh";

    FLAMBEAU_FORMULA { return in.weight * swapped(tangent(in.y, in.x)); }
};

struct Sech : Variation {
    static constexpr const char* name = "sech";

    FLAMBEAU_FORMULA { return in.weight * secant(in.y, -in.x); }
};

struct Csch : Variation {
    static constexpr const char* name = "csch";

    FLAMBEAU_FORMULA { return -in.weight * swapped(cosecant(in.y, in.x)); }
};

/// As in flam3, this is the conjugate of the hyperbolic cotangent.
struct Coth : Variation {
    static constexpr const char* name = "coth";

    FLAMBEAU_FORMULA {
        const Vec2<Real> z = cotangent(in.y, in.x);
        return in.weight * Vec2<Real>{-z.y, z.x};
    }
};

struct Foci : Variation {
    static constexpr const char* name = "foci";
    static constexpr bool weights_z = true;

    FLAMBEAU_FORMULA {
        const Vec2<Real> z = cotangent(in.y / 2, in.x / 2);
        return in.weight * Vec2<Real>{-z.y, z.x};
    }
};

}  // namespace flambeau::variations
