#include "genome/easing.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace flambeau {

double eased(Easing easing, double share) {
    const double t = std::clamp(share, 0.0, 1.0);
    const double left = 1 - t;
    constexpr double pull = 1.70158;  // This makes the overshoot a tenth.
    switch (easing) {
        case Easing::step: return std::floor(t);
        case Easing::ease_in: return t * t;
        case Easing::ease_out: return 1 - left * left;
        case Easing::ease_in_out: return hermite(t, 1, 0, 0);
        case Easing::cubic_in: return t * t * t;
        case Easing::cubic_out: return 1 - left * left * left;
        case Easing::cubic_in_out: return t < 0.5 ? 4 * t * t * t : 1 - 4 * left * left * left;
        case Easing::sine: return (1 - std::cos(std::numbers::pi * t)) / 2;
        case Easing::overshoot: return 1 - left * left * (left - pull * t);
        default: return share;
    }
}

double eased(Easing easing, double from, double to, double frame) {
    if (easing == Easing::step) return frame >= std::max(to - 0.5, (from + to) / 2) ? 1 : 0;
    return eased(easing, (frame - from) / (to - from));
}

double hermite(double share, double rise, double first_slope, double last_slope) {
    const double left = 1 - share;
    return rise * share * share * (3 - 2 * share) + share * left * (left * first_slope - share * last_slope);
}

}  // namespace flambeau
