// The choices that a render makes for itself. With its flame and its options, they decide its bytes.
#pragma once

#include <string>
#include <string_view>

#include "render/options.h"

namespace flambeau {

/// How a card's kernel comes by its variations.
enum class KernelBinding : u8 {
    inlined,      ///< It has flam3's and the renderer's own, for flat walkers in single precision with MWC.
    linked,       ///< It calls any variation by its address.
    specialised,  ///< NVRTC compiles it for the flame.
};

// NOLINTBEGIN(readability-redundant-member-init): without them GCC warns of members that are left out.
struct Processor {
    BackendKind backend = BackendKind::cpu;
    InstructionSet instructions = InstructionSet::automatic;  ///< A card leaves this `automatic`.
    std::string card{};                                       ///< The card's model, or empty for the CPU.

    friend bool operator==(const Processor&, const Processor&) = default;
};
// NOLINTEND(readability-redundant-member-init)

struct Plan {
    Processor processor;
    KernelBinding binding = KernelBinding::inlined;  ///< Only a card has a kernel.
    bool is_dealt = false;                           ///< A kernel that is not dealt is sorted.
    Precision precision = Precision::float32;
    int parts = 1;
    int shards = 1;
    bool is_guided = false;
    int boost_bits = 0;  ///< A typical guided sample counts as 2^-`boost_bits` of a plain one.
    double noise = 0;    ///< The noise that was asked for, or zero.
    double quality = 0;  ///< The quality that a pilot found for that noise.

    friend bool operator==(const Plan&, const Plan&) = default;
};

/// Returns "baseline", "AVX2" or "AVX-512".
std::string_view name_of(InstructionSet instructions);

/// Returns words such as "cpu, AVX2" or "cuda, NVIDIA H100".
std::string describe(const Processor& processor);

/// Returns words such as "cuda, NVIDIA H100, linked dealt kernel, single precision, 4 parts".
std::string describe(const Plan& plan);

}  // namespace flambeau
