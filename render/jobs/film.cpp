#include "render/jobs/film.h"

#include <fmt/format.h>

#include <algorithm>
#include <deque>
#include <future>

#include "base/digest.h"
#include "base/error.h"
#include "base/files.h"
#include "base/join.h"
#include "base/parse.h"
#include "base/system.h"
#include "render/jobs/number_ranges.h"
#include "render/jobs/pattern.h"
#include "render/jobs/provenance.h"
#include "render/jobs/segmented_video.h"
#include "render/progress.h"

namespace flambeau::jobs {
namespace {

// Returns a digest of all that decides the frames' bytes.
std::string job_of(const Film& film, const Processor& processor, const std::string& identity) {
    const RenderOptions& options = film.settings.render;
    // Frames that were stored before there were these options are of the same job as their defaults.
    const std::string sampling =
        options.sampling == Sampling::automatic && options.noise == 0
            ? ""
            : fmt::format(" {} {}", static_cast<int>(options.sampling), options.noise);
    return digest_of(fmt::format("{} {} {} {} {}{}", settings_identity(film.settings), describe(processor),
                                 static_cast<int>(options.precision), static_cast<int>(options.kernel),
                                 identity, sampling));
}

bool is_first_release_job(const std::string& job, const Film& film, const Processor& processor) {
    return film.first_identity.valid() && job == job_of(film, processor, film.first_identity.get());
}

bool is_own_job(const std::string& job, const Film& film, const Processor& processor) {
    return job == job_of(film, processor, film.identity) || is_first_release_job(job, film, processor);
}

// Another program that is given the pattern would take them for frames of this film. Without `resumes`, a
// range is often one of several that are drawn side by side.
std::string describe_strays(const Film& film) {
    const FrameRange range = film.resumes ? film.frames
                                          : FrameRange{film.timeline.first_frame,
                                                       std::max(film.timeline.last_frame, film.frames.last)};
    std::vector<int> numbers = numbers_present(film.out);
    std::erase_if(numbers, [&](int number) { return number >= range.first && number <= range.last; });
    const auto name = [&](int number) { return numbered(film.out, number).value_or(""); };
    std::vector<std::string> ranges;
    for (const auto [first, last] : ranges_of(numbers))
        ranges.push_back(first == last ? name(first) : fmt::format("{} to {}", name(first), name(last)));
    if (ranges.empty()) return {};
    return fmt::format("{} old frame{} beyond frames {}:{}, and left there: {:.1000}", numbers.size(),
                       numbers.size() == 1 ? " is" : "s are", range.first, range.last, join(ranges, ", "));
}

VideoOptions video_options_of(const Film& film) {
    return {film.fps,
            film.has_10_bits,
            {film.sound, (1.0 * film.frames.first - film.timeline.first_frame) / film.fps,
             film.frames.count() / film.fps}};
}

// Encodes frames while the next are drawn.
class Writer {
public:
    Writer(const Film& film, Processor processor)
        : film_(film), processor_(std::move(processor)), job_(job_of(film, processor_, film.identity)) {
        const Genome genome = film.timeline.at(film.frames.first);
        const std::filesystem::path first = path_of(film.frames.first);
        if (is_video_path(film.out) && !film.segment_folder.empty()) {
            // Another processor may go on with the video.
            segments_.emplace(
                film.out, film.segment_folder,
                digest_of(fmt::format("{} {} {} {} {}", job_of(film, {}, film.identity), film.fps,
                                      film.has_10_bits, film.frames.first, film.frames.last)),
                video_options_of(film));
            frames_kept_ = segments_->frames_kept();
            return;
        }
        if (is_video_path(film.out)) {
            video_.emplace(film.out, genome.camera.size[0], genome.camera.size[1], film.settings.format,
                           video_options_of(film));
            return;
        }
        check_image_format(first, genome.camera.size[0], genome.camera.size[1], film.settings.format);
        make_folder_for(first);
        check_writable(first);
    }

    bool has(int frame) const {
        if (segments_) return (frame - film_.frames.first) / film_.frames.step < frames_kept_;
        if (!film_.resumes) return false;
        const std::optional<FrameMark> mark = read_mark(path_of(frame));
        return mark && mark->frame == frame &&
               (mark->job == job_ || is_first_release_job(mark->job, film_, processor_));
    }

    void add(int frame, Picture picture) {
        // Video frames must arrive in order.
        wait_for_all_but(video_ || segments_ ? 0 : std::min(available_cores(), 16) - 1);
        writes_.push_back(std::async(std::launch::async, [this, frame, own = std::move(picture)] {
            if (video_) {
                video_->write(own.image);
            } else if (segments_) {
                segments_->write(own.image);
            } else {
                make_folder_for(path_of(frame));
                write_picture(path_of(frame), own, film_.settings, FrameMark{frame, job_});
            }
        }));
    }

    void finish() {
        wait_for_all_but(0);
        if (video_) video_->finish();
        if (segments_) segments_->finish();
    }

