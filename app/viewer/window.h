#pragma once

#include <chrono>
#include <functional>
#include <memory>

#include "app/viewer/input.h"

namespace flambeau::viewer {

/// The window, with its OpenGL context and ImGui. A process may have only one.
class Window {
public:
    /// The size is in points, and is cut to the monitor's. Throws if there is no display or no OpenGL 3.3.
    explicit Window(std::array<int, 2> size);
    Window(const Window&) = delete;
    Window& operator=(const Window&) = delete;
    ~Window();

    Input& input() { return *input_; }

    /// Ends a `wait`. Any thread may call this.
    static void wake();

    /// Waits for an event, a `wake` or the time limit. Returns whether it was one of the first two.
    bool wait(double seconds);

    /// `scale` is the user's own scale for the interface, which multiplies the monitor's.
    void begin_frame(double scale);

    /// `draw_under` draws what lies beneath ImGui's windows.
    void end_frame(const std::function<void()>& draw_under);

    /// Returns whether the user has asked to close the window since the last call.
    bool take_close_request();

    void set_title(const std::string& title);
    std::array<int, 2> windowed_size() const;

    /// Returns the name by which the desktop portal knows the window. It is empty on Wayland, where GLFW
    /// gives none.
    std::string portal_name() const;

    static std::vector<std::string> monitor_names();
    bool is_fullscreen() const;
    double refresh_rate() const;

    /// A negative number stands for the monitor that holds the window.
    void enter_fullscreen(int monitor);
    void leave_fullscreen();

    std::string clipboard() const;
    void set_clipboard(const std::string& text);

private:
    struct Library {
        Library();
        Library(const Library&) = delete;
        Library& operator=(const Library&) = delete;
        ~Library() { glfwTerminate(); }
    };

    GLFWmonitor* own_monitor() const;
    GLFWmonitor* monitor_by_scale() const;
    float monitor_scale() const;

    Library library_;
    GLFWwindow* window_ = nullptr;
    std::unique_ptr<Input> input_;
    std::array<int, 4> windowed_{};  // The place and size to go back to after full screen.
    GLFWmonitor* last_filled_ = nullptr;
    std::chrono::steady_clock::time_point last_swap_;
    float scale_ = 0, density_ = 0;
    std::string title_;
};

}  // namespace flambeau::viewer
