#include "render/develop/spatial_filter.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <numbers>
#include <numeric>

#include "base/error.h"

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

// JWildfire's function, which has a flat top and falls steeply to zero.
double sine_power(double x, double power) {
    const double cosine = 4 * std::pow(x, power / std::numbers::ln10) - 1;
    return cosine < 1 ? std::acos(cosine) : 0;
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
        case FilterShape::mitchell_smooth: return {2, [](double x) { return cubic(x, 0.42, 0.29); }};
        case FilterShape::sinepow5: return {1, [](double x) { return sine_power(x, 5); }};
        case FilterShape::sinepow10: return {1, [](double x) { return sine_power(x, 10); }};
        case FilterShape::sinepow15: return {1, [](double x) { return sine_power(x, 15); }};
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

// JWildfire has flam3's functions, each under its proper name.
Kernel round_kernel_of(FilterShape shape) {
    using enum FilterShape;
    switch (shape) {
        case blackman: return kernel_in_flam3(lanczos2);
        case hanning: return kernel_in_flam3(blackman);
        case hamming: return kernel_in_flam3(catrom);
        case lanczos3: return kernel_in_flam3(hamming);
        case lanczos2: return kernel_in_flam3(hanning);
        default: return kernel_of(shape);
    }
}

// A round kernel at its size. Its width is odd, so that its middle is a bin's.
class Disc {
public:
    Disc(FilterShape shape, double radius, int supersample)
        : kernel_(round_kernel_of(shape)),
          span_(static_cast<int>(2 * supersample * kernel_.support * radius)) {}

    bool is_empty() const { return span_ == 0; }
    int width() const { return (span_ + 1) | 1; }

    // Sets every second tap of a square whose side is `side`. If that is even, its first row and column stay.
    void write(float* taps, int side) const {
        const int reach = width() / 2;
        const double step = 2 * kernel_.support / std::max(span_, 1);
        std::vector<double> weights;
        for (int y = -reach; y <= reach; ++y) {
            for (int x = -reach; x <= reach; ++x) weights.push_back(kernel_.at(step * std::hypot(x, y)));
        }
        const double sum = std::reduce(weights.begin(), weights.end());
        const double* weight = weights.data();
        for (long y = side / 2 - reach; y <= side / 2 + reach; ++y) {
            for (long x = side / 2 - reach; x <= side / 2 + reach; ++x)
                taps[2 * (y * side + x)] = static_cast<float>(*weight++ / sum);
        }
    }

private:
    Kernel kernel_;
    int span_;
};

bool adapts(const SpatialFilter& filter) {
    return filter.style == FilterStyle::adaptive && filter.radius >= 0.25;
}

// Returns colour's disc and alpha's for each `RoundKernel` in turn.
std::vector<Disc> discs_of(const SpatialFilter& filter, int supersample) {
    std::vector<Disc> discs;
    const auto add = [&](FilterShape shape, double radius, double alpha_radius) {
        const Disc color(shape, radius, supersample);
        discs.push_back(color);
        discs.push_back(alpha_radius > 0 ? Disc(FilterShape::gaussian, alpha_radius, supersample) : color);
    };
    add(filter.shape, filter.radius, filter.alpha_radius);
    if (!adapts(filter)) return discs;
    const double radius = filter.radius + 0.25;
    add(FilterShape::sinepow10, 1.5 * radius, 0);
    add(FilterShape::sinepow10, radius, 0);
    add(filter.shape, 0.75 * radius, filter.alpha_radius);
    return discs;
}

// Returns colour's taps, and alpha's if it has its own, made equally wide.
std::vector<std::vector<float>> separable_filters(const SpatialFilter& filter, int supersample) {
    if (filter.style >= FilterStyle::round)
        return {spatial_filter_taps({.radius = 0, .style = FilterStyle::narrow}, supersample)};
    std::vector<std::vector<float>> filters{spatial_filter_taps(filter, supersample)};
    if (filter.alpha_radius > 0) {
        filters.push_back(
            spatial_filter_taps({filter.alpha_radius, FilterShape::gaussian, filter.style}, supersample));
    }
    const std::size_t width = std::max(filters.front().size(), filters.back().size());
    for (std::vector<float>& taps : filters) {
        // The widths for one supersample differ by even numbers.
        taps.insert(taps.begin(), (width - taps.size()) / 2, 0);
        taps.resize(width);
    }
    return filters;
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

double round_kernel_at(FilterShape shape, double share_of_support) {
    const Kernel kernel = round_kernel_of(shape);
    return kernel.at(share_of_support * kernel.support) / kernel.at(0);
}

FilterPlan plan_filter(const SpatialFilter& filter, int supersample) {
    const std::vector<Disc> discs = discs_of(filter, supersample);
    if (filter.style < FilterStyle::round || discs.front().is_empty())
        return {static_cast<int>(separable_filters(filter, supersample).front().size())};
    const int usual_width = discs.front().width();
    // The bins by which a kernel is chosen lie a little beyond the usual one.
    int width = std::max(supersample, usual_width) + (adapts(filter) ? 2 : 0);
    for (const Disc& disc : discs) width = std::max(width, disc.width());
    width += (width ^ supersample) & 1;
    constexpr int widest = 1024;
    if (width > widest)
        throw Error(fmt::format("the round filter is {} bins wide, and the limit is {}", width, widest));
    return {width, true, adapts(filter), usual_width};
}

std::vector<float> filter_taps(const SpatialFilter& filter, int supersample) {
    const FilterPlan plan = plan_filter(filter, supersample);
    std::vector<float> taps;
    if (!plan.is_round) {
        for (const std::vector<float>& own : separable_filters(filter, supersample))
            taps.insert(taps.end(), own.begin(), own.end());
        return taps;
    }
    const std::vector<Disc> discs = discs_of(filter, supersample);
    const auto area = static_cast<std::size_t>(square(plan.width));
    taps.resize(discs.size() * area);
    for (std::size_t i = 0; i < discs.size(); ++i)
        discs[i].write(&taps[i / 2 * 2 * area + i % 2], plan.width);
    return taps;
}

}  // namespace flambeau
