// Guided sampling and `--noise` in whole jobs.
#include <nlohmann/json.hpp>

#include "render/jobs/checkpoint.h"
#include "render/jobs/provenance.h"
#include "render/jobs/still.h"
#include "render/pilots.h"
#include "render/program/guide.h"
#include "tests/app/shell.h"
#include "tests/render/guided_cases.h"

namespace flambeau::test {
namespace {

class GuidedJobs : public CliWith<BackendKind> {
protected:
    void SetUp() override {
        if (on_card()) {
            SKIP_WITHOUT_GPU();
        }
        write_file(folder / "a.flame", hazy_zoom_xml(1000, R"(estimator_radius="2" quality="2000")"));
    }

    static bool on_card() { return GetParam() == BackendKind::cuda; }

    void must(const std::string& script) const {
        output_of(fmt::format("draw() {{ flambeau \"$@\" -q --backend {}; }}\n{}", on_card() ? "cuda" : "cpu",
                              script),
                  on_card());
    }

    Image picture(const std::string& name) const { return read_image(folder / name, {}); }
    Plan plan_of(const std::string& name) const { return jobs::read_plan(folder / name).value_or(Plan{}); }
};
ON_EACH_BACKEND(GuidedJobs);

TEST_P(GuidedJobs, ResumeToTheSameBytes) {
    jobs::Still still{genome_of(content_of(folder / "a.flame")), {folder / "resumed.png"}};
    still.genome.quality = on_card() ? 3e6 : 2000;
    still.checkpoint = folder / "saved";
    jobs::StillRenderer renderer({.backend = GetParam(), .threads = 2});
    EXPECT_THROW(renderer.render(still, {.progress = [](double /*done*/) { return false; }}), Cancelled);
    EXPECT_GT(jobs::Checkpoint(still.checkpoint).index().histograms[0].unfinished.cohorts_done, 0U);
    must(
        fmt::format("draw render a.flame --quality {0} --checkpoint saved -o resumed.png\n"
                    "draw render a.flame --quality {0} -o whole.png; cmp resumed.png whole.png",
                    still.genome.quality));
    EXPECT_TRUE(plan_of("whole.png").is_guided);
}

TEST_P(GuidedJobs, ComeAgainFromTheirPictures) {
    must(
        "for options in '' '--sampling plain' '--noise 4'; do\n"
        "draw render a.flame $options -o a.png; draw render a.png -o again.png; cmp a.png again.png; done");
    must("draw render a.png --quality 5 -o again.png");
    EXPECT_EQ(plan_of("again.png").noise, 0);
}

TEST_P(GuidedJobs, MergeShardsThatAgreeOnTheCountForANoise) {
    must(
        "for i in 0 1; do draw render a.flame --noise 5 --shard $i/2 --checkpoint $i.checkpoint\n"
        "draw render a.flame --noise 5 --seed 1$i -o $i.png; done; draw merge *.checkpoint -o merged.png");
    EXPECT_TRUE(agrees(picture("merged.png"), picture("0.png"), picture("1.png")));
    const double quality = plan_of("0.png").quality;
    EXPECT_EQ(genome_of(provenance_of("merged.png").genome).quality, quality);
    for (const char* const name : {"0.checkpoint", "1.checkpoint"})
        EXPECT_EQ(jobs::Checkpoint(folder / name).index().plan.quality, quality);
}

TEST_P(GuidedJobs, MergeAndResumeSamplesOfAnotherUnit) {
    const Genome genome = genome_of(content_of(folder / "a.flame"));
    Guide guide = *piloted(genome, {&genome, 1}, {}).guide;
    guide.boost_bits += 2;
    jobs::StillRenderer renderer({.backend = GetParam(), .guide = std::make_shared<Guide>(guide)});
    renderer.render(
        {.genome = genome, .out = {}, .checkpoint = folder / "0.checkpoint", .shard = Shard{0, 2}});
    renderer.render({.genome = genome, .out = {folder / "first.png"}, .checkpoint = folder / "saved"});
    must(
        "draw render a.flame --shard 1/2 --checkpoint 1.checkpoint; draw merge *.checkpoint -o merged.png\n"
        "draw render a.flame --quality 4000 --checkpoint saved -o resumed.png; draw render a.flame -o "
        "whole.png");
    EXPECT_EQ(plan_of("resumed.png").boost_bits, plan_of("whole.png").boost_bits + 2);
    for (const char* const name : {"merged.png", "resumed.png"})
        EXPECT_LT(distance(picture(name), picture("whole.png"), 16), 1) << name;
}

TEST_P(GuidedJobs, GiveAFrameTheSameBytesAloneAsInARange) {
    must(
        "zoom='animate a.flame --sequence --loop-frames 100000 --temporal-samples 3 --quality 200'\n"
        "draw $zoom --frames 0:2 -o all/%d.png; draw $zoom --frames 2:2 -o one/%d.png; cmp all/2.png "
        "one/2.png");
    EXPECT_TRUE(plan_of("one/2.png").is_guided);
}

TEST_P(GuidedJobs, JoinPartsWithoutASeam) {
    Genome genome = genome_of(zoom_xml(1000, R"(estimator_radius="2" quality="3")"));
    genome.camera.resize(960, 640);
    const RenderOptions options{.backend = GetParam()};
    const Pipeline pipeline(options);
    Partition whole(ShotView::of(genome), options);
    whole.fit(pipeline.backend(), {});
    const Memory third = whole.memory_for(3);
    const auto report = jobs::StillRenderer(whole.options())
                            .render({genome, {folder / "parts.png"}, std::max(third.host, third.card)});
    const Plan plan = report.value_or(jobs::StillReport{}).plan;
    EXPECT_GE(plan.parts, 3);
    EXPECT_TRUE(plan.is_guided);
    EXPECT_LT(distance(picture("parts.png"), Renderer(whole.options()).render(genome)), 0.05);
}

TEST_F(Cli, ACheckpointKeepsItsSampling) {
    write_file(folder / "a.flame", zoom_xml(1000));
    output_of(
        "for how in plain guided; do flambeau render a.flame --sampling $how --checkpoint $how.checkpoint; "
        "done\n"
        "flambeau render a.flame --quality 1500 --checkpoint plain.checkpoint -o resumed.png\n"
        "flambeau render a.flame --sampling plain --shard 0/2 --checkpoint 0; flambeau render a.flame "
        "--shard 1/2 --checkpoint 1");
    EXPECT_THAT(provenance_of("resumed.png").settings, HasSubstr(R"("sampling":"plain")"));
    expect_failure("flambeau render a.flame --sampling guided --checkpoint plain.checkpoint", 1,
                   "its sampling is plain");
    expect_failure("flambeau render a.flame --sampling plain --checkpoint guided.checkpoint", 1,
                   "its sampling is guided");
    expect_failure("flambeau merge 0 1 -o merged.png", 1, "its sampling is guided");
}

TEST_F(Cli, ANoiseIsCheckedAndEndsForAnEmptyView) {
    expect_failure("flambeau render a.flame --noise 1 --quality 5", 2, "--noise");
    expect_failure("flambeau render a.flame --noise 0", 2, "--noise");
    write_file(folder / "a.flame", flame_xml(R"(center="50 0")"));
    expect_failure("flambeau render a.flame --noise 1", 0, "outside the view");
}

TEST_F(Cli, BenchComparesAZoomWithPlainSamplingAtTheQualityOfItsNoise) {
    write_file(folder / "a.flame", hazy_zoom_xml(1000, R"(estimator_radius="0")"));
    const nlohmann::json found =
        nlohmann::json::parse(output_of("flambeau bench a.flame --noise 5 --runs 1 --json"))["flames"][0];
    EXPECT_THAT(found["plan"].get<std::string>(), AllOf(HasSubstr("guided"), HasSubstr("for noise 5")));
    EXPECT_LT(found["noise_ratio"].get<double>(), 0.5);
}

TEST_F(Cli, AZoomGetsOnlyTheWarningsThatAreTrue) {
    write_file(folder / "a.flame", zoom_xml(1000));
    EXPECT_THAT(run("flambeau render a.flame").err, AllOf(HasSubstr("guided"), Not(HasSubstr("warning"))));
    expect_failure("flambeau render a.flame --sampling plain --quality 2000", 0, "holds little of the flame");
    expect_failure("flambeau render a.flame --sampling plain --set scale=1e10", 0, "only 0 of");
    expect_failure("flambeau render a.flame --sampling plain --set scale=1e10", 0,
                   "holds little of the flame");
    expect_failure("flambeau render a.flame --set scale=1e16 --quality 1", 0, "beyond double precision");
}

// Never make these files anew: they stand for what users have stored.
TEST_F(Cli, GuidedSamplesOfVersionThreeAreDevelopedAndResumed) {
    copy_file(source_path("tests/stored/version-3.checkpoint"), folder / "stored");
    copy_file(source_path("tests/stored/version-3.png"), folder / "stored.png");
    const Plan plan = jobs::Checkpoint(folder / "stored").index().plan;
    EXPECT_TRUE(plan.is_guided);
    EXPECT_EQ(plan.noise, 3);
    EXPECT_EQ(jobs::read_plan(folder / "stored.png"), plan);
    output_of(
        "flambeau merge stored -o merged.png; flambeau render stored.png --quality 4000 --checkpoint stored "
        "-o more.png");
    const Image stored = read_image(folder / "stored.png");
    EXPECT_LT(distance(read_image(folder / "merged.png"), stored), 0.1);
    EXPECT_LT(distance(read_image(folder / "more.png"), stored, 8), 1);
}

}  // namespace
}  // namespace flambeau::test
