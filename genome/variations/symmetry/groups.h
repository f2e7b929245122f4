// A cell of each of the seven frieze groups and the seventeen wallpaper groups. The point goes to one of
// several turned or mirrored copies of itself.
#pragma once

#include "genome/variations/shared/functions.h"

namespace flambeau::variations {

/// Applies one map from a table, which is a count and then the maps' coefficients.
struct SymmetryCell : Variation {
    static constexpr int draws = 1;

    FLAMBEAU_FORMULA {
        const Real* const table = in.constants;
        const int at = 6 * to_int(min(table[0] * in.random(), table[0] - 1));
        const AffineMap<Real> map{table[at + 1], table[at + 2], table[at + 3],
                                  table[at + 4], table[at + 5], table[at + 6]};
        return in.weight * map(in.point());
    }

protected:
    using Point = Vec2<double>;

    /// A reflection in the x axis, if any, and then a turn.
    struct Symmetry {
        double degrees;
        bool is_mirrored;

        Point operator()(Point p) const {
            // JWildfire has the sine of 60 degrees to three places.
            const Point turn = from_polar(1000.0, degrees * degree<double>);
            return product({nearest(turn.x) / 1000, nearest(turn.y) / 1000},
                           Point{p.x, is_mirrored ? -p.y : p.y});
        }
    };

    static constexpr Symmetry same{0, false}, half_turn{180, false}, flip_x{180, true}, flip_y{0, true};

    struct Copy {
        Symmetry symmetry;
        Point offset;
    };

    /// The point moves by `gap` before it is copied.
    template <int Count>
    static Values<double, 1 + 6 * Count> table_of(const Copy (&copies)[Count], Point gap = {}) {
        Values<double, 1 + 6 * Count> table{{Count}};
        int at = 1;
        for (const auto& [symmetry, offset] : copies) {
            const Point columns[] = {symmetry({1, 0}), symmetry({0, 1}), symmetry(gap) + offset};
            for (const Point column : columns) {
                table.all[at++] = column.x;
                table.all[at++] = column.y;
            }
        }
        return table;
    }

    enum class Hands : u8 { plain, mirrored, both };

    /// Two rosettes, at `step` either side of the origin, each of `Order` turns of the given hands.
    template <int Order, Hands Kind>
    static auto rosettes(Point gap, Point step, double first_degrees = 0) {
        constexpr int count = (Kind == Hands::both ? 4 : 2) * Order;
        Copy copies[count]{};
        for (int i = 0; i < count; ++i) {
            copies[i].symmetry.degrees = first_degrees + 360.0 * (i % Order) / Order;
            copies[i].symmetry.is_mirrored = Kind == Hands::mirrored || i >= 2 * Order;
            copies[i].offset = i / Order % 2 == 0 ? step : -1.0 * step;
        }
        return table_of(copies, gap);
    }

    /// Half of the point that two consecutive parameters make.
    static Point half_of(const Setup& setup, int first) {
        return {setup.constants[first] / 2, setup.constants[first + 1] / 2};
    }
};

struct FriezeCell : SymmetryCell {
    static constexpr Parameter parameters[] = {{"stepx", 0, real(-1, 2)}, {"stepy", 0, real(-1, 1)}};

protected:
    /// The copy moved by half the step, back (-1) or on (1).
    static Copy stepped(const Setup& setup, double way, Symmetry symmetry, Point offset) {
        return {symmetry, offset + way * half_of(setup, 0)};
    }
};

struct SymBg1 : FriezeCell {
    static constexpr const char* name = "sym_bg1";
    static constexpr About about{"Makes a frieze's cell of two shifted copies.", "JWildfire"};

    static auto prepare(const Setup& setup) {
        return table_of({stepped(setup, -1, same, {-1, 0}), stepped(setup, 1, same, {0, 0})});
    }
};

struct SymBg2 : FriezeCell {
    static constexpr const char* name = "sym_bg2";
    static constexpr About about{"Makes a frieze's cell of a copy and its glide reflection.", "JWildfire"};

