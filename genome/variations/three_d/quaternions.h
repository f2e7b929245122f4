// Functions of the quaternion x + iy + jz.
#pragma once

#include "genome/variations/shared/complex_functions.h"
#include "genome/variations/shared/functions.h"

namespace flambeau::variations {

namespace quaternion {

/// A quaternion is a complex number in the plane of the real axis and its own imaginary part.
/// `Function::of` maps that number.
template <class Function>
struct InPlane : Variation {
    static constexpr u32 uses = uses_z;

    FLAMBEAU_SOLID_FORMULA {
        const Real imaginary = length(Vec2<Real>{in.y, in.z});
        const Vec2<Real> image = in.weight * Function::of(Vec2<Real>{in.x, imaginary});
        const Real scale = image.y / nonzero(imaginary);
        return {image.x, scale * in.y, scale * in.z};
    }
};

template <class Real>
FLAMBEAU_INLINE Vec2<Real> conjugate(Vec2<Real> q) {
    return {q.x, -q.y};
}

/// The reciprocal functions divide by the argument's norm, where the true ones would by the divisor's.
template <class Real>
FLAMBEAU_INLINE Vec2<Real> over_norm(Vec2<Real> value, Vec2<Real> argument) {
    return 1 / nonzero(dot(argument, argument)) * value;
}

template <class Function>
struct Reciprocal {
    template <class Real>
    FLAMBEAU_INLINE static Vec2<Real> of(Vec2<Real> q) {
        return over_norm(conjugate(Function::of(q)), q);
    }
};

struct Sine {
    template <class Real>
    FLAMBEAU_INLINE static Vec2<Real> of(Vec2<Real> q) {
        return Trigonometry<Real>(q.x, q.y).sine();
    }
};

struct Cosine {
    template <class Real>
    FLAMBEAU_INLINE static Vec2<Real> of(Vec2<Real> q) {
        return Trigonometry<Real>(q.x, q.y).cosine();
    }
};

struct Tangent {
    template <class Real>
    FLAMBEAU_INLINE static Vec2<Real> of(Vec2<Real> q) {
        // The sine times the conjugate of the cosine.
        const Trigonometry<Real> z(q.x, q.y);
        return over_norm({z.t.sin * z.t.cos, z.h.sinh * z.h.cosh}, q);
    }
};

struct Cotangent {
    template <class Real>
    FLAMBEAU_INLINE static Vec2<Real> of(Vec2<Real> q) {
        return conjugate(Tangent::of(q));
    }
};

struct HyperbolicSine {
    template <class Real>
    FLAMBEAU_INLINE static Vec2<Real> of(Vec2<Real> q) {
        return swapped(Sine::of(swapped(q)));
    }
};

struct HyperbolicCosine {
    template <class Real>
    FLAMBEAU_INLINE static Vec2<Real> of(Vec2<Real> q) {
        return conjugate(Cosine::of(swapped(q)));
    }
};

struct HyperbolicTangent {
    template <class Real>
    FLAMBEAU_INLINE static Vec2<Real> of(Vec2<Real> q) {
        return swapped(Tangent::of(swapped(q)));
    }
};

/// The hyperbolic tangent, divided by the norm once more.
struct HyperbolicCotangent {
    template <class Real>
    FLAMBEAU_INLINE static Vec2<Real> of(Vec2<Real> q) {
        return over_norm(HyperbolicTangent::of(q), q);
    }
};

struct Exponential {
    template <class Real>
    FLAMBEAU_INLINE static Vec2<Real> of(Vec2<Real> q) {
        return from_polar(exp(q.x), q.y);
    }
};

struct Angle {
    template <class Real>
    FLAMBEAU_INLINE static Vec2<Real> of(Vec2<Real> q) {
        return {0, angle_of(q)};
    }
};

template <class Real>
struct Parts {
    Real real, i, j, k;
};

/// ap + b, where a and b are eight constants.
template <class Real>
FLAMBEAU_INLINE Parts<Real> linear(const Real* constants, Vec3<Real> p) {
    const auto [a, a_i, a_j, a_k, b, b_i, b_j, b_k] = take_from<8>(constants).all;
    return {a * p.x - a_i * p.y - a_j * p.z + b, a_i * p.x + a * p.y - a_k * p.z + b_i,
            a_j * p.x + a_k * p.y + a * p.z + b_j, a_k * p.x - a_j * p.y + a_i * p.z + b_k};
}

}  // namespace quaternion

struct Sinq : quaternion::InPlane<quaternion::Sine> {
    static constexpr const char* name = "sinq";
    static constexpr About about{"Takes the sine of the quaternion x + iy + jz.", "zephyrtronium"};
};

struct Cosq : quaternion::InPlane<quaternion::Cosine> {
    static constexpr const char* name = "cosq";
    static constexpr About about{"Takes the cosine of the quaternion x + iy + jz.", "zephyrtronium"};
};

struct Tanq : quaternion::InPlane<quaternion::Tangent> {
    static constexpr const char* name = "tanq";
    static constexpr About about{
        "Takes the quaternion's sine times the conjugate of its cosine, over its norm.", "zephyrtronium"};
};

struct Cotq : quaternion::InPlane<quaternion::Cotangent> {
    static constexpr const char* name = "cotq";
    static constexpr About about{"Takes the conjugate of `tanq`.", "zephyrtronium"};
};

struct Secq : quaternion::InPlane<quaternion::Reciprocal<quaternion::Cosine>> {
    static constexpr const char* name = "secq";
    static constexpr About about{"Takes the conjugate of the quaternion's cosine, over its norm.",
                                 "zephyrtronium"};
};

struct Cscq : quaternion::InPlane<quaternion::Reciprocal<quaternion::Sine>> {
    static constexpr const char* name = "cscq";
    static constexpr About about{"Takes the conjugate of the quaternion's sine, over its norm.",
                                 "zephyrtronium"};
};

struct Sinhq : quaternion::InPlane<quaternion::HyperbolicSine> {
    static constexpr const char* name = "sinhq";
    static constexpr About about{"Takes the hyperbolic sine of the quaternion x + iy + jz.", "zephyrtronium"};
};

struct Coshq : quaternion::InPlane<quaternion::HyperbolicCosine> {
    static constexpr const char* name = "coshq";
    static constexpr About about{"Takes the hyperbolic cosine of the quaternion x + iy + jz.",
                                 "zephyrtronium"};
};

struct Tanhq : quaternion::InPlane<quaternion::HyperbolicTangent> {
    static constexpr const char* name = "tanhq";
    static constexpr About about{
        "Takes the quaternion's hyperbolic sine times the conjugate of its hyperbolic cosine, over its "
        "norm.",
        "zephyrtronium"};
};

struct Cothq : quaternion::InPlane<quaternion::HyperbolicCotangent> {
    static constexpr const char* name = "cothq";
    static constexpr About about{"Takes `tanhq`, divided by the quaternion's norm once more.",
                                 "zephyrtronium"};
};

struct CothqInJwildfire : Tanhq {
    static constexpr const char* name = "cothq";
    static constexpr About about{"Gives the same as `tanhq`.", "JWildfire"};
    static constexpr u32 meant = in_jwildfire;
};

struct Sechq : quaternion::InPlane<quaternion::Reciprocal<quaternion::HyperbolicCosine>> {
    static constexpr const char* name = "sechq";
    static constexpr About about{"Takes the conjugate of the quaternion's hyperbolic cosine, over its norm.",
                                 "zephyrtronium"};
};

struct Cschq : quaternion::InPlane<quaternion::Reciprocal<quaternion::HyperbolicSine>> {
    static constexpr const char* name = "cschq";
    static constexpr About about{"Takes the conjugate of the quaternion's hyperbolic sine, over its norm.",
                                 "zephyrtronium"};
};

struct Estiq : quaternion::InPlane<quaternion::Exponential> {
    static constexpr const char* name = "estiq";
    static constexpr About about{"Takes the exponential of the quaternion x + iy + jz.", "zephyrtronium"};
};

struct Loq : quaternion::InPlane<quaternion::Angle> {
    static constexpr const char* name = "loq";
    static constexpr About about{
        "Takes the quaternion's logarithm. The base scales its real part, and the weight the rest.",
        "zephyrtronium"};
    static constexpr Parameter parameters[] = {{"base", 2.718281828459045, real(2, 10), at_least(0x1p-52)}};

