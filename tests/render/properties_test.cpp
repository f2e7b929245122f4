#include "tests/support/properties.h"

#include "genome/fields.h"
#include "genome/tables.h"
#include "genome/validate.h"
#include "tests/render/pictures.h"

namespace flambeau::test {
namespace {

int below(std::size_t count) {
    return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(0, static_cast<int>(count)));
}

bool one_in(int count) {
    return below(count) == count - 1;
}

// With `is_wild`, sometimes one at the edge of what a file may hold.
double any_number(Range range, bool is_wild) {
    constexpr std::array edges{0.0, 1e-300, -1e-30, 1e9, -1e20, 1e300, -1e300};
    const double low = std::max(range.low, -2.0);
    const double number = is_wild && one_in(8) ? edges.at(below(edges.size()))
                                               : low + (std::min(range.high, 3.0) - low) * below(1001) / 1000;
    return std::clamp(number, range.open ? range.low + 1e-9 : range.low, range.high);
}

template <class Owner>
void change_fields(Fields<Owner> fields, Owner& owner, bool is_wild) {
    for (const Field<Owner>& field : fields) {
        for (std::size_t i = 0; i < field.count(); ++i) {
            if (!field.spec.choices.empty()) {
                field.set(owner, i, below(field.spec.choices.size()));
            } else if (field.spec.blending != Blending::affine && one_in(4)) {
                field.set(owner, i, any_number(field.spec.range, is_wild));
            }
        }
    }
}

Xform any_xform(std::size_t others, bool is_wild) {
    const auto number = [&] { return any_number({}, is_wild); };
    Xform xform;
    xform.weight = 1;
    change_fields(xform_fields(), xform, is_wild);
    xform.affine = {number(), number(), number(), number(), number(), number()};
    if (one_in(3)) xform.post = {number(), number(), number(), number(), number(), number()};
    while (xform.xaos.size() < others && !one_in(2)) xform.xaos.push_back(any_number({0, 1e100}, is_wild));
    for (int count = 1 + below(3); count > 0; --count) {
        const auto all = variation_catalog();
        VariationUse& use = xform.variations.emplace_back(all[below(all.size())], number());
        for (double& parameter : use.parameters) parameter = one_in(2) ? number() : parameter;
        if (one_in(5)) use.stage = static_cast<Stage>(below(3));
    }
    // A file does not keep their order.
    if (xform.is_flam3s())
        std::ranges::stable_sort(xform.variations, {}, [](const VariationUse& use) { return use.info->id; });
    return xform;
}

Genome any_genome(bool is_wild) {
    Genome genome;
    genome.name = *rc::gen::element<std::string>("", "a & <b> \"c\"", "炎 “d”");
    genome.dialect = static_cast<Dialect>(1 + below(4));
    change_fields(flame_fields(), genome, is_wild);
    genome.xforms.resize(1 + below(4));
    for (Xform& xform : genome.xforms) xform = any_xform(genome.xforms.size(), is_wild);
    while (one_in(3)) genome.final_xforms.emplace_back(any_xform(0, is_wild)).weight = 0;
    genome.palette.resize(one_in(2) ? flam3_palette_size : 1 + below(300));
    const double tint = below(256);
    for (std::size_t i = 0; i < genome.palette.size(); ++i)
        genome.palette[i] = {tint, static_cast<double>(i % 256), 255 - tint};
    if (one_in(5)) genome.curves.assign(curve_points, {0, 0.5, 1});

    // These ask for time and memory in so many words.
    genome.camera.size = {1 + below(12), 1 + below(12)};
    genome.camera.zoom = std::min(genome.camera.zoom, 1.0);
    genome.quality = std::min(genome.quality, 5.0);
    genome.supersample = std::min(genome.supersample, 3);
    genome.passes = std::min(genome.passes, 3);
    for (double* const radius : {&genome.filter.radius, &genome.filter.alpha_radius, &genome.estimator.radius,
                                 &genome.bilateral.radius})
        *radius = std::min(*radius, 4.0);
    genome.estimator.minimum = std::min(genome.estimator.minimum, genome.estimator.radius);
    genome.estimator.curve = std::abs(genome.estimator.curve);
    RC_PRE(error_of([&] { validate(genome); }) == "no error");
    return genome;
}

TEST(AnyGenome, ReadsBackAsItWasSaved) {
    EXPECT_TRUE(holds([] {
        const Genome genome = any_genome(true);
        const std::string xml = to_xml(genome);
        RC_LOG() << xml;
        const Genome again = genome_of(xml);
        RC_LOG() << to_xml(again);
        RC_ASSERT(again == genome);
    }));
}

// As far as rounding and the padding of variations let them be.
void expect_alike(const Genome& found, const Genome& wanted) {
    const auto are_near = [](const Affine& a, const Affine& b) {
        return std::ranges::equal(coefficients(a), coefficients(b),
                                  [](double x, double y) { return std::abs(x - y) < 1e-6; });
    };
    RC_ASSERT(std::abs(found.camera.pixels_per_unit() / wanted.camera.pixels_per_unit() - 1) < 1e-9);
    RC_ASSERT(std::abs(found.tone.gamma - wanted.tone.gamma) < 1e-9);
    for (std::size_t i = 0; i < found.xforms.size(); ++i) {
        const Xform& xform = found.xforms[i];
        const Xform own = i < wanted.xforms.size() ? wanted.xforms[i] : Xform{};
        RC_ASSERT(std::abs(xform.weight - own.weight) < 1e-9);
        if (own.weight == 0) continue;
        RC_ASSERT(are_near(xform.affine, own.affine) && are_near(xform.post, own.post));
        const auto acts = [](const VariationUse& use) { return use.weight != 0; };
        RC_ASSERT(std::ranges::count_if(xform.variations, acts) ==
                  std::ranges::count_if(own.variations, acts));
        for (const VariationUse& use : own.variations)
            RC_ASSERT(!acts(use) || std::ranges::count(xform.variations, use) != 0);
    }
}

TEST(AnyGenome, IsTheEndOfItsInterpolation) {
    EXPECT_TRUE(holds([] {
        std::vector keys{any_genome(false), any_genome(false)};
        keys[0].time = 0;
        keys[1].time = 10;
        keys[1].camera.size = keys[0].camera.size;
        RC_LOG() << to_xml(keys);
        const Timeline between = keyframe_timeline(keys);
        expect_alike(between.at(0), keys[0]);
        expect_alike(between.at(10), keys[1]);
        validate(between.at(5));
        const auto any_part = [] { return SequencePart{below(7) - 3, 1 + below(20), 1 + below(20)}; };
        for (Genome& key : keys) key.sequence = one_in(2) ? SequencePart{} : any_part();
        const std::vector parts = with_lengths({keys[0].sequence, keys[1].sequence}, 10);
        const Timeline sequence = sequence_timeline(keys, 10);
        int frame = 0;
        for (const std::size_t i : {0, 1, 0}) {
            for (const int length : {parts[i].loop_frames, parts[i].morph_frames})
                expect_alike(sequence.at(std::exchange(frame, frame + length)), keys[i]);
        }
    }));
}

using AnyValidGenome = OnEachBackend;

// The test's own time limit is the bound on the time.
TEST_P(AnyValidGenome, IsDrawnWithFinitePixels) {
    Renderer renderer(options);
    EXPECT_TRUE(holds([&] {
        const Genome genome = any_genome(true);
        RC_PRE(build_tables(genome).problem.empty());
        RC_LOG() << to_xml(genome);
        const Image image = renderer.render(genome, {32, one_in(2)});
        const std::span light(reinterpret_cast<const float*>(image.bytes.data()),
                              image.bytes.size() / sizeof(float));
        RC_ASSERT(std::ranges::all_of(light, [](float value) { return std::isfinite(value) && value >= 0; }));
    }));
}

ON_EACH_BACKEND(AnyValidGenome);

}  // namespace
}  // namespace flambeau::test
