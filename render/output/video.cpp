#include "render/output/video.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "base/child.h"
#include "base/error.h"
#include "base/files.h"
#include "base/parse.h"

namespace flambeau {
namespace {

struct Codec {
    std::string_view extension;
    std::string_view options;  // No option holds a space of its own.
    std::string_view opaque_pixels, transparent_pixels;
    bool needs_even_size;
};

constexpr auto codecs = std::to_array<Codec>({
    {".mp4", "-c:v libx264 -crf 16 -movflags +faststart -f mp4", "yuv420p", "", true},
    {".webm", "-c:v libvpx-vp9 -crf 20 -b:v 0 -row-mt 1 -cpu-used 3 -f webm", "yuv420p", "yuva420p", false},
    {".mov", "-c:v prores_ks -profile:v 4444 -f mov", "yuv444p10le", "yuva444p10le", false},
    // Each frame has its own palette, since one for the whole would hold every frame in memory.
    {".gif", "-vf split[a][b];[a]palettegen=stats_mode=single[p];[b][p]paletteuse=new=1 -loop 0 -f gif", "",
     "", false},
});

const Codec* codec_of(const std::filesystem::path& path) {
    const auto* const found =
        std::ranges::find(codecs, lower_case(path.extension().string()), &Codec::extension);
    return found == codecs.end() ? nullptr : found;
}

std::vector<std::string> command_for(const std::filesystem::path& path, const Image& shape, double rate,
                                     const std::filesystem::path& draft) {
    check_video_format(path, shape.format, rate);
    const Codec* const codec = codec_of(path);
    const bool transparent = shape.format.transparent;
    constexpr std::array inputs{"rgb24", "rgba", "rgb48le", "rgba64le"};
    std::string options = fmt::format(
        "ffmpeg -v level+error -xerror -y -f rawvideo -pix_fmt {} -s {}x{} -framerate {} -i pipe:0 {}",
        inputs.at((shape.format.bits == 16 ? 2 : 0) + (transparent ? 1 : 0)), shape.width, shape.height, rate,
        codec->options);
    if (!codec->opaque_pixels.empty()) {
        // ffmpeg would convert by BT.601 whatever the tags say. The pixels are sRGB.
        options += fmt::format(
            " -vf {}scale=out_color_matrix=bt709:out_range=tv:flags=accurate_rnd+full_chroma_int,format={},"
            "setparams=colorspace=bt709:color_primaries=bt709:color_trc=iec61966-2-1:range=tv"
            " -colorspace bt709 -color_primaries bt709 -color_trc iec61966-2-1 -color_range tv",
            codec->needs_even_size ? "pad=ceil(iw/2)*2:ceil(ih/2)*2," : "",
            transparent ? codec->transparent_pixels : codec->opaque_pixels);
    }
    const std::vector<std::string_view> words = split(options);
    std::vector<std::string> command(words.begin(), words.end());
    // The prefix keeps a folder's name from being read as an option or a protocol.
    command.push_back("file:" + draft.string());
    return command;
}

}  // namespace

bool is_video_path(const std::filesystem::path& path) {
    return codec_of(path) != nullptr;
}

void check_video_format(const std::filesystem::path& path, PixelFormat format, double frames_per_second) {
    const Codec* const codec = codec_of(path);
    if (codec == nullptr) throw Error(path.string() + ": unknown extension: use .mp4, .webm, .mov or .gif");
    if (format.transparent && codec->transparent_pixels.empty())
        throw Error(path.string() + ": this format cannot hold transparency: use .webm or .mov");
    if (codec->extension == ".gif" && frames_per_second > 50) {
        throw Error(
            path.string() +
            ": browsers slow down a GIF of more than 50 frames a second: lower --fps, or use .mp4 or .webm");
    }
}

struct VideoWriter::State {
    State(const std::filesystem::path& target, Image frame_shape, double rate)
        : path(target),
          shape(std::move(frame_shape)),
          draft(target, Draft::Kind::exclusive),
          ffmpeg(command_for(target, shape, rate, draft.path()), target.string(), Child::Messages::kept) {}

    std::filesystem::path path;
    Image shape;
    Draft draft;
    Child ffmpeg;
};

VideoWriter::VideoWriter(const std::filesystem::path& path, int width, int height, PixelFormat format,
                         double frames_per_second)
    : state_(std::make_unique<State>(path, Image{width, height, format, {}}, frames_per_second)) {}

VideoWriter::~VideoWriter() = default;

void VideoWriter::write(const Image& frame) {
    if (Image{frame.width, frame.height, frame.format, {}} != state_->shape)
        throw Error(state_->path.string() + ": a frame has another size or format");
    state_->ffmpeg.send(frame.bytes);
}

void VideoWriter::finish() {
    state_->ffmpeg.finish();
    // Some versions end with status 0 after a write has failed, as on a full disk.
    const std::string messages = state_->ffmpeg.messages();
    for (const std::string_view line : split(messages, "\n")) {
        if (lower_case(line).find("error") != std::string::npos)
            throw Error(fmt::format("{}: ffmpeg failed: {:.500}", state_->path.string(), line));
    }
    if (std::filesystem::is_empty(state_->draft.path()))
        throw Error(state_->path.string() + ": ffmpeg wrote nothing");
    state_->draft.commit();
}

}  // namespace flambeau
