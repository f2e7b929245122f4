#include <csignal>

#include "app/viewer/model/variation_edits.h"
#include "tests/app/viewer/mock_portal.h"
#include "tests/app/viewer/pack_window.h"

namespace flambeau::test {
namespace {

class Viewer : public PackWindow {
protected:
    // Returns the scale of the first flame, which is fitted to the picture's width.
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
};

TEST_F(Cli, ViewWithoutADisplaySaysSo) {
    expect_failure("env -u DISPLAY -u WAYLAND_DISPLAY flambeau view a.flame", 1, "there is no display");
    expect_failure("flambeau view --nonsense", 2, "--nonsense");
    EXPECT_THAT(run("flambeau view --help").out, HasSubstr("--fullscreen"));
    EXPECT_THAT(run(R"x(ldd "$(command -v flambeau)")x").out,
                AllOf(HasSubstr("libc"), testing::Not(testing::ContainsRegex("libGL|libX11|glfw|libglib"))));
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
    // The keys come faster than the window draws.
    press("--delay 0 Down v b u b b Return");
    Genome wanted = original;
    viewer::add_variation(wanted.xforms[1], VariationUse("bubble"));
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
    EXPECT_EQ(genome.xforms[2].variations, std::vector{VariationUse("linear")});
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
    click("Show queue");
    click("× job 1");
    wait_until("an idle queue", [&] { return !state()["is_exporting"]; });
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

TEST_F(Viewer, UsesItsOwnBrowserOnABusWithoutAFileChooser) {
    const std::unique_ptr<Process> bus = start_bus();
    open_pack();
    press("ctrl+shift+s");
    answer_with("no portal");
    EXPECT_EQ(saved("no portal.flame"), original);
    const MockPortal portal(bus_address(), false);
    press("ctrl+shift+s");
    answer_with("no chooser");
    EXPECT_EQ(saved("no chooser.flame"), original);
}

class PortalViewer : public Viewer {
protected:
    using Response = MockPortal::Response;

    void SetUp() override {
        Viewer::SetUp();
        bus = start_bus();
        portal = std::make_unique<MockPortal>(bus_address());
    }

    const MockPortal::Request& next_request() {
        wait_until("request to the portal", [&] { return portal->poll().size() > requests_seen_; });
        return portal->poll().at(requests_seen_++);
    }

    // `name` is written as in a URI, from the test's folder on.
    MockPortal::Request pick(const std::string& name) {
        MockPortal::Request request = next_request();
        portal->respond(Response::chosen, "file://" + (folder / name).string());
        return request;
    }

    void wait_for_dialog_to_close() {
        wait_until("end of the dialog", [&] { return !state()["controls"].contains("Cancel"); });
    }

    void begin_export() {
        press("ctrl+e");
        click("Export to...");
    }

    void finish_export() {
        wait_for_message("Exported");
        wait_for_dialog_to_close();
        press("Escape");
    }

    std::unique_ptr<Process> bus;
    std::unique_ptr<MockPortal> portal;

private:
    std::size_t requests_seen_ = 0;
};

TEST_F(PortalViewer, DescribesEachDialogAndKeepsTheBytesOfNames) {
    const std::filesystem::path odd = folder / "100% d\xe9j\xe0";
    create_directory(odd);
    write_file(odd / "b %41#\xff.FLAME", swirl_xml("name=\"Caf\xe9 2\" rotate=\"70\""));
    open_pack();
    shell("printf x11:%x $(xdotool search --class flambeau) >window");

    press("ctrl+o");
    const MockPortal::Request opening = pick("100%25%20d%E9j%E0/b%20%2541%23%FF.FLAME");
    EXPECT_EQ(opening.method, "OpenFile");
    EXPECT_EQ(opening.title, "Open");
    EXPECT_EQ(opening.parent, content_of(folder / "window"));
    EXPECT_EQ(opening.folder, folder.path());
    EXPECT_THAT(opening.filters, AllOf(HasSubstr("*.[fF][lL][aA][mM][eE]"), HasSubstr("*.[pP][nN][gG]")));
    wait_for_dialog_to_close();

    press("ctrl+shift+s");
    const MockPortal::Request saving = pick("100%25%20d%E9j%E0/c%20%2520%FE");
    EXPECT_EQ(saving.method, "SaveFile");
    EXPECT_EQ(saving.title, "Save as");
    EXPECT_EQ(saving.parent, opening.parent);
    EXPECT_EQ(saving.folder, odd);
    EXPECT_EQ(saving.name, "café-2.flame");
    EXPECT_EQ(saving.filters,
              "[('.flame .flam3 .xml', [(0, '*.[fF][lL][aA][mM][eE]'), (0, '*.[fF][lL][aA][mM]3'), "
              "(0, '*.[xX][mM][lL]')]), ('All files', [(0, '*')])]");
    wait_for_dialog_to_close();
    EXPECT_EQ(saved((odd / "c %20\xfe.flame").string()).camera.rotate, 70);

    begin_export();
    const MockPortal::Request exporting = pick("100%25%20d%E9j%E0/5%25d%20%FD.png");
    EXPECT_EQ(exporting.title, "Export to");
    EXPECT_EQ(exporting.name, "café-2.png");
    finish_export();
    EXPECT_EQ(read_image(odd / "5%d \xfd.png").width, 128);
}

TEST_F(PortalViewer, GoesOnDrawingAndDoesNothingWhenCancelled) {
    start("a.flame --quality 20 --loop-frames 4000 --fps 40");
    const std::string before = content_of(folder / "a.flame");
    press("space");
    for (const Response response : {Response::cancelled, Response::ended_otherwise}) {
        press("ctrl+shift+s");
        next_request();
        const int pictures = state()["pictures"];
        wait_until("more pictures", [&] { return state()["pictures"] > pictures + 5; });
        // This key would add an xform.
        press("a");
        EXPECT_FALSE(state()["controls"].contains("file name"));
        portal->respond(response, "file://" + (folder / "b.flame").string());
        wait_for_dialog_to_close();
    }
    press("ctrl+shift+s");
    next_request();
    click("Cancel");
    wait_until("closing of the desktop's dialog", [&] { return portal->poll().back().is_closed; });
    EXPECT_EQ(state()["unsaved"], 0);
    EXPECT_THAT(state()["messages"], testing::IsEmpty());
    EXPECT_THAT(folder.names(), ElementsAre("a.flame"));
    EXPECT_EQ(content_of(folder / "a.flame"), before);
}

TEST_F(PortalViewer, AddsToAPackOrReplacesItAndKeepsACopy) {
    for (const char* const name : {"added.flame", "replaced.flame"}) write_file(folder / name, second);
    open_pack();
    press("ctrl+shift+s");
    pick("added.flame");
    click("Add to it");
    EXPECT_EQ(saved("added.flame", 0), genome_of(second));
    EXPECT_EQ(saved("added.flame", 1), original);

    press("ctrl+shift+s");
    pick("replaced");
    place_of("Replace it");
    EXPECT_EQ(content_of(folder / "replaced.flame"), second);
    click("Replace it");
    EXPECT_EQ(FlameFile::open(folder / "replaced.flame").size(), 1U);
    EXPECT_EQ(saved("replaced.flame"), original);
    EXPECT_EQ(content_of(folder / "replaced.flame.orig"), second);
}

TEST_F(PortalViewer, AsksBeforeAnExportReplacesAFileThatThePortalDidNotName) {
    for (const char* const name : {"named.png", "unnamed.png"}) write_file(folder / name, "old");
    open_pack();
    begin_export();
    pick("named.png");
    finish_export();
    EXPECT_EQ(read_image(folder / "named.png").width, 128);

    begin_export();
    pick("unnamed");
    place_of("Replace it");
    click("Cancel");
    EXPECT_FALSE(state()["is_exporting"]);
    EXPECT_EQ(content_of(folder / "unnamed.png"), "old");
    begin_export();
    pick("unnamed");
    click("Replace it");
    finish_export();
    EXPECT_EQ(read_image(folder / "unnamed.png").width, 128);
}

TEST_F(PortalViewer, NeverWritesOverAnInputAndOffersAnotherChoice) {
    output_of("flambeau render a.flame --index 0 --quality 1 -o in.png && ln -s in.png link.flame");
    const std::string before = content_of(folder / "in.png");
    start("in.png --quality 20");
    press("ctrl+s");
    pick("link.flame");
    click("Replace it");
    click("Choose again");
    pick("new.flame");
    wait_for_dialog_to_close();
    EXPECT_EQ(saved("new.flame").name, "first");

    begin_export();
    pick("in.png");
    click("Choose again");
    EXPECT_EQ(next_request().name, "in.png");
    portal->respond(Response::chosen, "unknown:out.png");
    click("Choose again");
    pick("out.png");
    finish_export();
    EXPECT_EQ(content_of(folder / "in.png"), before);
    EXPECT_THAT(folder.names(), ElementsAre("a.flame", "in.png", "link.flame", "new.flame", "out.png"));
}

TEST_F(PortalViewer, SavesANewFlameOnTheWayOut) {
    start("--quality 20");
    press("a ctrl+q");
    click("Save and quit");
    pick("kept");
    EXPECT_EQ(wait_for_exit(), 0);
    EXPECT_EQ(saved("kept.flame").xforms.back().variations, std::vector{VariationUse("linear")});
}

TEST_F(PortalViewer, OutlivesTheBusAndEndsOnASignalWhileADialogIsOpen) {
    open_pack();
    press("ctrl+o");
    next_request();
    kill_viewer(SIGTERM);

    open_pack();
    press("ctrl+o");
    next_request();
    bus.reset();
    press("Escape");
    wait_for_dialog_to_close();
    press("ctrl+shift+s");
    answer_with("b");
    EXPECT_EQ(saved("b.flame"), original);
}

}  // namespace
}  // namespace flambeau::test
