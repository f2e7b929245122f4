#include "render/develop/spatial_filter.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace flambeau {
namespace {

using math::square;

constexpr double pi = math::pi<double>;

double sinc(double x) {
    return x == 0 ? 1 : std::sin(pi * x) / (pi * x);
}

// Mitchell and Netravali's family of cubics.
double cubic(double x, double b, double c) {
    if (x < 1) return ((12 - 9 * b - 6 * c) * x + 12 * b + 6 * c - 18) * x * x + 6 - 2 * b;
    return x < 2 ? square(2 - x) * (b * (2 - x) + 6 * c * (1 - x)) : 0;
}

double quadratic_spline(double x) {
    return x < 0.5 ? 0.75 - x * x : square(std::max(1.5 - x, 0.0)) / 2;
}

double cosine_window(double x, double a0, double a1, double a2) {
    return a0 + a1 * std::cos(pi * x) + a2 * std::cos(2 * pi * x);
}

double lanczos(double x, double lobes) {
    return x < lobes ? sinc(x) * sinc(x / lobes) : 0;
}

struct Kernel {
    double support;
    double (*at)(double distance);  // The filter's function, at any scale.
};

Kernel kernel_of(FilterShape shape) {
    switch (shape) {
        case FilterShape::gaussian: break;
        case FilterShape::hermite: return {1, [](double x) { return cubic(x, 0, 0); }};
        case FilterShape::box: return {0.5, [](double x) { return x <= 0.5 ? 1.0 : 0.0; }};
        case FilterShape::triangle: return {1, [](double x) { return std::max(1 - x, 0.0); }};
        case FilterShape::bell:
        case FilterShape::quadratic: return {1.5, quadratic_spline};
        case FilterShape::bspline: return {2, [](double x) { return cubic(x, 1, 0); }};
        case FilterShape::lanczos3: return {3, [](double x) { return lanczos(x, 3); }};
        case FilterShape::lanczos2: return {2, [](double x) { return lanczos(x, 2); }};
        case FilterShape::mitchell: return {2, [](double x) { return cubic(x, 1.0 / 3, 1.0 / 3); }};
        case FilterShape::blackman: return {1, [](double x) { return cosine_window(x, 0.42, 0.5, 0.08); }};
        case FilterShape::catrom: return {2, [](double x) { return cubic(x, 0, 0.5); }};
        case FilterShape::hamming: return {1, [](double x) { return cosine_window(x, 0.54, 0.46, 0); }};
        case FilterShape::hanning: return {1, [](double x) { return cosine_window(x, 0.5, 0.5, 0); }};
    }
    return {1.5, [](double x) { return std::exp(-2 * x * x); }};
}

// flam3 numbers seven names in one order and their functions in another, and multiplies five of those by a
// sinc. Files were tuned to what it draws.
Kernel kernel_in_flam3(FilterShape shape) {
    using enum FilterShape;
    switch (shape) {
        case lanczos3: return kernel_of(mitchell);
        case mitchell: return kernel_of(catrom);
        case lanczos2: return {1, [](double x) { return sinc(x) * kernel_of(blackman).at(x); }};
        case blackman: return {1, [](double x) { return sinc(x) * kernel_of(hanning).at(x); }};
        case catrom: return {1, [](double x) { return sinc(x) * kernel_of(hamming).at(x); }};
        case hamming: return {3, [](double x) { return sinc(x / 3) * lanczos(x, 3); }};
        case hanning: return {2, [](double x) { return sinc(x / 2) * lanczos(x, 2); }};
        default: return kernel_of(shape);
    }
}

}  // namespace

std::vector<float> spatial_filter_taps(const SpatialFilter& filter, int supersample) {
    if (filter.radius == 0 && filter.style != FilterStyle::flam3) {
        std::vector<float> taps(supersample, 1 / static_cast<float>(supersample));
        if (filter.style != FilterStyle::plain) return taps;
        std::ranges::fill(taps, 0);
        taps[0] = 1;
        return taps;
    }
    Kernel kernel =
        filter.style == FilterStyle::flam3 ? kernel_in_flam3(filter.shape) : kernel_of(filter.shape);
    if (filter.style == FilterStyle::wide && filter.shape == FilterShape::gaussian) kernel.support = 1.8;
    double span = 2 * kernel.support * supersample * filter.radius;
    if (filter.style >= FilterStyle::narrow) span = std::floor(span);
    int width = static_cast<int>(span) + 1;
    // The width has the supersample's parity, so that the filter can be centred on a pixel.
    width += (width ^ supersample) & 1;
    const double stretch = span > 0 ? kernel.support * width / span : 1;
    std::vector<double> weights;
    for (int i = 0; i < width; ++i) {
        const double x = ((2.0 * i + 1) / width - 1) * stretch;
        // The box includes its right edge only.
        weights.push_back(filter.shape == FilterShape::box && x <= -0.5 ? 0 : kernel.at(std::abs(x)));
    }
    // A filter so narrow that it falls between the bins takes the nearest ones.
    if (std::reduce(weights.begin(), weights.end()) == 0) weights[width / 2] = weights[(width - 1) / 2] = 1;
    const double sum = std::reduce(weights.begin(), weights.end());
    std::vector<float> taps(weights.size());
    for (std::size_t i = 0; i < taps.size(); ++i) taps[i] = static_cast<float>(weights[i] / sum);
    return taps;
}

}  // namespace flambeau
