#include <fmt/format.h>

#include "app/viewer/model/export_settings.h"
#include "app/viewer/model/render_queue.h"
#include "base/child.h"
#include "base/files.h"
#include "base/json.h"
#include "base/stopwatch.h"
#include "genome/curve_edits.h"
#include "tests/render/pictures.h"

namespace flambeau::test {
namespace {

using namespace viewer;
using State = RenderJob::State;
using testing::ElementsAre;

class Queue : public OnEachBackend {
protected:
    std::unique_ptr<RenderQueue> open_queue() const {
        auto queue = std::make_unique<RenderQueue>(folder / "queue", options, [] {});
        queue->restore();
        return queue;
    }

    RenderJob job_for(const std::string& name, double quality = 20) const {
        Genome genome = genome_of(swirl_xml());
        genome.quality = quality;
        return {genome, {folder / name}, {.seed = 5}};
    }

    static void wait_until(const std::function<bool()>& is_so) {
        for (const Stopwatch watch; !is_so(); std::this_thread::sleep_for(std::chrono::milliseconds(1))) {
            if (watch.seconds() > 300) throw std::runtime_error("the queue is stuck");
        }
    }

    static void finish(const RenderQueue& queue) {
        wait_until([&] { return !queue.is_busy(); });
    }

    Image drawn_at_once(const Genome& genome) const {
        RenderOptions own = options;
        own.seed = 5;
        return Renderer(own).render(genome);
    }

    Image written(const std::string& name) const { return read_image(folder / name, {}); }

