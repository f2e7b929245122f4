#include "genome/formats/variation_reader.h"

#include <map>
#include <set>

#include "base/parse.h"
#include "genome/formats/markup.h"
#include "genome/formats/resources.h"
#include "genome/formats/xml_tree.h"
#include "genome/validate.h"

namespace flambeau::formats {
namespace {

using namespace variations;

u32 program_of(const ReadingRules& rules) {
    constexpr std::array programs{0U, 0U, in_apophysis, in_fractorium, in_jwildfire};
    return programs.at(static_cast<std::size_t>(rules.dialect));
}

// The program's own form, or else the plain one. With `takes_any`, another program's will do.
const VariationInfo* form_of(std::string_view name, const ReadingRules& rules, bool takes_any) {
    const auto forms = variations_called(name);
    const auto plain = std::ranges::find(forms, 0U, &VariationInfo::meant);
    const auto own =
        std::ranges::find_if(forms, [&](const auto* info) { return (info->meant & program_of(rules)) != 0; });
    // Earlier versions of Apophysis had flam3's formulas.
    const bool is_flam3s = rules.dialect == Dialect::apophysis && !rules.has_new_linear &&
                           plain != forms.end() && (*plain)->id < flam3_variation_count;
    if (own != forms.end() && !is_flam3s && (plain == forms.end() || (*own)->spelling == (*plain)->spelling))
        return *own;
    if (plain != forms.end()) return *plain;
    return takes_any && !forms.empty() ? forms[0] : nullptr;
}

// JWildfire writes a second `name` as `name#1#`, whose key is `name_1_`.
std::string_view without_count(std::string_view name) {
    if (name.size() < 4 || name.back() != '_') return name;
    const std::size_t mark = name.find_last_not_of("0123456789", name.size() - 2);
    return mark != not_found && mark + 2 < name.size() && name[mark] == '_' ? name.substr(0, mark) : name;
}

std::pair<Stage, std::string_view> parted(std::string_view name) {
    if (name.starts_with("pre_")) return {Stage::pre, name.substr(4)};
    if (name.starts_with("post_")) return {Stage::post, name.substr(5)};
    return {Stage::regular, name};
}

std::optional<VariationUse> look_up(const std::string& name, const ReadingRules& rules) {
    const auto [stage, stem] = parted(name);
    for (const bool takes_any : {false, true}) {
        const VariationInfo* const whole = form_of(name, rules, takes_any);
        const VariationInfo* const staged =
            stage != Stage::regular ? form_of(stem, rules, takes_any) : nullptr;
        // Fractorium has each variation at each stage, so its pre_blur is not flam3's.
        if (staged != nullptr && (whole == nullptr || rules.dialect == Dialect::fractorium)) {
            VariationUse use(*staged);
            use.stage = stage;
            return use;
        }
        if (whole != nullptr) return VariationUse(*whole);
    }
    return std::nullopt;
}

// The variation that the dialect means by an attribute's name, with its stage.
std::optional<VariationUse> variation_named(std::string_view attribute, const ReadingRules& rules) {
    std::optional<VariationUse> use = look_up(std::string(without_count(key_of(attribute))), rules);
    if (use && rules.dialect == Dialect::jwildfire)
        use->weights_z =
            rules.preserves_z && use->stage == Stage::regular && !use->info->has(drops_z_in_jwildfire);
    if (use && rules.dialect == Dialect::apophysis && use->info->has(weights_z_in_apophysis))
        use->weights_z = true;
    for (std::size_t i = 0; use && i < use->parameters.size(); ++i)
        use->parameters[i] = default_in(rules.dialect, *use, i);
    return use;
}

// The names that a parameter may have, in lower case, with the surest first.
std::vector<std::string> names_for(const VariationUse& use, const ParameterInfo& parameter,
                                   const std::string& spelled) {
    const VariationInfo& info = *use.info;
    std::vector<std::string> prefixes{spelled + '_'};
    const std::string stage(spelled, 0, spelled.size() - parted(spelled).second.size());
    for (const std::string& start : {stage, std::string()}) {
        for (const std::string_view others : {info.spelling, info.aliases, info.prefixes}) {
            for (const std::string_view other : split(others))
                prefixes.push_back(start + lower_case(other) + '_');
        }
        prefixes.push_back(start);
    }
    std::vector<std::string> names;
    for (const std::string& prefix : prefixes) {
        for (const std::string_view name : split(parameter.short_names))
            names.push_back(prefix + lower_case(name));
    }
    return names;
}

class VariationReader {
public:
    VariationReader(const std::vector<Attribute>& attributes, const ReadingRules& rules)
        : attributes_(attributes), rules_(rules) {
        for (std::size_t i = 0; i < attributes.size(); ++i) unread_.emplace(key_of(attributes[i].name), i);
    }

