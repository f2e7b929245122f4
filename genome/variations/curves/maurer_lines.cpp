#include "genome/variations/curves/maurer_lines.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>
#include <numeric>

#include "genome/variations/curves/maurer_paths.h"
#include "genome/variations/shared/java_random.h"
#include "genome/variations/shared/rose_turns.h"
#include "genome/variations/shared/shape_builder.h"

namespace flambeau::variations {
namespace maurer {
namespace {

using shape_table::count_within;

constexpr int most_chords = 1 << 19;

// Where each group of the parameters starts.
constexpr int spacing_parameters = 9, path_parameters = 14, meta_parameters = 20, drawing_parameters = 24,
              color_parameters = 31, filter_parameters = 36;

// The sets of chords that are drawn: one for each coset and each value of the meta mode.
class Figures {
public:
    explicit Figures(const double* parameters) : meta_(take_from<4>(parameters + meta_parameters)) {
        const auto [step, start, lines, irrational, coset_mode] =
            take_from<5>(parameters + spacing_parameters).all;
        const auto [mode, submode, tangent_mode] = take_from<3>(parameters + path_parameters).all;
        lines_ = per_turn = lines;
        nudge_ = irrational * std::numbers::e / 100;
        const double radians = step * degree<double> + nudge_ / 360;
        first_ = {to_int(parameters[0]),
                  take_from<8>(parameters + 1),
                  start * degree<double>,
                  radians,
                  lines * radians / two_pi<double>,
                  to_int(mode),
                  to_int(submode),
                  to_int(tangent_mode),
                  take_from<3>(parameters + path_parameters + 3)};
        if (coset_mode > 0) divide_into_cosets(to_int(coset_mode), floor(step));

        const auto [meta_mode, low, high, stride] = meta_.all;
        if (meta_mode != 0)
            meta_steps = count_within(max(trunc((high - low) / stride), 0.0), 0, most_chords,
                                      "the number of meta steps");
        if (meta_mode == 1) per_turn = lines;
    }

    double count() const { return static_cast<double>(cosets_) * max(meta_steps, 1); }
    int meta_step_of(int index) const { return index / cosets_; }
    bool has_meta_mode() const { return meta_.all[0] != 0; }

    Figure operator[](int index) const {
        Figure figure = first_;
        figure.start += coset_angle_ * (index % cosets_);
        const auto [meta_mode, low, high, stride] = meta_.all;
        const double advance = stride * meta_step_of(index);
        const double value = low + advance;
        const int mode = to_int(meta_mode);
        if (mode == 1) {
            figure.step = (value + nudge_) * degree<double>;
            figure.turns = lines_ * figure.step / two_pi<double>;
        }
        if (mode >= 2 && mode <= 7) figure.shape.all[mode - 2] = value;
        if (mode == 8) figure.start = value * degree<double>;
        if (mode == 9) {
            figure.shape.all[0] = value;
            figure.shape.all[1] += advance;
        }
        if (mode >= 10 && mode <= 12) figure.modifiers.all[mode - 10] = value;
        return figure;
    }

    double per_turn = 0;  // The chords that a turn of the point's angle passes.
    int meta_steps = 0;

private:
    // Maurer's second algorithm: where steps among the curve's points come back early, more walks start from
    // the points that were missed. Modes 2 and 3 spread the points over the curve's whole period.
    void divide_into_cosets(int mode, double step) {
        const auto [a, b, c] = take_from<3>(first_.shape.all).all;
        double period = 1;
        if (mode > 1 && first_.curve == rose) period = rose_turns(a, b, c);
        if (mode > 1 && first_.curve == butterfly) period = square(pi<double>);
        const int points = count_within(trunc(floor(lines_) * (mode == 3 ? period : 1)), 1, most_chords,
                                        "with cosets, the number of points");
        const int stride = count_within(step, -most_chords, most_chords, "with cosets, theta_step_size");
        cosets_ = std::gcd(stride, points);
        coset_angle_ = two_pi<double> * period / points;
        first_.start = 0;
        first_.step = coset_angle_ * stride;
        first_.turns = period * std::abs(stride) / cosets_;
        per_turn = side(step) * points / cosets_;
    }

