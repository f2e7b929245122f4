#include "tests/genome/variation_cases.h"

#include <fmt/format.h>

#include <cmath>

#include "render/interpreter.h"
#include "rng/lcg.h"
#include "tests/support/support.h"

namespace flambeau::test {
namespace {

// Through one type, so that the variations are compiled once.
Vec2<double> run_reference(const Program<double>& program, Vec2<double> point, std::function<u32()> engine) {
    Walker<double> walkers[] = {{point, 0, {}}};
    transform(program.view(), program.xforms[0], walkers, engine);
    return is_bad(walkers[0].position) ? Vec2<double>{std::nan(""), std::nan("")} : walkers[0].position;
}

double distance(Vec2<double> a, Vec2<double> b) {
    return std::hypot(a.x - b.x, a.y - b.y);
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

Vec2<double> reference(const Program<double>& program, Vec2<double> point, rng::Mwc& engine) {
    return run_reference(program, point, std::ref(engine));
}

Vec2<double> reference(const Program<double>& program, Vec2<double> point, u32 word) {
    return run_reference(program, point, Repeater{word});
}

// Near a pole or a jump, rounding the input moves the result by any amount. So each point is allowed what a
// nudge of a few float steps does to the reference.
void expect_near_reference(const Genome& genome, const std::vector<Vec2<float>>& points,
                           const std::vector<u32>& words, const std::vector<Vec2<float>>& results) {
    const Program<double> program = program_of<double>(genome);
    for (std::size_t i = 0; i < points.size(); ++i) {
        const Vec2<double> point{points[i].x, points[i].y};
        const Vec2<double> exact = reference(program, point, words[i]);
        if (std::isnan(exact.x)) {
            ASSERT_TRUE(is_bad(results[i]) || std::hypot(results[i].x, results[i].y) > 1e9F)
                << point.x << ' ' << point.y;
            continue;
        }
        double allowed = 2e-5 * (1 + distance(exact, {}));
        for (const Vec2<double> nudge : {Vec2<double>{1, 0}, {-1, 0}, {0, 1}, {0, -1}}) {
            const u32 word = words[i] + static_cast<u32>(static_cast<int>(1024 * nudge.x));
            allowed += distance(exact, reference(program, point + 4e-6 * nudge, word));
        }
        if (std::isnan(allowed)) continue;
        ASSERT_LE(distance(exact, {results[i].x, results[i].y}), allowed)
            << "at " << point.x << ' ' << point.y;
    }
}

}  // namespace flambeau::test
