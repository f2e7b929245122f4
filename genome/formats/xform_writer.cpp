#include "genome/formats/xform_writer.h"

#include <set>

#include "genome/formats/attribute_writer.h"
#include "genome/formats/dialect.h"
#include "genome/formats/motion_curves.h"
#include "genome/formats/resources.h"
#include "genome/formats/variation_reader.h"
#include "genome/formats/xform_reader.h"
#include "genome/formats/xml_tree.h"

namespace flambeau::formats {
namespace {

// An element's own search for an attribute is linear.
using TakenNames = std::set<std::string>;

void write_resources(pugi::xml_node node, const VariationUse& use, const std::string& name,
                     TakenNames& taken) {
    for (std::size_t i = 0; i < use.resources.size(); ++i) {
        const std::string own = fmt::format("{}_{}", name, use.info->resources[i].name);
        if (taken.insert(key_of(own)).second) add_attribute(node, own, resource_text(use.resources[i]));
    }
}

void write_variation(pugi::xml_node node, const VariationUse& use, Dialect dialect, TakenNames& taken) {
    const std::vector<std::string>* const given =
        use.spelling.stage == use.stage ? use.spelling.names.get() : nullptr;
    const bool is_moved = use.stage != use.info->stage;
    const bool has_priority = dialect == Dialect::jwildfire && is_moved && use.is_added;
    std::string name(use.info->spelling);
    if (is_moved && !has_priority && use.stage != Stage::regular) name = written_text(use.stage) + '_' + name;
    // flam3 knows one spelling.
    const bool keeps_spelling =
        given != nullptr && (dialect != Dialect::flam3 || use.info->id >= flam3_variation_count);
    if (keeps_spelling) name = given->front();
    const std::string stem = name;
    const char mark = dialect == Dialect::jwildfire ? '#' : '_';
    const auto take = [&](const std::string& attribute) { return taken.insert(key_of(attribute)).second; };
    for (int count = 1; !take(name); ++count) name = fmt::format("{0}{2}{1}{2}", stem, count, mark);
    add_attribute(node, name, use.weight);
    if ((has_priority || use.priority) && take(name + "_fx_priority"))
        add_attribute(node, name + "_fx_priority", use.priority.value_or(static_cast<int>(use.stage) - 1));
    for (std::size_t i = 0; i < use.parameters.size(); ++i) {
        const ParameterInfo& parameter = use.info->parameters[i];
        std::string own = keeps_spelling && name == stem ? given->at(i + 1) : "";
        if (keeps_spelling && own.empty() && use.parameters[i] == default_in(dialect, use, i)) continue;
        if (own.empty()) own = name + parameter.name.substr(use.info->spelling.size());
        if (take(own)) add_attribute(node, own, use.parameters[i]);
    }
    write_resources(node, use, name, taken);
}

bool is_written(const Field<Xform>& field, const Xform& xform, bool is_final, Dialect dialect) {
    if (field.saved == Saved::as_extension || (is_final && !is_in_final_xforms(field))) return false;
    if (is_final && field.name == "opacity")
        return dialect == Dialect::flam3 || dialect == Dialect::fractorium;
    return field.saved == Saved::always || field.differs(xform, default_xform(dialect, is_final));
}

}  // namespace

void write_xform(pugi::xml_node node, const Xform& xform, XformList list, Dialect dialect) {
    const bool is_final = list == XformList::final;
    // Their own programs read only this, and `color_speed` after it is exact.
    if (dialect == Dialect::apophysis || dialect == Dialect::jwildfire)
        add_attribute(node, "symmetry", 1 - 2 * xform.color_speed);
    const auto write_fields = [&](bool are_single_numbers) {
        for (const Field<Xform>& field : xform_fields()) {
            if (field.components.empty() == are_single_numbers && is_written(field, xform, is_final, dialect))
                add_attribute(node, field.name, attribute_text(field, xform, dialect));
        }
    };
    write_fields(true);
    TakenNames taken;
    for (const VariationUse& use : xform.variations) write_variation(node, use, dialect, taken);
    write_fields(false);
    for (const auto& [name, text] : field_target_names(xform.field)) {
        if (!text->empty()) add_attribute(node, name, *text);
    }
    if (!xform.xaos.empty()) add_attribute(node, "chaos", xform.xaos);
    if (dialect == Dialect::jwildfire && !xform.motion_curves.empty()) {
        const Xform spelled = read_xform(node, 0, is_final, {dialect});
        write_curves(node, xform.motion_curves, xform_curve_names(spelled, list));
    }
    for (const Motion& motion : xform.motions) {
        const pugi::xml_node child = node.append_child("motion");
        add_attribute(child, "motion_frequency", motion.frequency);
        add_attribute(child, "motion_function", motion.function);
        for (const MotionTerm& term : motion.terms) add_attribute(child, term.name, term.amplitudes);
    }
    write_extras(node, xform.extras);
}

void list_variations(pugi::xml_node list, const Xform& xform) {
    for (const VariationUse& use : xform.variations) {
        const pugi::xml_node node = list.append_child("variation");
        add_attribute(node, "name", use.info->name);
        add_attribute(node, "weight", use.weight);
        add_attribute(node, "stage", use.stage);
        add_attribute(node, "added", int{use.is_added});
        add_attribute(node, "weights_z", int{use.weights_z});
        add_attribute(node, "needs_weight", int{use.needs_weight});
        if (use.priority) add_attribute(node, "priority", *use.priority);
        for (std::size_t i = 0; i < use.parameters.size(); ++i)
            add_attribute(node, use.info->parameters[i].name, use.parameters[i]);
        for (std::size_t i = 0; i < use.resources.size(); ++i) {
            add_attribute(node, fmt::format("{}_{}", use.info->spelling, use.info->resources[i].name),
                          resource_text(use.resources[i]));
        }
    }
}

}  // namespace flambeau::formats
