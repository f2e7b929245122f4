#include "genome/parameter_path.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <numeric>

#include "base/join.h"
#include "base/parse.h"
#include "genome/formats/xform_reader.h"
#include "genome/layer_fields.h"
#include "genome/validate.h"

namespace flambeau {
namespace {

using Kind = ParameterPath::Kind;
using Modifier = ParameterPath::Modifier;
using Names = std::vector<std::string_view>;

constexpr std::size_t longest_path = 200;
constexpr auto list_names = std::to_array<std::string_view>({"xforms", "final_xforms", "background_xforms"});

// Counts the letters that are added, dropped, changed or exchanged with the next.
std::size_t edit_distance(std::string_view a, std::string_view b) {
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    std::vector<std::size_t> last = row;
    for (std::size_t i = 1; i <= a.size(); ++i) {
        const std::vector<std::size_t> before_last = std::exchange(last, row);
        row[0] = i;
        for (std::size_t j = 1; j <= b.size(); ++j) {
            row[j] = std::min({last[j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1), last[j] + 1, row[j - 1] + 1});
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                row[j] = std::min(row[j], before_last[j - 2] + 1);
        }
    }
    return row.back();
}

template <class Rows>
Names names_in(const Rows& rows, Names names = {}) {
    for (const auto& row : rows) names.push_back(row.name);
    return names;
}

class PathReader {
public:
    PathReader(ParameterPath& path, ParameterPath::Use use) : path_(path), use_(use) {}

    void read() {
        std::string_view word = next_word();
        const bool has_layer = word == "layers";
        if (has_layer) {
            path_.layer = next_index("layers.1.weight");
            word = next_word();
            if (word.empty())
                path_.reject("the path needs one of the layer's parameters, as in layers.1.weight");
            path_.layer_field = find_field(layer_fields(), word);
        }
        path_.within_owner = path_.text.substr(last_);
        if (const auto* const list = std::ranges::find(list_names, word); list != list_names.end()) {
            path_.list = static_cast<XformList>(list - list_names.begin());
            path_.index = next_index(fmt::format("{}.0.color", word));
            read_in_xform();
        } else if (path_.layer_field != nullptr) {
            read_component(Kind::layer_field, *path_.layer_field);
        } else if (word == palette_field().name) {
            if (!reads_modifier("shift", Modifier::shift)) path_.index = next_index("palette.0.red");
            read_component(Kind::palette, palette_field());
        } else if (has_layer && word != "palette_mode") {
            reject_word(word,
                        names_in(layer_fields(), {"xforms", "final_xforms", "palette", "palette_mode"}));
        } else if (word == curve_field().name) {
            path_.index = next_index("curves.128.red");
            if (path_.index >= curve_points)
                path_.reject(fmt::format("the curves have {} points, counted from 0", curve_points));
            read_component(Kind::curves, curve_field());
        } else {
            path_.flame_field = find_field(flame_fields(), word);
            if (path_.flame_field == nullptr)
                reject_word(word, names_in(flame_fields(),
                                           {"xforms", "final_xforms", "palette", "curves", "layers"}));
            if (word == "scale") reads_modifier("factor", Modifier::factor);
            read_component(Kind::flame_field, *path_.flame_field);
        }
        if (has_more()) reject_for(path_.text.substr(0, next_ - 1));
    }

private:
    bool has_more() const { return next_ <= path_.text.size(); }

    std::string_view next_word() {
        if (!has_more()) return {};
        last_ = next_;
        next_ = std::min(path_.text.find('.', last_), path_.text.size()) + 1;
        return path_.text.substr(last_, next_ - 1 - last_);
    }

    bool reads_modifier(std::string_view name, Modifier modifier) {
        if (use_ != ParameterPath::Use::curve || !has_more() || path_.text.substr(next_) != name)
            return false;
        next_word();
        path_.modifier = modifier;
        return true;
    }

    std::size_t next_index(std::string_view example) {
        const std::optional<std::size_t> index = parse_number<std::size_t>(next_word());
        if (!index) path_.reject(fmt::format("the path needs an index from 0, as in {}", example));
        return *index;
    }

    template <class Owner>
    void read_component(Kind kind, const Field<Owner>& field) {
        path_.kind = kind;
        path_.spec = &field.spec;
        path_.components = field.components;
        if (field.components.empty() || !has_more()) return;
        const std::string_view word = next_word();
        const auto named = std::ranges::find(field.components, word, &Component::name);
        path_.component = parse_number<std::size_t>(word).value_or(named - field.components.begin());
        if (path_.component >= field.count())
            path_.reject(
                fmt::format("the parts of {} are {}", field.name, join(names_in(field.components), ", ")));
    }

