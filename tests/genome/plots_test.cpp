// The plots and tubes of formulas. peer_answers/plots.txt compares them with JWildfire's.
#include <cmath>

#include "tests/genome/variation_cases.h"
#include "tests/support/support.h"

namespace flambeau::test {
namespace {

Genome plot_genome(const char* name, std::initializer_list<const char*> formulas,
                   std::initializer_list<variations::Setting> settings = {}) {
    Genome genome = genome_of(flame_xml(R"(cam_pitch="1")", R"(<xform weight="1" linear="1"/>)"));
    VariationUse use(name);
    std::ranges::transform(formulas, use.resources.begin(),
                           [](const char* text) { return ResourceValue(text); });
    for (const auto& [parameter, value] : settings) {
        const auto found =
            std::ranges::find(use.info->parameters, use.info->name + '_' + parameter, &ParameterInfo::name);
        use.parameters.at(found - use.info->parameters.begin()) = value;
    }
    genome.xforms[0].variations = {use};
    return genome;
}

std::vector<SolidWalker<double>> plotted_points(const Genome& genome) {
    const Program<double> program = program_of<double>(genome);
    std::vector<SolidWalker<double>> walkers(1000);
    cpu::Batch<double>(program, 1000, cpu::Isa::baseline)
        .move(program.xforms[0], walkers, *cpu::make_word_source(rng::EngineKind::mwc, 0, 0));
    return walkers;
}

std::string refusal_of_plot(const Genome& genome) {
    return error_of([&] { program_of<float>(genome); });
}

TEST(Plots, AGraphsPointsMeetItsFormulaAndAreColouredByIt) {
    const Genome genome =
        plot_genome("yplot3d_wf", {"param_b * x - z * z"}, {{"param_b", 0.7}, {"color_mode", 2}});
    for (const SolidWalker<double>& point : plotted_points(genome)) {
        ASSERT_NEAR(point.position.y, 0.7 * point.position.x - point.z * point.z, 1e-12);
        ASSERT_NEAR(point.color, std::clamp((point.position.y + 4) / 8, 0.0, 1.0), 1e-12);
    }
}

TEST(Plots, AnIsosurfaceShowsOnlyPointsWithinItsThickness) {
    const Genome genome =
        plot_genome("isosfplot3d_wf", {"sqrt(x * x + y * y + z * z) - 2"}, {{"max_iter", 20}});
    double shown = 0;
    for (const SolidWalker<double>& point : plotted_points(genome)) {
        if (point.is_hidden) continue;
        ASSERT_NEAR(std::hypot(point.position.x, point.position.y, point.z), 2, 0.05);
        ++shown;
    }
    const double shells_share = 4 * std::numbers::pi * 4 * 0.1 / std::pow(2 * std::numbers::pi, 3);
    EXPECT_NEAR(shown / 1000, 1 - std::pow(1 - shells_share, 20), 0.05);
}

TEST(Plots, ATubeKeepsItsRadiusRoundItsCurve) {
    const Genome knot =
        plot_genome("knots3D", {"50 * cos(t)", "50 * sin(t)", "0"}, {{"radius", 10}, {"facets", 32}});
    const Genome path =
        plot_genome("sattractor3D", {"-y", "x", "0"},
                    {{"radius", 0.2}, {"facets", 32}, {"stepTime", 0.01}, {"start_x", 0}, {"start_z", 0}});
    for (const Genome& genome : {knot, path}) {
        // The others lie on the caps at its ends.
        EXPECT_GT(std::ranges::count_if(plotted_points(genome),
                                        [](const SolidWalker<double>& point) {
                                            const double across =
                                                std::hypot(point.position.x, point.position.y) - 1;
                                            return std::abs(std::hypot(across, point.z) - 0.2) < 0.005;
                                        }),
                  990);
    }
}

TEST(Plots, APresetWithoutItsFormulaIsRefused) {
    EXPECT_THAT(refusal_of_plot(plot_genome("yplot2d_wf", {}, {{"preset_id", 3}})),
                HasSubstr("yplot2d_wf: it names JWildfire's preset 3 without its formula"));
    EXPECT_THAT(refusal_of_plot(plot_genome("knots3D", {}, {{"presetId", 0}})), HasSubstr("preset 0"));
    EXPECT_EQ(refusal_of_plot(plot_genome("yplot2d_wf", {"x"}, {{"preset_id", 3}})), "no error");
}

TEST(Plots, ATubePastItsLimitsIsRefused) {
    EXPECT_THAT(refusal_of_plot(plot_genome("knots3D", {}, {{"steps", 1e9}})),
                HasSubstr("limit of 2000000 triangles"));
    EXPECT_THAT(refusal_of_plot(plot_genome("knots3D", {}, {{"facets", 0}})), HasSubstr("at least 1"));
    EXPECT_THAT(refusal_of_plot(plot_genome("sattractor3D", {}, {{"warmup", 1e9}})),
                HasSubstr("its warmup is over"));
    EXPECT_THAT(refusal_of_plot(plot_genome("sattractor3D", {"x * x + 1"})),
                HasSubstr("runs off to infinity"));
}

}  // namespace
}  // namespace flambeau::test
