// Reading and writing the XML of flam3 and its successors, and reading cuburn's JSON.
#pragma once

#include <filesystem>
#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "genome/animation/timeline.h"
#include "genome/formats/cuburn_profile.h"

namespace flambeau {

/// Something that would change the picture and is not implemented.
struct Unsupported {
    std::string name;
    bool is_variation;
    std::size_t line;
};

/// A genome and what was learnt in reading it.
struct Flame {
    Genome genome;
    std::string dialect;
    std::size_t line = 0;
    std::vector<Unsupported> unsupported;
    std::vector<std::string> warnings;

    /// Why it cannot be drawn, such as a file that it may not use. It can still be edited and saved.
    std::string problem{};  // NOLINT(readability-redundant-member-init)
};

/// The flames of one file. Each is parsed when asked for, so a bad one does not hide the others. Errors
/// begin with `name:line:`.
class FlameFile {
public:
    /// `name` is for messages.
    FlameFile(std::string text, std::string name);

    /// The profile is for cuburn's JSON, which can then link to no other file.
    FlameFile(std::string text, std::string name, const CuburnProfile& profile);

    /// The flames may use the files in and below that folder.
    FlameFile(std::string text, std::string name, std::optional<std::filesystem::path> folder,
              const CuburnProfile& profile);

    /// Holds one flame that is in memory, for code that takes a file. `read` returns it as it is.
    FlameFile(Flame flame, std::string name);

    /// "-" is standard input. Only cuburn's JSON uses the profile, and may link to other files of its flock.
    static FlameFile open(const std::filesystem::path& path, const CuburnProfile& profile = {});

    const std::string& name() const;
    std::size_t size() const;

    /// The genome has passed `validate`.
    Flame read(std::size_t index, Dialect dialect = Dialect::automatic) const;

    /// Returns the flame's `time`, and reads the whole flame only if it must.
    double time(std::size_t index) const;

    /// Returns false if the flame's text shows, without being read, that it takes the usual part in a
    /// sequence.
    bool may_have_part(std::size_t index) const;

    /// The flame's XML as it stands in the file, or all of the JSON.
    std::string_view source(std::size_t index) const;

    /// Tells whether the file is flam3's XML in any dialect. Other formats are only read.
    bool is_xml() const;

    /// Tells whether the file is cuburn's JSON, of which `read` gives the start of a timeline.
    bool is_cuburns() const;

    /// Returns a cuburn node's loop, an edge or an animation, and nothing for XML.
    std::optional<Timeline> timeline(std::size_t index) const;

    /// What lies around the flames: the root's attributes, comments, text and other elements.
    Extras extras() const;

    /// Whether the flames and what lies around them make one XML document, which needs no mending there.
    bool is_document() const;

    /// The XML with flames replaced by index, and the rest as it was. An index past the end adds one.
    std::string edited(const std::map<std::size_t, Genome>& changes) const;

private:
    struct Content;

    std::shared_ptr<const Content> content_;
};

/// One flame element in the genome's dialect, which reads back as an equal genome. If the genome has a
/// source, it is that text with the genome's edits.
std::string to_xml(const Genome& genome);

/// This also writes out the palette and the files in use, so that reading it takes nothing else.
std::string to_standalone_xml(const Genome& genome);

/// Returns a whole file.
std::string to_xml(std::span<const Genome> genomes, const Extras& extras = {});

/// An `<edit>` element, as flam3 keeps a flame's history, that gives `parent` its credit.
std::string edit_element(std::string_view action, const Genome& parent);

}  // namespace flambeau