    static auto prepare(const Setup& setup) {
        return table_of({stepped(setup, -1, same, {-1, 0}), stepped(setup, 1, flip_y, {0, 1})});
    }
};

struct SymBg3 : FriezeCell {
    static constexpr const char* name = "sym_bg3";
    static constexpr About about{"Makes a frieze's cell of a copy and its half turn.", "JWildfire"};

    static auto prepare(const Setup& setup) {
        return table_of({stepped(setup, -1, same, {-1, -0.5}), stepped(setup, 1, half_turn, {1, 0.5})});
    }
};

struct SymBg4 : FriezeCell {
    static constexpr const char* name = "sym_bg4";
    static constexpr About about{"Makes a frieze's cell of a copy and its mirror image from left to right.",
                                 "JWildfire"};

    static auto prepare(const Setup& setup) {
        return table_of({stepped(setup, -1, same, {-1, -0.5}), stepped(setup, 1, flip_x, {1, 0.5})});
    }
};

struct SymBg5 : FriezeCell {
    static constexpr const char* name = "sym_bg5";
    static constexpr About about{"Makes a frieze's cell of a copy and its mirror image from top to bottom.",
                                 "JWildfire"};

    static auto prepare(const Setup& setup) {
        return table_of({stepped(setup, -1, same, {-1, -0.5}), stepped(setup, 1, flip_y, {-1, 0.5})});
    }
};

struct SymBg6 : FriezeCell {
    static constexpr const char* name = "sym_bg6";
    static constexpr About about{"Makes a frieze's cell of four copies, mirrored in both axes.", "JWildfire"};

    static auto prepare(const Setup& setup) {
        return table_of({stepped(setup, -1, same, {-1, -0.5}), stepped(setup, 1, flip_x, {1, -0.5}),
                         stepped(setup, -1, flip_y, {-1, 0.5}), stepped(setup, 1, half_turn, {1, 0.5})});
    }
};

struct SymBg7 : FriezeCell {
    static constexpr const char* name = "sym_bg7";
    static constexpr About about{"Makes a frieze's cell of four copies in a row, mirrored and turned.",
                                 "JWildfire"};

    static auto prepare(const Setup& setup) {
        return table_of({stepped(setup, -1, same, {-2, -0.5}), stepped(setup, 1, flip_x, {2, -0.5}),
                         stepped(setup, 1, flip_y, {0, 0.5}), stepped(setup, -1, half_turn, {0, 0.5})});
    }
};

struct SymNg1 : SymmetryCell {
    static constexpr const char* name = "sym_ng1";
    static constexpr About about{"Makes a wallpaper's cell of two shifted copies.", "JWildfire"};
    static constexpr Parameter parameters[] = {{"stepx", 0.5, real(0, 2)}, {"stepy", 0.5, real(0, 2)}};

    static auto prepare(const Setup& setup) { return rosettes<1, Hands::plain>({}, half_of(setup, 0)); }
};

struct SymNg2 : SymmetryCell {
    static constexpr const char* name = "sym_ng2";
    static constexpr About about{"Makes a wallpaper's cell of a copy and its glide reflection.", "JWildfire"};
    static constexpr Parameter parameters[] = {{"stepx", 2, real(0, 3)}, {"stepy", 2, real(0, 3)}};

    static auto prepare(const Setup& setup) {
        const Point step = half_of(setup, 0);
        return table_of({{same, -1.0 * step}, {flip_y, step}});
    }
};

struct SymNg3 : SymmetryCell {
    static constexpr const char* name = "sym_ng3";
    static constexpr About about{"Makes a wallpaper's cell of a copy and its half turn.", "JWildfire"};
    static constexpr Parameter parameters[] = {
        {"sepx", 0.5, real(-1, 1)}, {"sepy", 0, real(-1, 1)}, {"step", 2, real(0, 3)}};

    static auto prepare(const Setup& setup) {
        const auto [x, y, step] = take<3>(setup).all;
        return table_of({{same, {}}, {half_turn, {}}}, {-x - step / 2, -y - step / 2});
    }
};

struct SymNg4 : SymmetryCell {
    static constexpr const char* name = "sym_ng4";
    static constexpr About about{"Makes a wallpaper's cell of four staggered copies, mirrored and turned.",
                                 "JWildfire"};
    static constexpr Parameter parameters[] = {{"sepx", 0, real(-1, 1)},
                                               {"sepy", 0, real(-1, 1)},
                                               {"stepx skewx", 0, real(-1, 2)},
                                               {"stepy skewy", 0, real(-1, 2)}};

