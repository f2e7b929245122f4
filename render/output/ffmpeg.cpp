#include "render/output/ffmpeg.h"

#include <fmt/format.h>

#include "base/parse.h"

namespace flambeau {

void FfmpegCommand::add(std::string_view options) {
    for (const std::string_view word : split(options)) words.emplace_back(word);
}

void FfmpegCommand::add_input(const std::filesystem::path& path) {
    // A playlist could otherwise have ffmpeg fetch what it names.
    add("-protocol_whitelist file -i");
    add_file(path);
}

void FfmpegCommand::add_file(const std::filesystem::path& path) {
    // The prefix keeps a name from being read as an option or a protocol.
    words.push_back("file:" + path.string());
}

std::unique_ptr<Child> decode_sound(const std::filesystem::path& path, std::string_view filters,
                                    std::string_view format) {
    FfmpegCommand command;
    command.add_input(path);
    // Times are counted in samples, so that the analysis and the video agree whatever the file's own say.
    command.add(fmt::format(
        "-map 0:a:0? -vn -sn -dn -map_metadata -1 -map_chapters -1 -af asetpts=N/SR/TB,{} {} pipe:1", filters,
        format));
    auto ffmpeg =
        std::make_unique<Child>(std::move(command.words), path.string() + ": no sound can be read from it",
                                Child::Messages::kept_with_output);
    ffmpeg->finish();
    return ffmpeg;
}

}  // namespace flambeau
