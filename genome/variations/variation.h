// What a variation is made of. Each is a struct derived from `Variation`, kept in its family's folder and
// listed in list.h. It has a `name`, which is its attribute in a flame file, an `about` for the manual, and a
// formula: scalar code over `Real`, with the weight applied. It may also hide any member of `Variation`, and
// have:
//
//   parameters       an array of `Parameter`
//   prepare          constants worked out once, in double; without it they are the parameters
//   resources        an array of `Resource`
//   build            in place of `prepare`, a host function that also makes a table (see table.h)
//   jwildfire_defaults, fractorium_defaults
//                    arrays of `Setting`, where that program has other defaults than `parameters`; a name
//                    after `pre_` or `post_` counts at that stage
//   flam3_identity   an array of `Setting` with which the variation leaves points in place, if flam3 pads
//                    a morph with it
//   cuburn_identity  the same for cuburn
//
// The CPU vectorises the formula, so it chooses between values with `?:` and has no loops, unless it
// `is_scalar`. Every loop has a fixed limit, whatever the point and the parameters.
#pragma once

#include "genome/variations/geometry.h"
#include "genome/variations/parameter.h"

namespace flambeau {

/// Pre steps replace the point in turn, regular steps are summed, and post steps replace that sum in turn.
enum class Stage : u8 { pre, regular, post };

/// How flam3's variations keep from dividing by zero.
enum class Guards : u8 {
    flam3,  ///< Some divisors get `epsilon` added, which bounds the result. The rest have no guard.
    zero,   ///< Each is guarded against an exact zero alone, so the origin stays where it is.
};

namespace variations {

/// flam3's guard against division by zero.
template <class Real>
inline constexpr Real epsilon = Real(1e-10);

/// A guard against zero alone. A quotient of it still fits the type.
template <class Real>
inline constexpr Real least_guard = Real(sizeof(Real) == sizeof(float) ? 1e-30 : 1e-300);

/// A fixed number of values, to take apart with a structured binding.
template <class Real, int Count>
struct Values {
    Real all[Count];
};

template <class... More>
Values(double, More...) -> Values<double, 1 + sizeof...(More)>;

/// What `prepare` is given.
struct Setup {
    double weight;
    const double* constants;  ///< The parameters, in their declared order and within their limits.
    AffineMap<double> affine;
    Stage stage = Stage::regular;
    Guards guards = Guards::flam3;
    bool weights_z = false;  ///< A solid formula that follows it must do so itself.

    /// What to add to a divisor, given what flam3 adds.
    double guard(double flam3s) const { return guards == Guards::flam3 ? flam3s : least_guard<double>; }
};

// What a formula needs beyond x and y. Flames that use none of it get the smaller walkers and kernels.
inline constexpr u32 uses_z = 1;  ///< Some z changes the x, y, colour or hiding that it gives.
inline constexpr u32 uses_color = 2;
inline constexpr u32 uses_sum = 4;
inline constexpr u32 uses_entry = 8;
inline constexpr u32 uses_hiding = 16;
inline constexpr u32 uses_memory = 32;
inline constexpr u32 uses_paint = 64;
inline constexpr u32 uses_scratch = 128;
inline constexpr u32 uses_subflame =
    256;  ///< It has two memories, in which shared/subflame_sample.h finds a sample.

inline constexpr int memory_size = 4;

/// What a walker carries if its colour is more than a place in the palette. shared/paint.h packs the words.
struct alignas(16) Paint {
    u32 rgb = 0;
    float material = 0;
    u32 gamma_contrast = 0, saturation_hue = 0;
};

/// What a step leaves for a later step of the same xform.
template <class Real>
struct Scratch {
    Vec3<Real> source;  ///< The point that the xform was given.
    Vec3<Real> sum;     ///< The sum so far, while a post step acts within it.
    Real color;         ///< The colour before the variations.
    Real field;         ///< The value of the xform's weighting field.
};

/// A point's state between the steps of an xform. A formula may touch the members that it `uses`.
template <class Real>
struct StepState {
    Vec3<Real> sum;    ///< The sum of the steps so far on this point. The formula's result is added to it.
    Vec3<Real> entry;  ///< For a post step, the point that the regular steps were given.
    Real color;
    bool is_hidden;  ///< A point stays hidden, through later xforms, until a formula shows it again.
    Real* memory;    ///< `memory_size` values that the step left here for an earlier point. NaN at first.
    Stage stage;
    Paint paint{};
    Scratch<Real> scratch{};
};

/// What a formula is given.
template <class Real, class Random>
struct Input {
    Real x, y, z, weight;
    const Real* constants;
    Random& random;  ///< Each call draws a uniform number in [0, 1).
    StepState<Real>& state;

