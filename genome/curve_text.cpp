// A motion curve as text, on the command line and in a flame's file.
#include <fmt/format.h>

#include <algorithm>

#include "base/join.h"
#include "base/parse.h"
#include "genome/curve_owners.h"
#include "genome/parameter_curves.h"
#include "genome/validate.h"

namespace flambeau {
namespace {

constexpr std::string_view jwildfires_word = "jwildfire";

template <class Enum>
std::string word_for(Enum value) {
    return std::string(names_of(value).at(static_cast<std::size_t>(value)));
}

// People write `ease_in` and `Ease-In` too.
template <class Enum>
std::optional<Enum> named_by(std::string_view word) {
    std::string name = lower_case(word);
    std::ranges::replace(name, '_', '-');
    constexpr auto names = names_of(Enum{});
    const auto* const found = std::ranges::find(names, name);
    return found == names.end() ? std::nullopt : std::optional(static_cast<Enum>(found - names.begin()));
}

std::optional<CurveKey> key_in(std::string_view text) {
    const std::vector<std::string_view> parts = split(text, ":");
    if (parts.size() < 2 || parts.size() > 3 || std::ranges::count(text, ':') != std::ssize(parts) - 1)
        return std::nullopt;
    const std::optional<double> frame = parse_number<double>(parts[0]);
    const std::optional<double> value = parse_number<double>(parts[1]);
    const std::optional<Easing> easing = named_by<Easing>(parts.back());
    if (!frame || !value || (parts.size() == 3 && !easing)) return std::nullopt;
    return CurveKey{*frame, *value, easing};
}

// Takes the words that follow the keys. Each kind comes once at most, in any order.
void take_last_words(std::vector<std::string_view>& parts, MotionCurve& curve) {
    std::optional<Easing> easing;
    std::optional<Extrapolation> extrapolation;
    const auto takes = [&]<class Enum>(std::optional<Enum>& choice) {
        if (choice) return false;
        choice = named_by<Enum>(parts.back());
        return choice.has_value();
    };
    for (; !parts.empty(); parts.pop_back()) {
        if (parts.back() == jwildfires_word) {
            curve.is_jwildfires = true;
        } else if (!takes(easing) && !takes(extrapolation)) {
            break;
        }
    }
    curve.easing = easing.value_or(Easing::linear);
    curve.extrapolation = extrapolation.value_or(Extrapolation::hold);
}

}  // namespace

std::string curve_text(const MotionCurve& curve) {
    std::vector<std::string> parts;
    parts.reserve(curve.keys.size() + 1);
    for (const auto& [frame, value, easing] : curve.keys)
        parts.push_back(fmt::format("{}:{}{}", frame, value, easing ? ':' + word_for(*easing) : ""));
    if (curve.easing != Easing::linear) parts.push_back(word_for(curve.easing));
    if (curve.extrapolation != Extrapolation::hold) parts.push_back(word_for(curve.extrapolation));
    if (curve.is_jwildfires) parts.emplace_back(jwildfires_word);
    return curve.path + '=' + join(parts, ",");
}

MotionCurve parse_curve(std::string_view text) {
    const std::size_t equals = text.find('=');
    if (equals == std::string_view::npos)
        throw GenomeError(
            fmt::format("expected PATH=FRAME:VALUE,..., but \"{:.60}\" has no equals sign", text));
    MotionCurve curve{std::string(trimmed(text.substr(0, equals))), {}};
    std::vector<std::string_view> parts = split(text.substr(equals + 1), ", \t\r\n", max_curve_keys + 4);
    take_last_words(parts, curve);
    for (const std::string_view part : parts) {
        const std::optional<CurveKey> key = key_in(part);
        if (!key) {
            throw GenomeError(fmt::format(
                "{:.200}: expected FRAME:VALUE, not \"{:.40}\"; the keys may be followed by repeat or "
                "bounce, and by one of {}",
                curve.path, part, join(names_of(Easing{}), ", ")));
        }
        curve.keys.push_back(*key);
    }
    return curve;
}

}  // namespace flambeau
