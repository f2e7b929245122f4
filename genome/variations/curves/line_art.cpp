#include "genome/variations/curves/line_art.h"

#include <array>

#include "genome/variations/table_builder.h"

namespace flambeau::variations {
namespace line_art {
namespace {

using Stroke = std::array<double, 4>;
using Letters = Values<double, 16>;

constexpr int line_drawings = 10;

// A wave's frequency is in half turns over the whole drawing. A negative value has whole powers only.
struct Waves {
    double progress;

    double sin(double frequency, double power = 1) const {
        return pow(math::sin(pi<double> * frequency * progress), power);
    }

    double cos(double frequency, double power = 1) const {
        return pow(math::cos(pi<double> * frequency * progress), power);
    }
};

// The place of a pin, among 400 round the unit square.
Vec2<double> pin(int number) {
    const double along = number % 400 / 100.0;
    return {clamp(min(along, 3 - along), 0.0, 1.0), clamp(min(along - 1, 4 - along), 0.0, 1.0)};
}

Stroke line(int drawing, int number, double count, const Letters& letters) {
    const auto [a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p] = letters.all;
    const Waves w{(number + (drawing == 4 ? 699 : 0)) / count};
    switch (drawing) {
        case 0: return {-w.sin(4 * a), -w.cos(2 * b), -e / 2 * w.sin(8 * c), -f / 2 * w.cos(4 * d)};
        case 1: return {-w.sin(2 * a), -w.cos(2 * b), -e / 2 * w.sin(8 * c), -f / 2 * w.cos(12 * d)};
        case 2: return {-w.sin(8 * a), -w.cos(2 * b), -e / 2 * w.sin(6 * c), -f / 2 * w.cos(2 * d)};
        case 3: return {-w.sin(10 * a), -w.cos(2 * b), -e / 2 * w.sin(12 * c), -f / 2 * w.cos(2 * d)};
        case 4: return {w.sin(10 * a), w.cos(8 * b), w.sin(12 * c), w.cos(10 * d)};
        case 5:
            return {-2 * a * w.cos(4 * b * count / 1000), c / 2 * w.cos(6 * d, 3 * i),
                    -2 * e * j / 15 * w.sin(6 * f), 4 * g * k / 15 * w.sin(2 * h)};
        case 6:
            return {3 * a * w.sin(2 * b, 3 * h), -w.cos(8 * c), 1.5 * d * w.sin(2 * e, 3 * i),
                    -f / 2 * w.cos(6 * g)};
        case 7: return {w.cos(6 * a), -w.cos(8 * b), 1.5 * c * w.sin(2, 3 * f), -d / 2 * w.cos(6 * e)};
        case 8: return {w.sin(20 * a, 3), w.cos(18 * b, 3 * e), w.sin(16 * c, 3), w.cos(14 * d, 3 * f)};
        default: return {pin(number).x, pin(number).y, pin(number + 199).x, pin(number + 199).y};
    }
}

Stroke circle(int drawing, Waves w, const Letters& letters) {
    const auto [a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p] = letters.all;
    constexpr double least = 1.0 / 150;
    switch (drawing) {
        case 10:
            return {
                (2 * a * w.sin(2 * b) + k * w.sin(36 * c) * w.cos(30 * d) + m * w.sin(14, 3 * l)) / 3,
                (2 * e * n * w.cos(2 * f) + o * w.cos(36 * g) * w.cos(30 * h)) / 3 + p / 5 * w.cos(14 * i, 3),
                least + w.sin(36 * j, 4) / 9};
        case 11: return {w.sin(14 * a), w.cos(32 * b), d / 3 * w.sin(20 * c, 2)};
        case 12:
            return {2 * a / 3 * w.sin(6 * b) + (w.sin(36 * c) * w.cos(30 * d) + l * w.sin(14 * e, 3 * k)) / 4,
                    (2 * f * w.cos(6 * g) + w.cos(28 * h) * w.cos(30 * i)) / 3 + n / 5 * w.cos(14, 3 * m),
                    least + p / 20 * w.sin(36 * j, 4 * o)};
        case 13: return {w.sin(10 * a), w.cos(28 * b, 3 * e), d / 3 * w.sin(18 * c, 2)};
        case 14:
            return {
                (2 * a * w.sin(18 * b) + w.sin(40 * c, 3) * w.cos(30 * d)) / 3 + l / 4 * w.sin(34 * e, 3 * k),
                (2 * f * w.cos(18 * g) + w.cos(28 * h, 3) * w.cos(40) + n * w.cos(34 * i, 3 * m)) / 3,
                least + p / 8 * w.sin(56 * j, 4 * o)};
        case 15:
            return {(2 * a * w.sin(14 * b) + w.sin(10 * c, 3) * w.cos(28 * d) + n * w.sin(46 * e, 3 * m)) / 3,
                    (2 * w.cos(14 * f) + w.cos(10 * g, 3) * w.cos(28 * h) + w.cos(34 * j, 3 * o)) / 3,
                    least + w.sin(72 * k, 6) / 9 + p / 20 * w.sin(12 * l, 4)};
        case 16:
            return {(w.sin(38 * a) * w.cos(26 * b) + m * w.sin(18 * c, 3 * l)) / 2,
                    (2 * w.cos(18 * d) + w.cos(38 * e) * w.cos(36 * f)) / 3 + o / 4 * w.cos(18 * g, 3 * n),
                    least + w.sin(18 * h, 10) * w.sin(100 * i, 6) / 100 +
                        p / 20 * w.sin(72 * j, 8) * w.cos(18 * k, 6)};
        case 17:
            return {2 * a * w.sin(10 * b) + w.sin(6 * c, 3) * w.cos(28 * d) / 3 + l / 10 * w.sin(126 * e),
                    (2 * w.cos(6 * f) + w.cos(18 * g, 3) * w.cos(36 * h)) / 3 + m / 10 * w.cos(126 * i),
                    least + o / 18 * w.sin(48 * j, 4) * (1 + w.sin(12 * k, 2 * n))};
        case 18:
            return {2 * a / 5 * w.sin(18 * b) + (k * w.sin(34 * c, 3 * j) + m * w.sin(50 * d, 3 * l)) / 3,
                    (2 * w.cos(18 * e) + w.cos(34 * f, 3)) / 3 + o / 10 * w.cos(50 * g, 3 * n),
                    least + p / 10 * w.sin(58 * i, 4)};
        default:
            return {w.cos(10 * a) * (c - i / 2 * w.sin(16 * b, 2 * h)),
                    w.sin(10 * d) * (f - k / 2 * w.cos(34 * e, 2 * j)),
                    1.0 / 200 + m / 10 * w.sin(52 * g, 4 * l)};
    }
}

}  // namespace
}  // namespace line_art

void HamidJs::build(TableBuilder& builder) {
    const auto [preset, strokes, filling] = builder.take<3>().all;
    const double count = max(to_int(strokes), 1);
    const line_art::Letters letters = take_from<16>(builder.parameters.data() + 3);
    const int drawing = to_int(preset);
    const bool has_lines = drawing < line_art::line_drawings;
    // A twentieth of a filled circle's points stay on its outline.
    builder.constants = {count, has_lines ? 1.0 : 0.0, filling == 1 ? 0.95 : 0};
    for (int number = 1; number <= count; ++number) {
        const line_art::Stroke stroke = has_lines ? line_art::line(drawing, number, count, letters)
                                                  : line_art::circle(drawing, {number / count}, letters);
        for (const double value : stroke) builder.table.push_back(static_cast<float>(value));
    }
}

}  // namespace flambeau::variations
