// Designing a flame in the real window: triangles, variations, layers, colour, and the comfort of it.
#include <csignal>

#include "genome/palettes/palette_file.h"
#include "tests/app/viewer/pack_window.h"

namespace flambeau::test {
namespace {

class Designing : public PackWindow {
protected:
    Designing() : PackWindow({1366, 768}) {}

    void open_blank() {
        start("--quality 20");
        press("ctrl+n ctrl+s");
        answer_with("a");
        click("Replace it");
    }

    bool has(const std::string& control) { return state()["controls"].contains(control); }
};

TEST_F(Designing, TheTriangleEditorHasItsOwnViewAndApophysissY) {
    open_blank();
    const Genome blank = saved();
    const Spot before = place_of("triangle O");
    EXPECT_LT(place_of("triangle Y")[1], before[1]);
    drag({before[0] - 100, before[1]}, {30, 10}, 3);
    const Spot origin = place_of("triangle O");
    EXPECT_EQ(origin, (Spot{before[0] + 30, before[1] + 10}));
    const int wider = place_of("triangle X")[0] - origin[0];
    act(fmt::format("mousemove {} {} click 5", origin[0], origin[1]));
    const int unit = place_of("triangle X")[0] - place_of("triangle O")[0];
    EXPECT_NEAR(unit, wider / 1.2, 2);
    EXPECT_EQ(save(), blank);

    click("Snap");
    drag(origin, {unit * 52 / 100, -unit * 28 / 100}, 5);
    EXPECT_EQ(save().xforms[0].affine, (Affine{.ox = 0.5, .oy = -0.3}));

    // All three corners are now far out of view, on one side.
    set("O1", "1000");
    set("O2", "1000");
    const std::array corners{place_of("triangle O"), place_of("triangle X"), place_of("triangle Y")};
    for (std::size_t i = 0; i < 3; ++i)
        EXPECT_GT(
            std::hypot(corners[i][0] - corners[(i + 1) % 3][0], corners[i][1] - corners[(i + 1) % 3][1]), 17);
}

TEST_F(Designing, TypedAmountsActOnAllTheSelectedXformsAboutThePivot) {
    open_blank();
    press("a a");
    set("O1", "2");
    click("xform 0", "ctrl");
    choose("Pivot", "A point");
    set("Pivot x", "1");
    set("Turn, °", "90");
    click("Turn left");
    set("Scale, %", "200");
    click("Scale up");
    Genome genome = save();
    EXPECT_EQ(genome.xforms[0].affine, (Affine{0, -2, 2, 0, 1, 2}));
    EXPECT_EQ(genome.xforms[1].affine, Affine{});
    EXPECT_EQ(genome.xforms[2].affine, (Affine{0, -2, 2, 0, 1, -2}));
    click("Flip from top to bottom");
    click("Move left");
    EXPECT_EQ(save().xforms[2].affine, (Affine{0, 2, 2, 0, 0.9, 2}));
    press("ctrl+z ctrl+z");

    click("Copy affine");
    click("xform 1");
    click("Post");
    click("Paste affine");
    set("Name", "a <name>");
    press("k");
    click("xform 1", "ctrl");
    press("ctrl+shift+c ctrl+shift+v");
    genome = save();
    ASSERT_EQ(genome.xforms.size(), 6U);
    EXPECT_EQ(genome.xforms[4].post, genome.xforms[0].affine);
    EXPECT_THAT(genome.xforms[4].extras.attributes, ElementsAre(std::pair("name", "a <name>")));
    EXPECT_THAT(genome.xforms[4].xaos, ElementsAre(0, 0, 0, 0, 0));
    press("Delete");
    EXPECT_EQ(save().xforms.size(), 4U);
}

TEST_F(Designing, ThePickerHasPicturesFamiliesAndFavourites) {
    open_blank();
    press("v");
    click("Hyperbolic family");
    EXPECT_FALSE(has("variation linear"));
    wait_until("a picture", [&] { return std::ranges::max(picture("variation hypertile").bytes) > 100; });
    const std::array<int, 4> tile = state()["controls"]["variation hypertile"];
    act(fmt::format("mousemove {} {} click 1", tile[0] + tile[2] - 8, tile[1] + 8));
    press("Escape");
    EXPECT_EQ(state()["unsaved"], 0);
    kill_viewer(SIGTERM);

    start("a.flame --quality 20");
    press("v");
    click("Favourites family");
    click("variation hypertile");
    press("v");
    act("type 'yplot2d_wf\r'");
    set("yplot2d_wf_formula", "x*x");
    const std::vector<VariationUse> uses = save().xforms[0].variations;
    ASSERT_EQ(uses.size(), 3U);
    EXPECT_EQ(uses[1].info->spelling, "hypertile");
    EXPECT_EQ(uses[1].weight, 1);
    EXPECT_THAT(uses[2].resources, testing::Contains(ResourceValue("x*x")));
}

TEST_F(Designing, LayersAndJWildfiresFeaturesHaveControls) {
    open_pack();
    // This flame is slow under a sanitizer, so the panels leave little room for its picture.
    drag(place_of("library splitter"), {400, 0}, 4);
    drag(place_of("inspector splitter"), {-250, 0}, 4);
    click("Layers tab");
    click("Duplicate");
    set("Name", "top");
    set("Weight", "0.5");
    click("Colour tab");
    click("palette ember");
    click("Xforms tab");
    set("O1", "1");
    click("Weighting field section");
    choose("Weighting field", "perlin_noise");
    set("wfield_jitter_intensity", "2");
    click("Picture tab");
    click("Post symmetry section");
    choose("Post symmetry", "point");
    click("3D tab");
    set("Pitch", "30");
    Genome genome = save();
    EXPECT_EQ(genome.xforms, original.xforms);
    ASSERT_EQ(genome.more_layers.size(), 1U);
    const Layer top = genome.more_layers[0];
    EXPECT_EQ(std::pair(top.settings.name, top.settings.weight), std::pair(std::string("top"), 0.5));
    EXPECT_EQ(top.palette, built_in_palettes()[0].colors);
    EXPECT_EQ(top.xforms[0].affine.ox, 1);
    EXPECT_EQ(std::pair(top.xforms[0].field.kind, top.xforms[0].field.jitter),
              std::pair(FieldKind::perlin, 2.0));
    EXPECT_EQ(genome.camera.symmetry.kind, SymmetryKind::point);
    EXPECT_DOUBLE_EQ(genome.camera.projection.pitch, math::pi<double> / 6);
    click("Xforms tab");
    press("shift+t");
    EXPECT_TRUE(shows(genome));

    click("3D tab");
    click("Solid");
    click("Lights section");
    set("Light", "2");
    set("Intensity", "0.25");
    click("Layers tab");
    click("Up");
    click("layer 1");
    click("Delete");
    genome = save();
    EXPECT_EQ(genome.solid.lights[1].intensity, 0.25);
    EXPECT_TRUE(genome.more_layers.empty());
    EXPECT_EQ(genome.xforms, top.xforms);
}

TEST_F(Designing, APaletteIsAdjustedWithoutLossAndSavedAndCurvesAreDrawn) {
    open_pack();
    set("Saturation", "-1");
    set("Blur", "0.5");
    set("Frequency", "3");
    click("Invert");
    const Genome grey = save();
    const Image shown = finished_picture();
    for (int x = 0; x < shown.width; ++x)
        ASSERT_EQ(level_at(shown, x, shown.height / 2, 0), level_at(shown, x, shown.height / 2, 2));
    EXPECT_TRUE(shows(grey));
    press("Page_Down Page_Up");
    click("Reset");
    EXPECT_EQ(save(), original);

    click("flam3's");
    set("palette search", "south-sea");
    click("palette south-sea-bather");
    click("Save...");
    answer_with("mine");
    EXPECT_EQ(read_palette_file(folder / "mine.map").at(0).colors, flam3_palettes().at(0).colors);

    click("Tone tab");
    click("Red");
    drag(place_of("curve"), {0, -30}, 4);
    set("Input", "0.5");
    set("Output", "0.9");
    const Genome curved = save();
    EXPECT_EQ(curved.curves.at(128), (std::array{0.9, 0.5, 0.5}));
    EXPECT_TRUE(shows(curved));
}

TEST_F(Designing, ANumberIsTypedWholeAndEachIsOneStep) {
    start("a.flame --quality 20");
    // Each first digit alone would be refused, or be another step.
    set("X1", "0,25\t1/8\t-2e-1");
    EXPECT_EQ(save().xforms[0].affine, (Affine{0.25, -0.125, 0.2, 0.8, 0.1, 0}));
    press("ctrl+z");
    EXPECT_EQ(save().xforms[0].affine.yx, -0.4);
    click("Tone tab");
    set("Gamma", "0.123456789");
    click("Gamma");
    press("Return");
    click("Gamma");
    act("type 7");
    press("Escape");
    EXPECT_THAT(state()["messages"], testing::IsEmpty());
    EXPECT_EQ(save().tone.gamma, 0.123456789);
    const int width = state()["controls"]["Vibrancy"][2];
    drag(place_of("Vibrancy"), {-width / 3, 0}, 8);
    EXPECT_NEAR(save().tone.vibrancy, 0.5, 0.1);
    set("frame number", "37");
    EXPECT_EQ(state()["frame"], 37);
}

TEST_F(Designing, EscClosesEachPopupAndThenItsDialog) {
    start("a.flame --quality 20");
    for (const auto& [opener, inside] : {std::pair{"File menu", "Quit"},
                                         {"Timing", "Repeat"},
                                         {"Pivot", "A point"},
                                         {"options of linear", "Stage"}}) {
        click(opener);
        EXPECT_TRUE(has(inside)) << opener;
        press("Escape");
        EXPECT_FALSE(has(inside)) << opener;
    }
    press("ctrl+e");
    click("Unit");
    press("Escape");
    EXPECT_FALSE(has("Inches"));
    click("Width");
    press("Escape");
    EXPECT_TRUE(has("Export to..."));
    press("Escape");
    EXPECT_FALSE(has("Export to..."));
}

TEST_F(Designing, PanelsAreResizedAndStaySo) {
    start("a.flame --quality 20");
    const std::array<int, 4> before = state()["controls"]["picture"];
    drag(place_of("library splitter"), {120, 0}, 4);
    drag(place_of("inspector splitter"), {-60, 0}, 4);
    drag(place_of("triangles splitter"), {0, 50}, 4);
    kill_viewer(SIGTERM);
    start("a.flame --quality 20");
    const std::array<int, 4> after = state()["controls"]["picture"];
    EXPECT_NEAR(after[2], before[2] - 180, 3);
    EXPECT_NEAR(after[3], before[3] + 50, 2);
    EXPECT_EQ(place_of("flame 0")[1], place_of("flame 1")[1]);
}

}  // namespace
}  // namespace flambeau::test
