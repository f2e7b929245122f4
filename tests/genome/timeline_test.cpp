#include "genome/animation/timeline.h"

#include <fmt/format.h>

#include "genome/fields.h"
#include "tests/render/pictures.h"
#include "tests/support/flam3_oracle.h"

namespace flambeau::test {
namespace {

// Unequal counts, and xforms that call for each kind of padding.
std::string keys_xml(const std::string& modes) {
    // This is no global, because `gasket_xforms` might be initialised after it.
    const std::array<std::string, 5> bodies{
        swirl_xforms(R"(chaos="1 0.2")") +
            R"(<xform weight="0.2" flower="0.5" flower_holes="0.3" flower_petals="5" coefs="0 0 0 1 0 0"/>)",
        R"(<xform weight="1" color="0.3" animate="0" disc="1" coefs="-0.7 0.1 0.2 -0.9 0.3 0" opacity="0.6"/>
       <finalxform curl="1" curl_c1="0.3" blob="0.2" blob_waves="4" coefs="0 1 -1 0 0 0"/><color index="0" rgb="255 10 40"/><color index="99" rgb="0 90 200"/>)",
        R"(<xform weight="1" heart="1" coefs="-0.5 -0.1 0.1 -0.5 0 0"><motion motion_frequency="2" motion_function="triangle" heart="0.2" coefs="0 0 0 0 0.1 0"/>
       <motion motion_frequency="1" motion_function="hill" color="2" julian="0.1" julian_power="3"/></xform>
       <xform weight="2" fan="1" rings="0.5" coefs="1 0 0 1 0.5 0.5"><motion motion_frequency="3" motion_function="sin" weight="3"/></xform>
       <xform weight="1" super_shape="1" super_shape_m="5" rectangles="1" rings2="1" fan2="1" perspective="1" perspective_dist="2"/><symmetry kind="-2"/>)",
        R"(<xform weight="3" julian="1" julian_power="5" post="0 1 -1 0 0 0"/><palette count="2" format="RGBA">20FF4080 FF00FFFF</palette>)",
        gasket_xforms};
    std::string xml = "<keys>";
    for (std::size_t i = 0; i < bodies.size(); ++i) {
        xml += flame_xml(fmt::format(R"({} time="{}" rotate="{}" gamma="{}" scale="{}" supersample="{}")",
                                     modes, i * (i + 9), i * 250, 2 + i % 3, 30 + 7 * i, 1 + i % 2),
                         bodies.at(i));
    }
    return xml + "</keys>";
}

std::vector<Genome> genomes_of(const std::string& xml) {
    const FlameFile file(xml, "test.flame");
    std::vector<Genome> genomes(file.size());
    for (std::size_t i = 0; i < file.size(); ++i) genomes[i] = file.read(i).genome;
    return genomes;
}

// All that shows in the picture, as one list.
std::vector<double> numbers_of(const Genome& genome) {
    std::vector<double> all{genome.camera.scale, std::cos(genome.camera.rotate * math::pi<double> / 180),
                            genome.tone.gamma, 1.0 * genome.supersample};
    for (const auto* const xforms : {&genome.xforms, &genome.final_xforms}) {
        for (const Xform& x : *xforms) {
            all.insert(all.end(), {x.weight, x.color, x.color_speed, x.opacity});
            for (const Affine& affine : {x.affine, x.post})
                std::ranges::copy(coefficients(affine), std::back_inserter(all));
            for (std::size_t next = 0; next < genome.xforms.size(); ++next) all.push_back(x.xaos_to(next));
            Xform full = x;
            for (const VariationInfo& info : variation_catalog().first(flam3_variation_count)) {
                const VariationUse& use = full.use(info);
                all.push_back(use.weight);
                for (const double parameter : use.parameters) all.push_back(parameter * use.weight);
            }
        }
    }
    for (const Color& c : genome.palette)
        all.insert(all.end(), {c.red / 255, c.green / 255, c.blue / 255, c.alpha / 255});
    return all;
}

// flam3 prints six digits.
void expect_same(const Genome& ours, const Genome& theirs) {
    const std::vector<double> a = numbers_of(ours);
    const std::vector<double> b = numbers_of(theirs);
    ASSERT_EQ(a.size(), b.size());
    for (std::size_t i = 0; i < a.size(); ++i)
        ASSERT_NEAR(a[i], b[i], 3e-5 * (1 + std::abs(b[i]))) << "number " << i << " of " << a.size();
}

TEST(Keyframes, AreFlam3sInEveryMode) {
    for (const std::string_view interpolation : names_of(Interpolation{})) {
        for (const std::string_view type : names_of(InterpolationType{})) {
            for (const std::string_view palette : names_of(PaletteInterpolation{})) {
                const std::string modes = fmt::format(
                    R"(interpolation="{}" interpolation_type="{}" palette_interpolation="{}" hsv_rgb_palette_blend="0.25")",
                    interpolation, type, palette);
                const Flam3 oracle(keys_xml(modes));
                const Timeline timeline = keyframe_timeline(genomes_of(keys_xml(modes)));
                for (const double time : {0.0, 3.3, 10.0, 14.5, 29.0, 36.5, 51.9}) {
                    SCOPED_TRACE(fmt::format("{} at {}", modes, time));
                    expect_same(timeline.at(time), oracle.interpolated(time));
                }
            }
        }
    }
}

