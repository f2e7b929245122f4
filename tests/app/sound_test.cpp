// `--audio` and `--follow`, and the depth of video.
#include <cmath>
#include <cstring>
#include <numbers>

#include "render/jobs/follower.h"
#include "tests/app/shell.h"

namespace flambeau::test {
namespace {

using jobs::Follow;
using jobs::Follower;
using jobs::Sound;

// A tone of 100 Hz fills the first second, and one of 3,000 Hz the second. The channels are in opposite
// phase.
Sound two_tones() {
    Sound sound;
    for (int i = 0; i < 3 * Sound::rate; ++i) {
        const double hertz = std::array{100, 3000, 0}.at(i / Sound::rate);
        const auto level =
            static_cast<std::int16_t>(9000 * std::sin(2 * std::numbers::pi * hertz * i / Sound::rate));
        sound.samples.push_back({level, static_cast<std::int16_t>(-level)});
    }
    return sound;
}

double followed(const std::string& text, double seconds) {
    return Follower(Follow::parse(text), two_tones()).at(1000 * seconds, 1000);
}

TEST(Follower, HearsOnlyItsBand) {
    EXPECT_NEAR(followed("rotate=40-200:-2:8:0:0", 0.5), 8, 0.3);
    EXPECT_NEAR(followed("rotate=40-200:-2:8:0:0", 1.5), -2, 0.01);
    EXPECT_NEAR(followed("rotate=2000-4000:5:1", 0.5), 5, 0.01);
    EXPECT_NEAR(followed("rotate=2000-4000:5:1", 1.5), 1, 0.1);
    EXPECT_NEAR(followed("rotate=9000-12000:0:1:0:0", 1.5), 0, 0.01);
    EXPECT_EQ(followed("rotate=2000-4000:5:1", 60), 5);
    EXPECT_EQ(Follower(Follow::parse("rotate=1-9:3:4"), {{}, {{0, 0}}, {}}).at(0, 30), 3);
}

TEST(Follower, RisesByItsAttackAndFallsByItsRelease) {
    EXPECT_NEAR(followed("rotate=2000-4000:0:1:100:300", 1.1), 0.632, 0.04);
    EXPECT_NEAR(followed("rotate=2000-4000:0:1:100:300", 2.3), 0.368, 0.02);
    EXPECT_NEAR(followed("scale=2000-4000:1:100:100:300", 2.3), std::pow(100, 0.368), 0.4);
}

class Audio : public Cli {
protected:
    Audio() { write_file(folder / "a.flame", flame_xml(R"(temporal_samples="1" estimator_radius="0")")); }

    // The clicks come every 0.7317 s, so they fall on all parts of a frame.
    void make_clicks(const std::string& name, double seconds) const {
        output_of(fmt::format(
            R"sh(ffmpeg -v error -f lavfi -i "aevalsrc='lt(mod(t+0.5,0.7317),0.005)*sin(6283*t)':d={}:s=8000" -ar 48000 {})sh",
            seconds, name));
    }

    template <class Value>
    std::vector<Value> decoded(const std::string& name, const std::string& options) const {
        const std::string bytes = output_of(fmt::format("ffmpeg -v error -i {} {} -", name, options));
        std::vector<Value> values(bytes.size() / sizeof(Value));
        std::memcpy(values.data(), bytes.data(), bytes.size());
        return values;
    }

    // Returns the seconds at which the values rise through the middle of their range.
    template <class Value>
    static std::vector<double> onsets(const std::vector<Value>& values, double rate, double low) {
        const double middle = (low + std::ranges::max(values)) / 2;
        std::vector<double> times;
        for (std::size_t i = 0; i < values.size(); ++i) {
            const double time = static_cast<double>(i) / rate;
            if (values[i] > middle && (times.empty() || time > times.back() + 0.4)) times.push_back(time);
        }
        return times;
    }

