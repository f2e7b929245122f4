#include "genome/variations/tilings/polygon_grids.h"

#include <array>
#include <charconv>
#include <numeric>

#include "genome/variations/shared/java_random.h"
#include "genome/variations/shared/shape_builder.h"

namespace flambeau::variations {
namespace {

using shape_table::count_within;

// Reads numbers with commas between. As in JWildfire, anything but a number from 3 to 20 means 3.
std::vector<int> side_counts(std::string_view list) {
    list = list.substr(0, list.find_last_not_of(',') + 1);
    std::vector<int> counts;
    for (std::size_t start = 0; start <= list.size();) {
        const std::string_view word = list.substr(start, list.find(',', start) - start);
        int sides = 0;
        const char* const end = word.data() + word.size();
        const bool is_number = std::from_chars(std::to_address(word.begin()), end, sides).ptr == end;
        counts.push_back(is_number && sides >= 3 && sides <= 20 ? sides : 3);
        start += word.size() + 1;
    }
    return counts;
}

std::array<int, 9> shuffled_digits(JavaRandom& random) {
    std::array<int, 9> digits{};
    std::iota(digits.begin(), digits.end(), 1);
    for (int i = 8; i > 0; --i) std::swap(digits[i], digits[random.next_int(i + 1)]);
    return digits;
}

// Fills a sudoku board from the cell on, and returns whether that could be done.
bool solve_sudoku(std::array<int, 81>& board, int cell, JavaRandom& random) {
    if (cell == 81) return true;
    const auto box_of = [](int place) { return place / 27 * 3 + place % 9 / 3; };
    for (const int digit : shuffled_digits(random)) {
        bool is_free = true;
        for (int other = 0; other < cell; ++other) {
            const bool sees = other / 9 == cell / 9 || other % 9 == cell % 9 || box_of(other) == box_of(cell);
            if (sees && board[other] == digit) is_free = false;
        }
        board[cell] = digit;
        if (is_free && solve_sudoku(board, cell + 1, random)) return true;
    }
    return false;
}

}  // namespace

void GPattern::build(TableBuilder& builder) {
    const auto [seed, width, height, pitch, angle, scatter, size_scatter, is_filled, is_outlined, color,
                color_range, outline_color] = builder.take<12>().all;
    if (is_filled != 1 && is_outlined != 1) throw Error("it needs a fill or an outline");
    const std::vector<int> sides = side_counts(builder.resource(0));
    JavaRandom random(to_int(seed));
    const auto within = [&](double reach) { return reach * (2 * random.next_double() - 1); };
    std::vector<shape_table::Polygon> polygons;
    // Rounding in the running sums decides whether the last row and column are drawn, as in JWildfire.
    for (Vec2<double> node{}; node.x <= width; node = {node.x + pitch, 0}) {
        for (std::size_t row = 0; node.y <= height; ++row, node.y += pitch) {
            const Vec2<double> centre{node.x + within(scatter), node.y};
            const double radius = pitch / 2 + within(size_scatter);
            const int count = sides[row % sides.size()];
            if (is_outlined == 1)
                polygons.push_back(shape_table::polygon_row(centre, radius, count, 1, outline_color));
            if (is_filled != 1) continue;
            const double shade = fraction(color + color_range * random.next_double());
            polygons.push_back(shape_table::polygon_row(centre, radius, count, 0, shade));
        }
    }
    shape_table::set_rows(builder, polygons, {angle * degree<double>});
}

void NSudoku::build(TableBuilder& builder) {
    const auto [level, hole, size, angle, type] = builder.take<5>().all;
    const int levels = count_within(level, 1, 9, "Level");
    const int sides = count_within(type, 3, 6, "type");
    JavaRandom random(1000);
    std::array<int, 81> board{};
    solve_sudoku(board, 0, random);
    std::vector<shape_table::Polygon> polygons;
    for (int ring = 0; ring < levels; ++ring) {
        for (int cell = 0; cell < 81; ++cell) {
            // Cycling the bands and the rows within them keeps the board solved, and gives a cell a new
            // digit.
            const int row = cell / 9;
            const int column = cell % 9;
            const int source = (row / 3 + ring / 3) % 3 * 3 + (row + ring) % 3;
            polygons.push_back(shape_table::polygon_row(
                {column / 9.0 - 0.5, row / 9.0 - 0.5}, size * (ring + 1) / levels / 9, sides,
                ring == 0 ? 0 : hole, board[9 * source + column] / 9.0));
        }
    }
    shape_table::set_rows(builder, polygons, {angle * degree<double>});
}

}  // namespace flambeau::variations