    FLAMBEAU_INLINE Vec2<Real> point() const { return {x, y}; }
    FLAMBEAU_INLINE Vec3<Real> point3() const { return {x, y, z}; }

    /// The sum for a regular step, and the point for any other. It uses the sum.
    FLAMBEAU_INLINE Vec3<Real> so_far() const {
        const bool is_regular = state.stage == Stage::regular;
        return {is_regular ? state.sum.x : x, is_regular ? state.sum.y : y, is_regular ? state.sum.z : z};
    }

    FLAMBEAU_INLINE Real radius_squared() const { return x * x + y * y; }
    FLAMBEAU_INLINE Real radius() const { return math::sqrt(radius_squared()); }

    /// The point's angle from the x axis, as usual.
    FLAMBEAU_INLINE Real angle() const { return math::atan2(y, x); }

    /// The point's angle from the y axis, as the oldest variations have it.
    FLAMBEAU_INLINE Real bearing() const { return math::atan2(x, y); }

    /// A roughly normal number, with mean 0 and variance 1/3. It takes four draws.
    FLAMBEAU_INLINE Real random_bell() const {
        Real sum = random() - 2;
        sum += random();
        sum += random();
        return sum + random();
    }

    /// A random unit vector. It takes one draw.
    FLAMBEAU_INLINE Vec2<Real> random_direction() const {
        const SinCos<Real> turn = sincos_near(two_pi<Real> * random());
        return {turn.cos, turn.sin};
    }
};

template <int Count, class Real>
FLAMBEAU_INLINE Values<Real, Count> take_from(const Real* constants) {
    Values<Real, Count> values{};
    FLAMBEAU_UNROLL
    for (int i = 0; i < Count; ++i) values.all[i] = constants[i];
    return values;
}

/// The first values of a `Setup` or an `Input`: `const auto [low, high] = take<2>(in).all;`.
template <int Count, class Source>
FLAMBEAU_INLINE auto take(const Source& source) {
    return take_from<Count>(source.constants);
}

// Programs that give one name different formulas.
inline constexpr u32 in_apophysis = 1;
inline constexpr u32 in_fractorium = 2;
inline constexpr u32 in_jwildfire = 4;

// A variation's traits. These say that it changes z and nothing else.
inline constexpr u32 sets_only_z = 1;      ///< A flame whose z is never seen skips it.
inline constexpr u32 adds_only_z = 2;      ///< Such a flame skips it where its result is added to the point.
inline constexpr u32 is_height_field = 4;  ///< It gives only a z, but is never skipped.
inline constexpr u32 flattens_z = 8;       ///< It removes depth, and so comes last in a sum.

// These say how a morph pads the flame that lacks an xform, where the other's xform has this variation. They
// are flam3's and cuburn's rules, and so count for flam3's variations alone.
inline constexpr u32 has_hole = 16;            ///< A plain identity would drag its hole across the picture.
inline constexpr u32 has_hole_in_cuburn = 32;  ///< Only cuburn counts it as having a hole.
inline constexpr u32 pads_with_axes_exchanged = 64;  ///< It is the identity after x and y are exchanged.
inline constexpr u32 lends_one_parameter = 128;      ///< flam3 copies only its first parameter.

// These say how the files of Apophysis and Fractorium treat its z. Before they had `flatten`, an xform kept z
// only if it had an `old_3d` variation.
inline constexpr u32 weights_z_in_apophysis = 256;  ///< Apophysis's files get `weights_z`.
inline constexpr u32 old_3d = 512;                  ///< It kept z under its plain name.
inline constexpr u32 old_3d_as_pre = 1024;          ///< It kept z with `pre_` before its name.
inline constexpr u32 old_3d_as_post = 2048;         ///< It kept z with `post_` before its name.

// These say that it is a pair of steps round the sum. Its stage is post, and at the stage pre it is the
// first.
inline constexpr u32 is_prepost = 4096;
inline constexpr u32 begins_in_sum =
    8192;  ///< The first step is added to the sum, and leaves the point alone.

/// Part of its result does not follow the weight, so in JWildfire's files it counts even at a weight of zero.
inline constexpr u32 acts_without_weight = 16384;

inline constexpr u32 drops_z_in_jwildfire = 32768;  ///< It gives no z even in a flame with `preserve_z`.

/// What the manual says of a variation.
struct About {
    const char* description;  ///< One line on what the variation does to the picture.
    const char* origin;       ///< The formula's author, or its program if no author is known.

