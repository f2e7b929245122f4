// The flames that a command line names.
#pragma once

#include <string>
#include <vector>

#include "app/cli/options.h"
#include "app/cli/terminal.h"
#include "base/error.h"

namespace flambeau::cli {

/// Reports each failure and goes on, so that one bad flame does not cost a batch the others.
class Failures {
public:
    template <class Action>
    void attempt(const Action& action) {
        try {
            action();
        } catch (const Error& error) {
            report_error(error.what());
            any_ = true;
        }
    }

    /// Ends the program with status 1 if anything failed.
    void conclude() const {
        if (any_) throw AlreadyReported();
    }

private:
    bool any_ = false;
};

struct Input {
    FlameFile file;
    std::size_t index;
};

/// Flame files, PNGs with a genome, and "-".
std::vector<Input> open_inputs(const std::vector<std::string>& paths, const ReadOptions& options,
                               Failures& failures);

struct Drawable {
    Genome genome;
    std::string place;  ///< File and line.
};

/// Reads a flame, prints its warnings, refuses what is unsupported and applies the options.
Drawable prepare(const Input& input, const DrawOptions& options);

/// Says so if it falls back to the CPU.
Renderer make_renderer(const RenderOptions& options, bool quiet = false);

}  // namespace flambeau::cli
