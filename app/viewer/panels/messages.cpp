#include <fmt/format.h>

#include "app/viewer/panels/panels.h"

namespace flambeau::viewer {

void draw_messages(ViewerState& state, const Area& over) {
    std::erase_if(state.messages, [](const Message& message) {
        return seconds_since(message.time) > (message.is_error ? 15 : 4);
    });
    std::vector<std::pair<std::string, ImU32>> lines;
    // These notices stay for as long as their cause does.
    for (const std::string& notice :
         {state.document.current().entry->loaded->notice, state.texture.preview().warning}) {
        if (!notice.empty() && !state.hides_panels) lines.emplace_back(notice, accent);
    }
    for (const Message& message : state.messages)
        lines.emplace_back(message.text, message.is_error ? alarm : 0);
    if (lines.empty()) return;
    ImGui::SetNextWindowPos({over.corner.x + em(0.6F), over.end().y - em(0.6F)}, ImGuiCond_Always, {0, 1});
    ImGui::SetNextWindowBgAlpha(0.9F);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, em(0.3F));
    ImGui::Begin("messages", nullptr,
                 ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_AlwaysAutoResize |
                     ImGuiWindowFlags_NoInputs | ImGuiWindowFlags_NoFocusOnAppearing);
    ImGui::PushTextWrapPos(std::max(over.size.x - em(3), em(8)));
    for (const auto& [words, tint] : lines) text(fmt::format("{:.600}", words), tint);
    ImGui::PopTextWrapPos();
    ImGui::End();
    ImGui::PopStyleVar();
}

}  // namespace flambeau::viewer
