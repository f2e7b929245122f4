#include "app/cli/command.h"

#include <CLI/CLI.hpp>

#include <csignal>
#include <iostream>
#include <sstream>

#include "app/cli/terminal.h"
#include "base/parse.h"
#include "render/cuda/kernel_failure.h"

namespace flambeau::cli {
namespace {

int parse_and_run(CLI::App& app, int argc, char** argv) {
    try {
        app.parse(argc, argv);
    } catch (const AlreadyReported&) {
        return failed;
    } catch (const CLI::ParseError& error) {
        // CLI11's message repeats the arguments.
        std::ostringstream message;
        const int status = app.exit(error, std::cout, message);
        std::cerr << printable_lines(message.str());
        return status == 0 ? 0 : wrong_usage;
    }
    const bool has_commands = !app.get_subcommands({}).empty();
    if (!has_commands || !app.get_subcommands().empty()) return 0;
    std::cerr << app.help();
    return wrong_usage;
}

void store_checked(const std::string& name, const std::function<void(const std::string&)>& store,
                   const std::string& text) {
    try {
        store(text);
    } catch (const BadValue& expected) {
        throw CLI::ValidationError(name, fmt::format("expected {}, not \"{}\"", expected.what(), text));
    } catch (const BadOption& cause) {
        throw CLI::ValidationError(name, cause.what());
    }
}

}  // namespace

Command Command::subcommand(const std::string& name, const std::string& help) const {
    return Command(*app_->add_subcommand(name, help)->footer(""));
}

void Command::require_subcommand() const {
    app_->require_subcommand(1);
}

void Command::take_any_arguments() const {
    app_->prefix_command()->set_help_flag();
}

void Command::footer(const std::string& text) const {
    app_->footer(text);
}

void Command::on_run(std::function<void()> action) const {
    app_->callback(std::move(action));
}

void Command::files(std::vector<std::string>& paths, const std::string& help, bool are_required) const {
    app_->add_option("FILE", paths, help)->required(are_required)->type_name("");
}

void Command::flag(const std::string& name, bool& target, const std::string& help) const {
    app_->add_flag(name, target, help);
}

void Command::option(const std::string& name, const std::string& form, const std::string& help,
                     const std::function<void(const std::string&)>& store) const {
    const auto checked_store = [name, store](const std::string& text) { store_checked(name, store, text); };
    app_->add_option_function<std::string>(name, checked_store, help)->type_name(form)->take_last();
}

void Command::repeated(const std::string& name, const std::string& form, const std::string& help,
                       const std::function<void(const std::string&)>& store) const {
    const auto store_each = [name, store](const CLI::results_t& texts) {
        for (const std::string& text : texts) store_checked(name, store, text);
        return true;
    };
    app_->add_option(name, CLI::callback_t(store_each), help)->type_name(form)->take_all();
}

void Command::require(const std::string& name) const {
    app_->get_option(name)->required();
}

void Command::need(const std::string& one, const std::string& other) const {
    app_->get_option(one)->needs(app_->get_option(other));
}

void Command::exclude(const std::string& one, const std::string& other) const {
    app_->get_option(one)->excludes(app_->get_option(other));
}

bool Command::is_given(const std::string& name) const {
    return app_->get_option(name)->count() > 0;
}

std::vector<std::string> Command::option_names() const {
    std::vector<std::string> names;
    for (const CLI::Option* option : app_->get_options())
        if (option->nonpositional()) names.push_back(option->get_name());
    return names;
}

std::vector<std::string> Command::given(const std::vector<std::string>& names) const {
    std::vector<std::string> words;
    for (const std::string& name : names) {
        const CLI::Option* option = app_->get_option(name);
        if (option->count() == 0) continue;
        if (option->get_multi_option_policy() == CLI::MultiOptionPolicy::TakeAll) {
            for (const std::string& value : option->results()) words.insert(words.end(), {name, value});
        } else if (option->get_expected_min() > 0) {
            words.insert(words.end(), {name, option->results().back()});
        } else {
            words.push_back(option->as<bool>() ? name : name + "=false");
        }
    }
    return words;
}

OptionWords::OptionWords(const std::vector<std::string>& words,
                         const std::function<void(const Command&)>& add_options)
    : app_(std::make_shared<CLI::App>()) {
    app_->set_help_flag();
    add_options(command());
    try {
        app_->parse(std::vector(words.rbegin(), words.rend()));
    } catch (const CLI::ParseError& error) {
        throw BadOption(error.what());
    }
}

void warn_of_kernel_failure() {
    on_first_kernel_failure([](const std::string& message) {
        for (const std::string_view line : split(message, "\n")) warn(line);
    });
}

int run_program(const std::string& name, const std::string& description, int argc, char** argv,
                const std::function<void(const Command&)>& add_commands) {
    // A file size limit is then an error like a full disk, which is cleaned up after.
    static_cast<void>(std::signal(SIGXFSZ, SIG_IGN));
    warn_of_kernel_failure();
    try {
        CLI::App app(description, name);
        app.set_version_flag("--version", "flambeau " FLAMBEAU_VERSION);
        app.require_subcommand(0, 1);
        add_commands(Command(app));
        const int status = parse_and_run(app, argc, argv);
        if (std::fflush(stdout) == 0) return status;
        report_error("cannot write to standard output");
    } catch (const std::bad_alloc&) {
        report_error("not enough memory");
    } catch (const std::exception& error) {
        report_error(error.what());
    }
    return failed;
}

}  // namespace flambeau::cli
