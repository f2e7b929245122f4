// The options that several commands share.
#pragma once

#include <array>
#include <optional>
#include <string>

#include "app/cli/command.h"
#include "genome/formats/flame_file.h"
#include "genome/palettes/palette_file.h"
#include "genome/parameters.h"
#include "render/jobs/input_files.h"
#include "render/renderer.h"

namespace flambeau::cli {

inline constexpr const char* flame_files_help =
    "Flame files, Chaotica's .chaos, cuburn's JSON, or PNGs and JPEGs with a genome; - is standard input";

struct ReadOptions {
    std::optional<std::size_t> index;
    Dialect dialect = Dialect::automatic;
    CuburnProfile profile;
    std::filesystem::path profile_file;

    void add_to(const Command& app);

    /// Lets `--fps` and `--loop-frames` overrule the profile.
    void retime(std::optional<double> fps, std::optional<int> loop_frames);
};

enum class Denoising : u8 { own, estimator, bilateral, off };

/// These options take the place of a flame's own settings.
struct GenomeOptions {
    std::optional<std::array<int, 2>> size;
    std::optional<double> quality;
    std::optional<int> supersample;
    Denoising denoising = Denoising::own;
    std::vector<NamedPalette> palettes;  ///< The first palette is used.
    std::filesystem::path palette_file;
    std::vector<Assignment> assignments;  ///< They follow the other options, except `curves` and `size`.
    MotionCurves curves;                  ///< The flame keeps these. `add_to` has no option for them.

    void add_to(const Command& app);

    /// Passes over an assignment for which the genome has no place, as an edited flame may have none. It must
    /// be called only once for a genome, since `size` changes the scale that an assignment gives.
    void apply_to(Genome& genome) const;

    /// Throws, naming `place`, if an assignment has no place or the genome can then not be drawn.
    void apply_checked(Genome& genome, const std::string& place) const;

    /// Tells whether `--quality` or `--set` gives the quality.
    bool gives_quality() const;

    /// Returns a text that differs whenever what the options do to a genome does.
    std::string identity() const;
};

/// Lists the flames' files, and those that the options name.
jobs::InputFiles input_files(const std::vector<std::string>& files, const ReadOptions& read,
                             const GenomeOptions& changes);

/// Adds `--backend`, `--device` and `--threads`.
void add_processor_options(const Command& app, RenderOptions& render);

struct DrawOptions {
    ReadOptions read;
    GenomeOptions changes;
    RenderOptions render;
    bool allow_missing = false;

    void add_to(const Command& app);
};

}  // namespace flambeau::cli