    void expect_pulses_on_clicks(const std::string& name, double fps, std::size_t count) const {
        const auto levels = decoded<u8>(name, "-vf scale=1:1:flags=area -pix_fmt gray -f rawvideo");
        const std::vector<double> pulses = onsets(levels, fps, std::ranges::min(levels));
        EXPECT_EQ(pulses.size(), count) << name;
        const auto samples = decoded<float>(name, "-af aresample=8000:first_pts=0 -ac 1 -f f32le");
        EXPECT_THAT(pulses, testing::Pointwise(testing::DoubleNear(1 / fps), onsets(samples, 8000, 0)))
            << name;
    }

    std::string streams_of(const std::string& name) const {
        return output_of(
            "ffprobe -v error -count_frames -of csv=p=0 -show_entries stream=codec_name,pix_fmt " + name);
    }

    const std::string pulsing = "flambeau animate a.flame --size 16x16 --follow background.red=500-2000:0:1 ";
};

TEST_F(Audio, PulsesLieOnTheClicksInEveryFormat) {
    for (const auto& [sound, video] :
         {std::pair{"c.wav", "a.mp4"}, {"c.mp3", "a.webm"}, {"c.m4a", "a.mov"}}) {
        make_clicks(sound, 3);
        output_of(fmt::format("{} --audio {} -o {}", pulsing, sound, video));
        expect_pulses_on_clicks(video, 30, 4);
    }
    EXPECT_EQ(streams_of("a.mp4"), "h264,yuv420p\naac\n");
    EXPECT_EQ(decoded<u8>("a.mp4", "-vf scale=1:1 -pix_fmt gray -f rawvideo").size(), 90U);
}

TEST_F(Audio, PulsesLieOnTheClicksAfterFiveMinutes) {
    make_clicks("c.flac", 304);
    output_of(pulsing + "--audio c.flac --fps 29.97 --frames 8995:9100 -o a.mp4");
    expect_pulses_on_clicks("a.mp4", 29.97, 5);
}

TEST_F(Audio, AFrameIsTheSameAloneInARangeOrInAShard) {
    make_clicks("c.wav", 1);
    const std::string command =
        pulsing +
        "--audio c.wav --sequence --loop-frames 5 --temporal-samples 3 --follow rotate=20-9000:0:40 ";
    output_of(
        command + "-o all/%d.png;" + command + "--frames 8 -o 8.png;" + command +
        "--shard 2/3 --frames 5:40 -o part/%d.png\n"
        "cmp 8.png all/8.png; cmp 8.png part/8.png; test -e all/29.png -a ! -e all/30.png -a -e part/38.png");
    EXPECT_GT(genome_of(provenance_of("8.png").genome).camera.rotate, 10);
    output_of("ffmpeg -v error -y -f lavfi -i sine=d=1 c.wav");
    EXPECT_THAT(run(command + "--resume -o all/%d.png").err, HasSubstr(": 30 frames"));
}

TEST_F(Audio, AFarmsLastJobAddsTheSoundToFramesOf16Bits) {
    make_clicks("c.wav", 1);
    const std::string options = "a.flame --size 16x16 --audio c.wav --follow gamma=20-2000:1:3 ";
    EXPECT_THAT(output_of("flambeau farm animate " + options + "--bits 10 -o a.mp4 --dry-run"),
                AllOf(HasSubstr("--bits=16"), HasSubstr("--bits 10"), HasSubstr("--audio c.wav")));
    output_of(fmt::format(
        "flambeau animate {0} --bits 16 -o %d.png; flambeau animate {0} --bits 10 --from %d.png -o a.mp4\n"
        "flambeau animate {0} --bits 10 -o b.mp4; cmp a.mp4 b.mp4",
        options));
}

TEST_F(Audio, KeyframesBeginAgainUnderALongerSound) {
    make_clicks("c.wav", 1);
    write_file(folder / "k.flame", flame_xml(R"(time="2" gamma="2")") + flame_xml(R"(time="6" gamma="6")"));
    output_of("flambeau animate k.flame --audio c.wav --temporal-samples 1 --frames 31 -o a.png");
    EXPECT_EQ(genome_of(provenance_of("a.png").genome).tone.gamma, 3);
}

TEST_F(Audio, AFileWithAStrayEndOrAnOddNameIsPlayed) {
    make_clicks("c.mp3", 3);
    output_of("(cat c.mp3; head -c 3000 /dev/zero) >'./-a:b c.mp3';" + pulsing +
              "--audio='-a:b c.mp3' -o a.mp4");
    expect_pulses_on_clicks("a.mp4", 30, 4);
}

TEST_F(Audio, WhatIsBadIsNamedBeforeAnythingIsDrawn) {
    make_clicks("c.mp4", 1);
    output_of("echo text >text.wav; touch empty.wav; mkfifo pipe.wav");
    const std::vector<std::string> names = folder.names();
    const std::string command = "flambeau animate a.flame -o %d.png ";
    for (const std::string name : {"none.wav", "text.wav", "empty.wav", "pipe.wav", "a.flame"})
        expect_failure(fmt::format("{}--audio {}", command, name), 1, fmt::format("error: {}: ", name));
    for (const auto& [follow, cause] : std::vector<std::pair<std::string, std::string>>{
             {"gama=20-90:1:2", "did you mean gamma?"},
             {"gamma=20:90:1:2", "expected PATH=LOW-HIGH:MIN:MAX"},
             {"gamma=20-90:1:2:5", "expected PATH=LOW-HIGH:MIN:MAX"},
             {"gamma=90-20:1:2", "gamma: the band's high end"},
             {"gamma=30000-40000:1:2", "gamma: the band's low end"},
             {"gamma=20-90:0:2", "gamma is 0"},
             {"gamma=20-90:1:2:-1:5", "gamma: the attack"}})
        expect_failure(fmt::format("{}--audio c.mp4 --follow {}", command, follow), 2, cause);
    expect_failure(command + "--follow gamma=20-90:1:2", 2, "--audio");
    expect_failure(command + "--audio c.mp4 --follow xforms.5.weight=20-90:1:2", 1, "there is no xform 5");
    expect_failure("flambeau animate a.flame --audio c.mp4 -o c.mp4", 1, "the sound");
    expect_failure(command + "--bits 10", 1, "has 10 bits");
    expect_failure("flambeau animate a.flame --bits 10 -o a.gif", 1, "10 bits");
    EXPECT_EQ(folder.names(), names);
}

// A band shows as an error in the mean level of a strip of pixels.
TEST_F(Audio, ADarkGradientDoesNotBand) {
    write_file(
        folder / "a.flame",
        flame_xml(
            R"(version="JWildfire" size="512 64" temporal_samples="1" center="9 9" background_type="GRADIENT_2X2" )"
            R"(background_ul="0.02 0.02 0.02" background_ll="0.02 0.02 0.02" background_ur="0.05 0.05 0.05" )"
            R"(background_lr="0.05 0.05 0.05" quality="0.1")"));
    const auto error_of_strips = [&](const std::string& name) {
        const auto levels = decoded<u16>(name, "-frames:v 1 -pix_fmt yuv420p16le -f rawvideo");
        std::vector<double> strips(64);
        for (std::size_t i = 0; i < std::size_t{512} * 64; ++i)
            strips[i % 512 / 8] += levels.at(i) / 256.0 / 512;
        double squares = 0;
        for (std::size_t i = 1; i < strips.size(); ++i)
            squares += math::square(strips[i] - strips[i - 1] - 219 * 0.03 / 64);
        return std::sqrt(squares / 63);
    };
    output_of(
        "flambeau animate a.flame -o 8.mp4; flambeau animate a.flame --bits 10 -o 10.mp4\n"
        "flambeau animate a.flame --bits 10 -o 10.webm\n"
        "flambeau animate a.flame -o %d.png; flambeau animate a.flame --from %d.png -o banded.mp4");
    EXPECT_EQ(streams_of("10.mp4") + streams_of("10.webm"), "h264,yuv420p10le\nvp9,yuv420p10le\n");
    EXPECT_GT(error_of_strips("banded.mp4"), 0.15);
    EXPECT_LT(error_of_strips("8.mp4"), error_of_strips("banded.mp4") / 2);
    EXPECT_LT(error_of_strips("10.mp4"), error_of_strips("banded.mp4") / 2);
}

}  // namespace
}  // namespace flambeau::test
