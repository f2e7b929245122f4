// How a variation declares its parameters.
#pragma once

#include "base/math.h"

namespace flambeau::variations {

/// The values of a parameter that usually look good. Breeding draws from them and a slider spans them; any
/// other is still allowed.
struct UsualValues {
    double low, high;
    bool are_whole;
};

FLAMBEAU_HD constexpr UsualValues real(double low, double high) {
    return {low, high, false};
}

FLAMBEAU_HD constexpr UsualValues whole(double low, double high) {
    return {low, high, true};
}

inline constexpr double unlimited = 1.7976931348623157e308;

enum class Rounding : u8 { none, nearest, toward_zero };

/// What the variation's own program makes of a parameter before it uses it.
struct Limits {
    double low = -unlimited, high = unlimited;
    Rounding rounding = Rounding::none;
    bool avoids_zero = false;
    bool wraps = false;

    FLAMBEAU_HD double operator()(double value) const {
        if (wraps && value > high) return low + math::fmod(value - low, high - low);
        if (wraps && value < low) return high - math::fmod(high - value, high - low);
        double kept = rounding == Rounding::nearest ? math::floor(value + 0.5) : value;
        if (rounding == Rounding::toward_zero) kept = math::trunc(value);
        kept = math::clamp(kept, low, high);
        const double least = rounding == Rounding::none ? 0x1p-52 : 1;
        if (!avoids_zero || math::abs(kept) >= least) return kept;
        return value < 0 ? -least : least;
    }
};

FLAMBEAU_HD constexpr Limits between(double low, double high) {
    return {low, high};
}

FLAMBEAU_HD constexpr Limits at_least(double low) {
    return {low};
}

FLAMBEAU_HD constexpr Limits cyclic(double low, double high) {
    return {low, high, Rounding::none, false, true};
}

FLAMBEAU_HD constexpr Limits rounded(double low = -unlimited, double high = unlimited) {
    return {low, high, Rounding::nearest};
}

FLAMBEAU_HD constexpr Limits truncated(double low = -unlimited, double high = unlimited) {
    return {low, high, Rounding::toward_zero};
}

FLAMBEAU_HD constexpr Limits not_zero(Limits limits = {}) {
    limits.avoids_zero = true;
    return limits;
}

struct Parameter {
    const char*
        name;  ///< The name without the variation's prefix. Other programs' names follow, after spaces.
    double default_value;
    UsualValues usual;
    Limits limits = {};
};

/// Something other than a number that a variation is given, such as a text or a picture.
struct Resource {
    const char* name;  ///< The name without the variation's prefix.
    const char* default_value = "";
};

/// How the picture differs from that of the variation's own program. The reader warns of it.
struct Caveat {
    const char* text = nullptr;
    const char* parameter = nullptr;  ///< If there is one, the caveat holds only while it is not zero.
};

/// A value for the parameter that has this name, less the variation's prefix.
struct Setting {
    const char* parameter;
    double value;
};

}  // namespace flambeau::variations
