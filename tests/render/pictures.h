// Comparing noisy pictures, on either back end.
#pragma once

#include <cmath>
#include <cstring>

#include "render/renderer.h"
#include "tests/support/support.h"

namespace flambeau::test {

/// In 8-bit levels.
inline double level_at(const Image& image, int x, int y, int channel) {
    const std::size_t index =
        (static_cast<std::size_t>(y) * image.width + x) * image.format.channels() + channel;
    if (image.format.bits == 8) return image.bytes[index];
    u16 value = 0;
    std::memcpy(&value, &image.bytes[2 * index], sizeof value);
    return value / 256.0;
}

/// The RMS difference of the means of squares of pixels.
inline double distance(const Image& a, const Image& b, int side = 1) {
    double squares = 0;
    double count = 0;
    for (int channel = 0; channel < a.format.channels(); ++channel) {
        for (int y = 0; y + side <= a.height; y += side) {
            for (int x = 0; x + side <= a.width; x += side, ++count) {
                double sum = 0;
                for (int i = 0; i < side * side; ++i) {
                    sum += level_at(a, x + i % side, y + i / side, channel) -
                           level_at(b, x + i % side, y + i / side, channel);
                }
                squares += sum * sum;
            }
        }
    }
    return std::sqrt(squares / count) / (side * side);
}

/// Whether `found` is as near to two renders of the right picture as they are to each other, both pixel by
/// pixel and in squares of 8, which show brightness, colour and shape.
inline testing::AssertionResult agrees(const Image& found, const Image& first, const Image& second) {
    if (found.bytes.size() != first.bytes.size()) return testing::AssertionFailure() << "the sizes differ";
    for (const auto& [side, margin] : {std::pair{1, 0.3}, std::pair{8, 0.15}}) {
        const double noise = distance(first, second, side);
        const double apart = (distance(found, first, side) + distance(found, second, side)) / 2;
        if (apart > 1.25 * noise + margin) {
            return testing::AssertionFailure()
                   << "squares of " << side << " differ by " << apart << " with noise " << noise;
        }
    }
    return testing::AssertionSuccess();
}

class OnEachBackend : public testing::TestWithParam<BackendKind> {
protected:
    void SetUp() override {
        options.backend = GetParam();
        if (GetParam() == BackendKind::cuda) {
            SKIP_WITHOUT_GPU();
        }
    }

    Image draw(const Genome& genome, PixelFormat format = {}) const {
        return Renderer(options).render(genome, format);
    }

    RenderOptions options;
};

#define ON_EACH_BACKEND(Suite)                                               \
    INSTANTIATE_TEST_SUITE_P(Cpu, Suite, testing::Values(BackendKind::cpu)); \
    INSTANTIATE_TEST_SUITE_P(Gpu, Suite, testing::Values(BackendKind::cuda))

/// Curls and haze about the origin, with a sharp core. `first` and `second` are more attributes of two
/// xforms.
inline std::string swirl_xforms(const std::string& first = "", const std::string& second = "") {
    return R"(<xform weight="0.6" color="0.1" linear="0.8" spherical="0.15" coefs="0.8 0.4 -0.4 0.8 0.1 0" )" +
           first + "/>\n" +
           R"(<xform weight="0.3" color="0.9" julian="0.7" julian_power="3" julian_dist="-1" coefs="1 0 0 1 0.3 0.2" )" +
           second + "/>\n" +
           R"(<xform weight="0.1" color="0.5" gaussian_blur="0.1" swirl="0.2" post="1 0 0.3 1 0.4 -0.3"/>)";
}

/// With more xforms, each faint and of a variation of its own, until it has so many.
inline Genome with_groups(Genome genome, std::size_t count) {
    for (std::size_t id = 1; genome.xforms.size() < count; ++id) {
        Xform& xform = genome.xforms.emplace_back();
        xform.weight = 0.02;
        xform.color = static_cast<double>(id % 10) / 10;
        xform.variations = {VariationUse("linear", 0.5), VariationUse(variation_catalog()[id], 0.1)};
    }
    return genome;
}

inline std::string swirl_xml(const std::string& attributes = "", const std::string& body = swirl_xforms()) {
    const bool has_quality = attributes.find("quality") != std::string::npos;
    return flame_xml(attributes + R"( size="128 96" center="0.1 -0.05" scale="40")" +
                         (has_quality ? "" : R"( quality="60")"),
                     body);
}

}  // namespace flambeau::test
