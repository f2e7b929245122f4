#include "app/cli/track_options.h"

#include "app/cli/terminal.h"
#include "base/parse.h"
#include "genome/curve_edits.h"
#include "genome/validate.h"

namespace flambeau::cli {
namespace {

void require_unanimated(const TrackOptions& options, const std::string& path) {
    const auto is_same = [&](const auto& other) { return equals_ignoring_case(other.path, path); };
    if (std::ranges::any_of(options.curves, is_same) || std::ranges::any_of(options.follows, is_same))
        throw BadOption(path + " is given twice, and can have only one --curve or --follow");
}

}  // namespace

void add_curve_option(const Command& command, const std::string& help,
                      const std::function<void(MotionCurve)>& store) {
    command.repeated("--curve", "PATH=FRAME:VALUE,...[,EASING]", help, [store](const std::string& text) {
        try {
            store(parse_typed_curve(text));
        } catch (const GenomeError& error) {
            throw BadOption(error.what());
        }
    });
}

jobs::Tracks TrackOptions::open() const {
    jobs::Tracks tracks = jobs::Tracks::open(curves, audio, follows);
    if (tracks.sound && !tracks.sound->warning.empty()) warn(tracks.sound->warning);
    return tracks;
}

void TrackOptions::add_to(const Command& command) {
    add_curve_option(command,
                     fmt::format("Animate a parameter; may be repeated. The easings are {}. "
                                 "A last word may be repeat or bounce",
                                 join(names_of(Easing{}), ", ")),
                     [this](MotionCurve curve) {
                         require_unanimated(*this, curve.path);
                         curves.push_back(std::move(curve));
                     });
    command.option("--audio", "FILE", "The animation's sound, which gives its length too",
                   [this](const std::string& path) {
                       if (path.empty()) throw BadValue("a sound file");
                       audio = path;
                   });
    command.repeated("--follow", "PATH=LOW-HIGH:MIN:MAX",
                     "Have a parameter follow that band of the sound, in hertz; may be repeated. "
                     ":ATTACK:RELEASE may follow, in milliseconds (default 5:150)",
                     [this](const std::string& text) {
                         try {
                             const jobs::Follow follow = jobs::Follow::parse(text);
                             require_unanimated(*this, follow.path);
                             follows.push_back(follow);
                         } catch (const GenomeError& error) {
                             throw BadOption(error.what());
                         }
                     });
    command.need("--follow", "--audio");
}

}  // namespace flambeau::cli
