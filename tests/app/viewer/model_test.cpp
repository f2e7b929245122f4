#include <thread>

#include "app/viewer/model/edits.h"
#include "app/viewer/model/palette_editor.h"
#include "app/viewer/model/thumbnailer.h"
#include "app/viewer/model/transport.h"
#include "base/parse.h"
#include "genome/fields.h"
#include "tests/render/pictures.h"

namespace flambeau::test {
namespace {

using namespace viewer;
using testing::DoubleNear;
using testing::Pointwise;

TEST(Edits, ZoomingKeepsThePointUnderTheCursor) {
    Camera camera{.center = {1, 2}, .zoom = 1, .rotate = 33};
    const Point before = camera.to_pixels()({0.3, -4});
    zoom_about(camera, {0.3, -4}, 2.5);
    EXPECT_EQ(camera.pixels_per_unit(), 250);
    EXPECT_NEAR(camera.to_pixels()({0.3, -4}).x, before.x, 1e-9);
    EXPECT_NEAR(camera.to_pixels()({0.3, -4}).y, before.y, 1e-9);
}

TEST(Edits, ACornerMovesAloneOrWithItsTriangle) {
    Affine affine{1, 0, 0, 0.5, 3, 4};
    move_corner(affine, Corner::x, {3, 6}, true);
    EXPECT_THAT(coefficients(affine), Pointwise(DoubleNear(1e-12), {0.0, 2.0, -1.0, 0.0, 3.0, 4.0}));
    move_corner(affine, Corner::y, {0, 0}, false);
    move_corner(affine, Corner::origin, {1, 1}, false);
    EXPECT_THAT(coefficients(affine), Pointwise(DoubleNear(1e-12), {0.0, 2.0, -3.0, -4.0, 1.0, 1.0}));
}

TEST(Edits, NewXformsKeepXaosAndSymmetry) {
    Genome genome = genome_of(swirl_xml("", swirl_xforms(R"(chaos="1 3")")));
    set_symmetry(genome, -4);
    EXPECT_EQ(add_xform(genome), 3U);
    EXPECT_EQ(duplicate_xform(genome, 1), 2U);
    EXPECT_EQ(genome.xforms[0].xaos, (std::vector<double>{1, 3, 3}));
    EXPECT_EQ(genome.symmetry(), -4);
    set_symmetry(genome, 2);
    EXPECT_EQ(genome.xforms.size(), 6U);
    solo(genome, 2);
    EXPECT_EQ(std::ranges::count(genome.xforms, 0, &Xform::opacity), 5);
    EXPECT_EQ(genome.xforms[2].opacity, 1);
}

TEST(Edits, ASearchPutsBeginningsFirst) {
    std::vector<std::string_view> names;
    for (const VariationInfo* const info : search_variations(" JULIA")) names.push_back(info->name);
    ASSERT_THAT(names, testing::IsSupersetOf({"julia", "julian", "Juliac", "eJulia", "wedge_julia"}));
    EXPECT_EQ(names.front(), "julia");
    EXPECT_TRUE(std::ranges::is_partitioned(
        names, [](std::string_view name) { return lower_case(name).starts_with("julia"); }));
    EXPECT_THAT(names, testing::Each(testing::ContainsRegex("[Jj]ulia")));
}

TEST(PaletteEditor, SlidersComeBackToThePaletteThatTheyBeganWith) {
    const Palette palette = palette_through({{0, {255, 0, 0}}, {1, {0, 0, 100}}});
    PaletteEditor editor;
    editor.follow(palette);
    editor.adjust(-0.25, 1.0 / 3);
    EXPECT_EQ(editor.palette()[192], (Color{0, 255, 0}));
    editor.follow(editor.palette());
    editor.adjust(0, 0);
    EXPECT_EQ(editor.palette(), palette);
    std::vector<Stop> stops = editor.stops();
    ASSERT_EQ(stops.size(), 2U);
    stops.push_back({0.2, {1, 2, 3}});
    editor.set_stops(stops);
    EXPECT_EQ(editor.palette()[51], (Color{1, 2, 3}));
}

TEST(PaletteEditor, AStopKeepsThePalettesLengthAndDetail) {
    Palette palette;
    for (int i = 0; i < 700; ++i) palette.push_back({20.5 + i * 37 % 200, 1.0 * (i * i % 251), 100, 200});
    PaletteEditor editor;
    editor.follow(palette);
    std::vector<Stop> stops = editor.stops();
    stops.push_back({0.5, palette[349]});
    editor.set_stops(stops);
    EXPECT_EQ(editor.palette(), palette);
    stops[5].color.blue = 180;
    editor.set_stops(stops);
    for (std::size_t i = 0; i < palette.size(); ++i) {
        const Color& color = editor.palette().at(i);
        const double place = static_cast<double>(i) / 699;
        EXPECT_EQ(std::pair(color.red, color.green), std::pair(palette[i].red, palette[i].green)) << i;
        EXPECT_TRUE(color.blue == 100 || (place > stops[4].position && place < stops[6].position)) << i;
    }
    EXPECT_EQ(std::ranges::max(editor.palette(), {}, &Color::blue).blue, 180);
}

TEST(Transport, PlaysEachSourceAndStopsOnOneThatCannotBe) {
    Document document;
    Transport transport;
    const auto settle = [&] {
        do {
            transport.update(document);
        } while (transport.is_preparing());
    };
    transport.playback = {PlaybackSource::loop, 10};
    transport.seek(5);
    settle();
    EXPECT_EQ(transport.playhead().timeline->last_frame, 9);
    EXPECT_EQ(transport.playhead().frame(), 5);

    transport.playback.source = PlaybackSource::sequence;
    settle();
    transport.seek(25);
    settle();
    EXPECT_EQ(transport.playhead().timeline->last_frame, 239);
    EXPECT_EQ(transport.playhead().frame(), 25);
    transport.play();
    Playhead head = transport.playhead();
    EXPECT_NEAR(head.frame(head.then + std::chrono::seconds(8)), 25, 1e-9);
    head.repeats = false;
    EXPECT_EQ(head.frame(head.then + std::chrono::seconds(8)), 239);

    transport.playback.source = PlaybackSource::keyframes;
    EXPECT_THAT(error_of(settle), HasSubstr("times must rise"));
    EXPECT_EQ(transport.state(), Transport::State::stopped);
    EXPECT_EQ(natural_source(document), PlaybackSource::loop);
    document.open(source_path("flames/lily-seasons.flame"));
    EXPECT_EQ(natural_source(document), PlaybackSource::keyframes);
    transport.play();
    settle();
    EXPECT_EQ(transport.playhead().timeline->last_frame, 239);
}

TEST(Thumbnailer, KeepsOnlyTheLatestOfAThousand) {
    Thumbnailer thumbnailer([] {});
    const Genome genome = genome_of(flame_xml(""));
    for (u64 key = 0; key < 1000; ++key) {
        thumbnailer.order(this, {{key, 4, 4, [&] { return key == 999 ? Genome{} : genome; }}});
        while (!thumbnailer.find(key)) std::this_thread::yield();
    }
    std::size_t kept = 0;
    for (u64 key = 0; key < 1000; ++key) kept += thumbnailer.find(key) ? 1 : 0;
    EXPECT_EQ(kept, Thumbnailer::most_kept);
    EXPECT_EQ(thumbnailer.find(998)->image.width, 4);
    EXPECT_THAT(thumbnailer.find(999)->error, HasSubstr("no xform has weight"));
}

}  // namespace
}  // namespace flambeau::test
