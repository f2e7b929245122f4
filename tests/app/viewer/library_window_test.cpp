// Finding, keeping and printing flames in the real window.
#include <csignal>
#include <ctime>

#include "base/system.h"
#include "tests/app/viewer/pack_window.h"
#include "tests/support/tiff.h"

namespace flambeau::test {
namespace {

// It goes by processor time, because other tests may be using the cores now and not later.
double quality_that_takes(double seconds, Genome flame) {
    flame.quality = 3000;
    const std::clock_t start = std::clock();
    Renderer({.backend = BackendKind::cpu}).render(flame);
    const double spent = static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
    return flame.quality * seconds * available_cores() / spent;
}

class Keeping : public PackWindow {
protected:
    std::vector<std::string> names_in(const std::string& pack) const {
        const FlameFile file = FlameFile::open(folder / pack);
        std::vector<std::string> names(file.size());
        for (std::size_t i = 0; i < file.size(); ++i) names[i] = file.read(i).genome.name;
        return names;
    }

    void drag_to(const std::string& from, const std::string& to, int below = 0) {
        const Spot start = place_of(from);
        const Spot end = place_of(to);
        drag(start, {end[0] - start[0], end[1] + below - start[1]}, 25);
    }

    void save_new_flame(const std::string& name) {
        press("ctrl+s");
        answer_with(name);
        press("Escape");
    }

