// A blur in the shape of a regular polygon, with stripes and a hole.
#pragma once

#include "genome/variations/shared/functions.h"

namespace flambeau::variations {

struct NBlur : Variation {
    static constexpr const char* name = "nBlur";
    static constexpr About about{"Fills a regular polygon, with stripes and a hole.", "FractalDesire"};
    static constexpr const char* prefixes = "nb";
    static constexpr Parameter parameters[] = {
        {"numEdges", 3, whole(3, 8), rounded(3)},           {"numStripes", 0, whole(-4, 4), rounded()},
        {"ratioStripes", 1, real(0.2, 1.8), between(0, 2)}, {"ratioHole", 0, real(0, 0.8), between(0, 1)},
        {"circumCircle", 0, whole(0, 1), rounded(0, 1)},    {"adjustToLinear", 1, whole(0, 1), rounded(0, 1)},
        {"equalBlur", 1, whole(0, 1), rounded(0, 1)},       {"exactCalc", 0, whole(0, 1), rounded(0, 1)},
        {"highlightEdges", 1, real(0.1, 3), at_least(0.1)}};
    static constexpr int draws = 5;
    static constexpr bool is_scalar = true;

    static auto prepare(const Setup& setup) {
        const auto [edges, stripes, ratio, hole, is_round, fits, is_even, wants_exact, highlight] =
            take<9>(setup).all;
        const double sector = two_pi<double> / edges;
        const double spanned = fmod(edges, 4.0) == 0 ? edges / 2 - 1 : floor(edges / 2);
        const double size = fits == 0 ? setup.weight : setup.weight / sin(sector * spanned / 2);
        const double is_exact = is_round == 0 ? wants_exact : 0;
        const double bias = (stripes < 0 ? 7.5 : 13) / pow(edges, 1.3) * (is_round == 0 ? highlight : 0.1);
        return Values{edges,
                      sector,
                      cos(sector / 2),
                      stripes,
                      stripes < 0 ? 2 - ratio : ratio,
                      bias,
                      0.5 / atan(bias / 2),
                      size,
                      is_exact == 0 ? hole : min(hole, 0.95),
                      is_round,
                      is_even,
                      is_exact};
    }

    /// Moves a place in [0, 1] along an edge onto a stripe. Stripes are centred on the corners unless their
    /// number is negative, and at a width of 1 are as wide as the gaps.
    template <class Real>
    FLAMBEAU_INLINE static Real striped(Real place, Real stripes, Real width) {
        if (stripes == 0) return place;
        const Real quarters = 4 * abs(stripes);
        const Real first = stripes < 0 ? 2 : 0;
        const Real center = first + 4 * nearest((place * quarters - first) / 4);
        const Real offset = place * quarters - center;
        // Each half of a gap lands on the half of the stripe beside it.
        Real reach = abs(offset) > 1 ? abs(offset) - 1 : abs(offset);
        if (width > 1) {
            reach *= width;
        } else if (reach > width) {
            reach = (reach - width) * width / (1 - width);
        }
        return (center + copysign(reach, offset)) / quarters;
    }

    FLAMBEAU_FORMULA {
        const auto [edges, sector, apothem, stripes, width, bias, bias_scale, size, hole, is_round, is_even,
                    is_exact] = take<12>(in).all;

        // The exact form keeps a direction in proportion to what the polygon holds along it.
        Stream<Real> random(in);
        Real angle = 0;
        Real outline = 1;
        for (int attempt = 0; attempt < 48; ++attempt) {
            const Real draw = random();
            const Real place =
                is_exact == 0 ? Real(0.5) + bias_scale * atan(bias * (draw - Real(0.5))) : draw;
            angle = sector * (striped(place, stripes, width) - Real(0.5));
            outline = apothem / sincos_near(angle).cos;
            if (is_exact == 0 || random() < (is_even == 0 ? outline : square(outline))) break;
        }
        angle += sector * floor(edges * in.random());

        const Real hole_share = is_even == 0 ? hole : square(hole);
        const Real first = lerp(is_exact * hole_share, Real(1), in.random());
        const Real second = in.random();
        const Real inner = hole * outline;
        const Real outer = is_round == 0 ? outline : Real(1);
        Real radius = outer * (is_even == 0 ? first : sqrt(first));
        if (radius < inner) radius = lerp(inner, outer, is_even == 0 ? second : sqrt(second));
        return swapped(from_polar(size * radius, angle));
    }
};

}  // namespace flambeau::variations
