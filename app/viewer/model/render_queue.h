#pragma once

#include <condition_variable>
#include <mutex>
#include <thread>

#include "app/viewer/model/job_progress.h"
#include "app/viewer/model/render_job.h"

namespace flambeau::viewer {

/// Renders stills and animations one after another, in the background. Each job is kept in a folder with its
/// samples or its frames, so that it can be paused and go on in another viewer. A still can be toned again. A
/// change is on disk when its call returns.
class RenderQueue {
public:
    /// Beyond either of these, the oldest finished jobs are forgotten with their samples.
    static constexpr std::size_t most_finished = 200;
    static constexpr u64 most_finished_bytes = u64{4} << 30;

    struct Status {
        u64 id;
        std::shared_ptr<const RenderJob> job;
        JobProgress progress;
        bool is_running = false;
    };

    struct Notice {
        std::string text;
        bool is_error;
    };

    /// `processor` has the options that choose one. `wake` is called, on any thread, when a job has news.
    RenderQueue(std::filesystem::path folder, RenderOptions processor, std::function<void()> wake);
    RenderQueue(const RenderQueue&) = delete;
    RenderQueue& operator=(const RenderQueue&) = delete;

    /// It waits until the running job's samples are saved.
    ~RenderQueue();

    /// Takes over the jobs of viewers that no longer run. A file that has a problem is reported and left.
    void restore();

    /// Throws before it adds any if a picture could not be drawn or written.
    void add(std::vector<RenderJob> jobs);

    /// These act on one job, or with no id on all that they apply to. Resuming tries a failed job again.
    void pause(std::optional<u64> id = {});
    void resume(std::optional<u64> id = {});

    /// The picture stays, and the samples go.
    void remove(u64 id);
    void remove_finished();

    /// Writes a finished picture again from its samples, with that flame's tone and curves, before any other
    /// job.
    void retone(u64 id, const Genome& flame);

    std::vector<Status> jobs() const;
    bool is_busy() const;

    /// Returns the time that the queued jobs will take, once a rate is known.
    std::optional<double> seconds_left() const;

    /// Returns the pictures that unfinished jobs will write.
    jobs::InputFiles destinations() const;

    std::vector<Notice> take_notices();

private:
    struct Slot;

    std::shared_ptr<Slot> slot_of(u64 id) const;
    void set_state(Slot& slot, RenderJob::State state, std::string error = {});
    void erase(const std::shared_ptr<Slot>& slot);
    void forget_oldest_finished();
    std::shared_ptr<Slot> next_slot() const;
    void run();
    RenderOptions options_for(const RenderJob& job) const;
    void render_still(const std::shared_ptr<Slot>& slot, const RenderJob& job);
    void render_film(const std::shared_ptr<Slot>& slot, const RenderJob& job, const FilmJob& stored);

    std::filesystem::path folder_;
    RenderOptions processor_;
    std::function<void()> wake_;
    mutable std::mutex mutex_;
    std::condition_variable changed_;
    std::vector<std::shared_ptr<Slot>> slots_;
    std::vector<Notice> notices_;
    bool is_closed_ = false;
    std::jthread thread_;
};

/// Whether the job draws that flame, though its size, view or tone may differ.
bool is_job_of(const RenderJob& job, const Genome& flame);

}  // namespace flambeau::viewer
