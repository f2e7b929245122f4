#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "app/viewer/actions.h"
#include "app/viewer/model/edits.h"
#include "app/viewer/panels/panels.h"
#include "app/viewer/parameter_controls.h"
#include "base/encoding.h"
#include "base/join.h"
#include "base/parse.h"
#include "genome/parameter_path.h"

namespace flambeau::viewer {
namespace {

std::string summary_of(const Xform& xform) {
    std::vector<std::string> names;
    for (const VariationUse& use : xform.variations) {
        if (use.weight != 0) names.push_back(name_in_path(use));
    }
    const std::string own = displayable(attribute_of(xform.extras, "name"));
    return own + (own.empty() ? "" : ": ") + (names.empty() ? "no variation" : join(names, ", "));
}

void draw_list_row(ViewerState& state, Genome& genome, std::size_t number, double total_weight) {
    const Xform& xform = xform_at(genome, number);
    const ImVec2 at = ImGui::GetCursorScreenPos();
    const float width = ImGui::GetContentRegionAvail().x;
    if (ImGui::Selectable(fmt::format("##{}", number).c_str(), state.xforms.has(number))) {
        if (ImGui::GetIO().KeyCtrl) {
            state.xforms.toggle(number);
        } else if (ImGui::GetIO().KeyShift) {
            state.xforms.extend_to(number);
        } else {
            state.xforms.choose(number);
        }
    }
    const std::string summary = summary_of(xform);
    finish_control(false, fmt::format("xform {}", number),
                   fmt::format("{:.600}\nCtrl-click or Shift-click to select several.", summary));
    const std::array<std::string, 3> roles{
        fmt::format("{:.0f}%", total_weight > 0 ? 100 * xform.weight / total_weight : 0), "final",
        "background"};
    const std::string& role = roles.at(static_cast<std::size_t>(list_of(genome, number)));
    const float role_width = ImGui::CalcTextSize(role.c_str()).x;
    const float start = xform_count(genome) < 100 ? em(1.6F) : em(2.6F);
    draw_label(at, start, std::to_string(number + 1), xform_color(number));
    draw_name(at + ImVec2(start, 0), width - start - role_width - em(0.3F), summary,
              ImGui::GetColorU32(ImGuiCol_Text));
    draw_label(at + ImVec2(width - role_width, 0), role_width, role,
               ImGui::GetColorU32(ImGuiCol_TextDisabled));
}

void draw_xform_buttons(ViewerState& state) {
    const float width = share_of_row(4);
    using Buttons = std::initializer_list<std::pair<const char*, const char*>>;
    for (const auto& [label, action] :
         Buttons{{"Add", "Add xform"}, {"Linked", "Add linked xform"}, {"Final", "Add final xform"}}) {
        action_button(state, label, action, width);
        ImGui::SameLine();
    }
    if (toggle_button("Solo", state.is_solo, "Show only what this xform plots" + key_hint("Solo"), width))
        perform(state, "Solo");
    for (const auto& [label, action] :
         Buttons{{"Duplicate", "Duplicate xform"}, {"Copy", "Copy xforms"}, {"Paste", "Paste xforms"}}) {
        action_button(state, label, action, width);
        ImGui::SameLine();
    }
    action_button(state, "Delete", "Delete xform", width);
}

// Each of the field's three intensities acts on a number of one of the xform's variations.
void draw_field_targets(Xform& xform) {
    std::vector<std::pair<std::string, std::string>> targets(1);
    for (const VariationUse& use : xform.variations) {
        targets.emplace_back(use.info->spelling, "amount");
        for (const ParameterInfo& parameter : use.info->parameters)
            targets.emplace_back(use.info->spelling, split(parameter.short_names)[0]);
    }
    for (std::size_t i = 0; i < xform.field.targets.size(); ++i) {
        FieldTarget& target = xform.field.targets[i];
        const std::pair own(target.variation, target.parameter);
        auto index = static_cast<std::size_t>(std::ranges::find(targets, own) - targets.begin());
        if (index == targets.size()) targets.push_back(own);
        std::vector<std::string> labels(targets.size());
        std::ranges::transform(targets, labels.begin(), [](const auto& each) {
            return each.first.empty() ? "none" : displayable(each.first + ' ' + each.second);
        });
        const std::vector<std::string_view> names(labels.begin(), labels.end());
        if (choice(fmt::format("Target {}", i + 1), index, names,
                   "The number that the parameter of this number changes"))
            std::tie(target.variation, target.parameter) = targets[index];
    }
}

void draw_symmetry(ViewerState& state, const Genome& genome) {
    const int kind = genome.symmetry();
    int order = std::abs(kind);
    bool mirrors = kind < 0;
    whole_number("Rotations", order, 1, 64, "Copies of the flame round the origin");
    checkbox("Mirror", mirrors, "Reflect it from left to right");
    if (const int wanted = mirrors ? -order : order; wanted != kind)
        state.later(
            [&state, wanted] { state.edit([&](Genome& changed) { set_symmetry(changed, wanted); }); });
}

class XformPanel {
public:
    void draw(ViewerState& state, Genome& genome) {
        const Notation notation = state.notation();
        draw_list(state, genome);
        draw_xform_buttons(state);
        const std::size_t number = state.xforms.current();
        Xform& xform = xform_at(genome, number);
        const XformList list = list_of(genome, number);
        const KeyOwner owner(xform_prefix(state.edited_layer(), list,
                                          static_cast<std::size_t>(&xform - xforms_in(genome, list).data())));
        ImGui::PushID(static_cast<int>(number));
        if (std::string name = attribute_of(xform.extras, "name");
            text_field("Name", name, "The xform's name in the list"))
            set_attribute(xform.extras, "name", name);
        section_controls(xform, Section::xform, genome, notation);
        draw_affine(state, xform);
        heading("Variations");
        draw_variation_panel(state, xform);
        ImGui::PopID();
        ImGui::Spacing();
        if (folding("More colouring")) section_controls(xform, Section::coloring, genome, notation);
        if (folding("3D affines")) section_controls(xform, Section::depth_affines, genome, notation);
        if (folding("Weighting field")) {
            section_controls(xform, Section::weighting_field, genome, notation);
            draw_field_targets(xform);
        }
        if (!folding("Loop and symmetry")) return;
        if (number < genome.xforms.size()) section_controls(xform, Section::loop, genome, notation);
        draw_symmetry(state, genome);
    }

private:
    void draw_affine(ViewerState& state, Xform& xform) {
        ImGui::Separator();
        const float third = share_of_row(3);
        if (toggle_button("Affine", !state.edits_post, "The affine before the variations", third))
            state.edits_post = false;
        ImGui::SameLine();
        if (toggle_button(xform.post == Affine{} ? "Post" : "Post •", state.edits_post,
                          "The post affine, after the variations", third))
            state.edits_post = true;
        mark("Post");
        ImGui::SameLine();
        ImGui::SetNextItemWidth(third);
        static constexpr auto forms = std::to_array<std::string_view>({"Axes", "Corners", "Polar"});
        choice("##form", form_, forms,
               "The coefficients, the places of the triangle's corners, or lengths and angles");
        Affine& affine = state.edited_affine(xform);
        if (Affine shown = state.notation().numbers_of(affine);
            affine_controls(shown, form_, *find_field(xform_fields(), state.edits_post ? "post" : "coefs")))
            affine = state.notation().numbers_of(shown);
        action_button(state, "Copy affine", "Copy affine", third);
        ImGui::SameLine();
        action_button(state, "Paste affine", "Paste affine", third);
        ImGui::SameLine();
        action_button(state, "Reset", "Reset affine", third);
    }

