// Solids, mostly of level squares, whose light can be worked out by hand.
#include <fmt/format.h>

#include <numbers>

#include "genome/variations/shared/paint.h"
#include "render/jobs/still.h"
#include "render/output/image_file.h"
#include "render/pipeline.h"
#include "tests/render/pictures.h"

namespace flambeau::test {
namespace {

constexpr double white = variations::palette_white / 255;

// A level square about the z axis. `more` is further attributes.
std::string square(double side, double z, const std::string& more = "") {
    return fmt::format(R"(<xform weight="{}" symmetry="-1" square="{}" ztranslate="{}" {}/>)", side * side,
                       side, z, more);
}

const std::string dome =
    R"(<xform weight="9" symmetry="-1" color="1" pre_blur="2" hemisphere="0.6" coefs="0 0 0 0 0 0"/>)";

// The picture is 80 pixels square and spans two units. The palette goes from white to red, and one white
// light shines down the z axis.
Genome solid_of(const std::string& xforms) {
    Genome genome = genome_of(flame_xml(
        R"(version="JWildfire" size="80 80" center="0 0" scale="40" quality="60" sld_render_enabled="1")",
        xforms));
    for (std::size_t i = 0; i < genome.palette.size(); ++i)
        genome.palette[i] = i < genome.palette.size() / 2 ? Color{255, 255, 255} : Color{255, 0, 0};
    genome.filter = {.radius = 0, .style = FilterStyle::narrow};
    genome.solid.light_count = 1;
    genome.solid.lights[0] = {.intensity = 1};
    genome.solid.materials[0] = {.diffuse = 0.4, .ambient = 0.5, .specular = 0};
    genome.solid.occlusion.is_on = false;
    return genome;
}

// It has occlusion, soft shadows and depth of field, seen at a slant.
Genome full_solid() {
    Genome genome = solid_of(square(3, 0) + dome);
    genome.supersample = 2;
    genome.quality = 30;
    genome.filter = {};
    genome.camera.projection = {
        .pitch = 0.7, .yaw = 0.3, .perspective = 0.1, .blur = 2, .lens = Lens::one_sided};
    genome.solid = {.is_on = true,
                    .shadows = {.kind = ShadowKind::smooth, .smooth_radius = 3, .map_size = 128}};
    return genome;
}

// Returns the level of a white point, given its diffuse light and the share of the light that reaches it.
double level_for(double diffuse, double reaching = 1, double ambient = 0.5) {
    return 255 * reaching * (white * ambient + diffuse * (1 + white * ambient / 3));
}

class Solids : public OnEachBackend {
protected:
    Image fine(const Genome& genome) const { return draw(genome, {.bits = 16}); }

    // The point is in the flame's units.
    static double level(const Image& image, double x, double y, int channel = 1) {
        return level_at(image, static_cast<int>(40 + 40 * x), static_cast<int>(40 + 40 * y), channel);
    }

    Image still_of(jobs::Still still) const {
        still.out.path = folder / "still.png";
        jobs::StillRenderer(options).render(still);
        return read_image(still.out.path, {});
    }