    Values<double, 4> meta_;
    Figure first_{};
    double lines_ = 0, nudge_ = 0, coset_angle_ = 0;
    int cosets_ = 1;
};

// Returns the measure's values, in order, for chords that start anywhere on the curve. JWildfire takes as
// many at random, so its extremes vary a little from run to run.
std::vector<double> sorted_samples(const Figures& figures, int measure) {
    constexpr int samples = 1000;
    JavaRandom random(0);
    std::vector<double> values;
    for (int i = 0; i < samples; ++i) {
        const Figure figure = figures[random.next_int(to_int(figures.count()))];
        const double t = two_pi<double> * figure.turns * (i + random.next_double()) / samples;
        Band<double> band{static_cast<double>(measure == by_z || measure == by_height ? by_length : measure),
                          0, 0, 0};
        // JWildfire's samples of the arc start from the tangent, in place of the point.
        values.push_back(measure == by_arc ? arc_between(figure.tangent_at(t), figure.at(t + figure.step))
                                           : measured(band, figure.chord_from(t), Place<double>{}));
    }
    const auto unknown = std::ranges::partition(values, [](double v) { return !std::isnan(v); });
    std::ranges::sort(values.begin(), unknown.begin());
    return values;
}

// Returns the band between two shares of a measure's values. A share outside 0 to 1 means the nearer extreme.
Band<double> band_of_shares(const Figures& figures, int measure, double low, double high) {
    const auto number = static_cast<double>(measure);
    if (measure == by_along) return {number, low, high, 1};
    if (measure == by_off_middle || measure == by_off_end) return {number, low / 2, high / 2, 1};
    const std::vector<double> values = sorted_samples(figures, measure);
    const auto value_at = [&](double share, double otherwise) {
        return share >= 0 && share < 1 ? values[to_int(share * static_cast<double>(values.size()))]
                                       : otherwise;
    };
    return {number, value_at(low, values.front()), value_at(high, values.back()), 0};
}

Band<double> band_for_color(const Figures& figures, const double* parameters) {
    const auto [measure, gradient, is_by_value, low, high] = take_from<5>(parameters).all;
    const int kind = to_int(measure);
    if (kind == by_variant && figures.has_meta_mode())
        return {measure, 0, static_cast<double>(figures.meta_steps), 0};
    const double known = kind == by_variant ? double{by_length} : measure;
    if (is_by_value != 0 || gradient == 0) return {known, low, high, 0};
    return band_of_shares(figures, to_int(known), low, high);
}

// Modes 1 and 3 pass a band, and 2 and 4 stop it. 3 and 4 give it by shares. The operators are and, or,
// exclusive or, "but not this" and "this but not those".
void add_filter(std::vector<double>& constants, const Figures& figures, const double* parameters,
                bool is_first) {
    constexpr std::array truth_tables{0b1000, 0b1110, 0b0110, 0b0100, 0b0010};
    constexpr int no_change = 0b1100;
    const auto [operation, mode, measure, low, high] = take_from<5>(parameters).all;
    const int kind = to_int(measure);
    const double known = kind == by_variant || kind > by_off_end ? double{by_length} : measure;
    const bool is_of_line = to_int(known) < by_along;
    const Band<double> band = mode == 3 || mode == 4 ? band_of_shares(figures, to_int(known), low,
                                                                      high == 0 && is_of_line ? 1 : high)
                                                     : Band<double>{known, low, high, 0};
    const int table = truth_tables.at(!is_first && operation >= 0 && operation <= 4 ? to_int(operation) : 0);
    constants.insert(constants.end(),
                     {band.measure, band.low, band.high, band.is_relative, mode == 2 || mode == 4 ? 1.0 : 0.0,
                      static_cast<double>(mode == 0 ? no_change : table)});
}

}  // namespace
}  // namespace maurer

void MaurerLines::build(TableBuilder& builder) {
    using namespace maurer;
    const double* const given = builder.parameters.data();
    const Figures figures(given);
    const auto [is_random, is_difference, dot_share, curve_share, line_width, dot_radius, curve_width] =
        take_from<7>(given + drawing_parameters).all;

    // A point's own angle runs from -pi, and a random one from 0.
    const double lowest = is_random >= 1 ? min(figures.per_turn, 0.0) : -abs(figures.per_turn) / 2;
    const double first_step = floor(lowest);
    const double steps = floor(lowest + abs(figures.per_turn)) - first_step + 1;
    std::vector<Chord> chords;
    chords.reserve(count_within(steps * figures.count(), 1, most_chords, "the number of lines"));
    for (int i = 0; i < figures.count(); ++i) {
        const Figure figure = figures[i];
        for (int step = 0; step < steps; ++step) {
            chords.push_back(figure.chord_from(figure.start + (first_step + step) * figure.step));
            chords.back().variant = static_cast<float>(figures.meta_step_of(i));
        }
    }

    const Figure first = figures[0];
    const Band<double> band = band_for_color(figures, given + color_parameters);
    const int filters = count_within(given[filter_parameters], 0, most_filters, "number_of_filters");
    shape_table::set_rows(builder, chords,
                          {figures.count(),
                           figures.per_turn,
                           first_step,
                           given[0],
                           first.shape.all[6],
                           first.shape.all[7],
                           static_cast<double>(first.path()),
                           static_cast<double>(first.submode),
                           is_random,
                           is_difference,
                           dot_share,
                           curve_share,
                           line_width / 100,
                           dot_radius / 100,
                           curve_width / 100,
                           band.measure == 0 ? 0 : given[color_parameters + 1],
                           static_cast<double>(filters),
                           band.measure,
                           band.low,
                           band.high,
                           band.is_relative});
    for (int i = 0; i < filters; ++i)
        add_filter(builder.constants, figures, given + filter_parameters + 1 + 5 * i, i == 0);
}

}  // namespace flambeau::variations
