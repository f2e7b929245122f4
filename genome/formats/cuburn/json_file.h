#pragma once

#include "genome/formats/cuburn/playback.h"
#include "genome/formats/format_reader.h"

namespace flambeau::cuburn {

/// Reads a file of cuburn's JSON. Each flame is the start of a node's loop, an edge or an animation.
class JsonFile final : public formats::FormatReader {
public:
    explicit JsonFile(formats::FileText json)
        : FormatReader(std::move(json)), flock_(file().text, file().name, file().folder) {}

    std::size_t size() const override { return flock_.size(); }

    Flame read(std::size_t index, Dialect /*dialect*/) const override {
        return first_flame(script_of(flock_, index), file().profile);
    }

    std::optional<Timeline> timeline(std::size_t index) const override {
        return timeline_of(script_of(flock_, index), file().profile);
    }

    std::string_view format() const override { return "cuburn's JSON"; }

private:
    Flock flock_;
};

}  // namespace flambeau::cuburn
