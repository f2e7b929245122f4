// The period of a rose curve.
#pragma once

#include "genome/variations/shared/functions.h"

namespace flambeau::variations {

/// Returns the turns after which the rose r = cos(a / b * angle) + c closes, or 1 if it never does.
inline double rose_turns(double a, double b, double c) {
    const double k = a / b;
    if (k == floor(k)) return is_odd(k) && c == 0 ? 0.5 : 1;
    if (a != floor(a) || b != floor(b) || !(abs(a) + abs(b) < 0x1p31)) return 1;
    double divisor = abs(a);
    for (double rest = abs(b); rest != 0;) {
        const double next = fmod(divisor, rest);
        divisor = rest;
        rest = next;
    }
    return is_odd(a / divisor) && is_odd(b / divisor) ? b / divisor / 2 : b / divisor;
}

}  // namespace flambeau::variations