    // A constructor makes it an error to leave either out.
    FLAMBEAU_HD constexpr About(const char* its_description, const char* its_origin)
        : description(its_description), origin(its_origin) {}
};

struct Variation {
    /// The most times that the formula calls `in.random()`.
    static constexpr int draws = 0;

    /// Where in the xform it acts unless a flame says otherwise.
    static constexpr Stage stage = Stage::regular;

    /// The `uses_` flags and the traits above that hold for it.
    static constexpr u32 uses = 0;
    static constexpr u32 traits = 0;

    /// A flat formula's z is the weight times the point's. Otherwise it gives none as a regular step, and
    /// leaves z alone as any other. A genome may overrule both.
    static constexpr bool weights_z = false;

    /// As a pre or post step it is added to the point, as suits a shape that ignores the point.
    static constexpr bool is_added = false;

    /// A solid formula gives a z. `FLAMBEAU_SOLID_FORMULA` sets this.
    static constexpr bool is_solid = false;

    /// A scalar formula may loop and branch, and the CPU runs it for one point at a time.
    static constexpr bool is_scalar = false;

    /// If not zero, only these programs' files mean this formula by the name.
    static constexpr u32 meant = 0;

    static constexpr Caveat caveat{};

    /// Other names for it, and other prefixes of its parameters, with spaces between.
    static constexpr const char* aliases = "";
    static constexpr const char* prefixes = "";
};

/// A variation whose one constant is the guard of its divisor, where flam3 has one.
struct Guarded : Variation {
    static auto prepare(const Setup& setup) { return Values{setup.guard(epsilon<double>)}; }
};

/// A variation whose one constant is the guard of its divisor, where flam3 has none.
struct GuardedBeyondFlam3 : Variation {
    static auto prepare(const Setup& setup) { return Values{setup.guard(0)}; }
};

/// These open the definition of a formula, whose argument is `in`. A flat one gives x and y, and a solid one
/// z too.
#define FLAMBEAU_FORMULA                \
    template <class Real, class Random> \
    FLAMBEAU_INLINE static Vec2<Real> apply(const Input<Real, Random>& in)
#define FLAMBEAU_SOLID_FORMULA             \
    static constexpr bool is_solid = true; \
    template <class Real, class Random>    \
    FLAMBEAU_INLINE static Vec3<Real> apply(const Input<Real, Random>& in)

/// Adds the formula's result to the state's sum.
template <class Definition, class Real, class Random>
FLAMBEAU_INLINE void add_formula(const Input<Real, Random>& in) {
    const auto result = Definition::apply(in);
    in.state.sum.x += result.x;
    in.state.sum.y += result.y;
    if constexpr (Definition::is_solid) in.state.sum.z += result.z;
}

}  // namespace variations
}  // namespace flambeau
