// Every panel is looked at on a small screen and on a large one.
#include "tests/app/viewer/desktop.h"

namespace flambeau::test {
namespace {

struct Screen {
    std::array<int, 2> size;
    int scale;

    friend std::ostream& operator<<(std::ostream& out, const Screen& screen) { return out << screen.size[0]; }
};

// NOLINTNEXTLINE(misc-multiple-inheritance): GoogleTest's way to give a fixture a parameter.
class Layout : public Desktop, public testing::WithParamInterface<Screen> {
protected:
    Layout() : Desktop(GetParam().size) {
        const auto [size, scale] = GetParam();
        create_directory(home / "flambeau");
        write_file(home / "flambeau/viewer.json",
                   Json{{"format", 1}, {"window", size}, {"scale", scale}}.dump());
    }

    // `FLAMBEAU_SCREENSHOTS` names a folder that gets a picture of each.
    void look(const std::string& name) {
        EXPECT_THAT(state()["clipped"], testing::IsEmpty()) << name;
        for (const auto& [control, area] : state()["controls"].items())
            EXPECT_LE(area[1].get<double>() + area[3].get<double>(), GetParam().size[1])
                << name << ": " << control;
        if (const char* const pictures = std::getenv("FLAMBEAU_SCREENSHOTS"))
            write_image(fmt::format("{}/{}-{:02}-{}.png", pictures, GetParam().size[0], ++count_, name),
                        screenshot());
    }

    void look_at_tab(const std::string& tab, const std::vector<std::string>& sections = {}) {
        click(tab + " tab");
        look(tab);
        for (const std::string& section : sections) {
            click(section + " section");
            const std::array<int, 4> area = state()["controls"]["inspector"];
            act(fmt::format("mousemove {} {} click --repeat 40 --delay 0 5", area[0] + area[2] - 3,
                            area[1] + 3));
            look(section);
            click(section + " section");
        }
    }

private:
    int count_ = 0;
};

INSTANTIATE_TEST_SUITE_P(Screens, Layout, testing::Values(Screen{{1366, 768}, 1}, Screen{{3840, 2160}, 2}));

TEST_P(Layout, NothingIsClipped) {
    Genome genome =
        genome_of(flame_xml(R"(name="A name that is far too long for the library" sld_render_enabled="1")"));
    const auto longest = [](const auto& length) {
        return &*std::ranges::max_element(variation_catalog(), {}, length);
    };
    genome.xforms[0].affine = {-1.2345678e-17, 0.123456789, 123456789.125, -0.5};
    genome.xforms[0].variations.emplace_back(
        *longest([](const VariationInfo& info) { return info.spelling.size(); }), 0);
    genome.more_layers.push_back(
        {.settings = {}, .xforms = genome.xforms, .final_xforms = {}, .background_xforms = {}});
    write_file(folder / "a pack with a long name.flame", to_xml(genome));
    start("'a pack with a long name.flame' --quality 0.1");
    look_at_tab("Xforms", {"More colouring", "3D affines", "Weighting field", "Loop and symmetry"});
    look_at_tab("Tone", {"Background", "More tone"});
    look_at_tab("Picture", {"Post symmetry", "More filters", "Animation", "The program's rules"});
    look_at_tab("3D", {"Focus", "Bokeh", "Dimming", "Lights", "Materials", "Occlusion", "Shadows", "Glints"});
    for (const char* const tab : {"Xaos", "Colour", "Layers", "Random", "Mutate"}) look_at_tab(tab);
    for (const char* const key : {"v", "F1", "F2", "ctrl+o"}) {
        press(key);
        look(key);
        press("Escape");
    }
    press("ctrl+e");
    choose("Unit", "Centimetres");
    look("export");
    click("Export to...");
    answer_with("a picture with a name that is too long for the queue");
    wait_for_message("Exported");
    look_at_tab("Queue");
}

TEST_P(Layout, NothingOfTheTimelineIsClipped) {
    output_of(
        "ffmpeg -v error -f lavfi -i 'sine=d=8,tremolo=f=2:d=1' 'a sound with a name that is too long.wav'");
    copy_file(source_path("flames/lily-seasons.flame"), folder / "keys.flame");
    start("keys.flame --quality 0.1 --audio 'a sound with a name that is too long.wav'");
    click("Follow...");
    look("follow");
    click("Follow");
    look("sound");
    click("Flames");
    look("keyframes");
    click("key xforms.0.color_speed");
    click("curve graph");
    look("curve");
    click("Flames");
    for (const char* const source : {"Sequence", "This flame"}) {
        choose("##source", source);
        look(source);
    }
    press("ctrl+e");
    click("Animation");
    click("Even noise");
    look("film");
}

}  // namespace
}  // namespace flambeau::test
