// Variations that combine several maps of the quaternion x + iy + jz.
#pragma once

#include "genome/variations/shared/space.h"
#include "genome/variations/three_d/quaternions.h"

namespace flambeau::variations {

namespace quaternion {

template <class Real>
FLAMBEAU_INLINE Parts<Real> parts_at(const Real* constants) {
    return {constants[0], constants[1], constants[2], constants[3]};
}

template <class Real>
FLAMBEAU_INLINE Parts<Real> plus(Parts<Real> a, Parts<Real> b, Real gain = 1) {
    return {a.real + gain * b.real, a.i + gain * b.i, a.j + gain * b.j, a.k + gain * b.k};
}

template <class Real>
FLAMBEAU_INLINE Parts<Real> times(Parts<Real> a, Parts<Real> b) {
    return {a.real * b.real - a.i * b.i - a.j * b.j - a.k * b.k,
            a.real * b.i + a.i * b.real + a.j * b.k - a.k * b.j,
            a.real * b.j - a.i * b.k + a.j * b.real + a.k * b.i,
            a.real * b.k + a.i * b.j - a.j * b.i + a.k * b.real};
}

template <class Real>
FLAMBEAU_INLINE Real norm(Parts<Real> q) {
    return square(q.real) + square(q.i) + square(q.j) + square(q.k);
}

template <class Real>
FLAMBEAU_INLINE Parts<Real> inverse(Parts<Real> q) {
    const Real scale = 1 / norm(q);
    return {scale * q.real, -scale * q.i, -scale * q.j, -scale * q.k};
}

}  // namespace quaternion

// A function's share of the sum, and the factors of its four arguments, of the imaginary part's length before
// it and of the imaginary part after it.
#define FLAMBEAU_FACTOR(name)   \
    Parameter {                 \
        name, 1, real(0.7, 1.3) \
    }
#define FLAMBEAU_TERM(name, share)                                                                      \
    Parameter{name "pow", share, real(0, 0.3)}, FLAMBEAU_FACTOR(name "x1"), FLAMBEAU_FACTOR(name "x2"), \
        FLAMBEAU_FACTOR(name "y1"), FLAMBEAU_FACTOR(name "y2"), FLAMBEAU_FACTOR(name "z1"),             \
        FLAMBEAU_FACTOR(name "z2")

struct QuaternionSum : Variation {
    static constexpr const char* name = "quaternion";
    static constexpr About about{
        "Sums the fourteen functions from `cosq` to `tanhq`, each with its own share and frequencies.",
        "zephyrtronium and Brad Stefanov"};
    static constexpr Parameter parameters[] = {
        FLAMBEAU_TERM("cosq", 1),      FLAMBEAU_TERM("coshq", 0),
        FLAMBEAU_TERM("cotq", 0),      FLAMBEAU_TERM("cothq", 0),
        FLAMBEAU_TERM("cscq", 0),      FLAMBEAU_TERM("cschq", 0),
        FLAMBEAU_TERM("secq", 0),      FLAMBEAU_TERM("sechq", 0),
        FLAMBEAU_TERM("sinq", 0),      FLAMBEAU_TERM("sinhq", 0),
        FLAMBEAU_TERM("tanq", 0),      FLAMBEAU_TERM("tanhq", 0),
        {"estiqpow", 0, real(0, 0.3)}, FLAMBEAU_FACTOR("estiqx1"),
        FLAMBEAU_FACTOR("estiqy1"),    FLAMBEAU_FACTOR("estiqy2"),
        FLAMBEAU_FACTOR("estiqz1"),    FLAMBEAU_FACTOR("estiqz2"),
        {"logqpow", 0, real(0, 0.3)},  {"logqbase", 2.718281828459045, real(2, 10)}};
    static constexpr u32 uses = uses_z;
    static constexpr bool is_scalar = true;

    /// The functions, in the order of the parameters. Each has a circular and then a hyperbolic term.
    enum class Function : u8 { cosine, cotangent, cosecant, secant, sine, tangent };
    static constexpr int terms = 12, term_size = 7;

