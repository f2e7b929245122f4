// A still or an animation in the render queue, and the file that keeps it. See docs/printing.md.
#pragma once

#include "app/viewer/model/film_job.h"
#include "render/jobs/still.h"

namespace flambeau::viewer {

struct RenderJob {
    enum class State : u8 { queued, paused, done, failed };

    Genome genome;  ///< It has the picture's size and quality.
    jobs::PictureFile out;
    RenderOptions options;  ///< Only those that shape the picture are kept, and not the processor's.
    State state = State::queued;
    std::string error{};  // NOLINT(readability-redundant-member-init): GCC needs it.

    /// For an animation, `genome` is the first flame and the path may be a pattern.
    std::optional<FilmJob> film{};  // NOLINT(readability-redundant-member-init): GCC needs it.

    double iterations() const { return genome.iterations() * (film ? film->frames.count() : 1); }

    /// Gives the film the job's output and its settings.
    jobs::Film with_output(jobs::Film plain) const;

    /// Throws if the file is damaged or of a later format.
    static RenderJob load(const std::filesystem::path& path);
    void save(const std::filesystem::path& path) const;
};

inline constexpr auto job_state_names =
    std::to_array<std::string_view>({"queued", "paused", "done", "failed"});

/// Returns the name in UTF-8 and in lower case, as it can stand in a file's name. It may be empty.
std::string file_name_for(std::string_view flame_name);

/// Returns the path with each flame's number and name before its extension. None is the path of a file that
/// exists, or of one that is `taken`.
std::vector<std::filesystem::path> paths_for(std::span<const Genome> flames,
                                             const std::filesystem::path& path,
                                             const jobs::InputFiles& taken);

}  // namespace flambeau::viewer