    void read_in_xform() {
        const std::string_view word = next_word();
        if (word.empty()) path_.reject("the path needs one of the xform's parameters, as in xforms.0.color");
        path_.within_owner = path_.text.substr(last_);
        path_.xform_field = find_field(xform_fields(), word);
        if (path_.xform_field != nullptr) {
            if (path_.list == XformList::final && !is_in_final_xforms(*path_.xform_field))
                path_.reject(fmt::format("a final xform has no {}", word));
            if (path_.xform_field->count() == coefficients({}).size()) {
                reads_modifier("factor", Modifier::factor);
                reads_modifier("rotation", Modifier::rotation);
            }
            read_component(Kind::xform_field, *path_.xform_field);
        } else if (word == "chaos") {
            if (path_.list != XformList::regular)
                path_.reject(fmt::format("a {} xform has no chaos",
                                         path_.list == XformList::final ? "final" : "background"));
            path_.kind = Kind::xaos;
            path_.spec = &xaos_spec();
            if (has_more()) path_.component = next_index("xforms.0.chaos.1");
        } else {
            read_variation(word);
        }
    }

    void read_variation(std::string_view word) {
        path_.kind = Kind::variation;
        path_.spec = &variation_weight_spec();
        path_.variation = word.substr(0, word.find('#'));
        const std::optional<VariationUse> use = formats::variation_as_read(path_.variation, 1, {});
        if (!use) reject_variation(path_.variation);
        if (path_.variation != word) {
            const auto repeat = parse_number<std::size_t>(word.substr(path_.variation.size() + 1));
            if (!repeat) path_.reject(fmt::format("a second {0} is called {0}#1", path_.variation));
            path_.repeat = *repeat;
        }
        if (!has_more()) return;
        path_.parameter = next_word();
        if (path_.parameter.empty()) reject_for(path_.text.substr(0, last_ - 1));
        // A few variations, such as auger, have a parameter of this name.
        if (path_.parameter == "weight" && !find_parameter(fmt::format("{}_weight", use->info->spelling)))
            path_.parameter = {};
    }

    [[noreturn]] void reject_variation(std::string_view word) const {
        // Files join a variation and its parameter with an underscore.
        if (const std::optional<ParameterPlace> place = find_parameter(word)) {
            reject_for(fmt::format("{}{}.{}", path_.text.substr(0, last_), place->variation->spelling,
                                   variation_parameter_spec(*place->variation, place->index).control.label));
        }
        Names names = names_in(xform_fields(), {"chaos"});
        for (const VariationInfo& info : variation_catalog()) names.push_back(info.spelling);
        reject_word(word, names);
    }

    // `word` begins the last word that was read, which should have been one of `names`.
    [[noreturn]] void reject_word(std::string_view word, const Names& names) const {
        const std::string lower = lower_case(word);
        const auto distance = [&](std::string_view name) { return edit_distance(lower, lower_case(name)); };
        const std::string_view nearest = *std::ranges::min_element(names, {}, distance);
        if (distance(nearest) > 1 + word.size() / 4) path_.reject("there is no such parameter");
        reject_for(std::string(path_.text).replace(last_, word.size(), nearest));
    }

    [[noreturn]] void reject_for(std::string_view better) const {
        path_.reject(fmt::format("there is no such parameter; did you mean {}?", better));
    }

    ParameterPath& path_;
    ParameterPath::Use use_;
    std::size_t last_ = 0, next_ = 0;  // Where the last word that was read and the next one begin.
};

}  // namespace

ParameterPath::ParameterPath(std::string_view path, Use use) : text(path) {
    if (text.empty()) throw GenomeError("the parameter's path is empty");
    if (text.size() > longest_path) reject("there is no such parameter");
    PathReader(*this, use).read();
}

void ParameterPath::reject(std::string_view cause) const {
    throw GenomeError(fmt::format("{}: {}", text.substr(0, longest_path), cause));
}

void ParameterPath::require_one_number() const {
    if (component || (kind != Kind::xaos && components.empty())) return;
    reject(fmt::format("this is several numbers, of which the first is {}.{}", text,
                       components.empty() ? "0" : components[0].name));
}

bool ParameterPath::is_in_layer() const {
    return kind == Kind::flame_field ? flame_field->name == "palette_mode" : kind != Kind::curves;
}

std::vector<std::string> variation_paths(const Xform& xform) {
    std::vector<std::string> paths;
    std::map<std::string, int> counts;
    for (const VariationUse& use : xform.variations) {
        const std::string name = name_in_path(use);
        const int repeat = counts[lower_case(name)]++;
        paths.push_back(repeat == 0 ? name : fmt::format("{}#{}", name, repeat));
    }
    return paths;
}

std::string layer_prefix(std::size_t layer) {
    return fmt::format("layers.{}.", layer);
}

std::string xform_prefix(std::size_t layer, XformList list, std::size_t index) {
    return fmt::format("{}{}.{}.", layer == 0 ? "" : layer_prefix(layer),
                       list_names.at(static_cast<std::size_t>(list)), index);
}

std::string name_in_path(const VariationUse& use) {
    if (use.stage == use.info->stage || use.stage == Stage::regular) return std::string(use.info->spelling);
    return fmt::format("{}_{}", names_of(use.stage).at(static_cast<std::size_t>(use.stage)),
                       use.info->spelling);
}

}  // namespace flambeau
