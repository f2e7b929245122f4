#pragma once

#include <array>
#include <deque>
#include <string>
#include <vector>

#include "app/viewer/gl.h"

namespace flambeau::viewer {

/// A key and its modifiers, as GLFW numbers them. A letter key is named by the letter that is printed on it.
struct Chord {
    int key = 0, modifiers = 0;

    friend bool operator==(const Chord&, const Chord&) = default;
};

/// Queues the window's events. ImGui 1.86 sees only the state at each frame, so a quick click or key would be
/// lost or misplaced on a slow display.
class Input {
public:
    explicit Input(GLFWwindow* window);
    Input(const Input&) = delete;
    Input& operator=(const Input&) = delete;

    bool has_events() const { return !events_.empty(); }

    /// Gives ImGui as many events as one frame can tell apart. Call it after the back end's NewFrame.
    void feed();

    /// Holds events back while a text field gets the focus, which takes ImGui a few frames.
    void expect_typing() { frames_to_wait_ = 4; }

    /// Has the window drawn as after an event, for a change of layout that no event caused.
    void request_redraw() { events_.push_back({Kind::other}); }

    /// These return what has come since the last call.
    std::vector<Chord> take_chords() { return std::exchange(chords_, {}); }
    std::vector<std::string> take_dropped_files() { return std::exchange(dropped_, {}); }

private:
    enum class Kind : u8 { move, button, wheel, key, text, other };

    struct Event {
        Kind kind;
        int code = 0, scancode = 0, action = 0, modifiers = 0;
        double x = 0, y = 0;
    };

    static void push(GLFWwindow* window, const Event& event);
    void apply(const Event& event);

    GLFWwindow* window_;
    std::deque<Event> events_;
    std::vector<Chord> chords_;
    std::vector<std::string> dropped_;
    int frames_to_wait_ = 0, frames_after_tab_ = 0;
    ImVec2 mouse_;
    std::array<bool, 3> buttons_{};
};

}  // namespace flambeau::viewer
