// Line drawings that are defined by recursion. Each picks one of its lines by number, and finds where that
// line lies from the number's digits.
#pragma once

#include "genome/variations/shared/drawing.h"
#include "genome/variations/shared/functions.h"

namespace flambeau::variations {

namespace recursion {

inline constexpr int deepest = 21;

inline constexpr Parameter line_thickness{"line_thickness", 0.5, real(0, 5)};
inline constexpr Parameter show_lines{"show_lines", 1, whole(1, 2), truncated()};
inline constexpr Parameter show_points{"show_points", 0, whole(0, 1), truncated()};
inline constexpr Parameter point_thickness{"point_thickness", 3, real(1, 10)};

template <class Real>
FLAMBEAU_INLINE Vec2<Real> sixth_turn() {
    return {Real(0.5), sqrt3<Real> / 2};
}

}  // namespace recursion

/// Its first parameters are the level and the line's thickness.
struct RecursiveDrawing : Variation {
    static constexpr int draws = 4;
    static constexpr bool is_scalar = true;

    template <class Real, class Random>
    FLAMBEAU_INLINE static int level_of(const Input<Real, Random>& in) {
        return clamp(to_int(in.constants[0]), 1, recursion::deepest);
    }

    /// A random whole number below `count`. It takes one draw.
    template <class Real, class Random>
    FLAMBEAU_INLINE static int pick(const Input<Real, Random>& in, int count) {
        return to_int(static_cast<Real>(count) * in.random());
    }

    FLAMBEAU_INLINE static int power(int base, int exponent) {
        int result = 1;
        for (int i = 0; i < exponent; ++i) result *= base;
        return result;
    }
};

/// A drawing that can also put a dot at the start of each line, by its next three parameters.
struct DottedDrawing : RecursiveDrawing {
    static constexpr int draws = 5;

    template <class Real, class Random>
    FLAMBEAU_INLINE static Vec2<Real> draw(const Input<Real, Random>& in, curves::Segment<Real> line) {
        const auto [line_width, lines, dots, dot_width] = take_from<4>(in.constants + 1).all;
        const bool is_dot = in.random() >= lines / (lines + dots);
        return curves::stroke(in, line, is_dot, is_dot ? dot_width : line_width);
    }

    /// Moves a line of the unit square about the origin to a random square of a tree, in which each has
    /// a smaller one centred on every corner. It takes one draw.
    template <class Real, class Random>
    FLAMBEAU_INLINE static curves::Segment<Real> on_corners(const Input<Real, Random>& in,
                                                            curves::Segment<Real> line, Real shrink) {
        // The children of square n are 4n + 1 to 4n + 4.
        for (int n = pick(in, power(4, level_of(in)) / 3); n > 0; n = (n - 1) / 4) {
            const Vec2<Real> corner{n % 2 == 0 ? Real(0.5) : Real(-0.5), n % 4 < 2 ? Real(0.5) : Real(-0.5)};
            line = {corner + shrink * line.from, corner + shrink * line.to};
        }
        return line;
    }
};

struct KochJs : DottedDrawing {
    static constexpr const char* name = "koch_js";
    static constexpr About about{"Draws Koch's curve.", "Jesus Sosa"};
    static constexpr Parameter parameters[] = {{"level", 2, whole(1, 3), rounded(1, 7)},
                                               recursion::line_thickness,
                                               recursion::show_lines,
                                               recursion::show_points,
                                               recursion::point_thickness};