    static auto prepare(const Setup& setup) {
        const Point step = half_of(setup, 2);
        return table_of({{same, Point{-2, -1.5} - step},
                         {half_turn, Point{0, -0.5} - step},
                         {flip_y, Point{0, 0.5} + step},
                         {flip_x, Point{2, -0.5} + step}},
                        flip_x(half_of(setup, 0)));
    }
};

struct SymNg5 : SymmetryCell {
    static constexpr const char* name = "sym_ng5";
    static constexpr About about{"Makes a wallpaper's cell of four copies in a row, mirrored and turned.",
                                 "JWildfire"};
    static constexpr Parameter parameters[] = {
        {"sepx", 0, real(-1, 1)}, {"sepy", 0, real(-1, 1)}, {"stepx skewx", 0, real(-1, 2)}};

    static auto prepare(const Setup& setup) {
        const auto [x, y, step] = take<3>(setup).all;
        return table_of({{same, {-2 - step / 2, -0.5}},
                         {half_turn, {-step / 2, -0.5}},
                         {flip_y, {step / 2, -0.5}},
                         {flip_x, {2 + step / 2, -0.5}}},
                        {-x, y});
    }
};

struct SymNg6 : SymmetryCell {
    static constexpr const char* name = "sym_ng6";
    static constexpr About about{"Makes a wallpaper's cell of two mirrored pairs.", "JWildfire"};
    static constexpr Parameter parameters[] = {
        {"sepy", 0.1, real(-1, 1)}, {"stepx skewx", 1, real(0, 2)}, {"stepy skewy", 1, real(0, 2)}};

    static auto prepare(const Setup& setup) {
        return rosettes<1, Hands::both>({0, setup.constants[0] / 2}, half_of(setup, 1));
    }
};

struct SymNg7 : SymmetryCell {
    static constexpr const char* name = "sym_ng7";
    static constexpr About about{"Makes a wallpaper's cell of one mirrored pair.", "JWildfire"};
    static constexpr Parameter parameters[] = {{"sepx", 0, real(-2, 2)}, {"sepy", 0, real(-2, 2)}};

    static auto prepare(const Setup& setup) {
        const Point gap = half_of(setup, 0);
        return table_of({{same, flip_x(gap)}, {flip_y, flip_y(gap)}});
    }
};

struct SymNg8 : SymmetryCell {
    static constexpr const char* name = "sym_ng8";
    static constexpr About about{
        "Makes a wallpaper's cell of two groups of four copies, each mirrored in both axes.", "JWildfire"};
    static constexpr Parameter parameters[] = {{"sepx", 0, real(-1, 1)},
                                               {"sepy", 0, real(-1, 1)},
                                               {"skewx", 0, real(-2, 2)},
                                               {"skewy", 0, real(-2, 2)}};

    static auto prepare(const Setup& setup) {
        return rosettes<2, Hands::both>(flip_x(half_of(setup, 0) + Point{1, 0}), half_of(setup, 2));
    }
};

struct SymNg9 : SymmetryCell {
    static constexpr const char* name = "sym_ng9";
    static constexpr About about{"Makes a wallpaper's cell of four copies, mirrored in both axes.",
                                 "JWildfire"};
    static constexpr Parameter parameters[] = {{"sepx", 0, real(-2, 2)}, {"sepy", 0, real(-2, 2)}};

