#include "genome/formats/cuburn/script.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <set>
#include <span>

#include "base/error.h"
#include "base/parse.h"
#include "genome/formats/cuburn/pairing.h"
#include "genome/formats/source.h"
#include "genome/validate.h"

namespace flambeau::cuburn {
namespace {

// A later knot replaces one at the same time, and `null` removes it.
std::map<double, double> knots_of(std::span<const double> pairs, const Document& document,
                                  std::string_view key) {
    if (pairs.size() % 2 != 0) document.reject(key, "expected pairs of numbers");
    std::map<double, double> knots;
    for (std::size_t i = 0; i < pairs.size(); i += 2) {
        if (std::isnan(pairs[i])) document.reject(key, "a knot has no time");
        knots[pairs[i]] = pairs[i + 1];
    }
    std::erase_if(knots, [](const auto& knot) { return std::isnan(knot.second); });
    return knots;
}

double duration_of(const Document& document, const std::string& key, double absent) {
    const double duration = document.number(key).value_or(absent);
    if (duration <= 0) document.reject(key, "expected a number above 0");
    return duration;
}

Script script_of_animation(const Document& animation) {
    Script script{
        animation, duration_of(animation, "time.duration", 1), {}, names_under(animation.numbers, "xforms.")};
    for (const auto& [key, n] : animation.numbers) {
        const bool is_magnitude = kind_of(key).is_magnitude;
        if (n.size() <= 2) {
            script.splines.emplace(key, Spline({n.front()}, {n.back()}, {}, is_magnitude));
            continue;
        }
        if (n.size() == 3) animation.reject(key, "expected pairs of numbers");
        script.splines.emplace(key, Spline({n[0], n[1] * script.duration}, {n[2], n[3] * script.duration},
                                           knots_of(std::span(n).subspan(4), animation, key), is_magnitude));
    }
    return script;
}

// The node as it is `time` loops later.
Document moved_on(Document node, double time) {
    for (auto& [key, numbers] : node.numbers) {
        if (numbers.size() > 2 || std::isnan(numbers.front() + numbers.back()))
            node.reject(key, "expected a number, or a position and a velocity");
        if (numbers.size() == 2 && kind_of(key).period != 0) numbers[0] += time * numbers[1];
    }
    return node;
}

Document linked_node(const Flock& flock, const Document& edge, const std::string& key) {
    const std::string link = edge.text(key);
    const std::size_t mark = link.find('@');
    const std::optional<double> time =
        mark == std::string::npos ? 0 : parse_number<double>(link.substr(mark + 1));
    if (!time || !std::isfinite(*time)) edge.reject(key, "expected a time after the @");
    Document node = flock.linked(edge, key, link.substr(0, mark));
    if (node.text("type") != "node") edge.reject(key, node.place + " is not a node");
    return moved_on(std::move(node), *time);
}

class Blender {
public:
    Blender(const Document& from, const Document& to, const Document& edge)
        : from_(from), to_(to), edge_(edge) {}

    Script blend() {
        Document options = edge_;
        for (const Document* const node : {&to_, &from_}) {
            options.numbers.merge(Numbers(node->numbers));
            options.texts.merge(decltype(node->texts)(node->texts));
            options.lists.merge(decltype(node->lists)(node->lists));
        }
        script_.duration = duration_of(options, "blend.duration", 2);
        describe();
        add("", settings_of(from_), settings_of(to_), settings_of(edge_));
        const std::vector<Pair> pairs = pair_xforms(from_, to_, options);
        check_xform_count(pairs.size());
        for (const Pair& pair : pairs) add_xform(pair, pairs);
        add_final_xform();
        return std::move(script_);
    }

private:
    static Numbers settings_of(const Document& document) {
        Numbers settings = document.numbers;
        std::erase_if(settings, [](const auto& entry) {
            return entry.first.starts_with("xforms.") || entry.first.starts_with("final_xform.");
        });
        return settings;
    }

    void describe() {
        Document& source = script_.source = edge_;
        for (const auto& [key, joint] :
             {std::pair{"name", " to "}, {"author.name", ", "}, {"author.url", " "}}) {
            const std::string first = from_.text(key, to_.text(key));
            const std::string second = to_.text(key, first);
            source.texts.emplace(key, first == second ? first : fmt::format("{}{}{}", first, joint, second));
        }
        // So that a misplaced text is reported, wherever it was.
        for (const Document* const node : {&from_, &to_})
            source.texts.insert(node->texts.begin(), node->texts.end());
        if (!from_.palettes.empty()) source.palettes[0] = from_.palettes.begin()->second;
        if (!to_.palettes.empty()) source.palettes[1] = to_.palettes.begin()->second;
    }

