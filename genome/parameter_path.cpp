#include "genome/parameter_path.h"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>

#include "base/join.h"
#include "base/parse.h"
#include "genome/formats/xform_reader.h"
#include "genome/validate.h"

namespace flambeau {
namespace {

using Kind = ParameterPath::Kind;
using Names = std::vector<std::string_view>;

constexpr std::size_t longest_path = 200;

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
    explicit PathReader(ParameterPath& path) : path_(path) {}

    void read() {
        const std::string_view word = next_word();
        if (word == "xforms" || word == "final_xforms") {
            path_.is_final = word != "xforms";
            path_.index = next_index(fmt::format("{}.0.color", word));
            read_in_xform();
        } else if (word == palette_field().name) {
            path_.index = next_index("palette.0.red");
            read_component(Kind::palette, palette_field());
        } else if (word == curve_field().name) {
            path_.index = next_index("curves.128.red");
            if (path_.index >= curve_points)
                path_.reject(fmt::format("the curves have {} points, counted from 0", curve_points));
            read_component(Kind::curves, curve_field());
        } else {
            path_.flame_field = find_field(flame_fields(), word);
            if (path_.flame_field == nullptr)
                reject_word(word, names_in(flame_fields(), {"xforms", "final_xforms", "palette", "curves"}));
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
        path_.xform_field = find_field(xform_fields(), word);
        if (path_.xform_field != nullptr) {
            if (path_.is_final && !is_in_final_xforms(*path_.xform_field))
                path_.reject(fmt::format("a final xform has no {}", word));
            read_component(Kind::xform_field, *path_.xform_field);
        } else if (word == "chaos") {
            if (path_.is_final) path_.reject("a final xform has no chaos");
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
    std::size_t last_ = 0, next_ = 0;  // Where the last word that was read and the next one begin.
};

}  // namespace

ParameterPath::ParameterPath(std::string_view path) : text(path) {
    if (text.empty()) throw GenomeError("the parameter's path is empty");
    if (text.size() > longest_path) reject("there is no such parameter");
    PathReader(*this).read();
}

void ParameterPath::reject(std::string_view cause) const {
    throw GenomeError(fmt::format("{}: {}", text.substr(0, longest_path), cause));
}

std::string name_in_path(const VariationUse& use) {
    if (use.stage == use.info->stage || use.stage == Stage::regular) return std::string(use.info->spelling);
    return fmt::format("{}_{}", names_of(use.stage).at(static_cast<std::size_t>(use.stage)),
                       use.info->spelling);
}

}  // namespace flambeau
