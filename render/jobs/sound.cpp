#include "render/jobs/sound.h"

#include <fmt/format.h>

#include "base/error.h"
#include "base/files.h"
#include "base/parse.h"
#include "render/output/ffmpeg.h"

namespace flambeau::jobs {

Sound Sound::open(const std::filesystem::path& path) {
    // The video reads the file a second time, so a stream will not do.
    if (std::error_code error; path == "-" || (exists(path, error) && !is_regular_file(path, error)))
        throw Error(path.string() + ": the sound must be a regular file");
    if (FileReader(path).size() == 0) throw Error(path.string() + ": the sound file is empty");
    constexpr int most_seconds = most_hours * 3600;
    const std::unique_ptr<Child> ffmpeg = decode_sound(
        path, fmt::format("atrim=duration={}", most_seconds + 1), fmt::format("-ac 2 -ar {} -f s16le", rate));
    const std::size_t count = ffmpeg->output_size() / sizeof(Sample);
    if (count == 0) throw Error(path.string() + ": the sound has no samples");
    if (count > std::size_t{most_seconds} * rate)
        throw Error(fmt::format("{}: the sound is over the limit of {} hours", path.string(), most_hours));
    Sound sound{path, std::vector<Sample>(count), {}};
    ffmpeg->read_output(std::as_writable_bytes(std::span(sound.samples)));
    if (const std::string messages = ffmpeg->messages(); !trimmed(messages).empty()) {
        sound.warning = fmt::format("{}: a part of the file was passed over: {:.300}", path.string(),
                                    split(messages, "\n")[0]);
    }
    return sound;
}

}  // namespace flambeau::jobs
