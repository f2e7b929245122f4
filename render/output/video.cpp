#include "render/output/video.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "base/error.h"
#include "base/files.h"
#include "base/parse.h"
#include "render/output/ffmpeg.h"

namespace flambeau {
namespace {

struct Codec {
    std::string_view extension;
    std::string_view options, container, sound;
    std::string_view opaque_pixels, deep_pixels, transparent_pixels;
    bool needs_even_size = false;
    std::string_view segment_options{};  // NOLINT(readability-redundant-member-init): GCC needs it.

    bool is_gif() const { return opaque_pixels.empty(); }
};

constexpr auto codecs = std::to_array<Codec>({
    // A slower preset would hold up a card. The adaptive quantiser gives dark, flat areas enough bits to keep
    // their dither. Frames that are stored out of order would overlap the next segment's times.
    {".mp4", "-c:v libx264 -preset faster -crf 16 -aq-mode 3 -aq-strength 1.5", "-movflags +faststart -f mp4",
     "-c:a aac -b:a 256k", "yuv420p", "yuv420p10le", "", true, "-bf 0 -x264-params stitchable=1"},
    {".webm", "-c:v libvpx-vp9 -crf 20 -b:v 0 -row-mt 1 -cpu-used 3", "-f webm", "-c:a libopus -b:a 160k",
     "yuv420p", "yuv420p10le", "yuva420p"},
    {".mov", "-c:v prores_ks -profile:v 4444", "-f mov", "-c:a pcm_s24le", "yuv444p10le", "yuv444p10le",
     "yuva444p10le"},
    // Each frame has its own palette, since one for the whole would hold every frame in memory.
    {".gif", "-vf split[a][b];[a]palettegen=stats_mode=single[p];[b][p]paletteuse=new=1", "-loop 0 -f gif",
     "", "", "", ""},
});

const Codec* codec_of(const std::filesystem::path& path) {
    const auto* const found =
        std::ranges::find(codecs, lower_case(path.extension().string()), &Codec::extension);
    return found == codecs.end() ? nullptr : found;
}

// Returns the stretch without loss, or null if the video is silent.
std::unique_ptr<Child> decode_soundtrack(const Soundtrack& sound, const Codec& codec) {
    if (sound.file.empty() || codec.sound.empty()) return nullptr;
    // Padding comes before trimming, since the video may begin after the sound's end.
    return decode_sound(
        sound.file,
        fmt::format("aformat=channel_layouts=mono|stereo,apad,atrim=start={:.6f}:duration={:.6f},"
                    "asetpts=N/SR/TB",
                    sound.start, sound.seconds),
        "-c:a flac -compression_level 0 -f flac");
}

// Tells ffmpeg where the pictures come from, and how to encode them.
struct PictureStream {
    FfmpegCommand input;
    std::string encoding;
};

PictureStream raw_pictures(const std::filesystem::path& path, const Image& shape,
                           const VideoOptions& options) {
    check_video_format(path, shape.format, options);
    const Codec& codec = *codec_of(path);
    const bool transparent = shape.format.transparent;
    constexpr std::array inputs{"rgb24", "rgba", "rgb48le", "rgba64le"};
    PictureStream stream{
        {}, fmt::format("{} {}", codec.options, options.is_segment ? codec.segment_options : "")};
    stream.input.add(fmt::format("-f rawvideo -pix_fmt {} -s {}x{} -framerate {} -i pipe:0",
                                 inputs.at((shape.format.bits == 16 ? 2 : 0) + (transparent ? 1 : 0)),
                                 shape.width, shape.height, options.fps));
    if (codec.is_gif()) return stream;
    // ffmpeg would convert by BT.601 whatever the tags say. The pixels are sRGB. It dithers those of 16 bits
    // with a fixed pattern, of which the encoders keep more than they do of noise.
    const std::string_view opaque = options.has_10_bits ? codec.deep_pixels : codec.opaque_pixels;
    stream.encoding += fmt::format(
        " -vf {}scale=out_color_matrix=bt709:out_range=tv:flags=accurate_rnd+full_chroma_int,format={},"
        "setparams=colorspace=bt709:color_primaries=bt709:color_trc=iec61966-2-1:range=tv"
        " -colorspace bt709 -color_primaries bt709 -color_trc iec61966-2-1 -color_range tv",
        codec.needs_even_size ? "pad=ceil(iw/2)*2:ceil(ih/2)*2," : "",
        transparent ? codec.transparent_pixels : opaque);
    return stream;
}

// An ffmpeg that writes a video's draft.
class Encoding {
public:
    Encoding(const std::filesystem::path& path, const PictureStream& pictures, const Soundtrack& sound)
        : name_(path.string()),
          draft_(path, Draft::Kind::exclusive),
          sound_(decode_soundtrack(sound, *codec_of(path))),
          ffmpeg_(command_for(pictures, *codec_of(path)), name_, Child::Messages::kept) {}

