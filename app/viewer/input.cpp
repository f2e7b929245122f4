#include "app/viewer/input.h"

#include <imgui_impl_glfw.h>

#include <algorithm>
#include <cfloat>

namespace flambeau::viewer {
namespace {

// GLFW names keys by their places on a US keyboard.
int as_printed(int key, int scancode) {
    const char* const name = glfwGetKeyName(key, scancode);
    return name != nullptr && *name >= 'a' && *name <= 'z' ? GLFW_KEY_A + (*name - 'a') : key;
}

// The keys that step and undo repeat while they are held. A key that toggles something would make it flicker.
bool may_repeat(int key) {
    return (key >= GLFW_KEY_RIGHT && key <= GLFW_KEY_PAGE_DOWN) || key == GLFW_KEY_Z || key == GLFW_KEY_Y;
}

}  // namespace

void Input::push(GLFWwindow* window, const Event& event) {
    std::deque<Event>& events = static_cast<Input*>(glfwGetWindowUserPointer(window))->events_;
    // A held key must not run ahead of a slow display.
    if (event.kind != Kind::key || event.action != GLFW_REPEAT || events.empty()) events.push_back(event);
}

Input::Input(GLFWwindow* window) : window_(window), mouse_(-FLT_MAX, -FLT_MAX) {
    glfwSetWindowUserPointer(window, this);
    glfwSetCursorPosCallback(
        window, [](GLFWwindow* w, double x, double y) { push(w, {.kind = Kind::move, .x = x, .y = y}); });
    glfwSetCursorEnterCallback(window, [](GLFWwindow* w, int has_entered) {
        if (has_entered == 0)
            push(w, {.kind = Kind::move, .code = 1, .x = double{-FLT_MAX}, .y = double{-FLT_MAX}});
    });
    glfwSetMouseButtonCallback(window, [](GLFWwindow* w, int button, int action, int modifiers) {
        push(w, {Kind::button, button, 0, action, modifiers});
    });
    glfwSetScrollCallback(
        window, [](GLFWwindow* w, double x, double y) { push(w, {.kind = Kind::wheel, .x = x, .y = y}); });
    glfwSetKeyCallback(window, [](GLFWwindow* w, int key, int scancode, int action, int modifiers) {
        push(w, {Kind::key, key, scancode, action, modifiers});
    });
    glfwSetCharCallback(window,
                        [](GLFWwindow* w, unsigned code) { push(w, {Kind::text, static_cast<int>(code)}); });
    glfwSetWindowRefreshCallback(window, [](GLFWwindow* w) { push(w, {Kind::other}); });
    glfwSetWindowCloseCallback(window, [](GLFWwindow* w) { push(w, {Kind::other}); });
    glfwSetDropCallback(window, [](GLFWwindow* w, int count, const char** paths) {
        std::vector<std::string>& dropped = static_cast<Input*>(glfwGetWindowUserPointer(w))->dropped_;
        dropped.insert(dropped.end(), paths, paths + count);
        push(w, {Kind::other});
    });
}

void Input::apply(const Event& event) {
    if (event.kind == Kind::move) {
        // A drag goes on outside the window.
        const bool is_leaving = event.code != 0;
        if (!is_leaving || buttons_ == decltype(buttons_){})
            mouse_ = {static_cast<float>(event.x), static_cast<float>(event.y)};
    } else if (event.kind == Kind::button) {
        if (event.code < std::ssize(buttons_)) buttons_[event.code] = event.action == GLFW_PRESS;
    } else if (event.kind == Kind::wheel) {
        ImGui_ImplGlfw_ScrollCallback(window_, event.x, event.y);
    } else if (event.kind == Kind::text) {
        ImGui_ImplGlfw_CharCallback(window_, static_cast<unsigned>(event.code));
    } else if (event.kind == Kind::key) {
        ImGui_ImplGlfw_KeyCallback(window_, event.code, event.scancode, event.action, event.modifiers);
        if (event.action == GLFW_PRESS ||
            (event.action == GLFW_REPEAT && may_repeat(as_printed(event.code, event.scancode))))
            chords_.push_back({as_printed(event.code, event.scancode),
                               event.modifiers & (GLFW_MOD_CONTROL | GLFW_MOD_SHIFT | GLFW_MOD_ALT)});
    }
}

void Input::feed() {
    const bool is_typing = ImGui::GetIO().WantTextInput;
    frames_to_wait_ = is_typing ? 0 : std::max(frames_to_wait_ - 1, 0);
    frames_after_tab_ = std::max(frames_after_tab_ - 1, 0);
    bool has_scrolled = false;
    for (bool has_moved = false; !events_.empty() && frames_to_wait_ == 0 && frames_after_tab_ == 0;) {
        const Event event = events_.front();
        // ImGui must see the mouse arrive before it sees the button, and the wheel before the mouse leaves.
        if ((event.kind == Kind::button && has_moved) || (event.kind == Kind::move && has_scrolled)) break;
        has_scrolled = has_scrolled || event.kind == Kind::wheel;
        events_.pop_front();
        apply(event);
        has_moved = has_moved || event.kind == Kind::move;
        // Plain text can come all at once. Any other key, with its text, ends the frame.
        const bool is_text =
            is_typing && event.code < GLFW_KEY_ESCAPE && (event.modifiers & GLFW_MOD_CONTROL) == 0;
        if (event.kind == Kind::button) break;
        if (event.kind != Kind::key || is_text) continue;
        // What is typed after a Tab belongs to the next field, which takes ImGui two frames to reach.
        if (event.code == GLFW_KEY_TAB && event.action == GLFW_PRESS) frames_after_tab_ = 3;
        if (!events_.empty() && events_.front().kind == Kind::text) {
            apply(events_.front());
            events_.pop_front();
        }
        break;
    }
    ImGuiIO& io = ImGui::GetIO();
#if IMGUI_VERSION_NUM < 18700
    io.MousePos = mouse_;
    std::ranges::copy(buttons_, io.MouseDown);
#else
    // It would spread them over more frames again, out of step with the shortcuts.
    io.ConfigInputTrickleEventQueue = false;
    io.AddMousePosEvent(mouse_.x, mouse_.y);
    for (int button = 0; button < std::ssize(buttons_); ++button)
        io.AddMouseButtonEvent(button, buttons_[button]);
#endif
}

}  // namespace flambeau::viewer
