// Zoomed flames for the tests of guided sampling.
#pragma once

#include <fmt/format.h>

#include "tests/render/pictures.h"

namespace flambeau::test {

/// Roots and a spiral, which have detail at every scale. `first` is more attributes of one xform.
inline std::string spiral_xforms(const std::string& first = "") {
    return R"(<xform weight="1" color="0" linear="1" coefs="0.5 0.3 -0.3 0.5 0.3 0" )" + first + "/>\n" +
           R"(<xform weight="0.7" color="0.6" julian="0.8" julian_power="3" coefs="0.7 0 0 0.7 0.5 0.3"/>)" +
           "\n" +
           R"(<xform weight="0.5" color="1" julia="0.6" linear="0.1" coefs="0.6 0.2 -0.2 0.6 -0.5 0.4"/>)" +
           "\n";
}

/// The spirals at so many times the scale that shows them whole, about the point to which the first xform
/// draws.
inline std::string zoom_xml(double times, const std::string& attributes = "",
                            const std::string& body = spiral_xforms()) {
    const bool has_quality = attributes.find("quality") != std::string::npos;
    return flame_xml(fmt::format(R"({} size="48 32" center="{} {}" scale="{}" {})", attributes, 0.15 / 0.34,
                                 0.09 / 0.34, 20 * times, has_quality ? "" : R"(quality="1000")"),
                     body);
}

/// A zoom whose every pixel is lit. Its noise is not that of a few pixels at sharp edges, so it is steady.
inline std::string hazy_zoom_xml(double times, const std::string& attributes = "") {
    return zoom_xml(times, attributes + R"( brightness="0.3")",
                    spiral_xforms() + R"(<xform weight="0.1" color="0.4" blur="1"/>)");
}

}  // namespace flambeau::test
