#include "app/viewer/model/render_queue.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "app/viewer/model/file_lock.h"
#include "app/viewer/model/history.h"
#include "base/stopwatch.h"
#include "base/system.h"
#include "genome/validate.h"
#include "render/jobs/checkpoint.h"

namespace flambeau::viewer {

using JobState = RenderJob::State;

struct RenderQueue::Slot : Status {
    explicit Slot(std::filesystem::path job_file)
        : Status{next_serial(), nullptr, JobProgress()}, path(std::move(job_file)), lock(path) {}
    Slot(const Slot&) = delete;
    Slot& operator=(const Slot&) = delete;

    // A job that is removed while it runs saves its samples once more, so they go only now.
    ~Slot() {
        std::error_code error;
        if (!lock.is_held() || exists(path, error) || error) return;
        std::filesystem::remove(checkpoint(), error);
        remove_all(segment_folder(), error);
    }

    std::filesystem::path checkpoint() const {
        return std::filesystem::path(path).replace_extension(".checkpoint");
    }

    std::filesystem::path segment_folder() const {
        return std::filesystem::path(path).replace_extension(".segments");
    }

    std::filesystem::path path;
    FileLock lock;
    bool is_urgent = false;
};

RenderQueue::RenderQueue(std::filesystem::path folder, RenderOptions processor, std::function<void()> wake)
    : folder_(std::move(folder)),
      processor_(std::move(processor)),
      wake_(std::move(wake)),
      thread_([this] { run(); }) {
    // Each job holds a lock.
    allow_many_files();
}

RenderQueue::~RenderQueue() {
    const std::scoped_lock lock(mutex_);
    is_closed_ = true;
    changed_.notify_all();
}

void RenderQueue::restore() {
    std::error_code error;
    std::set<std::filesystem::path> paths;
    for (std::filesystem::path path :
         std::vector<std::filesystem::path>(std::filesystem::directory_iterator(folder_, error), {}))
        paths.insert(path.replace_extension(".json"));
    const std::scoped_lock lock(mutex_);
    for (const std::filesystem::path& path : paths) {
        const auto slot = std::make_shared<Slot>(path);
        if (!slot->lock.is_held() || !exists(path, error)) continue;
        try {
            slot->job = std::make_shared<const RenderJob>(RenderJob::load(path));
            slots_.push_back(slot);
            if (const std::optional<FilmJob>& film = slot->job->film)
                slot->progress = JobProgress(film->share_done);
            if (slot->job->state != JobState::done && exists(slot->checkpoint(), error))
                slot->progress =
                    JobProgress(jobs::read_index(FileReader(slot->checkpoint())).percent_done() / 100.0);
        } catch (const Error& problem) {
            notices_.push_back({problem.what(), true});
        }
    }
    if (next_slot()) notices_.push_back({"The render queue goes on where it stopped", false});
    changed_.notify_all();
}

void RenderQueue::add(std::vector<RenderJob> jobs) {
    const jobs::InputFiles taken = destinations();
    for (RenderJob& job : jobs) {
        validate(job.genome);
        job.out.path = absolute(job.out.path);
        taken.check(job.out.path);
        if (!job.film) jobs::check_destination(job.out.path, job.genome, job.out.format);
    }
    std::error_code error;
    create_directories(folder_, error);
    for (RenderJob& job : jobs) {
        // The names sort in the order of the queue.
        const auto slot = std::make_shared<Slot>(
            folder_ /
            fmt::format("{}-{}.json", std::chrono::system_clock::now().time_since_epoch().count(), getpid()));
        job.save(slot->path);
        slot->job = std::make_shared<const RenderJob>(std::move(job));
        const std::scoped_lock lock(mutex_);
        slots_.push_back(slot);
        changed_.notify_all();
    }
}

std::shared_ptr<RenderQueue::Slot> RenderQueue::slot_of(u64 id) const {
    const auto found = std::ranges::find(slots_, id, &Slot::id);
    if (found == slots_.end()) throw Error("that job is no longer in the queue");
    return *found;
}

void RenderQueue::set_state(Slot& slot, JobState state, std::string error) {
    RenderJob job = *slot.job;
    job.state = state;
    job.error = std::move(error);
    if (job.film) job.film->share_done = slot.progress.sampled();
    slot.job = std::make_shared<const RenderJob>(std::move(job));
    changed_.notify_all();
    slot.job->save(slot.path);
}

void RenderQueue::pause(std::optional<u64> id) {
    const std::scoped_lock lock(mutex_);
    for (const std::shared_ptr<Slot>& slot : slots_) {
        if (slot->id == id.value_or(slot->id) && slot->job->state == JobState::queued)
            set_state(*slot, JobState::paused);
    }
}

void RenderQueue::resume(std::optional<u64> id) {
    const std::scoped_lock lock(mutex_);
    for (const std::shared_ptr<Slot>& slot : slots_) {
        const JobState state = slot->job->state;
        if (slot->id == id.value_or(slot->id) && (state == JobState::paused || state == JobState::failed))
            set_state(*slot, JobState::queued);
    }
}

void RenderQueue::erase(const std::shared_ptr<Slot>& slot) {
    std::error_code error;
    std::filesystem::remove(slot->path, error);
    std::erase(slots_, slot);
}

void RenderQueue::remove(u64 id) {
    const std::scoped_lock lock(mutex_);
    erase(slot_of(id));
}

void RenderQueue::remove_finished() {
    const std::scoped_lock lock(mutex_);
    for (const std::shared_ptr<Slot>& slot : std::vector(slots_)) {
        if (slot->job->state == JobState::done) erase(slot);
    }
}

void RenderQueue::forget_oldest_finished() {
    std::size_t count = 0;
    u64 bytes = 0;
    for (const std::shared_ptr<Slot>& slot : std::vector(slots_.rbegin(), slots_.rend())) {
        if (slot->job->state != JobState::done) continue;
        std::error_code error;
        const u64 size = file_size(slot->checkpoint(), error);
        bytes += error ? 0 : size;
        // The job that has just ended is kept, however large it is.
        if ((++count > most_finished || bytes > most_finished_bytes) && !slot->is_running) erase(slot);
    }
}

void RenderQueue::retone(u64 id, const Genome& flame) {
    const std::scoped_lock lock(mutex_);
    Slot& slot = *slot_of(id);
    RenderJob job = *slot.job;
    if (job.state != JobState::done) throw Error(job.out.path.string() + " is not finished");
    if (job.film) throw Error(job.out.path.string() + " is an animation, which keeps no samples");
    job.genome.tone = flame.tone;
    job.genome.tone.compositing.is_transparent = slot.job->genome.tone.compositing.is_transparent;
    job.genome.log_density = flame.log_density;
    job.genome.curves = flame.curves;
    slot.job = std::make_shared<const RenderJob>(std::move(job));
    slot.is_urgent = true;
    set_state(slot, JobState::queued);
}

std::vector<RenderQueue::Status> RenderQueue::jobs() const {
    const std::scoped_lock lock(mutex_);
    std::vector<Status> all;
    all.reserve(slots_.size());
    for (const std::shared_ptr<Slot>& slot : slots_)
        all.push_back({slot->id, slot->job, slot->progress, slot->is_running});
    return all;
}

bool RenderQueue::is_busy() const {
    const std::scoped_lock lock(mutex_);
    return next_slot() || std::ranges::any_of(slots_, &Slot::is_running);
}

std::optional<double> RenderQueue::seconds_left() const {
    double iterations = 0;
    double count = 0;
    double other_seconds = 0;
    std::optional<double> seconds_an_iteration;
    for (const Status& status : jobs()) {
        const double all = status.job->iterations();
        if (status.job->state == JobState::queued) {
            iterations += (1 - status.progress.sampled()) * all;
            ++count;
        }
        other_seconds = status.progress.other_seconds().value_or(other_seconds);
        if (const std::optional<double> seconds = status.progress.sampling_seconds())
            seconds_an_iteration = *seconds / all;
    }
    if (!seconds_an_iteration) return std::nullopt;
    return iterations * *seconds_an_iteration + count * other_seconds;
}

jobs::InputFiles RenderQueue::destinations() const {
    jobs::InputFiles files;
    for (const Status& status : jobs()) {
        if (status.job->state != JobState::done) files.add(status.job->out.path, "the queued picture");
    }
    return files;
}

std::vector<RenderQueue::Notice> RenderQueue::take_notices() {
    const std::scoped_lock lock(mutex_);
    return std::exchange(notices_, {});
}

std::shared_ptr<RenderQueue::Slot> RenderQueue::next_slot() const {
    std::shared_ptr<Slot> next;
    for (const std::shared_ptr<Slot>& slot : slots_) {
        if (slot->job->state == JobState::queued && (!next || (slot->is_urgent && !next->is_urgent)))
            next = slot;
    }
    return is_closed_ ? nullptr : next;
}

RenderOptions RenderQueue::options_for(const RenderJob& job) const {
    RenderOptions options = job.options;
    options.backend = processor_.backend;
    options.device = processor_.device;
    options.threads = processor_.threads;
    options.kernel = processor_.kernel;
    options.instructions = processor_.instructions;
    return options;
}

void RenderQueue::render_film(const std::shared_ptr<Slot>& slot, const RenderJob& job,
                              const FilmJob& stored) {
    const Stopwatch watch;
    jobs::Film film = job.with_output(stored.film());
    film.settings.render = options_for(job);
    film.segment_folder = slot->segment_folder();
    const double count = film.frames.count();
    int kept = 0;
    const auto restart_at = [&](int frames) {
        const std::scoped_lock lock(mutex_);
        slot->progress = JobProgress(frames / count);
    };
    const auto goes_on = [&](double frames) {
        const std::scoped_lock lock(mutex_);
        slot->progress.report(frames / count, watch.seconds());
        return next_slot() == slot;
    };
    restart_at(0);
    Renderer renderer(film.settings.render);
    // The frames that were done already say nothing of the rate.
    const jobs::FilmReport report = make_film(film, renderer, goes_on, [&] { restart_at(++kept); });
    const std::scoped_lock lock(mutex_);
    slot->progress.finish(watch.seconds());
    notices_.push_back({"Exported " + film.out, false});
    if (!report.warning.empty()) notices_.push_back({report.warning, true});
}

void RenderQueue::render_still(const std::shared_ptr<Slot>& slot, const RenderJob& job) {
    jobs::Still still{.genome = job.genome, .out = job.out, .save_every = 60, .is_saved_last = true};
    // A checkpoint cannot hold shadows, so such a job begins again each time.
    if (!job.genome.solid.has_shadows()) still.checkpoint = slot->checkpoint();
    const Stopwatch watch;
    const auto on_drawing = [&](const jobs::PartSizes& /*sizes*/) {
        const std::scoped_lock lock(mutex_);
        // Without a checkpoint, the samples are made as the picture is drawn.
        if (!still.checkpoint.empty()) slot->progress.begin_developing();
    };
    const auto on_written = [&] {
        const std::scoped_lock lock(mutex_);
        slot->progress.end_writing();
        notices_.push_back({"Exported " + job.out.path.string(), false});
        wake_();
    };
    const auto goes_on = [&](double done) {
        const std::scoped_lock lock(mutex_);
        slot->progress.report(done, watch.seconds());
        return next_slot() == slot;
    };
    jobs::StillRenderer(jobs::resuming(still.checkpoint, options_for(job)))
        .render(still, {.on_drawing = on_drawing, .progress = goes_on, .on_written = on_written});
    const std::scoped_lock lock(mutex_);
    slot->progress.finish(watch.seconds());
}

void RenderQueue::run() {
    lower_priority(6);
    std::unique_lock lock(mutex_);
    while (true) {
        changed_.wait(lock, [&] { return is_closed_ || next_slot(); });
        if (is_closed_) return;
        const std::shared_ptr<Slot> slot = next_slot();
        const std::shared_ptr<const RenderJob> job = slot->job;
        slot->is_running = true;
        slot->progress = JobProgress(slot->progress.sampled());
        lock.unlock();
        std::optional<JobState> outcome;
        std::string problem;
        try {
            job->film ? render_film(slot, *job, *job->film) : render_still(slot, *job);
            outcome = JobState::done;
        } catch (const Cancelled&) {  // NOLINT(bugprone-empty-catch): the job's state says why it stopped.
        } catch (const std::exception& error) {
            outcome = JobState::failed;
            problem = error.what();
        }
        lock.lock();
        if (outcome && std::ranges::count(slots_, slot) != 0) {
            if (outcome == JobState::failed) notices_.push_back({problem, true});
            try {
                set_state(*slot, *outcome, problem);
            } catch (const Error& error) {
                notices_.push_back({error.what(), true});
            }
            forget_oldest_finished();
        }
        slot->is_running = false;
        wake_();
    }
}

bool is_job_of(const RenderJob& job, const Genome& flame) {
    const auto have_same_affines = [](const Xform& a, const Xform& b) {
        return a.affine == b.affine && a.post == b.post;
    };
    return job.genome.name == flame.name &&
           std::ranges::equal(job.genome.xforms, flame.xforms, have_same_affines);
}

}  // namespace flambeau::viewer
