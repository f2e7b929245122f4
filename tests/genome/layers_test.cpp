#include "genome/layers.h"

#include "genome/breeding/breed.h"
#include "genome/formats/flame_writer.h"
#include "genome/parameters.h"
#include "genome/validate.h"
#include "tests/support/support.h"

namespace flambeau::test {
namespace {

using testing::ElementsAre;
using testing::Not;

const std::string three_layers = R"(<jwf-flame version="JWildfire V9" size="32 32">
  <layer weight="0.5" name="Low" smooth_gradient="1">
    <xform weight="1" linear="1.0" coefs="0.5 0 0 0.5 0 0"/>
    <bgxform weight="0.25" spherical="1"/>
    <palette count="1" format="RGB">FF0000</palette>
  </layer>
  <layer visible="0"><xform weight="0" julia="1"/><palette count="1" format="RGB">00FF00</palette></layer>
  <layer density="0.25" mine="kept">
    <xform weight="2.0" julian="1" julian_power="3"/>
    <!-- A remark -->
    <xform weight="1" linear="1" coefs="0.5 0 0 0.5 1 0"/>
    <finalxform spherical="1"/>
    <palette count="1" format="RGB">0000FF</palette>
  </layer>
</jwf-flame>
)";

std::string with(std::string text, const std::string& old_part, const std::string& new_part) {
    return text.replace(text.find(old_part), old_part.size(), new_part);
}

Genome set(const std::string& assignment) {
    Genome genome = genome_of(three_layers);
    Assignment::parse(assignment).apply_to(genome);
    return genome;
}

TEST(Layers, EachHasItsOwnXformsPaletteAndSettings) {
    const Flame flame = FlameFile(three_layers, "a").read(0);
    EXPECT_TRUE(flame.unsupported.empty());
    const std::vector<Genome> drawn = drawn_layers(flame.genome);
    ASSERT_EQ(drawn.size(), 2U);
    EXPECT_EQ(drawn[0].layer.name, "Low");
    EXPECT_EQ(drawn[0].layer.weight, 0.5);
    EXPECT_EQ(drawn[0].palette_mode, PaletteMode::linear);
    EXPECT_EQ(drawn[0].background_xforms.at(0).weight, 0.25);
    EXPECT_EQ(drawn[1].layer.density, 0.25);
    EXPECT_EQ(drawn[1].palette_mode, PaletteMode::step);
    EXPECT_EQ(drawn[1].palette[7], (Color{0, 0, 255}));
    EXPECT_EQ(drawn[1].xforms.size(), 2U);
    EXPECT_EQ(drawn[1].final_xforms.size(), 1U);
    EXPECT_EQ(drawn[1].camera, flame.genome.camera);
    EXPECT_EQ(merge_layers(split_layers(flame.genome)), flame.genome);
}

TEST(Layers, AnyDialectSavesThem) {
    for (const Dialect dialect :
         {Dialect::flam3, Dialect::apophysis, Dialect::fractorium, Dialect::jwildfire}) {
        Genome genome = set("layers.2.palette_mode=linear");
        genome.dialect = dialect;
        genome.extras = {};
        const std::string xml = formats::fresh_xml(genome);
        EXPECT_EQ(genome_of(xml), genome) << xml;
        EXPECT_EQ(xml.find("<layer") != std::string::npos, dialect == Dialect::jwildfire);
        EXPECT_EQ(to_xml(genome_of(xml)), xml);
    }
}

TEST(Layers, AnEditChangesOnlyItsOwnAttribute) {
    EXPECT_EQ(to_xml(genome_of(three_layers)), three_layers);
    EXPECT_EQ(to_xml(set("layers.2.xforms.0.julian.power=5")),
              with(three_layers, R"(power="3")", R"(power="5")"));
    EXPECT_EQ(to_xml(set("layers.0.weight=2")), with(three_layers, R"(weight="0.5")", R"(weight="2")"));
    EXPECT_EQ(to_xml(set("background_xforms.0.weight=1")),
              with(three_layers, R"(weight="0.25")", R"(weight="1")"));
    EXPECT_THAT(to_xml(set("layers.2.palette.0.red=17")),
                AllOf(HasSubstr("1100FF0000FF"), HasSubstr(">FF0000<"), HasSubstr("A remark")));
}

TEST(Layers, TheListedParametersCanBeSetAgain) {
    const Genome genome = genome_of(three_layers);
    Genome again = genome;
    std::vector<std::string> paths;
    for (const auto& [path, value, spec] : parameters_of(genome)) {
        EXPECT_EQ(parameter_at(genome, path).value, value) << path;
        set_parameter(again, path, value);
        paths.push_back(path);
    }
    EXPECT_EQ(again, genome);
    EXPECT_THAT(paths,
                testing::IsSupersetOf({"layers.0.weight", "xforms.0.weight", "layers.1.visible",
                                       "layers.2.final_xforms.0.spherical", "layers.2.palette.255.blue"}));
    EXPECT_THAT(error_of([] { set("layers.3.weight=1"); }),
                HasSubstr("there is no layer 3: the flame has 3"));
    EXPECT_THAT(error_of([] { set("layers.1.wieght=1"); }), HasSubstr("did you mean layers.1.weight?"));
    EXPECT_THAT(error_of([] { set("layers.1.gamma=1"); }), HasSubstr("no such parameter"));
}

TEST(Layers, FaultsAreNamedInEveryLayer) {
    const auto error_with = [](const std::string& old_part, const std::string& new_part) {
        return error_of([&] { FlameFile(with(three_layers, old_part, new_part), "a").read(0); });
    };
    EXPECT_THAT(error_with(R"(weight="2.0")", R"(weight="-1")"), HasSubstr("a:9: in layer 2, weight is -1"));
    EXPECT_THAT(error_with(R"(visible="0")", ""), HasSubstr("a:7: in layer 1, no xform has weight"));
    std::string many;
    for (std::size_t i = 0; i < max_layers; ++i) many += "<layer/>";
    EXPECT_THAT(error_with("</jwf-flame>", many + "</jwf-flame>"), HasSubstr("over the limit of 256"));
    const Flame flame = FlameFile(with(three_layers, R"(julia="1")", R"(mystery="1")"), "a").read(0);
    EXPECT_EQ(flame.unsupported.at(0).name, "mystery");

    Genome genome = set("layers.0.visible=0");
    EXPECT_EQ(error_of([&] { validate(genome); }), "no error");
    set_parameter(genome, "layers.2.density", -1);
    EXPECT_THAT(error_of([&] { validate(genome); }), HasSubstr("no layer is drawn"));
}

TEST(Layers, AKeyWithFewerRepeatsItsOwn) {
    Genome one = split_layers(genome_of(three_layers))[0];
    one.layer.weight = 1;
    const Timeline timeline = keyframe_timeline({one, set("time=4")});
    const std::vector<Genome> start = drawn_layers(timeline.at(0));
    ASSERT_EQ(start.size(), 2U);
    EXPECT_EQ(start[1].palette, one.palette);
    EXPECT_DOUBLE_EQ(start[1].xforms[0].affine.xx, 0.5);
    EXPECT_EQ(start[1].xforms[1].weight, 0);
    const Genome later = timeline.at(1);
    EXPECT_EQ(later.layer.weight, 0.875);
    EXPECT_EQ(later.more_layers.at(0).settings.density, 0.8125);
    EXPECT_EQ(later.more_layers[0].xforms[0].weight, 1.25);
}

TEST(Layers, ALoopTurnsAndAShutterDimsThemAll) {
    Genome genome = set("temporal_filter_type=exp");
    genome.animation.temporal_filter_exp = 1;
    genome.animation.temporal_samples = 2;
    const Timeline timeline = sequence_timeline({genome}, 4);
    EXPECT_NEAR(timeline.at(1).more_layers.at(1).xforms[1].affine.xy, 0.5, 1e-12);
    EXPECT_EQ(shoot(timeline, 1).instants[0].more_layers.at(1).palette[0].blue, 127.5);
}

TEST(Layers, BreedingChangesOneThatIsDrawn) {
    const Genome parent = genome_of(three_layers);
    const std::vector<Genome> before = split_layers(parent);
    std::array<int, 3> changes{};
    for (u64 seed = 0; seed < 20; ++seed) {
        for (const Genome& child : {mutated(parent, Mutation::all_coefs, {}, seed),
                                    crossed(parent, parent, Crossing::unite, seed)}) {
            validate(child);
            const std::vector<Genome> layers = split_layers(child);
            ASSERT_EQ(layers.size(), 3U);
            for (std::size_t i = 0; i < 3; ++i) changes.at(i) += layers[i].xforms != before[i].xforms ? 1 : 0;
        }
    }
    EXPECT_THAT(changes, ElementsAre(testing::Gt(5), 0, 40 - changes[0]));
    EXPECT_THAT(changes, Not(testing::Contains(40)));
}

}  // namespace
}  // namespace flambeau::test
