#include "genome/formats/chaotica/node_reader.h"

#include "genome/formats/source.h"

namespace flambeau::formats::chaotica {
namespace {

constexpr std::size_t max_knots = 512;

}  // namespace

LineIndex::LineIndex(std::string_view text) {
    const char end = text.find('\n') != std::string_view::npos ? '\n' : '\r';
    for (std::size_t at = text.find(end); at != std::string_view::npos; at = text.find(end, at + 1))
        line_ends_.push_back(static_cast<u32>(at));
}

std::size_t LineIndex::line_at(std::ptrdiff_t offset) const {
    const auto after =
        std::ranges::lower_bound(line_ends_, static_cast<u32>(std::max<std::ptrdiff_t>(offset, 0)));
    return static_cast<std::size_t>(1 + (after - line_ends_.begin()));
}

std::vector<double> NodeReader::numbers(pugi::xml_node node, std::size_t least, std::size_t most) const {
    if (!node) return {};
    const pugi::xml_node values = node.child("values");
    try {
        return Attribute(label_of(node), (values ? values : node).text().get()).numbers(least, most);
    } catch (const Error& error) {
        reject(node, error.what());
    }
}

double NodeReader::number(pugi::xml_node node, double otherwise) {
    if (!node) return otherwise;
    const pugi::xml_node curve = node.child("curve");
    if (!curve) return numbers(node, 1, 1)[0];
    const std::vector<double> values = numbers(labelled(curve, "values"), 1, max_flame_items);
    if (values.empty()) reject(curve, "the curve has no values");
    if (std::ranges::adjacent_find(values, std::not_equal_to{}) != values.end())
        warn("Chaotica's animation is not played; each curve gives its first value");
    return values[0];
}

int NodeReader::integer(pugi::xml_node node, int otherwise) {
    const double value = number(node, otherwise);
    try {
        return Attribute(label_of(node), node.text().get()).whole(value);
    } catch (const Error& error) {
        reject(node, error.what());
    }
}

std::vector<Vec2<double>> NodeReader::knots(pugi::xml_node curve) const {
    // Early versions leave the two tables unnamed.
    const bool are_named = labelled(curve, "knots") || labelled(curve, "values");
    const pugi::xml_node first = are_named ? labelled(curve, "knots") : curve.child("table");
    const pugi::xml_node second = are_named ? labelled(curve, "values") : first.next_sibling("table");
    const std::vector<double> places = numbers(first, 0, max_knots);
    const std::vector<double> values = numbers(second, 0, max_knots);
    if (places.size() != values.size())
        reject(curve, fmt::format("the curve has {} knots and {} values", places.size(), values.size()));
    std::vector<Vec2<double>> found(places.size());
    for (std::size_t i = 0; i < found.size(); ++i) found[i] = {places[i], values[i]};
    std::ranges::stable_sort(found, {}, &Vec2<double>::x);
    found.erase(std::ranges::unique(found, {}, &Vec2<double>::x).begin(), found.end());
    return found;
}

void NodeReader::check_layer_weights(pugi::xml_node parent) {
    const std::vector<double> weights = numbers(labelled(parent, "layer_weights"), 0, max_flame_items);
    if (std::ranges::any_of(weights, [](double weight) { return weight != 1; }))
        warn("Chaotica's layer_weights are not drawn; each is taken as 1");
}

void NodeReader::name_as_unsupported(pugi::xml_node node, const std::string& name, bool is_variation) {
    if (said_.insert(name).second) flame_.unsupported.push_back({name, is_variation, lines_.line_of(node)});
}

void NodeReader::name_as_unsupported(pugi::xml_node element) {
    name_as_unsupported(element, fmt::format("<{:.60}>", element.name()), false);
}

void NodeReader::warn(const std::string& warning) {
    if (said_.insert(warning).second) flame_.warnings.push_back(warning);
}

void NodeReader::reject(pugi::xml_node node, std::string_view cause) const {
    throw PlacedError(file_, lines_.line_of(node), cause);
}

}  // namespace flambeau::formats::chaotica
