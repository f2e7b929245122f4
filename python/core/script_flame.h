// A flame that a script holds, with what is known of where it came from.
#pragma once

#include <set>

#include "app/cli/inputs.h"
#include "genome/layers.h"

namespace flambeau::python {

struct FlameOrigin {
    std::string name = "<flame>";         ///< Messages call the file this.
    std::filesystem::path path;           ///< It is absolute, or empty for a flame that no file holds.
    std::optional<std::string> settings;  ///< Those of a picture, as in `cli::Input`.
    std::optional<FlameFile> file;        ///< It has what lay around the flame.

    /// The files of the flames that this one was bred or interpolated from.
    std::set<std::filesystem::path> ancestors;

    /// Returns those, and its own file.
    std::set<std::filesystem::path> paths() const;
};

/// Every member checks its indices, so no call can reach past a list.
struct ScriptFlame {
    Flame flame;
    FlameOrigin origin;
    bool is_quality_chosen = false;

    /// Whether parts that may be unsupported have come or gone since `flame.unsupported` was made.
    bool has_moved_unsupported = false;

    ScriptFlame() = default;
    explicit ScriptFlame(Genome genome);

    Genome& genome() { return flame.genome; }
    const Genome& genome() const { return flame.genome; }

    /// A job works on a copy, since other threads may edit the flame meanwhile.
    ScriptFlame snapshot() const { return *this; }

    bool may_have_unsupported() const { return has_moved_unsupported || !flame.unsupported.empty(); }

    /// Returns the flame as the command line's code takes it. Throws if it cannot be drawn.
    cli::Input input() const;

    /// Reads the flame's own XML, even if it cannot be drawn yet.
    Flame read_again(const std::string& xml) const;

    /// Adds the files that it came from, which its picture must not replace.
    void add_files_to(jobs::InputFiles& files) const;

    /// Returns the folder in which it finds the files that it names, if it has one.
    std::optional<std::filesystem::path> folder() const;

    /// Brings a layer to the front for as long as the result lives.
    LayerInFront in_front(std::size_t layer);

    /// These work on the layer that is in front.
    Xform& xform(XformList list, std::size_t index);
    void insert_xform(XformList list, std::size_t index, Xform added);
    void erase_xform(XformList list, std::size_t index);

    void add_layer(Layer added);
    void erase_layer(std::size_t index);
};

std::vector<std::array<double, 4>> channels_of(const Palette& palette);

}  // namespace flambeau::python