    FLAMBEAU_FORMULA {
        const int level = level_of(in);
        const Vec2<Real> left = recursion::sixth_turn<Real>();
        Vec2<Real> from{};
        Vec2<Real> span{static_cast<Real>(power(3, level)) / 2, 0};
        for (int i = 0, digits = pick(in, power(4, level)); i < level; ++i, digits /= 4) {
            const Vec2<Real> third = Real(1) / 3 * span;
            const Vec2<Real> rise = product(third, left);
            const int part = digits % 4;
            from = from + choose(part == 0, Vec2<Real>{}, third);
            if (part >= 2) from = from + choose(part == 2, rise, third);
            span = choose(part == 1, rise, choose(part == 2, third - rise, third));
        }
        return draw(in, {from, from + span});
    }
};

struct DragonJs : RecursiveDrawing {
    static constexpr const char* name = "dragon_js";
    static constexpr About about{"Draws Heighway's dragon.", "Jesus Sosa"};
    static constexpr Parameter parameters[] = {{"level", 2, whole(2, 7), rounded(1, 21)},
                                               recursion::line_thickness};

    FLAMBEAU_FORMULA {
        const int level = level_of(in);
        curves::Segment<Real> line{{}, {1, 0}};
        Vec2<Real> end = line.to;
        // Each level adds a copy of the last, turned a quarter about its end.
        const auto copy = [&end](Vec2<Real> p)
                              FLAMBEAU_INLINE_LAMBDA { return end + product(p - end, Vec2<Real>{0, -1}); };
        for (int i = 0, digits = pick(in, power(2, level)); i < level; ++i, digits /= 2) {
            if (digits % 2 == 1) line = {copy(line.from), copy(line.to)};
            end = copy({});
        }
        return curves::stroke(in, line, false, in.constants[1]);
    }
};

struct GosperislandJs : RecursiveDrawing {
    static constexpr const char* name = "gosperisland_js";
    static constexpr About about{"Draws the outline of Gosper's island.", "Jesus Sosa"};
    static constexpr Parameter parameters[] = {{"level", 2, whole(1, 3), rounded(1, 10)},
                                               recursion::line_thickness};

    FLAMBEAU_FORMULA {
        const int level = level_of(in);
        const Vec2<Real> left = recursion::sixth_turn<Real>();
        const Vec2<Real> shrink = quotient(Vec2<Real>{1, 0}, Vec2<Real>{2, 0} + left);
        int digits = pick(in, 6 * power(3, level));
        // A side of a hexagon, and then at each level one stroke of the zigzag that replaces a line.
        Vec2<Real> from{Real(9) / 32, Real(1) / 8};
        Vec2<Real> span{sqrt(static_cast<Real>(power(7, level))), 0};
        for (int i = 0; i < digits % 6; ++i) {
            from = from + span;
            span = product(span, left);
        }
        digits /= 6;
        for (int i = 0; i < level; ++i, digits /= 3) {
            const Vec2<Real> zig = product(span, shrink);
            const Vec2<Real> zag = product(zig, left);
            const int part = digits % 3;
            if (part > 0) from = from + choose(part == 1, zig, zig + zag);
            span = choose(part == 1, zag, zig);
        }
        return curves::stroke(in, {from, from + span}, false, in.constants[1]);
    }
};

struct HilbertJs : DottedDrawing {
    static constexpr const char* name = "hilbert_js";
    static constexpr About about{"Draws Hilbert's curve.", "Jesus Sosa"};
    static constexpr Parameter parameters[] = {{"level", 2, whole(1, 4), rounded(1, 10)},
                                               recursion::line_thickness,
                                               recursion::show_lines,
                                               recursion::show_points,
                                               recursion::point_thickness};

    template <class Real>
    FLAMBEAU_INLINE static Vec2<Real> vertex(int number, int level) {
        Vec2<Real> p{};
        Real size = 1;
        for (int i = 0; i < level; ++i, number /= 4, size *= 2) {
            const int quarter = number % 4;
            const Vec2<Real> upper{quarter == 1 ? p.x : p.x + size, p.y + size};
            const Vec2<Real> last = Vec2<Real>{2 * size - 1, size - 1} - swapped(p);
            p = choose(quarter == 0, swapped(p), choose(quarter == 3, last, upper));
        }
        return p;
    }

