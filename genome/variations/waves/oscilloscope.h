// Variations that turn over the band under a wave.
#pragma once

#include "genome/variations/shared/functions.h"

namespace flambeau::variations {

struct Oscilloscope : Variation {
    static constexpr const char* name = "oscilloscope";
    static constexpr About about{"Mirrors the band under a damped cosine in the x axis.", "flam3"};
    static constexpr const char* prefixes = "oscope";
    static constexpr Parameter parameters[] = {{"separation", 1, real(0, 2)},
                                               {"frequency", pi<double>, real(-pi<double>, pi<double>)},
                                               {"amplitude", 1, real(1, 3)},
                                               {"damping", 0, real(0, 1)}};

    FLAMBEAU_FORMULA {
        const auto [separation, frequency, amplitude, damping] = take<4>(in).all;
        const Real trace =
            amplitude * exp(-abs(in.x) * damping) * cos(two_pi<Real> * frequency * in.x) + separation;
        return in.weight * Vec2<Real>{in.x, abs(in.y) <= trace ? -in.y : in.y};
    }
};

struct Oscilloscope2 : Variation {
    static constexpr const char* name = "oscilloscope2";
    static constexpr About about{"Gives a half turn to the band under a wavering cosine.", "dark-beam"};
    static constexpr const char* prefixes = "osco2";
    static constexpr Parameter parameters[] = {{"separation", 1, real(0, 2), at_least(0)},
                                               {"frequencyx", pi<double>, real(0.5, 4)},
                                               {"frequencyy", pi<double>, real(0.5, 4)},
                                               {"amplitude", 1, real(0.5, 2)},
                                               {"perturbation", 1, real(0, 2)},
                                               {"damping", 0, real(0, 1)}};

    FLAMBEAU_FORMULA {
        const auto [separation, frequency_x, frequency_y, amplitude, waver, damping] = take<6>(in).all;
        const Real phase = two_pi<Real> * frequency_x * in.x + waver * sin(two_pi<Real> * frequency_y * in.y);
        const Real trace = amplitude * exp(-abs(in.x) * damping) * cos(phase) + separation;
        return (abs(in.y) <= trace ? -in.weight : in.weight) * in.point();
    }
};

struct Minkowskope : Variation {
    static constexpr const char* name = "minkowskope";
    static constexpr About about{
        "Gives a half turn to the band under a wave that is made of Minkowski's question mark function.",
        "dark-beam"};
    static constexpr const char* prefixes = "mskope";
    static constexpr Parameter parameters[] = {
        {"separation", 0.5, real(0.2, 1.5)}, {"frequencyx", -2, real(-8, 8)}, {"frequencyy", 2, real(-8, 8)},
        {"amplitude", 0.5, real(0.2, 1.5)},  {"perturbation", 1, real(0, 2)}, {"damping", 0, real(0, 1)}};
    static constexpr bool is_scalar = true;

    FLAMBEAU_FORMULA {
        const auto [separation, frequency_x, frequency_y, amplitude, perturbation, damping] = take<6>(in).all;
        const Real slope = frequency_x <= 0 ? Real(1) : Real(0);
        const Real phase = frequency_x * in.x / 2 + perturbation * wave(frequency_y * in.y / 2, slope);
        const Real edge = separation + amplitude * exp(-damping * abs(in.x)) * wave(phase - 1, slope);
        return (abs(in.y) <= edge ? -in.weight : in.weight) * in.point();
    }

private:
    /// Minkowski's function on [0, 1]. Each step down the Stern-Brocot tree gives a binary digit.
    template <class Real>
    FLAMBEAU_INLINE static Real question_mark(Real x) {
        // The distances to the two bounding fractions, each times its denominator.
        Real below = x;
        Real above = 1 - x;
        Real digit = 1;
        Real sum = 0;
        for (int i = 0; i < 20; ++i) {
            digit /= 2;
            const bool goes_right = below >= above;
            sum += goes_right ? digit : 0;
            below -= goes_right ? above : 0;
            above -= goes_right ? 0 : below;
        }
        return sum + digit;
    }

    /// An odd wave with period 4. Its quarter is the question mark, less a line of this slope.
    template <class Real>
    FLAMBEAU_INLINE static Real wave(Real x, Real slope) {
        const Real triangle = abs(wrap(x - 1, Real(4)) - 2) - 1;
        return -side(triangle) * (question_mark(abs(triangle)) - slope * abs(triangle));
    }
};

}  // namespace flambeau::variations
