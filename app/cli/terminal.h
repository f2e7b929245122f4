// Messages and progress, on standard error unless said otherwise.
#pragma once

#include <nlohmann/json_fwd.hpp>

#include <string>
#include <string_view>

#include "base/portable.h"
#include "base/stopwatch.h"

namespace flambeau::cli {

/// Returns the text with control characters replaced: a name from a file must not steer the terminal.
std::string printable(std::string_view text);

/// Returns the text as `printable` does, but keeps its line ends and tabs.
std::string printable_lines(std::string_view text);

/// Prints JSON on standard output, with control characters as escapes.
void print_json(const nlohmann::ordered_json& value);

enum class Severity : u8 { note, warning, error };

/// Gives every later message to `receiver`, on the thread that has it, in place of printing it.
void redirect_messages(void (*receiver)(Severity severity, std::string_view message));

void say(std::string_view line);
void warn(std::string_view message);
void report_error(std::string_view message);

/// Says that the CPU is used and why, if there is a reason.
void report_fallback(std::string_view reason);

/// Returns words such as "2.07 billion" or "850 million".
std::string in_words(double count);

/// A progress bar that shows only on a terminal, and is erased when it is destroyed.
class ProgressBar {
public:
    ProgressBar(std::string label, bool is_wanted);
    ProgressBar(const ProgressBar&) = delete;
    ProgressBar& operator=(const ProgressBar&) = delete;
    ~ProgressBar();

    void set_label(std::string label) { label_ = std::move(label); }
    void show(double done);

    /// Erases the bar, so that a line can be printed, and begins to time other work.
    void restart(std::string label);

private:
    std::string label_;
    bool is_on_;
    Stopwatch watch_;
    double last_shown_ = 0;
};

}  // namespace flambeau::cli
