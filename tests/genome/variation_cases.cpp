#include "tests/genome/variation_cases.h"

#include <fmt/format.h>

#include <cmath>

#include "genome/variations/table_builder.h"
#include "rng/lcg.h"
#include "tests/support/support.h"

namespace flambeau::test {
namespace {

// Each point draws from a generator of its own.
template <class Engine>
class FixedWords final : public cpu::WordSource {
public:
    template <class Make>
    FixedWords(const std::vector<u32>& words, const Make& make) {
        for (const u32 word : words) points_.push_back(make(word));
    }

    void fill(std::span<u32> words) override {
        for (std::size_t i = 0; i < words.size(); ++i) words[i] = points_[i % points_.size()]();
    }

    u32 operator()() override { return 0; }

private:
    std::vector<Engine> points_;
};

struct NudgedSeededWords {
    cuda::SeededWords<double> words;
    u32 nudge;

    u32 operator()() { return words() + nudge; }
};

template <class Real>
std::vector<SolidWalker<Real>> moved_with(const Program<Real>& program,
                                          std::vector<SolidWalker<Real>> walkers, cpu::WordSource& source,
                                          cpu::Isa isa = cpu::Isa::baseline) {
    cpu::Batch<Real>(program, static_cast<u32>(walkers.size()), isa).move(program.xforms[0], walkers, source);
    return walkers;
}

template <class Real>
SolidWalker<double> widened(const SolidWalker<Real>& walker) {
    return {{{walker.position.x, walker.position.y}, walker.color, {}}, walker.z, walker.is_hidden};
}

// A z that is lost in both counts as the same.
double distance(const SolidWalker<double>& a, const SolidWalker<double>& b) {
    const double z = is_bad<double>({a.z, 0}) && is_bad<double>({b.z, 0}) ? 0 : a.z - b.z;
    return std::hypot(a.position.x - b.position.x, a.position.y - b.position.y, z) +
           std::abs(a.color - b.color) + (a.is_hidden != b.is_hidden ? 1 : 0);
}

}  // namespace

std::string variation_flame(const VariationInfo& variation, int number) {
    rng::Lcg engine(rng::derive_seed(variation.id, number));
    const auto random = [&](double low, double high) {
        return low + (high - low) * rng::uniform<double>(engine);
    };
    std::string attributes =
        fmt::format(R"({}="{}")", variation.name, random(0.3, 1.5) * (number == 3 ? -1 : 1));
    // A pre step shows only through another.
    if (variation.stage == Stage::pre) attributes += R"( bubble="0.8")";
    for (const ParameterInfo& parameter : variation.parameters) {
        const double size = number == 5 ? random(3, 9) : random(0.2, 3);
        if (number > 0)
            attributes +=
                fmt::format(R"( {}="{}")", parameter.name, number > 1 && random(0, 1) < 0.4 ? -size : size);
    }
    return flame_xml(
        "",
        fmt::format(R"(<xform weight="1" {} coefs="0.9 0.3 -0.2 0.8 {} -0.6" post="1 0.1 0.2 -1 0.3 0"/>)",
                    attributes, random(0.4, 0.9)));
}

Genome variation_genome(const VariationInfo& variation, int number) {
    if (variation.id < flam3_variation_count) return genome_of(variation_flame(variation, number));
    Genome genome = genome_of(variation_flame(variation_catalog()[0], number));
    rng::Lcg engine(rng::derive_seed(variation.id, number));
    VariationUse use(variation, genome.xforms[0].variations[0].weight);
    for (std::size_t i = 0; number > 0 && i < use.parameters.size(); ++i) {
        const auto [low, high, are_whole] = variation.parameters[i].usual;
        const double value = std::lerp(low, high, rng::uniform<double>(engine));
        use.parameters[i] = are_whole ? std::round(value) : value;
    }
    if (use.stage == Stage::regular && number >= 4) use.stage = number == 4 ? Stage::pre : Stage::post;
    genome.xforms[0].variations = {VariationUse("linear", use.stage == Stage::regular ? 0.25 : 0.75), use};
    // The probes come through it exactly in float, as a variation that hashes its point needs.
    genome.xforms[0].affine = {0.75, 0.25, -0.25, 0.75, 0.5, -0.625};
    genome.xforms.emplace_back().variations.emplace_back("ztranslate");
    genome.camera.projection.pitch = 0.5;
    return genome;
}

bool is_refused(const VariationUse& use, const Genome& genome) {
    return use.info->build != nullptr &&
           error_of([&] { variations::built_table(use, genome.palette); }) != "no error";
}

Probes random_probes() {
    rng::Lcg engine(1);
    Probes probes;
    for (int i = 0; i < 512; ++i) {
        const Vec2<float> steps = 0x3p16F * random_position<float>(engine);
        probes.walkers.push_back({{0x1p-16F * Vec2<float>{std::round(steps.x), std::round(steps.y)},
                                   rng::uniform<float>(engine),
                                   {}},
                                  rng::uniform_signed<float>(engine)});
        probes.words.push_back(engine());
    }
    return probes;
}

template <class Real>
std::vector<SolidWalker<Real>> moved(const Program<Real>& program, std::vector<SolidWalker<Real>> walkers,
                                     const std::vector<u32>& words, cpu::Isa isa) {
    FixedWords<WordsOf<Real>> source(words, [](u32 word) { return WordsOf<Real>{word}; });
    return moved_with(program, std::move(walkers), source, isa);
}

template std::vector<SolidWalker<float>> moved(const Program<float>&, std::vector<SolidWalker<float>>,
                                               const std::vector<u32>&, cpu::Isa);
template std::vector<SolidWalker<double>> moved(const Program<double>&, std::vector<SolidWalker<double>>,
                                                const std::vector<u32>&, cpu::Isa);

Vec2<double> reference(const Program<double>& program, Vec2<double> point, cpu::WordSource& source) {
    SolidWalker<double> walkers[] = {{{point, 0, {}}}};
    cpu::Batch<double>(program, 1, cpu::Isa::baseline).move(program.xforms[0], walkers, source);
    return is_bad(walkers[0].position) ? Vec2<double>{std::nan(""), std::nan("")} : walkers[0].position;
}

cuda::SeedWords seed_of(u32 word) {
    WordsOf<float> words{word};
    return {words(), words()};
}

// Near a pole or a jump, rounding the input moves the result by any amount. So each point is allowed what a
// nudge of a few float steps does to the reference. Beyond flam3's, formulas are longer and have jumps within
// them.
Expectation::Expectation(const Genome& genome, const Probes& probes, Draws draws)
    : allowed_misses_(genome.xforms[0].is_flam3s() ? 0 : probes.walkers.size() / 100) {
    const Program<double> program = program_of<double>(genome);
    const auto nudged = [&](Vec2<double> nudge) {
        std::vector<u32> words = probes.words;
        std::vector<SolidWalker<double>> walkers;
        walkers.reserve(probes.walkers.size());
        for (const SolidWalker<float>& walker : probes.walkers) walkers.push_back(widened(walker));
        for (SolidWalker<double>& walker : walkers) walker.position = walker.position + 4e-6 * nudge;
        const auto shift = static_cast<u32>(static_cast<int>(1024 * nudge.x));
        if (draws == Draws::from_seed) {
            FixedWords<NudgedSeededWords> source(words, [&](u32 word) {
                return NudgedSeededWords{cuda::SeededWords<double>(seed_of(word)), shift};
            });
            return moved_with(program, std::move(walkers), source);
        }
        for (u32& word : words) word += shift;
        return moved(program, std::move(walkers), words);
    };
    exact_ = nudged({});
    for (const SolidWalker<double>& exact : exact_) {
        const double z = program.is_solid && std::isfinite(exact.z) ? exact.z : 0;
        allowed_.push_back((allowed_misses_ == 0 ? 2e-5 : 2e-4) *
                           (1 + std::hypot(exact.position.x, exact.position.y, z)));
    }
    for (const Vec2<double> nudge : {Vec2<double>{1, 0}, {-1, 0}, {0, 1}, {0, -1}}) {
        const std::vector<SolidWalker<double>> near = nudged(nudge);
        for (std::size_t i = 0; i < near.size(); ++i)
            allowed_[i] += is_bad(near[i].position) ? math::infinity() : distance(exact_[i], near[i]);
    }
}

testing::AssertionResult Expectation::is_met_by(const std::vector<SolidWalker<float>>& results) const {
    std::vector<std::size_t> misses;
    for (std::size_t i = 0; i < exact_.size(); ++i) {
        const SolidWalker<double> found = widened(results.at(i));
        const bool is_near = is_bad(exact_[i].position)
                                 ? is_bad(found.position, 7e8)
                                 : std::isinf(allowed_[i]) || distance(exact_[i], found) <= allowed_[i];
        if (!is_near) misses.push_back(i);
    }
    if (misses.size() <= allowed_misses_) return testing::AssertionSuccess();
    const SolidWalker<double>& exact = exact_[misses[0]];
    const SolidWalker<float>& found = results[misses[0]];
    return testing::AssertionFailure()
           << fmt::format("{} points are off, such as {} {} {} of colour {}, for {} {} {} of colour {}",
                          misses.size(), found.position.x, found.position.y, found.z, found.color,
                          exact.position.x, exact.position.y, exact.z, exact.color);
}

}  // namespace flambeau::test