    TemporaryFolder folder;
};
ON_EACH_BACKEND(Queue);

TEST_P(Queue, APausedJobGoesOnInTheNextViewerToTheSamePixels) {
    const RenderJob job = job_for("\xff.png", GetParam() == BackendKind::cpu ? 2000 : 1e6);
    auto queue = open_queue();
    queue->add({job});
    wait_until([&] { return queue->jobs().at(0).progress.share() > 0; });
    queue->pause();
    finish(*queue);
    EXPECT_TRUE(open_queue()->jobs().empty()) << "it belongs to a viewer that runs";
    queue.reset();

    queue = open_queue();
    EXPECT_EQ(queue->jobs().at(0).job->state, State::paused);
    EXPECT_GT(queue->jobs().at(0).progress.share(), 0);
    EXPECT_FALSE(exists(job.out.path));
    queue->resume();
    finish(*queue);
    EXPECT_EQ(written("\xff.png"), drawn_at_once(job.genome));
}

TEST_P(Queue, AFinishedPictureIsTonedAgainFromItsSamples) {
    RenderJob job = job_for("a.png");
    auto queue = open_queue();
    queue->add({job});
    finish(*queue);
    queue.reset();
    const auto is_samples = [](const std::string& name) { return name.ends_with(".checkpoint"); };
    const std::vector<std::string> names = folder.names();
    const std::filesystem::path samples = folder / *std::ranges::find_if(names, is_samples);
    const auto sampled_at = last_write_time(samples);

    queue = open_queue();
    job.genome.tone.gamma = 1.5;
    job.genome.curves.assign(curve_points, {0.5, 0.25, 0});
    job.genome.curves[0] = {};
    queue->retone(queue->jobs().at(0).id, job.genome);
    finish(*queue);
    EXPECT_EQ(written("a.png"), drawn_at_once(job.genome));
    EXPECT_EQ(last_write_time(samples), sampled_at);
    queue->remove_finished();
    EXPECT_THAT(folder.names(), ElementsAre("a.png", "queue"));
}

TEST_P(Queue, AFailedJobSaysWhyAndTheOthersGoOn) {
    create_directory(folder / "gone");
    auto queue = open_queue();
    queue->add({job_for("slow.png", 1e7), job_for("gone/a.png"), job_for("b.png")});
    EXPECT_THAT(error_of([&] { queue->add({job_for("c.png"), job_for("slow.png")}); }), HasSubstr("queued"));
    std::filesystem::remove(folder / "gone");
    queue->remove(queue->jobs().at(0).id);
    finish(*queue);
    EXPECT_THAT(queue->jobs().at(0).job->error, HasSubstr("gone/a.png"));
    EXPECT_EQ(queue->jobs().at(1).job->state, State::done);
    create_directory(folder / "gone");
    queue->resume();
    finish(*queue);
    EXPECT_EQ(written("gone/a.png"), written("b.png"));
    EXPECT_FALSE(exists(folder / "slow.png") || exists(folder / "c.png"));
}

TEST(RenderJobs, AStoredOneOpensAndADamagedOneIsLeft) {
    const RenderJob job = RenderJob::load(source_path("tests/stored/version-1-job.json"));
    EXPECT_EQ(job.out.path, "/prints/a.tif");
    EXPECT_EQ(job.out.format, (PixelFormat{16, true}));
    EXPECT_EQ(job.out.dpi, 300);
    EXPECT_EQ(job.state, State::paused);
    EXPECT_EQ(
        job.options,
        (RenderOptions{.precision = Precision::float64, .seed = 7, .sampling = Sampling::plain, .noise = 2}));
    EXPECT_EQ(job.genome.xforms.size(), 2U);

    const TemporaryFolder folder;
    write_file(folder / "1.json", R"({"format": 1, "genome": "<flame"})");
    write_file(folder / "1.checkpoint", "samples");
    RenderQueue queue(folder.path(), {}, [] {});
    queue.restore();
    EXPECT_THAT(queue.take_notices().at(0).text, HasSubstr("1.json is damaged"));
    EXPECT_THAT(folder.names(), ElementsAre("1.checkpoint", "1.json"));
}

TEST(RenderJobs, ManyFlamesGetNamesThatReplaceNothing) {
    const TemporaryFolder folder;
    write_file(folder / "p-1-a-b.tif", "");
    std::vector<Genome> flames(2);
    flames[0].name = "../A/b";
    EXPECT_THAT(paths_for(flames, folder / "p.tif", {}),
                ElementsAre(folder / "p-1-a-b-2.tif", folder / "p-2.tif"));
}

TEST(RenderJobs, ASizeIsALengthAtADpi) {
    ExportSettings settings;
    settings.set_preset(SizePreset::a4);
    EXPECT_EQ(settings.pixels_for({3, 4}, {}), (std::array{2480, 3508}));
    EXPECT_EQ(settings.recorded_dpi(), 300);
    settings = {.preset = SizePreset::other,
                .unit = LengthUnit::inches,
                .sides = {10, 1},
                .keeps_shape = true,
                .dpi = 150};
    EXPECT_EQ(settings.pixels_for({4, 3}, {}), (std::array{1500, 1125}));
    settings.set_unit(LengthUnit::centimetres);
    EXPECT_DOUBLE_EQ(settings.sides[0], 25.4);
}

class FilmQueue : public Queue {
protected:
    // The background brightens with each frame, so a video shows which frames it has.
    RenderJob film_job(const std::string& name, double fps = 0) const {
        RenderJob job = job_for(name, GetParam() == BackendKind::cpu ? 50 : 5e4);
        job.genome.tone.brightness = 0;
        job.genome.animation.temporal_samples = 1;
        for (const char* const channel : {"red", "green", "blue"})
            add_played_curve(job.genome, parse_curve(fmt::format("background.{}=0:0.1,19:0.86", channel)));
        PlayedFlames played;
        played.flames = {job.genome};
        std::tie(job.film, job.genome) =
            film_job_for(played, {}, {{128, 96}, fps, {}, [](Genome& /*flame*/) {}});
        return job;
    }

    std::vector<double> levels_of(const std::string& name) const {
        Child ffmpeg({"ffmpeg", "-v", "error", "-i", folder / name, "-vf", "scale=1:1:flags=area", "-pix_fmt",
                      "gray", "-f", "rawvideo", "-"},
                     name, Child::Messages::kept_with_output);
        ffmpeg.finish();
        std::vector<u8> levels(ffmpeg.output_size());
        ffmpeg.read_output(std::as_writable_bytes(std::span(levels)));
        return {levels.begin(), levels.end()};
    }

