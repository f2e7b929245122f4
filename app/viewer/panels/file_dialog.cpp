// This answers a FileRequest. The path comes from the desktop's dialog, or from our own browser if there is
// no portal. The checks and the questions that follow are the same for both.
#include "app/viewer/model/portal_dialog.h"
#include "app/viewer/panels/file_browser.h"
#include "app/viewer/panels/panels.h"
#include "base/encoding.h"

namespace flambeau::viewer {
namespace {

namespace fs = std::filesystem;
using Purpose = FileRequest::Purpose;

fs::path start_folder(const ViewerState& state) {
    std::error_code error;
    const fs::path& own = state.document.current().file->path();
    const fs::path folder = own.empty() ? fs::path(state.settings.folder) : own.parent_path();
    return is_directory(folder, error) ? folder : fs::current_path(error);
}

class FileDialog {
public:
    void draw(ViewerState& state, Genome& /*genome*/) {
        if (state.file_request) {
            question_ = std::move(*state.file_request);
            state.file_request.reset();
            is_open_ = true;
            folder_ = start_folder(state);
            ask_portal(state);
        }
        if (is_open_ && portal_ && portal_->has_ended()) take_portal_result(state, *portal_);
        // Our dialog is there behind the desktop's too, so that the flame is not edited in the meantime.
        if (begin_dialog((question_.title + "###files").c_str(), is_open_, em(browser_ ? 40 : 27))) {
            draw_content(state);
            ImGui::EndPopup();
        }
        if (!is_open_) portal_.reset();
    }

private:
    void ask_portal(ViewerState& state) {
        browser_.reset();
        forget_choice();
        portal_.emplace(question_, folder_, state.window.portal_name(), Window::wake);
    }

    void take_portal_result(ViewerState& state, PortalDialog& portal) {
        state.window.input().request_redraw();
        try {
            const PortalDialog::Result result = portal.take_result();
            if (!result.has_portal) {
                browser_.emplace(question_, folder_);
            } else if (result.path.empty()) {
                is_open_ = false;
            } else {
                folder_ = result.path.parent_path();
                question_.name = result.path.filename().string();
                choose(state, result.path);
            }
        } catch (const Error& error) {
            problem_ = error.what();
        }
        portal_.reset();
    }

    void draw_content(ViewerState& state) {
        bool is_chosen = browser_ && browser_->draw(state);
        if (browser_ && browser_->path() != chosen_) forget_choice();
        if (!problem_.empty()) paragraph(displayable(problem_), alarm);
        if (!existing_.empty()) {
            ask_about_existing(state);
        } else if (browser_) {
            const char* const label = question_.purpose == Purpose::open ? "Open" : "Save";
            is_chosen = button(label, "", !browser_->path().empty(), em(6)) || is_chosen;
            ImGui::SameLine();
        } else if (problem_.empty()) {
            note("Choose a file in the desktop's dialog.");
        }
        if (!browser_ && !(problem_.empty() && existing_.empty())) {
            if (button("Choose again", "")) ask_portal(state);
            ImGui::SameLine();
        }
        if (button("Cancel", "", true, em(6))) is_open_ = false;
        if (is_chosen && browser_) choose_in_browser(state, *browser_);
    }

    void ask_about_existing(ViewerState& state) {
        paragraph(displayable(existing_.filename().string()) + " is there already.", accent);
        const bool is_flame = question_.purpose == Purpose::save_flame;
        if (is_flame) {
            if (button("Add to it", "After the flames that it has", true, em(6)))
                answer(state, existing_, false);
            ImGui::SameLine();
        }
        if (button("Replace it", is_flame ? "A copy of it is kept beside it" : "All that it holds is lost",
                   true, em(6)))
            answer(state, existing_, true);
        ImGui::SameLine();
    }

    void choose_in_browser(ViewerState& state, FileBrowser& browser) {
        const fs::path path = browser.path();
        if (std::error_code error; is_directory(path, error)) {
            browser.start_in(path);
        } else if (!path.empty()) {
            choose(state, path);
        }
    }

    void choose(ViewerState& state, fs::path path) {
        chosen_ = path;
        const bool saves = question_.purpose != Purpose::open;
        if (saves && !path.has_extension()) path += question_.extensions[0];
        // The desktop's dialog has asked about replacing the very name that it returned. It knows nothing of
        // an extension that we add, or of adding a flame to a pack.
        const bool is_confirmed = question_.purpose == Purpose::add_files ||
                                  (!browser_ && path == chosen_ && question_.purpose == Purpose::save_other);
        if (std::error_code error; saves && !is_confirmed && exists(path, error)) {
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
            } catch (const std::exception& error) {
                problem_ = error.what();
                existing_.clear();
                if (browser_) browser_->focus_name();
            }
        });
    }

    void forget_choice() {
        existing_.clear();
        problem_.clear();
    }

    FileRequest question_{};
    bool is_open_ = false;
    std::optional<PortalDialog> portal_;
    std::optional<FileBrowser> browser_;
    fs::path folder_;
    fs::path chosen_;    // The path as the user gave it.
    fs::path existing_;  // The file that the user is being asked whether to replace.
    std::string problem_;
};

}  // namespace

Panel make_file_dialog() {
    return panel_of<FileDialog>();
}

}  // namespace flambeau::viewer
