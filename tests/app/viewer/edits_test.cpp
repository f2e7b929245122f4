#include "app/viewer/model/edits.h"

#include "app/viewer/model/color_curves.h"
#include "app/viewer/model/document.h"
#include "app/viewer/model/layer_edits.h"
#include "app/viewer/model/notation.h"
#include "app/viewer/model/typed_number.h"
#include "app/viewer/model/variation_edits.h"
#include "app/viewer/model/xform_selection.h"
#include "base/files.h"
#include "genome/breeding/chance.h"
#include "genome/fields.h"
#include "genome/layer_fields.h"
#include "genome/palettes/adjustments.h"
#include "genome/parameter_curves.h"
#include "genome/validate.h"
#include "tests/render/pictures.h"

namespace flambeau::test {
namespace {

using namespace viewer;
using testing::DoubleNear;
using testing::ElementsAre;
using testing::Pointwise;

constexpr std::array dialects{Dialect::flam3, Dialect::apophysis, Dialect::fractorium, Dialect::jwildfire};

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

TEST(Edits, ABlankFlameIsOneIdentityThatKeepsItsDialect) {
    for (const Dialect dialect : dialects) {
        const Genome blank = blank_flame(dialect);
        ASSERT_EQ(blank.xforms.size(), 1U);
        EXPECT_EQ(blank.xforms[0].affine, Affine{});
        EXPECT_EQ(blank.xforms[0].weight, 0.5);
        EXPECT_EQ(genome_of(to_xml(blank)), blank) << name_of(dialect);
    }
}

TEST(Edits, ATriangleChangesAboutItsPivot) {
    const Affine triangle{1, 0, 0, 1, 2, 1};
    EXPECT_EQ(transformed(triangle, turn_by(90), {}), (Affine{0, 1, -1, 0, 2, 1}));
    EXPECT_EQ(transformed(triangle, turn_by(90), {Pivot::Kind::point, {1, 1}}), (Affine{0, 1, -1, 0, 1, 2}));
    EXPECT_EQ(transformed(triangle, {4, 0, 0, 4}, {Pivot::Kind::middle}), (Affine{4, 0, 0, 4, 1, 0}));
    EXPECT_EQ(transformed(triangle, {.xx = -1}, {Pivot::Kind::point}), (Affine{-1, 0, 0, 1, -2, 1}));
}

TEST(Edits, ADragSnapsAndTakesTheOtherTrianglesAlong) {
    const Affine other{2, 0, 0, 2, 5, 5};
    TriangleDrag drag{Grip::origin, {.ox = 0.03}, {0.1, 0.1}, {0.39, 0.62}, {}, false, 0.1, 45};
    EXPECT_EQ(drag.moved_held(), (Affine{.ox = 0.3, .oy = 0.5}));
    EXPECT_EQ(drag.moved_other(other), (Affine{2, 0, 0, 2, 5.27, 5.5}));
    drag = {Grip::axis, {}, {0.5, 0}, {0.1, 1}, {}, false, 0.1, 45};
    EXPECT_EQ(drag.moved_held(), (Affine{0, 1, -1, 0}));
    EXPECT_EQ(drag.moved_other(other), (Affine{0, 2, -2, 0, 5, 5}));
    drag = {Grip::third_side, {}, {0.5, 0.5}, {1.01, 1}, {}, false, 0.1, 45};
    EXPECT_EQ(drag.moved_held(), (Affine{2, 0, 0, 2}));
    drag = {Grip::x, {}, {1, 0}, {3, 0}, {}};
    EXPECT_EQ(drag.moved_held(), (Affine{.xx = 3}));
    EXPECT_EQ(drag.moved_other(other), other);
}

TEST(Edits, AnAffineIsTypedInAnyForm) {
    Affine affine{2, 0, 0, 1, 3, 4};
    EXPECT_THAT(affine_numbers(affine, AffineForm::corners), ElementsAre(5, 4, 3, 5, 3, 4));
    set_affine_number(affine, AffineForm::polar, 1, 90);
    EXPECT_EQ(affine, (Affine{0, 2, 0, 1, 3, 4}));
    set_affine_number(affine, AffineForm::corners, 4, 1);
    EXPECT_THAT(affine_numbers(affine, AffineForm::corners), ElementsAre(3, 6, 3, 5, 1, 4));
    EXPECT_EQ(typed_number("-1/4"), -0.25);
    for (const char* const text : {"", "1/0", "1.2.3", "1e999", "1/2/3"})
        EXPECT_FALSE(typed_number(text)) << text;
}

TEST(Edits, ALinkSurvivesCopyingAndDeleting) {
    const Genome before = genome_of(swirl_xml("", swirl_xforms("", R"(chaos="2 0")")));
    Genome genome = before;
    EXPECT_EQ(add_linked_xform(genome, std::array<std::size_t, 1>{1}), 3U);
    EXPECT_THAT(genome.xforms[1].xaos, ElementsAre(0, 0, 0, 1));
    EXPECT_THAT(genome.xforms[3].xaos, ElementsAre(2, 0, 1, 0));
    EXPECT_THAT(genome.xforms[0].xaos, ElementsAre(1, 1, 1, 0));
    EXPECT_EQ(genome.xforms[1].opacity, 0);

    Genome other = blank_flame(Dialect::flam3);
    EXPECT_THAT(paste_xforms(other, copy_xforms(genome, {1, 3})), ElementsAre(1, 2));
    EXPECT_THAT(other.xforms[0].xaos, ElementsAre(1, 1, 0));
    EXPECT_THAT(other.xforms[1].xaos, ElementsAre(0, 0));
    EXPECT_THAT(other.xforms[2].xaos, ElementsAre(1, 0, 0));

    delete_xform(genome, 3);
    const auto draw = [](const Genome& flame) {
        return Renderer({.backend = BackendKind::cpu}).render(flame);
    };
    EXPECT_EQ(draw(genome), draw(before));
}

TEST(Edits, ACurveOfXaosGoesWithItsRowAndItsColumn) {
    const Genome before =
        genome_of(swirl_xml("", swirl_xforms("", R"(flambeau_motion_curves="chaos.2=0:3")")));
    const auto paths_after = [&](const std::function<void(Genome&)>& change) {
        Genome genome = before;
        change(genome);
        std::string paths;
        for (const MotionCurve& curve : curves_of(genome)) paths += curve.path + ' ';
        return paths;
    };
    EXPECT_EQ(paths_after([](Genome& genome) { duplicate_xform(genome, 2); }),
              "xforms.1.chaos.2 xforms.1.chaos.3 ");
    EXPECT_EQ(paths_after([](Genome& genome) { paste_xforms(genome, copy_xforms(genome, {1, 2})); }),
              "xforms.1.chaos.2 xforms.3.chaos.4 ");
    EXPECT_EQ(paths_after([](Genome& genome) { paste_xforms(genome, copy_xforms(genome, {1})); }),
              "xforms.1.chaos.2 ");
    const auto link = [](Genome& genome) { return add_linked_xform(genome, std::array<std::size_t, 1>{1}); };
    EXPECT_EQ(paths_after(link), "xforms.3.chaos.2 ");
    EXPECT_EQ(paths_after([&](Genome& genome) { delete_xform(genome, link(genome)); }), "xforms.1.chaos.2 ");
}

TEST(Edits, ANewVariationHasTheDefaultsOfTutorials) {
    const Genome flame = blank_flame(Dialect::apophysis);
    EXPECT_EQ(new_variation("spherical", flame).weight, 1);
    EXPECT_THAT(new_variation("julian", flame).parameters, ElementsAre(2, 1));
    EXPECT_THAT(new_variation("splits", flame).parameters, testing::Each(0));
    EXPECT_THAT(new_variation("mobius", flame).parameters, ElementsAre(1, 0, 0, 0, 0, 0, 1, 0));
    EXPECT_THAT(new_variation("pdj", flame).parameters, testing::Each(testing::Ne(0)));
    EXPECT_THAT(new_variation("pdj", blank_flame(Dialect::jwildfire)).parameters, ElementsAre(1, 2, 3, 4));
    EXPECT_EQ(new_variation("post_swirl", flame).stage, Stage::post);
}

TEST(Edits, EveryVariationOfThePickerCanBeAddedAndSaved) {
    const std::vector<FoundVariation> all = search_variations("");
    for (std::size_t i = 0; i < all.size(); ++i) {
        Genome genome = blank_flame(dialects.at(i % dialects.size()));
        add_variation(genome.xforms[0], new_variation(all[i].name, genome));
        EXPECT_EQ(genome_of(to_xml(genome)), genome) << all[i].name;
    }
}

TEST(Edits, ASearchPutsBeginningsFirstAndDescriptionsLast) {
    std::vector<std::string> names;
    for (const FoundVariation& found : search_variations(" JULIA")) names.push_back(lower_case(found.name));
    ASSERT_THAT(names, testing::IsSupersetOf({"julia", "julian", "juliac", "ejulia", "wedge_julia"}));
    EXPECT_EQ(names.front(), "julia");
    EXPECT_TRUE(std::ranges::is_partitioned(
        names, [](const std::string& name) { return name.starts_with("julia"); }));
    EXPECT_TRUE(std::ranges::is_partitioned(
        names, [](const std::string& name) { return name.find("julia") != std::string::npos; }));
    EXPECT_EQ(search_variations("leaves the point where").at(0).name, "linear");
    EXPECT_EQ(search_variations("pre_swirl").at(0).name, "pre_swirl");
    EXPECT_EQ(search_variations("pre_blur").at(0).info, find_variation("pre_blur"));
}

TEST(Edits, EveryParameterHasAControl) {
    std::vector<std::string_view> hidden;
    const auto look_through = [&](const auto& fields) {
        for (const auto& field : fields) {
            if (field.spec.control.section == Section::none && field.spec.blending != Blending::fade_share)
                hidden.push_back(field.name);
        }
    };
    look_through(flame_fields());
    look_through(xform_fields());
    look_through(layer_fields());
    // These have controls of their own.
    EXPECT_THAT(hidden, ElementsAre("palette_mode", "coefs", "post"));
}

void edit_xforms_at_random(Genome& genome, breeding::RandomChoices& random) {
    const std::size_t number = random.below(xform_count(genome));
    const std::vector<std::size_t> several =
        number > 0 && random.chance(0.5) ? std::vector{number - 1, number} : std::vector{number};
    const auto catalog = variation_catalog().first(flam3_variation_count);
    const double amount = random.between(0.1, 2);
    const std::array<std::function<void()>, 11> edits{
        [&] { add_xform(genome, xform_lists.at(random.below(xform_lists.size()))); },
        [&] { add_linked_xform(genome, several); },
        [&] { duplicate_xforms(genome, several); },
        [&] {
            xform_at(genome, number).post =
                transformed(xform_at(genome, number).post, turn_by(90 * amount), {});
        },
        [&] { move_corner(xform_at(genome, number).affine, Corner::x, {amount, 1}, true); },
        [&] {
            add_variation(xform_at(genome, number),
                          VariationUse(catalog[random.below(catalog.size())], amount));
        },
        [&] { set_attribute(xform_at(genome, number).extras, "name", "<" + std::to_string(amount)); },
        [&] { set_xaos(genome, random.below(genome.xforms.size()), 0, amount); },
        [&] { set_symmetry(genome, random.whole(1, 3)); },
        [&] { genome.palette = adjusted(genome.palette, {.rotation = amount, .hue = amount}); },
        [&] { delete_xforms(genome, several); }};
    (xform_count(genome) > 8 ? edits.back() : edits.at(random.below(edits.size())))();
}

void edit_at_random(Genome& genome, breeding::RandomChoices& random) {
    const std::size_t layer = random.below(count_layers(genome));
    const double amount = random.between(0.5, 1);
    const std::array<std::function<void()>, 6> edits{
        [&] { count_layers(genome) < 3 ? add_layer(genome, layer) : delete_layer(genome, layer); },
        [&] { count_layers(genome) < 3 ? duplicate_layer(genome, layer) : swap_layers(genome, 0, layer); },
        [&] { zoom_about(genome.camera, {amount, 0}, 1.35 * amount); },
        [&] {
            set_parameter(genome, random.one_of({"gamma", "brightness", "cam_pitch", "saturation"}), amount);
        },
        [&] { genome.name = std::to_string(amount); },
        [&] {
            CurveKnots knots = knots_of(genome);
            knots.at(random.below(knots.size())).back().y = amount;
            set_knots(genome, knots);
        }};
    if (random.chance(0.3)) {
        edits.at(random.below(edits.size()))();
        return;
    }
    const std::vector<std::size_t> layers = editable_layers(genome);
    const LayerInFront in_front(genome, layers.at(random.below(layers.size())));
    edit_xforms_at_random(genome, random);
}

TEST(Edits, TwoThousandAtRandomAreUndoneToTheFirstFlameAndRedone) {
    const TemporaryFolder folder;
    const std::string text = swirl_xml(R"(name="first"   version="Apophysis 7x")");
    write_file(folder / "a.flame", text);
    Document document;
    document.open(folder / "a.flame");
    const Genome first = document.genome();
    breeding::RandomChoices random(19);
    int steps = 0;
    while (steps < 2000) {
        Genome genome = document.genome();
        const std::string refusal = error_of([&] {
            edit_at_random(genome, random);
            validate(genome);
        });
        if (refusal != "no error" || genome == document.genome()) continue;
        document.edit(genome);
        document.end_gesture();
        if (++steps % 50 == 0) {
            EXPECT_EQ(genome_of(to_xml(genome)), genome) << steps;
        }
    }
    const Genome last = document.genome();
    for (int step = 0; step < steps; ++step) document.undo();
    EXPECT_EQ(document.genome(), first);
    EXPECT_FALSE(document.can_undo());
    document.save();
    EXPECT_EQ(content_of(folder / "a.flame"), text);
    for (int step = 0; step < steps; ++step) document.redo();
    EXPECT_EQ(document.genome(), last);
}

}  // namespace
}  // namespace flambeau::test
