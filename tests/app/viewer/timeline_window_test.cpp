// The timeline is worked in the real window.
#include "genome/curve_edits.h"
#include "genome/fields.h"
#include "tests/app/viewer/pack_window.h"

namespace flambeau::test {
namespace {

class TimelineWindow : public PackWindow {
protected:
    TimelineWindow() : PackWindow({1366, 768}) {
        write_file(folder / "keys.flame", swirl_xml(R"(time="0" gamma="2")") +
                                              swirl_xml(R"(time="40" gamma="3")") +
                                              swirl_xml(R"(time="80" gamma="4")"));
    }

    double points_a_frame() {
        place_of("frame 0");
        const Json& controls = state()["controls"];
        return (controls["frame 10"][0].get<double>() - controls["frame 0"][0].get<double>()) / 10;
    }

    Spot place_at(double frame, const std::string& track = "ruler") {
        const int y = place_of(track)[1];
        const double way = frame * points_a_frame();
        return {static_cast<int>(std::lround(state()["controls"]["frame 0"][0].get<double>() + way)), y};
    }

    void click_at(Spot spot, int button = 1) {
        act(fmt::format("mousemove {} {} click {}", spot[0], spot[1], button));
    }

    void go_to(int frame) {
        click_at(place_at(frame));
        ASSERT_EQ(state()["frame"], frame);
    }

    void drag_by_frames(const std::string& control, double frames, int points_down = 0) {
        drag(place_of(control), {static_cast<int>(std::lround(frames * points_a_frame())), points_down}, 8);
    }

    std::vector<Genome> flames_in(const std::filesystem::path& name) const {
        const FlameFile file = FlameFile::open(folder / name);
        std::vector<Genome> flames(file.size());
        for (std::size_t i = 0; i < flames.size(); ++i) flames[i] = file.read(i).genome;
        return flames;
    }

    // Each key is given by its time and its gamma.
    std::string keys() const {
        std::string text;
        for (const Genome& key : flames_in("keys.flame"))
            text += fmt::format("{}:{} ", key.time, key.tone.gamma);
        return text;
    }

    std::string saved_curves() {
        std::string text;
        for (const MotionCurve& curve : curves_of(save())) text += curve_text(curve) + ' ';
        return text;
    }

    // The examples are made anew in the folder that `FLAMBEAU_SCREENSHOTS` names, with a picture of the
    // window.
    void expect_the_example(const std::string& name) {
        if (const char* const kept = std::getenv("FLAMBEAU_SCREENSHOTS")) {
            const std::filesystem::path path = std::filesystem::path(kept) / name;
            write_file(path, content_of(folder / name));
            finished_picture();
            write_image(path.string() + ".png", screenshot());
        }
        EXPECT_EQ(flames_in(name), flames_in(source_path("flames/" + name)));
    }

