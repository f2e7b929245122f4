// Variations that keep the points of a solid fractal, which are those whose orbits stay near the origin.
#pragma once

#include "genome/variations/shared/space.h"
#include "genome/variations/shared/step_state.h"

namespace flambeau::variations {

namespace escape_time {

inline constexpr int most_iterations = 250;
inline constexpr Parameter iterations{"iterations", 12, whole(3, 12), rounded(0, most_iterations)};
inline constexpr Parameter bailout{"bailout", 16, real(4, 20)};
inline constexpr Parameter scale_x{"scaleX", 1, real(0.7, 1.3)};
inline constexpr Parameter scale_y{"scaleY", 1, real(0.7, 1.3)};
inline constexpr Parameter scale_z{"ScaleZ", 1, real(0.7, 1.3)};
inline constexpr Parameter color{"color", 1, real(0.3, 1), between(0, 1)};

template <class Real>
struct Outcome {
    Vec3<Real> point;
    Real last_size = 0;  ///< The size of the orbit when it was last within the bailout.
    bool was_within = false, ends_within = false;
};

/// Calls `advance` for each iteration, which returns the orbit's size. The point is multiplied by the weight
/// each time that this is within the bailout, and by zero each time that it is not.
template <class Real, class Advance>
FLAMBEAU_INLINE Outcome<Real> iterate(Vec3<Real> point, Real weight, Real count, Real limit,
                                      Advance advance) {
    Outcome<Real> outcome{point};
    for (int i = 0; i < most_iterations && Real(i) < count; ++i) {
        const Real size = advance();
        outcome.ends_within = size < limit;
        outcome.point = outcome.ends_within ? weight * outcome.point : Vec3<Real>{};
        if (outcome.ends_within) {
            outcome.was_within = true;
            outcome.last_size = size;
        }
        // An orbit can come back within the bailout, but not after it overflows.
        if (!(size < Real(infinity()))) break;
    }
    return outcome;
}

/// Returns the point, and colours it by its orbit's last size.
template <class Real, class Random>
FLAMBEAU_INLINE Vec3<Real> colored(const Input<Real, Random>& in, const Outcome<Real>& outcome, Real gain) {
    if (outcome.was_within) in.state.color = gain * sin(outcome.last_size);
    return outcome.point;
}

/// Crops by a map of the orbit, to which the scaled point is added each time. The constants begin with the
/// iterations, the bailout, the three scales and the colour's gain.
template <class Real, class Random, class Step>
FLAMBEAU_INLINE Vec3<Real> crop(const Input<Real, Random>& in, const Real* constants, Vec3<Real> point,
                                Step step) {
    const Vec3<Real> start = space::scaled(point, space::vector_at(constants + 2));
    Vec3<Real> orbit = start;
    const auto advance = [&]() FLAMBEAU_INLINE_LAMBDA { return step(orbit, start); };
    return colored(in, iterate(point, in.weight, constants[0], constants[1], advance), constants[5]);
}

}  // namespace escape_time

struct EscapeTimeCrop : Variation {
    static constexpr Stage stage = Stage::post;
    static constexpr u32 uses = uses_z | uses_color;
    static constexpr bool is_scalar = true;
};

struct PostMandelbulb3dCrop : EscapeTimeCrop {
    static constexpr const char* name = "post_mandelbulb3d_crop";
    static constexpr About about{
        "Hides the points outside a Mandelbulb. If `filled`, it tries random points of a cube instead.",
        "Whittaker Courtney"};
    static constexpr Parameter parameters[] = {{"power", 9, whole(2, 9)},
                                               {"xz", 0, real(0, 0.3)},
                                               escape_time::iterations,
                                               {"bailout", 2, real(1.5, 4)},
                                               {"filled", 0, whole(0, 1), rounded(0, 1)}};
    static constexpr int draws = 3;
    static constexpr u32 uses = uses_z | uses_color | uses_hiding;

    FLAMBEAU_SOLID_FORMULA {
        const Real power = in.constants[0];
        const Real widening = in.constants[1];
        const auto [count, bailout, is_filled] = take_from<3>(in.constants + 2).all;
        const Vec3<Real> drawn =
            Vec3<Real>{in.random(), in.random(), in.random()} - Vec3<Real>{0.5, 0.5, 0.5};
        const Vec3<Real> point = choose(is_filled != 0, 2 * (in.weight + 1) * drawn, in.point3());
        if (count == 0) return point;
        Vec3<Real> p = point;
        const auto outcome =
            escape_time::iterate(point, in.weight, count, bailout, [&]() FLAMBEAU_INLINE_LAMBDA {
                const Real from_y = atan2(length(Vec2<Real>{p.x, p.z}) + widening, p.y);
                const Vec3<Real> raised =
                    space::from_spherical(pow(length(p), power), power * from_y, power * atan2(p.x, p.z));
                p = p + Vec3<Real>{raised.y, raised.z, raised.x};
                return length(p);
            });
        in.state.color = min(8 / count, Real(1));
        in.state.is_hidden = !outcome.ends_within;
        return outcome.point;
    }
};

struct PostMandelbox3dCrop : EscapeTimeCrop {
    static constexpr const char* name = "post_mandelbox3d_crop";
    static constexpr About about{"Hides the points outside a Mandelbox.", "Whittaker Courtney"};
    static constexpr Parameter parameters[] = {{"scale", 2, real(1.5, 3)},
                                               {"radius", 0.5, real(0.3, 0.8)},
                                               {"f", 1, real(0.8, 1.2)},
                                               escape_time::iterations,
                                               escape_time::bailout};
    static constexpr u32 uses = uses_z | uses_hiding;