    /// Returns a term's real part, and the factor of its y and z. `across` is their length.
    template <class Real>
    FLAMBEAU_INLINE static Vec2<Real> term(Function function, bool is_hyperbolic, const Real* factors, Real x,
                                           Real across) {
        const auto [x1, x2, y1, y2, before, after] = take_from<6>(factors).all;
        const Real v = before * across;
        const Vec2<Real> of_x{x1 * x, x2 * x};
        const Vec2<Real> of_v{y1 * v, y2 * v};
        const Vec2<Real> angles = choose(is_hyperbolic, of_v, of_x);
        const Vec2<Real> exponents = choose(is_hyperbolic, of_x, of_v);
        // In these pairs the odd function comes first.
        const Vec2<Real> circular{sin(angles.x), cos(angles.y)};
        const Vec2<Real> hyperbolic{sinhcosh(exponents.x).sinh, sinhcosh(exponents.y).cosh};
        const auto [odd_x, even_x] = choose(is_hyperbolic, hyperbolic, circular);
        const auto [odd_v, even_v] = choose(is_hyperbolic, circular, hyperbolic);

        const Vec2<Real> sine{odd_x * even_v, even_x * odd_v / v * after};
        const Vec2<Real> cosine{even_x * even_v, odd_x * odd_v / v};
        const Real flip = is_hyperbolic ? 1 : -1;
        const Real scale = 1 / (square(x) + square(across));
        if (function == Function::sine) return sine;
        if (function == Function::cosine) return {cosine.x, after * cosine.y};
        if (function == Function::cosecant) return scale * quaternion::conjugate(sine);
        if (function == Function::secant) return scale * Vec2<Real>{cosine.x, -flip * after * cosine.y};
        const Real imaginary = sine.y * cosine.x - flip * sine.x * cosine.y;
        return scale * Vec2<Real>{sine.x * cosine.x + flip * sine.y * cosine.y * square(across),
                                  function == Function::cotangent ? flip * imaginary : imaginary};
    }

    FLAMBEAU_SOLID_FORMULA {
        const Real across = length(Vec2<Real>{in.y, in.z});
        const Real* at = in.constants;
        Vec2<Real> sum{};
        for (int i = 0; i < terms; ++i, at += term_size) {
            if (*at != 0)
                sum = sum + *at * term(static_cast<Function>(i / 2), i % 2 == 1, at + 1, in.x, across);
        }
        const auto [exp_share, x1, y1, y2, before, after, log_share, base] = take_from<8>(at).all;
        const Real v = before * across;
        if (exp_share != 0)
            sum = sum + exp_share * exp(x1 * in.x) * Vec2<Real>{cos(y2 * v), after * sin(y1 * v) / v};
        if (log_share != 0)
            sum = sum +
                  log_share * Vec2<Real>{log(length(in.point3())) / log(base), atan2(across, in.x) / across};
        return in.weight * Vec3<Real>{sum.x, sum.y * in.y, sum.y * in.z};
    }
};

#undef FLAMBEAU_TERM
#undef FLAMBEAU_FACTOR

struct Mobius3DWithInverse : Variation {
    static constexpr const char* name = "mobius3D_with_inverse";
    static constexpr About about{
        "Applies a Möbius map to the quaternion, or at random the map of its adjugate matrix.", "JWildfire"};
    static constexpr Parameter parameters[] = {
        {"a_re", 2, real(0.5, 1.5)}, {"a_im", 0, real(-1, 1)},     {"aj", 0, real(-1, 1)},
        {"ak", 0, real(-1, 1)},      {"b_re", 0, real(-1, 1)},     {"b_im", -1, real(-1, 1)},
        {"bj", 0, real(-1, 1)},      {"bk", 0, real(-1, 1)},       {"c_re", 0, real(-1, 1)},
        {"c_im", -1, real(-1, 1)},   {"cj", 0, real(-1, 1)},       {"ck", 0, real(-1, 1)},
        {"d_re", 0, real(-1, 1)},    {"d_im", 0, real(-1, 1)},     {"dj", 0, real(-1, 1)},
        {"dk", 0, real(-1, 1)},      {"normalize", 1, whole(0, 1)}};
    static constexpr int draws = 1;
    static constexpr u32 uses = uses_z;
    static constexpr bool is_scalar = true;

