// These tests run the real viewer on an X server of its own, and work it through xdotool.
#pragma once

#include <nlohmann/json.hpp>

#include <fstream>

#include "tests/app/shell.h"

namespace flambeau::test {

/// A shell command in the background, which the destructor ends.
class Process {
public:
    explicit Process(const std::string& command);
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;
    ~Process();

    void signal(int number) const;

    /// Returns the status as `waitpid` gives it, once the process has ended.
    std::optional<int> status();

private:
    pid_t id_;
    std::optional<int> status_;
};

/// What goes wrong, or takes a minute, throws and so fails the test.
class Desktop : public Cli {
protected:
    using Json = nlohmann::json;
    using Spot = std::array<int, 2>;

    explicit Desktop(Spot screen = {900, 700}) : screen_(screen) {}

    void SetUp() override;

    /// The viewer is always given this private address for its session bus. Nothing listens there until
    /// `start_bus` is called.
    std::string bus_address() const;
    std::unique_ptr<Process> start_bus();

    void start(const std::string& arguments, bool with_card = false);
    void kill_viewer(int signal);
    int wait_for_exit();

    /// Returns the last frame's report.
    Json& state();
    void wait_until(const std::string& what, const std::function<bool()>& is_so);
    void wait_for_message(const std::string& part);

    /// Runs xdotool, and waits until the viewer has dealt with it.
    void act(const std::string& commands);
    void press(const std::string& keys) { act("key " + keys); }
    void click(const std::string& control, const std::string& held_key = {});
    void choose(const std::string& control, const std::string& item);
    void set(const std::string& control, const std::string& text);
    void drag(Spot from, Spot by, int steps, int button = 1);
    void answer_with(const std::string& name);
    void shell(const std::string& command);

    /// Returns the middle of a control, once it is there. The inspector is scrolled to one that is not in
    /// view.
    Spot place_of(const std::string& control);

    /// Returns a control's pixels as the X server has them.
    Image picture(const std::string& control = "picture");
    Image finished_picture();
    Image screenshot() { return pixels_in({0, 0, screen_[0], screen_[1]}); }

    Genome saved(const std::string& name = "a.flame", std::size_t index = 0) const {
        return FlameFile::open(folder / name).read(index).genome;
    }

    TemporaryFolder home;

    /// SDL's dummy keeps time, and makes no sound on the user's machine.
    std::string sound_driver = "dummy";

private:
    void scroll_to(const std::string& control);
    Image pixels_in(std::array<int, 4> area);

    Spot screen_;
    std::unique_ptr<Process> server_, viewer_;
    std::string environment_;
    std::ifstream report_;
    std::string unread_;
    Json state_;
    int parking_ = 0;
};

}  // namespace flambeau::test
