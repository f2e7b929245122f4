#include <csignal>

#include "app/viewer/model/edits.h"
#include "tests/app/viewer/desktop.h"
#include "tests/render/pictures.h"

namespace flambeau::test {
namespace {

class Viewer : public Desktop {
protected:
    Viewer() { write_file(folder / "a.flame", "<pack>" + swirl_xml(R"(name="first")") + second + "</pack>"); }

    void open_pack(bool with_card = false) {
        start("a.flame --quality 20", with_card);
        // Triangles would be in the screenshots.
        click("Colour tab");
    }

    testing::AssertionResult shows(Genome genome) {
        const Image found = finished_picture();
        genome.camera.resize(found.width, found.height);
        genome.quality = 20;
        const auto draw = [&](u64 seed) {
            return Renderer({.backend = BackendKind::cpu, .seed = seed}).render(genome);
        };
        return agrees(found, draw(1), draw(2));
    }

    Genome save() {
        press("ctrl+s Escape");
        return saved();
    }

    void drag(Spot from, Spot by, int steps, int button = 1) {
        std::string commands = fmt::format("mousemove {} {} mousedown {}", from[0], from[1], button);
        for (int i = 1; i <= steps; ++i)
            commands += fmt::format(" mousemove {} {} sleep 0.01", from[0] + by[0] * i / steps,
                                    from[1] + by[1] * i / steps);
        act(fmt::format("{} mouseup {}", commands, button));
    }

    // Of the first flame, which is fitted to the picture's width.
    double points_per_unit() { return 40 * state()["controls"]["picture"][2].get<double>() / 128; }

    void export_and_compare() {
        press("ctrl+e");
        click("Size");
        click("The window's");
        click("Export to...");
        answer_with("out");
        wait_for_message("Exported");
        press("Escape");
        ASSERT_EQ(run("flambeau render out.png --seed 1 -o other.bmp && flambeau render out.png --seed 2 -o "
                      "third.bmp")
                      .status,
                  0);
        const auto opaque = [&](const std::string& name) {
            Image image = read_image(folder / name);
            std::size_t index = 0;
            std::erase_if(image.bytes, [&](u8 /*level*/) { return ++index % 4 == 0; });
            image.format = {};
            return image;
        };
        EXPECT_TRUE(agrees(finished_picture(), opaque("out.png"), opaque("other.bmp")));
        EXPECT_TRUE(agrees(opaque("out.png"), opaque("third.bmp"), opaque("other.bmp")));
    }

