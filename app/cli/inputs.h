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
    std::optional<std::string> settings;  ///< A picture's settings, which are empty unless we drew it.
    bool is_quality_chosen = false;       ///< Whether a script has set the flame's quality.

    bool is_own_picture() const { return settings && !settings->empty(); }
};

/// Returns the start of a message about a flame. One that a script has built is on line 0.
std::string place_of(const std::string& file, std::size_t line);

/// Opens flame files, pictures with a genome, and "-".
std::vector<Input> open_inputs(const std::vector<std::string>& paths, const ReadOptions& options,
                               Failures& failures);

struct Drawable {
    Genome genome;
    std::string place;                  ///< The flame's file and line.
    std::vector<std::string> warnings;  ///< Each begins with its place.
    std::string quality_note;           ///< A note for the user, if a preview's quality was raised.
};

/// Reads a flame, refuses what is unsupported and applies the options. It prints nothing.
Drawable prepare_quietly(const Input& input, const DrawOptions& options);

/// Prepares a flame that will be drawn. Apophysis saves the quality of its preview, which is raised unless
/// one is given.
Drawable prepare_for_drawing(const Input& input, const DrawOptions& options);

/// Prints the flame's warnings and its note, and returns it.
Drawable reported(Drawable flame);

/// Returns the number of a batch's pilots that can run side by side.
std::size_t pilots_at_once(const RenderOptions& options);

/// Makes a renderer, and tells the user if it falls back to the CPU.
Renderer make_renderer(const RenderOptions& options, bool quiet = false);

}  // namespace flambeau::cli
