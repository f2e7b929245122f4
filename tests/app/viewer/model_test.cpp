#include <thread>

#include "app/viewer/model/color_curves.h"
#include "app/viewer/model/palette_editor.h"
#include "app/viewer/model/thumbnailer.h"
#include "app/viewer/model/transport.h"
#include "base/files.h"
#include "genome/palettes/palette_file.h"
#include "tests/render/pictures.h"

namespace flambeau::test {
namespace {

using namespace viewer;

TEST(PaletteEditor, SlidersComeBackToThePaletteThatTheyBeganWith) {
    const Palette palette = palette_through({{0, {255, 0, 0}}, {1, {0, 0, 100}}});
    PaletteEditor editor;
    editor.follow(palette);
    editor.adjust({-0.25, 1.0 / 3});
    EXPECT_EQ(editor.palette()[192], (Color{0, 255, 0}));
    editor.follow(editor.palette());
    editor.adjust({});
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

TEST(PaletteEditor, NothingIsLostByAnAdjustmentOrAVisitToAnotherPalette) {
    const Palette palette = built_in_palettes()[0].colors;
    PaletteEditor editor;
    editor.follow(palette);
    const PaletteAdjustments harsh{
        .saturation = -1, .contrast = 1, .blur = 0.5, .frequency = 4, .is_inverted = true};
    editor.adjust(harsh);
    const Palette grey = editor.palette();
    editor.follow(built_in_palettes()[1].colors);
    EXPECT_EQ(editor.adjustments(), PaletteAdjustments{});
    editor.follow(grey);
    EXPECT_EQ(editor.adjustments(), harsh);
    editor.adjust({});
    EXPECT_EQ(editor.palette(), palette);
}

TEST(ColorCurves, TheirPointsComeBackFromAFileOfAnyDialect) {
    CurveKnots knots = straight_knots();
    knots[0] = {{0, 0}, {0.5, 0.75}, {1, 1}};
    knots[3] = {{0, 0.25}, {1, 1}};
    for (const std::string version : {"flam3", "Apophysis 7x", "EMBER", "JWildfire"}) {
        Genome genome = genome_of(flame_xml("version=\"" + version + '"'));
        set_knots(genome, knots);
        EXPECT_EQ(genome.curves.at(128), (std::array{0.75, 0.75, 0.8125}));
        const Flame read = FlameFile(to_xml(genome), "a").read(0);
        EXPECT_EQ(read.genome, genome) << version;
        EXPECT_TRUE(read.unsupported.empty()) << version;
        EXPECT_EQ(knots_of(read.genome)[0].at(1).y, 0.75) << version;
    }
}

TEST(ColorCurves, ApophysissGetPointsThatFollowThem) {
    std::string points;
    for (int curve = 0; curve < 4; ++curve)
        points += curve == 1 ? "0 0 1 0.2 0.9 1 0.6 0.3 1 1 1 1 " : "0 0 1 0 0 1 1 1 1 1 1 1 ";
    const Genome given = genome_of(flame_xml(R"(version="Apophysis 7x" curves=")" + points + '"'));
    Genome genome = given;
    set_knots(genome, knots_of(genome));
    ASSERT_EQ(genome.curves.size(), curve_points);
    for (std::size_t i = 0; i < curve_points; ++i)
        EXPECT_THAT(genome.curves[i], testing::Pointwise(testing::DoubleNear(1.0 / 255), given.curves.at(i)));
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
    EXPECT_EQ(transport.playhead().timeline->last_frame, 319);
    EXPECT_EQ(transport.playhead().frame(), 25);
    transport.play();
    Playhead head = transport.playhead();
    EXPECT_NEAR(head.frame(head.then + std::chrono::seconds(32)), 25, 1e-9);
    head.repeats = false;
    EXPECT_EQ(head.frame(head.then + std::chrono::seconds(32)), 319);

    transport.playback.source = PlaybackSource::keyframes;
    EXPECT_THAT(error_of(settle), HasSubstr("times must rise"));
    EXPECT_EQ(transport.state(), Transport::State::stopped);
    EXPECT_EQ(natural_source(document), PlaybackSource::loop);
    document.open(source_path("flames/lily-seasons.flame"));
    EXPECT_EQ(natural_source(document), PlaybackSource::keyframes);
    transport.play();
    settle();
    EXPECT_EQ(transport.playhead().timeline->last_frame, 239);

    const TemporaryFolder folder;
    for (const auto& [last, source] :
         {std::pair{"2", PlaybackSource::loop}, {"9", PlaybackSource::keyframes}}) {
        write_file(folder / last,
                   flame_xml("") + flame_xml(R"(time="1")") + flame_xml(std::string("time='") + last + "'"));
        document.open(folder / last);
        EXPECT_EQ(natural_source(document), source);
    }
}

TEST(Thumbnailer, KeepsOnlyTheLatestOfAThousand) {
    Thumbnailer thumbnailer([] {});
    const Genome genome = genome_of(flame_xml(""));
    for (u64 key = 0; key < 1000; ++key) {
        thumbnailer.order({{key, 4, 4, [&] { return key == 999 ? Genome{} : genome; }}});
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