    static auto rise_evenly(int count) {
        std::vector<double> levels(count);
        for (int i = 0; i < count; ++i) levels[i] = 255 * std::min(0.1 + 0.8 * i / count, 0.86);
        return testing::Pointwise(testing::DoubleNear(3), levels);
    }
};
ON_EACH_BACKEND(FilmQueue);

TEST_P(FilmQueue, AVideoThatIsStoppedGoesOnWithEveryFrameOnce) {
    for (const std::string name : {"a.mp4", "a.webm", "a.mov", "a.gif"}) {
        const RenderJob job = film_job(name);
        jobs::Film film = job.with_output(job.film.value_or(FilmJob{}).film());
        film.fps = 25;
        film.settings.render.backend = GetParam();
        film.segment_folder = folder / "segments";
        Renderer renderer(film.settings.render);
        for (const int stop : {1, 2, 9})
            EXPECT_THROW(make_film(film, renderer, [&](double frames) { return frames < stop; }), Cancelled);
        EXPECT_FALSE(exists(folder / name));
        const jobs::FilmReport report = make_film(film, renderer, {});
        EXPECT_EQ(report.kept, 9);
        EXPECT_EQ(report.drawn, 11);
        EXPECT_THAT(levels_of(name), rise_evenly(20)) << name;
        EXPECT_FALSE(exists(film.segment_folder));
    }
}

TEST_P(FilmQueue, AJobSurvivesItsViewerAndLastsAsLongAtAnotherRate) {
    auto queue = open_queue();
    queue->add({film_job("a.mp4", 60)});
    wait_until([&] { return queue->jobs().at(0).progress.sampled() >= 0.1; });
    queue.reset();
    queue = open_queue();
    finish(*queue);
    EXPECT_EQ(queue->jobs().at(0).job->state, State::done);
    EXPECT_THAT(levels_of("a.mp4"), rise_evenly(40));
    queue->remove_finished();
    queue.reset();
    EXPECT_THAT(folder.names(), ElementsAre("a.mp4", "queue"));
}

TEST(RenderJobs, AFilmsCurveMustHaveAParameterToMove) {
    PlayedFlames played;
    played.flames = {genome_of(flame_xml(""))};
    EXPECT_THAT(error_of([&] {
                    film_job_for(played, {{parse_curve("xforms.7.weight=0:1")}, {}, {}},
                                 {{8, 8}, 0, {}, [](Genome& /*flame*/) {}});
                }),
                HasSubstr("there is no xform 7"));
}

// Never make this file anew: it stands for what users have stored.
TEST(RenderJobs, AFilmOfFormat2IsReadWhole) {
    const TemporaryFolder folder;
    const std::filesystem::path stored = source_path("tests/stored/version-2-job.json");
    const RenderJob job = RenderJob::load(stored);
    const FilmJob film = job.film.value_or(FilmJob{});
    EXPECT_EQ(film.frames.count(), 50);
    EXPECT_EQ(film.follows.at(0).release, 80);
    EXPECT_EQ(film.curves.at(0).easing, Easing::sine);
    job.save(folder / "job.json");
    EXPECT_EQ(nlohmann::json::parse(content_of(folder / "job.json")),
              nlohmann::json::parse(content_of(stored)));
}

TEST(RenderJobs, ProgressKnowsTheTimeLeftAndIsNeverFullBeforeTheEnd) {
    JobProgress progress(0.2);
    progress.report(0, 5);
    progress.report(0.25, 6);
    EXPECT_FALSE(progress.seconds_left());
    progress.report(0.5, 16);
    EXPECT_EQ(progress.seconds_left(), 20);
    progress.report(1, 36);
    EXPECT_EQ(progress.phase(), JobProgress::Phase::saving);
    progress.begin_developing();
    progress.report(1, 40);
    EXPECT_EQ(progress.phase(), JobProgress::Phase::writing);
    EXPECT_LT(progress.share(), 1);
    progress.finish(42);
    EXPECT_DOUBLE_EQ(progress.other_seconds().value_or(0), 10);
}

}  // namespace
}  // namespace flambeau::test
