// The elementary functions of a complex number.
#pragma once

#include "genome/variations/complex_functions.h"

namespace flambeau::variations {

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