    void make_sound() const { output_of("ffmpeg -v error -f lavfi -i 'sine=100:d=4,afade=d=4' song.wav"); }
};

TEST_F(TimelineWindow, KeysAreAddedDraggedCopiedAndDeletedWithUndo) {
    start("keys.flame --quality 2");
    press("y");
    std::vector history{keys()};
    const auto expect_keys = [&](const std::string& wanted) {
        EXPECT_EQ(history.emplace_back(keys()), wanted);
    };
    go_to(20);
    click("Add key");
    expect_keys("0:2 20:2.5 40:3 80:4 ");
    drag_by_frames("marker 1", 40);
    expect_keys("0:2 40:3 60:2.5 80:4 ");
    EXPECT_EQ(state()["frame"], 60);
    act("keydown ctrl");
    drag_by_frames("marker 0", 15);
    act("keyup ctrl");
    expect_keys("0:2 15:2 40:3 60:2.5 80:4 ");
    set("Duration", "35");
    expect_keys("0:2 15:2 50:3 70:2.5 90:4 ");
    click("marker 2");
    EXPECT_EQ(state()["frame"], 50);
    click("Delete key");
    expect_keys("0:2 15:2 70:2.5 90:4 ");
    click("marker 0");
    click("Copy key");
    expect_keys("0:2 15:2 70:2.5 90:4 110:2 ");

    for (std::size_t step = history.size() - 1; step > 0; --step) {
        press("ctrl+z");
        EXPECT_EQ(keys(), history[step - 1]);
    }
    press("ctrl+shift+z ctrl+shift+z");
    EXPECT_EQ(keys(), history[2]);
}

TEST_F(TimelineWindow, TheScrubbersFirstClickStepsAndARangeLandOnTheirFrames) {
    start("keys.flame --quality 2 --fps 20");
    click("scrubber");
    EXPECT_NEAR(state()["frame"], 39.5, 0.5);
    press("y");
    go_to(30);
    press("Right Right Left");
    EXPECT_EQ(state()["frame"], 31);
    EXPECT_EQ(state()["time"], "0:01.55");
    press("shift+Right");
    EXPECT_EQ(state()["frame"], 40);
    EXPECT_EQ(state()["flame"], 1);

    drag(place_at(50), {static_cast<int>(std::lround(6 * points_a_frame())), 0}, 4, 3);
    EXPECT_EQ(state()["range"], Json({50, 56}));
    press("space");
    double last = 0;
    wait_until("the range's second lap", [&] {
        const double frame = state()["frame"];
        EXPECT_TRUE(frame >= 50 && frame < 57) << frame;
        return frame < std::exchange(last, frame);
    });
    click_at(place_at(10), 3);
    EXPECT_EQ(state()["range"], Json({0, 79}));
    press("ctrl+z");
    EXPECT_EQ(state()["range"], Json({50, 56}));
    press("ctrl+z");
    EXPECT_EQ(state()["range"], Json({0, 79}));
    press("ctrl+shift+z");
    EXPECT_EQ(state()["range"], Json({50, 56}));
}

TEST_F(TimelineWindow, AKeyButtonMakesACurveThatIsEditedShownAndUndone) {
    start("a.flame --quality 20 --loop-frames 100");
    click("Picture tab");
    click("key rotate");
    go_to(40);
    set("rotate", "80");
    EXPECT_EQ(saved_curves(), "rotate=0:0,40:80 ");
    go_to(10);
    click("Colour tab");
    Genome wanted = original;
    wanted.camera.rotate = 20;
    EXPECT_TRUE(shows(wanted));

    choose("Curve's easing", "ease-in");
    choose("At its ends", "bounce");
    go_to(60);
    EXPECT_TRUE(shows(wanted));
    drag_by_frames("curve key 1", 10, 15);
    const CurveKey dragged = curves_of(save()).at(0).keys.at(1);
    EXPECT_EQ(dragged.frame, 50);
    EXPECT_THAT(dragged.value, AllOf(testing::Gt(50), testing::Lt(78)));
    press("ctrl+z");
    EXPECT_EQ(saved_curves(), "rotate=0:0,40:80,ease-in,bounce ");

    click_at(place_at(70, "curve graph"));
    set("Key's value", "-5");
    choose("Key's easing", "step");
    click_at(place_of("curve key 1"), 3);
    EXPECT_EQ(saved_curves(), "rotate=0:0,70:-5:step,ease-in,bounce ");
    click("Remove");
    EXPECT_EQ(saved_curves(), "");
}

TEST_F(TimelineWindow, ACurveIsDraggedWhileItPlays) {
    write_file(folder / "a.flame", swirl_xml(R"(flambeau_motion_curves="rotate=1:0,100:50,200:0")"));
    start("a.flame --quality 2");
    press("y space");
    const auto [x, y] = place_of("curve key 1");
    const int revision = state()["revision"];
    shell(fmt::format("xdotool mousemove {0} {1} mousedown 1 mousemove {0} {2}", x, y, y + 20));
    wait_until("an edit before the button is let go", [&] { return state()["revision"] > revision; });
    const int pictures = state()["pictures"];
    wait_until("more frames", [&] { return state()["pictures"] > pictures + 3; });
    act("mouseup 1");
    place_of("Pause");
    EXPECT_LT(curves_of(save()).at(0).keys.at(1).value, 50);
    press("ctrl+z");
    EXPECT_EQ(saved_curves(), "rotate=1:0,100:50,200:0 ");
}

TEST_F(TimelineWindow, ACurveOverKeyframesIsKeptByEveryKey) {
    start("keys.flame --quality 2");
    press("y");
    click("Curves");
    click("Add...");
    act("type 'xforms.9.weight\r'");
    wait_for_message("there is no xform 9");
    click("Add...");
    act("key ctrl+a type 'xforms.1.coefs.rotation\r'");
    click_at(place_at(60, "curve graph"));
    set("Key's value", "90");
    press("ctrl+s");
    for (const Genome& key : flames_in("keys.flame"))
        EXPECT_EQ(curve_text(curves_of(key).at(0)), "xforms.1.coefs.rotation=0:0,60:90");
    press("ctrl+z ctrl+z ctrl+z ctrl+s");
    for (const Genome& key : flames_in("keys.flame")) EXPECT_FALSE(has_curves(key));
}

TEST_F(TimelineWindow, AKeyThatIsAddedUnderCurvesAndASoundChangesNoFrame) {
    make_sound();
    output_of(
        "flambeau convert keys.flame --curve scale.factor=0:1,80:3 --curve rotate=0:0,80:90 -o b.flame");
    const Genome before = keyframe_timeline(flames_in("b.flame")).at(20);
    start("b.flame --quality 2 --audio song.wav");
    click("Flames");
    go_to(100);
    click("Add key");
    const std::vector<Genome> flames = flames_in("b.flame");
    EXPECT_EQ(flames.at(1).time, 20);
    const Genome after = keyframe_timeline(flames).at(20);
    EXPECT_NEAR(after.camera.scale, before.camera.scale, 1e-9);
    EXPECT_NEAR(after.camera.rotate, before.camera.rotate, 1e-9);
    EXPECT_EQ(after.tone.gamma, 2.5);
}

TEST_F(TimelineWindow, TheRateOfKeyframesIsSavedForAnimate) {
    start("keys.flame --quality 2");
    click("Timing");
    set("Frames/s", "24");
    press("Escape");
    press("y");
    drag_by_frames("marker 0", 50);
    press("ctrl+s");
    go_to(64);
    EXPECT_EQ(state()["time"], "0:01.00");
    EXPECT_EQ(
        output_of("flambeau animate keys.flame --size 8x8 --temporal-samples 1 --frames 40:41 -o a.mp4\n"
                  "ffprobe -v error -of csv=p=0 -show_entries stream=r_frame_rate a.mp4"),
        "24/1\n");
}

TEST_F(TimelineWindow, TheWheelZoomsAtThePointerUnderACurve) {
    write_file(folder / "a.flame", swirl_xml(R"(flambeau_motion_curves="scale.factor=1:10; center.x=1:3")"));
    start("a.flame --quality 2");
    click("Colour tab");
    const auto [x, y] = place_of("picture");
    const std::array<double, 4> area = state()["controls"]["picture"];
    const double unit = 400 * std::min(area[2] / 128, area[3] / 96);
    act(fmt::format("mousemove {} {} click 4", x + 100, y));
    const Camera camera = at_own_frame(save()).camera;
    EXPECT_NEAR(camera.scale, 480, 1e-9);
    EXPECT_NEAR(camera.center[0] + 100 / (1.2 * unit), 3 + 100 / unit, 1 / unit);
}

TEST_F(TimelineWindow, ASequenceIsComposedForAnimate) {
    start("a.flame --quality 2 --loop-frames 20");
    click("flame 1", "ctrl");
    press("y");
    click("New sequence...");
    answer_with("show");
    click("marker 0");
    set("Turns", "-2");
    set("Loop length", "12");
    set("Morph length", "0");
    drag_by_frames("marker 1", -14);
    set("Morph length", "7");
    press("ctrl+s");
    const std::vector<Genome> flames = flames_in("show.flame");
    ASSERT_EQ(flames.size(), 2U);
    EXPECT_EQ(flames[0].name, "second");
    EXPECT_EQ(flames[0].sequence, (SequencePart{1, 20, 7}));
    EXPECT_EQ(flames[1].sequence, (SequencePart{-2, 12, 0}));
    EXPECT_THAT(run("flambeau animate show.flame --size 8x8 --temporal-samples 1 -o %d.png").err,
                HasSubstr(": 39 frames"));
}

TEST_F(TimelineWindow, SoundPlaysInStepAndGoesIntoTheVideo) {
    make_sound();
    start("a.flame --quality 2 --fps 10");
    click("Play menu");
    click("Open sound...");
    answer_with("song.wav");
    place_of("waveform");
    click("Follow...");
    click("Follow");
    go_to(20);
    EXPECT_EQ(state()["range"], Json({0, 39}));
    EXPECT_EQ(state()["sound_seconds"], -1);
    press("space");
    wait_until("sound at the playhead", [&] {
        const Json& now = state();
        const double seconds = now["sound_seconds"];
        return seconds > 0 && std::abs(seconds - now["frame"].get<double>() / 10) < 0.05;
    });
    press("space ctrl+e");
    click("Animation");
    choose("Rate", "25");
    set("Motion blur", "1");
    click("10 bits");
    click("Export to...");
    answer_with("song");
    wait_for_message("Exported");
    EXPECT_EQ(
        output_of("ffprobe -v error -of csv=p=0 -show_entries stream=codec_name,pix_fmt,duration song.mp4"),
        "h264,yuv420p10le,4.000000\naac,4.000000\n");

    click("Keep as curve");
    const Genome flame = save();
    EXPECT_NEAR(at_frame(flame, 20).tone.brightness, 5, 0.2);
    press("ctrl+z");
    place_of("Stop following");
    EXPECT_EQ(saved_curves(), "");
    press("ctrl+z ctrl+z");
    EXPECT_FALSE(state()["controls"].contains("waveform"));
}

TEST_F(TimelineWindow, WithoutASoundDeviceItPlaysSilentlyAndSaysSo) {
    make_sound();
    sound_driver = "none";
    start("a.flame --quality 2 --audio song.wav --play");
    wait_for_message("There is no sound device");
    wait_until("frame 5", [&] { return state()["frame"] > 5; });
    EXPECT_EQ(state()["sound_seconds"], -1);
}

TEST_F(TimelineWindow, MakesTheExampleOfAClosedLoop) {
    copy_file(source_path("flames/nautilus.flame"), folder / "nautilus.flame");
    start("nautilus.flame --quality 30");
    press("y");
    click("New keyframes...");
    answer_with("nautilus-breath.flame");
    click("marker 0");
    choose("easing", "ease-in-out");
    click("Copy key");
    click("Copy key");
    click("marker 1");
    choose("easing", "overshoot");
    set("X1", "0.82\t-0.5\t0.5\t0.82");
    click("marker 2");
    choose("easing", "sine");
    set("X1", "0.55\t-0.79\t0.79\t0.55");
    set("Duration", "80");
    click("Picture tab");
    set("center.y", "0.03");
    set("scale", "320");
    press("ctrl+s");
    go_to(90);
    expect_the_example("nautilus-breath.flame");
    const Timeline loop = keyframe_timeline(flames_in("nautilus-breath.flame"));
    EXPECT_EQ(loop.last_frame, 199);
    EXPECT_THAT(coefficients(loop.at(200).xforms[0].affine),
                testing::Pointwise(testing::DoubleNear(1e-9), coefficients(loop.at(0).xforms[0].affine)));
}

TEST_F(TimelineWindow, MakesTheExampleOfAZoom) {
    copy_file(source_path("flames/rose-window.flame"), folder / "rose-zoom.flame");
    start("rose-zoom.flame --quality 5 --loop-frames 300");
    click("Picture tab");
    press("shift+k");
    set("frame number", "299");
    set("center.x", "0.3");
    set("center.y", "0.85");
    set("scale", "360000");
    click("Flames");
    set("Instants", "16");
    press("ctrl+s");
    go_to(100);
    expect_the_example("rose-zoom.flame");
    const Timeline zoom = keyframe_timeline(flames_in("rose-zoom.flame"));
    EXPECT_DOUBLE_EQ(zoom.at(zoom.last_frame).camera.scale, 1000 * zoom.at(0).camera.scale);
}

}  // namespace
}  // namespace flambeau::test
