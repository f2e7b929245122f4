#include "tests/app/viewer/desktop.h"

#include <arpa/inet.h>
#include <sys/prctl.h>
#include <unistd.h>

#include <csignal>
#include <cstring>
#include <system_error>
#include <thread>

#include "base/stopwatch.h"

namespace flambeau::test {

Process::Process(const std::string& command) : id_(fork()) {
    // A signal sent to -1 would reach every process of the user's.
    if (id_ < 0) throw std::system_error(errno, std::generic_category(), "fork");
    if (id_ != 0) return;
    prctl(PR_SET_PDEATHSIG, SIGTERM);
    execl("/bin/sh", "sh", "-c", command.c_str(), nullptr);
    _exit(127);
}

Process::~Process() {
    if (status()) return;
    signal(SIGTERM);
    waitpid(id_, nullptr, 0);
}

void Process::signal(int number) const {
    // Once it has been waited for, its number may be another's.
    if (!status_) kill(id_, number);
}

std::optional<int> Process::status() {
    if (int found = 0; !status_ && waitpid(id_, &found, WNOHANG) == id_) status_ = found;
    return status_;
}

void Desktop::SetUp() {
    server_ =
        std::make_unique<Process>(fmt::format("cd '{}' && exec Xvfb -displayfd 3 -screen 0 {}x{}x24 -fbdir "
                                              ". -nolisten tcp -noreset 3>display 2>server.log",
                                              home.path().string(), screen_[0], screen_[1]));
    wait_until("Xvfb",
               [&] { return exists(home / "display") && content_of(home / "display").ends_with('\n'); });
    // Without an address, GLib would look for the user's own bus, whose portal would show real dialogs.
    environment_ = fmt::format(
        "export DISPLAY=:{} DBUS_SESSION_BUS_ADDRESS='{}' XDG_CONFIG_HOME='{home}' XDG_STATE_HOME='{home}'; "
        "unset WAYLAND_DISPLAY; cd '{}'; ",
        std::stoi(content_of(home / "display")), bus_address(), folder.path().string(),
        fmt::arg("home", home.path().string()));
}

std::string Desktop::bus_address() const {
    return "unix:path=" + (home / "bus").string();
}

// The configuration names no folder of services, so the bus can start none of the machine's.
std::unique_ptr<Process> Desktop::start_bus() {
    write_file(home / "bus.conf", fmt::format(R"(<busconfig><listen>{}</listen><policy context="default">
        <allow own="*"/><allow send_destination="*"/><allow receive_sender="*"/></policy></busconfig>)",
                                              bus_address()));
    auto bus = std::make_unique<Process>(fmt::format(
        "cd '{}' && exec dbus-daemon --config-file=bus.conf --print-address >bus.address 2>bus.log",
        home.path().string()));
    wait_until("bus",
               [&] { return exists(home / "bus.address") && !content_of(home / "bus.address").empty(); });
    return bus;
}

void Desktop::shell(const std::string& command) {
    const Outcome outcome = run(environment_ + command);
    if (outcome.status != 0) throw std::runtime_error(command + " failed: " + outcome.err);
}

void Desktop::start(const std::string& arguments, bool with_card) {
    write_file(home / "report", "");
    report_ = std::ifstream(home / "report");
    unread_.clear();
    state_ = {};
    viewer_ = std::make_unique<Process>(fmt::format(
        "{} SDL_AUDIODRIVER={} exec '{}' view --backend {} --report '{home}/report' {} 2>'{home}/log'",
        environment_, sound_driver,
        std::filesystem::read_symlink("/proc/self/exe").replace_filename("flambeau").string(),
        with_card ? "cuda" : "cpu", arguments, fmt::arg("home", home.path().string())));
    wait_until("the first picture", [&] { return !state().is_null() && state()["pictures"] > 0; });
    act("search --class flambeau windowfocus");
}

void Desktop::kill_viewer(int signal) {
    viewer_->signal(signal);
    wait_for_exit();
}

int Desktop::wait_for_exit() {
    const std::unique_ptr<Process> viewer = std::move(viewer_);
    wait_until("the exit", [&] { return viewer->status().has_value(); });
    return viewer->status().value_or(-1);
}

Desktop::Json& Desktop::state() {
    report_.clear();
    unread_.append(std::istreambuf_iterator<char>(report_), {});
    if (const std::size_t end = unread_.rfind('\n'); end != std::string::npos) {
        const std::size_t begin = unread_.rfind('\n', end - 1) + 1;
        state_ = Json::parse(unread_.substr(begin, end - begin));
        unread_.erase(0, end + 1);
    }
    return state_;
}