    std::vector<VariationUse> read() {
        std::vector<VariationUse> uses;
        for (const Attribute& attribute : attributes_) {
            if (std::optional<VariationUse> use = weighted(attribute)) uses.push_back(std::move(*use));
            check_variation_count(uses.size());
        }
        // A parameter's full name may also be a variation's, and a shorter name may be another's full one.
        std::vector<std::vector<std::string>> spellings;
        spellings.reserve(uses.size());
        for (const VariationUse& use : uses) spellings.push_back(*use.spelling.names);
        for (const bool is_sure : {true, false}) {
            for (std::size_t i = 0; i < uses.size(); ++i) read_parameters(uses[i], spellings[i], is_sure);
        }
        std::vector<VariationUse> kept;
        for (std::size_t i = 0; i < uses.size(); ++i) {
            if (parameters_.contains(spellings[i][0])) continue;
            unread_.erase(key_of(spellings[i][0]));
            const bool has_priority = read_priority(uses[i], key_of(spellings[i][0]));
            read_resources(uses[i], key_of(spellings[i][0]));
            uses[i].spelling = {uses[i].stage, has_priority,
                                std::make_shared<const std::vector<std::string>>(std::move(spellings[i]))};
            kept.push_back(std::move(uses[i]));
        }
        return kept;
    }

    std::vector<Attribute> rest() const {
        std::vector<Attribute> rest;
        std::ranges::copy_if(attributes_, std::back_inserter(rest), [&](const Attribute& attribute) {
            return unread_.contains(key_of(attribute.name));
        });
        return rest;
    }

private:
    std::optional<VariationUse> weighted(const Attribute& attribute) const {
        const bool is_strip =
            equals_ignoring_case(attribute.name, "mobius") && unread_.contains("mobius_radius");
        std::optional<VariationUse> use = variation_named(is_strip ? "mobius_strip" : attribute.name, rules_);
        if (!use) return use;
        use->weight = attribute.number();
        // JWildfire runs them all, which shows unless they only add to the sum.
        const bool only_adds = use->stage == Stage::regular && (use->info->uses & ~uses_z) == 0 &&
                               use->info->build == nullptr && !use->info->has(acts_without_weight);
        use->needs_weight = rules_.dialect != Dialect::jwildfire || use->weight != 0 || only_adds;
        std::vector<std::string> names(1 + use->parameters.size());
        names[0] = attribute.name;
        use->spelling.names = std::make_shared<const std::vector<std::string>>(std::move(names));
        return use;
    }

    void read_parameters(VariationUse& use, std::vector<std::string>& spelling, bool is_sure) {
        for (std::size_t i = 0; i < use.parameters.size(); ++i) {
            if (!spelling[i + 1].empty()) continue;
            const ParameterInfo& parameter = use.info->parameters[i];
            std::vector<std::string> names = names_for(use, parameter, key_of(spelling[0]));
            if (is_sure) names.resize(split(parameter.short_names).size());
            for (const std::string& name : names) {
                const auto found = unread_.find(name);
                if (found == unread_.end() || (!is_sure && variation_named(name, rules_))) continue;
                const Attribute& attribute = attributes_[found->second];
                use.parameters[i] = attribute.number();
                parameters_.insert(spelling[i + 1] = attribute.name);
                unread_.erase(found);
                break;
            }
        }
    }

    void read_resources(VariationUse& use, const std::string& name) {
        for (std::size_t i = 0; i < use.resources.size(); ++i) {
            const auto found = unread_.find(name + '_' + key_of(use.info->resources[i].name));
            if (found == unread_.end()) continue;
            use.resources[i] = read_resource(attributes_[found->second]);
            unread_.erase(found);
        }
    }

    // JWildfire can move a variation to another stage. A regular one is then added to the point. Returns
    // whether the file gives a priority.
    bool read_priority(VariationUse& use, const std::string& name) {
        const auto found = unread_.find(name + "_fx_priority");
        if (found == unread_.end() || rules_.is_strict) return false;
        const int given = attributes_[found->second].integer();
        const int priority = std::abs(given) == 2 ? 2 : std::clamp(given, -1, 1);
        unread_.erase(found);
        if (priority == (use.info->has(is_prepost) ? 2 : static_cast<int>(use.stage) - 1)) return true;
        if (priority == 2 || use.stage != Stage::regular) {
            use.priority = priority;
        } else {
            use.stage = static_cast<Stage>(priority + 1);
            use.is_added = true;
        }
        return true;
    }