    void wait_for_queue() {
        wait_until("the end of the queue",
                   [&] { return !state()["jobs"].empty() && !state()["is_exporting"]; });
    }
};

TEST_F(Keeping, ABatchOfAStyleIsPickedFromAndTwoFlamesAreCrossed) {
    open_pack();
    press("b");
    choose("Style", "grand-julian");
    click("random 0");
    click("random 1");
    EXPECT_EQ(state()["unsaved"], 1);
    click("Keep");
    press("r");
    wait_until("another flame", [&] { return state()["unsaved"] == 2; });
    save_new_flame("random");
    EXPECT_THAT(saved("random.flame").name, testing::StartsWith("grand-julian "));
    EXPECT_TRUE(shows(saved("random.flame")));

    click("flame 1");
    click("flame 2", "ctrl");
    press("m");
    choose("Cross", "The xforms of both");
    click("child 0");
    save_new_flame("child");
    EXPECT_EQ(saved("child.flame").name, "first × second");
    EXPECT_EQ(saved("child.flame").xforms.size(), 6U);
    EXPECT_EQ(saved(), original);
}

TEST_F(Keeping, FlamesAreManagedInTheirPacksWithUndo) {
    write_file(folder / "b.flame", "<flames>\n" + flame_xml(R"(name="third")") + "</flames>");
    const std::array before{content_of(folder / "a.flame"), content_of(folder / "b.flame")};
    start("a.flame b.flame --quality 20");
    click("flame 0");
    press("d F2");
    act("type 'mine\r'");
    EXPECT_THAT(names_in("a.flame"), ElementsAre("first", "mine", "second"));
    drag_to("flame 1", "flame 0", -20);
    EXPECT_THAT(names_in("a.flame"), ElementsAre("mine", "first", "second"));
    click("flame 2", "ctrl");
    drag_to("flame 0", "pack b.flame");
    EXPECT_THAT(names_in("b.flame"), ElementsAre("third", "mine", "second"));
    press("ctrl+Up");
    click("flame 1");
    press("Delete");
    EXPECT_THAT(names_in("b.flame"), ElementsAre("second", "third"));
    EXPECT_EQ(saved(), original);

    const auto [x, y] = place_of("flame 2");
    act(fmt::format("mousemove {} {} click 3", x, y));
    click("Move to another file...");
    answer_with("c");
    EXPECT_THAT(names_in("c.flame"), ElementsAre("third"));
    press("--repeat 7 ctrl+z");
    EXPECT_EQ((std::array{content_of(folder / "a.flame"), content_of(folder / "b.flame")}), before);

    click("flame 0");
    click("xform 2");
    press("Delete");
    EXPECT_EQ(save().xforms.size(), 2U);
    EXPECT_THAT(names_in("a.flame"), ElementsAre("first", "second"));
}

TEST_F(Keeping, AKillDuringPackEditsLosesNeitherFlamesNorEdits) {
    write_file(folder / "b.flame", flame_xml(R"(name="third")"));
    start("a.flame b.flame --quality 20");
    press("a");
    drag_to("flame 0", "pack b.flame");
    wait_until("recovery file", [&] {
        return std::ranges::any_of(home.names(), [&](const std::string& name) {
            return name.starts_with("flambeau/recovery/") && name.ends_with(".json") &&
                   content_of(home / name).find("b.flame") != std::string::npos;
        });
    });
    const int revision = state()["revision"];
    // GLFW drops a key's second press in one millisecond, and two undos in a row would undo the edit.
    shell("xdotool key --delay 4 --repeat 100 ctrl+z ctrl+shift+z");
    wait_until("some moves", [&] { return state()["revision"] > revision + 6; });
    kill_viewer(SIGKILL);
    std::vector<std::string> names = names_in("a.flame");
    std::ranges::copy(names_in("b.flame"), std::back_inserter(names));
    EXPECT_THAT(names, testing::IsSupersetOf({"first", "second", "third"}));

    start("--quality 20");
    wait_for_message("Recovered 1 unsaved flame");
    press("ctrl+shift+s");
    answer_with("recovered");
    EXPECT_EQ(saved("recovered.flame").xforms.size(), 4U);
}

TEST_F(Keeping, APackIsPrintedAndTonedAgainAndTheDialogRemembers) {
    open_pack();
    press("ctrl+e");
    click("Whole file");
    choose("Unit", "Inches");
    set("DPI", "100");
    set("Width", "2");
    set("Height", "1.5");
    set("Quality", "33");
    choose("Format", ".tif");
    click("Export to...");
    answer_with("print");
    wait_for_queue();
    const auto by_command = [&](const std::string& options) {
        output_of("flambeau render a.flame --size 200x150 --quality 33 --bits 16 -o wanted.tif " + options);
        return read_tiff(folder / "wanted.tif").image;
    };
    EXPECT_EQ(read_tiff(folder / "print-1-first.tif").image, by_command("--index 0"));
    EXPECT_EQ(read_tiff(folder / "print-2-second.tif").image, by_command("--index 1"));
    EXPECT_EQ(read_tiff(folder / "print-2-second.tif").dpi, 100);
    kill_viewer(SIGTERM);

    start("--quality 20");
    click("Tone again job 1");
    set("Gamma", "1.5");
    click("Write it again");
    wait_for_message("Exported");
    EXPECT_EQ(read_tiff(folder / "print-2-second.tif").image, by_command("--index 1 --set gamma=1.5"));
    press("ctrl+e");
    click("Export to...");
    answer_with("again.png");
    wait_for_message("again.png");
    const Genome again = genome_of(provenance_of("again.png").genome);
    EXPECT_EQ(std::pair(again.camera.size, again.quality), std::pair(std::array{200, 150}, 33.0));
}

TEST_F(Keeping, AQueueIsPausedAndOutlivesAKill) {
    open_pack();
    // On any machine, the first job must still be running when the button is clicked.
    const std::string quality = fmt::format("{:.0f}", quality_that_takes(3, original));
    press("ctrl+e");
    click("Whole file");
    set("Quality", quality);
    click("Export to...");
    answer_with("out");
    wait_until("a time left", [&] { return state()["jobs"][0]["seconds_left"] > 0; });
    click("Pause all");
    wait_for_queue();
    for (const Json& job : state()["jobs"]) EXPECT_EQ(job["state"], "paused");
    EXPECT_FALSE(exists(folder / "out-2-second.png"));
    click("Resume all");
    kill_viewer(SIGKILL);

    start("--quality 20");
    EXPECT_GT(state()["jobs"][0]["share"], 0);
    wait_for_queue();
    output_of("flambeau render a.flame -o wanted-%d.png --quality " + quality);
    EXPECT_EQ(read_image(folder / "out-1-first.png"), read_image(folder / "wanted-0.png"));
    EXPECT_EQ(read_image(folder / "out-2-second.png"), read_image(folder / "wanted-1.png"));
}

}  // namespace
}  // namespace flambeau::test
