// Tests of fit. Each returns the chance of a result at least as far from the hypothesis.
#pragma once

#include <gsl/gsl_cdf.h>

#include <algorithm>
#include <cmath>
#include <vector>

namespace flambeau::test {

/// The seeds are fixed, so this only has to be rarer than the number of tests.
inline constexpr double implausible = 1e-6;

/// Against equal cells. Counts that are too even fail too.
inline double chi_square(const std::vector<double>& counts) {
    double total = 0;
    for (const double count : counts) total += count;
    const double expected = total / static_cast<double>(counts.size());
    double sum = 0;
    for (const double count : counts) sum += (count - expected) * (count - expected) / expected;
    const auto freedom = static_cast<double>(counts.size() - 1);
    return 2 * std::min(gsl_cdf_chisq_P(sum, freedom), gsl_cdf_chisq_Q(sum, freedom));
}

inline double kolmogorov_tail(double gap, double count) {
    return std::min(1.0, 2 * std::exp(-2 * count * gap * gap));
}

/// Against the uniform distribution on [0, 1).
inline double kolmogorov_smirnov(std::vector<double> values) {
    std::ranges::sort(values);
    const auto count = static_cast<double>(values.size());
    double gap = 0;
    double rank = 0;
    for (const double value : values)
        gap = std::max(gap, std::abs(value - (rank++ + 0.5) / count) + 0.5 / count);
    return kolmogorov_tail(gap, count);
}

/// Two samples of one size. Values within `blur` of each other count as equal.
inline double kolmogorov_smirnov(std::vector<double> a, std::vector<double> b, double blur) {
    std::ranges::sort(a);
    std::ranges::sort(b);
    std::ptrdiff_t lead = 0;
    for (std::ptrdiff_t i = 0; i < std::ssize(a); ++i) {
        lead = std::max(lead, i + 1 - (std::ranges::upper_bound(b, a[i] + blur) - b.begin()));
        lead = std::max(lead, i + 1 - (std::ranges::upper_bound(a, b[i] + blur) - a.begin()));
    }
    const auto count = static_cast<double>(a.size());
    return kolmogorov_tail(static_cast<double>(lead) / count, count / 2);
}

/// Of two runs of uniform values on [0, 1).
inline double uncorrelated(const std::vector<double>& a, const std::vector<double>& b) {
    double sum = 0;
    for (std::size_t i = 0; i < a.size(); ++i) sum += 12 * (a[i] - 0.5) * (b[i] - 0.5);
    return 2 * gsl_cdf_ugaussian_Q(std::abs(sum) / std::sqrt(a.size()));
}

}  // namespace flambeau::test
