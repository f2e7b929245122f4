#include "render/precision.h"

#include "tests/render/pictures.h"
#include "tests/render/precision_cases.h"

namespace flambeau::test {
namespace {

class AutomaticPrecision : public OnEachBackend {
protected:
    Image in_double(const Genome& genome, u64 seed) const {
        return Renderer({.backend = options.backend, .precision = Precision::float64, .seed = seed})
            .render(genome);
    }

    // Returns whether single precision would have been wrong.
    bool expect_doubles_picture(const Genome& genome) {
        const Image first = in_double(genome, 1);
        const Image second = in_double(genome, 2);
        options.precision = Precision::automatic;
        EXPECT_TRUE(agrees(draw(genome), first, second)) << to_xml(genome);
        options.precision = Precision::float32;
        return !agrees(draw(genome), first, second);
    }
};
ON_EACH_BACKEND(AutomaticPrecision);

TEST_P(AutomaticPrecision, DrawsDoublesPictureOfFlamesThatUnderflowOrMagnify) {
    constexpr int count = 3 * precision_kinds;
    int wrong_in_single = 0;
    for (int number = 0; number < count; ++number)
        wrong_in_single += expect_doubles_picture(genome_of(precision_flame(number))) ? 1 : 0;
    EXPECT_GT(wrong_in_single, count * 2 / 3);
}

// The triangle's right edge is a bin's left one.
TEST_P(AutomaticPrecision, DrawsNoLineBesideAnEdgeOnABinsBorder) {
    EXPECT_TRUE(expect_doubles_picture(genome_of(flame_xml(
        R"(quality="1000" filter="0" estimator_radius="0")",
        R"(<xform weight="1" linear="1" coefs="0.5 0 0 0.5 0 0"/><xform weight="1" linear="1" coefs="0.5 0 0 0.5 0.5 0"/>
           <xform weight="1" linear="1" coefs="0.5 0 0 0.5 0.5 0.5"/>)"))));
}

TEST(Pilot, KeepsSingleWhereItIsRight) {
    for (const auto& entry : std::filesystem::directory_iterator(source_path("flames")))
        EXPECT_EQ(precision_for(FlameFile::open(entry.path()).read(0).genome, {}), Precision::float32)
            << entry.path();
    // Chaos parts the two precisions at once in the last two, to no harm.
    for (const std::string& xml :
         {flame_xml(R"(quality="1000")"), swirl_xml(R"(quality="1000")", swirl_xforms(R"(waves="0.5")")),
          swirl_xml(R"(quality="1000")",
                    R"(<xform weight="1" pdj="0.5" pdj_a="2.8" pdj_b="-4.6" pdj_c="4.8" pdj_d="-4.2"/>)")})
        EXPECT_EQ(precision_for(genome_of(xml), {}), Precision::float32) << xml;
}

TEST(Pilot, FindsAPatternThatIsFinerThanABin) {
    // A float's steps above 1 become half a bin.
    Genome genome = genome_of(flame_xml(R"(size="1920 1080" center="0 0" scale="512" quality="1000")",
                                        R"(<xform weight="1" square="0.0002" post="1 0 0 1 1.5 1.5"/>
           <finalxform linear="1" coefs="8192 0 0 8192 -12288 -12288"/>)"));
    EXPECT_EQ(precision_for(genome, {}), Precision::float64);
    EXPECT_EQ(precision_for(genome, {.precision = Precision::float32}), Precision::float32);
    genome.camera.resize(30, 17);
    EXPECT_EQ(precision_for(genome, {}), Precision::float32);
}

}  // namespace
}  // namespace flambeau::test