    const std::string& name() const { return name_; }
    void send(std::span<const u8> bytes) { ffmpeg_.send(bytes); }

    void finish() {
        ffmpeg_.finish();
        // Some versions end with status 0 after a write has failed, as on a full disk.
        const std::string messages = ffmpeg_.messages();
        for (const std::string_view line : split(messages, "\n")) {
            if (lower_case(line).find("error") != std::string::npos)
                throw Error(fmt::format("{}: ffmpeg failed: {:.500}", name_, line));
        }
        if (std::filesystem::is_empty(draft_.path())) throw Error(name_ + ": ffmpeg wrote nothing");
        draft_.commit();
    }

private:
    std::vector<std::string> command_for(const PictureStream& pictures, const Codec& codec) const {
        FfmpegCommand command = pictures.input;
        if (sound_) {
            command.add("-f flac");
            command.add_input(sound_->output_path());
            command.add(codec.sound);
        }
        command.add(fmt::format("-xerror {} {}", pictures.encoding, codec.container));
        command.add_file(draft_.path());
        return std::move(command.words);
    }

    std::string name_;
    Draft draft_;
    std::unique_ptr<Child> sound_;
    Child ffmpeg_;
};

}  // namespace

bool is_video_path(const std::filesystem::path& path) {
    return codec_of(path) != nullptr;
}

bool holds_sound(const std::filesystem::path& path) {
    return is_video_path(path) && !codec_of(path)->sound.empty();
}

PixelFormat frame_format_for(const std::filesystem::path& path, PixelFormat format) {
    if (is_video_path(path) && !codec_of(path)->is_gif()) format.bits = 16;
    return format;
}

void check_video_format(const std::filesystem::path& path, PixelFormat format, const VideoOptions& options) {
    const Codec* const codec = codec_of(path);
    if (codec == nullptr) throw Error(path.string() + ": unknown extension: use .mp4, .webm, .mov or .gif");
    if (format.transparent && codec->transparent_pixels.empty())
        throw Error(path.string() + ": this format cannot hold transparency: use .webm or .mov");
    if (options.has_10_bits && codec->is_gif())
        throw Error(path.string() + ": a GIF cannot hold 10 bits: use .mp4, .webm or .mov");
    if (options.has_10_bits && format.transparent && !codec->transparent_pixels.ends_with("10le"))
        throw Error(path.string() + ": this format cannot hold transparency with 10 bits: use .mov");
    if (codec->is_gif() && options.fps > 50) {
        throw Error(
            path.string() +
            ": browsers slow down a GIF of more than 50 frames a second: lower --fps, or use .mp4 or .webm");
    }
}

struct VideoWriter::State {
    State(const std::filesystem::path& path, Image frame_shape, const VideoOptions& options)
        : shape(std::move(frame_shape)), encoding(path, raw_pictures(path, shape, options), options.sound) {}

    Image shape;
    Encoding encoding;
};

VideoWriter::VideoWriter(const std::filesystem::path& path, int width, int height, PixelFormat format,
                         const VideoOptions& options)
    : state_(std::make_unique<State>(path, Image{width, height, format, {}}, options)) {}

VideoWriter::~VideoWriter() = default;

void VideoWriter::write(const Image& frame) {
    if (Image{frame.width, frame.height, frame.format, {}} != state_->shape)
        throw Error(state_->encoding.name() + ": a frame has another size or format");
    state_->encoding.send(frame.bytes);
}

void VideoWriter::finish() {
    state_->encoding.finish();
}

void join_segments(const std::filesystem::path& path, const std::filesystem::path& folder,
                   std::span<const VideoSegment> segments, const VideoOptions& options) {
    check_video_format(path, {}, options);
    // A segment's own length is rounded, which would add up.
    std::string list;
    for (const auto& [name, frames] : segments)
        list += fmt::format("file {}\nduration {:.6f}\n", name, frames / options.fps);
    write_file(folder / "list", list);
    const Codec& codec = *codec_of(path);
    PictureStream stream{{}, std::string(codec.is_gif() ? codec.options : "-c:v copy")};
    stream.input.add(codec.is_gif() ? fmt::format("-r {} -f concat", options.fps)
                                    : "-f concat -auto_convert 0");
    stream.input.add_input(folder / "list");
    Encoding(path, stream, options.sound).finish();
}

}  // namespace flambeau
