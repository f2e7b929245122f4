#include "python/core/job.h"

#include <pthread.h>

#include <algorithm>
#include <atomic>
#include <mutex>
#include <thread>

#include "app/cli/command.h"
#include "app/cli/terminal.h"
#include "base/join.h"

namespace flambeau::python {
namespace {

using Messages = std::vector<std::pair<cli::Severity, std::string>>;

// The messages of this thread's job, or null on a thread that the library started.
thread_local Messages* own_messages = nullptr;

// Those of the library's threads go to the job that ends next.
Messages helpers_messages;
std::mutex helpers_mutex;

std::atomic<int> running_jobs = 0;
std::atomic<int> jobs_in_callbacks = 0;
std::atomic<std::thread::id> exiting_thread;
std::atomic<bool> is_exit_going_on = false;

void keep_message(cli::Severity severity, std::string_view message) {
    const std::scoped_lock lock(helpers_mutex);
    (own_messages != nullptr ? *own_messages : helpers_messages)
        .emplace_back(severity, cli::printable(message));
}

bool must_give_way() {
    const std::thread::id exiting = exiting_thread;
    return exiting != std::thread::id{} && exiting != std::this_thread::get_id();
}

// Python ends a daemon thread that asks for the GIL too late, which C++ cannot unwind.
void stop_jobs() {
    exiting_thread = std::this_thread::get_id();
    const py::gil_scoped_release released;
    // A callback may be waiting for something that never comes.
    const Stopwatch watch;
    while (running_jobs > (watch.seconds() < 1 ? 0 : jobs_in_callbacks.load()))
        std::this_thread::sleep_for(std::chrono::milliseconds(1));
    is_exit_going_on = true;
}

[[noreturn]] void wait_for_exit() {
    while (true) std::this_thread::sleep_for(std::chrono::hours(1));
}

// Tells whether it returned, and otherwise leaves its exception set. It does not return to a job that the
// exit has stopped waiting for.
bool call(const py::object& callback, double done) {
    ++jobs_in_callbacks;
    PyObject* result = nullptr;
    try {
        result = PyObject_CallFunction(callback.ptr(), "d", done);
    } catch (...) {
        // Python is ending this thread.
        wait_for_exit();
    }
    if (is_exit_going_on && must_give_way()) {
        PyEval_SaveThread();
        wait_for_exit();
    }
    --jobs_in_callbacks;
    Py_XDECREF(result);
    return result != nullptr;
}

[[noreturn]] void end_thread() {
    PyErr_SetNone(PyExc_SystemExit);
    throw py::error_already_set();
}

class Job {
public:
    explicit Job(const py::object& callback)
        : callback_(callback), outer_messages_(std::exchange(own_messages, &messages_)) {
        ++running_jobs;
    }

    Job(const Job&) = delete;
    Job& operator=(const Job&) = delete;

    ~Job() {
        own_messages = outer_messages_;
        --running_jobs;
    }

    void run(const std::function<void(const Progress&)>& work) {
        std::exception_ptr failure;
        try {
            const py::gil_scoped_release released;
            work([this](double done) { return goes_on(done); });
        } catch (...) {
            failure = std::current_exception();
        }
        if (must_give_way()) end_thread();
        // A checkpoint that could not be saved matters more than what stopped the job.
        if (raised_ && (!failure || is_cancellation(failure))) failure = raised_;
        // Ctrl-C ends ffmpeg too, whose failure is then no news.
        if (PyErr_CheckSignals() != 0) throw py::error_already_set();
        pass_on_messages();
        if (failure) std::rethrow_exception(failure);
        if (!callback_.is_none() && !call(callback_, 1)) throw py::error_already_set();
    }

private:
    static bool is_cancellation(const std::exception_ptr& failure) try {
        std::rethrow_exception(failure);
    } catch (const Cancelled&) {
        return true;
    } catch (...) {
        return false;
    }

    bool goes_on(double done) {
        // Taking the GIL from a busy thread takes 5 ms.
        constexpr double seconds_between_calls = 0.05;
        if (must_give_way()) return false;
        if (std::this_thread::get_id() != caller_ || stops_) return !stops_;
        if (watch_.seconds() < next_call_) return true;
        const py::gil_scoped_acquire acquired;
        try {
            if (PyErr_CheckSignals() != 0) throw py::error_already_set();
            // With a checkpoint, the library counts from 0 twice.
            done_ = std::max(done_, done);
            if (!callback_.is_none() && done_ < 1 && !call(callback_, done_)) throw py::error_already_set();
        } catch (const py::error_already_set&) {
            raised_ = std::current_exception();
            stops_ = true;
        }
        next_call_ = watch_.seconds() + seconds_between_calls;
        return !stops_;
    }

    void pass_on_messages() {
        {
            const std::scoped_lock lock(helpers_mutex);
            std::ranges::move(std::exchange(helpers_messages, {}), std::back_inserter(messages_));
        }
        std::vector<std::string> errors;
        for (const auto& [severity, text] : std::exchange(messages_, {})) {
            if (severity == cli::Severity::error) {
                errors.push_back(text);
            } else {
                py::module_::import("flambeau._errors")
                    .attr(severity == cli::Severity::note ? "note" : "warn")(text);
            }
        }
        if (!errors.empty()) throw Error(join(errors, "\n"));
    }

    const py::object& callback_;
    Messages messages_;
    Messages* outer_messages_;  // A callback may begin a job of its own.
    std::thread::id caller_ = std::this_thread::get_id();
    Stopwatch watch_;
    double next_call_ = 0;
    double done_ = 0;
    std::atomic<bool> stops_ = false;
    std::exception_ptr raised_;
};

}  // namespace

void prepare_for_jobs() {
    cli::redirect_messages(keep_message);
    cli::warn_of_kernel_failure();
    py::module_::import("atexit").attr("register")(py::cpp_function(stop_jobs));
    // A forked child has none of the other threads, so it must not wait for their jobs.
    pthread_atfork([] { helpers_mutex.lock(); }, [] { helpers_mutex.unlock(); },
                   [] {
                       helpers_mutex.unlock();
                       running_jobs = jobs_in_callbacks = 0;
                   });
}

void run_job(const py::object& callback, const std::function<void(const Progress&)>& work) {
    if (must_give_way()) end_thread();
    Job(callback).run(work);
}

}  // namespace flambeau::python
