#include "render/jobs/checkpoint.h"

#include <nlohmann/json.hpp>

#include <random>

#include "base/error.h"
#include "render/jobs/provenance.h"
#include "render/jobs/still.h"
#include "render/jobs/stored_plan.h"
#include "tests/app/shell.h"
#include "tests/render/pictures.h"
#include "tests/render/precision_cases.h"

namespace flambeau::test {
namespace {

class Resuming : public CliWith<BackendKind> {
protected:
    void SetUp() override {
        if (on_card()) {
            SKIP_WITHOUT_GPU();
        }
        write_file(folder / "a.flame", swirl_xml());
    }

    static bool on_card() { return GetParam() == BackendKind::cuda; }

    // Each unit of `length` is about two rounds.
    static std::string render(double length, const std::string& more) {
        return fmt::format("flambeau render a.flame -q --backend {} --threads 2 --quality {} {}\n",
                           on_card() ? "cuda" : "cpu", length * (on_card() ? 400'000 : 350), more);
    }

    void must(const std::string& script) const { output_of(script, on_card()); }
    Image picture(const std::string& name) const { return read_image(folder / name, {}); }
    jobs::SavedHistogram histogram_of(const std::string& name) const {
        return jobs::Checkpoint(folder / name).index().histograms[0];
    }

    double iterations_of(const std::string& name) const {
        return nlohmann::json::parse(provenance_of(name).settings)["iterations"];
    }

    const std::string unbroken = render(6, "--checkpoint whole -o whole.png");
    const std::string broken = render(6, "--checkpoint part --checkpoint-every 0 -o part.png");
    const std::string compare = "cmp whole.png part.png; cmp whole part; rm part part.png\n";
};

std::string in_background(std::string line) {
    line.back() = '&';
    return line + '\n';
}

TEST_P(Resuming, ACheckpointOrAnUnreachedTimeLimitChangesNoByte) {
    const std::string translucent =
        swirl_xforms() + R"(<palette count="2" format="RGBA">ff000080 00ff40ff</palette>)";
    for (const auto& [flame, length] : {std::pair{swirl_xml(), 1e-4},
                                        {swirl_xml(), 3},
                                        {swirl_xml(R"(passes="3" supersample="2")"), 3},
                                        {swirl_xml(R"(estimator_radius="0")", translucent), 1}}) {
        SCOPED_TRACE(flame);
        write_file(folder / "a.flame", flame);
        must(render(length, "-o plain.png"));
        for (const std::string more :
             {"--checkpoint saved", "--checkpoint saved --checkpoint-every 0 --threads 3",
              "--time-limit 1000", "--time-limit 1000 --checkpoint saved"})
            must(render(length, "-o other.png " + more) + "cmp plain.png other.png; rm -f saved other.png");
        // The second picture is developed from the file.
        const std::string with_checkpoint =
            render(length, "-o other.png --checkpoint saved") + "cmp plain.png other.png; rm other.png\n";
        must(with_checkpoint + with_checkpoint + "rm saved");
        const Genome genome = genome_of(provenance_of("plain.png").genome);
        EXPECT_TRUE(Renderer({.backend = GetParam()}).render(genome) == picture("plain.png"));
    }
}

TEST_P(Resuming, SamplesThatAreSavedLastAreSavedWhateverBecomesOfThePicture) {
    jobs::Still still{genome_of(swirl_xml()), {folder / "first.png"}};
    still.checkpoint = folder / "first";
    jobs::StillRenderer renderer({.backend = GetParam(), .threads = 2});
    renderer.render(still);

    still.out.path = folder / "last.png";
    still.checkpoint = folder / "last";
    still.is_saved_last = true;
    std::vector<std::string> when_written;
    renderer.render(still, {.on_written = [&] { when_written = folder.names(); }});
    EXPECT_THAT(when_written, testing::Contains("last.png"));
    EXPECT_THAT(when_written, testing::Not(testing::Contains("last")));
    must("cmp first.png last.png; cmp first last; rm last.png last");

    bool is_drawing = false;
    const jobs::StillListener stopper{.on_drawing = [&](const auto&) { is_drawing = true; },
                                      .progress = [&](double /*done*/) { return !is_drawing; }};
    EXPECT_THROW(renderer.render(still, stopper), Cancelled);
    must("cmp first last; test ! -e last.png");
}

TEST_P(Resuming, AfterATimeLimitEndsInTheSameBytes) {
    must(unbroken);
    for (const double seconds : {0.0, 0.01, 0.03, 0.1}) {
        const std::string limited =
            render(6, fmt::format("--checkpoint part -o part.png --time-limit {}", seconds));
        must(limited + limited + broken + compare);
    }
}

TEST_P(Resuming, AnotherQualityTakesUpAnInterruptedRun) {
    const auto render_with = [&](double length, const jobs::StillListener& listener) {
        jobs::Still still{genome_of(swirl_xml()), {folder / "found.png"}};
        still.genome.quality = length * (on_card() ? 400'000 : 350);
        still.checkpoint = folder / "part";
        jobs::StillRenderer({.backend = GetParam(), .threads = 2}).render(still, listener);
    };
    EXPECT_THROW(render_with(6, {.progress = [](double /*done*/) { return false; }}), Cancelled);
    const jobs::SavedHistogram stopped = histogram_of("part");
    EXPECT_GT(stopped.unfinished.cohorts_done, 0U);
    EXPECT_NEAR(1.0 * stopped.iterations / stopped.asked, 1, 0.02);
    render_with(3, {});
    EXPECT_EQ(histogram_of("part").runs, 2U);
    must(render(3, "-o 1.png --seed 1") + render(3, "-o 2.png --seed 2"));
    EXPECT_NEAR(iterations_of("found.png") / iterations_of("1.png"), 1, 0.01);
    EXPECT_TRUE(agrees(picture("found.png"), picture("1.png"), picture("2.png")));
}

TEST_P(Resuming, AfterAKillAtAnyMomentEndsInTheSameBytes) {
    must(unbroken);
    std::mt19937 random(1);  // NOLINT(bugprone-random-generator-seed)
    for (int kill = 0; kill < 20; ++kill) {
        // Every other kill waits until a checkpoint is being written.
        const std::string wait = kill % 2 == 0 ? ""
                                               : "while ! find -L /proc/$!/fd -type f -links 0 -size +0 2>&1 "
                                                 "| grep -q . && [ ! -e part.png ]; do :; done\n";
        const double seconds = std::uniform_real_distribution(0.0, on_card() ? 0.6 : 0.15)(random);
        must(fmt::format("{}sleep {}\n{}kill -KILL $! || true; wait\n{}{}", in_background(broken), seconds,
                         wait, broken, compare));
        EXPECT_THAT(folder.names(), ElementsAre("a.flame", "whole", "whole.png"));
    }
}

TEST_P(Resuming, AfterAFullDiskEndsInTheSameBytes) {
    must(unbroken);
    // The first save fits, and the last does not.
    const auto blocks = std::filesystem::file_size(folder / "whole") / 512 - 2;
    const Outcome outcome = run(fmt::format("ulimit -f {}; {}", blocks, broken), on_card());
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.err, HasSubstr("part: cannot write: File too large"));
    EXPECT_THAT(folder.names(), ElementsAre("a.flame", "part", "whole", "whole.png"));
    must(broken + compare);
}

TEST_P(Resuming, ASignalSavesTheSamples) {
    for (const std::string signal : {"INT", "TERM"}) {
        const u64 before = exists(folder / "part") ? histogram_of("part").iterations : 0;
        // Under a sanitizer, the signal would come during the pilot, before there are any samples.
        const std::string endless = render(1e6, "--precision single --checkpoint part -o part.png");
        EXPECT_EQ(run(fmt::format("timeout -s {} 3 {}", signal, endless), on_card()).status, 124);
        EXPECT_GT(histogram_of("part").iterations, before) << signal;
        EXPECT_THAT(folder.names(), ElementsAre("a.flame", "part"));
    }
}

TEST_P(Resuming, AHigherQualityAddsToWhatIsThere) {
    must(render(2, "--checkpoint part -o low.png"));
    const jobs::SavedHistogram low = histogram_of("part");
    must(render(3, "--checkpoint part -o high.png") + render(3, "-o 1.png --seed 1") +
         render(3, "-o 2.png --seed 2"));
    EXPECT_EQ(histogram_of("part").runs, low.runs + 1);
    EXPECT_NEAR(iterations_of("high.png") / iterations_of("low.png"), 1.5, 0.001);
    EXPECT_TRUE(agrees(picture("high.png"), picture("1.png"), picture("2.png")));
}

TEST_P(Resuming, AnotherToneDevelopsTheSameSamples) {
    must(render(1, "--checkpoint part -o before.png"));
    const std::string before = content_of(folder / "part");
    write_file(folder / "a.flame",
               swirl_xml(R"(brightness="9" gamma="2" background="0 0.1 0.2" estimator_radius="4")"));
    must(render(1, "--checkpoint part -o after.png") + render(1, "-o 1.png --seed 1") +
         render(1, "-o 2.png --seed 2"));
    EXPECT_TRUE(content_of(folder / "part") == before);
    EXPECT_TRUE(agrees(picture("after.png"), picture("1.png"), picture("2.png")));
    EXPECT_FALSE(agrees(picture("before.png"), picture("1.png"), picture("2.png")));
}

TEST_P(Resuming, ATimeLimitLeavesThePictureRightlyExposed) {
    for (const std::string more : {"", " --checkpoint part"}) {
        must("timeout 120 " + render(1e6, "--time-limit 0.3 -o cut.png" + more));
        const std::string quality = fmt::format(" --quality {}", iterations_of("cut.png") / (128 * 96));
        must(render(1, "-o 1.png --seed 1" + quality) + render(1, "-o 2.png --seed 2" + quality));
        EXPECT_TRUE(agrees(picture("cut.png"), picture("1.png"), picture("2.png"))) << more;
    }
}

// With no time at all, the counts say how little is done, however fast the machine is.
TEST_P(Resuming, ATimeLimitDropsPassesAndThePictureRecordsWhatWasReached) {
    write_file(folder / "a.flame", swirl_xml(R"(passes="200" logscale_k2="1e-12")"));
    for (const std::string more : {"", " --checkpoint part"}) {
        must(render(1e4, "--time-limit 0 -o cut.png" + more) + "flambeau render cut.png --seed 1 -o 1.png\n" +
             "flambeau render cut.png --seed 2 -o 2.png");
        const Genome reached = genome_of(provenance_of("cut.png").genome);
        EXPECT_EQ(reached.passes, 1);
        EXPECT_LT(iterations_of("cut.png"), on_card() ? 1e8 : 1e5);
        EXPECT_NEAR(reached.iterations(), iterations_of("cut.png"), 1);
        EXPECT_TRUE(agrees(picture("cut.png"), picture("1.png"), picture("2.png"))) << more;
    }
}

TEST_P(Resuming, PassesThatATimeLimitLeftOutAreMergedOrMadeLater) {
    write_file(folder / "a.flame", swirl_xml(R"(passes="3")"));
    const std::string first = "--shard 0/2 --checkpoint 0";
    must(render(1, first + " --time-limit 0") + render(1, "--shard 1/2 --checkpoint 1") +
         "flambeau merge 0 1 -o cut.png\n" + render(1, first) + render(1, "--shard 0/2 --checkpoint whole") +
         "cmp 0 whole\n" + "for seed in 1 2; do flambeau render cut.png --seed $seed -o $seed.png; done");
    EXPECT_EQ(genome_of(provenance_of("cut.png").genome).passes, 3);
    EXPECT_TRUE(agrees(picture("cut.png"), picture("1.png"), picture("2.png")));
}

TEST_P(Resuming, FourShardsHaveTheNoiseOfTheFullQuality) {
    const std::string options = " --quality 200 --thinning off --seed $seed";
    must("for seed in 1 2; do for i in 0 1 2 3; do\n" +
         render(1, "--shard $i/4 --checkpoint $seed-$i" + options) +
         "done\nflambeau merge $seed-3 $seed-1 $seed-0 $seed-2 -o merged$seed.png\n" +
         render(1, "-o $seed.png" + options) + "done");
    EXPECT_TRUE(agrees(picture("merged1.png"), picture("1.png"), picture("2.png")));
    const double ratio = distance(picture("merged1.png"), picture("merged2.png")) /
                         distance(picture("1.png"), picture("2.png"));
    RecordProperty("noise_ratio", fmt::format("{:.3f}", ratio));
    EXPECT_NEAR(ratio, 1, 0.1);
}

// Its plan names the general kernel, which is no more.
TEST_P(Resuming, OneOfVersionOneFromACardGoesOn) {
    copy_file(source_path("tests/stored/version-1-card.checkpoint"), folder / "stored");
    write_file(folder / "a.flame", content_of(source_path("tests/stored/version-1-card.flame")));
    const jobs::SavedHistogram stored = histogram_of("stored");
    must(render(1, "--seed 7 --quality 2000 --checkpoint stored -o same.png"));
    EXPECT_LT(distance(picture("same.png"), read_image(source_path("tests/stored/version-1-card.png"))), 0.1);
    must(render(1, "--seed 7 --quality 4000 --checkpoint stored -o more.png") +
         render(1, "--seed 1 --quality 4000 -o 1.png") + render(1, "--seed 2 --quality 4000 -o 2.png"));
    EXPECT_EQ(histogram_of("stored").asked, 2 * stored.asked);
    EXPECT_EQ(histogram_of("stored").runs, stored.runs + 1);
    EXPECT_TRUE(agrees(picture("more.png"), picture("1.png"), picture("2.png")));
}

ON_EACH_BACKEND(Resuming);

using Checkpoints = Cli;

TEST_F(Checkpoints, AnyDamageIsRefusedAndLeftAlone) {
    output_of("flambeau render a.flame --size 4x4 --denoise off --checkpoint good");
    const std::string good = content_of(folder / "good");
    const auto is_refused = [&](const std::string& bytes) {
        write_file(folder / "bad", bytes);
        return error_of([&] { jobs::Checkpoint(folder / "bad"); }).find("bad: ") != std::string::npos;
    };
    EXPECT_FALSE(is_refused(good));
    for (std::size_t at = 0; at < good.size(); at += at < 100 || at + 100 > good.size() ? 1 : 37) {
        std::string bytes = good;
        bytes[at] ^= 4;
        EXPECT_TRUE(is_refused(bytes)) << "changed at " << at;
        EXPECT_TRUE(is_refused(good.substr(0, at))) << "cut at " << at;
    }
    const std::string bad = content_of(folder / "bad");
    expect_failure("flambeau render a.flame --size 4x4 --denoise off --checkpoint bad", 1,
                   "bad: the checkpoint is damaged");
    expect_failure("flambeau render a.flame --checkpoint a.flame", 1, "a.flame: not a checkpoint");
    EXPECT_EQ(content_of(folder / "bad"), bad);
}

TEST_F(Checkpoints, AnotherJobsIsRefusedAndLeftAlone) {
    write_file(folder / "b.flame", flame_xml(R"(rotate="1")"));
    output_of("flambeau render a.flame --checkpoint saved; cp saved copy");
    for (const auto& [arguments, why] : {std::pair{"b.flame", "its flame has other"},
                                         {"a.flame --seed 1", "its seed is 0"},
                                         {"a.flame --size 32x32", "it is 64x64"},
                                         {"a.flame --rng lcg", "its generator is mwc"},
                                         {"a.flame --thinning off", "it is with --thinning on"},
                                         {"a.flame --precision double", "it is in single precision"},
                                         {"a.flame --shard 1/2", "it is shard 0/1"}}) {
        expect_failure(fmt::format("flambeau render {} --checkpoint saved", arguments), 1,
                       fmt::format("saved: the checkpoint belongs to another job: {}", why));
    }
    expect_failure("flambeau render a.flame --checkpoint b.png -o b.png", 1, "would replace the checkpoint");
    output_of("cmp saved copy");
}

TEST_F(Checkpoints, AResumeFollowsTheRecordedPlan) {
    output_of(
        "flambeau render a.flame --checkpoint saved --isa baseline --precision double\n"
        "flambeau render a.flame --checkpoint saved --quality 500");
    EXPECT_THAT(provenance_of("a.png").settings, HasSubstr("cpu, baseline, double precision"));
}

TEST_F(Checkpoints, EachKeepsOnePrecision) {
    write_file(folder / "b.flame", precision_flame(6));
    const std::string render = "flambeau render b.flame --quality 20 ";
    output_of(render + "--checkpoint 0 --shard 0/2 --precision single;" + render +
              "--checkpoint 1 --shard 1/2");
    expect_failure("flambeau merge 0 1 -o m.png", 1,
                   "1: belongs to another job than 0: it is in double precision");
    expect_failure(render + "--checkpoint 0 --shard 0/2 --quality 40", 0,
                   "0: it goes on in single precision");
    EXPECT_EQ(jobs::Checkpoint(folder / "0").index().plan.precision, Precision::float32);
}

TEST_F(Checkpoints, MergingRefusesAWrongSetOfShards) {
    output_of(
        "for i in 0 1 2; do flambeau render a.flame --shard $i/3 --checkpoint $i; done\n"
        "flambeau render a.flame --shard 2/3 --checkpoint foreign --seed 4; cp 1 again");
    expect_failure("flambeau merge 0 2 -o m.png", 1, "shard 1/3 is missing");
    expect_failure("flambeau merge 0 1 2 again -o m.png", 1, "again: shard 1/3 is repeated");
    expect_failure("flambeau merge 0 1 foreign -o m.png", 1, "foreign: belongs to another job");
    expect_failure("flambeau merge 0 a.flame gone -o m.png", 1,
                   "a.flame: not a checkpoint; gone: cannot read");
    EXPECT_FALSE(exists(folder / "m.png"));
}

TEST_F(Checkpoints, WorkCanBeStoppedWhileTheyAreChecked) {
    output_of("flambeau render a.flame --backend cpu --shard 0/1 --checkpoint saved");
    const std::filesystem::path saved = folder / "saved";
    int announced = 0;
    const jobs::StillListener listener{.on_sampling = [&](const auto&, const auto&) { ++announced; },
                                       .on_sampled = [&](const auto&) { ++announced; },
                                       .progress = [](double /*done*/) { return false; }};
    jobs::StillRenderer renderer({.backend = BackendKind::cpu});
    EXPECT_THROW(renderer.merge({&saved, 1}, {folder / "m.png"}, no_limit, listener), Cancelled);
    const jobs::Still still{
        .genome = jobs::Checkpoint(saved).index().genome, .out = {folder / "m.png"}, .checkpoint = saved};
    EXPECT_THROW(renderer.render(still, listener), Cancelled);
    EXPECT_EQ(announced, 0);
    EXPECT_THAT(folder.names(), ElementsAre("a.flame", "saved"));
}

// Never make these files anew: they stand for what users have stored.
TEST_F(Checkpoints, ThoseOfVersionOneOpen) {
    for (const std::string name : {"version-1.checkpoint", "version-1.flame", "version-1.png"})
        copy_file(source_path("tests/stored/" + name), folder / name);
    const auto gap = [&](const std::string& name) {
        return distance(read_image(folder / name), read_image(folder / "version-1.png"));
    };
    const std::string render = "flambeau render version-1.flame --seed 7 --checkpoint version-1.checkpoint ";
    output_of("flambeau merge version-1.checkpoint -o merged.png;" + render + "-o resumed.png");
    EXPECT_LT(gap("merged.png"), 0.1);
    EXPECT_LT(gap("resumed.png"), 0.1);
    output_of(render + "-o more.png --quality 400");
    constexpr u64 passes = 2;
    EXPECT_EQ(jobs::Checkpoint(folder / "version-1.checkpoint").index().histograms[0].asked,
              400 / passes * 32 * 24);
    EXPECT_EQ(genome_of(provenance_of("version-1.png").genome),
              FlameFile::open(folder / "version-1.flame").read(0).genome);
}

TEST_F(Checkpoints, OneOfVersionTwoGoesOnInTheMiddleOfARun) {
    copy_file(source_path("tests/stored/version-2.checkpoint"), folder / "stored");
    copy_file(source_path("tests/stored/version-1.flame"), folder / "b.flame");
    const jobs::CheckpointIndex stored = jobs::Checkpoint(folder / "stored").index();
    EXPECT_EQ(stored.plan, (Plan{{BackendKind::cpu, InstructionSet::baseline}}));
    EXPECT_EQ(stored.histograms[1].unfinished.cohorts_done, 8U);
    output_of("flambeau render b.flame --seed 7 --quality 20000 --checkpoint stored -o resumed.png");
    const std::filesystem::path unbroken = source_path("tests/stored/version-2.png");
    const jobs::SavedHistogram resumed = jobs::Checkpoint(folder / "stored").index().histograms[1];
    EXPECT_EQ(resumed.runs, 1U);
    EXPECT_EQ(resumed.iterations, 20000U / 2 * 32 * 24);
    EXPECT_LT(distance(read_image(folder / "resumed.png"), read_image(unbroken)), 0.5);
    EXPECT_EQ(jobs::read_plan(unbroken), stored.plan);
}

TEST(StoredPlans, KeepEveryField) {
    const Processor card{.backend = BackendKind::cuda, .card = "A card, specialised in double precision"};
    for (const Plan& plan :
         {Plan{{BackendKind::cpu, InstructionSet::avx512}, {}, false, Precision::float64, 3, 5},
          Plan{card, KernelBinding::linked, true},
          Plan{.processor = card, .is_guided = true, .boost_bits = 12, .noise = 1.5, .quality = 340},
          Plan{card, KernelBinding::specialised, false, Precision::float64}}) {
        const nlohmann::json read = nlohmann::json::parse(jobs::plan_fields(plan).dump());
        EXPECT_EQ(jobs::stored_plan({{"choices", read}}, jobs::checkpoint_version), plan) << describe(plan);
    }
}

TEST(StoredPlans, AreReadFromTheWordsOfVersionOne) {
    const auto read = [](const char* words) { return jobs::stored_plan({{"plan", words}}, 1); };
    const Processor card{.backend = BackendKind::cuda, .card = "NVIDIA H100, PCIe"};
    EXPECT_EQ(read("cuda, NVIDIA H100, PCIe, specialised dealt kernel, double precision, 4 parts, in rounds"),
              (Plan{card, KernelBinding::specialised, true, Precision::float64}));
    EXPECT_EQ(read("cuda, NVIDIA H100, PCIe, general kernel, single precision"), Plan{card});
    EXPECT_EQ(read("cpu, AVX-512, single precision"), (Plan{{BackendKind::cpu, InstructionSet::avx512}}));
    EXPECT_EQ(read("cpu, baseline, single precision"), (Plan{{BackendKind::cpu, InstructionSet::baseline}}));
}

}  // namespace
}  // namespace flambeau::test
