// The circular and hyperbolic functions of a complex number.
#pragma once

#include "genome/variations/shared/adapters.h"
#include "genome/variations/shared/complex_functions.h"

namespace flambeau::variations {

struct Sin : Variation {
    static constexpr const char* name = "sin";
    static constexpr About about{"Takes the complex sine.", "flam3"};

    FLAMBEAU_FORMULA { return in.weight * Trigonometry<Real>(in.x, in.y).sine(); }
};

struct SinInFractorium : Rescaled<Sin, 2> {
    static constexpr const char* name = "sin";
    static constexpr About about{"Takes the complex sine of the point times pi / 2.", "Fractorium"};
    static constexpr u32 meant = in_fractorium;
};

struct Cos : Variation {
    static constexpr const char* name = "cos";
    static constexpr About about{"Takes the complex cosine.", "flam3"};

    FLAMBEAU_FORMULA { return in.weight * Trigonometry<Real>(in.x, in.y).cosine(); }
};

struct CosInFractorium : Rescaled<Cos, 2> {
    static constexpr const char* name = "cos";
    static constexpr About about{"Takes the complex cosine of the point times pi / 2.", "Fractorium"};
    static constexpr u32 meant = in_fractorium;
};

struct Cosine : Variation {
    static constexpr const char* name = "cosine";
    static constexpr About about{"Takes the complex cosine, with x in half turns.", "flam3"};

    FLAMBEAU_FORMULA { return in.weight * Trigonometry<Real>(pi<Real> * in.x, in.y).cosine(); }
};

struct Tan : Variation {
    static constexpr const char* name = "tan";
    static constexpr About about{"Takes the complex tangent.", "flam3"};

    FLAMBEAU_FORMULA { return in.weight * tangent(in.x, in.y); }
};

struct TanInFractorium : Rescaled<Tan, 1> {
    static constexpr const char* name = "tan";
    static constexpr About about{"Takes the complex tangent of the point times pi / 4.", "Fractorium"};
    static constexpr u32 meant = in_fractorium;
};

struct Sec : Variation {
    static constexpr const char* name = "sec";
    static constexpr About about{"Takes the complex secant.", "flam3"};

    FLAMBEAU_FORMULA { return in.weight * secant(in.x, in.y); }
};

struct SecInFractorium : Rescaled<Sec, 4> {
    static constexpr const char* name = "sec";
    static constexpr About about{"Takes the complex secant of the point times pi.", "Fractorium"};
    static constexpr u32 meant = in_fractorium;
};

struct Csc : Variation {
    static constexpr const char* name = "csc";
    static constexpr About about{"Takes the complex cosecant.", "flam3"};

    FLAMBEAU_FORMULA { return in.weight * cosecant(in.x, in.y); }
};

struct CscInFractorium : Rescaled<Conjugate<Csc>, 2> {
    static constexpr const char* name = "csc";
    static constexpr About about{"Takes the conjugate of the complex cosecant of the point times pi / 2.",
                                 "Fractorium"};
    static constexpr u32 meant = in_fractorium;
};

struct Cot : Variation {
    static constexpr const char* name = "cot";
    static constexpr About about{"Takes the complex cotangent.", "flam3"};

    FLAMBEAU_FORMULA { return in.weight * cotangent(in.x, in.y); }
};

struct CotInFractorium : Rescaled<Conjugate<Cot>, 1> {
    static constexpr const char* name = "cot";
    static constexpr About about{"Takes the conjugate of the complex cotangent of the point times pi / 4.",
                                 "Fractorium"};
    static constexpr u32 meant = in_fractorium;
};

struct Sinh : Variation {
    static constexpr const char* name = "sinh";
    static constexpr About about{"Takes the complex hyperbolic sine.", "flam3"};

    FLAMBEAU_FORMULA { return in.weight * swapped(Trigonometry<Real>(in.y, in.x).sine()); }
};

struct SinhInFractorium : Rescaled<Sinh, 1> {
    static constexpr const char* name = "sinh";
    static constexpr About about{"Takes the complex hyperbolic sine of the point times pi / 4.",
                                 "Fractorium"};
    static constexpr u32 meant = in_fractorium;
};

struct Cosh : Variation {
    static constexpr const char* name = "cosh";
    static constexpr About about{"Takes the complex hyperbolic cosine.", "flam3"};

    FLAMBEAU_FORMULA { return in.weight * Trigonometry<Real>(in.y, -in.x).cosine(); }
};

struct CoshInFractorium : Rescaled<Cosh, 2> {
    static constexpr const char* name = "cosh";
    static constexpr About about{"Takes the complex hyperbolic cosine of the point times pi / 2.",
                                 "Fractorium"};
    static constexpr u32 meant = in_fractorium;
};

struct Tanh : Variation {
    static constexpr const char* name = "tanh";
    static constexpr About about{"Takes the complex hyperbolic tangent.", "flam3"};

    FLAMBEAU_FORMULA { return in.weight * swapped(tangent(in.y, in.x)); }
};

struct TanhInFractorium : Rescaled<Tanh, 1> {
    static constexpr const char* name = "tanh";
    static constexpr About about{"Takes the complex hyperbolic tangent of the point times pi / 4.",
                                 "Fractorium"};
    static constexpr u32 meant = in_fractorium;
};

struct Sech : Variation {
    static constexpr const char* name = "sech";
    static constexpr About about{"Takes the complex hyperbolic secant.", "flam3"};

    FLAMBEAU_FORMULA { return in.weight * secant(in.y, -in.x); }
};

struct SechInFractorium : Rescaled<Conjugate<Sech>, 1> {
    static constexpr const char* name = "sech";
    static constexpr About about{"Takes the conjugate of `sech` of the point times pi / 4.", "Fractorium"};
    static constexpr u32 meant = in_fractorium;
};

struct Csch : Variation {
    static constexpr const char* name = "csch";
    static constexpr About about{"Takes the complex hyperbolic cosecant.", "flam3"};

    FLAMBEAU_FORMULA { return -in.weight * swapped(cosecant(in.y, in.x)); }
};

struct CschInFractorium : Rescaled<Conjugate<Csch>, 1> {
    static constexpr const char* name = "csch";
    static constexpr About about{"Takes the conjugate of `csch` of the point times pi / 4.", "Fractorium"};
    static constexpr u32 meant = in_fractorium;
};

struct Coth : Variation {
    static constexpr const char* name = "coth";
    static constexpr About about{"Takes the conjugate of the complex hyperbolic cotangent.", "flam3"};

    FLAMBEAU_FORMULA {
        const Vec2<Real> z = cotangent(in.y, in.x);
        return in.weight * Vec2<Real>{-z.y, z.x};
    }
};

struct CothInFractorium : Rescaled<Coth, 1> {
    static constexpr const char* name = "coth";
    static constexpr About about{"Takes `coth` of the point times pi / 4.", "Fractorium"};
    static constexpr u32 meant = in_fractorium;
};

}  // namespace flambeau::variations
