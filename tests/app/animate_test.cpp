#include "render/cuda/frame_kernels.h"
#include "render/jobs/frame_precisions.h"
#include "tests/app/shell.h"
#include "tests/render/precision_cases.h"

namespace flambeau::test {
namespace {

class Animate : public Cli {
protected:
    Animate() {
        write_file(folder / "keys.flame", flame_xml(R"(time="10" temporal_samples="3")") +
                                              flame_xml(R"(time="14" temporal_samples="3" rotate="90")"));
    }

    void put_ffmpeg(const std::string& script) const {
        write_file(folder / "ffmpeg", "#!/bin/sh\n" + script + "\n");
        std::filesystem::permissions(folder / "ffmpeg", std::filesystem::perms::owner_all);
    }
};

TEST_F(Animate, AFrameIsTheSameAloneOrInARange) {
    ASSERT_EQ(run("flambeau animate keys.flame -o all/%03d.png && flambeau animate keys.flame -o one.png "
                  "--frames 12 --threads 1")
                  .status,
              0);
    EXPECT_THAT(folder.names(), ElementsAre("a.flame", "all", "all/010.png", "all/011.png", "all/012.png",
                                            "all/013.png", "keys.flame", "one.png"));
    EXPECT_EQ(content_of(folder / "one.png"), content_of(folder / "all/012.png"));
    EXPECT_EQ(genome_of(provenance_of("one.png").genome).camera.rotate, 45);
}

TEST_F(Animate, CuburnsFilesPlayInTurnByTheirProfile) {
    write_file(folder / "n.json",
               R"({"type": "node", "xforms.0": {"weight": 1, "variations.blur.weight": 0.4}})");
    write_file(
        folder / "p.json",
        R"({"width": 32, "height": 20, "spp": 2, "fps": 2, "duration": 2, "start": 1, "end": -1, "skip": 2})");
    ASSERT_EQ(run("flambeau animate n.json n.json --profile p.json --temporal-samples 2 -o o/%d.png").status,
              0);
    EXPECT_THAT(folder.names(), testing::IsSupersetOf({"o/1.png", "o/4.png"}));
    EXPECT_EQ(folder.names().size(), 7U);
    expect_failure("flambeau animate n.json --loop-frames 5 --frames 5 -o a.png", 1, "which has 0:4");
    expect_failure("flambeau animate n.json a.flame -o %d.png", 1, "only in a sequence");
}

// Several frames are on a card at once.
using GpuAnimate = Animate;
TEST_F(GpuAnimate, FramesAreTheSameAloneOrInARange) {
    SKIP_WITHOUT_GPU();
    const std::string command =
        "flambeau animate a.flame --sequence --loop-frames 12 --size 640x480 --quality 300 "
        "--temporal-samples 20 --backend cuda ";
    ASSERT_EQ(run(command + "-o %d.png && " + command + "--frames 7 -o one.png", true).status, 0);
    EXPECT_EQ(content_of(folder / "one.png"), content_of(folder / "7.png"));
}

TEST_F(Animate, BenchCountsItsFrames) {
    EXPECT_THAT(run("flambeau bench keys.flame --animate").out, testing::StartsWith("4 frames at "));
}

TEST_F(Animate, RefusesWhatItCannotDo) {
    expect_failure("flambeau animate keys.flame -o %d.png --frames 12:14", 1,
                   "outside the animation, which has 10:13");
    expect_failure("flambeau animate keys.flame -o a.png", 1, "give a pattern");
    expect_failure("flambeau animate a.flame a.flame -o %d.png", 1, "times must rise");
    expect_failure("flambeau animate keys.flame -o a.mp4 --resume", 1, "PNG");
    expect_failure("flambeau animate keys.flame -o a.mp4 --transparent", 1, "transparency");
    expect_failure("flambeau animate keys.flame -o a.gif --fps 51", 1, "more than 50 frames a second");
    expect_failure("flambeau animate keys.flame", 2, "--output");
    EXPECT_THAT(folder.names(), ElementsAre("a.flame", "keys.flame"));
}

TEST_F(Animate, ResumeRedoesDamagedFramesAndThoseOfOtherJobs) {
    const std::string command = "flambeau animate keys.flame -o %d.png --resume";
    ASSERT_EQ(run(command).status, 0);
    const std::array whole{content_of(folder / "10.png"), content_of(folder / "11.png"),
                           content_of(folder / "12.png")};
    std::string flipped = whole[1];
    flipped[flipped.size() - 100] ^= 1;
    write_file(folder / "10.png", whole[0].substr(0, whole[0].size() - 5));
    write_file(folder / "11.png", flipped);
    write_file(folder / "12.png", whole[0]);
    EXPECT_THAT(run(command).err, AllOf(HasSubstr(": 3 frames"), HasSubstr("1 were done")));
    EXPECT_EQ((std::array{content_of(folder / "10.png"), content_of(folder / "11.png"),
                          content_of(folder / "12.png")}),
              whole);
    EXPECT_THAT(run(command).err, HasSubstr(": 0 frames"));
    EXPECT_THAT(run(command + " --seed 1").err, HasSubstr(": 4 frames"));
    EXPECT_THAT(run(command + " --seed 1 --quality 3").err, HasSubstr(": 4 frames"));
}

TEST_F(Animate, AShorterRunNamesTheOldFramesBeyondIt) {
    const std::string command =
        "flambeau animate a.flame --sequence --temporal-samples 1 -q -o o/f%02d/a.png ";
    EXPECT_EQ(run(command + "--loop-frames 6").err, "");
    EXPECT_EQ(run(command + "--loop-frames 6 --frames 1:2").err, "");
    expect_failure(command + "--loop-frames 4 --resume", 0,
                   "2 old frames are beyond frames 0:3, and left there: o/f04/a.png to o/f05/a.png");
    expect_failure(command + "--loop-frames 6 --resume --frames 1:5", 0,
                   "1:5, and left there: o/f00/a.png\n");
}

TEST_F(Animate, AFrameReadsOnlyTheKeysThatItNeeds) {
    std::string keys;
    for (int i = 0; i < 20; ++i)
        keys += flame_xml(fmt::format(R"(time="{}" rotate="{}" temporal_samples="2")", i, i * 100),
                          gasket_xforms + (i == 10 ? R"(<xfrom weight="1"/>)" : ""));
    write_file(folder / "b.flame", keys);
    output_of(
        "flambeau animate b.flame --frames 16 -o b.png; flambeau animate b.flame --sequence --frames 1 -o "
        "c.png");
    for (const std::string frames : {"", " --frames 9", " --sequence --frames 3200"})
        expect_failure("flambeau animate b.flame -o %d.png" + frames, 1, "unknown element \"<xfrom>\"");
}

// Never make this file anew: it stands for what users have stored.
TEST_F(Animate, AFrameOfVersionOneResumes) {
    copy_file(source_path("tests/stored/version-1.flame"), folder / "b.flame");
    copy_file(source_path("tests/stored/version-1-frame.png"), folder / "0.png");
    const std::string command =
        "flambeau animate b.flame --sequence --loop-frames 1 --temporal-samples 2 --backend cpu --isa "
        "baseline ";
    output_of(command + "--from %d.png -o b.mp4");
    expect_failure(command + "--resume -o %d.png", 0, "1 were done already");
    expect_failure(command + "--resume -o %d.png --quality 1", 0, ": 1 frames");
}

TEST(FramePrecisions, OnACardAFrameBetweenTwoPilotsIsDoubleIfEitherIs) {
    const Genome plain = genome_of(flame_xml(""));
    const Genome tiny = genome_of(precision_flame(6));
    const Timeline timeline{2, 21, [&](double time) { return time < 13 ? plain : tiny; }};
    for (const auto& [backend, first_double] : {std::pair{BackendKind::cpu, 13}, {BackendKind::cuda, 11}}) {
        jobs::FramePrecisions plan(timeline, {.backend = backend});
        for (int frame = 8; frame <= 14; ++frame)
            EXPECT_EQ(plan.choice_for(frame, {}) == Precision::float64, frame >= first_double) << frame;
    }
}

TEST_F(Animate, VideoHasEveryFrameAndItsColours) {
    write_file(folder / "b.flame", flame_xml(R"(size="63 47" center="9 9" background="0.8 0.3 0.1")"));
    for (const auto& [name, stream] : {std::pair{"-a b.mp4", "h264,bt709,iec61966-2-1,bt709,25/1,6"},
                                       {"a:b.webm", "vp9,bt709,iec61966-2-1,bt709,25/1,6"},
                                       {"a.mov", "prores,bt709,"},
                                       {"a.gif", "gif,unknown,unknown,unknown,25/1,6"}}) {
        ASSERT_EQ(run(fmt::format("flambeau animate b.flame --sequence --loop-frames 6 --fps 25 "
                                  "--temporal-samples 2 --output='{}'",
                                  name))
                      .status,
                  0);
        EXPECT_THAT(run(fmt::format("ffprobe -v error -count_frames -of csv=p=0 -show_entries "
                                    "stream=codec_name,color_space,color_transfer,color_primaries,r_frame_"
                                    "rate,nb_read_frames 'file:{}'",
                                    name))
                        .out,
                    AllOf(testing::StartsWith(stream), HasSubstr("25/1,6")));
        const std::string pixel =
            run(fmt::format(
                    "ffmpeg -v error -i 'file:{}' -frames:v 1 -f rawvideo -pix_fmt rgb24 - | head -c 3",
                    name))
                .out;
        const std::vector<u8> levels(pixel.begin(), pixel.end());
        EXPECT_THAT(std::vector<double>(levels.begin(), levels.end()),
                    testing::Pointwise(testing::DoubleNear(3), {204.0, 76.0, 25.0}))
            << name;
    }
}

// The stand-in signals the program while its draft exists, and before it has all the frames.
TEST_F(Animate, ARepeatedSignalLeavesNoDraftAndAnIgnoredOneDoesNothing) {
    put_ffmpeg(R"(for last; do :; done; kill -HUP $PPID; sleep 0.2; kill -HUP $PPID; cat >"${last#file:}")");
    const std::string command =
        R"(PATH=".:$PATH" flambeau animate keys.flame -o a.mp4 --size 640x480 --quality 1)";
    EXPECT_NE(run("env --default-signal=HUP " + command).status, 0);
    EXPECT_THAT(folder.names(), ElementsAre("a.flame", "ffmpeg", "keys.flame"));
    EXPECT_EQ(run("trap '' HUP; " + command).status, 0);
    EXPECT_EQ(std::filesystem::file_size(folder / "a.mp4"), 4U * 640 * 480 * 3 * sizeof(u16));
}

TEST_F(Animate, AMissingOrDyingFfmpegOrAnInterruptionLeavesTheOldVideo) {
    write_file(folder / "a.mp4", "old");
    const std::string command = "flambeau animate keys.flame -o a.mp4 --size 640x480 --quality 1";
    EXPECT_EQ(run("timeout -s INT 1 " + command + "e6").status, 124);
    expect_failure("PATH=$TEST_PROGRAMS " + command, 1, "a.mp4: ffmpeg is not installed");
    put_ffmpeg("exit 3");
    expect_failure("PATH=.:$PATH " + command, 1, "a.mp4: ffmpeg failed with status 3");
    put_ffmpeg(R"(for last; do :; done; echo half >"${last#file:}"; cat >/dev/null; kill -9 $$)");
    expect_failure("PATH=.:$PATH " + command, 1, "a.mp4: ffmpeg was killed");
    put_ffmpeg(R"(for last; do :; done; cat >"${last#file:}"; echo 'Error closing file: No space left' >&2)");
    expect_failure("PATH=.:$PATH " + command, 1, "a.mp4: ffmpeg failed: Error closing file");
    EXPECT_EQ(content_of(folder / "a.mp4"), "old");
    EXPECT_THAT(folder.names(), ElementsAre("a.flame", "a.mp4", "ffmpeg", "keys.flame"));
}

TEST(FrameKernels, SpecialisesLongStretchesButNotTheirJoins) {
    const Genome first = genome_of(flame_xml(R"(temporal_samples="4")"));
    Genome second = first;
    second.xforms[0].variations.emplace_back("swirl", 1);
    const Timeline timeline{0, 99, [&](double time) { return time < 80 ? first : second; }};
    const auto is_long = [&](int frame, double frames) {
        return cuda::is_in_long_stretch(timeline, frame, shoot(timeline, frame), frames * first.iterations());
    };
    for (int frame = 0; frame <= 99; ++frame) {
        EXPECT_EQ(is_long(frame, 60), frame < 80) << frame;
        EXPECT_EQ(is_long(frame, 10), frame != 80) << frame;
        EXPECT_FALSE(is_long(frame, 200)) << frame;
    }
}

}  // namespace
}  // namespace flambeau::test
