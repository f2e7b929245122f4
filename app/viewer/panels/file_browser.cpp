#include "app/viewer/panels/file_browser.h"

#include <algorithm>
#include <cstdlib>

#include "app/viewer/panes.h"
#include "app/viewer/widgets.h"
#include "base/parse.h"

namespace flambeau::viewer {
namespace {

namespace fs = std::filesystem;
using Purpose = FileRequest::Purpose;

fs::path home_folder() {
    const char* const home = std::getenv("HOME");
    return home != nullptr ? home : "/";
}

}  // namespace

FileBrowser::FileBrowser(FileRequest request, const fs::path& folder) : question_(std::move(request)) {
    start_in(folder);
}

void FileBrowser::start_in(const fs::path& folder) {
    enter(folder);
    name_ = question_.name;
    wants_focus_ = true;
}

fs::path FileBrowser::path() const {
    if (name_.empty()) return {};
    return name_.starts_with("~/") ? home_folder() / name_.substr(2) : folder_ / name_;
}

bool FileBrowser::draw(ViewerState& state) {
    if (button("Up", "The folder above")) enter(folder_.parent_path());
    ImGui::SameLine();
    if (button("Home", "Your home folder")) enter(home_folder());
    ImGui::SameLine();
    ImGui::AlignTextToFramePadding();
    note(folder_.string());
    const bool is_double_clicked = draw_listing();
    if (std::exchange(wants_focus_, false)) {
        ImGui::SetKeyboardFocusHere();
        state.window.input().expect_typing();
    }
    ImGui::SetNextItemWidth(-1);
    ImGui::InputTextWithHint("##name", "A name, or a whole path", &name_, ImGuiInputTextFlags_AutoSelectAll);
    mark("file name");
    return is_double_clicked || (ImGui::IsItemDeactivated() && is_enter_pressed());
}

void FileBrowser::enter(const fs::path& folder) {
    std::error_code error;
    folder_ = weakly_canonical(folder, error);
    listing_.clear();
    for (fs::directory_iterator at(folder_, error); !error && at != fs::directory_iterator();
         at.increment(error)) {
        const std::string name = at->path().filename().string();
        std::error_code ignored;
        const bool is_file = !at->is_directory(ignored);
        const bool is_wanted =
            !is_file ||
            std::ranges::count(question_.extensions, lower_case(at->path().extension().string())) != 0;
        if (is_wanted && !name.starts_with('.')) listing_.push_back({is_file, lower_case(name), name});
    }
    std::ranges::sort(listing_);
    problem_ = error ? folder_.string() + ": " + error.message() : "";
}

// Returns whether a file was double-clicked.
bool FileBrowser::draw_listing() {
    std::optional<Row> clicked;
    ImGui::BeginChild("listing", {0, std::min(em(20), ImGui::GetIO().DisplaySize.y / 2)}, true);
    ImGuiListClipper clipper;
    clipper.Begin(static_cast<int>(listing_.size()));
    while (clipper.Step()) {
        for (int i = clipper.DisplayStart; i < clipper.DisplayEnd; ++i) {
            const Row& item = listing_[i];
            const ImVec2 at = ImGui::GetCursorScreenPos();
            ImGui::PushID(i);
            if (ImGui::Selectable("", item.name == name_, ImGuiSelectableFlags_AllowDoubleClick))
                clicked = item;
            ImGui::PopID();
            mark("file " + item.name);
            draw_name(at, ImGui::GetItemRectSize().x, item.is_file ? item.name : item.name + '/',
                      item.is_file ? ImGui::GetColorU32(ImGuiCol_Text) : accent);
        }
    }
    if (listing_.empty()) note(problem_.empty() ? "Nothing of this kind is here." : problem_);
    ImGui::EndChild();
    if (!clicked) return false;
    const bool is_double = ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left);
    if (!clicked->is_file && is_double) enter(folder_ / clicked->name);
    if (clicked->is_file || (question_.purpose == Purpose::open && !is_double)) name_ = clicked->name;
    if (!clicked->is_file && is_double && question_.purpose == Purpose::open) name_.clear();
    return clicked->is_file && is_double;
}

}  // namespace flambeau::viewer
