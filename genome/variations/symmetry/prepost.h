// Pairs of steps round an xform's sum. The first bends the point, and the second bends the sum back, so that
// the variations between them act in the bent plane.
#pragma once

#include "genome/variations/renderer/space.h"

namespace flambeau::variations {

struct Prepost : Variation {
    static constexpr Stage stage = Stage::post;
    static constexpr u32 traits = is_prepost;
};

struct PrepostMobius : Prepost {
    static constexpr const char* name = "prepost_mobius";
    static constexpr About about{"Makes the other variations act within a Mobius map.", "Rick Sidwell"};
    static constexpr Parameter parameters[] = {{"re_a", 1, real(0.5, 1.5)}, {"re_b", 0, real(-1, 1)},
                                               {"re_c", 0, real(-1, 1)},    {"re_d", 1, real(0.5, 1.5)},
                                               {"im_a", 0, real(-1, 1)},    {"im_b", 0, real(-1, 1)},
                                               {"im_c", 0, real(-1, 1)},    {"im_d", 0, real(-1, 1)}};

    static Values<double, 9> prepare(const Setup& setup) {
        const auto [re_a, re_b, re_c, re_d, im_a, im_b, im_c, im_d] = take<8>(setup).all;
        if (setup.weight == 0) return {{1, 1, 0, 0, 0, 0, 0, 1, 0}};
        if (setup.stage == Stage::pre)
            return {{1 / setup.weight, re_d, im_d, -re_b, -im_b, -re_c, -im_c, re_a, im_a}};
        return {{setup.weight, re_a, im_a, re_b, im_b, re_c, im_c, re_d, im_d}};
    }

    FLAMBEAU_FORMULA {
        const auto [scale, re_a, im_a, re_b, im_b, re_c, im_c, re_d, im_d] = take<9>(in).all;
        const Vec2<Real> above = product(in.point(), {re_a, im_a}) + Vec2<Real>{re_b, im_b};
        const Vec2<Real> below = product(in.point(), {re_c, im_c}) + Vec2<Real>{re_d, im_d};
        return choose(dot(below, below) != 0, scale * quotient(above, below), in.point());
    }
};

struct PrepostAffine : Prepost {
    static constexpr const char* name = "prepost_affine";
    static constexpr About about{"Makes the other variations act in a scaled, turned and moved space.",
                                 "Rick Sidwell"};
    static constexpr u32 uses = uses_z;
    static constexpr Parameter parameters[] = {{"scale_x", 1, real(0.5, 2), not_zero()},
                                               {"scale_y", 1, real(0.5, 2), not_zero()},
                                               {"scale_z", 1, real(0.5, 2), not_zero()},
                                               {"yaw", 0, real(-90, 90)},
                                               {"pitch", 0, real(-90, 90)},
                                               {"roll", 0, real(-90, 90)},
                                               {"move_x", 0, real(-1, 1)},
                                               {"move_y", 0, real(-1, 1)},
                                               {"move_z", 0, real(-1, 1)}};

    static Values<double, 12> prepare(const Setup& setup) {
        if (setup.weight == 0) return {{1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0}};
        const double* const scales = setup.constants;
        const double* const moves = setup.constants + 6;
        const auto turn = [&](double& from, double& toward, int angle) {
            const Vec2<double> turned =
                rotated<double>({from, toward}, setup.constants[angle] * pi<double> / 180);
            from = turned.x;
            toward = turned.y;
        };
        Values<double, 12> rows{};
        for (int axis = 0; axis < 3; ++axis) {
            double unit[3] = {};
            unit[axis] = 1;
            turn(unit[0], unit[1], 3);
            turn(unit[1], unit[2], 4);
            turn(unit[0], unit[2], 5);
            const double scale = setup.weight * scales[axis];
            for (int other = 0; other < 3; ++other) {
                if (setup.stage == Stage::pre) {
                    rows.all[4 * axis + other] = unit[other] / scale;
                    rows.all[4 * axis + 3] -= unit[other] / scale * moves[other];
                } else {
                    rows.all[4 * other + axis] = unit[other] * scale;
                    rows.all[4 * other + 3] = moves[other];
                }
            }
        }
        return rows;
    }

    FLAMBEAU_SOLID_FORMULA { return mapped_in_space(in.constants, in.point3()); }
};

struct PrepostBlob : Prepost {
    static constexpr const char* name = "prepost_blob";
    static constexpr About about{"Makes the other variations act in a plane whose circles have lobes.",
                                 "Rick Sidwell"};
    static constexpr Parameter parameters[] = {
        {"low", 0.8, real(0.5, 1)}, {"high", 1.2, real(1, 1.5)}, {"waves", 6, whole(3, 9)}};

    FLAMBEAU_FORMULA {
        const auto [low, high, waves] = take<3>(in).all;
        const Real scale = lerp(Real(1), lerp(low, high, (1 + sin(waves * in.bearing())) / 2), in.weight);
        return (in.state.stage == Stage::pre ? 1 / scale : scale) * in.point();
    }
};

struct PrepostCirclize : Prepost {
    static constexpr const char* name = "prepost_circlize";
    static constexpr About about{"Makes the other variations act in a plane whose circles are polygons.",
                                 "Rick Sidwell"};
    static constexpr Parameter parameters[] = {{"n", 4, whole(3, 8), rounded(3, 50)},
                                               {"rotation", 45, real(0, 90)},
                                               {"reverse", 0, whole(0, 1), rounded(0, 1)}};

    static auto prepare(const Setup& setup) {
        const auto [sides, rotation, reverse] = take<3>(setup).all;
        const bool rounds = (setup.stage == Stage::pre) == (reverse == 0);
        return Values{pi<double> / sides, cos(pi<double> / sides), rotation * pi<double> / 180,
                      rounds ? 1.0 : 0.0};
    }

    FLAMBEAU_FORMULA {
        const auto [half_side, apothem, rotation, rounds] = take<4>(in).all;
        const Real reach = apothem / cos(wrap(in.angle() - rotation, 2 * half_side) - half_side);
        return lerp(Real(1), rounds != 0 ? 1 / reach : reach, in.weight) * in.point();
    }
};

struct Ringtile : Prepost {
    static constexpr const char* name = "ringtile";
    static constexpr About about{"Repeats a strip of the plane round a ring.",
                                 "Brad Stefanov and Whittaker Courtney"};
    static constexpr int draws = 2;
    static constexpr u32 traits = is_prepost | begins_in_sum;
    static constexpr Parameter parameters[] = {{"power", 5, real(2, 8)},
                                               {"tilesize", 0.5, real(0.2, 1)},
                                               {"width1", 0.5, real(0.2, 1)},
                                               {"width2", 0.3, real(0.1, 0.6)},
                                               {"outline", 1e-6, real(0.05, 0.5)}};

    FLAMBEAU_FORMULA {
        const auto [power, tile, scale, width, outline] = take<5>(in).all;
        const Real spread = in.random() < Real(0.5) ? power : -power;
        const Real row = nearest(spread * log(1 - in.random()));
        const Real folded = side(in.x) * (fmod(abs(in.x) + width, outline * width) - width);
        const Vec2<Real> tiled{scale * (abs(in.x) > width ? folded : in.x), tile * (in.y + row)};
        return choose(in.state.stage == Stage::post, from_polar(in.weight * exp(in.x), in.y), tiled);
    }
};

}  // namespace flambeau::variations
