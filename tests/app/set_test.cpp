// `--set` in each command, and `info --parameters`.
#include <nlohmann/json.hpp>

#include "genome/parameters.h"
#include "tests/app/shell.h"

namespace flambeau::test {
namespace {

using testing::Not;

class Set : public Cli {
protected:
    Genome saved(const std::string& name) const { return genome_of(content_of(folder / name)); }
    Genome embedded(const std::string& name) const {
        return genome_of(output_of("flambeau convert " + name));
    }
};

TEST_F(Set, RenderDrawsAndEmbedsWhatConvertWrites) {
    const std::string changes =
        " --set gamma=9 --set xforms.1.julian=0.5 --set xforms.1.julian.power=3 --set gamma=2";
    output_of("flambeau convert a.flame -o b.flame" + changes + "; flambeau render" + changes +
              " a.flame -o a.png;"
              "flambeau render b.flame -o b.png; cmp a.png b.png");
    EXPECT_EQ(embedded("a.png").tone.gamma, 2);
    EXPECT_EQ(parameter_at(embedded("a.png"), "xforms.1.julian.power").value, 3);
}

TEST_F(Set, FollowsTheOtherOptionsAndIsThenFittedToTheSize) {
    const std::string options = " a.flame --set scale=100 --set quality=3 --quality 5 --size 32x32";
    output_of("flambeau render -o a.png" + options +
              "; flambeau animate --sequence --frames 0 --temporal-samples 1 -o %d.png" + options);
    for (const char* const name : {"a.png", "0.png"}) {
        EXPECT_EQ(embedded(name).camera.scale, 50) << name;
        EXPECT_EQ(embedded(name).quality, 3) << name;
    }
}

TEST_F(Set, ApophysissQualityIsNotRaisedOverIt) {
    write_file(folder / "b.flame", flame_xml(R"(version="Apophysis 7x" quality="1")"));
    EXPECT_THAT(run("flambeau render b.flame --set quality=2").err, Not(HasSubstr("preview")));
    EXPECT_EQ(embedded("b.png").quality, 2);
    output_of("flambeau render b.flame --set gamma=2");
    EXPECT_EQ(embedded("b.png").quality, 200);
}

TEST_F(Set, ConvertChangesOnlyThoseAttributesAndSparesItsInput) {
    const auto flame = [](const std::string& gamma, const std::string& power) {
        return flame_xml(
            fmt::format(R"(gamma="{}")", gamma),
            gasket_xforms +
                fmt::format(R"(<!-- Mine --> <xform  weight="1.0" julian="1" julian_power="{}"/>)", power));
    };
    write_file(folder / "b.flame", flame("4.0", "2.0"));
    EXPECT_EQ(output_of("flambeau convert b.flame --set gamma=2.5 --set xforms.3.julian.power=7"),
              flame("2.5", "7"));
    expect_failure("flambeau convert b.flame --set gamma=2.5 -o ./b.flame", 1, "b.flame");
    EXPECT_EQ(content_of(folder / "b.flame"), flame("4.0", "2.0"));
}

TEST_F(Set, BadOnesStopEachCommandBeforeItWrites) {
    for (const std::string command :
         {"render a.flame", "convert a.flame -o b.flame", "animate a.flame --sequence -o %d.png",
          "bench a.flame", "farm render a.flame --dry-run",
          "genome mutate a.flame --method all_coefs -o b.flame"}) {
        expect_failure("flambeau " + command + " --set gamma", 2, "\"gamma\" has no equals sign");
        expect_failure("flambeau " + command + " --set gama=2", 2,
                       "gama: there is no such parameter; did you mean gamma?");
        expect_failure("flambeau " + command + " --set gamma=nan", 2, "gamma is nan");
        expect_failure("flambeau " + command + " --set xforms.7.color=0", 1,
                       "xforms.7.color: there is no xform 7");
        expect_failure("flambeau " + command + " --set estimator_radius=1 --set estimator_minimum=2", 1,
                       "estimator_minimum is above");
    }
    EXPECT_THAT(folder.names(), ElementsAre("a.flame"));
}

TEST_F(Set, AnotherValueIsAnotherAnimation) {
    const std::string command =
        "flambeau animate a.flame --sequence --loop-frames 2 --temporal-samples 1 -o %d.png --resume";
    expect_failure(command, 0, ": 2 frames");
    expect_failure(command + " --set gamma=2", 0, ": 2 frames");
    expect_failure(command + " --set gamma=2.0", 0, ": 0 frames");
    expect_failure(command + " --set gamma=3", 0, ": 2 frames");
}

TEST_F(Set, AFarmPassesEachOnInOrder) {
    // No test may reach a cluster that this machine belongs to.
    const std::string farm = "touch slurm.conf; SLURM_CONF=$PWD/slurm.conf flambeau farm ";
    for (const std::string job : {"render a.flame", "animate a.flame --sequence -o %d.png"}) {
        EXPECT_THAT(output_of(farm + job + " --dry-run --set gamma=2 --set 'center=1 2' --set gamma=3"),
                    testing::ContainsRegex("--set '?gamma=2'? --set 'center=1 2' --set '?gamma=3"));
    }
}

TEST_F(Set, BredFlamesHaveTheValuesWhateverFramingChose) {
    for (const std::string command : {"random", "mutate a.flame", "cross a.flame a.flame"}) {
        output_of("flambeau genome " + command +
                  " -o b.flame --set brightness=7 --set scale=33 --set xforms.0.color=0.125");
        EXPECT_EQ(saved("b.flame").tone.brightness, 7) << command;
        EXPECT_EQ(saved("b.flame").camera.scale, 33) << command;
        EXPECT_EQ(saved("b.flame").xforms[0].color, 0.125) << command;
    }
}

TEST_F(Set, TakesBackWhatInfoLists) {
    output_of(R"(flambeau convert a.flame -o b.flame --set rotate=0.1234567890123456 --set filter_shape=bell \
                     --set xforms.2.julian=1e-7 --set xforms.2.julian.dist=-3 --set xforms.0.chaos.1=0 --set palette.3.red=0.5
                 flambeau info b.flame --parameters >list
                 sed 's/^/--set=/' list | xargs -d '\n' flambeau convert a.flame -o c.flame)");
    EXPECT_THAT(content_of(folder / "list"),
                AllOf(testing::StartsWith("time=0\nsize.width=64\n"), HasSubstr("\nfilter_shape=bell\n")));
    EXPECT_NE(saved("a.flame"), saved("b.flame"));
    EXPECT_EQ(saved("c.flame"), saved("b.flame"));
}

TEST_F(Set, InfoListsAVariationThatActsWithoutWeight) {
    const std::string xml = R"(<flame version="JWildfire V9.00" size="8 8"><xform weight="1" linear="1"
        swirl="0" pre_stabilize="0" coefs="1 0 0 1 0 0"/></flame>)";
    EXPECT_EQ(nlohmann::json::parse(
                  output_of("echo '" + xml + "' >b.flame; flambeau info b.flame --json"))[0]["variations"],
              (nlohmann::json{"linear", "pre_stabilize"}));
}

TEST_F(Set, InfoNamesEachOfSeveralFlamesAndGivesRangesInJson) {
    EXPECT_EQ(output_of("flambeau info a.flame a.flame --parameters | grep -v ="),
              "# a.flame[0]\n# a.flame[0]\n");
    EXPECT_EQ(
        nlohmann::json::parse(output_of("flambeau info a.flame --parameters --json"))[0]["parameters"][1],
        (nlohmann::json{{"path", "size.width"},
                        {"value", 64},
                        {"help", "The picture's size in pixels."},
                        {"minimum", 1},
                        {"maximum", 65536}}));
}

}  // namespace
}  // namespace flambeau::test
