#include "genome/variations/tilings/mandalas.h"

#include <array>
#include <cmath>

#include "genome/variations/shared/shape_builder.h"

namespace flambeau::variations {
namespace {

using shape_table::count_within;

constexpr int longest_orbit = 20000;

// Takes a cell through `denominator` rounded turns, which exact ones would bring back to where it began.
class ShearedTurns {
public:
    struct Settings {
        int numerator, denominator;
        bool is_minsky;  // Minsky's turn has two shears, and follows an ellipse.
        double wobble;
        int extra_shear;
        int period;  // Coordinates wrap round after this many cells, unless it is 0.
    };

    explicit ShearedTurns(const Settings& settings) : settings_(settings) { tabulate(settings.period / 2); }

    Vec2<int> operator()(Vec2<int> p) {
        constexpr std::int64_t most_turns = std::int64_t{1} << 28;
        turns_ += settings_.denominator;
        if (turns_ > most_turns) throw Error("its orbits take over the limit of 2^28 turns");
        for (int i = 0; i < settings_.denominator; ++i) {
            p.x += shears_at(p.y).first;
            p.y += shears_at(p.x).second;
            p.x += shears_at(p.y).third;
        }
        shears_at(p.x);
        return p;
    }

private:
    struct Shears {
        int first, second, third;
    };

    // A coordinate outside the table wraps round, or makes the table grow.
    Shears shears_at(int& coordinate) {
        if (coordinate < -reach_ || coordinate > reach_) {
            const int period = settings_.period;
            if (period != 0)
                coordinate = ((coordinate + reach_) % period + period) % period - reach_;
            else
                tabulate(2 * count_within(std::abs(coordinate), 0, 1 << 20,
                                          "without a wrap_range, an orbit's reach"));
        }
        return shears_[coordinate + reach_];
    }

    void tabulate(int reach) {
        reach_ = reach;
        shears_.clear();
        const auto [numerator, denominator, is_minsky, wobble, extra, period] = settings_;
        const double low = numerator / ((1 + wobble) * denominator);
        const double high = numerator / ((1 - wobble) * denominator);
        for (int i = -reach; i <= reach; ++i) {
            const double swing = (cos(i * two_pi<double> / 512) - 1) / 2;
            const SinCos<double> turn = sincos(two_pi<double> * (low - swing * (high - low)));
            const double slope = is_minsky ? sqrt(2 * (1 - turn.cos)) : turn.sin;
            const int up = to_int(nearest(slope * i + 1e-8));
            const int across = to_int(nearest(clamp((turn.cos - 1) / turn.sin * i, -1e9, 1e9)));
            shears_.push_back(is_minsky ? Shears{extra - up, up, 0} : Shears{across, up, across + extra});
        }
    }