    const Genome original = genome_of(swirl_xml(R"(name="first")"));
    const std::string second = flame_xml(R"(name="second"   odd='kept')");
};

TEST_F(Cli, ViewWithoutADisplaySaysSo) {
    expect_failure("env -u DISPLAY -u WAYLAND_DISPLAY flambeau view a.flame", 1, "there is no display");
    expect_failure("flambeau view --nonsense", 2, "--nonsense");
    EXPECT_THAT(run("flambeau view --help").out, HasSubstr("--fullscreen"));
    EXPECT_THAT(run(R"x(ldd "$(command -v flambeau)")x").out,
                AllOf(HasSubstr("libc"), testing::Not(testing::ContainsRegex("libGL|libX11|glfw"))));
}

TEST_F(Viewer, OpensAFileThroughTheBrowserAndRemembersIt) {
    write_file(folder / "bad.flame", "<flame");
    start("bad.flame --quality 20");
    wait_for_message("bad.flame:1: the flame is cut off");
    place_of("flame 3");
    click("Colour tab");
    press("Escape ctrl+o");
    click("file a.flame");
    click("Open");
    EXPECT_TRUE(shows(original));
    click("flame 1");
    EXPECT_TRUE(shows(genome_of(second)));
    shell("xdotool key ctrl+q");
    EXPECT_EQ(wait_for_exit(), 0);

    start("--quality 20");
    click("File menu");
    click("Open recent");
    click((folder / "a.flame").string());
    EXPECT_TRUE(shows(original));
}

TEST_F(Viewer, ZoomsAtTheCursorPansAndRotates) {
    open_pack();
    const auto [x, y] = place_of("picture");
    const double unit = points_per_unit();
    act(fmt::format("mousemove {} {} click --repeat 3 --delay 1 4", x + 100, y));
    Genome genome = save();
    EXPECT_NEAR(genome.camera.scale, 40 * 1.2 * 1.2 * 1.2, 1e-9);
    EXPECT_NEAR(genome.camera.center[0] + 100 / (unit * 1.728), 0.1 + 100 / unit, 1 / unit);
    EXPECT_TRUE(shows(genome));

    drag({x, y}, {0, 60}, 5);
    EXPECT_NEAR(save().camera.center[1], genome.camera.center[1] - 60 / (unit * 1.728), 1e-9);
    drag({x + 100, y}, {-100, 100}, 5, 3);
    EXPECT_NEAR(save().camera.rotate, 90, 1);
    EXPECT_THAT(content_of(folder / "a.flame"), testing::EndsWith(second + "</pack>"));
}

TEST_F(Viewer, ADragOfAHundredEventsIsUndoneAtOnce) {
    start("a.flame --quality 20");
    const auto [x, y] = place_of("picture");
    const double unit = points_per_unit();
    const int revision = state()["revision"];
    // The first xform's origin is at the camera's x, and 0.05 below its y.
    drag({x, y + static_cast<int>(0.05 * unit)}, {100, -50}, 100);
    EXPECT_GT(state()["revision"], revision + 1);
    const Affine moved = save().xforms[0].affine;
    EXPECT_NEAR(moved.ox, 0.1 + 100 / unit, 1e-9);
    EXPECT_NEAR(moved.oy, -50 / unit, 1e-9);
    press("ctrl+z");
    EXPECT_EQ(save(), original);
    click("Colour tab");
    EXPECT_TRUE(shows(original));
    press("ctrl+shift+z");
    EXPECT_EQ(save().xforms[0].affine, moved);
}

TEST_F(Viewer, AddsAVariationAndAdoptsAMutation) {
    open_pack();
    // Faster than the window draws.
    press("--delay 0 Down v b u b b Return");
    Genome wanted = original;
    viewer::add_variation(wanted.xforms[1], *find_variation("bubble"));
    EXPECT_EQ(save(), wanted);

    press("m");
    click("Change");
    click("One affine");
    click("mutant 1");
    const Genome mutant = save();
    EXPECT_NE(mutant.xforms, wanted.xforms);
    EXPECT_TRUE(shows(mutant));
    press("ctrl+z");
    EXPECT_EQ(save(), wanted);
}

TEST_F(Viewer, ThePanelsEditWhatTheyName) {
    open_pack();
    click("palette ember");
    EXPECT_EQ(save().palette[0], (Color{0x2a, 0x0a, 0x4a}));
    click("Xaos tab");
    click("xaos 1 2");
    act("type 2.5");
    press("Return");
    EXPECT_EQ(save().xforms[1].xaos_to(2), 2.5);
    press("a shift+a Up Up Delete");
    const Genome genome = save();
    EXPECT_EQ(genome.xforms.size(), 3U);
    EXPECT_EQ(genome.xforms[2].affine.xx, 0.5);
    EXPECT_EQ(genome.final_xforms.size(), 1U);
    press("Up Delete Delete Up Delete");
    wait_for_message("no xform has weight");
    EXPECT_EQ(save().xforms.size(), 1U);
}

TEST_F(Viewer, PlaysAndRefinesTheFrameThatItIsPausedOn) {
    start("a.flame --quality 20 --loop-frames 400 --fps 40");
    click("Colour tab");
    press("space");
    wait_until("frame 30", [&] { return state()["frame"] > 30; });
    const Image early = picture();
    wait_until("frame 90", [&] { return state()["frame"] > 90; });
    EXPECT_GT(distance(picture(), early, 8), 3);
    press("space");
    EXPECT_TRUE(shows(sequence_timeline({original}, 400).at(state()["frame"])));
    click("scrubber");
    EXPECT_NEAR(state()["frame"], 200, 4);
    press("Home");
    EXPECT_TRUE(shows(original));
}

TEST_F(Viewer, TheExportedStillIsTheViewport) {
    open_pack();
    export_and_compare();
}

using GpuViewer = Viewer;

TEST_F(GpuViewer, ShowsTheRightPictureByEitherRoute) {
    SKIP_WITHOUT_GPU();
    open_pack(true);
    export_and_compare();
    // Whether the card can share a texture depends on the X server.
    RecordProperty("route", state()["route"].get<std::string>());
    kill_viewer(SIGTERM);
    start("a.flame --quality 20 --no-interop", true);
    EXPECT_TRUE(shows(original));
    EXPECT_EQ(state()["route"], "copy");
}

TEST_F(Viewer, ExportsAVideoAndCancelsAnother) {
    start("a.flame --quality 5 --loop-frames 6");
    press("ctrl+e");
    click("Animation");
    click("Export to...");
    answer_with("loop");
    wait_for_message("Exported");
    EXPECT_EQ(run("ffprobe -v error -count_frames -of csv=p=0 -show_entries "
                  "stream=width,height,nb_read_frames loop.mp4")
                  .out,
              "128,96,6\n");
    press("ctrl+e");
    click("Quality");
    act("type 900000");
    press("Return");
    click("Export to...");
    answer_with("slow.webm");
    click("Cancel export");
    wait_for_message("Cancelled");
    EXPECT_THAT(folder.names(), ElementsAre("a.flame", "loop.mp4"));
}

TEST_F(Viewer, RecoversAfterBeingKilledAndAsksBeforeQuitting) {
    open_pack();
    press("a");
    wait_until("recovery file", [&] {
        return std::ranges::any_of(home.names(), [](const std::string& name) {
            return name.starts_with("flambeau/recovery/") && name.ends_with(".json");
        });
    });
    kill_viewer(SIGKILL);
    EXPECT_EQ(saved(), original);

    start("--quality 20");
    wait_for_message("Recovered 1 unsaved flame");
    press("ctrl+q");
    click("Cancel");
    press("ctrl+q");
    const auto [x, y] = place_of("Save and quit");
    shell(fmt::format("xdotool mousemove {} {} click 1", x, y));
    EXPECT_EQ(wait_for_exit(), 0);
    EXPECT_EQ(saved().xforms.size(), 4U);
    EXPECT_EQ(saved("a.flame", 1).name, "second");
    EXPECT_TRUE(std::filesystem::is_empty(home / "flambeau/recovery"));
}

TEST_F(Viewer, CopiesPastesAndFollowsTheDisk) {
    open_pack();
    press("ctrl+c");
    shell("xclip -o -selection clipboard >copied.flame");
    EXPECT_EQ(saved("copied.flame"), original);
    const std::string turned = swirl_xml(R"(rotate="70")");
    write_file(folder / "a.flame", turned);
    wait_for_message("Reloaded a.flame");
    press("Escape");
    EXPECT_TRUE(shows(genome_of(turned)));

    write_file(folder / "b.txt", "Try this: " + second);
    shell(
        "xclip -selection clipboard b.txt >/dev/null 2>&1; timeout 60 sh -c 'until xclip -o -selection "
        "clipboard | grep -q Try; do :; done'");
    press("ctrl+v ctrl+s");
    answer_with("copied.flame");
    click("Add to it");
    EXPECT_EQ(saved("copied.flame"), original);
    EXPECT_EQ(saved("copied.flame", 1), genome_of(second));
}

TEST_F(Viewer, TheInterfaceIsStillDrawnAtAnotherScale) {
    open_pack();
    const double before = state()["controls"]["Colour tab"][3];
    press("ctrl+equal ctrl+equal");
    EXPECT_NEAR(state()["controls"]["Colour tab"][3].get<double>() / before, 1.25, 0.1);
    const Image tab = picture("Colour tab");
    EXPECT_GT(level_at(tab, 4, 4, 0), level_at(tab, 4, 4, 2) + 50);
}

TEST_F(Viewer, PlaysFullScreenWithNothingButThePicture) {
    start("a.flame --play --fullscreen --monitor 0");
    EXPECT_EQ(state()["controls"], Json({{"picture", {0, 0, 900, 700}}}));
    wait_until("frame 5", [&] { return state()["frame"] > 5; });
    press("Escape");
    place_of("Pause");
}

}  // namespace
}  // namespace flambeau::test
