// What a render is given besides its flame, and what it reports.
#pragma once

#include <array>
#include <functional>
#include <limits>
#include <memory>
#include <string_view>

#include "rng/engine_kind.h"

namespace flambeau {

inline constexpr u64 no_limit = std::numeric_limits<u64>::max();
inline constexpr double no_time_limit = std::numeric_limits<double>::infinity();

enum class BackendKind : u8 { automatic, cuda, cpu };

/// `automatic` is double where a short pilot shows that single would draw another picture.
enum class Precision : u8 { automatic, float32, float64 };

/// `guided` sends samples towards the view. `automatic` does so where a pilot forecasts that it pays.
enum class Sampling : u8 { automatic, plain, guided };

inline constexpr std::array<std::string_view, 3> sampling_names{"auto", "plain", "guided"};

/// The range of a noise that can be asked for, in 8-bit levels.
inline constexpr double least_noise = 0.01;
inline constexpr double most_noise = 50;

/// What a pilot has learned about a view, or that the view is to be sampled plainly.
struct Guide;

/// On CUDA, whether NVRTC makes a kernel for the flame's variations. Without NVRTC, each is `prebuilt`.
enum class KernelChoice : u8 {
    automatic,  ///< A kernel is made where a forecast says that the picture is then finished sooner.
    prebuilt,
    specialised,
    /// A kernel is made in the background, for later pictures. Their bytes then depend on timing.
    when_ready,
};

/// The CPU's vector instructions. `automatic` is the best that it has, and `baseline` is all that Arm has.
enum class InstructionSet : u8 { automatic, baseline, avx2, avx512 };

/// How samples are plotted. Any way but `usual` is for comparison.
enum class Plotting : u8 {
    usual,
    plain,  ///< Each walker picks its own xforms, and each sample is an atomic addition.
    off,    ///< The picture stays empty.
};

struct RenderOptions {
    BackendKind backend = BackendKind::automatic;
    int device = 0;
    int threads = 0;  ///< The CPU back end uses so many, or with zero one for each core.
    Precision precision = Precision::automatic;
    u64 seed = 0;
    rng::EngineKind engine = rng::EngineKind::mwc;
    bool early_clip = false;
    bool thinning = true;  ///< Lets the GPU plot a weighted share of the samples where the picture is smooth.
    KernelChoice kernel = KernelChoice::automatic;
    Plotting plotting = Plotting::usual;
    InstructionSet instructions = InstructionSet::automatic;

    /// If not zero, a card calls `Progress` about this often. That costs some speed, and changes no byte.
    double progress_seconds = 0;

    Sampling sampling = Sampling::automatic;

    /// If not zero, a whole picture gets the quality that leaves this RMS noise, in 8-bit levels.
    double noise = 0;

    /// If not null, this is used in place of a pilot's, whatever `sampling` says.
    std::shared_ptr<const Guide> guide{};  // NOLINT(readability-redundant-member-init)

    friend bool operator==(const RenderOptions&, const RenderOptions&) = default;
};

/// What a renderer has done since its last `start`.
struct Tally {
    u64 iterations = 0;  ///< The iterations, counted as in flam3, without hidden steps or retries.
    u64 landed = 0;      ///< The samples inside the histogram. With thinning this is an estimate.
    u64 reseeded = 0;    ///< The steps that ended at NaN, or beyond the bound of `Strays`.
    double iterate_seconds = 0;
    double develop_seconds = 0;
    double start_seconds = 0;    ///< The time to flatten the genomes, find memory and get a kernel.
    double density_seconds = 0;  ///< The time of developing that comes before the spatial filter.
    u64 card_bytes = 0;          ///< The memory that the renderer holds on the card.
};

/// A callback that is called now and then with the share that is done. Returning false makes the work throw
/// `Cancelled`.
using Progress = std::function<bool(double)>;

}  // namespace flambeau