    static auto prepare(const Setup& setup) { return Values{1 / log(setup.constants[0])}; }

    FLAMBEAU_SOLID_FORMULA {
        const auto [scale] = take<1>(in).all;
        const Vec3<Real> imaginary = InPlane::apply(in);
        return {scale / 2 * log(dot(in.point3(), in.point3())), imaginary.y, imaginary.z};
    }
};

struct LoqInJwildfire : Loq {
    static constexpr const char* name = "loq";
    static constexpr About about{"As `loq`, but the weight scales the real part too.",
                                 "Apophysis and JWildfire"};
    static constexpr u32 meant = in_jwildfire | in_apophysis;

    static auto prepare(const Setup& setup) { return Values{setup.weight / log(setup.constants[0])}; }
};

struct Mobiq : Variation {
    static constexpr const char* name = "mobiq";
    static constexpr About about{
        "Applies the Möbius map (aq + b) / (cq + d) to the quaternion, and drops its fourth part.",
        "zephyrtronium"};
    static constexpr Parameter parameters[] = {
        {"at qat", 1, real(0.5, 1.5)}, {"ax qax", 0, real(-1, 1)}, {"ay qay", 0, real(-1, 1)},
        {"az qaz", 0, real(-1, 1)},    {"bt qbt", 0, real(-1, 1)}, {"bx qbx", 0, real(-1, 1)},
        {"by qby", 0, real(-1, 1)},    {"bz qbz", 0, real(-1, 1)}, {"ct qct", 0, real(-1, 1)},
        {"cx qcx", 0, real(-1, 1)},    {"cy qcy", 0, real(-1, 1)}, {"cz qcz", 0, real(-1, 1)},
        {"dt qdt", 1, real(0.5, 1.5)}, {"dx qdx", 0, real(-1, 1)}, {"dy qdy", 0, real(-1, 1)},
        {"dz qdz", 0, real(-1, 1)}};
    static constexpr u32 uses = uses_z;

    FLAMBEAU_SOLID_FORMULA {
        const quaternion::Parts<Real> top = quaternion::linear(in.constants, in.point3());
        const auto [re, i, j, k] = quaternion::linear(in.constants + 8, in.point3());
        return in.weight / (re * re + i * i + j * j + k * k) *
               Vec3<Real>{top.real * re + top.i * i + top.j * j + top.k * k,
                          top.i * re - top.real * i + top.k * j - top.j * k,
                          top.j * re - top.real * j + top.i * k - top.k * i};
    }
};

}  // namespace flambeau::variations
