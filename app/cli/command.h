// A small interface to CLI11, whose header takes ten seconds to compile wherever it is included.
#pragma once

#include <algorithm>
#include <cmath>
#include <functional>
#include <limits>
#include <memory>
#include <stdexcept>
#include <string>
#include <vector>

#include "base/join.h"
#include "base/parse.h"

// NOLINTNEXTLINE(readability-identifier-naming)
namespace CLI {
class App;
}

namespace flambeau::cli {

inline constexpr int failed = 1;
inline constexpr int wrong_usage = 2;

/// An option's value is bad. The message says what was expected.
class BadValue : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// An option cannot be stored. The message gives the whole cause.
class BadOption : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// Ends the program with status 1, after the reasons have been given.
class AlreadyReported : public std::exception {};

class Command {
public:
    explicit Command(CLI::App& app) : app_(&app) {}

    Command subcommand(const std::string& name, const std::string& help) const;
    void require_subcommand() const;

    /// Leaves all that follows unread, `--help` included.
    void take_any_arguments() const;
    void footer(const std::string& text) const;
    void on_run(std::function<void()> action) const;

    void files(std::vector<std::string>& paths, const std::string& help, bool are_required = true) const;
    void flag(const std::string& name, bool& target, const std::string& help) const;
    void option(const std::string& name, const std::string& form, const std::string& help,
                const std::function<void(const std::string&)>& store) const;
    void repeated(const std::string& name, const std::string& form, const std::string& help,
                  const std::function<void(const std::string&)>& store) const;
    void require(const std::string& name) const;
    void need(const std::string& one, const std::string& other) const;
    void exclude(const std::string& one, const std::string& other) const;

    bool is_given(const std::string& name) const;

    /// The long names of its options so far.
    std::vector<std::string> option_names() const;

    /// Returns the named options that were given, with their values, as words for another command line.
    std::vector<std::string> given(const std::vector<std::string>& names) const;

    /// Adds an option for a decimal number within bounds. CLI11's own conversion reads 010 as octal, and lets
    /// -1 and nan through.
    template <class Number, class Target>
    void number(const std::string& name, Target& target, const std::string& help, Number low = 0,
                Number high = std::numeric_limits<Number>::max()) const {
        option(name, "N", help, [&target, low, high](const std::string& text) {
            const std::optional<Number> value = parse_number<Number>(text);
            if (!value || std::isnan(*value) || *value < low || *value > high) {
                throw BadValue(fmt::format("a {}number from {} to {}",
                                           std::is_integral_v<Number> ? "whole " : "", low, high));
            }
            const Number checked = *value;
            target = checked;
        });
    }

    /// The target is set to the place of the given name among `names`.
    template <class Target>
    void choice(const std::string& name, Target& target, const std::vector<std::string_view>& names,
                const std::string& help) const {
        option(name, join(names, "|"), help, [&target, names](const std::string& text) {
            const auto found = std::ranges::find(names, text);
            if (found == names.end()) throw BadValue(join(names, "|"));
            target = static_cast<Target>(found - names.begin());
        });
    }

private:
    CLI::App* app_;
};

/// Options that a script gives, as the words of a command line.
class OptionWords {
public:
    /// Stores the words in the targets of the options that `add_options` adds. Throws `BadOption`.
    OptionWords(const std::vector<std::string>& words,
                const std::function<void(const Command&)>& add_options);

    Command command() const { return Command(*app_); }

private:
    std::shared_ptr<CLI::App> app_;
};

/// Makes the first kernel that cannot be specialised a warning.
void warn_of_kernel_failure();

/// Parses the command line, runs the command that it names, reports any failure, and returns the exit status.
int run_program(const std::string& name, const std::string& description, int argc, char** argv,
                const std::function<void(const Command&)>& add_commands);

}  // namespace flambeau::cli