    static auto prepare(const Setup& setup) {
        using namespace quaternion;
        const auto entry = [&](int first) { return parts_at(setup.constants + first); };
        const Parts<double> determinant = plus(times(entry(0), entry(12)), times(entry(4), entry(8)), -1.0);
        const Parts<double> scale =
            setup.constants[16] == 1 ? inverse(times(determinant, determinant)) : Parts<double>{1, 0, 0, 0};
        Values<double, 16> matrix{};
        for (int first = 0; first < 16; first += 4) {
            const auto [re, i, j, k] = times(scale, entry(first));
            matrix.all[first] = re;
            matrix.all[first + 1] = i;
            matrix.all[first + 2] = j;
            matrix.all[first + 3] = k;
        }
        return matrix;
    }

    FLAMBEAU_SOLID_FORMULA {
        using namespace quaternion;
        const bool is_forward = in.random() < Real(0.5);
        const Real gain = is_forward ? 1 : -1;
        const Parts<Real> q{in.x, in.y, in.z, 0};
        const Parts<Real> top =
            plus(times(q, parts_at(in.constants + (is_forward ? 0 : 12))), parts_at(in.constants + 4), gain);
        const Parts<Real> bottom =
            plus(parts_at(in.constants + (is_forward ? 12 : 0)), times(q, parts_at(in.constants + 8)), gain);
        const Parts<Real> image = times(inverse(bottom), top);
        return in.weight * Vec3<Real>{image.real, image.i, image.j};
    }
};

struct JubiQ : Variation {
    static constexpr const char* name = "jubiQ";
    static constexpr About about{
        "Adds `mobiq` to an affine map of the point, and takes a random root of that.", "Brad Stefanov"};
    static constexpr Parameter parameters[] = {{"power", 3, whole(2, 6), not_zero(rounded())},
                                               {"dist", 1, real(0.5, 1.5)},
                                               {"a", 1, real(0.5, 1.5)},
                                               {"b", 0, real(-1, 1)},
                                               {"c", 0, real(-1, 1)},
                                               {"d", 1, real(0.5, 1.5)},
                                               {"e", 0, real(-1, 1)},
                                               {"f", 0, real(-1, 1)},
                                               {"qat", 0, real(-1, 1)},
                                               {"qax", 0, real(-1, 1)},
                                               {"qay", 0, real(-1, 1)},
                                               {"qaz", 0, real(-1, 1)},
                                               {"qbt", 0, real(-1, 1)},
                                               {"qbx", 0, real(-1, 1)},
                                               {"qby", 0, real(-1, 1)},
                                               {"qbz", 0, real(-1, 1)},
                                               {"qct", 0, real(-1, 1)},
                                               {"qcx", 0, real(-1, 1)},
                                               {"qcy", 0, real(-1, 1)},
                                               {"qcz", 0, real(-1, 1)},
                                               {"qdt", 1, real(0.5, 1.5)},
                                               {"qdx", 0, real(-1, 1)},
                                               {"qdy", 0, real(-1, 1)},
                                               {"qdz", 0, real(-1, 1)},
                                               {"zmode", 0, whole(0, 2), truncated(0, 2)}};
    static constexpr int draws = 1;
    static constexpr u32 uses = uses_z;
    static constexpr bool is_scalar = true;

