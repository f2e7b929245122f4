#include "app/jobs/film.h"

#include <fmt/format.h>

#include <deque>
#include <future>

#include "base/digest.h"
#include "base/error.h"
#include "base/files.h"
#include "base/parse.h"
#include "base/system.h"
#include "render/output/video.h"

namespace flambeau::jobs {
namespace {

// Of all that decides the frames' bytes.
std::string job_of(const Film& film, const Renderer& renderer) {
    const RenderOptions& options = film.settings.render;
    return digest_of(fmt::format("{} {} {} {} {}", describe(film.settings), renderer.processor(),
                                 static_cast<int>(options.precision), static_cast<int>(options.kernel),
                                 film.identity));
}

// Encodes frames while the next are drawn.
class Writer {
public:
    Writer(const Film& film, std::string job) : film_(film), job_(std::move(job)) {
        const Genome genome = film.timeline.at(film.frames.first);
        const std::filesystem::path first = path_of(film.frames.first);
        if (film.resumes && lower_case(first.extension().string()) != ".png")
            throw Error(film.out + ": --resume needs numbered PNG files, which record their job");
        if (is_video_path(film.out)) {
            video_.emplace(film.out, genome.camera.size[0], genome.camera.size[1], film.settings.format,
                           film.fps);
            return;
        }
        if (film.frames.count() > 1 && !numbered(film.out, 0)) {
            throw Error(film.out +
                        ": give a pattern with a frame number, such as out/%05d.png, or a .mp4, .webm, .mov "
                        "or .gif file");
        }
        check_image_format(first, genome.camera.size[0], genome.camera.size[1], film.settings.format);
        make_folder_for(first);
        check_writable(first);
    }

    bool has(int frame) const { return read_mark(path_of(frame)) == FrameMark{frame, job_}; }

    void add(int frame, Picture picture) {
        // Video frames must arrive in order.
        wait_for_all_but(video_ ? 0 : std::min(available_cores(), 16) - 1);
        writes_.push_back(std::async(std::launch::async, [this, frame, own = std::move(picture)] {
            if (video_) {
                video_->write(own.image);
            } else {
                make_folder_for(path_of(frame));
                write_picture(path_of(frame), own, film_.settings, FrameMark{frame, job_});
            }
        }));
    }

    void finish() {
        wait_for_all_but(0);
        if (video_) video_->finish();
    }

private:
    std::filesystem::path path_of(int frame) const { return numbered(film_.out, frame).value_or(film_.out); }

    // One that cannot be made is reported on writing.
    static void make_folder_for(const std::filesystem::path& path) {
        std::error_code error;
        std::filesystem::create_directories(path.parent_path(), error);
    }

    void wait_for_all_but(int count) {
        for (; std::ssize(writes_) > count; writes_.pop_front()) writes_.front().get();
    }

    const Film& film_;
    std::string job_;
    std::optional<VideoWriter> video_;
    std::deque<std::future<void>> writes_;
};

}  // namespace

FilmReport make_film(const Film& film, Renderer& renderer, const Progress& progress) {
    Writer writer(film, job_of(film, renderer));
    FilmReport report;
    const auto is_wanted = [&](int frame) { return !film.resumes || !writer.has(frame); };
    const auto deliver = [&](int frame, Picture picture) {
        if (const std::string why = explain_emptiness(picture.genome, picture.tally);
            !why.empty() && report.warning.empty())
            report.warning = fmt::format("frame {}: {}", frame, why);
        writer.add(frame, std::move(picture));
        ++report.drawn;
    };
    try {
        draw_frames(film.timeline, film.frames, is_wanted, renderer, film.settings, deliver, progress);
    } catch (const FrameError& error) {
        throw Error(fmt::format("{}: {}", film.source, error.what()));
    }
    writer.finish();
    return report;
}

std::optional<std::string> numbered(const std::string& pattern, long long number) {
    for (std::size_t at = pattern.find('%'); at != std::string::npos; at = pattern.find('%', at + 1)) {
        const std::size_t end = pattern.find_first_not_of("0123456789", at + 1);
        const std::string digits = pattern.substr(at + 1, end - at - 1);
        const bool is_width = digits.empty() || (digits.starts_with('0') && digits.size() <= 3);
        if (end == std::string::npos || pattern[end] != 'd' || !is_width) continue;
        return fmt::format("{}{:0{}}{}", pattern.substr(0, at), number, parse_number<int>(digits).value_or(1),
                           pattern.substr(end + 1));
    }
    return std::nullopt;
}

}  // namespace flambeau::jobs