void Desktop::wait_until(const std::string& what, const std::function<bool()>& is_so) {
    for (const Stopwatch watch; !is_so(); std::this_thread::sleep_for(std::chrono::milliseconds(10))) {
        if (watch.seconds() < 60 && !(viewer_ && viewer_->status())) continue;
        throw std::runtime_error(fmt::format("no {}; the viewer's log: {}\n{}", what,
                                             viewer_ ? content_of(home / "log") : "", state_.dump()));
    }
}

void Desktop::wait_for_message(const std::string& part) {
    wait_until("message: " + part,
               [&] { return state()["messages"].dump().find(part) != std::string::npos; });
}

// Events are handled in order, so the mouse's arrival at a new spot says that all before it are done.
void Desktop::act(const std::string& commands) {
    Spot spot{};
    Stopwatch since_move;
    const auto move_mouse = [&] {
        spot = {850 + ++parking_ % 20, 5};
        shell(fmt::format("xdotool mousemove {} {}", spot[0], spot[1]));
        since_move = Stopwatch();
    };
    shell("xdotool " + commands);
    move_mouse();
    wait_until("end of: " + commands, [&] {
        if (state()["mouse"] == Json(spot)) return state_["is_idle"].get<bool>();
        // A window that is entering or leaving full screen can miss a move.
        if (since_move.seconds() > 5) move_mouse();
        return false;
    });
}

void Desktop::scroll_to(const std::string& control) {
    const auto is_in_view = [&] { return state()["controls"].contains(control); };
    if (is_in_view() || !state_["controls"].contains("inspector") || state_["controls"].contains("Cancel"))
        return;
    const std::array<int, 4> area = state_["controls"]["inspector"];
    // Over the scroll bar, no list within the inspector takes the wheel.
    const std::string move = fmt::format("mousemove {} {}", area[0] + area[2] - 3, area[1] + 3);
    act(move + " click --repeat 40 --delay 0 4");
    for (int turn = 0; turn < 8 && !is_in_view(); ++turn) act(move + " click --repeat 4 --delay 0 5");
}

Desktop::Spot Desktop::place_of(const std::string& control) {
    scroll_to(control);
    // A dialog that has just changed may move in the next frame.
    wait_until("control " + control,
               [&] { return state()["controls"].contains(control) && state_["is_idle"]; });
    const std::array<double, 4> area = state_["controls"][control];
    return {static_cast<int>(area[0] + area[2] / 2), static_cast<int>(area[1] + area[3] / 2)};
}

void Desktop::click(const std::string& control, const std::string& held_key) {
    const auto [x, y] = place_of(control);
    act(fmt::format("mousemove {} {} {}", x, y,
                    held_key.empty() ? "click 1" : fmt::format("keydown {0} click 1 keyup {0}", held_key)));
}

void Desktop::choose(const std::string& control, const std::string& item) {
    click(control);
    click(item);
}

void Desktop::set(const std::string& control, const std::string& text) {
    const auto [x, y] = place_of(control);
    // GLFW drops a key that is pressed twice within a millisecond.
    act(fmt::format("mousemove {} {} click 1 type --delay 3 -- '{}\r'", x, y, text));
}

void Desktop::drag(Spot from, Spot by, int steps, int button) {
    std::string commands = fmt::format("mousemove {} {} mousedown {}", from[0], from[1], button);
    for (int i = 1; i <= steps; ++i)
        commands += fmt::format(" mousemove {} {} sleep 0.01", from[0] + by[0] * i / steps,
                                from[1] + by[1] * i / steps);
    act(fmt::format("{} mouseup {}", commands, button));
}

void Desktop::answer_with(const std::string& name) {
    place_of("file name");
    act(fmt::format("type '{}'", name));
    press("Return");
}

Image Desktop::picture(const std::string& control) {
    return pixels_in(state()["controls"][control]);
}

Image Desktop::pixels_in(std::array<int, 4> area) {
    // The frame that was reported may still be on its way to the server, but not the one before it.
    act("sleep 0");
    const std::string dump = content_of(home / "Xvfb_screen0");
    const auto field = [&](std::size_t index) {
        u32 word = 0;
        std::memcpy(&word, &dump[4 * index], 4);
        return std::size_t{ntohl(word)};
    };
    // An XWD file has a header, a table of colours, and rows of blue, green, red and padding.
    const std::size_t first = field(0) + 12 * field(19);
    Image image{area[2], area[3], {}, {}};
    for (int y = area[1]; y < area[1] + area[3]; ++y) {
        for (int x = area[0]; x < area[0] + area[2]; ++x) {
            for (const int channel : {2, 1, 0})
                image.bytes.push_back(dump.at(first + y * field(12) + 4 * x + channel));
        }
    }
    return image;
}

Image Desktop::finished_picture() {
    // The margins are shaded for a moment after a gesture.
    std::this_thread::sleep_for(std::chrono::milliseconds(600));
    act("sleep 0");
    wait_until("finished picture", [&] { return state()["is_settled"] && state_["messages"].empty(); });
    return picture();
}

}  // namespace flambeau::test
