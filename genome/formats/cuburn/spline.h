#pragma once

#include <map>
#include <string_view>
#include <vector>

namespace flambeau::cuburn {

/// How cuburn treats the number at a key.
struct Kind {
    double absent = 0;          ///< Its value when it is not given.
    bool is_magnitude = false;  ///< It moves by ratios, except near zero.
    double period = 0;          ///< It is zero unless the number is an angle.
    bool is_parameter = false;  ///< It is a parameter of a variation.
};

Kind kind_of(std::string_view key);

/// A cubic curve through knots, over an animation's time from 0 to 1.
class Spline {
public:
    struct End {
        double value, slope = 0;
    };

    explicit Spline(double constant = 0) : knots_{{0, constant}} {}

    /// `inner` holds values by their times.
    Spline(End from, End to, std::map<double, double> inner, bool is_magnitude);

    double at(double time) const;
    bool starts_moving() const { return starts_moving_; }

private:
    struct Knot {
        double time, value;
    };

    std::vector<Knot> knots_;  // One if it is constant. Otherwise there is one beyond either end.
    bool is_magnitude_ = false;
    bool starts_moving_ = false;
};

}  // namespace flambeau::cuburn