    FLAMBEAU_SOLID_FORMULA {
        const auto [power, dist, a, b, c, d, e, f] = take<8>(in).all;
        const Vec3<Real> mapped = Mobiq::apply(
            Input<Real, Random>{in.x, in.y, in.z, in.weight, in.constants + 8, in.random, in.state});
        const Vec2<Real> p = mapped.xy() + AffineMap<Real>{a, c, b, d, e, f}(in.point());
        const Real angle = (angle_of(p) + two_pi<Real> * floor(abs(power) * in.random())) / power;

        // Its z is that of `julia3D`, with a power of -2 in mode 0.
        const Real mode = in.constants[24];
        const Real z_power = mode == 0 ? -2 : power;
        const Real z = in.z / abs(z_power);
        const Real raised = in.weight * z * pow(in.radius_squared() + square(z), (1 / z_power - 1) / 2);
        return with_z(from_polar(in.weight * pow(dot(p, p), dist / power / 2), angle),
                      mapped.z + (mode == 2 ? in.z : raised));
    }
};

struct MobiqN : Variation {
    static constexpr const char* name = "mobiqN";
    static constexpr About about{
        "Raises the point to a power in spherical coordinates, applies a Möbius map of quaternions, and "
        "takes a random root.",
        "Brad Stefanov"};
    static constexpr int most_iterations = 250;
    static constexpr Parameter parameters[] = {{"qat", 1, real(0.5, 1.5)},
                                               {"qax", 0, real(-1, 1)},
                                               {"qay", 0, real(-1, 1)},
                                               {"qaz", 0, real(-1, 1)},
                                               {"qbt", 0, real(-1, 1)},
                                               {"qbx", 0, real(-1, 1)},
                                               {"qby", 0, real(-1, 1)},
                                               {"qbz", 0, real(-1, 1)},
                                               {"qct", 0, real(-1, 1)},
                                               {"qcx", 0, real(-1, 1)},
                                               {"qcy", 0, real(-1, 1)},
                                               {"qcz", 1, real(0.5, 1.5)},
                                               {"qdt", 1, real(0.5, 1.5)},
                                               {"qdx", 0, real(-1, 1)},
                                               {"qdy", 0, real(-1, 1)},
                                               {"qdz", 0, real(-1, 1)},
                                               {"power", 2, whole(2, 5)},
                                               {"dist", 1, real(0.5, 1.5)},
                                               {"colorMode", 0, whole(0, 6), truncated()},
                                               {"iterations", 1, whole(1, 3), truncated(1, most_iterations)},
                                               {"spaceType", 0, whole(0, 2), truncated()}};
    static constexpr int draws = 2;
    static constexpr u32 uses = uses_z | uses_color;
    static constexpr bool is_scalar = true;

    /// The Möbius map acts on each coordinate's hyperbolic sine in space 1, and on its sine in space 2.
    template <class Real>
    FLAMBEAU_INLINE static Real into(Real kind, Real x) {
        if (kind == 1) return sinhcosh(x).sinh;
        return kind == 2 ? sin(x) : x;
    }

    template <class Real>
    FLAMBEAU_INLINE static Real out_of(Real kind, Real x) {
        if (kind == 1) return copysign(log(abs(x) + sqrt(square(x) + 1)), x);
        return kind == 2 ? asin(x) : x;
    }

    FLAMBEAU_SOLID_FORMULA {
        using namespace quaternion;
        const auto [given_power, dist, color_mode, iterations, kind] = take_from<5>(in.constants + 16).all;
        const Real power = abs(given_power) < 1 ? 1 : given_power;
        const Real inward = dist == 0 ? 0 : power / (4 * dist);
        const Real radius = length(in.point3());
        const Real raised = pow(radius, 4 * dist / power);
        Vec3<Real> p =
            space::from_spherical(raised, power * space::colatitude(in.point3()), power * in.angle());
        p = {into(kind, p.x), into(kind, p.y), into(kind, p.z)};
        Parts<Real> image{};
        Parts<Real> bottom{};
        for (int i = 0; i < most_iterations && Real(i) < iterations; ++i) {
            bottom = linear(in.constants + 8, p);
            image = norm(bottom) == 0 ? Parts<Real>{} : times(linear(in.constants, p), inverse(bottom));
            p = {image.i, image.j, image.k};
        }
        p = {out_of(kind, p.x), out_of(kind, p.y), out_of(kind, p.z)};

        const Real root = pow(length(p), inward);
        const Real longitude = (angle_of(p.xy()) + two_pi<Real> * floor(power * in.random())) / floor(power);
        const Real from_z = (space::colatitude(p) + two_pi<Real> * floor(power * in.random())) / floor(power);
        const Vec3<Real> result = space::from_spherical(root, from_z, longitude);
        Real& color = in.state.color;
        if (color_mode == 1) color = raised * inward / 10;
        if (color_mode == 2) color = (image.real + 1) / 2;
        if (color_mode == 3) color = atan(sqrt(norm(bottom))) / half_pi<Real>;
        if (color_mode == 4) color = root > Real(1e-8) ? (result.z / root + 1) / 2 : Real(0.5);
        if (color_mode == 5) color = radius > Real(1e-8) ? atan2(root, radius) / half_pi<Real> : Real(0.5);
        if (color_mode == 6) color = fraction((longitude - in.angle()) / two_pi<Real>);
        return in.weight * result;
    }
};

}  // namespace flambeau::variations