    void draw_list(ViewerState& state, Genome& genome) {
        double total = 0;
        for (const Xform& xform : genome.xforms) total += xform.weight;
        const float line = ImGui::GetTextLineHeightWithSpacing();
        const float lines = std::clamp(std::floor((ImGui::GetWindowHeight() - em(41)) / line), 4.0F, 12.0F);
        ImGui::BeginChild("list", {0, lines * line + 2 * ImGui::GetStyle().WindowPadding.y}, true);
        if (std::exchange(scrolled_to_, state.xforms.current()) != state.xforms.current()) {
            const float y = line * static_cast<float>(state.xforms.current());
            ImGui::SetScrollY(std::clamp(ImGui::GetScrollY(), y - (lines - 1) * line, y));
        }
        ImGuiListClipper clipper;
        clipper.Begin(static_cast<int>(xform_count(genome)));
        while (clipper.Step()) {
            for (int i = clipper.DisplayStart; i < clipper.DisplayEnd; ++i)
                draw_list_row(state, genome, i, total);
        }
        ImGui::EndChild();
    }

    AffineForm form_ = AffineForm::axes;
    std::size_t scrolled_to_ = 0;
};

}  // namespace

Panel make_xform_panel() {
    return panel_of<XformPanel>();
}

}  // namespace flambeau::viewer
