#include <algorithm>
#include <cstdlib>

#include "app/viewer/panels/panels.h"

namespace flambeau::viewer {
namespace {

namespace fs = std::filesystem;
using Purpose = FileQuestion::Purpose;

fs::path home_folder() {
    const char* const home = std::getenv("HOME");
    return home != nullptr ? home : "/";
}

class FileDialog {
public:
    void draw(ViewerState& state, Genome& /*genome*/) {
        if (state.file_question) {
            question_ = std::move(*state.file_question);
            state.file_question.reset();
            is_open_ = wants_focus_ = true;
            name_ = question_.name;
            std::error_code error;
            const fs::path& own = state.document.current().file->path();
            const fs::path start = own.empty() ? fs::path(state.settings.folder) : own.parent_path();
            enter(is_directory(start, error) ? start : fs::current_path(error));
        }
        if (!begin_dialog((question_.title + "###files").c_str(), is_open_, em(40))) return;
        if (button("Up", "The folder above")) enter(folder_.parent_path());
        ImGui::SameLine();
        if (button("Home", "Your home folder")) enter(home_folder());
        ImGui::SameLine();
        ImGui::AlignTextToFramePadding();
        note(folder_.string());
        bool is_chosen = draw_listing();
        if (std::exchange(wants_focus_, false)) {
            ImGui::SetKeyboardFocusHere();
            state.window.input().expect_typing();
        }
        ImGui::SetNextItemWidth(-1);
        if (ImGui::InputTextWithHint("##name", "A name, or a whole path", &name_,
                                     ImGuiInputTextFlags_AutoSelectAll))
            existing_.clear();
        mark("file name");
        is_chosen = is_chosen || (ImGui::IsItemDeactivated() && is_pressed(ImGuiKey_Enter));
        if (!problem_.empty()) {
            ImGui::PushTextWrapPos();
            text(problem_, alarm);
            ImGui::PopTextWrapPos();
        }
        if (existing_.empty()) {
            is_chosen =
                button(question_.purpose == Purpose::open ? "Open" : "Save", "", !name_.empty(), em(6)) ||
                is_chosen;
        } else {
            ask_about_existing(state);
        }
        ImGui::SameLine();
        if (button("Cancel", "", true, em(6))) is_open_ = false;
        if (is_chosen && !name_.empty()) choose(state);
        ImGui::EndPopup();
    }

private:
    struct Listed {
        bool is_file;
        std::string order, name;

        auto operator<=>(const Listed&) const = default;
    };

    void enter(const fs::path& folder) {
        std::error_code error;
        folder_ = weakly_canonical(folder, error);
        listing_.clear();
        existing_.clear();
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
    bool draw_listing() {
        std::optional<Listed> clicked;
        ImGui::BeginChild("listing", {0, std::min(em(20), ImGui::GetIO().DisplaySize.y / 2)}, true);
        ImGuiListClipper clipper;
        clipper.Begin(static_cast<int>(listing_.size()));
        while (clipper.Step()) {
            for (int i = clipper.DisplayStart; i < clipper.DisplayEnd; ++i) {
                const Listed& item = listing_[i];
                const ImVec2 at = ImGui::GetCursorScreenPos();
                ImGui::PushID(i);
                if (ImGui::Selectable("", item.name == name_, ImGuiSelectableFlags_AllowDoubleClick))
                    clicked = item;
                ImGui::PopID();
                mark("file " + item.name);
                draw_label(at, ImGui::GetItemRectSize().x, item.is_file ? item.name : item.name + '/',
                           item.is_file ? ImGui::GetColorU32(ImGuiCol_Text) : accent);
            }
        }
        if (listing_.empty()) note("Nothing of this kind is here.");
        ImGui::EndChild();
        if (!clicked) return false;
        const bool is_double = ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left);
        if (!clicked->is_file && is_double) enter(folder_ / clicked->name);
        if (clicked->is_file || (question_.purpose == Purpose::open && !is_double)) name_ = clicked->name;
        if (!clicked->is_file && is_double && question_.purpose == Purpose::open) name_.clear();
        existing_.clear();
        return clicked->is_file && is_double;
    }

    void ask_about_existing(ViewerState& state) {
        text(existing_.filename().string() + " is there already.", accent);
        if (question_.purpose == Purpose::save_flame) {
            if (button("Add to it", "After the flames that it has", true, em(6)))
                answer(state, existing_, false);
            ImGui::SameLine();
        }
        const char* const fate = question_.purpose == Purpose::save_flame ? "A copy of it is kept beside it"
                                                                          : "All that it holds is lost";
        if (button("Replace it", fate, true, em(6))) answer(state, existing_, true);
    }

    void choose(ViewerState& state) {
        std::error_code error;
        fs::path path = name_.starts_with("~/") ? home_folder() / name_.substr(2) : folder_ / name_;
        if (is_directory(path, error)) {
            enter(path);
            name_ = question_.name;
            wants_focus_ = true;
            return;
        }
        if (question_.purpose != Purpose::open && !path.has_extension()) path += question_.extensions[0];
        if (question_.purpose != Purpose::open && exists(path, error)) {
            existing_ = path;
        } else {
            answer(state, path, true);
        }
    }

    void answer(ViewerState& state, const fs::path& path, bool replaces) {
        state.later([this, &state, path, replaces] {
            try {
                question_.answer(path, replaces);
                state.settings.folder = path.parent_path().string();
                is_open_ = false;
            } catch (const Error& error) {
                problem_ = error.what();
                existing_.clear();
                wants_focus_ = true;
            }
        });
    }

    FileQuestion question_{};
    bool is_open_ = false, wants_focus_ = false;
    fs::path folder_, existing_;
    std::vector<Listed> listing_;
    std::string name_, problem_;
};

}  // namespace

Panel make_file_dialog() {
    return panel_of<FileDialog>();
}

}  // namespace flambeau::viewer
