#include "genome/variations/fractals/klein_group.h"

#include <array>
#include <complex>

#include "genome/variations/table_builder.h"

namespace flambeau::variations {
namespace {

using Trace = std::complex<double>;
using Generators = std::array<std::array<Trace, 4>, 2>;

// Where a trace is 2 the discriminant lies on the square root's cut, and rounding picks the root. So a square
// is rounded as JWildfire rounds it.
Trace polar_square(Trace z) {
    const double larger = max(abs(z.real()), abs(z.imag()));
    const double smaller = min(abs(z.real()), abs(z.imag()));
    if (smaller == 0) return square(z.real()) - square(z.imag());
    const Vec2<double> result =
        from_polar(square(larger * sqrt(1 + square(smaller / larger))), 2 * std::arg(z));
    return {result.x, result.y};
}

Generators klein_generators(int recipe, Trace a, Trace b) {
    constexpr Trace i{0, 1};
    // The commutator's trace is -2, which gives the trace of the maps' product by Markov's identity.
    const Trace ab =
        (a * b - std::sqrt(polar_square(-a * b) - 4.0 * (polar_square(a) + polar_square(b)))) / 2.0;
    const std::array<Trace, 4> maskit{-i * a, -i, -i, 0};
    const std::array<Trace, 4> riley{1, 0, a, 1};
    switch (recipe) {
        case 1: return {maskit, {1, 2, 0, 1}};
        case 2: return {{{a - b / ab, a / (ab * ab), a, b / ab}, {b - a / ab, -b / (ab * ab), -b, a / ab}}};
        case 3: return {riley, {1, 2, 0, 1}};
        case 4: return {riley, {1, b, 0, 1}};
        case 5: return {maskit, {1, b, 0, 1}};
        case 6: return {maskit, {1, {2 * cos(pi<double> / b.real()), b.imag()}, 0, 1}};
        default: break;
    }
    const Trace z = (ab - 2.0) * b / (b * ab - 2.0 * a + 2.0 * i * ab);
    const Trace shared = a * ab - 2.0 * b;
    return {{{a / 2.0, (shared + 4.0 * i) / ((2.0 * ab + 4.0) * z), (shared - 4.0 * i) * z / (2.0 * ab - 4.0),
              a / 2.0},
             {b / 2.0 - i, b / 2.0, b / 2.0, b / 2.0 + i}}};
}

}  // namespace

void KleinGroup::build(TableBuilder& builder) {
    const auto [a_re, a_im, b_re, b_im, recipe, avoids_reversal] = builder.take<6>().all;
    builder.constants = {avoids_reversal};
    for (const auto& [a, b, c, d] : klein_generators(to_int(recipe), {a_re, a_im}, {b_re, b_im})) {
        for (const Trace entry : {a, b, c, d, d, -b, -c, a})
            builder.constants.insert(builder.constants.end(), {entry.real(), entry.imag()});
    }
}

}  // namespace flambeau::variations