    void keep_frames() {
        if (!segments_) return;
        SegmentedVideo& segments = *segments_;
        wait_for_all_but(0);
        segments.end_segment();
    }

private:
    std::filesystem::path path_of(int frame) const { return numbered(film_.out, frame).value_or(film_.out); }

    // A folder that cannot be made is reported on writing.
    static void make_folder_for(const std::filesystem::path& path) {
        std::error_code error;
        std::filesystem::create_directories(path.parent_path(), error);
    }

    void wait_for_all_but(int count) {
        for (; std::ssize(writes_) > count; writes_.pop_front()) writes_.front().get();
    }

    const Film& film_;
    Processor processor_;
    std::string job_;
    std::optional<VideoWriter> video_;
    std::optional<SegmentedVideo> segments_;
    int frames_kept_ = 0;
    std::deque<std::future<void>> writes_;
};

}  // namespace

void check_output(const Film& film) {
    if (film.resumes && lower_case(std::filesystem::path(film.out).extension().string()) != ".png")
        throw Error(film.out + ": --resume needs numbered PNG files, which record their job");
    if (is_video_path(film.out)) {
        if (film.shard.count > 1) throw Error(film.out + ": --shard needs numbered pictures, not a video");
        check_video_format(film.out, film.settings.format, video_options_of(film));
    } else if (film.has_10_bits) {
        throw Error(film.out + ": only a .mp4, .webm or .mov file has 10 bits: give pictures 16");
    } else if (film.frames.count() > 1 && !numbered(film.out, 0)) {
        throw Error(film.out +
                    ": give a pattern with a frame number, such as out/%05d.png, or a .mp4, .webm, .mov or "
                    ".gif file");
    }
    InputFiles inputs = film.inputs;
    inputs.add(film.sound, "the sound");
    if (is_video_path(film.out) || !numbered(film.out, 0)) {
        inputs.check(film.out);
        return;
    }
    for (const int frame : numbers_present(film.out)) {
        if (frame >= film.frames.first && frame <= film.frames.last)
            inputs.check(numbered(film.out, frame).value_or(""));
    }
}

FilmReport make_film(const Film& given, Renderer& renderer, const Progress& progress,
                     const std::function<void()>& on_kept) {
    check_output(given);
    Film film = given;
    film.settings.format = frame_format_for(film.out, film.settings.format);
    Writer writer(film, renderer.choices().processor);
    FilmReport report;
    if (!is_video_path(film.out)) report.strays = describe_strays(film);
    const auto is_wanted = [&](int frame) {
        if (!film.shard.has(frame / film.frames.step)) return false;
        const bool is_done = writer.has(frame);
        report.kept += is_done ? 1 : 0;
        if (is_done && on_kept) on_kept();
        return !is_done;
    };
    const auto deliver = [&](int frame, Picture picture) {
        for (const std::string& why :
             {explain_grid(picture.genome), explain_emptiness(picture.genome, picture.tally)}) {
            if (!why.empty() && report.warning.empty())
                report.warning = fmt::format("frame {}: {}", frame, why);
        }
        writer.add(frame, std::move(picture));
        ++report.drawn;
    };
    try {
        draw_frames(film.timeline, film.frames, is_wanted, renderer, film.settings, deliver, progress);
    } catch (const FrameError& error) {
        writer.keep_frames();
        throw Error(fmt::format("{}: {}", film.source, error.what()));
    } catch (const Cancelled&) {
        writer.keep_frames();
        throw;
    }
    writer.finish();
    return report;
}

bool has_frame(const Film& film, const std::string& pattern, int frame) {
    const std::string path = numbered(pattern, frame).value_or(pattern);
    const std::optional<FrameMark> mark = read_mark(path);
    if (!mark || mark->frame != frame) return false;
    const std::optional<Plan> plan = read_plan(path);
    return plan && is_own_job(mark->job, film, plan->processor);
}

void encode_film(const Film& given, const std::string& pattern, const Progress& progress) {
    if (!numbered(pattern, 0))
        throw Error(pattern + ": give a pattern with a frame number, such as out/%05d.png");
    Film film = given;
    for (const int frame : numbers_present(pattern))
        film.inputs.add(numbered(pattern, frame).value_or(""), "the frame");
    check_video_format(film.out, film.settings.format, video_options_of(film));
    check_output(film);
    // The frames may have either depth.
    int& bits = film.settings.format.bits;
    if (!has_frame(film, pattern, film.frames.first)) bits = bits == 8 ? 16 : 8;
    const Genome genome = film.timeline.at(film.frames.first);
    VideoWriter video(film.out, genome.camera.size[0], genome.camera.size[1], film.settings.format,
                      video_options_of(film));
    for (int index = 0; index < film.frames.count(); ++index) {
        report_progress(progress, index);
        const int frame = film.frames[index];
        const std::string path = numbered(pattern, frame).value_or(pattern);
        if (!has_frame(film, pattern, frame)) {
            throw Error(
                fmt::format("{}: frame {} is missing, damaged, or of other flames or options", path, frame));
        }
        video.write(read_image(path, film.settings.format));
    }
    video.finish();
}

}  // namespace flambeau::jobs
