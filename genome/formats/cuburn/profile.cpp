#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "genome/fields.h"
#include "genome/formats/cuburn/document.h"
#include "genome/formats/cuburn_profile.h"
#include "genome/formats/text_file.h"

namespace flambeau {
namespace {

template <class Number>
void read(const cuburn::Document& document, const std::string& key, Number& field, double low, double high) {
    const double value = document.number(key).value_or(field);
    if (value < low || value > high || (std::is_integral_v<Number> && value != std::floor(value)))
        document.reject(key, fmt::format("expected a {}number from {} to {}",
                                         std::is_integral_v<Number> ? "whole " : "", low, high));
    field = static_cast<Number>(value);
}

}  // namespace

CuburnProfile CuburnProfile::open(const std::string& name) {
    static const std::map<std::string, std::string> built_in{
        {"1080p", R"({"width": 1920, "height": 1080})"},
        {"720p", "{}"},
        {"540p", R"({"width": 960, "height": 540})"},
        {"preview", R"({"width": 640, "height": 360, "spp": 1200, "skip": 1})"}};
    const std::string text = built_in.contains(name) ? built_in.at(name) : formats::read_text_file(name);
    const cuburn::Document document = cuburn::Flock(text, name, {}).own(0);
    if (document.text("type", "profile") != "profile") document.reject("type", "this is not a profile");
    CuburnProfile profile;
    read(document, "width", profile.size[0], 1, max_side);
    read(document, "height", profile.size[1], 1, max_side);
    read(document, "spp", profile.quality, 1e-9, 1e16);
    read(document, "fps", profile.fps, 0.01, 1000);
    read(document, "duration", profile.duration, 1e-9, 1e9);
    read(document, "frame_width", profile.frame_width, 0, 1e9);
    read(document, "start", profile.start, -1e9, 1e9);
    read(document, "skip", profile.skip, 0, 1e9);
    if (document.number("end")) read(document, "end", profile.end.emplace(), -1e9, 1e9);
    if (const auto order = document.lists.find("filter_order"); order != document.lists.end())
        profile.bilateral = std::ranges::count(order->second, "bilateral") != 0;
    for (const auto& [key, numbers] : cuburn::under(document.numbers, "filters."))
        read(document, "filters." + key, profile.factors["filters." + key], -1e9, 1e9);
    return profile;
}

}  // namespace flambeau
