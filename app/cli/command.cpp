#include "app/cli/command.h"

#include <CLI/CLI.hpp>

#include <iostream>

namespace flambeau::cli {

Command Command::subcommand(const std::string& name, const std::string& help) const {
    return Command(*app_->add_subcommand(name, help)->footer(""));
}

void Command::require_subcommand() const {
    app_->require_subcommand(1);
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
    const auto checked_store = [name, store](const std::string& text) {
        try {
            store(text);
        } catch (const BadValue& expected) {
            throw CLI::ValidationError(name, fmt::format("expected {}, not \"{}\"", expected.what(), text));
        }
    };
    app_->add_option_function<std::string>(name, checked_store, help)->type_name(form)->take_last();
}

void Command::require(const std::string& name) const {
    app_->get_option(name)->required();
}

void Command::exclude(const std::string& one, const std::string& other) const {
    app_->get_option(one)->excludes(app_->get_option(other));
}

int run_program(int argc, char** argv, const std::function<void(const Command&)>& add_commands) {
    CLI::App app("Flambeau draws fractal flames, on a CUDA card or the CPU.", "flambeau");
    app.set_version_flag("--version", "flambeau " FLAMBEAU_VERSION);
    app.require_subcommand(0, 1);
    app.footer("`flambeau SUBCOMMAND --help` lists a command's options.");
    add_commands(Command(app));
    try {
        app.parse(argc, argv);
    } catch (const AlreadyReported&) {
        return failed;
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? 0 : wrong_usage;
    }
    if (!app.get_subcommands().empty()) return 0;
    std::cerr << app.help();
    return wrong_usage;
}

}  // namespace flambeau::cli
