// Reading and writing flam3's XML.
#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <vector>

#include "genome/genome.h"

namespace flambeau {

/// Whose meaning a file's attributes have.
enum class Dialect : u8 {
    automatic,  ///< Other programs' features are listed as unsupported.
    flam3,      ///< They are ignored, as flam3 ignores them.
};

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
};

/// The flames of one file. Each is parsed when asked for, so a bad one does not hide the others. Errors
/// begin with `name:line:`.
class FlameFile {
public:
    /// `name` is for messages.
    FlameFile(std::string text, std::string name);

    /// "-" is standard input.
    static FlameFile open(const std::filesystem::path& path);

    const std::string& name() const;
    std::size_t size() const;

    /// The genome has passed `validate`.
    Flame read(std::size_t index, Dialect dialect = Dialect::automatic) const;

private:
    struct Content;
    std::shared_ptr<const Content> content_;
};

/// One `<flame>` element, which reads back as an equal genome.
std::string to_xml(const Genome& genome);

}  // namespace flambeau
