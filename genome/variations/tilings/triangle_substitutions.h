// Substitution tilings, in which each of two kinds of triangle is cut into smaller ones of those kinds.
#pragma once

#include "genome/variations/shared/cell_noise.h"
#include "genome/variations/shared/shape_table.h"

namespace flambeau::variations {

/// A first round of cuts lays out the tiles. A second, by the tile's kind, patterns each and picks its
/// colour. A round makes `itt` cuts, and up to `depth` more where the triangle is not of the kind `eq`: all
/// of them, or if `on` only until it is. JWildfire's defaults are random.
struct DcTriTile : Variation {
    static constexpr const char* name = "dc_triTile";
    static constexpr About about{
        "Fills a triangle with a coloured Penrose, pinwheel or other substitution tiling.", "eralex61"};
    static constexpr const char* prefixes = "FiveFold";
    static constexpr Parameter parameters[] = {{"type Tiling", 1, whole(1, 6), truncated(1, 6)},
                                               {"t", 2, whole(1, 2), rounded(1, 2)},
                                               {"col1", 0.25, real(0.1, 0.45)},
                                               {"col2", 0.75, real(0.55, 0.9)},
                                               {"on", 0, whole(0, 1), truncated(0, 1)},
                                               {"itt", 3, whole(1, 5), rounded()},
                                               {"eq", 1, whole(1, 2), truncated(0, 2)},
                                               {"depth", 1, whole(0, 3), rounded()},
                                               {"on1", 0, whole(0, 1), truncated(0, 1)},
                                               {"itt1", 2, whole(0, 4), rounded()},
                                               {"eq1", 1, whole(1, 2), truncated(0, 2)},
                                               {"depth1", 1, whole(0, 3), rounded()},
                                               {"on2", 0, whole(0, 1), truncated(0, 1)},
                                               {"itt2", 2, whole(0, 4), rounded()},
                                               {"eq2", 1, whole(1, 2), truncated(0, 2)},
                                               {"depth2", 1, whole(0, 3), rounded()}};
    static constexpr int draws = 2;
    static constexpr u32 uses = uses_color;
    static constexpr bool is_scalar = true;
    static constexpr u32 traits = drops_z_in_jwildfire;

    static constexpr int most_pieces = 8, most_cuts = 48;

    /// A corner (u, v) lies u along the parent's first side and v along its second, from its first corner.
    /// The table has `most_pieces` rows for each kind, and then the whole triangle, with its corners in the
    /// plane.
    struct Piece {
        Vec2<float> corners[3];
        float kind;
        float chance_so_far;  ///< The chance of this piece or an earlier one.
    };

    static void build(TableBuilder& builder);

    template <class Real>
    struct Triangle {
        Vec2<Real> corner, first_side, second_side;
        int kind;

        FLAMBEAU_INLINE Vec2<Real> at(Vec2<Real> p) const {
            return corner + p.x * first_side + p.y * second_side;
        }

        FLAMBEAU_INLINE Triangle cut_to(const Piece& piece) const {
            using shape_table::as;
            const Vec2<Real> first = at(as<Real>(piece.corners[0]));
            return {first, at(as<Real>(piece.corners[1])) - first, at(as<Real>(piece.corners[2])) - first,
                    piece.kind == 1 ? 1 : 2};
        }
    };

    FLAMBEAU_FORMULA {
        const Real* const given = in.constants + table_constants;
        const auto* const pieces = shape_table::rows_of<Piece>(in);
        Stream<Real> random(in);
        Triangle<Real> triangle = Triangle<Real>{{0, 0}, {1, 0}, {0, 1}, 1}.cut_to(pieces[2 * most_pieces]);
        Real color = 0;
        u32 kinds = 0;
        u32 salt = 0;
        for (int round = 0; round < 2; ++round) {
            const auto [stops_early, cuts, wanted, more] =
                take_from<4>(given + 4 + 4 * round * triangle.kind).all;
            kinds = 0;
            salt = triangle.kind == 1 ? 43 : 31;
            int last = min(to_int(cuts), int{most_cuts});
            for (int cut = 1; cut <= last && cut <= most_cuts; ++cut) {
                const Piece* piece = pieces + (triangle.kind - 1) * most_pieces;
                const Real chance = random();
                for (int i = 1; i < most_pieces && chance >= Real(piece->chance_so_far); ++i) ++piece;
                triangle = triangle.cut_to(*piece);
                color = given[1 + triangle.kind];
                kinds = 2 * kinds + static_cast<u32>(triangle.kind - 1);
                if (Real(triangle.kind) == wanted || Real(cut) < cuts) continue;
                if (stops_early != 0)
                    last += int{Real(cut) < cuts + more};
                else if (Real(cut) == cuts)
                    last += to_int(clamp(more, Real(0), Real(most_cuts)));
            }
        }
        in.state.color =
            shape_table::usable_color(fmod(cell_noise::integer_hash<Real>(kinds + salt) + color, Real(1)));
        const Vec2<Real> place{random(), random()};
        return in.weight * triangle.at(choose(place.x + place.y > 1, Vec2<Real>{1, 1} - place, place));
    }
};

}  // namespace flambeau::variations