    FLAMBEAU_SOLID_FORMULA {
        const auto [count, bailout] = take_from<2>(in.constants + 3).all;
        const Vec3<Real> start = 6 * in.point3();
        Vec3<Real> p = start;
        const auto outcome =
            escape_time::iterate(in.point3(), in.weight, count, bailout, [&]() FLAMBEAU_INLINE_LAMBDA {
                const auto [scale, radius, gain] = take<3>(in).all;
                p = gain * space::folded(p, Real(1));
                const Real size = length(p);
                p = scale / square(size < radius ? radius : min(size, Real(1))) * p + start;
                return size;
            });
        if (count != 0) in.state.is_hidden = !outcome.ends_within;
        return outcome.point;
    }
};

struct PostAexionCrop : EscapeTimeCrop {
    static constexpr const char* name = "post_aexion_crop";
    static constexpr About about{
        "Colours the points of Aexion's fractal, and sends the others to the origin.", "Jesus Sosa"};
    static constexpr Parameter parameters[] = {
        {"Iters", 100, whole(3, 20), rounded(1, escape_time::most_iterations)},
        {"cadd", -0.8, real(-1.2, -0.4)},
        {"bailout", 10, real(4, 20)},
        escape_time::scale_x,
        escape_time::scale_y,
        escape_time::scale_z,
        escape_time::color};

    FLAMBEAU_SOLID_FORMULA {
        const auto [count, offset, bailout, scale_x, scale_y, scale_z, gain] = take<7>(in).all;
        const Vec3<Real> start{abs(in.x + in.y + in.z) + offset, abs(in.z - in.x - in.y) + offset,
                               abs(in.y - in.x - in.z) + offset};
        const Vec3<Real> added = space::scaled(start, {scale_x + 1, scale_y + 1, scale_z + 1});
        // The fourth coordinate is the same after every iteration.
        const Real fourth = abs(in.x - in.y - in.z) + offset;
        Vec3<Real> p = space::scaled(start, start);
        Real w = square(fourth);
        const auto advance = [&]() FLAMBEAU_INLINE_LAMBDA {
            const Real difference = square(p.x) - square(p.y);
            p = added + Vec3<Real>{2 * w * p.z + difference, 2 * w * p.z - difference,
                                   square(p.z) - square(w) + 2 * p.x * p.y};
            w = 2 * fourth;
            return sqrt(dot(p, p) + square(w));
        };
        return escape_time::colored(in, escape_time::iterate(in.point3(), in.weight, count, bailout, advance),
                                    gain);
    }
};

/// Despite its name it is a regular step, which acts on the sum so far.
struct PostBulbtorusCrop : EscapeTimeCrop {
    static constexpr const char* name = "post_bulbtorus_crop";
    static constexpr About about{
        "Colours the sum so far if it is in a ring-shaped Mandelbulb, and otherwise clears it.",
        "Jesus Sosa"};
    static constexpr Parameter parameters[] = {{"power1", 9, whole(2, 9)}, {"power2", 9, whole(2, 9)},
                                               escape_time::iterations,    escape_time::bailout,
                                               escape_time::scale_x,       escape_time::scale_y,
                                               escape_time::scale_z,       {"color", 1, real(0.3, 1)}};
    static constexpr Stage stage = Stage::regular;
    static constexpr u32 uses = uses_z | uses_color | uses_sum;

    FLAMBEAU_SOLID_FORMULA {
        const Vec3<Real> point = in.so_far();
        discard_sum(in.state);
        return escape_time::crop(
            in, in.constants + 2, point, [&](Vec3<Real>& p, Vec3<Real> start) FLAMBEAU_INLINE_LAMBDA {
                const auto [around, across] = take<2>(in).all;
                const Real from_ring = length(Vec2<Real>{length(p.xy()) - Real(1.5), p.z});
                const SinCos<Real> tilt = sincos(across * space::colatitude(p));
                p = start + with_z(from_polar(tilt.sin * pow(from_ring, around), around * angle_of(p.xy())),
                                   tilt.cos * pow(from_ring, across));
                return length(p);
            });
    }
};

struct PostBristorbrotCrop : EscapeTimeCrop {
    static constexpr const char* name = "post_bristorbrot_crop";
    static constexpr About about{
        "Colours the points of Bristor's solid Mandelbrot set, and sends the others to the origin.",
        "Jesus Sosa"};
    static constexpr Parameter parameters[] = {escape_time::iterations, escape_time::bailout,
                                               escape_time::scale_x,    escape_time::scale_y,
                                               escape_time::scale_z,    escape_time::color};

