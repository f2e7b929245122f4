#include "genome/variations/fractals/recurrence_plot.h"

#include <algorithm>
#include <cmath>

#include "genome/variations/shared/shape_builder.h"

namespace flambeau::variations {
namespace {

// Returns the sum of term(1) to term(count).
template <class Term>
double series(int count, const Term& term) {
    double sum = 0;
    for (int j = 1; j <= count; ++j) sum += term(static_cast<double>(j));
    return sum;
}

// Returns Legendre's polynomial up to degree 10, or Chebyshev's up to 12. JWildfire has 0 for the others.
double orthogonal_polynomial(bool is_legendre, double order, double x) {
    if (order < 0 || order > (is_legendre ? 10 : 12)) return 0;
    double before = x;
    double value = 1;
    for (int n = 0; n < order; ++n) {
        const double next =
            is_legendre ? ((2 * n + 1) * x * value - n * before) / (n + 1) : 2 * x * value - before;
        before = value;
        value = next;
    }
    return value;
}

struct Signal {
    int number, terms;
    double a, b, k, length;

    double operator()(double time) const {
        const double u = time / length;
        const double x = pi<double> * u;
        const double centred = u - 0.5;
        const auto odd = [](double j) { return 2 * j - 1; };
        const auto alternating = [](double j) { return is_odd(j) ? -1.0 : 1.0; };
        const auto square_wave = [&](int count, double rate) {
            return 4 / pi<double> *
                   series(count, [&](double j) { return sin(2 * odd(j) * rate * x) / odd(j); });
        };
        const auto sawtooth = [&](int count, double rate) {
            return -2 / pi<double> * series(count, [&](double j) { return sin(2 * j * rate * x) / j; });
        };
        switch (number) {
            case 0: return 50 * sin(4 * x) + 25 * sin(40 * x);
            case 1: return 50 * sin(5 * x) * sin(15 * x);
            case 2: return 50 * cos(24 * x + 5 * sin(6 * x));
            case 3: return 50 * (sin(20 * x) - sin(22 * x));
            case 4: return 50 * sin(20 * x) + 10 * sin(22 * x);
            case 5: return 50 * sin(a * x + sin(a * x));
            case 6: return a / (1 + exp(-b * centred));
            case 7: return 100 * square_wave(4, 1);
            case 8:
                return -400 * series(4, [&](double j) {
                    return alternating(j) * sin(2 * odd(j) * x) / square(odd(j));
                });
            case 9: return std::tanh(a * x);
            case 10: return std::tan(a * x);
            case 11: return 100 * sawtooth(8, 1);
            case 12: return 50 * (sin(40 * x) + sin(44 * x));
            case 13: return 50 * (sin(40 * x) - sin(44 * x));
            case 14: return 100 * sin(16 * x) + time / 4;
            case 15: return 100 * sin(16 * x);
            case 16: return 1 / cos(a * x);
            case 17: return 50 * cos(50 * x + 25 * sin(x));
            case 18: return a * exp(-b * square(2 * a * centred));
            case 19: return 500 * sin(10 * x) * exp(-5 * u);
            case 20: return 500 * sin(20 * x) * exp(-3 * u);
            case 21: return 50 * std::tan(2 * x);
            case 22: return a * orthogonal_polynomial(true, trunc(b), 2 * centred);
            case 23: return a * square_wave(terms, b);
            case 24: return a * sawtooth(terms, b);
            case 25:
                return 4 * a / pi<double> *
                       series(terms, [&](double j) { return cos(4 * j * b * x) / (4 * j * j - 1); });
            case 26:
                return 4 * a *
                       series(terms, [&](double j) { return alternating(j) * cos(2 * j * b * x) / (j * j); });
            case 27: return a * sin(b * pi<double> * centred) / (b * pi<double> * centred);
            case 28: return a * exp(-b * square(centred)) * cos(2 * k * x);
            case 29: return a * orthogonal_polynomial(false, k, 2 * centred);
            default: return 0;
        }
    }
};

}  // namespace

void RecurrencePlot::build(TableBuilder& builder) {
    using namespace shape_table;
    const auto [number, a, b, k, density, coloring, scale, angle, offset, tolerance] = builder.take<10>().all;
    const int length = count_within(density, 1, 1 << time_bits, "Density");
    constexpr int most_terms = 1 << 24;
    const bool is_series = number >= 23 && number <= 26;
    const int terms = is_series ? count_within(max(k, 0.0), 0, most_terms / length, "at this Density, k") : 0;
    const Signal signal{to_int(number), terms, a, b, k, density};

    struct Sample {
        double value;
        int time;
    };
    std::vector<Sample> samples;
    for (int time = 0; time < length && tolerance > 0; ++time) {
        if (const double value = signal(time); std::isfinite(value)) samples.push_back({value, time});
    }
    std::ranges::stable_sort(samples, {}, &Sample::value);

    std::vector<Time> times;
    double pairs = 0;
    std::size_t first = 0;
    std::size_t end = 0;
    for (const Sample& sample : samples) {
        while (sample.value - samples[first].value >= tolerance) ++first;
        while (end < samples.size() && samples[end].value - sample.value < tolerance) ++end;
        times.push_back({stored(sample.time / density - 0.5), stored(pairs), static_cast<float>(first),
                         static_cast<float>(end - first)});
        pairs += static_cast<double>(end - first);
    }
    for (Time& time : times) time.share_before /= stored(pairs);
    set_rows(builder, times,
             {pairs / square(density), coloring, 0.5 / (scale == 0 ? 1e-5 : scale), cos(angle), sin(angle),
              offset});
}

}  // namespace flambeau::variations