    const std::vector<Attribute>& attributes_;
    ReadingRules rules_;
    std::map<std::string, std::size_t> unread_;  // By their names in lower case.
    std::set<std::string> parameters_;
};

// Whether the use kept its xform's z before `flatten` existed. That went by the name in the file.
bool is_3d(const VariationUse& use) {
    if (use.weight == 0 || !use.spelling.names) return false;
    const std::string name = lower_case(use.spelling.names->front());
    if (name == "curl3d") return use.parameters[2] != 0;
    const auto [stage, stem] = parted(name);
    constexpr std::array trait_at{old_3d_as_pre, old_3d, old_3d_as_post};
    const VariationInfo* const plain = find_variation(stem);
    return plain != nullptr && plain->has(trait_at.at(static_cast<std::size_t>(stage)));
}

}  // namespace

double default_in(Dialect dialect, const VariationUse& use, std::size_t parameter) {
    const ParameterInfo& info = use.info->parameters[parameter];
    std::span<const Setting> settings;
    if (dialect == Dialect::jwildfire) settings = use.info->jwildfire_defaults;
    if (dialect == Dialect::fractorium) settings = use.info->fractorium_defaults;
    const std::string_view name = split(info.short_names)[0];
    const std::string staged =
        fmt::format("{}_{}", names_of(use.stage).at(static_cast<std::size_t>(use.stage)), name);
    for (const std::string_view wanted : {use.is_added ? name : staged, name}) {
        const auto found = std::ranges::find(settings, wanted, &Setting::parameter);
        if (found != settings.end()) return found->value;
    }
    return info.default_value;
}

std::vector<VariationUse> read_variations(std::vector<Attribute>& attributes, const ReadingRules& rules) {
    VariationReader reader(attributes, rules);
    std::vector<VariationUse> uses = reader.read();
    attributes = reader.rest();
    return uses;
}

std::vector<VariationUse> read_listed_variations(pugi::xml_node list) {
    std::vector<VariationUse> uses;
    for (const pugi::xml_node node : list.children("variation")) {
        check_variation_count(uses.size() + 1);
        VariationUse& use =
            uses.emplace_back(attribute_in(node, "name").value, attribute_in(node, "weight").number());
        const Attribute stage = attribute_in(node, "stage");
        if (const std::optional<Stage> chosen = stage.choice<Stage>()) {
            use.stage = *chosen;
        } else {
            stage.reject("expected pre, regular or post");
        }
        use.is_added = attribute_in(node, "added").integer() != 0;
        use.weights_z = attribute_in(node, "weights_z").integer() != 0;
        use.needs_weight = attribute_in(node, "needs_weight").integer() != 0;
        if (const Attribute priority = attribute_in(node, "priority"); !priority.is_blank())
            use.priority = priority.integer();
        for (std::size_t i = 0; i < use.parameters.size(); ++i) {
            const std::string name = lower_case(use.info->parameters[i].name);
            if (const Attribute given = attribute_in(node, name); !given.is_blank())
                use.parameters[i] = given.number();
        }
        for (std::size_t i = 0; i < use.resources.size(); ++i) {
            const std::string name = fmt::format("{}_{}", use.info->spelling, use.info->resources[i].name);
            if (const pugi::xml_attribute given = node.attribute(name.c_str()))
                use.resources[i] = read_resource(Attribute(given));
        }
    }
    return uses;
}

void add_implied_variations(Xform& xform, const ReadingRules& rules, bool has_z) {
    std::vector<VariationUse>& uses = xform.variations;
    const auto add = [&](std::string_view name, bool is_first) {
        if (const std::optional<VariationUse> use = variation_named(name, rules))
            uses.insert(is_first ? uses.begin() : uses.end(), *use);
    };
    const auto has = [&](Stage stage) {
        return std::ranges::any_of(
            uses, [&](const VariationUse& use) { return use.stage == stage && use.weight != 0; });
    };
    const bool is_fractorium = rules.dialect == Dialect::fractorium;
    if (is_fractorium && has(Stage::pre) && !has(Stage::regular) &&
        (rules.has_new_linear || std::ranges::any_of(uses, is_3d)))
        add("linear3D", false);
    if ((is_fractorium || rules.dialect == Dialect::apophysis) && !rules.has_new_linear && has_z &&
        std::ranges::none_of(uses, is_3d))
        add("flatten", true);
}

}  // namespace flambeau::formats
