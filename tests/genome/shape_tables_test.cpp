// The tables that variations build. Their formulas are compared with JWildfire's in peer_answers_test.cpp.
#include <cmath>
#include <cstring>
#include <map>
#include <set>

#include "base/error.h"
#include "genome/variations/fractals/aggregates.h"
#include "genome/variations/fractals/recurrence_plot.h"
#include "genome/variations/shared/java_random.h"
#include "genome/variations/table_builder.h"
#include "genome/variations/tilings/star_tilings.h"
#include "tests/genome/variation_cases.h"
#include "tests/support/support.h"

namespace flambeau::test {
namespace {

using variations::BuiltTable;

VariationUse use_of(std::string_view name, const std::map<std::string, double>& settings) {
    VariationUse use(name);
    for (const auto& [parameter, value] : settings) {
        const std::optional<ParameterPlace> place = find_parameter(std::string(name) + '_' + parameter);
        if (!place) throw Error("there is no parameter " + parameter);
        use.parameters.at(place->index) = value;
    }
    return use;
}

BuiltTable table_of(std::string_view name, const std::map<std::string, double>& settings = {}) {
    return *variations::built_table(use_of(name, settings));
}

template <class Row>
std::vector<Row> rows_in(const BuiltTable& built) {
    std::vector<Row> rows(built.table.size() * sizeof(float) / sizeof(Row));
    std::memcpy(static_cast<void*>(rows.data()), built.table.data(), rows.size() * sizeof(Row));
    return rows;
}

TEST(JavaRandom, GivesJavasSequences) {
    EXPECT_EQ(variations::JavaRandom(42).next_int(), -1170105035);
    EXPECT_EQ(variations::JavaRandom(42).next_double(), 0.7275636800328681);
    EXPECT_DOUBLE_EQ(variations::JavaRandom(42).next_gaussian(), 1.1419053154730547);
    variations::JavaRandom random(42);
    for (const int digit : {0, 3, 8, 4, 0}) EXPECT_EQ(random.next_int(10), digit);
}

TEST(ShapeTables, RecurrencePlotMarksEveryNearPair) {
    constexpr int length = 90;
    const BuiltTable built =
        table_of("recurrenceplot", {{"func_id", 15}, {"Density", length}, {"tolerance", 7}});
    const auto times = rows_in<variations::RecurrencePlot::Time>(built);
    const auto time_of = [&](double row) {
        return std::lround((times.at(std::lround(row)).place + 0.5F) * length);
    };
    std::set<std::pair<long, long>> marked;
    std::set<std::pair<long, long>> near;
    for (int row = 0; row < length; ++row) {
        for (int i = 0; i < std::lround(times[row].partners); ++i)
            marked.emplace(time_of(row), time_of(double{times[row].first_partner} + i));
        const auto signal = [](int time) { return 100 * std::sin(16 * math::pi<double> * time / length); };
        for (int other = 0; other < length; ++other) {
            if (std::abs(signal(row) - signal(other)) < 7) near.emplace(row, other);
        }
    }
    EXPECT_EQ(marked, near);
    EXPECT_DOUBLE_EQ(built.constants[1], static_cast<double>(near.size()) / (length * length));
}

// A walker keeps its pair's colour until another pair is marked, so it must keep the pair too.
TEST(ShapeTables, RecurrencePlotKeepsEachWalkersColourWithItsPlace) {
    const Genome genome = genome_of(flame_xml(
        "",
        R"(<xform weight="1" color_speed="0" recurrenceplot="1" recurrenceplot_dc="2" recurrenceplot_tolerance="20"/>)"));
    const Program<double> program = program_of<double>(genome);
    const auto source = cpu::make_word_source(rng::EngineKind::mwc, 0, 0);
    std::vector<SolidWalker<double>> walkers(64);
    cpu::Batch<double> batch(program, 64, cpu::Isa::baseline);
    for (int i = 0; i < 100; ++i) batch.move(program.xforms[0], walkers, *source);
    for (const SolidWalker<double>& walker : walkers)
        EXPECT_NEAR(walker.color, (walker.position.x + 1) / 2, 1e-6);
}

TEST(ShapeTables, EachParticleInSpaceIsWithinGlueOfItsParent) {
    const auto branches =
        rows_in<variations::Dla3dWf::Branch>(table_of("dla3d_wf", {{"max_iter", 100}, {"glue_radius", 0.7}}));
    ASSERT_EQ(branches.size(), 100U);
    for (const auto& branch : std::span(branches).subspan(1)) {
        EXPECT_LE(variations::length(branch.place - branch.parent), 0.70001F);
        EXPECT_GT(branch.depth, branch.parent_depth);
    }
}

TEST(ShapeTables, SudokuBoardsAreSolved) {
    const auto polygons = rows_in<variations::shape_table::Polygon>(table_of("nsudoku", {{"Level", 9}}));
    std::map<std::array<int, 3>, std::set<float>> groups;
    for (int i = 0; i < std::ssize(polygons); ++i) {
        const int board = i / 81;
        const int row = i % 81 / 9;
        const int column = i % 9;
        for (const std::array<int, 3> group : {std::array{0, board, row},
                                               {1, board, column},
                                               {2, board, row / 3 * 3 + column / 3},
                                               {3, row, column}})
            groups[group].insert(polygons[i].color);
    }
    ASSERT_EQ(groups.size(), 4U * 81);
    for (const auto& [group, digits] : groups) EXPECT_EQ(digits.size(), 9U);
}

TEST(ShapeTables, StarTilingsFillTheirCells) {
    using namespace variations::star_patterns;
    int constructed = 0;
    for (int number = 0; number <= 48; ++number) {
        const std::optional<Tiling> tiling = tiling_numbered(number);
        EXPECT_EQ(table_of("taprats", {{"Id", number}}).unsupported.empty(), tiling.has_value());
        if (!tiling) continue;
        double area = 0;
        for (const Tile& tile : tiling->tiles) area += area_of(tile.corners);
        EXPECT_NEAR(area, std::abs(cross(tiling->first_step, tiling->second_step)), 1e-9) << number;
        ++constructed;
    }
    EXPECT_EQ(constructed, 20);
}

TEST(ShapeTables, StarPatternsHaveAsManyStrokesAsJwildfires) {
    const auto strokes = [](const std::map<std::string, double>& settings) {
        return table_of("taprats", settings).constants[0];
    };
    EXPECT_EQ(strokes({{"Id", 1}, {"style", 0}}), 192);
    EXPECT_EQ(strokes({{"Id", 14}, {"style", 0}, {"rosette", 0}, {"Star_D", 2}, {"infer", 1}}), 832);
    EXPECT_EQ(strokes({{"Id", 41}, {"style", 2}, {"Rosette_Q", 0.6}, {"infer", 1}}), 5888);
    EXPECT_EQ(strokes({{"Id", 2}, {"style", 1}, {"width", 0.03}, {"fill", 1}}), 1440);
    EXPECT_EQ(strokes({{"Id", 29}, {"style", 4}, {"Rosette_Q", -0.5}}), 720);
}

TEST(ShapeTables, RefuseWhatIsPastTheirLimits) {
    const auto expect_refusal = [](const char* name, const std::map<std::string, double>& settings,
                                   const char* words) {
        EXPECT_THAT([&] { table_of(name, settings); },
                    testing::ThrowsMessage<Error>(testing::HasSubstr(words)));
    };
    expect_refusal("recurrenceplot", {{"Density", 1e7}}, "Density must be from 1 to 1048576");
    expect_refusal("dla_wf", {{"max_iter", 1e6}}, "max_iter must be from 0 to 30000");
    expect_refusal("dla_wf", {{"seed", 0}}, "gives no random numbers");
    expect_refusal("dla3d_wf", {{"force_x", 1e3}, {"force_y", 1e3}, {"force_z", 1e3}}, "no longer reach");
    expect_refusal("snowflake_wf", {{"buffer_size", 1000}, {"max_iter", 5000}}, "max_iter must be");
    expect_refusal("maurer_lines", {{"line_count", 1e7}}, "the number of lines");
    expect_refusal("maurer_lines", {{"number_of_filters", 5}}, "number_of_filters must be from 0 to 4");
    expect_refusal("gpattern", {{"fill", 0}}, "a fill or an outline");
}

}  // namespace
}  // namespace flambeau::test