    TemporaryFolder folder;
};

ON_EACH_BACKEND(Solids);

TEST_P(Solids, AFaceGetsAmbientAndDiffuseLight) {
    Genome genome = solid_of(square(1, 0));
    genome.tone.background = {0, 0.25, 0};
    EXPECT_NEAR(level(fine(genome), 0.1, 0.2), level_for(0.4), 0.5);
    EXPECT_NEAR(level(fine(genome), 0.8, 0.2), 64, 0.5);
    genome.solid.lights[0].altitude = 60;
    EXPECT_NEAR(level(fine(genome), 0.1, 0.2), level_for(0.4 / 2), 0.5);
    genome.solid.materials[0].response = LightResponse::half_squared;
    EXPECT_NEAR(level(fine(genome), 0.1, 0.2), level_for(0.4 * 0.75 * 0.75), 0.5);
}

TEST_P(Solids, AHighlightHasItsOwnColour) {
    Genome genome = solid_of(square(1, 0));
    genome.solid.lights[0].altitude = 120;
    genome.solid.materials[0] = {
        .ambient = 0, .specular = 0.8, .shininess = 2, .specular_color = {1, 0.5, 0}};
    const Image image = fine(genome);
    EXPECT_NEAR(level(image, 0, 0, 0), 255 * 0.8 / 4, 0.5);
    EXPECT_NEAR(level(image, 0, 0, 1), 255 * 0.8 / 8, 0.5);
}

TEST_P(Solids, LightsStayWithTheFlameAsTheCameraMoves) {
    Genome genome = solid_of(square(1, 0.1));
    genome.solid.lights[0] = {.altitude = 30, .azimuth = 45, .intensity = 1};
    genome.camera.rotate = 25;
    genome.camera.projection = {
        .pitch = 0.6, .yaw = 1, .bank = 0.2, .offset = {0.1, 0, 0.1}, .perspective = 0.3};
    for (const Precision precision : {Precision::float32, Precision::float64}) {
        options.precision = precision;
        EXPECT_NEAR(level(fine(genome), 0.1, 0), level_for(0.4 * std::sqrt(3.0 / 8)), 0.5);
    }
}

TEST_P(Solids, TheNearerFaceHidesTheFurther) {
    EXPECT_NEAR(level(fine(solid_of(square(2, 0) + square(1, 0.3, R"(color="1")"))), 0, 0), 255 * 0.4, 0.5);
    EXPECT_NEAR(level(fine(solid_of(square(2, 0) + square(1, -0.3, R"(color="1")"))), 0, 0), level_for(0.4),
                0.5);
}

TEST_P(Solids, HiddenXformsAndTheFuseLeaveNothing) {
    const Image alone = fine(solid_of(square(1, 0) + square(2, 1, R"(opacity="0")")));
    EXPECT_NEAR(level(alone, 0, 0), level_for(0.4), 0.5);
    EXPECT_EQ(level(alone, 0.8, 0), 0);

    // Its walkers start all over the view, and soon fall on one point.
    Genome genome = solid_of(R"(<xform weight="1" linear="0.7" coefs="1 0 0 1 0 0"/>)");
    genome.camera.center = {0.6, 0.6};
    genome.camera.scale = 80;
    Renderer renderer(options);
    renderer.render(genome);
    EXPECT_EQ(renderer.tally().landed, 0);
}

TEST_P(Solids, AnXformChoosesItsMaterial) {
    const auto level_with = [&](double material) {
        Genome genome = solid_of(square(1, 0, fmt::format(R"(material="{}")", material)));
        genome.solid.material_count = 2;
        genome.solid.materials[1] = {.diffuse = 0.1, .ambient = 0.3, .specular = 0, .reflection = 0.2};
        return level(fine(genome), 0, 0);
    };
    EXPECT_NEAR(level_with(1), level_for(0.1, 1, 0.3), 0.5);
    EXPECT_NEAR(level_with(7), level_for(0.1, 1, 0.3), 0.5);
    EXPECT_NEAR(level_with(0.5), level_for(0.35, 1, 0.4), 0.5);
}

TEST_P(Solids, AShadowFallsAwayFromItsLight) {
    Genome genome = solid_of(square(2, 0) + square(0.4, 0.5));
    genome.solid.lights[0] = {.azimuth = 45, .intensity = 1, .shadow_intensity = 0.75};
    genome.solid.shadows = {.kind = ShadowKind::fast, .smooth_radius = 8, .map_size = 64, .bias = 0.1};
    const double diffuse = 0.4 / std::numbers::sqrt2;
    const Image hard = fine(genome);
    EXPECT_NEAR(level(hard, -0.5, 0), level_for(diffuse, 0.25), 0.5);
    EXPECT_NEAR(level(hard, 0.5, 0), level_for(diffuse), 0.5);
    EXPECT_NEAR(level(hard, 0, 0), level_for(diffuse), 0.5);

    genome.solid.shadows.kind = ShadowKind::smooth;
    EXPECT_NEAR(level(fine(genome), -0.5, 0.2), level_for(diffuse, 0.75), level_for(diffuse, 0.2));
}

TEST_P(Solids, OcclusionDarkensTheFootOfAStep) {
    // The faces slope a little, since level ones are not occluded.
    const std::string tilt =
        R"(<finalxform symmetry="1" linear3D="1" post_rotate_x="0.02" coefs="1 0 0 1 0 0"/>)";
    Genome genome = solid_of(square(2, 0) + square(1, 0.3) + tilt);
    const Image plain = fine(genome);
    genome.solid.occlusion = {.search_radius = 25, .blur_radius = 3};
    const Image occluded = fine(genome);
    EXPECT_LT(level(occluded, 0.55, 0), level(plain, 0.55, 0) - 10);
    EXPECT_NEAR(level(occluded, 0.85, 0), level(plain, 0.85, 0), 3);
    EXPECT_NEAR(level(occluded, 0.45, 0), level(plain, 0.45, 0), 8);
}

TEST_P(Solids, DepthOfFieldSpreadsWhatIsBeyondTheFocus) {
    Genome genome = solid_of(square(1, -1));
    genome.solid.bokeh.intensity = 0;
    const Image sharp = fine(genome);
    genome.camera.projection.blur = 3;
    const Image blurred = fine(genome);
    EXPECT_NEAR(level(blurred, 0, 0), level_for(0.4), 0.5);
    EXPECT_GT(level(blurred, 0.53, 0), 10);
    EXPECT_EQ(level(blurred, 0.65, 0), 0);
    const Image black = fine(solid_of(square(1, 0, R"(post="1 0 0 1 9 9")")));
    EXPECT_NEAR(distance(blurred, black, 80), distance(sharp, black, 80), 0.1);

    genome.camera.projection.focus = -2;
    EXPECT_EQ(level(fine(genome), 0.53, 0), 0);
}

TEST_P(Solids, RepeatsWhateverTheThreads) {
    options.threads = 1;
    const Image first = draw(full_solid());
    options.threads = 3;
    EXPECT_EQ(draw(full_solid()).bytes, first.bytes);
}

TEST_P(Solids, EachKernelAgreesWithTheCpu) {
    const auto on_cpu = [](u64 seed) {
        return Renderer({.backend = BackendKind::cpu, .seed = seed}).render(full_solid());
    };
    const Image first = on_cpu(1);
    const Image second = on_cpu(2);
    EXPECT_TRUE(agrees(draw(full_solid()), first, second));
    options.kernel = KernelChoice::specialised;
    EXPECT_TRUE(agrees(draw(full_solid()), first, second));
    options.plotting = Plotting::plain;
    EXPECT_TRUE(agrees(draw(full_solid()), first, second));
}

TEST_P(Solids, PassesAndProgressiveDrawingKeepTheLevels) {
    Genome genome = solid_of(square(1, 0));
    Renderer renderer(options);
    renderer.start(genome);
    renderer.add_samples(2e5);
    Tone tone = genome.tone;
    tone.brightness *= 3;
    EXPECT_NEAR(level(renderer.develop(tone, {.bits = 16}), 0, 0), level_for(0.4), 0.5);
    genome.passes = 3;
    EXPECT_NEAR(level(renderer.render(genome, {.bits = 16}), 0, 0), level_for(0.4), 0.5);
}

TEST_P(Solids, APartHasTheRowsOfTheWhole) {
    const Genome genome = full_solid();
    Pipeline pipeline(options);
    Partition partition(ShotView::of(genome), pipeline.options);
    partition.fit(pipeline.backend(), {});
    const auto draw_rows = [&](Part rows) {
        pipeline.start(partition, rows, partition.whole().gutter, {});
        pipeline.add_samples(make_work(pipeline.scene(), genome.iterations()), {}, {});
        return pipeline.develop(genome.tone, {});
    };
    const Image whole = draw_rows({0, 80});
    const Part rows = partition.widened({36, 44});
    ASSERT_GT(rows.first, 0);
    const Image part = draw_rows(rows);
    double squares = 0;
    for (int i = 0; i < 8 * 80; ++i) {
        squares += math::square(level_at(part, i % 80, 36 + i / 80 - rows.first, 1) -
                                level_at(whole, i % 80, 36 + i / 80, 1));
    }
    EXPECT_LT(std::sqrt(squares / (8 * 80)), 0.3);
}

TEST_P(Solids, CheckpointsAndShardsKeepTheNearestSamples) {
    Genome genome = full_solid();
    const auto saved = [&](const std::string& name) {
        return jobs::Still{.genome = genome, .out = {}, .checkpoint = folder / name};
    };
    EXPECT_THAT(error_of([&] { still_of(saved("shadows")); }), HasSubstr("shadow maps"));

    genome.solid.shadows.kind = ShadowKind::off;
    EXPECT_EQ(still_of(saved("whole")).bytes, draw(genome).bytes);
    jobs::Still last = saved("last");
    last.is_saved_last = true;
    still_of(last);
    EXPECT_EQ(content_of(folder / "last"), content_of(folder / "whole"));
    genome.solid.lights[0].altitude = 10;
    const Image first = draw(genome);
    EXPECT_EQ(still_of(saved("whole")).bytes, first.bytes);

    jobs::StillRenderer renderer(options);
    for (int i = 0; i < 2; ++i) {
        jobs::Still shard = saved(std::to_string(i));
        shard.shard = Shard{i, 2};
        renderer.render(shard);
    }
    renderer.merge(std::array{folder / "0", folder / "1"}, {folder / "merged.png"});
    options.seed = 1;
    EXPECT_TRUE(agrees(read_image(folder / "merged.png", {}), first, draw(genome)));
}

TEST(SolidFiles, AFlameThatCountsItsLightsDoesNotGetTheUsualOnes) {
    const Solid solid =
        genome_of(flame_xml(R"(version="JWildfire" sld_render_enabled="1" sld_render_ligtht_count="1" )"
                            R"(sld_render_light_red0="0.5" sld_render_shadow_type="SMOOTH")"))
            .solid;
    EXPECT_EQ(solid.light_count, 1);
    EXPECT_EQ(solid.lights[0], (DistantLight{.color = {0.5, 0, 0}}));
    EXPECT_EQ(solid.materials, Solid{}.materials);
    EXPECT_EQ(solid.shadows.kind, ShadowKind::smooth);
}

TEST(SolidFiles, SavingWritesAllThatJwildfireNeeds) {
    Genome genome = genome_of(flame_xml(R"(version="JWildfire")"));
    genome.solid.is_on = true;
    genome.solid.lights[1].azimuth = 5;
    const std::string xml = to_standalone_xml(genome);
    EXPECT_THAT(
        xml, AllOf(HasSubstr(R"( sld_render_ligtht_count="2")"), HasSubstr(R"( sld_render_light_red0="1")"),
                   testing::Not(HasSubstr("flambeau_sld")), testing::Not(HasSubstr("light_red2"))));
    EXPECT_EQ(genome_of(xml).solid, genome.solid);
}

TEST(SolidFiles, NamesWhatIsNotDrawnAndRefusesTooManyLights) {
    const std::string solid = R"(version="JWildfire" sld_render_enabled="1" )";
    const Flame flame =
        FlameFile(flame_xml(solid + R"(sld_render_material_refl_map_filename0="sky.png")"), "a").read(0);
    ASSERT_EQ(flame.unsupported.size(), 1);
    EXPECT_EQ(flame.unsupported[0].name, "sld_render_material_refl_map_filename0");
    EXPECT_EQ(FlameFile(flame_xml(solid + R"(post_blur_radius="1")"), "a").read(0).unsupported.size(), 1);
    EXPECT_THAT(error_of([&] { genome_of(flame_xml(solid + R"(sld_render_ligtht_count="9")")); }),
                HasSubstr("sld_render_ligtht_count"));
}

}  // namespace
}  // namespace flambeau::test
