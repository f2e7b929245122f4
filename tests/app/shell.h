// The program itself, run from a shell in a folder of its own.
#pragma once

#include <fmt/format.h>
#include <sys/wait.h>

#include "base/files.h"
#include "render/output/image_file.h"
#include "tests/support/support.h"

namespace flambeau::test {

using testing::ElementsAre;

struct Outcome {
    int status;
    std::string out, err;
};

class Cli : public testing::Test {
protected:
    Cli() { write_file(folder / "a.flame", flame_xml("")); }

    // `flambeau` is on the path, and sees no card unless asked.
    Outcome run(const std::string& script, bool with_card = false) const {
        const TemporaryFolder logs;
        setenv("TEST_FOLDER", folder.path().c_str(), 1);
        setenv("TEST_LOGS", logs.path().c_str(), 1);
        setenv("TEST_PROGRAMS", std::filesystem::read_symlink("/proc/self/exe").parent_path().c_str(), 1);
        const std::string line = fmt::format(
            R"(cd "$TEST_FOLDER"; PATH="$TEST_PROGRAMS:$PATH"; {} ({}) >"$TEST_LOGS/out" 2>"$TEST_LOGS/err")",
            with_card ? "" : "export CUDA_VISIBLE_DEVICES=;", script);
        const int status = std::system(line.c_str());  // NOLINT(bugprone-command-processor)
        return {WEXITSTATUS(status), content_of(logs / "out"), content_of(logs / "err")};
    }

    void expect_failure(const std::string& script, int status, const std::string& message) const {
        const Outcome outcome = run(script);
        EXPECT_EQ(outcome.status, status) << script;
        EXPECT_THAT(outcome.err, HasSubstr(message)) << script;
    }

    /// Expects every command to succeed.
    std::string output_of(const std::string& script, bool with_card = false) const {
        const Outcome outcome = run("set -e\n" + script + "\n", with_card);
        EXPECT_EQ(outcome.status, 0) << script << '\n' << outcome.err;
        return outcome.out;
    }

    Provenance provenance_of(const std::string& name) const {
        return read_provenance(folder / name).value_or(Provenance{});
    }

    TemporaryFolder folder;
};

template <class Parameter>
// NOLINTNEXTLINE(misc-multiple-inheritance): GoogleTest's way to give a fixture a parameter.
class CliWith : public Cli, public testing::WithParamInterface<Parameter> {};

}  // namespace flambeau::test