    FLAMBEAU_FORMULA {
        const int level = level_of(in);
        const int number = pick(in, power(4, level) - 1);
        return draw(in, {vertex<Real>(number, level), vertex<Real>(number + 1, level)});
    }
};

struct HtreeJs : DottedDrawing {
    static constexpr const char* name = "htree_js";
    static constexpr About about{"Draws an H tree.", "Jesus Sosa"};
    static constexpr Parameter parameters[] = {{"level", 2, whole(2, 5), rounded(1, 10)},
                                               recursion::line_thickness,
                                               recursion::show_lines,
                                               recursion::show_points,
                                               recursion::point_thickness,
                                               {"size", 2, real(1, 2)}};
    static constexpr int draws = 6;

    FLAMBEAU_FORMULA {
        const Real size = in.constants[5];
        const Real x = static_cast<Real>(pick(in, 3) - 1) / 2;
        const Vec2<Real> from = choose(x == 0, Vec2<Real>{-0.5, 0}, Vec2<Real>{x, -0.5});
        const Vec2<Real> to = choose(x == 0, Vec2<Real>{0.5, 0}, Vec2<Real>{x, 0.5});
        const curves::Segment<Real> line = on_corners(in, {from, to}, Real(0.5));
        return draw(in, {size * line.from, size * line.to});
    }
};

struct RsquaresJs : DottedDrawing {
    static constexpr const char* name = "rsquares_js";
    static constexpr About about{"Draws squares on the corners of squares.", "Jesus Sosa"};
    static constexpr Parameter parameters[] = {{"level", 2, whole(2, 5), rounded(1, 9)},
                                               recursion::line_thickness,
                                               recursion::show_lines,
                                               recursion::show_points,
                                               recursion::point_thickness};
    static constexpr int draws = 6;

    FLAMBEAU_FORMULA {
        const int edge = pick(in, 4);
        const Vec2<Real> from{edge < 2 ? Real(0.5) : Real(-0.5), edge % 2 == 0 ? Real(0.5) : Real(-0.5)};
        const curves::Segment<Real> line = on_corners(in, {from, {from.y, -from.x}}, 1 / Real(2.2));
        const Vec2<Real> centre{0.5, 0.5};
        return draw(in, {centre + line.from, centre + line.to});
    }
};

struct TreeJs : DottedDrawing {
    static constexpr const char* name = "tree_js";
    static constexpr About about{"Draws a tree in which each branch forks in three.", "Jesus Sosa"};
    static constexpr Parameter parameters[] = {{"level", 2, whole(2, 6), rounded(1, 10)},
                                               recursion::line_thickness,
                                               recursion::show_lines,
                                               recursion::show_points,
                                               recursion::point_thickness,
                                               {"bend_angle", 15, real(-20, 20)},
                                               {"branch_angle", 37, real(20, 70)},
                                               {"branch_ratio", 0.65, real(0.5, 0.7)}};

    static auto prepare(const Setup& setup) {
        const auto [level, line_width, lines, dots, dot_width, bend, fork, ratio] = take<8>(setup).all;
        const Vec2<double> left = from_polar(ratio, (bend + fork) * degree<double>);
        const Vec2<double> middle = from_polar(1 - ratio, bend * degree<double>);
        const Vec2<double> right = from_polar(ratio, (bend - fork) * degree<double>);
        return Values{level,  line_width, lines,    dots,    dot_width, left.x,
                      left.y, middle.x,   middle.y, right.x, right.y};
    }

    FLAMBEAU_FORMULA {
        const Vec2<Real> trunk{0, 2};
        curves::Segment<Real> line{{}, trunk};
        // The children of branch n are 3n + 1 to 3n + 3.
        for (int n = pick(in, power(3, level_of(in) + 1) / 2); n > 0; n = (n - 1) / 3) {
            const auto [x, y] = take_from<2>(in.constants + 5 + 2 * (n % 3)).all;
            const Vec2<Real> growth{x, y};
            line = {trunk + product(growth, line.from), trunk + product(growth, line.to)};
        }
        return Real(2) * draw(in, line);
    }
};

}  // namespace flambeau::variations
