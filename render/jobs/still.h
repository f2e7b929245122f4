// A still as a whole job: from a genome to its file, in as many parts as memory needs, and with a checkpoint,
// a time limit or a shard if it is given one. None of those changes the samples of a finished picture.
#pragma once

#include <span>

#include "base/error.h"
#include "render/jobs/picture.h"
#include "render/shard.h"

namespace flambeau::jobs {

// NOLINTBEGIN(readability-redundant-member-init): without them GCC warns of members that are left out.
struct PictureFile {
    std::filesystem::path path;  ///< Its extension picks the encoder.
    PixelFormat format{};
    double dpi = 0;  ///< The dots an inch to record, or zero for none.
};

struct Still {
    Genome genome;
    PictureFile out;
    u64 memory = no_limit;  ///< The host and the card may each give so many bytes, or what they have free.
    double time_limit = no_time_limit;   ///< Sampling may take so many seconds.
    std::filesystem::path checkpoint{};  ///< The samples are saved there, and those that are there are kept.
    double save_every = 300;             ///< So many seconds pass between saves.
    std::optional<Shard> shard{};        ///< Only this shard's checkpoint is made, and no picture.
    std::string source{};                ///< Errors of drawing begin with this, such as the flame's file.

    /// Whether the picture is written before a new checkpoint's last save, where one histogram has all the
    /// samples. The picture then comes sooner, and `on_sampled` is called last.
    bool is_saved_last = false;
};

/// How a picture is divided, and the memory that the process needs for one part.
struct PartSizes {
    int count = 1;
    int rows = 0;
    u64 host_bytes = 0, card_bytes = 0;
};

struct CheckpointStatus {
    std::filesystem::path path;
    Plan plan;  ///< The plan by which its samples were made.
    int percent_done = 0;
    bool is_complete = false;
};

/// The callbacks of a still, which are called in this order. Any may be left empty.
struct StillListener {
    /// The samples of a checkpoint are about to be made, in these parts.
    std::function<void(const CheckpointStatus&, const PartSizes&)> on_sampling{};

    /// A checkpoint is ready to be developed or merged. Only a time limit leaves one incomplete.
    std::function<void(const CheckpointStatus&)> on_sampled{};

    /// The picture is about to be made, in these parts.
    std::function<void(const PartSizes&)> on_drawing{};

    /// Progress runs from 0 to 1 for a checkpoint's samples, and again for the picture. If it asks to stop, a
    /// checkpoint is saved first. It stays at 0 during the trials for a noise, which leave nothing to save.
    Progress progress{};

    /// The picture's file is complete.
    std::function<void()> on_written{};
};
// NOLINTEND(readability-redundant-member-init)

struct StillReport {
    Genome genome;  ///< The genome, with the quality and the passes that were reached.
    Tally tally;    ///< The tally, which counts the iterations of one part.
    Plan plan;
};

/// Returns the options with each automatic choice made as it was for the checkpoint, if there is one. A
/// renderer with them goes on to the bytes of an unbroken run, where this machine can.
RenderOptions resuming(const std::filesystem::path& checkpoint, const RenderOptions& options);

/// Renders stills, and keeps its back end and its buffers from one still to the next.
class StillRenderer {
public:
    /// Throws if the back end asked for is not there.
    explicit StillRenderer(const RenderOptions& options = {});
    StillRenderer(StillRenderer&&) noexcept;
    StillRenderer& operator=(StillRenderer&&) noexcept;
    ~StillRenderer();

    /// These apply to the stills that are rendered from now on.
    void set_precision(Precision precision);
    void set_guide(std::shared_ptr<const Guide> guide);

    /// Why the automatic choice was not CUDA. It is empty if it was, or if there was no choice.
    const std::string& fallback_reason() const;

    Processor processor() const;

    /// Renders the still and returns its report, or nothing for a shard.
    std::optional<StillReport> render(const Still& given, const StillListener& listener = {});

    /// Adds the checkpoints of all of a still's shards, and writes its picture.
    StillReport merge(std::span<const std::filesystem::path> checkpoints, const PictureFile& given,
                      u64 memory = no_limit, const StillListener& listener = {});

private:
    std::unique_ptr<Pipeline> pipeline_;
};

}  // namespace flambeau::jobs