    Settings settings_;
    int reach_ = 0;
    std::vector<Shears> shears_;
    std::int64_t turns_ = 0;
};

ShearedTurns::Settings mandala_settings(int width, const double* parameters) {
    constexpr std::array wraps{0.0, 12.0, 8.0, 6.0, 4.0, 3.0, 2.0, 1.5, 1.0};
    constexpr std::array shears{0,  1,  2,  3,  4,  5,  6,  7,  8,  11, 12, 15,
                                16, 23, 24, 25, 31, 32, 36, 47, 48, 63, 64};
    const auto [num, denom, minsky, wobble, wrap_range, shear] = take_from<6>(parameters).all;
    // A half turn cannot be sheared, so JWildfire raises either number by one. It reads the pair twice.
    const int given_numerator = count_within(num, 1, 15, "num");
    const int given_denominator = count_within(denom, 3, 16, "denom");
    int numerator = 1;
    int denominator = 3;
    for (int pass = 0; pass < 2; ++pass) {
        numerator = min(given_numerator + int{2 * given_numerator % denominator == 0}, 15);
        denominator = min(given_denominator + int{2 * numerator % given_denominator == 0}, 16);
    }
    const int wobble_level = to_int(wobble) % 9;
    const double periods = wraps.at(to_int(wrap_range) % wraps.size());
    return {numerator,
            denominator,
            minsky == 1,
            wobble_level == 0 ? 0 : pow(10.0, wobble_level / 2.0 - 6),
            shears.at(to_int(shear) % shears.size()),
            periods == 0 ? 0 : to_int(width * periods) | 1};
}

// Returns the length of each cell's orbit, column by column. One that has not closed is cut off just past the
// longest.
std::vector<int> orbit_lengths(int width, const double* parameters) {
    ShearedTurns next(mandala_settings(width, parameters));
    const int half = width / 2;
    std::vector<int> lengths(static_cast<std::size_t>(width) * width);
    std::vector<Vec2<int>> orbit;
    for (int cell = 0; cell < width * width; ++cell) {
        if (lengths[cell] != 0) continue;
        const Vec2<int> start{cell / width - half, cell % width - half};
        orbit = {start};
        for (Vec2<int> p = next(start); (p.x != start.x || p.y != start.y) && orbit.size() <= longest_orbit;
             p = next(p))
            orbit.push_back(p);
        for (const Vec2<int> p : orbit) {
            if (min(p.x, p.y) < -half || max(p.x, p.y) >= width - half) continue;
            int& known = lengths[(p.x + half) * width + p.y + half];
            if (known != 0) break;
            known = static_cast<int>(orbit.size());
        }
    }
    return lengths;
}

Vec3<double> bright_color(double hue) {
    const auto level = [&](double sixths) {
        return 1 - 0.85 * saturate(abs(wrap(6 * hue - sixths + 3, 6.0) - 3) - 1);
    };
    return {level(0), level(2), level(4)};
}

double hue_of(Vec3<double> c) {
    const double most = max(max(c.x, c.y), c.z);
    const double range = most - min(min(c.x, c.y), c.z);
    if (range == 0) return 0;
    if (c.x == most) return fraction((c.y - c.z) / range / 6);
    return (c.y == most ? 2 + (c.z - c.x) / range : 4 + (c.x - c.y) / range) / 6;
}

// The schemes are a hue by the length's logarithm, a hue by the length, and a remainder for each channel.
float orbit_color(int length, int scheme, bool uses_palette) {
    Vec3<double> color{length % 91 / 90.0, length % 123 / 122.0, length % 17 / 16.0};
    if (scheme == 1 || scheme == 2) color = bright_color(scheme == 1 ? std::log(length) : length / 6.333333);
    if (length > longest_orbit) color = {};
    const Vec3<double> bytes{nearest(255 * color.x), nearest(255 * color.y), nearest(255 * color.z)};
    return shape_table::stored(uses_palette ? hue_of(bytes) : dot(bytes, {1, 256, 65536}));
}

std::vector<float> colors_by_length(int scheme, bool uses_palette) {
    std::vector<float> colors(longest_orbit + 2);
    for (int length = 1; length <= longest_orbit + 1; ++length)
        colors[length] = orbit_color(length, scheme, uses_palette);
    return colors;
}

}  // namespace

void Mandala::build(TableBuilder& builder) {
    constexpr double pitch = 0.01;
    const int width = count_within(builder.parameters[0], 100, 1000, "width");
    const int half = width / 2;
    const bool uses_palette = builder.parameters[8] != 0;
    const std::vector<int> lengths = orbit_lengths(width, &builder.parameters[2]);
    const std::vector<float> colors = colors_by_length(1, uses_palette);
    std::vector polygons(lengths.size(),
                         shape_table::polygon_row({}, pitch * builder.parameters[1], 4, 0, 0));
    for (int cell = 0; cell < width * width; ++cell) {
        const Vec2<int> node{cell / width - half, cell % width - half};
        polygons[cell].centre = shape_table::as<float>(pitch * shape_table::as<double>(node));
        polygons[cell].color = colors[lengths[cell]];
    }
    shape_table::set_rows(builder, polygons, {uses_palette ? 1.0 : 0.0});
}

void Mandala2::build(TableBuilder& builder) {
    const int width = count_within(builder.parameters[0], 100, 2000, "width");
    const int scheme = to_int(builder.parameters[7]);
    const std::vector<int> lengths = orbit_lengths(width, &builder.parameters[1]);
    const std::vector<float> colors = colors_by_length(scheme, scheme == 0);
    std::vector<shape_table::Dot> dots(lengths.size());
    for (int cell = 0; cell < width * width; ++cell) {
        const Vec2<double> node = shape_table::as<double>(Vec2<int>{cell / width, cell % width});
        dots[cell] = {shape_table::as<float>(1.0 / width * node - Vec2<double>{0.5, 0.5}),
                      colors[lengths[cell]]};
    }
    shape_table::set_rows(builder, dots, {scheme == 0 ? 1.0 : 0.0});
}

}  // namespace flambeau::variations
