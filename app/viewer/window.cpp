#include "app/viewer/window.h"

#include <fmt/format.h>
#include <imgui_impl_glfw.h>
#include <imgui_impl_opengl3.h>
#include <stb/stb_image.h>

#include <algorithm>
#include <atomic>
#include <cmath>
#include <span>
#include <thread>

#include "app/viewer/theme.h"
#include "base/embed.h"
#include "base/encoding.h"
#include "base/error.h"

FLAMBEAU_EMBED(stbi_uc, flambeau_icon, "icon.png");

// A GLFW that was built only for Wayland lacks this function, and its header needs all of Xlib.
// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" __attribute__((weak)) unsigned long glfwGetX11Window(GLFWwindow* window);

#ifdef __SANITIZE_ADDRESS__
// GLFW unloads the graphics driver before the leak check, to which all that the driver's globals held would
// then look lost.
extern "C" int dlclose(void* /*library*/) noexcept {
    return 0;
}
#endif

namespace flambeau::viewer {
namespace {

std::atomic<bool> is_woken = false;

void set_icon(GLFWwindow* window) {
    GLFWimage icon{};
    const auto size = static_cast<int>(flambeau_icon_end - flambeau_icon);
    icon.pixels = stbi_load_from_memory(flambeau_icon, size, &icon.width, &icon.height, nullptr, 4);
    if (icon.pixels != nullptr) glfwSetWindowIcon(window, 1, &icon);
    stbi_image_free(icon.pixels);
}

std::string glfw_problem() {
    const char* text = nullptr;
    glfwGetError(&text);
    return text != nullptr ? text : "no reason given";
}

bool is_on_wayland() {
#ifdef GLFW_PLATFORM_WAYLAND
    return glfwGetPlatform() == GLFW_PLATFORM_WAYLAND;
#else
    // Before version 3.4, each build of GLFW is for one platform.
    return std::string_view(glfwGetVersionString()).find("Wayland") != std::string_view::npos;
#endif
}

float scale_of(GLFWmonitor* monitor) {
    float scale = 1;
    glfwGetMonitorContentScale(monitor, &scale, nullptr);
    return scale;
}

std::span<GLFWmonitor*> monitors() {
    int count = 0;
    GLFWmonitor** const all = glfwGetMonitors(&count);
    return {all, static_cast<std::size_t>(count)};
}

}  // namespace

Window::Library::Library() {
    if (glfwInit() == 0)
        throw Error(fmt::format("there is no display to open a window on ({}); `flambeau render` needs none",
                                glfw_problem()));
}

Window::Window(std::array<int, 2> size) {
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    glfwWindowHint(GLFW_DEPTH_BITS, 0);
    glfwWindowHint(GLFW_STENCIL_BITS, 0);
    glfwWindowHint(GLFW_SCALE_TO_MONITOR, GLFW_TRUE);
    // A projector's picture must stay while the user works on another monitor.
    glfwWindowHint(GLFW_AUTO_ICONIFY, GLFW_FALSE);
    for (const int hint : {GLFW_X11_CLASS_NAME, GLFW_X11_INSTANCE_NAME})
        glfwWindowHintString(hint, "flambeau");
#ifdef GLFW_WAYLAND_APP_ID
    glfwWindowHintString(GLFW_WAYLAND_APP_ID, "flambeau");
#endif
    if (GLFWmonitor* const monitor = glfwGetPrimaryMonitor()) {
        std::array<int, 2> room{};
        const float scale = scale_of(monitor);
        glfwGetMonitorWorkarea(monitor, nullptr, nullptr, room.data(), &room[1]);
        for (std::size_t i = 0; i < 2; ++i)
            size[i] = std::min(size[i], std::max(static_cast<int>(static_cast<float>(room[i]) / scale), 480));
    }
    window_ = glfwCreateWindow(size[0], size[1], "Flambeau", nullptr, nullptr);
    if (window_ == nullptr)
        throw Error(fmt::format("cannot open a window with OpenGL 3.3 ({})", glfw_problem()));
    glfwMakeContextCurrent(window_);
    // On Wayland, a hidden window's swap would wait until it was shown again. Wayland never tears anyway.
    glfwSwapInterval(is_on_wayland() ? 0 : 1);
    // On Wayland the icon comes from the desktop entry, which the application id names.
    if (!is_on_wayland()) set_icon(window_);
    glfwSetWindowSizeLimits(window_, 480, 360, GLFW_DONT_CARE, GLFW_DONT_CARE);
    input_ = std::make_unique<Input>(window_);
    ImGui::CreateContext();
    ImGui::GetIO().IniFilename = nullptr;
    ImGui::GetIO().ConfigDragClickToInputText = true;
    ImGui_ImplGlfw_InitForOpenGL(window_, false);
    ImGui_ImplOpenGL3_Init("#version 330 core");
}

Window::~Window() {
    ImGui_ImplOpenGL3_Shutdown();
    ImGui_ImplGlfw_Shutdown();
    ImGui::DestroyContext();
}

void Window::wake() {
    is_woken = true;
    glfwPostEmptyEvent();
}

bool Window::wait(double seconds) {
    glfwPollEvents();
    if (seconds > 0 && !input_->has_events() && !is_woken) glfwWaitEventsTimeout(seconds);
    return is_woken.exchange(false) || input_->has_events();
}

// Returns the points in each of the interface's units.
float Window::monitor_scale() const {
    float scale = 1;
    glfwGetWindowContentScale(window_, &scale, nullptr);
    return scale / std::max(density_, 1.0F);
}

void Window::begin_frame(double scale) {
    ImGui_ImplOpenGL3_NewFrame();
    int points = 0;
    int pixels = 0;
    glfwGetWindowSize(window_, &points, nullptr);
    glfwGetFramebufferSize(window_, &pixels, nullptr);
    const float old_density = std::exchange(
        density_, points > 0 && pixels > 0 ? static_cast<float>(pixels) / static_cast<float>(points) : 1);
    const float wanted = static_cast<float>(scale) * monitor_scale();
    if (std::exchange(scale_, wanted) != wanted || old_density != density_) {
        apply_theme(scale_, density_);
#if IMGUI_VERSION_NUM < 19200
        ImGui_ImplOpenGL3_DestroyFontsTexture();
        ImGui_ImplOpenGL3_CreateFontsTexture();
#endif
    }
    ImGui_ImplGlfw_NewFrame();
    input_->feed();
    ImGui::NewFrame();
}

void Window::end_frame(const std::function<void()>& draw_under) {
    ImGui::Render();
    glClearColor(0, 0, 0, 1);
    glClear(GL_COLOR_BUFFER_BIT);
    draw_under();
    ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
    glfwSwapBuffers(window_);
    if (!is_on_wayland()) return;
    // On Wayland the swap does not wait for the monitor.
    std::this_thread::sleep_until(last_swap_ + std::chrono::duration<double>(1 / refresh_rate()));
    last_swap_ = std::chrono::steady_clock::now();
}

bool Window::take_close_request() {
    const bool is_asked = glfwWindowShouldClose(window_) != 0;
    glfwSetWindowShouldClose(window_, GLFW_FALSE);
    return is_asked;
}

void Window::set_title(const std::string& title) {
    if (std::exchange(title_, title) != title) glfwSetWindowTitle(window_, displayable(title).c_str());
}

std::array<int, 2> Window::windowed_size() const {
    std::array size{windowed_[2], windowed_[3]};
    if (!is_fullscreen()) glfwGetWindowSize(window_, size.data(), &size[1]);
    for (int& side : size) side = static_cast<int>(static_cast<float>(side) / monitor_scale());
    return size;
}

std::string Window::portal_name() const {
    return is_on_wayland() ? "" : fmt::format("x11:{:x}", glfwGetX11Window(window_));
}

std::vector<std::string> Window::monitor_names() {
    std::vector<std::string> names;
    for (GLFWmonitor* const monitor : monitors()) names.emplace_back(glfwGetMonitorName(monitor));
    return names;
}

bool Window::is_fullscreen() const {
    return glfwGetWindowMonitor(window_) != nullptr;
}

GLFWmonitor* Window::own_monitor() const {
    if (is_fullscreen()) return glfwGetWindowMonitor(window_);
    if (is_on_wayland()) return monitor_by_scale();
    std::array<int, 4> own{};
    glfwGetWindowPos(window_, own.data(), &own[1]);
    glfwGetWindowSize(window_, &own[2], &own[3]);
    for (GLFWmonitor* const monitor : monitors()) {
        std::array<int, 4> area{};
        glfwGetMonitorWorkarea(monitor, area.data(), &area[1], &area[2], &area[3]);
        const auto holds = [&](std::size_t axis) {
            const int middle = own[axis] + own[axis + 2] / 2 - area[axis];
            return middle >= 0 && middle < area[axis + 2];
        };
        if (holds(0) && holds(1)) return monitor;
    }
    return glfwGetPrimaryMonitor();
}

// Wayland tells no window where it is, only the scale of its monitor. Of those with that scale, the one that
// was last filled is the likeliest.
GLFWmonitor* Window::monitor_by_scale() const {
    float scale = 1;
    glfwGetWindowContentScale(window_, &scale, nullptr);
    const std::span<GLFWmonitor*> all = monitors();
    const auto best = std::ranges::min_element(all, {}, [&](GLFWmonitor* monitor) {
        // A monitor's scale is rounded up.
        return std::pair(std::abs(scale_of(monitor) - std::ceil(scale)), monitor != last_filled_);
    });
    return best != all.end() ? *best : nullptr;
}

double Window::refresh_rate() const {
    GLFWmonitor* const monitor = own_monitor();
    const GLFWvidmode* const mode = monitor != nullptr ? glfwGetVideoMode(monitor) : nullptr;
    return mode != nullptr && mode->refreshRate > 0 ? mode->refreshRate : 60;
}

void Window::enter_fullscreen(int monitor) {
    if (std::max(monitor, 0) >= std::ssize(monitors()))
        throw Error(fmt::format("there is no monitor {}: the display has {}, counted from 0", monitor,
                                monitors().size()));
    if (!is_fullscreen()) {
        if (!is_on_wayland()) glfwGetWindowPos(window_, windowed_.data(), &windowed_[1]);
        glfwGetWindowSize(window_, &windowed_[2], &windowed_[3]);
    }
    GLFWmonitor* const chosen = monitor < 0 ? own_monitor() : monitors()[monitor];
    last_filled_ = chosen;
    const GLFWvidmode* const mode = glfwGetVideoMode(chosen);
    glfwSetWindowMonitor(window_, chosen, 0, 0, mode->width, mode->height, mode->refreshRate);
}

void Window::leave_fullscreen() {
    if (is_fullscreen())
        glfwSetWindowMonitor(window_, nullptr, windowed_[0], windowed_[1], windowed_[2], windowed_[3],
                             GLFW_DONT_CARE);
}

std::string Window::clipboard() const {
    const char* const text = glfwGetClipboardString(window_);
    return text != nullptr ? text : "";
}

void Window::set_clipboard(const std::string& text) {
    glfwSetClipboardString(window_, displayable(text).c_str());
}

}  // namespace flambeau::viewer