TEST(Keyframes, HaveFlam3sFrameNumbersAndMustRise) {
    std::vector<Genome> keys = genomes_of(keys_xml(""));
    keys[0].time = 2.5;
    EXPECT_EQ(keyframe_timeline(keys).first_frame, 2);
    EXPECT_EQ(keyframe_timeline(keys).last_frame, 51);
    EXPECT_EQ(keyframe_timeline({keys[1]}).last_frame, 10);
    keys[2].time = 10;
    EXPECT_THAT(error_of([&] { keyframe_timeline(keys); }), HasSubstr("flame 2 has time 10 after 10"));
}

TEST(Keyframes, ThatAreIdenticalGiveConstantParameters) {
    std::vector<Genome> keys(4, genome_of(swirl_xml(R"(interpolation="smooth" rotate="0.1")")));
    for (std::size_t i = 0; i < keys.size(); ++i) keys[i].time = 500.0 * static_cast<double>(i);
    const Timeline timeline = keyframe_timeline(keys);
    for (int frame = 0; frame < 1500; ++frame) {
        keys[0].time = frame;
        ASSERT_EQ(timeline.at(frame), keys[0]) << frame;
    }
}

// Some variations round a parameter down, so the least error would show.
TEST(Keyframes, AreReachedExactly) {
    const auto key = [](int time, double weight) {
        return flame_xml(fmt::format(R"(time="{}")", time),
                         fmt::format(R"(<xform weight="1" linear="{}"/>)", weight));
    };
    const Timeline timeline =
        keyframe_timeline(genomes_of("<keys>" + key(0, 1) + key(5, -1.555) + "</keys>"));
    EXPECT_EQ(timeline.at(0).xforms[0].variations[0].weight, 1);
    EXPECT_EQ(timeline.at(5).xforms[0].variations[0].weight, -1.555);
}

TEST(Sequences, LoopAndMorphAsFlam3GenomeDoes) {
    for (const std::string_view type : names_of(InterpolationType{})) {
        const std::string xml = keys_xml(fmt::format(R"(interpolation_type="{}")", type));
        const Flam3 oracle(xml);
        for (const double stagger : {0.0, 0.7}) {
            const Timeline timeline = sequence_timeline(genomes_of(xml), 10, stagger);
            for (int frame = 0; frame < 80; ++frame) {
                SCOPED_TRACE(fmt::format("{}, stagger {}, frame {}", type, stagger, frame));
                const double phase = frame % 10 / 10.0;
                expect_same(timeline.at(frame), frame / 10 % 2 == 0
                                                    ? oracle.looped(frame / 20, phase)
                                                    : oracle.morphed(frame / 20, phase, stagger));
            }
        }
    }
}

TEST(Sequences, HaveTheirSymmetryOnce) {
    const Genome symmetric = genome_of(flame_xml("", gasket_xforms + R"(<symmetry kind="3"/>)"));
    const Timeline timeline = sequence_timeline({symmetric, genome_of(flame_xml(""))}, 8);
    EXPECT_EQ(timeline.last_frame, 31);
    EXPECT_EQ(timeline.at(0).xforms, symmetric.xforms);
}

TEST(Sequences, HaveNoSeamAndNoDoubledFrame) {
    const Genome swirl = genome_of(swirl_xml(R"(rotate="350")"));
    const Genome other = genome_of(swirl_xml(
        R"(gamma="3")", R"(<xform weight="1" julia="1" coefs="0.8 0 0 0.8 0.4 0"/>)" + swirl_xforms()));
    for (const std::vector<Genome>& flames : {std::vector{swirl}, std::vector{swirl, other}}) {
        const Timeline timeline = sequence_timeline(flames, 24);
        ASSERT_EQ(timeline.last_frame + 1, flames.size() == 1 ? 24 : 96);
        Renderer renderer({.backend = BackendKind::cpu});
        const auto draw = [&](double time) { return renderer.render(timeline.at(time)); };
        const double noise =
            distance(draw(0), Renderer({.backend = BackendKind::cpu, .seed = 1}).render(timeline.at(0)), 4);
        // Each part ends where the next begins, and the whole where it began.
        for (int joint = 0; joint <= timeline.last_frame; joint += 24) {
            EXPECT_LT(distance(draw(joint - 1e-4), draw(joint), 4), 2 * noise) << joint;
            EXPECT_GT(distance(draw(joint - 1), draw(joint), 4), 3 * noise) << joint;
        }
        EXPECT_EQ(timeline.at(-1).xforms, timeline.at(timeline.last_frame).xforms);
    }
}

class MotionBlur : public OnEachBackend {};
ON_EACH_BACKEND(MotionBlur);

TEST_P(MotionBlur, IsFlam3s) {
    for (const char* const shutter :
         {R"(temporal_filter_type="box")", R"(temporal_filter_type="gaussian" temporal_filter_width="1.5")",
          R"(temporal_filter_type="exp" temporal_filter_exp="2")",
          R"(temporal_filter_type="exp" temporal_filter_exp="-1")"}) {
        const std::string xml = fmt::format(
            "<keys>{}{}</keys>", swirl_xml(fmt::format(R"({} temporal_samples="40" time="0")", shutter)),
            swirl_xml(R"(temporal_samples="40" time="4" rotate="60")",
                      swirl_xforms() + R"(<xform weight="0.1" disc="1"/>)"));
        const Flam3 oracle(xml);
        const Image found = Renderer(options).render(shoot(keyframe_timeline(genomes_of(xml)), 1));
        EXPECT_TRUE(agrees(found, oracle.render_frame(1, 1), oracle.render_frame(2, 1))) << shutter;
    }
}

}  // namespace
}  // namespace flambeau::test
