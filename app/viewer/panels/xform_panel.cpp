#include <fmt/format.h>

#include "app/viewer/actions.h"
#include "app/viewer/model/edits.h"
#include "app/viewer/panels/panels.h"
#include "base/join.h"

namespace flambeau::viewer {
namespace {

std::string summary_of(const Xform& xform) {
    std::vector<std::string_view> names;
    for (const VariationUse& use : xform.variations) {
        if (use.weight != 0) names.push_back(use.info->name);
    }
    return names.empty() ? "no variation" : join(names, ", ");
}

void draw_list_row(ViewerState& state, Genome& genome, std::size_t number, double total_weight) {
    const Xform& xform = xform_at(genome, number);
    const bool is_final = number >= genome.xforms.size();
    const ImVec2 at = ImGui::GetCursorScreenPos();
    const float width = ImGui::GetContentRegionAvail().x;
    if (ImGui::Selectable(fmt::format("##{}", number).c_str(), number == state.xform)) state.xform = number;
    mark(fmt::format("xform {}", number));
    const ImU32 plain = ImGui::GetColorU32(ImGuiCol_Text);
    draw_label(at, em(1.8F), std::to_string(number + 1), xform_color(number));
    draw_label(at + ImVec2(em(1.8F), 0), width - em(4.8F), summary_of(xform), plain);
    const std::string share = is_final ? "final" : fmt::format("{:.0f}%", 100 * xform.weight / total_weight);
    draw_label(at + ImVec2(width - ImGui::CalcTextSize(share.c_str()).x, 0), em(3), share,
               ImGui::GetColorU32(ImGuiCol_TextDisabled));
}

// Each line has two components: an axis or the origin.
void draw_coefficients(const Field<Xform>& field, Xform& xform) {
    for (std::size_t first = 0; first < field.count(); first += 2) {
        row(std::string(field.components[first].label));
        const float width = share_of_row(2);
        for (const std::size_t i : {first, first + 1}) {
            if (i != first) ImGui::SameLine();
            ImGui::SetNextItemWidth(width);
            const std::string path = fmt::format("{}.{}", field.name, field.components[i].name);
            if (double value = field.get(xform, i); bare_parameter("##" + path, value, field.spec))
                field.set(xform, i, value);
            mark(path);
            tip(fmt::format("{} Drag, or click to type.", field.spec.control.help));
        }
    }
}

void draw_affine_buttons(Affine& affine) {
    const float width = share_of_row(4);
    const auto apply = [&](const char* label, const char* help, const Affine& change) {
        if (button(label, help, true, width)) affine = composed(affine, change);
        ImGui::SameLine();
    };
    const Vec2<double> turn = variations::from_polar(1.0, math::pi<double> / 12);
    apply("Turn", "By 15 degrees", {turn.x, turn.y, -turn.y, turn.x});
    apply("Shrink", "To nine tenths", {0.9, 0, 0, 0.9});
    apply("Mirror", "Reverse the x axis", {.xx = -1});
    if (button("Reset", "To the identity", true, width)) affine = {};
}

void draw_symmetry(ViewerState& state, const Genome& genome) {
    const int kind = genome.symmetry();
    int order = std::abs(kind);
    bool mirrors = kind < 0;
    whole_number("Rotations", order, 1, 64, "Copies of the flame round the origin");
    ImGui::Checkbox(row("Mirror").c_str(), &mirrors);
    tip("Reflect it from left to right");
    if (const int wanted = mirrors ? -order : order; wanted != kind)
        state.later(
            [&state, wanted] { state.edit([&](Genome& changed) { set_symmetry(changed, wanted); }); });
}

class XformPanel {
public:
    void draw(ViewerState& state, Genome& genome) {
        draw_list(state, genome);
        const float width = share_of_row(5);
        for (const auto& [label, action] : {std::pair{"Add", "Add xform"},
                                            {"Final", "Add final xform"},
                                            {"Copy", "Duplicate xform"},
                                            {"Delete", "Delete xform"}}) {
            if (button(label, action + key_hint(action), true, width)) perform(state, action);
            ImGui::SameLine();
        }
        if (toggle_button("Solo", state.is_solo, "Show only what this xform plots" + key_hint("Solo"), width))
            perform(state, "Solo");

        ImGui::PushID(static_cast<int>(state.xform));
        Xform& xform = xform_at(genome, state.xform);
        ImGui::Spacing();
        section_controls(xform, Section::xform, genome);
        if (state.xform < genome.xforms.size()) section_controls(xform, Section::loop, genome);
        heading("Variations");
        variations_(state, genome);
        heading("Affine");
        const float half = share_of_row(2);
        if (toggle_button("Before", !state.edits_post, "The affine before the variations", half))
            state.edits_post = false;
        ImGui::SameLine();
        if (toggle_button(xform.post == Affine{} ? "After (post)" : "After (post) •", state.edits_post,
                          "The post affine, after the variations", half))
            state.edits_post = true;
        draw_coefficients(*find_field(xform_fields(), state.edits_post ? "post" : "coefs"), xform);
        draw_affine_buttons(state.edits_post ? xform.post : xform.affine);
        ImGui::PopID();
        heading("Symmetry");
        draw_symmetry(state, genome);
    }

private:
    void draw_list(ViewerState& state, Genome& genome) {
        double total = 0;
        for (const Xform& xform : genome.xforms) total += xform.weight;
        const float line = ImGui::GetTextLineHeightWithSpacing();
        ImGui::BeginChild("list", {0, 6 * line + 2 * ImGui::GetStyle().WindowPadding.y}, true);
        if (std::exchange(scrolled_to_, state.xform) != state.xform) {
            const float y = line * static_cast<float>(state.xform);
            ImGui::SetScrollY(std::clamp(ImGui::GetScrollY(), y - 5 * line, y));
        }
        ImGuiListClipper clipper;
        clipper.Begin(static_cast<int>(xform_count(genome)));
        while (clipper.Step()) {
            for (int i = clipper.DisplayStart; i < clipper.DisplayEnd; ++i)
                draw_list_row(state, genome, i, total);
        }
        ImGui::EndChild();
    }

    Panel variations_ = make_variation_panel();
    std::size_t scrolled_to_ = 0;
};

}  // namespace

Panel make_xform_panel() {
    return panel_of<XformPanel>();
}

}  // namespace flambeau::viewer
