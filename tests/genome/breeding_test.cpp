#include <set>

#include "genome/breeding/breed.h"
#include "genome/fields.h"
#include "genome/validate.h"
#include "tests/render/pictures.h"
#include "tests/support/flam3_oracle.h"

namespace flambeau::test {
namespace {

TEST(Breeding, RandomFlamesAreValidRepeatAndUseAllOfFlam3sVariations) {
    std::set<const VariationInfo*> used;
    for (u64 seed = 0; seed < 500; ++seed) {
        const Genome genome = random_genome({}, seed);
        ASSERT_EQ(genome, random_genome({}, seed));
        ASSERT_EQ(genome_of(to_xml(genome)), genome);
        for (const Xform& xform : genome.xforms) {
            for (const VariationUse& use : xform.variations) used.insert(use.info);
        }
    }
    EXPECT_EQ(used.size(), flam3_variation_count);
}

TEST(Breeding, KeepsToTheVariationsCountAndSymmetryAskedFor) {
    const Breeding breeding{
        .variations = {find_variation("julian")}, .palettes = {}, .xforms = 3, .symmetry = -3};
    for (u64 seed = 0; seed < 20; ++seed) {
        Genome genome = random_genome(breeding, seed);
        EXPECT_EQ(Flam3(to_xml(genome)).xforms().size(), 6U);
        ASSERT_EQ(genome.symmetry(), -3);
        genome.remove_symmetry();
        ASSERT_EQ(genome.xforms.size(), 3U);
        for (const Xform& xform : genome.xforms) {
            ASSERT_EQ(xform.variations.size(), 1U);
            EXPECT_EQ(xform.variations[0].info->name, "julian");
            EXPECT_THAT(xform.variations[0].parameters[0], testing::AnyOf(2, 3, 4, 5, 6, 7));
        }
    }
}

// A letter for each part that differs: count, variations, affines, posts, colours, symmetry.
std::string changes(Genome a, Genome b) {
    std::set<char> found;
    if (a.symmetry() != b.symmetry()) found.insert('s');
    if (a.palette != b.palette) found.insert('c');
    a.remove_symmetry();
    b.remove_symmetry();
    if (a.xforms.size() != b.xforms.size()) return "n";
    for (std::size_t i = 0; i < a.xforms.size(); ++i) {
        const Xform &x = a.xforms[i], &y = b.xforms[i];  // NOLINT(readability-isolate-declaration)
        for (const auto& [differs, letter] : {std::pair{x.variations != y.variations, 'v'},
                                              {x.affine != y.affine, 'a'},
                                              {x.post != y.post, 'p'},
                                              {x.color != y.color, 'c'}}) {
            if (differs) found.insert(letter);
        }
    }
    return {found.begin(), found.end()};
}

TEST(Breeding, EachMutationChangesItsOwnPart) {
    using enum Mutation;
    const Genome parent =
        genome_of(swirl_xml(R"(nick="someone")", swirl_xforms() + R"(<symmetry kind="30"/>)"));
    for (const auto& [method, parts] : {std::pair{all_vars, "v"},
                                        {one_xform, "a"},
                                        {add_symmetry, "s"},
                                        {post_xforms, "ap"},
                                        {color_palette, "c"},
                                        {delete_xform, "n"},
                                        {all_coefs, "a"}}) {
        for (u64 seed = 0; seed < 10; ++seed) {
            const Genome child = mutated(parent, method, {}, seed);
            EXPECT_EQ(changes(parent, child), parts);
            EXPECT_EQ(child.extras, parent.extras);
        }
    }
}

TEST(Breeding, CrossesTakeFromBothParentsAndCreditThem) {
    const Genome first = genome_of(swirl_xml(R"(nick="one")", swirl_xforms(R"(chaos="1 0.5")")));
    Genome second = genome_of(flame_xml(R"(nick="two &amp; three")"));
    second.xforms[0].xaos = {0};
    for (u64 seed = 0; seed < 10; ++seed) {
        const Genome all = crossed(first, second, Crossing::unite, seed);
        ASSERT_EQ(all.xforms.size(), 6U);
        EXPECT_EQ(all.xforms[3].xaos, (std::vector<double>{1, 1, 1, 0}));
        EXPECT_NEAR(all.xforms[3].weight, 1.0 / 3, 1e-12);
        EXPECT_THAT(to_xml(all), HasSubstr(R"(<edit action="cross union" nick="two &amp; three")"));

        const Genome some = crossed(first, second, Crossing::alternate, seed);
        int from_first = 0;
        for (std::size_t i = 0; i < 3; ++i)
            from_first += some.xforms[i].variations == first.xforms[i].variations ? 1 : 0;
        EXPECT_THAT(from_first, testing::AnyOf(1, 2));

        const double linear =
            crossed(first, second, Crossing::interpolate, seed).xforms[0].variations[0].weight;
        EXPECT_THAT(linear, AllOf(testing::Gt(0.8), testing::Lt(1)));
    }
}

TEST(Genome, InsertingAndErasingKeepXaos) {
    Genome genome = genome_of(swirl_xml("", swirl_xforms(R"(chaos="2 3 4")")));
    genome.insert_xform(1, {});
    EXPECT_EQ(genome.xforms[0].xaos, (std::vector<double>{2, 1, 3, 4}));
    genome.erase_xform(2);
    EXPECT_EQ(genome.xforms[0].xaos, (std::vector<double>{2, 1, 4}));
}

}  // namespace
}  // namespace flambeau::test