    void add_xform(const Pair& pair, const std::vector<Pair>& pairs) {
        std::array ends{under(from_.numbers, "xforms." + pair[0] + '.'),
                        under(to_.numbers, "xforms." + pair[1] + '.')};
        for (std::size_t side = 0; side < 2; ++side) {
            // Xaos names its targets, which have new ids here.
            const Numbers xaos = under(ends[side], "chaos.");
            for (const auto& [target, factor] : xaos) ends[side].erase("chaos." + target);
            for (std::size_t i = 0; i < pairs.size() && !xaos.empty(); ++i) {
                if (xaos.contains(pairs[i][side]))
                    ends[side][fmt::format("chaos.{}", i)] = xaos.at(pairs[i][side]);
            }
        }
        for (std::size_t side = 0; side < 2; ++side) {
            if (pair[side] == "pad") ends[side] = padding_for(ends[1 - side], false);
            if (pair[side] == "dup") (ends[side] = ends[1 - side])["weight"] = {0};
        }
        Numbers edits = under(edge_.numbers, "xforms.src." + pair[0] + '.');
        for (const auto& [key, knots] : under(edge_.numbers, "xforms.dst." + pair[1] + '.'))
            edits[key].insert(edits[key].end(), knots.begin(), knots.end());
        script_.xforms.push_back(std::to_string(script_.xforms.size()));
        add("xforms." + script_.xforms.back() + '.', ends[0], ends[1], edits);
    }

    void add_final_xform() {
        const std::string prefix = "final_xform.";
        const Numbers first = under(from_.numbers, prefix);
        const Numbers last = under(to_.numbers, prefix);
        if (first.empty() && last.empty()) return;
        add(prefix, first.empty() ? padding_for(last, true) : first,
            last.empty() ? padding_for(first, true) : last, under(edge_.numbers, prefix));
    }

    void add(const std::string& prefix, const Numbers& first, const Numbers& last, const Numbers& edits) {
        std::set<std::string> keys;
        for (const Numbers* const numbers : {&first, &last, &edits}) {
            for (const auto& [key, value] : *numbers) {
                if (!key.starts_with("blend.") && key != "time.duration") keys.insert(key);
            }
        }
        for (const std::string& key : keys) {
            const Kind kind = kind_of(key);
            const auto knots = edits.contains(key) ? knots_of(edits.at(key), edge_, prefix + key)
                                                   : std::map<double, double>{};
            // One edit or one xform can stand in many pairs.
            size_ += 1 + (edits.contains(key) ? edits.at(key).size() : 0);
            if (size_ > formats::max_flame_items)
                edge_.reject(prefix + key, fmt::format("an edge is limited to {} curves and knots",
                                                       formats::max_flame_items));
            script_.splines.emplace(prefix + key, between(end_of(key, kind, first, last),
                                                          end_of(key, kind, last, first), knots, kind));
        }
    }

    Spline::End end_of(const std::string& key, const Kind& kind, const Numbers& own,
                       const Numbers& other) const {
        if (const auto found = own.find(key); found != own.end())
            return {found->second[0], found->second.size() > 1 ? found->second[1] * script_.duration : 0};
        // A variation that fades in or out keeps its shape.
        const auto weight = own.find(key.substr(0, key.rfind('.')) + ".weight");
        const bool is_faded = kind.is_parameter && (weight == own.end() || weight->second[0] == 0);
        return {is_faded && other.contains(key) ? other.at(key)[0] : kind.absent};
    }

    static Spline between(Spline::End from, Spline::End to, std::map<double, double> knots,
                          const Kind& kind) {
        if (kind.period != 0) {
            const auto nearest = [&](double value, double goal) {
                return value + kind.period * std::round((goal - value) / kind.period);
            };
            // As many turns as suit the speeds at the ends, unless a knot on an end asks for others.
            to.value = nearest(to.value, from.value + (from.slope + to.slope) / 2);
            if (knots.contains(0)) from.value = nearest(from.value, knots[0]);
            if (knots.contains(1)) to.value = nearest(to.value, knots[1]);
        }
        std::erase_if(knots, [](const auto& knot) { return knot.first <= 0 || knot.first >= 1; });
        return {from, to, std::move(knots), kind.is_magnitude};
    }

    const Document &from_, &to_, &edge_;
    Script script_;
    std::size_t size_ = 0;
};

}  // namespace

Script script_of(const Flock& flock, std::size_t index) {
    const Document document = flock.own(index);
    const std::string type = document.text("type");
    try {
        if (type == "animation") return script_of_animation(document);
        if (type == "edge") {
            const Document from = linked_node(flock, document, "link.src");
            return Blender(from, linked_node(flock, document, "link.dst"), document).blend();
        }
        if (type == "node") {
            const Document loop{document.place,
                                {{"blend.duration", {1}}},
                                {{"blend.xform_sort", "natural"}},
                                {{"blend.xform_map", {}}},
                                {}};
            return Blender(moved_on(document, 0), moved_on(document, 1), loop).blend();
        }
    } catch (const GenomeError& error) {
        document.reject("xforms", error.what());
    }
    document.reject("type", type == "profile" ? "this is a profile, not a flame: give it with --profile"
                                              : "this is not a flame file: expected node, edge or animation");
}

}  // namespace flambeau::cuburn
