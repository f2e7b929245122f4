#include "render/jobs/sound.h"

#include <fmt/format.h>

#include "base/child.h"
#include "base/error.h"
#include "base/files.h"
#include "render/output/ffmpeg.h"

namespace flambeau::jobs {

Sound Sound::open(const std::filesystem::path& path) {
    // The video reads the file a second time, so a stream will not do.
    if (std::error_code error; path == "-" || (exists(path, error) && !is_regular_file(path, error)))
        throw Error(path.string() + ": the sound must be a regular file");
    if (FileReader(path).size() == 0) throw Error(path.string() + ": the sound file is empty");
    constexpr int most_seconds = most_hours * 3600;
    FfmpegCommand command;
    command.add_input(path);
    // It stops at damage, as it would in making the video.
    command.add(fmt::format("-xerror -map 0:a:0 -af asetpts=N/SR/TB -t {} -ac 2 -ar {} -f s16le pipe:1",
                            most_seconds + 1, rate));
    Child ffmpeg(command.words, path.string() + ": no sound can be read from it",
                 Child::Messages::kept_with_output);
    ffmpeg.finish();
    if (const std::string messages = ffmpeg.messages(); !messages.empty())
        throw Error(
            fmt::format("{}: the sound is damaged: {:.300}", path.string(), split(messages, "\n")[0]));
    const std::size_t count = ffmpeg.output_size() / sizeof(Sample);
    if (count == 0) throw Error(path.string() + ": the sound has no samples");
    if (count > std::size_t{most_seconds} * rate)
        throw Error(fmt::format("{}: the sound is over the limit of {} hours", path.string(), most_hours));
    Sound sound{path, std::vector<Sample>(count)};
    ffmpeg.read_output(std::as_writable_bytes(std::span(sound.samples)));
    return sound;
}

}  // namespace flambeau::jobs