    FLAMBEAU_SOLID_FORMULA {
        return escape_time::crop(in, in.constants, in.point3(),
                                 [](Vec3<Real>& p, Vec3<Real> start) FLAMBEAU_INLINE_LAMBDA {
                                     p = start + Vec3<Real>{square(p.x) - square(p.y) - square(p.z),
                                                            p.y * (2 * p.x - p.z), p.z * (2 * p.x + p.y)};
                                     return length(p);
                                 });
    }
};

struct PostBenesiCrop : PostBristorbrotCrop {
    static constexpr const char* name = "post_benesi_crop";
    static constexpr About about{
        "Colours the points of Benesi's fractal, and sends the others to the origin.", "Jesus Sosa"};

    FLAMBEAU_SOLID_FORMULA {
        return escape_time::crop(
            in, in.constants, in.point3(), [](Vec3<Real>& p, Vec3<Real> start) FLAMBEAU_INLINE_LAMBDA {
                const Vec2<Real> across{p.y, p.z};
                const Real radius = length(across);
                const Real along = square(p.x) - square(radius);
                const Vec2<Real> doubled = -2 * abs(p.x) / radius * product(across, across);
                p = start + Vec3<Real>{start.x < 0 || p.x < radius ? along : -along, doubled.x, doubled.y};
                return length(p);
            });
    }
};

/// The three angles turn the orbit only to measure its length, and so have no effect.
struct PostCoastalbrotCrop : EscapeTimeCrop {
    static constexpr const char* name = "post_coastalbrot_crop";
    static constexpr About about{
        "Colours the points of a fractal of nested sines, and sends the others to the origin.", "Jesus Sosa"};
    static constexpr Parameter parameters[] = {
        escape_time::iterations,   escape_time::bailout,     escape_time::scale_x,
        escape_time::scale_y,      escape_time::scale_z,     escape_time::color,
        {"alpha", 0, real(0, 90)}, {"beta", 0, real(0, 90)}, {"gamma", 0, real(0, 90)}};

    template <class Real>
    FLAMBEAU_INLINE static Real wave(Real x) {
        return sincos_near(sincos_near(sin(pi<Real> * (x + Real(1.0 / 3)))).sin).sin;
    }

    FLAMBEAU_SOLID_FORMULA {
        return escape_time::crop(
            in, in.constants, in.point3(), [](Vec3<Real>& p, Vec3<Real> start) FLAMBEAU_INLINE_LAMBDA {
                p = start + Vec3<Real>{wave(p.x), wave(p.y), wave(p.z) * pow(length(p), Real(8.7))};
                return length(p);
            });
    }
};

struct PostAsurfCrop : EscapeTimeCrop {
    static constexpr const char* name = "post_asurf_crop";
    static constexpr About about{
        "Colours the points of the Amazing Surface, a turned Mandelbox, and sends the others to the origin.",
        "Jesus Sosa"};
    static constexpr Parameter parameters[] = {escape_time::iterations,
                                               escape_time::bailout,
                                               escape_time::scale_x,
                                               escape_time::scale_y,
                                               {"scaleZ", 1, real(0.7, 1.3)},
                                               escape_time::color,
                                               {"mode", 1, whole(0, 1), rounded(0, 1)},
                                               {"angle", 0, real(-45, 45)},
                                               {"rot_x", 0, real(-1, 1)},
                                               {"rot_y", 0, real(-1, 1)},
                                               {"rot_z", 1, real(0.5, 1)},
                                               {"minR", 0.25, real(0.1, 0.5)},
                                               {"maxR", 1, real(0.7, 1.3)}};

    FLAMBEAU_SOLID_FORMULA {
        const Vec3<Real> direction = space::vector_at(in.constants + 8);
        const Vec3<Real> axis = 1 / length(direction) * direction;
        const SinCos<Real> turn = sincos(degree<Real> * in.constants[7]);
        return escape_time::crop(in, in.constants, in.point3(),
                                 [&](Vec3<Real>& p, Vec3<Real> start) FLAMBEAU_INLINE_LAMBDA {
                                     const auto [inner, outer] = take_from<2>(in.constants + 11).all;
                                     const Vec3<Real> folded = space::folded(p, Real(1));
                                     p = with_z(folded.xy(), in.constants[6] == 0 ? folded.z : p.z);
                                     const Real size = length(p);
                                     if (size < inner || size < outer) p = outer / max(size, inner) * p;
                                     p = start + turn.cos * p + turn.sin * space::cross(axis, p) +
                                         (1 - turn.cos) * dot(axis, p) * axis;
                                     return dot(p, p);
                                 });
    }
};

}  // namespace flambeau::variations