    static auto prepare(const Setup& setup) { return rosettes<2, Hands::both>(half_of(setup, 0), {}); }
};

struct SquareCell : SymmetryCell {
    static constexpr Parameter parameters[] = {
        {"space", 0, real(0, 1)}, {"spacex spx", 0, real(-1, 1)}, {"spacey spy", 0, real(-1, 1)}};

protected:
    /// The square's eight symmetries, spread to a rectangle's corners. The two hands move apart by `step`.
    static auto corners(const Setup& setup, Point step) {
        const auto [space, x, y] = take<3>(setup).all;
        Copy copies[8]{};
        for (int i = 0; i < 8; ++i) {
            const Symmetry symmetry{90.0 * i, i >= 4};
            const Point corner = symmetry({1, 1});
            copies[i] = {symmetry, Point{x * corner.x, y * corner.y} + (i >= 4 ? -1.0 : 1.0) * step};
        }
        return table_of(copies, {space, space});
    }
};

struct SymNg10 : SquareCell {
    static constexpr const char* name = "sym_ng10";
    static constexpr About about{"Makes a wallpaper's cell of four quarter turns.", "JWildfire"};

    static auto prepare(const Setup& setup) {
        const double space = setup.constants[0];
        const Point on = half_of(setup, 1);
        const Point back = -1.0 * on;
        return table_of({{same, on}, {{90, false}, on}, {half_turn, back}, {{270, false}, back}},
                        {space, space});
    }
};

struct SymNg11 : SquareCell {
    static constexpr const char* name = "sym_ng11";
    static constexpr About about{
        "Makes a wallpaper's cell of four quarter turns, and their mirror images a step away.", "JWildfire"};
    static constexpr Parameter parameters[] = {{"space", 0, real(0, 1)},
                                               {"spacex spx", 0, real(-1, 1)},
                                               {"spacey spy", 0, real(-1, 1)},
                                               {"stepx", 1.5, real(0, 3)},
                                               {"stepy", 1.5, real(0, 3)}};

    static auto prepare(const Setup& setup) { return corners(setup, half_of(setup, 3)); }
};

struct SymNg12 : SquareCell {
    static constexpr const char* name = "sym_ng12";
    static constexpr About about{"Makes a wallpaper's cell of the square's eight symmetries.", "JWildfire"};

    static auto prepare(const Setup& setup) { return corners(setup, {}); }
};

struct HexagonalCell : SymmetryCell {
    static constexpr Parameter parameters[] = {
        {"radius prop._sep prop._sep.", 0, real(0, 1.5)}, {"stepx", 0, real(0, 3)}, {"stepy", 0, real(0, 3)}};

protected:
    template <int Order, Hands Kind>
    static auto rings(const Setup& setup, double first_degrees = 0) {
        const double gap = abs(setup.constants[0]) / sqrt2<double>;
        return rosettes<Order, Kind>({gap, gap}, half_of(setup, 1), first_degrees);
    }
};

struct SymNg13 : HexagonalCell {
    static constexpr const char* name = "sym_ng13";
    static constexpr About about{"Makes a wallpaper's cell of two rosettes, each of three turns.",
                                 "JWildfire"};

    static auto prepare(const Setup& setup) { return rings<3, Hands::mirrored>(setup); }
};

struct SymNg14 : HexagonalCell {
    static constexpr const char* name = "sym_ng14";
    static constexpr About about{
        "Makes a wallpaper's cell of two rosettes, each of three turns and their mirror images.",
        "JWildfire"};

    static auto prepare(const Setup& setup) { return rings<3, Hands::both>(setup); }
};

struct SymNg15 : HexagonalCell {
    static constexpr const char* name = "sym_ng15";
    static constexpr About about{"Makes the cell of `sym_ng14`, with each rosette turned by 30 degrees.",
                                 "JWildfire"};

    static auto prepare(const Setup& setup) { return rings<3, Hands::both>(setup, 30); }
};

struct SymNg16 : HexagonalCell {
    static constexpr const char* name = "sym_ng16";
    static constexpr About about{"Makes a wallpaper's cell of two rosettes, each of six turns.", "JWildfire"};

    static auto prepare(const Setup& setup) { return rings<6, Hands::plain>(setup); }
};

struct SymNg17 : HexagonalCell {
    static constexpr const char* name = "sym_ng17";
    static constexpr About about{
        "Makes a wallpaper's cell of two rosettes, each of six turns and their mirror images.", "JWildfire"};

    static auto prepare(const Setup& setup) { return rings<6, Hands::both>(setup); }
};

}  // namespace flambeau::variations
