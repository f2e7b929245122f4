#include "tests/render/pictures.h"

namespace flambeau::test {
namespace {

using Morphs = OnEachBackend;
ON_EACH_BACKEND(Morphs);

TEST_P(Morphs, ASettingThatLeavesZeroFadesIn) {
    for (const auto& [both, on] : {std::pair{R"(cam_pitch="0.7" cam_dof="0.5")", R"(blur_curve="1")"},
                                   {"", R"(logscale_k2="0.0001")"},
                                   {"", R"(bilateral_radius="2")"}}) {
        const std::string common = std::string(both) + R"( quality="5" )";
        const Timeline timeline = keyframe_timeline(
            {genome_of(swirl_xml(common)), genome_of(swirl_xml(common + R"(time="100" )" + on))});
        const auto step = [&](double from, double to) {
            return distance(draw(timeline.at(from)), draw(timeline.at(to)));
        };
        const double whole = step(0, 100);
        EXPECT_GT(whole, 2) << on;
        // The same seed gives nearly the same samples.
        for (const double time : {0.0, 50.0, 99.99})
            EXPECT_LT(step(time, time + 0.01), whole / 5) << on << time;
        EXPECT_GT(step(0, 50), whole / 5) << on;
        EXPECT_EQ(genome_of(to_xml(timeline.at(30))).bilateral, timeline.at(30).bilateral);
    }
}

TEST_P(Morphs, AShotIsExposedForItsShutterWhenDrawnProgressively) {
    for (const std::string filter : {"gaussian", "exp"}) {
        const Genome genome = genome_of(swirl_xml(
            R"(temporal_samples="9" temporal_filter_exp="2" temporal_filter_type=")" + filter + '"'));
        const Shot shot = shoot(keyframe_timeline({genome}), 0);
        Renderer renderer(options);
        renderer.start(shot);
        renderer.add_samples(genome.iterations());
        const Image progressive = renderer.develop(genome.tone);
        EXPECT_EQ(progressive, renderer.render(shot)) << filter;
    }
}

}  // namespace
}  // namespace flambeau::test
