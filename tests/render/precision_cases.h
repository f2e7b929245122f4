// Seeded flames that single precision draws wrongly, in various ways.
#pragma once

#include <fmt/format.h>

#include <cmath>
#include <string>

#include "rng/distributions.h"
#include "rng/lcg.h"

namespace flambeau::test {

inline constexpr int precision_kinds = 9;

/// Of kind `number % precision_kinds`. The strength of each is spread so that some are right in single.
inline std::string precision_flame(int number) {
    rng::Lcg engine(rng::derive_seed(15, number));
    const auto between = [&](double low, double high) {
        return std::lerp(low, high, rng::uniform<double>(engine));
    };
    const auto xform = [&](double weight, const std::string& rest) {
        return fmt::format(R"(<xform weight="{}" color="{}" {}/>)", weight, between(0, 1), rest);
    };
    const auto scaling = [](double factor, double offset) {
        return fmt::format(R"(linear="1" coefs="{0} 0 0 {0} {1} {1}")", factor, offset);
    };
    // A haze and two copies of the whole, which span `size` about (place, place).
    const auto body = [&](double size, double place, const std::string& more = "") {
        std::string text =
            xform(1, fmt::format(R"(blur="{0}" post="1 0 0 1 {1} {1}" {2})", size, place, more));
        for (const double side : {-0.5, 0.5})
            text += xform(1, scaling(0.5, place / 2 + side * size) + ' ' + more);
        return text;
    };
    const double power = std::exp2(between(14, 24));
    const double shrink = between(0.2, 0.6);
    std::string xforms;
    switch (number % precision_kinds) {
        case 0:  // A final xform magnifies.
            xforms = body(1 / power, 1) + "<finalxform color_speed=\"0\" " + scaling(power, -power) + "/>";
            break;
        case 1:  // A final variation has a pole beside the flame.
            xforms =
                body(1 / power, 1) +
                fmt::format(
                    R"(<finalxform color_speed="0" mobius="1" mobius_re_b="{}" mobius_re_c="1" mobius_re_d="-1" mobius_im_d="-1"/>)",
                    0.3 / power);
            break;
        case 2:  // A hidden xform shrinks the flame, and the next brings it back.
            xforms = body(1, 0, R"(opacity="0" chaos="1 1 1 1 0")") +
                     xform(3, scaling(1 / power, 1) + R"( opacity="0" chaos="0 0 0 0 1")") +
                     xform(1, scaling(power, -power) + R"( chaos="1 1 1 0 0")");
            break;
        case 3: {  // The same, in two stages that each magnify too little to matter.
            const double root = std::sqrt(power);
            xforms = body(1, 0, R"(opacity="0" chaos="1 1 1 1 0 0")") +
                     xform(3, scaling(1 / power, 1) + R"( opacity="0" chaos="0 0 0 0 1 0")") +
                     xform(1, scaling(root, -root) + R"( opacity="0" chaos="0 0 0 0 0 1")") +
                     xform(1, scaling(root, 0) + R"( chaos="1 1 1 0 0 0")");
            break;
        }
        case 4:  // Points fall towards the origin, where a variation goes by their direction.
            xforms = xform(between(2, 4), R"(disc="1" chaos="1 1 0")") + xform(0.5, scaling(shrink, 0)) +
                     xform(0.7, R"(bubble="0.15" coefs="0.1 0.7 0 1 0 0" chaos="0 1 1")");
            break;
        case 5:  // They fall for good, and a final xform shows the logarithm of their distance.
            xforms =
                xform(1, fmt::format(R"(linear="{}" coefs="0.8 0.6 -0.6 0.8 0 0")", between(0.97, 0.995))) +
                R"(<finalxform color_speed="0" polar2="1" post="1 0 0 0.02 0 1"/>)";
            break;
        case 6:  // The flame is so small that its squares underflow, and a root brings it back.
            xforms = body(std::pow(10, -between(15, 40)), 0) +
                     R"(<finalxform color_speed="0" julian="2" julian_power="3" julian_dist="0.04"/>)";
            break;
        case 7:  // A rare run of shrinking ends on zero, from which nothing moves.
            xforms = xform(1, R"(julian="1" julian_power="2" julian_dist="0.4" coefs="1 0.3 0 0.8 0 0")") +
                     xform(between(0.01, 0.2), scaling(std::pow(10, -between(8, 14)), 0));
            break;
        default:  // The flame is so large that its squares overflow, and a final xform inverts it.
            xforms = body(std::pow(10, between(17, 25)), 0) +
                     R"(<finalxform color_speed="0" julian="6" julian_power="3" julian_dist="-0.12"/>)";
            return R"(<flame version="Apophysis" size="96 96" scale="40" quality="400" brightness="2">)" +
                   xforms +
                   R"(<color index="0" rgb="255 80 0"/><color index="255" rgb="0 120 255"/></flame>)";
    }
    return R"(<flame size="96 96" scale="40" quality="400" estimator_radius="0">)" + xforms +
           R"(<color index="0" rgb="255 80 0"/><color index="255" rgb="0 120 255"/></flame>)";
}

}  // namespace flambeau::test
